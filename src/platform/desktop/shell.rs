//! The event loop: it feeds the app, paces its frames, and sleeps whenever nothing moves.

use std::time::{Duration, Instant};

use glam::{uvec2, vec2};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalPosition;
use winit::event::{DeviceEvent, DeviceId, Ime, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::window::WindowId;

use super::awake::Awake;
use super::clipboard::Clipboard;
use super::display::Display;
use super::drivers::EarlyDrivers;
use super::keyboard::Keyboard;
use super::pace::{self, Alarm};
use super::rumble::Motors;
use super::{Message, PlatformError, WindowOptions, input, layout, pads};
use crate::app::App;
use crate::audio::Speaker;
use crate::game::PointerUse;
use crate::input::{Button, Event, Key};
use crate::render::Presented;
use crate::scene::{Frame, stage_in};
use crate::text::{msg, phrase};
use crate::ui::{ClipboardUse, Request};

/// How often a window that cannot be seen is tried again. Not every platform says when it is back.
const HIDDEN_RETRY: Duration = Duration::from_millis(250);
/// How long the next key waits for a paste, so that the two land in order. A slower one lands when it comes.
const PASTE_PATIENCE: Duration = Duration::from_millis(50);

/// What runs on threads of its own. Any of it may have failed to start.
#[derive(Default)]
struct Services {
    /// Started after the first frame, which it would otherwise hold up.
    speaker: Option<Speaker>,
    motors: Motors,
    awake: Option<Awake>,
    alarm: Option<Alarm>,
    /// Started when it is first used.
    clipboard: Option<Clipboard>,
}

pub struct Shell<'a> {
    app: &'a mut App,
    options: WindowOptions,
    proxy: EventLoopProxy<Message>,
    /// Until the first frame.
    drivers: Option<EarlyDrivers>,
    display: Option<Display>,
    services: Services,
    keyboard: Keyboard,
    frame: Frame,
    updated: Instant,
    next_frame: Instant,
    /// When to look again whether the window is hidden, for the sake of the music.
    next_look: Option<Instant>,
    /// Whether the last frame failed to reach the window.
    owed: bool,
    has_shown: bool,
    pointer_seen: bool,
    /// Whether the next notch of the wheel is only an echo of the last.
    wheel_echo: bool,
    failure: Option<PlatformError>,
}

fn started<T>(what: &str, service: std::io::Result<T>) -> Option<T> {
    service.inspect_err(|error| log::warn!("{what} could not be started: {error}")).ok()
}

impl<'a> Shell<'a> {
    pub fn new(
        app: &'a mut App,
        options: WindowOptions,
        drivers: EarlyDrivers,
        proxy: EventLoopProxy<Message>,
    ) -> Self {
        Self {
            app,
            options,
            proxy,
            drivers: Some(drivers),
            display: None,
            services: Services::default(),
            keyboard: Keyboard::default(),
            frame: Frame::default(),
            updated: Instant::now(),
            next_frame: Instant::now(),
            next_look: None,
            owed: false,
            has_shown: false,
            pointer_seen: false,
            wheel_echo: false,
            failure: None,
        }
    }

    pub fn into_result(self) -> Result<(), PlatformError> {
        self.failure.map_or(Ok(()), Err)
    }

    /// Something for another thread to call. Sending fails only once the loop has ended, when nobody is left to tell.
    fn herald(&self, message: Message) -> impl Fn() + Send + use<> {
        let proxy = self.proxy.clone();
        move || _ = proxy.send_event(message)
    }

    fn start_services(&mut self) {
        let proxy = self.proxy.clone();
        pads::watch(self.services.motors.clone(), move |event| _ = proxy.send_event(Message::Pad(event)));
        self.services.awake = started("keeping the screen on", Awake::start());
        if cfg!(windows) {
            self.services.alarm = started("the timer", Alarm::start(self.herald(Message::Overdue)));
        }
    }

    fn start_sound(&mut self) {
        if !std::mem::replace(&mut self.has_shown, true) && !self.options.mute {
            let speaker = Speaker::start(App::sounds(self.app.catalog()), self.herald(Message::Silence));
            self.services.speaker = started("sound", speaker);
        }
    }

    /// Brings the app up to the present. This comes before every input, so that each lands in the right tick.
    fn catch_up(&mut self) {
        let now = Instant::now();
        self.app.update(now - std::mem::replace(&mut self.updated, now));
        self.grant_errands();
    }

    fn feed(&mut self, event: Event) {
        self.catch_up();
        self.app.handle(event);
        self.grant_errands();
    }

    fn grant_errands(&mut self) {
        if let Some(wish) = self.app.take_clipboard_use() {
            self.use_clipboard(wish);
        }
        if let Some(folder) = self.app.take_folder() {
            let opened = std::fs::create_dir_all(&folder).and_then(|()| std::path::absolute(&folder));
            if !opened.is_ok_and(|folder| opener::open(folder).is_ok()) {
                self.app.warn(phrase!("folders.refused", folder = folder.as_path()));
            }
        }
    }

    fn use_clipboard(&mut self, wish: ClipboardUse) {
        if self.services.clipboard.is_none() {
            self.services.clipboard = started("the clipboard", Clipboard::start(self.herald(Message::Pasted)));
        }
        let patience = if wish == ClipboardUse::Paste { PASTE_PATIENCE } else { Duration::ZERO };
        if let Some(clipboard) = &self.services.clipboard {
            clipboard.request(wish);
        }
        self.take_pasted(patience);
    }

    fn take_pasted(&mut self, patience: Duration) {
        if let Some(text) = self.services.clipboard.as_ref().and_then(|clipboard| clipboard.take_pasted(patience)) {
            self.app.paste(&text);
        }
    }

    fn mark_keys(&mut self, markings: Vec<Event>) {
        for marking in markings {
            self.app.handle(marking);
        }
    }

    fn take_input(&mut self, event_loop: &ActiveEventLoop, event: &WindowEvent) {
        for event in input::translate(event, &mut self.keyboard) {
            let devices = &self.app.devices;
            match event {
                // The player has switched to another layout.
                Event::Marking { key, letter } if !devices.keymap.has(key, letter) => {
                    // Xwayland may be behind the compositor, and then it is not believed.
                    let markings = layout::markings();
                    if markings.contains(&event) {
                        self.mark_keys(markings);
                    }
                }
                Event::Key { key, down: true } if cfg!(target_os = "macos") && devices.modifiers().command => {
                    match devices.keymap.meaning(key) {
                        Key::KeyQ | Key::KeyW => return self.app.request(Request::Quit),
                        Key::KeyH => return super::hide(event_loop),
                        _ => {}
                    }
                }
                _ => {}
            }
            self.feed(event);
        }
    }

    fn move_pointer(&mut self, pixel: PhysicalPosition<f64>) {
        let Some(display) = &mut self.display else { return };
        match display.pointer.moved_to(vec2(pixel.x as f32, pixel.y as f32), display.target.size.as_vec2()) {
            // A window that opens under a resting pointer must not have its focus moved by it.
            Some(place) if !self.pointer_seen && self.app.wishes().pointer == PointerUse::Free => {
                self.app.devices.apply(Event::Pointer(place));
            }
            Some(place) => self.feed(Event::Pointer(place)),
            None => {}
        }
        self.pointer_seen = true;
    }

    fn fail(&mut self, error: PlatformError) {
        self.failure = Some(error);
        self.app.quit();
    }

    /// Tells the app what it is drawn with, which a failure may change.
    fn note_adapter(&mut self) {
        if let Some(gpu) = self.display.as_ref().and_then(|display| display.target.gpu()) {
            let software = gpu.is_software();
            self.owed |= std::mem::replace(&mut self.app.profile.draws_in_software, software) != software;
        }
    }

    fn draw(&mut self) {
        self.catch_up();
        let Some(Display { target, window, .. }) = self.display.as_mut().filter(|_| !self.app.is_finished()) else {
            return;
        };
        self.app.draw(&mut self.frame);
        let outcome = target.draw(&self.frame, || window.pre_present_notify());
        self.owed = !matches!(outcome, Ok(Presented::Shown(_)));
        match outcome {
            Ok(Presented::Shown(stats)) => {
                self.app.shown(stats.sprites, stats.draw_calls);
                self.drivers = None;
                self.start_sound();
            }
            Ok(Presented::Skipped) => {}
            Ok(Presented::Hidden | Presented::Interrupted) => {
                // Nobody can play what they cannot see.
                self.app.handle(Event::FocusLost);
                self.next_frame = Instant::now() + HIDDEN_RETRY;
            }
            Err(error) => self.fail(error.into()),
        }
        self.note_adapter();
    }

    fn make_sounds(&mut self) {
        let volume = self.app.effects_volume();
        while let Some(cue) = self.app.take_cue() {
            if let Some(speaker) = self.services.speaker.as_ref().filter(|_| volume > 0.0) {
                speaker.play(cue, volume);
            }
            for (pad, strength) in self.app.rumbles(cue) {
                self.services.motors.shake(pad, strength);
            }
        }
        self.next_look = None;
        if let (Some(speaker), Some(display)) = (&mut self.services.speaker, &mut self.display) {
            let mut soundtrack = self.app.soundtrack(true);
            if soundtrack.volume > 0.0 {
                soundtrack = self.app.soundtrack(display.is_seen());
                self.next_look = display.next_look();
            }
            speaker.follow(soundtrack);
        }
    }

    /// Makes the window and the services do what the app wants. Returns the time between frames.
    fn obey(&mut self) -> Duration {
        self.make_sounds();
        let Some(display) = &mut self.display else { return HIDDEN_RETRY };
        if display.settles.is_some_and(|time| time <= Instant::now())
            && let Some(fullscreen) = display.settle()
        {
            self.app.set_fullscreen(fullscreen);
        }
        let wishes = self.app.wishes();
        display.obey(wishes);
        if let Some(awake) = &mut self.services.awake {
            awake.set_watched(wishes.stay_awake);
        }
        self.app.captures.size = Some(stage_in(display.target.size.as_vec2()).size().as_uvec2());
        if self.app.take_drag() && !wishes.fullscreen && display.window.drag_window().is_ok() {
            // The window manager has the button now, and its release never comes to us.
            self.app.handle(Event::Button { button: Button::Left, down: false });
        }
        pace::period(display.refresh_rate(), wishes.frame_limit, wishes.vsync)
    }

    /// Asks for a frame if one is due, and arranges to be woken for whatever is next.
    fn plan(&mut self, event_loop: &ActiveEventLoop) {
        if self.app.is_finished() {
            return event_loop.exit();
        }
        self.catch_up();
        let (period, now) = (self.obey(), Instant::now());
        let Some(display) = &self.display else { return };
        let wants_frame = self.app.wants_frame() || self.owed;
        if wants_frame && now >= self.next_frame {
            display.window.request_redraw();
            // Counting from the last deadline keeps the rate exact; after a rest or a stall it starts afresh.
            self.next_frame = if now - self.next_frame < period { self.next_frame + period } else { now + period };
        }
        let wake = if wants_frame { Some(self.next_frame) } else { self.app.next_wake().map(|wait| now + wait) };
        let heartbeat = self.app.heartbeat().map(|wait| now + wait);
        let wake = [wake, display.settles, self.next_look, heartbeat].into_iter().flatten().min();
        event_loop.set_control_flow(wake.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        if let Some(alarm) = &self.services.alarm {
            alarm.set(wake);
        }
    }

    fn close_window(&mut self) {
        // The surface must go while the connection to the display is still open.
        let placement = self.display.take().and_then(|display| display.placement());
        if let Some(placement) = placement.filter(|_| placement != self.options.placement)
            && let Err(error) = placement.write(&self.app.profile.store)
        {
            log::warn!("{error}");
        }
    }
}

impl ApplicationHandler<Message> for Shell<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.display.is_none() {
            match Display::open(event_loop, self.options, self.app.wishes().fullscreen) {
                Ok(display) => self.display = Some(display),
                Err(error) => return self.fail(error),
            }
            self.note_adapter();
            self.start_services();
            self.mark_keys(layout::markings());
            self.updated = Instant::now();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(display) = &mut self.display else { return };
        match event {
            WindowEvent::CloseRequested => self.app.request(Request::Quit),
            WindowEvent::Destroyed => {
                // Nothing more can be asked about it.
                display.settles = None;
                self.app.quit();
            }
            WindowEvent::DroppedFile(path) => self.app.import(&path),
            WindowEvent::RedrawRequested => self.draw(),
            WindowEvent::Resized(size) => {
                display.target.size = uvec2(size.width, size.height);
                display.disturb();
                self.owed = true;
            }
            WindowEvent::Moved(_) => display.disturb(),
            WindowEvent::Occluded(is_occluded) => {
                display.is_occluded = is_occluded;
                self.owed |= !is_occluded;
            }
            WindowEvent::CursorMoved { position, .. } => self.move_pointer(position),
            WindowEvent::MouseWheel { .. } if self.wheel_echo => self.wheel_echo = false,
            WindowEvent::Ime(Ime::Preedit(text, _)) => self.app.compose(&text),
            WindowEvent::Ime(Ime::Disabled) => self.app.compose(""),
            WindowEvent::Ime(Ime::Commit(text)) => _ = self.app.type_text(&text),
            WindowEvent::Focused(true) => {
                display.focused = Some(true);
                self.mark_keys(layout::markings());
            }
            WindowEvent::Focused(false) => {
                // A new window is told that it lacks the focus before it is given it, and that is no loss.
                if display.focused.replace(false) == Some(true) {
                    self.feed(Event::FocusLost);
                }
            }
            other => self.take_input(event_loop, &other),
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        // Over VNC and the like, X11 sends a wheel as buttons 4 and 5, and winit takes the release for a second notch.
        if let DeviceEvent::Button { button: 4 | 5, state } = event {
            self.wheel_echo = cfg!(target_os = "linux") && !state.is_pressed();
        }
        if let (DeviceEvent::MouseMotion { delta: (x, y) }, Some(display)) = (event, &mut self.display)
            && let Some(place) = display.pointer.moved_by(vec2(x as f32, y as f32))
        {
            self.feed(Event::Pointer(place));
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        let focused = self.display.as_ref().is_some_and(|display| display.focused != Some(false));
        match message {
            // Pads report to every program at once, so they count only while this one has the focus.
            Message::Pad(Event::Pad { .. }) if !focused => {}
            Message::Pad(event) => {
                self.feed(event);
                // A stick that drifts is nobody.
                if let (Event::Pad { control, value: 1.0, .. }, Some(awake)) = (event, &self.services.awake)
                    && control.is_button()
                {
                    awake.note_pad();
                }
            }
            Message::Pasted => self.take_pasted(Duration::ZERO),
            Message::Overdue => self.plan(event_loop),
            Message::Terminate => self.app.quit(),
            Message::Silence => {
                self.catch_up();
                self.app.warn(msg("no-sound-device"));
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.plan(event_loop);
    }

    /// When macOS itself ends the app, from the Dock or at a log-out, the process does not outlive this call.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Some(display) = self.display.as_mut().filter(|display| display.settles.is_some()) {
            display.settle();
        }
        self.close_window();
        self.app.quit();
    }
}
