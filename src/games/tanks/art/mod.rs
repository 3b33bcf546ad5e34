//! How the things of Tanks are drawn, in a match, a preview or the editor.

pub mod blast;
pub mod diorama;
pub mod land;
mod liquid;
mod props;
pub mod scenery;
pub mod shots;
pub mod tank;
pub mod things;
pub mod weapons;
pub mod weather;
