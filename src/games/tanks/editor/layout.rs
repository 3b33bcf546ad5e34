//! Where the tools are, given how long their words are in the player's language.

use glam::{Vec2, vec2};

use super::tools::{BARS, Control, FLOORS, Setting, Tool, floor_name, start_tools, symmetry_name};
use crate::games::tanks::sim::level::Symmetry;
use crate::scene::form::is_compact;
use crate::scene::{Rect, Style, text, theme};
use crate::text::Message;

pub const LABEL: Style = Style::bold(16.0, theme::TEXT);
/// What a tool's sides take from the room for its label, and what its arrows take from the room for its value.
pub const PADDING: f32 = 23.0;
pub const ARROWS: f32 = 42.0;

#[derive(Debug)]
pub struct Toolbars {
    pub tools: Vec<Tool>,
}

/// The least width that shows a tool's words whole.
fn least_width(tool: &Tool) -> f32 {
    let value = |name: Message| Style::regular(text::SMALLEST, theme::TEXT).measure(name.text()) + ARROWS;
    let values = match tool.control {
        Control::Name => tool.area.size().x,
        Control::Symmetry => Symmetry::ALL.map(symmetry_name).map(value).into_iter().fold(0.0, f32::max),
        Control::Theme => Setting::ALL.map(Setting::name).map(value).into_iter().fold(0.0, f32::max),
        Control::Floor => FLOORS.map(floor_name).map(value).into_iter().fold(0.0, f32::max),
        _ => 0.0,
    };
    values.max(LABEL.measure(tool.short.text()) + PADDING).ceil()
}

/// Widens the tools that need it, at the cost of those that have room to spare.
fn fit(bar: &[Tool]) -> Vec<Tool> {
    let spare: Vec<f32> = bar.iter().map(|tool| tool.area.size().x - least_width(tool)).collect();
    let lacking: f32 = spare.iter().map(|spare| (-spare).max(0.0)).sum();
    let offered: f32 = spare.iter().map(|spare| spare.max(0.0)).sum();
    let moved = lacking.min(offered);
    let mut tools = bar.to_vec();
    let mut shift = 0.0;
    for (tool, spare) in tools.iter_mut().zip(spare) {
        tool.area.min.x += shift;
        shift -= spare * moved / if spare < 0.0 { lacking } else { offered.max(1.0) };
        tool.area.max.x += shift;
    }
    tools
}

impl Toolbars {
    pub fn fitted() -> Self {
        Self { tools: BARS.into_iter().flat_map(fit).chain(start_tools()).collect() }
    }

    pub fn at(&self, place: Vec2) -> Option<Tool> {
        self.tools.iter().copied().find(|tool| tool.area.contains(place) && !is_compact())
    }

    /// Inside the Name tool, which is the first.
    pub fn name_field(&self) -> Rect {
        let Tool { area, label, .. } = self.tools[0];
        let indent = (LABEL.measure(label.text()) + PADDING).max(70.0).round();
        Rect { min: area.min + vec2(indent, 5.0), max: area.max - vec2(38.0, 5.0) }
    }
}
