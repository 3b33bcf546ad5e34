//! How the campaign looks, and how it answers what happens.

use glam::{Vec2, vec2};

use super::sim::capsule::Capsule;
use super::sim::level::COURT;
use super::sim::{Campaign, Event, FLOOR_Y, SHOT_SPEED};
use super::{art, panel, sets};
use crate::game::{Advance, Hud, Identity, Mark, Start, View};
use crate::games::arkanoid::AREA;
use crate::games::arkanoid::common::sim::{BALL_RADIUS, Hit, PADDLE_Y};
use crate::games::arkanoid::common::sounds;
use crate::games::arkanoid::common::view::{at, draw_aim, lose_ball};
use crate::scene::props::{self, Comet, Pulse};
use crate::scene::{Burst, Color, Cue, Effects, Frame, Layer, Sprite, theme};
use crate::sim::seconds;
use crate::text::{Grouped, Message, Minutes, msg, phrase};

/// The light behind each level in turn.
const GLOOMS: [u32; 6] = [0x19224a, 0x261c4a, 0x12304a, 0x30193f, 0x143638, 0x35202f];

#[derive(Clone, Debug, Default)]
pub struct CampaignView {
    comets: Vec<(u32, Comet)>,
    paddle: Pulse,
    /// The paddle's half width, which follows the true one smoothly.
    reach: f32,
    pub(super) scored: Pulse,
    pub(super) by_computer: bool,
    /// Bricks hit since the paddle was.
    combo: u32,
    broken: u32,
    /// The levels that this run has cleared, from 1.
    cleared: Vec<u32>,
    ticks: u32,
}

impl CampaignView {
    fn bounce(&mut self, Hit { ball, contact }: Hit, color: Color, sparks: u32, effects: &mut Effects) {
        for (_, comet) in self.comets.iter_mut().filter(|(id, _)| *id == ball) {
            comet.bounce(contact.normal);
        }
        effects.burst(Burst::SPARKS.of(sparks), contact.point, contact.normal, color);
        effects.ripple(contact.point, 24.0, color);
    }

    fn answer(&mut self, game: &Campaign, event: Event, effects: &mut Effects) {
        let paddle = vec2(game.paddle[1], PADDLE_Y);
        let place_of = |cell: usize| game.wall.cells[cell].body.pose(1.0).0;
        let sound: Option<(Cue, Vec2)> = match event {
            Event::Launch => Some((sounds::LAUNCH.cue(), paddle)),
            Event::PaddleHit { hit } => {
                self.combo = 0;
                self.paddle.fire();
                self.bounce(hit, theme::BLUE, 24, effects);
                Some((sounds::PADDLE.cue(), paddle))
            }
            Event::WallHit { hit } | Event::BrickHit { hit } => {
                self.bounce(hit, theme::QUIET, 12, effects);
                matches!(event, Event::WallHit { .. }).then(|| (sounds::WALL.cue(), hit.contact.point))
            }
            Event::BrickDamaged { cell } => Some((sounds::CRACK.cue().raised(self.combo), place_of(cell))),
            Event::BrickDestroyed { points, cell, brick } => {
                let (center, axis) = game.wall.cells[cell].body.pose(1.0);
                let color = art::tint(brick.kind);
                effects.scatter(Burst::CHIPS.of(24), center, axis * 24.0, Vec2::NEG_Y, color);
                effects.shock(center, 46.0, color, 2.5);
                if !game.has(Capsule::Darkness) && self.scored.level() < 0.6 {
                    effects.say(
                        center,
                        19.0,
                        color.mix(Color::WHITE, 0.5),
                        phrase!("arkanoid-points", points = Grouped(points)),
                    );
                }
                self.scored.fire();
                self.broken += 1;
                self.combo += 1;
                Some((sounds::BREAK.cue().raised(self.combo - 1), center))
            }
            Event::BrickGrown { cell } => Some((sounds::GROW.cue(), place_of(cell))),
            Event::Explosion { cell } => {
                effects.burst(Burst::BLAST.of(56), place_of(cell), Vec2::X, theme::GOLD);
                effects.shock(place_of(cell), 110.0, Color::hex(0xff8a3d), 6.0);
                effects.shake(5.0);
                Some((sounds::EXPLOSION.cue(), place_of(cell)))
            }
            Event::Capsule { kind } => {
                effects.burst(Burst::SPARKS.of(32), paddle, Vec2::NEG_Y, art::capsule_color(kind));
                effects.say(
                    vec2(paddle.x.clamp(150.0, 810.0), 620.0),
                    20.0,
                    art::capsule_color(kind),
                    art::card(kind).name,
                );
                Some((if kind.is_bad() { sounds::BAD.cue() } else { sounds::GOOD.cue() }, paddle))
            }
            Event::Shot => Some((sounds::SHOT.cue(), paddle)),
            Event::BallReturned { from } => {
                self.comets.clear();
                effects.ripple(from, 70.0, theme::VIOLET);
                effects.say(vec2(COURT.center().x, 610.0), 20.0, theme::VIOLET, msg("arkanoid-banner.ball-back"));
                Some((sounds::GROW.cue(), paddle))
            }
            Event::BallLost { in_play, x } => {
                lose_ball(x, in_play, game.lives, effects);
                None
            }
            Event::LevelCleared { level } => {
                self.cleared.push(level as u32);
                for (n, color) in [theme::GOLD, theme::MINT, theme::BLUE, theme::VIOLET].into_iter().enumerate() {
                    effects.burst(
                        Burst { life: 80.0, gravity: 0.08, ..Burst::BLAST.of(120) },
                        vec2(210.0 + 180.0 * n as f32, 220.0),
                        Vec2::X,
                        color,
                    );
                }
                Some((sounds::CLEARED.cue(), COURT.center()))
            }
            Event::LevelSkipped { .. } | Event::LevelStarted { .. } => Some((sounds::FASTER.cue(), COURT.center())),
        };
        if let Some((cue, place)) = sound {
            effects.play(at(cue, place));
        }
    }

    fn draw_paddle(&self, game: &Campaign, frame: &mut Frame, blend: f32) {
        let body = game.paddle_body();
        let center = body.pose(blend).0;
        let half = body.half.with_x(self.reach);
        let looks =
            [(Capsule::Frozen, Color::hex(0xd9f4ff)), (Capsule::Sticky, theme::MINT), (Capsule::Ghost, theme::VIOLET)];
        let color = looks.into_iter().find(|&(effect, _)| game.has(effect)).map_or(theme::BLUE, |(_, color)| color);
        if game.is_ghost() {
            return frame.add(Layer::Bodies, Sprite::new(center, half, color.faded(0.5)).capped().outlined(1.5));
        }
        for side in [-1.0, 1.0].into_iter().filter(|_| game.has(Capsule::Gun)) {
            frame.add(
                Layer::Bodies,
                Sprite::new(center + vec2(side * (half.x - 9.0), -12.0), vec2(3.5, 9.0), theme::GOLD).rounded(2.0),
            );
        }
        props::paddle(frame, center, half, Vec2::NEG_Y, color, self.paddle);
    }
}

impl View<Campaign> for CampaignView {
    fn new(game: &Campaign, start: &Start) -> Self {
        let mut view =
            Self { by_computer: !start.seats[0].is_human(), reach: game.paddle_body().half.x, ..Self::default() };
        view.comets.extend(game.balls.iter().map(|flyer| (flyer.id, Comet::at(flyer.ball.position))));
        view
    }

    fn tick(&mut self, game: &Campaign, events: &[Event], effects: &mut Effects) {
        self.paddle.tick();
        self.scored.tick();

        self.ticks += 1;
        self.reach += (game.paddle_body().half.x - self.reach) * 0.35;
        for &event in events {
            self.answer(game, event, effects);
        }
        props::follow_comets(&mut self.comets, game.balls.iter().map(|flyer| (flyer.id, flyer.ball.previous)));
        for ((_, comet), flyer) in self.comets.iter_mut().zip(&game.balls).filter(|(_, flyer)| flyer.held.is_some()) {
            *comet = Comet::at(flyer.ball.position);
        }
    }

    fn draw(&self, game: &Campaign, frame: &mut Frame, blend: f32) {
        if !game.has(Capsule::Darkness) {
            frame.backdrop(AREA, vec2(0.5, 0.36), Color::hex(GLOOMS[game.level % GLOOMS.len()]), theme::BACKGROUND);
            art::draw_wall(frame, &game.wall, blend);
        }
        if game.has(Capsule::Floor) {
            let strength = game.timers[Capsule::Floor as usize] as f32 / 120.0;
            let floor = Sprite::line(
                COURT.min.with_y(FLOOR_Y + 3.0),
                COURT.max.with_y(FLOOR_Y + 3.0),
                5.0,
                theme::MINT.faded(0.25 + strength),
            );
            frame.add(Layer::Glow, floor.halo(16.0, floor.color.faded(0.5)));
            frame.add(Layer::Bodies, floor);
        }
        self.draw_paddle(game, frame, blend);
        for shot in game.shots.iter().map(|&shot| shot + Vec2::Y * SHOT_SPEED * (1.0 - blend)) {
            frame.add(Layer::Effects, Sprite::line(shot + Vec2::Y * 18.0, shot, 4.0, theme::GOLD).fading(0.8));
        }
        for falling in &game.falling {
            let place = falling.previous.lerp(falling.position, blend);
            frame.add(Layer::Glow, Sprite::glow(place, 46.0, art::capsule_color(falling.capsule).faded(0.4)));
            art::draw_capsule(frame, Layer::Effects, place, 1.0, falling.capsule);
        }
        let looks = [
            (Capsule::EnergyBall, theme::GOLD),
            (Capsule::ExplosiveBall, Color::hex(0xff7b3a)),
            (Capsule::WeakBall, theme::QUIET),
        ];
        let look = looks.into_iter().find(|&(effect, _)| game.has(effect)).map(|(_, color)| color);
        for (flyer, (_, comet)) in game.balls.iter().zip(&self.comets) {
            let place = flyer.ball.previous.lerp(flyer.ball.position, blend);
            if let Some(held) = flyer.held {
                draw_aim(frame, place, game.aim(held));
            }
            if let Some(color) = look {
                frame.add(Layer::Effects, Sprite::circle(place, BALL_RADIUS + 4.0, color).outlined(2.5));
            }
            comet.draw(frame, place, BALL_RADIUS, look.unwrap_or(theme::BLUE), blend);
        }
    }

    fn draw_hud(&self, game: &Campaign, frame: &mut Frame, hud: &Hud<'_>) {
        panel::draw(self, game, frame, hud);
    }

    fn mark(&self, _: &Campaign, event: &Event) -> Option<Mark> {
        match event {
            Event::Capsule { kind } => Some(Mark::Point(kind.is_bad().into())),
            Event::LevelCleared { .. } | Event::LevelSkipped { .. } => Some(Mark::Kill(0)),
            Event::BallLost { in_play: 0, .. } => Some(Mark::Kill(1)),
            _ => None,
        }
    }

    fn headline(&self, game: &Campaign) -> Option<Message> {
        game.is_complete().then_some(msg("set-complete"))
    }

    fn progress(&self, game: &Campaign) -> Option<Advance> {
        // After the last level, the next run starts again from the first.
        let next = if game.interlude.is_some() { game.next_level().unwrap_or(0) } else { game.level };
        Some(Advance {
            set: game.setup.name.clone(),
            level: next as u32 + 1,
            levels: game.setup.levels.len() as u32,
            cleared: self.cleared.iter().copied().collect(),
            best: game.score,
            stars: Vec::new(),
            identity: Identity { file: game.setup.file, content: Some(sets::content_mark(&game.setup.levels)) },
        })
    }

    fn figures(&self, game: &Campaign) -> Vec<(Message, String)> {
        vec![
            (
                msg("arkanoid-figure.level"),
                phrase!("arkanoid-out-of", number = game.level + 1, total = game.setup.levels.len()).into(),
            ),
            (msg("arkanoid-figure.cleared"), self.cleared.len().to_string()),
            (msg("arkanoid-figure.bricks"), Grouped(self.broken).to_string()),
            (msg("arkanoid-figure.time"), Minutes(seconds(self.ticks)).to_string()),
        ]
    }
}
