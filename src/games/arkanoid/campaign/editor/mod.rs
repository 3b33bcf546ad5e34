//! The brick editor. This file is what each control does; the set and its history are a [`Document`].

mod canvas;
mod document;
mod errands;
mod grid;
mod opening;
mod palette;
mod picture;
mod properties;
mod screen;
mod selection;
mod tools;

use std::path::PathBuf;

use super::sets::{self, Sealed};
use super::sim::Campaign;
use super::sim::level::Level;
use crate::editor::{Answer, Cursor, Keeper, Need, Origin, Question, Way, thumbs};
use crate::games::arkanoid::{GAME, LEVEL, MODE, Mode as GameMode};
use crate::input::Devices;
use crate::profile::{Profile, Scope};
use crate::runner::{Clock, Job};
use crate::scene::Rect;
use crate::scene::form::is_compact;
use crate::text::msg;
use crate::ui::{Layout, Menu, Outbox, Request, TextField, sounds};
use canvas::Drag;
use document::{Collection, Document};
use errands::Trial;
pub use opening::{Draft, Opened, Opener};
use palette::Brush;
use selection::{Piece, Selection};
use tools::{Control, Tool, Use, canvas};

const PROPERTIES: Rect = Rect::new(772.0, 366.0, 496.0, 252.0);
const TITLE_FIELD: Rect = Rect::new(786.0, 369.0, 468.0, 36.0);

/// What is being named. If the set's name was asked for, saving goes on from there.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Subject {
    Set(Option<Way>),
    Level,
}

/// What the editor is in the middle of.
#[derive(Debug, Default)]
enum Mode {
    #[default]
    Ready,
    Dragging(Drag),
    /// All that is `typed` is undone together.
    Naming {
        field: Box<TextField>,
        subject: Subject,
        typed: bool,
    },
    Asking(Box<Question>),
    /// The compact form's list of tools, and its palette.
    Listing(Box<Menu<Control>>),
    Picking,
}

#[derive(Debug)]
pub struct Editor {
    document: Document,
    keeper: Keeper<Collection>,
    mode: Mode,
    tools: Vec<Tool>,
    properties: Menu<Control>,
    cursor: Cursor,
    /// A finger that has been lifted is nowhere.
    is_hovering: bool,
    using: Use,
    brush: Brush,
    /// The letter of the last brick that was the brush, which new groups are made of.
    brick: u8,
    selection: Option<Selection>,
    copied: Option<Piece>,
    /// The level as a match on it would begin, the cells in it that no ball can reach, and the revision that they are of.
    picture: Campaign,
    sealed: Sealed,
    pictured: u64,
    /// Whether groups are shown moving, and the tick that they have come to.
    has_motion: bool,
    ticks: u32,
    clock: Clock,
    trial: Option<Trial>,
    exporting: Option<Job<PathBuf>>,
}

impl Editor {
    fn new(set: Collection, origin: Origin<Collection>) -> Self {
        Self {
            keeper: Keeper::new(&set, origin),
            picture: Campaign::showing(Level::clone(&set.levels[0])),
            sealed: Sealed::of(&set.levels[0]),
            pictured: 0,
            document: Document::new(set),
            mode: Mode::Ready,
            tools: tools::fitted(),
            properties: Menu::new(Layout { area: PROPERTIES, row_height: 42.0, columns: 1 }),
            cursor: Cursor::at(canvas().center()),
            is_hovering: false,
            using: Use::Paint,
            brush: Brush::Brick(b'g'),
            brick: b'g',
            selection: None,
            copied: None,
            has_motion: true,
            ticks: 0,
            clock: Clock::default(),
            trial: None,
            exporting: None,
        }
    }

    fn is_on_canvas(&self) -> bool {
        canvas().contains(self.cursor.place)
    }

    fn is_enabled(&self, control: Control) -> bool {
        match control {
            Control::Undo => self.document.can_undo(),
            Control::Redo => self.document.can_redo(),
            Control::Copy | Control::Delete => self.selection.is_some(),
            Control::Paste => self.copied.is_some(),
            _ => true,
        }
    }

    fn edit(&mut self, out: &mut Outbox, change: impl FnOnce(&mut Level)) {
        if let Err(error) = self.document.edit(false, change) {
            out.fail(error);
        }
    }

    /// Brings the picture up to date. All that looks for something under the cursor goes by that.
    fn follow_document(&mut self) {
        if std::mem::replace(&mut self.pictured, self.document.revision()) != self.pictured {
            self.picture = Campaign::showing(Level::clone(self.document.level()));
            self.sealed = Sealed::of(self.document.level());
        }
        self.picture.pose_at(self.ticks);
    }

    fn choose(&mut self, brush: Brush) {
        self.brush = brush;
        if let Brush::Brick(letter) = brush {
            self.brick = letter;
        }
        if self.using != Use::Fill || brush.ink().is_none() {
            self.using = Use::Paint;
        }
        // The empty cells of a group can be painted only while it is selected.
        self.selection.take_if(|selection| !matches!(selection, Selection::Group(_)));
    }

    fn step_brush(&mut self, steps: i32) {
        let brushes: Vec<Brush> = palette::swatches().map(|(brush, _)| brush).collect();
        let now = brushes.iter().position(|&brush| brush == self.brush).unwrap_or(0);
        self.choose(brushes[(now as i32 + steps).rem_euclid(brushes.len() as i32) as usize]);
    }

    fn test(&mut self, profile: &mut Profile, out: &mut Outbox) {
        if !self.is_playable(out) {
            return;
        }
        // The editor gets no time while the match is open.
        self.keeper.revise_draft(self.document.set(), profile);
        let mut options = profile.options(Scope::Game(&GAME)).clone();
        options.put(&MODE, MODE.value_for(GameMode::Adventure));
        options.put(&LEVEL, LEVEL.default_value());
        out.request(Request::Test(&GAME, options, sets::write([&**self.document.level()].into_iter(), None).into()));
    }

    fn work(&mut self, control: Control, steps: i32, profile: &mut Profile, devices: &Devices, out: &mut Outbox) {
        if !self.is_enabled(control) {
            return;
        }
        self.mode = Mode::Ready;
        out.cue(sounds::CHANGE.cue());
        match (control, self.selection) {
            (Control::Name, _) => self.start_naming(Subject::Set(None), devices),
            (Control::Title, _) => self.start_naming(Subject::Level, devices),
            (Control::Undo, _) => self.document.undo(),
            (Control::Redo, _) => self.document.redo(),
            (Control::Test, _) => self.test(profile, out),
            (Control::Trial, _) => self.toggle_trial(profile, out),
            (Control::Export, _) => self.export(profile, out),
            (Control::Save(way), _) => self.answer(Answer::Save(way), profile, devices, out),
            (Control::Exit, _) => {
                let need = self.keeper.exit(self.document.set(), profile, out);
                self.meet(need, devices);
            }
            (Control::Use(using), _) => self.using = using,
            (Control::Copy, Some(selection)) => self.copied = Some(selection.copy(self.document.level())),
            (Control::Delete, Some(selection)) => self.delete(selection, out),
            (Control::Paste, _) => self.paste(out),
            (Control::Mirror, _) => self.mirror(out),
            (Control::Motion, _) => {
                self.has_motion = !self.has_motion;
                self.ticks = 0;
            }
            (Control::Level, _) => self.document.turn(steps),
            (Control::Turn(steps), _) => self.document.turn(steps),
            (Control::Brush, _) => self.step_brush(steps),
            (Control::Palette, _) => self.mode = Mode::Picking,
            (Control::More, _) => self.mode = Mode::Listing(thumbs::listing(self.more_rows())),
            _ => self.change_property(control, steps, out),
        }
        // What was selected may not be there any more.
        if matches!(control, Control::Undo | Control::Redo | Control::Level | Control::Turn(_)) {
            self.selection = None;
        }
        self.follow_document();
    }

    fn answer(&mut self, answer: Answer, profile: &mut Profile, devices: &Devices, out: &mut Outbox) {
        self.mode = Mode::Ready;
        let need = self.keeper.answer(answer, self.document.set(), profile, out);
        self.meet(need, devices);
    }

    fn meet(&mut self, need: Option<Need>, devices: &Devices) {
        match need {
            Some(Need::Name(way)) => self.start_naming(Subject::Set(Some(way)), devices),
            Some(Need::Answer(question)) => self.mode = Mode::Asking(question),
            None => {}
        }
    }

    fn start_naming(&mut self, subject: Subject, devices: &Devices) {
        let (label, text, area) = match subject {
            Subject::Set(_) => (msg("bricks-name"), &self.document.set().name, self.tools[0].field()),
            Subject::Level => (msg("bricks-title"), &self.document.level().title, TITLE_FIELD),
        };
        let mut field =
            TextField::new(label.text(), text, sets::MAX_TITLE, if is_compact() { thumbs::NAME_FIELD } else { area });
        field.wants_keyboard = devices.pad_was_last() || devices.touch_was_last();
        self.mode = Mode::Naming { field: field.into(), subject, typed: false };
    }
}

#[cfg(test)]
mod tests;
