//! The sounds of Tanks.

use crate::scene::Wave::{Noise, Sine, Square, Triangle};
use crate::scene::{Sound, Tone};

pub static TURN: Sound = Sound {
    name: "tanks/turn",
    tones: &[Tone::new(Triangle, 523.3, 0.14, 0.22), Tone::new(Triangle, 784.0, 0.24, 0.22).after(0.08)],
};
pub static CHOOSE: Sound =
    Sound { name: "tanks/choose", tones: &[Tone::new(Square, 660.0, 0.05, 0.14), Tone::new(Noise, 3000.0, 0.03, 0.1)] };
pub static ENGINE: Sound =
    Sound { name: "tanks/engine", tones: &[Tone::new(Square, 62.0, 0.16, 0.15), Tone::new(Noise, 320.0, 0.14, 0.12)] };
pub static JUMP: Sound = Sound {
    name: "tanks/jump",
    tones: &[Tone::new(Triangle, 160.0, 0.22, 0.34).sliding_to(480.0), Tone::new(Noise, 900.0, 0.18, 0.16)],
};
pub static THUD: Sound = Sound {
    name: "tanks/thud",
    tones: &[Tone::new(Sine, 130.0, 0.14, 0.42).sliding_to(60.0), Tone::new(Noise, 500.0, 0.08, 0.18)],
};
pub static TICK: Sound = Sound { name: "tanks/tick", tones: &[Tone::new(Sine, 988.0, 0.08, 0.26)] };
pub static TIME_UP: Sound = Sound {
    name: "tanks/time_up",
    tones: &[Tone::new(Square, 196.0, 0.18, 0.24), Tone::new(Square, 147.0, 0.34, 0.24).after(0.16)],
};
pub static FIRE: Sound = Sound {
    name: "tanks/fire",
    tones: &[
        Tone::new(Sine, 190.0, 0.26, 0.5).sliding_to(48.0),
        Tone::new(Noise, 2400.0, 0.24, 0.36).sliding_to(300.0),
    ],
};
pub static CRACK: Sound = Sound {
    name: "tanks/crack",
    tones: &[
        Tone::new(Noise, 5200.0, 0.16, 0.42).sliding_to(900.0),
        Tone::new(Square, 420.0, 0.08, 0.2).sliding_to(120.0),
    ],
};
pub static BEAM: Sound = Sound {
    name: "tanks/beam",
    tones: &[
        Tone::new(Square, 1760.0, 0.36, 0.2).sliding_to(220.0),
        Tone::new(Sine, 880.0, 0.4, 0.26).sliding_to(110.0),
    ],
};
pub static BLAST: Sound = Sound {
    name: "tanks/blast",
    tones: &[
        Tone::new(Sine, 120.0, 0.45, 0.46).sliding_to(38.0),
        Tone::new(Noise, 1500.0, 0.55, 0.44).sliding_to(110.0),
    ],
};
pub static BOOM: Sound = Sound {
    name: "tanks/boom",
    tones: &[Tone::new(Sine, 84.0, 1.1, 0.5).sliding_to(28.0), Tone::new(Noise, 1100.0, 1.3, 0.46).sliding_to(60.0)],
};
pub static POP: Sound = Sound {
    name: "tanks/pop",
    tones: &[Tone::new(Sine, 520.0, 0.09, 0.28).sliding_to(240.0), Tone::new(Noise, 2000.0, 0.08, 0.18)],
};
pub static SHOCK: Sound = Sound {
    name: "tanks/shock",
    tones: &[
        Tone::new(Sine, 70.0, 0.45, 0.44).sliding_to(420.0),
        Tone::new(Triangle, 140.0, 0.4, 0.2).sliding_to(840.0),
    ],
};
pub static BUILD: Sound = Sound {
    name: "tanks/build",
    tones: &[
        Tone::new(Noise, 260.0, 0.42, 0.44).sliding_to(900.0),
        Tone::new(Sine, 70.0, 0.34, 0.34).sliding_to(140.0),
    ],
};
pub static WARP: Sound = Sound {
    name: "tanks/warp",
    tones: &[
        Tone::new(Sine, 330.0, 0.3, 0.28).sliding_to(1760.0),
        Tone::new(Triangle, 1760.0, 0.3, 0.2).sliding_to(523.0).after(0.16),
    ],
};
pub static HIT: Sound = Sound {
    name: "tanks/hit",
    tones: &[Tone::new(Square, 311.0, 0.12, 0.2).sliding_to(208.0), Tone::new(Triangle, 1245.0, 0.16, 0.16)],
};
pub static OVER: Sound = Sound {
    name: "tanks/over",
    tones: &[
        Tone::new(Triangle, 392.0, 0.2, 0.28),
        Tone::new(Triangle, 523.3, 0.2, 0.28).after(0.14),
        Tone::new(Triangle, 659.3, 0.2, 0.28).after(0.28),
        Tone::new(Triangle, 784.0, 0.6, 0.3).after(0.42),
    ],
};

pub static ALL: [&Sound; 18] = [
    &TURN, &CHOOSE, &ENGINE, &JUMP, &THUD, &TICK, &TIME_UP, &FIRE, &CRACK, &BEAM, &BLAST, &BOOM, &POP, &SHOCK, &BUILD,
    &WARP, &HIT, &OVER,
];
