// The Earth over a grey plain with no air, over dust and boulders.

fn earth(under: vec3f, p: vec2f, center: vec2f, radius: f32) -> vec3f {
    let across = (p - center) / radius;
    let toward = sqrt(saturate(1.0 - dot(across, across)));
    let map = across / (0.7 + 0.6 * toward);
    let land = fractal(map * 2.1 + 7.7);
    var color = mix(rgb(0x1c64d0u), mix(rgb(0x4cb050u), rgb(0xc8b070u), ramp(0.58, 0.7, land)), ramp(0.51, 0.53, land));
    color = mix(color, vec3f(1.0), 0.9 * ramp(0.5, 0.72, fractal(map * vec2f(2.4, 5.5) + land)));
    let day = ramp(-0.2, 0.55, dot(vec3f(across, toward), vec3f(-0.7, -0.4, 0.55)));
    let beyond = (length(across) - 1.0) * radius;
    let air = rgb(0x4c9cffu) * (0.2 + 0.8 * day);
    return mix(under + air * (0.5 * glow(beyond, 4.0) + 0.14 * glow(beyond, 46.0)), color * (0.07 + day) + air * 0.6 * glow(toward, 0.16), inside(beyond));
}

// Rolling ground at about `height`, with craters about `size` across that are seen from the side.
fn plain(under: vec3f, p: vec2f, height: f32, size: f32, color: vec3f) -> vec3f {
    let depth = p.y - height + 190.0 * (fractal(vec2f(p.x / 380.0, height)) - 0.5);
    let crater = cell_at(vec2f(p.x, 3.2 * p.y) / size);
    let radius = 0.14 + 0.24 * crater.luck.z;
    let out = length(crater.offset) / radius;
    let relief = (0.55 * ramp(1.0, 0.9, out) - 0.4 * glow(abs(out - 1.08), 0.1)) * crater.offset.x / radius - 0.14 * ramp(1.0, 0.9, out);
    let shade = 0.8 + 0.4 * fractal(p / vec2f(60.0, 20.0)) + relief * ramp(4.0, 22.0, depth) + 0.4 * glow(depth, 5.0);
    return mix(under, color * shade * (1.0 - 0.3 * ramp(0.0, 160.0, depth)), inside(-depth));
}

fn moon_sky(p: vec2f) -> vec3f {
    let band = glow(abs(p.y - 40.0 - 0.3 * p.x), 70.0);
    let dust = fractal(p / 120.0);
    var color = gradient(p.y, vec2f(240.0, 480.0), 0x02030cu, 0x080e28u, 0x141e48u);
    color += mix(rgb(0x3848a0u), rgb(0x9058a8u), dust) * band * ramp(0.3, 0.8, dust) * 0.6;
    color += stars(p, 30.0) + stars(p + 500.0, 11.0) * 0.7 * band;
    color = earth(color, p, vec2f(1010.0, 160.0), 66.0);
    return plain(plain(color, p, 370.0, 110.0, rgb(0x3a4068u)), p, 490.0, 200.0, rgb(0x262a4au));
}

fn moon_ground(p: vec2f) -> vec3f {
    let deep = ramp(360.0, 640.0, p.y);
    let dust = strata(p, 58.0, mix(rgb(0xa4a6b8u), rgb(0x6c6e86u), deep), mix(rgb(0x82849cu), rgb(0x50526cu), deep));
    let pitted = stones(dust, p, 10.0, 0.1, rgb(0x62647cu));
    return stones(pitted, p, 40.0, 0.14 + 0.5 * deep, mix(rgb(0xb4b6c6u), rgb(0x7c7e94u), deep));
}
