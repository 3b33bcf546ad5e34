//! One line of text with a caret and a selection. Places are bytes, and always lie between whole letters.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use crate::text::is_unprintable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Back,
    Forward,
}

/// How far a key moves the caret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Letter,
    Word,
    Line,
}

#[derive(Clone, Debug)]
pub struct Line {
    text: String,
    caret: usize,
    /// The other end of the selection.
    anchor: usize,
    /// The most characters that it holds.
    limit: usize,
}

impl Line {
    /// All of `text` starts selected, so that typing replaces it.
    pub fn new(text: &str, limit: usize) -> Self {
        Self { text: text.into(), caret: text.len(), anchor: 0, limit }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn limit(&self) -> usize {
        self.limit
    }

    pub fn caret(&self) -> usize {
        self.caret
    }

    pub fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    pub fn select(&mut self, range: Range<usize>) {
        self.anchor = range.start;
        self.caret = range.end;
    }

    /// The word, or the run of other signs, that holds `place`.
    pub fn word_at(&self, place: usize) -> Range<usize> {
        let words = self.text.split_word_bound_indices().map(|(start, word)| start..start + word.len());
        words.take_while(|word| word.start <= place).last().unwrap_or_default()
    }

    pub fn put_caret(&mut self, place: usize, selecting: bool) {
        self.caret = place;
        if !selecting {
            self.anchor = place;
        }
    }

    pub fn step(&mut self, way: Way, reach: Reach, selecting: bool) {
        let selection = self.selection();
        let leaves_selection = !selecting && reach == Reach::Letter && !selection.is_empty();
        let place = match way {
            Way::Back if leaves_selection => selection.start,
            Way::Forward if leaves_selection => selection.end,
            _ => self.beside_caret(way, reach),
        };
        self.put_caret(place, selecting);
    }

    fn beside_caret(&self, way: Way, reach: Reach) -> usize {
        let (before, after) = self.text.split_at(self.caret);
        let found = match (way, reach) {
            (Way::Back, Reach::Letter) => before.grapheme_indices(true).next_back().map(|(start, _)| start),
            (Way::Back, Reach::Word) => before.unicode_word_indices().next_back().map(|(start, _)| start),
            (Way::Forward, Reach::Letter) => after.graphemes(true).next().map(|letter| self.caret + letter.len()),
            (Way::Forward, Reach::Word) => {
                after.unicode_word_indices().next().map(|(at, word)| self.caret + at + word.len())
            }
            (_, Reach::Line) => None,
        };
        found.unwrap_or(if way == Way::Back { 0 } else { self.text.len() })
    }

    /// Deletes the selection, or else what is beside the caret.
    pub fn erase(&mut self, way: Way, reach: Reach) {
        if self.selection().is_empty() {
            self.step(way, reach, true);
        }
        self.replace_selection("");
    }

    /// Puts as much of `typed` as fits in place of the selection. Line breaks become spaces, and it never starts the line
    /// with one. Returns whether all of it fitted.
    pub fn insert(&mut self, typed: &str) -> bool {
        let selection = self.selection();
        let kept = self.text.chars().count() - self.text[selection.clone()].chars().count();
        let mut room = self.limit.saturating_sub(kept);
        let typed = if selection.start == 0 { typed.trim_start() } else { typed };
        let mut accepted = String::new();
        let mut fitted = true;
        for letter in typed.graphemes(true) {
            let letter = match letter.contains(is_unprintable) {
                true if letter.trim().is_empty() => " ",
                true => continue,
                false => letter,
            };
            let Some(left) = room.checked_sub(letter.chars().count()) else {
                fitted = false;
                break;
            };
            room = left;
            accepted.push_str(letter);
        }
        if !accepted.is_empty() {
            self.replace_selection(&accepted);
        }
        fitted
    }

    fn replace_selection(&mut self, text: &str) {
        let selection = self.selection();
        self.text.replace_range(selection.clone(), text);
        self.put_caret(selection.start + text.len(), false);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_accent_goes_with_its_letter_and_a_word_ends_at_its_last() {
        let mut line = Line::new("one twe\u{301}", 16);
        line.step(Way::Forward, Reach::Letter, false);
        line.erase(Way::Back, Reach::Letter);
        assert_eq!(line.text(), "one tw");
        line.step(Way::Back, Reach::Line, false);
        line.step(Way::Forward, Reach::Word, true);
        assert_eq!((line.selection(), line.word_at(5)), (0..3, 4..6));
        line.step(Way::Forward, Reach::Line, false);
        line.erase(Way::Back, Reach::Word);
        assert_eq!(line.text(), "one ");
    }

    #[test]
    fn what_is_put_in_is_one_plain_line_within_the_limit() {
        let mut line = Line::new("Old", 6);
        assert!(line.insert(" ") && line.text() == "Old");
        assert!(!line.insert("\n a\r\nb\u{1b}\u{2029}cЖe"));
        assert_eq!(line.text(), "a b cЖ");
        assert!(!line.insert("x") && line.text() == "a b cЖ");
    }
}
