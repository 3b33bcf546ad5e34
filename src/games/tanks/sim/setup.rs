//! All that a match of Tanks needs besides its seed.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::level::{Level, check_quality};
use super::weapons::{Design, FIRST_ARSENAL, Weapon};
use crate::sim::SetupError;

pub const DEFAULT_GRAVITY: f32 = 0.4;

/// What changes only the picture. Colours are sRGB, as 0xRRGGBB.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Look {
    pub models: [Model; 2],
    pub ground: u32,
    pub indicators: bool,
    pub debug_terrain: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Model {
    #[default]
    Classic,
    Heavy,
    Scout,
    Dome,
    Hover,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub look: Look,
    pub level: Arc<Level>,
    pub terrain_quality: u32,
    pub destructible: bool,
    pub turn_seconds: u32,
    pub rounds: u32,
    pub health: u32,
    pub fuel: u32,
    pub same_weapons: bool,
    /// Missing when tanks cannot jump.
    pub jump_speed: Option<f32>,
    pub gravity: f32,
    pub wind: bool,
    /// The plain shell, and then the pool that deals draw from.
    #[serde(default = "first_arsenal", skip_serializing_if = "is_first_arsenal")]
    pub weapons: Vec<Weapon>,
    /// One design for each of those.
    pub arsenal: Vec<Design>,
}

fn first_arsenal() -> Vec<Weapon> {
    FIRST_ARSENAL.into()
}

fn is_first_arsenal(weapons: &[Weapon]) -> bool {
    weapons == FIRST_ARSENAL
}

impl Setup {
    /// The default rules, on `level`.
    pub fn on(level: Level) -> Self {
        Self {
            look: Look::default(),
            level: Arc::new(level),
            terrain_quality: 1,
            destructible: true,
            turn_seconds: 30,
            rounds: 10,
            health: 100,
            fuel: 100,
            same_weapons: true,
            jump_speed: Some(7.0),
            gravity: DEFAULT_GRAVITY,
            wind: false,
            weapons: first_arsenal(),
            arsenal: FIRST_ARSENAL.map(Design::of).into(),
        }
    }

    /// Only for a weapon that the match has.
    pub fn design(&self, weapon: Weapon) -> &Design {
        &self.arsenal[self.weapons.iter().position(|&known| known == weapon).expect("only its own weapons are dealt")]
    }

    /// The weapons that can be dealt.
    pub fn pool(&self) -> Vec<Weapon> {
        self.weapons.iter().skip(1).copied().filter(|weapon| self.destructible || !weapon.reshapes()).collect()
    }

    /// A shell's speed at full power, which carries it across the field.
    pub fn full_speed(&self) -> f32 {
        1.1 * (1280.0 * self.gravity).sqrt()
    }

    /// What a speed that suits the default gravity is multiplied by to carry as far at this one.
    pub fn pace(&self) -> f32 {
        (self.gravity / DEFAULT_GRAVITY).sqrt()
    }

    pub fn check(&self) -> Result<(), SetupError> {
        check_quality("terrain_quality", self.terrain_quality)?;
        SetupError::check("turn_seconds", self.turn_seconds, 5..=300)?;
        SetupError::check("rounds", self.rounds, 1..=99)?;
        SetupError::check("health", self.health, 1..=1000)?;
        SetupError::check("fuel", self.fuel, 0..=1000)?;
        SetupError::check("jump_speed", self.jump_speed.unwrap_or(1.0), 1.0..=20.0)?;
        SetupError::check("gravity", self.gravity, 0.05..=2.0)?;
        SetupError::check_count("arsenal", self.arsenal.len(), self.weapons.len()..=self.weapons.len())?;
        SetupError::check_count("weapons", self.pool().len(), 2..=usize::from(u8::MAX))?;
        SetupError::check("weapons[0]", self.weapons[0] as u8, 0..=0)?;
        self.arsenal.iter().try_for_each(Design::check)?;
        self.level.check()
    }
}
