//! `carom bench`: measures this machine, and recommends a quality.

use std::io::Write;
use std::time::{Duration, Instant};

use glam::{UVec2, Vec2, vec2};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::game::{Game, Match, Options};
use crate::games;
use crate::input::Devices;
use crate::profile::{Profile, Scope};
use crate::render::Offscreen;
use crate::scene::{Frame, Layer, Quality, STAGE, Sprite, theme};
use crate::sim::{Rng, TICK_MS, Workers};
use crate::storage::Store;

/// A scene is drawn this many times, or as many as fit in this long.
const FRAMES: (usize, Duration) = (200, Duration::from_millis(1200));
/// Sprites are counted by a frame of at least so many, or of as many more as take about a tick, up to the most.
const SPRITES: (usize, usize) = (50_000, 4_000_000);
/// A quality is recommended if no game's 99th percentile is over this, which is a frame at 60 Hz.
const SMOOTH_MS: f64 = 16.6;
#[derive(Debug, clap::Args)]
pub struct Args {
    /// Print the results as one JSON object
    #[arg(long)]
    json: bool,
    /// The size of the frames, in pixels [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = super::flags::size)]
    size: Option<UVec2>,
    #[command(flatten)]
    run: super::flags::RunFlags,
}

#[derive(Serialize)]
struct Timing {
    game: &'static str,
    mode: Option<&'static str>,
    quality: &'static str,
    median_ms: f64,
    p99_ms: f64,
    frames: usize,
}

#[derive(Serialize)]
struct Pace {
    game: &'static str,
    mode: Option<&'static str>,
    ticks_per_second: u64,
}

#[derive(Serialize)]
struct Report {
    adapter: String,
    backend: String,
    software: bool,
    size: [u32; 2],
    frames: Vec<Timing>,
    sprites_per_second: u64,
    simulation: Vec<Pace>,
    recommended_quality: &'static str,
}

/// The computer-played match as the second with the most sprites of its first minute begins.
pub fn busy_moment(game: &Game, pairs: &[(&str, &str)], seed: u64) -> anyhow::Result<Box<dyn Match>> {
    let (mut options, mut frame) = (Options::defaults(game.options), Frame::default());
    pairs.iter().try_for_each(|(key, value)| options.set(key, value).map(drop))?;
    let mut running = game.unattended(&options, seed, &Store::disk())?;
    let mut busiest = (0, running.fork());
    for _ in 0..60 {
        let (start, mut sprites) = (running.fork(), 0);
        for _ in 0..6 {
            running.run_until(running.ticks() + 10, &Workers::default());
            frame.begin(Quality::VeryHigh, false);
            running.draw(&mut frame, 0.0);
            sprites += Layer::ALL.iter().map(|&layer| frame.sprites(layer).len()).sum::<usize>();
        }
        if sprites > busiest.0 {
            busiest = (sprites, start);
        }
    }
    Ok(busiest.1)
}

/// The times of frames in milliseconds, from least to most. Each waits for the adapter; `prepare` is not timed.
fn time_frames<T>(
    offscreen: &mut Offscreen,
    state: &mut T,
    prepare: impl Fn(&mut T, usize),
    draw: impl Fn(&T, &mut Frame),
) -> anyhow::Result<Vec<f64>> {
    let (mut frame, mut times, mut spent) = (Frame::default(), Vec::new(), Duration::ZERO);
    // The first few compile shaders and fill the glyph cache.
    let warm_up = 4;
    for n in 0..FRAMES.0 + warm_up {
        prepare(state, n);
        let start = Instant::now();
        draw(state, &mut frame);
        offscreen.draw(&frame, None)?;
        if n >= warm_up {
            times.push(start.elapsed().as_secs_f64() * 1000.0);
            spent += start.elapsed();
        }
        if spent > FRAMES.1 {
            break;
        }
    }
    times.sort_by(f64::total_cmp);
    Ok(times)
}

fn percentile(sorted: &[f64], share: f64) -> f64 {
    (sorted[((sorted.len() - 1) as f64 * share).round() as usize] * 100.0).round() / 100.0
}

fn ticks_per_second(start: &dyn Match, workers: &Workers) -> u64 {
    let (began, mut ticks) = (Instant::now(), 0);
    while began.elapsed() < Duration::from_millis(250) {
        let mut running = start.fork();
        running.run_until(start.ticks() + 600, workers);
        ticks += running.ticks() - start.ticks();
    }
    (f64::from(ticks) / began.elapsed().as_secs_f64()) as u64
}

/// The median milliseconds of a frame of `count` moving, turned, half-transparent squares.
fn time_sprites(offscreen: &mut Offscreen, count: usize) -> anyhow::Result<f64> {
    let (mut rng, color) = (Rng::new(1), theme::BLUE.faded(0.5));
    let squares: Vec<_> =
        (0..count).map(|_| (vec2(rng.unit(), rng.unit()) * STAGE.max, rng.between(0.0, 6.0))).collect();
    let draw = |&time: &usize, frame: &mut Frame| {
        let moved = (time % 8) as f32;
        frame.begin(Quality::Low, false);
        for &(place, angle) in &squares {
            frame.add(Layer::Bodies, Sprite::new(place + moved, Vec2::splat(8.0), color).turned(angle + 0.02 * moved));
        }
    };
    Ok(percentile(&time_frames(offscreen, &mut 0, |time, n| *time = n, draw)?, 0.5))
}

fn sprites_per_second(offscreen: &mut Offscreen) -> anyhow::Result<u64> {
    let mut count = SPRITES.0;
    let mut millis = time_sprites(offscreen, count)?;
    // On a GPU, what every frame costs would be most of a small one.
    while millis < f64::from(TICK_MS) * 0.8 && count < SPRITES.1 {
        count = ((count as f64 * f64::from(TICK_MS) / millis) as usize).min(SPRITES.1);
        millis = time_sprites(offscreen, count)?;
    }
    Ok((count as f64 * 1000.0 / millis) as u64)
}

fn measure(args: &Args) -> anyhow::Result<Report> {
    let (size, workers) = (args.size.unwrap_or(STAGE.size().as_uvec2()), args.run.workers()?);
    let (mut offscreen, profile, devices) =
        (Offscreen::new(size)?, Profile::transient(&games::ALL), Devices::default());
    let modes = games::ALL
        .entries
        .iter()
        .flat_map(|entry| entry.scenes.iter().map(|scene| (entry.game, Some(scene.mode), scene.options, scene.counts)));
    let scenes: Vec<_> = games::ALL.iter().map(|&game| (game, None, &[][..], true)).chain(modes).collect();
    let progress = ProgressBar::new(scenes.len() as u64 + 1)
        .with_style(ProgressStyle::with_template("{msg:24} {wide_bar} {pos}/{len}")?);
    let announce = |what: String| {
        // Where there is no terminal for a bar, each step gets a line.
        if progress.is_hidden() {
            eprintln!("Measuring {what}");
        }
        progress.set_message(what);
    };
    let (mut frames, mut simulation, mut smooth) = (Vec::new(), Vec::new(), [true; 3]);
    for (game, mode, pairs, counts) in scenes {
        announce(name(game.id, mode));
        let (busy, hud) = (busy_moment(game, pairs, args.run.fixed_seed())?, profile.hud(Scope::Game(game), &devices));
        for quality in Quality::ALL {
            let play = |running: &mut Box<dyn Match>, n: usize| {
                if n.is_multiple_of(60) { *running = busy.fork() } else { running.step(&[], &workers) }
            };
            let times = time_frames(&mut offscreen, &mut busy.fork(), play, |running, frame| {
                frame.begin(quality, false);
                running.draw(frame, 0.5);
                running.draw_hud(frame, &hud);
            })?;
            let (median_ms, p99_ms) = (percentile(&times, 0.5), percentile(&times, 0.99));
            smooth[quality as usize] &= !counts || p99_ms <= SMOOTH_MS;
            frames.push(Timing {
                game: game.id,
                mode,
                quality: quality.word(),
                median_ms,
                p99_ms,
                frames: times.len(),
            });
        }
        simulation.push(Pace { game: game.id, mode, ticks_per_second: ticks_per_second(busy.as_ref(), &workers) });
        progress.inc(1);
    }
    announce("sprites".into());
    let sprites_per_second = sprites_per_second(&mut offscreen)?;
    progress.finish_and_clear();
    let (adapter, best) =
        (offscreen.gpu().describe(), Quality::ALL.into_iter().take_while(|&quality| smooth[quality as usize]).last());
    Ok(Report {
        adapter: adapter.name,
        backend: adapter.backend,
        software: adapter.software,
        size: size.into(),
        frames,
        sprites_per_second,
        simulation,
        recommended_quality: best.unwrap_or(Quality::Low).word(),
    })
}

fn name(game: &str, mode: Option<&str>) -> String {
    mode.map_or_else(|| game.into(), |mode| format!("{game} {mode}"))
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    let report = measure(args)?;
    if args.json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&report)?)?);
    }
    let Report { adapter, backend, size: [width, height], .. } = &report;
    writeln!(out, "Adapter: {adapter}, on {backend}{}\n", if report.software { " (a software driver)" } else { "" })?;
    writeln!(out, "Milliseconds a frame at {width}x{height}, as median / 99th percentile, and simulation speed:\n")?;
    writeln!(out, "{:18}{:>16}{:>16}{:>16}{:>16}", "", "Low", "High", "Very high", "Times real time")?;
    for (timings, pace) in report.frames.chunks(Quality::ALL.len()).zip(&report.simulation) {
        let cells: String = timings
            .iter()
            .map(|timing| format!("{:>16}", format!("{:.1} / {:.1}", timing.median_ms, timing.p99_ms)))
            .collect();
        writeln!(
            out,
            "{:18}{cells}{:>16}",
            name(pace.game, pace.mode),
            pace.ticks_per_second * u64::from(TICK_MS) / 1000
        )?;
    }
    let (a_second, a_tick) =
        (report.sprites_per_second as f64 / 1e6, report.sprites_per_second * u64::from(TICK_MS) / 1000);
    writeln!(out, "\nSprites of 16x16: {a_second:.2} million a second, or {a_tick} in {TICK_MS} ms")?;
    Ok(writeln!(out, "Recommended quality: {}", report.recommended_quality)?)
}
