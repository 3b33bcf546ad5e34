//! The pointer: where it is on the stage, and keeping it in the window while it steers a paddle.

use glam::{Vec2, vec2};
use winit::dpi::PhysicalPosition;
use winit::window::{CursorGrabMode, Window};

use crate::scene::{Rect, STAGE, stage_in, to_stage};

#[derive(Debug, Default)]
pub struct Pointer {
    /// The part of the stage that it is kept in, and how.
    held: Option<(Rect, CursorGrabMode)>,
    place: Vec2,
    /// Where it last steered from, so that the paddle does not jump after a pause.
    parked: Option<Vec2>,
}

fn size(window: &Window) -> Vec2 {
    vec2(window.inner_size().width as f32, window.inner_size().height as f32)
}

fn warp(window: &Window, place: Vec2) {
    let stage = stage_in(size(window));
    let pixel = stage.min + place / STAGE.size() * stage.size();
    // Wayland refuses. All that is lost there is a little slack past the end of the paddle's track.
    window.set_cursor_position(PhysicalPosition::new(pixel.x.round(), pixel.y.round())).ok();
}

impl Pointer {
    /// Hides it and keeps it within `area`, or frees it.
    pub fn hold(&mut self, window: &Window, area: Option<Rect>) {
        if self.held.map(|(held, _)| held) == area {
            return;
        }
        window.set_cursor_visible(area.is_none());
        // macOS cannot confine it and X11 cannot lock it. Play goes on if neither works.
        let modes: &[_] =
            if area.is_some() { &[CursorGrabMode::Confined, CursorGrabMode::Locked] } else { &[CursorGrabMode::None] };
        let mode =
            modes.iter().copied().find(|&mode| window.set_cursor_grab(mode).is_ok()).unwrap_or(CursorGrabMode::None);
        self.held = area.map(|area| (area, mode));
        if let Some(parked) = self.parked.filter(|_| area.is_some()) {
            self.place = parked;
            warp(window, parked);
        }
    }

    /// Takes the pointer's pixel in a window of `window_size`, and returns its place on the stage.
    pub fn moved_to(&mut self, window: &Window, pixel: Vec2, window_size: Vec2) -> Option<Vec2> {
        let place = to_stage(pixel, window_size);
        match self.held {
            Some((_, CursorGrabMode::Locked)) => return None,
            Some((area, _)) => {
                self.steer(place, area);
                // Past the field it would have to travel back before the paddle answered.
                if self.place.distance(place) > 4.0 {
                    warp(window, self.place);
                }
            }
            None => self.place = place,
        }
        Some(self.place)
    }

    /// Takes raw motion, which is all that a locked pointer reports.
    pub fn moved_by(&mut self, delta: Vec2) -> Option<Vec2> {
        let (area, CursorGrabMode::Locked) = self.held? else { return None };
        self.steer(self.place + delta, area);
        Some(self.place)
    }

    fn steer(&mut self, place: Vec2, area: Rect) {
        self.place = place.clamp(area.min, area.max);
        self.parked = Some(self.place);
    }
}
