//! Makes a level from a seed: rolling ground, with a few landmarks.

use super::level::{Floor, Level, Point, Sky, Stroke, Symmetry, Theme, Tool};
use crate::sim::Rng;

/// A level for two, whose landmarks lie between the tanks.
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
    let strokes = (0..rng.whole(1, 3)).map(|_| landmark(rng.whole(470, 810), &ground, rng)).collect();
    let starts = vec![point(rng.whole(100, 280), 20), point(rng.whole(1000, 1180), 20)];
    let sky = [Sky::Dusk, Sky::Night, Sky::Dawn, Sky::Ember][rng.below(4) as usize];
    Level { name: "Random".into(), sky, theme: None, ground, starts, floor: Floor::Solid, strokes }
}

/// A level for any number, with a theme, landmarks all along it, and gullies that reach the water. Its starts are still
/// to be chosen.
pub fn generate_wide(seed: u64) -> Level {
    let rng = &mut Rng::keyed(&[seed, 0x1e7e2]);
    let (count, roughness) = (rng.whole(7, 10), rng.between(50.0, 120.0));
    let mut height = rng.between(140.0, 280.0);
    let mut ground = Vec::new();
    // Heights come in pairs that are nearly level, which leaves shelves to stand on.
    for _ in 0..count {
        height = (height + rng.between(-roughness, roughness) + (220.0 - height) * 0.3).clamp(110.0, 380.0);
        ground.push(height as u16);
        ground.push((height + rng.between(-16.0, 16.0)) as u16);
    }
    for _ in 0..rng.below(3) {
        ground[rng.whole(3, 2 * count - 4) as usize] = rng.whole(4, 20) as u16;
    }
    let landmarks = rng.whole(2, 4);
    let stretch = 840 / landmarks;
    let strokes = (0..landmarks).map(|n| landmark(220 + n * stretch + rng.below(stretch), &ground, rng)).collect();
    let theme = Theme::ALL[rng.below(Theme::ALL.len() as u32) as usize];
    Level { theme: Some(theme), ground, strokes, ..Level::flat("Random", 0) }
}

fn point(x: u32, y: u32) -> Point {
    [x as u16, y.min(620) as u16]
}

/// `x` is at least 220 from each wall.
fn landmark(x: u32, ground: &[u16], rng: &mut Rng) -> Stroke {
    let surface = |x: u32| 640 - u32::from(ground[(x as usize * (ground.len() - 1) + 640) / 1280]);
    let reach = rng.whole(40, 110);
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
        _ => (Tool::Carve, rng.whole(55, 90), vec![point(x - reach / 2, surface(x)), point(x + reach / 2, surface(x))]),
    };
    Stroke { tool, radius: radius as u16, quality: 1, symmetry: Symmetry::Free, points }
}
