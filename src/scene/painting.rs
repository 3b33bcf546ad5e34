//! Pictures that are made once and then only shown: paintings by a shader, and other frames.

use std::sync::Arc;

use super::{Frame, Rect};

/// A WGSL function from a place to a colour, which may use all that is in `shaders/paint.wgsl`.
#[derive(Clone, Copy)]
pub struct Painting {
    /// That of the function. No two paintings share one.
    pub name: &'static str,
    pub source: &'static str,
}

impl std::fmt::Debug for Painting {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(self.name)
    }
}

/// A painting behind the world, which neither shakes nor zooms with it.
#[derive(Clone, Copy, Debug)]
pub struct Vista {
    pub painting: Painting,
    /// The part of the painting that is seen, and the part of the stage that shows it.
    pub seen: Rect,
    pub area: Rect,
    pub corner: f32,
    /// From 0 to 1.
    pub brightness: f32,
}

/// What the camera of another frame sees of its world, without its text. It is drawn again only when it is another
/// allocation, so a page can show several games for the price of their pixels.
#[derive(Clone, Debug)]
pub struct Inset {
    pub frame: Arc<Frame>,
    /// On the stage, where it is cropped to fit. It lies over the page's plain rectangles, and under the rest of it.
    pub area: Rect,
    pub corner: f32,
}

impl Inset {
    /// Where all that its camera sees would be.
    pub fn whole(&self) -> Rect {
        let seen = self.frame.camera.window.size();
        Rect::centered(self.area.center(), seen * (self.area.size() / seen).max_element())
    }
}
