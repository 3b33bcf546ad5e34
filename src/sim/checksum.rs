//! The fixed hash behind every simulation's checksum.

use glam::Vec2;

/// SplitMix64's finaliser: every input bit affects every output bit.
pub(super) fn scramble(mut value: u64) -> u64 {
    value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

/// Takes gameplay values one by one. There is no derive on purpose: a new field must not change old checksums.
#[derive(Clone, Debug, Default)]
pub struct Checksum(u64);

impl Checksum {
    pub fn int(&mut self, value: impl Into<u64>) -> &mut Self {
        self.0 = scramble(self.0.wrapping_add(0x9e37_79b9_7f4a_7c15) ^ value.into());
        self
    }

    pub fn float(&mut self, value: f32) -> &mut Self {
        // Adding zero turns -0 into +0; `min` and `max` may return either, depending on the processor.
        self.int((value + 0.0).to_bits())
    }

    pub fn point(&mut self, value: Vec2) -> &mut Self {
        self.float(value.x).float(value.y)
    }

    pub fn finish(&self) -> u64 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hash_is_pinned() {
        // Hashing a zero is one step of SplitMix64 from state 0.
        assert_eq!(Checksum::default().int(0u32).finish(), 0xe220_a839_7b1d_cdaf);
    }

    #[test]
    fn order_counts_and_the_sign_of_zero_does_not() {
        let of = |a: f32, b: f32| Checksum::default().float(a).float(b).finish();
        assert_ne!(of(1.0, 2.0), of(2.0, 1.0));
        assert_eq!(of(0.0, 1.0), of(-0.0, 1.0));
    }
}
