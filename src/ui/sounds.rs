//! The sounds of the menus.

use crate::scene::Wave::{Sine, Triangle};
use crate::scene::{Sound, Tone};

pub static MOVE: Sound = Sound { name: "menu/move", tones: &[Tone::new(Sine, 740.0, 0.06, 0.2)] };
pub static CHANGE: Sound = Sound { name: "menu/change", tones: &[Tone::new(Triangle, 880.0, 0.08, 0.26)] };
pub static ACCEPT: Sound = Sound {
    name: "menu/accept",
    tones: &[Tone::new(Triangle, 659.3, 0.1, 0.28), Tone::new(Triangle, 987.8, 0.18, 0.28).after(0.055)],
};
pub static BACK: Sound = Sound {
    name: "menu/back",
    tones: &[Tone::new(Triangle, 587.3, 0.09, 0.26), Tone::new(Triangle, 392.0, 0.15, 0.26).after(0.05)],
};
pub static RECORD: Sound = Sound {
    name: "menu/record",
    tones: &[
        Tone::new(Triangle, 784.0, 0.2, 0.25),
        Tone::new(Triangle, 1046.5, 0.2, 0.25).after(0.09),
        Tone::new(Triangle, 1318.5, 0.2, 0.25).after(0.18),
        Tone::new(Sine, 1568.0, 0.6, 0.28).after(0.27),
    ],
};

pub static ALL: [&Sound; 5] = [&MOVE, &CHANGE, &ACCEPT, &BACK, &RECORD];
