//! The seats and the setup that a mission makes. Of the player's options it takes only those of the first seat, and
//! those that change nothing but the picture.

use std::collections::BTreeSet;

use super::{Kit, Mission, Other};
use crate::game::{Options, Plan, Player, PointerUse, Seat, Stored};
use crate::games::tanks::options::{self, MISSION, PRACTICE, SEATS};
use crate::games::tanks::sim::setup::{self, Arms, Character, Entrant, Look, Model, Setup};
use crate::games::tanks::sim::weapons::ItemDesign;
use crate::games::tanks::sim::{Ware, Weapon};
use crate::games::tanks::{GAME, range};
use crate::profile::{Profile, Scope};
use crate::scene::{Color, theme};
use crate::sim::Team;
use crate::text::{msg, phrase};
use crate::ui::Request;

/// A dummy with this much health is not meant to be shot to pieces, and looks it.
const IRON: (u32, Color) = (200, Color::hex(0x9aa7b8));
/// Each tank takes the first that nobody has.
const ALLY_COLORS: [Color; 2] = [theme::BLUE, theme::MINT];
const FOE_COLORS: [Color; 4] = [theme::RED, theme::VIOLET, theme::GOLD, theme::SEATS[5]];
/// The shell, and two more, since crates need a pool to draw from whatever the kits hold.
const STAPLES: [&str; 3] = ["shell", "heavy_shell", "three_shot"];
/// Against the computer, and when nothing shoots back.
const TURN_SECONDS: (u32, u32) = (60, 300);

/// The mission that `options` name.
pub fn chosen(options: &Options) -> Option<&'static Mission> {
    super::numbered(options.get(&MISSION)?)
}

/// Starts a mission for a person, in their own tank.
pub fn request(number: u32, profile: &Profile) -> Request {
    let mut options = profile.options(Scope::Game(&GAME)).clone();
    options.put(&MISSION, Stored::Number(number.into()));
    options.put(&PRACTICE, Stored::Switch(false));
    options.put(&SEATS[0].player, SEATS[0].player.value_for(Player::Human));
    Request::PlayWith(&GAME, options)
}

fn entrant(team: Team, health: u32, kit: &Kit) -> Entrant {
    let kit = kit.iter().map(|(&ware, &count)| (ware, count)).collect();
    Entrant { team: Some(team), health: Some(health), kit, ..Entrant::default() }
}

impl Other {
    fn seat(&self, taken: &[Seat]) -> Seat {
        let Some(skill) = self.skill else {
            let iron = Seat { name: msg("tanks-iron-dummy").into(), color: IRON.1, ..range::dummy() };
            return if self.health >= IRON.0 { iron } else { range::dummy() };
        };
        let (name, colors) = match self.ally {
            true => (msg("tanks-ally"), &ALLY_COLORS[..]),
            false => (options::character_name(self.character), &FOE_COLORS[..]),
        };
        let free = colors.iter().find(|&&color| taken.iter().all(|seat| seat.color != color));
        Seat { player: Player::Computer(skill), name: name.into(), color: *free.unwrap_or(&colors[0]), team: None }
    }

    fn entrant(&self) -> Entrant {
        let team = if self.ally { Team::A } else { Team::B };
        Entrant { dummy: self.skill.is_none(), character: self.character, ..entrant(team, self.health, &self.kit) }
    }

    fn model(&self) -> Model {
        match self.character {
            Character::Plain if self.health >= IRON.0 => Model::Heavy,
            Character::Plain | Character::Grudge => Model::Classic,
            Character::Turtle => Model::Dome,
            Character::Showoff => Model::Hover,
            Character::Vulture => Model::Scout,
            Character::Digger | Character::Brawler => Model::Heavy,
        }
    }
}

impl Mission {
    pub fn seats(&self, options: &Options) -> Vec<Seat> {
        let mut seats = vec![Seat { team: None, ..SEATS[0].seat(0, options) }];
        for other in &self.listing.others {
            seats.push(other.seat(&seats));
        }
        seats
    }

    pub fn plan(&'static self, options: &Options) -> Plan {
        let goal = phrase!("missions-card", number = self.number, title = self.title(), brief = self.title().help());
        Plan { seats: self.seats(options), goal: goal.into(), pointer: PointerUse::Aims, table: None }
    }

    pub fn setup(&self, options: &Options) -> Setup {
        let listing = &self.listing;
        let mut seats = vec![entrant(Team::A, listing.health, &listing.kit)];
        seats.extend(listing.others.iter().map(Other::entrant));
        let wares: BTreeSet<Ware> = seats.iter().flat_map(|seat| &seat.kit).map(|&(ware, _)| ware).collect();
        let weapons = Weapon::all().filter(|&weapon| STAPLES.contains(&weapon.id()) || wares.contains(&weapon.into()));
        let is_battle = listing.others.iter().any(|other| other.skill.is_some());
        let mission = setup::Mission {
            number: self.number,
            goal: listing.goal,
            par: listing.par,
            wind: listing.wind,
            crates: listing.crates.clone(),
        };
        let setup = Setup {
            look: self.look(options),
            destructible: listing.destructible,
            turn_seconds: if is_battle { TURN_SECONDS.0 } else { TURN_SECONDS.1 },
            rounds: listing.rounds,
            fuel: listing.fuel,
            gravity: listing.gravity,
            wind: listing.gusts,
            items: ItemDesign::all().iter().filter(|item| wares.contains(&item.id.into())).copied().collect(),
            seats,
            arms: Arms::Kit,
            turns: listing.turns,
            ground_falls: listing.ground_falls,
            walls: listing.walls,
            fall_damage: listing.fall_damage,
            mission: Some(mission),
            ..Setup::on(self.level.clone())
        };
        setup.armed_with(weapons.collect())
    }

    /// A lesson cannot do without the marks that show the aim.
    fn look(&self, options: &Options) -> Look {
        let own = options::look(options);
        let models = [own.model(0)].into_iter().chain(self.listing.others.iter().map(Other::model)).collect();
        Look { models, indicators: own.indicators || self.listing.lesson.is_some(), ..own }
    }
}
