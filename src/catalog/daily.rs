//! Today's challenge: a match that follows from the date and `assets/challenges.toml` alone.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use jiff::civil::Date;
use serde::Deserialize;

use super::Catalog;
use crate::game::{Game, Match, Options};
use crate::replay::{Occasion, Terms};
use crate::sim::{Outcome, Rng};
use crate::text::{Grouped, Message, msg, phrase};

/// The day of the first challenge.
pub const FIRST_DAY: Date = Date::constant(2026, 1, 1);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// The match, or a level that is played for stars.
    #[default]
    Win,
    Score(u32),
}

impl Goal {
    /// Whether the first seat has reached it.
    pub fn is_met(self, running: &dyn Match) -> bool {
        match (self, running.grade()) {
            (Self::Score(least), _) => running.scores()[0] >= least,
            (Self::Win, Some(grade)) => grade.stars > 0,
            (Self::Win, None) => matches!(running.outcome(), Some(Outcome::Won(side)) if side.contains(0)),
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Twist {
    pub id: String,
    game: String,
    #[serde(default)]
    pub goal: Goal,
    #[serde(default)]
    options: BTreeMap<String, String>,
    /// Options that take their next value each time that the twist comes round.
    #[serde(default)]
    by_turns: BTreeMap<String, Vec<String>>,
    setup: Option<serde_json::Value>,
}

#[derive(Deserialize)]
struct File {
    twist: Vec<Twist>,
}

/// Each with its name, whose help says what is different.
pub static TWISTS: LazyLock<Vec<(Twist, Message)>> = LazyLock::new(|| {
    let file: File = toml::from_str(include_str!("../../assets/challenges.toml")).expect("the challenges are valid");
    let named = |twist: Twist| {
        let name = msg(format!("twist-{}", twist.id).leak());
        (twist, name)
    };
    file.twist.into_iter().map(named).collect()
});

#[derive(Clone, Copy, Debug)]
pub struct Daily {
    pub date: Date,
    pub twist: &'static Twist,
    pub name: Message,
    /// Days since the first.
    number: i64,
}

impl Daily {
    pub fn of(date: Date) -> Self {
        let number = date.duration_since(FIRST_DAY).as_hours() / 24;
        let (twist, name) = &TWISTS[number.rem_euclid(TWISTS.len() as i64) as usize];
        Self { date, twist, name: *name, number }
    }

    pub fn game(self, catalog: &Catalog) -> Option<&'static Game> {
        catalog.find(&self.twist.game)
    }

    /// What is different, and what must be done.
    pub fn task(self) -> String {
        match self.twist.goal {
            Goal::Win => self.name.help().into(),
            Goal::Score(score) => phrase!("daily.score", twist = self.name.help(), score = Grouped(score)).into(),
        }
    }

    pub fn options(self, game: &Game) -> Options {
        let (mut options, round) = (Options::defaults(game.options), self.number.div_euclid(TWISTS.len() as i64));
        let by_turns = self.twist.by_turns.iter();
        let turned = by_turns.map(|(key, values)| (key, &values[round.rem_euclid(values.len() as i64) as usize]));
        for (key, value) in self.twist.options.iter().chain(turned) {
            options.set(key, value).expect("a twist gives only values that its game takes");
        }
        options
    }

    pub fn terms(self, today: Date) -> Terms {
        Terms {
            occasion: Some(Occasion::Daily { date: self.date, on_time: self.date == today }),
            seed: Some(Rng::keyed(&[0xda11, self.number as u64]).next_u64()),
            patch: self.twist.setup.clone(),
            ..Terms::default()
        }
    }
}
