//! A room's game and its options. A room knows seats by the keys that all games share: `players`, `p1` and `p1_team`.

use std::path::Path;

use super::{Occupant, Place};
use crate::game::{Game, Kind, OptionSpec, Options, PRESET, Plan, Player, Seat, Skill, StartError, Stored};
use crate::text::phrase;

/// How many seats a game has that does not let that be chosen.
const USUAL_SEATS: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    pub game: &'static Game,
    pub options: Options,
}

impl Rules {
    /// How well the computer plays a seat that nobody took, or whose person has dropped out.
    pub const STAND_IN: Skill = Skill::Medium;

    /// The key of the option that says who plays a seat.
    pub fn player_key(seat: usize) -> String {
        format!("p{}", seat + 1)
    }

    /// From a roster. An option that this game does not take is passed over, since only the setup decides a match.
    pub(super) fn from_pairs(game: &'static Game, pairs: &[(String, String)]) -> Self {
        let mut options = Options::defaults(game.options);
        for (key, value) in pairs {
            options.set(key, value).ok();
        }
        Self { game, options }
    }

    /// For a roster. A level is given by its name alone, as its path is nobody else's business.
    pub(super) fn pairs(&self) -> Vec<(String, String)> {
        let changed =
            self.options.iter().filter(|(spec, value)| !spec.presets.is_empty() || **value != spec.default_value());
        let text = |spec: &OptionSpec, value: &Stored| match (spec.kind, value) {
            (Kind::Level, Stored::Text(path)) => Path::new(path).file_stem().unwrap_or_default().display().to_string(),
            _ => value.to_string(),
        };
        changed.map(|(spec, value)| (spec.key.into(), text(spec, value))).collect()
    }

    fn find(&self, key: &str) -> Option<(&'static OptionSpec, &Stored)> {
        self.options.iter().find(|(spec, _)| spec.key == key)
    }

    /// The option that says how many seats there are, in a game that has one.
    pub fn seats_option(&self) -> Option<&'static OptionSpec> {
        self.find("players").map(|(spec, _)| spec)
    }

    pub fn seats(&self) -> usize {
        match self.seats_option().map(|spec| self.options.value(spec)) {
            Some(&Stored::Number(count)) => count as usize,
            _ => USUAL_SEATS,
        }
    }

    /// Whom the options give a seat to, unless it is part of the game's own rules.
    pub fn player(&self, seat: usize) -> Option<Player> {
        Player::CHOICES.meaning(&self.find(&Self::player_key(seat))?.1.to_string())
    }

    pub fn team_option(&self, seat: usize) -> Option<&'static OptionSpec> {
        self.find(&format!("{}_team", Self::player_key(seat))).map(|(spec, _)| spec)
    }

    pub(super) fn step_team(&mut self, seat: usize, is_next: bool) {
        let Some(spec @ &OptionSpec { kind: Kind::Choice(teams), .. }) = self.team_option(seat) else { return };
        let now = teams.iter().position(|team| Stored::Word(team.value) == *self.options.value(spec)).unwrap_or(0);
        let step = if is_next { 1 } else { teams.len() - 1 };
        self.options.put(spec, Stored::Word(teams[(now + step) % teams.len()].value));
    }

    /// A preset brings its own defaults for everything but the number of seats.
    pub fn choose(&mut self, spec: &OptionSpec, value: Stored) {
        if spec.key != PRESET {
            return self.options.put(spec, value);
        }
        let seats = self.seats_option().map(|spec| (spec, self.options.value(spec).clone()));
        self.options.unpin();
        self.options.set(PRESET, &value.to_string()).ok();
        if let Some((spec, count)) = seats {
            self.options.put(spec, count);
        }
    }

    /// The options and the plan of a match with these people and computers in its seats.
    pub fn plan(&self, places: &[Place]) -> Result<(Options, Plan), StartError> {
        let refusal = || StartError::refused(phrase!("room-unfit", game = self.game.title));
        let player = |place: &Place| match place.occupant {
            Occupant::Open => Player::Computer(Self::STAND_IN),
            Occupant::Computer(skill) => Player::Computer(skill),
            Occupant::Member(_) => Player::Human,
        };
        let mut options = self.options.clone();
        for (seat, place) in places.iter().enumerate() {
            let key = Self::player_key(seat);
            options.set(&key, Player::CHOICES.choice(Player::Human).value).map_err(|_| refusal())?;
            // A seat that has no word for a skill is still played by one, under the rules for people.
            options.set(&key, Player::CHOICES.choice(player(place)).value).ok();
        }
        let mut plan = (self.game.plan)(&options)?;
        if plan.seats.len() != places.len() {
            return Err(refusal());
        }
        for (index, (seat, place)) in plan.seats.iter_mut().zip(places).enumerate() {
            match (seat.player, player(place)) {
                (Player::Human, Player::Human) => seat.name.clone_from(&place.name),
                (Player::Human, computer) => *seat = Seat::new(index, computer),
                (planned, wanted) if planned == wanted => {}
                _ => return Err(refusal()),
            }
        }
        Ok((options, Plan { table: None, ..plan }))
    }
}
