//! The editor in its compact form: one bar of what a finger needs all the time, and a list of the other tools.

use glam::Vec2;

use super::tools::{Control, floor_name, symmetry_name, theme_name};
use super::{Editor, Mode};
use crate::editor::Way;
use crate::editor::thumbs::{self, slot};
use crate::games::tanks::sim::level::{Tool, place};
use crate::input::{Devices, Nav, Signal};
use crate::profile::Profile;
use crate::scene::buttons::{self, Sign};
use crate::scene::form::{Gesture, THUMB};
use crate::scene::{Frame, Layer, Rect, Style, theme};
use crate::text::{Message, msg};
use crate::ui::{Act, Outbox, Row, Widget, sounds};

pub const CANVAS: Rect = Rect::new(92.0, 24.0, 1180.0, 590.0);
const SIZE: Rect = slot(382.0, 236.0);

#[derive(Clone, Copy, PartialEq)]
enum Button {
    Brush(Tool),
    Starts,
    Work(Control),
    Size(i32),
    More,
}

const LABELLED: [(Button, Message, Rect); 8] = [
    (Button::Brush(Tool::Carve), msg("editor-hint.carve"), slot(0.0, 124.0)),
    (Button::Brush(Tool::Add), msg("editor-finger.add"), slot(124.0, 124.0)),
    (Button::Starts, msg("tool-starts"), slot(248.0, 124.0)),
    (Button::Work(Control::Undo), msg("tool-undo"), slot(628.0, 128.0)),
    (Button::Work(Control::Redo), msg("tool-redo"), slot(756.0, 128.0)),
    (Button::Work(Control::Test), msg("tool-test"), slot(894.0, 128.0)),
    (Button::Work(Control::Save(Way::Here)), msg("editor-hint.save"), slot(1022.0, 128.0)),
    (Button::More, msg("editor-finger.more"), slot(1150.0, 130.0)),
];
const SIGNED: [(Button, Sign, Rect); 2] = [
    (Button::Size(-1), Sign::Minus, slot(SIZE.min.x, THUMB)),
    (Button::Size(1), Sign::Plus, slot(SIZE.max.x - THUMB, THUMB)),
];

impl Editor {
    /// Returns whether there is a button at `place`.
    pub(super) fn tap_bar(&mut self, place: Vec2, profile: &mut Profile, devices: &Devices, out: &mut Outbox) -> bool {
        let areas = LABELLED.map(|(button, _, area)| (button, area)).into_iter();
        let mut areas = areas.chain(SIGNED.map(|(button, _, area)| (button, area)));
        let Some((button, _)) = areas.find(|(_, area)| area.contains(place)) else { return false };
        // Any button stops a brush that wanders.
        self.mode = Mode::Ready;
        match button {
            Button::Brush(tool) => {
                self.finger = tool;
                self.work(Control::Select(None), 1, profile, devices, out);
            }
            Button::Starts => self.work(Control::Select(Some(0)), 1, profile, devices, out),
            Button::Work(control) => self.work(control, 1, profile, devices, out),
            Button::Size(steps) => self.work(Control::Size, steps, profile, devices, out),
            Button::More => {
                self.mode = Mode::Listing(thumbs::listing(self.more_rows()));
                out.cue(sounds::ACCEPT.cue());
            }
        }
        true
    }

    /// A finger takes whichever start it lands nearest to, by its mark or by its tank.
    pub(super) fn nearest_start(&self) -> Option<usize> {
        let (finger, starts) = (place(self.point()), &self.document.level().starts);
        let distance =
            |seat: usize| finger.distance(place(starts[seat])).min(finger.distance(self.diorama.tanks[seat].position));
        (0..starts.len().min(self.diorama.tanks.len())).min_by(|&one, &other| distance(one).total_cmp(&distance(other)))
    }

    fn more_rows(&self) -> Vec<Row<Control>> {
        let level = self.document.level();
        let stepper = |control, label, value: String| Row::new(control, label, Widget::Stepper(value));
        vec![
            Row::new(Control::Name, msg("tool-name"), Widget::Columns(vec![(level.name.clone(), 400.0)])),
            stepper(Control::Starts, msg("tool-starts"), level.starts.len().to_string()),
            stepper(Control::Theme, msg("tool-theme"), theme_name(level.scenery()).into()),
            stepper(Control::Floor, msg("tool-floor"), floor_name(level.floor).into()),
            stepper(Control::Symmetry, msg("tool-symmetry"), symmetry_name(self.symmetry).into()),
            stepper(Control::Quality, msg("tool-terrain-quality"), self.quality.to_string()),
            Row::button(Control::Randomize, msg("tool-randomize")),
            Row::new(Control::Debug, msg("tool-debug-terrain"), Widget::Switch(self.debug)),
            Row::button(Control::Reset, msg("tool-reset")),
            Row::button(Control::Save(Way::Menu), msg("tool-save-level")),
        ]
    }

    /// Takes a signal while the list of tools is open. It stays open for those that change a value.
    pub(super) fn handle_listing(
        &mut self,
        signal: Signal,
        profile: &mut Profile,
        devices: &Devices,
        out: &mut Outbox,
    ) {
        let Mode::Listing(mut menu) = std::mem::take(&mut self.mode) else { return };
        match menu.handle(signal) {
            _ if signal.nav() == Some(Nav::Back) => return,
            Some((control, Act::Step(steps))) => self.work(control, steps, profile, devices, out),
            Some((control, _)) => return self.work(control, 1, profile, devices, out),
            None => {}
        }
        menu.set_rows(self.more_rows());
        self.mode = Mode::Listing(menu);
    }
}

pub fn draw_bar(editor: &Editor, frame: &mut Frame) {
    frame.target(CANVAS, Gesture::Draw);
    for (button, label, area) in LABELLED {
        let (is_lit, is_enabled) = match button {
            Button::Brush(tool) => (editor.selected.is_none() && editor.finger == tool, true),
            Button::Starts => (editor.selected.is_some(), true),
            Button::Work(control) => (false, editor.is_enabled(control)),
            Button::Size(_) | Button::More => (false, true),
        };
        thumbs::draw_button(frame, area, label, is_lit, is_enabled);
    }
    for (_, sign, area) in SIGNED {
        buttons::with_sign(frame, Layer::Hud, area, Gesture::Tap, sign);
    }
    frame.text(Layer::Hud, SIZE.center(), Style::bold(28.0, theme::GOLD).centered(), editor.radius);
    if let Mode::Naming { field, .. } = &editor.mode {
        thumbs::draw_field(frame, field);
    }
    buttons::back(frame);
}
