//! The sparks, words and sounds with which the view answers what happens.

use glam::{Vec2, vec2};

use super::{Broken, CampaignView};
use crate::games::arkanoid::campaign::art::{self, boss, parts};
use crate::games::arkanoid::campaign::sim::brick::Kind;
use crate::games::arkanoid::campaign::sim::capsule::Capsule;
use crate::games::arkanoid::campaign::sim::hazards::BLAST_RADIUS;
use crate::games::arkanoid::campaign::sim::level::{CELL, COURT};
use crate::games::arkanoid::campaign::sim::paddles::Paddle;
use crate::games::arkanoid::campaign::sim::{Campaign, Event};
use crate::games::arkanoid::common::sim::{Hit, PADDLE_Y};
use crate::games::arkanoid::common::sounds;
use crate::games::arkanoid::common::view::{at, lose_ball};
use crate::scene::props::Comet;
use crate::scene::{Burst, Color, Cue, Effects, theme};
use crate::text::{Grouped, msg, phrase};

/// A sound, and where it comes from.
type Heard = Option<(Cue, Vec2)>;

fn paddle_of(game: &Campaign, seat: usize) -> Vec2 {
    vec2(game.paddles[seat].x[1], PADDLE_Y)
}

fn core_of(game: &Campaign) -> Vec2 {
    game.boss.as_ref().map_or(COURT.center(), |boss| boss.place[1])
}

/// A boss that is beaten goes in one blast after another.
pub fn follow_dying_boss(game: &Campaign, effects: &mut Effects) {
    let Some((it, left)) = game.boss.as_ref().filter(|it| it.health == 0).zip(game.interlude) else { return };
    if left > 0 && left.is_multiple_of(22) {
        let (place, color) =
            (it.place[1] + Vec2::from_angle(left as f32) * 30.0, boss::colors(it.breed)[left as usize / 22 % 2]);
        effects.burst(Burst { size: 13.0, speed: 9.0, ..Burst::CHIPS.of(40) }, place, Vec2::X, color);
        effects.shatter(place, Vec2::splat(22.0), Vec2::from_angle(left as f32), color);
        effects.shock(place, 320.0 - 2.0 * left as f32, color, 9.0);
        effects.shake(7.0);
        effects.play(at(sounds::EXPLOSION.cue().weighing(0.55), place));
    }
}

impl CampaignView {
    fn bounce(&mut self, Hit { ball, contact }: Hit, color: Color, sparks: u32, effects: &mut Effects) {
        for (_, comet) in self.comets.iter_mut().filter(|(id, _)| *id == ball) {
            comet.bounce(contact.normal);
        }
        effects.burst(Burst::SPARKS.of(sparks), contact.point, contact.normal, color);
        effects.ripple(contact.point, 24.0, color);
    }

    pub(super) fn answer(&mut self, game: &Campaign, event: Event, effects: &mut Effects) {
        let paddle = paddle_of(game, game.balls.first().map_or(0, |flyer| flyer.seat));
        let place_of = |cell: usize| game.wall.cells[cell].body.pose(1.0).0;
        let sound: Heard = match event {
            Event::Launch => Some((sounds::LAUNCH.cue(), paddle)),
            Event::PaddleHit { hit } => {
                self.run = 0;
                let seat = Paddle::seat_of(hit.contact.body).unwrap_or(0);
                self.returns[seat].fire();
                self.bounce(hit, self.colors[seat], 24, effects);
                Some((sounds::PADDLE.cue().felt_by(seat), hit.contact.point))
            }
            Event::WallHit { hit } | Event::BrickHit { hit } => {
                self.bounce(hit, theme::QUIET, 12, effects);
                matches!(event, Event::WallHit { .. }).then(|| (sounds::WALL.cue(), hit.contact.point))
            }
            Event::BrickDamaged { cell } => Some((sounds::CRACK.cue().climbing(self.run), place_of(cell))),
            Event::BrickDestroyed { points, cell, brick } => {
                let (center, axis) = game.wall.cells[cell].body.pose(1.0);
                let color = art::tint(brick.kind);
                self.last_broken = Some(Broken { brick, center, axis });
                let is_whole = brick.kind == Kind::Stone || (game.has_pulse() && game.is_won());
                if !is_whole {
                    effects.shatter(center, CELL / 2.0, axis, color);
                    effects.scatter(Burst::CHIPS.of(12), center, axis * 24.0, Vec2::NEG_Y, color);
                }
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
                self.run += 1;
                Some((sounds::BREAK.cue().climbing(self.run - 1), center))
            }
            Event::BrickGrown { cell } => Some((sounds::GROW.cue(), place_of(cell))),
            Event::Explosion { cell } => {
                effects.burst(Burst::BLAST.of(56), place_of(cell), Vec2::X, theme::GOLD);
                effects.shock(place_of(cell), 110.0, Color::hex(0xff8a3d), 6.0);
                effects.shake(5.0);
                Some((sounds::EXPLOSION.cue().weighing(0.55), place_of(cell)))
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
            Event::LevelCleared { level, stars: Some(_) } => {
                self.cleared.push(level as u32);
                let place = self.last_broken.filter(|_| game.boss.is_none()).map_or(core_of(game), |it| it.center);
                effects.burst(Burst { life: 90.0, speed: 7.0, ..Burst::BLAST.of(140) }, place, Vec2::X, theme::GOLD);
                effects.shock(place, 640.0, theme::GOLD, 12.0);
                Some((sounds::LAST_BRICK.cue().weighing(1.0), place))
            }
            Event::LevelCleared { level, stars: None } => {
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
            Event::HammerRaised => Some((sounds::GROW.cue(), COURT.center())),
            Event::Hammered { cost, cell } => {
                self.is_sealed = false;
                effects.say(place_of(cell), 26.0, theme::RED, phrase!("arkanoid-cost", points = Grouped(cost)));
                effects.shake(6.0);
                Some((sounds::THUD.cue(), place_of(cell)))
            }
            _ => self
                .answer_player(game, event, effects)
                .or_else(|| self.answer_part(event, effects))
                .or_else(|| self.answer_boss(game, event, effects)),
        };
        if let Some((cue, place)) = sound {
            effects.play(at(cue, place));
        }
    }

    fn answer_player(&mut self, game: &Campaign, event: Event, effects: &mut Effects) -> Heard {
        match event {
            Event::Pulse { seat } => {
                self.has_pulsed = true;
                effects.shock(paddle_of(game, seat - 1), 150.0, self.colors[seat - 1], 6.0);
                Some((sounds::PULSE.cue(), paddle_of(game, seat - 1)))
            }
            Event::Finisher => {
                effects.say(vec2(COURT.center().x, 540.0), 32.0, theme::GOLD, msg("arkanoid-banner.lance"));
                Some((sounds::MULTIBALL.cue(), COURT.center()))
            }
            Event::Lance { seat } => {
                let paddle = paddle_of(game, seat - 1);
                self.has_lanced = true;
                self.lances[seat - 1] = paddle.x;
                effects.burst(Burst { spread: 0.4, ..Burst::BLAST.of(30) }, paddle, Vec2::NEG_Y, theme::GOLD);
                effects.shake(3.0);
                Some((sounds::LANCE.cue(), paddle))
            }
            Event::Dazed { seat } => {
                effects.burst(Burst::SPARKS.of(40), paddle_of(game, seat - 1), Vec2::NEG_Y, parts::HARM);
                effects.shake(6.0);
                Some((sounds::BAD.cue().weighing(0.6).felt_by(seat - 1), paddle_of(game, seat - 1)))
            }
            _ => None,
        }
    }

    fn answer_part(&mut self, event: Event, effects: &mut Effects) -> Heard {
        match event {
            Event::Bumped { hit } => {
                self.run += 1;
                self.bounce(hit, parts::SPARK, 28, effects);
                Some((sounds::BUMP.cue().climbing(self.run - 1), hit.contact.point))
            }
            Event::Switched { door, hit } => {
                self.bounce(hit, art::DOOR_COLORS[door - 1], 30, effects);
                effects.shock(hit.contact.point, 170.0, art::DOOR_COLORS[door - 1], 4.0);
                Some((sounds::SWITCH.cue(), hit.contact.point))
            }
            Event::Warped { ball, ends } => {
                for (_, comet) in self.comets.iter_mut().filter(|(id, _)| *id == ball) {
                    *comet = Comet::at(ends[1]);
                }
                for end in ends {
                    effects.ripple(end, 60.0, theme::TEXT);
                }
                Some((sounds::WARP.cue(), ends[1]))
            }
            Event::StoneLoosed { place } => Some((sounds::CRACK.cue(), place)),
            Event::Shattered { place } => {
                effects.burst(Burst::CHIPS.of(24), place, Vec2::NEG_Y, art::tint(Kind::Stone));
                Some((sounds::THUD.cue(), place))
            }
            Event::DroneHatched { place } => {
                effects.ripple(place, 44.0, parts::HONEY);
                None
            }
            Event::DroneKnocked { place } => {
                effects.burst(Burst::SPARKS.of(20), place, Vec2::Y, parts::HONEY);
                Some((sounds::BUMP.cue(), place))
            }
            Event::DroneBurst { place } => {
                effects.burst(Burst::BLAST.of(48), place, Vec2::X, parts::HONEY);
                effects.shock(place, BLAST_RADIUS * 1.6, parts::HONEY, 6.0);
                effects.shake(4.0);
                Some((sounds::EXPLOSION.cue().weighing(0.55), place))
            }
            _ => None,
        }
    }

    fn answer_boss(&mut self, game: &Campaign, event: Event, effects: &mut Effects) -> Heard {
        let core = core_of(game);
        match event {
            Event::BossWarning => Some((sounds::WARNING.cue(), core)),
            Event::BossAttack => Some((sounds::ATTACK.cue(), core)),
            Event::BossBlocked { hit } => {
                self.bounce(hit, theme::QUIET, 10, effects);
                Some((sounds::CLANG.cue(), core))
            }
            Event::BossHit { .. } => {
                self.scored.fire();
                effects.burst(Burst::BLAST.of(90), core, Vec2::X, parts::HARM);
                effects.shock(core, 200.0, parts::HARM, 9.0);
                effects.shake(8.0);
                Some((sounds::HURT.cue().weighing(0.7), core))
            }
            Event::BossPhase { phase } => {
                effects.say(
                    vec2(COURT.center().x, 540.0),
                    30.0,
                    parts::HARM,
                    phrase!("arkanoid-banner.phase", number = phase),
                );
                Some((sounds::FASTER.cue(), core))
            }
            _ => None,
        }
    }
}
