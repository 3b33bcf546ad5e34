// The arenas of the paddle games. Each is dim, so that the ball stands out from it.

const ARENA = vec2f(1280.0, 720.0);

// A floor of light that runs off to a city under a striped sun.
fn neon_court(p: vec2f) -> vec3f {
    let horizon = 440.0;
    var color = gradient(p.y, vec2f(260.0, horizon), 0x060a24u, 0x141a56u, 0x4c2478u) + 0.5 * stars(p, 44.0) * ramp(380.0, 100.0, p.y);
    let beyond = distance(p, vec2f(640.0, 390.0)) - 165.0;
    let slat = inside((p.y - 300.0) / 30.0 - off_grid(p.y, 20.0));
    color += rgb(0x8030a0u) * 0.22 * glow(beyond, 50.0);
    color = mix(color, mix(rgb(0x2c58a8u), rgb(0x902c88u), ramp(230.0, 420.0, p.y)), 0.8 * inside(beyond) * slat);
    for (var n = 0; n < 2; n++) {
        let width = 34.0 + 20.0 * f32(n);
        let own = luck(vec2f(floor(p.x / width), f32(n)));
        let rise = ramp(110.0, 620.0, abs((floor(p.x / width) + 0.5) * width - 640.0));
        let depth = p.y - horizon + (8.0 + (170.0 - 50.0 * f32(n)) * rise) * (0.35 + 0.65 * own.x);
        let room = p / vec2f(6.8, 10.0);
        let is_lit = step(luck(floor(room)).x, 0.16) * step(0.5, fract(room.x)) * step(0.55, fract(room.y)) * step(6.0, depth);
        color = mix(color, mix(rgb(0x1c1850u), rgb(0x0c0e30u), f32(n)) + rgb(0x2c6ca0u) * 0.55 * is_lit, inside(-depth));
    }
    let below = max(p.y - horizon, 0.0) + 14.0;
    let line = min(off_grid(p.x - 640.0, 0.62 * below) / length(vec2f(1.0, (p.x - 640.0) / below)), off_grid(1500.0 / below, 1.3) * below * below / 1500.0);
    let shine = rgb(0x70287cu) * 0.6 * glow(abs(p.x - 640.0), 110.0) * glow(below, 90.0);
    let ground = rgb(0x080c2cu) + shine + rgb(0x2878e0u) * (0.3 * inside(line - 0.8) + 0.16 * glow(line, 3.0)) * ramp(20.0, 130.0, below);
    color = mix(color, ground, inside(horizon - p.y)) + rgb(0x8850e0u) * 0.3 * glow(abs(p.y - horizon), 7.0);
    return vignette(color, p, ARENA);
}

// Tiers of arches and a crowd around a floor of sand, lit blue from one side and red from the other.
fn colosseum(p: vec2f) -> vec3f {
    let aside = (p.x - 640.0) / 640.0;
    let light = mix(rgb(0x3c78e0u), rgb(0xe04858u), ramp(-0.5, 0.5, aside)) * (0.5 + 0.5 * aside * aside);
    var color = mix(rgb(0x0a081cu), light * 0.5, ramp(0.0, 260.0, p.y)) + 0.5 * stars(p, 40.0);
    // The wall curves toward the eye at both ends.
    let at = vec2f(asin(0.8 * aside) * 760.0, 330.0 + (p.y - 330.0) / (1.0 + 0.5 * aside * aside));
    let stone = (rgb(0x201a28u) + 0.24 * light) * (0.75 + 0.5 * fractal(at / 26.0));
    let bay = vec2f(off_grid(at.x, 64.0), fract((at.y - 170.0) / 78.0) * 78.0);
    let arch = length(vec2f(bay.x, min(bay.y - 38.0, 0.0))) - 20.0;
    let arcade = mix(stone * (1.0 + 0.4 * glow(arch, 2.0) + 0.5 * inside(bay.y - 6.0)), 0.3 * stone + rgb(0x502810u) * bay.y / 130.0, inside(arch));
    color = mix(color, arcade, inside(170.0 - at.y));

    let seat = vec2f(at.x / 11.0 + 0.5 * floor(at.y / 15.0), at.y / 15.0);
    let own = luck(floor(seat));
    let head = length((fract(seat) - vec2f(0.5, 0.35 + 0.2 * own.w)) * vec2f(11.0, 15.0)) - 3.3;
    let person = max(inside(head), 0.6 * step(0.7, fract(seat.y)) * step(abs(fract(seat.x) - 0.5), 0.4));
    color = mix(color, 0.4 * stone + person * (0.2 * light + 0.08 * own.xyz), inside(326.0 - at.y));
    color = mix(color, stone * (0.85 + 0.5 * glow(at.y - 416.0, 2.0) - 0.3 * inside(off_grid(at.x, 48.0) - 1.0)), inside(416.0 - at.y));

    let ring = length((p - vec2f(640.0, 610.0)) * vec2f(1.0, 4.2));
    let marks = inside(abs(ring - 330.0) - 4.0) + inside(abs(ring - 120.0) - 3.0);
    let sand = (rgb(0x2c2024u) + 0.2 * light) * (0.7 + 0.5 * fractal(p / vec2f(90.0, 12.0)) + 0.35 * marks + 0.5 * glow(ring, 260.0));
    return vignette(mix(color, sand * (0.5 + 0.5 * ramp(456.0, 500.0, at.y)), inside(456.0 - at.y)), p, ARENA);
}

// Ranks of firs in the mist, by a lake.
fn wildwood(p: vec2f) -> vec3f {
    let shore = 590.0;
    let ripple = ramp(shore, 720.0, p.y) * 26.0 * (noise(p / vec2f(70.0, 3.0)) - 0.5);
    let at = vec2f(p.x + ripple, min(p.y, shore - 2.4 * (p.y - shore)));
    var color = gradient(at.y, vec2f(240.0, 470.0), 0x04141eu, 0x0a3440u, 0x24705cu) + 0.6 * stars(at, 32.0) * ramp(360.0, 60.0, at.y);
    color += rgb(0x30c090u) * 0.2 * ramp(0.45, 0.8, fractal(vec2f(at.x / 380.0, (at.y + 0.2 * at.x) / 110.0)));
    color = mountains(color, at, Range(vec4f(520.0, 330.0, 400.0, 12.4), 0x174c50u, 0x103c46u, 0x226458u, 0.0));
    color = mix(color, mix(rgb(0x0f4040u), rgb(0x1a564cu), ramp(440.0, 560.0, at.y)), inside(firs(at, 530.0, 44.0)));
    color = mix(color, rgb(0x08282cu), inside(firs(at, 605.0, 72.0)));
    color = mix(color, 0.7 * color + rgb(0x04181eu), inside(shore - p.y)) + rgb(0x40a088u) * 0.12 * glow(abs(p.y - shore), 5.0);
    return vignette(color, p, ARENA);
}

fn pagoda(p: vec2f, foot: vec2f) -> f32 {
    let risen = foot.y - p.y;
    let storey = clamp(floor(risen / 52.0), 0.0, 4.0);
    let aside = abs(p.x - foot.x);
    let reach = 96.0 - 12.0 * storey;
    let within = risen - 52.0 * storey;
    let eave = 26.0 + 9.0 * pow(aside / reach, 4.0);
    let roof = max(max(eave - within, within - eave - 27.0 * (1.0 - aside / reach) - 1.5), aside - reach);
    return min(min(roof, max(aside - 0.5 * reach, within - 40.0)), max(aside - 2.0, risen - 320.0));
}

// A pagoda and bamboo under a great moon.
fn dojo(p: vec2f) -> vec3f {
    var color = gradient(p.y, vec2f(300.0, 620.0), 0x0c0a22u, 0x281a52u, 0x542c6cu) + 0.5 * stars(p, 40.0);
    color = moon(color, p, vec2f(880.0, 290.0), 130.0, rgb(0x6c54a4u));
    color = clouds(color, p, vec2f(420.0, 60.0), 0.6, rgb(0x54408cu), rgb(0x281c50u));
    color = mountains(color, p, Range(vec4f(660.0, 320.0, 380.0, 7.3), 0x34245cu, 0x281c4eu, 0x442868u, 0.0));
    let hill = 600.0 + 0.0005 * (p.x - 940.0) * (p.x - 940.0) + 20.0 * noise(p / 50.0) - p.y;
    color = mix(color, rgb(0x140e2cu), inside(min(pagoda(p, vec2f(940.0, 620.0)), hill)));
    let x = p.x + 0.00009 * (720.0 - p.y) * (720.0 - p.y) * sign(p.x - 640.0);
    let own = luck(vec2f(floor(x / 44.0), 2.0));
    let joint = off_grid(p.y + 90.0 * own.y, 90.0);
    let cane = abs(fract(x / 44.0) - 0.3 - 0.4 * own.x) * 44.0 - 3.0 - 4.0 * own.z - 1.6 * glow(joint, 2.0);
    return vignette(mix(color, rgb(0x0c0a20u), inside(cane) * step(floor(x / 44.0), 5.0)), p, ARENA);
}
