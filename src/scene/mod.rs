//! What is seen and heard, as plain data. Games and menus fill a [`Frame`] and emit [`Cue`]s; the renderer and the
//! mixer consume them. Lengths are in units of the 1280×720 stage, with y pointing down.

pub mod buttons;
mod color;
mod effects;
pub mod form;
mod frame;
pub mod icon;
pub mod landscape;
mod painting;
pub mod props;
mod rect;
pub mod shaping;
mod sound;
mod sprite;
pub mod stars;
mod studio;
pub mod text;
pub mod theme;
pub mod widgets;

use glam::Vec2;

pub use color::Color;
pub use effects::{Burst, Effects};
pub use frame::{Backdrop, Camera, Frame, Label, Layer, Quality, Shock};
pub use painting::{Inset, Painting, Vista};
pub use rect::Rect;
pub use sound::{Cue, Music, Sound, Soundtrack, Tone, Wave};
pub use sprite::Sprite;
pub use studio::{Film, Later, Studio};
pub use text::{Align, Style};

/// Everything is laid out on this stage, which keeps its shape in any window.
pub const STAGE: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);

/// Where the stage lies in a window of `size` pixels: as large as fits, centred, on whole pixels.
pub fn stage_in(size: Vec2) -> Rect {
    let stage = (STAGE.size() * (size / STAGE.size()).min_element()).round().max(Vec2::ONE);
    let min = ((size - stage) * 0.5).floor();
    Rect { min, max: min + stage }
}

/// The place on the stage under a pixel of a window of `size`.
pub fn to_stage(pixel: Vec2, size: Vec2) -> Vec2 {
    let stage = stage_in(size);
    (pixel - stage.min) / stage.size() * STAGE.size()
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    #[test]
    fn pixels_map_to_the_stage_at_any_scale_factor_with_bars_at_the_sides() {
        // A 1600×720 window has a bar of 160 on each side.
        for factor in [1.0, 1.25, 2.0] {
            let found = to_stage(vec2(160.0 + 300.0, 200.0) * factor, vec2(1600.0, 720.0) * factor);
            assert!(found.abs_diff_eq(vec2(300.0, 200.0), 1e-3));
        }
        assert_eq!(stage_in(vec2(800.0, 600.0)), Rect::new(0.0, 75.0, 800.0, 450.0));
    }
}
