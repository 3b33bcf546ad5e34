// Instanced sprites. Every shape is one rounded-box distance field, so there is nothing to branch on.
// Colours leave premultiplied; an additive sprite leaves an alpha of 0, so one blend mode serves both kinds.

// Mirrors `scene::Sprite`.
struct Instance {
    @location(0) box: vec4f,    // centre, half size
    @location(1) angle: f32,
    @location(2) color: vec4f,
    @location(3) edge: vec4u,   // corner (two bytes), stroke, blur
    @location(4) finish: vec4f, // taper, fade, gloss, additive
}

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) local: vec2f,
    @location(1) @interpolate(flat) color: vec4f,
    @location(2) @interpolate(flat) shape: vec4f, // half size, corner, half the stroke
    @location(3) @interpolate(flat) edge: vec4f,  // 1 / width of the edge, softness, taper and fade per unit of x
    @location(4) @interpolate(flat) lamp: vec4f,  // the way to the light in the sprite's own axes, gloss, bevel width
}

fn corner_of(sprite: Instance) -> f32 {
    return f32(sprite.edge.x + (sprite.edge.y << 8u)) / 16.0;
}

fn color_of(sprite: Instance) -> vec4f {
    return vec4f(sprite.color.rgb, 1.0 - sprite.finish.w) * sprite.color.a;
}

@vertex
fn vs_sprite(@builtin(vertex_index) index: u32, sprite: Instance) -> Fragment {
    let half_size = max(sprite.box.zw, vec2f(0.01));
    let blur = f32(sprite.edge.w);
    let edge_width = max(view.pixel, 2.0 * blur);
    let local = quad_corner(index) * (half_size + 0.5 * edge_width);
    let axis = vec2f(cos(sprite.angle), sin(sprite.angle));
    let across = vec2f(-axis.y, axis.x);
    let light = vec2f(-0.28, -0.96);
    let thinnest = min(half_size.x, half_size.y);
    let corner = min(corner_of(sprite), thinnest);
    // A filled shape is a stroke wider than the shape itself.
    let stroke = select(f32(sprite.edge.z) / 8.0, 1.0e3, sprite.edge.z == 0u);

    var out: Fragment;
    out.position = to_clip(sprite.box.xy + axis * local.x + across * local.y);
    out.local = local;
    out.color = color_of(sprite);
    out.shape = vec4f(half_size, corner, stroke);
    out.edge = vec4f(1.0 / edge_width, min(blur, 1.0), sprite.finish.xy * 0.5 / half_size.x);
    out.lamp = vec4f(dot(light, axis), dot(light, across), sprite.finish.z, min(4.5, 0.5 * thinnest));
    return out;
}

// Mesa's software driver fills an upright rectangle for much less than its two triangles, but only if nothing that it
// carries is marked as flat. So nothing in `Plain` or `Fill` is.

// All in pixels.
struct Plain {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(linear) local: vec4f, // the place, and the half size inside the corners
    @location(1) @interpolate(linear) color: vec4f,
    @location(2) @interpolate(linear) reach: f32,   // how far beyond that it is seen
}

// A sprite that is turned gets the upright rectangle around it, unless that has more than this many times its area.
const WORTH_BOXING = 2.1;

// For a layer with no stroke, blur, taper, fade or gloss in it.
@vertex
fn vs_plain(@builtin(vertex_index) index: u32, sprite: Instance) -> Plain {
    let half_size = sprite.box.zw / view.pixel;
    let axis = vec2f(cos(sprite.angle), sin(sprite.angle));
    let across = vec2f(-axis.y, axis.x);
    let own = half_size + 0.5;
    let around = abs(axis) * half_size.x + abs(across) * half_size.y + 0.5;
    let is_boxed = around.x * around.y < own.x * own.y * WORTH_BOXING * view.in_software;
    let way = quad_corner(index);
    let offset = select(axis * way.x * own.x + across * way.y * own.y, way * around, is_boxed);
    // With a corner of at least half a pixel, all that lies inside the corners is wholly covered.
    let corner = min(max(corner_of(sprite) / view.pixel, 0.5), min(half_size.x, half_size.y));
    let local = vec4f(dot(offset, axis), dot(offset, across), half_size - corner);
    return Plain(to_clip(sprite.box.xy + offset * view.pixel), local, color_of(sprite), corner + 0.5);
}

@fragment
fn fs_plain(in: Plain) -> @location(0) vec4f {
    let beyond = length(max(abs(in.local.xy) - in.local.zw, vec2f(0.0)));
    return in.color * saturate(in.reach - beyond);
}

struct Fill {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(linear) color: vec4f,
}

// Upright rectangles with hard edges, at every quality.
@vertex
fn vs_fill(@builtin(vertex_index) index: u32, sprite: Instance) -> Fill {
    let corner = sprite.box.xy + quad_corner(index) * sprite.box.zw;
    return Fill(to_clip(corner), vec4f(sprite.color.rgb, 1.0) * sprite.color.a);
}

@fragment
fn fs_fill(in: Fill) -> @location(0) vec4f {
    return in.color;
}

// The distance to the sprite's edge, and how much of the pixel it covers.
fn cover(in: Fragment) -> vec2f {
    let from_head = clamp(in.shape.x - in.local.x, 0.0, 2.0 * in.shape.x);
    let half_height = in.shape.y * (1.0 - in.edge.z * from_head);
    let outside = box_distance(in.local, vec2f(in.shape.x, half_height), min(in.shape.z, half_height));
    let band = max(outside, -outside - 2.0 * in.shape.w);
    let linear = saturate(0.5 - band * in.edge.x);
    // A blurred edge falls off as a cube, which reads as light and not as fog.
    let amount = mix(linear, linear * linear * linear, in.edge.y);
    return vec2f(outside, amount * (1.0 - in.edge.w * from_head));
}

// Low: flat colour with smooth edges.
@fragment
fn fs_flat(in: Fragment) -> @location(0) vec4f {
    return in.color * cover(in).y;
}

// How squarely the face and the bevel of a glossy sprite meet the light, each from -1 to 1.
fn facing(in: Fragment, outside: f32) -> vec2f {
    let face = dot(in.local / in.shape.xy, in.lamp.xy * abs(in.lamp.xy));
    let toward_edge = max(abs(in.local) - in.shape.xy + max(in.shape.z, in.lamp.w), vec2f(1.0e-3)) * sign(in.local);
    let bevel = saturate(1.0 + outside / in.lamp.w);
    let slope = dot(toward_edge, in.lamp.xy) * inverseSqrt(dot(toward_edge, toward_edge) + 1.0e-9);
    return vec2f(face, slope * bevel) * in.lamp.z;
}

fn lit(color: vec4f, light: f32) -> vec4f {
    let raised = mix(color.rgb, vec3f(color.a), max(light, 0.0));
    // Shadows lean to blue, like the room around them.
    return vec4f(raised * (1.0 + min(light, 0.0) * vec3f(1.0, 0.95, 0.7)), color.a);
}

// High: a graded face and a bevel.
@fragment
fn fs_shaded(in: Fragment) -> @location(0) vec4f {
    let covered = cover(in);
    return lit(in.color, dot(facing(in, covered.x), vec2f(0.17, 0.3))) * covered.y;
}

// Very high: adds a glassy sheen across the upper face and a glint on the bevel.
@fragment
fn fs_polished(in: Fragment) -> @location(0) vec4f {
    let covered = cover(in);
    let toward = facing(in, covered.x);
    let sheen = smoothstep(0.08, 0.2, toward.x) * 0.1;
    let glint = smoothstep(0.6, 0.95, toward.y) * 0.2;
    return lit(in.color, dot(toward, vec2f(0.15, 0.3)) + sheen + glint - 0.04 * in.lamp.z) * covered.y;
}
