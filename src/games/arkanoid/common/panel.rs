//! The panel to the right of the field: the parts that every mode uses.

use std::fmt::Display;

use glam::{Vec2, vec2};

use super::sim::BALLS_PER_RUN;
use crate::game::Hud;
use crate::games::arkanoid::AREA;
use crate::games::arkanoid::actions::{OVERLAY, SEATS, THREADS};
use crate::profile::preferences::PAUSE;
use crate::scene::form::is_compact;
use crate::scene::props::{self, Pulse};
use crate::scene::{Color, Frame, Layer, Rect, STAGE, Sprite, Style, theme, widgets};
use crate::text::{Grouped, Message, msg};

pub const LEFT: f32 = 1000.0;
pub const WIDTH: f32 = 240.0;
const LONG_CAPTION: f32 = 150.0;

/// Draws the panel itself, with the score at its head.
pub fn head(frame: &mut Frame, score: u32, scored: Pulse) {
    let edge = AREA.max.x;
    frame.side_panel(edge, theme::PANEL);
    frame.add(Layer::HudFill, Sprite::rect(Rect::new(edge, 0.0, 2.0, STAGE.max.y), theme::LINE));
    frame.text(Layer::Hud, vec2(LEFT, 50.0), Style::CAPTION, msg("arkanoid-panel.score"));
    let style = Style::display(58.0, theme::TEXT.mix(theme::GOLD, scored.level())).within(WIDTH);
    frame.text(Layer::Hud, vec2(LEFT - 2.0, 97.0 - 3.0 * scored.level()), style, Grouped(score));
}

pub fn figure(frame: &mut Frame, y: f32, caption: &str, figure: impl Display, color: Color) {
    // A long caption gives up its spacing, and then the figure its size.
    let is_long = Style::CAPTION.measure(caption) > LONG_CAPTION;
    let style = if is_long { Style::CAPTION.tracked(0.0) } else { Style::CAPTION };
    let room = WIDTH - style.measure(caption) - 8.0;
    frame.text(Layer::Hud, vec2(LEFT, y), style, caption);
    frame.text(Layer::Hud, vec2(LEFT + WIDTH, y - 1.0), Style::bold(25.0, color).right().within(room), figure);
}

/// The bar under the figure at `y`.
pub fn meter(frame: &mut Frame, y: f32, share: f32, color: Color) {
    props::meter(frame, Layer::Hud, Rect::new(LEFT, y + 22.0, WIDTH, 8.0), share, color);
}

/// A full disc for each ball that is left, and an empty ring for each that is gone.
pub fn balls(frame: &mut Frame, y: f32, left: u32) {
    let shown = left.clamp(BALLS_PER_RUN, 9);
    let gap = if left > 6 { 19.0 } else { 28.0 };
    frame.text(Layer::Hud, vec2(LEFT, y), Style::CAPTION, msg("arkanoid-panel.balls"));
    for n in 0..shown {
        let place = vec2(LEFT + WIDTH - 10.0, y) - Vec2::X * gap * (shown - 1 - n) as f32;
        let disc = Sprite::circle(place, gap * 0.36, if n < left { theme::TEXT } else { theme::LINE });
        frame.add(Layer::Hud, if n < left { disc } else { disc.outlined(2.5) });
    }
}

/// `run` is what the player has scored in this match.
pub fn best(frame: &mut Frame, y: f32, run: u32, hud: &Hud<'_>) {
    match hud.best.unwrap_or(0).max(run) {
        0 => figure(frame, y, msg("arkanoid-panel.best").text(), "–", theme::QUIET),
        score => figure(
            frame,
            y,
            msg("arkanoid-panel.best").text(),
            Grouped(score),
            if hud.best.is_some_and(|best| run > best) { theme::GOLD } else { theme::TEXT },
        ),
    }
}

pub fn hints(frame: &mut Frame, hud: &Hud<'_>) {
    for (y, action) in [(600.0, &THREADS), (640.0, &OVERLAY), (680.0, &PAUSE)] {
        if hud.live && !is_compact() && !(hud.in_browser && *action == THREADS) {
            hud.hint(frame, Layer::Hud, vec2(LEFT, y), action);
        }
    }
}

pub fn launch_hint(frame: &mut Frame, hud: &Hud<'_>, seat: usize) {
    if hud.touch && hud.live {
        let place = vec2(AREA.center().x, 556.0);
        return frame.text(Layer::Hud, place, Style::bold(26.0, theme::QUIET).centered(), msg("touch-to-launch"));
    }
    let (launch, has_mouse) = (&SEATS[seat].launch, hud.mouse && !hud.pad && (seat == 0 || hud.is_online));
    let launcher = if has_mouse { launch.mouse.map(Message::text) } else { hud.binding(launch) };
    if let Some(name) = launcher.filter(|_| hud.live) {
        let meaning = launch.label.text();
        let width = widgets::cap_width(name) + 10.0 + widgets::HINT.measure(meaning);
        widgets::hint(frame, Layer::Hud, vec2(AREA.center().x - width / 2.0, 556.0), name, meaning);
    }
}
