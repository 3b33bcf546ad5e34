//! Putting a match back and running its ticks again, as rollback does.

use std::collections::VecDeque;

use crate::driver::{game, options};
use crate::toy;
use carom::game::{Game, Match};
use carom::games;
use carom::scene::{Cue, Frame, Layer, Quality};
use carom::sim::paddle::Steer;
use carom::sim::{Input, Rng, Workers};
use carom::storage::Store;

/// All that a player has been given.
#[derive(Debug, Default, PartialEq)]
struct Heard {
    events: Vec<u8>,
    cues: Vec<Cue>,
}

impl Heard {
    fn listen(&mut self, running: &dyn Match) {
        running.write_events(&mut self.events).unwrap();
        self.cues.extend(running.cues());
    }
}

fn picture(running: &dyn Match) -> Vec<u8> {
    let mut frame = Frame::default();
    frame.begin(Quality::VeryHigh, false);
    running.draw(&mut frame, 1.0);
    Layer::ALL.iter().flat_map(|&layer| bytemuck::cast_slice::<_, u8>(frame.sprites(layer))).copied().collect()
}

fn every_mode() -> impl Iterator<Item = (String, Box<dyn Match>)> {
    let modes = [
        ("arkanoid", "mode=campaign"),
        ("arkanoid", "mode=swarm swarm_size=200"),
        ("survival", "difficulty=ninja"),
        ("tanks", "preset=party turns=together"),
    ];
    let all = games::ALL.iter().map(|&game| (game, "")).chain(modes.map(|(id, pairs)| (game(id), pairs)));
    all.map(|(game, pairs)| (format!("{} {pairs}", game.id), begin(game, pairs)))
}

fn begin(game: &Game, pairs: &str) -> Box<dyn Match> {
    game.unattended(&options(game, pairs), 3, &Store::disk()).unwrap()
}

#[test]
fn every_tick_of_every_game_run_four_times_is_heard_once_and_looks_the_same() {
    let workers = Workers::default();
    for (name, mut straight) in every_mode() {
        let mut rewound = straight.fork();
        let mut behind = VecDeque::new();
        let mut once = Heard::default();
        let mut again = Heard::default();
        while straight.outcome().is_none() && straight.ticks() < 4000 {
            straight.step(&[], &workers);
            once.listen(straight.as_ref());
            behind.push_back((rewound.save(), straight.inputs().to_vec()));
            if behind.len() > 4 {
                behind.pop_front();
            }
            rewound.restore(&behind[0].0);
            for (_, inputs) in &behind {
                rewound.step_with(inputs, &workers);
                again.listen(rewound.as_ref());
            }
            assert_eq!(rewound.checksum(), straight.checksum(), "{name}");
        }
        assert!(once.cues.len() > 10 && once == again, "{name}");
        assert!(picture(rewound.as_ref()) == picture(straight.as_ref()), "{name}");
    }
}

#[test]
fn a_correction_brings_only_the_events_that_are_new() {
    let mut race = begin(&toy::GAME, "players=2");
    let mut heard = Heard::default();
    let workers = Workers::default();
    let start = race.save();
    let mut run = |race: &mut dyn Match, held: [bool; 2]| {
        race.step_with(&held.map(|held| Input::default().with(1, held)), &workers);
        heard.listen(race);
    };
    run(race.as_mut(), [true, false]);
    for _ in 0..2 {
        race.restore(&start);
        run(race.as_mut(), [true, true]);
    }
    run(race.as_mut(), [false, false]);
    let lines = [r#"{"tick":1,"event":"stride","seat":0}"#, r#"{"tick":2,"event":"stride","seat":1}"#];
    assert_eq!(str::from_utf8(&heard.events).unwrap().lines().collect::<Vec<_>>(), lines);
}

#[test]
fn an_event_that_a_correction_moves_by_a_few_ticks_is_still_heard_once() {
    for (later, strides) in [(8, 1), (9, 2)] {
        let (mut race, mut heard, workers) = (begin(&toy::GAME, "players=2"), Heard::default(), Workers::default());
        let start = race.save();
        for (ticks, stride_at) in [(4, 1), (12, 1 + later)] {
            race.restore(&start);
            for tick in 1..=ticks {
                race.step_with(&[Input::default().with(1, tick == stride_at), Input::default()], &workers);
                heard.listen(race.as_ref());
            }
        }
        assert_eq!(str::from_utf8(&heard.events).unwrap().matches("stride").count(), strides);
    }
}

#[test]
fn a_paddle_that_a_correction_moves_is_drawn_where_it_was_and_then_glides() {
    let (mut pong, workers) = (begin(game("pong"), ""), Workers::default());
    let drawn = |pong: &dyn Match| {
        let mut frame = Frame::default();
        pong.draw(&mut frame, 1.0);
        frame.sprites(Layer::Bodies).iter().rfind(|sprite| sprite.half[1] > 50.0).unwrap().center[1]
    };
    let (start, idle, down) = (pong.save(), [Input::default(); 2], [Input::default(), Steer::By(1.0).into()]);
    (0..10).for_each(|_| pong.step_with(&idle, &workers));
    let before = pong.save();
    pong.restore(&start);
    (0..10).for_each(|_| pong.step_with(&down, &workers));
    pong.smooth(&before);
    // Ten ticks at 7 units are 70, of which 0.7 is left after each tick.
    for expected in [360.0, 381.0, 395.7] {
        assert!((drawn(pong.as_ref()) - expected).abs() < 0.01, "{}", drawn(pong.as_ref()));
        pong.step_with(&idle, &workers);
    }
}

#[test]
fn wrong_guesses_that_are_put_right_end_in_the_same_match_and_can_be_drawn() {
    let workers = Workers::default();
    let mut rng = Rng::new(9);
    for (name, mut straight) in every_mode() {
        let mut guessing = straight.fork();
        while straight.outcome().is_none() && straight.ticks() < 4000 {
            let sure = guessing.save();
            for _ in 0..6 {
                let wild = |_| Input { buttons: rng.next_u64() as u16, axes: [(); 4].map(|()| rng.next_u64() as i16) };
                guessing.step_with(&straight.inputs().iter().map(wild).collect::<Vec<_>>(), &workers);
            }
            guessing.restore(&sure);
            for _ in 0..6 {
                straight.step(&[], &workers);
                guessing.step_with(straight.inputs(), &workers);
            }
            assert_eq!(guessing.checksum(), straight.checksum(), "{name}");
            assert!(!picture(guessing.as_ref()).is_empty());
        }
    }
}
