// Chance that depends only on the place. It is made of whole numbers, so every adapter paints the same picture.

// What a step along x and along y adds to the key of a square.
const STRIDES = vec2i(1619, 313373);

// Four numbers from 0 to 1, one for each key.
fn scramble(keys: vec4i) -> vec4f {
    var bits = bitcast<vec4u>(keys) * 0x9e3779b1u;
    bits = (bits ^ (bits >> vec4u(15u))) * 0x85ebca6bu;
    bits = (bits ^ (bits >> vec4u(13u))) * 0xc2b2ae35u;
    return vec4f(vec4i(bits >> vec4u(8u))) / 16777216.0;
}

fn key_of(square: vec2f) -> i32 {
    return i32(square.x) * STRIDES.x + i32(square.y) * STRIDES.y;
}

// Four such numbers for a square of a lattice.
fn luck(square: vec2f) -> vec4f {
    return scramble(key_of(square) + vec4i(0, 401, 802, 1203));
}

// Smooth, from 0 to 1, with about one bump to a unit.
fn noise(p: vec2f) -> f32 {
    let corners = scramble(key_of(floor(p)) + vec4i(0, STRIDES.x, STRIDES.y, STRIDES.x + STRIDES.y));
    let within = fract(p);
    let share = within * within * (3.0 - 2.0 * within);
    let rows = mix(corners.xz, corners.yw, share.x);
    return mix(rows.x, rows.y, share.y);
}

// The same with finer and finer bumps on it. Each size is turned, to hide the lattice.
fn fractal(p: vec2f) -> f32 {
    var at = p;
    var sum = 0.0;
    var weight = 0.516;
    for (var n = 0; n < 5; n++) {
        sum += weight * noise(at);
        at = vec2f(1.7 * at.x + 1.1 * at.y, 1.7 * at.y - 1.1 * at.x) + 11.3;
        weight *= 0.5;
    }
    return sum;
}
