//! Matches with options drawn by chance, played by the computer and by random input. `CAROM_SOAK_TICKS` sets how long
//! each of the two goes on, and `CAROM_SOAK_SEED` picks other matches.

use std::collections::BTreeMap;

use crate::driver::{game, options};
use carom::catalog::daily::{Daily, FIRST_DAY};
use carom::game::{Game, Kind, Match, Options};
use carom::games;
use carom::input::Devices;
use carom::profile::{Profile, Scope};
use carom::scene::{Frame, Layer, Quality};
use carom::sim::{Input, Rng, Workers};
use carom::storage::Store;
use jiff::ToSpan;

/// No match is played for longer, so that many get their turn.
const LONGEST: u32 = 30_000;
/// A copy of the match is given the same inputs for this many ticks in a thousand, and must agree.
const SHADOWED: u32 = 30;
const MODES: [&str; 10] =
    ["adventure", "campaign", "classic", "swarm", "party", "mission", "daily", "pong", "duel", "survival"];

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |text| text.parse().expect("a whole number"))
}

/// Changes about a fifth of the options, except those that make the mode what it is.
fn stir(game: &Game, options: &mut Options, rng: &mut Rng) {
    for spec in
        game.options.iter().filter(|spec| !["mode", "level", "preset", "mission", "swarm_size"].contains(&spec.key))
    {
        let value = match spec.kind {
            _ if !rng.chance(0.2) => continue,
            Kind::Switch => if rng.chance(0.5) { "on" } else { "off" }.to_string(),
            Kind::Choice(choices) => choices[rng.below(choices.len() as u32) as usize].value.to_string(),
            Kind::Number(span, _) | Kind::NumberOrWord(span, _) => {
                span.at_share(rng.between(-0.1, 1.1).into()).to_string()
            }
            Kind::Text(_) | Kind::Level => continue,
        };
        options.set(spec.key, &value).unwrap();
    }
}

fn draw_options(mode: &str, rng: &mut Rng) -> (&'static Game, Options) {
    let (game, pairs) = match mode {
        "daily" => {
            let daily = Daily::of(FIRST_DAY + i64::from(rng.below(1000)).days());
            let game = daily.game(&games::ALL).unwrap();
            return (game, daily.options(game));
        }
        "adventure" => (game("arkanoid"), format!("mode=adventure level={}", rng.whole(1, 48))),
        "campaign" => (game("arkanoid"), format!("mode=campaign level={}", rng.whole(1, 24))),
        "classic" => (game("arkanoid"), String::new()),
        "swarm" => (game("arkanoid"), format!("mode=swarm swarm_size={}", rng.whole(100, 1200))),
        "party" => (game("tanks"), format!("preset=party players={}", rng.whole(2, 8))),
        "mission" => (game("tanks"), format!("mission={}", rng.whole(1, 18))),
        id => (game(id), String::new()),
    };
    let mut options = options(game, &pairs);
    stir(game, &mut options, rng);
    (game, options)
}

/// Each seat holds an input for a few ticks. Most are such as a player could give, so that the match gets somewhere.
fn jog(inputs: &mut [Input], rng: &mut Rng) {
    for input in inputs {
        if rng.chance(0.15) {
            let mut axis = || match rng.below(8) {
                0 => [i16::MIN, i16::MAX][rng.below(2) as usize],
                1 => rng.next_u64() as i16,
                2..5 => rng.below(4000) as i16,
                _ => rng.below(129) as i16 - 64,
            };
            *input = Input { axes: [(); 4].map(|()| axis()), buttons: (rng.next_u64() & rng.next_u64()) as u16 };
        }
    }
}

fn play(game: &'static Game, running: &mut dyn Match, most: u32, mut chance: Option<&mut Rng>) {
    let (workers, profile, devices) = (Workers::default(), Profile::transient(&games::ALL), Devices::default());
    let (mut frame, mut inputs, mut shadow) = (Frame::default(), running.inputs().to_vec(), running.fork());
    while running.ticks() < most && running.outcome().is_none() {
        let beat = running.ticks() % 1000;
        if beat == 0 {
            shadow = running.fork();
        }
        match &mut chance {
            Some(rng) => {
                jog(&mut inputs, rng);
                running.step_with(&inputs, &workers);
            }
            None => running.step(&[], &workers),
        }
        if beat < SHADOWED {
            shadow.step_with(running.inputs(), &workers);
        }
        if beat == SHADOWED - 1 {
            assert_eq!(shadow.checksum(), running.checksum(), "a copy has gone its own way");
        }
        if beat % 500 == 250 || running.outcome().is_some() {
            frame.begin(Quality::VeryHigh, false);
            running.draw(&mut frame, 0.5);
            running.draw_hud(&mut frame, &profile.hud(Scope::Game(game), &devices));
            let mut sprites = Layer::ALL.iter().flat_map(|&layer| frame.sprites(layer));
            assert!(sprites.all(|it| (it.center[0] + it.center[1] + it.half[0] + it.angle).is_finite()));
        }
    }
}

fn soak(is_random: bool) {
    let (wanted, seed) = (setting("CAROM_SOAK_TICKS", 100_000), setting("CAROM_SOAK_SEED", 1));
    let most = LONGEST.min((wanted / 20) as u32);
    // The matches and the ticks of each mode.
    let mut played = BTreeMap::<&str, (u32, u64)>::new();
    for (n, mode) in (0..).zip(MODES.into_iter().cycle()) {
        if played.values().map(|&(_, ticks)| ticks).sum::<u64>() >= wanted {
            break;
        }
        let mut rng = Rng::keyed(&[seed, n, is_random.into()]);
        let (game, options) = draw_options(mode, &mut rng);
        // Some options are refused together, such as everyone on one team.
        let Ok(mut running) = game.unattended(&options, rng.next_u64(), &Store::disk()) else { continue };
        let whole = std::panic::AssertUnwindSafe(|| play(game, running.as_mut(), most, is_random.then_some(&mut rng)));
        assert!(std::panic::catch_unwind(whole).is_ok(), "match {n}, of {mode}, failed with {options:?}");
        let (matches, ticks) = played.entry(mode).or_default();
        *matches += 1;
        *ticks += u64::from(running.ticks());
    }
    println!("{played:?}");
    assert_eq!(played.len(), MODES.len());
}

#[test]
fn the_computer_plays_every_mode_with_any_options() {
    soak(false);
}

#[test]
fn so_does_random_input() {
    soak(true);
}
