//! The weapons, as data. Each is a way to leave the barrel and a round, and a round is a way to fly, a way to meet the
//! ground, and what happens when it bursts, which may be more rounds.

use serde::{Deserialize, Serialize};

use crate::sim::SetupError;

macro_rules! weapons {
    ($($name:ident = $number:literal,)*) => {
        /// Inputs and checksums know a weapon by its number, which is therefore its own for ever.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Weapon {
            $($name = $number),*
        }

        impl Weapon {
            /// Every weapon of any match. No rule may depend on this: a match has those of its setup.
            pub const ALL: [Self; [$($number),*].len()] = [$(Self::$name),*];

            pub fn numbered(number: i16) -> Option<Self> {
                match number {
                    $($number => Some(Self::$name),)*
                    _ => None,
                }
            }
        }
    };
}

weapons! {
    Shell = 0,
    HeavyShell = 1,
    Nuke = 2,
    ThreeShot = 3,
    FiveShot = 4,
    Shotgun = 5,
    Sniper = 6,
    ClusterBomb = 7,
    Mirv = 8,
    BouncingGrenade = 9,
    Roller = 10,
    Digger = 11,
    Napalm = 12,
    AirStrike = 13,
    Laser = 14,
    HomingMissile = 15,
    DirtBall = 16,
    Wall = 17,
    Teleport = 18,
    Repulsor = 19,
}

/// The weapons of version 1, in the order that its deals drew from. This never changes.
pub const FIRST_ARSENAL: [Weapon; 20] = [
    Weapon::Shell,
    Weapon::HeavyShell,
    Weapon::Nuke,
    Weapon::ThreeShot,
    Weapon::FiveShot,
    Weapon::Shotgun,
    Weapon::Sniper,
    Weapon::ClusterBomb,
    Weapon::Mirv,
    Weapon::BouncingGrenade,
    Weapon::Roller,
    Weapon::Digger,
    Weapon::Napalm,
    Weapon::AirStrike,
    Weapon::Laser,
    Weapon::HomingMissile,
    Weapon::DirtBall,
    Weapon::Wall,
    Weapon::Teleport,
    Weapon::Repulsor,
];

impl Weapon {
    /// Whether it is of no use on ground that never changes.
    pub fn reshapes(self) -> bool {
        matches!(self, Self::Digger | Self::DirtBall | Self::Wall)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Launch {
    Single,
    /// Together, this many degrees apart.
    Fan {
        count: u8,
        degrees: u8,
    },
    /// One after another, each this much of the power further than the last.
    Walk {
        count: u8,
        ticks: u8,
        share: f32,
    },
    /// Together, at random within this many degrees to each side.
    Spray {
        count: u8,
        degrees: f32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Flight {
    Ballistic,
    /// The wind does not move it.
    Heavy,
    /// It bursts at the top of its arc.
    ToApex,
    /// It is spent after this many units, and does nothing.
    Short {
        range: f32,
    },
    /// In a straight line, whatever the power.
    Beam {
        speed: f32,
    },
    /// Within this range of the other tank it makes for it.
    Homing {
        range: f32,
    },
}

/// What a round does at the ground. Times run from the first touch, and it bursts when they are up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Landing {
    Burst,
    Stick {
        ticks: u16,
    },
    Bounce {
        ticks: u16,
    },
    Roll {
        ticks: u16,
    },
    /// It runs downhill, and takes a point of health from a tank in reach once in `every` ticks.
    Burn {
        ticks: u16,
        every: u16,
    },
    /// It goes on through this many units of ground, leaving a tunnel if it has a radius.
    Bore {
        length: f32,
        speed: f32,
        radius: f32,
    },
}

/// Speeds and pushes are for the default gravity, and scale so that they carry as far at any other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Payload {
    /// Removes the ground in its radius. Damage and push fall from full at its centre to nothing at its edge.
    Blast {
        radius: f32,
        damage: f32,
        push: f32,
    },
    /// The same, sparing the ground.
    Shock {
        radius: f32,
        damage: f32,
        push: f32,
    },
    /// Hurts only a tank that it strikes, and more for every 100 units flown.
    Pierce {
        damage: f32,
        gain: f32,
    },
    /// Throws rounds up in a fan.
    Scatter {
        count: u8,
        speed: f32,
        round: Box<Round>,
    },
    /// Parts into rounds that fly on, this much apart in sideways speed.
    Split {
        count: u8,
        speed: f32,
        round: Box<Round>,
    },
    /// Calls rounds down from the sky, this many units apart.
    Strike {
        count: u8,
        gap: f32,
        round: Box<Round>,
    },
    /// Adds ground of this radius, and this many units higher.
    Build {
        radius: f32,
        height: f32,
    },
    Teleport,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub flight: Flight,
    pub landing: Landing,
    pub payloads: Vec<Payload>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Design {
    pub launch: Launch,
    /// Its speed, as a multiple of a shell's.
    pub speed: f32,
    pub round: Round,
}

fn blast(radius: f32, damage: f32, push: f32) -> Payload {
    Payload::Blast { radius, damage, push }
}

impl Round {
    fn of(payloads: impl Into<Vec<Payload>>) -> Self {
        Self { flight: Flight::Ballistic, landing: Landing::Burst, payloads: payloads.into() }
    }

    fn flying(self, flight: Flight) -> Self {
        Self { flight, ..self }
    }

    fn landing(self, landing: Landing) -> Self {
        Self { landing, ..self }
    }

    /// The round that one of its payloads lets go.
    pub fn child(&self) -> Option<&Self> {
        self.payloads.iter().find_map(|payload| match payload {
            Payload::Scatter { round, .. } | Payload::Split { round, .. } | Payload::Strike { round, .. } => {
                Some(&**round)
            }
            _ => None,
        })
    }
}

impl Design {
    pub fn of(weapon: Weapon) -> Self {
        use Payload::{Build, Pierce, Scatter, Shock, Split, Strike};
        let single = |round| Self { launch: Launch::Single, speed: 1.0, round };
        let bomb = |radius, damage| Box::new(Round::of([blast(radius, damage, 0.8)]));
        let flame = |ticks, every| Box::new(Round::of([]).landing(Landing::Burn { ticks, every }));
        let bore = |length, speed, radius| Landing::Bore { length, speed, radius };
        match weapon {
            Weapon::Shell => single(Round::of([blast(34.0, 20.0, 2.5)])),
            Weapon::HeavyShell => {
                single(Round::of([blast(54.0, 32.0, 4.5)]).flying(Flight::Heavy).landing(bore(26.0, 6.5, 0.0)))
            }
            Weapon::Nuke => single(
                Round::of([blast(120.0, 44.0, 6.0), Scatter { count: 7, speed: 6.0, round: flame(90, 45) }])
                    .landing(Landing::Stick { ticks: 60 }),
            ),
            Weapon::ThreeShot => Self { launch: Launch::Fan { count: 3, degrees: 4 }, ..single(*bomb(30.0, 16.0)) },
            Weapon::FiveShot => {
                Self { launch: Launch::Walk { count: 5, ticks: 9, share: 0.016 }, ..single(*bomb(25.0, 11.0)) }
            }
            Weapon::Shotgun => Self {
                launch: Launch::Spray { count: 14, degrees: 6.0 },
                speed: 1.5,
                round: bomb(12.0, 5.0).flying(Flight::Short { range: 800.0 }),
            },
            Weapon::Sniper => Self { speed: 1.4, ..single(Round::of([Pierce { damage: 22.0, gain: 2.0 }])) },
            Weapon::ClusterBomb => {
                single(Round::of([blast(24.0, 12.0, 0.0), Scatter { count: 7, speed: 6.0, round: bomb(24.0, 9.0) }]))
            }
            Weapon::Mirv => {
                single(Round::of([Split { count: 5, speed: 0.9, round: bomb(32.0, 15.0) }]).flying(Flight::ToApex))
            }
            Weapon::BouncingGrenade => {
                single(Round::of([blast(52.0, 34.0, 3.5)]).landing(Landing::Bounce { ticks: 130 }))
            }
            Weapon::Roller => single(Round::of([blast(42.0, 28.0, 3.0)]).landing(Landing::Roll { ticks: 240 })),
            Weapon::Digger => single(Round::of([blast(32.0, 18.0, 1.0)]).landing(bore(240.0, 4.0, 17.0))),
            Weapon::Napalm => single(Round::of([Scatter { count: 12, speed: 3.6, round: flame(200, 36) }])),
            Weapon::AirStrike => single(
                Round::of([Strike { count: 5, gap: 34.0, round: Box::new(bomb(30.0, 14.0).flying(Flight::Heavy)) }])
                    .landing(Landing::Stick { ticks: 30 }),
            ),
            Weapon::Laser => single(
                Round::of([Pierce { damage: 22.0, gain: 0.0 }])
                    .flying(Flight::Beam { speed: 56.0 })
                    .landing(bore(200.0, 20.0, 5.0)),
            ),
            Weapon::HomingMissile => {
                single(Round::of([blast(30.0, 18.0, 2.0)]).flying(Flight::Homing { range: 240.0 }))
            }
            Weapon::DirtBall => single(Round::of([Build { radius: 58.0, height: 0.0 }])),
            Weapon::Wall => single(Round::of([Build { radius: 13.0, height: 150.0 }])),
            Weapon::Teleport => single(Round::of([Payload::Teleport])),
            Weapon::Repulsor => single(Round::of([Shock { radius: 130.0, damage: 12.0, push: 12.0 }])),
        }
    }

    /// Keeps a design from a file to figures with which a tick stays short and finite.
    pub fn check(&self) -> Result<(), SetupError> {
        let figure = |value: f32, most: f32| SetupError::check("arsenal", value, 0.0..=most);
        figure(self.speed, 4.0)?;
        if let Launch::Walk { share: spread, .. } | Launch::Spray { degrees: spread, .. } = self.launch {
            figure(spread, if matches!(self.launch, Launch::Walk { .. }) { 0.1 } else { 180.0 })?;
        }
        let rounds = std::iter::successors(Some(&self.round), |round| round.child());
        SetupError::check_count("rounds", rounds.clone().count(), 1..=4)?;
        for round in rounds {
            match round.flight {
                Flight::Short { range } | Flight::Homing { range } => figure(range, 5000.0)?,
                Flight::Beam { speed } => figure(speed, 100.0)?,
                _ => {}
            }
            if let Landing::Bore { length, speed, radius } = round.landing {
                figure(length, 2000.0).and(figure(speed, 100.0)).and(figure(radius, 50.0))?;
            }
            SetupError::check_count("payloads", round.payloads.len(), 0..=4)?;
            round.payloads.iter().try_for_each(|payload| match *payload {
                Payload::Blast { radius, damage, push } | Payload::Shock { radius, damage, push } => {
                    SetupError::check("radius", radius, 1.0..=250.0).and(figure(damage, 1000.0)).and(figure(push, 30.0))
                }
                Payload::Pierce { damage, gain } => figure(damage, 1000.0).and(figure(gain, 100.0)),
                Payload::Scatter { speed, .. } | Payload::Split { speed, .. } => figure(speed, 30.0),
                Payload::Strike { gap, .. } => figure(gap, 200.0),
                Payload::Build { radius, height } => figure(radius, 250.0).and(figure(height, 640.0)),
                Payload::Teleport => Ok(()),
            })?;
        }
        Ok(())
    }
}
