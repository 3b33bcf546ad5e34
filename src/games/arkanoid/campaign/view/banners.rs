//! The words that go over the court: a boss's health, the end of a level, and one line for whatever a player could do now.

use glam::vec2;

use super::CampaignView;
use crate::game::Hud;
use crate::games::arkanoid::AREA;
use crate::games::arkanoid::actions::{HAMMER, SEATS};
use crate::games::arkanoid::campaign::art::{boss, parts};
use crate::games::arkanoid::campaign::sim::Campaign;
use crate::games::arkanoid::campaign::sim::boss::{Boss, PHASES};
use crate::games::arkanoid::campaign::sim::capsule::Capsule;
use crate::games::arkanoid::campaign::sim::pulse::PULSE_COST;
use crate::games::arkanoid::common::panel;
use crate::input::Action;
use crate::scene::{Frame, Layer, Rect, Sprite, Style, props, theme, widgets};
use crate::sim::ticks;
use crate::text::{Grouped, msg, phrase};

const PROMPT_Y: f32 = 604.0;
/// Pulse is prompted in the adventure's levels up to this one.
const LAST_LESSON: u32 = 3;
/// A boss's secret is told while the ball waits, and again when it has not been hurt for this long.
const PUZZLED: u32 = ticks(20);

fn draw_health(frame: &mut Frame, it: &Boss) {
    let bar = Rect::new(430.0, 10.0, 380.0, 11.0);
    let style = Style::bold(19.0, theme::TEXT).right().within(340.0);
    frame.text(Layer::Hud, vec2(bar.min.x - 16.0, 15.0), style, boss::name(it.breed).text().to_uppercase());
    props::meter(frame, Layer::Hud, bar, it.health as f32 / it.full_health as f32, parts::HARM);
    for phase in 1..PHASES {
        let x = bar.min.x + bar.size().x * phase as f32 / PHASES as f32;
        frame.add(Layer::Hud, Sprite::rect(Rect::new(x - 1.5, bar.min.y, 3.0, bar.size().y), theme::BACKGROUND));
    }
}

/// What a player presses for an action, on the device that they are using.
pub fn control<'a>(hud: &'a Hud<'_>, action: &Action, seat: usize) -> Option<&'a str> {
    match action.mouse {
        Some(_) if hud.touch => Some(msg("arkanoid-tap").text()),
        Some(click) if hud.mouse && !hud.pad && (seat == 0 || hud.is_online) => Some(click.text()),
        _ => hud.binding(action),
    }
}

fn prompt(frame: &mut Frame, key: Option<&str>, words: &str) {
    let style = Style::bold(19.0, theme::TEXT).within(680.0);
    let cap = key.map_or(0.0, |key| widgets::cap_width(key) + 12.0);
    let width = cap + style.measure(words).min(680.0);
    let middle = vec2(AREA.center().x, PROMPT_Y);
    // It is under the balls, which nothing may hide.
    frame.add(
        Layer::Effects,
        Sprite::new(middle, vec2(width / 2.0 + 18.0, 21.0), theme::BACKGROUND.faded(0.7)).capped(),
    );
    let left = middle.with_x(middle.x - width / 2.0);
    if let Some(key) = key {
        widgets::key_cap(frame, Layer::Hud, left, key);
    }
    frame.text(Layer::Hud, left.with_x(left.x + cap), style, words);
}

fn draw_prompt(view: &CampaignView, game: &Campaign, frame: &mut Frame, hud: &Hud<'_>, seat: usize) {
    let cost = Grouped(game.hammer_cost());
    let pulse = control(hud, &SEATS[seat].pulse, seat);
    let is_lesson = game.setup.stage.is_some_and(|stage| stage <= LAST_LESSON) && !game.is_waiting();
    if game.hammer.is_some() && seat == 0 {
        let words = if hud.touch { msg("hammer-prompt.by-touch") } else { msg("hammer-prompt.strike") };
        prompt(frame, control(hud, &SEATS[0].launch, 0), &words.with("cost", cost).to_string());
    } else if view.is_sealed && seat == 0 {
        prompt(frame, hud.binding(&HAMMER), msg("hammer-prompt.sealed").text());
    } else if let Some(it) = game.boss.as_ref().filter(|_| game.is_waiting() || game.lull > PUZZLED) {
        prompt(frame, None, boss::name(it.breed).help().text());
    } else if game.has_lance && !view.has_lanced && !game.is_waiting() {
        prompt(frame, pulse, msg("adventure-prompt.lance").text());
    } else if is_lesson && game.charge >= PULSE_COST && !view.has_pulsed && !game.has_lance {
        prompt(frame, pulse, msg("adventure-prompt.pulse").text());
    }
}

pub fn draw(view: &CampaignView, game: &Campaign, frame: &mut Frame, hud: &Hud<'_>) {
    if let Some(it) = &game.boss {
        draw_health(frame, it);
    }
    if let Some(&seat) = view.people.first().filter(|_| hud.live && game.interlude.is_none()) {
        draw_prompt(view, game, frame, hud, seat);
    }
    let server = game.balls.first().map(|flyer| flyer.seat).filter(|seat| view.people.contains(seat));
    if let Some(seat) = server.filter(|_| game.is_waiting() && !game.has(Capsule::Sticky) && game.hammer.is_none()) {
        panel::launch_hint(frame, hud, seat);
    }
    if game.interlude.is_some() && !game.is_complete() {
        let headline: String = match &game.boss {
            _ if !game.is_won() => msg("arkanoid-banner.skipped").into(),
            Some(it) => phrase!("arkanoid-banner.beaten", boss = boss::name(it.breed)).into(),
            None => msg("arkanoid-banner.cleared").into(),
        };
        frame.text(Layer::Hud, vec2(AREA.center().x, 590.0), Style::display(36.0, theme::GOLD).centered(), headline);
    }
}
