//! Messages at the top of the stage.

use std::time::Duration;

use glam::vec2;

use crate::game::Hud;
use crate::profile::preferences::CLIP;
use crate::scene::form::fit;
use crate::scene::{Frame, Layer, Rect, STAGE, Sprite, Style, props, text, theme, widgets};
use crate::text::{msg, phrase};
use crate::ui::Notice;

const STYLE: Style = Style::regular(17.0, theme::TEXT).centered();
const MAX_WIDTH: f32 = 860.0;
/// More than this many wait their turn.
const MAX_SHOWN: usize = 2;

#[derive(Debug, Default)]
pub struct Notices {
    queue: Vec<(Notice, Duration)>,
    /// How far a GIF that is being made is, in percent.
    pub gif: Option<u32>,
}

impl Notices {
    pub fn add(&mut self, notice: Notice) {
        match &notice {
            Notice::Brief(text) => {
                let time = Duration::from_millis((40 * text.len() as u64).clamp(2000, 5000));
                self.drop_brief();
                self.queue.insert(0, (notice, time));
            }
            Notice::Problem(_) if self.queue.iter().any(|(old, _)| *old == notice) => {}
            Notice::Problem(text) => {
                log::warn!("{text}");
                let reading_time = Duration::from_millis(2000 + 45 * text.len().min(250) as u64);
                self.queue.push((notice, reading_time));
            }
        }
    }

    pub fn drop_brief(&mut self) {
        self.queue.retain(|(notice, _)| matches!(notice, Notice::Problem(_)));
    }

    /// Returns whether any has gone.
    pub fn update(&mut self, elapsed: Duration) -> bool {
        let before = self.queue.len();
        for (_, left) in self.queue.iter_mut().take(MAX_SHOWN) {
            *left = left.saturating_sub(elapsed);
        }
        self.queue.retain(|(_, left)| !left.is_zero());
        self.queue.len() != before
    }

    pub fn next_change(&self) -> Option<Duration> {
        self.queue.iter().take(MAX_SHOWN).map(|&(_, left)| left).min()
    }

    pub fn draw_progress(&self, frame: &mut Frame, hud: &Hud<'_>) {
        let Some(percent) = self.gif else { return };
        let (area, title) = fit((Rect::new(8.0, 8.0, 196.0, 52.0), 130.0), (Rect::new(96.0, 8.0, 280.0, 64.0), 190.0));
        let (line, foot) = (area.min.y + fit(15.0, 20.0), area.max.y - 15.0);
        frame.add(Layer::Top, Sprite::rect(area, theme::PANEL).rounded(10.0));
        widgets::outline(frame, Layer::Top, area, 10.0, theme::LINE);
        let (left, right) = (area.min.x + 12.0, area.max.x - 12.0);
        frame.text(Layer::Top, vec2(left, line), Style::bold(16.0, theme::TEXT).within(title), msg("gif.saving"));
        let share = phrase!("percent", number = percent);
        frame.text(Layer::Top, vec2(right, line), Style::regular(16.0, theme::QUIET).right(), share);
        props::meter(frame, Layer::Top, Rect::new(left, foot - 3.0, 76.0, 6.0), percent as f32 / 100.0, theme::BLUE);
        if let Some(key) = hud.binding(&CLIP) {
            frame.text(
                Layer::Top,
                vec2(right, foot),
                Style::regular(15.0, theme::QUIET).right().within(area.size().x - 106.0),
                phrase!("gif.cancel-key", key = key),
            );
        }
    }

    pub fn draw(&self, frame: &mut Frame, mut top: f32) {
        for (notice, _) in self.queue.iter().take(MAX_SHOWN) {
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
            frame.paragraph(Layer::Top, vec2(STAGE.center().x, top + fit(18.0, 20.0)), STYLE, MAX_WIDTH, message);
            top = area.max.y + 6.0;
        }
    }
}
