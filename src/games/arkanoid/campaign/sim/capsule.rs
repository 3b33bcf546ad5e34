//! Capsules: what each does when it is caught, and how they fall.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::{Campaign, Event};
use crate::sim::ticks;

macro_rules! capsules {
    ($($name:ident = $number:literal, $letter:literal, $seconds:literal, $bad:literal;)*) => {
        /// Checksums know a capsule by its number, which is therefore its own for ever.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Capsule {
            $($name = $number),*
        }

        impl Capsule {
            /// Every capsule of any match. No rule may depend on this: a match has those of its setup.
            pub const ALL: [Self; [$($number),*].len()] = [$(Self::$name),*];

            /// The capsule that a letter of a level stands for.
            pub fn of(letter: u8) -> Option<Self> {
                match letter {
                    $($letter => Some(Self::$name),)*
                    _ => None,
                }
            }

            pub fn letter(self) -> u8 {
                match self {
                    $(Self::$name => $letter,)*
                }
            }

            /// How long its effect lasts, if it is one that does.
            pub fn seconds(self) -> u32 {
                match self {
                    $(Self::$name => $seconds,)*
                }
            }

            pub fn is_bad(self) -> bool {
                match self {
                    $(Self::$name => $bad,)*
                }
            }
        }
    };
}

// Each with its letter, its seconds, and whether it is bad.
capsules! {
    Points200 = 0, b'0', 0, false;
    Points500 = 1, b'1', 0, false;
    Points1000 = 2, b'2', 0, false;
    Points2000 = 3, b'3', 0, false;
    Points5000 = 4, b'4', 0, false;
    Points10000 = 5, b'5', 0, false;
    GoldShower = 6, b'g', 20, false;
    Wider = 7, b'+', 0, false;
    Life = 8, b'l', 0, false;
    Sticky = 9, b's', 20, false;
    EnergyBall = 10, b'm', 5, false;
    ExtraBall = 11, b'b', 0, false;
    Floor = 12, b'w', 10, false;
    Gun = 13, b'p', 5, false;
    Slow = 14, b'<', 20, false;
    Joker = 15, b'j', 0, false;
    MoreTime = 16, b'&', 0, false;
    ExplosiveBall = 17, b'*', 10, false;
    GoodMagnet = 18, b'}', 20, false;
    Mystery = 19, b'?', 0, false;
    Narrower = 20, b'-', 0, true;
    Frozen = 21, b'f', 1, true;
    Fast = 22, b'>', 20, true;
    Darkness = 23, b'd', 20, true;
    Chaos = 24, b'c', 10, true;
    Ghost = 25, b'~', 20, true;
    Cancel = 26, b'!', 0, true;
    BadMagnet = 27, b'{', 20, true;
    WeakBall = 28, b'W', 10, true;
}

/// The capsules of version 1, by their letters, in the order that its mysteries drew from. This never changes.
pub fn first_capsules() -> Vec<Capsule> {
    b"012345g+lsmbwp<j&*}?-f>dc~!{W".iter().copied().filter_map(Capsule::of).collect()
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
    pub fn points(self) -> Option<u32> {
        match self {
            Self::Points200 => Some(200),
            Self::Points500 => Some(500),
            Self::Points1000 => Some(1000),
            Self::Points2000 => Some(2000),
            Self::Points5000 => Some(5000),
            Self::Points10000 => Some(10_000),
            _ => None,
        }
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
        let draws_good = self.has(Capsule::GoodMagnet);
        let draws_bad = self.has(Capsule::BadMagnet);
        for Falling { capsule, position, previous } in &mut self.falling {
            let is_drawn = if capsule.is_bad() { draws_bad } else { draws_good };
            let gaps = self.paddles.iter().map(|paddle| paddle.x[1] - position.x);
            let nearest = gaps.min_by(|a, b| a.abs().total_cmp(&b.abs())).filter(|_| is_drawn);
            let pull = nearest.map_or(0.0, |gap| gap.clamp(-PULL, PULL));
            *previous = *position;
            *position += vec2(pull, FALL);
        }
        self.falling.retain(|falling| falling.position.y < super::COURT.max.y + HALF.y);
        for seat in 0..self.paddles.len() {
            self.catch_capsules(seat, events);
        }
    }

    /// A paddle catches all that it has swept past in the tick.
    fn catch_capsules(&mut self, seat: usize, events: &mut Vec<Event>) {
        let (paddle, [from, to]) = (self.paddle_body(seat), self.paddles[seat].x);
        let middle = paddle.center.with_x(from.midpoint(to));
        let reach = paddle.half + HALF + Vec2::X * (to - from).abs() / 2.0;
        let touches = |falling: &Falling| (falling.position - middle).abs().cmplt(reach).all();
        while let Some(index) = self.falling.iter().position(touches).filter(|_| !self.is_ghost(seat)) {
            let capsule = self.falling.remove(index).capsule;
            self.apply(capsule, events);
        }
    }

    pub(super) fn apply(&mut self, capsule: Capsule, events: &mut Vec<Event>) {
        if capsule == Capsule::Mystery {
            let mut others = self.setup.capsules.iter().copied().filter(|&other| other != Capsule::Mystery);
            let drawn = self.rng.below(others.clone().count() as u32);
            if let Some(other) = others.nth(drawn as usize) {
                self.apply(other, events);
            }
            return;
        }
        events.push(Event::Capsule { kind: capsule });
        self.score = self.score.saturating_add(capsule.points().unwrap_or(0));
        let rivals = RIVALS.into_iter().filter(|set| set.contains(&capsule)).flatten();
        for &rival in rivals.filter(|&&rival| rival != capsule) {
            self.timers[rival as usize] = 0;
        }
        let left = &mut self.timers[capsule as usize];
        match capsule {
            Capsule::Frozen => *left = ticks(capsule.seconds()),
            Capsule::Wider => self.width = (self.width + 1).min(self.setup.tuning.widths.len() - 1),
            Capsule::Narrower => self.width = self.width.saturating_sub(1),
            Capsule::Life => self.lives = (self.lives + 1).min(MAX_LIVES),
            Capsule::ExtraBall => self.serve(false),
            Capsule::Cancel => self.timers.fill(0),
            Capsule::MoreTime => {
                for left in self.timers.iter_mut().filter(|left| **left > 0) {
                    *left += MORE_TIME;
                }
            }
            Capsule::Joker => {
                while let Some(Falling { capsule, .. }) = self.falling.pop() {
                    if !capsule.is_bad() && !matches!(capsule, Capsule::Mystery | Capsule::Joker) {
                        self.apply(capsule, events);
                        self.apply(capsule, events);
                    }
                }
            }
            _ => *left += ticks(capsule.seconds()),
        }
    }
}
