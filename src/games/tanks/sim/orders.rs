//! What an [`Input`] means in Tanks.
//!
//! In a battle its axes are the way to drive, and with `AIM` the angle, the power and the weapon. In a shop or a draft
//! `AIM` points at the ware in the last axis.

use super::weapons::{Item, Ware, Weapon};
use crate::sim::Input;

pub const AIM: u16 = 1;
/// Also leaves the shop, and moves on from a scoreboard.
pub const FIRE: u16 = 2;
pub const JUMP: u16 = 4;
/// Uses the item whose number is in the upper byte of the buttons.
const USE: u16 = 8;
/// Buys or drafts the ware that is pointed at.
pub const TAKE: u16 = 16;
pub const SELL: u16 = 32;

/// What an [`Input`] asks of the gun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub angle: i16,
    pub power: i16,
    pub weapon: Weapon,
}

impl From<Aim> for Input {
    fn from(aim: Aim) -> Self {
        Self { buttons: AIM, axes: [0, aim.angle, aim.power, aim.weapon.number().into()] }
    }
}

pub fn pointing_at(ware: Ware) -> Input {
    Input { buttons: AIM, axes: [0, 0, 0, ware.number()] }
}

pub(super) fn ware_of(input: Input) -> Option<Ware> {
    Ware::numbered(input.axes[3]).filter(|_| input.holds(AIM))
}

/// `input`, also using an item.
pub fn using(input: Input, item: Item) -> Input {
    input.with(USE | (item as u16) << 8, true)
}

pub(super) fn item_of(input: Input) -> Option<Item> {
    Item::ALL.into_iter().find(|&item| input.holds(USE) && item as u16 == input.buttons >> 8)
}
