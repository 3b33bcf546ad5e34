//! The loop, under a fake clock.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::driver::Driver;
use carom::input::Key;
use carom::replay::file::Replay;
use carom::scene::Layer;
use carom::storage::Store;
use glam::Vec2;

const RATES: [f64; 4] = [30.0, 59.94, 60.0, 144.0];

#[test]
fn every_display_rate_gives_the_same_checksums() {
    let checksums = RATES.map(|rate| {
        let mut driver = Driver::playing("arkanoid", "p1=expert");
        for _ in 0..(rate * 20.5).round() as u32 {
            driver.app.update(Duration::from_secs_f64(1.0 / rate));
            driver.frame();
        }
        let saved = &driver.tap(Key::Escape).wait().files("saves")[0];
        Replay::read(&Store::disk(), saved).unwrap().checksums
    });
    // One for each second, and no two alike.
    assert_eq!(checksums[0].iter().collect::<BTreeSet<_>>().len(), 20);
    assert!(checksums.iter().all(|list| *list == checksums[0]));
}

#[test]
fn the_drawn_ball_moves_evenly_at_every_display_rate() {
    for rate in RATES {
        let mut driver = Driver::playing("pong", "");
        while driver.ticks(1).events("serve").is_empty() {}
        driver.ticks(3);
        let mut places = Vec::new();
        for _ in 0..(rate * 0.8) as u32 {
            driver.app.update(Duration::from_secs_f64(1.0 / rate));
            places.push(Vec2::from(driver.frame().sprites(Layer::Front)[0].center));
        }
        let step = (5.0 * 62.5 / rate) as f32;
        assert!(places.windows(2).all(|pair| ((pair[1] - pair[0]).abs() - step).length() < 0.01), "{rate} Hz");
    }
}

#[test]
fn a_tap_acts_exactly_once_whether_its_frame_runs_no_tick_or_three() {
    for milliseconds in [5, 48] {
        let mut driver = Driver::playing("pong", "");
        driver.tap(Key::KeyS).app.update(Duration::from_millis(milliseconds));
        assert_eq!(driver.ticks(5).paddles()[0], 367.0);
    }
}

#[test]
fn a_suspended_process_comes_back_paused_with_no_time_played() {
    let mut driver = Driver::playing("survival", "");
    // A driver that compiles the scenery may stall the first frames.
    driver.app.update(Duration::from_secs(2));
    driver.expect("playing").ticks(70).app.update(Duration::from_secs(40));
    driver.expect("paused").wait();
    assert_eq!(driver.app.profile.archivist.suspended("survival").unwrap().summary.ticks, 70);
    driver.tap(Key::Enter).expect("playing");
}
