//! What the real renderer draws, offscreen.

use crate::driver::{game, options, set};
use carom::app::{Launch, Still};
use carom::games;
use carom::profile::{Profile, Scope};
use carom::render::{Offscreen, Picture};
use carom::scene::{Color, Frame, Layer, Quality, Rect, Sprite, Style, theme};
use carom::sim::{Probe, Workers};
use carom::storage::Store;
use glam::{UVec2, Vec2, uvec2, vec2};

pub const HD: UVec2 = uvec2(1280, 720);

/// A frame of a computer-played match, with the app's options and the game's.
pub fn still(id: &str, ticks: u32, preferences: &str, pairs: &str) -> Frame {
    let mut profile = Profile::transient(&games::ALL);
    set(profile.options_mut(Scope::App), preferences);
    set(profile.options_mut(Scope::Game(game(id))), pairs);
    let mut frame = Frame::default();
    Still::game(Launch::new(&games::ALL, profile), game(id), ticks).unwrap().draw(&mut frame);
    frame
}

pub fn render(offscreen: &mut Offscreen, frame: &Frame) -> Picture {
    offscreen.draw(frame, None).unwrap();
    offscreen.read().unwrap()
}

pub fn near(pixel: [u8; 3], color: Color, slack: u8) -> bool {
    pixel.iter().zip(color.0).all(|(found, wanted)| found.abs_diff(wanted) <= slack)
}

pub fn count(picture: &Picture, color: Color, slack: u8) -> usize {
    picture.pixels.iter().filter(|&&pixel| near(pixel, color, slack)).count()
}

pub fn differing(one: &Picture, other: &Picture, slack: u8) -> usize {
    one.pixels.iter().zip(&other.pixels).filter(|&(&a, &[r, g, b])| !near(a, Color([r, g, b, 255]), slack)).count()
}

#[test]
fn a_turned_sprite_lands_where_it_should_with_a_smooth_edge_at_each_quality() {
    let (mut offscreen, mut frame) = (Offscreen::new(HD).unwrap(), Frame::default());
    for quality in Quality::ALL {
        frame.begin(quality, false);
        frame.add(
            Layer::Bodies,
            Sprite::new(vec2(400.0, 300.0), vec2(100.0, 10.0), theme::RED).turned(45f32.to_radians()),
        );
        let picture = render(&mut offscreen, &frame);
        assert!(near(picture.pixel(460, 360), theme::RED, 24) && near(picture.pixel(460, 240), theme::BACKGROUND, 2));
        // Its edge is 10 from its axis, which is 14.1 straight up.
        assert!((60..220).contains(&picture.pixel(400, 286)[0]), "{quality:?}: {:?}", picture.pixel(400, 286));
    }
}

#[test]
fn every_game_differs_at_each_quality() {
    let mut offscreen = Offscreen::new(HD).unwrap();
    for game in games::ALL.iter() {
        let frames = ["low", "high", "very-high"].map(|quality| still(game.id, 600, &format!("quality={quality}"), ""));
        let pictures = frames.each_ref().map(|frame| render(&mut offscreen, frame));
        assert!(differing(&pictures[0], &pictures[1], 6) > 4_000, "{}", game.id);
        assert!(differing(&pictures[1], &pictures[2], 6) > 5_000, "{}", game.id);
        assert!(pictures.iter().all(|picture| count(picture, theme::BLUE, 50) > 150), "{}", game.id);
    }
}

#[test]
fn the_ball_is_white_where_the_simulation_has_it() {
    let mut offscreen = Offscreen::new(HD).unwrap();
    for id in ["arkanoid", "pong", "duel", "survival"] {
        let (mut running, mut probe) =
            (game(id).unattended(&options(game(id), ""), 1, &Store::disk()).unwrap(), Probe::default());
        running.run_until(600, &Workers::default());
        running.probe(&mut probe);
        let ball = probe.bodies.iter().find(|body| body.half == Vec2::splat(body.corner)).expect("a round body");
        for quality in Quality::ALL {
            let frame = still(id, 600, &format!("quality={}", quality.word()), "");
            let place = frame.camera.to_stage(ball.pose(1.0).0).as_uvec2();
            assert_eq!(render(&mut offscreen, &frame).pixel(place.x, place.y), [255; 3], "{id} at {quality:?}");
        }
    }
}

#[test]
fn low_is_flat_high_glows_and_very_high_blooms() {
    let (mut offscreen, mut frame) = (Offscreen::new(HD).unwrap(), Frame::default());
    let seen = Quality::ALL.map(|quality| {
        frame.begin(quality, false);
        carom::scene::props::brick(&mut frame, vec2(400.0, 300.0), vec2(40.0, 15.0), 0.0, theme::GOLD);
        let picture = render(&mut offscreen, &frame);
        (picture.pixel(400, 288) != picture.pixel(400, 312), picture.pixel(400, 319)[0], picture.pixel(400, 334)[0])
    });
    let [low, high, very_high] = seen;
    assert!(low == (false, 0x0b, 0x0b) && high.0 && high.1 > low.1 + 5 && very_high.2 > high.2 + 2, "{seen:?}");
}

#[test]
fn the_overlay_shows_bodies_in_contact_red_and_contact_points_blue() {
    let mut offscreen = Offscreen::new(HD).unwrap();
    let mut marks = |debug: &str| {
        let pictures = [200, 400, 600].map(|ticks| render(&mut offscreen, &still("arkanoid", ticks, debug, "")));
        [0xff1a1a, 0x1a5cff].map(|color| pictures.iter().map(|it| count(it, Color::hex(color), 12)).sum::<usize>())
    };
    let (on, off) = (marks("debug=on"), marks("debug=off"));
    assert!(on[0] > 200 && on[1] > 50 && off == [0, 0], "{on:?} {off:?}");
}

#[test]
fn a_panel_covers_the_text_below_it_and_unchanged_text_is_not_shaped_again() {
    let (mut offscreen, mut frame) = (Offscreen::new(HD).unwrap(), Frame::default());
    frame.text(Layer::Hud, vec2(100.0, 100.0), Style::bold(40.0, theme::GOLD), "Covered 漢");
    assert_eq!([(); 2].map(|()| offscreen.draw(&frame, None).unwrap().shaped), [1, 0]);
    assert!(count(&offscreen.read().unwrap(), theme::GOLD, 2) > 500);
    frame.add(Layer::Page, Sprite::rect(Rect::new(50.0, 50.0, 400.0, 100.0), theme::PANEL));
    assert_eq!(count(&render(&mut offscreen, &frame), theme::GOLD, 90), 0);
}

#[test]
fn an_srgb_target_gets_the_same_colours() {
    let mut plain = Offscreen::new(HD).unwrap();
    let mut srgb = pollster::block_on(Offscreen::with_format(HD, wgpu::TextureFormat::Rgba8UnormSrgb)).unwrap();
    for quality in ["quality=low", "quality=high", "quality=very-high"] {
        let frame = still("arkanoid", 600, quality, "");
        assert_eq!(differing(&render(&mut plain, &frame), &render(&mut srgb, &frame), 1), 0, "{quality}");
    }
}

#[test]
fn the_stage_keeps_its_shape_between_bars_and_at_4k() {
    let frame = still("pong", 1, "quality=low", "");
    let paddle = frame.sprites(Layer::Bodies)[0].center;
    for (size, scale, corner) in [
        (uvec2(1600, 720), 1.0, [160.0, 0.0]),
        (uvec2(640, 600), 0.5, [0.0, 120.0]),
        (uvec2(3840, 2160), 3.0, [0.0; 2]),
    ] {
        let picture = render(&mut Offscreen::new(size).unwrap(), &frame);
        let [x, y] = [0, 1].map(|axis| (corner[axis] + paddle[axis] * scale) as u32);
        assert!(near(picture.pixel(x, y), theme::BLUE, 2), "{size}");
        assert_eq!(picture.pixel(1, 60) == [0x04, 0x06, 0x0d], scale != 3.0, "{size}");
    }
}

#[test]
fn after_a_destroyed_device_every_game_draws_the_same_picture() {
    let mut offscreen = Offscreen::new(HD).unwrap();
    for game in games::ALL.iter() {
        let frame = still(game.id, 900, "quality=high", "");
        let before = render(&mut offscreen, &frame);
        offscreen.gpu().device.destroy();
        assert!(render(&mut offscreen, &frame) == before, "{}", game.id);
    }
}

#[test]
fn a_still_of_home_waits_for_its_picture_however_long_that_takes_to_make() {
    let mut profile = Profile::transient(&games::ALL);

    profile.options_mut(Scope::Game(game("arkanoid"))).set("mode", "swarm").unwrap();
    let mut frame = Frame::default();
    Still::home(Launch::new(&games::ALL, profile), 2000).draw(&mut frame);
    assert_eq!(frame.insets.len(), games::ALL.len());
    assert!(frame.insets[0].frame.sprites(Layer::Effects).len() > 500);
}
