//! What the app asks of the shell that it runs in.

use std::path::PathBuf;

use super::App;
use crate::game::{PointerUse, Stored};
use crate::input::PadId;
use crate::profile::Scope;
use crate::profile::preferences::{EFFECTS_VOLUME, FRAME_LIMIT, FULLSCREEN, MUSIC_VOLUME, RENDER_SCALE, RUMBLE, VSYNC};
use crate::scene::{Cue, Music, Rect, Soundtrack};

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

    /// A folder that the desktop should now show. It may not have been made yet.
    pub fn take_folder(&mut self) -> Option<PathBuf> {
        self.folder.take()
    }

    /// The next sound to play.
    pub fn take_cue(&mut self) -> Option<Cue> {
        self.out.take_cue()
    }

    /// From 0 to 1.
    pub fn effects_volume(&self) -> f32 {
        self.profile.volume() * self.profile.preferences().get(&EFFECTS_VOLUME) / 100.0
    }

    /// A match keeps its music under whatever covers it. `is_seen` says whether the window is.
    pub fn soundtrack(&self, is_seen: bool) -> Soundtrack {
        let nearest = self.stack.iter().rev().enumerate().find_map(|(depth, screen)| Some((depth, screen.music()?)));
        let (depth, music) = nearest.unwrap_or((0, Music::HOME));
        let volume = self.profile.volume() * self.profile.preferences().get(&MUSIC_VOLUME) / 100.0;
        Soundtrack { music, is_hushed: depth > 0, volume: if is_seen { volume } else { 0.0 } }
    }

    /// The pads that feel a cue, and how hard, from 0 to 1. Only those who play feel anything.
    pub fn rumbles(&self, cue: Cue) -> impl Iterator<Item = (PadId, f32)> {
        let plan = self.top().plan().filter(|_| self.profile.preferences().get(&RUMBLE));
        let first = plan.and_then(|plan| plan.humans().next());
        let pads = self.devices.pads_in_hand().filter(move |_| first.is_some());
        pads.map(move |(pad, seat)| (pad, cue.rumble(seat.or(first)))).filter(|&(_, strength)| strength > 0.0)
    }
}
