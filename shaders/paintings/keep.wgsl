// A castle on its crag at nightfall, over masonry.

// The distance to a tower whose walls end at `top`, with a spire or else with battlements.
fn tower(p: vec2f, top: vec2f, half_width: f32, spire: f32) -> f32 {
    let aside = abs(p.x - top.x);
    let notch = select(5.0 * step(2.6, off_grid(p.x - top.x, 10.0)), 0.0, spire > 0.0);
    let walls = max(aside - half_width - 2.5 * step(p.y, top.y + 13.0), top.y + notch - p.y);
    let roof = max(aside - (half_width + 6.0) * (1.0 - (top.y - p.y) / max(spire, 0.01)), p.y - top.y);
    return min(walls, max(roof, top.y - spire - p.y));
}

fn castle(under: vec3f, p: vec2f) -> vec3f {
    var walls = min(tower(p, vec2f(330.0, 318.0), 128.0, 0.0), tower(p, vec2f(330.0, 250.0), 42.0, 0.0));
    walls = min(walls, min(tower(p, vec2f(206.0, 276.0), 15.0, 44.0), tower(p, vec2f(452.0, 284.0), 16.0, 46.0)));
    walls = min(walls, min(tower(p, vec2f(312.0, 196.0), 14.0, 56.0), tower(p, vec2f(374.0, 232.0), 10.0, 38.0)));
    walls = min(walls, tower(p, vec2f(256.0, 284.0), 17.0, 0.0));
    let aside = max(abs(p.x - 330.0) - 135.0, 0.0);
    let crag = 345.0 + 190.0 * (1.0 - exp2(-aside / 100.0)) + 40.0 * peaks(p.x / 80.0) - p.y;
    let room = (p - vec2f(4.0, 0.0)) / vec2f(22.0, 30.0);
    let window = box_distance((fract(room) - 0.5) * vec2f(22.0, 30.0), vec2f(2.0, 4.5), 2.0);
    let is_lit = step(luck(floor(room)).x, 0.42) * step(walls, -5.0) * step(14.0, crag);
    let stone = mix(rgb(0x38346cu) * (0.9 + 0.2 * noise(p / vec2f(14.0, 40.0))), rgb(0x8870a4u), ramp(330.0, 560.0, p.y));
    let face = stone + rgb(0xffc060u) * is_lit * (0.85 * inside(window) + 0.15 * glow(window, 2.0));
    return mix(under, face, inside(min(max(walls, p.y - 420.0), 0.7 * crag)));
}

fn keep_sky(p: vec2f) -> vec3f {
    var color = gradient(p.y, vec2f(220.0, 420.0), 0x1c2260u, 0x6c60acu, 0xf8b8a0u) + stars(p, 38.0) * ramp(220.0, 20.0, p.y);
    color = moon(color, p, vec2f(980.0, 150.0), 36.0, rgb(0xfff0d8u));
    color = clouds(color, p + 310.0, vec2f(330.0, 70.0), 0.62 * ramp(360.0, 200.0, p.y), rgb(0xe8c0d0u), rgb(0x8070b4u));
    color = mountains(color, p, Range(vec4f(480.0, 260.0, 310.0, 61.4), 0x9084bcu, 0x7068acu, 0xd0a0b0u, 300.0));
    color = castle(color, p);
    color = mix(color, mix(rgb(0x4c4684u), rgb(0x74629cu), ramp(470.0, 580.0, p.y)), inside(firs(p, 545.0, 30.0)));
    return mix(color, rgb(0x2c2c5cu), inside(firs(p, 615.0, 52.0)));
}

fn keep_ground(p: vec2f) -> vec3f {
    let size = vec2f(42.0, 21.0);
    let course = floor(p.y / size.y);
    let at = vec2f(p.x / size.x + 0.5 * course + 0.25 * luck(vec2f(course, 1.0)).x, p.y / size.y);
    let own = luck(floor(at));
    let local = (fract(at) - 0.5) * size;
    let depth = -box_distance(local, 0.5 * size - 0.4, 3.5) - 1.3 * noise(p / 5.0);
    let weathered = fractal(p / 70.0);
    var stone = mix(rgb(0xc4b496u), rgb(0x948a7cu), own.x) * (0.86 + 0.16 * noise(p / 2.2) + 0.14 * weathered);
    stone *= 1.0 - 0.3 * glow(depth, 1.6) * clamp(0.2 * local.y - 0.03 * local.x, -0.8, 1.0);
    stone = mix(stone, rgb(0x5c7c40u), 0.7 * ramp(0.56, 0.72, weathered + 0.14 * glow(depth, 2.0)));
    return mix(rgb(0x4c443eu), stone, inside(-depth)) * (1.0 - 0.42 * ramp(340.0, 660.0, p.y));
}
