//! The panel to the right of the field.

use glam::{Vec2, vec2};

use super::sim::tuning::BALLS_PER_RUN;
use super::sim::{Arkanoid, Balls};
use super::view::Table;
use super::{AREA, LAUNCH, OVERLAY, THREADS};
use crate::play::Hud;
use crate::play::preferences::PAUSE;
use crate::scene::text::{Grouped, Minutes};
use crate::scene::{Frame, Layer, Rect, STAGE, Sprite, Style, props, theme};
use crate::sim::TICK_MS;
use crate::ui::widgets;

const LEFT: f32 = 1000.0;
const WIDTH: f32 = 240.0;
const FIGURE: Style = Style::bold(25.0, theme::TEXT).right();

pub fn draw(table: &Table, game: &Arkanoid, frame: &mut Frame, hud: &Hud<'_>) {
    let edge = AREA.max.x;
    frame.add(Layer::HudFill, Sprite::rect(Rect { min: vec2(edge, 0.0), max: STAGE.max }, theme::PANEL));
    frame.add(Layer::HudFill, Sprite::rect(Rect::new(edge, 0.0, 2.0, STAGE.max.y), theme::LINE));
    let mut caption = |y: f32, text: &str| frame.text(Layer::Hud, vec2(LEFT, y), Style::CAPTION, text);
    for (y, text) in [(50.0, "SCORE"), (170.0, "MULTIBALL IN"), (262.0, "BALLS"), (332.0, "SPEED"), (424.0, "BEST")] {
        caption(y, text);
    }

    let score = Style::bold(58.0, theme::TEXT.mix(theme::GOLD, table.scored.level())).within(WIDTH);
    frame.text(Layer::Hud, vec2(LEFT - 2.0, 97.0 - 3.0 * table.scored.level()), score, Grouped(game.score));

    let (tuning, to_go) = (game.setup.tuning, game.ticks_to_multiball());
    frame.text(
        Layer::Hud,
        vec2(LEFT + WIDTH, 169.0),
        FIGURE.colored(theme::GOLD),
        Minutes((to_go * TICK_MS).div_ceil(1000)),
    );
    props::meter(
        frame,
        Layer::Hud,
        Rect::new(LEFT, 192.0, WIDTH, 8.0),
        1.0 - to_go as f32 / tuning.multiball_every as f32,
        theme::GOLD,
    );

    draw_balls(game, frame);

    let multiple = game.speed / tuning.launch_speed;
    let speed = FIGURE.colored(theme::TEXT.mix(theme::BLUE, table.sped_up.level() * 3.0));
    frame.text(Layer::Hud, vec2(LEFT + WIDTH, 331.0), speed, format_args!("×{multiple:.2}"));
    let share = (multiple - 1.0) / (tuning.speed_cap - 1.0);
    props::meter(frame, Layer::Hud, Rect::new(LEFT, 354.0, WIDTH, 8.0), share, theme::BLUE);

    let run = if table.by_computer { 0 } else { game.score };
    let best = FIGURE.colored(if hud.best.is_some_and(|best| run > best) { theme::GOLD } else { theme::TEXT });
    match hud.best.unwrap_or(0).max(run) {
        0 => frame.text(Layer::Hud, vec2(LEFT + WIDTH, 423.0), best.colored(theme::QUIET), "–"),
        score => frame.text(Layer::Hud, vec2(LEFT + WIDTH, 423.0), best, Grouped(score)),
    }

    for (y, action) in [(600.0, &THREADS), (640.0, &OVERLAY), (680.0, &PAUSE)] {
        hud.hint(frame, Layer::Hud, vec2(LEFT, y), action);
    }
    let launcher = if hud.mouse && !hud.pad { LAUNCH.mouse } else { hud.binding(&LAUNCH) };
    if let Some(name) = launcher.filter(|_| hud.live && game.is_waiting() && !table.by_computer) {
        widgets::hint(
            frame,
            Layer::Hud,
            vec2(AREA.center().x - (widgets::cap_width(name) + 64.0) / 2.0, 556.0),
            name,
            "Launch",
        );
    }
}

/// A full disc for each ball that is left, and an empty ring for each that is gone.
fn draw_balls(game: &Arkanoid, frame: &mut Frame) {
    let left = match game.setup.balls {
        Balls::Lives => game.lives,
        Balls::Together if game.is_waiting() => BALLS_PER_RUN,
        Balls::Together => game.balls.len() as u32,
    };
    let shown = left.clamp(BALLS_PER_RUN, 6);
    for n in 0..shown {
        let place = vec2(LEFT + WIDTH - 10.0, 262.0) - Vec2::X * 28.0 * (shown - 1 - n) as f32;
        let disc = Sprite::circle(place, 10.0, if n < left { theme::TEXT } else { theme::LINE });
        frame.add(Layer::Hud, if n < left { disc } else { disc.outlined(2.5) });
    }
}
