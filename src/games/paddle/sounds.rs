//! The sounds of the paddle games. Each game has a paddle and a wall of its own, and they share the rest.

use crate::scene::Wave::{Noise, Sine, Square, Triangle};
use crate::scene::{Sound, Tone};

pub static PONG_PADDLE: Sound = Sound { name: "pong/paddle", tones: &[Tone::new(Square, 392.0, 0.12, 0.36)] };
pub static PONG_WALL: Sound = Sound { name: "pong/wall", tones: &[Tone::new(Square, 196.0, 0.08, 0.26)] };
/// Partials that are not whole multiples ring like steel.
pub static DUEL_PADDLE: Sound = Sound {
    name: "duel/paddle",
    tones: &[
        Tone::new(Sine, 440.0, 0.3, 0.32),
        Tone::new(Sine, 1214.0, 0.2, 0.16),
        Tone::new(Noise, 3000.0, 0.04, 0.12),
    ],
};
pub static DUEL_WALL: Sound = Sound {
    name: "duel/wall",
    tones: &[Tone::new(Triangle, 220.0, 0.11, 0.32).sliding_to(165.0), Tone::new(Noise, 900.0, 0.04, 0.1)],
};
pub static SURVIVAL_PADDLE: Sound = Sound {
    name: "survival/paddle",
    tones: &[Tone::new(Sine, 330.0, 0.2, 0.42), Tone::new(Triangle, 660.0, 0.09, 0.18)],
};
pub static SURVIVAL_WALL: Sound =
    Sound { name: "survival/wall", tones: &[Tone::new(Sine, 247.0, 0.1, 0.32).sliding_to(294.0)] };

pub static COUNT: Sound = Sound { name: "paddle/count", tones: &[Tone::new(Sine, 587.3, 0.09, 0.22)] };
pub static SERVE: Sound = Sound { name: "paddle/serve", tones: &[Tone::new(Triangle, 880.0, 0.2, 0.3)] };
pub static POINT: Sound = Sound {
    name: "paddle/point",
    tones: &[
        Tone::new(Noise, 1200.0, 0.3, 0.2).sliding_to(200.0),
        Tone::new(Triangle, 523.3, 0.16, 0.3),
        Tone::new(Triangle, 784.0, 0.36, 0.3).after(0.1),
    ],
};
pub static MISS: Sound = Sound {
    name: "paddle/miss",
    tones: &[
        Tone::new(Square, 220.0, 0.45, 0.3).sliding_to(73.0),
        Tone::new(Noise, 700.0, 0.35, 0.22).sliding_to(120.0),
    ],
};
pub static WIN: Sound = Sound {
    name: "paddle/win",
    tones: &[
        Tone::new(Square, 523.3, 0.18, 0.22).after(0.3),
        Tone::new(Square, 659.3, 0.18, 0.22).after(0.42),
        Tone::new(Square, 784.0, 0.18, 0.22).after(0.54),
        Tone::new(Square, 1046.5, 0.7, 0.22).after(0.66),
        Tone::new(Triangle, 261.6, 0.7, 0.25).after(0.66),
    ],
};
pub static DEFEAT: Sound = Sound {
    name: "paddle/defeat",
    tones: &[
        Tone::new(Triangle, 349.2, 0.3, 0.32).after(0.3),
        Tone::new(Triangle, 311.1, 0.3, 0.32).after(0.5),
        Tone::new(Triangle, 233.1, 0.8, 0.38).after(0.7),
    ],
};
pub static BOON: Sound = Sound {
    name: "paddle/boon",
    tones: &[Tone::new(Triangle, 523.3, 0.3, 0.28).sliding_to(1046.5), Tone::new(Sine, 1318.5, 0.25, 0.18).after(0.12)],
};
pub static BANE: Sound =
    Sound { name: "paddle/bane", tones: &[Tone::new(Square, 622.3, 0.32, 0.26).sliding_to(233.1)] };
pub static APPEAR: Sound = Sound {
    name: "paddle/appear",
    tones: &[Tone::new(Sine, 1174.7, 0.1, 0.18), Tone::new(Sine, 1568.0, 0.16, 0.18).after(0.06)],
};
pub static SHATTER: Sound = Sound {
    name: "paddle/shatter",
    tones: &[Tone::new(Noise, 2400.0, 0.16, 0.24), Tone::new(Triangle, 622.3, 0.14, 0.28)],
};

pub static ALL: [&Sound; 16] = [
    &PONG_PADDLE,
    &PONG_WALL,
    &DUEL_PADDLE,
    &DUEL_WALL,
    &SURVIVAL_PADDLE,
    &SURVIVAL_WALL,
    &COUNT,
    &SERVE,
    &POINT,
    &MISS,
    &WIN,
    &DEFEAT,
    &BOON,
    &BANE,
    &APPEAR,
    &SHATTER,
];
