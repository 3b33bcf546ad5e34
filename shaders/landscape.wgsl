// A sky with two lines of hills, and the ground in front of it. Both are drawn as upright boxes.

// Mirrors `Palette` in `render/landscape.rs`.
struct Palette {
    sky: array<vec4f, 3>,
    ridges: array<vec4f, 2>,
    surface: vec4f,
    earth: vec4f,
    window: vec4f, // centre and half size of what the camera shows
    corner: vec4f, // the radius of its corners, and pixels to a unit
}

@group(0) @binding(1) var<uniform> palette: Palette;
@group(0) @binding(2) var cells: texture_2d<f32>;
@group(0) @binding(3) var smooth_sampler: sampler;

const SIZE: vec2f = vec2f(1280.0, 640.0);
const TOPSOIL: f32 = 5.5;
const CHAR: vec3f = vec3f(0.075, 0.07, 0.1);

// A software driver reads a uniform anew for every few pixels, so the palette's colours come by way of the corners.
struct Sky {
    @builtin(position) position: vec4f,
    @location(0) place: vec2f,
    @location(1) shape: vec4f, // pixels under each ridge, and the shares of the two gradients
    @location(2) @interpolate(flat) zenith: vec3f,
    @location(3) @interpolate(flat) middle: vec3f,
    @location(4) @interpolate(flat) horizon: vec3f,
    @location(5) @interpolate(flat) far: vec3f,
    @location(6) @interpolate(flat) near: vec3f,
}

struct Ground {
    @builtin(position) position: vec4f,
    @location(0) place: vec2f,
    @location(1) stratum: f32, // the height, bent as the strata are
    @location(2) @interpolate(flat) earth: vec3f,
    @location(3) @interpolate(flat) surface: vec3f,
}

@vertex
fn vs_sky(@builtin(vertex_index) index: u32, @location(0) box: vec4f) -> Sky {
    let place = box.xy + quad_corner(index) * box.zw;
    let far = 398.0 + 38.0 * sin(place.x * 0.0066 + 0.7) + 15.0 * sin(place.x * 0.0151 + 2.0);
    let near = 452.0 + 30.0 * sin(place.x * 0.0071 + 2.7) + 11.0 * sin(place.x * 0.0183);
    let under = (place.y - vec2f(far, near)) / view.pixel + 0.5;
    let shape = vec4f(under, place.y / 330.0, (place.y - 300.0) / 150.0);
    let sky = palette.sky;
    let ridges = palette.ridges;
    return Sky(to_clip(place), place, shape, sky[0].rgb, sky[1].rgb, sky[2].rgb, ridges[0].rgb, ridges[1].rgb);
}

fn flat_sky(in: Sky) -> vec3f {
    let share = saturate(in.shape);
    let air = mix(mix(in.zenith, in.middle, share.z), in.horizon, share.w * share.w);
    return mix(mix(air, in.far, share.x), in.near, share.y);
}

fn gloom(place: vec2f) -> f32 {
    return 1.0 - saturate((place.y - 440.0) / 900.0);
}

// Adds haze in the valleys.
fn rich_sky(in: Sky) -> vec3f {
    let haze = saturate(in.shape.x) * (1.0 - saturate(in.shape.y)) * saturate(in.shape.x * view.pixel / 260.0);
    return mix(flat_sky(in), in.horizon, haze) * gloom(in.place) + dither(in.position.xy);
}

// Above and below the hills the colour changes evenly, so the corners of a box can carry it. See `HILLS`.
struct OpenSky {
    @builtin(position) position: vec4f,
    @location(0) color: vec4f, // and the gloom
}

@vertex
fn vs_open_sky(@builtin(vertex_index) index: u32, @location(0) box: vec4f) -> OpenSky {
    let place = box.xy + quad_corner(index) * box.zw;
    let air = mix(palette.sky[0].rgb, palette.sky[1].rgb, place.y / 330.0);
    return OpenSky(to_clip(place), vec4f(select(air, palette.ridges[1].rgb, box.y > 400.0), gloom(place)));
}

@fragment
fn fs_flat_open_sky(in: OpenSky) -> @location(0) vec4f {
    return vec4f(in.color.rgb, 1.0);
}

@fragment
fn fs_rich_open_sky(in: OpenSky) -> @location(0) vec4f {
    return vec4f(in.color.rgb * in.color.a + dither(in.position.xy), 1.0);
}

fn in_window(place: vec2f) -> f32 {
    return saturate(0.5 - box_distance(place - palette.window.xy, palette.window.zw, palette.corner.x) * palette.corner.y);
}

@fragment
fn fs_flat_sky(in: Sky) -> @location(0) vec4f {
    return vec4f(flat_sky(in), 1.0);
}

@fragment
fn fs_rich_sky(in: Sky) -> @location(0) vec4f {
    return vec4f(rich_sky(in), 1.0);
}

@fragment
fn fs_framed_sky(in: Sky) -> @location(0) vec4f {
    return vec4f(rich_sky(in), 1.0) * in_window(in.place);
}

@vertex
fn vs_ground(@builtin(vertex_index) index: u32, @location(0) box: vec4f) -> Ground {
    let place = box.xy + quad_corner(index) * box.zw;
    let fold = 30.0 * sin(place.x * 0.0082 + 1.0) + 12.0 * sin(place.x * 0.021);
    return Ground(to_clip(place), place, place.y + fold, palette.earth.rgb, palette.surface.rgb);
}

// The depth under the surface in units, the scorch, how much of the pixel is ground, and how much of that is topsoil.
fn survey(place: vec2f) -> vec4f {
    let cell = textureSampleLevel(cells, smooth_sampler, place / SIZE, 0.0).rg;
    let depth = (cell.r * 255.0 - 31.5) / 16.0;
    // Depth is only kept a unit or two into the air, which limits how soft the edge may be.
    let sharpness = max(palette.corner.y, 0.55);
    return vec4f(depth, cell.g, saturate(0.5 + vec2f(depth, TOPSOIL - depth) * sharpness));
}

fn cover(found: vec4f, earth: vec3f, topsoil: vec3f) -> vec4f {
    let burnt = smoothstep(0.1, 0.7, found.y);
    let color = mix(mix(earth, topsoil, found.w), CHAR, burnt * (0.55 + 0.4 * found.w));
    // A pale lip keeps a crater in sight against a dark sky.
    let lip = burnt * saturate(2.2 - found.x);
    return vec4f(mix(color, vec3f(0.72, 0.55, 0.5), 0.8 * lip), 1.0) * found.z;
}

fn strata(in: Ground) -> vec3f {
    let band = saturate((abs(fract(in.stratum / 37.0) - 0.5) - 0.33) * 22.0);
    // One pebble, or none, in each square of a lattice.
    let square = vec2f(in.place.x, in.stratum) / 19.0;
    let seed = fract(floor(square) * vec2f(0.1031, 0.1137) + floor(square.yx) * vec2f(0.0973, 0.0719));
    let luck = fract((seed.x + seed.y * 7.13) * (seed.y + 3.7) * vec2f(91.7, 53.3));
    let from_pebble = length(fract(square) - 0.2 - 0.6 * luck) * 19.0;
    let pebble = saturate((fract(luck.x * 17.0) * 6.0 - 3.4 - from_pebble) * palette.corner.y);
    return in.earth * (1.5 - in.place.y / 760.0) + 0.03 * band + 0.065 * pebble;
}

fn rich_ground(in: Ground) -> vec4f {
    let found = survey(in.place);
    // 1 where the surface faces the sky, and -1 under an overhang.
    let facing = clamp(dpdy(found.x) / dpdy(in.place.y), -1.0, 1.0);
    let seep = saturate(1.0 - found.x / 10.0) * 0.35;
    let topsoil = mix(in.earth, in.surface, saturate(0.88 + 0.42 * facing));
    return cover(found, mix(strata(in), in.surface, seep), topsoil);
}

@fragment
fn fs_flat_ground(in: Ground) -> @location(0) vec4f {
    return cover(survey(in.place), in.earth, in.surface);
}

@fragment
fn fs_rich_ground(in: Ground) -> @location(0) vec4f {
    return rich_ground(in);
}

@fragment
fn fs_framed_ground(in: Ground) -> @location(0) vec4f {
    return rich_ground(in) * in_window(in.place);
}

// Ground with no edge or scorch in it needs neither the cells nor blending.
@fragment
fn fs_flat_deep(in: Ground) -> @location(0) vec4f {
    return vec4f(in.earth, 1.0);
}

@fragment
fn fs_rich_deep(in: Ground) -> @location(0) vec4f {
    return vec4f(strata(in), 1.0);
}
