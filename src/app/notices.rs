//! Messages at the top of the stage.

use std::time::Duration;

use glam::vec2;

use crate::play::Notice;
use crate::scene::{Frame, Layer, Rect, STAGE, Sprite, Style, text, theme};
use crate::ui::widgets;

const STYLE: Style = Style::regular(17.0, theme::TEXT).centered();
const MAX_WIDTH: f32 = 860.0;
/// More than this many wait their turn.
const MAX_SHOWN: usize = 2;

#[derive(Debug, Default)]
pub struct Notices(Vec<(Notice, Duration)>);

impl Notices {
    pub fn add(&mut self, notice: Notice) {
        match &notice {
            Notice::Brief(_) => {
                self.0.retain(|(old, _)| matches!(old, Notice::Problem(_)));
                self.0.insert(0, (notice, Duration::from_secs(2)));
            }
            Notice::Problem(_) if self.0.iter().any(|(old, _)| *old == notice) => {}
            Notice::Problem(text) => {
                log::warn!("{text}");
                let reading_time = Duration::from_millis(2000 + 45 * text.len().min(250) as u64);
                self.0.push((notice, reading_time));
            }
        }
    }

    /// Returns whether any has gone.
    pub fn update(&mut self, elapsed: Duration) -> bool {
        let before = self.0.len();
        self.0.iter_mut().take(MAX_SHOWN).for_each(|(_, left)| *left = left.saturating_sub(elapsed));
        self.0.retain(|(_, left)| !left.is_zero());
        self.0.len() != before
    }

    pub fn next_change(&self) -> Option<Duration> {
        self.0.iter().take(MAX_SHOWN).map(|&(_, left)| left).min()
    }

    pub fn draw(&self, frame: &mut Frame, mut top: f32) {
        for (notice, _) in self.0.iter().take(MAX_SHOWN) {
            let (message, color) = match notice {
                Notice::Brief(message) => (message, theme::BLUE),
                Notice::Problem(message) => (message, theme::GOLD),
            };
            let widths = text::wrap(message, STYLE, MAX_WIDTH).map(|line| STYLE.measure(line).min(MAX_WIDTH));
            let (lines, width) = widths.fold((0.0, 0.0), |(lines, widest), width| (lines + 1.0, width.max(widest)));
            let area = Rect::new(
                STAGE.center().x - (width / 2.0).round() - 20.0,
                top,
                width.round() + 40.0,
                lines * STYLE.line_height() + 12.0,
            );
            frame.add(Layer::Top, Sprite::rect(area, theme::PANEL).rounded(10.0));
            widgets::outline(frame, Layer::Top, area, 10.0, color.mix(theme::PANEL, 0.3));
            frame.paragraph(Layer::Top, vec2(STAGE.center().x, top + 18.0), STYLE, MAX_WIDTH, message);
            top = area.max.y + 6.0;
        }
    }
}
