// Buttes at sunset, over banded sandstone.

// `shape` is the y of their foot, their height, the width of one, and a number that picks their outline.
fn buttes(under: vec3f, p: vec2f, shape: vec4f, rock: u32, haze: u32) -> vec3f {
    let ledges = 9.0 * (noise(vec2f(p.y / 11.0, shape.w)) - 0.5);
    let mass = noise(vec2f((p.x + ledges) / shape.z, shape.w)) + 0.22 * (noise(vec2f(p.x * 4.0 / shape.z, shape.w)) - 0.5);
    let height = 0.36 * ramp(0.2, 0.6, mass) + 0.46 * ramp(0.56, 0.6, mass) + 0.18 * ramp(0.7, 0.73, mass);
    let depth = p.y - shape.x + shape.y * height + 3.0 * noise(p / 13.0);
    let face = 0.2 * (noise(p / vec2f(9.0, 120.0)) - 0.5) + 0.12 * (noise(p / vec2f(400.0, 6.0)) - 0.5);
    let lit = rgb(rock) * (1.0 + face) + rgb(0xff9050u) * 0.3 * glow(depth, 3.0);
    return mix(under, mix(lit, rgb(haze), ramp(shape.x - 0.7 * shape.y, shape.x + 70.0, p.y)), inside(-0.6 * depth));
}

fn canyon_sky(p: vec2f) -> vec3f {
    var color = gradient(p.y, vec2f(200.0, 370.0), 0x3a2682u, 0xd4508au, 0xffb870u);
    color += stars(p, 46.0) * ramp(130.0, 0.0, p.y);
    color = sun(color, p, vec2f(850.0, 262.0), 58.0, rgb(0xfff0b8u));
    color = clouds(color, p + vec2f(0.0, 0.07 * p.x), vec2f(400.0, 52.0), 0.66 * ramp(340.0, 200.0, p.y), rgb(0xa04890u), rgb(0xffa890u));
    color = buttes(color, p, vec4f(400.0, 110.0, 110.0, 4.0), 0xcf6684u, 0xf09078u);
    color = buttes(color, p, vec4f(470.0, 230.0, 170.0, 22.0), 0x92407au, 0xc2607au);
    return buttes(color, p, vec4f(590.0, 210.0, 230.0, 9.0), 0x562a60u, 0x6c3262u);
}

fn canyon_ground(p: vec2f) -> vec3f {
    let deep = ramp(420.0, 660.0, p.y);
    let rock = strata(p, 30.0, mix(rgb(0xf0ac5cu), rgb(0xc47840u), deep), mix(rgb(0xb44c26u), rgb(0x7c3020u), deep));
    let bed = ramp(0.55, 0.75, noise(vec2f(p.x / 300.0, folded(p) / 45.0)));
    return stones(rock, p, 24.0, 0.04 + 0.55 * bed, mix(rgb(0xe0a070u), rgb(0xa8603eu), deep));
}
