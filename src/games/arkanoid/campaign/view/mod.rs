//! How the campaign and the adventure are shown: what the view remembers, and what it says of a run.

mod answers;
mod banners;
mod feats;
mod field;
mod panel;

use arrayvec::ArrayVec;
use glam::Vec2;

use super::sets;
use super::sim::brick::Brick;
use super::sim::paddles::MAX_PADDLES;
use super::sim::{Campaign, Event};
use crate::game::{Advance, Feats, Grade, Hud, Identity, Mark, Start, View};
use crate::games::arkanoid::campaign::adventure::{World, record};
use crate::games::arkanoid::common::view::Streak;
use crate::scene::props::{self, Comet, Pulse, Slip};
use crate::scene::{Color, Effects, Frame, Music};
use crate::sim::seconds;
use crate::text::{Grouped, Message, Minutes, msg, phrase};
pub use field::draw_level;

/// It looks whether any brick can be reached once in this many ticks.
const LOOK_EVERY: u32 = 20;

/// A set of levels moves on to the scenery of another world after this many.
const LEVELS_IN_A_WORLD: usize = 4;

fn world_of(game: &Campaign) -> World {
    game.setup.stage.and_then(World::of).unwrap_or(World::ALL[game.level / LEVELS_IN_A_WORLD % World::ALL.len()])
}

/// The brick that broke last, and its pose.
#[derive(Clone, Copy, Debug)]
struct Broken {
    brick: Brick,
    center: Vec2,
    axis: Vec2,
}

#[derive(Clone, Debug, Default)]
pub struct CampaignView {
    comets: Vec<(u32, Comet)>,
    returns: [Pulse; MAX_PADDLES],
    /// How far a correction has moved each paddle, and the first ball.
    slips: [Slip; MAX_PADDLES],
    ball_slip: Slip,
    /// The paddles' half width, which follows the true one smoothly, as the boss's eye does.
    reach: f32,
    eye: f32,
    scored: Pulse,
    colors: ArrayVec<Color, MAX_PADDLES>,
    /// The seats of the people at this machine.
    people: ArrayVec<usize, MAX_PADDLES>,
    /// Bricks hit since a paddle was, and the highest multiplier.
    run: u32,
    best_combo: u32,
    log: feats::Log,
    streak: Streak,
    broken: u32,
    last_broken: Option<Broken>,
    /// Where each lance was fired.
    lances: [f32; MAX_PADDLES],
    /// Whether Pulse and the lance have been tried, after which they are no longer prompted.
    has_pulsed: bool,
    has_lanced: bool,
    is_sealed: bool,
    /// The levels that this run has cleared, from 1.
    cleared: Vec<u32>,
    ticks: u32,
}

impl View<Campaign> for CampaignView {
    fn new(game: &Campaign, start: &Start) -> Self {
        let mut comets = Vec::with_capacity(game.balls.capacity());
        comets.extend(game.balls.iter().map(|flyer| (flyer.id, Comet::at(flyer.ball.position))));
        Self {
            colors: start.seats.iter().map(|seat| seat.color).collect(),
            people: (0..game.paddles.len()).filter(|&seat| start.seats[seat].is_human()).collect(),
            reach: game.paddle_body(0).half.x,
            eye: game.is_boss_open().into(),
            comets,
            ..Self::default()
        }
    }

    fn tick(&mut self, game: &Campaign, events: &[Event], effects: &mut Effects) {
        for pulse in self.returns.iter_mut().chain([&mut self.scored]) {
            pulse.tick();
        }
        for slip in self.slips.iter_mut().chain([&mut self.ball_slip]) {
            slip.tick();
        }
        self.ticks += 1;
        self.streak.tick(self.run);
        self.reach += (game.paddle_body(0).half.x - self.reach) * 0.35;
        self.eye += (f32::from(game.is_boss_open()) - self.eye) * 0.2;
        self.best_combo = self.best_combo.max(game.multiplier());
        for &event in events {
            self.answer(game, event, effects);
            self.log.note(game, event);
        }
        answers::follow_dying_boss(game, effects);
        if self.ticks.is_multiple_of(LOOK_EVERY) {
            self.is_sealed = game.has_hammer() && game.reach().obstacle().is_some();
        }
        // A correction may bring back a ball that was gone, in its old place in the list.
        self.comets.retain(|(id, _)| game.balls.iter().any(|flyer| flyer.id == *id));
        let agreed = self.comets.iter().zip(&game.balls).take_while(|((id, _), flyer)| *id == flyer.id).count();
        self.comets.truncate(agreed);
        props::follow_comets(&mut self.comets, game.balls.iter().map(|flyer| (flyer.id, flyer.ball.previous)));
        for ((_, comet), flyer) in self.comets.iter_mut().zip(&game.balls).filter(|(_, flyer)| flyer.held.is_some()) {
            *comet = Comet::at(flyer.ball.position);
        }
    }

    fn smooth(&mut self, before: &Campaign, after: &Campaign) {
        for (slip, (old, new)) in self.slips.iter_mut().zip(before.paddles.iter().zip(&after.paddles)) {
            slip.add(Vec2::X * (old.x[1] - new.x[1]));
        }
        if let Some((old, new)) = before.balls.first().zip(after.balls.first()).filter(|(old, new)| old.id == new.id) {
            self.ball_slip.add(old.ball.position - new.ball.position);
        }
    }

    fn draw(&self, game: &Campaign, frame: &mut Frame, blend: f32) {
        self.draw_field(game, frame, if game.hammer.is_some() { 1.0 } else { blend });
    }

    fn draw_hud(&self, game: &Campaign, frame: &mut Frame, hud: &Hud<'_>) {
        panel::draw(self, game, frame, hud);
        banners::draw(self, game, frame, hud);
    }

    fn music(&self, game: &Campaign) -> Music {
        let piece = match world_of(game) {
            _ if game.boss.is_some() => "boss",
            World::Garden | World::Hive => "bloom",
            World::Orbit | World::Rift => "drift",
            World::Clockwork | World::Quarry => "cogs",
        };
        let phase = game.boss.as_ref().map_or(0, |boss| boss.phase());
        Music::of(piece, self.streak.is_on() || phase == 1, game.lives == 1 || phase > 1)
    }

    /// A boss dies at length.
    fn tempo(&self, game: &Campaign) -> f32 {
        let is_dying =
            game.boss.as_ref().is_some_and(|boss| boss.health == 0) && game.interlude.is_some_and(|left| left > 0);
        if is_dying { 0.45 } else { 1.0 }
    }

    fn mark(&self, _: &Campaign, event: &Event) -> Option<Mark> {
        match event {
            Event::Capsule { kind } => Some(Mark::Point(kind.is_bad().into())),
            Event::BossHit { .. } => Some(Mark::Point(0)),
            Event::LevelCleared { .. } | Event::LevelSkipped { .. } => Some(Mark::Kill(0)),
            Event::BallLost { in_play: 0, .. } => Some(Mark::Kill(1)),
            _ => None,
        }
    }

    fn headline(&self, game: &Campaign) -> Option<Message> {
        game.is_complete().then_some(msg("set-complete"))
    }

    fn progress(&self, game: &Campaign) -> Option<Advance> {
        if game.setup.stage.is_some() {
            return record::progress(game);
        }
        // After the last level, the next run starts again from the first.
        let next = if game.interlude.is_some() { game.next_level().unwrap_or(0) } else { game.level };
        Some(Advance {
            set: sets::record_name(&game.setup.name, game.setup.pace),
            level: next as u32 + 1,
            levels: game.setup.levels.len() as u32,
            cleared: self.cleared.iter().copied().collect(),
            best: if game.paddles.len() == 1 { game.score } else { 0 },
            identity: Identity { file: game.setup.file, content: Some(sets::content_mark(&game.setup.levels)) },
            ..Advance::default()
        })
    }

    fn grade(&self, game: &Campaign) -> Option<Grade> {
        record::grade(game)
    }

    fn feats(&self, game: &Campaign, _: usize) -> Feats {
        self.log.feats(game, self.best_combo)
    }

    fn figures(&self, game: &Campaign) -> Vec<(Message, String)> {
        let bricks = (msg("arkanoid-figure.bricks"), Grouped(self.broken).to_string());
        if game.setup.levels.len() == 1 && game.has_pulse() {
            return vec![
                (msg("arkanoid-panel.score"), Grouped(game.score).to_string()),
                (msg("arkanoid-figure.time"), Minutes(seconds(game.clock)).to_string()),
                (msg("arkanoid-figure.combo"), phrase!("arkanoid-times", figure = self.best_combo).into()),
                bricks,
            ];
        }
        let level = phrase!("arkanoid-out-of", number = game.level + 1, total = game.setup.levels.len());
        vec![
            (msg("arkanoid-figure.level"), level.into()),
            (msg("arkanoid-figure.cleared"), self.cleared.len().to_string()),
            bricks,
            (msg("arkanoid-figure.time"), Minutes(seconds(self.ticks)).to_string()),
        ]
    }
}
