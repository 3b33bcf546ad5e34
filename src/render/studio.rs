//! PNG and GIF files, drawn on a device of their own so that they can be made beside a running game.

use std::io::{BufWriter, Write};

use color_quant::NeuQuant;
use glam::{UVec2, uvec2};

use super::{Offscreen, Picture};
use crate::scene::{Film, Frame, Studio};

pub const STUDIO: Studio = Studio {
    png: |frame, size, out| Box::pin(png(frame, size, out)),
    gif: |size, delay, film, out| Box::pin(gif(size, delay, film, out)),
};

/// The index that leaves a pixel as the last frame had it.
const UNCHANGED: u8 = 255;
/// A pixel whose channels have all moved by no more than this is not sent again.
const TOLERANCE: u8 = 3;
/// How many pairs of pixels a palette is learnt from. With fewer the network does not settle.
const LESSON: usize = 20_000;

async fn png(frame: &Frame, size: UVec2, out: &mut dyn Write) -> anyhow::Result<()> {
    let mut offscreen = Offscreen::open(size).await?;
    offscreen.render(frame, None).await?;
    Ok(offscreen.fetch().await?.write_png(out)?)
}

async fn gif(size: UVec2, delay: u16, film: &mut dyn Film, out: &mut dyn Write) -> anyhow::Result<()> {
    let (mut offscreen, mut frame, mut sent) = (Offscreen::open(size).await?, Frame::default(), Vec::new());
    let mut encoder = gif::Encoder::new(BufWriter::new(out), size.x.try_into()?, size.y.try_into()?, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    while film.next(&mut frame).await? {
        offscreen.render(&frame, None).await?;
        encoder.write_frame(&gif::Frame { delay, ..difference(&offscreen.fetch().await?, &mut sent) })?;
    }
    Ok(encoder.into_inner()?.flush()?)
}

/// The pixels of `picture` that differ from those `sent` so far, with a palette of their own.
fn difference(picture: &Picture, sent: &mut Vec<Option<[u8; 3]>>) -> gif::Frame<'static> {
    sent.resize(picture.pixels.len(), None);
    let mut changed = Vec::new();
    for (at, (old, &new)) in (0..).zip(sent.iter_mut().zip(&picture.pixels)) {
        // A frame cannot be empty.
        let last_chance = at + 1 == picture.pixels.len() as u32 && changed.is_empty();
        if last_chance || old.is_none_or(|old| old.iter().zip(new).any(|(old, new)| old.abs_diff(new) > TOLERANCE)) {
            *old = Some(new);
            changed.push((uvec2(at % picture.size.x, at / picture.size.x), [new[0], new[1], new[2], 255]));
        }
    }
    // Half of the lesson goes by how common a colour is, and half gives each its turn, so that a small bright thing counts.
    let mut distinct: Vec<[u8; 4]> =
        changed.iter().map(|(_, color)| color.map(|channel| channel & !7 | channel >> 5)).collect();
    distinct.sort_unstable();
    distinct.dedup();
    let pair = |n: usize| [changed[n * changed.len() / LESSON].1, distinct[n * distinct.len() / LESSON]];
    let lesson: Vec<u8> = (0..LESSON).flat_map(pair).flatten().collect();
    let palette = NeuQuant::new(1, UNCHANGED.into(), &lesson);
    let (min, max) = changed
        .iter()
        .fold((picture.size, UVec2::ZERO), |(min, max), &(place, _)| (min.min(place), max.max(place + 1)));
    let size = max - min;
    let mut indices = vec![UNCHANGED; size.element_product() as usize];
    for (place, color) in changed {
        indices[((place.y - min.y) * size.x + place.x - min.x) as usize] = palette.index_of(&color) as u8;
    }
    let colors = [palette.color_map_rgb(), vec![0; 3]].concat();
    let frame = gif::Frame::from_palette_pixels(size.x as u16, size.y as u16, indices, colors, Some(UNCHANGED));
    gif::Frame { left: min.x as u16, top: min.y as u16, dispose: gif::DisposalMethod::Keep, ..frame }
}
