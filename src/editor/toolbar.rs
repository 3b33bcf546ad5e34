//! The bars above and below an editor's canvas, and the line of help under them.

use glam::{Vec2, vec2};

use crate::input::{Key, Keymap};
use crate::scene::{Color, Frame, Layer, Rect, Sprite, Style, props, text, theme, widgets};
use crate::text::{Message, phrase};

pub const LABEL: Style = Style::bold(16.0, theme::TEXT);
/// What a tool's sides take from the room for its label, and what its arrows take from the room for its value.
const PADDING: f32 = 23.0;
const ARROWS: f32 = 42.0;
pub const HELP: Vec2 = vec2(16.0, 701.0);
const HUD: Layer = Layer::Hud;

/// The shortcut of a tool.
#[derive(Clone, Copy, Debug)]
pub enum Keys {
    One(Key),
    /// Down and up.
    Two(Key, Key),
    /// With Ctrl, or Cmd on a Mac.
    Command(Key),
}

impl Keys {
    /// As the player's keyboard has it.
    pub fn label(self, keymap: &Keymap) -> String {
        let sign = |key: Key| keymap.sign(key).map_or_else(|| key.label().to_owned(), String::from);
        match self {
            Self::One(key) => sign(key),
            Self::Two(down, up) => format!("{} {}", sign(down), sign(up)),
            Self::Command(key) if cfg!(target_os = "macos") => phrase!("editor-keys.command", key = sign(key)).into(),
            Self::Command(key) => phrase!("editor-keys.control", key = sign(key)).into(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Tool<C> {
    pub control: C,
    pub label: Message,
    /// For where there is no room for the label.
    pub short: Message,
    pub keys: Keys,
    pub area: Rect,
    /// Whether it steps through values, back at its left arrow and forward elsewhere.
    pub steps: bool,
}

/// How a tool stands just now.
pub struct Standing {
    /// Its colour, if it is chosen or switched on.
    pub lit: Option<Color>,
    pub is_enabled: bool,
    pub is_hovered: bool,
}

impl Standing {
    pub fn strength(&self) -> f32 {
        if self.is_enabled { 1.0 } else { 0.35 }
    }
}

/// The width that a tool needs for the longest of these values.
pub fn value_width(values: impl IntoIterator<Item = Message>) -> f32 {
    let width = |name: Message| Style::regular(text::SMALLEST, theme::TEXT).measure(name.text()) + ARROWS;
    values.into_iter().map(width).fold(0.0, f32::max)
}

/// Widens the tools that need it in the player's language, at the cost of those that have room to spare. Each needs room
/// for its label, and what `needs` says.
pub fn fit<C: Copy>(bar: &[Tool<C>], needs: impl Fn(&Tool<C>) -> f32) -> Vec<Tool<C>> {
    let least = |tool: &Tool<C>| needs(tool).max(LABEL.measure(tool.short.text()) + PADDING).ceil();
    let spare: Vec<f32> = bar.iter().map(|tool| tool.area.size().x - least(tool)).collect();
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

impl<C: Copy> Tool<C> {
    pub const fn at(control: C, label: Message, keys: Keys, area: Rect) -> Self {
        Self { control, label, short: label, keys, area, steps: false }
    }

    pub const fn top(control: C, label: Message, keys: Keys, x: f32, width: f32) -> Self {
        Self::at(control, label, keys, Rect::new(x, 9.0, width, 40.0))
    }

    pub const fn foot(control: C, label: Message, keys: Keys, x: f32, width: f32) -> Self {
        Self::at(control, label, keys, Rect::new(x, 627.0, width, 54.0))
    }

    #[must_use]
    pub const fn or_short(self, short: Message) -> Self {
        Self { short, ..self }
    }

    #[must_use]
    pub const fn stepping(self) -> Self {
        Self { steps: true, ..self }
    }

    pub fn is_on_back_arrow(&self, place: Vec2) -> bool {
        place.x < self.area.min.x + 36.0 && place.y > self.area.center().y
    }

    /// The room for a text field after its label.
    pub fn field(&self) -> Rect {
        let indent = (LABEL.measure(self.label.text()) + PADDING).max(70.0).round();
        Rect { min: self.area.min + vec2(indent, 5.0), max: self.area.max - vec2(38.0, 5.0) }
    }

    /// The name that it has room for, and its shortcut if there is room for that too.
    fn caption(&self, keymap: &Keymap) -> (Message, Option<String>) {
        let keys = self.keys.label(keymap);
        let room = self.area.size().x - PADDING - Style::regular(15.0, theme::QUIET).measure(&keys) - 2.0;
        match [self.label, self.short].into_iter().find(|name| LABEL.measure(name.text()) <= room) {
            Some(name) => (name, Some(keys)),
            None => (self.short, None),
        }
    }

    pub fn draw_face(&self, frame: &mut Frame, standing: &Standing) {
        let fill =
            if standing.is_hovered && standing.is_enabled { theme::LINE } else { theme::PANEL.mix(theme::LINE, 0.45) };
        frame
            .add(HUD, Sprite::rect(self.area, standing.lit.map_or(fill, |accent| fill.mix(accent, 0.16))).rounded(9.0));
        if let Some(accent) = standing.lit {
            widgets::outline(frame, HUD, self.area, 9.0, accent.faded(standing.strength()));
        }
    }

    /// Draws it with its label, its shortcut, and under those its `value`.
    pub fn draw(&self, frame: &mut Frame, standing: &Standing, value: &str, keymap: &Keymap) {
        self.draw_face(frame, standing);
        let (area, strength) = (self.area, standing.strength());
        let line = if area.size().y > 44.0 { area.min.y + 16.0 } else { area.center().y };
        let quiet = Style::regular(15.0, theme::QUIET.faded(strength));
        let (label, keys) = self.caption(keymap);
        let style = LABEL.colored(theme::TEXT.faded(strength)).within(area.size().x - PADDING);
        frame.text(HUD, vec2(area.min.x + 12.0, line), style, label);
        frame.text(HUD, vec2(area.max.x - 11.0, line), quiet.right(), keys.unwrap_or_default());
        let foot = area.max.y - 16.0;
        if !self.steps {
            let style = standing.lit.map_or(quiet, |accent| quiet.colored(accent.faded(strength)));
            return frame.text(HUD, vec2(area.min.x + 12.0, foot), style, value);
        }
        let style = Style::regular(16.0, theme::GOLD.faded(strength)).centered().within(area.size().x - ARROWS);
        frame.text(HUD, vec2(area.center().x, foot), style, value);
        props::chevron(frame, HUD, vec2(area.min.x + 12.0, foot), Vec2::NEG_X, 4.5, quiet.color);
        props::chevron(frame, HUD, vec2(area.max.x - 12.0, foot), Vec2::X, 4.5, quiet.color);
    }

    /// Explains it in the line of help, which ends at `end`.
    pub fn draw_help(&self, frame: &mut Frame, end: f32, keymap: &Keymap) {
        let mut x = HELP.x;
        if self.caption(keymap).1.is_none() {
            x = widgets::key_cap(frame, HUD, HELP, &self.keys.label(keymap)) + 10.0;
        }
        widgets::line_or_two(frame, Layer::Page, HELP.with_x(x), widgets::HINT, end - x, self.label.help().text());
    }
}

/// Fills the line of help with controls and what they do, as many as there is room for before `end`.
pub fn draw_hints(frame: &mut Frame, hints: Vec<(String, Message)>, end: f32) {
    let mut x = HELP.x;
    for (key, meaning) in hints {
        if x + widgets::cap_width(&key) + 10.0 + widgets::HINT.measure(meaning.text()) <= end {
            x = widgets::hint(frame, HUD, HELP.with_x(x), &key, meaning.text());
        }
    }
}
