//! Survival's scenery.

use glam::{Vec2, vec2};

use super::LIVES;
use crate::game::Hud;
use crate::games::paddle::scenery::{self, Scenery, SceneryState};
use crate::games::paddle::sim::Rally;
use crate::games::paddle::sim::setup::{Extras, PADDLE_HALF_WIDTH};
use crate::games::paddle::{icons, sounds};
use crate::scene::{Color, Frame, Layer, Rect, STAGE, Sound, Sprite, Style, props, theme};
use crate::sim::Rng;
use crate::text::{Decimal, Grouped, msg, phrase};

/// A wood at night, where fireflies gather to a rally and eyes open for the last life. The Ninja has a pagoda and petals.
#[derive(Clone)]
pub struct Wilds;

impl Scenery for Wilds {
    const SOUNDS: [&'static Sound; 2] = [&sounds::SURVIVAL_PADDLE, &sounds::SURVIVAL_WALL];

    fn draw(game: &Rally, state: &SceneryState, frame: &mut Frame, blend: f32) {
        let ninja = game.setup.extras == Extras::Ninja;
        let accent = if ninja { theme::VIOLET } else { theme::MINT };
        scenery::paint(frame, if ninja { "dojo" } else { "wildwood" });
        let time = state.time(frame, blend);
        let flown = if frame.calm { 0.0 } else { state.distance + game.ball.velocity.length() * blend };
        draw_drift(frame, state, ninja, flown + time);
        draw_eyes(frame, state, time);
        // The walls stop short of a preview's round corners.
        let half_wall = vec2(STAGE.center().x - frame.camera.corner / frame.camera.scale, 2.0);
        for y in [1.0, STAGE.max.y - 1.0] {
            frame.add(Layer::Decor, Sprite::new(STAGE.center().with_y(y), half_wall, accent.faded(0.35)));
        }
        for seat in 0..2 {
            draw_standing(game, state, frame, seat);
        }
        let middle = STAGE.center().x;
        frame.text(Layer::Effects, vec2(middle - 80.0, 44.0), Style::CAPTION, msg("survival-board.speed"));
        let multiple = game.pace / game.setup.serve_pace;
        frame.text(
            Layer::Effects,
            vec2(middle + 80.0, 44.0),
            Style::bold(20.0, theme::TEXT).right(),
            phrase!("paddle-times", figure = Decimal(multiple, 2)),
        );
        let share = (game.pace - game.setup.serve_pace) / (game.setup.top_pace - game.setup.serve_pace);
        props::meter(frame, Layer::Decor, Rect::new(middle - 80.0, 64.0, 160.0, 6.0), share, accent);
    }

    fn draw_hud(game: &Rally, frame: &mut Frame, hud: &Hud<'_>) {
        if let Some(best) = hud.best {
            let style = Style::CAPTION.right().colored(if game.scores[0] > best { theme::GOLD } else { theme::QUIET });
            frame.text(
                Layer::Effects,
                vec2(STAGE.max.x - 120.0, 72.0),
                style,
                phrase!("survival-board.best", score = Grouped(best)),
            );
        }
    }

    /// The Ninja wears a headband, and leaves images of itself behind when it leaps.
    fn dress(game: &Rally, state: &SceneryState, frame: &mut Frame, seat: usize, center: Vec2) {
        if seat == 0 || game.setup.extras != Extras::Ninja {
            return;
        }
        let paddle = game.paddles[seat];
        let time = state.time(frame, 0.0);
        let leap = paddle.y[1] - paddle.y[0];
        for n in (1..=3).map(|n| n as f32).filter(|_| leap.abs() > 6.0) {
            let image = Sprite::new(
                center - Vec2::Y * leap * n,
                vec2(PADDLE_HALF_WIDTH, paddle.length / 2.0),
                theme::RED.faded(0.36 - 0.1 * n),
            );
            frame.add(Layer::Glow, image.capped().additive());
        }
        let knot = center + vec2(PADDLE_HALF_WIDTH, 20.0 - paddle.length / 2.0);
        frame.add(
            Layer::Bodies,
            Sprite::new(knot - Vec2::X * PADDLE_HALF_WIDTH, vec2(PADDLE_HALF_WIDTH + 1.0, 4.5), theme::BACKGROUND)
                .rounded(1.5),
        );
        frame.add(Layer::Bodies, Sprite::line(knot - vec2(13.0, -0.5), knot - vec2(9.0, 0.5), 2.0, theme::GOLD));
        for (phase, droop) in [(0.0, -5.0), (1.7, 9.0)] {
            let end =
                knot + vec2(27.0, droop + 4.0 * libm::sinf(time * 0.16 + phase) - (leap * 0.5).clamp(-14.0, 14.0));
            frame.add(Layer::Bodies, Sprite::wedge(end, knot, 6.0, theme::RED.mix(theme::BACKGROUND, 0.2)));
        }
    }
}

/// Fireflies, or petals. They stream past as far as the ball has `flown`.
fn draw_drift(frame: &mut Frame, state: &SceneryState, ninja: bool, flown: f32) {
    let (mut rng, most) = (Rng::new(7), if frame.is_rich() { 110 } else { 40 });
    for n in 0..most {
        let (near, start) = (rng.between(0.2, 1.0), vec2(rng.between(0.0, 1400.0), rng.between(150.0, 700.0)));
        let strength = (4.0 * (0.25 + state.heat - n as f32 / most as f32)).min(1.0);
        let phase = flown * 0.004 + n as f32;
        let place = vec2((start.x - flown * near * 0.14).rem_euclid(1400.0) - 60.0, start.y + 16.0 * libm::sinf(phase));
        if strength <= 0.0 {
            break;
        } else if ninja {
            let petal = Sprite::new(place, vec2(4.5, 2.0) * near, Color::hex(0xf090c8).faded(0.55 * strength));
            frame.add(Layer::Decor, petal.capped().turned(2.0 * phase));
        } else {
            let light = Color::hex(0xb8f060).faded(0.55 * strength);
            frame.add(Layer::Glow, Sprite::glow(place, 13.0 * near, light.faded(0.7)));
            frame.add(Layer::Decor, Sprite::circle(place, 1.7 * near, light));
        }
    }
}

fn draw_eyes(frame: &mut Frame, state: &SceneryState, time: f32) {
    for (x, y, size) in [(190.0, 560.0, 1.0), (430.0, 548.0, 0.7), (760.0, 566.0, 0.85), (1050.0, 552.0, 1.1)] {
        let open = state.tension * (3.0 + 3.0 * libm::sinf(time * 0.017 + x)).min(1.0);
        for side in [-1.0, 1.0].into_iter().filter(|_| open > 0.02) {
            let place = vec2(x + 13.0 * size * side, y);
            let eye = Sprite::new(place, vec2(8.0, 3.5 * open) * size, theme::RED.faded(0.85)).capped();
            frame.add(Layer::Glow, Sprite::glow(place, 30.0 * size, theme::RED.faded(0.5 * open)));
            frame.add(Layer::Decor, eye.turned(-0.35 * side));
        }
    }
}

/// A seat's name, and its score and lives if it has any.
fn draw_standing(game: &Rally, state: &SceneryState, frame: &mut Frame, seat: usize) {
    let (x, inward) = [(120.0, 1.0), (STAGE.max.x - 120.0, -1.0)][seat];
    let align = |style: Style| if seat == 0 { style } else { style.right() };
    frame.text(Layer::Effects, vec2(x, 44.0), align(Style::CAPTION), &state.names[seat]);
    if !game.has_lives(seat) {
        return;
    }
    let color = state.colors[seat];
    scenery::draw_score(
        frame,
        vec2(x - 2.0 * inward, 92.0),
        align(Style::display(60.0, color)),
        state.scored[seat],
        Grouped(game.scores[seat]),
    );
    for life in 0..game.lives[seat].max(LIVES) {
        let place = vec2(x + inward * (12.0 + 30.0 * life as f32), 142.0);
        if life < game.lives[seat] {
            icons::heart(frame, Layer::Decor, place, 24.0, color);
        } else {
            frame.add(Layer::Decor, Sprite::circle(place, 3.5, theme::QUIET.faded(0.5)));
        }
    }
}
