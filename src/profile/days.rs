//! How the challenge of each day has gone, and the streak that follows from that.

use std::cmp::Reverse;

use jiff::civil::Date;
use serde::{Deserialize, Deserializer, Serialize};

use super::Chronicle;

/// The best try at one day's challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    #[serde(deserialize_with = "date")]
    pub date: Date,
    pub won: bool,
    /// Whether any try won it on its own day.
    pub on_time: bool,
    pub score: u32,
    pub seconds: u32,
    pub assisted: bool,
}

/// Takes a date with or without its quotes.
fn date<'de, D: Deserializer<'de>>(input: D) -> Result<Date, D::Error> {
    super::scores::date_text(input)?.parse().map_err(serde::de::Error::custom)
}

impl Attempt {
    fn merit(&self) -> impl Ord {
        (self.won, !self.assisted, self.score, Reverse(self.seconds))
    }
}

impl Chronicle {
    pub fn day(&self, date: Date) -> Option<&Attempt> {
        self.days.iter().find(|attempt| attempt.date == date)
    }

    pub(super) fn add_attempt(&mut self, new: Attempt) {
        let Some(best) = self.days.iter_mut().find(|attempt| attempt.date == new.date) else {
            return self.days.push(new);
        };
        let on_time = best.on_time || new.on_time;
        *best = Attempt { on_time, ..if new.merit() > best.merit() { new } else { *best } };
    }

    /// The last day that can be played. A clock that is set back takes none away.
    pub fn last_day(&self, today: Date) -> Date {
        self.days.iter().map(|attempt| attempt.date).fold(today, Date::max)
    }

    /// How many days in a row were won on time, up to yesterday or later.
    pub fn streak(&self, today: Date) -> u32 {
        let mut dates: Vec<Date> = self.days.iter().filter(|day| day.on_time).map(|day| day.date).collect();
        dates.sort_unstable();
        let runs = dates.chunk_by(|day, next| day.tomorrow().is_ok_and(|tomorrow| tomorrow == *next));
        let is_alive = |run: &&[Date]| run[run.len() - 1] >= today.yesterday().unwrap_or(today);
        runs.filter(is_alive).map(|run| run.len() as u32).max().unwrap_or(0)
    }
}
