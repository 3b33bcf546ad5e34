//! The brick editor as a screen: where each signal goes, and what time does.

use std::time::Duration;

use super::palette;
use super::tools::{self, BRUSH_BUTTON, BUTTONS, Control};
use super::{Editor, Mode, Subject};
use crate::editor::{Answer, Hand, Question, Trigger, Typing, Way};
use crate::games::arkanoid::campaign::sim::level::Form;
use crate::games::arkanoid::campaign::sim::part::Part;
use crate::input::{Button, Devices, Key, Nav, Signal};
use crate::profile::Profile;
use crate::runner::Due;
use crate::scene::Frame;
use crate::scene::form::is_compact;
use crate::ui::{Act, Focus, Outbox, Screen, TextField};

impl Subject {
    fn answer(self) -> Answer {
        if let Self::Set(Some(way)) = self { Answer::Save(way) } else { Answer::Stay }
    }
}

impl Editor {
    fn act(&mut self, (control, act): (Control, Act), profile: &mut Profile, devices: &Devices, out: &mut Outbox) {
        self.work(control, if let Act::Step(steps) = act { steps } else { 1 }, profile, devices, out);
    }

    /// The button or the tool under the cursor, and which way it goes.
    fn control_at(&self, hand: Hand) -> Option<(Control, i32)> {
        let place = self.cursor.place;
        if is_compact() {
            let buttons =
                BUTTONS.map(|(control, _, area)| (control, area)).into_iter().chain([(Control::Palette, BRUSH_BUTTON)]);
            return buttons.into_iter().find(|(_, area)| area.contains(place)).map(|(control, _)| (control, 1));
        }
        let tool = self.tools.iter().find(|tool| tool.area.contains(place) && (tool.steps || hand == Hand::Main))?;
        Some((tool.control, if hand == Hand::Other || tool.is_on_back_arrow(place) { -1 } else { 1 }))
    }

    fn press(&mut self, trigger: Trigger, hand: Hand, profile: &mut Profile, devices: &Devices, out: &mut Outbox) {
        let place = self.cursor.place;
        self.mode = Mode::Ready;
        if self.is_on_canvas() {
            self.press_canvas(trigger, hand, devices, out);
        } else if let Some((control, steps)) = self.control_at(hand) {
            self.work(control, steps, profile, devices, out);
        } else if let Some(brush) = palette::at(place).filter(|_| !is_compact()) {
            self.choose(brush);
        } else if hand == Hand::Main && !is_compact() {
            // Keys and pads work the rows as a mouse does, but cannot hold an arrow.
            let done = self.properties.handle(Signal::Click(Button::Left, place));
            if trigger != Trigger::Button(Button::Left) {
                self.properties.handle(Signal::Release(Button::Left));
            }
            if let Some(done) = done {
                self.act(done, profile, devices, out);
            }
        }
    }

    /// Returns whether something that covers the editor has taken the signal.
    fn handle_cover(&mut self, signal: Signal, profile: &mut Profile, devices: &Devices, out: &mut Outbox) -> bool {
        let is_back = signal.nav() == Some(Nav::Back);
        match &mut self.mode {
            Mode::Ready | Mode::Dragging(_) => return false,
            Mode::Listing(_) | Mode::Picking if is_back => self.mode = Mode::Ready,
            Mode::Naming { field, subject, .. } => {
                let answer = match Typing::of(signal, field) {
                    Typing::Done => subject.answer(),
                    Typing::Left => Answer::Stay,
                    Typing::Used => return true,
                    Typing::Unused => return false,
                };
                self.answer(answer, profile, devices, out);
            }
            Mode::Asking(question) => {
                if let Some(answer) = question.handle(signal) {
                    self.answer(answer, profile, devices, out);
                }
            }
            Mode::Listing(menu) => {
                if let Some(done) = menu.handle(signal) {
                    self.act_in_listing(done, profile, devices, out);
                }
            }
            Mode::Picking => {
                if let Some(brush) = Trigger::of(signal).and_then(|_| palette::at(self.cursor.place)) {
                    self.choose(brush);
                    self.mode = Mode::Ready;
                }
            }
        }
        true
    }

    /// The list stays open for a row that changes a value.
    fn act_in_listing(&mut self, done: (Control, Act), profile: &mut Profile, devices: &Devices, out: &mut Outbox) {
        let (listing, stays) = (std::mem::take(&mut self.mode), matches!(done.1, Act::Step(_)));
        self.act(done, profile, devices, out);
        if let (Mode::Listing(mut menu), true) = (listing, stays) {
            menu.set_rows(self.more_rows());
            self.mode = Mode::Listing(menu);
        }
    }

    fn follow_naming(&mut self, profile: &mut Profile, devices: &Devices, out: &mut Outbox) {
        let Mode::Naming { field, subject, typed } = &mut self.mode else { return };
        match (field.take_change(), *subject) {
            (Some(name), Subject::Set(_)) => *typed = self.document.rename(*typed, name),
            (Some(title), Subject::Level) => {
                *typed = self.document.edit(*typed, |level| level.title = title.trim().into()).unwrap_or(*typed)
            }
            (None, _) => {}
        }
        if field.take_finished() {
            let answer = subject.answer();
            self.answer(answer, profile, devices, out);
        }
    }

    /// Groups hold still for a drag, and for a cursor that is on one of their bricks.
    fn is_turning(&self) -> bool {
        let (level, wall) = (self.document.level(), &self.picture.wall);
        let moves = |part: &Part| matches!(part, Part::Well { .. } | Part::Portal { .. } | Part::Boss { .. });
        let has_movers = level.groups.iter().any(|group| group.form != Form::Still) || level.parts.iter().any(moves);
        let is_held =
            || self.is_hovering && self.cell_at(self.point()).is_some_and(|index| wall.form_of(index) != Form::Still);
        self.has_motion && has_movers && matches!(self.mode, Mode::Ready) && !is_held()
    }
}

impl Screen for Editor {
    fn name(&self) -> &'static str {
        "brick_editor"
    }

    fn handle(&mut self, signal: Signal, profile: &mut Profile, devices: &Devices, out: &mut Outbox) {
        if let Signal::Pointer(place) | Signal::Click(_, place) = signal {
            self.cursor.place = place;
            self.is_hovering = !devices.touch_was_last();
        }
        if signal == Signal::FocusLost {
            self.keeper.lose_focus(self.document.set(), profile);
        }
        if self.keeper.is_closing() || self.handle_cover(signal, profile, devices, out) {
            return;
        }
        if let Some((control, steps)) = tools::shortcut(signal) {
            // Going back first lets go of what is selected.
            if control != Control::Exit || self.selection.take().is_none() {
                return self.work(control, steps, profile, devices, out);
            }
            self.mode = Mode::Ready;
        } else if let Some((trigger, hand)) = Trigger::of(signal) {
            self.press(trigger, hand, profile, devices, out);
        } else if matches!(signal, Signal::Pointer(_) | Signal::Release(_) | Signal::FocusLost) {
            self.properties.handle(signal);
            self.follow_cursor(devices, out);
        }
    }

    fn update(&mut self, elapsed: Duration, profile: &mut Profile, devices: &Devices, out: &mut Outbox) {
        self.follow_naming(profile, devices, out);
        match &mut self.mode {
            Mode::Asking(question) => _ = question.menu.update(elapsed),
            Mode::Listing(_) | Mode::Picking if !is_compact() => self.mode = Mode::Ready,
            Mode::Listing(menu) => {
                if let Some(done) = menu.update(elapsed) {
                    self.act_in_listing(done, profile, devices, out);
                }
            }
            _ => {}
        }
        if let Some(done) = self.properties.update(elapsed) {
            self.act(done, profile, devices, out);
        }
        if matches!(self.mode, Mode::Asking(_) | Mode::Listing(_) | Mode::Naming { .. }) {
            self.cursor.steered = None;
        } else if self.cursor.steer(elapsed, devices) {
            self.is_hovering = true;
            self.properties.handle(Signal::Pointer(self.cursor.place));
        }
        // Nothing says when a key or a pad is let go of.
        self.follow_cursor(devices, out);
        self.follow_errands(profile, out);
        let need = self.keeper.update(elapsed, (self.document.set(), self.document.revision()), profile, out);
        self.meet(need, devices);
        if let (Due::Ticks(ticks), true) = (self.clock.advance(elapsed), self.is_turning()) {
            self.ticks += ticks;
        }
        self.follow_document();
        self.properties.set_rows(self.property_rows());
    }

    fn draw(&self, frame: &mut Frame, _: &Profile, devices: &Devices, _: bool) {
        self.draw_all(frame, devices);
    }

    fn is_moving(&self) -> bool {
        match &self.mode {
            Mode::Asking(question) => question.menu.is_moving(),
            Mode::Listing(menu) => menu.is_moving(),
            _ => self.is_turning() || self.cursor.steered.is_some() || self.properties.is_moving(),
        }
    }

    fn is_busy(&self) -> bool {
        self.keeper.is_busy() || self.trial.is_some() || self.exporting.is_some()
    }

    fn next_wake(&self) -> Option<Duration> {
        self.keeper.next_wake()
    }

    fn is_opaque(&self) -> bool {
        true
    }

    fn notices_top(&self) -> f32 {
        tools::canvas().min.y + 14.0
    }

    fn has_unsaved_work(&self) -> bool {
        self.keeper.has_unsaved(self.document.set())
    }

    fn leave(&mut self, profile: &mut Profile, out: &mut Outbox) {
        self.keeper.rescue(self.document.set(), profile, out);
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
