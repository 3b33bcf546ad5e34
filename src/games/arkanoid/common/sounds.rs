//! Arkanoid's sounds. Those of a combo are played in the key of the music.

use crate::scene::Wave::{Noise, Sine, Square, Triangle};
use crate::scene::{Sound, Tone};

pub static LAUNCH: Sound =
    Sound { name: "arkanoid/launch", tones: &[Tone::new(Triangle, 262.0, 0.2, 0.4).sliding_to(784.0)] };
pub static PADDLE: Sound = Sound {
    name: "arkanoid/paddle",
    tones: &[Tone::new(Triangle, 262.0, 0.15, 0.45), Tone::new(Sine, 160.0, 0.09, 0.35).sliding_to(110.0)],
};
pub static WALL: Sound =
    Sound { name: "arkanoid/wall", tones: &[Tone::new(Sine, 392.0, 0.07, 0.28).sliding_to(330.0)] };
pub static CRACK: Sound = Sound {
    name: "arkanoid/crack",
    tones: &[Tone::new(Square, 392.0, 0.07, 0.22), Tone::new(Noise, 2200.0, 0.05, 0.16)],
};
pub static BREAK: Sound = Sound {
    name: "arkanoid/break",
    tones: &[
        Tone::new(Triangle, 523.3, 0.24, 0.36),
        Tone::new(Sine, 1046.5, 0.14, 0.14),
        Tone::new(Noise, 2600.0, 0.1, 0.12),
    ],
};
pub static CLEARED: Sound = Sound {
    name: "arkanoid/cleared",
    tones: &[
        Tone::new(Sine, 131.0, 0.4, 0.35).sliding_to(65.0),
        Tone::new(Triangle, 523.3, 0.22, 0.24).after(0.04),
        Tone::new(Triangle, 659.3, 0.22, 0.24).after(0.11),
        Tone::new(Triangle, 784.0, 0.4, 0.24).after(0.18),
    ],
};
pub static FASTER: Sound = Sound {
    name: "arkanoid/faster",
    tones: &[
        Tone::new(Sine, 440.0, 0.2, 0.28).sliding_to(880.0),
        Tone::new(Sine, 587.3, 0.26, 0.28).sliding_to(1174.7).after(0.1),
    ],
};
pub static MULTIBALL: Sound = Sound {
    name: "arkanoid/multiball",
    tones: &[
        Tone::new(Square, 523.3, 0.14, 0.2),
        Tone::new(Square, 784.0, 0.14, 0.2).after(0.07),
        Tone::new(Square, 1046.5, 0.36, 0.2).after(0.14),
    ],
};
pub static DROPPED: Sound =
    Sound { name: "arkanoid/dropped", tones: &[Tone::new(Triangle, 330.0, 0.25, 0.3).sliding_to(165.0)] };
pub static LIFE_LOST: Sound = Sound {
    name: "arkanoid/life_lost",
    tones: &[Tone::new(Square, 247.0, 0.6, 0.3).sliding_to(62.0), Tone::new(Noise, 700.0, 0.5, 0.25).sliding_to(120.0)],
};
pub static GAME_OVER: Sound = Sound {
    name: "arkanoid/game_over",
    tones: &[
        Tone::new(Triangle, 392.0, 0.3, 0.32).after(0.25),
        Tone::new(Triangle, 329.6, 0.3, 0.32).after(0.45),
        Tone::new(Triangle, 220.0, 0.8, 0.38).after(0.65),
    ],
};

pub static GOOD: Sound = Sound {
    name: "arkanoid/good",
    tones: &[Tone::new(Triangle, 784.0, 0.1, 0.26), Tone::new(Triangle, 1046.5, 0.22, 0.26).after(0.06)],
};
pub static BAD: Sound = Sound {
    name: "arkanoid/bad",
    tones: &[Tone::new(Square, 233.0, 0.12, 0.2), Tone::new(Square, 165.0, 0.24, 0.2).after(0.09)],
};
pub static GROW: Sound =
    Sound { name: "arkanoid/grow", tones: &[Tone::new(Sine, 262.0, 0.18, 0.26).sliding_to(523.3)] };
pub static EXPLOSION: Sound = Sound {
    name: "arkanoid/explosion",
    tones: &[Tone::new(Sine, 110.0, 0.34, 0.4).sliding_to(41.0), Tone::new(Noise, 1400.0, 0.4, 0.36).sliding_to(140.0)],
};
pub static SHOT: Sound =
    Sound { name: "arkanoid/shot", tones: &[Tone::new(Square, 1175.0, 0.07, 0.14).sliding_to(440.0)] };
pub static PATTER: Sound = Sound { name: "arkanoid/patter", tones: &[Tone::new(Triangle, 262.0, 0.1, 0.2)] };

pub static PULSE: Sound = Sound {
    name: "arkanoid/pulse",
    tones: &[
        Tone::new(Sine, 196.0, 0.4, 0.34).sliding_to(587.3),
        Tone::new(Triangle, 392.0, 0.3, 0.12).sliding_to(1174.7),
    ],
};
pub static LANCE: Sound = Sound {
    name: "arkanoid/lance",
    tones: &[
        Tone::new(Square, 1568.0, 0.22, 0.16).sliding_to(196.0),
        Tone::new(Noise, 3200.0, 0.18, 0.18).sliding_to(600.0),
    ],
};
pub static BUMP: Sound = Sound {
    name: "arkanoid/bump",
    tones: &[Tone::new(Sine, 392.0, 0.16, 0.34).sliding_to(784.0), Tone::new(Triangle, 784.0, 0.1, 0.14)],
};
pub static SWITCH: Sound = Sound {
    name: "arkanoid/switch",
    tones: &[
        Tone::new(Square, 523.3, 0.06, 0.18),
        Tone::new(Square, 784.0, 0.06, 0.18).after(0.07),
        Tone::new(Noise, 500.0, 0.3, 0.2).sliding_to(1500.0).after(0.12),
    ],
};
pub static WARP: Sound = Sound {
    name: "arkanoid/warp",
    tones: &[
        Tone::new(Sine, 1046.5, 0.1, 0.22).sliding_to(262.0),
        Tone::new(Sine, 262.0, 0.16, 0.22).sliding_to(1318.5).after(0.08),
    ],
};
pub static THUD: Sound = Sound {
    name: "arkanoid/thud",
    tones: &[Tone::new(Sine, 98.0, 0.2, 0.42).sliding_to(49.0), Tone::new(Noise, 600.0, 0.14, 0.24).sliding_to(160.0)],
};
pub static WARNING: Sound = Sound {
    name: "arkanoid/warning",
    tones: &[
        Tone::new(Square, 440.0, 0.14, 0.16),
        Tone::new(Square, 440.0, 0.14, 0.16).after(0.3),
        Tone::new(Square, 587.3, 0.2, 0.16).after(0.6),
    ],
};
pub static ATTACK: Sound = Sound {
    name: "arkanoid/attack",
    tones: &[
        Tone::new(Noise, 1800.0, 0.3, 0.26).sliding_to(300.0),
        Tone::new(Square, 220.0, 0.26, 0.16).sliding_to(82.0),
    ],
};
pub static CLANG: Sound = Sound {
    name: "arkanoid/clang",
    tones: &[Tone::new(Square, 174.6, 0.1, 0.18), Tone::new(Triangle, 1396.9, 0.14, 0.14)],
};
pub static HURT: Sound = Sound {
    name: "arkanoid/hurt",
    tones: &[
        Tone::new(Square, 329.6, 0.42, 0.24).sliding_to(82.0),
        Tone::new(Sine, 131.0, 0.36, 0.36).sliding_to(49.0),
        Tone::new(Noise, 1600.0, 0.22, 0.2),
    ],
};
pub static LAST_BRICK: Sound = Sound {
    name: "arkanoid/last_brick",
    tones: &[
        Tone::new(Sine, 262.0, 1.0, 0.32).sliding_to(49.0),
        Tone::new(Noise, 2000.0, 0.9, 0.16).sliding_to(150.0),
        Tone::new(Triangle, 523.3, 0.3, 0.22).after(0.6),
        Tone::new(Triangle, 659.3, 0.3, 0.22).after(0.72),
        Tone::new(Triangle, 1046.5, 0.5, 0.22).after(0.84),
    ],
};

pub static ALL: &[&Sound] = &[
    &PULSE,
    &LANCE,
    &BUMP,
    &SWITCH,
    &WARP,
    &THUD,
    &WARNING,
    &ATTACK,
    &CLANG,
    &HURT,
    &LAST_BRICK,
    &GOOD,
    &BAD,
    &GROW,
    &EXPLOSION,
    &SHOT,
    &PATTER,
    &LAUNCH,
    &PADDLE,
    &WALL,
    &CRACK,
    &BREAK,
    &CLEARED,
    &FASTER,
    &MULTIBALL,
    &DROPPED,
    &LIFE_LOST,
    &GAME_OVER,
];
