// The northern lights over a frozen range, over old ice.

// A curtain whose hem is at about `height`.
fn aurora(p: vec2f, height: f32, seed: f32) -> vec3f {
    let hem = height + 130.0 * (noise(vec2f(p.x / 330.0, seed)) - 0.5) + 26.0 * noise(vec2f(p.x / 85.0, seed));
    let above = hem - p.y;
    let slant = p.x + 0.14 * above;
    let rays = 0.45 + 0.4 * noise(vec2f(slant / 24.0, seed)) + 0.25 * noise(vec2f(slant / 6.0, seed));
    let strength = ramp(-12.0, 5.0, above) * glow(above, 50.0 * rays) * ramp(0.1, 0.7, noise(vec2f(p.x / 260.0, seed + 5.0)));
    return mix(rgb(0x2cf0b0u), rgb(0x9a50f0u), ramp(10.0, 130.0, above)) * (strength * rays + 0.06 * glow(abs(above), 50.0));
}

fn glacier_sky(p: vec2f) -> vec3f {
    var color = gradient(p.y, vec2f(230.0, 450.0), 0x060e28u, 0x102c58u, 0x2e6e92u) + stars(p, 26.0) * ramp(420.0, 100.0, p.y);
    color += 0.75 * aurora(p, 185.0, 2.0) + 0.4 * aurora(p, 110.0, 14.0);
    color = moon(color, p, vec2f(1110.0, 150.0), 26.0, rgb(0xdce8ffu));
    color = mountains(color, p, Range(vec4f(490.0, 300.0, 300.0, 41.3), 0x356092u, 0x224674u, 0x28608au, 305.0));
    color = mountains(color, p, Range(vec4f(560.0, 260.0, 230.0, 8.7), 0x1f4672u, 0x153258u, 0x1c4a70u, 0.0));
    return mix(color, rgb(0x0e2644u), inside(firs(p, 600.0, 46.0)));
}

fn glacier_ground(p: vec2f) -> vec3f {
    let deep = ramp(330.0, 640.0, p.y);
    let ice = strata(p, 52.0, mix(rgb(0xb4e2f4u), rgb(0x58a0dcu), deep), mix(rgb(0x78bce8u), rgb(0x3470bcu), deep));
    let shard = cell_at(vec2f(p.x + 0.4 * p.y, 0.7 * p.y) / 52.0);
    let facet = 0.1 * (shard.luck.z - 0.5) + 0.13 * dot(shard.offset, shard.luck.xw - 0.5) * 2.0;
    let crack = inside(shard.edge * 52.0 - 0.5) * ramp(0.35, 0.7, noise(p / 60.0));
    let cracked = mix(ice * (1.0 + facet), vec3f(0.93, 0.98, 1.0), 0.7 * crack + 0.6 * stars(p, 17.0));
    return stones(cracked, p, 28.0, 0.3 * deep * deep, rgb(0x5c88b8u));
}
