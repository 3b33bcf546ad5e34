//! What a room costs: running ticks again after a wrong guess, and joining a long match late.

use std::cell::LazyCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use carom::game::{Game, Options};
use carom::games;
use carom::online::link::Internet;
use carom::online::{Guest, Host, Means, Opening, Room, Status, Wish};
use carom::profile::Profile;
use carom::replay::Recording;
use carom::runner::Scheduler;
use carom::sim::{Side, Workers, ticks};
use carom::storage::Store;
use criterion::Criterion;

fn chosen(id: &str, pairs: &[(&str, &str)]) -> (&'static Game, Options) {
    let game = games::ALL.find(id).unwrap();
    let mut options = Options::defaults(game.options);
    for (key, value) in pairs {
        options.set(key, value).unwrap();
    }
    (game, options)
}

/// The slowest of the corrections at 200 places in a match, each as a room makes it.
fn corrections(criterion: &mut Criterion) {
    let workers = Workers::default();
    for (id, pairs) in
        [("pong", &[("power_ups", "on")][..]), ("duel", &[("target", "endless")]), ("survival", &[("p2", "human")])]
    {
        let (game, options) = chosen(id, pairs);
        let slowest = |_| {
            let mut running = game.unattended(&options, 1, &Store::memory()).unwrap();
            let correct = |_| {
                let sound = running.save();
                let mut step = || {
                    running.step(&[], &workers);
                    running.inputs().to_vec()
                };
                let rows = [(); 8].map(|()| step());
                let (start, before) = (Instant::now(), running.save());
                running.restore(&sound);
                for inputs in &rows {
                    running.guess(inputs, &workers);
                }
                running.smooth(&before);
                start.elapsed()
            };
            (0..200).map(correct).max().unwrap()
        };
        let name = format!("online/run eight ticks of {id} again");
        criterion.bench_function(&name, |bencher| bencher.iter_custom(|runs| (0..runs).map(slowest).sum()));
    }
}

/// Half an hour of a series of eight.
fn long_series() -> Recording {
    let (game, options) = chosen("tanks", &[("preset", "party"), ("players", "8"), ("battles", "20")]);
    let mut running = game.unattended(&options, 1, &Store::memory()).unwrap();
    let mut recording = Recording::new(game, &options, (game.plan)(&options).unwrap(), running.as_ref());
    while recording.ticks() < ticks(30 * 60) {
        assert!(running.outcome().is_none());
        running.step(&[], &Workers::default());
        recording.follow(running.as_ref());
    }
    recording.sum_up(running.as_ref());
    recording
}

fn means() -> Means {
    let network = Rc::new(Internet::new(Some(([127, 0, 0, 1], 0).into())));
    Means { network, games: &games::ALL, scheduler: Scheduler::Threads, workers: Workers::default() }
}

/// Runs rooms in real time until the last of them is playing.
fn run_until_playing(rooms: &mut [&mut dyn Room]) {
    let mut updated = Instant::now();
    while rooms[rooms.len() - 1].status() != Status::Playing {
        std::thread::sleep(Duration::from_millis(4));
        let elapsed = std::mem::replace(&mut updated, Instant::now()).elapsed();
        for room in rooms.iter_mut() {
            room.update(elapsed, &mut ());
            assert_ne!(room.status(), Status::Gone, "{:?}", room.take_news().pop());
        }
    }
}

/// From the invite to watching the present, over QUIC on loopback.
fn late_join(criterion: &mut Criterion) {
    let mut host = LazyCell::new(|| {
        let opening = Opening::Resume(long_series().into(), Side::default());
        let mut host = Host::new(Profile::transient(&[]).hosting(opening, 1), means());
        host.wish(Wish::Ready(true));
        run_until_playing(&mut [&mut host]);
        println!("Its replay has {} bytes.", host.timeline_mut().unwrap().replay().to_bytes().len());
        host
    });
    let mut join = |_| {
        let (host, means) = (LazyCell::force_mut(&mut host), means());
        let joining = Profile::transient(&[]).joining(host.invite().unwrap().clone(), means.network.as_ref());
        let (start, mut guest) = (Instant::now(), Guest::new(joining, means.clone()));
        run_until_playing(&mut [host, &mut guest]);
        let time = start.elapsed();
        guest.leave();
        time
    };
    let mut group = criterion.benchmark_group("online");
    group.sample_size(10).bench_function("join a series of 30 minutes", |bencher| {
        bencher.iter_custom(|runs| (0..runs).map(&mut join).sum());
    });
}

pub fn bench(criterion: &mut Criterion) {
    corrections(criterion);
    late_join(criterion);
}
