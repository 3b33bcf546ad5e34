// What is behind the bricks. Each is dim, so that a ball and a brick stand out from it.

const COURT = vec2f(960.0, 720.0);

// Slanting shafts of light that come down from the upper right.
fn shafts(p: vec2f) -> f32 {
    let way = (p.x - 900.0) / (p.y + 420.0);
    return ramp(0.35, 0.9, 0.65 * noise(vec2f(way * 9.0, 1.0)) + 0.35 * noise(vec2f(way * 27.0, 5.0))) * ramp(760.0, 0.0, p.y);
}

// Trunks that are about `pitch` apart.
fn trunks(under: vec3f, p: vec2f, pitch: f32, color: vec3f) -> vec3f {
    let x = p.x + 0.3 * pitch * noise(vec2f(p.x / (2.0 * pitch), p.y / 260.0));
    let own = luck(vec2f(floor(x / pitch), pitch));
    let aside = (fract(x / pitch) - 0.3 - 0.4 * own.x) * pitch;
    let girth = pitch * (0.05 + 0.07 * own.y) * (1.0 + 1.1 * ramp(480.0, 820.0, p.y));
    let bark = 0.85 + 0.25 * noise(vec2f(x / 4.0, p.y / 50.0)) + 0.25 * aside / girth;
    return mix(under, color * bark, inside(abs(aside) - girth));
}

// A mass of leaves, where `thickness` is above a half.
fn leaves(under: vec3f, p: vec2f, size: f32, thickness: f32, color: vec3f) -> vec3f {
    let leaf = cell_at(p / size);
    let is_there = ramp(0.0, 0.03, thickness - 0.25 - 0.5 * leaf.luck.z - 0.5 * length(leaf.offset));
    return mix(under, color * (0.8 + 0.5 * leaf.luck.w - 0.5 * leaf.offset.y), is_there);
}

fn toadstool(under: vec3f, p: vec2f, foot: vec2f, size: f32, light: vec3f) -> vec3f {
    let at = (p - foot) / size + vec2f(0.0, 1.3);
    let stalk = max(abs(at.x - 0.08 * at.y * at.y) - 0.13 - 0.05 * at.y, -at.y);
    let cap = max(length(at * vec2f(1.0, 1.5)) - 1.0, at.y - 0.12 * (1.0 - at.x * at.x));
    let spots = inside((length(fract(at * 2.6 + 0.3 * floor(at.y * 2.6)) - 0.5) - 0.2) * size / 2.6);
    let lit = mix(under + light * 0.3 * glow(length(at) * size, 0.8 * size), light * (0.5 - 0.2 * at.y), inside(stalk * size));
    return mix(lit, light * (0.6 - 0.35 * at.y + 0.3 * spots), inside(cap * size));
}

fn garden(p: vec2f) -> vec3f {
    var color = gradient(p.y, vec2f(330.0, 680.0), 0x0a2830u, 0x12484au, 0x1c6454u);
    color = trunks(color, p, 96.0, mix(rgb(0x0c3238u), rgb(0x185850u), p.y / 720.0));
    color = trunks(color + rgb(0x70d8a0u) * 0.13 * shafts(p), p, 250.0, rgb(0x092429u));
    let edge = 0.5 * noise(p / 110.0) + 0.3 * ramp(250.0, 480.0, abs(p.x - 480.0));
    color = leaves(color, p, 24.0, edge + ramp(260.0, -60.0, p.y) * 0.75, rgb(0x0b3630u));
    color = leaves(color, p + 90.0, 20.0, edge + ramp(520.0, 760.0, p.y), rgb(0x0a3028u));
    color = toadstool(color, p, vec2f(170.0, 720.0), 74.0, rgb(0x2a8c94u));
    color = toadstool(color, p, vec2f(262.0, 724.0), 40.0, rgb(0x8c4c94u));
    return vignette(toadstool(color, p, vec2f(800.0, 722.0), 56.0, rgb(0x8c4c94u)), p, COURT);
}

fn gear(under: vec3f, p: vec2f, center: vec2f, radius: f32, color: vec3f) -> vec3f {
    let range = distance(p, center);
    let turn = atan2(p.y - center.y, p.x - center.x) / 6.283185;
    let tooth = ramp(0.2, 0.3, off_grid(turn * floor(radius / 7.0), 1.0));
    let opening = max(abs(range - 0.5 * radius) - 0.26 * radius, 0.06 * radius - off_grid(turn * 6.0, 1.0) * range);
    let outside = max(range - radius - 13.0 * tooth, -opening);
    let sheen = 0.85 + 0.2 * cos(turn * 12.566 + 1.0) + 0.1 * noise(vec2f(range / 1.5, 0.0)) + 0.5 * glow(-outside, 1.5);
    return mix(under * (1.0 - 0.5 * glow(outside, 9.0)), color * sheen, inside(outside));
}

// The inside of a clock tower, with the dusk shining through its face.
fn clockwork(p: vec2f) -> vec3f {
    let from_hub = p - vec2f(480.0, 330.0);
    let range = length(from_hub);
    let hours = atan2(from_hub.y, from_hub.x) * 12.0 / 6.283185;
    var lead = min(abs(range - 268.0) - 7.0, min(abs(range - 200.0) - 2.5, abs(range - 92.0) - 2.0));
    lead = min(lead, max(off_grid(hours, 1.0) * range * 0.52 - 6.0, abs(range - 232.0) - 20.0));
    lead = min(lead, max(off_grid(hours + 0.5, 1.0) * range * 0.52 - 1.2, abs(range - 146.0) - 54.0));
    let glass = mix(rgb(0x5c3a20u), rgb(0x38221cu), ramp(0.0, 280.0, range)) * (0.8 + 0.4 * fractal(p / 90.0));
    let plate = min(off_grid(p.x, 120.0), off_grid(p.y, 90.0));
    let wall = rgb(0x201618u) * (0.7 + 0.6 * fractal(p / vec2f(40.0, 140.0)) - 0.4 * inside(plate - 1.0));
    var color = mix(wall + rgb(0xc07028u) * 0.14 * glow(range - 270.0, 50.0), glass, inside(range - 270.0));
    color = mix(color, rgb(0x1c1214u), inside(lead));
    color = gear(color, p, vec2f(90.0, 110.0), 150.0, rgb(0x3c2a1eu));
    color = gear(color, p, vec2f(880.0, 250.0), 120.0, rgb(0x38261eu));
    return vignette(gear(color, p, vec2f(790.0, 50.0), 86.0, rgb(0x44301eu)), p, COURT);
}

fn nebula(p: vec2f, one: vec3f, other: vec3f) -> vec3f {
    let swirl = fractal(p / 330.0 + 2.0);
    let gas = fractal(p / 210.0 + 2.2 * swirl);
    let light = mix(one, other, ramp(0.35, 0.65, swirl)) * ramp(0.3, 0.85, gas);
    return rgb(0x070616u) + light + 0.6 * stars(p, 34.0) + stars(p + 300.0, 13.0) * 0.5 * ramp(0.4, 0.8, gas);
}

fn deep_space(p: vec2f) -> vec3f {
    return vignette(rgb(0x040818u) + nebula(p + 700.0, rgb(0x143468u), rgb(0x2c2060u)), p, COURT);
}

fn orbit(p: vec2f) -> vec3f {
    var color = nebula(p, rgb(0x281c78u), rgb(0x681850u));
    let small = p - vec2f(800.0, 440.0);
    let ring = length(vec2f(small.x + 0.3 * small.y, 3.6 * small.y + 1.1 * small.x));
    color = mix(color, rgb(0x845c7cu) * (0.1 + 0.8 * ramp(34.0, -30.0, small.x + 0.5 * small.y)), inside(length(small) - 32.0));
    let is_seen = max(step(32.0, length(small)), step(0.0, small.y + 0.3 * small.x));
    color = mix(color, rgb(0x80688cu), 0.6 * is_seen * ramp(12.0, 9.0, abs(ring - 58.0)));

    let across = (p - vec2f(280.0, 1230.0)) / 700.0;
    let beyond = (length(across) - 1.0) * 700.0;
    let toward = sqrt(saturate(1.0 - dot(across, across)));
    let map = across / (0.5 + toward) * 9.0;
    let land = ramp(0.5, 0.53, fractal(map * 0.8));
    let ground = mix(mix(rgb(0x0e2c68u), rgb(0x14485cu), land), rgb(0x5888c0u), 0.7 * ramp(0.5, 0.78, fractal(map * vec2f(1.1, 2.2) + 9.0)));
    let air = rgb(0x3890ffu) * (0.45 + 0.55 * ramp(900.0, 100.0, p.x));
    let planet = ground * (0.3 + 0.7 * glow(-beyond, 80.0)) + air * 0.6 * glow(-beyond, 9.0);
    return mix(color + air * (0.5 * glow(beyond, 6.0) + 0.2 * glow(beyond, 40.0)), planet, inside(beyond));
}

// A tear in space, among crystals.
fn rift(p: vec2f) -> vec3f {
    let from_eye = p - vec2f(480.0, 340.0);
    let range = length(from_eye * vec2f(1.0, 1.2));
    let twist = 520.0 / (range + 110.0);
    let turned = vec2f(from_eye.x * cos(twist) - from_eye.y * sin(twist), from_eye.x * sin(twist) + from_eye.y * cos(twist));
    let gas = fractal(turned / (50.0 + 0.4 * range) + 4.0);
    var color = rgb(0x0c0620u) + mix(rgb(0x146c88u), rgb(0x5c2498u), ramp(60.0, 300.0, range)) * ramp(0.3, 0.8, gas) * ramp(20.0, 150.0, range);
    color += rgb(0xb070ffu) * 0.2 * glow(abs(gas - 0.56) * 100.0, 0.7) * ramp(40.0, 200.0, range) + 0.5 * stars(p, 40.0);
    let shard = cell_at(vec2f(p.x + 0.25 * p.y * sign(from_eye.x), 0.4 * p.y) / 44.0);
    let is_crystal = step(1.0, 0.55 * shard.luck.z + length((from_eye - shard.offset * vec2f(44.0, 110.0)) / vec2f(600.0, 520.0)) - 0.08);
    let facet = 0.6 + 0.5 * step(0.0, shard.offset.x) + 0.4 * shard.luck.w - 0.5 * shard.offset.y + 0.9 * glow(shard.edge * 44.0, 0.8);
    return vignette(mix(color, rgb(0x2c1a54u) * facet, is_crystal), p, COURT);
}

// Cut terraces in a cavern, lit from far below.
fn quarry(p: vec2f) -> vec3f {
    var color = gradient(p.y, vec2f(380.0, 760.0), 0x161018u, 0x34201eu, 0x7c3c20u) * (0.75 + 0.5 * fractal(p / vec2f(70.0, 200.0)));
    color += rgb(0xffb080u) * 0.09 * shafts(p);
    for (var n = 0; n < 3; n++) {
        let near = f32(n);
        let step_height = 56.0 + 22.0 * near;
        let bench = floor(p.y / step_height + 0.4 * near);
        let own = luck(vec2f(bench, near + 3.0 * sign(p.x - 480.0)));
        let gap = 330.0 + 105.0 * near - (bench - 0.4 * near) * step_height * (0.42 - 0.08 * near) + 50.0 * own.x;
        let depth = abs(p.x - 480.0) - gap + 9.0 * noise(p / 16.0);
        let ledge = fract(p.y / step_height + 0.4 * near) * step_height;
        let face = 0.75 + 0.3 * noise(p / vec2f(7.0, 60.0) + bench) + 0.2 * noise(p / vec2f(90.0, 5.0)) + 0.4 * glow(ledge, 2.0);
        let rock = mix(rgb(0x40282au), rgb(0x1a1218u), 0.45 * near) * face + rgb(0xe06828u) * 0.22 * glow(depth, 5.0) * p.y / 720.0;
        color = mix(color * (1.0 - 0.3 * glow(-depth, 14.0)), rock, inside(-depth));
    }
    let hanging = 150.0 * pow(peaks(p.x / 60.0), 3.0) + 40.0 - p.y;
    return vignette(mix(color, rgb(0x120c12u), inside(-0.4 * hanging)), p, COURT);
}

// Honeycomb, with the light coming through its honey.
fn hive(p: vec2f) -> vec3f {
    let bulged = (p - 0.5 * COURT) * (1.0 - 0.22 * length(p / COURT - 0.5)) / 62.0;
    let lattice = vec2f(1.0, 1.732);
    let one = (floor(bulged / lattice) + 0.5) * lattice;
    let other = (floor(bulged / lattice - 0.5) + 1.0) * lattice;
    let center = select(other, one, distance(bulged, one) < distance(bulged, other));
    let local = bulged - center;
    let wall = (0.5 - max(abs(local.x), dot(abs(local), vec2f(0.5, 0.866)))) * 62.0;
    let own = luck(floor(center * vec2f(2.0, 1.1547) + 0.5));
    let honey = ramp(0.45, 0.75, 0.7 * noise(center / 3.5 + 2.0) + 0.3 * own.x + 0.03 * center.y);
    let gleam = ramp(0.13, 0.05, length((local - vec2f(0.14, -0.2)) * vec2f(1.0, 1.7)));
    let hollow = mix(rgb(0x1c1008u), rgb(0x74400au) * (0.9 + local.y + 0.4 * gleam), honey) * (0.45 + 0.55 * ramp(2.0, 16.0, wall));
    let wax = rgb(0x48300eu) * (0.85 + 0.3 * noise(p / 6.0) + 0.5 * local.y * ramp(0.0, 4.0, wall));
    let color = mix(hollow, wax, inside(wall - 4.0)) * (0.6 + 0.4 * ramp(80.0, 420.0, distance(p, vec2f(480.0, 300.0))));
    return vignette(color + rgb(0xffc040u) * 0.06 * shafts(p), p, COURT);
}
