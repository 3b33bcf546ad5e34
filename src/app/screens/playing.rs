//! A match being played: the clock, the people's controls and the commands.

use std::time::Duration;

use glam::Vec2;

use super::pause::Pause;
use super::results::Results;
use crate::app::overlay::Overlay;
use crate::app::recorder::Recorder;
use crate::play::preferences::DEBUG;
use crate::play::{
    Command, Context, Controls, Footage, Game, Hud, Match, PageScreen, Plan, PointerUse, Recording, Request, Role,
    Scope, Screen, Source, Start, StartError,
};
use crate::scene::Frame;
use crate::sim::Workers;
use crate::storage::replay::Replay;
use crate::timeline::{Clock, Due};
use crate::ui::{Button, Key, Signal, sounds};

/// How long the last blow is left to play out before the results cover it, in ticks.
const AFTERMATH: u32 = 70;

/// How far the pointer moves before a click on the field becomes a drag of the window.
const PULL: f32 = 6.0;

const SECOND: Duration = Duration::from_secs(1);

pub struct Playing {
    game: &'static Game,
    pub plan: Plan,
    /// The score to beat.
    best: Option<u32>,
    running: Box<dyn Match>,
    recorder: Recorder,
    controls: Vec<Controls>,
    clock: Clock,
    overlay: Overlay,
    frozen: bool,
    /// Where the left button took hold of a field that is a handle.
    grip: Option<Vec2>,
    /// The results from the moment that the match ends, and the ticks until they are shown.
    ending: Option<(Results, u32)>,
    frames: u32,
    /// The real time in play since the last statistics, and the count of frames then.
    second: (Duration, u32),
}

/// Gives a pad that presses a button the first free seat of a person. Returns whether it did.
pub fn seat_pad(signal: Signal, plan: &Plan, cx: &mut Context) -> bool {
    let Signal::Pad { pad, control, .. } = signal else { return false };
    let seat = control.is_button().then(|| cx.devices.take_seat(pad, plan.humans())).flatten();
    if let Some(seat) = seat.filter(|_| plan.humans().count() > 1) {
        cx.tell(format!("This pad is Player {}.", seat + 1));
    }
    seat.is_some()
}

/// The command that a press is bound to during `game`.
pub fn command(signal: Signal, game: &'static Game, cx: &Context) -> Option<Command> {
    [Scope::Game(game), Scope::App].into_iter().find_map(|scope| cx.profile.bindings(scope).command(signal))
}

impl Playing {
    pub fn new(game: &'static Game, seed: u64, cx: &Context) -> Result<Self, StartError> {
        let options = cx.profile.options(Scope::Game(game));
        let plan = (game.plan)(options)?;
        let start = Start {
            seed,
            seats: plan.seats.clone(),
            folders: cx.profile.folders.clone(),
            draft: cx.draft.clone(),
            progress: cx.profile.scores().map(|scores| scores.progress().to_vec()).unwrap_or_default(),
        };
        let running = game.begin(options, &start)?;
        Ok(Self::at(Recording::new(game, options, plan, running.as_ref()), running, cx))
    }

    /// Goes on with a match that is at the end of its `recording`.
    pub fn at(recording: Recording, running: Box<dyn Match>, cx: &Context) -> Self {
        let (game, plan) = (recording.game, recording.plan.clone());
        let controls = vec![Controls::default(); plan.seats.len()];
        let (clock, overlay, second) = Default::default();
        let recorder = Recorder::new(recording, running.as_ref());
        Self {
            game,
            best: cx.best(plan.table),
            plan,
            running,
            recorder,
            controls,
            clock,
            overlay,
            frozen: false,
            grip: None,
            ending: None,
            frames: 0,
            second,
        }
    }

    pub fn pause_page(&self) -> PageScreen<Pause> {
        PageScreen::new(Pause { game: self.game, plan: self.plan.clone() })
    }

    fn pause(&mut self, cx: &mut Context) {
        self.recorder.save(self.running.as_ref(), cx);
        match self.ending.take() {
            Some((results, _)) => cx.open(PageScreen::new(results)),
            None => cx.open(self.pause_page()),
        }
    }

    fn is_frozen(&self, cx: &Context) -> bool {
        self.frozen && cx.preferences().is_on(&DEBUG)
    }

    fn obey(&mut self, command: Command, repeated: bool, cx: &mut Context) {
        match command {
            Command::Step if self.is_frozen(cx) => self.tick(cx),
            _ if repeated => {}
            Command::Pause => {
                cx.cues.push(sounds::BACK.cue());
                self.pause(cx);
            }
            Command::Overlay => cx.toggle(&DEBUG),
            Command::Freeze => self.frozen = !self.frozen && cx.preferences().is_on(&DEBUG),
            Command::Threads => match Workers::new(if cx.workers.threads() == 1 { Workers::cores() } else { 1 }) {
                Ok(workers) => {
                    let threads = workers.threads();
                    cx.tell(if threads == 1 {
                        "Simulating on one thread".into()
                    } else {
                        format!("Simulating on all {threads} cores")
                    });
                    cx.workers = workers;
                }
                Err(error) => cx.tell(format!("More threads could not be started: {error}")),
            },
            Command::Step | Command::Fullscreen | Command::Hurry | Command::Screenshot | Command::Clip => {}
        }
    }

    /// Holds a press for the next tick.
    fn press(&mut self, signal: Signal, cx: &Context) {
        if signal.repeats() > 0 {
            return;
        }
        for action in cx.profile.bindings(Scope::Game(self.game)).pressed(signal) {
            for (seat, controls) in self.controls.iter_mut().enumerate().filter(|&(seat, _)| action.serves(seat)) {
                let borrows = action.role == Role::Turn && !cx.devices.has_pad(seat);
                if borrows || !matches!(signal, Signal::Pad { pad, .. } if cx.devices.seat_of(pad) != Some(seat)) {
                    controls.press(action);
                }
            }
        }
    }

    fn is_hurried(&self, cx: &Context) -> bool {
        let held = |source| match source {
            Source::Key(key) => cx.devices.is_down(key),
            Source::Pad(control) => cx.devices.any_pad_value(control) > 0.5,
        };
        let mut hurries = cx
            .profile
            .bindings(Scope::Game(self.game))
            .iter()
            .filter(|(action, _)| action.role == Role::Command(Command::Hurry));
        hurries.any(|(_, slots)| slots.into_iter().flatten().any(held))
    }

    fn tick(&mut self, cx: &mut Context) {
        let bindings = cx.profile.bindings(Scope::Game(self.game));
        for seat in self.plan.humans() {
            self.controls[seat].sample(seat, bindings, &cx.devices);
        }
        self.overlay.step(self.running.as_mut(), cx, |running| running.step(&self.controls, &cx.workers));
        self.recorder.follow(self.running.as_ref(), cx);
        self.controls.iter_mut().for_each(Controls::consume);
        cx.journal.events(self.running.as_ref());
        cx.cues.extend(self.running.cues());
        match &mut self.ending {
            // The score is saved at once, so that closing the window now loses nothing.
            None if self.running.outcome().is_some() => {
                let recording = self.recorder.snapshot(self.running.as_ref());
                self.ending = Some((Results::new(recording, self.running.as_ref(), cx), AFTERMATH));
                self.recorder.save(self.running.as_ref(), cx);
            }
            None => {}
            Some((_, 0)) => self.pause(cx),
            Some((_, left)) => *left -= 1,
        }
    }

    fn count_time(&mut self, elapsed: Duration, cx: &mut Context) {
        let (time, frames_then) = &mut self.second;
        *time += elapsed;
        if *time >= SECOND {
            self.overlay.frames_per_second = Some((self.frames - *frames_then) as f32);
            (*time, *frames_then) = (*time - SECOND, self.frames);
            cx.journal.stats(self.running.ticks(), self.frames);
        }
    }
}

impl Screen for Playing {
    fn name(&self) -> &'static str {
        "playing"
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        seat_pad(signal, &self.plan, cx);
        let mice = self.controls.iter_mut().take(match self.plan.pointer {
            PointerUse::Free | PointerUse::Handle => 0,
            PointerUse::Steers(_) => 1,
            PointerUse::Aims => usize::MAX,
        });
        match (signal, self.plan.pointer) {
            (Signal::Key { key: Key::Escape, .. } | Signal::Click(Button::Right, _), _) => {
                self.obey(Command::Pause, signal.repeats() > 0, cx)
            }
            (Signal::FocusLost, _) => self.pause(cx),
            (Signal::PadGone(_), _) => {
                cx.tell("A pad was disconnected. Press a button on one to take its seat.");
                self.pause(cx);
            }
            (Signal::Pointer(place), PointerUse::Handle) => {
                let is_pulled = |grip: &mut Vec2| cx.devices.is_held(Button::Left) && grip.distance(place) > PULL;
                if self.grip.take_if(is_pulled).is_some() {
                    cx.request(Request::DragWindow);
                }
            }
            (Signal::Pointer(place), _) => mice.for_each(|controls| controls.pointer = Some(place)),
            (Signal::Wheel(notches), _) => mice.for_each(|controls| controls.wheel += notches),
            (Signal::Click(Button::Left, place), pointer) if pointer.plays() => {
                mice.for_each(|controls| controls.click = Some(place))
            }
            (Signal::Click(Button::Left, place), PointerUse::Handle) => self.grip = Some(place),
            (Signal::Release(Button::Left), _) => self.grip = None,
            _ => match command(signal, self.game, cx) {
                Some(command) => self.obey(command, signal.repeats() > 0, cx),
                None => self.press(signal, cx),
            },
        }
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Context) {
        self.frozen = self.is_frozen(cx);
        if self.frozen {
            return;
        }
        match self.clock.advance(elapsed) {
            Due::Gap => self.pause(cx),
            Due::Ticks(ticks) => {
                let (hurried, mut done) = (self.is_hurried(cx), 0);
                while cx.requests.is_empty() && done < ticks * if hurried { self.running.hurry() } else { 1 } {
                    self.tick(cx);
                    done += 1;
                }
                self.count_time(elapsed, cx);
            }
        }
    }

    fn draw(&self, frame: &mut Frame, cx: &Context, covered: bool) {
        let blend = if self.is_frozen(cx) { 1.0 } else { self.clock.blend() };
        let mouse = self.plan.pointer.plays();
        let hud = Hud { best: self.best, mouse, live: !covered, ..cx.hud(Scope::Game(self.game)) };
        self.running.draw(frame, blend);
        self.running.draw_hud(frame, &hud);
        if cx.preferences().is_on(&DEBUG) {
            self.overlay.draw(self.running.as_ref(), frame, blend);
            self.overlay.draw_figures(frame, cx, &hud, self.running.ticks(), self.frozen);
        }
    }

    fn is_moving(&self) -> bool {
        !self.frozen
    }

    fn enter(&mut self, _: &mut Context) {
        self.controls.iter_mut().for_each(Controls::consume);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.recorder.save(self.running.as_ref(), cx);
    }

    fn footage(&mut self) -> Option<Footage> {
        self.recorder.footage(self.running.as_ref())
    }

    fn evidence(&mut self) -> Option<Replay> {
        Some(self.recorder.evidence(self.running.as_ref()))
    }

    fn shown(&mut self) {
        self.frames += 1;
    }

    fn is_watched(&self) -> bool {
        !self.frozen
    }

    fn is_match(&self) -> bool {
        true
    }

    fn pointer(&self) -> PointerUse {
        self.plan.pointer
    }
}
