//! Makes a level from a seed: rolling ground, with a few landmarks between the tanks.

use super::level::{Floor, Level, Point, Sky, Stroke, Symmetry, Tool};
use crate::sim::Rng;

pub fn generate(seed: u64) -> Level {
    let rng = &mut Rng::keyed(&[seed, 0x1e7e1]);
    let (count, roughness) = (rng.whole(9, 15), rng.between(50.0, 130.0));
    let mut height = rng.between(120.0, 260.0);
    let ground: Vec<u16> = (0..count)
        .map(|_| {
            height = (height + rng.between(-roughness, roughness) + (210.0 - height) * 0.25).clamp(60.0, 400.0);
            height as u16
        })
        .collect();
    let surface = |x: u32| 640 - u32::from(ground[((x * (count - 1) + 640) / 1280) as usize]);
    let point = |x: u32, y: u32| -> Point { [x as u16, y.min(620) as u16] };
    let mut strokes = Vec::new();
    for _ in 0..rng.whole(1, 3) {
        let (x, reach) = (rng.whole(470, 810), rng.whole(40, 110));
        let (tool, radius, points) = match rng.below(4) {
            // A cave, an island, a pillar or a hollow.
            0 => {
                let winding = [x - 2 * reach, x - reach, x, x + reach, x + 2 * reach];
                (Tool::Carve, rng.whole(22, 36), winding.map(|x| point(x, surface(x) + rng.whole(95, 135))).to_vec())
            }
            1 => {
                let y = surface(x) - rng.whole(120, 190);
                (
                    Tool::Add,
                    rng.whole(18, 28),
                    vec![point(x - reach, y), point(x, y + 14), point(x + reach, y), point(x - reach, y)],
                )
            }
            2 => (Tool::Add, rng.whole(18, 30), vec![point(x, surface(x) + 70), point(x + 12, surface(x) - reach)]),
            _ => (
                Tool::Carve,
                rng.whole(55, 90),
                vec![point(x - reach / 2, surface(x)), point(x + reach / 2, surface(x))],
            ),
        };
        strokes.push(Stroke { tool, radius: radius as u16, quality: 1, symmetry: Symmetry::Free, points });
    }
    let starts = vec![point(rng.whole(100, 280), 20), point(rng.whole(1000, 1180), 20)];
    let sky = [Sky::Dusk, Sky::Night, Sky::Dawn, Sky::Ember][rng.below(4) as usize];
    Level { name: "Random".into(), sky, ground, starts, floor: Floor::Solid, strokes }
}
