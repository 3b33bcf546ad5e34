//! What is behind the bricks in each world of the adventure. It is dim, so that nothing in it can be taken for a ball.

use glam::{Vec2, vec2};

use super::parts::spokes;
use crate::games::arkanoid::AREA;
use crate::games::arkanoid::campaign::adventure::World;
use crate::games::arkanoid::campaign::sim::level::COURT;
use crate::scene::{Color, Frame, Layer, Sprite, theme};
use crate::sim::Rng;

const MOTES: u64 = 46;

/// Small things that drift by `wind` units a tick, each at a rate of its own.
fn draw_motes(frame: &mut Frame, wind: Vec2, color: Color, time: f32) {
    let mut rng = Rng::new(MOTES);
    for _ in 0..MOTES {
        let (start, depth) = (vec2(rng.unit(), rng.unit()) * COURT.size(), rng.between(0.3, 1.0));
        let place = COURT.min + (start + wind * depth * time).rem_euclid(COURT.size());
        frame.add(Layer::Decor, Sprite::circle(place, 0.6 + 1.3 * depth, color.faded(0.45 * depth)));
    }
}

/// The shapes along the foot of the court.
fn draw_land(frame: &mut Frame, world: World, color: Color, time: f32) {
    let mut rng = Rng::new(world as u64);
    let mut add = |sprite: Sprite| frame.add(Layer::Decor, sprite);
    match world {
        World::Garden => {
            for n in 0..44 {
                let (root, height) = (vec2(70.0 + 19.0 * n as f32, 724.0), rng.between(50.0, 150.0));
                let lean = rng.between(-24.0, 24.0) + 7.0 * libm::sinf(time * 0.015 + n as f32 * 0.4);
                add(Sprite::wedge(root + vec2(lean, -height), root, 17.0, color));
            }
        }
        World::Clockwork => {
            for (center, radius, rate) in
                [(vec2(190.0, 640.0), 130.0, 1.0), (vec2(400.0, 730.0), 84.0, -1.55), (vec2(800.0, 600.0), 100.0, -1.2)]
            {
                add(Sprite::circle(center, radius, color).outlined(22.0));
                for way in spokes((radius / 8.0) as u32, time * 0.002 * rate) {
                    add(Sprite::new(center + way * (radius + 5.0), vec2(10.0, 12.0), color).turned(way.to_angle()));
                }
                for way in spokes(4, time * 0.002 * rate) {
                    add(Sprite::line(center, center + way * (radius - 14.0), 14.0, color));
                }
            }
        }
        World::Orbit => {
            let planet = Sprite::circle(vec2(300.0, 1120.0), 540.0, color);
            add(planet);
            add(Sprite::circle(planet.center.into(), 542.0, theme::BLUE.faded(0.3)).outlined(3.0));
        }
        World::Rift => {
            for n in 0..13 {
                let float = 9.0 * libm::sinf(time * 0.01 + n as f32 * 1.7);
                let middle = vec2(100.0 + 63.0 * n as f32, rng.between(540.0, 690.0) + float);
                let (tall, wide) = (vec2(rng.between(-14.0, 14.0), rng.between(34.0, 80.0)), rng.between(20.0, 40.0));
                add(Sprite::wedge(middle - tall, middle, wide, color));
                add(Sprite::wedge(middle + tall * 0.6, middle, wide, color));
            }
        }
        World::Quarry => {
            for n in 0..9 {
                let x = 90.0 + 98.0 * n as f32;
                add(Sprite::wedge(vec2(x, rng.between(520.0, 640.0)), vec2(x, 724.0), 210.0, color));
            }
        }
        World::Hive => {
            for n in (0..42).filter(|_| rng.chance(0.8)) {
                let place =
                    vec2(84.0 + 60.0 * (n % 14) as f32 + 30.0 * (n / 14 % 2) as f32, 706.0 - 52.0 * (n / 14) as f32);
                add(Sprite::circle(place, 28.0, color).outlined(6.0));
            }
        }
    }
}

pub fn draw(frame: &mut Frame, world: World, time: f32) {
    let (time, color) = (if frame.calm { 0.0 } else { time }, world.color());
    frame.backdrop(AREA, vec2(0.5, 0.4), theme::BACKGROUND.mix(color, 0.2), theme::BACKGROUND);
    let wind = match world {
        World::Garden | World::Hive => vec2(0.18, -0.12),
        World::Clockwork | World::Rift => vec2(0.0, -0.2),
        World::Orbit => vec2(-0.04, 0.0),
        World::Quarry => vec2(0.05, 0.35),
    };
    draw_motes(frame, wind, color.mix(Color::WHITE, 0.4), time);
    draw_land(frame, world, theme::BACKGROUND.mix(color, 0.15), time);
}
