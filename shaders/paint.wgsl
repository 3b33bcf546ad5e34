// What paintings are made with: noise, cells and distance fields. A painting is a function from a place, in units with
// y pointing down, to a colour. The renderer names it `painted`, and bakes it into a texture once.

// The side of a pixel, in units.
var<private> pixel: f32;

struct Canvas {
    @builtin(position) position: vec4f,
    @location(0) place: vec2f,
    @location(1) @interpolate(flat) brush: vec2f, // the side of a pixel, and the brightness
}

@vertex
fn vs_paint(@builtin(vertex_index) index: u32) -> Canvas {
    let corner = quad_corner(index);
    return Canvas(vec4f(corner, 0.0, 1.0), (corner - view.offset) / view.scale, vec2f(view.pixel, view.brightness));
}

@fragment
fn fs_paint(in: Canvas) -> @location(0) vec4f {
    pixel = in.brush.x;
    return vec4f(mix(NIGHT, painted(in.place), in.brush.y) + dither(in.position.xy), 1.0);
}

fn rgb(hex: u32) -> vec3f {
    return vec3f(f32(hex >> 16u), f32((hex >> 8u) & 255u), f32(hex & 255u)) / 255.0;
}

// Rises smoothly from 0 at `start` to 1 at `end`, which may be the lesser.
fn ramp(start: f32, end: f32, value: f32) -> f32 {
    let share = saturate((value - start) / (end - start));
    return share * share * (3.0 - 2.0 * share);
}

// How much of the pixel is in a shape whose edge is this far off. The distance is negative inside.
fn inside(distance: f32) -> f32 {
    return saturate(0.5 - distance / pixel);
}

// Light that is half as strong at `reach`.
fn glow(distance: f32, reach: f32) -> f32 {
    return exp2(-max(distance, 0.0) / reach);
}

// How far `value` is from the nearest multiple of `pitch`.
fn off_grid(value: f32, pitch: f32) -> f32 {
    return abs(fract(value / pitch + 0.5) - 0.5) * pitch;
}

// Three colours down the picture, with the middle one at `heights.x` and the last at `heights.y`.
fn gradient(y: f32, heights: vec2f, top: u32, middle: u32, bottom: u32) -> vec3f {
    return mix(mix(rgb(top), rgb(middle), saturate(y / heights.x)), rgb(bottom), ramp(0.7 * heights.x, heights.y, y));
}

struct Cell {
    // How far the place is from its edge, and which way from its middle, in cells.
    edge: f32,
    offset: vec2f,
    luck: vec4f,
}

// The cell that a place is in, of a pattern like cracked mud.
fn cell_at(p: vec2f) -> Cell {
    var found = Cell(0.0, vec2f(0.0), vec4f(0.0));
    var nearest = vec2f(9.0);
    for (var n = 0; n < 9; n++) {
        let square = floor(p) + vec2f(f32(n % 3 - 1), f32(n / 3 - 1));
        let own = luck(square);
        let offset = p - square - 0.1 - 0.8 * own.xy;
        let range = length(offset);
        if range < nearest.x {
            found = Cell(0.0, offset, own);
        }
        nearest = vec2f(min(nearest.x, range), min(nearest.y, max(nearest.x, range)));
    }
    found.edge = 0.5 * (nearest.y - nearest.x);
    return found;
}

// The light of a field of stars, about `pitch` apart.
fn stars(p: vec2f, pitch: f32) -> f32 {
    let own = luck(floor(p / pitch));
    let range = length(fract(p / pitch) - 0.15 - 0.7 * own.xy) * pitch;
    let size = own.z * own.z * own.z;
    return (inside(range - 0.35 - 0.9 * size) + 0.25 * size * glow(range, 1.6)) * (0.25 + 0.6 * own.w);
}

// A sun, or anything else that is a disc of light.
fn sun(under: vec3f, p: vec2f, center: vec2f, radius: f32, light: vec3f) -> vec3f {
    let beyond = distance(p, center) - radius;
    let halo = 0.42 * glow(beyond, 0.5 * radius) + 0.3 * glow(beyond, 3.5 * radius);
    return mix(under + (1.0 - under) * light * halo, light, inside(beyond));
}

fn moon(under: vec3f, p: vec2f, center: vec2f, radius: f32, light: vec3f) -> vec3f {
    let across = (p - center) / radius;
    let seas = 0.2 * ramp(0.45, 0.6, fractal(across * 1.7 + 5.0)) + 0.12 * dot(across, across + vec2f(-0.6, 0.5));
    let beyond = (length(across) - 1.0) * radius;
    return mix(under + 0.2 * light * glow(beyond, 0.9 * radius), light * (1.0 - seas), inside(beyond));
}

// Clouds that are lit from above. `cover` is from 0 for none to 1, and `size` that of one.
fn clouds(under: vec3f, p: vec2f, size: vec2f, cover: f32, lit: vec3f, shade: vec3f) -> vec3f {
    let at = p / size;
    let mass = fractal(at) + 0.42 * cover - 0.85;
    let above = fractal(at + vec2f(0.05, -0.14)) + 0.42 * cover - 0.85;
    return mix(under, mix(lit, shade, ramp(-0.06, 0.17, above)), 0.95 * ramp(0.0, 0.07, mass));
}

// A line of peaks, from 0 to 1.
fn peaks(x: f32) -> f32 {
    let along = x * vec4f(1.0, 2.3, 5.1, 12.7);
    let whole = vec4i(floor(along));
    let rough = mix(scramble(whole + vec4i(0, 90, 180, 270)), scramble(whole + vec4i(1, 91, 181, 271)), fract(along));
    return dot(rough, vec4f(0.2, 0.24, 0.11, 0.04)) + 0.82 * abs(fract(x + 0.3 * rough.x) - 0.5);
}

struct Range {
    // The y of its foot, its height, the width of a peak, and a number that picks its shape.
    shape: vec4f,
    lit: u32,
    shade: u32,
    // What it fades into at its foot, and the y above which it has snow.
    haze: u32,
    snow_line: f32,
}

fn mountains(under: vec3f, p: vec2f, range: Range) -> vec3f {
    let along = p.x / range.shape.z + range.shape.w;
    let depth = p.y - range.shape.x + range.shape.y * peaks(along);
    let grain = fractal(p * vec2f(0.016, 0.022) + range.shape.w) - 0.5;
    // Spurs run down from each peak, wandering as they go.
    let spur = along + grain * min(depth, 80.0) * 1.2 / range.shape.z;
    let facing = ramp(-0.016, 0.016, peaks(spur - 0.045) - peaks(spur + 0.045));
    let rock = mix(rgb(range.shade), rgb(range.lit), facing) * (1.0 + 0.16 * grain);
    let snow = inside((p.y - range.snow_line + 130.0 * grain) * 0.4);
    let face = mix(rock, mix(rgb(range.lit), vec3f(1.0), 0.25 + 0.55 * facing), snow);
    let mist = ramp(range.shape.x - 0.62 * range.shape.y, range.shape.x + 20.0, p.y);
    return mix(under, mix(face, rgb(range.haze), mist), inside(-0.75 * depth));
}

// How far a place is above a wood of firs that stands on rolling ground at about `foot`.
fn firs(p: vec2f, foot: f32, height: f32) -> f32 {
    let pitch = 0.42 * height;
    var nearest = 1.0e3;
    for (var n = -1; n <= 1; n++) {
        let tree = floor(p.x / pitch) + f32(n);
        let own = luck(vec2f(tree, foot));
        let tip = vec2f((tree + own.x) * pitch, foot - height * (0.5 + 0.7 * own.y) - 70.0 * noise(vec2f(tree * pitch / 210.0, foot)));
        let below = p.y - tip.y;
        let boughs = 0.75 + 0.25 * fract(below / (0.2 * height));
        nearest = min(nearest, max(abs(p.x - tip.x) - 0.36 * below * boughs, -below));
    }
    return nearest;
}

// The height of a place, bent as the layers of rock are.
fn folded(p: vec2f) -> f32 {
    return p.y + 90.0 * (noise(vec2f(p.x / 260.0, p.y / 500.0)) - 0.5) + 16.0 * (fractal(p / vec2f(70.0, 50.0)) - 0.5);
}

// Layers about `thickness` deep, each of its own colour between two, with a seam over it and fine lines in it.
fn strata(p: vec2f, thickness: f32, pale: vec3f, dark: vec3f) -> vec3f {
    let height = folded(p);
    let level = height / thickness + 0.7 * noise(vec2f(height / thickness, 3.0));
    let own = luck(vec2f(floor(level), 7.0)).x;
    let color = mix(pale, dark, 0.6 * fract(0.5 * floor(level)) * 2.0 + 0.4 * own);
    let seam = 0.1 * glow(fract(level) * thickness, 2.5) - 0.14 * glow(fract(-level) * thickness, 3.5);
    let lines = noise(vec2f(p.x / 90.0, height / 2.6)) - 0.5;
    return color * (1.0 + seam + 0.09 * lines + 0.12 * (noise(p / 1.7) - 0.5));
}

// Stones of about `size`, in a `share` of the places that could hold one. They are lit from the upper right.
fn stones(under: vec3f, p: vec2f, size: f32, share: f32, color: vec3f) -> vec3f {
    let cell = cell_at(p * vec2f(1.0, 1.35) / size);
    let depth = size * min(cell.edge - 0.05, 0.3 + 0.3 * cell.luck.w - length(cell.offset));
    let is_there = ramp(0.0, 0.02, share - cell.luck.z);
    let toward = dot(normalize(cell.offset + 1.0e-4), vec2f(0.5, -0.86));
    let bevel = ramp(0.13 * size, 0.06 * size, depth);
    let stone = color * (0.82 + 0.3 * fract(9.0 * cell.luck.x) + toward * (0.06 + 0.24 * bevel) + 0.1 * (noise(p / 2.0) - 0.5));
    let shadow = glow(-depth, 1.5) * (0.3 - 0.2 * toward);
    return mix(under * (1.0 - shadow * is_there), stone, inside(-depth) * is_there);
}

// Darkens a picture of `size` toward its corners.
fn vignette(color: vec3f, p: vec2f, size: vec2f) -> vec3f {
    return color * (1.0 - 0.5 * ramp(0.3, 0.85, length(p / size - 0.5)));
}
