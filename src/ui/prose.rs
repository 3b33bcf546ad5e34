//! Headed paragraphs in a column that scrolls.

use glam::vec2;

use super::draw_scroll_bar;
use crate::scene::form::fit;
use crate::scene::{Frame, Layer, Rect, Style, text, theme};
use crate::text::Message;

/// The room between two sections.
const GAP: f32 = 16.0;

pub struct Prose {
    pub area: Rect,
    /// Each with its heading.
    pub sections: Vec<(String, String)>,
}

impl Prose {
    /// All of a compact sheet that has one line of buttons.
    pub const ABOVE_FOOT: Rect = Rect::new(48.0, 96.0, 1180.0, 526.0);

    /// Each message is a heading, with a paragraph as its help.
    pub fn of(area: Rect, messages: &[Message]) -> Self {
        Self { area, sections: messages.iter().map(|&message| (message.into(), message.help().into())).collect() }
    }

    /// Each line, with how far down it ends.
    fn lines(&self) -> Vec<(&str, Style, f32)> {
        let (mut lines, mut bottom, size) = (Vec::new(), 0.0, fit(18.0, 24.0));
        for (heading, body) in &self.sections {
            for (words, style) in
                [(heading, Style::bold(size + 2.0, theme::BLUE)), (body, Style::regular(size, theme::TEXT))]
            {
                for line in text::wrap(words, style, self.area.size().x) {
                    bottom += style.line_height();
                    lines.push((line, style, bottom));
                }
            }
            bottom += GAP;
        }
        lines
    }

    /// How far it can be scrolled.
    pub(super) fn overflow(&self) -> f32 {
        self.lines().last().map_or(0.0, |&(.., bottom)| (bottom - self.area.size().y).max(0.0))
    }

    pub(super) fn draw(&self, frame: &mut Frame, scroll: f32) {
        for (line, style, bottom) in self.lines() {
            let half = style.line_height() / 2.0;
            let middle = vec2(self.area.min.x, self.area.min.y + bottom - half - scroll);
            // Nothing can be cut off, so a line fades as it leaves.
            let strength = ((middle.y - self.area.min.y).min(self.area.max.y - middle.y) / half).min(1.0);
            if strength > 0.0 {
                frame.text(Layer::Page, middle, style.colored(style.color.faded(strength)), line);
            }
        }
        draw_scroll_bar(frame, self.area, scroll, self.overflow());
    }
}
