//! The one source of chance for simulations and computer players.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};
use serde::{Deserialize, Serialize};

use super::checksum::scramble;

/// Xoshiro256++. Only its raw output is used, because rand's seeding and distributions may change between releases.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// Expands `seed` with SplitMix64, as the generator's authors advise.
    pub fn new(seed: u64) -> Self {
        let mut bytes = [0; 32];
        let mut state = seed;
        for word in bytes.chunks_exact_mut(8) {
            state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
            word.copy_from_slice(&scramble(state).to_le_bytes());
        }
        Self(Xoshiro256PlusPlus::from_seed(bytes))
    }

    /// A generator that depends on all of `parts`, such as seed, tick and ball. Work that runs in parallel uses one of
    /// these, so that its chance does not depend on the order of the work.
    pub fn keyed(parts: &[u64]) -> Self {
        Self::new(parts.iter().fold(0, |key, &part| scramble(key.wrapping_add(1) ^ part)))
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// From 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f32 {
        (self.next_u64() >> 40) as f32 / (1 << 24) as f32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    /// From 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: u32) -> u32 {
        (((self.next_u64() >> 32) * u64::from(bound)) >> 32) as u32
    }

    /// From `low` to `high`, both included.
    pub fn whole(&mut self, low: u32, high: u32) -> u32 {
        low + self.below(high - low + 1)
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    /// 1 or -1, by coin toss.
    pub fn sign(&mut self) -> f32 {
        if self.chance(0.5) { -1.0 } else { 1.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first outputs for seed 0, from a separate implementation of SplitMix64 and Xoshiro256++.
    const RAW: [u64; 4] = [0x5317_5d61_490b_23df, 0x61da_6f3d_c380_d507, 0x5c0f_df91_ec9a_7bfc, 0x02ee_bf8c_3bbe_5e1a];

    #[test]
    fn raw_output_is_pinned() {
        let mut rng = Rng::new(0);
        assert_eq!(RAW.map(|_| rng.next_u64()), RAW);
    }

    #[test]
    fn mappings_are_pinned() {
        let mut rng = Rng::new(0);
        assert_eq!(rng.unit(), 0x53_175d as f32 / 16_777_216.0);
        assert_eq!(rng.below(1000), 382); // 0x61da6f3d / 2^32 = 0.3822
        assert_eq!(rng.whole(300, 500), 372); // 0.3596 of 201 values
        assert_eq!(rng.sign(), -1.0); // 0.0115 is under a half
    }

    #[test]
    fn keys_depend_on_every_part_and_its_place() {
        let first = |parts: &[u64]| Rng::keyed(parts).next_u64();
        assert_eq!(first(&[1, 2, 3]), first(&[1, 2, 3]));
        assert_ne!(first(&[1, 2, 3]), first(&[2, 1, 3]));
        assert_ne!(first(&[0, 0]), first(&[0, 0, 0]));
    }
}
