//! Finding the range as a person does: the first shot at a tank is long or short, and each one after it less so.

use glam::Vec2;

use super::habits::Craft;
use crate::games::tanks::sim::Battle;
use crate::sim::{MAX_SEATS, Rng};

/// The share of the way that either tank has moved since the last shot which is misjudged.
const MOVE_ERROR: f32 = 0.55;
/// The share of the error at a new target that is left after having fired at another in this battle, and after having
/// only watched another's shot land.
const FEEL: f32 = 0.6;
const WATCHED: f32 = 0.85;

#[derive(Clone, Copy, Debug)]
struct Lesson {
    /// How long the next shot would be, in units, if nothing moved.
    error: f32,
    /// From the gunner to the target.
    apart: Vec2,
}

#[derive(Clone, Debug, Default)]
pub struct Ranging {
    lessons: [Option<Lesson>; MAX_SEATS],
}

impl Ranging {
    /// By how many units a shot at `target` would now be long, or short if it is negative.
    pub fn error(&self, battle: &Battle, seat: usize, target: usize, craft: &Craft, rng: &mut Rng) -> f32 {
        let apart = battle.tanks[target].position - battle.tanks[seat].position;
        // Near tanks are easier to judge.
        let first = craft.first_error * (0.55 + apart.length() / 1600.0);
        match self.lessons[target] {
            Some(lesson) => {
                let moved = (lesson.apart.distance(apart) * MOVE_ERROR).min(first * FEEL);
                lesson.error.signum() * Vec2::new(lesson.error, moved).length()
            }
            None => {
                let has_seen_a_crater = battle.terrain.checksum() != battle.original().checksum();
                let feel = match (self.lessons.iter().any(Option::is_some), has_seen_a_crater) {
                    (true, _) => FEEL,
                    (false, true) => WATCHED,
                    (false, false) => 1.0,
                };
                first * feel * rng.between(0.85, 1.3) * rng.sign()
            }
        }
    }

    /// Takes in a shot that was off by `error`. As often as not the next one overcorrects.
    pub fn learn(&mut self, battle: &Battle, seat: usize, target: usize, error: f32, craft: &Craft, rng: &mut Rng) {
        let apart = battle.tanks[target].position - battle.tanks[seat].position;
        let error = error * craft.learning * rng.between(0.5, 1.5) * rng.sign();
        self.lessons[target] = Some(Lesson { error, apart });
    }
}
