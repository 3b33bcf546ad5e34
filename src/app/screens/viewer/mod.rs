//! Watching a replay.

mod bar;

use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use web_time::Instant;

use crate::app::instruments::Instruments;
use crate::app::overlay::Overlay;
use crate::input::{Button, Devices, Key, Nav, Signal};
use crate::profile::preferences::DEBUG;
use crate::profile::{Profile, Scope};
use crate::replay::{Footage, Playback, Reel};
use crate::runner::TICK;
use crate::scene::form::is_compact;
use crate::scene::{Frame, Music, buttons};
use crate::sim::ticks;
use crate::ui::{Outbox, Request, Screen, sounds};
use bar::{Control, PICTURE, timeline};

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const NORMAL: usize = 2;
/// The longest that one frame is kept waiting. A seek that needs more goes on in the next.
const BUDGET: Duration = Duration::from_millis(40);
/// How long after a touch the compact bar, which covers the match, stays while that plays.
const LINGER: Duration = Duration::from_millis(2500);

pub struct Viewer {
    reel: Reel,
    playback: Playback,
    /// The tick that it is at, or is making for.
    goal: u32,
    /// The time since that tick, at the speed of the match.
    owed: Duration,
    playing: bool,
    speed: usize,
    /// Whether the pointer has hold of the timeline.
    scrubbing: bool,
    /// The ticks that have been chosen for a GIF.
    range: Option<Range<u32>>,
    /// Since the player last did anything.
    idle: Duration,
    overlay: Overlay,
    instruments: Rc<Instruments>,
}

impl Viewer {
    pub fn new(reel: Reel, range: Option<Range<u32>>, instruments: Rc<Instruments>) -> Self {
        let goal = range.as_ref().map_or(0, |range| range.start);
        let (playback, overlay) = (reel.before(goal).clone(), Overlay::default());
        Self {
            reel,
            playback,
            goal,
            owed: Duration::ZERO,
            playing: true,
            speed: NORMAL,
            scrubbing: false,
            range,
            idle: Duration::ZERO,
            overlay,
            instruments,
        }
    }

    fn length(&self) -> u32 {
        self.playback.recording.ticks()
    }

    fn shows_bar(&self) -> bool {
        !is_compact() || !self.playing || self.scrubbing || self.idle < LINGER
    }

    fn seek(&mut self, tick: u32) {
        self.goal = tick.min(self.length());
        let keyframe = self.reel.before(self.goal);
        if !(keyframe.tick()..=self.goal).contains(&self.playback.tick()) {
            self.playback = keyframe.clone();
            self.overlay = Overlay::default();
        }
    }

    fn footage_of(&self, ticks: Range<u32>) -> Footage {
        Footage { playback: self.reel.before(ticks.start).clone(), ticks }
    }

    fn work(&mut self, control: Control, out: &mut Outbox) {
        let (now, Range { start, end }) = (self.goal, self.range.clone().unwrap_or(0..self.length()));
        match control {
            Control::Play if now == self.length() => {
                self.seek(0);
                self.playing = true;
            }
            Control::Play => self.playing = !self.playing,
            Control::Step(ticks) => {
                self.seek(now.saturating_add_signed(ticks));
                self.playing = false;
            }
            Control::Skip(seconds) => {
                self.seek(now.saturating_add_signed(seconds.signum() * ticks(seconds.unsigned_abs()) as i32))
            }
            Control::Speed(steps) => self.speed = self.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1),
            Control::From => self.range = Some(now..if end > now { end } else { self.length() }),
            Control::To => self.range = Some(if start < now { start } else { 0 }..now),
            Control::Gif => out.request(Request::ToggleGif(self.footage_of(start..end))),
            Control::Back => out.close(),
        }
        if !matches!(control, Control::Step(_) | Control::Skip(_)) {
            out.cue(sounds::CHANGE.cue());
        }
    }
}

impl Screen for Viewer {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn handle(&mut self, signal: Signal, _: &mut Profile, _: &Devices, out: &mut Outbox) {
        // A click that brings the bar back does nothing else.
        let was_hidden = !self.shows_bar();
        if !matches!(signal, Signal::Pointer(_)) {
            self.idle = Duration::ZERO;
        }
        match signal {
            Signal::Click(Button::Left, _) if was_hidden => return,
            Signal::Click(Button::Left, place) if bar::timeline_target().contains(place) => self.scrubbing = true,
            Signal::Release(Button::Left) => self.scrubbing = false,
            Signal::FocusLost => {
                self.scrubbing = false;
                self.playing = false;
            }
            Signal::Key { meaning: Key::Home, .. } => self.seek(0),
            Signal::Key { meaning: Key::End, .. } => self.seek(self.length()),
            _ => {}
        }
        if let (true, Signal::Click(_, place) | Signal::Pointer(place)) = (self.scrubbing, signal) {
            return self
                .seek(((place.x - timeline().min.x) / timeline().size().x * self.length() as f32).round() as u32);
        }
        let control = bar::control(signal).or(match (signal, signal.nav()) {
            (Signal::Click(Button::Left, place), _) if PICTURE.contains(place) => Some(Control::Play),
            (Signal::Wheel(notches), _) => Some(Control::Skip(-notches.clamp(-60, 60))),
            (_, Some(Nav::Left)) => Some(Control::Skip(-5)),
            (_, Some(Nav::Right)) => Some(Control::Skip(5)),
            (_, Some(Nav::Accept)) => Some(Control::Play),
            (_, Some(Nav::Back)) => Some(Control::Back),
            _ => None,
        });
        if let Some(control) =
            control.filter(|control| signal.repeats() == 0 || matches!(control, Control::Step(_) | Control::Skip(_)))
        {
            self.work(control, out);
        }
    }

    fn update(&mut self, elapsed: Duration, profile: &mut Profile, _: &Devices, out: &mut Outbox) {
        self.idle = self.idle.saturating_add(elapsed);
        let runs = self.playing && !self.scrubbing && self.playback.tick() == self.goal;
        if runs {
            self.owed += elapsed.min(8 * TICK).mul_f64(SPEEDS[self.speed].into());
            let due = (self.owed.as_nanos() / TICK.as_nanos()) as u32;
            self.goal = (self.goal + due).min(self.length());
            self.owed -= TICK * due;
            self.playing = self.goal < self.length();
        }
        // While the timeline is dragged, the work waits for a frame.
        let start = Instant::now();
        while self.playback.tick() < self.goal && start.elapsed() < BUDGET && !(self.scrubbing && elapsed.is_zero()) {
            // Contacts linger for less than a second, so those of earlier ticks need not be noted.
            if self.goal - self.playback.tick() > ticks(1) {
                self.playback.step(&self.instruments.workers());
                continue;
            }
            self.playback.step_by(|running, inputs| {
                self.overlay.step(running, profile, |running| running.step_with(inputs, &self.instruments.workers()))
            });
            if runs && SPEEDS[self.speed] <= 2.0 {
                out.cue_all(self.playback.running.cues());
            }
        }
    }

    fn draw(&self, frame: &mut Frame, profile: &Profile, devices: &Devices, _: bool) {
        let (running, hud) =
            (self.playback.running.as_ref(), profile.hud(Scope::Game(self.playback.recording.game), devices));
        let blend = if self.playing && !self.scrubbing { self.owed.div_duration_f32(TICK) } else { 1.0 };
        running.draw(frame, blend);
        running.draw_hud(frame, &hud);
        if profile.preferences().get(&DEBUG) {
            self.overlay.draw(running, frame, blend);
        }
        match is_compact() {
            true => buttons::back(frame),
            false => frame.shrink_to(PICTURE),
        }
        if self.shows_bar() {
            bar::draw(self, frame, devices, self.instruments.exporting.get());
        }
    }

    fn is_moving(&self) -> bool {
        self.playing || self.playback.tick() < self.goal
    }

    fn is_watched(&self) -> bool {
        self.playing
    }

    fn is_opaque(&self) -> bool {
        true
    }

    fn music(&self) -> Option<Music> {
        Some(self.playback.running.music())
    }

    fn notices_top(&self) -> f32 {
        self.playback.recording.game.notices_top
    }

    fn footage(&mut self) -> Option<Footage> {
        (self.goal > 0).then(|| self.footage_of(self.goal.saturating_sub(Footage::CLIP)..self.goal))
    }

    fn claims(&self, signal: Signal) -> bool {
        signal.nav().is_some() || bar::control(signal).is_some()
    }
}
