//! A challenge to a friend: beat my score in this very match.

use serde::{Deserialize, Serialize};

use crate::game::{Game, Kind, Options, Start, StartError};
use crate::online::MAX_NAME;
use crate::replay::{Occasion, Recording, Terms};
use crate::text::{msg, plain};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dare {
    pub game: String,
    options: Vec<(String, String)>,
    seed: u64,
    /// A hash of the setup that those make, which another release may make otherwise.
    setup: [u8; 4],
    name: String,
    score: u32,
    assisted: bool,
}

fn mark_of(setup: &str) -> [u8; 4] {
    *blake3::hash(setup.as_bytes()).as_bytes().first_chunk().expect("a hash is longer than a mark")
}

impl Dare {
    /// Gives nothing unless one person played for a score, in a match that anybody's Carom would start alike.
    pub fn of(recording: &Recording, name: &str) -> Option<Self> {
        let summary = &recording.summary;
        let changed = recording.options.applying().filter(|&(spec, value)| *value != spec.default_value());
        let public = changed.filter(|(spec, _)| !matches!(spec.kind, Kind::Level | Kind::Text(_)));
        let dare = Self {
            game: summary.game.clone(),
            options: public.map(|(spec, value)| (spec.key.into(), value.to_string())).collect(),
            seed: summary.seed,
            setup: mark_of(recording.setup()),
            name: name.into(),
            score: *summary.scores.first().filter(|&&score| score > 0)?,
            assisted: summary.assisted,
        };
        dare.accept(recording.game).is_ok().then_some(dare)
    }

    /// The match, if it is the one that was played.
    pub fn accept(&self, game: &Game) -> Result<(Options, Terms), StartError> {
        let (mut options, unlike) = (Options::defaults(game.options), || StartError::refused(msg("dare.unlike")));
        for (key, value) in &self.options {
            options.set(key, value).ok().filter(|spec| spec.kind != Kind::Level).ok_or_else(unlike)?;
        }
        let plan = (game.plan)(&options)?;
        let is_solo = plan.humans().eq([0]);
        if !is_solo || mark_of(&(game.setup)(&options, &Start::new(game, self.seed, plan.seats))?) != self.setup {
            return Err(unlike());
        }
        let name = plain(&self.name).chars().take(MAX_NAME).collect();
        let occasion = Occasion::Dare { name, score: self.score, assisted: self.assisted };
        Ok((options, Terms { occasion: Some(occasion), seed: Some(self.seed), ..Terms::default() }))
    }
}
