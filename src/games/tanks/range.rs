//! The practice range: every weapon and item, without end, and two dummies.

use std::path::Path;

use super::sim::level::Level;
use super::sim::setup::{Arms, Entrant, Setup};
use super::{GAME, levels, options};
use crate::game::{Options, Plan, Player, PointerUse, Seat, Skill, Stored};
use crate::profile::{Profile, Scope};
use crate::scene::Color;
use crate::sim::Team;
use crate::text::msg;
use crate::ui::Request;

const STRAW: Color = Color::hex(0xd9c9a3);

fn level() -> Level {
    levels::format::parse(Path::new("range"), include_str!("../../../assets/tanks/range.lvl")).expect("it is valid")
}

/// The seat of a tank that never has a turn.
pub fn dummy() -> Seat {
    Seat { player: Player::Computer(Skill::Easy), name: msg("tanks-dummy").into(), color: STRAW, team: None }
}

/// Starts it with the player's own tank, gravity and wind.
pub fn request(profile: &Profile) -> Request {
    let mut options = profile.options(Scope::Game(&GAME)).clone();
    options.put(&options::PRACTICE, Stored::Switch(true));
    options.put(&options::SEATS[0].player, options::SEATS[0].player.value_for(Player::Human));
    Request::PlayWith(&GAME, options)
}

pub fn plan(options: &Options) -> Plan {
    let gunner = Seat { team: None, ..options::SEATS[0].seat(0, options) };
    let seats = vec![gunner, dummy(), dummy()];
    Plan { seats, goal: msg("tanks-goal.practice").into(), pointer: PointerUse::Aims, table: None }
}

pub fn setup(options: &Options) -> Setup {
    let own = options::setup(options, vec![level()], 0);
    let rules = Setup {
        look: own.look,
        terrain_quality: own.terrain_quality,
        gravity: own.gravity,
        wind: own.wind,
        walls: own.walls,
        turn_seconds: 300,
        rounds: 99,
        arms: Arms::Kit,
        ground_falls: true,
        fall_damage: true,
        practice: true,
        ..Setup::on(level())
    }
    .fully_armed();
    let gunner = Entrant { kit: rules.wares().map(|ware| (ware, 1)).collect(), ..Entrant::default() };
    let dummy = Entrant { dummy: true, team: Some(Team::B), ..Entrant::default() };
    Setup { seats: vec![gunner, dummy.clone(), dummy], ..rules }
}
