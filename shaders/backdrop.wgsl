// The pool of light behind a field or a menu.

// Mirrors `BackdropInstance`.
struct Instance {
    @location(0) box: vec4f,   // centre, half size
    @location(1) corner: f32,
    @location(2) inner: vec4f,
    @location(3) focus: vec4u, // x and y, in 255ths of the box
    @location(4) outer: vec4f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) place: vec4f, // from the centre in units, and from the focus in radii
    @location(1) @interpolate(flat) inner: vec4f,
    @location(2) @interpolate(flat) outer: vec4f,
    @location(3) @interpolate(flat) shape: vec4f, // half size, corner, pixels to a unit
}

@vertex
fn vs_backdrop(@builtin(vertex_index) index: u32, backdrop: Instance) -> Fragment {
    let corner = quad_corner(index);
    let local = corner * backdrop.box.zw;
    var out: Fragment;
    out.position = to_clip(backdrop.box.xy + local);
    out.place = vec4f(local, (corner * 0.5 + 0.5 - vec2f(backdrop.focus.xy) / 255.0) * 1.25);
    out.inner = backdrop.inner;
    out.outer = backdrop.outer;
    out.shape = vec4f(backdrop.box.zw, backdrop.corner, 1.0 / view.pixel);
    return out;
}

fn pool(in: Fragment) -> vec3f {
    let light = saturate(1.0 - dot(in.place.zw, in.place.zw));
    return mix(in.outer.rgb, in.inner.rgb, light * light) + dither(in.position.xy);
}

// Opaque to its edges, which spares the blending.
@fragment
fn fs_square(in: Fragment) -> @location(0) vec4f {
    return vec4f(pool(in), 1.0);
}

@fragment
fn fs_rounded(in: Fragment) -> @location(0) vec4f {
    return vec4f(pool(in), 1.0) * saturate(0.5 - box_distance(in.place.xy, in.shape.xy, in.shape.z) * in.shape.w);
}
