//! A tournament as a picture: a bracket, or a league's table.

use glam::{Vec2, vec2};

use crate::game::tournament::{Course, Tie, Tournament};
use crate::scene::{Color, Frame, Layer, Rect, Sprite, Style, stars, theme, widgets};
use crate::text::msg;

const PAGE: Layer = Layer::Page;
const UNPLAYED: Color = theme::QUIET;

pub fn draw(frame: &mut Frame, area: Rect, tournament: &Tournament, course: &Course) {
    let is_play_off = !course.rounds.is_empty() && course.champion.is_none();
    if course.table.is_empty() || is_play_off {
        draw_bracket(frame, area, &tournament.players, course);
    } else {
        draw_table(frame, Rect::centered(area.center(), area.size().with_x(900.0)), &tournament.players, course);
    }
}

fn draw_tie(frame: &mut Frame, area: Rect, tie: Tie, names: &[String], is_next: bool) {
    frame.add(PAGE, Sprite::rect(area, theme::PANEL).rounded(12.0));
    widgets::outline(frame, PAGE, area, 12.0, if is_next { theme::GOLD } else { theme::LINE });
    for (player, share) in tie.players.into_iter().zip([0.28, 0.72]) {
        let at = area.min + vec2(16.0, area.size().y * share);
        let style = match tie.winner {
            Some(_) if tie.winner == player => Style::bold(20.0, theme::MINT),
            None if player.is_some() => Style::regular(20.0, theme::TEXT),
            _ => Style::regular(20.0, theme::QUIET.faded(0.7)),
        };
        let unknown = if tie.winner.is_some() { msg("tournament.bye").text() } else { "–" };
        frame.text(PAGE, at, style.within(area.size().x - 32.0), player.map_or(unknown, |player| &names[player]));
    }
}

/// The rounds run from left to right, and lead to the champion's star.
fn draw_bracket(frame: &mut Frame, area: Rect, names: &[String], course: &Course) {
    const LINK: f32 = 44.0;
    let pitch = ((area.size().x - 130.0) / course.rounds.len() as f32).min(380.0);
    let left = area.center().x - (pitch * course.rounds.len() as f32 + 110.0) / 2.0;
    let height_of = |index: usize, count: usize| area.min.y + area.size().y * (index as f32 + 0.5) / count as f32;
    for (column, round) in course.rounds.iter().enumerate() {
        for (index, &tie) in round.iter().enumerate() {
            let y = height_of(index, round.len());
            let place = Rect::new(left + pitch * column as f32, y - 40.0, pitch - LINK, 80.0);
            let (bend, onward) = (place.max.x + LINK / 2.0, height_of(index / 2, round.len().div_ceil(2)));
            let way = [vec2(place.max.x, y), vec2(bend, y), vec2(bend, onward), vec2(place.max.x + LINK, onward)];
            for leg in way.windows(2).filter(|leg| leg[0] != leg[1]) {
                let color = if tie.winner.is_some() { theme::MINT } else { UNPLAYED };
                frame.add(PAGE, Sprite::line(leg[0], leg[1], 2.5, color));
            }
            draw_tie(frame, place, tie, names, course.next.map(|next| next.map(Some)) == Some(tie.players));
        }
    }
    let prize = vec2(left + pitch * course.rounds.len() as f32 + 56.0, area.center().y);
    if course.champion.is_some() {
        frame.add(PAGE, Sprite::glow(prize, 120.0, theme::GOLD.faded(0.4)));
    }
    stars::draw(frame, PAGE, prize, 50.0, if course.champion.is_some() { theme::GOLD } else { UNPLAYED });
}

fn draw_table(frame: &mut Frame, area: Rect, names: &[String], course: &Course) {
    let headings = [
        msg("tournament-column.won"),
        msg("tournament-column.drawn"),
        msg("tournament-column.lost"),
        msg("tournament-column.points"),
    ];
    let column = |n: usize| area.max.x - 70.0 - 130.0 * (headings.len() - 1 - n) as f32;
    for (n, heading) in headings.into_iter().enumerate() {
        frame.text(PAGE, vec2(column(n), area.min.y + 12.0), Style::CAPTION.centered().within(126.0), heading);
    }
    let pitch = ((area.size().y - 32.0) / course.table.len() as f32).min(64.0);
    for (place, standing) in course.table.iter().enumerate() {
        let row = Rect::new(area.min.x, area.min.y + 32.0 + pitch * place as f32, area.size().x, pitch - 4.0);
        let (is_champion, at) = (course.champion == Some(standing.player), |x: f32| row.center().with_x(x));
        frame.add(PAGE, Sprite::rect(row, theme::PANEL).rounded(10.0));
        if course.next.is_some_and(|next| next.contains(&standing.player)) {
            widgets::outline(frame, PAGE, row, 10.0, theme::GOLD);
        }
        if is_champion {
            stars::draw(frame, PAGE, at(row.min.x + 30.0) + Vec2::Y, 16.0, theme::GOLD);
        } else {
            frame.text(PAGE, at(row.min.x + 30.0), Style::bold(18.0, theme::QUIET).centered(), place + 1);
        }
        let ink = if is_champion { theme::GOLD } else { theme::TEXT };
        frame.text(PAGE, at(row.min.x + 62.0), Style::bold(21.0, ink).within(310.0), &names[standing.player]);
        for (n, figure) in [standing.won, standing.drawn, standing.lost].into_iter().enumerate() {
            frame.text(PAGE, at(column(n)), Style::regular(20.0, theme::QUIET).centered(), figure);
        }
        frame.text(PAGE, at(column(3)), Style::display(24.0, ink).centered(), standing.points());
    }
}
