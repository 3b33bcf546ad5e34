//! The shop and the draft.

use glam::{Vec2, vec2};

use super::bar::{self, BAR};
use super::draw_badge;
use super::shelves::{self, Shelves, WINDOW};
use crate::game::{Hud, Player, Seat};
use crate::games::tanks::art::weapons::card;
use crate::games::tanks::human;
use crate::games::tanks::sim::design::Figures;
use crate::games::tanks::sim::{Battle, Phase, Ware};
use crate::games::tanks::view::Field;
use crate::scene::form::{Gesture, THUMB, fit, is_compact};
use crate::scene::{Frame, Layer, Rect, Sprite, Style, theme, widgets};
use crate::text::{Grouped, Message, Minutes, msg, phrase};

const HUD: Layer = Layer::Hud;

/// It also drafts.
pub fn buy() -> Rect {
    fit(Rect::new(WINDOW.min.x, 572.0, 224.0, 52.0), Rect::new(540.0, BAR.max.y - THUMB, 280.0, THUMB))
}

pub fn sell() -> Rect {
    fit(Rect::new(WINDOW.max.x - 224.0, 572.0, 224.0, 52.0), Rect::new(820.0, BAR.max.y - THUMB, 280.0, THUMB))
}

fn is_shop(battle: &Battle) -> bool {
    matches!(battle.phase, Phase::Shop { .. })
}

/// As `seat` sees them.
pub fn shelves(battle: &Battle, seat: usize) -> Shelves {
    let chosen = battle.standings[seat].browsing;
    match is_shop(battle) {
        true => Shelves::of(|ware| battle.setup.wares().any(|sold| sold == ware), chosen),
        false => Shelves::of(|ware| battle.table[ware] > 0, chosen),
    }
}

pub fn draw(frame: &mut Frame, battle: &Battle, field: &Field, hud: &Hud<'_>) {
    let (customer, shelves) = (field.customer, shelves(battle, field.customer));
    draw_heading(frame, battle, field);
    shelves.draw(frame, HUD);
    for (ware, cell) in shelves.cells() {
        draw_ware(frame, battle, customer, ware, cell);
    }
    let others = battle.awaited.seats().filter(|&seat| seat != customer && !field.crews[seat].seat.is_computer());
    for seat in others.chain([customer]) {
        let Some(cell) = battle.standings[seat].browsing.and_then(|ware| shelves.cell(ware)) else { continue };
        let crew = &field.crews[seat];
        frame.add(HUD, Sprite::rect(cell.grown(2.0), crew.seat.color).rounded(11.0).outlined(3.0));
        if seat != customer {
            draw_badge(frame, Layer::Page, cell.min + vec2(4.0 + 7.0 * seat as f32, 0.0), seat, crew.seat.color);
        }
    }
    if let Some(ware) = battle.standings[customer].browsing {
        let figures =
            if let Ware::Weapon(weapon) = ware { battle.setup.design(weapon).figures() } else { Figures::default() };
        shelves::draw_details(frame, HUD, ware, figures, field.has_demo());
        draw_offer(frame, battle, field, ware);
    }
    draw_foot(frame, battle, field, hud);
}

fn draw_heading(frame: &mut Frame, battle: &Battle, field: &Field) {
    let crew = &field.crews[field.customer];
    let (seat, money) = (&crew.seat, Grouped(crew.shown_money(battle, frame)));
    let line = fit(82.0, 92.0);
    let heading = match is_shop(battle) {
        true => phrase!("shop-heading", name = &seat.name, sum = money),
        false => phrase!("draft-heading", name = &seat.name),
    };
    frame.text(HUD, vec2(20.0, line), Style::display(28.0, seat.color).within(750.0), heading);
    let ink = if field.seconds <= 10 { theme::RED } else { theme::GOLD };
    frame.text(HUD, vec2(WINDOW.max.x, line), Style::bold(23.0, ink).right(), Minutes(field.seconds));
    let next = phrase!("tanks-battle", battle = battle.number, battles = battle.setup.battles);
    frame.text(HUD, vec2(WINDOW.min.x + 4.0, line + 1.0), Style::regular(18.0, theme::QUIET).within(360.0), next);
}

fn draw_ware(frame: &mut Frame, battle: &Battle, customer: usize, ware: Ware, cell: Rect) {
    let is_offered = !is_shop(battle) || battle.can_buy(customer, ware);
    let count = if is_shop(battle) { battle.tanks[customer].stock[ware] } else { battle.table[ware].saturating_sub(1) };
    let (card, strength) = (card(ware), if is_offered || count > 0 { 1.0 } else { 0.3 });
    if is_shop(battle) && count > 0 {
        frame.add(HUD, Sprite::rect(cell, theme::PANEL.mix(theme::MINT, 0.2)).rounded(9.0));
    }
    // The price goes under the icon, or under the name if there is one.
    let raised = if is_shop(battle) { 8.0 } else { 0.0 };
    let place = shelves::label_cell(frame, HUD, cell, ware, 2.0 * raised);
    card.draw_icon(frame, HUD, place - Vec2::Y * fit(raised, 0.0), 1.45, theme::PANEL.mix(card.color, strength));
    if let Some(price) = battle.setup.price(ware).filter(|_| is_shop(battle)) {
        let ink = if is_offered { theme::TEXT } else { theme::QUIET.faded(0.6) };
        let style = Style::regular(15.0, ink);
        let (place, style) =
            fit((vec2(cell.center().x, cell.max.y - 12.0), style.centered()), (cell.min + vec2(66.0, 80.0), style));
        frame.text(HUD, place, style, price);
    }
    // A pip for each that the customer has, or for each more that is on the table.
    for n in 0..count.min(5) {
        frame.add(HUD, Sprite::circle(vec2(cell.max.x - 8.0, cell.min.y + 9.0 + 9.0 * f32::from(n)), 3.2, theme::MINT));
    }
}

fn draw_offer(frame: &mut Frame, battle: &Battle, field: &Field, ware: Ware) {
    let (customer, held) = (field.customer, battle.tanks[field.customer].stock[ware]);
    let Seat { color, player, .. } = field.crews[customer].seat;
    let mut button = |area: Rect, label: String, is_open: bool| {
        let is_open = is_open && player != Player::Remote;
        frame.target(area, Gesture::Tap);
        frame.add(
            HUD,
            Sprite::rect(area.grown(fit(0.0, -5.0)), theme::LINE.mix(color, if is_open { 0.25 } else { 0.0 }))
                .rounded(10.0),
        );
        let style = Style::bold(19.0, if is_open { theme::TEXT } else { theme::QUIET.faded(0.7) });
        frame.text(HUD, area.center(), style.centered().within(area.size().x - 12.0), label);
    };
    if !is_shop(battle) {
        return button(buy(), msg("draft-take").into(), true);
    }
    let price = Grouped(battle.setup.price(ware).unwrap_or(0));
    button(buy(), phrase!("shop-buy.for", sum = price).into(), battle.can_buy(customer, ware));
    match battle.refund(customer, ware) {
        Some(refund) => button(sell(), phrase!("shop-sell.for", sum = Grouped(refund)).into(), true),
        None => button(sell(), msg("shop-sell").into(), false),
    }
    let stock = phrase!("shop-held", count = held, limit = battle.setup.pay.map_or(0, |pay| pay.limit));
    let place = fit(buy().min + vec2(4.0, -20.0), vec2(WINDOW.min.x + 4.0, 612.0));
    frame.text(HUD, place, Style::regular(16.0, theme::QUIET).within(450.0), stock);
}

fn draw_foot(frame: &mut Frame, battle: &Battle, field: &Field, hud: &Hud<'_>) {
    let seat = &field.crews[field.customer].seat;
    bar::draw_ground(frame, seat.color);
    if is_shop(battle) {
        bar::draw_button(frame, bar::shoot(), msg("shop-done"), seat.color, seat.is_human());
    }
    if seat.player == Player::Remote {
        let waiting = phrase!("room-status.waiting", names = &seat.name);
        frame.text(
            HUD,
            vec2(24.0, bar::shoot().center().y),
            Style::bold(21.0, theme::TEXT).within(fit(900.0, 500.0)),
            waiting,
        );
    }
    if !seat.is_human() || is_compact() {
        return;
    }
    let mut at = vec2(24.0, bar::shoot().center().y);
    let arrows = if hud.pad { msg("hint.d-pad") } else { msg("editor-control.arrows") };
    at.x = widgets::hint(frame, HUD, at, arrows.text(), msg("shop-choose").text());
    let hints: &[(_, Message)] = match is_shop(battle) {
        true => {
            &[(&human::FIRE, msg("shop-buy")), (&human::JUMP, msg("shop-sell")), (&human::USE_ITEM, msg("shop-done"))]
        }
        false => &[(&human::FIRE, msg("draft-take"))],
    };
    for (action, meaning) in hints {
        if let Some(name) = hud.last_binding(action) {
            at.x = widgets::hint(frame, HUD, at, name, meaning.text());
        }
    }
}
