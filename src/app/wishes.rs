//! What the app asks of the shell that it runs in.

use super::App;
use crate::game::{PointerUse, Stored};
use crate::profile::Scope;
use crate::profile::preferences::{FRAME_LIMIT, FULLSCREEN, RENDER_SCALE, VSYNC};
use crate::scene::{Cue, Rect};

/// How the app wants its window to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wishes {
    pub fullscreen: bool,
    pub vsync: bool,
    /// Frames a second, if not the display's rate.
    pub frame_limit: Option<u32>,
    pub render_scale: Option<f32>,
    pub pointer: PointerUse,
    /// The caret, while there is a field for an input method to type in.
    pub caret: Option<Rect>,
    /// Whether the screen must not blank.
    pub stay_awake: bool,
}

impl App {
    pub fn wishes(&self) -> Wishes {
        let preferences = self.profile.preferences();
        Wishes {
            fullscreen: preferences.get(&FULLSCREEN),
            vsync: preferences.get(&VSYNC),
            frame_limit: preferences.get(&FRAME_LIMIT),
            render_scale: preferences.get(&RENDER_SCALE),
            pointer: Some(self.top().pointer()).filter(|_| !self.devices.touch_was_last()).unwrap_or_default(),
            caret: self.top().field().map(|field| field.caret_area()),
            stay_awake: self.top().is_watched(),
        }
    }

    /// Follows the window, when the desktop has switched it.
    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        self.profile.choose(Scope::App, &FULLSCREEN, Stored::Switch(fullscreen));
        self.changed = true;
        self.settle();
    }

    /// Whether the window should now follow the pointer until the button is let go.
    pub fn take_drag(&mut self) -> bool {
        std::mem::take(&mut self.drag)
    }

    /// Whether the player should now be asked for files to [import](Self::import).
    pub fn take_wish_for_files(&mut self) -> bool {
        std::mem::take(&mut self.wants_files)
    }

    pub fn take_cues(&mut self) -> impl Iterator<Item = Cue> {
        self.out.take_cues()
    }
}
