//! A level at rest, as a match on it would begin.

use super::land;
use super::tank::{self, Pose};
use super::weather::Air;
use crate::game::Options;
use crate::games::tanks::options;
use crate::games::tanks::sim::level::Level;
use crate::games::tanks::sim::tank::{Tank, Tanks};
use crate::games::tanks::sim::terrain::{Piece, Terrain};
use crate::scene::{Color, Frame};
use crate::sim::MAX_SEATS;

#[derive(Clone, Debug)]
pub struct Diorama {
    pub terrain: Terrain,
    pub tanks: Tanks,
    /// The level without its ground, for its theme, floor and starts.
    setting: Level,
    /// The outlines of Debug terrain.
    pub pieces: Vec<Piece>,
}

impl Diorama {
    /// `terrain` is the level's ground.
    pub fn new(level: &Level, mut terrain: Terrain) -> Self {
        let Level { sky, theme, floor, .. } = *level;
        let setting = Level { sky, theme, floor, starts: level.starts.clone(), ..Level::flat("", 0) };
        Self { tanks: Tank::deploy(&mut terrain, &level.starts), terrain, setting, pieces: Vec::new() }
    }

    /// Draws it with the colours and the models of `options`.
    pub fn draw(&self, frame: &mut Frame, options: &Options) {
        let (look, floor) = (options::look(options), self.setting.floor);
        land::draw(frame, &self.setting, [&self.terrain; 2], look.ground, Air::default());
        land::draw_pieces(frame, &self.pieces);
        for (index, (tank, color)) in self.tanks.iter().zip(colors(options)).enumerate() {
            tank::draw(frame, Pose::of(tank), look.model(index), color);
        }
        land::draw_liquid(frame, floor, floor.surface(), 0.0);
    }
}

/// The colour of the tank at each start, including those that `options` have no seat for.
pub fn colors(options: &Options) -> [Color; MAX_SEATS] {
    options::SEATS.each_ref().map(|seat| options.get(&seat.color))
}
