//! What the modes share.

pub(super) mod bot;
pub(super) mod human;
pub(super) mod panel;
pub mod sim;
pub(super) mod sounds;
pub(super) mod view;
