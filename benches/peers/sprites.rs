//! The same moving, rotated, half-transparent squares of 16×16, drawn by Carom and by macroquad.

use std::time::Instant;

use crate::{median, own_process, window};
use carom::render::WindowTarget;
use carom::scene::{Color, Frame, Layer, Quality, Sprite};
use carom::sim::Rng;
use glam::{Vec2, uvec2, vec2};
use macroquad::prelude as quad;

const FRAMES: usize = 40;

/// The place and the angle of each square.
struct Squares(Vec<(Vec2, f32)>);

impl Squares {
    fn new(count: usize) -> Self {
        let mut rng = Rng::new(1);
        Self(
            (0..count)
                .map(|_| (vec2(rng.between(12.0, 1220.0), rng.between(12.0, 660.0)), rng.between(0.0, 6.0)))
                .collect(),
        )
    }

    fn move_on(&mut self) {
        for (place, angle) in &mut self.0 {
            *place += 1.0;
            *angle += 0.02;
        }
    }
}

/// The seconds that each frame took to record, and in all.
#[derive(Default)]
struct Times([Vec<f64>; 2]);

impl Times {
    fn note(&mut self, part: usize, start: Instant) {
        self.0[part].push(start.elapsed().as_secs_f64());
    }

    fn print(self) {
        println!("{:?}", self.0.map(median));
    }
}

pub fn by_carom(count: usize) {
    window::with_window(|display, window| {
        let mut target = pollster::block_on(WindowTarget::open(display, window, uvec2(1280, 720))).unwrap();
        let (mut squares, mut frame, mut times) = (Squares::new(count), Frame::default(), Times::default());
        target.vsync = false;
        for _ in 0..FRAMES {
            squares.move_on();
            let start = Instant::now();
            frame.begin(Quality::Low, false);
            for &(place, angle) in &squares.0 {
                frame
                    .add(Layer::Bodies, Sprite::new(place, Vec2::splat(8.0), Color([76, 194, 255, 128])).turned(angle));
            }
            times.note(0, start);
            target.draw(&frame, || {}).unwrap();
            target.gpu().unwrap().finish().unwrap();
            times.note(1, start);
        }
        times.print();
    });
}

pub fn by_macroquad(count: usize) {
    let mut window = quad::Conf { window_width: 1280, window_height: 720, sample_count: 1, ..Default::default() };
    window.platform.swap_interval = Some(0);
    // Its default batches are smaller than they could be.
    let config = macroquad::conf::Conf {
        miniquad_conf: window,
        draw_call_vertex_capacity: 64_000,
        draw_call_index_capacity: 96_000,
        ..Default::default()
    };
    macroquad::Window::from_config(config, async move {
        let (mut squares, mut times) = (Squares::new(count), Times::default());
        let texture = quad::Texture2D::from_rgba8(16, 16, &[255; 16 * 16 * 4]);
        for _ in 0..FRAMES {
            squares.move_on();
            let start = Instant::now();
            for &(place, rotation) in &squares.0 {
                let params = quad::DrawTextureParams { rotation, ..Default::default() };
                quad::draw_texture_ex(
                    &texture,
                    place.x - 8.0,
                    place.y - 8.0,
                    quad::Color::from_rgba(76, 194, 255, 128),
                    params,
                );
            }
            times.note(0, start);
            quad::next_frame().await;
            times.note(1, start);
        }
        times.print();
    });
}

pub fn compare() {
    for count in [10_000, 50_000] {
        let run = |name: &str| -> [f64; 2] {
            serde_json::from_slice(&own_process(&format!("{name} {count}")).output().unwrap().stdout).unwrap()
        };
        let rounds: Vec<_> = (0..3).map(|_| ["carom", "macroquad"].map(run)).collect();
        for (part, what, scale, unit) in
            [(0, "record", 1e9 / f64::from(count), "ns a sprite"), (1, "whole frame", 1e3, "ms")]
        {
            let [ours, theirs] =
                [0, 1].map(|side| median(rounds.iter().map(|round| round[side][part] * scale).collect()));
            println!(
                "{count} sprites, {what}: Carom {ours:.1} {unit}, macroquad {theirs:.1}: {:.2} times as fast",
                theirs / ours
            );
        }
    }
}
