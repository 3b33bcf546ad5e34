//! The event loop: it feeds the app, paces its frames, and sleeps whenever nothing moves.

use std::sync::Arc;
use std::time::{Duration, Instant};

use glam::{uvec2, vec2};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::window::{Fullscreen, Window, WindowId};

use super::keyboard::Keyboard;
use super::pointer::Pointer;
use super::{Message, PlatformError, WindowOptions, identity, input, layout, pads};
use crate::app::App;
use crate::audio::Speaker;
use crate::play::{PointerUse, Request};
use crate::render::{Presented, WindowTarget};
use crate::scene::{Frame, STAGE, stage_in};
use crate::ui::{Button, Event};

/// How often a window that cannot be seen is tried again. Not every platform says when it is back.
const HIDDEN_RETRY: Duration = Duration::from_millis(250);

/// The window, with what has been applied to it. The target comes first, so that it is dropped first.
struct Display {
    target: WindowTarget,
    window: Arc<Window>,
    pointer: Pointer,
    fullscreen: bool,
    focused: bool,
    /// Frames a second.
    refresh: f64,
}

pub struct Shell<'a> {
    app: &'a mut App,
    options: WindowOptions,
    proxy: EventLoopProxy<Message>,
    display: Option<Display>,
    speaker: Option<Speaker>,
    keyboard: Keyboard,
    frame: Frame,
    updated: Instant,
    next_frame: Instant,
    /// Whether the last frame failed to reach the window.
    owed: bool,
    pointer_seen: bool,
    /// Whether the next notch of the wheel is only an echo of the last.
    wheel_echo: bool,
    failure: Option<PlatformError>,
}

fn refresh_rate(window: &Window) -> f64 {
    let millihertz = window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
    millihertz.filter(|&rate| rate >= 20_000).map_or(60.0, |rate| f64::from(rate) / 1000.0)
}

fn borderless(fullscreen: bool) -> Option<Fullscreen> {
    fullscreen.then_some(Fullscreen::Borderless(None))
}

impl<'a> Shell<'a> {
    pub fn new(app: &'a mut App, options: WindowOptions, proxy: EventLoopProxy<Message>) -> Self {
        let (now, frame) = (Instant::now(), Frame::default());
        let (display, speaker, failure) = Default::default();
        Self {
            app,
            options,
            proxy,
            display,
            speaker,
            keyboard: Keyboard::default(),
            frame,
            updated: now,
            next_frame: now,
            owed: false,
            pointer_seen: false,
            wheel_echo: false,
            failure,
        }
    }

    pub fn into_result(self) -> Result<(), PlatformError> {
        self.failure.map_or(Ok(()), Err)
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<Display, PlatformError> {
        let size = match self.options.size {
            Some(size) => Size::from(PhysicalSize::new(size.x, size.y)),
            None => Size::from(LogicalSize::new(STAGE.max.x, STAGE.max.y)),
        };
        let fullscreen = self.app.wishes().fullscreen;
        let attributes = identity::attributes().with_inner_size(size).with_fullscreen(borderless(fullscreen));
        let window = Arc::new(event_loop.create_window(attributes)?);
        let size = uvec2(window.inner_size().width, window.inner_size().height);
        let target = WindowTarget::new(event_loop.owned_display_handle(), window.clone(), size)?;
        self.app.cx.software = target.gpu().is_some_and(|gpu| gpu.describe().software);
        Ok(Display {
            target,
            refresh: refresh_rate(&window),
            window,
            pointer: Pointer::default(),
            fullscreen,
            focused: true,
        })
    }

    fn start_devices(&mut self) {
        // Sending fails only once the loop has ended, when nobody is left to tell.
        let proxy = self.proxy.clone();
        pads::watch(move |event| drop(proxy.send_event(Message::Pad(event))));
        if !self.options.mute {
            let proxy = self.proxy.clone();
            let speaker =
                Speaker::start(App::sounds(self.app.cx.games), move || drop(proxy.send_event(Message::Silence)));
            self.speaker = speaker.inspect_err(|error| log::warn!("there will be no sound: {error}")).ok();
        }
    }

    /// Brings the app up to the present. This comes before every input, so that each lands in the right tick.
    fn catch_up(&mut self) {
        let now = Instant::now();
        self.app.update(now - std::mem::replace(&mut self.updated, now));
    }

    fn feed(&mut self, event: Event) {
        self.catch_up();
        self.app.handle(event);
    }

    fn read_layout(&mut self) {
        for marking in layout::markings() {
            self.app.handle(marking);
        }
    }

    fn fail(&mut self, error: PlatformError) {
        self.failure = Some(error);
        self.app.quit();
    }

    fn draw(&mut self) {
        self.catch_up();
        let Some(Display { target, window, .. }) = self.display.as_mut().filter(|_| !self.app.is_finished()) else {
            return;
        };
        self.app.draw(&mut self.frame);
        let outcome = target.draw(&self.frame, || window.pre_present_notify());
        let now = Instant::now();
        self.owed = !matches!(outcome, Ok(Presented::Shown(_)));
        match outcome {
            Ok(Presented::Shown(stats)) => self.app.shown(stats.sprites, stats.draw_calls),
            Ok(Presented::Skipped) => {}
            Err(error) => self.fail(error.into()),
            Ok(Presented::Hidden | Presented::Interrupted) => {
                // Nobody can play what they cannot see.
                self.app.handle(Event::FocusLost);
                self.next_frame = now + HIDDEN_RETRY;
            }
        }
    }

    /// Makes the window and the speaker do what the app wants. Returns the time between frames.
    fn obey(&mut self) -> Duration {
        let (wishes, volume) = (self.app.wishes(), self.app.cx.volume());
        for cue in self.app.take_cues() {
            self.speaker.iter().filter(|_| volume > 0.0).for_each(|speaker| speaker.play(cue, volume));
        }
        let Some(display) = &mut self.display else { return HIDDEN_RETRY };
        self.app.cx.captures.size = Some(stage_in(display.target.size.as_vec2()).size().as_uvec2());
        (display.target.vsync, display.target.scale) = (wishes.vsync, wishes.render_scale);
        if std::mem::replace(&mut display.fullscreen, wishes.fullscreen) != wishes.fullscreen {
            display.window.set_fullscreen(borderless(wishes.fullscreen));
        }
        display
            .pointer
            .hold(&display.window, if let PointerUse::Steers(area) = wishes.pointer { Some(area) } else { None });
        if self.app.take_drag() && !wishes.fullscreen && display.window.drag_window().is_ok() {
            // The window manager has the button now, and its release never comes to us.
            self.app.handle(Event::Button { button: Button::Left, down: false });
        }
        // Some drivers do not wait for the display even with vsync on, so the pace is kept here.
        let limit = wishes.frame_limit.map_or(display.refresh, f64::from);
        Duration::from_secs_f64(1.0 / if wishes.vsync { limit.min(display.refresh) } else { limit })
    }
}

impl ApplicationHandler<Message> for Shell<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.display.is_none() {
            match self.open(event_loop) {
                Ok(display) => self.display = Some(display),
                Err(error) => return self.fail(error),
            }
            self.start_devices();
            self.read_layout();
            self.updated = Instant::now();
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(display) = &mut self.display else { return };
        match event {
            WindowEvent::CloseRequested => self.app.request(Request::Quit),
            WindowEvent::Destroyed => self.app.quit(),
            WindowEvent::DroppedFile(path) => self.app.import(&path),
            WindowEvent::RedrawRequested => self.draw(),
            WindowEvent::Resized(size) => {
                (display.target.size, display.refresh) =
                    (uvec2(size.width, size.height), refresh_rate(&display.window));
                self.owed = true;
            }
            WindowEvent::Moved(_) => display.refresh = refresh_rate(&display.window),
            WindowEvent::Occluded(false) => self.owed = true,
            WindowEvent::CursorMoved { position, .. } => {
                let pixel = vec2(position.x as f32, position.y as f32);
                match display.pointer.moved_to(&display.window, pixel, display.target.size.as_vec2()) {
                    // A window that opens under a resting pointer must not have its focus moved by it.
                    Some(place) if !self.pointer_seen && self.app.wishes().pointer == PointerUse::Free => {
                        self.app.cx.devices.apply(Event::Pointer(place));
                    }
                    Some(place) => self.feed(Event::Pointer(place)),
                    None => {}
                }
                self.pointer_seen = true;
            }
            WindowEvent::MouseWheel { .. } if self.wheel_echo => self.wheel_echo = false,
            other => {
                if let WindowEvent::Focused(focused) = other {
                    display.focused = focused;
                }
                let events = input::translate(&other, &mut self.keyboard);
                let keymap = &self.app.cx.devices.keymap;
                let is_news =
                    |event: &Event| matches!(*event, Event::Marking { key, letter } if !keymap.has(key, letter));
                if other == WindowEvent::Focused(true) || events.iter().any(is_news) {
                    self.read_layout();
                }
                for event in events {
                    self.feed(event);
                }
            }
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

    fn user_event(&mut self, _: &ActiveEventLoop, message: Message) {
        let focused = self.display.as_ref().is_some_and(|display| display.focused);
        match message {
            // Pads report to every program at once, so they count only while this one has the focus.
            Message::Pad(Event::Pad { .. }) if !focused => {}
            Message::Pad(event) => self.feed(event),
            Message::Terminate => self.app.quit(),
            Message::Silence => {
                self.catch_up();
                self.app.warn("No sound device. Sound will start when one is found.");
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.app.is_finished() {
            return event_loop.exit();
        }
        self.catch_up();
        let (period, now) = (self.obey(), Instant::now());
        let wants_frame = self.app.wants_frame() || self.owed;
        if let Some(display) = self.display.as_ref().filter(|_| wants_frame && now >= self.next_frame) {
            display.window.request_redraw();
            // Counting from the last deadline keeps the rate exact; after a rest or a stall it starts afresh.
            self.next_frame = if now - self.next_frame < period { self.next_frame + period } else { now + period };
        }
        let wake = if wants_frame { Some(self.next_frame) } else { self.app.next_wake().map(|wait| now + wait) };
        event_loop.set_control_flow(wake.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.app.quit();
        // The surface must go while the connection to the display is still open.
        self.display = None;
    }
}
