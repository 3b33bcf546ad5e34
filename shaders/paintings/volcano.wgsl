// A mountain in eruption under its own smoke, over basalt with fire in its cracks.

const VENT = vec2f(800.0, 215.0);

fn cone(under: vec3f, p: vec2f) -> vec3f {
    let aside = p.x - VENT.x;
    let flank = max(abs(aside) - 44.0, 0.0);
    let depth = p.y - VENT.y - 330.0 * (1.0 - exp2(-flank / 210.0)) - 22.0 * (peaks(p.x / 90.0) - 0.5);
    let below = p.y - VENT.y;
    let fan = vec2f(aside / (below + 70.0) * 5.0, below / 110.0);
    let gullies = fractal(fan + 3.0);
    let rock = mix(rgb(0x2e1018u), rgb(0x5c1e20u), gullies) + rgb(0xff5010u) * 0.5 * glow(distance(p, VENT), 34.0);
    let flow = glow(abs(gullies - 0.5) * 100.0, 1.3) * ramp(260.0, 20.0, below) * ramp(5.0, 2.0, abs(fan.x));
    let face = mix(mix(rock, rgb(0xffa030u), flow), rgb(0xa83418u), ramp(340.0, 560.0, p.y));
    return mix(under, face, inside(-0.7 * depth));
}

fn volcano_sky(p: vec2f) -> vec3f {
    var color = gradient(p.y, vec2f(240.0, 460.0), 0x1a070eu, 0x62141cu, 0xe85c20u);
    color = clouds(color, p, vec2f(300.0, 90.0), 0.95 * ramp(330.0, 90.0, p.y), rgb(0x200a12u), rgb(0x6c1e1cu));
    let risen = VENT.y - p.y;
    let billow = fractal(p / 55.0);
    let plume = abs(p.x - VENT.x + 0.003 * risen * risen) - 34.0 - 0.6 * risen - 110.0 * (billow - 0.5);
    let smoke = mix(rgb(0x1c0c12u), rgb(0xf06820u), glow(risen, 52.0) * (0.3 + 1.2 * fractal((p + vec2f(0.0, 9.0)) / 55.0)));
    color = mix(color, smoke + 0.16 * (billow - 0.4) * rgb(0xff8070u), ramp(8.0, -10.0, plume) * ramp(-30.0, 0.0, risen));
    color += rgb(0xff6018u) * 0.55 * glow(distance(p, VENT), 60.0);
    color = mountains(color, p, Range(vec4f(480.0, 220.0, 260.0, 5.5), 0x8c2a24u, 0x701e22u, 0xd04c20u, 0.0));
    return mountains(cone(color, p), p, Range(vec4f(620.0, 240.0, 190.0, 29.1), 0x5c1a1au, 0x42121au, 0xb83c18u, 0.0));
}

fn volcano_ground(p: vec2f) -> vec3f {
    let rock = strata(p, 50.0, rgb(0x544856u), rgb(0x342c3au));
    let slab = cell_at((p + 14.0 * noise(p / 24.0)) / 46.0);
    let heat = ramp(0.45, 0.8, noise(p / 130.0 + 4.0) + 0.45 * ramp(380.0, 640.0, p.y) - 0.1);
    let gap = slab.edge * 46.0;
    let face = rock * (0.9 + 0.25 * slab.luck.z - 0.22 * slab.offset.y) * (1.0 - 0.5 * glow(gap, 1.2));
    let fire = mix(rgb(0xff5a14u), rgb(0xffd060u), glow(gap, 0.5) * heat);
    return mix(face + rgb(0xd03008u) * 0.5 * heat * glow(gap, 3.0), fire, heat * inside(gap - 1.3 * heat));
}
