//! The baked scenery, the camera, and what keeps the picture comfortable.

use std::sync::Arc;

use carom::game::Match;
use carom::input::Key;
use carom::profile::Scope;
use carom::render::{Offscreen, Picture};
use carom::scene::{Camera, Frame, Layer, Quality, Rect, theme};
use carom::sim::{Workers, ticks};
use carom::storage::Store;
use glam::{UVec2, Vec2, Vec3, uvec2};

use crate::driver::{Driver, game, options, set};
use crate::pixels::{HD, differing, render};

const SMALL: UVec2 = uvec2(320, 180);
/// A level of each theme.
pub const THEMED: [&str; 6] = ["orchard", "mesas", "crevasses", "causeway", "foxholes", "aqueduct"];
const MAYHEM: &str = "preset=party players=8 turns=together arms=deal level=archipelago";

/// A match for every painting that is not a theme's.
pub const VISTAS: [(&str, &str); 11] = [
    ("pong", ""),
    ("duel", ""),
    ("survival", ""),
    ("survival", "difficulty=ninja"),
    ("arkanoid", ""),
    ("arkanoid", "mode=adventure level=4"),
    ("arkanoid", "mode=adventure level=12"),
    ("arkanoid", "mode=adventure level=20"),
    ("arkanoid", "mode=adventure level=28"),
    ("arkanoid", "mode=adventure level=36"),
    ("arkanoid", "mode=adventure level=44"),
];

pub fn at_tick(id: &str, pairs: &str, tick: u32) -> Box<dyn Match> {
    let mut running = game(id).unattended(&options(game(id), pairs), 1, &Store::disk()).unwrap();
    running.run_until(tick, &Workers::default());
    running
}

fn frame_of(running: &dyn Match, quality: Quality, calm: bool) -> Frame {
    let mut frame = Frame::default();
    frame.begin(quality, calm);
    running.draw(&mut frame, 1.0);
    frame
}

/// Only what is baked.
pub fn scenery_of(running: &dyn Match, quality: Quality) -> Frame {
    let (whole, mut frame) = (frame_of(running, quality, true), Frame::default());
    frame.begin(quality, true);
    frame.vista = whole.vista;
    frame.landscape = whole.landscape;
    frame
}

fn color(pixel: [u8; 3]) -> Vec3 {
    Vec3::from(pixel.map(f32::from))
}

fn mean_difference(one: &Picture, other: &Picture) -> f32 {
    one.pixels.iter().zip(&other.pixels).map(|(&a, &b)| color(a).distance(color(b))).sum::<f32>()
        / one.pixels.len() as f32
}

/// Relative luminance, from 0 to 1.
fn luminance(pixel: [u8; 3]) -> f32 {
    Vec3::from(pixel.map(|channel| libm::powf(f32::from(channel) / 255.0, 2.2))).dot(Vec3::new(0.2126, 0.7152, 0.0722))
}

#[test]
fn each_theme_has_a_sky_and_a_ground_of_its_own_and_low_keeps_them() {
    let mut offscreen = Offscreen::new(SMALL).unwrap();
    let mut seen: Vec<Picture> = Vec::new();
    let hills = scenery_of(at_tick("tanks", "level=hills", 1).as_ref(), Quality::Low).landscape.unwrap().tiles;
    for level in THEMED {
        let running = at_tick("tanks", &format!("level={level}"), 1);
        let [low, high] = [Quality::Low, Quality::High].map(|quality| {
            let mut frame = scenery_of(running.as_ref(), quality);
            let landscape = frame.landscape.as_mut().unwrap();
            landscape.tiles = hills.clone();
            landscape.first = hills.clone();
            render(&mut offscreen, &frame)
        });
        assert!(low == high, "{level}");
        assert!(seen.iter().all(|other| mean_difference(other, &low) > 50.0), "{level}");
        seen.push(low);
    }
}

#[test]
fn the_ball_is_at_least_four_times_as_bright_as_nearly_all_that_is_painted_behind_it() {
    let (mut offscreen, mut names) = (Offscreen::new(SMALL).unwrap(), std::collections::BTreeSet::new());
    for (id, pairs) in VISTAS {
        let frame = scenery_of(at_tick(id, pairs, 1).as_ref(), Quality::Low);
        let mut levels: Vec<f32> = render(&mut offscreen, &frame).pixels.into_iter().map(luminance).collect();
        levels.sort_by(f32::total_cmp);
        let (middle, top) = (levels[levels.len() / 2], levels[levels.len() * 995 / 1000]);
        assert!(top < 0.25 && top > 2.0 * middle, "{id} {pairs}: {middle} {top}");
        assert!(names.insert(frame.vista.unwrap().painting.name), "{id} {pairs}");
    }
}

#[test]
fn a_landscape_baked_tile_by_tile_is_the_same_as_one_baked_at_once() {
    let (mut offscreen, mut running) = (Offscreen::new(HD / 2).unwrap(), at_tick("tanks", MAYHEM, 1));
    let first = render(&mut offscreen, &scenery_of(running.as_ref(), Quality::Low));
    for tick in (20..1500).step_by(20) {
        running.run_until(tick, &Workers::default());
        offscreen.draw(&scenery_of(running.as_ref(), Quality::Low), None).unwrap();
    }
    let (patched, frame) = (offscreen.read().unwrap(), scenery_of(running.as_ref(), Quality::Low));
    assert!(differing(&first, &patched, 20) > 2000);
    // A pixel on the very edge of a blade of grass may round either way.
    assert!(differing(&patched, &render(&mut Offscreen::new(HD / 2).unwrap(), &frame), 2) < 10);
}

#[test]
fn what_is_dug_away_leaves_a_dark_wall_and_the_option_colours_the_ground() {
    let mut offscreen = Offscreen::new(HD / 2).unwrap();
    let mut frame = scenery_of(at_tick("tanks", "level=hills", 1).as_ref(), Quality::Low);
    let deep = |offscreen: &mut Offscreen, frame: &Frame| {
        let picture = render(offscreen, frame);
        (290..350).map(|x| color(picture.pixel(x, 304))).sum::<Vec3>() / 60.0
    };
    let earth = deep(&mut offscreen, &frame);
    let landscape = frame.landscape.as_mut().unwrap();
    let air = landscape.tiles[0].clone();
    landscape.tiles = Arc::new(std::array::from_fn(|_| air.clone()));
    let wall = deep(&mut offscreen, &frame);
    assert!(wall.length() < 0.65 * earth.length(), "{wall} {earth}");
    let violet = deep(
        &mut offscreen,
        &scenery_of(at_tick("tanks", "level=hills terrain_color=violet", 1).as_ref(), Quality::Low),
    );
    assert!(earth.x > earth.z && violet.z > violet.x, "{earth} {violet}");
}

#[test]
fn copying_a_baked_picture_gives_what_drawing_it_does() {
    for size in [HD / 2, uvec2(701, 333)] {
        let mut offscreen = Offscreen::new(size).unwrap();
        for id in ["tanks", "arkanoid"] {
            let mut frame = scenery_of(at_tick(id, "", 1).as_ref(), Quality::High);
            let copied = render(&mut offscreen, &frame);
            // With anything behind it, it has to be drawn.
            frame.backdrop(Rect::default(), Vec2::ZERO, theme::BACKGROUND, theme::BACKGROUND);
            assert!(mean_difference(&copied, &render(&mut offscreen, &frame)) < 1.0, "{id} at {size}");
        }
    }
}

#[test]
fn with_reduced_motion_no_scenery_moves_and_neither_does_the_camera() {
    let themed = THEMED.map(|level| format!("level={level} p1=easy p2=easy wind=on"));
    // Classic's dial turns with its bricks.
    let vistas = VISTAS.into_iter().filter(|&vista| vista != ("arkanoid", ""));
    for (id, pairs) in vistas.chain(themed.iter().map(|pairs| ("tanks", pairs.as_str()))) {
        let [early, later] = [5, 15].map(|tick| at_tick(id, pairs, tick));
        let moves = |calm| {
            let [one, other] = [&early, &later].map(|running| frame_of(running.as_ref(), Quality::High, calm));
            one.sprites(Layer::Decor) != other.sprites(Layer::Decor)
        };
        assert!(moves(false) && !moves(true), "{id} {pairs}");
    }
    let mut running = at_tick("tanks", "level=hills", 0);
    while running.outcome().is_none() {
        running.step(&[], &Workers::default());
        assert_eq!(frame_of(running.as_ref(), Quality::High, true).camera, Camera::default());
    }
}

#[test]
fn the_camera_follows_a_long_shot_slows_for_a_kill_and_is_wide_for_aiming() {
    let mut running = at_tick("tanks", "level=hills p1=expert p2=expert health=40", 0);
    let (mut nearest, mut slow_ticks, mut aiming) = (1.0f32, 0, 0);
    while running.outcome().is_none() {
        running.step(&[], &Workers::default());
        let zoom = frame_of(running.as_ref(), Quality::High, false).camera.zoom;
        aiming = if running.turn().is_some_and(|side| !side.is_empty()) { aiming + 1 } else { 0 };
        assert!(aiming < 20 || zoom == 1.0, "at {}", running.ticks());
        slow_ticks += u32::from(running.tempo() < 1.0);
        if slow_ticks == 0 {
            nearest = nearest.max(zoom);
        }
    }
    assert!((1.15..=1.22).contains(&nearest) && slow_ticks > 0, "{nearest} {slow_ticks}");

    let lasts = |preferences: &str| {
        let mut driver = Driver::ready("tanks", "level=hills p1=expert p2=expert health=10");
        set(driver.app.profile.options_mut(Scope::App), preferences);
        driver.tap(Key::Enter);
        (0..).find(|_| driver.ticks(1).app.screen() == "results").unwrap()
    };
    // 22 ticks at 0.35 of the speed take the time of 63.
    assert!((40..=42).contains(&(lasts("") - lasts("reduce_motion=on"))));
}

#[test]
fn the_camera_does_not_stay_close_while_a_round_flies_out_of_its_sight() {
    let mut running = at_tick("tanks", "preset=party players=8 turns=together arms=deal level=archipelago", 1050);
    // Two tanks have just been destroyed at opposite ends, with rounds still in the air.
    assert!(frame_of(running.as_ref(), Quality::High, false).camera.zoom < 1.1);
    running.run_until(1060, &Workers::default());
    assert!(frame_of(running.as_ref(), Quality::High, false).camera.zoom < 1.1);
}

#[test]
fn each_arena_answers_to_a_long_rally_and_to_a_deciding_one() {
    let shown = |running: &dyn Match| frame_of(running, Quality::High, true).sprites(Layer::Decor).len();
    for id in ["pong", "duel", "survival"] {
        let mut running = at_tick(id, if id == "survival" { "difficulty=hard" } else { "p1=expert p2=expert" }, 1);
        let quiet = shown(running.as_ref());
        while running.music().layers == 0 {
            running.step(&[], &Workers::default());
        }
        assert!(running.music().layers == 1 && shown(running.as_ref()) > quiet + 20, "{id}");
    }
    let [usual, deciding] =
        [5, 1].map(|target| frame_of(at_tick("duel", &format!("target={target}"), 50).as_ref(), Quality::High, true));
    let beams = |frame: &Frame| frame.sprites(Layer::Decor).iter().filter(|sprite| sprite.half[1] > 100.0).count();
    assert_eq!([beams(&usual), beams(&deciding)], [0, 2]);
}

/// The most flashes that any patch of the picture has in a second. As in WCAG, a flash is a rise and a fall of a tenth of
/// white's luminance, and a patch is about a 40th of the screen.
fn most_flashes(id: &str, pairs: &str, from: u32, seconds: u32) -> usize {
    const PATCH: UVec2 = uvec2(20, 18);
    let (size, mut running) = (SMALL / 2, at_tick(id, pairs, from));
    let (mut offscreen, patches) = (Offscreen::new(size).unwrap(), size / PATCH);
    let mut histories = vec![Vec::new(); patches.element_product() as usize];
    for _ in 0..ticks(seconds) {
        running.step(&[], &Workers::default());
        let picture = render(&mut offscreen, &frame_of(running.as_ref(), Quality::VeryHigh, false));
        for (n, history) in (0..).zip(&mut histories) {
            let (corner, count) = (uvec2(n % patches.x, n / patches.x) * PATCH, PATCH.element_product());
            let sum: f32 =
                (0..count).map(|at| luminance(picture.pixel(corner.x + at % PATCH.x, corner.y + at / PATCH.x))).sum();
            history.push(sum / count as f32);
        }
    }
    let flashes = |second: &[f32]| {
        let (mut extreme, mut is_high, mut count) = (second[0], false, 0);
        for &level in second {
            if (level > extreme) == is_high {
                extreme = level;
            } else if (level - extreme).abs() >= 0.1 {
                count += usize::from(is_high);
                is_high = !is_high;
                extreme = level;
            }
        }
        count
    };
    histories.iter().flat_map(|history| history.windows(ticks(1) as usize).map(flashes)).max().unwrap()
}

#[test]
fn nothing_flashes_more_than_three_times_a_second_in_the_busiest_play() {
    let counts = [
        most_flashes("tanks", &MAYHEM.replace("archipelago", "foxholes"), 150, 10),
        most_flashes("arkanoid", "mode=campaign level=24", 600, 5),
        most_flashes("arkanoid", "mode=adventure level=40", 600, 5),
    ];
    assert!(counts.iter().all(|&count| count <= 3) && counts[0] > 0, "{counts:?}");
}
