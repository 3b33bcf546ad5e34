//! Rounds in the air, what they leave behind them, and their blasts.

use glam::{Vec2, vec2};

use super::blast::Blast;
use super::land::scattered;
use super::weapons::{Shape, Trail, card, shot};
use crate::games::tanks::sim::design::{Landing, Payload};
use crate::games::tanks::sim::{Battle, Shell, State, Weapon};
use crate::scene::{Color, Frame, Layer, Sprite, Style, props, theme};

const MAX_WISPS: usize = 1500;
const MAX_BLASTS: usize = 32;
const FIRE: Color = Color::hex(0xff7b3a);
const SMOKE: Color = Color::hex(0xb9b4d0);

/// One tick's stretch of a trail.
#[derive(Clone, Copy, Debug)]
struct Wisp {
    from: Vec2,
    to: Vec2,
    trail: Trail,
    color: Color,
    /// How far it drifts in its life.
    drift: Vec2,
    age: f32,
    /// Low leaves it out.
    is_spare: bool,
}

/// What shots have left in the air.
#[derive(Clone, Debug)]
pub struct Wake {
    wisps: Vec<Wisp>,
    blasts: Vec<Blast>,
    made: u32,
}

impl Trail {
    /// The ticks between its marks, and how many each lasts.
    fn timing(self) -> (u32, f32) {
        match self {
            Self::Streak(_) => (1, 12.0),
            Self::Beam(_) => (1, 42.0),
            Self::Smoke(_) => (1, 44.0),
            Self::Flame(_) => (1, 16.0),
            Self::Sparks(_) => (1, 22.0),
            Self::Dots(_) | Self::Blocks(_) => (2, 26.0),
            Self::Rings(_) => (3, 24.0),
        }
    }
}

fn burns(battle: &Battle, shell: &Shell) -> bool {
    matches!(shell.round(&battle.setup).landing, Landing::Burn { .. })
}

/// The colour of a burning round, which is that of fire unless it eats the ground.
fn flame_color(battle: &Battle, shell: &Shell) -> Color {
    if shell.round(&battle.setup).pulse.is_some() { card(shell.source.weapon).color } else { FIRE }
}

impl Wake {
    pub fn new() -> Self {
        Self { wisps: Vec::with_capacity(MAX_WISPS), blasts: Vec::with_capacity(MAX_BLASTS), made: 0 }
    }

    fn add(&mut self, from: Vec2, to: Vec2, trail: Trail, color: Color, rise: f32) {
        self.made = (self.made + 1) % 4096;
        if self.wisps.len() < MAX_WISPS {
            let drift = (scattered(self.made) - 0.5) * 18.0 - Vec2::Y * rise;
            let is_spare = scattered(self.made * 7).y > 0.5
                && matches!(trail, Trail::Smoke(_) | Trail::Flame(_) | Trail::Sparks(_));
            self.wisps.push(Wisp { from, to, trail, color, drift, age: 0.0, is_spare });
        }
    }

    /// A puff of smoke that rises.
    pub fn smoke(&mut self, place: Vec2, size: f32) {
        self.add(place, place, Trail::Smoke(size), Color::hex(0x6f6a88), 26.0 + size * 2.0);
    }

    pub fn explode(&mut self, blast: Blast) {
        if self.blasts.len() < MAX_BLASTS {
            self.blasts.push(blast);
        }
        for _ in 0..(blast.radius as u32 / 12).min(5) {
            self.smoke(
                blast.center + (scattered(self.made * 3) - 0.5) * blast.radius,
                4.0 + blast.radius.min(60.0) * 0.14,
            );
        }
    }

    /// A tongue of flame that rises.
    pub fn flame(&mut self, place: Vec2, size: f32) {
        self.add(place, place, Trail::Flame(size), FIRE, 22.0);
    }

    pub fn tick(&mut self, battle: &Battle, clock: u32) {
        for wisp in &mut self.wisps {
            wisp.age += 1.0;
        }
        self.wisps.retain(|wisp| wisp.age < wisp.trail.timing().1);
        for blast in &mut self.blasts {
            blast.age += 1.0;
        }
        self.blasts.retain(|blast| blast.age < blast.life());
        for shell in battle.shells.iter().filter(|shell| shell.is_out()) {
            let beat = |every: u32| (clock + shell.id).is_multiple_of(every);
            let (tint, trail) = (card(shell.source.weapon).color, shot(shell.source.weapon).trail);
            if shell.source.is_tracer {
                self.add(shell.previous, shell.position, Trail::Beam(0.8), Color::WHITE, 0.0);
            } else if burns(battle, shell) && beat(3) {
                self.add(shell.position, shell.position, Trail::Flame(5.0), flame_color(battle, shell), 26.0);
            } else if shell.state == State::Stuck && beat(2) {
                self.add(shell.position, shell.position, Trail::Flame(3.5), tint, 60.0);
            } else if !burns(battle, shell) && beat(trail.timing().0) {
                let color = if matches!(trail, Trail::Smoke(_)) { SMOKE.mix(tint, 0.35) } else { tint };
                self.add(shell.previous, shell.position, trail, color, 4.0);
            }
        }
    }

    /// Draws the last stretch of a beam, which ended within a tick at `end`.
    pub fn end_beam(&mut self, weapon: Weapon, from: Vec2, end: Vec2) {
        if let trail @ Trail::Beam(_) = shot(weapon).trail {
            self.add(from, end, trail, card(weapon).color, 0.0);
        }
    }

    /// Lightning, or if it is upright a broad straight beam.
    pub fn bolt(&mut self, from: Vec2, to: Vec2, color: Color) {
        if from.x == to.x && from.y == 0.0 {
            return self.add(from, to, Trail::Beam(34.0), color, 0.0);
        }
        let (kinks, across) = ((from.distance(to) / 22.0) as u32 + 2, (to - from).normalize_or_zero().perp());
        let mut last = from;
        for n in 1..=kinks {
            let swerve = if n == kinks { 0.0 } else { (scattered(self.made * 5).y - 0.5) * 34.0 };
            let next = from.lerp(to, n as f32 / kinks as f32) + across * swerve;
            self.add(last, next, Trail::Beam(3.5), color, 0.0);
            last = next;
        }
    }

    pub fn draw(&self, frame: &mut Frame, blend: f32) {
        let is_rich = frame.is_rich();
        for wisp in self.wisps.iter().filter(|wisp| is_rich || !wisp.is_spare) {
            wisp.draw(frame, blend);
        }
        for blast in &self.blasts {
            blast.draw(frame, blend);
        }
    }
}

impl Wisp {
    fn draw(&self, frame: &mut Frame, blend: f32) {
        let spent = ((self.age + blend) / self.trail.timing().1).min(1.0);
        let (left, place) = (1.0 - spent, self.from + self.drift * spent);
        // The newest stretch ends where its round is drawn.
        let to = self.from.lerp(self.to, (self.age + blend).min(1.0));
        let color = self.color.faded(left);
        let ribbon = |width: f32, color| {
            Sprite::new(self.from.midpoint(to), vec2(self.from.distance(to), width) * 0.5, color)
                .turned((to - self.from).to_angle())
        };
        let sprite = match self.trail {
            Trail::Streak(width) => ribbon(width * (0.4 + left), color).additive(),
            Trail::Beam(width) => {
                frame.add(Layer::Glow, ribbon(width * 3.5, color.faded(0.25)).additive());
                ribbon(width * left + 0.4, color.mix(Color::WHITE, left * 0.6)).additive()
            }
            Trail::Smoke(size) if frame.is_rich() => {
                Sprite::circle(place, size * (0.9 + 1.5 * spent), color.faded(0.6)).blurred(size * 0.7)
            }
            Trail::Smoke(size) => Sprite::circle(place, size.min(6.0) * (0.5 + spent), color.faded(0.25)),
            Trail::Flame(size) => Sprite::circle(
                place,
                size * (0.3 + 0.8 * left),
                theme::GOLD.mix(self.color, spent * 2.5).faded(0.8 * left),
            )
            .additive(),
            Trail::Sparks(size) => Sprite::line(place, place + self.drift * 0.4, size * left, color).additive(),
            Trail::Dots(size) => Sprite::circle(self.from, size * left + 0.3, color),
            Trail::Rings(size) => {
                Sprite::circle(self.from, size * (0.4 + spent), color.faded(0.8)).outlined(1.5).additive()
            }
            Trail::Blocks(size) => Sprite::new(place, Vec2::splat(size), color).turned(self.drift.x * spent * 0.3),
        };
        frame.add(Layer::Effects, sprite);
    }
}

/// Draws every round that is out, and a marker for the highest of those above the view.
pub fn draw_shells(frame: &mut Frame, battle: &Battle, blend: f32, time: f32) {
    let out = battle.shells.iter().filter(|shell| shell.is_out());
    let highest = out.clone().map(|shell| shell.position.y).fold(0.0, f32::min);
    for shell in out {
        let (place, card) = (shell.previous.lerp(shell.position, blend), card(shell.source.weapon));
        if place.y < 0.0 {
            let x = place.x.clamp(10.0, 1270.0);
            props::chevron(frame, Layer::Front, vec2(x, 6.0), Vec2::NEG_Y, 7.0, card.color);
            if shell.position.y == highest {
                frame.text(
                    Layer::Effects,
                    vec2(x.clamp(22.0, 1258.0), 28.0),
                    Style::bold(15.0, card.color).outlined().centered(),
                    (-place.y as u32).next_multiple_of(10),
                );
            }
        } else if burns(battle, shell) {
            let color = flame_color(battle, shell);
            let height = 13.0 + 4.0 * libm::sinf(time * 0.4 + shell.id as f32 * 2.0);
            frame.add(Layer::Glow, Sprite::glow(place, 26.0, color.faded(0.55)));
            frame.add(Layer::Light, Sprite::glow(place, 80.0, color.faded(0.22)));
            frame.add(Layer::Effects, Sprite::wedge(place - Vec2::Y * height, place, 9.0, color));
            frame.add(Layer::Effects, Sprite::circle(place - Vec2::Y, 3.6, theme::GOLD));
        } else {
            frame.add(Layer::Glow, Sprite::glow(place, 22.0, card.color.faded(0.8)));
            if battle.shells.len() < 8 {
                frame.add(Layer::Light, Sprite::glow(place, 120.0, card.color.faded(0.45)));
            }
            if shell.landed.is_some() {
                draw_force(frame, battle, shell, place, if frame.calm { 0.0 } else { time });
            }
            draw_round(frame, shell, place, shot(shell.source.weapon).shape, card.color);
        }
    }
}

/// The funnel of a round that flings tanks, and the whirl of one that draws them in.
fn draw_force(frame: &mut Frame, battle: &Battle, shell: &Shell, place: Vec2, time: f32) {
    let color = card(shell.source.weapon).color;
    let grown = (f32::from(shell.landed.unwrap_or(0)) / 14.0).min(1.0);
    for payload in shell.round(&battle.setup).pulse.iter().flat_map(|pulse| &pulse.payloads) {
        match *payload {
            Payload::Fling { radius, .. } => {
                for n in 0..12 {
                    let height = n as f32 / 11.0;
                    let sway = libm::sinf(time * 0.22 - height * 4.0) * 12.0 * height;
                    let center = place + vec2(sway, -6.0 - 120.0 * height * grown);
                    let half = vec2(5.0 + radius * 1.2 * height * height + 6.0 * height, 5.0);
                    frame.add(Layer::Effects, Sprite::new(center, half, color.faded(0.6 - 0.25 * height)).capped());
                }
            }
            Payload::Attract { radius, .. } => {
                for n in 0..4 {
                    let share = (n as f32 / 4.0 - time * 0.02).rem_euclid(1.0);
                    let ring =
                        Sprite::circle(place, 20.0 + (radius - 20.0) * share * grown, color.faded(0.7 * (1.0 - share)));
                    frame.add(Layer::Effects, ring.outlined(2.0));
                }
                frame.add(Layer::Front, Sprite::circle(place, 22.0 * grown, color));
                frame.add(Layer::Front, Sprite::circle(place, 19.0 * grown, Color::BLACK));
            }
            _ => {}
        }
    }
}

fn draw_round(frame: &mut Frame, shell: &Shell, place: Vec2, shape: Shape, color: Color) {
    let way = shell.velocity.normalize_or(Vec2::Y);
    let scale = if shell.stage > 0 { 0.75 } else { 1.0 };
    let (pale, spin) = (color.mix(Color::WHITE, 0.7), shell.position.x * 0.17);
    // A dark edge keeps it in sight against a cloud or a blast.
    let mut add = |sprite: Sprite| {
        frame.add(Layer::Effects, sprite.edge(1.8, theme::BACKGROUND));
        frame.add(Layer::Front, sprite);
    };
    match shape {
        Shape::Ball(radius) => {
            add(Sprite::circle(place, radius * scale + 1.0, color));
            add(Sprite::circle(place, radius * scale * 0.75, Color::WHITE));
        }
        Shape::Missile(radius) => {
            let back = way * radius * scale * 3.0;
            add(Sprite::wedge(place - back * 0.3, place - back * 1.4, radius * scale * 3.4, color));
            add(Sprite::line(place - back, place, radius * scale * 1.7, pale));
        }
        Shape::Wheel(radius) => {
            let hub = place - Vec2::Y * if shell.landed.is_some() { radius - 1.0 } else { 0.0 };
            let spoke = Vec2::from_angle(spin) * radius * 0.6;
            add(Sprite::circle(hub, radius, pale));
            add(Sprite::line(hub - spoke, hub + spoke, 2.0, theme::BACKGROUND.mix(color, 0.4)));
        }
        Shape::Drill(radius) => {
            add(Sprite::wedge(place + way * radius * 1.6, place - way * radius * 1.4, radius * 2.2, pale))
        }
        Shape::Block(radius) => add(Sprite::new(place, Vec2::splat(radius), pale).rounded(1.0).turned(spin * 0.3)),
        Shape::Ring(radius) => {
            add(Sprite::circle(place, radius, pale).outlined(2.0));
            add(Sprite::circle(place, 2.0, Color::WHITE));
        }
    }
}
