//! The pointer: where it is on the stage, and keeping it in the window while it steers a paddle.

use std::sync::Arc;

use glam::{Vec2, vec2};
use winit::dpi::PhysicalPosition;
use winit::window::{CursorGrabMode, CursorIcon, CustomCursor, Window};

use crate::scene::{Rect, STAGE, stage_in, to_stage};

/// How far beyond its area a confined pointer may get before it is brought back.
const SLACK: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Arrow,
    /// To the system it is still shown. winit pins a hidden, confined cursor to one pixel on Windows.
    Transparent,
    Hidden,
}

/// The system's cursor over a window.
pub trait Cursor {
    /// Of the window, in pixels.
    fn room(&self) -> Vec2;
    /// The pixels in one unit of raw motion.
    fn motion_scale(&self) -> f32;
    /// Returns whether the system can.
    fn grab(&self, mode: CursorGrabMode) -> bool;
    fn warp(&self, pixel: Vec2);
    fn show(&self, look: Look);
}

pub struct WindowCursor {
    pub window: Arc<Window>,
    pub transparent: CustomCursor,
}

impl Cursor for WindowCursor {
    fn room(&self) -> Vec2 {
        vec2(self.window.inner_size().width as f32, self.window.inner_size().height as f32)
    }

    /// macOS and Wayland, the two that lock, count in points.
    fn motion_scale(&self) -> f32 {
        self.window.scale_factor() as f32
    }

    fn grab(&self, mode: CursorGrabMode) -> bool {
        self.window.set_cursor_grab(mode).is_ok()
    }

    fn warp(&self, pixel: Vec2) {
        // Wayland refuses. All that is lost there is a little slack past the end of the paddle's track.
        self.window.set_cursor_position(PhysicalPosition::new(pixel.x.round(), pixel.y.round())).ok();
    }

    fn show(&self, look: Look) {
        match look {
            Look::Transparent => self.window.set_cursor(self.transparent.clone()),
            Look::Arrow | Look::Hidden => self.window.set_cursor(CursorIcon::Default),
        }
        self.window.set_cursor_visible(look != Look::Hidden);
    }
}

#[derive(Debug)]
pub struct Pointer<C> {
    cursor: C,
    /// The part of the stage that it is kept in, and how.
    held: Option<(Rect, CursorGrabMode)>,
    place: Vec2,
    /// The area that it last steered in and its place there, so that the paddle does not jump after a pause.
    parked: Option<(Rect, Vec2)>,
}

impl<C: Cursor> Pointer<C> {
    pub fn new(cursor: C) -> Self {
        Self { cursor, held: None, place: Vec2::ZERO, parked: None }
    }

    /// Hides it and keeps it within `area`, or frees it.
    pub fn hold(&mut self, area: Option<Rect>) {
        if self.held.map(|(held, _)| held) == area {
            return;
        }
        let Some(area) = area else {
            self.cursor.grab(CursorGrabMode::None);
            self.cursor.show(Look::Arrow);
            self.held = None;
            return;
        };
        // On macOS a warp undoes a lock, so it comes first. A pointer that was locked outside would click other windows.
        match self.parked {
            Some((steered, place)) if steered == area => self.place = place,
            _ if !area.grown(-SLACK).contains(self.place) => self.place = area.center(),
            _ => {}
        }
        self.warp();
        self.grab(area);
    }

    fn grab(&mut self, area: Rect) {
        // A lock gives only relative motion, which remote desktops and tablets lack, so it is for macOS, which cannot
        // confine. Play goes on if neither works.
        let mode = [CursorGrabMode::Confined, CursorGrabMode::Locked].into_iter().find(|&mode| self.cursor.grab(mode));
        self.cursor.show(if mode == Some(CursorGrabMode::Locked) { Look::Hidden } else { Look::Transparent });
        self.held = Some((area, mode.unwrap_or(CursorGrabMode::None)));
    }

    fn warp(&self) {
        let stage = stage_in(self.cursor.room());
        self.cursor.warp(stage.min + self.place / STAGE.size() * stage.size());
    }

    /// Takes the pointer's pixel in a window of `window_size`, and returns its place on the stage.
    pub fn moved_to(&mut self, pixel: Vec2, window_size: Vec2) -> Option<Vec2> {
        let place = to_stage(pixel, window_size);
        match self.held {
            Some((_, CursorGrabMode::Locked)) => return None,
            Some((area, mode)) => {
                // Another program may have had the pointer as play began.
                if mode == CursorGrabMode::None {
                    self.grab(area);
                }
                self.steer(place, area);
                // Past the field it would have to travel back before the paddle answered.
                if self.place.distance(place) > SLACK {
                    self.warp();
                }
            }
            None => self.place = place,
        }
        Some(self.place)
    }

    /// Takes raw motion, which is all that a locked pointer reports.
    pub fn moved_by(&mut self, delta: Vec2) -> Option<Vec2> {
        let (area, CursorGrabMode::Locked) = self.held? else { return None };
        let units_per_pixel = STAGE.size() / stage_in(self.cursor.room()).size();
        self.steer(self.place + delta * self.cursor.motion_scale() * units_per_pixel, area);
        Some(self.place)
    }

    fn steer(&mut self, place: Vec2, area: Rect) {
        self.place = place.clamp(area.min, area.max);
        self.parked = Some((area, self.place));
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    /// What winit does on macOS, in a window of 640 by 360 points on a Retina display.
    #[derive(Default)]
    struct Mac {
        locked: Cell<bool>,
        pixel: Cell<Vec2>,
    }

    impl Cursor for &Mac {
        fn room(&self) -> Vec2 {
            vec2(1280.0, 720.0)
        }

        fn motion_scale(&self) -> f32 {
            2.0
        }

        fn grab(&self, mode: CursorGrabMode) -> bool {
            self.locked.set(mode == CursorGrabMode::Locked);
            mode != CursorGrabMode::Confined
        }

        fn warp(&self, pixel: Vec2) {
            self.pixel.set(pixel);
            self.locked.set(false);
        }

        fn show(&self, _: Look) {}
    }

    #[test]
    fn on_a_mac_it_stays_locked_through_a_pause_and_moves_as_far_as_the_arrow_would() {
        let mac = Mac::default();
        let mut pointer = Pointer::new(&mac);
        pointer.hold(Some(STAGE));
        assert_eq!(pointer.moved_by(vec2(100.0, 0.0)), Some(vec2(840.0, 360.0)));
        pointer.hold(None);
        assert!(!mac.locked.get() && pointer.moved_by(Vec2::ONE).is_none());
        pointer.hold(Some(STAGE));
        assert_eq!((mac.locked.get(), mac.pixel.get()), (true, vec2(840.0, 360.0)));
        assert_eq!(pointer.moved_by(vec2(9000.0, 0.0)), Some(vec2(1280.0, 360.0)));
        assert!(mac.locked.get());
    }
}
