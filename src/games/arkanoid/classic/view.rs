//! How the classic mode looks, and how it answers what happens.

use glam::{Vec2, vec2};

use super::art::{CRACK, draw_cracks, draw_hub, tint};
use super::panel;
use super::sim::bricks::{Brick, ROTOR_CENTER};
use super::sim::{Classic, Event};
use crate::game::{Feats, Hud, Mark, Start, View};
use crate::games::arkanoid::common::sim::{BALL_RADIUS, FIELD, Hit, perch};
use crate::games::arkanoid::common::sounds;
use crate::games::arkanoid::common::view::{Streak, at, draw_aim, draw_fall, lose_ball, paint};
use crate::scene::props::{self, Comet, Pulse};
use crate::scene::{Burst, Color, Cue, Effects, Frame, Layer, Music, Sprite, theme};
use crate::sim::{BodyId, TICK_MS};
use crate::text::{Message, Minutes, msg, phrase};

/// How many ticks a brick takes to swell into its place.
const ARRIVAL_TICKS: f32 = 12.0;

#[derive(Clone, Debug, Default)]
pub struct ClassicView {
    comets: Vec<(u32, Comet)>,
    /// Bricks that were just hit, and from which side.
    struck: Vec<(BodyId, Vec2, Pulse)>,
    paddle: Pulse,
    color: Color,
    pub(super) scored: Pulse,
    pub(super) sped_up: Pulse,
    pub(super) by_computer: bool,
    /// Bricks hit since the paddle was.
    combo: u32,
    streak: Streak,
    best_combo: u32,
    broken: u32,
    rows_cleared: u32,
}

impl View<Classic> for ClassicView {
    fn new(_: &Classic, start: &Start) -> Self {
        Self { by_computer: !start.seats[0].is_human(), color: start.seats[0].color, ..Self::default() }
    }

    fn tick(&mut self, game: &Classic, events: &[Event], effects: &mut Effects) {
        props::follow_comets(&mut self.comets, game.balls.iter().map(|flyer| (flyer.id, flyer.ball.previous)));
        for (_, _, pulse) in &mut self.struck {
            pulse.tick();
        }
        self.struck.retain(|(_, _, pulse)| pulse.level() > 0.0);
        self.paddle.tick();
        self.scored.tick();
        self.sped_up.tick();
        self.streak.tick(self.combo);

        for event in events {
            self.answer(game, event, effects);
        }
    }

    fn draw(&self, game: &Classic, frame: &mut Frame, blend: f32) {
        paint(frame, "deep_space");
        draw_hub(game, frame, blend);
        for brick in game.bricks.iter() {
            self.draw_brick(brick, frame, blend);
        }
        let paddle = game.paddle_body();
        let center = paddle.pose(blend).0;
        props::paddle(frame, center, paddle.half, Vec2::NEG_Y, self.color, self.paddle);
        for (flyer, (_, comet)) in game.balls.iter().zip(&self.comets) {
            let place = flyer.ball.previous.lerp(flyer.ball.position, blend);
            draw_fall(frame, place, flyer.ball.velocity);
            comet.draw(frame, place, BALL_RADIUS, theme::BLUE, blend);
        }
        if game.is_waiting() {
            let perch = perch(center.x);
            Comet::at(perch).draw(frame, perch, BALL_RADIUS, theme::BLUE, blend);
            draw_aim(frame, perch, game.aim, 5);
        }
    }

    fn draw_hud(&self, game: &Classic, frame: &mut Frame, hud: &Hud<'_>) {
        panel::draw(self, game, frame, hud);
    }

    fn music(&self, game: &Classic) -> Music {
        Music::of("bloom", self.streak.is_on(), game.lives == 1 && game.balls.len() <= 1)
    }

    fn mark(&self, _: &Classic, event: &Event) -> Option<Mark> {
        match event {
            Event::RowAdded { .. } | Event::RotorCleared => Some(Mark::Point(0)),
            Event::BallLost { in_play: 0, .. } => Some(Mark::Kill(1)),
            _ => None,
        }
    }

    fn feats(&self, _: &Classic, _: usize) -> Feats {
        let mut feats = Feats::default();
        feats.reach("rows", self.rows_cleared);
        feats
    }

    fn figures(&self, game: &Classic) -> Vec<(Message, String)> {
        vec![
            (msg("arkanoid-figure.time"), Minutes(game.flight_ticks * TICK_MS / 1000).to_string()),
            (msg("arkanoid-figure.bricks"), self.broken.to_string()),
            (msg("arkanoid-figure.rows"), self.rows_cleared.to_string()),
            (msg("arkanoid-figure.combo"), self.best_combo.to_string()),
        ]
    }
}

impl ClassicView {
    fn answer(&mut self, game: &Classic, event: &Event, effects: &mut Effects) {
        match *event {
            Event::Launch => {
                self.paddle.fire();
                effects.ripple(perch(game.paddle[1]), 40.0, theme::BLUE);
                effects.play(at(sounds::LAUNCH.cue(), perch(game.paddle[1])));
            }
            Event::PaddleHit { hit } => {
                self.combo = 0;
                self.paddle.fire();
                self.bounce(hit, theme::BLUE, 24, sounds::PADDLE.cue().felt_by(0), effects);
            }
            Event::WallHit { hit } => self.bounce(hit, theme::QUIET, 10, sounds::WALL.cue(), effects),
            Event::BrickDamaged { hit, brick } => {
                let mut pulse = Pulse::default();
                pulse.fire();
                self.struck.push((brick.body.id, hit.contact.normal, pulse));
                self.bounce(hit, tint(&brick), 18, sounds::CRACK.cue().climbing(self.combo), effects);
                self.extend_combo();
            }
            Event::BrickDestroyed { points, hit, brick } => {
                let (center, axis) = brick.body.pose(1.0);
                let color = tint(&brick);
                self.bounce(hit, color, 24, sounds::BREAK.cue().climbing(self.combo), effects);
                effects.shatter(center, brick.body.half, axis, color);
                effects.scatter(Burst::CHIPS.of(points), center, axis * brick.body.half.x * 0.8, Vec2::NEG_Y, color);
                effects.shock(center, 36.0 + points as f32, color, 2.5);
                effects.say(center, 21.0, color.mix(Color::WHITE, 0.5), phrase!("arkanoid-points", points = points));
                effects.shake(points as f32 * 0.08);
                self.scored.fire();
                self.broken += 1;
                self.extend_combo();
            }
            Event::RowAdded { cleared_y } => {
                self.rows_cleared += 1;
                let middle = vec2(FIELD.center().x, cleared_y);
                effects.scatter(Burst::SPARKS.of(160), middle, Vec2::X * 440.0, Vec2::Y, theme::GOLD);
                effects.say(middle.with_y(232.0), 26.0, theme::GOLD, msg("arkanoid-banner.row"));
                effects.shake(4.0);
                effects.play(sounds::CLEARED.cue());
            }
            Event::RotorCleared => {
                effects.burst(Burst::BLAST.of(140), ROTOR_CENTER, Vec2::X, theme::VIOLET);
                effects.shock(ROTOR_CENTER, 240.0, theme::VIOLET, 9.0);
                effects.say(ROTOR_CENTER - Vec2::Y * 30.0, 26.0, theme::VIOLET, msg("arkanoid-banner.core"));
                effects.shake(7.0);
                effects.play(sounds::CLEARED.cue().raised(3));
            }
            Event::SpeedUp { .. } => {
                self.sped_up.fire();
                effects.say(vec2(FIELD.center().x, 570.0), 22.0, theme::BLUE, msg("arkanoid-banner.faster"));
                effects.play(sounds::FASTER.cue());
            }
            Event::Multiball { place } => {
                effects.burst(Burst::BLAST, place, Vec2::X, theme::GOLD);
                effects.shock(place, 150.0, theme::GOLD, 7.0);
                effects.say(vec2(FIELD.center().x, 570.0), 32.0, theme::GOLD, msg("arkanoid-banner.multiball"));
                effects.play(at(sounds::MULTIBALL.cue(), place));
            }
            Event::BallLost { in_play, x } => {
                if in_play == 0 {
                    self.combo = 0;
                }
                lose_ball(x, in_play, game.lives, effects);
            }
        }
    }

    fn extend_combo(&mut self) {
        self.combo += 1;
        self.best_combo = self.best_combo.max(self.combo);
    }

    fn bounce(&mut self, Hit { ball, contact }: Hit, color: Color, sparks: u32, cue: Cue, effects: &mut Effects) {
        if let Some((_, comet)) = self.comets.iter_mut().find(|(id, _)| *id == ball) {
            comet.bounce(contact.normal);
        }
        effects.burst(Burst::SPARKS.of(sparks), contact.point, contact.normal, color);
        effects.ripple(contact.point, 26.0, color);
        effects.play(at(cue, contact.point));
    }

    fn draw_brick(&self, brick: &Brick, frame: &mut Frame, blend: f32) {
        let (mut center, axis) = brick.body.pose(blend);
        let mut color = tint(brick);
        let Some(age) = brick.age else {
            let ghost = Sprite::new(center, brick.body.half, color.faded(0.28));
            return frame.add(Layer::Decor, ghost.rounded(4.5).turned(axis.to_angle()).outlined(1.5));
        };
        let arrival = ((age as f32 + blend) / ARRIVAL_TICKS).min(1.0);
        if let Some(&(_, normal, pulse)) = self.struck.iter().rfind(|(id, ..)| *id == brick.body.id) {
            center -= normal * 3.0 * pulse.level();
            color = color.mix(Color::WHITE, pulse.flash(frame));
        }
        let damaged = brick.health < brick.shape.health();
        let color = color.mix(CRACK, if damaged { 0.14 } else { 0.0 }).faded(0.4 + 0.6 * arrival);
        props::brick(
            frame,
            center,
            brick.body.half * (1.0 - 0.5 * (1.0 - arrival) * (1.0 - arrival)),
            axis.to_angle(),
            color,
        );
        if damaged {
            draw_cracks(frame, brick, center, axis);
        }
    }
}
