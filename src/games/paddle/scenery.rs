//! The scenery, which is what tells the three games apart, and the parts that each makes its own from.

use glam::Vec2;

use super::sim::Rally;
use super::sim::setup::Scoring;
use crate::game::Hud;
use crate::scene::props::Pulse;
use crate::scene::{Color, Frame, Layer, Sound, Style, theme};
use crate::sim::Simulation;
use crate::text::msg;

/// What a game's scenery may draw from, besides the simulation.
#[derive(Clone, Debug)]
pub struct SceneryState {
    /// In capitals.
    pub names: [String; 2],
    /// For each seat: it has returned the ball, it has scored, it has lost a point.
    pub hit: [Pulse; 2],
    pub scored: [Pulse; 2],
    pub conceded: [Pulse; 2],
    pub ticks: u32,
    /// How far the ball has flown, for things that move with it.
    pub distance: f32,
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
    frame.text(Layer::Effects, place - Vec2::Y * style.size * 0.08 * pulse.level(), style.colored(color), score);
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
