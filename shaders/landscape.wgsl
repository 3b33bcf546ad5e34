// Bakes a landscape: its painted sky, the back wall of what has been dug away, and its painted ground with a surface.

// Mirrors `Palette` in `render/landscape.rs`.
struct Palette {
    surface: vec4f, // and its thickness
    dye: vec4f,     // and the share of it that the ground takes
    blades: vec4f,  // their height, and the side of a pixel
}

@group(0) @binding(1) var<uniform> palette: Palette;
@group(0) @binding(2) var cells: texture_2d<f32>;
@group(0) @binding(3) var sky: texture_2d<f32>;
@group(0) @binding(4) var ground: texture_2d<f32>;
@group(0) @binding(5) var smooth_sampler: sampler;

const SIZE = vec2f(1280.0, 640.0);
const SOOT = vec3f(0.09, 0.07, 0.08);
// How far off a pixel looks at the cells. `REACH` in `render/landscape.rs` must be at least this.
const REACH = 13.0;

// A software driver reads a uniform anew for every few pixels, so the palette comes by way of the corners.
struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) place: vec2f,
    @location(1) @interpolate(flat) surface: vec4f,
    @location(2) @interpolate(flat) dye: vec4f,
    @location(3) @interpolate(flat) blades: vec2f,
}

@vertex
fn vs_landscape(@builtin(vertex_index) index: u32, @location(0) box: vec4f) -> Fragment {
    let place = box.xy + quad_corner(index) * box.zw;
    return Fragment(to_clip(place), place, palette.surface, palette.dye, palette.blades.xy);
}

struct Survey {
    // In units under the surface, now and as the battle began. Both are kept from -2 to 10.
    depth: f32,
    first_depth: f32,
    scorch: f32,
}

fn survey(place: vec2f) -> Survey {
    let cell = textureSampleLevel(cells, smooth_sampler, place / SIZE, 0.0);
    let depths = (cell.rb * 255.0 - 31.5) / 16.0;
    return Survey(depths.x, depths.y, cell.g);
}

// How much ground there is around a place.
struct Around {
    // From 0 to 1: overhead, on every side, and on the side that had least as the battle began.
    above: f32,
    all: f32,
    least_at_first: f32,
    // From -1 under an overhang to 1 where the surface faces the sky.
    facing: f32,
}

fn look_around(place: vec2f) -> Around {
    var around = Around(0.0, 0.0, 1.0, 0.0);
    for (var n = 0; n < 6; n++) {
        let way = vec2f(cos(1.0472 * f32(n) + 0.5236), sin(1.0472 * f32(n) + 0.5236));
        let found = survey(place + way * REACH);
        let mass = saturate((found.depth + 2.0) / 12.0);
        around.above += 0.5 * mass * max(-way.y, 0.0);
        around.all += mass / 6.0;
        around.least_at_first = min(around.least_at_first, saturate((found.first_depth + 2.0) / 12.0));
        around.facing += 0.5 * mass * way.y;
    }
    return around;
}

@fragment
fn fs_landscape(in: Fragment) -> @location(0) vec4f {
    let texel = vec2i(in.position.xy);
    // Depth is only kept two units into the air, which limits how soft an edge may be.
    let sharpness = max(1.0 / in.blades.y, 0.55);
    let here = survey(in.place);
    let around = look_around(in.place);
    let rough = noise(in.place / vec2f(6.0, 9.0));
    let painted = textureLoad(ground, texel, 0).rgb;
    let material = mix(painted, in.dye.rgb * (0.2 + 0.9 * dot(painted, vec3f(0.33))), in.dye.a);

    // A thin bridge or a ledge leaves no wall behind it, so that the wall is never taken for ground.
    let is_walled = saturate((min(around.least_at_first, here.first_depth / 9.0) - 0.35 - 0.3 * rough) * 12.0 * sharpness);
    let distance = textureLoad(sky, texel, 0).rgb;
    // It takes some of the colour of the distance, which sets it back.
    let wall = mix(mix(material, SOOT, 0.72), distance, 0.2) * (0.95 - 0.9 * around.all - 0.3 * around.above);
    var color = mix(distance, wall, is_walled);

    // Blades stand on whatever is left of the first surface.
    let blade = in.place.x / 3.0;
    let height = in.blades.x * (0.25 + 0.75 * luck(vec2f(floor(blade), 0.0)).x) * (1.0 - abs(2.0 * fract(blade) - 1.0));
    let root = survey(in.place + vec2f(0.0, height));
    let is_rooted = saturate(0.5 + root.depth * sharpness) * step(root.first_depth, root.depth + 1.0) * step(root.scorch, 0.2);
    color = mix(color, in.surface.rgb * 1.08, is_rooted * step(0.1, in.blades.x) * step(-1.0, root.first_depth) * step(0.15, around.facing));

    let is_first = saturate(2.0 - abs(here.first_depth - here.depth)) * saturate(around.facing * 4.0 + 0.2);
    let thickness = in.surface.a * (0.62 + 0.38 * rough) * is_first;
    let rim = saturate(1.0 - here.depth / 8.0);
    var earth = material * (0.72 + 0.28 * around.all + 0.3 * rim * around.facing);
    earth *= 1.0 - 0.4 * is_first * saturate(1.0 - (here.depth - thickness) / (10.0 - thickness));
    earth *= 1.0 - 0.45 * saturate(2.0 - here.depth);
    let top = in.surface.rgb * (1.12 - 0.42 * saturate(here.depth / in.surface.a) + 0.06 * noise(in.place * vec2f(0.7, 0.25)));
    earth = mix(earth, top, saturate(0.5 + (thickness - here.depth) * sharpness) * saturate(4.0 * is_first));

    let burnt = smoothstep(0.1, 0.8, here.scorch + 0.4 * (rough - 0.5) * saturate(4.0 * here.scorch));
    // A pale lip keeps a crater's edge in sight against the wall and a dark sky.
    earth = mix(mix(earth, SOOT, 0.5 * burnt), 0.22 + 0.85 * material, 0.9 * burnt * saturate(2.6 - here.depth));
    return vec4f(mix(color, earth, saturate(0.5 + here.depth * sharpness)), 1.0);
}
