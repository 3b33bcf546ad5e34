//! The palette.

use super::Color;
use crate::sim::MAX_SEATS;

pub const BACKGROUND: Color = Color::hex(0x0b1020);
/// The lit middle of a backdrop.
pub const GLOOM: Color = Color::hex(0x19224a);
pub const PANEL: Color = Color::hex(0x151c33);
pub const LINE: Color = Color::hex(0x2a3558);
pub const TEXT: Color = Color::hex(0xeef2ff);
pub const QUIET: Color = Color::hex(0x93a0c8);
/// Player 1, and the focus.
pub const BLUE: Color = Color::hex(0x4cc2ff);
/// Player 2, and harm.
pub const RED: Color = Color::hex(0xff6b6b);
/// Time and score.
pub const GOLD: Color = Color::hex(0xffd166);
/// Good things, and ground.
pub const MINT: Color = Color::hex(0x4be3ac);
/// Rotors.
pub const VIOLET: Color = Color::hex(0xb18cff);
/// The colour of each seat.
pub const SEATS: [Color; MAX_SEATS] =
    [BLUE, RED, GOLD, MINT, VIOLET, Color::hex(0xff9f45), Color::hex(0xff8fd0), Color::hex(0xdfe6f7)];
