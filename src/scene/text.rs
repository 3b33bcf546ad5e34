//! Text styles, and measuring text without a GPU so that layout can be tested.

use std::fmt::{self, Display};
use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

use super::Color;

/// The regular and the bold face.
pub const FONTS: [&[u8]; 2] = [notosans::REGULAR_TTF, notosans::BOLD_TTF];
/// No text is smaller than this.
pub const SMALLEST: f32 = 15.0;

static FACES: LazyLock<[Face<'static>; 2]> =
    LazyLock::new(|| FONTS.map(|font| Face::parse(font, 0).expect("the built-in font is valid")));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

impl Align {
    /// How much of a line's width lies to the left of its anchor.
    pub fn share(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Center => 0.5,
            Self::Right => 1.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub size: f32,
    pub color: Color,
    pub bold: bool,
    pub align: Align,
    /// Extra room after each letter, as a share of the size.
    pub tracking: f32,
    /// The most room that the line may take.
    pub width: Option<f32>,
}

impl Style {
    /// The small, spaced capitals that head a figure.
    pub const CAPTION: Self = Self::bold(SMALLEST, super::theme::QUIET).tracked(0.13);

    pub const fn regular(size: f32, color: Color) -> Self {
        Self { size, color, bold: false, align: Align::Left, tracking: 0.0, width: None }
    }

    pub const fn bold(size: f32, color: Color) -> Self {
        Self { bold: true, ..Self::regular(size, color) }
    }

    #[must_use]
    pub const fn centered(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    #[must_use]
    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    #[must_use]
    pub const fn tracked(self, tracking: f32) -> Self {
        Self { tracking, ..self }
    }

    #[must_use]
    pub const fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    #[must_use]
    pub const fn within(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub fn line_height(self) -> f32 {
        (self.size * 1.45).round()
    }

    /// The width of one line. Kerning is left out, so it may be a little too much.
    pub fn measure(self, text: &str) -> f32 {
        let face = &FACES[usize::from(self.bold)];
        let advance = |letter| face.glyph_hor_advance(face.glyph_index(letter).unwrap_or(GlyphId(0))).unwrap_or(0);
        let ems = |letter| f32::from(advance(letter)) / f32::from(face.units_per_em()) + self.tracking;
        text.chars().map(ems).sum::<f32>() * self.size
    }
}

/// Whether the font has a shape for `letter`.
pub fn can_draw(letter: char) -> bool {
    FACES[0].glyph_index(letter).is_some()
}

/// Breaks `text` between words into lines of at most `width`.
pub fn wrap(text: &str, style: Style, width: f32) -> impl Iterator<Item = &str> {
    let mut rest = text.trim();
    std::iter::from_fn(move || {
        let mut ends = rest.match_indices(' ').map(|(at, _)| at).chain([rest.len()]);
        let first = ends.next().filter(|_| !rest.is_empty())?;
        let end = ends.take_while(|&end| style.measure(&rest[..end]) <= width).last().unwrap_or(first);
        let line = &rest[..end];
        rest = rest[end..].trim_start();
        Some(line)
    })
}

/// Returns the size at which `letters[start..]` fits `width`, cutting it short if the smallest size is not enough.
pub(super) fn fit(letters: &mut String, start: usize, style: Style, width: f32) -> f32 {
    let size = (style.size * width / style.measure(&letters[start..]).max(width)).floor().max(SMALLEST);
    let style = Style { size, ..style };
    if style.measure(&letters[start..]) > width {
        let mut used = style.measure("…");
        let cut = letters[start..].char_indices().find(|&(_, letter)| {
            used += style.measure(letter.encode_utf8(&mut [0; 4]));
            used > width
        });
        letters.truncate(cut.map_or(letters.len(), |(at, _)| start + at));
        letters.push('…');
    }
    size
}

/// Shows a number with commas between its thousands.
#[derive(Clone, Copy, Debug)]
pub struct Grouped(pub u32);

impl Display for Grouped {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0..1000 => write!(out, "{}", self.0),
            number => write!(out, "{},{:03}", Self(number / 1000), number % 1000),
        }
    }
}

/// Shows seconds as minutes and seconds.
#[derive(Clone, Copy, Debug)]
pub struct Minutes(pub u32);

impl Display for Minutes {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{:02}", self.0 / 60, self.0 % 60)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STYLE: Style = Style::regular(20.0, Color::WHITE);

    #[test]
    fn lines_break_between_words() {
        let width = STYLE.measure("one two") + 1.0;
        let lines: Vec<&str> = wrap("one two three unbreakable a", STYLE, width).collect();
        assert_eq!(lines, ["one two", "three", "unbreakable", "a"]);
    }

    #[test]
    fn long_text_shrinks_and_then_is_cut() {
        let mut letters = String::from("Пётр Ильич");
        let full = STYLE.measure(&letters);
        assert_eq!(fit(&mut letters, 0, STYLE, full * 0.81), 16.0);
        assert_eq!(fit(&mut letters, 0, STYLE, full * 0.5), SMALLEST);
        assert!(letters.starts_with("Пёт") && letters.ends_with('…'));
        assert!(Style { size: SMALLEST, ..STYLE }.measure(&letters) <= full * 0.5);
    }

    #[test]
    fn figures_read_as_people_write_them() {
        assert_eq!(format!("{} {} {}", Grouped(999), Grouped(1_002_030), Minutes(65)), "999 1,002,030 1:05");
    }
}
