//! The picture of the court.

use glam::{Vec2, vec2};

use super::{Broken, CampaignView, world_of};
use crate::games::arkanoid::campaign::adventure::World;
use crate::games::arkanoid::campaign::art::{self, boss, parts, scenery};
use crate::games::arkanoid::campaign::sim::capsule::Capsule;
use crate::games::arkanoid::campaign::sim::level::{CELL, COURT};
use crate::games::arkanoid::campaign::sim::pulse::{LANCE_HALF_WIDTH, LANCE_RELOAD, PULSE_TICKS};
use crate::games::arkanoid::campaign::sim::{Campaign, FLOOR_Y, Flyer, INTERLUDE, SHOT_SPEED};
use crate::games::arkanoid::common::sim::{BALL_RADIUS, PADDLE_Y};
use crate::games::arkanoid::common::view::{draw_aim, draw_fall};
use crate::scene::{Color, Frame, Layer, Sprite, Style, props, theme};
use crate::text::phrase;

/// The ticks for which a lance is seen.
const LANCE_TICKS: f32 = 14.0;
/// How much nearer the view comes to the last brick.
const ZOOM: f32 = 0.35;

fn draw_things(frame: &mut Frame, game: &Campaign, world: Option<World>, eye: f32, blend: f32) {
    art::draw_wall(frame, &game.wall, world, blend);
    parts::draw_machines(frame, game, blend);
    if let Some(it) = &game.boss {
        boss::draw(frame, game, it, eye, blend);
    }
}

/// Draws a level with nobody playing it.
pub fn draw_level(frame: &mut Frame, game: &Campaign, world: Option<World>, blend: f32) {
    if let Some(world) = world {
        scenery::draw(frame, world, 0.0);
    }
    draw_things(frame, game, world, 1.0, blend);
}

/// How far the slow end of a level has gone, from 0 to 1.
fn slow_end(game: &Campaign, blend: f32) -> Option<f32> {
    let left = game.interlude.filter(|_| game.has_pulse() && game.is_won())?;
    Some((((INTERLUDE - left) as f32 + blend) / INTERLUDE as f32).min(1.0))
}

/// The last brick comes apart in twelve pieces.
fn draw_shards(frame: &mut Frame, Broken { brick, center, axis }: Broken, share: f32) {
    let color = art::tint(brick.kind).mix(Color::WHITE, 0.4 * (1.0 - share)).faded(3.0 * (1.0 - share));
    for n in 0..12 {
        let offset = (vec2((n % 4) as f32, (n / 4) as f32) - vec2(1.5, 1.0)) * CELL / vec2(4.0, 3.0);
        let (flung, spin) = (2.0 + (n * 7 % 5) as f32 * 0.6, (n * 5 % 7) as f32 - 3.0);
        let place = center + axis.rotate(offset * (1.0 + flung * share)) + Vec2::Y * 26.0 * share * share;
        frame.add(
            Layer::Effects,
            Sprite::new(place, vec2(7.0, 4.5), color).turned(axis.to_angle() + spin * share).rounded(1.5),
        );
    }
}

fn draw_hammer(frame: &mut Frame, game: &Campaign, place: Vec2) {
    if let Some(index) = game.under_hammer() {
        let (center, axis) = game.wall.cells[index].body.pose(1.0);
        let mark = Sprite::new(center, CELL / 2.0 + 4.0, theme::GOLD).turned(axis.to_angle());
        frame.add(Layer::Front, mark.rounded(7.0).outlined(4.0));
    }
    let (head, way) = (place + vec2(10.0, -22.0), Vec2::from_angle(0.45));
    frame.add(Layer::Front, Sprite::line(head, head + way * 52.0, 7.0, Color::hex(0xc98f52)));
    frame.add(Layer::Front, Sprite::new(head, vec2(10.0, 19.0), theme::TEXT).turned(way.to_angle()).rounded(3.0));
}

impl CampaignView {
    fn draw_beams(&self, game: &Campaign, frame: &mut Frame, seat: usize, x: f32, blend: f32) {
        let paddle = game.paddles[seat];
        let beam = |x: f32, width: f32, color: Color| {
            Sprite::line(vec2(x, COURT.min.y + width / 2.0), vec2(x, PADDLE_Y), width, color).rounded(0.0).additive()
        };
        if paddle.pulsing > 0 {
            let (left, color) = (paddle.pulsing as f32 / PULSE_TICKS as f32, self.colors[seat]);
            frame.add(Layer::Effects, beam(x, 14.0 + 50.0 * left, color.faded(0.3)).fading(0.8));
            for flyer in &game.balls {
                let place = flyer.ball.previous.lerp(flyer.ball.position, blend);
                frame.add(Layer::Effects, Sprite::line(place, place.with_x(x), 2.0, color.faded(0.6 * left)));
            }
        }
        let fired = (LANCE_RELOAD - paddle.reloading) as f32 + blend;
        if fired < LANCE_TICKS {
            let left = 1.0 - fired / LANCE_TICKS;
            frame.add(Layer::Effects, beam(self.lances[seat], 2.0 * LANCE_HALF_WIDTH * left, theme::GOLD.faded(0.8)));
        } else if game.has_lance && paddle.reloading == 0 && game.interlude.is_none() {
            frame.add(Layer::Decor, beam(x, 3.0, theme::GOLD.faded(0.5)).fading(0.6));
        }
    }

    fn draw_paddle(&self, game: &Campaign, frame: &mut Frame, seat: usize, blend: f32) {
        let body = game.paddle_body(seat);
        let center = body.pose(blend).0 + self.slips[seat].at(blend);
        let half = body.half.with_x(self.reach);
        let looks =
            [(Capsule::Frozen, Color::hex(0xd9f4ff)), (Capsule::Sticky, theme::MINT), (Capsule::Ghost, theme::VIOLET)];
        let color =
            looks.into_iter().find(|&(effect, _)| game.has(effect)).map_or(self.colors[seat], |(_, color)| color);
        self.draw_beams(game, frame, seat, center.x, blend);
        if game.is_ghost(seat) {
            return frame.add(Layer::Bodies, Sprite::new(center, half, color.faded(0.5)).capped().outlined(1.5));
        }
        for side in [-1.0, 1.0].into_iter().filter(|_| game.has(Capsule::Gun)) {
            let barrel = Sprite::new(center + vec2(side * (half.x - 9.0), -12.0), vec2(3.5, 9.0), theme::GOLD);
            frame.add(Layer::Bodies, barrel.rounded(2.0));
        }
        let dazed = game.paddles[seat].dazed;
        for way in parts::spokes(3, dazed as f32 * 0.15).filter(|_| dazed > 0) {
            frame.add(
                Layer::Effects,
                Sprite::circle(center + way * vec2(half.x * 0.6, 6.0) - Vec2::Y * 22.0, 3.5, parts::HARM),
            );
        }
        let color = if dazed > 0 { color.mix(theme::LINE, 0.7) } else { color };
        props::paddle(frame, center, half, Vec2::NEG_Y, color, self.returns[seat]);
        if game.paddles.len() > 1 {
            frame.text(
                Layer::Effects,
                center + Vec2::Y * 23.0,
                Style::bold(17.0, self.colors[seat]).centered(),
                seat + 1,
            );
        }
    }

    fn draw_ball(&self, game: &Campaign, frame: &mut Frame, index: usize, flyer: &Flyer, blend: f32) {
        let Some((_, comet)) = self.comets.get(index) else { return };
        let slip = if index == 0 { self.ball_slip.at(blend) } else { Vec2::ZERO };
        let place = flyer.ball.previous.lerp(flyer.ball.position, blend) + slip;
        let looks = [
            (game.has(Capsule::EnergyBall), theme::GOLD),
            (game.has(Capsule::ExplosiveBall), Color::hex(0xff7b3a)),
            (game.has(Capsule::WeakBall), theme::QUIET),
            (flyer.is_sparked, parts::SPARK),
        ];
        let look = looks.into_iter().find(|&(holds, _)| holds).map(|(_, color)| color);
        match flyer.held {
            Some(held) => draw_aim(frame, place, game.aim(held), if game.has_pulse() { 11 } else { 5 }),
            None => draw_fall(frame, place, flyer.ball.velocity),
        }
        if let Some(color) = look {
            frame.add(Layer::Effects, Sprite::circle(place, BALL_RADIUS + 4.0, color).outlined(2.5));
        }
        if index == 0 && game.multiplier() > 2 {
            let at = (place + vec2(36.0, 4.0)).min(COURT.max - 24.0);
            let style = Style::display(17.0 + game.multiplier() as f32, theme::GOLD).outlined().centered();
            frame.text(Layer::Effects, at, style, phrase!("arkanoid-times", figure = game.multiplier()));
        }
        comet.draw(frame, place, BALL_RADIUS, look.unwrap_or(self.colors[flyer.seat]), blend);
    }

    fn draw_slow_end(&self, game: &Campaign, frame: &mut Frame, share: f32) {
        let Some(focus) = game.boss.as_ref().map(|boss| boss.place[1]).or(self.last_broken.map(|it| it.center)) else {
            return;
        };
        if !frame.calm {
            let zoom = ZOOM * (5.0 * share.min(1.0 - share)).min(1.0).sqrt();
            frame.camera.close_in(focus, 1.0 + zoom);
        }
        if let Some(broken) = self.last_broken.filter(|_| game.boss.is_none()) {
            draw_shards(frame, broken, share);
        }
    }

    pub(super) fn draw_field(&self, game: &Campaign, frame: &mut Frame, blend: f32) {
        if !game.has(Capsule::Darkness) {
            let world = world_of(game);
            scenery::draw(frame, world, game.wall.age() as f32 + blend);
            draw_things(frame, game, Some(world), self.eye, blend);
        }
        if let Some(share) = slow_end(game, blend) {
            self.draw_slow_end(game, frame, share);
        }
        if game.has(Capsule::Floor) {
            let color = theme::MINT.faded(0.25 + game.timers[Capsule::Floor as usize] as f32 / 120.0);
            let floor = Sprite::line(COURT.min.with_y(FLOOR_Y + 3.0), COURT.max.with_y(FLOOR_Y + 3.0), 5.0, color);
            frame.add(Layer::Glow, floor.halo(16.0, color.faded(0.5)));
            frame.add(Layer::Bodies, floor);
        }
        for seat in (0..game.paddles.len()).rev() {
            self.draw_paddle(game, frame, seat, blend);
        }
        for shot in game.shots.iter().map(|&shot| shot + Vec2::Y * SHOT_SPEED * (1.0 - blend)) {
            frame.add(Layer::Effects, Sprite::line(shot + Vec2::Y * 18.0, shot, 4.0, theme::GOLD).fading(0.8));
        }
        for falling in &game.falling {
            let place = falling.previous.lerp(falling.position, blend);
            frame.add(Layer::Glow, Sprite::glow(place, 46.0, art::capsule_color(falling.capsule).faded(0.4)));
            art::draw_capsule(frame, Layer::Effects, place, 1.0, falling.capsule);
        }
        for hazard in &game.hazards {
            parts::draw_hazard(frame, hazard, blend);
        }
        for (index, flyer) in game.balls.iter().enumerate() {
            self.draw_ball(game, frame, index, flyer, blend);
        }
        if let Some(place) = game.hammer {
            draw_hammer(frame, game, place);
        }
    }
}
