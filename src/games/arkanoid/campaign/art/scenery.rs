//! What is behind the bricks in each world: a painting, and what moves in it. It is dim, so that nothing in it can be
//! taken for a ball.

use glam::{Vec2, vec2};

use super::parts::spokes;
use crate::games::arkanoid::campaign::adventure::World;
use crate::games::arkanoid::campaign::sim::level::COURT;
use crate::games::arkanoid::common::view::paint;
use crate::scene::{Color, Frame, Layer, Sprite};
use crate::sim::Rng;

/// Where the paintings have the hub of the clock and the eye of the rift.
const HUB: Vec2 = vec2(480.0, 330.0);
const EYE: Vec2 = vec2(480.0, 340.0);

/// The places of `count` things that drift by `wind` units a tick, each with how near it is, from 0.3 to 1.
fn drifting(count: u64, wind: Vec2, time: f32) -> impl Iterator<Item = (Vec2, f32)> {
    let mut rng = Rng::new(count);
    (0..count).map(move |_| {
        let (start, near) = (vec2(rng.unit(), rng.unit()) * COURT.size(), rng.between(0.3, 1.0));
        (COURT.min + (start + wind * near * time).rem_euclid(COURT.size()), near)
    })
}

fn draw_motes(frame: &mut Frame, wind: Vec2, color: Color, time: f32) {
    for (place, near) in drifting(if frame.is_rich() { 46 } else { 16 }, wind, time) {
        frame.add(Layer::Decor, Sprite::circle(place, 0.6 + 1.3 * near, color.faded(0.45 * near)));
    }
}

/// Grass that sways, and fireflies.
fn draw_garden(frame: &mut Frame, time: f32) {
    let mut rng = Rng::new(0);
    for n in 0..44 {
        let (root, height) = (vec2(70.0 + 19.0 * n as f32, 724.0), rng.between(30.0, 90.0));
        let lean = rng.between(-24.0, 24.0) + 7.0 * libm::sinf(time * 0.015 + n as f32 * 0.4);
        frame.add(Layer::Decor, Sprite::wedge(root + vec2(lean, -height), root, 11.0, Color::hex(0x0f4434)));
    }
    for (place, near) in drifting(14, vec2(0.2, -0.1), time) {
        let (phase, light) = (time * 0.02 + 50.0 * near, Color::hex(0xb8f060));
        let place = place + Vec2::from_angle(phase) * 14.0;
        frame.add(Layer::Glow, Sprite::glow(place, 18.0, light.faded(0.3 + 0.25 * libm::sinf(phase * 1.7))));
    }
}

/// The hands of the clock, a pendulum, and wheels that mesh.
fn draw_clockwork(frame: &mut Frame, time: f32) {
    let (iron, brass) = (Color::hex(0x1c1214), Color::hex(0x402c1c));
    let mut add = |sprite: Sprite| frame.add(Layer::Decor, sprite);
    let bob = HUB + Vec2::from_angle(0.2 * libm::sinf(time * 0.025)).perp() * 330.0;
    add(Sprite::line(HUB, bob, 6.0, iron));
    add(Sprite::circle(bob, 34.0, brass).outlined(9.0));
    for (rate, length, width) in [(0.0002, 150.0, 22.0), (0.0024, 236.0, 14.0)] {
        let way = Vec2::from_angle(time * rate - length / 70.0);
        add(Sprite::wedge(HUB + way * length, HUB - way * 30.0, width, iron));
    }
    for (center, radius, rate) in
        [(vec2(150.0, 660.0), 110.0, 1.0), (vec2(318.0, 730.0), 60.0, -1.85), (vec2(830.0, 640.0), 90.0, -1.2)]
    {
        add(Sprite::circle(center, radius, brass).outlined(18.0));
        for way in spokes((radius / 8.0) as u32, time * 0.002 * rate) {
            add(Sprite::new(center + way * (radius + 4.0), vec2(8.0, 12.0), brass).turned(way.to_angle()));
        }
        for way in spokes(4, time * 0.002 * rate) {
            add(Sprite::line(center, center + way * (radius - 12.0), 12.0, brass));
        }
    }
}

/// A satellite that passes over the planet, and now and then a meteor.
fn draw_orbit(frame: &mut Frame, time: f32) {
    let way = Vec2::from_angle((time * 0.0005 + 0.75).rem_euclid(1.4) - 2.0);
    let (place, wing) = (vec2(280.0, 1230.0) + way * 745.0, Vec2::from_angle(time * 0.004) * 13.0);
    for side in [-1.0, 1.0] {
        frame.add(
            Layer::Decor,
            Sprite::new(place + wing * side, vec2(8.0, 3.5), Color::hex(0x34549c)).turned(wing.to_angle()),
        );
    }
    frame.add(Layer::Decor, Sprite::new(place, Vec2::splat(4.0), Color::hex(0x687098)).turned(wing.to_angle()));
    let (pass, age) = ((time / 320.0) as u64, time % 320.0 / 50.0);
    if age < 1.0 {
        let (mut rng, course) = (Rng::new(pass), vec2(-260.0, 130.0));
        let head = vec2(rng.between(420.0, 880.0), rng.between(60.0, 300.0)) + course * age;
        let color = Color::hex(0x90a8ff).faded(1.6 * age * (1.0 - age));
        frame.add(Layer::Decor, Sprite::line(head - course * 0.4, head, 1.6, color).fading(1.0));
    }
}

/// Splinters that spiral into its eye.
fn draw_rift(frame: &mut Frame, time: f32) {
    let mut rng = Rng::new(0);
    for _ in 0..if frame.is_rich() { 40 } else { 14 } {
        let left = 1.0 - (rng.unit() + time * 0.0007).fract();
        let way = Vec2::from_angle(rng.between(0.0, 6.3) + 4.0 * left.sqrt());
        let (place, along) = (EYE + way * vec2(420.0, 340.0) * left, (way.perp() + way * 0.5) * 16.0 * left);
        let color = Color::hex(0x9868e8).faded(1.8 * left * (1.0 - left));
        frame.add(Layer::Decor, Sprite::wedge(place + along, place - along, 7.0 * left, color));
    }
}

/// Buckets that cross the pit on a cable.
fn draw_quarry(frame: &mut Frame, time: f32) {
    let (from, to, iron) = (vec2(60.0, 420.0), vec2(900.0, 520.0), Color::hex(0x160e14));
    frame.add(Layer::Decor, Sprite::line(from, to, 2.0, iron));
    for n in 0..4 {
        let hook = from.lerp(to, (n as f32 / 4.0 + time * 0.0004).fract());
        let down = Vec2::from_angle(0.08 * libm::sinf(time * 0.04 + n as f32)).perp();
        frame.add(Layer::Decor, Sprite::line(hook, hook + down * 24.0, 2.0, iron));
        frame.add(Layer::Decor, Sprite::wedge(hook + down * 42.0, hook + down * 22.0, 32.0, iron).tapered(0.3));
    }
}

/// Honey that drips, and the shadows of bees.
fn draw_hive(frame: &mut Frame, time: f32) {
    for (place, near) in drifting(9, vec2(0.0, 1.1), time) {
        let drip = Sprite::line(place - Vec2::Y * 34.0 * near, place, 5.0 * near, Color::hex(0xa06410).faded(0.6));
        frame.add(Layer::Decor, drip.tapered(0.8));
    }
    for (place, near) in drifting(7, vec2(1.2, -0.1), time) {
        let (place, shadow) = (place + Vec2::Y * 12.0 * libm::sinf(time * 0.05 + 40.0 * near), Color::BLACK.faded(0.4));
        frame.add(Layer::Decor, Sprite::new(place, vec2(11.0, 5.5) * near, shadow).capped());
        let wing = vec2(-5.0 + 3.0 * libm::sinf(time * 0.25), -13.0) * near;
        frame.add(Layer::Decor, Sprite::line(place + wing * 0.5, place + wing, 6.0 * near, shadow.faded(0.6)));
    }
}

/// `time` is in ticks.
pub fn draw(frame: &mut Frame, world: World, time: f32) {
    let time = if frame.calm { 0.0 } else { time };
    let (painting, wind, draw_life): (_, _, fn(&mut Frame, f32)) = match world {
        World::Garden => ("garden", vec2(0.18, -0.12), draw_garden),
        World::Clockwork => ("clockwork", vec2(0.0, -0.2), draw_clockwork),
        World::Orbit => ("orbit", vec2(-0.08, 0.0), draw_orbit),
        World::Rift => ("rift", vec2(0.0, -0.2), draw_rift),
        World::Quarry => ("quarry", vec2(0.05, -0.45), draw_quarry),
        World::Hive => ("hive", vec2(0.18, -0.12), draw_hive),
    };
    paint(frame, painting);
    draw_motes(frame, wind, world.color().mix(Color::WHITE, 0.2), time);
    draw_life(frame, time);
}
