//! The Level Creator. This file is what each control does; the level and its history are a [`Document`].

mod cursor;
mod document;
mod layout;
mod opened;
mod picture;
mod starts;
mod thumbs;
mod tools;

use std::path::Path;
use std::time::Duration;

use super::art::diorama::Diorama;
use super::sim::level::{self, Level, MAX_NAME, RADII, Stroke, Symmetry, Theme};
use super::sim::terrain::{QUALITIES, Terrain};
use super::{GAME, levels};
use crate::editor::thumbs::NAME_FIELD;
use crate::editor::{Answer, Cursor, Hand, Keeper, Need, Question, Trigger, Typing, Way};
use crate::input::{Devices, Key, Nav, Signal};
use crate::profile::{Profile, Scope};
use crate::runner::{Clock, Due};
use crate::scene::Frame;
use crate::scene::form::{fit, is_compact};
use crate::sim::Rng;
use crate::storage::{StorageError, Store};
use crate::text::msg;
use crate::ui::{Focus, Menu, Outbox, Request, Screen, TextField, sounds};
use cursor::Wanderer;
pub use document::{Document, Full};
use layout::Toolbars;
pub use opened::{Draft, Opened};
use tools::{Control, FLOORS, canvas};

const SIZES: [u16; 16] = [*RADII.start(), 4, 6, 9, 12, 16, 20, 25, 30, 36, 43, 50, 60, 72, 85, *RADII.end()];

/// What the editor is in the middle of.
#[derive(Debug, Default)]
enum Mode {
    #[default]
    Ready,
    Drawing(Trigger),
    /// `moved` says whether this drag has changed a start yet.
    Placing {
        trigger: Trigger,
        seat: usize,
        moved: bool,
    },
    Wandering(Wanderer, Clock),
    /// All that is `typed` is undone together. If the name was asked for, saving goes on from here.
    Naming {
        field: Box<TextField>,
        typed: bool,
        then: Option<Way>,
    },
    Asking(Box<Question>),
    /// The compact form's list of the tools that its bar has no room for.
    Listing(Box<Menu<Control>>),
}

#[derive(Debug)]
pub struct Editor {
    document: Document,
    mode: Mode,
    bars: Toolbars,
    cursor: Cursor,
    /// The seat whose start is being set, if the terrain is not selected.
    selected: Option<usize>,
    /// What the compact form draws with, since a finger has only one button.
    finger: level::Tool,
    symmetry: Symmetry,
    radius: u16,
    quality: u32,
    debug: bool,
    /// The level as a match on it would begin.
    diorama: Diorama,
    /// Whether that is behind the document.
    stale: bool,
    keeper: Keeper<Level>,
    rng: Rng,
}

/// The one of `values` that is `steps` on from `value`, going round if it `wraps`.
fn stepped<T: Copy + PartialEq>(values: &[T], value: T, steps: i32, wraps: bool) -> T {
    let to = values.iter().position(|&known| known == value).unwrap_or(0) as i32 + steps;
    let count = values.len() as i32;
    values[if wraps { to.rem_euclid(count) } else { to.clamp(0, count - 1) } as usize]
}

impl Editor {
    pub fn new(level: Level, seed: u64) -> Self {
        Self::open(Opened::new(level), seed)
    }

    pub fn open(Opened { level, terrain, origin }: Opened, seed: u64) -> Self {
        let keeper = Keeper::new(&level, origin);
        let document = Document::painted(level, terrain);
        Self {
            diorama: Diorama::new(document.level(), document.terrain().clone()),
            document,
            mode: Mode::Ready,
            bars: Toolbars::fitted(),
            cursor: Cursor::at(canvas().center()),
            selected: None,
            finger: level::Tool::Carve,
            symmetry: Symmetry::Free,
            radius: 36,
            quality: 1,
            debug: false,
            stale: false,
            keeper,
            rng: Rng::new(seed),
        }
    }

    /// Opens a level, or solid ground if there is no `file`.
    pub fn of_file(store: &Store, file: Option<&Path>, seed: u64) -> Result<Self, StorageError> {
        match file {
            Some(file) => Ok(Self::open(Opened::of_file(store, file)?, seed)),
            None => Ok(Self::new(Document::solid(), seed)),
        }
    }

    fn is_enabled(&self, control: Control) -> bool {
        match control {
            _ if matches!(self.mode, Mode::Wandering(..)) => control == Control::Randomize,
            Control::Undo => self.document.can_undo(),
            Control::Redo => self.document.can_redo(),
            _ => true,
        }
    }

    fn work(&mut self, control: Control, steps: i32, profile: &mut Profile, devices: &Devices, out: &mut Outbox) {
        if !self.is_enabled(control) {
            return;
        }
        let was = std::mem::take(&mut self.mode);
        self.stale = true;
        out.cue(sounds::CHANGE.cue());
        match control {
            Control::Name => self.start_naming(None, devices),
            Control::Undo => self.document.undo(),
            Control::Redo => self.document.redo(),
            Control::Test => {
                // The editor gets no time while the match is open.
                self.keeper.revise_draft(self.document.level(), profile);
                let text = levels::format::write(&Level { name: "Test".into(), ..self.document.level().clone() });
                out.request(Request::Test(&GAME, profile.options(Scope::Game(&GAME)).clone(), text.into()));
            }
            Control::Save(way) => self.answer(Answer::Save(way), profile, devices, out),
            Control::Reset => self.document.reset(),
            Control::Exit => {
                let need = self.keeper.exit(self.document.level(), profile, out);
                self.meet(need, devices);
            }
            Control::Select(selected) => {
                if let Some(seat) = selected.filter(|&seat| seat >= self.start_count()) {
                    self.set_start_count(seat + 1);
                }
                self.selected = selected;
            }
            Control::Starts => self.set_start_count(self.start_count().saturating_add_signed(steps as isize)),
            Control::Symmetry => self.symmetry = stepped(&Symmetry::ALL, self.symmetry, steps, true),
            Control::Size => self.radius = stepped(&SIZES, self.radius, steps, false),
            Control::Quality => self.quality = stepped(&QUALITIES, self.quality, steps, true),
            Control::Theme => {
                let theme = stepped(&Theme::ALL, self.document.level().scenery(), steps, true);
                self.document.change(false, |header| header.theme = Some(theme));
            }
            Control::Floor => {
                self.document.change(false, |header| header.floor = stepped(&FLOORS, header.floor, steps, true));
            }
            Control::Debug => self.debug = !self.debug,
            Control::Randomize if matches!(was, Mode::Wandering(..)) => return,
            Control::Randomize => {
                let wanderer = Wanderer::new(Rng::new(self.rng.next_u64()));
                self.begin(level::Tool::Carve, wanderer.point(), Mode::Wandering(wanderer, Clock::default()), out);
            }
        }
        // The selected start may have been removed, or undone.
        self.selected = self.selected.map(|seat| seat.min(self.start_count() - 1));
        if let (Control::Undo | Control::Redo, &Mode::Naming { then, .. }) = (control, &was) {
            self.start_naming(then, devices);
        }
        // A brush that changes size in the middle of a drag goes on as a new stroke.
        if let (Control::Size, Mode::Drawing(trigger), Some(stroke)) =
            (control, was, self.document.level().strokes.last())
        {
            self.begin(stroke.tool, self.point(), Mode::Drawing(trigger), out);
        }
    }

    fn begin(&mut self, tool: level::Tool, point: level::Point, mode: Mode, out: &mut Outbox) {
        self.mode = mode;
        let begun = self.document.begin(Stroke {
            tool,
            radius: self.radius,
            quality: self.quality,
            symmetry: self.symmetry,
            points: vec![point],
        });
        self.painted(begun, out);
    }

    fn painted(&mut self, result: Result<(), Full>, out: &mut Outbox) {
        self.stale = true;
        if let Err(full) = result {
            self.mode = Mode::Ready;
            out.warn(full.to_string());
        }
    }

    fn press(
        &mut self,
        trigger: Trigger,
        tool: level::Tool,
        profile: &mut Profile,
        devices: &Devices,
        out: &mut Outbox,
    ) {
        let (place, mut tool) = (self.cursor.place, tool);
        if is_compact() {
            if self.tap_bar(place, profile, devices, out) {
                return;
            }
            self.mode = Mode::Ready;
            self.selected = self.selected.and(self.nearest_start());
            tool = if tool == level::Tool::Carve { self.finger } else { tool };
        }
        if let Some(found) = self.bars.at(place) {
            let back = tool == level::Tool::Add || found.is_on_back_arrow(place);
            if found.steps || tool == level::Tool::Carve {
                self.work(found.control, if back { -1 } else { 1 }, profile, devices, out);
            }
        } else if self.is_on_field() && !matches!(self.mode, Mode::Wandering(..)) {
            match self.selected {
                Some(seat) => self.mode = Mode::Placing { trigger, seat, moved: false },
                None => self.begin(tool, self.point(), Mode::Drawing(trigger), out),
            }
            self.follow_cursor(devices, out);
        }
    }

    fn follow_cursor(&mut self, devices: &Devices, out: &mut Outbox) {
        let point = self.point();
        match &mut self.mode {
            Mode::Drawing(trigger) | Mode::Placing { trigger, .. } if !trigger.is_held(devices) => {
                self.mode = Mode::Ready
            }
            Mode::Drawing(_) => {
                let extended = self.document.extend(point);
                self.painted(extended, out);
            }
            Mode::Placing { seat, moved, .. } => {
                self.stale = true;
                *moved =
                    self.document.change(*moved, |header| starts::set(&mut header.starts, *seat, point, self.symmetry));
            }
            _ => {}
        }
    }

    fn answer(&mut self, answer: Answer, profile: &mut Profile, devices: &Devices, out: &mut Outbox) {
        self.mode = Mode::Ready;
        let need = self.keeper.answer(answer, self.document.level(), profile, out);
        self.meet(need, devices);
    }

    fn meet(&mut self, need: Option<Need>, devices: &Devices) {
        match need {
            Some(Need::Name(way)) => self.start_naming(Some(way), devices),
            Some(Need::Answer(question)) => self.mode = Mode::Asking(question),
            None => {}
        }
    }

    fn start_naming(&mut self, then: Option<Way>, devices: &Devices) {
        let mut field = TextField::new(
            msg("editor-name").text(),
            &self.document.level().name,
            MAX_NAME,
            fit(self.bars.name_field(), NAME_FIELD),
        );
        field.wants_keyboard = devices.pad_was_last() || devices.touch_was_last();
        self.mode = Mode::Naming { field: field.into(), typed: false, then };
    }

    /// Takes what the name field has left of a signal, while there is one. Returns whether that used it up.
    fn handle_naming(&mut self, signal: Signal, profile: &mut Profile, devices: &Devices, out: &mut Outbox) -> bool {
        let Mode::Naming { field, then, .. } = &mut self.mode else { return false };
        let answer = match Typing::of(signal, field) {
            Typing::Done => then.map_or(Answer::Stay, Answer::Save),
            Typing::Left => Answer::Stay,
            Typing::Used => return true,
            Typing::Unused => return false,
        };
        self.answer(answer, profile, devices, out);
        true
    }
}

impl Screen for Editor {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn handle(&mut self, signal: Signal, profile: &mut Profile, devices: &Devices, out: &mut Outbox) {
        if let Signal::Pointer(place) | Signal::Click(_, place) = signal {
            self.cursor.place = place;
        }
        if signal == Signal::FocusLost {
            self.keeper.lose_focus(self.document.level(), profile);
        }
        if self.keeper.is_closing() || self.handle_naming(signal, profile, devices, out) {
            return;
        }
        match &mut self.mode {
            Mode::Asking(question) => {
                if let Some(answer) = question.handle(signal) {
                    self.answer(answer, profile, devices, out);
                }
                return;
            }
            Mode::Listing(_) => return self.handle_listing(signal, profile, devices, out),
            Mode::Wandering(..)
                if signal == Signal::FocusLost
                    || (signal.nav() == Some(Nav::Back) && Trigger::of(signal).is_none()) =>
            {
                self.mode = Mode::Ready;
                return;
            }
            _ => {}
        }
        if let Some((control, steps)) =
            tools::shortcut(signal).or((signal == Signal::Back).then_some((Control::Exit, 1)))
        {
            self.work(control, steps, profile, devices, out);
        } else if let Some((trigger, hand)) = Trigger::of(signal) {
            self.press(
                trigger,
                if hand == Hand::Main { level::Tool::Carve } else { level::Tool::Add },
                profile,
                devices,
                out,
            );
        } else if matches!(signal, Signal::Pointer(_) | Signal::Release(_) | Signal::FocusLost) {
            self.follow_cursor(devices, out);
        }
    }

    fn update(&mut self, elapsed: Duration, profile: &mut Profile, devices: &Devices, out: &mut Outbox) {
        match &mut self.mode {
            Mode::Naming { field, typed, then } => {
                if let Some(name) = field.take_change() {
                    *typed = self.document.change(*typed, |header| header.name = name);
                }
                if field.take_finished() {
                    let answer = then.map_or(Answer::Stay, Answer::Save);
                    self.answer(answer, profile, devices, out);
                }
            }
            Mode::Asking(question) => {
                question.menu.update(elapsed);
            }
            Mode::Listing(menu) if is_compact() => _ = menu.update(elapsed),
            Mode::Listing(_) => self.mode = Mode::Ready,
            Mode::Wandering(wanderer, clock) => {
                if let Due::Ticks(ticks @ 1..) = clock.advance(elapsed) {
                    let wandered = (0..ticks).try_for_each(|_| self.document.extend(wanderer.step()));
                    self.painted(wandered, out);
                }
            }
            _ => {}
        }
        if matches!(self.mode, Mode::Asking(_) | Mode::Listing(_) | Mode::Naming { .. }) {
            self.cursor.steered = None;
        } else if self.cursor.steer(elapsed, devices) {
            self.follow_cursor(devices, out);
        }
        let need = self.keeper.update(elapsed, (self.document.level(), self.document.revision()), profile, out);
        self.meet(need, devices);
        // A mouse may report a thousand times a second, so while it draws the picture waits for a frame.
        if self.stale && !(elapsed.is_zero() && matches!(self.mode, Mode::Drawing(_))) {
            let level = self.document.level();
            self.diorama = Diorama::new(level, self.document.terrain().clone());
            self.stale = false;
            if self.debug {
                self.diorama.pieces = self.diorama.terrain.pieces(&Terrain::under(&level.ground));
            }
        }
    }

    fn draw(&self, frame: &mut Frame, profile: &Profile, devices: &Devices, _: bool) {
        picture::draw(self, frame, profile, devices);
    }

    fn is_moving(&self) -> bool {
        match &self.mode {
            Mode::Asking(question) => question.menu.is_moving(),
            Mode::Listing(menu) => menu.is_moving(),
            Mode::Wandering(..) => true,
            _ => self.stale || self.cursor.steered.is_some(),
        }
    }

    fn is_busy(&self) -> bool {
        self.keeper.is_busy()
    }

    fn next_wake(&self) -> Option<Duration> {
        self.keeper.next_wake()
    }

    fn is_opaque(&self) -> bool {
        true
    }

    fn notices_top(&self) -> f32 {
        canvas().min.y + 14.0
    }

    fn has_unsaved_work(&self) -> bool {
        self.keeper.has_unsaved(self.document.level())
    }

    fn leave(&mut self, profile: &mut Profile, out: &mut Outbox) {
        self.keeper.rescue(self.document.level(), profile, out);
    }

    fn ask_to_quit(&mut self) {
        self.mode = Mode::Asking(Question::unsaved(Way::Quit).into());
    }

    fn focus(&self) -> Option<Focus<'_>> {
        if let Mode::Asking(question) = &self.mode { question.menu.focus() } else { None }
    }

    fn field(&self) -> Option<&TextField> {
        if let Mode::Naming { field, .. } = &self.mode { Some(field) } else { None }
    }

    fn field_mut(&mut self) -> Option<&mut TextField> {
        if let Mode::Naming { field, .. } = &mut self.mode { Some(field) } else { None }
    }

    fn claims(&self, signal: Signal) -> bool {
        !matches!(signal, Signal::Key { key, .. } if key.is_function() && key != Key::F2)
    }
}

#[cfg(test)]
mod tests;
