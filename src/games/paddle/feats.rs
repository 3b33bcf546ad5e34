//! What each paddle has done in a match.

use arrayvec::ArrayVec;

use super::sim::extras::Gift;
use super::sim::setup::{Extras, Scoring};
use super::sim::{Event, Rally};
use crate::game::{Feats, Seat};
use crate::sim::{Outcome, Simulation};

/// A match to fewer points than this may be won by luck, and proves nothing against the computer.
const FAIR_TARGET: u32 = 5;

#[derive(Clone, Debug, Default)]
struct Deeds {
    returns: u32,
    /// Points in a row, now and at the most.
    run: u32,
    best_run: u32,
    /// The most points that it has been behind by.
    deficit: u32,
    /// The pace of its fastest return, in percent of the top pace.
    fastest: u32,
    gifts: ArrayVec<Gift, 8>,
    /// That of its opponent.
    strength: u32,
}

#[derive(Clone, Debug)]
pub struct Log([Deeds; 2]);

impl Log {
    pub fn new(seats: &[Seat]) -> Self {
        Self([1, 0].map(|other| Deeds { strength: seats[other].strength(), ..Deeds::default() }))
    }

    pub fn note(&mut self, game: &Rally, event: &Event) {
        match *event {
            Event::PaddleHit { seat, .. } => {
                let deeds = &mut self.0[seat - 1];
                deeds.returns += 1;
                deeds.fastest = deeds.fastest.max((100.0 * (game.pace / game.setup.top_pace)) as u32);
            }
            Event::Point { seat, .. } => {
                let (winner, loser) = (seat - 1, 2 - seat);
                self.0[winner].run += 1;
                self.0[winner].best_run = self.0[winner].best_run.max(self.0[winner].run);
                self.0[loser].run = 0;
                let behind = game.scores[winner].saturating_sub(game.scores[loser]);
                self.0[loser].deficit = self.0[loser].deficit.max(behind);
            }
            Event::PowerUp { seat, kind, .. } if !self.0[seat - 1].gifts.contains(&kind) => {
                self.0[seat - 1].gifts.push(kind);
            }
            _ => {}
        }
    }

    pub fn feats(&self, game: &Rally, seat: usize, longest_rally: u32) -> Feats {
        let (deeds, mut feats) = (&self.0[seat], Feats::default());
        feats.reach("rally", longest_rally);
        feats.reach("fastest_return", deeds.fastest);
        feats.collect("gifts", deeds.gifts.iter().map(|gift| format!("{gift:?}").to_lowercase()));
        match game.setup.scoring {
            Scoring::Points(target) => {
                feats.reach("points_in_a_row", deeds.best_run);
                if game.outcome() == Some(Outcome::won_by(seat)) && target >= Some(FAIR_TARGET) {
                    feats.reach("comeback", deeds.deficit);
                    feats.reach("paddle_beaten", deeds.strength);
                }
            }
            Scoring::Lives(_) => {
                feats.reach("survival_returns", deeds.returns);
                feats.reach("ninja_returns", if game.setup.extras == Extras::Ninja { deeds.returns } else { 0 });
            }
        }
        feats
    }
}
