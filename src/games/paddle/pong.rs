//! Pong: the classic, first to 11.

use glam::vec2;

use super::scenery::{self, Scenery, SceneryState};
use super::sim::Rally;
use super::sim::setup::{Bounce, Extras, Gain, PaddleSetup, Scoring, ServeAngle, ServeTo, Setup};
use super::{LEFT_SEAT, MOUSE, MOVES, pointer, right_seat, seats, sounds};
use crate::game::{Game, Plan, Player, Typed, encode};
use crate::input::{Action, Command, Key};
use crate::scene::{Color, Frame, Layer, STAGE, Sound, Sprite, Style, theme};
use crate::text::msg;
use crate::ui::NOTICES_TOP;

const RIGHT_SEAT: Typed<Player> = right_seat("medium");
pub(super) const POWER_UPS: Typed<bool> = Typed::switch("power_ups", msg("pong-power-ups"), "off");
const PAUSE: Action = Action::command("pause", msg("paddle-action-pause"), Command::Pause).keys(&[Key::Space]);

pub static GAME: Game = Game {
    id: "pong",
    title: msg("pong"),
    summary: msg("pong.summary"),
    by_touch: msg("by-touch.paddle"),
    rules: &[msg("pong-rule-score"), msg("pong-rule-aim"), msg("pong-rule-power-ups")],
    options: &[LEFT_SEAT.spec, RIGHT_SEAT.spec, POWER_UPS.spec, MOUSE.spec],
    shortcuts: &[],
    actions: &[MOVES[0], MOVES[1], MOVES[2], MOVES[3], PAUSE],
    sounds: || sounds::ALL.into(),
    tables: &[],
    field: STAGE,
    notices_top: NOTICES_TOP,
    plan: |options| {
        let goal = msg("pong-goal").into();
        Ok(Plan { seats: seats(options, &RIGHT_SEAT), goal, pointer: pointer(options), table: None })
    },
    setup: |options, _| encode(&setup(options.get(&POWER_UPS))),
    start: super::start::<Classic>,
    rules_version: super::RULES_VERSION,
};

pub(super) fn setup(power_ups: bool) -> Setup {
    Setup {
        serve_pace: 10.0,
        serve_angle: ServeAngle::Diagonal,
        serve_to: ServeTo::Loser,
        bounce: Bounce::Share(0.7),
        gain: Gain::Add(1.0),
        top_pace: 32.0,
        scoring: Scoring::Points(Some(11)),
        house: None,
        paddles: [PaddleSetup { length: 120.0, speed: 7.0, leaps: false }; 2],
        extras: if power_ups { Extras::PowerUps } else { Extras::None },
    }
}

/// A net and two big numbers over a floor of light. A rally sets the skyline dancing, and match point brings searchlights.
#[derive(Clone)]
struct Classic;

impl Scenery for Classic {
    const SOUNDS: [&'static Sound; 2] = [&sounds::PONG_PADDLE, &sounds::PONG_WALL];

    fn draw(game: &Rally, state: &SceneryState, frame: &mut Frame, blend: f32) {
        scenery::paint(frame, "neon_court");
        draw_lights(frame, state, state.time(frame, blend));
        let middle = STAGE.center().x;
        let ball = game.ball.previous.lerp(game.ball.position, blend);
        for dash in 0..18 {
            // The net catches the light of a passing ball.
            let place = vec2(middle, 20.0 + 40.0 * dash as f32);
            let lit = if frame.is_rich() && game.serve_in == 0 { 0.8 - place.distance(ball) / 220.0 } else { 0.0 };
            frame.add(
                Layer::Decor,
                Sprite::new(place, vec2(2.0, 11.0), theme::QUIET.faded(0.4 + 0.7 * lit.max(0.0))).capped(),
            );
        }
        for y in [1.0, STAGE.max.y - 1.0] {
            frame.add(Layer::Decor, Sprite::new(vec2(middle, y), vec2(middle, 2.0), theme::LINE));
        }
        for (seat, side) in [-1.0, 1.0].into_iter().enumerate() {
            let align = |style: Style| if seat == 0 { style.right() } else { style };
            let x = middle + side * 80.0;
            scenery::draw_score(
                frame,
                vec2(x, 97.0),
                align(Style::display(120.0, state.colors[seat])),
                state.scored[seat],
                game.scores[seat],
            );
            frame.text(Layer::Effects, vec2(x + side * 4.0, 168.0), align(Style::CAPTION), &state.names[seat]);
            scenery::draw_match_point(game, frame, seat, vec2(x + side * 4.0, 194.0), align(Style::CAPTION));
        }
    }
}

fn draw_lights(frame: &mut Frame, state: &SceneryState, time: f32) {
    /// Where the painting has it.
    const HORIZON: f32 = 440.0;
    for n in (0..40).map(|n| n as f32).filter(|_| state.heat > 0.02) {
        let x = 16.0 + 32.0 * n;
        let beat = 0.6 + 0.25 * libm::sinf(time * 0.11 + n * 1.9) + 0.15 * libm::sinf(time * 0.05 + n * 0.4);
        let half = vec2((24.0 + 0.2 * (x - 640.0).abs()) * beat * state.heat, 11.0);
        let bar =
            Sprite::new(vec2(x, HORIZON - half.x), half, theme::BLUE.mix(Color::hex(0xff4fc0), state.heat).faded(0.5));
        frame.add(Layer::Decor, bar.turned(std::f32::consts::FRAC_PI_2).fading(0.9));
    }
    // Lines of the floor race toward the player.
    for n in 0..5 {
        let near = (n as f32 / 5.0 + if frame.calm { 0.0 } else { state.distance * 0.0006 + time * 0.001 }).fract();
        let center = vec2(640.0, HORIZON + 280.0 * near * near * near);
        frame.add(
            Layer::Decor,
            Sprite::new(center, vec2(640.0, 0.5 + near), theme::BLUE.faded((0.1 + 0.35 * state.heat) * near)),
        );
    }
    for side in [-1.0, 1.0] {
        let lamp = vec2(640.0 + 440.0 * side, HORIZON);
        let end = vec2(lamp.x - side * (240.0 + 200.0 * libm::sinf(time * 0.02 + side)), -80.0);
        scenery::draw_beam(frame, lamp, end, 150.0, theme::GOLD.faded(0.16 * state.tension));
    }
}
