//! Fingers on the screen, and what a game sees of them.

use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Landed,
    Moved,
    Lifted,
    /// The system has taken it for a gesture of its own.
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub finger: i32,
    pub phase: Phase,
    /// On the stage, or beside it.
    pub place: Vec2,
}

/// One finger on the field, as of a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    pub finger: i32,
    pub start: Vec2,
    pub place: Vec2,
    /// Since the last tick.
    pub moved: Vec2,
    pub is_new: bool,
    pub is_lifted: bool,
    /// Whether it has ever been further from its start than a tap may be.
    pub has_strayed: bool,
}

impl Drag {
    /// How far a finger may slip and still tap.
    pub const SLOP: f32 = 18.0;

    pub fn new(Touch { finger, place, .. }: Touch) -> Self {
        Self { finger, start: place, place, moved: Vec2::ZERO, is_new: true, is_lifted: false, has_strayed: false }
    }

    pub fn follow(&mut self, touch: Touch) {
        self.moved += touch.place - self.place;
        self.place = touch.place;
        self.has_strayed |= touch.phase == Phase::Cancelled || self.start.distance(self.place) > Self::SLOP;
        self.is_lifted = matches!(touch.phase, Phase::Lifted | Phase::Cancelled);
    }

    pub fn is_tap(&self) -> bool {
        self.is_lifted && !self.has_strayed
    }
}
