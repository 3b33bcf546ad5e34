// Shared by the shaders that draw on the stage: where their coordinates land, rounded boxes and dither.

// The colour of the stage where nothing is drawn.
const NIGHT = vec3f(0.043, 0.063, 0.125);

struct View {
    // From the layer's own units to clip space.
    scale: vec2f,
    offset: vec2f,
    // The side of one pixel of the target, in the layer's own units.
    pixel: f32,
    // For a painting, from 0 to 1.
    brightness: f32,
    // 1 on a software driver, and 0 on a GPU.
    in_software: f32,
    unused: f32,
}

@group(0) @binding(0) var<uniform> view: View;

fn to_clip(point: vec2f) -> vec4f {
    return vec4f(point * view.scale + view.offset, 0.0, 1.0);
}

// The corners of a quad drawn as a strip, from (-1, -1) to (1, 1).
fn quad_corner(index: u32) -> vec2f {
    return vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0;
}

// Negative inside.
fn box_distance(point: vec2f, half_size: vec2f, corner: f32) -> f32 {
    let beyond = abs(point) - half_size + corner;
    return length(max(beyond, vec2f(0.0))) + min(max(beyond.x, beyond.y), 0.0) - corner;
}

// A dark gradient has too few levels to be smooth, so a lattice of half a level breaks up its bands.
fn dither(pixel: vec2f) -> f32 {
    return (fract(dot(pixel, vec2f(0.7548777, 0.5698403))) - 0.5) / 255.0;
}
