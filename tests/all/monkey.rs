//! The whole app under random input.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::driver::Driver;
use carom::input::{Button, Event, Key, PadControl, PadId};
use carom::profile::Scope;
use carom::profile::preferences::LANGUAGE;
use carom::scene::Frame;
use carom::sim::Rng;
use carom::ui::Request;
use glam::vec2;

/// The keys that lead somewhere come up more often than the rest.
const USEFUL: [Key; 8] = [
    Key::Enter,
    Key::Enter,
    Key::ArrowDown,
    Key::ArrowDown,
    Key::ArrowDown,
    Key::ArrowUp,
    Key::ArrowRight,
    Key::Escape,
];

fn pick<T: Copy>(rng: &mut Rng, values: &[T]) -> T {
    values[rng.below(values.len() as u32) as usize]
}

fn events(rng: &mut Rng) -> Vec<Event> {
    let (pad, button) = (PadId(rng.below(3) as usize), if rng.chance(0.8) { Button::Left } else { Button::Right });
    let tap = |key| [true, false].map(|down| Event::Key { key, down }).into();
    match rng.below(100) {
        0..45 => tap(pick(rng, &USEFUL)),
        45..55 => tap(pick(rng, Key::ALL)),
        55..60 => vec![Event::Key { key: pick(rng, Key::ALL), down: rng.chance(0.3) }],
        60..72 => vec![Event::Pointer(vec2(rng.between(-40.0, 1320.0), rng.between(-40.0, 760.0)))],
        72..82 => vec![Event::Button { button, down: rng.chance(0.5) }],
        82..86 => vec![Event::Text(pick(rng, &['a', 'Ж', '7', '.', ' ', '/', '漢', '\n']))],
        86..89 => vec![Event::Wheel(rng.between(-3.0, 3.0))],
        89..98 => {
            vec![Event::Pad { pad, control: pick(rng, &PadControl::NAMED).0, value: pick(rng, &[0.0, 0.0, 0.5, 1.0]) }]
        }
        98 => vec![Event::PadGone(pad)],
        _ => vec![Event::FocusLost],
    }
}

/// The events may have chosen another language.
fn speak_english(driver: &mut Driver) {
    driver.app.profile.choose(Scope::App, &LANGUAGE, LANGUAGE.parse("en").unwrap());
    driver.ticks(1);
}

/// Goes home as a player could, by Esc and the rows that offer it.
fn go_home(driver: &mut Driver) {
    speak_english(driver);
    driver.send(Event::FocusLost);
    for _ in 0..30 {
        let way_out = ["Main menu", "Back to the editor", "Exit without saving", "Leave"]
            .into_iter()
            .find(|label| driver.texts().iter().any(|text| text == label));
        match (driver.app.screen(), way_out) {
            ("home", _) => return,
            ("paused" | "editor" | "brick_editor" | "room_menu", Some(label)) => driver.choose(label),
            _ => driver.tap(Key::Escape),
        };
    }
    panic!("there is no way home from {}", driver.app.screen());
}

#[test]
fn a_hundred_thousand_random_events_never_panic_and_always_leave_a_way_home() {
    let (mut rng, mut frame, mut driver) = (Rng::new(1), Frame::default(), Driver::home());
    let (mut seen, mut sent) = (BTreeSet::new(), 0);
    while sent < 100_000 {
        driver.app.captures.studio = None;
        // Each burst starts somewhere else, so that the deep screens get their share.
        let starts: [&[&str]; 15] = [
            &["Today's challenge"],
            &["Records"],
            &["Create", "Share"],
            &["Play with friends", "Tournament"],
            &[],
            &["Play with friends"],
            &["Play with friends", "Host"],
            &["Arkanoid"],
            &["Arkanoid", "Level sets"],
            &["Survival"],
            &["Tanks"],
            &["Tanks", "Level Creator"],
            &["Tanks", "Options"],
            &["Settings"],
            &["Replays"],
        ];
        for label in pick(&mut rng, &starts).iter() {
            driver.choose(label);
        }
        for _ in 0..120 {
            for event in events(&mut rng) {
                sent += 1;
                if !driver.app.is_finished() {
                    driver.send(event);
                }
            }
            driver.app.update(Duration::from_millis(pick(&mut rng, &[0, 3, 16, 16, 50])));
            driver.wait_for_loading();
            while driver.app.take_cue().is_some() {}
            if seen.insert(driver.app.screen()) || rng.chance(0.1) {
                driver.app.draw(&mut frame);
            }
        }
        if !driver.app.is_finished() {
            go_home(&mut driver);
            driver.app.request(Request::Quit);
            assert!(driver.app.is_finished());
        }
        driver = if rng.chance(0.2) { Driver::home() } else { driver.restart() };
        speak_english(&mut driver);
    }
    for screen in ["playing", "paused", "editor", "replay", "level_sets", "level_select", "options", "settings", "room"]
    {
        assert!(seen.contains(screen), "{screen} is not among {seen:?}");
    }
}
