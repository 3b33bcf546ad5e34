//! Our swept collision against parry2d's, which shares no code with it.

use carom::sim::{Body, BodyId, Motion, Path, sweep};
use glam::{Vec2, vec2};
use parry2d::math::{Pose, Vector};
use parry2d::query::{self, PointQuery, ShapeCastOptions};
use parry2d::shape::{Ball, Cuboid};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Within this many units of a graze, either answer is right.
const DOUBT: f32 = 0.05;

fn vector(from: Vec2) -> Vector {
    Vector::new(from.x, from.y)
}

/// A rounded box is its core grown by its corner, so the corner goes to the ball.
fn core(body: &Body) -> Cuboid {
    Cuboid::new(vector(body.half - body.corner))
}

/// The room between ball and body at `time`, as parry2d sees it.
fn gap(path: &Path, body: &Body, time: f32) -> f32 {
    let start = Pose::new(vector(body.center), body.axis.to_angle());
    let pose = match body.motion {
        Motion::Still => start,
        Motion::Slide(by) => Pose::new(vector(by * time), 0.0) * start,
        Motion::Spin { pivot, rate } => Pose::new(vector(pivot), rate * time) * Pose::new(vector(-pivot), 0.0) * start,
    };
    core(body).distance_to_point(&pose, vector(path.at(time)), true) - body.corner - path.radius
}

fn point(reach: f32) -> impl Strategy<Value = Vec2> {
    (-reach..reach, -reach..reach).prop_map(|(x, y)| vec2(x, y))
}

prop_compose! {
    fn body()(half in (5f32..70.0, 5f32..20.0), angle in -3.2f32..3.2, roundness in -1f32..0.9) -> Body {
        let half = vec2(half.0, half.1);
        let corner = half.min_element() * roundness.max(0.0);
        Body { axis: Vec2::from_angle(angle), corner, ..Body::block(BodyId(1), vec2(480.0, 300.0), half) }
    }
}

prop_compose! {
    /// Aimed near the body, so that hits, misses and grazes all come up.
    fn path()(angle in -3.2f32..3.2, range in 95f32..250.0, aim in point(70.0), reach in 0.5f32..1.5, radius in 3f32..12.0) -> Path {
        let from = Vec2::from_angle(angle) * range;
        Path { origin: vec2(480.0, 300.0) + from, velocity: (aim - from) * reach, radius, start: 0.0 }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(16), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_sliding_body_is_met_when_a_shape_cast_meets_it(body in body(), path in path(), slide in point(60.0)) {
        let body = Body { motion: Motion::Slide(slide), ..body };
        let cast = |margin: f32| {
let ball = Ball::new(path.radius + body.corner + margin);
let pose = Pose::new(vector(body.center), body.axis.to_angle());
let origin = Pose::new(vector(path.origin), 0.0);
let options = ShapeCastOptions::with_max_time_of_impact(1.0);
            let hit = query::cast_shapes(&origin, vector(path.velocity), &ball, &pose, vector(slide), &core(&body), options);
            hit.unwrap().map_or(f32::INFINITY, |hit| hit.time_of_impact)
        };
        let ours = sweep(&path, &body).map_or(f32::INFINITY, |contact| contact.time);
        prop_assert!(cast(DOUBT) <= ours && ours <= cast(-DOUBT), "{} outside {} to {}", ours, cast(DOUBT), cast(-DOUBT));
    }

    #[test]
    fn a_spinning_body_is_touched_at_the_contact_and_never_before(body in body(), path in path(), pivot in point(120.0), rate in -0.3f32..0.3) {
        let body = Body { motion: Motion::Spin { pivot: body.center + pivot, rate }, ..body };
        let contact = sweep(&path, &body);
        let end = contact.map_or(1.0, |contact| contact.time);
        prop_assert!((0..=200).all(|step| gap(&path, &body, end * step as f32 / 200.0) > -DOUBT));
        if let Some(contact) = contact {
            prop_assert!(gap(&path, &body, end).abs() < DOUBT);
            prop_assert!((contact.point + contact.normal * path.radius).distance(path.at(end)) < DOUBT);
        }
    }
}
