//! The panel of a wait that can be given up.

use glam::vec2;

use crate::input::{Devices, Key, PadControl};
use crate::scene::form::{Gesture, THUMB, is_compact};
use crate::scene::{Frame, Layer, Rect, STAGE, Style, buttons, theme, widgets};
use crate::text::{Message, msg};

/// It leaves the middle of the stage free for what shows the wait.
pub fn draw(frame: &mut Frame, title: Message, devices: &Devices) {
    let mut panel = Rect::centered(STAGE.center(), vec2(480.0, 176.0));
    if is_compact() {
        panel.max.y += 44.0;
    }
    widgets::panel(frame, Layer::Page, panel, theme::LINE);
    let style = Style::bold(26.0, theme::TEXT).centered().within(440.0);
    frame.text(Layer::Page, STAGE.center() - vec2(0.0, 44.0), style, title);
    if is_compact() {
        let button = Rect::centered(STAGE.center() + vec2(0.0, 76.0), vec2(240.0, THUMB));
        return buttons::with_label(frame, Layer::Page, button, Gesture::Back, msg("cancel"));
    }
    let key = if devices.pad_was_last() { PadControl::East.label() } else { Key::Escape.label() };
    widgets::hint(frame, Layer::Page, STAGE.center() + vec2(-52.0, 48.0), key, msg("cancel").text());
}
