//! Duel: two players on one keyboard, to any score.

use glam::{Vec2, vec2};

use super::scenery::{self, Scenery, SceneryState};
use super::sim::Rally;
use super::sim::setup::{Bounce, Extras, FRONTS, Gain, PaddleSetup, Scoring, ServeAngle, ServeTo, Setup};
use super::{LEFT_SEAT, MOUSE, MOVES, pointer, right_seat, seats, sounds};
use crate::game::{Choice, Game, Plan, Player, Span, Typed, encode};
use crate::scene::{Color, Frame, Layer, Rect, STAGE, Sound, Sprite, Style, props, theme};
use crate::sim::Rng;
use crate::text::{msg, phrase};
use crate::ui::NOTICES_TOP;

const RIGHT_SEAT: Typed<Player> = right_seat("human");
pub(super) const TARGET: Typed<Option<u32>> = Typed::whole_or(
    "target",
    msg("duel-target"),
    "5",
    Span::new(1.0, 999.0, 1.0),
    Choice::new("endless", msg("duel-target.endless")),
);

pub static GAME: Game = Game {
    id: "duel",
    title: msg("duel"),
    summary: msg("duel.summary"),
    by_touch: msg("by-touch.paddle"),
    rules: &[msg("duel-rule-score"), msg("duel-rule-serve"), msg("duel-rule-aim")],
    options: &[LEFT_SEAT.spec, RIGHT_SEAT.spec, TARGET.spec, MOUSE.spec],
    shortcuts: &[],
    actions: &MOVES,
    sounds: || sounds::ALL.into(),
    tables: &[],
    field: STAGE,
    notices_top: NOTICES_TOP,
    plan: |options| {
        let goal = match options.get(&TARGET) {
            Some(target) => phrase!("duel-goal.target", target = target).into(),
            None => msg("duel-goal.endless").into(),
        };
        Ok(Plan { seats: seats(options, &RIGHT_SEAT), goal, pointer: pointer(options), table: None })
    },
    setup: |options, _| encode(&setup(options.get(&TARGET))),
    start: super::start::<Arena>,
    rules_version: super::RULES_VERSION,
};

pub(super) fn setup(target: Option<u32>) -> Setup {
    Setup {
        serve_pace: 8.0,
        serve_angle: ServeAngle::UpTo(45.0),
        serve_to: ServeTo::Either,
        bounce: Bounce::Angle(45.0),
        gain: Gain::Add(0.75),
        top_pace: 20.0,
        scoring: Scoring::Points(target),
        house: None,
        paddles: [PaddleSetup { length: 120.0, speed: 8.0, leaps: false }; 2],
        extras: Extras::None,
    }
}

/// A colosseum. Its fires rise with a rally and its crowd waves, and at match point each duellist is in a spotlight.
#[derive(Clone)]
struct Arena;

impl Scenery for Arena {
    const SOUNDS: [&'static Sound; 2] = [&sounds::DUEL_PADDLE, &sounds::DUEL_WALL];

    fn draw(game: &Rally, state: &SceneryState, frame: &mut Frame, blend: f32) {
        let (center, time) = (STAGE.center(), state.time(frame, blend));
        scenery::paint(frame, "colosseum");
        draw_crowd(frame, state, time);
        for (seat, front) in FRONTS.into_iter().enumerate() {
            let color = state.colors[seat];
            for out in [170.0, 340.0, 510.0] {
                let size = 0.55 + 1.1 * state.heat + 0.3 * state.hit[seat].level();
                draw_brazier(frame, center.x - front.x * out, size, color, time + out);
            }
            for y in [1.0, STAGE.max.y - 1.0] {
                let rail = Sprite::line(center.with_y(y), center.with_y(y) - front * center.x, 4.0, color.faded(0.7));
                frame.add(Layer::Decor, rail.fading(0.9));
            }
            let (lamp, paddle) = (center.with_y(-60.0) - front * 200.0, game.paddle_body(seat).pose(blend).0);
            let light = theme::GOLD.faded(0.15 * state.tension);
            scenery::draw_beam(frame, lamp, lamp.lerp(paddle, 1.45), 280.0, light);
        }
        draw_scoreboard(game, state, frame);
    }
}

/// Where the painting has the place that is at `height` in its middle, at `x`. Its wall curves.
fn on_wall(x: f32, height: f32) -> Vec2 {
    let aside = x / STAGE.center().x - 1.0;
    vec2(x, 330.0 + (height - 330.0) * (1.0 + 0.5 * aside * aside))
}

/// Pennants go up in a wave, more of them the longer the rally.
fn draw_crowd(frame: &mut Frame, state: &SceneryState, time: f32) {
    let mut rng = Rng::new(3);
    for _ in 0..(90.0 * state.heat) as u32 {
        let place = on_wall(rng.between(20.0, 1260.0), rng.between(340.0, 408.0));
        let top = place - Vec2::Y * (6.0 + 5.0 * libm::sinf(time * 0.12 - place.x * 0.015));
        let color = state.colors[usize::from(place.x > STAGE.center().x)].faded(0.55);
        frame.add(Layer::Decor, Sprite::wedge(top + Vec2::X * 10.0, top, 7.0, color));
    }
}

fn draw_brazier(frame: &mut Frame, x: f32, size: f32, color: Color, time: f32) {
    let bowl = on_wall(x, 430.0);
    frame.add(Layer::Glow, Sprite::glow(bowl - Vec2::Y * 14.0 * size, 56.0 * size, color.faded(0.4)));
    for (aside, height) in [(-7.0, 26.0), (7.0, 30.0), (0.0, 44.0)] {
        let tip = vec2(aside + 4.0 * libm::sinf(time * 0.14 + height), -height + 4.0 * libm::sinf(time * 0.2 + aside));
        frame.add(Layer::Decor, Sprite::wedge(bowl + tip * size, bowl + Vec2::X * aside, 14.0, color.faded(0.5)));
    }
    let iron = Color::hex(0x120e18);
    frame.add(Layer::Decor, Sprite::wedge(bowl + Vec2::Y * 14.0, bowl, 36.0, iron).tapered(0.6));
    frame.add(Layer::Decor, Sprite::wedge(bowl + Vec2::Y * 10.0, bowl + Vec2::Y * 42.0, 16.0, iron).tapered(0.6));
}

fn draw_scoreboard(game: &Rally, state: &SceneryState, frame: &mut Frame) {
    let middle = STAGE.center().x;
    let Scoring::Points(target) = game.setup.scoring else { return };
    frame.text(
        Layer::Effects,
        vec2(middle, 62.0),
        Style::bold(28.0, theme::QUIET).centered().tracked(0.1).within(72.0),
        msg("duel-board.versus"),
    );
    let rule = Style::CAPTION.centered();
    match target {
        Some(target) => {
            frame.text(Layer::Effects, vec2(middle, 122.0), rule, phrase!("duel-board.target", target = target))
        }
        None => frame.text(Layer::Effects, vec2(middle, 122.0), rule, msg("duel-board.endless")),
    }
    for (seat, side) in [-1.0, 1.0].into_iter().enumerate() {
        let color = state.colors[seat];
        let score = game.scores[seat];
        let align = |style: Style| if seat == 0 { style.right() } else { style };
        let figure = Style::display(76.0, color).centered().within(124.0);
        scenery::draw_score(frame, vec2(middle + side * 100.0, 62.0), figure, state.scored[seat], score);
        let x = middle + side * 176.0;
        frame.text(Layer::Effects, vec2(x, 46.0), align(Style::CAPTION), &state.names[seat]);
        scenery::draw_match_point(game, frame, seat, vec2(x, 104.0), align(Style::CAPTION));
        match target {
            Some(target @ ..=11) => {
                for n in 0..target {
                    let pip = Sprite::new(vec2(x + side * (9.0 + 24.0 * n as f32), 76.0), Vec2::splat(6.5), color)
                        .rounded(2.0);
                    let pip = pip.turned(std::f32::consts::FRAC_PI_4);
                    frame.add(Layer::Decor, if n < score { pip } else { pip.outlined(1.5) });
                }
            }
            Some(target) => {
                let bar = Rect::centered(vec2(x + side * 110.0, 76.0), vec2(220.0, 8.0));
                props::meter(frame, Layer::Decor, bar, score as f32 / target as f32, color);
            }
            None => {}
        }
    }
}
