//! The same moving, turned, half-transparent squares of 16×16 with smooth edges, drawn by Carom and by macroquad.
//!
//! macroquad has two ordinary ways to that picture, and both are measured: a texture of one square, and a material
//! whose shader works the edge out. Its batches are as large as it allows.

use std::io::Write;
use std::time::Instant;

use carom::render::{Offscreen, WindowTarget, keep_freed_memory};
use carom::scene::{Color, Frame, Layer, Quality, Sprite, theme};
use carom::sim::Rng;
use glam::{UVec2, Vec2, uvec2, vec2};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude as quad;

use crate::pairs::Pairs;
use crate::{own_process, window};

const SIZE: UVec2 = uvec2(1280, 720);
const SIDE: f32 = 16.0;
const COLOR: [u8; 4] = [76, 194, 255, 128];
/// The frames that are timed, after those that compile shaders.
const FRAMES: u32 = 20;
const WARM_UP: u32 = 4;
/// The pictures are compared with few enough squares for their edges to show.
const PICTURED: usize = 2000;

const VERTEX: &str = "#version 100
    attribute vec3 position; attribute vec2 texcoord; attribute vec4 color0;
    uniform mat4 Model; uniform mat4 Projection;
    varying vec2 local; varying lowp vec4 color;
    void main() {
        gl_Position = Projection * Model * vec4(position, 1);
        local = texcoord * 17.0 - 8.5;
        color = color0 / 255.0;
    }";
const FRAGMENT: &str = "#version 100
    precision highp float;
    varying vec2 local; varying lowp vec4 color;
    void main() {
        gl_FragColor = vec4(color.rgb, color.a * clamp(8.5 - max(abs(local.x), abs(local.y)), 0.0, 1.0));
    }";

/// The place and the angle of each square.
struct Squares(Vec<(Vec2, f32)>);

impl Squares {
    fn new(count: usize) -> Self {
        let mut rng = Rng::new(1);
        let square = |_| (vec2(rng.between(12.0, 1240.0), rng.between(12.0, 680.0)), rng.between(0.0, 6.0));
        Self((0..count).map(square).collect())
    }

    fn move_on(&mut self) {
        for (place, angle) in &mut self.0 {
            *place += 1.0;
            *angle += 0.02;
        }
    }

    fn fill(&self, frame: &mut Frame) {
        frame.begin(Quality::Low, false);
        for &(place, angle) in &self.0 {
            frame.add(Layer::Bodies, Sprite::new(place, Vec2::splat(SIDE / 2.0), Color(COLOR)).turned(angle));
        }
    }
}

fn print_frame_time(start: Instant) {
    println!("{}", start.elapsed().as_secs_f64() * 1000.0 / f64::from(FRAMES));
}

fn by_carom(mut squares: Squares) {
    window::with_window(|display, window| {
        let mut target = pollster::block_on(WindowTarget::open(display, window, SIZE)).unwrap();
        let (mut frame, mut start) = (Frame::default(), Instant::now());
        target.vsync = false;
        for n in 0..WARM_UP + FRAMES {
            if n == WARM_UP {
                target.gpu().unwrap().finish().unwrap();
                start = Instant::now();
            }
            squares.move_on();
            squares.fill(&mut frame);
            target.draw(&frame, || {}).unwrap();
        }
        target.gpu().unwrap().finish().unwrap();
        print_frame_time(start);
    });
}

enum Means {
    Texture(quad::Texture2D),
    Material(quad::Material),
}

impl Means {
    /// The square has a clear border, which filtering makes a smooth edge of.
    fn texture() -> Self {
        let texel = |n: usize| {
            [255, 255, 255, if (1..17).contains(&(n % 18)) && (1..17).contains(&(n / 18)) { 255 } else { 0 }]
        };
        Self::Texture(quad::Texture2D::from_rgba8(18, 18, &(0..18 * 18).flat_map(texel).collect::<Vec<u8>>()))
    }

    fn material() -> Self {
        let alpha = BlendValue::SourceAlpha;
        let blend = BlendState::new(Equation::Add, BlendFactor::Value(alpha), BlendFactor::OneMinusValue(alpha));
        let pipeline_params = quad::PipelineParams { color_blend: Some(blend), ..Default::default() };
        let source = quad::ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT };
        Self::Material(
            quad::load_material(source, quad::MaterialParams { pipeline_params, ..Default::default() }).unwrap(),
        )
    }

    fn draw(&self, squares: &Squares) {
        // The edge reaches half a pixel beyond the square.
        let (side, color) = (SIDE + 1.0, quad::Color::from(COLOR));
        quad::clear_background(theme::BACKGROUND.0.into());
        match self {
            Self::Texture(texture) => {
                let source = Some(quad::Rect::new(0.5, 0.5, side, side));
                for &(place, rotation) in &squares.0 {
                    let params = quad::DrawTextureParams { rotation, source, ..Default::default() };
                    quad::draw_texture_ex(texture, place.x - side / 2.0, place.y - side / 2.0, color, params);
                }
            }
            Self::Material(material) => {
                quad::gl_use_material(material);
                for &(place, rotation) in &squares.0 {
                    let params = quad::DrawRectangleParams { offset: quad::vec2(0.5, 0.5), rotation, color };
                    quad::draw_rectangle_ex(place.x, place.y, side, side, params);
                }
            }
        }
    }
}

fn in_macroquad(work: impl Future<Output = ()> + 'static) {
    // Carom's renderer does this for itself.
    keep_freed_memory();
    let mut window =
        quad::Conf { window_width: SIZE.x as i32, window_height: SIZE.y as i32, sample_count: 1, ..Default::default() };
    window.platform.swap_interval = Some(0);
    let config = macroquad::conf::Conf {
        miniquad_conf: window,
        draw_call_vertex_capacity: 64_000,
        draw_call_index_capacity: 96_000,
        ..Default::default()
    };
    macroquad::Window::from_config(config, work);
}

/// A software driver has drawn a frame by the time that it has shown it, so there is no last one to wait for.
async fn by_macroquad(means: fn() -> Means, mut squares: Squares) {
    let (means, mut start) = (means(), Instant::now());
    for n in 0..WARM_UP + FRAMES {
        if n == WARM_UP {
            start = Instant::now();
        }
        squares.move_on();
        means.draw(&squares);
        quad::next_frame().await;
    }
    print_frame_time(start);
}

/// Writes RGBA, from the bottom row up.
async fn picture_by_macroquad(means: fn() -> Means) {
    let means = means();
    quad::next_frame().await;
    means.draw(&Squares::new(PICTURED));
    std::io::stdout().write_all(&quad::get_screen_data().bytes).unwrap();
}

/// The part of one process. With no squares it gives a picture, and otherwise the milliseconds of a frame.
pub fn draw(side: &str, count: usize) {
    let means = if side == "texture" { Means::texture } else { Means::material };
    match (side, count) {
        ("carom", _) => by_carom(Squares::new(count)),
        (_, 0) => in_macroquad(picture_by_macroquad(means)),
        _ => in_macroquad(by_macroquad(means, Squares::new(count))),
    }
}

fn output_of(side: &str, count: usize) -> Vec<u8> {
    own_process(&format!("{side} {count}")).output().unwrap().stdout
}

fn assert_same_picture(side: &str) {
    let (mut offscreen, mut frame) = (Offscreen::new(SIZE).unwrap(), Frame::default());
    Squares::new(PICTURED).fill(&mut frame);
    offscreen.draw(&frame, None).unwrap();
    let (ours, theirs) = (offscreen.read().unwrap(), output_of(side, 0));
    assert_eq!(theirs.len(), 4 * ours.pixels.len());
    let theirs = theirs.as_chunks::<4>().0.chunks(SIZE.x as usize).rev().flatten();
    let gap = |(ours, theirs): (&[u8; 3], &[u8; 4])| (0..3).map(|n| ours[n].abs_diff(theirs[n])).max().unwrap();
    let gaps: Vec<u8> = ours.pixels.iter().zip(theirs).map(gap).collect();
    let apart = 100.0 * gaps.iter().filter(|&&gap| gap > 3).count() as f64 / gaps.len() as f64;
    println!("With a {side}, {apart:.2}% of macroquad's pixels are over 3 levels from Carom's.");
    // The three round a corner's one pixel differently.
    assert!(apart < 1.0, "the pictures differ");
}

pub fn compare() {
    for side in ["texture", "material"] {
        assert_same_picture(side);
        for count in [10_000, 50_000] {
            let time = |side: &str| serde_json::from_slice::<f64>(&output_of(side, count)).unwrap();
            let what = format!("Milliseconds for a frame of {count} sprites, with a {side}");
            Pairs::run(|| time(side), || time("carom")).print(&what, ["macroquad", "Carom"], |&time| time);
        }
    }
}
