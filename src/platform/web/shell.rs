//! What stands in for the event loop: it feeds the app, draws when the browser is ready, and sleeps whenever nothing moves.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_time::Instant;

use super::canvas::{self, Canvas};
use super::database::{self, Database};
use super::keyboard::Keyboard;
use super::pads::{self, Pads};
use super::pointer::Pointer;
use super::timers::Timers;
use super::typing::Typing;
use super::{address, clipboard, dom, files};
use crate::app::{App, Wishes};
use crate::audio::Speaker;
use crate::game::PointerUse;
use crate::input::Event;
use crate::render::Presented;
use crate::scene::{Frame, stage_in};

/// A stage of fewer CSS pixels than this from top to bottom is too small for the full form's text.
const ROOMY: f32 = 480.0;
/// A frame that is this much too early for the limit is drawn all the same, since the browser's own are not exact.
const EARLY: Duration = Duration::from_millis(3);
/// How long a device that could not be opened is left alone.
const RETRY: Duration = Duration::from_millis(250);

thread_local! {
    static SHELL: RefCell<Option<Shell>> = const { RefCell::new(None) };
    static IS_HALTED: Cell<bool> = const { Cell::new(false) };
}

pub struct Shell {
    pub app: App,
    pub canvas: Canvas,
    pub keyboard: Keyboard,
    pub pointer: Pointer,
    pub typing: Typing,
    pub speaker: Speaker,
    pub timers: Timers,
    pub owes_frame: bool,
    database: Database,
    pads: Pads,
    frame: Frame,
    updated: Instant,
    next_frame: Instant,
    /// What was last acted on.
    wished: Wishes,
    was_in_room: bool,
    /// What keeps the screen on.
    wake_lock: Option<JsValue>,
}

/// Lets `work` have the shell, and then does what the app wants. The browser may call back in the middle of that, as when
/// the focus is moved, and such work waits its turn.
pub fn with(work: impl FnOnce(&mut Shell) + 'static) {
    if IS_HALTED.get() {
        return;
    }
    SHELL.with(|shell| match shell.try_borrow_mut().as_deref_mut() {
        Ok(Some(shell)) => {
            work(shell);
            shell.obey();
            shell.plan();
        }
        Ok(None) => {}
        Err(_) => spawn_local(async { with(work) }),
    });
}

/// Looks at the app, once there is one.
pub fn peek<T>(look: impl FnOnce(&App) -> T) -> Option<T> {
    SHELL.with(|shell| Some(look(&shell.try_borrow().ok()?.as_ref()?.app)))
}

pub fn is_storing() -> bool {
    SHELL.with(|shell| {
        shell.try_borrow().is_ok_and(|shell| shell.as_ref().is_some_and(|shell| shell.database.is_busy()))
    })
}

pub fn halt() {
    IS_HALTED.set(true);
}

impl Shell {
    pub fn install(mut app: App, canvas: Canvas, database: Database) {
        if dom::matches("(pointer: coarse)") {
            app.devices.expect_touch();
        }
        let now = Instant::now();
        SHELL.set(Some(Self {
            wished: app.wishes(),
            app,
            canvas,
            keyboard: Keyboard::default(),
            pointer: Pointer::default(),
            typing: Typing::default(),
            speaker: Speaker::default(),
            timers: Timers::new(),
            owes_frame: true,
            database,
            pads: Pads::default(),
            frame: Frame::default(),
            updated: now,
            next_frame: now,
            was_in_room: false,
            wake_lock: None,
        }));
        with(|shell| {
            shell.note_adapter();
            shell.resize();
            address::follow_hash(&mut shell.app);
        });
    }

    /// Brings the app up to the present. This comes before every input, so that each lands in the right tick.
    pub fn catch_up(&mut self) {
        let now = Instant::now();
        self.app.update(now - std::mem::replace(&mut self.updated, now));
    }

    pub fn feed(&mut self, event: Event) {
        self.catch_up();
        self.app.handle(event);
    }

    pub fn resize(&mut self) {
        // A phone's keyboard may leave any shape.
        if self.canvas.resize() && self.typing != Typing::Bar {
            self.feed(Event::FocusLost);
        }
        self.app.set_cramped(canvas::stage().size().y < ROOMY || dom::matches("(pointer: coarse)"));
        self.app.captures.size = Some(stage_in(self.canvas.target.size.as_vec2()).size().as_uvec2());
        self.owes_frame = true;
    }

    pub fn read_pads(&mut self) {
        for event in self.pads.read() {
            self.feed(event);
        }
    }

    pub fn follow_fullscreen(&mut self) {
        self.wished.fullscreen = dom::document().fullscreen_element().is_some();
        self.app.set_fullscreen(self.wished.fullscreen);
    }

    fn note_adapter(&mut self) {
        if let Some(gpu) = self.canvas.target.gpu() {
            let software = gpu.is_software();
            self.owes_frame |= std::mem::replace(&mut self.app.profile.draws_in_software, software) != software;
        }
    }

    pub fn frame(&mut self) {
        if !self.pads.is_empty() {
            self.read_pads();
        }
        self.catch_up();
        let now = Instant::now();
        if !(self.app.wants_frame() || self.owes_frame) || now + EARLY < self.next_frame {
            return;
        }
        let period = self.wished.frame_limit.map_or(Duration::ZERO, |limit| Duration::from_secs(1) / limit);
        self.next_frame = now.max(self.next_frame + period).min(now + period);
        self.app.draw(&mut self.frame);
        self.owes_frame = true;
        match self.canvas.draw(&self.frame) {
            Ok(Presented::Shown(stats)) => {
                self.owes_frame = false;
                dom::element("cover").set_hidden(true);
                self.app.shown(stats.sprites, stats.draw_calls);
            }
            Ok(Presented::Skipped) => {}
            Ok(Presented::Hidden | Presented::Interrupted) => {
                // Nobody can play what they cannot see.
                self.app.handle(Event::FocusLost);
                self.next_frame = now + RETRY;
            }
            Err(error) => {
                self.app.handle(Event::FocusLost);
                dom::give_up(&error.to_string());
                halt();
            }
        }
        self.note_adapter();
    }

    fn make_sounds(&mut self) {
        let volume = self.app.effects_volume();
        while let Some(cue) = self.app.take_cue() {
            if volume > 0.0 {
                self.speaker.play(cue, volume);
            }
            for (pad, strength) in self.app.rumbles(cue) {
                pads::shake(pad, strength);
            }
        }
        self.speaker.follow(self.app.soundtrack(!dom::document().hidden()));
    }

    /// Makes the page do what the app wants. Some of it works only while the browser is still handling a gesture.
    fn obey(&mut self) {
        self.make_sounds();
        if let Some(complaint) = self.database.tend() {
            self.app.warn(complaint);
        }
        if let Some(wish) = self.app.take_clipboard_use() {
            clipboard::request(wish);
        }
        if self.app.take_wish_for_files() {
            files::picker().click();
        }
        for download in self.app.captures.downloads.drain(..) {
            files::hand_out(download);
        }
        if let Some(call) = self.app.take_keyboard_call() {
            self.typing.open_bar(&call);
        }
        let is_in_room = self.app.heartbeat().is_some();
        if std::mem::replace(&mut self.was_in_room, is_in_room) && !is_in_room {
            address::forget_hash();
        }
        self.grant(self.app.wishes());
    }

    fn grant(&mut self, wishes: Wishes) {
        let before = std::mem::replace(&mut self.wished, wishes);
        self.canvas.target.scale = wishes.render_scale;
        self.typing.follow(wishes.caret, self.app.devices.touch_was_last());
        self.pointer.hold(if let PointerUse::Steers(area) = wishes.pointer { Some(area) } else { None });
        if wishes.fullscreen != before.fullscreen {
            let (owner, method): (JsValue, _) = match wishes.fullscreen {
                true => (dom::document().document_element().into(), "requestFullscreen"),
                false => (dom::document().into(), "exitFullscreen"),
            };
            dom::request(&owner, method, &[], |_| with(Self::follow_fullscreen));
        }
        if wishes.stay_awake != before.stay_awake {
            self.keep_awake();
        }
        if before.stay_awake && self.app.screen() == "results" {
            database::ask_to_persist();
        }
    }

    /// A browser lets go of the lock when the tab is hidden, so this is also called when it is back.
    pub fn keep_awake(&mut self) {
        if let Some(lock) = self.wake_lock.take() {
            dom::request(&lock, "release", &[], drop);
        }
        if let Some(locks) = dom::optional(&dom::window().navigator(), "wakeLock").filter(|_| self.wished.stay_awake) {
            dom::request(&locks, "request", &["screen".into()], |lock| with(|shell| shell.wake_lock = lock));
        }
    }

    fn plan(&mut self) {
        if self.app.wants_frame() || self.owes_frame || !self.pads.is_empty() {
            self.timers.request_frame();
        }
        self.timers.wake_after(self.app.next_wake().into_iter().chain(self.database.next_try()).min());
        self.timers.beat(self.app.heartbeat());
    }
}
