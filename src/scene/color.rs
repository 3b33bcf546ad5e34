//! Colours, in sRGB as designers write them. Blending happens in that space too.

use bytemuck::{Pod, Zeroable};

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const BLACK: Self = Self::hex(0x000000);

    pub const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, 255])
    }

    /// This colour with its opacity multiplied by `opacity`.
    #[must_use]
    pub const fn faded(mut self, opacity: f32) -> Self {
        self.0[3] = (self.0[3] as f32 * opacity.clamp(0.0, 1.0) + 0.5) as u8;
        self
    }

    /// The colour `share` of the way to `other`.
    #[must_use]
    pub fn mix(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        let channel = |n: usize| f32::from(self.0[n]) * (1.0 - share) + f32::from(other.0[n]) * share + 0.5;
        Self(std::array::from_fn(|n| channel(n) as u8))
    }
}
