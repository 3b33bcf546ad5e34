//! A level at rest, as a match on it would begin.

use super::land;
use super::tank::{self, Pose};
use crate::game::Options;
use crate::games::tanks::options;
use crate::games::tanks::sim::level::{Level, Sky};
use crate::games::tanks::sim::tank::{Tank, Tanks};
use crate::games::tanks::sim::terrain::{Piece, Terrain};
use crate::scene::Frame;

#[derive(Clone, Debug)]
pub struct Diorama {
    pub terrain: Terrain,
    pub tanks: Tanks,
    pub sky: Sky,
    /// The outlines of Debug terrain.
    pub pieces: Vec<Piece>,
}

impl Diorama {
    /// `terrain` is the level's ground.
    pub fn new(level: &Level, mut terrain: Terrain) -> Self {
        Self { tanks: Tank::deploy(&mut terrain, &level.starts), terrain, sky: level.sky, pieces: Vec::new() }
    }

    /// Draws it with the colours and the models of `options`.
    pub fn draw(&self, frame: &mut Frame, options: &Options) {
        let (look, seats) = (options::look(options), options::seats(options));
        land::draw(frame, &self.terrain, self.sky, look.ground, 0.0);
        land::draw_pieces(frame, &self.pieces);
        for (index, seat) in seats.iter().enumerate() {
            tank::draw(frame, Pose::of(&self.tanks[index]), look.models[index], seat.color);
        }
    }
}
