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

/// Deep green space that streams past as fast as the ball flies. The Ninja's is a violet night, with a moon.
#[derive(Clone)]
pub struct Wilds;

impl Scenery for Wilds {
    const SOUNDS: [&'static Sound; 2] = [&sounds::SURVIVAL_PADDLE, &sounds::SURVIVAL_WALL];

    fn draw(game: &Rally, state: &SceneryState, frame: &mut Frame, blend: f32) {
        let ninja = game.setup.extras == Extras::Ninja;
        let (accent, inner, outer) = if ninja {
            (theme::VIOLET, Color::hex(0x2a1a4d), Color::hex(0x0c0a1c))
        } else {
            (theme::MINT, Color::hex(0x0f3a40), Color::hex(0x08131d))
        };
        frame.backdrop(STAGE, vec2(if ninja { 0.72 } else { 0.5 }, 0.45), inner, outer);
        if ninja {
            draw_moon(frame);
        }
        let speed = game.ball.velocity.length();
        let mut rng = Rng::new(7);
        for _ in 0..if frame.is_rich() { 70 } else { 24 } {
            let depth = rng.between(0.15, 1.0);
            let y = rng.between(10.0, STAGE.max.y - 10.0);
            let x =
                (rng.between(0.0, 1400.0) - (state.distance + speed * blend) * depth * 0.22).rem_euclid(1400.0) - 60.0;
            let tail = vec2(x + 1.0 + depth * speed * 2.2, y);
            frame.add(
                Layer::Decor,
                Sprite::line(tail, vec2(x, y), 1.0 + 1.4 * depth, accent.faded(0.1 + 0.24 * depth)).fading(0.9),
            );
        }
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
        let time = state.ticks as f32;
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

fn draw_moon(frame: &mut Frame) {
    let center = vec2(1000.0, 250.0);
    let face = Color::hex(0x3d2d6b);
    frame.add(
        Layer::Decor,
        Sprite::circle(center, 92.0, if frame.is_rich() { face } else { face.mix(theme::BACKGROUND, 0.5) }),
    );
    for (offset, radius) in
        [(vec2(-30.0, -28.0), 20.0), (vec2(34.0, 14.0), 13.0), (vec2(-8.0, 46.0), 9.0), (vec2(28.0, -48.0), 7.0)]
    {
        frame.add(Layer::Decor, Sprite::circle(center + offset, radius, theme::BACKGROUND.faded(0.16)));
    }
    frame.add(Layer::Light, Sprite::glow(center, 330.0, theme::VIOLET.faded(0.4)));
}

/// A seat's name, and its score and lives if it has any.
fn draw_standing(game: &Rally, state: &SceneryState, frame: &mut Frame, seat: usize) {
    let (x, inward) = [(120.0, 1.0), (STAGE.max.x - 120.0, -1.0)][seat];
    let align = |style: Style| if seat == 0 { style } else { style.right() };
    frame.text(Layer::Effects, vec2(x, 44.0), align(Style::CAPTION), &state.names[seat]);
    if !game.has_lives(seat) {
        return;
    }
    let color = theme::SEATS[seat];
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
