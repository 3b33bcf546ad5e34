//! The panel beside the court.

use glam::vec2;

use super::{CampaignView, banners};
use crate::game::Hud;
use crate::games::arkanoid::AREA;
use crate::games::arkanoid::actions::{HAMMER, HURRY, SEATS, SKIP};
use crate::games::arkanoid::campaign::adventure::{PER_WORLD, World};
use crate::games::arkanoid::campaign::art::{self, parts};
use crate::games::arkanoid::campaign::sets::shown_title;
use crate::games::arkanoid::campaign::sim::Campaign;
use crate::games::arkanoid::campaign::sim::capsule::Capsule;
use crate::games::arkanoid::campaign::sim::pulse::{FULL_CHARGE, LANCE_RELOAD, PULSE_COST, TOP_COMBO};
use crate::games::arkanoid::common::panel::{self, LEFT, WIDTH};
use crate::input::Action;
use crate::profile::preferences::PAUSE;
use crate::scene::form::{THUMB, fit, is_compact};
use crate::scene::{Frame, Layer, Rect, Sprite, Style, props, theme, widgets};
use crate::sim::{TICK_MS, seconds, ticks};
use crate::text::{Minutes, msg, phrase};

const HUD: Layer = Layer::Hud;
const TIMER_PITCH: f32 = 34.0;

pub fn draw(view: &CampaignView, game: &Campaign, frame: &mut Frame, hud: &Hud<'_>) {
    panel::head(frame, game.score, view.scored);
    let timers_top = if game.has_pulse() { draw_adventure(view, game, frame) } else { draw_campaign(game, frame) };
    let foot = draw_controls(view, game, frame, hud);
    draw_timers(game, frame, Rect { min: vec2(LEFT, timers_top), max: vec2(LEFT + WIDTH, foot) });
}

/// Like the next, it returns the y under what it has drawn.
fn draw_campaign(game: &Campaign, frame: &mut Frame) -> f32 {
    let level = game.current();
    let quiet = Style::regular(16.0, theme::QUIET).within(WIDTH);
    let place = phrase!("arkanoid-out-of", number = game.level + 1, total = game.setup.levels.len());
    panel::figure(frame, 160.0, msg("arkanoid-panel.level").text(), place, theme::TEXT);
    frame.text(HUD, vec2(LEFT, 192.0), Style::bold(19.0, theme::BLUE).within(WIDTH), shown_title(level));
    if level.author.is_empty() || level.author == game.setup.name {
        frame.text(HUD, vec2(LEFT, fit(216.0, 222.0)), quiet, &game.setup.name);
    } else {
        frame.text(HUD, vec2(LEFT, fit(216.0, 222.0)), quiet, phrase!("arkanoid-panel.author", author = &level.author));
    }
    let share = phrase!("arkanoid-percent", share = game.cleared());
    panel::figure(frame, 264.0, msg("arkanoid-panel.cleared").text(), share, theme::TEXT);
    panel::meter(frame, 264.0, game.cleared() as f32 / 100.0, theme::MINT);
    panel::balls(frame, 336.0, game.lives);
    372.0
}

fn draw_adventure(view: &CampaignView, game: &Campaign, frame: &mut Frame) -> f32 {
    let world = game.setup.stage.and_then(World::of);
    let title = Style::bold(19.0, world.map_or(theme::BLUE, World::color)).within(WIDTH);
    frame.text(HUD, vec2(LEFT, 150.0), title, shown_title(game.current()));
    if let Some((stage, world)) = game.setup.stage.zip(world) {
        draw_trail(frame, 182.0, world, (stage - 1) % PER_WORLD);
    }
    let combo = phrase!("arkanoid-times", figure = game.multiplier());
    panel::figure(frame, 226.0, msg("arkanoid-figure.combo").text(), combo, theme::GOLD);
    panel::meter(frame, 226.0, (game.multiplier() - 1) as f32 / (TOP_COMBO - 1) as f32, theme::GOLD);
    draw_pulse(game, frame, 290.0, view.people.first().copied().unwrap_or(0));

    let par = game.par().unwrap_or(1);
    let color = if game.clock <= par { theme::MINT } else { theme::QUIET };
    let caption = phrase!("arkanoid-panel.par", time = Minutes(seconds(par + 1)).to_string()).to_string();
    panel::figure(frame, 354.0, &caption, Minutes(seconds(game.clock)), color);
    panel::meter(frame, 354.0, game.clock as f32 / par as f32, color);
    panel::balls(frame, 418.0, game.lives);
    446.0
}

/// The levels of a world, with a ring around the one at `index`.
fn draw_trail(frame: &mut Frame, y: f32, world: World, index: u32) {
    let place = |n: u32| vec2(LEFT + 9.0 + (WIDTH - 20.0) * n as f32 / (PER_WORLD - 1) as f32, y);
    frame.add(HUD, Sprite::line(place(0), place(PER_WORLD - 1), 2.0, theme::LINE));
    for n in 0..PER_WORLD {
        let (radius, color) = match n {
            _ if n == PER_WORLD - 1 => (8.0, parts::HARM),
            _ if n <= index => (5.0, world.color()),
            _ => (5.0, theme::LINE),
        };
        frame.add(HUD, Sprite::circle(place(n), radius, color));
    }
    frame.add(HUD, Sprite::circle(place(index), 12.0, theme::TEXT).outlined(2.0));
}

fn draw_pulse(game: &Campaign, frame: &mut Frame, y: f32, seat: usize) {
    if game.has_lance {
        let ready = 1.0 - game.paddles[seat].reloading as f32 / LANCE_RELOAD as f32;
        let left = phrase!("arkanoid-panel.left", count = game.bricks_left);
        panel::figure(frame, y, msg("arkanoid-panel.lance").text(), left, theme::GOLD);
        return panel::meter(frame, y, ready, theme::GOLD);
    }
    let word = if game.charge >= PULSE_COST { msg("arkanoid-panel.ready").text() } else { "" };
    panel::figure(frame, y, msg("arkanoid-panel.pulse").text(), word, theme::BLUE);
    let count = FULL_CHARGE / PULSE_COST;
    let pitch = (WIDTH + 6.0) / count as f32;
    for n in 0..count {
        let share = game.charge.saturating_sub(n * PULSE_COST) as f32 / PULSE_COST as f32;
        let color = if share >= 1.0 { theme::BLUE } else { theme::QUIET };
        props::meter(frame, HUD, Rect::new(LEFT + pitch * n as f32, y + 22.0, pitch - 6.0, 8.0), share, color);
    }
}

/// Draws them from the foot up, and returns the y above the last.
fn draw_controls(view: &CampaignView, game: &Campaign, frame: &mut Frame, hud: &Hud<'_>) -> f32 {
    let leads = view.people.contains(&0);
    let pulses = view.people.iter().filter(|_| game.has_pulse()).map(|&seat| (seat, &SEATS[seat].pulse));
    let others: [(bool, &Action); 4] = [
        (!is_compact() && !hud.is_online, &PAUSE),
        (!hud.is_online && !game.has_pulse(), &HURRY),
        (leads && game.has_hammer(), &HAMMER),
        (leads && game.may_skip(), &SKIP),
    ];
    let others = others.into_iter().filter(|&(is_offered, _)| is_offered).map(|(_, action)| (0, action));
    let mut top = AREA.max.y - fit(16.0, 0.0);
    // A phone has room for two buttons, and there a tap is Pulse anyway.
    for (seat, action) in
        others.chain(pulses.take(fit(2, 1))).take(if game.has_pulse() { fit(5, 2) } else { 5 }).filter(|_| hud.live)
    {
        top -= fit(36.0, THUMB);
        if is_compact() {
            hud.button(frame, Rect::new(LEFT - 20.0, top, WIDTH + 40.0, THUMB), action);
        } else if let Some(name) = banners::control(hud, action, seat) {
            widgets::hint(frame, HUD, vec2(LEFT, top + 18.0), name, action.label.text());
        }
    }
    top
}

/// One line for each effect that is running, or two columns without their names if they are many. Those that find no
/// room are left out.
fn draw_timers(game: &Campaign, frame: &mut Frame, area: Rect) {
    let running = Capsule::ALL.into_iter().filter(|&effect| game.has(effect));
    let lines = ((area.size().y / TIMER_PITCH) as usize).max(1);
    let columns = running.clone().count().div_ceil(lines).clamp(1, 2);
    for (n, effect) in running.take(lines * columns).enumerate() {
        let width = (WIDTH + 10.0) / columns as f32 - 10.0;
        let left = game.timers[effect as usize];
        let at = area.min + vec2((n % columns) as f32 * (width + 10.0), 16.0 + (n / columns) as f32 * TIMER_PITCH);
        art::draw_capsule(frame, HUD, at + vec2(20.0, 0.0), 0.72, effect);
        if columns == 1 && !is_compact() {
            frame.text(
                HUD,
                at + vec2(52.0, -5.0),
                Style::regular(16.0, theme::TEXT).within(width - 52.0 - 30.0),
                art::card(effect).name,
            );
        }
        frame.text(
            HUD,
            at + vec2(width, -5.0),
            Style::bold(16.0, theme::TEXT).right(),
            (left * TICK_MS).div_ceil(1000),
        );
        props::meter(
            frame,
            HUD,
            Rect::new(at.x + 52.0, at.y + 8.0, width - 52.0, 4.0),
            left as f32 / ticks(effect.seconds()) as f32,
            art::capsule_color(effect),
        );
    }
}
