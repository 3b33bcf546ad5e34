//! How bricks and capsules look. Each has a mark of its own, so that none is told by colour alone.

pub mod boss;
mod bricks;
mod capsules;
pub mod parts;
pub mod scenery;

use crate::scene::Color;
pub use bricks::{DOOR_COLORS, draw_brick, draw_wall, tint};
pub use capsules::{capsule_color, card, draw_capsule};

const INK: Color = Color::hex(0x11162b);
