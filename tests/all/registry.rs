//! What holds for every game in the registry, with its default options and with each other choice of each option.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::driver::{Driver, options};
use carom::game::{Bot, Game, Hud, Human, Kind, Mark, Match, Options, Player, Seat, Skill, Start, View};
use carom::games;
use carom::input::{Controls, Key};
use carom::runner::Running;
use carom::scene::{Effects, Frame, Layer, Quality};
use carom::sim::{Input, Outcome, Probe, Rng, SetupError, Simulation, Workers};
use carom::storage::Store;
use carom::text::Message;

/// Options that change much only together.
const MIXES: [(&str, &str); 6] = [
    ("arkanoid", "mode=adventure level=47 p2=easy pace=fast"),
    ("arkanoid", "mode=adventure level=48"),
    ("arkanoid", "mode=swarm swarm_size=200 hoops=off"),
    ("tanks", "preset=party players=8 turns=together battles=2 rounds=4 walls=wrap p1_team=a p2_team=a"),
    ("tanks", "preset=party arms=draft battles=2 rounds=4 floor=lava walls=open"),
    ("tanks", "preset=party players=6 arms=deal battles=1 walls=bounce terrain_quality=8"),
];

fn setups() -> impl Iterator<Item = (String, &'static Game, Options)> {
    games::ALL.iter().flat_map(|&game| {
        // A seat that is not played changes nothing.
        let played = game.options.iter().filter(|spec| spec.applies.is_none_or(|when| when.key != "players"));
        let changes = played.flat_map(|spec| {
            let values = match spec.kind {
                Kind::Switch => vec!["on", "off"],
                Kind::Choice(choices) => choices.iter().map(|choice| choice.value).collect(),
                _ => Vec::new(),
            };
            values.into_iter().filter(|value| *value != spec.default).map(|value| format!("{}={value}", spec.key))
        });
        let mixes = MIXES.iter().filter(move |(id, _)| *id == game.id).map(|(_, pairs)| pairs.to_string());
        let all = [String::new()].into_iter().chain(changes).chain(mixes);
        all.map(move |pairs| (format!("{} {pairs}", game.id), game, options(game, &pairs)))
    })
}

#[test]
fn a_seed_gives_one_checksum_on_one_thread_or_two_and_another_seed_another() {
    let (one, two) = (Workers::default(), Workers::new(2).unwrap());
    for (name, game, options) in setups() {
        let checksum = |seed, workers| {
            let mut running = game.unattended(&options, seed, &Store::disk()).unwrap();
            running.run_until(4500, workers);
            running.checksum()
        };
        let first = checksum(7, &one);
        assert_eq!([checksum(7, &one), checksum(7, &two)], [first; 2], "{name}");
        assert_ne!(checksum(8, &one), first, "{name}");
    }
}

/// Runs every tick twice, once on a copy, and goes on from the copy. Returns the first tick at which they part.
fn first_drift(mut running: Box<dyn Match>, ticks: u32) -> Option<u32> {
    let (workers, mut straight) = (Workers::default(), running.fork());
    (1..=ticks).find(|_| {
        let (mut copy, mut replayed) = (running.fork(), running.fork());
        running.step(&[], &workers);
        copy.step(&[], &workers);
        straight.step(&[], &workers);
        replayed.step_with(running.inputs(), &workers);
        let parted = [&copy, &straight, &replayed].iter().any(|other| other.checksum() != running.checksum());
        running = copy;
        parted
    })
}

#[test]
fn copying_and_running_any_tick_again_changes_nothing() {
    for (name, game, options) in setups() {
        assert_eq!(first_drift(game.unattended(&options, 3, &Store::disk()).unwrap(), 1200), None, "{name}");
    }
}

/// Keeps part of its state where a copy does not take it, from its tenth tick on.
#[derive(Clone)]
struct Leaky(u64);

#[derive(Clone, serde::Serialize)]
enum Silence {}

impl carom::sim::Event for Silence {}

static LEAK: AtomicU64 = AtomicU64::new(0);

impl Simulation for Leaky {
    type Setup = ();
    type Event = Silence;

    fn new((): &(), _: u64) -> Result<Self, SetupError> {
        Ok(Self(0))
    }
    fn step(&mut self, _: &[Input], _: &Workers, _: &mut Vec<Silence>) {
        self.0 += 1 + if self.0 >= 9 { LEAK.fetch_add(1, Ordering::Relaxed) } else { 0 };
    }
    fn scores(&self) -> Vec<u32> {
        vec![0]
    }
    fn outcome(&self) -> Option<Outcome> {
        None
    }
    fn checksum(&self) -> u64 {
        self.0
    }
    fn probe(&self, _: &mut Probe) {}
}

#[derive(Clone)]
struct Idle;

impl View<Leaky> for Idle {
    fn new(_: &Leaky, _: &Start) -> Self {
        Self
    }
    fn tick(&mut self, _: &Leaky, _: &[Silence], _: &mut Effects) {}
    fn draw(&self, _: &Leaky, _: &mut Frame, _: f32) {}
    fn draw_hud(&self, _: &Leaky, _: &mut Frame, _: &Hud<'_>) {}
    fn mark(&self, _: &Leaky, _: &Silence) -> Option<Mark> {
        None
    }
    fn figures(&self, _: &Leaky) -> Vec<(Message, String)> {
        Vec::new()
    }
}

impl Bot<Leaky> for Idle {
    fn new(_: &Leaky, _: usize, _: Skill, _: Rng) -> Self {
        Self
    }
    fn input(&mut self, _: &Leaky) -> Input {
        Input::default()
    }
}

impl Human<Leaky> for Idle {
    fn new(_: usize) -> Self {
        Self
    }
    fn input(&mut self, _: &Leaky, _: &Controls) -> Input {
        Input::default()
    }
}

#[test]
fn that_check_catches_state_that_a_copy_leaves_behind() {
    let start = Start::new(games::ALL[0], 1, vec![Seat::new(0, Player::Computer(Skill::Easy))]);
    assert_eq!(first_drift(Running::<Leaky, Idle, Idle, Idle>::start(&"null".into(), &start).unwrap(), 20), Some(10));
}

#[test]
fn random_input_never_panics_or_draws_nonsense() {
    let (mut rng, mut frame) = (Rng::new(5), Frame::default());
    for (name, game, options) in setups() {
        let mut running = game.unattended(&options, rng.next_u64(), &Store::disk()).unwrap();
        let mut inputs = running.inputs().to_vec();
        for tick in 0..6000 {
            for input in inputs.iter_mut().filter(|_| tick % 7 < 2) {
                let mut axis =
                    || [rng.next_u64() as i16, rng.below(4000) as i16, i16::MIN, i16::MAX][rng.below(4) as usize];
                *input = Input { axes: [(); 4].map(|()| axis()), buttons: rng.next_u64() as u16 };
            }
            running.step_with(&inputs, &Workers::default());
            if tick % 40 == 0 {
                frame.begin(Quality::VeryHigh, false);
                running.draw(&mut frame, 0.5);
                let mut sprites = Layer::ALL.iter().flat_map(|&layer| frame.sprites(layer));
                assert!(sprites.all(|it| (it.center[0] + it.center[1] + it.half[0] + it.angle).is_finite()), "{name}");
            }
        }
    }
}

#[test]
fn computer_players_finish_a_match_which_then_stays_as_it_is_and_cues_only_declared_sounds() {
    for (name, game, options) in setups() {
        let (mut running, mut heard) = (game.unattended(&options, 1, &Store::disk()).unwrap(), 0);
        let sounds = (game.sounds)();
        while running.outcome().is_none() {
            running.step(&[], &Workers::default());
            heard += running.cues().len();
            assert!(running.cues().iter().all(|cue| sounds.contains(&cue.sound)), "{name}");
            assert!(running.ticks() < 225_000, "{name} is still going after an hour");
        }
        let end = (running.ticks(), running.checksum());
        running.step(&[], &Workers::default());
        assert!(heard > 3 && (running.ticks(), running.checksum()) == end, "{name}");
    }
}

#[test]
fn every_game_is_two_presses_of_enter_from_home() {
    for game in games::ALL.iter() {
        let mut driver = Driver::home();
        driver.choose(game.title.text()).expect("game_menu").tap(Key::Enter).expect("ready");
        assert!(driver.shows(if game.id == "arkanoid" { "1-1 Seedling" } else { game.title.text() }));
        driver.tap(Key::Enter).expect("playing").ticks(30).assert_legible();
    }
}

#[test]
fn the_overlay_has_bodies_and_contacts_to_show_in_every_game() {
    for game in games::ALL.iter() {
        let mut running = game.unattended(&options(game, ""), 1, &Store::disk()).unwrap();
        let touched = (0..3000).any(|_| {
            let mut probe = Probe::default();
            running.step(&[], &Workers::default());
            running.probe(&mut probe);
            probe.touches.iter().any(|touch| probe.bodies.iter().any(|body| touch.bodies.contains(&body.id)))
        });
        assert!(touched, "{}", game.id);
    }
}
