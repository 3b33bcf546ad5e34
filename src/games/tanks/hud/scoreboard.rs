//! The standings after each battle of a series, and the awards after its last.

use std::cmp::Reverse;

use glam::vec2;

use super::{awards, draw_badge};
use crate::game::Hud;
use crate::games::tanks::human;
use crate::games::tanks::sim::Battle;
use crate::games::tanks::view::Field;
use crate::scene::form::fit;
use crate::scene::landscape::AREA;
use crate::scene::{Frame, Layer, Rect, Sprite, Style, theme, widgets};
use crate::sim::{Outcome, Side};
use crate::text::{Grouped, msg, phrase};

const HUD: Layer = Layer::Hud;
const WIDTH: f32 = 920.0;
const ROW: f32 = 38.0;
const AWARDS: f32 = 108.0;
/// From the left of the panel to the right of each column of figures.
const COLUMNS: [f32; 4] = [440.0, 550.0, 690.0, 890.0];

/// How much wider than in the full form it is.
fn stretch() -> f32 {
    fit(1.0, 1.2)
}

fn name_of(side: Side, field: &Field) -> String {
    let first = &field.crews[side.seats().next().unwrap_or(0)].seat;
    match first.team.filter(|_| side.seats().count() > 1) {
        Some(team) => phrase!("team", letter = team.letter()).into(),
        None => first.name.clone(),
    }
}

/// Those of the battle, or after the last those of the match.
fn winners(battle: &Battle) -> Side {
    match (battle.number == battle.setup.battles, battle.verdict()) {
        (true, Outcome::Won(side)) => side,
        (true, _) => Side::default(),
        (false, _) => battle.victors.unwrap_or_default(),
    }
}

fn is_level_on_wins(battle: &Battle, side: Side) -> bool {
    battle.standings.iter().any(|other| other.side != side && other.won == battle.rank(side).0)
}

fn title(battle: &Battle, field: &Field) -> String {
    match (battle.number == battle.setup.battles, battle.verdict(), battle.victors) {
        (true, Outcome::Won(side), _) if is_level_on_wins(battle, side) => {
            phrase!("standings-title.on-damage", name = name_of(side, field)).into()
        }
        (true, Outcome::Won(side), _) => phrase!("standings-title.series", name = name_of(side, field)).into(),
        (true, ..) => msg("draw").into(),
        (false, _, Some(side)) => {
            phrase!("standings-title", name = name_of(side, field), battle = battle.number).into()
        }
        (false, _, None) => phrase!("standings-title.drawn", battle = battle.number).into(),
    }
}

pub fn draw(frame: &mut Frame, battle: &Battle, field: &Field, hud: &Hud<'_>) {
    let is_last = battle.number == battle.setup.battles;
    let is_paid = battle.setup.pay.is_some() && !is_last;
    let has_awards = is_last && awards::of(battle).next().is_some();
    let height = 164.0 + ROW * field.crews.len() as f32 + if has_awards { AWARDS } else { 0.0 };
    let width = WIDTH * stretch();
    let panel = Rect::centered(AREA.center(), vec2(width, height));
    frame.add(Layer::HudFill, Sprite::rect(AREA, theme::BACKGROUND.faded(0.5)));
    widgets::panel(frame, HUD, panel, theme::LINE);
    let heading = Style::display(32.0, theme::TEXT).centered().within(width - 60.0);
    frame.text(HUD, vec2(panel.center().x, panel.min.y + 42.0), heading, title(battle, field));
    let last = if is_paid { msg("standings.pay") } else { msg("standings.best") };
    for (x, caption) in
        COLUMNS.into_iter().zip([msg("standings.wins"), msg("standings.kills"), msg("standings.damage"), last])
    {
        frame.text(HUD, panel.min + vec2(x * stretch(), 88.0), Style::CAPTION.right(), caption);
    }
    let mut order: Vec<usize> = (0..field.crews.len()).collect();
    order.sort_by_key(|&seat| {
        let standing = &battle.standings[seat];
        (Reverse(battle.rank(standing.side)), standing.side.seats().next(), Reverse(standing.damage))
    });
    for (place, seat) in order.into_iter().enumerate() {
        let row = Rect::new(panel.min.x + 14.0, panel.min.y + 106.0 + ROW * place as f32, width - 28.0, ROW - 2.0);
        draw_row(frame, battle, field, seat, row, is_paid);
    }
    if has_awards {
        draw_awards(
            frame,
            battle,
            field,
            Rect::new(panel.min.x + 14.0, panel.max.y - 48.0 - AWARDS, width - 28.0, AWARDS - 8.0),
        );
    }
    let may_go_on = hud.seat.is_some() && !battle.setup.one_clock;
    if may_go_on && hud.touch {
        frame.text(HUD, vec2(panel.center().x, panel.max.y - 28.0), widgets::HINT.centered(), msg("touch-to-go-on"));
    }
    if let Some(name) = hud.last_binding(&human::FIRE).filter(|_| may_go_on) {
        let meaning = msg("standings.go-on").text();
        let width = widgets::cap_width(name) + 10.0 + widgets::HINT.measure(meaning);
        widgets::hint(frame, HUD, vec2(panel.center().x - width / 2.0, panel.max.y - 28.0), name, meaning);
    }
}

fn draw_row(frame: &mut Frame, battle: &Battle, field: &Field, index: usize, row: Rect, is_paid: bool) {
    let (seat, standing, y) = (&field.crews[index].seat, &battle.standings[index], row.center().y);
    if winners(battle).contains(index) {
        frame.add(HUD, Sprite::rect(row, theme::PANEL.mix(seat.color, 0.2)).rounded(9.0));
    }
    draw_badge(frame, HUD, vec2(row.min.x + 22.0, y), index, seat.color);
    frame.text(HUD, vec2(row.min.x + 44.0, y), Style::bold(19.0, theme::TEXT).within(210.0 * stretch()), &seat.name);
    if let Some(team) = seat.team {
        let name = phrase!("team", letter = team.letter());
        frame.text(HUD, vec2(row.min.x + 262.0 * stretch(), y), Style::regular(16.0, theme::GOLD).within(120.0), name);
    }
    let at = |column: usize| vec2(row.min.x - 14.0 + COLUMNS[column] * stretch(), y);
    let plain = Style::regular(19.0, theme::TEXT).right();
    frame.text(HUD, at(0), Style::bold(24.0, seat.color).right(), standing.won);
    frame.text(HUD, at(1), plain, standing.kills);
    frame.text(HUD, at(2), plain, Grouped(standing.damage));
    let (pay, money) = (Grouped(standing.battle.pay), plain.colored(theme::GOLD).within(190.0 * stretch()));
    match (is_paid, standing.battle.help) {
        (false, _) => frame.text(HUD, at(3), plain, standing.best_shot),
        (true, 0) => frame.text(HUD, at(3), money, phrase!("standings-pay", sum = pay)),
        (true, _) => frame.text(HUD, at(3), money, phrase!("standings-pay.helped", sum = pay)),
    }
}

fn draw_awards(frame: &mut Frame, battle: &Battle, field: &Field, area: Rect) {
    let width = area.size().x / awards::of(battle).count() as f32;
    for (n, award) in awards::of(battle).enumerate() {
        let card = Rect::new(area.min.x + width * n as f32, area.min.y, width, area.size().y).grown(-4.0);
        let (seat, room) = (&field.crews[award.seat].seat, card.size().x - 12.0);
        let at = |y: f32| vec2(card.center().x, card.min.y + y);
        frame.add(HUD, Sprite::rect(card, theme::LINE.faded(0.6)).rounded(10.0));
        frame.text(HUD, at(18.0), Style::CAPTION.colored(theme::GOLD).centered().within(room), award.title);
        frame.text(HUD, at(45.0), Style::bold(22.0, seat.color).centered().within(room), &seat.name);
        let detail = award.detail.with("count", award.figure);
        frame.text(HUD, at(72.0), Style::regular(16.0, theme::QUIET).centered().within(room), detail);
    }
}
