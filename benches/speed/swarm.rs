//! One tick's sweeps of a swarm, beside the same queries through parry2d, and how a tick grows with the swarm.

use std::cell::LazyCell;

use carom::games::arkanoid::common::sim::LAUNCH;
use carom::games::arkanoid::swarm::sim::{RADIUS, Setup, Swarm};
use carom::sim::{Body, Input, Probe, Simulation, Workers};
use criterion::{BatchSize, Criterion};
use parry2d::bounding_volume::Aabb;
use parry2d::math::{Pose, Vector};
use parry2d::partitioning::{Bvh, BvhBuildStrategy};
use parry2d::query::{ShapeCastOptions, cast_shapes};
use parry2d::shape::{Ball, Cuboid};

fn step(swarm: &mut Swarm, workers: &Workers) {
    swarm.step(&[Input::default().with(LAUNCH, true)], workers, &mut Vec::new());
}

/// Once every ball has poured out, with the wall still nearly whole.
fn poured(size: u32) -> Swarm {
    let mut swarm = Swarm::new(&Setup::of(size), 1).unwrap();
    for _ in 0..300 {
        step(&mut swarm, &Workers::default());
    }
    swarm
}

fn vector(from: glam::Vec2) -> Vector {
    Vector::new(from.x, from.y)
}

/// Returns a function that finds each ball's first contact, and counts them. Its tree is built beforehand, and it
/// neither bounces a ball nor follows it on, as ours does.
fn parry(swarm: &Swarm) -> impl Fn() -> usize + use<> {
    let mut probe = Probe::default();
    swarm.probe(&mut probe);
    let bodies: Vec<Body> = probe.bodies.into_iter().filter(|body| body.half.x > RADIUS).collect();
    let boxes: Vec<Aabb> =
        bodies.iter().map(|body| Aabb::new(vector(body.bounds().min), vector(body.bounds().max))).collect();
    let shapes: Vec<_> = bodies
        .iter()
        .map(|body| (Pose::new(vector(body.center), body.axis.to_angle()), Cuboid::new(vector(body.half))))
        .collect();
    let balls: Vec<_> = swarm
        .motes
        .iter()
        .filter(|mote| mote.wait == 0)
        .map(|mote| (vector(mote.ball.position), vector(mote.ball.velocity)))
        .collect();
    let tree = Bvh::from_leaves(BvhBuildStrategy::Binned, &boxes);
    let options = ShapeCastOptions::with_max_time_of_impact(1.0);
    move || {
        let first_contact = |&(from, velocity): &(Vector, Vector)| {
            let area = Aabb::new(from.min(from + velocity) - RADIUS, from.max(from + velocity) + RADIUS);
            let cast = |index: u32| {
                let (pose, shape) = &shapes[index as usize];
                cast_shapes(&Pose::new(from, 0.0), velocity, &Ball::new(RADIUS), pose, Vector::ZERO, shape, options)
                    .unwrap()
            };
            tree.intersect_aabb(&area).filter_map(cast).map(|hit| hit.time_of_impact).reduce(f32::min)
        };
        balls.iter().filter_map(first_contact).count()
    }
}

pub fn bench(criterion: &mut Criterion) {
    let swarm = LazyCell::new(|| poured(10_000));
    criterion.bench_function("swarm/sweeps by parry2d", |bencher| bencher.iter(parry(&swarm)));
    for threads in [1, 2] {
        let workers = Workers::new(threads).unwrap();
        criterion.bench_function(&format!("swarm/sweeps on {threads} threads"), |bencher| {
            bencher.iter_batched_ref(|| swarm.clone(), |swarm| swarm.sweep(&workers), BatchSize::PerIteration);
        });
    }
    for size in [1000, 10_000, 100_000] {
        let swarm = LazyCell::new(|| poured(size));
        // A small swarm's one tick, repeated, is short enough for the processor to learn its branches by heart.
        criterion.bench_function(&format!("swarm/50 ticks of {size} balls"), |bencher| {
            bencher.iter_batched_ref(
                || swarm.clone(),
                |swarm| {
                    for _ in 0..50 {
                        step(swarm, &Workers::default());
                    }
                },
                BatchSize::PerIteration,
            );
        });
    }
}
