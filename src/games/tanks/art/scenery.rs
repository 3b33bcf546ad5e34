//! The colours of each sky and theme, and the things in its sky.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};

use super::land::scattered;
use crate::games::tanks::sim::level::{Level, Sky, Theme};
use crate::scene::landscape::AREA;
use crate::scene::{Color, Frame, Layer, Sprite};

#[derive(Clone, Copy)]
enum Face {
    Sun,
    Moon,
    Earth,
}

/// Its face, its centre, its radius and its light.
#[derive(Clone, Copy)]
struct Orb(Face, Vec2, f32, u32);

#[derive(Clone, Copy)]
enum Weather {
    Clear,
    /// Their colour, and how opaque they are.
    Clouds(u32, f32),
    Aurora,
    Embers,
}

pub struct Scenery {
    /// From the zenith down to the horizon.
    pub sky: [u32; 3],
    /// The far and the near line of hills. Tanks are mostly seen against these, so they are dark.
    pub ridges: [u32; 2],
    /// The top of the ground, and the earth under it. A sky alone leaves them to the player's option.
    pub ground: Option<[u32; 2]>,
    stars: u32,
    orb: Option<Orb>,
    weather: Weather,
}

impl Scenery {
    pub fn of(level: &Level) -> Self {
        level.theme.map_or_else(|| Self::of_sky(level.sky), Self::of_theme)
    }

    fn of_sky(sky: Sky) -> Self {
        let (sky, ridges, stars, orb) = match sky {
            Sky::Dusk => {
                let moon = Orb(Face::Moon, vec2(1050.0, 132.0), 17.0, 0xffe9d6);
                ([0x111842, 0x583a78, 0xc4736e], [0x5d4579, 0x3c3263], 64, Some(moon))
            }
            Sky::Night => {
                let moon = Orb(Face::Moon, vec2(270.0, 124.0), 26.0, 0xdfe9ff);
                ([0x060a1e, 0x14255a, 0x2f6291], [0x21386b, 0x172650], 110, Some(moon))
            }
            Sky::Dawn => {
                let sun = Orb(Face::Sun, vec2(880.0, 330.0), 30.0, 0xffe9b8);
                ([0x1a2c66, 0x4866a6, 0xf0b088], [0x6672a8, 0x434e86], 18, Some(sun))
            }
            Sky::Ember => {
                let sun = Orb(Face::Sun, vec2(330.0, 322.0), 44.0, 0xffa862);
                ([0x170c26, 0x60203f, 0xd8603a], [0x6b2a44, 0x421c3a], 30, Some(sun))
            }
            Sky::Cavern => ([0x0a0818, 0x1d1238, 0x4a2568], [0x26174a, 0x180f33], 36, None),
        };
        Self { sky, ridges, ground: None, stars, orb, weather: Weather::Clear }
    }

    fn of_theme(theme: Theme) -> Self {
        match theme {
            Theme::Meadow => Self {
                sky: [0x17439a, 0x3672bd, 0x9cc6d6],
                ridges: [0x466f9c, 0x2b5c69],
                ground: Some([0x74cc3c, 0x6b4526]),
                stars: 0,
                orb: Some(Orb(Face::Sun, vec2(1090.0, 140.0), 26.0, 0xfff6d0)),
                weather: Weather::Clouds(0xffffff, 0.34),
            },
            Theme::Canyon => Self {
                sky: [0x35246e, 0x9c3f72, 0xf59a5c],
                ridges: [0x7e3a68, 0x522a58],
                ground: Some([0xf2c078, 0xa9532a]),
                stars: 0,
                orb: Some(Orb(Face::Sun, vec2(860.0, 180.0), 42.0, 0xffe9a6)),
                weather: Weather::Clouds(0xffa8a0, 0.2),
            },
            Theme::Glacier => Self {
                sky: [0x08142e, 0x12305a, 0x2a6288],
                ridges: [0x1f4670, 0x143354],
                ground: Some([0xf0f8ff, 0x5e9cc8]),
                stars: 90,
                orb: Some(Orb(Face::Moon, vec2(1120.0, 150.0), 22.0, 0xe8f0ff)),
                weather: Weather::Aurora,
            },
            Theme::Volcano => Self {
                sky: [0x1c080e, 0x561319, 0xc4481e],
                ridges: [0x6e1f1c, 0x45141a],
                ground: Some([0xa8949a, 0x3a3038]),
                stars: 0,
                orb: None,
                weather: Weather::Embers,
            },
            Theme::Moon => Self {
                sky: [0x03040e, 0x0a112c, 0x18244c],
                ridges: [0x2a3154, 0x1b2040],
                ground: Some([0xe2e4ee, 0x686b80]),
                stars: 150,
                orb: Some(Orb(Face::Earth, vec2(1010.0, 140.0), 40.0, 0x3f92e6)),
                weather: Weather::Clear,
            },
            Theme::Keep => Self {
                sky: [0x20265a, 0x5a5596, 0xd6a6a0],
                ridges: [0x5c5896, 0x3a3c6c],
                ground: Some([0xd8ccb0, 0x6c6458]),
                stars: 14,
                orb: Some(Orb(Face::Moon, vec2(230.0, 140.0), 24.0, 0xfff0d8)),
                weather: Weather::Clouds(0xd8c4e8, 0.18),
            },
        }
    }

    /// `time` is in ticks.
    pub fn draw_sky(&self, frame: &mut Frame, time: f32) {
        draw_stars(frame, self.stars, time);
        if let Some(orb) = self.orb {
            draw_orb(frame, orb, Color::hex(self.sky[1]));
        }
        let time = if frame.calm { 0.0 } else { time };
        match self.weather {
            Weather::Clear => {}
            Weather::Clouds(color, opacity) => draw_clouds(frame, Color::hex(color).faded(opacity), time),
            Weather::Aurora if frame.is_rich() => draw_aurora(frame, time),
            Weather::Aurora => {}
            Weather::Embers => draw_embers(frame, time),
        }
    }
}

fn draw_stars(frame: &mut Frame, count: u32, time: f32) {
    for n in 1..=count {
        let (place, luck) = (scattered(n) * vec2(AREA.max.x, 290.0), scattered(n * 7 + 3));
        let twinkle = if frame.calm { 0.8 } else { 0.8 + 0.2 * libm::sinf(time * (0.02 + 0.04 * luck.x) + n as f32) };
        frame.add(
            Layer::Decor,
            Sprite::circle(place, 0.7 + luck.y * luck.y, Color::hex(0xe6dcff).faded(twinkle * (1.0 - place.y / 380.0))),
        );
    }
}

fn draw_orb(frame: &mut Frame, Orb(face, center, radius, light): Orb, sky: Color) {
    let light = Color::hex(light);
    if frame.is_rich() {
        frame.add(Layer::Decor, Sprite::glow(center, radius * 4.0, light.faded(0.6)));
    }
    frame.add(Layer::Decor, Sprite::circle(center, radius, sky.mix(light, 0.88)));
    match face {
        Face::Sun => {}
        Face::Moon => {
            for (offset, size) in [(vec2(-0.35, -0.25), 0.22), (vec2(0.3, 0.1), 0.3), (vec2(-0.2, 0.5), 0.14)] {
                frame.add(Layer::Decor, Sprite::circle(center + offset * radius, size * radius, sky.faded(0.16)));
            }
        }
        Face::Earth => {
            let (land, cloud) = (Color::hex(0x62b862), Color::WHITE.faded(0.5));
            for (from, to, width, color) in [
                (vec2(-0.55, -0.35), vec2(-0.2, -0.5), 0.46, land),
                (vec2(-0.4, -0.2), vec2(-0.25, 0.1), 0.2, land),
                (vec2(-0.2, 0.2), vec2(-0.15, 0.55), 0.34, land),
                (vec2(0.5, -0.25), vec2(0.6, 0.15), 0.42, land),
                (vec2(0.0, -0.68), vec2(0.45, -0.6), 0.12, cloud),
                (vec2(-0.75, 0.2), vec2(-0.35, 0.3), 0.1, cloud),
                (vec2(0.1, 0.5), vec2(0.55, 0.55), 0.12, cloud),
            ] {
                let patch = Sprite::line(center + from * radius, center + to * radius, width * radius, color);
                frame.add(Layer::Decor, patch);
            }
        }
    }
}

/// Each is three streaks. They are faint, so that white words and shells show against them.
fn draw_clouds(frame: &mut Frame, color: Color, time: f32) {
    for n in 1..=5 {
        let (place, size) = (scattered(n * 3 + 40), 0.7 + 0.6 * scattered(n + 9).y);
        let x = (n as f32 * 320.0 + place.x * 160.0 + time * 0.05 * size).rem_euclid(1600.0) - 160.0;
        let center = vec2(x, 96.0 + place.y * 150.0);
        for (offset, half) in [
            (vec2(0.0, 0.0), vec2(84.0, 12.0)),
            (vec2(-14.0, -11.0), vec2(44.0, 14.0)),
            (vec2(44.0, 9.0), vec2(62.0, 8.0)),
        ] {
            frame.add(Layer::Decor, Sprite::new(center + offset * size, half * size, color).capped().blurred(9.0));
        }
    }
}

/// A curtain of upright rays that fade towards their tops.
fn draw_aurora(frame: &mut Frame, time: f32) {
    const RAY: f32 = 8.0;
    for n in 0..(AREA.max.x / RAY) as u32 {
        let x = (n as f32 + 0.5) * RAY;
        let hem = 190.0 + 26.0 * libm::sinf(x * 0.006 + time * 0.003) + 9.0 * libm::sinf(x * 0.017 - time * 0.005);
        let strength = 0.5 + 0.3 * libm::sinf(x * 0.011 + time * 0.008) + 0.2 * scattered(n).x;
        let half = vec2(26.0 + 26.0 * strength, RAY);
        let ray = Sprite::new(vec2(x, hem - half.x), half, Color::hex(0x2ee6b8).faded(0.3 * strength));
        frame.add(Layer::Decor, ray.turned(FRAC_PI_2).fading(1.0).blurred(4.0));
    }
}

/// They are small and dim, so that none is taken for a shell.
fn draw_embers(frame: &mut Frame, time: f32) {
    for n in 1..=36 {
        let (place, luck) = (scattered(n + 90), scattered(n * 5 + 1));
        let risen = (place.y + time * (0.0004 + 0.0005 * luck.x)).fract();
        let center = vec2(place.x * AREA.max.x + 14.0 * libm::sinf(risen * 9.0 + n as f32), 520.0 - 460.0 * risen);
        let color = Color::hex(0xff8a3c).faded(2.4 * risen * (1.0 - risen));
        frame.add(Layer::Decor, Sprite::circle(center, 0.8 + 0.8 * luck.y, color));
    }
}
