// A baked picture, laid on a box of the target.

// Mirrors `Uniform` in `render/print.rs`.
struct Placing {
    corners: vec4f, // the upper left and the lower right, in clip space
    uv: vec4f,      // the same of the texture
    shape: vec4f,   // half the size and the radius of the corners, in pixels, and the brightness
}

@group(0) @binding(0) var<uniform> placing: Placing;
@group(0) @binding(1) var picture: texture_2d<f32>;
@group(0) @binding(2) var smooth_sampler: sampler;

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) place: vec4f, // in the texture, and in pixels from the middle
    @location(1) @interpolate(flat) shape: vec4f,
}

@vertex
fn vs_print(@builtin(vertex_index) index: u32) -> Fragment {
    let corner = quad_corner(index);
    let share = corner * 0.5 + 0.5;
    let position = vec4f(mix(placing.corners.xy, placing.corners.zw, share), 0.0, 1.0);
    return Fragment(position, vec4f(mix(placing.uv.xy, placing.uv.zw, share), corner * placing.shape.xy), placing.shape);
}

fn read(in: Fragment) -> vec3f {
    return textureSampleLevel(picture, smooth_sampler, in.place.xy, 0.0).rgb;
}

@fragment
fn fs_square(in: Fragment) -> @location(0) vec4f {
    return vec4f(read(in), 1.0);
}

@fragment
fn fs_rounded(in: Fragment) -> @location(0) vec4f {
    return vec4f(read(in), 1.0) * saturate(0.5 - box_distance(in.place.zw, in.shape.xy, in.shape.z));
}

// Sunk into the dark, for words to stand on.
@fragment
fn fs_dimmed(in: Fragment) -> @location(0) vec4f {
    return vec4f(mix(NIGHT, read(in), in.shape.w) + dither(in.position.xy), 1.0);
}
