//! What an editor asks before work would be lost, and how it takes a name.

use glam::vec2;

use crate::input::{Key, Nav, PadControl, Signal};
use crate::scene::form::fit;
use crate::scene::{Frame, Layer, Rect, STAGE, Sprite, Style, theme, widgets};
use crate::text::{Message, msg, phrase};
use crate::ui::{Layout, Look, Menu, Row, TextField};

fn panel() -> Rect {
    fit(Rect::new(390.0, 190.0, 500.0, 300.0), Rect::new(240.0, 130.0, 800.0, 440.0))
}

/// Where the editor goes when it is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// Nowhere: it stays open.
    Here,
    Menu,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Stay,
    Save(Way),
    Overwrite(Way),
    Discard(Way),
}

#[derive(Debug)]
pub struct Question {
    title: Message,
    detail: String,
    pub menu: Menu<Answer>,
}

impl Question {
    /// The first row, which has the focus, loses nothing.
    fn new(title: Message, detail: String, rows: impl IntoIterator<Item = Row<Answer>>) -> Self {
        let (panel, row_height) = (panel(), Look::row_height());
        let area = Rect::new(panel.min.x + 32.0, panel.min.y + 116.0, panel.size().x - 64.0, 3.0 * row_height);
        let mut menu = Menu::new(Layout { area, row_height, columns: 1 });
        menu.set_rows([Row::button(Answer::Stay, msg("keep-editing"))].into_iter().chain(rows).collect());
        Self { title, detail, menu }
    }

    pub fn unsaved(way: Way) -> Self {
        let leave = if way == Way::Quit { msg("quit-without-saving") } else { msg("exit-without-saving") };
        let rows =
            [Row::button(Answer::Save(way), msg("save-level.and-leave")), Row::button(Answer::Discard(way), leave)];
        Self::new(msg("editor-ask-unsaved"), msg("editor-ask-unsaved.detail").into(), rows)
    }

    pub fn overwrite(file: &str, way: Way) -> Self {
        let rows = [Row::button(Answer::Overwrite(way), msg("overwrite"))];
        Self::new(msg("editor-ask-overwrite"), phrase!("editor-ask-overwrite.detail", file = file).into(), rows)
    }

    pub fn handle(&mut self, signal: Signal) -> Option<Answer> {
        if signal.nav() == Some(Nav::Back) {
            Some(Answer::Stay)
        } else {
            self.menu.handle(signal).map(|(answer, _)| answer)
        }
    }

    pub fn draw(&self, frame: &mut Frame) {
        frame.cover_targets();
        let panel = panel();
        let at = |y: f32| vec2(panel.center().x, panel.min.y + y);
        let quiet = Style::regular(17.0, theme::QUIET).centered().within(panel.size().x - 40.0);
        frame.add(Layer::PageFill, Sprite::rect(STAGE, theme::BACKGROUND.faded(0.6)));
        widgets::panel(frame, Layer::Page, panel, theme::LINE);
        frame.text(Layer::Page, at(46.0), Style::display(30.0, theme::TEXT).centered(), self.title);
        frame.text(Layer::Page, at(86.0), quiet, &self.detail);
        frame.text(Layer::Page, at(panel.size().y - 28.0), quiet, self.menu.focused().map_or("", |row| &row.help));
        self.menu.draw(frame);
    }
}

/// What a signal means while a name is being typed, after the field itself has had it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    Done,
    Left,
    Used,
    Unused,
}

impl Typing {
    pub fn of(signal: Signal, field: &mut TextField) -> Self {
        match (signal, signal.nav()) {
            (Signal::Pad { control: PadControl::South, .. }, _) => {
                field.wants_keyboard = true;
                Self::Used
            }
            (_, Some(Nav::Accept)) => Self::Done,
            (Signal::Key { key: Key::Tab, .. }, _) | (_, Some(Nav::Back)) => Self::Left,
            (Signal::Key { held, .. }, _) if !held.command => Self::Used,
            _ => Self::Unused,
        }
    }
}
