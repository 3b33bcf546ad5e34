//! The damage and the radius that lists give for a design.

use super::{Design, Landing, Payload, Round};

/// A weapon in figures, which are those of the stage of it that does the most harm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    /// Of each round.
    pub damage: u32,
    pub rounds: u32,
    pub radius: u32,
}

impl Round {
    /// The most damage that it does to one tank at a stroke, and how many such strokes it has.
    fn damage(&self) -> (f32, u8) {
        let sum = |payloads: &[Payload]| payloads.iter().map(Payload::damage).sum::<f32>();
        match (self.landing, &self.pulse) {
            (Landing::Burn { ticks, every }, _) => (f32::from(ticks / every.max(1)), 1),
            (_, Some(pulse)) if sum(&pulse.payloads) > 0.0 => (sum(&pulse.payloads), pulse.count),
            _ => (sum(&self.payloads), 1),
        }
    }
}

impl Design {
    pub fn figures(&self) -> Figures {
        let first = (&self.round, u32::from(self.launch.count()));
        let stages = std::iter::successors(Some(first), |&(round, count)| {
            round.children().map(|(child, each)| (child, count.saturating_mul(each)))
        });
        let figures = stages.map(|(round, count)| {
            let (damage, strokes) = round.damage();
            Figures {
                damage: damage as u32,
                rounds: count.saturating_mul(strokes.into()),
                radius: round.radius() as u32,
            }
        });
        figures
            .max_by_key(|figures| (figures.damage.saturating_mul(figures.rounds), figures.radius))
            .unwrap_or_default()
    }
}
