//! The two forms of every screen. The compact one is for fingers and small screens: its text is larger, and whatever
//! can be touched is a thumb wide.

use std::cell::Cell;

use super::Rect;

/// The least side of a target: 44 CSS pixels on a phone that leaves the stage 369.
pub const THUMB: f32 = 86.0;

thread_local! {
    static IS_COMPACT: Cell<bool> = const { Cell::new(false) };
}

/// Like the language, it holds for all that this thread lays out.
pub fn set_compact(is_compact: bool) {
    IS_COMPACT.set(is_compact);
}

pub fn is_compact() -> bool {
    IS_COMPACT.get()
}

/// Whichever suits the form that is in use.
pub fn fit<T>(full: T, compact: T) -> T {
    if is_compact() { compact } else { full }
}

/// What a finger does on a [`Target`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// It clicks when it is lifted, unless it has scrolled.
    Tap,
    /// The same, but sideways it drags as a mouse would.
    Slide,
    /// It is the left button from the moment that it lands.
    Draw,
    Back,
    /// It holds the action that has this key.
    Hold(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub area: Rect,
    pub gesture: Gesture,
}
