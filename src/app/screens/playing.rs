//! A match being played: the clock, the people's controls and the commands.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use glam::Vec2;

use super::pause::Pause;
use super::results::Results;
use crate::app::honours;
use crate::app::instruments::Instruments;
use crate::app::overlay::Overlay;
use crate::app::people::People;
use crate::app::recorder::Recorder;
use crate::game::{Game, Hud, Match, Options, Plan, PointerUse};
use crate::input::{Button, Command, Devices, Key, Role, Signal, Source};
use crate::profile::preferences::{DEBUG, LONG_GUIDE, PAUSE, REDUCE_MOTION};
use crate::profile::{Profile, Scope};
use crate::replay::file::Replay;
use crate::replay::{Footage, Occasion, Prepared, Recording};
use crate::runner::{Clock, Due};
use crate::scene::buttons::{self, Sign};
use crate::scene::form::{self, Gesture};
use crate::scene::{Frame, Layer, Music};
use crate::sim::{Workers, ticks};
use crate::text::{msg, phrase};
use crate::ui::{NOTICES_TOP, Outbox, PageScreen, Request, Screen, sounds};

/// How long the last blow is left to play out before the results cover it, in ticks.
pub const AFTERMATH: u32 = 70;
/// The same for a failure that can be tried again at once.
const BRIEF_AFTERMATH: u32 = 25;

/// How far the pointer moves before a click on the field becomes a drag of the window.
const PULL: f32 = 6.0;

/// How many ticks are skipped between two frames.
const SKIP_TICKS: u32 = 200;

/// A slow driver may stall this early in a match, while it compiles the scenery. That is no reason to pause.
const SETTLING: u32 = ticks(1);

/// How often medals are looked for while a match goes on.
const MEDAL_TICKS: u32 = ticks(4);

const SECOND: Duration = Duration::from_secs(1);

pub struct Playing {
    game: &'static Game,
    people: People,
    options: Options,
    /// The score to beat.
    best: Option<u32>,
    running: Box<dyn Match>,
    recorder: Recorder,
    instruments: Rc<Instruments>,
    clock: Clock,
    overlay: Overlay,
    frozen: bool,
    /// Whether it is running on through what no person has any part in.
    skipping: bool,
    /// Where the left button took hold of a field that is a handle.
    grip: Option<Vec2>,
    /// The results from the moment that the match ends, and the ticks until they are shown.
    ending: Option<(Results, u32)>,
    frames: u32,
    /// The real time in play since the last statistics, and the count of frames then.
    second: (Duration, u32),
}

/// The command that a press is bound to during `game`.
pub fn command(signal: Signal, game: &'static Game, profile: &Profile) -> Option<Command> {
    [Scope::Game(game), Scope::App].into_iter().find_map(|scope| profile.bindings(scope).command(signal))
}

pub fn draw_pause_button(frame: &mut Frame) {
    if form::is_compact() {
        buttons::floating(frame, Layer::Page, buttons::PAUSE, Gesture::Hold(PAUSE.key), Sign::Pause);
    }
}

impl Playing {
    pub fn new(prepared: Prepared, instruments: Rc<Instruments>, profile: &Profile) -> Self {
        let (game, plan) = (prepared.recording.game, prepared.recording.plan.clone());
        let (clock, overlay, second) = Default::default();
        let options = prepared.recording.options.clone();
        let (recorder, running) = Recorder::new(prepared);
        Self {
            game,
            best: profile.best(plan.table),
            people: People::new(game, plan, false),
            options,
            running,
            recorder,
            instruments,
            clock,
            overlay,
            frozen: false,
            skipping: false,
            grip: None,
            ending: None,
            frames: 0,
            second,
        }
    }

    pub fn pause_page(&self) -> PageScreen<Pause> {
        let may_restart = !matches!(self.recorder.occasion(), Some(Occasion::Tournament { .. }));
        PageScreen::new(Pause { game: self.game, is_test: self.recorder.is_test, may_restart })
    }

    fn award_medals(&self, profile: &mut Profile, out: &mut Outbox) {
        if !self.recorder.is_test {
            honours::award(honours::feats(self.running.as_ref()), profile, out);
        }
    }

    fn pause(&mut self, profile: &mut Profile, out: &mut Outbox) {
        self.award_medals(profile, out);
        self.recorder.save(self.running.as_ref(), profile);
        match self.ending.take() {
            Some((results, _)) => out.open(PageScreen::new(results)),
            None => out.open(self.pause_page()),
        }
    }

    fn is_frozen(&self, profile: &Profile) -> bool {
        self.frozen && profile.preferences().get(&DEBUG)
    }

    fn obey(&mut self, command: Command, repeated: bool, profile: &mut Profile, devices: &Devices, out: &mut Outbox) {
        match command {
            Command::Step if self.is_frozen(profile) => self.tick(profile, devices, out),
            _ if repeated => {}
            Command::Pause => {
                out.cue(sounds::BACK.cue());
                self.pause(profile, out);
            }
            Command::Skip => self.skipping = self.running.can_skip(),
            Command::Overlay => profile.toggle(&DEBUG),
            Command::Freeze => self.frozen = !self.frozen && profile.preferences().get(&DEBUG),
            Command::Threads if profile.venue.is_browser() => {}
            Command::Threads => {
                match Workers::new(if self.instruments.workers().threads() == 1 { Workers::cores() } else { 1 }) {
                    Ok(workers) => {
                        let threads = workers.threads();
                        out.tell(phrase!("threads", count = threads));
                        self.instruments.set_workers(workers);
                    }
                    Err(error) => out.tell(phrase!("threads-refused", error = error.to_string())),
                }
            }
            Command::Step
            | Command::Fullscreen
            | Command::Hurry
            | Command::Screenshot
            | Command::Clip
            | Command::Chat => {}
        }
    }

    fn is_hurried(&self, profile: &Profile, devices: &Devices) -> bool {
        let held = |source| match source {
            Source::Key(key) => devices.is_down(key),
            Source::Pad(control) => devices.any_pad_value(control) > 0.5,
        };
        let mut hurries = profile
            .bindings(Scope::Game(self.game))
            .iter()
            .filter(|(action, _)| action.role == Role::Command(Command::Hurry));
        hurries.any(|(action, slots)| devices.touched().contains(&action.key) || slots.into_iter().flatten().any(held))
    }

    fn tick(&mut self, profile: &mut Profile, devices: &Devices, out: &mut Outbox) {
        self.people.sample(self.running.as_ref(), profile.bindings(Scope::Game(self.game)), devices);
        let (controls, workers) = (&self.people.controls, self.instruments.workers());
        self.overlay.step(self.running.as_mut(), profile, |running| running.step(controls, &workers));
        self.recorder.follow(self.running.as_ref(), profile, out);
        self.people.forget_presses();
        self.instruments.journal().events(self.running.as_ref());
        self.skipping &= self.running.can_skip();
        if !self.skipping {
            out.cue_all(self.running.cues());
        }
        match &mut self.ending {
            // The score is saved at once, so that closing the window now loses nothing.
            None if self.running.outcome().is_some() => {
                let recording = self.recorder.recording(self.running.as_ref());
                if !self.recorder.is_test {
                    honours::conclude(&recording, self.running.as_ref(), profile, out);
                }
                let results = Results::new(recording, self.running.as_ref(), self.recorder.is_test, profile);
                let wait = if results.is_urgent() { BRIEF_AFTERMATH } else { AFTERMATH };
                self.ending = Some((results, wait));
                self.recorder.save(self.running.as_ref(), profile);
            }
            None if self.running.ticks().is_multiple_of(MEDAL_TICKS) => self.award_medals(profile, out),
            None => {}
            Some((_, 0)) => self.pause(profile, out),
            Some((_, left)) => *left -= 1,
        }
    }

    fn count_time(&mut self, elapsed: Duration) {
        let (time, frames_then) = &mut self.second;
        *time += elapsed;
        if *time >= SECOND {
            self.overlay.frames_per_second = Some((self.frames - *frames_then) as f32);
            *time -= SECOND;
            *frames_then = self.frames;
            self.instruments.journal().stats(self.running.ticks(), self.frames);
        }
    }
}

impl Screen for Playing {
    fn name(&self) -> &'static str {
        "playing"
    }

    fn handle(&mut self, signal: Signal, profile: &mut Profile, devices: &Devices, out: &mut Outbox) {
        match (signal, self.people.plan.pointer) {
            (Signal::Key { key: Key::Escape, .. } | Signal::Click(Button::Right, _), _) => {
                self.obey(Command::Pause, signal.repeats() > 0, profile, devices, out)
            }
            (Signal::FocusLost, _) => self.pause(profile, out),
            (Signal::PadGone(_), _) => {
                out.tell(msg("pad-gone"));
                self.pause(profile, out);
            }
            (Signal::Touch(touch), _) => self.people.touch(touch, self.running.as_ref(), devices),
            (Signal::Pointer(place), PointerUse::Handle) => {
                let is_pulled = |grip: &mut Vec2| devices.is_held(Button::Left) && grip.distance(place) > PULL;
                if self.grip.take_if(is_pulled).is_some() {
                    out.request(Request::DragWindow);
                }
            }
            (Signal::Pointer(_) | Signal::Wheel(_), _) => self.people.point(signal, self.running.as_ref(), devices),
            (Signal::Click(Button::Left, _), pointer) if pointer.plays() => {
                self.people.point(signal, self.running.as_ref(), devices)
            }
            (Signal::Click(Button::Left, place), PointerUse::Handle) => self.grip = Some(place),
            (Signal::Release(Button::Left), _) => self.grip = None,
            _ => match command(signal, self.game, profile) {
                Some(Command::Chat) | None => {
                    self.people.press(signal, self.running.as_ref(), profile.bindings(Scope::Game(self.game)), devices);
                }
                Some(command) => self.obey(command, signal.repeats() > 0, profile, devices, out),
            },
        }
    }

    fn update(&mut self, elapsed: Duration, profile: &mut Profile, devices: &Devices, out: &mut Outbox) {
        self.frozen = self.is_frozen(profile);
        if self.frozen {
            return;
        }
        let hurried = self.is_hurried(profile, devices);
        let keeps_pace = hurried || self.skipping || profile.preferences().get(&REDUCE_MOTION);
        let tempo = if keeps_pace { 1.0 } else { self.running.tempo() };
        match self.clock.advance_at(elapsed, tempo * profile.game_speed()) {
            Due::Gap if self.running.ticks() < SETTLING => {}
            Due::Gap => self.pause(profile, out),
            Due::Ticks(1..) if self.skipping => {
                for _ in 0..SKIP_TICKS {
                    if self.skipping && !out.has_requests() {
                        self.tick(profile, devices, out);
                    }
                }
                self.count_time(elapsed);
            }
            Due::Ticks(ticks) => {
                let mut done = 0;
                while (!out.has_requests()) && done < ticks * if hurried { self.running.hurry() } else { 1 } {
                    self.tick(profile, devices, out);
                    done += 1;
                }
                self.count_time(elapsed);
            }
        }
    }

    fn draw(&self, frame: &mut Frame, profile: &Profile, devices: &Devices, covered: bool) {
        let blend = if self.is_frozen(profile) { 1.0 } else { self.clock.blend() };
        let mouse = self.people.plan.pointer.plays();
        let seat = self.people.sharing(self.running.as_ref(), devices).holder;
        let hud = Hud { best: self.best, mouse, seat, live: !covered, ..profile.hud(Scope::Game(self.game), devices) };
        frame.guides = profile.preferences().get(&LONG_GUIDE);
        self.running.draw(frame, blend);
        self.running.draw_hud(frame, &hud);
        if !covered {
            draw_pause_button(frame);
        }
        if profile.preferences().get(&DEBUG) {
            self.overlay.draw(self.running.as_ref(), frame, blend);
            self.overlay.draw_figures(
                frame,
                profile.quality(),
                &self.instruments,
                &hud,
                self.running.ticks(),
                self.frozen,
            );
        }
    }

    fn is_moving(&self) -> bool {
        !self.frozen
    }

    fn enter(&mut self, _: &Profile) {
        self.people.let_go();
    }

    fn leave(&mut self, profile: &mut Profile, out: &mut Outbox) {
        self.award_medals(profile, out);
        self.recorder.close(self.running.as_ref(), profile);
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

    fn plan(&self) -> Option<&Plan> {
        Some(&self.people.plan)
    }

    fn special_options(&self) -> Option<Options> {
        Some(self.options.clone()).filter(Options::is_special)
    }

    fn occasion(&mut self) -> Option<Arc<Recording>> {
        Some(self.recorder.recording(self.running.as_ref())).filter(|recording| recording.summary.occasion.is_some())
    }

    fn music(&self) -> Option<Music> {
        Some(self.running.music())
    }

    fn notices_top(&self) -> f32 {
        // The results lie over the game's own bar.
        if self.running.outcome().is_some() { NOTICES_TOP } else { self.game.notices_top }
    }

    fn pointer(&self) -> PointerUse {
        self.people.plan.pointer
    }
}
