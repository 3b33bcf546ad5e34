//! The final scores of one to eight seats.

use glam::vec2;

use crate::game::Seat;
use crate::scene::form::fit;
use crate::scene::{Frame, Layer, Rect, Sprite, Style, theme};
use crate::text::Grouped;

const ONE_LINE: f32 = 86.0;
/// The height of each seat's line, when there are more than two.
const LINE: f32 = 30.0;

pub fn height(seats: usize) -> f32 {
    if seats <= 2 { ONE_LINE } else { LINE * seats.div_ceil(2) as f32 + 8.0 }
}

pub fn draw(frame: &mut Frame, area: Rect, seats: &[Seat], scores: &[u32]) {
    let at = |x: f32, y: f32| vec2(area.center().x + x, area.min.y + y);
    match *scores {
        [score] => {
            let style = Style::display(68.0, theme::GOLD).centered().within(area.size().x - 20.0);
            frame.text(Layer::Page, at(0.0, 38.0), style, Grouped(score));
        }
        [_, _] => {
            frame.add(Layer::Page, Sprite::line(at(-10.0, 32.0), at(10.0, 32.0), 4.0, theme::LINE));
            for ((&score, seat), x) in scores.iter().zip(seats).zip([-125.0, 125.0]) {
                let (figure, name) = (Style::display(56.0, seat.color), Style::regular(15.0, theme::QUIET));
                frame.text(Layer::Page, at(x, 30.0), figure.centered().within(200.0), Grouped(score));
                frame.text(Layer::Page, at(x, fit(70.0, 72.0)), name.centered().within(230.0), &seat.name);
            }
        }
        _ => draw_table(frame, area, seats, scores),
    }
}

/// Two columns, in the order of the seats.
fn draw_table(frame: &mut Frame, area: Rect, seats: &[Seat], scores: &[u32]) {
    let (lines, width) = (seats.len().div_ceil(2), area.size().x / 2.0);
    for (index, (seat, &score)) in seats.iter().zip(scores).enumerate() {
        let left = area.min + vec2(width * (index / lines) as f32 + 14.0, LINE * ((index % lines) as f32 + 0.5));
        frame.add(Layer::Page, Sprite::circle(left, fit(11.0, 14.0), seat.color));
        let sign = seat.team.map_or_else(|| (index + 1).to_string(), |team| team.letter().into());
        frame.text(Layer::Page, left, Style::bold(15.0, theme::BACKGROUND).centered(), sign);
        let name = Style::regular(16.0, theme::TEXT).within(width - 104.0);
        frame.text(Layer::Page, left + vec2(18.0, 0.0), name, &seat.name);
        let figure = Style::bold(22.0, seat.color).right().within(54.0);
        frame.text(Layer::Page, left + vec2(width - 28.0, 0.0), figure, Grouped(score));
    }
}
