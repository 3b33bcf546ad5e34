//! For a software driver: the whole of a target as it is behind the sprites, kept so that one copy begins a frame.
//!
//! A copy to only a part of a target needs all of it cleared first, and clearing is slower there than copying.

use glam::{UVec2, uvec2};

use super::gpu::Gpu;
use super::pipelines::Recording;
use super::print::Laid;
use crate::scene::Color;

#[derive(Default)]
pub struct Plate {
    /// What was last asked for, on what colour, and for a target of what size.
    subject: Option<(Laid, (Color, UVec2))>,
    /// It is made only for what is asked for twice running, which an inset is not.
    made: Option<wgpu::TextureView>,
}

/// Leaves `target` with the `background`, and `laid` on that.
pub fn copy_onto_background(recording: &mut Recording<'_>, laid: &Laid, background: Color, target: &wgpu::TextureView) {
    if !laid.covers(target.texture()) {
        drop(recording.pass(target, background));
    }
    laid.copy_to(&mut recording.encoder, target.texture());
}

impl Plate {
    /// Does what [`copy_onto_background`] does, for a print whose pixels never change.
    pub fn press(
        &mut self,
        gpu: &Gpu,
        recording: &mut Recording<'_>,
        laid: Laid,
        background: Color,
        target: &wgpu::TextureView,
    ) {
        let texture = target.texture();
        let size = uvec2(texture.width(), texture.height());
        let is_known =
            self.subject.as_ref().is_some_and(|(known, ground)| known.is_same(&laid) && *ground == (background, size));
        if !is_known || laid.covers(texture) {
            copy_onto_background(recording, &laid, background, target);
            *self = Self { subject: Some((laid, (background, size))), made: None };
            return;
        }
        let made = self.made.get_or_insert_with(|| {
            let made = gpu.canvas(size, texture.format());
            copy_onto_background(recording, &laid, background, &made);
            made
        });
        recording.encoder.copy_texture_to_texture(
            made.texture().as_image_copy(),
            texture.as_image_copy(),
            texture.size(),
        );
    }
}
