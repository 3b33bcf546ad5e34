//! The campaign's panel, and the words that go over its field.

use glam::vec2;

use super::art;
use super::sim::Campaign;
use super::sim::capsule::Capsule;
use super::view::CampaignView;
use crate::game::Hud;
use crate::games::arkanoid::common::panel::{self, LEFT, WIDTH};
use crate::games::arkanoid::{AREA, HURRY, SKIP};
use crate::profile::preferences::PAUSE;
use crate::scene::form::{THUMB, fit, is_compact};
use crate::scene::{Frame, Layer, Rect, Style, props, theme};
use crate::sim::{TICK_MS, ticks};
use crate::text::{msg, phrase};

const HUD: Layer = Layer::Hud;
/// Where the timers are.
const TIMERS: Rect = Rect::new(LEFT, 380.0, WIDTH, 200.0);

pub fn draw(view: &CampaignView, game: &Campaign, frame: &mut Frame, hud: &Hud<'_>) {
    let level = &game.setup.levels[game.level];
    let quiet = Style::regular(16.0, theme::QUIET).within(WIDTH);
    panel::head(frame, game.score, view.scored);
    panel::figure(
        frame,
        160.0,
        msg("arkanoid-panel.level"),
        phrase!("arkanoid-out-of", number = game.level + 1, total = game.setup.levels.len()),
        theme::TEXT,
    );
    frame.text(HUD, vec2(LEFT, 192.0), Style::bold(19.0, theme::BLUE).within(WIDTH), &level.title);
    if level.author.is_empty() || level.author == game.setup.name {
        frame.text(HUD, vec2(LEFT, fit(216.0, 222.0)), quiet, &game.setup.name);
    } else {
        frame.text(HUD, vec2(LEFT, fit(216.0, 222.0)), quiet, phrase!("arkanoid-panel.author", author = &level.author));
    }
    panel::figure(
        frame,
        264.0,
        msg("arkanoid-panel.cleared"),
        phrase!("arkanoid-percent", share = game.cleared()),
        theme::TEXT,
    );
    panel::meter(frame, 264.0, game.cleared() as f32 / 100.0, theme::MINT);
    panel::balls(frame, 336.0, game.lives);
    draw_timers(game, frame);

    if hud.live {
        draw_hints(frame, hud, game.may_skip() && !view.by_computer);
    }
    if game.is_waiting() && !view.by_computer && !game.has(Capsule::Sticky) {
        panel::launch_hint(frame, hud);
    }
    if game.interlude.is_some() && !game.is_complete() {
        let middle = AREA.center().x;
        let headline =
            if game.bricks_left == 0 { msg("arkanoid-banner.cleared") } else { msg("arkanoid-banner.skipped") };
        frame.text(HUD, vec2(middle, 590.0), Style::bold(36.0, theme::GOLD).centered(), headline);
    }
}

fn draw_hints(frame: &mut Frame, hud: &Hud<'_>, may_skip: bool) {
    if is_compact() {
        let foot = Rect::new(LEFT - 20.0, AREA.max.y - THUMB, WIDTH + 40.0, THUMB);
        hud.button(frame, foot, &HURRY);
        if may_skip {
            hud.button(frame, Rect::new(foot.min.x, foot.min.y - THUMB, foot.size().x, THUMB), &SKIP);
        }
        return;
    }
    for (y, action, _) in
        [(600.0, &SKIP, may_skip), (640.0, &HURRY, true), (680.0, &PAUSE, true)].into_iter().filter(|hint| hint.2)
    {
        hud.hint(frame, HUD, vec2(LEFT, y), action);
    }
}

/// One line for each effect that is running, or two columns without their names if they are many.
fn draw_timers(game: &Campaign, frame: &mut Frame) {
    let running = Capsule::ALL.into_iter().filter(|&effect| game.has(effect));
    let columns = running.clone().count().div_ceil(fit(6, 5)).max(1);
    for (n, effect) in running.enumerate() {
        let width = (WIDTH + 10.0) / columns as f32 - 10.0;
        let left = game.timers[effect as usize];
        let at = TIMERS.min + vec2((n % columns) as f32 * (width + 10.0), 8.0 + (n / columns) as f32 * 34.0);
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
