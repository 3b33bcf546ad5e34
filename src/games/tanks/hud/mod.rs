//! What lies around and over the field. This file chooses which parts a moment needs, and has the words between them.

pub mod awards;
pub mod bar;
mod clock;
pub mod list;
pub mod market;
mod mission;
mod roster;
mod scoreboard;
pub mod shelves;
pub mod thumbs;

use glam::{Vec2, vec2};

use super::human;
use super::sim::setup::Turns;
use super::sim::{Battle, Phase};
use super::view::Field;
use crate::game::Hud;
use crate::input::Action;
use crate::scene::form::{THUMB, fit, is_compact};
use crate::scene::landscape::AREA;
use crate::scene::{Color, Frame, Layer, Rect, STAGE, Sprite, Style, theme, widgets};
use crate::sim::Simulation;
use crate::text::{msg, phrase};

const BANNER_TICKS: f32 = 95.0;

/// Whether the shop or the draft is in view. Before the first tick it is the field, which the card is shown over.
pub fn is_market(battle: &Battle) -> bool {
    battle.begun && matches!(battle.phase, Phase::Shop { .. } | Phase::Draft { .. })
}

/// Whether everyone's health is along the top, and each tank has only its number.
pub fn has_roster(battle: &Battle) -> bool {
    battle.setup.is_series()
}

/// A seat's number on its colour.
pub fn draw_badge(frame: &mut Frame, layer: Layer, center: Vec2, index: usize, color: Color) {
    frame.add(layer, Sprite::circle(center, fit(12.0, 16.0), theme::BACKGROUND.faded(0.8)));
    frame.add(layer, Sprite::circle(center, fit(10.5, 14.5), color));
    frame.text(layer, center, Style::bold(15.0, theme::BACKGROUND).centered(), index + 1);
}

/// The seat that the bar is about: the person who has the keys, or else whoever is on turn.
pub fn shown_seat(battle: &Battle, field: &Field, hud: &Hud<'_>) -> usize {
    if battle.setup.turns == Turns::Alternate {
        return battle.seat;
    }
    let is_person = |seat: &usize| field.crews[*seat].seat.is_human();
    let person = || battle.awaited.seats().find(is_person).or(battle.living().seats().find(is_person));
    hud.seat.or_else(person).or(battle.living().seats().next()).unwrap_or(0)
}

/// Where the top of the stage ends, short of the buttons for the menu and for talk.
fn top_end(hud: &Hud<'_>) -> f32 {
    STAGE.max.x - fit(0.0, if hud.is_online { 2.0 * THUMB } else { THUMB })
}

pub fn draw(frame: &mut Frame, battle: &Battle, field: &Field, hud: &Hud<'_>) {
    if is_market(battle) {
        roster::draw(frame, battle, field, top_end(hud));
        return market::draw(frame, battle, field, hud);
    }
    let shown = shown_seat(battle, field, hud);
    bar::draw(frame, battle, shown, &field.crews[shown], hud);
    if matches!(battle.phase, Phase::Scores { .. }) {
        return scoreboard::draw(frame, battle, field, hud);
    }
    let taken = if has_roster(battle) { roster::draw(frame, battle, field, top_end(hud)) } else { 0.0 };
    let clock = clock::draw(frame, battle, field.seconds, taken, top_end(hud));
    mission::draw(frame, battle, field, hud);
    if hud.live && battle.outcome().is_none() {
        draw_banner(frame, battle, field, shown, clock.max.y + 32.0);
        draw_hints(frame, battle, field, hud);
    }
}

fn draw_banner(frame: &mut Frame, battle: &Battle, field: &Field, shown: usize, y: f32) {
    let (seat, is_together) = (&field.crews[shown].seat, battle.setup.turns == Turns::Together);
    // People who pass the keys round need to see whose go it is for as long as it lasts.
    let waiting = battle.awaited.seats().filter(|&seat| field.crews[seat].seat.is_human()).count();
    let is_passed_round =
        is_together && waiting > 0 && field.crews.iter().filter(|crew| crew.seat.is_human()).count() > 1;
    let left = if is_passed_round { 1.0 } else { (BANNER_TICKS - field.turn_age() as f32) / 20.0 };
    if left <= 0.0 || !battle.awaits(shown) || battle.setup.practice || battle.setup.mission.is_some() {
        return;
    }
    let style = Style::display(30.0, seat.color.mix(Color::WHITE, 0.25).faded(left)).outlined().centered();
    match (is_together, is_passed_round) {
        (false, _) => frame.text(Layer::Hud, vec2(640.0, y), style, phrase!("tanks-turn", name = &seat.name)),
        (true, true) => frame.text(Layer::Hud, vec2(640.0, y), style, phrase!("tanks-turn.aim", name = &seat.name)),
        (true, false) => frame.text(Layer::Hud, vec2(640.0, y), style, msg("tanks-turn.together")),
    }
}

/// The keys that matter just now and are not on the card, along the foot of the field.
fn draw_hints(frame: &mut Frame, battle: &Battle, field: &Field, hud: &Hud<'_>) {
    let mut people = (0..field.crews.len()).filter(|&seat| field.crews[seat].seat.is_human());
    let has_item = |seat: usize| battle.awaits(seat) && bar::items(&battle.tanks[seat]).next().is_some();
    let actions: &[&Action] = match hud.seat {
        Some(seat) if has_item(seat) && !is_compact() => &[&human::NEXT_ITEM, &human::USE_ITEM],
        Some(_) => &[],
        None if hud.is_online || !field.has_people() => &[],
        None if people.all(|seat| battle.tanks[seat].health == 0) && battle.setup.is_series() => {
            &[&human::HURRY, &human::SKIP]
        }
        None if battle.awaited.is_empty() => &[],
        None => &[&human::HURRY],
    };
    if is_compact() {
        for (n, action) in actions.iter().enumerate() {
            hud.button(frame, Rect::new(240.0 * n as f32, STAGE.max.y - 2.0 * THUMB, 240.0, THUMB), action);
        }
        return;
    }
    let width = |action: &&Action| {
        hud.binding(action)
            .map_or(0.0, |name| widgets::cap_width(name) + widgets::HINT.measure(action.label.text()) + 36.0)
    };
    let room: f32 = actions.iter().map(width).sum();
    if room == 0.0 {
        return;
    }
    let strip = Rect::new(10.0, AREA.max.y - 40.0, room - 8.0, 36.0);
    frame.add(Layer::Hud, Sprite::rect(strip, theme::BACKGROUND.faded(0.72)).rounded(10.0));
    let mut at = vec2(strip.min.x + 6.0, strip.center().y);
    for action in actions {
        at.x = hud.hint(frame, Layer::Hud, at, action);
    }
}
