// A summer day under snowy mountains, over brown earth.

// A heap of cloud whose flat base has its middle at `foot`.
fn cumulus(under: vec3f, p: vec2f, foot: vec2f, half_width: f32) -> vec3f {
    let at = (p - foot) / half_width;
    let puff = cell_at(at * 4.2 + foot);
    let fluff = fractal(p / 22.0) - 0.5;
    let heap = length(vec2f(at.x, max(-1.9 * at.y, 9.0 * at.y))) - 1.05 + 0.3 * dot(puff.offset, puff.offset) * 1.5 + 0.16 * fluff;
    let shade = ramp(-0.42, 0.1, at.y + 0.3 * fluff - 0.12 * at.x) * 0.8 + 0.2 * ramp(0.0, 0.2, puff.edge) * puff.offset.y;
    return mix(under, mix(rgb(0xffffffu), rgb(0xaac6eeu), saturate(shade)), 0.94 * ramp(0.02, -0.05, heap));
}

fn meadow_sky(p: vec2f) -> vec3f {
    var color = gradient(p.y, vec2f(210.0, 420.0), 0x1f5fd0u, 0x56a4eeu, 0xcfeaf2u);
    color = sun(color, p, vec2f(1050.0, 140.0), 30.0, rgb(0xfffbe0u));
    color = mix(color, clouds(color, p, vec2f(420.0, 46.0), 0.6, rgb(0xffffffu), rgb(0xe0ecfcu)), 0.3);
    color = cumulus(color, p, vec2f(250.0, 190.0), 150.0);
    color = cumulus(color, p, vec2f(790.0, 265.0), 125.0);
    color = cumulus(color, p, vec2f(1230.0, 240.0), 100.0);
    color = mountains(color, p, Range(vec4f(470.0, 330.0, 330.0, 3.2), 0x9aa9dcu, 0x7285c4u, 0xb5d2e6u, 262.0));
    color = mountains(color, p, Range(vec4f(520.0, 270.0, 250.0, 17.6), 0x5f97acu, 0x457897u, 0x93bfc4u, 0.0));
    color = mix(color, mix(rgb(0x4a8a86u), rgb(0x7db1a4u), ramp(430.0, 560.0, p.y)), inside(firs(p, 510.0, 30.0)));
    return mix(color, mix(rgb(0x2c6b62u), rgb(0x4c8c74u), ramp(490.0, 640.0, p.y)), inside(firs(p, 585.0, 52.0)));
}

fn meadow_ground(p: vec2f) -> vec3f {
    let deep = ramp(380.0, 620.0, folded(p));
    let earth = strata(p, 46.0, mix(rgb(0xb87c42u), rgb(0x74503cu), deep), mix(rgb(0x8a5228u), rgb(0x4a3534u), deep));
    let pebbled = stones(earth, p, 11.0, 0.07, rgb(0xc09a6cu));
    return stones(pebbled, p, 36.0, 0.1 + 0.6 * deep * deep, mix(rgb(0xa88c70u), rgb(0x80726eu), deep));
}
