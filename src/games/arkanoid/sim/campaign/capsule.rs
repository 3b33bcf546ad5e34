//! Capsules: what each does when it is caught, and how they fall.

use glam::{Vec2, vec2};
use serde::Serialize;

use super::{Campaign, Event};
use crate::sim::ticks;

macro_rules! capsules {
    ($($name:ident $letter:literal $seconds:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Capsule {
            $($name),*
        }

        impl Capsule {
            /// The good ones, and then the bad.
            pub const ALL: [Self; 29] = [$(Self::$name),*];

            /// The capsule that a letter of a level stands for.
            pub fn of(letter: u8) -> Option<Self> {
                match letter {
                    $($letter => Some(Self::$name),)*
                    _ => None,
                }
            }

            /// How long its effect lasts, if it is one that does.
            pub fn seconds(self) -> u32 {
                [$($seconds),*][self as usize]
            }
        }
    };
}

capsules! {
    Points200 b'0' 0,
    Points500 b'1' 0,
    Points1000 b'2' 0,
    Points2000 b'3' 0,
    Points5000 b'4' 0,
    Points10000 b'5' 0,
    GoldShower b'g' 20,
    Wider b'+' 0,
    Life b'l' 0,
    Sticky b's' 20,
    EnergyBall b'm' 5,
    ExtraBall b'b' 0,
    Floor b'w' 10,
    Gun b'p' 5,
    Slow b'<' 20,
    Joker b'j' 0,
    MoreTime b'&' 0,
    ExplosiveBall b'*' 10,
    GoodMagnet b'}' 20,
    Mystery b'?' 0,
    Narrower b'-' 0,
    Frozen b'f' 1,
    Fast b'>' 20,
    Darkness b'd' 20,
    Chaos b'c' 10,
    Ghost b'~' 20,
    Cancel b'!' 0,
    BadMagnet b'{' 20,
    WeakBall b'W' 10,
}

pub const HALF: Vec2 = vec2(25.0, 13.0);
const FALL: f32 = 2.8;
/// How fast a magnet draws a capsule sideways.
const PULL: f32 = 4.5;
const MORE_TIME: u32 = ticks(7);
const MAX_LIVES: u32 = 9;
/// Of each of these sets, only one runs at a time.
const RIVALS: [&[Capsule]; 3] = [
    &[Capsule::EnergyBall, Capsule::ExplosiveBall, Capsule::WeakBall],
    &[Capsule::Fast, Capsule::Slow],
    &[Capsule::GoodMagnet, Capsule::BadMagnet],
];

impl Capsule {
    pub fn is_bad(self) -> bool {
        self >= Self::Narrower
    }

    pub fn points(self) -> Option<u32> {
        [200, 500, 1000, 2000, 5000, 10_000].get(self as usize).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Falling {
    pub capsule: Capsule,
    pub position: Vec2,
    pub previous: Vec2,
}

impl Campaign {
    pub fn has(&self, effect: Capsule) -> bool {
        self.timers[effect as usize] > 0
    }

    pub(super) fn move_capsules(&mut self, events: &mut Vec<Event>) {
        let (paddle, magnets) =
            (self.paddle_body(), [Capsule::GoodMagnet, Capsule::BadMagnet].map(|magnet| self.has(magnet)));
        let [from, to] = self.paddle;
        for Falling { capsule, position, previous } in &mut self.falling {
            let pull = if magnets[usize::from(capsule.is_bad())] { (to - position.x).clamp(-PULL, PULL) } else { 0.0 };
            (*previous, *position) = (*position, *position + vec2(pull, FALL));
        }
        self.falling.retain(|falling| falling.position.y < super::COURT.max.y + HALF.y);
        // The paddle catches all that it has swept past in the tick.
        let (middle, reach) =
            (paddle.center.with_x(from.midpoint(to)), paddle.half + HALF + Vec2::X * (to - from).abs() / 2.0);
        let touches = |falling: &Falling| (falling.position - middle).abs().cmplt(reach).all();
        while let Some(index) = self.falling.iter().position(touches).filter(|_| !self.is_ghost()) {
            let capsule = self.falling.remove(index).capsule;
            self.apply(capsule, events);
        }
    }

    pub(super) fn apply(&mut self, capsule: Capsule, events: &mut Vec<Event>) {
        if capsule == Capsule::Mystery {
            let other = self.rng.below(Capsule::ALL.len() as u32 - 1) as usize;
            return self.apply(Capsule::ALL[other + usize::from(other >= capsule as usize)], events);
        }
        events.push(Event::Capsule { kind: capsule });
        self.score = self.score.saturating_add(capsule.points().unwrap_or(0));
        let rivals = RIVALS.into_iter().filter(|set| set.contains(&capsule)).flatten();
        rivals.filter(|&&rival| rival != capsule).for_each(|&rival| self.timers[rival as usize] = 0);
        let left = &mut self.timers[capsule as usize];
        match capsule {
            Capsule::Frozen => *left = ticks(capsule.seconds()),
            Capsule::Wider => self.width = (self.width + 1).min(self.setup.tuning.widths.len() - 1),
            Capsule::Narrower => self.width = self.width.saturating_sub(1),
            Capsule::Life => self.lives = (self.lives + 1).min(MAX_LIVES),
            Capsule::ExtraBall => self.serve(false),
            Capsule::Cancel => self.timers.fill(0),
            Capsule::MoreTime => self.timers.iter_mut().filter(|left| **left > 0).for_each(|left| *left += MORE_TIME),
            Capsule::Joker => {
                while let Some(Falling { capsule, .. }) = self.falling.pop() {
                    if !capsule.is_bad() && !matches!(capsule, Capsule::Mystery | Capsule::Joker) {
                        (0..2).for_each(|_| self.apply(capsule, events));
                    }
                }
            }
            _ => *left += ticks(capsule.seconds()),
        }
    }
}
