//! Short-lived answers to what happens in a game: sparks, rings, floating words, shake and sound.
//!
//! They advance with the ticks, and are the same at every quality. The quality only decides how many are drawn, so a
//! change shows at once. Every list has a limit, however much happens.

use std::f32::consts::{PI, TAU};
use std::fmt::{Display, Write};

use arrayvec::{ArrayString, ArrayVec};
use glam::Vec2;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::props::FLASH_TICKS;
use super::{Color, Cue, Frame, Layer, Quality, Shock, Sprite, Style};

const MAX_PARTICLES: usize = 3000;
const MAX_RIPPLES: usize = 64;
/// Flashes that are nearer to each other than this are seen as one thing flashing.
const FLASH_REACH: f32 = 260.0;
const MAX_WORDS: usize = 24;
const MAX_CUES: usize = 32;
/// The share of its speed that a particle keeps each tick.
const DRAG: f32 = 0.93;
/// About half the size of a piece of something that shatters.
const PIECE_HALF: Vec2 = Vec2::new(8.0, 6.5);
const WORD_TICKS: f32 = 55.0;

/// A spray of particles. The count is for Very high; High shows half and Low a quarter.
#[derive(Clone, Copy, Debug)]
pub struct Burst {
    pub count: u32,
    /// The fastest, in units a tick.
    pub speed: f32,
    /// How far to each side of the direction they spread, in radians.
    pub spread: f32,
    pub size: f32,
    /// The longest life, in ticks.
    pub life: f32,
    pub gravity: f32,
    /// Tumbling chips of matter, not streaks of light.
    pub solid: bool,
}

impl Burst {
    pub const SPARKS: Self =
        Self { count: 20, speed: 6.5, spread: 1.3, size: 2.6, life: 26.0, gravity: 0.0, solid: false };
    pub const BLAST: Self = Self { count: 72, speed: 11.0, spread: PI, size: 3.2, life: 42.0, ..Self::SPARKS };
    pub const CHIPS: Self =
        Self { count: 20, speed: 4.5, spread: PI, size: 8.0, life: 44.0, gravity: 0.3, solid: true };

    #[must_use]
    pub const fn of(self, count: u32) -> Self {
        Self { count, ..self }
    }
}

/// How far through its life something is.
#[derive(Clone, Copy, Debug)]
struct Life {
    age: f32,
    span: f32,
}

impl Life {
    fn of(span: f32) -> Self {
        Self { age: 0.0, span }
    }

    fn goes_on(&mut self) -> bool {
        self.age += 1.0;
        self.age < self.span
    }

    /// From 0 to 1.
    fn spent(self, blend: f32) -> f32 {
        ((self.age + blend) / self.span).min(1.0)
    }
}

#[derive(Clone, Copy, Debug)]
struct Particle {
    position: Vec2,
    velocity: Vec2,
    gravity: f32,
    size: f32,
    /// For a chip, its first angle and how fast it turns.
    spin: Option<[f32; 2]>,
    color: Color,
    life: Life,
    least_quality: Quality,
}

#[derive(Clone, Copy, Debug)]
struct Ripple {
    center: Vec2,
    radius: f32,
    color: Color,
    life: Life,
    /// How far it bends the picture.
    shock: f32,
    flashes: bool,
}

#[derive(Clone, Copy, Debug)]
struct Word {
    text: ArrayString<32>,
    position: Vec2,
    style: Style,
    life: Life,
}

#[derive(Clone, Debug)]
pub struct Effects {
    rng: Xoshiro256PlusPlus,
    particles: Vec<Particle>,
    ripples: Vec<Ripple>,
    /// Where there has been a flash too lately for another.
    flashes: ArrayVec<(Vec2, Life), 16>,
    words: Vec<Word>,
    cues: Vec<Cue>,
    shake: f32,
    jolt: Vec2,
}

impl Effects {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            particles: Vec::with_capacity(MAX_PARTICLES),
            ripples: Vec::with_capacity(MAX_RIPPLES),
            flashes: ArrayVec::new(),
            words: Vec::with_capacity(MAX_WORDS),
            cues: Vec::with_capacity(MAX_CUES),
            shake: 0.0,
            jolt: Vec2::ZERO,
        }
    }

    /// Sprays particles from `origin` around `direction`.
    pub fn burst(&mut self, burst: Burst, origin: Vec2, direction: Vec2, color: Color) {
        self.scatter(burst, origin, Vec2::ZERO, direction, color);
    }

    /// Like [`Self::burst`], from all along the line that runs `reach` to each side of `origin`.
    pub fn scatter(&mut self, burst: Burst, origin: Vec2, reach: Vec2, direction: Vec2, color: Color) {
        for n in 0..(burst.count as usize).min(MAX_PARTICLES - self.particles.len()) {
            let mut between = |low: f32, high: f32| low + (high - low) * self.rng.random::<f32>();
            let heading = Vec2::from_angle(direction.to_angle() + between(-burst.spread, burst.spread));
            let particle = Particle {
                position: origin + reach * between(-1.0, 1.0),
                velocity: heading * burst.speed * between(0.25, 1.0),
                gravity: burst.gravity,
                size: burst.size * between(0.5, 1.0),
                spin: burst.solid.then(|| [between(0.0, PI), between(-0.3, 0.3)]),
                color: color.mix(Color::WHITE, between(-0.2, 0.35)),
                life: Life::of(burst.life * between(0.5, 1.0)),
                least_quality: [Quality::Low, Quality::VeryHigh, Quality::High, Quality::VeryHigh][n % 4],
            };
            self.particles.push(particle);
        }
    }

    /// Breaks a box into pieces that start where they were in it, and fall apart. `axis` is its own x axis.
    pub fn shatter(&mut self, center: Vec2, half: Vec2, axis: Vec2, color: Color) {
        let grid = (half / PIECE_HALF).round().max(Vec2::ONE);
        let count = (grid.element_product() as usize).min(MAX_PARTICLES - self.particles.len());
        for n in 0..count {
            let mut between = |low: f32, high: f32| low + (high - low) * self.rng.random::<f32>();
            let cell = Vec2::new(n as f32 % grid.x, (n as f32 / grid.x).floor());
            let offset = axis.rotate(((cell + 0.5) / grid * 2.0 - 1.0) * half);
            let piece = Particle {
                position: center + offset,
                velocity: offset * between(0.08, 0.17) - Vec2::Y * between(0.5, 2.5),
                gravity: 0.32,
                size: 2.0 * half.x / grid.x * between(0.85, 1.1),
                spin: Some([axis.to_angle(), between(-0.16, 0.16)]),
                color: color.mix(Color::BLACK, between(0.0, 0.35)),
                life: Life::of(between(30.0, 46.0)),
                least_quality: Quality::Low,
            };
            self.particles.push(piece);
        }
    }

    /// A flash and a ring that grows to `radius`.
    pub fn ripple(&mut self, center: Vec2, radius: f32, color: Color) {
        self.shock(center, radius, color, 0.0);
    }

    /// A ripple that also bends the picture by `strength` units.
    pub fn shock(&mut self, center: Vec2, radius: f32, color: Color, strength: f32) {
        if self.ripples.len() < MAX_RIPPLES {
            let is_due = self.flashes.iter().all(|(other, _)| other.distance(center) > FLASH_REACH);
            let flashes = is_due && self.flashes.try_push((center, Life::of(FLASH_TICKS as f32))).is_ok();
            let life = Life::of(12.0 + radius / 9.0);
            self.ripples.push(Ripple { center, radius, color, life, shock: strength, flashes });
        }
    }

    /// A number or a few words that float up and fade.
    pub fn say(&mut self, mut position: Vec2, size: f32, color: Color, text: impl Display) {
        let mut letters = ArrayString::new();
        if self.words.len() < MAX_WORDS && write!(letters, "{text}").is_ok() {
            let style = Style::display(size, color).outlined().centered();
            // Words born in one place queue up under each other.
            for word in &self.words {
                let apart = (word.place(0.0) - position).abs();
                let width = rough_width(&letters, size) + rough_width(&word.text, word.style.size);
                let height = size + word.style.size;
                if apart.x < width * 0.5 && apart.y < height * 0.5 {
                    position.y = word.place(0.0).y + height * 0.55;
                }
            }
            self.words.push(Word { text: letters, position, style, life: Life::of(WORD_TICKS) });
        }
    }

    /// Shakes the view by up to `strength` units.
    pub fn shake(&mut self, strength: f32) {
        self.shake = self.shake.max(strength);
    }

    pub fn play(&mut self, cue: Cue) {
        if self.cues.len() < MAX_CUES {
            self.cues.push(cue);
        }
    }

    /// The sounds of the last tick.
    pub fn cues(&self) -> &[Cue] {
        &self.cues
    }

    /// Ages everything by a tick. Call it before that tick's events add more.
    pub fn tick(&mut self) {
        self.cues.clear();
        self.particles.retain_mut(|particle| {
            particle.position += particle.velocity;
            particle.velocity = particle.velocity * DRAG + Vec2::Y * particle.gravity;
            particle.life.goes_on()
        });
        self.ripples.retain_mut(|ripple| ripple.life.goes_on());
        self.flashes.retain(|(_, life)| life.goes_on());
        self.words.retain_mut(|word| word.life.goes_on());
        self.shake = if self.shake > 0.3 { self.shake * 0.86 } else { 0.0 };
        self.jolt = Vec2::from_angle(self.rng.random::<f32>() * TAU) * self.shake;
    }

    /// Draws everything and shakes the camera, so call it after the backdrop. `blend` is the share of a tick since the last.
    pub fn draw(&self, frame: &mut Frame, blend: f32) {
        if !frame.calm {
            frame.jolt(self.jolt);
        }
        let quality = frame.quality;
        for particle in self.particles.iter().filter(|particle| particle.least_quality <= quality) {
            frame.add(Layer::Effects, particle.sprite(blend));
        }
        for ripple in &self.ripples {
            ripple.draw(frame, blend);
        }
        for word in &self.words {
            let opacity = 3.0 * (1.0 - word.life.spent(blend));
            frame.text(
                Layer::Effects,
                word.place(blend),
                word.style.colored(word.style.color.faded(opacity)),
                word.text,
            );
        }
    }
}

impl Particle {
    fn sprite(&self, blend: f32) -> Sprite {
        let left = 1.0 - self.life.spent(blend);
        let position = self.position + self.velocity * blend;
        match self.spin {
            Some([angle, spin]) => Sprite::new(
                position,
                Vec2::new(0.5, 0.32) * self.size * (0.4 + 0.6 * left),
                self.color.faded(2.0 * left),
            )
            .turned(angle + spin * (self.life.age + blend))
            .rounded(1.0),
            None => {
                let width = self.size * (0.5 + 0.5 * left);
                Sprite::line(position - self.velocity * 2.2, position, width, self.color.faded(1.5 * left)).additive()
            }
        }
    }
}

impl Ripple {
    fn draw(&self, frame: &mut Frame, blend: f32) {
        let left = 1.0 - self.life.spent(blend);
        let radius = self.radius * (1.0 - 0.9 * left * left * left);
        if frame.is_rich() || self.radius <= 60.0 {
            let ring = Sprite::circle(self.center, radius, self.color.faded(0.7 * left * left));
            frame.add(Layer::Effects, ring.outlined(1.0 + 2.5 * left).additive());
        }
        if frame.calm {
            return;
        }
        if self.flashes {
            frame.add(
                Layer::Glow,
                Sprite::glow(self.center, self.radius.min(110.0), self.color.faded(0.55 * left * left)),
            );
            frame.add(Layer::Light, Sprite::glow(self.center, 90.0 + self.radius * 1.5, self.color.faded(0.8 * left)));
        }
        if self.shock > 0.0 && frame.quality == Quality::VeryHigh {
            let (center, scale) = (frame.camera.to_stage(self.center), frame.camera.scale);
            frame.shocks.push(Shock { center, radius: radius * scale, strength: self.shock * left * scale });
        }
    }
}

impl Word {
    fn place(&self, blend: f32) -> Vec2 {
        let left = 1.0 - self.life.spent(blend);
        self.position - Vec2::Y * 30.0 * (1.0 - left * left)
    }
}

/// Near enough to keep words apart. A true measure would shape the text, and a tick must not allocate.
fn rough_width(text: &str, size: f32) -> f32 {
    text.chars().count() as f32 * size * 0.6
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(effects: &Effects, quality: Quality, calm: bool) -> Frame {
        let mut frame = Frame::default();
        frame.begin(quality, calm);
        effects.draw(&mut frame, 0.0);
        frame
    }

    #[test]
    fn each_quality_shows_twice_the_particles_of_the_last_up_to_a_limit() {
        let mut effects = Effects::new(1);
        let counts = |effects: &Effects| Quality::ALL.map(|q| drawn(effects, q, false).sprites(Layer::Effects).len());
        effects.burst(Burst::SPARKS.of(40), Vec2::ZERO, Vec2::X, Color::WHITE);
        assert_eq!(counts(&effects), [10, 20, 40]);
        effects.burst(Burst::SPARKS.of(1_000_000), Vec2::ZERO, Vec2::X, Color::WHITE);
        assert_eq!(counts(&effects)[2], MAX_PARTICLES);
        for _ in 0..30 {
            effects.tick();
        }
        assert_eq!(counts(&effects), [0, 0, 0]);
    }

    #[test]
    fn one_place_flashes_again_only_after_a_third_of_a_second() {
        let mut effects = Effects::new(1);
        let flashes = (0..63).filter(|_| {
            effects.tick();
            effects.ripple(Vec2::ZERO, 20.0, Color::WHITE);
            effects.ripples.last().unwrap().flashes
        });
        assert_eq!(flashes.collect::<Vec<_>>(), [0, 21, 42]);
    }

    #[test]
    fn text_in_the_world_shakes_with_it() {
        let (effects, mut frame) = (Effects { jolt: Vec2::X * 5.0, ..Effects::new(1) }, Frame::default());
        for layer in [Layer::Bodies, Layer::Page] {
            frame.text(layer, Vec2::ZERO, Style::bold(20.0, Color::WHITE), 8);
        }
        effects.draw(&mut frame, 0.0);
        let anchors: Vec<Vec2> = frame.labels().map(|(label, _)| label.anchor).collect();
        assert_eq!((frame.camera.offset, anchors), (Vec2::X * 5.0, vec![Vec2::X * 5.0, Vec2::ZERO]));
    }

    #[test]
    fn reduced_motion_has_no_shake_flash_or_shock() {
        let mut effects = Effects::new(1);
        effects.shake(8.0);
        effects.shock(Vec2::ZERO, 100.0, Color::WHITE, 5.0);
        effects.tick();
        for calm in [false, true] {
            let frame = drawn(&effects, Quality::VeryHigh, calm);
            let quiet =
                [frame.camera.offset == Vec2::ZERO, frame.shocks.is_empty(), frame.sprites(Layer::Glow).is_empty()];
            assert_eq!(quiet, [calm; 3]);
        }
    }
}
