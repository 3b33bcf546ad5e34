//! How bricks and capsules look. Each has a mark of its own, so that none is told by colour alone.

mod bricks;
mod capsules;

use crate::scene::Color;
pub use bricks::{draw_brick, draw_wall, tint};
pub use capsules::{capsule_color, card, draw_capsule};

const INK: Color = Color::hex(0x11162b);
