// Passes over a whole picture: scaling, bloom, light and shock waves.

const MAX_SHOCKS: u32 = 2u;
const STAGE: vec2f = vec2f(1280.0, 720.0);
// Half the thickness of a shock wave, in stage units.
const SHOCK_WIDTH: f32 = 26.0;

struct Shocks {
    // Centre, radius and strength in stage units. An unused one has no strength.
    waves: array<vec4f, MAX_SHOCKS>,
}

@group(0) @binding(0) var smooth_sampler: sampler;
@group(0) @binding(1) var source: texture_2d<f32>;
@group(0) @binding(2) var bloom: texture_2d<f32>;
@group(0) @binding(3) var light: texture_2d<f32>;
@group(0) @binding(4) var<uniform> shocks: Shocks;

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

// One triangle that covers the viewport.
@vertex
fn vs_cover(@builtin(vertex_index) index: u32) -> Fragment {
    let uv = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0;
    return Fragment(vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv);
}

fn read(uv: vec2f) -> vec3f {
    return textureSampleLevel(source, smooth_sampler, uv, 0.0).rgb;
}

@fragment
fn fs_copy(in: Fragment) -> @location(0) vec4f {
    return vec4f(read(in.uv), 1.0);
}

// For a target that encodes sRGB itself: undoes our encoding so that it can redo it.
@fragment
fn fs_decode(in: Fragment) -> @location(0) vec4f {
    let color = read(in.uv);
    return vec4f(select(pow((color + 0.055) / 1.055, vec3f(2.4)), color / 12.92, color <= vec3f(0.04045)), 1.0);
}

// The mean of four places around one, which are `reach` stage units off along each axis.
fn around(uv: vec2f, reach: f32) -> vec3f {
    let one = reach / STAGE;
    let other = vec2f(one.x, -one.y);
    return (read(uv + one) + read(uv - one) + read(uv + other) + read(uv - other)) * 0.25;
}

// Shrinks the world to the bloom's size, keeping what is brighter than its surroundings, so that a day sky does not
// bloom. Four taps stop small sparks from flickering.
@fragment
fn fs_bright(in: Fragment) -> @location(0) vec4f {
    let color = around(in.uv, 1.0);
    let surroundings = 0.5 * (read(in.uv + vec2f(0.04, 0.06)) + read(in.uv - vec2f(0.04, 0.06)));
    let brightness = dot(color - 0.8 * surroundings, vec3f(0.3, 0.45, 0.25));
    return vec4f(color * smoothstep(0.18, 0.72, brightness), 1.0);
}

// A Gaussian over 13 texels, read in 7 taps that each fall between two.
fn blur(uv: vec2f, direction: vec2f) -> vec4f {
    let texel = direction / vec2f(textureDimensions(source));
    var sum = read(uv) * 0.137;
    sum += (read(uv + texel * 1.458) + read(uv - texel * 1.458)) * 0.2393;
    sum += (read(uv + texel * 3.404) + read(uv - texel * 3.404)) * 0.1394;
    sum += (read(uv + texel * 5.352) + read(uv - texel * 5.352)) * 0.0528;
    return vec4f(sum, 1.0);
}

@fragment
fn fs_blur_across(in: Fragment) -> @location(0) vec4f {
    return blur(in.uv, vec2f(1.0, 0.0));
}

@fragment
fn fs_blur_down(in: Fragment) -> @location(0) vec4f {
    return blur(in.uv, vec2f(0.0, 1.0));
}

fn compose(uv: vec2f) -> vec4f {
    let world = read(uv);
    let cast_light = textureSampleLevel(light, smooth_sampler, uv, 0.0).rgb;
    let spill = textureSampleLevel(bloom, smooth_sampler, uv, 0.0).rgb;
    // Both are screened on, so that nothing but the ball reaches white.
    let added = cast_light * (world * 0.95 + 0.1) + spill * 0.62 * (1.0 - 0.7 * max(world.r, max(world.g, world.b)));
    return vec4f(world + saturate(added) * (1.0 - world), 1.0);
}

@fragment
fn fs_compose(in: Fragment) -> @location(0) vec4f {
    return compose(in.uv);
}

@fragment
fn fs_compose_shocked(in: Fragment) -> @location(0) vec4f {
    var place = in.uv * STAGE;
    var shift = vec2f(0.0);
    for (var n = 0u; n < MAX_SHOCKS; n++) {
        let wave = shocks.waves[n];
        let away = place - wave.xy;
        let range = max(length(away), 1.0);
        let across = clamp((range - wave.z) * (1.0 / SHOCK_WIDTH), -1.0, 1.0);
        let bump = 1.0 - across * across;
        shift += away * (wave.w * 3.5 * across * bump * bump / range);
    }
    return compose((place - shift) / STAGE);
}
