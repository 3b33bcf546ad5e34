//! What has been said in a room, and whom this player does not want to hear.

use std::collections::VecDeque;
use std::time::Duration;

use glam::vec2;

use crate::online::{Allowance, MemberId, Remark};
use crate::scene::form::fit;
use crate::scene::{Color, Frame, Layer, Rect, Sprite, Style, text, theme};

const MOST_LINES: usize = 40;
/// How long a line stays over a match, the last second of which it fades.
const LIFE: Duration = Duration::from_secs(8);
const STYLE: Style = Style::regular(17.0, theme::TEXT);

pub struct Speaker {
    pub id: MemberId,
    pub name: String,
    pub color: Color,
}

struct Line {
    /// The room itself has none.
    speaker: Option<Speaker>,
    text: String,
    age: Duration,
}

pub struct Chat {
    lines: VecDeque<Line>,
    muted: Vec<MemberId>,
    /// For what this player says.
    pub allowance: Allowance,
}

impl Default for Chat {
    fn default() -> Self {
        Self { lines: VecDeque::new(), muted: Vec::new(), allowance: Remark::SAID }
    }
}

impl Chat {
    /// Returns whether it is heard.
    pub fn add(&mut self, speaker: Option<Speaker>, text: impl Into<String>) -> bool {
        if speaker.as_ref().is_some_and(|speaker| self.is_muted(speaker.id)) {
            return false;
        }
        if self.lines.len() == MOST_LINES {
            self.lines.pop_front();
        }
        self.lines.push_back(Line { speaker, text: text.into(), age: Duration::ZERO });
        true
    }

    pub fn update(&mut self, elapsed: Duration) {
        self.allowance.refill(elapsed);
        for line in &mut self.lines {
            line.age += elapsed;
        }
    }

    pub fn is_muted(&self, id: MemberId) -> bool {
        self.muted.contains(&id)
    }

    /// Muting also takes away what they have already said.
    pub fn toggle_mute(&mut self, id: MemberId) {
        if self.is_muted(id) {
            self.muted.retain(|&other| other != id);
        } else {
            self.muted.push(id);
            self.lines.retain(|line| line.speaker.as_ref().is_none_or(|speaker| speaker.id != id));
        }
    }

    /// Draws the last lines that fit, up from the foot of `area`. Those that are `fleeting` have a ground of their own.
    pub fn draw(&self, frame: &mut Frame, layer: Layer, area: Rect, fleeting: bool) {
        let (mut bottom, pitch) = (area.max.y, fit(24.0, 30.0));
        for line in self.lines.iter().rev() {
            let strength = if fleeting { LIFE.saturating_sub(line.age).as_secs_f32().min(1.0) } else { 1.0 };
            let name_style = |speaker: &Speaker| Style { bold: true, ..STYLE.colored(speaker.color.faded(strength)) };
            let indent = line.speaker.as_ref().map_or(0.0, |speaker| name_style(speaker).measure(&speaker.name) + 10.0);
            let style = STYLE.colored(if line.speaker.is_some() { theme::TEXT } else { theme::QUIET }.faded(strength));
            let rows: Vec<&str> = text::wrap(&line.text, style, area.size().x - indent).collect();
            let top = bottom - pitch * rows.len().max(1) as f32;
            if top < area.min.y || strength == 0.0 {
                return;
            }
            if fleeting {
                let width = indent + rows.iter().map(|row| style.measure(row)).fold(0.0, f32::max);
                let ground = Rect::new(area.min.x - 8.0, top, width + 16.0, bottom - top);
                frame.add(layer, Sprite::rect(ground, theme::BACKGROUND.faded(0.85 * strength)).rounded(8.0));
            }
            let at = |x: f32, row: usize| vec2(area.min.x + x, top + pitch * (row as f32 + 0.5));
            if let Some(speaker) = &line.speaker {
                frame.text(layer, at(0.0, 0), name_style(speaker), &speaker.name);
            }
            for (index, row) in rows.iter().enumerate() {
                frame.text(layer, at(indent, index), style, row);
            }
            bottom = top - 2.0;
        }
    }
}
