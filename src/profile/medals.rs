//! The medals of `assets/medals.toml`, and the paint that they unlock.

use std::sync::LazyLock;

use serde::Deserialize;

use super::preferences::PAINT;
use super::{Milestone, Profile};
use crate::game::{Feats, Stored};
use crate::scene::Color;
use crate::scene::icon::Mark;
use crate::text::{Message, msg};

#[derive(Deserialize)]
struct File {
    medal: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: String,
    feat: String,
    goal: u32,
    color: u32,
    paint: Option<String>,
    icon: Vec<Mark>,
}

#[derive(Debug)]
pub struct Medal {
    /// With what earns it as its help.
    pub name: Message,
    pub feat: String,
    pub goal: u32,
    pub color: Color,
    /// A value of the option.
    pub paint: Option<Stored>,
    pub icon: Vec<Mark>,
}

pub static MEDALS: LazyLock<Vec<Medal>> = LazyLock::new(|| {
    let file: File = toml::from_str(include_str!("../../assets/medals.toml")).expect("the medals are valid");
    let medal = |Entry { id, feat, goal, color, paint, icon }| Medal {
        name: msg(format!("medal-{id}").leak()),
        feat,
        goal,
        color: Color::hex(color),
        paint: paint.map(|word| PAINT.parse(&word).expect("a medal unlocks one of the paints")),
        icon,
    };
    file.medal.into_iter().map(medal).collect()
});

impl Medal {
    /// How much of its goal has been reached.
    pub fn progress(&self, feats: &Feats) -> u32 {
        feats.amount(&self.feat).min(self.goal)
    }

    pub fn is_earned(&self, feats: &Feats) -> bool {
        self.progress(feats) == self.goal
    }
}

impl Profile {
    pub fn medals(&self) -> impl Iterator<Item = &'static Medal> {
        MEDALS.iter().filter(|medal| medal.is_earned(&self.career.feats))
    }

    /// Takes in some feats, and returns the medals that they have earned.
    pub fn achieve(&mut self, feats: Feats) -> Vec<&'static Medal> {
        let mut after = self.career.feats.clone();
        after.merge(&feats);
        let is_new = |medal: &&Medal| medal.is_earned(&after) && !medal.is_earned(&self.career.feats);
        let earned = MEDALS.iter().filter(is_new).collect();
        if after != self.career.feats {
            self.career.edit(Milestone::Feats(feats));
        }
        earned
    }

    /// The paint that the player has chosen, if it is theirs.
    pub fn paint(&self) -> Option<Color> {
        let chosen = self.preferences().value(&PAINT);
        self.preferences().get(&PAINT).filter(|_| self.medals().any(|medal| medal.paint.as_ref() == Some(chosen)))
    }
}
