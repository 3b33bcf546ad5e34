//! What keeps Carom fast, held with counters and not clocks.

use std::path::Path;

use crate::driver::{Driver, game, options};
use crate::pixels::{HD, near};
use crate::replays::record;
use allocation_counter::measure;
use carom::game::Game;
use carom::games;
use carom::games::arkanoid::campaign::sets::Set;
use carom::games::tanks::levels::format;
use carom::render::Offscreen;
use carom::replay::file::Summary;
use carom::scene::{Frame, Layer, Quality, Sprite, theme};
use carom::sim::{Workers, ticks};
use carom::storage::Store;
use glam::{Vec2, vec2};

fn every_mode() -> impl Iterator<Item = (&'static Game, &'static str)> {
    // A crater copies the tiles that it changes, which is not a steady tick.
    let usual = games::ALL
        .iter()
        .map(|&game| (game, if game.id == "tanks" { "destructible=off health=1000" } else { "p1=expert" }));
    usual.filter(|(game, _)| game.id != "survival").chain([
        (game("survival"), ""),
        (game("arkanoid"), "mode=campaign level=20"),
        (game("arkanoid"), "mode=adventure level=48"),
        (game("arkanoid"), "mode=swarm"),
    ])
}

#[test]
fn a_steady_tick_on_one_thread_allocates_nothing() {
    for (game, pairs) in every_mode() {
        let (mut running, workers) =
            (game.unattended(&options(game, pairs), 1, &Store::disk()).unwrap(), Workers::default());
        running.run_until(2000, &workers);
        let counted = measure(|| running.run_until(3000, &workers));
        assert_eq!((counted.count_total, running.ticks()), (0, 3000), "{} {pairs}", game.id);
    }
}

#[test]
fn an_hour_of_computer_play_leaves_memory_flat_but_for_the_recording() {
    let mut driver = Driver::playing("duel", "p1=expert p2=expert target=endless");
    let mut frame = Frame::default();
    let mut play = |minutes: u32| {
        for _ in 0..minutes * 60 {
            driver.ticks(ticks(1)).app.draw(&mut frame);
            while driver.app.take_cue().is_some() {}
        }
    };
    play(2);
    let grown = measure(|| play(60)).bytes_current;
    let replay = record(game("duel"), "p1=expert p2=expert target=endless", ticks(3720)).0.to_replay();
    let recording = replay.inputs.len() + 8 * replay.checksums.len();
    let saved = Summary::read(&Store::disk(), &driver.expect("playing").files("saves")[0]).unwrap().ticks;
    assert!(saved + ticks(4) >= 3720 * ticks(1), "it was being saved all along");
    // A list may have room for twice what it holds.
    assert!(recording > 50_000 && grown < 2 * recording as i64, "{grown} of {recording}");
}

#[test]
fn a_million_sprites_are_drawn_and_draw_calls_do_not_grow_with_them() {
    let (mut offscreen, mut frame) = (Offscreen::new(HD).unwrap(), Frame::default());
    let calls = [1, 1000, 1_000_000, 1_100_000].map(|count| {
        frame.begin(Quality::Low, false);
        for n in 1..count {
            frame.add(
                Layer::Bodies,
                Sprite::new(vec2((n % 1000) as f32, -50.0 + (n % 60) as f32), Vec2::ONE, theme::BLUE),
            );
        }
        frame.add(Layer::Bodies, Sprite::circle(vec2(600.0, 400.0), 9.0, theme::RED));
        let stats = offscreen.draw(&frame, None).unwrap();
        assert!(stats.sprites == count && near(offscreen.read().unwrap().pixel(600, 400), theme::RED, 2));
        stats.draw_calls
    });
    // Only past the size of a buffer is there another.
    assert_eq!(calls, [1, 1, 1, 2]);
}

#[test]
fn a_level_over_a_limit_is_refused_before_it_is_built() {
    let stroke =
        |points| format!("{{ tool = 'add', radius = 2, quality = 1, symmetry = 'free', Points = {points} }},\n");
    let strokes = stroke("[[0, 0], [0, 0], [0, 0]]").repeat(66_667);
    let level =
        format!("version = 1\nname = 'x'\nground = [9, 9]\nstrokes = [\n{strokes}]\nstarts = [[9, 9], [99, 9]]\n");
    let set = format!("carom-campaign: 1\nlevel: x\n{}end\n", "bricks:\n| d\n".repeat(100_000));
    let path = Path::new("x");
    let refusals: [(&dyn Fn() -> String, &str); 2] = [
        (&|| format::parse(path, &level).unwrap_err().to_string(), "the number of points is 200001"),
        (&|| Set::parse(path, &set).unwrap_err().to_string(), "line 35: the number of groups is 17"),
    ];
    for (refuse, cause) in refusals {
        // The first message also loads all of the others.
        assert!(refuse().contains(cause), "{}", refuse());
        assert!(measure(|| drop(refuse())).bytes_max < 100_000, "{cause}");
    }
}
