//! One step of the app's stack of screens.

use std::sync::Arc;
use std::time::Duration;

use super::{Focus, Outbox, TextField};
use crate::game::{Game, Options, Plan, PointerUse};
use crate::input::{Devices, Signal};
use crate::profile::Profile;
use crate::replay::file::Replay;
use crate::replay::{Footage, Recording};
use crate::scene::{Frame, Music};

/// Where notices start when nothing is in their way.
pub const NOTICES_TOP: f32 = 8.0;

/// Only the top screen gets signals and time. It sees the player's profile and devices, and asks for anything else
/// through the [`Outbox`].
pub trait Screen {
    /// Its name in the log.
    fn name(&self) -> &'static str;
    fn handle(&mut self, signal: Signal, profile: &mut Profile, devices: &Devices, out: &mut Outbox);
    /// Lets time pass. It is also called, with no time, whenever anything that the screen shows may have changed.
    fn update(&mut self, elapsed: Duration, profile: &mut Profile, devices: &Devices, out: &mut Outbox);
    /// `stacked` says that it is not alone: it is a match under another screen, or that other screen.
    fn draw(&self, frame: &mut Frame, profile: &Profile, devices: &Devices, stacked: bool);
    /// Whether it looks different from one moment to the next. A still screen is not drawn again.
    fn is_moving(&self) -> bool;

    /// Whether it has a job in the background, which it looks in on whenever it is updated.
    fn is_busy(&self) -> bool {
        false
    }
    /// How soon it must be updated, even if nothing happens.
    fn next_wake(&self) -> Option<Duration> {
        None
    }
    /// Called when it comes to the top.
    fn enter(&mut self, _: &Profile) {}
    /// Called when it is closed, also by the app quitting.
    fn leave(&mut self, _: &mut Profile, _: &mut Outbox) {}
    /// Whether closing it would lose work. If so, quitting comes back to it, and calls [`Self::ask_to_quit`].
    fn has_unsaved_work(&self) -> bool {
        false
    }
    fn ask_to_quit(&mut self) {}
    /// Called when the player's files have been changed from outside it.
    fn refresh(&mut self, _: &Profile) {}
    /// Called when a frame of it has reached the window.
    fn shown(&mut self) {}
    fn focus(&self) -> Option<Focus<'_>> {
        None
    }
    /// The text field that has the keys.
    fn field(&self) -> Option<&TextField> {
        None
    }
    fn field_mut(&mut self) -> Option<&mut TextField> {
        None
    }
    /// Whether a share code or an invite that is pasted on it is opened.
    fn takes_codes(&self) -> bool {
        false
    }
    /// Whether it is something that people look at without touching the keyboard or the mouse.
    fn is_watched(&self) -> bool {
        false
    }
    /// If it is a match, which stays in view under the screens above it, what kind.
    fn plan(&self) -> Option<&Plan> {
        None
    }
    /// The music of the match that it shows.
    fn music(&self) -> Option<Music> {
        None
    }
    /// The options of its match, if that is of a kind which the game's menu does not start.
    fn special_options(&self) -> Option<Options> {
        None
    }
    /// The recording of its match, if that is played for an occasion, so that another try is at the same match.
    fn occasion(&mut self) -> Option<Arc<Recording>> {
        None
    }
    /// Whether a press with which a pad takes one of several seats does nothing else, so that the others have time to.
    fn waits_for_seats(&self) -> bool {
        false
    }
    /// Whether it draws a world of its own, so that not even a match shows under it.
    fn is_opaque(&self) -> bool {
        false
    }
    /// The last moments of the match that it shows.
    fn footage(&mut self) -> Option<Footage> {
        None
    }
    /// What led to a panic.
    fn evidence(&mut self) -> Option<Replay> {
        None
    }
    /// The game whose picture goes beside it.
    fn showcase(&self) -> Option<&'static Game> {
        None
    }
    /// How far down the stage notices start.
    fn notices_top(&self) -> f32 {
        NOTICES_TOP
    }
    fn pointer(&self) -> PointerUse {
        PointerUse::Free
    }
    /// Whether it has a use of its own for a press, which then does not work as one of the app's shortcuts.
    fn claims(&self, _: Signal) -> bool {
        false
    }
}
