//! The sounds of Tanks. That of each weapon's shot is with its other data.

use super::art::blast::Form;
use super::art::weapons::shot;
use super::sim::Weapon;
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
/// A crack, a body that falls away, and earth coming down.
static BLAST: Sound = Sound {
    name: "tanks/blast",
    tones: &[
        Tone::new(Sine, 130.0, 0.5, 0.5).sliding_to(36.0),
        Tone::new(Noise, 5000.0, 0.05, 0.3),
        Tone::new(Noise, 1500.0, 0.6, 0.42).sliding_to(110.0),
        Tone::new(Noise, 2400.0, 0.12, 0.05).after(0.34),
        Tone::new(Noise, 1700.0, 0.16, 0.04).after(0.48),
    ],
};
pub static BOOM: Sound = Sound {
    name: "tanks/boom",
    tones: &[
        Tone::new(Sine, 90.0, 1.4, 0.52).sliding_to(26.0),
        Tone::new(Noise, 4200.0, 0.1, 0.3),
        Tone::new(Noise, 1100.0, 1.5, 0.44).sliding_to(60.0),
        Tone::new(Noise, 220.0, 1.6, 0.3).sliding_to(50.0).after(0.3),
    ],
};
static CRACKLE: Sound = Sound {
    name: "tanks/crackle",
    tones: &[
        Tone::new(Sine, 190.0, 0.22, 0.4).sliding_to(60.0),
        Tone::new(Noise, 4000.0, 0.2, 0.34).sliding_to(700.0),
        Tone::new(Noise, 5200.0, 0.04, 0.16).after(0.09),
        Tone::new(Noise, 4400.0, 0.04, 0.1).after(0.17),
    ],
};
static WHUMP: Sound = Sound {
    name: "tanks/whump",
    tones: &[
        Tone::new(Sine, 210.0, 0.42, 0.5).sliding_to(42.0),
        Tone::new(Triangle, 420.0, 0.16, 0.16).sliding_to(110.0),
        Tone::new(Noise, 800.0, 0.45, 0.34).sliding_to(140.0),
    ],
};
static ROAR: Sound = Sound {
    name: "tanks/roar",
    tones: &[Tone::new(Sine, 85.0, 0.4, 0.36).sliding_to(48.0), Tone::new(Noise, 400.0, 0.8, 0.4).sliding_to(3200.0)],
};
static SHRAPNEL: Sound = Sound {
    name: "tanks/shrapnel",
    tones: &[
        Tone::new(Sine, 150.0, 0.36, 0.46).sliding_to(44.0),
        Tone::new(Noise, 2600.0, 0.32, 0.36).sliding_to(260.0),
        Tone::new(Sine, 2700.0, 0.34, 0.07).sliding_to(1500.0).after(0.04),
    ],
};
static RUMBLE: Sound = Sound {
    name: "tanks/rumble",
    tones: &[
        Tone::new(Sine, 75.0, 0.55, 0.5).sliding_to(34.0),
        Tone::new(Noise, 420.0, 0.7, 0.44).sliding_to(90.0),
        Tone::new(Noise, 1300.0, 0.3, 0.08).after(0.36),
    ],
};
/// A blast with plates of steel landing after it.
pub static WRECK: Sound = Sound {
    name: "tanks/wreck",
    tones: &[
        Tone::new(Sine, 100.0, 1.1, 0.5).sliding_to(28.0),
        Tone::new(Noise, 1800.0, 1.2, 0.44).sliding_to(70.0),
        Tone::new(Square, 233.0, 0.3, 0.12).sliding_to(92.0),
        Tone::new(Triangle, 1130.0, 0.2, 0.08).after(0.55),
        Tone::new(Triangle, 790.0, 0.24, 0.07).after(0.78),
    ],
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

pub static COIN: Sound = Sound {
    name: "tanks/coin",
    tones: &[Tone::new(Triangle, 988.0, 0.07, 0.24), Tone::new(Triangle, 1318.5, 0.22, 0.24).after(0.06)],
};
pub static REFUSED: Sound =
    Sound { name: "tanks/refused", tones: &[Tone::new(Square, 130.0, 0.16, 0.22).sliding_to(110.0)] };
pub static READY: Sound = Sound {
    name: "tanks/ready",
    tones: &[Tone::new(Noise, 1800.0, 0.04, 0.26), Tone::new(Square, 220.0, 0.07, 0.2).after(0.06)],
};
pub static SPLASH: Sound = Sound {
    name: "tanks/splash",
    tones: &[
        Tone::new(Noise, 2600.0, 0.45, 0.36).sliding_to(500.0),
        Tone::new(Sine, 180.0, 0.14, 0.3).sliding_to(520.0),
    ],
};
pub static ZAP: Sound = Sound {
    name: "tanks/zap",
    tones: &[Tone::new(Noise, 7000.0, 0.26, 0.34).sliding_to(1500.0), Tone::new(Square, 90.0, 0.24, 0.2)],
};
pub static CLANG: Sound =
    Sound { name: "tanks/clang", tones: &[Tone::new(Triangle, 1480.0, 0.3, 0.24), Tone::new(Sine, 2217.0, 0.2, 0.14)] };
pub static MEND: Sound = Sound {
    name: "tanks/mend",
    tones: &[Tone::new(Sine, 523.3, 0.16, 0.26).sliding_to(784.0), Tone::new(Sine, 1046.5, 0.26, 0.2).after(0.12)],
};

pub fn of_blast(form: Form) -> &'static Sound {
    match form {
        Form::Ball => &BLAST,
        Form::Mushroom => &BOOM,
        Form::Star => &CRACKLE,
        Form::Ring => &WHUMP,
        Form::Flames => &ROAR,
        Form::Swirl => &SHOCK,
        Form::Cross => &SHRAPNEL,
        Form::Geyser => &RUMBLE,
    }
}

pub fn all() -> Vec<&'static Sound> {
    let shared = [
        &TURN, &CHOOSE, &ENGINE, &JUMP, &THUD, &TICK, &TIME_UP, &BLAST, &BOOM, &POP, &SHOCK, &BUILD, &WARP, &HIT,
        &OVER, &COIN, &REFUSED, &READY, &SPLASH, &ZAP, &CLANG, &MEND, &CRACKLE, &WHUMP, &ROAR, &SHRAPNEL, &RUMBLE,
        &WRECK,
    ];
    shared.into_iter().chain(Weapon::all().map(|weapon| &shot(weapon).sound)).collect()
}
