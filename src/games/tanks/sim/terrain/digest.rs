//! A hash of which cells are ground, kept tile by tile so that only those that have changed are read again. It
//! also tells which tiles are all air, which most of a shell's flight and a tank's fall are through.

use std::sync::Arc;

use super::{Area, COLUMNS, DEPTH, TILE, TILES, Terrain, Tile};
use crate::sim::Checksum;

#[derive(Clone, Debug)]
pub(super) struct Digest {
    /// That of a tile with no ground is 0.
    hashes: Arc<[u64; TILES]>,
    /// A bit for each tile that has changed since it was hashed.
    stale: [u64; TILES.div_ceil(64)],
}

impl Digest {
    pub fn new() -> Self {
        Self { hashes: Arc::new([0; TILES]), stale: [u64::MAX; _] }
    }

    #[inline]
    pub fn spoil(&mut self, tile: usize) {
        self.stale[tile / 64] |= 1 << (tile % 64);
    }

    fn is_stale(&self, tile: usize) -> bool {
        self.stale[tile / 64] >> (tile % 64) & 1 == 1
    }
}

fn hash(tile: &Tile) -> u64 {
    let (mut sum, mut has_ground) = (Checksum::default(), false);
    for row in tile[DEPTH].as_chunks::<64>().0 {
        // A depth of 32 or more has one of its top three bits set. Each word of the row gives one bit of each byte.
        let mut mask = 0;
        for (shift, word) in row.as_chunks().0.iter().enumerate() {
            let word = u64::from_le_bytes(*word);
            mask |= ((word | word << 1 | word << 2) & 0x8080_8080_8080_8080) >> shift;
        }
        sum.int(mask);
        has_ground |= mask != 0;
    }
    if has_ground { sum.finish() | 1 } else { 0 }
}

impl Terrain {
    /// Hashes the tiles that have changed, which makes [`Self::cells_checksum`] quick.
    pub fn digest(&mut self) {
        if self.digest.stale == [0; _] {
            return;
        }
        for tile in 0..TILES {
            if self.digest.is_stale(tile) {
                Arc::make_mut(&mut self.digest.hashes)[tile] = hash(&self.tiles[tile]);
            }
        }
        self.digest.stale = [0; _];
    }

    /// Whether an area is known at a glance to hold no ground or wall. If not, it may still hold none.
    pub fn is_open_air(&self, area: Area) -> bool {
        if Self::is_wall(area.min) || Self::is_wall(area.max) {
            return false;
        }
        for row in area.min.y.max(0) / TILE..=area.max.y.div_euclid(TILE) {
            for column in area.min.x / TILE..=area.max.x / TILE {
                let tile = (row * COLUMNS + column) as usize;
                if self.digest.hashes[tile] != 0 || self.digest.is_stale(tile) {
                    return false;
                }
            }
        }
        true
    }

    pub fn cells_checksum(&self) -> u64 {
        let mut sum = Checksum::default();
        for (index, tile) in self.tiles.iter().enumerate() {
            sum.int(if self.digest.is_stale(index) { hash(tile) } else { self.digest.hashes[index] });
        }
        sum.finish()
    }
}
