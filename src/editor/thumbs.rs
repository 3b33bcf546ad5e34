//! The parts of an editor's compact form: buttons for a finger, the field for a name, and a list of the other tools.

use glam::vec2;

use crate::scene::form::{Gesture, THUMB};
use crate::scene::{Frame, Layer, Rect, STAGE, Sprite, Style, buttons, theme, widgets};
use crate::text::{Message, msg};
use crate::ui::{Layout, Look, Menu, Row, TextField};

pub const NAME_FIELD: Rect = Rect::new(380.0, 40.0, 600.0, 60.0);

/// A place in the bar along the foot.
pub const fn slot(left: f32, width: f32) -> Rect {
    Rect::new(left, STAGE.max.y - THUMB, width, THUMB)
}

pub fn draw_button(frame: &mut Frame, area: Rect, label: Message, is_lit: bool, is_enabled: bool) {
    buttons::face(frame, Layer::Hud, area, Gesture::Tap, if is_lit { theme::MINT } else { theme::LINE });
    let ink = if is_lit { theme::BACKGROUND } else { theme::TEXT.faded(if is_enabled { 1.0 } else { 0.35 }) };
    frame.text(Layer::Hud, area.center(), Style::bold(24.0, ink).centered().within(area.size().x - 14.0), label);
}

pub fn draw_field(frame: &mut Frame, field: &TextField) {
    widgets::panel(frame, Layer::Page, field.area.grown(14.0), theme::BLUE);
    field.draw(frame, Layer::Page);
}

pub fn listing<Id: Copy + PartialEq>(rows: Vec<Row<Id>>) -> Box<Menu<Id>> {
    let mut menu = Menu::new(Layout { area: Look::BODY, row_height: THUMB, columns: 2 });
    menu.set_rows(rows);
    menu.into()
}

/// Dims the editor, for something that has the whole stage.
pub fn draw_sheet(frame: &mut Frame, title: Message, help: &str) {
    frame.cover_targets();
    frame.add(Layer::PageFill, Sprite::rect(STAGE, theme::BACKGROUND.faded(0.93)));
    frame.text(Layer::Page, vec2(100.0, 43.0), Style::display(42.0, theme::TEXT), title);
    widgets::line_or_two(frame, Layer::Page, vec2(40.0, 682.0), widgets::HINT, 1200.0, help);
    buttons::back(frame);
}

pub fn draw_listing<Id: Copy + PartialEq>(menu: &Menu<Id>, frame: &mut Frame) {
    draw_sheet(frame, msg("editor-finger.tools"), menu.focused().map_or("", |row| &row.help));
    menu.draw(frame);
}
