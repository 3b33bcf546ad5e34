//! The size of a replay, the time and memory to load it, and the time to seek in it.

use std::cell::LazyCell;
use std::sync::Arc;

use carom::game::{Options, Start};
use carom::games;
use carom::input::Controls;
use carom::replay::{Recording, Reel};
use carom::runner::Progress;
use carom::sim::{Rng, Workers, seconds, ticks};
use criterion::Criterion;
use glam::vec2;

/// Arkanoid with its default options, played by a mouse that follows the lowest ball and trembles, so that it moves in
/// every tick. The match may end before its time is up.
fn mouse_play(minutes: u32) -> Arc<Recording> {
    let (game, mut rng) = (games::ALL[0], Rng::new(1));
    let options = Options::defaults(game.options);
    let (plan, mut controls) = ((game.plan)(&options).unwrap(), [Controls::default()]);
    let start = Start::new(game, 1, plan.seats.clone());
    let mut running = (game.start)(&(game.setup)(&options, &start).unwrap(), &start).unwrap();
    let mut recording = Recording::new(game, &options, plan, running.as_ref());
    while running.ticks() < ticks(60 * minutes) && running.outcome().is_none() {
        let mut probe = carom::sim::Probe::default();
        running.probe(&mut probe);
        let lowest = probe
            .bodies
            .iter()
            .filter(|body| body.half.x == body.corner)
            .map(|body| body.center)
            .max_by(|a, b| a.y.total_cmp(&b.y));
        let place = vec2(lowest.map_or(480.0, |ball| ball.x) + rng.between(-20.0, 20.0), 600.0);
        controls[0].pointer = Some(place);
        controls[0].click = lowest.is_none().then_some(place);
        running.step(&controls, &Workers::default());
        recording.follow(running.as_ref());
    }
    recording.sum_up(running.as_ref());
    recording.into()
}

fn load(recording: &Arc<Recording>) -> Reel {
    pollster::block_on(Reel::load(recording.clone(), &Workers::default(), &Progress::default())).unwrap()
}

pub fn bench(criterion: &mut Criterion) {
    for minutes in [10, 60] {
        let loaded = LazyCell::new(|| {
            let (recording, mut reel) = (mouse_play(minutes), None);
            let bytes = allocation_counter::measure(|| reel = Some(load(&Arc::new(Recording::clone(&recording)))))
                .bytes_current;
            println!(
                "\nreplay/{minutes} minutes: it lasted {} s, and is {} KB in a file, {} KB loaded",
                seconds(recording.ticks()),
                recording.to_replay().to_bytes().len() / 1000,
                bytes / 1000
            );
            (recording, reel.unwrap())
        });
        criterion.bench_function(&format!("replay/load {minutes} minutes"), |bencher| bencher.iter(|| load(&loaded.0)));
        // The last tick before a keyframe is the furthest from one.
        criterion.bench_function(&format!("replay/slowest seek in {minutes} minutes"), |bencher| {
            let goal = loaded.1.before(loaded.0.ticks() - 1).tick() - 1;
            bencher.iter(|| {
                let mut playback = loaded.1.before(goal).clone();
                for _ in playback.tick()..goal {
                    playback.step(&Workers::default());
                }
                playback
            });
        });
    }
}
