//! The parts that weapons are made of. A weapon is a way to leave the barrel and a round, and a round is a way to fly, a
//! way to meet the ground, and what happens when it bursts, which may be more rounds.

mod check;
mod figures;

use serde::{Deserialize, Serialize};

pub use figures::Figures;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Launch {
    #[default]
    Single,
    /// Together, this many degrees apart.
    Fan { count: u8, degrees: u8 },
    /// One after another, each this much of the power further than the last.
    Walk { count: u8, ticks: u8, share: f32 },
    /// Together, at random within this many degrees to each side.
    Spray { count: u8, degrees: f32 },
    /// It bursts at once, at the tank.
    Here,
}

impl Launch {
    pub fn count(self) -> u8 {
        match self {
            Self::Single | Self::Here => 1,
            Self::Fan { count, .. } | Self::Walk { count, .. } | Self::Spray { count, .. } => count,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Flight {
    #[default]
    Ballistic,
    /// The wind does not move it.
    Heavy,
    /// It bursts at the top of its arc.
    ToApex,
    /// It is spent after this many units, and does nothing.
    Short { range: f32 },
    /// In a straight line, whatever the power.
    Beam { speed: f32 },
    /// Within this range of a foe it makes for it.
    Homing { range: f32 },
    /// It is drawn back the way it came, by this share of gravity.
    Returning { pull: f32 },
    /// Over a foe it stops, and drops at this speed.
    Diving { speed: f32 },
    /// Within this range of a foe it turns to it, and bursts.
    Proximity { range: f32 },
    /// It passes through the ground.
    Ghostly,
    /// From the top of its arc it flies level for this many units.
    Gliding { range: f32 },
}

/// What a round does at the ground. Times run from the first touch, and it bursts when they are up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Landing {
    #[default]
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
    /// The same, straight down, and through any tank.
    Drill {
        length: f32,
        speed: f32,
        radius: f32,
    },
    /// It goes on level under the ground, and comes up under the first foe.
    Burrow {
        ticks: u16,
        speed: f32,
    },
    /// It glances off this many times with no loss of speed.
    Reflect {
        count: u8,
    },
    /// It walks to the nearest foe, over anything.
    Crawl {
        ticks: u16,
        speed: f32,
    },
    /// It walks on the way that it was going, over anything and through any tank.
    Sweep {
        ticks: u16,
        speed: f32,
    },
}

/// What ails a tank for some of its turns. Checksums know each by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ailment {
    /// It cannot drive or jump.
    Glued = 0,
    /// It cannot turn its gun.
    Frozen = 1,
    /// It loses its shield and deflector, and can use only the plain shell.
    Jammed = 2,
    /// It takes half as much damage again.
    Marked = 3,
    /// It loses health after each round.
    Corroded = 4,
}

impl Ailment {
    pub const ALL: [Self; 5] = [Self::Glued, Self::Frozen, Self::Jammed, Self::Marked, Self::Corroded];
}

/// What a device does while it lasts. To act is to let its round burst.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// It acts once, when any tank comes within reach.
    Mine { reach: f32 },
    /// It acts once, when its time is up.
    Fuse,
    /// It acts after each round.
    Beacon,
    /// The same, adrift on the wind. No blast removes it.
    Cloud,
    /// After each round it lobs its own at the nearest foe.
    Sentry,
    /// It draws rounds toward itself, by this share of gravity.
    Magnet { radius: f32, pull: f32 },
    /// The rounds of foes burst on it.
    Barrier { radius: f32 },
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
    /// The same, also sparing the gunner's side.
    Wave {
        radius: f32,
        damage: f32,
        push: f32,
    },
    /// Hurts only a tank that it strikes, and more for every 100 units flown.
    Pierce {
        damage: f32,
        gain: f32,
    },
    /// Leaps to the nearest tank within `radius`, and on from that to others, a fifth weaker each time.
    Arc {
        radius: f32,
        damage: f32,
        leaps: u8,
    },
    /// Hurts the tanks above and below it, under any cover.
    Column {
        radius: f32,
        damage: f32,
    },
    /// Shakes the tanks within `radius` to each side, and brings down all ground there that has air under it.
    Quake {
        radius: f32,
        damage: f32,
    },
    /// Gives the gunner the health that it takes.
    Leech {
        radius: f32,
        damage: f32,
    },
    Heal {
        radius: f32,
        health: f32,
    },
    Afflict {
        radius: f32,
        ailment: Ailment,
        turns: u8,
    },
    /// Takes the dearest weapon of each foe in its radius.
    Steal {
        radius: f32,
    },
    /// Draws tanks to itself.
    Attract {
        radius: f32,
        push: f32,
    },
    /// Throws tanks up, and on the way that it is going.
    Fling {
        radius: f32,
        push: f32,
    },
    /// Throws tanks toward the gunner.
    Yank {
        radius: f32,
        push: f32,
    },
    Teleport,
    /// The gunner changes places with the nearest tank in its radius.
    Swap {
        radius: f32,
    },
    /// Raises the water, or lets some in over a solid floor, once the others have had a turn.
    Flood {
        rise: f32,
    },
    /// The wind blows its hardest the way that the shot went, to the end of the next round.
    Gale,
    /// Adds ground of this radius, and this many units higher.
    Build {
        radius: f32,
        height: f32,
    },
    /// The same, carrying up any tank that stands there.
    Uplift {
        radius: f32,
        height: f32,
    },
    /// Adds a span of ground from under the gunner toward itself.
    Span {
        radius: f32,
        length: f32,
    },
    /// Adds a dome of ground that is open at the top.
    Dome {
        radius: f32,
    },
    /// Removes ground, quietly.
    Dissolve {
        radius: f32,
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
    /// Sends a round up and onward.
    Hop {
        speed: f32,
        round: Box<Round>,
    },
    /// Lets a round fall.
    Drop {
        round: Box<Round>,
    },
    /// Leaves a device, which lasts to the end of this many rounds.
    Plant {
        role: Role,
        rounds: u8,
        round: Box<Round>,
    },
}

impl Payload {
    /// The round that it lets go, and how many of them.
    fn child(&self) -> Option<(&Round, u8)> {
        match self {
            Self::Scatter { round, count, .. }
            | Self::Split { round, count, .. }
            | Self::Strike { round, count, .. } => Some((round, *count)),
            Self::Hop { round, .. } | Self::Drop { round } | Self::Plant { round, .. } => Some((round, 1)),
            _ => None,
        }
    }

    /// The most damage that it does to one tank.
    fn damage(&self) -> f32 {
        match *self {
            Self::Blast { damage, .. }
            | Self::Shock { damage, .. }
            | Self::Wave { damage, .. }
            | Self::Pierce { damage, .. }
            | Self::Arc { damage, .. }
            | Self::Column { damage, .. }
            | Self::Quake { damage, .. }
            | Self::Leech { damage, .. } => damage,
            _ => 0.0,
        }
    }

    /// How far it reaches, if it has a reach.
    fn radius(&self) -> Option<f32> {
        match *self {
            Self::Blast { radius, .. }
            | Self::Shock { radius, .. }
            | Self::Wave { radius, .. }
            | Self::Arc { radius, .. }
            | Self::Column { radius, .. }
            | Self::Quake { radius, .. }
            | Self::Leech { radius, .. }
            | Self::Heal { radius, .. }
            | Self::Afflict { radius, .. }
            | Self::Steal { radius }
            | Self::Attract { radius, .. }
            | Self::Fling { radius, .. }
            | Self::Yank { radius, .. }
            | Self::Swap { radius }
            | Self::Build { radius, .. }
            | Self::Uplift { radius, .. }
            | Self::Span { radius, .. }
            | Self::Dome { radius }
            | Self::Dissolve { radius }
            | Self::Plant { role: Role::Magnet { radius, .. } | Role::Barrier { radius }, .. } => Some(radius),
            _ => None,
        }
    }
}

/// When a round pulses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum While {
    /// Past the top of its arc.
    Falling,
    /// Once it has touched the ground.
    Landed,
}

/// Payloads that a round lets off again and again, and goes on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pulse {
    #[serde(rename = "while")]
    pub when: While,
    /// In ticks.
    pub every: u16,
    pub count: u8,
    pub payloads: Vec<Payload>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Round {
    #[serde(default)]
    pub flight: Flight,
    #[serde(default)]
    pub landing: Landing,
    #[serde(default)]
    pub payloads: Vec<Payload>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pulse: Option<Pulse>,
}

impl Round {
    /// Each payload, with how often it goes off.
    fn all_payloads(&self) -> impl Iterator<Item = (&Payload, u8)> {
        let pulsed = self.pulse.iter().flat_map(|pulse| pulse.payloads.iter().map(|payload| (payload, pulse.count)));
        self.payloads.iter().map(|payload| (payload, 1)).chain(pulsed)
    }

    /// The round that its payloads let go, and how many of them. A round has only one kind of child.
    fn children(&self) -> Option<(&Self, u32)> {
        self.all_payloads().find_map(|(payload, times)| {
            payload.child().map(|(round, count)| (round, u32::from(count) * u32::from(times)))
        })
    }

    pub fn child(&self) -> Option<&Self> {
        self.children().map(|(round, _)| round)
    }

    /// The furthest that any of its own payloads reaches.
    pub fn radius(&self) -> f32 {
        let reaching = self.all_payloads().filter(|(payload, _)| !matches!(payload, Payload::Span { .. }));
        reaching.filter_map(|(payload, _)| payload.radius()).fold(0.0, f32::max)
    }
}

fn usual_speed() -> f32 {
    1.0
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Design {
    #[serde(default)]
    pub launch: Launch,
    /// Its speed, as a multiple of a shell's.
    #[serde(default = "usual_speed")]
    pub speed: f32,
    pub round: Round,
    #[serde(default)]
    pub price: u32,
}

impl Design {
    /// What the gun fires at stage 0, what that lets go at stage 1, and so on.
    pub fn stage(&self, stage: u8) -> &Round {
        (0..stage).fold(&self.round, |round, _| round.child().unwrap_or(round))
    }
}
