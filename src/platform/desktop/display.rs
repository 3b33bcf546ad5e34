//! The window, and keeping it as the app wishes.

use std::sync::Arc;
use std::time::{Duration, Instant};

use glam::uvec2;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{CustomCursor, Fullscreen, Window};

use super::pointer::{Pointer, WindowCursor};
use super::{PlatformError, WindowOptions, identity, pace, placement};
use crate::app::Wishes;
use crate::game::PointerUse;
use crate::profile::Placement;
use crate::render::WindowTarget;
use crate::scene::{Rect, STAGE, stage_in};

/// A window's size, place and state change one by one, so they are read when it has been still for this long.
const SETTLING: Duration = Duration::from_millis(250);
/// How often the display's rate is read while frames are drawn. Wayland has no event for a change of display.
const RATE_CHECK: Duration = Duration::from_secs(1);
/// How often a window that lacks the focus is asked whether it is minimised. X11 has no event for that.
const LOOK: Duration = Duration::from_millis(400);

/// The target comes first, so that it is dropped first.
pub struct Display {
    pub target: WindowTarget,
    pub window: Arc<Window>,
    pub pointer: Pointer<WindowCursor>,
    /// Unknown until the system has said.
    pub focused: Option<bool>,
    pub is_occluded: bool,
    /// Whether it is minimised, and when that was read.
    minimised: (bool, Instant),
    /// Missing if the size was given for this run alone.
    placement: Option<Placement>,
    /// What was last asked for, and what was last seen.
    fullscreen_asked: bool,
    fullscreen_seen: bool,
    #[cfg(target_os = "linux")]
    x11_fullscreen: Option<super::x11::FullScreen>,
    /// When it will have settled, if it has been disturbed.
    pub settles: Option<Instant>,
    /// Frames a second, and when that was read.
    refresh: (f64, Instant),
    caret: Option<Rect>,
}

fn borderless(fullscreen: bool) -> Option<Fullscreen> {
    fullscreen.then_some(Fullscreen::Borderless(None))
}

impl Display {
    pub fn open(event_loop: &ActiveEventLoop, options: WindowOptions, fullscreen: bool) -> Result<Self, PlatformError> {
        let placement = placement::first(options.placement, event_loop);
        let attributes = match options.size {
            Some(size) => identity::attributes().with_inner_size(PhysicalSize::new(size.x, size.y)),
            None => placement::apply(placement, identity::attributes()),
        };
        let window = Arc::new(event_loop.create_window(attributes.with_fullscreen(borderless(fullscreen)))?);
        let size = uvec2(window.inner_size().width, window.inner_size().height);
        let clear = CustomCursor::from_rgba([0; 4 * 16 * 16], 16, 16, 0, 0).expect("the size fits the pixels");
        let cursor = WindowCursor { window: window.clone(), transparent: event_loop.create_custom_cursor(clear) };
        Ok(Self {
            target: pollster::block_on(WindowTarget::open(event_loop.owned_display_handle(), window.clone(), size))?,
            pointer: Pointer::new(cursor),
            focused: None,
            is_occluded: false,
            minimised: (false, Instant::now()),
            placement: options.size.is_none().then_some(placement),
            fullscreen_asked: fullscreen,
            fullscreen_seen: false,
            #[cfg(target_os = "linux")]
            x11_fullscreen: super::x11::FullScreen::of(&window),
            settles: Some(Instant::now() + SETTLING),
            refresh: (pace::refresh_rate(&window), Instant::now()),
            caret: None,
            window,
        })
    }

    pub fn disturb(&mut self) {
        self.settles = Some(Instant::now() + SETTLING);
    }

    /// Reads how the window stands. Returns whether it fills the screen, if someone else has changed that.
    pub fn settle(&mut self) -> Option<bool> {
        self.settles = None;
        let fullscreen = self.is_fullscreen();
        if let Some(placement) = self.placement.as_mut().filter(|_| !fullscreen) {
            placement::follow(placement, &self.window);
        }
        // A window manager that ignores our request has changed nothing.
        let has_changed = std::mem::replace(&mut self.fullscreen_seen, fullscreen) != fullscreen;
        (has_changed && fullscreen != self.fullscreen_asked).then_some(fullscreen)
    }

    /// When [`Self::is_seen`] may change with no event to say so.
    pub fn next_look(&self) -> Option<Instant> {
        (self.focused != Some(true)).then_some(self.minimised.1 + LOOK)
    }

    pub fn is_seen(&mut self) -> bool {
        match self.next_look() {
            None => self.minimised.0 = false,
            Some(time) if time <= Instant::now() => {
                self.minimised = (self.window.is_minimized() == Some(true), Instant::now())
            }
            Some(_) => {}
        }
        !self.is_occluded && !self.minimised.0 && self.target.size.min_element() > 0
    }

    pub fn placement(&self) -> Option<Placement> {
        self.placement
    }

    fn is_fullscreen(&self) -> bool {
        #[cfg(target_os = "linux")]
        if let Some(state) = &self.x11_fullscreen {
            return state.get().unwrap_or(self.fullscreen_seen);
        }
        self.window.fullscreen().is_some()
    }

    fn set_fullscreen(&mut self, fullscreen: bool) {
        self.fullscreen_asked = fullscreen;
        self.disturb();
        #[cfg(target_os = "linux")]
        if let Some(state) = &self.x11_fullscreen {
            // winit still has to undo a full screen that the window was opened with.
            if state.set(fullscreen).is_some() && fullscreen {
                return;
            }
        }
        self.window.set_fullscreen(borderless(fullscreen));
    }

    pub fn obey(&mut self, wishes: Wishes) {
        self.target.vsync = wishes.vsync;
        self.target.scale = wishes.render_scale;
        if wishes.fullscreen != self.fullscreen_asked {
            self.set_fullscreen(wishes.fullscreen);
        }
        self.pointer.hold(if let PointerUse::Steers(area) = wishes.pointer { Some(area) } else { None });
        self.show_caret(wishes.caret);
    }

    /// An input method is let in only while there is a field, since it would swallow the keys of a game.
    fn show_caret(&mut self, caret: Option<Rect>) {
        let stage = stage_in(self.target.size.as_vec2());
        let to_pixels = |place| stage.min + place / STAGE.size() * stage.size();
        let caret = caret.map(|caret| Rect { min: to_pixels(caret.min), max: to_pixels(caret.max) });
        let before = std::mem::replace(&mut self.caret, caret);
        if before.is_some() != caret.is_some() {
            self.window.set_ime_allowed(caret.is_some());
        }
        if let Some(area) = caret.filter(|_| before != caret) {
            let size = area.size();
            self.window
                .set_ime_cursor_area(PhysicalPosition::new(area.min.x, area.min.y), PhysicalSize::new(size.x, size.y));
        }
    }

    pub fn refresh_rate(&mut self) -> f64 {
        if self.refresh.1.elapsed() > RATE_CHECK {
            self.refresh = (pace::refresh_rate(&self.window), Instant::now());
        }
        self.refresh.0
    }
}
