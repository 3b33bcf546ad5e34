//! When the computer takes the hammer, and to what.

use glam::Vec2;

use crate::games::arkanoid::campaign::sim::level::COURT;
use crate::games::arkanoid::campaign::sim::{Campaign, HAMMER, hammer};
use crate::games::arkanoid::common::sim::LAUNCH;
use crate::sim::{Input, ticks};

/// It looks for a way to the bricks once in each of these, while none breaks.
const LOOK_EVERY: u32 = ticks(3);
/// A hole that the ball has not found in this long is too small.
const PATIENCE: u32 = ticks(24);
/// It holds the hammer up for this long, so that a watcher can follow.
const PAUSE: u32 = 45;

#[derive(Clone, Debug, Default)]
pub struct WayOut {
    /// The index of the last level that it found sealed.
    sealed: Option<usize>,
    /// Where it will strike, and the ticks that it has waited.
    blow: Option<(Vec2, u32)>,
}

impl WayOut {
    fn choose(&mut self, game: &Campaign) -> Option<usize> {
        let last_resort =
            game.wall.breakable().filter(|&index| COURT.contains(game.wall.cells[index].body.center)).last();
        if let Some(obstacle) = game.reach().obstacle() {
            self.sealed = Some(game.level);
            return if game.bricks_left == 1 { last_resort } else { Some(obstacle) };
        }
        last_resort.filter(|_| self.sealed == Some(game.level) && game.lull >= PATIENCE)
    }

    /// Its input, while it is using the hammer.
    pub fn input(&mut self, game: &Campaign) -> Option<Input> {
        if game.hammer.is_some() {
            // It may have taken the seat over from a person who had the hammer up.
            let (place, waited) = self.blow.get_or_insert((Vec2::ZERO, PAUSE + 1));
            *waited += 1;
            // If the blow has missed, it presses until the hammer is put away.
            let gives_up = *waited > PAUSE + 1 && waited.is_multiple_of(2);
            return Some(hammer::aimed(
                Input::default().with(LAUNCH, *waited == PAUSE + 1).with(HAMMER, gives_up),
                *place,
            ));
        }
        self.blow = None;
        if !game.has_hammer() || game.lull == 0 || !game.lull.is_multiple_of(LOOK_EVERY) {
            return None;
        }
        let place = game.wall.cells[self.choose(game)?].body.pose(1.0).0;
        self.blow = Some((place, 0));
        Some(hammer::aimed(Input::default().with(HAMMER, true), place))
    }
}
