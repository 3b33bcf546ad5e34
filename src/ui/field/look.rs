//! How a text field looks, and where its letters are.

use std::ops::Range;

use glam::{Vec2, vec2};
use unicode_segmentation::UnicodeSegmentation;

use super::TextField;
use crate::scene::form::Gesture;
use crate::scene::{Frame, Layer, Rect, Sprite, Style, theme};
use crate::text::Message;

const STYLE: Style = Style::regular(19.0, theme::TEXT);
const PADDING: f32 = 12.0;
const CARET: Vec2 = vec2(2.0, 22.0);

/// The part of a field's text that is in view, with anything that is being composed in place of the selection.
pub(super) struct View {
    text: String,
    pub scroll: usize,
    end: usize,
    caret: usize,
    marked: Range<usize>,
    /// The middle of the left edge of the first letter in view.
    left: Vec2,
}

/// The places between the letters of `text`, and at both its ends.
fn stops(text: &str) -> impl Iterator<Item = usize> {
    text.grapheme_indices(true).map(|(at, _)| at).chain([text.len()])
}

impl View {
    fn x_of(&self, place: usize) -> f32 {
        self.left.x + STYLE.measure(&self.text[self.scroll..place.clamp(self.scroll, self.end)])
    }

    fn caret_area(&self) -> Rect {
        Rect::centered(self.left.with_x(self.x_of(self.caret).round()), CARET)
    }
}

impl TextField {
    pub(super) fn view(&self, area: Rect) -> View {
        let (mut text, mut caret, mut marked) = (self.text().to_owned(), self.line.caret(), self.line.selection());
        if !self.composing.is_empty() {
            text.replace_range(marked.clone(), &self.composing);
            caret = marked.start + self.composing.len();
            marked.end = caret;
        }
        let room = area.size().x - 2.0 * PADDING;
        let fits = |range: Range<usize>| STYLE.measure(&text[range]) <= room;
        // It scrolls as little as keeps the caret in view, and no further than the text needs.
        let suits =
            |&start: &usize| start >= caret || fits(start..text.len()) || start >= self.scroll && fits(start..caret);
        let scroll = stops(&text).find(suits).unwrap_or(0);
        let end =
            stops(&text).filter(|&end| end >= scroll).take_while(|&end| fits(scroll..end)).last().unwrap_or(scroll);
        View { text, scroll, end, caret, marked, left: vec2(area.min.x + PADDING, area.center().y) }
    }

    /// The place in the text that is nearest to a point. Beyond an edge, that is one letter out of view.
    pub(super) fn place_under(&self, point: Vec2) -> usize {
        let view = self.view(self.area);
        let places: Vec<usize> = stops(self.text()).collect();
        let found = if point.x < self.area.min.x {
            places.into_iter().rfind(|&place| place < view.scroll).or(Some(0))
        } else if point.x > self.area.max.x {
            places.into_iter().find(|&place| place > view.end)
        } else {
            let distance = |&place: &usize| (view.x_of(place) - point.x).abs();
            let in_view =
                |&place: &usize| (view.scroll..=view.end).contains(&place) && view.text.is_char_boundary(place);
            places.into_iter().filter(in_view).min_by(|one, other| distance(one).total_cmp(&distance(other)))
        };
        found.unwrap_or(self.text().len())
    }

    /// Where an input method should put its list.
    pub fn caret_area(&self) -> Rect {
        self.view(self.area).caret_area()
    }

    pub fn draw(&self, frame: &mut Frame, layer: Layer) {
        self.draw_in(frame, layer, self.area);
        frame.target(self.target(), Gesture::Tap);
    }

    /// Says what to do with it, while it is blank.
    pub fn draw_prompt(&self, frame: &mut Frame, layer: Layer, prompt: Message) {
        if self.is_blank() {
            let style = Style::regular(17.0, theme::QUIET).within(self.area.size().x - 32.0);
            frame.text(layer, vec2(self.area.min.x + 20.0, self.area.center().y), style, prompt);
        }
    }

    pub(super) fn draw_in(&self, frame: &mut Frame, layer: Layer, area: Rect) {
        let view = self.view(area);
        draw_box(frame, layer, area);
        let (from, to) = (view.x_of(view.marked.start), view.x_of(view.marked.end));
        if !self.composing.is_empty() {
            frame.add(layer, Sprite::rect(Rect::new(from, view.left.y + 10.0, to - from, 2.0), theme::GOLD));
        } else if !view.marked.is_empty() {
            let selection = Rect::new(from - 1.0, view.left.y - CARET.y / 2.0, to - from + 2.0, CARET.y);
            frame.add(layer, Sprite::rect(selection, theme::BLUE.faded(0.35)));
        }
        frame.add(layer, Sprite::rect(view.caret_area(), theme::BLUE));
        frame.text(layer, view.left, STYLE, &view.text[view.scroll..view.end]);
    }
}

fn draw_box(frame: &mut Frame, layer: Layer, area: Rect) {
    frame.add(layer, Sprite::rect(area, theme::BACKGROUND).rounded(7.0));
    frame.add(layer, Sprite::rect(area, theme::LINE).rounded(7.0).outlined(1.0));
}

/// Draws a field that does not have the focus.
pub fn draw_idle_field(frame: &mut Frame, layer: Layer, area: Rect, text: &str) {
    draw_box(frame, layer, area);
    frame.text(layer, vec2(area.min.x + PADDING, area.center().y), STYLE.within(area.size().x - 2.0 * PADDING), text);
}
