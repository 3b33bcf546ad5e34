//! What has been done in a run of the campaign or a level of the adventure. Two paddles share the credit.

use arrayvec::ArrayVec;

use crate::game::Feats;
use crate::games::arkanoid::campaign::sim::capsule::Capsule;
use crate::games::arkanoid::campaign::sim::{Campaign, Event};
use crate::games::arkanoid::common::sim::Pace;

#[derive(Clone, Debug, Default)]
pub struct Log {
    capsules: ArrayVec<Capsule, { Capsule::ALL.len() }>,
    machines: ArrayVec<&'static str, 5>,
    most_balls: u32,
    has_cleared: bool,
}

impl Log {
    pub fn note(&mut self, game: &Campaign, event: Event) {
        self.most_balls = self.most_balls.max(game.balls.len() as u32);
        let machine = match event {
            Event::Bumped { .. } => Some("bumper"),
            Event::Switched { .. } => Some("switch"),
            Event::Warped { .. } => Some("portal"),
            Event::StoneLoosed { .. } => Some("stone"),
            Event::DroneKnocked { .. } => Some("drone"),
            _ => None,
        };
        self.machines.extend(machine.filter(|machine| !self.machines.contains(machine)));
        match event {
            Event::Capsule { kind } if !self.capsules.contains(&kind) => self.capsules.push(kind),
            Event::LevelCleared { .. } => self.has_cleared = true,
            _ => {}
        }
    }

    pub fn feats(&self, game: &Campaign, best_combo: u32) -> Feats {
        let mut feats = Feats::default();
        feats.reach("combo", best_combo);
        feats.reach("balls_at_once", self.most_balls);
        feats.reach("cleared_fast", self.has_cleared && game.setup.pace == Pace::Fast);
        feats.reach("cleared_together", self.has_cleared && game.paddles.len() > 1);
        feats.collect("capsules", self.capsules.iter().map(|capsule| char::from(capsule.letter())));
        feats.collect("machines", &self.machines);
        let won = game.setup.stage.filter(|_| self.has_cleared);
        let boss = won.filter(|_| game.boss.is_some());
        feats.collect("bosses", boss);
        feats.reach("boss_without_a_miss", boss.is_some() && !game.has_missed);
        feats.collect("perfect_levels", won.filter(|_| game.stars() == Some(3)));
        feats
    }
}
