//! How a swarm looks. However many hits there are in a tick, only a few get sparks and a sound.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::sim::wall::{self, BRICK, ROTOR_HALF};
use super::sim::{Event, LENGTH, Mote, RADIUS, REMNANT, Swarm, TOP_MULTIPLIER, hoop};
use crate::game::{Feats, Hud, Mark, Start, View};
use crate::games::arkanoid::common::sim::{FIELD, PADDLE_Y};
use crate::games::arkanoid::common::view::{at, paint};
use crate::games::arkanoid::common::{panel, sounds};
use crate::scene::props::{self, Pulse};
use crate::scene::{Burst, Color, Effects, Frame, Layer, Music, Rect, Sprite, theme};
use crate::sim::TICK_MS;
use crate::text::{Grouped, Message, Minutes, msg, phrase};

/// The bricks of each wall in turn shade through three colours.
const PALETTES: [[u32; 3]; 3] =
    [[0xff6b9d, 0x9a6cf5, 0x3f8cf0], [0x2fd6a0, 0x2f9fe0, 0x8a6cf5], [0xf5a03c, 0xf0566e, 0xa45cf0]];
/// How many bricks in a tick get chips.
const MAX_BURSTS: usize = 3;
/// With more balls than this, each is a plain dot.
const MAX_STREAKS: u32 = 12_000;
/// More balls than this share the light of this many, or they would be one white sheet.
const DENSE: f32 = 100_000.0;
/// Low draws an even sample of a larger swarm.
const MOST_AT_LOW: u32 = 100_000;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SwarmView {
    by_computer: bool,
    color: [u8; 4],
    ticks: u32,
    scored: Pulse,
    raised: Pulse,
    /// The highest multiplier lately.
    cheered: u32,
    /// The highest multiplier of the whole run.
    peak: u32,
    /// The ticks for which the wall has stood.
    wall_age: u32,
    broken: u32,
    returned: u32,
    lost: u32,
    hoops: u32,
}

fn tint(index: usize, wall: u32) -> Color {
    let [first, second, third] = PALETTES[wall as usize % PALETTES.len()].map(Color::hex);
    let share = ((wall::center(index) - wall::AREA.center()) * vec2(1.0, 1.7)).length() / 280.0;
    if share < 1.0 { first.mix(second, share) } else { second.mix(third, share - 1.0) }
}

impl SwarmView {
    fn draw_wall(&self, swarm: &Swarm, frame: &mut Frame, blend: f32) {
        // Hard edges are much cheaper, but uneven in a window that is not a whole multiple of the stage.
        let layer = if frame.is_rich() || frame.camera.scale != 1.0 { Layer::Decor } else { Layer::Tiles };
        let shown = (self.wall_age as usize * 3 * wall::GRID.x as usize).min(swarm.wall.health.len());
        for (index, &health) in swarm.wall.health[..shown].iter().enumerate().filter(|&(_, &health)| health > 0) {
            // A worn brick shrinks and pales, so the face of the wall shows where it is giving way.
            let wear = 1.0 - f32::from(health) / f32::from(swarm.setup.toughness);
            let color = tint(index, swarm.walls_cleared).mix(theme::BACKGROUND, 0.22).mix(Color::WHITE, wear * 0.55);
            frame.add(layer, Sprite::new(wall::center(index), BRICK / 2.0 - 0.5 - wear * 1.2, color));
        }
        for rotor in &swarm.wall.rotors {
            let (center, axis) = rotor.pose(blend);
            props::brick(frame, center, ROTOR_HALF, axis.to_angle(), theme::VIOLET.mix(Color::WHITE, 0.3));
            frame.add(Layer::Bodies, Sprite::circle(center, 2.5, theme::BACKGROUND));
        }
    }
}

/// It fills from its middle, and the bar under it is its time.
fn draw_hoop(swarm: &Swarm, frame: &mut Frame) {
    let Some(rules) = swarm.setup.hoops else { return };
    let (center, half) = (vec2(swarm.hoop.x, hoop::Y), vec2(rules.half_width + 6.0, 15.0));
    let time = swarm.hoop.left as f32 / rules.ticks as f32;
    let color = if time < 0.3 { theme::RED } else { theme::MINT };
    let ring = Sprite::new(center, half, color).capped();
    frame.add(Layer::Glow, ring.halo(26.0, color.faded(0.4)));
    frame.add(
        Layer::Front,
        Sprite::new(center, (half - 8.0) * vec2(swarm.hoop_share(), 1.0), color.faded(0.8)).capped(),
    );
    frame.add(Layer::Front, ring.outlined(5.0));
    props::meter(frame, Layer::Front, Rect::centered(center + Vec2::Y * 27.0, vec2(half.x, 5.0)), time, color);
    for drop in [44.0, 56.0] {
        props::chevron(frame, Layer::Front, center + Vec2::Y * drop, Vec2::NEG_Y, 9.0, color);
    }
}

fn draw_balls(swarm: &Swarm, frame: &mut Frame, blend: f32) {
    let shown = if frame.is_rich() { swarm.setup.size } else { swarm.setup.size.min(MOST_AT_LOW) };
    // A larger swarm is drawn finer and fainter, so that it stays a cloud with a shape.
    let crowd = (2000.0 / shown as f32).sqrt().clamp(0.3, 1.3);
    let radius = RADIUS * (0.35 + 0.65 * crowd);
    let streaks = frame.is_rich() && shown <= MAX_STREAKS;
    let strength = (0.2 + crowd) * (DENSE / shown as f32).min(1.0);
    let colors = [Color::hex(0xbfe9ff), theme::GOLD].map(|color| color.faded(strength));
    let stride = swarm.setup.size.div_ceil(shown) as usize;
    if stride == 1 {
        draw_motes(swarm.balls.iter(), frame, blend, Manner { radius, streaks, colors });
    } else {
        draw_motes(swarm.balls.sample(0, stride), frame, blend, Manner { radius, streaks, colors });
    }
}

struct Manner {
    radius: f32,
    streaks: bool,
    /// Of a ball that is not charged, and one that is.
    colors: [Color; 2],
}

fn draw_motes(motes: impl Iterator<Item = Mote>, frame: &mut Frame, blend: f32, manner: Manner) {
    let Manner { radius, streaks, colors } = manner;
    for mote in motes.filter(|mote| mote.wait == 0) {
        let place = mote.ball.previous.lerp(mote.ball.position, blend);
        let color = colors[usize::from(mote.charged)];
        let sprite = match (streaks, mote.charged) {
            (true, charged) => {
                Sprite::line(place - mote.ball.velocity * if charged { 2.2 } else { 1.1 }, place, 1.7 * radius, color)
                    .fading(0.9)
            }
            (false, true) => Sprite::circle(place, radius * 1.15, color),
            (false, false) => Sprite::circle(place, radius * 0.85, color),
        };
        frame.add(Layer::Effects, sprite.additive());
    }
}

impl View<Swarm> for SwarmView {
    fn new(_: &Swarm, start: &Start) -> Self {
        Self {
            by_computer: !start.seats[0].is_human(),
            color: start.seats[0].color.0,
            cheered: 1,
            peak: 1,
            wall_age: 100,
            ..Self::default()
        }
    }

    fn tick(&mut self, swarm: &Swarm, events: &[Event], effects: &mut Effects) {
        self.ticks += 1;
        self.wall_age = (self.wall_age + 1).min(100);
        self.scored.tick();
        self.raised.tick();

        let beat = |every: u32| self.ticks.is_multiple_of(every);
        let mut bursts = 0;
        self.hoops += events.iter().filter(|event| matches!(event, Event::HoopFilled { .. })).count() as u32;
        for event in events {
            match *event {
                Event::Launch => effects.play(sounds::MULTIBALL.cue()),
                Event::PaddleHit { count, x } => {
                    self.returned += count;
                    effects.burst(Burst::SPARKS.of(4), vec2(x, PADDLE_Y - 9.0), Vec2::NEG_Y, theme::GOLD);
                    if beat(11) {
                        effects.play(at(sounds::PATTER.cue().climbing(swarm.multiplier() - 1), vec2(x, PADDLE_Y)));
                    }
                }
                Event::BallLost { count, x } => {
                    self.lost += count;
                    effects.burst(
                        Burst { speed: 3.0, ..Burst::SPARKS.of(2) },
                        vec2(x, FIELD.max.y),
                        Vec2::NEG_Y,
                        theme::RED,
                    );
                }
                Event::BrickDestroyed { index, .. } => {
                    let place = wall::center(index.into());
                    self.broken += 1;
                    bursts += 1;
                    if bursts <= MAX_BURSTS {
                        effects.burst(
                            Burst { size: 5.0, speed: 2.5, ..Burst::CHIPS.of(4) },
                            place,
                            Vec2::Y,
                            tint(index.into(), swarm.walls_cleared),
                        );
                    }
                    if bursts == 1 && beat(7) {
                        effects.play(at(sounds::CRACK.cue().climbing(u32::from(index) % 5), place));
                    }
                }
                Event::HoopFilled { points, x } => {
                    let place = vec2(x, hoop::Y);
                    self.scored.fire();
                    effects.scatter(Burst::BLAST.of(90), place, Vec2::X * 80.0, Vec2::Y, theme::MINT);
                    effects.shock(place, 170.0, theme::MINT, 7.0);
                    effects.say(place, 28.0, theme::MINT, phrase!("arkanoid-points", points = Grouped(points)));
                    effects.play(at(sounds::BUMP.cue().climbing(swarm.multiplier() - 1), place));
                }
                Event::HoopMissed { x } => {
                    effects.say(vec2(x, hoop::Y), 22.0, theme::RED, msg("arkanoid-banner.missed"));
                    effects.play(at(sounds::BAD.cue(), vec2(x, hoop::Y)));
                }
                Event::WallCleared { points } => {
                    self.wall_age = 0;
                    self.scored.fire();
                    effects.scatter(Burst::BLAST.of(500), wall::AREA.center(), Vec2::X * 460.0, Vec2::Y, theme::GOLD);
                    effects.shock(wall::AREA.center(), 420.0, theme::GOLD, 12.0);
                    effects.say(
                        vec2(FIELD.center().x, 520.0),
                        34.0,
                        theme::GOLD,
                        phrase!("arkanoid-banner.wall", points = Grouped(points)),
                    );
                    effects.shake(7.0);
                    effects.play(sounds::CLEARED.cue());
                }
            }
        }
        // A multiplier that wavers about a whole number is cheered once.
        let multiplier = swarm.multiplier();
        if multiplier > self.cheered {
            self.raised.fire();
            effects.say(
                vec2(swarm.paddle[1], 620.0),
                30.0,
                theme::GOLD,
                phrase!("arkanoid-times", figure = multiplier),
            );
            effects.play(sounds::GOOD.cue().raised(multiplier / 2));
        }
        self.cheered = self.cheered.clamp(multiplier, multiplier + 1);
        self.peak = self.peak.max(multiplier);
    }

    fn draw(&self, swarm: &Swarm, frame: &mut Frame, blend: f32) {
        paint(frame, "deep_space");
        self.draw_wall(swarm, frame, blend);
        let paddle = swarm.paddle_body();
        let heat = (swarm.charge - 1.0) / TOP_MULTIPLIER as f32;
        props::paddle(
            frame,
            paddle.pose(blend).0,
            paddle.half,
            Vec2::NEG_Y,
            Color(self.color).mix(Color::WHITE, heat * 0.4),
            self.raised,
        );
        draw_balls(swarm, frame, blend);
        draw_hoop(swarm, frame);
    }

    fn draw_hud(&self, swarm: &Swarm, frame: &mut Frame, hud: &Hud<'_>) {
        let left = LENGTH - swarm.clock.unwrap_or(0);
        let all = swarm.wall.bricks_at_start - REMNANT;
        let standing = swarm.wall.bricks_left - REMNANT;
        let seconds = (left * TICK_MS).div_ceil(1000);
        panel::head(frame, swarm.score, self.scored);
        panel::figure(
            frame,
            170.0,
            msg("arkanoid-panel.time").text(),
            Minutes(seconds),
            if seconds <= 10 { theme::RED } else { theme::GOLD },
        );
        panel::meter(frame, 170.0, left as f32 / LENGTH as f32, theme::GOLD);
        panel::figure(
            frame,
            250.0,
            msg("arkanoid-panel.multiplier").text(),
            phrase!("arkanoid-times", figure = swarm.multiplier()),
            theme::TEXT.mix(theme::GOLD, 3.0 * self.raised.level()),
        );
        panel::meter(frame, 250.0, swarm.charge.fract(), theme::BLUE);
        panel::figure(frame, 330.0, msg("arkanoid-panel.next-wall").text(), Grouped(standing), theme::TEXT);
        panel::meter(frame, 330.0, standing as f32 / all as f32, theme::VIOLET);
        panel::figure(frame, 410.0, msg("arkanoid-panel.balls").text(), Grouped(swarm.setup.size), theme::TEXT);
        panel::best(frame, 460.0, if self.by_computer { 0 } else { swarm.score }, hud);
        panel::hints(frame, hud);
        if swarm.clock.is_none() && !self.by_computer {
            panel::launch_hint(frame, hud, 0);
        }
    }

    fn music(&self, swarm: &Swarm) -> Music {
        Music::of("drift", self.cheered >= 3, swarm.multiplier() == TOP_MULTIPLIER)
    }

    fn mark(&self, _: &Swarm, event: &Event) -> Option<Mark> {
        match event {
            Event::WallCleared { .. } => Some(Mark::Kill(0)),
            Event::HoopFilled { .. } => Some(Mark::Point(0)),
            Event::HoopMissed { .. } => Some(Mark::Point(1)),
            _ => None,
        }
    }

    fn headline(&self, _: &Swarm) -> Option<Message> {
        Some(msg("time-is-up"))
    }

    fn feats(&self, _: &Swarm, _: usize) -> Feats {
        let mut feats = Feats::default();
        feats.reach("swarm_multiplier", self.peak);
        feats.reach("hoops", self.hoops);
        feats
    }

    fn figures(&self, swarm: &Swarm) -> Vec<(Message, String)> {
        let share = 100 * u64::from(self.returned) / (u64::from(self.returned) + u64::from(self.lost)).max(1);
        vec![
            (msg("arkanoid-figure.bricks"), Grouped(self.broken).to_string()),
            (msg("arkanoid-figure.walls"), swarm.walls_cleared.to_string()),
            (msg("arkanoid-figure.returned"), phrase!("arkanoid-percent", share = share).into()),
            (msg("arkanoid-figure.peak"), phrase!("arkanoid-times", figure = self.peak).into()),
        ]
    }
}
