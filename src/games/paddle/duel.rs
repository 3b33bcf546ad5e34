//! Duel: two players on one keyboard, to any score.

use glam::{Vec2, vec2};

use super::scenery::{self, Scenery, SceneryState};
use super::sim::Rally;
use super::sim::setup::{Bounce, Extras, FRONTS, Gain, PaddleSetup, Scoring, ServeAngle, ServeTo, Setup};
use super::{LEFT_SEAT, MOUSE, MOVES, pointer, right_seat, seats, sounds};
use crate::game::{Choice, Game, Plan, Player, Span, Typed, encode};
use crate::scene::{Color, Frame, Layer, Rect, STAGE, Sound, Sprite, Style, props, theme};
use crate::text::{msg, phrase};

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
    notices_top: 8.0,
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

/// A blue half and a red half facing each other across a ring, under a scoreboard.
#[derive(Clone)]
struct Arena;

const HALVES: [Color; 2] = [Color::hex(0x123061), Color::hex(0x4a162f)];
const DUSK: Color = Color::hex(0x0e0c1e);

impl Scenery for Arena {
    const SOUNDS: [&'static Sound; 2] = [&sounds::DUEL_PADDLE, &sounds::DUEL_WALL];

    fn draw(game: &Rally, state: &SceneryState, frame: &mut Frame, _: f32) {
        let center = STAGE.center();
        for (seat, front) in FRONTS.into_iter().enumerate() {
            let color = theme::SEATS[seat];
            frame.backdrop(
                Rect::new(center.x * seat as f32, 0.0, center.x, STAGE.max.y),
                vec2(0.2 + 0.6 * seat as f32, 0.5),
                HALVES[seat],
                DUSK,
            );
            // Three arrowheads point at the rival, and light up with a hit.
            for rank in 0..3 {
                let tip = center - front * (400.0 - 62.0 * rank as f32);
                let ink = color.faded(0.15 - 0.035 * rank as f32 + 0.35 * state.hit[seat].flash(frame));
                for side in [-1.0, 1.0] {
                    let arm = (Vec2::Y * side - front * 0.6).normalize();
                    frame.add(Layer::Decor, Sprite::line(tip + arm * 150.0, tip + arm * 2.0, 4.0, ink).fading(0.9));
                }
            }
            for y in [1.0, STAGE.max.y - 1.0] {
                let rail = Sprite::line(center.with_y(y), center.with_y(y) - front * center.x, 4.0, color.faded(0.7));
                frame.add(Layer::Decor, rail.fading(0.9));
            }
        }
        let marking = theme::VIOLET.faded(0.26);
        frame.add(Layer::Decor, Sprite::circle(center, 122.0, marking).outlined(2.5));
        for (from, to) in [(150.0, center.y - 122.0), (center.y + 122.0, STAGE.max.y)] {
            frame.add(Layer::Decor, Sprite::line(center.with_y(from), center.with_y(to), 2.5, marking));
        }
        draw_scoreboard(game, state, frame);
    }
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
        let color = theme::SEATS[seat];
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
