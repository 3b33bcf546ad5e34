//! The scenery, which is what tells the three games apart, and the parts that each makes its own from.

use glam::Vec2;

use super::sim::Rally;
use super::sim::setup::Scoring;
use crate::game::Hud;
use crate::scene::props::Pulse;
use crate::scene::{Color, Frame, Layer, Painting, STAGE, Sound, Sprite, Style, theme};
use crate::sim::Simulation;
use crate::text::msg;

/// What a game's scenery may draw from, besides the simulation.
#[derive(Clone, Debug)]
pub struct SceneryState {
    /// In capitals.
    pub names: [String; 2],
    pub colors: [Color; 2],
    /// For each seat: it has returned the ball, it has scored, it has lost a point.
    pub hit: [Pulse; 2],
    pub scored: [Pulse; 2],
    pub conceded: [Pulse; 2],
    pub ticks: u32,
    /// How far the ball has flown, for things that move with it.
    pub distance: f32,
    /// From 0 to 1, following smoothly: how long the rally is, and whether it could end the match.
    pub heat: f32,
    pub tension: f32,
}

impl SceneryState {
    /// The hits of a rally at which an arena is at its liveliest.
    const HOTTEST: f32 = 14.0;

    pub fn follow_mood(&mut self, game: &Rally) {
        self.heat += ((game.hits as f32 / Self::HOTTEST).min(1.0) - self.heat) * 0.04;
        self.tension += (f32::from(is_deciding(game)) - self.tension) * 0.04;
    }

    /// The ticks by which things move. They stand still for a player who wants no motion.
    pub fn time(&self, frame: &Frame, blend: f32) -> f32 {
        if frame.calm { 0.0 } else { self.ticks as f32 + blend }
    }
}

/// Puts one of the paintings of `shaders/paintings/arenas.wgsl` behind the court.
pub fn paint(frame: &mut Frame, name: &'static str) {
    frame.paint(Painting { name, source: include_str!("../../../shaders/paintings/arenas.wgsl") }, STAGE, 1.0);
}

/// Draws a beam from `lamp` that widens toward `end`, if it has any strength.
pub fn draw_beam(frame: &mut Frame, lamp: Vec2, end: Vec2, width: f32, color: Color) {
    if color.0[3] > 0 {
        frame.add(Layer::Decor, Sprite::wedge(lamp, end, width, color).tapered(0.94).additive());
    }
}

pub trait Scenery: Clone + Send + 'static {
    /// The sounds of a paddle and of a wall.
    const SOUNDS: [&'static Sound; 2];
    /// Draws the backdrop, the markings and the score.
    fn draw(game: &Rally, state: &SceneryState, frame: &mut Frame, blend: f32);
    /// Draws whatever depends on the player.
    fn draw_hud(_: &Rally, _: &mut Frame, _: &Hud<'_>) {}
    /// Adds to a paddle that has been drawn at `center`.
    fn dress(_: &Rally, _: &SceneryState, _: &mut Frame, _seat: usize, _center: Vec2) {}
}

/// Draws a score that hops and flashes with `pulse`.
pub fn draw_score(frame: &mut Frame, place: Vec2, style: Style, pulse: Pulse, score: impl std::fmt::Display) {
    let color = style.color.mix(Color::WHITE, pulse.flash(frame));
    frame.text(
        Layer::Effects,
        place - Vec2::Y * style.size * 0.08 * pulse.level(),
        style.colored(color).outlined(),
        score,
    );
}

/// Whether one more point would make `seat` the winner.
fn has_match_point(game: &Rally, seat: usize) -> bool {
    game.setup.scoring == Scoring::Points(Some(game.scores[seat] + 1)) && game.outcome().is_none()
}

/// Whether this rally could end the match.
pub fn is_deciding(game: &Rally) -> bool {
    let is_on_last_life = |seat: usize| game.has_lives(seat) && game.lives[seat] == 1 && game.outcome().is_none();
    (0..2).any(|seat| has_match_point(game, seat) || is_on_last_life(seat))
}

/// Says so under the score of a seat that has match point.
pub fn draw_match_point(game: &Rally, frame: &mut Frame, seat: usize, place: Vec2, style: Style) {
    if has_match_point(game, seat) {
        frame.text(Layer::Effects, place, style.colored(theme::GOLD), msg("paddle-match-point"));
    }
}
