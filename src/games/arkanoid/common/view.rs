//! What looks and sounds the same in every mode.

use glam::{Vec2, vec2};

use super::sim::{BALL_RADIUS, FIELD, PADDLE_Y};
use super::sounds;
use crate::games::arkanoid::AREA;
use crate::scene::{Burst, Cue, Effects, Frame, Layer, Painting, Sprite, props, theme};

/// Puts one of the paintings of `shaders/paintings/worlds.wgsl` behind the field.
pub fn paint(frame: &mut Frame, name: &'static str) {
    frame.paint(Painting { name, source: include_str!("../../../../shaders/paintings/worlds.wgsl") }, AREA, 1.0);
}

/// Pans a sound to a place on the field.
pub fn at(cue: Cue, place: Vec2) -> Cue {
    cue.across(place.x / FIELD.max.x)
}

/// Dots the way that a waiting ball will go.
pub fn draw_aim(frame: &mut Frame, ball: Vec2, aim: Vec2, dots: u32) {
    if frame.guides {
        return props::guide(frame, ball, aim, 520.0, AREA.grown(-BALL_RADIUS));
    }
    for dot in (1..=dots).map(|n| n as f32) {
        let color = theme::BLUE.faded(0.9 - 0.7 * dot / dots as f32);
        frame.add(Layer::Effects, Sprite::circle(ball + aim * (10.0 + 15.0 * dot), 2.2, color));
    }
}

/// Dots the way of a falling ball down to the paddle, for a player who has asked for that.
pub fn draw_fall(frame: &mut Frame, ball: Vec2, velocity: Vec2) {
    if frame.guides && velocity.y > 0.0 && ball.y > AREA.center().y {
        let length = (PADDLE_Y - ball.y) / velocity.y * velocity.length();
        props::guide(frame, ball, velocity, length, AREA.grown(-BALL_RADIUS));
    }
}

pub fn lose_ball(x: f32, in_play: u32, lives: u32, effects: &mut Effects) {
    let (place, last) = (vec2(x, FIELD.max.y), in_play == 0);
    effects.burst(
        Burst { spread: 1.2, ..Burst::BLAST.of(if last { 110 } else { 36 }) },
        place,
        Vec2::NEG_Y,
        theme::RED,
    );
    effects.shock(place, if last { 200.0 } else { 60.0 }, theme::RED, 8.0);
    effects.play(at(if last { sounds::LIFE_LOST.cue().weighing(0.8) } else { sounds::DROPPED.cue() }, place));
    effects.shake(if last { 9.0 } else { 0.0 });
    if last && lives == 0 {
        effects.play(sounds::GAME_OVER.cue());
    }
}

/// Whether a run of hits has lately been long. It outlasts the run, so that the music does not come and go with each.
#[derive(Clone, Copy, Debug, Default)]
pub struct Streak {
    ticks_left: u32,
}

impl Streak {
    const HITS: u32 = 4;
    const TICKS: u32 = 500;

    pub fn tick(&mut self, hits: u32) {
        self.ticks_left = if hits >= Self::HITS { Self::TICKS } else { self.ticks_left.saturating_sub(1) };
    }

    pub fn is_on(self) -> bool {
        self.ticks_left > 0
    }
}
