//! The ground, the slowest tick, and the editor.

use std::time::{Duration, Instant};

use crate::turns;
use carom::game::{Match, Options, Start, decode, encode};
use carom::games::tanks::GAME;
use carom::games::tanks::editor::Document;
use carom::games::tanks::sim::level::{Level, Stroke, Symmetry, Tool};
use carom::games::tanks::sim::terrain::{Brush, Terrain};
use carom::games::tanks::sim::{Setup, Weapon};
use carom::render::Offscreen;
use carom::scene::{Frame, Quality, STAGE};
use carom::sim::{Rng, Workers};
use carom::storage::Store;
use criterion::{BatchSize, Criterion};
use glam::{Vec2, vec2};

fn crater(terrain: &mut Terrain, place: Vec2, radius: f32, quality: u32) {
    let brush = Brush::disc(place, radius, quality);
    terrain.carve(brush);
    if quality > 1 {
        terrain.mend(brush.area());
    }
    terrain.crumble(brush.area());
    terrain.scorch(brush);
}

fn cratered(count: u32, radius: f32, quality: u32) -> Terrain {
    let (mut terrain, mut rng) = (Terrain::under(&[400]), Rng::new(1));
    for _ in 0..count {
        crater(&mut terrain, vec2(rng.between(0.0, 1280.0), rng.between(240.0, 640.0)), radius, quality);
    }
    terrain
}

fn begin(pairs: &str, seed: u64) -> Box<dyn Match> {
    let mut options = Options::defaults(GAME.options);
    for (key, value) in pairs.split(' ').map(|pair| pair.split_once('=').unwrap()) {
        options.set(key, value).unwrap();
    }
    GAME.unattended(&options, seed, &Store::disk()).unwrap()
}

fn long_match(quality: u32) -> Box<dyn Match> {
    // This seed deals nukes, which make the slowest ticks.
    begin(&format!("level=Caves p2=expert rounds=40 health=1000 terrain_quality={quality}"), 3)
}

/// Eight experts with the same weapons fire together on falling ground, under a roof and in the open.
fn crowded_matches() -> impl Iterator<Item = Box<dyn Match>> {
    let seats: String = (2..=8).map(|seat| format!(" p{seat}=expert")).collect();
    let rules = "preset=party players=8 turns=together arms=deal battles=1 rounds=40 health=1000 floor=solid";
    let levels = ["Caves", "Anthill", "Mountain"].into_iter().zip(1..);
    let usual = levels.map(move |(level, seed)| begin(&format!("{rules} level={level}{seats}"), seed));
    usual.flat_map(|running| [with_the_heaviest(running.as_ref()), running])
}

/// The same match with nothing but the two weapons that move the most ground.
fn with_the_heaviest(running: &dyn Match) -> Box<dyn Match> {
    let origin = running.origin();
    let weapons = ["shell", "nuke", "earthquake"].map(|id| Weapon::named(id).unwrap());
    let setup = decode::<Setup>(&origin.setup).unwrap().armed_with(weapons.into());
    (GAME.start)(&encode(&setup).unwrap(), &Start::new(&GAME, origin.seed, origin.seats.clone())).unwrap()
}

/// Cratered ground, drawn once so that its shaders are compiled.
fn battlefield(quality: u32) -> (Offscreen, Frame) {
    let mut offscreen = Offscreen::new(STAGE.size().as_uvec2()).unwrap();
    let mut frame = Frame::default();
    frame.begin(Quality::High, false);
    long_match(quality).draw(&mut frame, 0.0);
    frame.landscape.as_mut().unwrap().tiles = cratered(60, 34.0, quality).tiles().clone();
    offscreen.draw(&frame, None).unwrap();
    (offscreen, frame)
}

/// A match just before the slowest tick of any. Each tick counts at the best of three, so that no hiccup is picked.
fn before_slowest_tick(matches: impl IntoIterator<Item = Box<dyn Match>>) -> Box<dyn Match> {
    let workers = Workers::default();
    let mut log = Vec::new();
    let mut slowest = (Duration::ZERO, None);
    for mut running in matches {
        while running.outcome().is_none() {
            let times = [(); 3].map(|()| {
                let (mut copy, start) = (running.fork(), Instant::now());
                copy.step(&[], &workers);
                start.elapsed()
            });
            let time = times.into_iter().min().unwrap();
            if time > slowest.0 {
                slowest = (time, Some(running.fork()));
            }
            running.step(&[], &workers);
            running.write_events(&mut log).unwrap();
        }
    }
    assert!(String::from_utf8_lossy(&log).contains("nuke"));
    slowest.1.unwrap()
}

fn bench_slowest_tick(criterion: &mut Criterion, name: &str, find: impl Fn() -> Box<dyn Match>) {
    let mut slowest = None;
    criterion.bench_function(name, |bencher| {
        let running = slowest.get_or_insert_with(&find);
        bencher.iter_batched_ref(|| running.fork(), |copy| copy.step(&[], &Workers::default()), BatchSize::SmallInput);
    });
}

/// Mirrored strokes of 100 points that carve and add by turns.
fn drawn(points: usize) -> Document {
    let (mut document, mut rng) = (Document::new(Level::flat("Bench", 640)), Rng::new(1));
    for n in 0..points / 100 {
        let (x, y) = (rng.whole(0, 800) as u16, rng.whole(0, 440) as u16);
        let tool = if n % 2 == 0 { Tool::Carve } else { Tool::Add };
        document
            .begin(Stroke { tool, radius: 36, quality: 1, symmetry: Symmetry::Symmetrical, points: vec![[x, y]] })
            .unwrap();
        for step in 1..100 {
            document.extend([x + 4 * step, y + 2 * step]).unwrap();
        }
    }
    document
}

/// Times `work` alone, between two steps that leave the document as it was.
fn between(document: &mut Document, runs: u64, [before, work, after]: [&dyn Fn(&mut Document); 3]) -> Duration {
    let run = |_| {
        before(document);
        let start = Instant::now();
        work(document);
        let time = start.elapsed();
        after(document);
        time
    };
    (0..runs).map(run).sum()
}

fn stroke(document: &mut Document, tool: Tool, radius: u16) {
    document.begin(Stroke { tool, radius, quality: 1, symmetry: Symmetry::Free, points: vec![[400, 300]] }).unwrap();
    for step in 1..20 {
        document.extend([400 + 8 * step, 300]).unwrap();
    }
}

pub fn bench(criterion: &mut Criterion) {
    for count in [0, 1000] {
        criterion.bench_function(&format!("tanks/crater after {count}"), |bencher| {
            let terrain = cratered(count, 10.0, 1);
            bencher.iter_batched_ref(
                || terrain.clone(),
                |terrain| crater(terrain, vec2(600.0, 400.0), 34.0, 1),
                BatchSize::SmallInput,
            );
        });
    }
    let [smooth, blocky] = [1, 32].map(|quality| {
        let mut scene = None;
        move || {
            let (offscreen, frame) = scene.get_or_insert_with(|| battlefield(quality));
            offscreen.draw(frame, None).unwrap();
        }
    });
    turns::compare(criterion, "tanks/draw at terrain quality 1 against 32", smooth, blocky);
    for quality in [1, 32] {
        let name = format!("tanks/slowest tick at terrain quality {quality}");
        bench_slowest_tick(criterion, &name, || before_slowest_tick([long_match(quality)]));
    }
    bench_slowest_tick(criterion, "tanks/slowest tick of eight firing together", || {
        before_slowest_tick(crowded_matches())
    });
    for points in [100, 100_000] {
        let mut document = None;
        criterion.bench_function(&format!("editor/stroke at {points} points"), |bencher| {
            let document = document.get_or_insert_with(|| drawn(points));
            // Both carve the same ground, which is laid first.
            let undo_both = |document: &mut Document| {
                document.undo();
                document.undo();
            };
            bencher.iter_custom(|runs| {
                between(
                    document,
                    runs,
                    [&|it| stroke(it, Tool::Add, 60), &|it| stroke(it, Tool::Carve, 36), &undo_both],
                )
            });
        });
        // The slowest of the last ten, since the time depends on how far back the last keyframe is.
        criterion.bench_function(&format!("editor/undo at {points} points"), |bencher| {
            let document = document.get_or_insert_with(|| drawn(points));
            bencher.iter_custom(|runs| {
                let run = |_| {
                    let slowest = (0..10).map(|_| between(document, 1, [&|_| {}, &Document::undo, &|_| {}])).max();
                    for _ in 0..10 {
                        document.redo();
                    }
                    slowest.unwrap()
                };
                (0..runs).map(run).sum()
            });
        });
    }
}
