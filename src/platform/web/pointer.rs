//! The mouse: where it is on the stage, and locking it while it steers a paddle.

use glam::{Vec2, vec2};
use web_sys::MouseEvent;

use super::{canvas, dom};
use crate::scene::{Rect, STAGE};

#[derive(Debug, Default)]
pub struct Pointer {
    /// The part of the stage that it steers in.
    area: Option<Rect>,
    /// Where it last steered, so that the paddle does not jump after a pause.
    steered: Option<Vec2>,
}

pub fn is_locked() -> bool {
    dom::document().pointer_lock_element().is_some()
}

impl Pointer {
    pub fn is_steering(&self) -> bool {
        self.area.is_some()
    }

    pub fn hold(&mut self, area: Option<Rect>) {
        if std::mem::replace(&mut self.area, area) == area {
            return;
        }
        dom::element("stage").style().set_property("cursor", if area.is_some() { "none" } else { "" }).ok();
        match area {
            Some(_) => self.lock(),
            None => dom::request(&dom::document(), "exitPointerLock", &[], drop),
        }
    }

    /// A browser refuses without a gesture, and for a second after Esc. The mouse steers all the same, and a click tries again.
    pub fn lock(&self) {
        if self.is_steering() && !is_locked() {
            dom::request(&dom::element("stage"), "requestPointerLock", &[], drop);
        }
    }

    pub fn moved(&mut self, event: &MouseEvent) -> Vec2 {
        let Some(area) = self.area else { return canvas::place_of(event) };
        let place = match is_locked() {
            true => {
                let motion = vec2(event.movement_x() as f32, event.movement_y() as f32);
                self.steered.unwrap_or(area.center()) + motion * STAGE.size() / canvas::stage().size()
            }
            false => canvas::place_of(event),
        };
        *self.steered.insert(place.clamp(area.min, area.max))
    }
}
