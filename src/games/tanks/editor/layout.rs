//! Where the tools are, given how long their words are in the player's language.

use glam::Vec2;

use super::tools::{BARS, Control, FLOORS, Tool, floor_name, start_tools, symmetry_name, theme_name};
use crate::editor::toolbar::{self, value_width};
use crate::games::tanks::sim::level::{Symmetry, Theme};
use crate::scene::Rect;
use crate::scene::form::is_compact;

#[derive(Debug)]
pub struct Toolbars {
    pub tools: Vec<Tool>,
}

/// The least width that shows a tool's values whole.
fn least_width(tool: &Tool) -> f32 {
    match tool.control {
        Control::Name => tool.area.size().x,
        Control::Symmetry => value_width(Symmetry::ALL.map(symmetry_name)),
        Control::Theme => value_width(Theme::ALL.map(theme_name)),
        Control::Floor => value_width(FLOORS.map(floor_name)),
        _ => 0.0,
    }
}

impl Toolbars {
    pub fn fitted() -> Self {
        Self { tools: BARS.into_iter().flat_map(|bar| toolbar::fit(bar, least_width)).chain(start_tools()).collect() }
    }

    pub fn at(&self, place: Vec2) -> Option<Tool> {
        self.tools.iter().copied().find(|tool| tool.area.contains(place) && !is_compact())
    }

    /// Inside the Name tool, which is the first.
    pub fn name_field(&self) -> Rect {
        self.tools[0].field()
    }
}
