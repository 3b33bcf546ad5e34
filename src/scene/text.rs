//! Text styles, and measuring text without a GPU so that layout can be tested.

use unicode_segmentation::UnicodeSegmentation;

use super::{Color, form, shaping};

/// No text is smaller than this.
pub const SMALLEST: f32 = 15.0;

/// The same for the form that is in use. Smaller styles are measured and drawn at this size.
pub fn smallest() -> f32 {
    form::fit(SMALLEST, 22.0)
}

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
    pub slanted: bool,
    /// Whether it has a dark edge, to be read against a picture.
    pub outlined: bool,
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
        Self {
            size,
            color,
            bold: false,
            slanted: false,
            outlined: false,
            align: Align::Left,
            tracking: 0.0,
            width: None,
        }
    }

    pub const fn bold(size: f32, color: Color) -> Self {
        Self { bold: true, ..Self::regular(size, color) }
    }

    /// The face of titles and large figures.
    pub const fn display(size: f32, color: Color) -> Self {
        Self { slanted: true, ..Self::bold(size, color) }
    }

    #[must_use]
    pub const fn outlined(self) -> Self {
        Self { outlined: true, ..self }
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

    /// As it is drawn. Text that has had to grow gives up its spacing.
    #[must_use]
    pub fn legible(self) -> Self {
        if form::is_compact() && self.size < smallest() {
            Self { size: smallest(), tracking: 0.0, ..self }
        } else {
            self
        }
    }

    pub fn line_height(self) -> f32 {
        (self.legible().size * form::fit(1.45, 1.3)).round()
    }

    /// The width of one line.
    pub fn measure(self, text: &str) -> f32 {
        shaping::width(text, self.legible())
    }
}

/// Breaks `text` into lines of at most `width`, between words where it can.
pub fn wrap(text: &str, style: Style, width: f32) -> impl Iterator<Item = &str> {
    let lines = shaping::lines(text, style.legible(), width);
    (0..lines.len()).map(move |index| text[lines[index].clone()].trim()).filter(|line| !line.is_empty())
}

/// Returns the style in which `letters[start..]` fits `width`: smaller, then without its tracking, and at last cut short.
pub(super) fn fit(letters: &mut String, start: usize, style: Style, width: f32) -> Style {
    // Most labels are far too short to need measuring: no letter is wider than its size for each of its bytes.
    if (letters.len() - start) as f32 * style.size * (1.0 + style.tracking) <= width {
        return style;
    }
    let size = (style.size * width / style.measure(&letters[start..]).max(width)).floor().max(smallest());
    let mut style = Style { size, ..style };
    if style.measure(&letters[start..]) > width {
        style.tracking = 0.0;
    }
    if style.measure(&letters[start..]) > width {
        let (line, room) = (&letters[start..], width - style.measure("…"));
        let cuts: Vec<usize> = line.grapheme_indices(true).map(|(at, _)| at).collect();
        let fitting = cuts.partition_point(|&cut| style.measure(&line[..cut]) <= room);
        letters.truncate(start + cuts[fitting.saturating_sub(1)]);
        letters.push('…');
    }
    style
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    const STYLE: Style = Style::regular(20.0, Color::WHITE);

    #[test]
    fn lines_break_between_words_and_inside_one_only_if_it_is_too_long() {
        let width = STYLE.measure("unbreak") + 1.0;
        let lines: Vec<&str> = wrap("one two three unbreakable a", STYLE, width).collect();
        assert_eq!(lines, ["one two", "three", "unbreak", "able a"]);
    }

    proptest! {
        #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn any_text_is_wrapped_and_cut_to_its_width(text in "([a א-ת\u{2029}\u{85}\u{1c}\u{202e}\u{301}\n]|\\PC){0,40}") {
            let lines: String = wrap(&text, STYLE, 90.0).collect();
            prop_assert_eq!(lines.matches('a').count(), text.matches('a').count());
            let mut letters = text.clone();
            let size = fit(&mut letters, 0, STYLE, 90.0).size;
            let fitted = Style { size, ..STYLE };
            prop_assert!(fitted.measure(&letters) <= 90.5);
        }
    }

    #[test]
    fn long_text_shrinks_and_then_is_cut() {
        let mut letters = String::from("Пётр Ильич");
        let full = STYLE.measure(&letters);
        assert_eq!(fit(&mut letters, 0, STYLE, full * 0.81).size, 16.0);
        assert_eq!(fit(&mut letters, 0, STYLE, full * 0.5).size, SMALLEST);
        assert!(letters.starts_with("Пёт") && letters.ends_with('…'));
        assert!(Style { size: SMALLEST, ..STYLE }.measure(&letters) <= full * 0.5);
    }
}
