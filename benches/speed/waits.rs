//! How long a player waits for the largest things that they can open, and how long the window does.

use std::cell::LazyCell;
use std::path::Path;
use std::time::{Duration, Instant};

use carom::app::{App, Launch, Opening};
use carom::game::Options;
use carom::games;
use carom::games::tanks::levels::format;
use carom::games::tanks::sim::level::{Level, MAX_POINTS, Stroke, Symmetry, Tool};
use carom::input::{Event, Key};
use carom::profile::{Profile, Scope};
use carom::replay::archive::Shelf;
use carom::replay::{Playback, Recording};
use carom::runner::{Scheduler, TICK};
use carom::scene::Frame;
use carom::sim::Rng;
use carom::storage::{Disk, Folders, Store};
use criterion::Criterion;
use tempfile::TempDir;

/// A player's files, on the disk.
fn files() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = Store::new(Disk, Folders::all_in(folder.path()));
    (folder, store)
}

fn open(store: &Store, opening: Opening, pairs: &[(&str, &str)]) -> App {
    let mut profile = Profile::open(&games::ALL, store.clone(), Scheduler::Threads);
    for (key, value) in pairs {
        profile.options_mut(Scope::Game(games::ALL[0])).set(key, value).unwrap();
    }
    let mut app = App::new(Launch { opening, ..Launch::new(&games::ALL, profile) });
    settle(&mut app);
    app
}

fn tap(app: &mut App, key: Key) {
    for down in [true, false] {
        app.handle(Event::Key { key, down });
    }
}

/// Fills frames until nothing is going on in the background. Returns the longest of them.
fn settle(app: &mut App) -> Duration {
    let (mut frame, mut longest) = (Frame::default(), Duration::ZERO);
    loop {
        let start = Instant::now();
        app.update(Duration::ZERO);
        app.draw(&mut frame);
        longest = longest.max(start.elapsed());
        if !app.is_busy() {
            return longest;
        }
        std::thread::sleep(Duration::from_millis(2));
    }
}

#[derive(Clone, Copy)]
enum Wait {
    /// The longest that the window goes without a frame.
    Window,
    Whole,
}

/// Times choosing the row of this id, each time in a new app.
fn time_row(criterion: &mut Criterion, name: &str, row: &str, wait: Wait, start: impl Fn() -> App) {
    let run = |_| {
        let mut app = start();
        while app.focus_id() != Some(row) {
            tap(&mut app, Key::Tab);
        }
        settle(&mut app);
        let start = Instant::now();
        tap(&mut app, Key::Enter);
        let longest = start.elapsed().max(settle(&mut app));
        match wait {
            Wait::Window => longest,
            Wait::Whole => start.elapsed(),
        }
    };
    criterion.bench_function(name, |bencher| bencher.iter_custom(|runs| (0..runs).map(run).sum()));
}

fn level(strokes: Vec<Stroke>) -> Level {
    Level { strokes, ..Level::flat("Level", 300) }
}

fn stroke(tool: Tool, radius: u16, symmetry: Symmetry, points: Vec<[u16; 2]>) -> Stroke {
    Stroke { tool, radius, quality: 1, symmetry, points }
}

/// Strokes of the widest brush from corner to corner, each end moved by up to `scatter`, that carve and add by turns.
fn diagonals(scatter: u32) -> Level {
    let mut rng = Rng::new(1);
    let mut near = |[x, y]: [u16; 2]| [x, y].map(|at| at.abs_diff(rng.below(scatter) as u16));
    let tools = [Tool::Carve, Tool::Add].into_iter().cycle().take(MAX_POINTS / 2);
    level(tools.map(|tool| stroke(tool, 100, Symmetry::Symmetrical, vec![near([0, 0]), near([1280, 640])])).collect())
}

fn levels(criterion: &mut Criterion) {
    criterion.bench_function("waits/read the slowest released replay", |bencher| {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/faults/slow-200000.carom");
        bencher.iter(|| Playback::new(Recording::read(&Store::disk(), &path, &games::ALL).unwrap().into()).unwrap());
    });
    for scatter in [20, 300] {
        let level = LazyCell::new(|| diagonals(scatter));
        let name = format!("waits/paint 200,000 points scattered by {scatter}");
        criterion.bench_function(&name, |bencher| bencher.iter(|| level.terrain()));
    }
    let folder = LazyCell::new(|| {
        let (folder, store) = files();
        let points = (0..3000).map(|n| [300 + n % 600, 300 + n / 600]).collect();
        let text = format::write(&level(vec![stroke(Tool::Carve, 36, Symmetry::Free, points)]));
        store.make_folder(&store.folders.levels()).unwrap();
        for n in 0..1000 {
            std::fs::write(store.folders.levels().join(format!("{n}.lvl")), &text).unwrap();
        }
        (folder, store)
    });
    let tanks = Opening::Menu(games::ALL.find("tanks").unwrap());
    let name = "waits/longest frame of Level Select with 1,000 levels";
    time_row(criterion, name, "level-select", Wait::Window, || open(&folder.1, tanks, &[]));

    let text = LazyCell::new(|| {
        let text = format::write(&level(vec![stroke(Tool::Add, 2, Symmetry::Free, vec![[0, 0]; 1_000_000])]));
        let peak = allocation_counter::measure(|| assert!(format::parse(Path::new("x"), &text).is_err())).bytes_max;
        println!("\nwaits/refusing a level of a million points takes {peak} bytes besides its {} of text", text.len());
        text
    });
    criterion.bench_function("waits/refuse a level of a million points", |bencher| {
        bencher.iter(|| format::parse(Path::new("x"), &text).is_err());
    });
}

fn matches(criterion: &mut Criterion) {
    let arkanoid = games::ALL[0];
    let swarm = LazyCell::new(|| {
        let (folder, store) = files();
        let mut app =
            open(&store, Opening::Game(arkanoid), &[("p1", "expert"), ("mode", "swarm"), ("swarm_size", "100000")]);
        tap(&mut app, Key::Enter);
        for _ in 0..1500 {
            app.update(TICK);
        }
        app.quit();
        (folder, store)
    });
    let name = "waits/continue a swarm of 100,000";
    time_row(criterion, name, "continue", Wait::Whole, || open(&swarm.1, Opening::Menu(arkanoid), &[]));

    let replays = LazyCell::new(|| {
        let (folder, store) = files();
        let options = Options::defaults(arkanoid.options);
        let running = arkanoid.unattended(&options, 1, &store).unwrap();
        let bytes = Recording::new(arkanoid, &options, (arkanoid.plan)(&options).unwrap(), running.as_ref())
            .to_replay()
            .to_bytes();
        store.make_folder(&store.folders.kept_replays()).unwrap();
        for n in 0..500 {
            std::fs::write(Shelf::Kept.path_of(&n.to_string(), &store), &bytes).unwrap();
        }
        (folder, store)
    });
    let name = "waits/longest frame of Replays with 500";
    time_row(criterion, name, "replays", Wait::Window, || open(&replays.1, Opening::Home, &[]));
}

pub fn bench(criterion: &mut Criterion) {
    levels(criterion);
    matches(criterion);
}
