//! The computer player. It aims its returns, steps out of harm's way, and uses the time that is left over for capsules,
//! Pulse and the lance.

mod target;
mod way_out;

use glam::{Vec2, vec2};

use super::sim::boss::{WARNING_TICKS, Weapon};
use super::sim::capsule::Capsule;
use super::sim::hazards::Threat;
use super::sim::level::COURT;
use super::sim::pulse::PULSE_COST;
use super::sim::{Campaign, Flyer, PULSE, SKIP, SKIP_AFTER_LULL};
use crate::game::{Bot, Skill};
use crate::games::arkanoid::common::bot::{LAUNCH_DELAY, landing};
use crate::games::arkanoid::common::sim::{LAUNCH, PADDLE_Y};
use crate::sim::paddle::Steer;
use crate::sim::{Input, Rng};
use way_out::WayOut;

/// The ticks that it keeps in hand when it leaves the ball for something else.
const MARGIN: f32 = 12.0;
/// It looks this many ticks ahead for what may strike its paddle, and passes it by this much.
const WARY_TICKS: f32 = 45.0;
const BERTH: f32 = 36.0;
const USUAL_SPEED: f32 = 8.0;

#[derive(Clone, Copy, Debug)]
struct Talent {
    /// Its top speed, as a share of the paddle's.
    pace: f32,
    /// The most that it misjudges a landing place by, in units, at the usual speed. It grows with the square of the speed.
    error: f32,
    /// Whether it uses Pulse, and dodges.
    is_deft: bool,
}

const TALENTS: [Talent; 4] = [
    Talent { pace: 0.4, error: 40.0, is_deft: false },
    Talent { pace: 0.5, error: 26.0, is_deft: false },
    Talent { pace: 0.62, error: 14.0, is_deft: true },
    Talent { pace: 1.0, error: 4.0, is_deft: true },
];

/// A ball that is on its way down.
#[derive(Clone, Copy, Debug)]
struct Arrival {
    ball: u32,
    ticks: f32,
    x: f32,
}

#[derive(Clone, Debug)]
pub struct Computer {
    seat: usize,
    talent: Talent,
    rng: Rng,
    waited: u32,
    /// The ball that it is going for, and where it means that ball to meet the paddle, from the paddle's centre.
    plan: Option<(u32, f32)>,
    /// What it last aimed at.
    target: Vec2,
    way_out: WayOut,
}

impl Computer {
    fn x(&self, game: &Campaign) -> f32 {
        game.paddles[self.seat].x[1]
    }

    /// The ticks that it takes to cover `to` from `from`.
    fn time_for(&self, game: &Campaign, from: f32, to: f32) -> f32 {
        let gap = (to - from).abs() - game.paddle_body(self.seat).half.x;
        gap.max(0.0) / (self.talent.pace * game.setup.tuning.paddle_speed)
    }

    /// The ball that it should go for. One that a partner is much nearer to is theirs.
    fn next_arrival(&self, game: &Campaign) -> Option<Arrival> {
        let own = self.x(game);
        let arrival =
            |flyer: &Flyer| landing(&flyer.ball, COURT).map(|(ticks, x)| Arrival { ball: flyer.id, ticks, x });
        let is_covered = |arrival: &Arrival| {
            let mut others = game.paddles.iter().enumerate().filter(|&(seat, _)| seat != self.seat);
            others.any(|(_, other)| (other.x[1] - arrival.x).abs() < 50.0 && (own - arrival.x).abs() > 110.0)
        };
        let arrivals = game.balls.iter().filter(|flyer| flyer.held.is_none()).filter_map(arrival);
        arrivals
            .filter(|arrival| !is_covered(arrival))
            .min_by_key(|arrival| (self.time_for(game, own, arrival.x) > arrival.ticks, arrival.ticks as u32))
    }

    /// Where on the paddle a ball that lands at `x` should be met, to leave toward a target.
    fn offset(&mut self, game: &Campaign, x: f32) -> f32 {
        self.target = target::choose(game, x, &mut self.rng);
        let way = self.target - vec2(x, PADDLE_Y);
        // When nothing has broken for a while, something is in the way, and any other angle is worth a try.
        let place = if game.lull > 300 && game.boss.is_none() && self.rng.chance(0.4) {
            self.rng.between(-1.0, 1.0)
        } else {
            libm::atan2f(way.x, -way.y).to_degrees() / game.setup.tuning.tip_angle
        };
        let haste = game.speed() / USUAL_SPEED;
        let error = self.talent.error * haste * haste;
        place.clamp(-0.8, 0.8) * game.paddle_body(self.seat).half.x + self.rng.between(-error, error)
    }

    fn meeting_place(&mut self, game: &Campaign, arrival: Arrival) -> f32 {
        let offset = self.plan.map_or_else(|| self.offset(game, arrival.x), |(_, offset)| offset);
        self.plan = Some((arrival.ball, offset));
        arrival.x - offset
    }

    /// Whether it can be at `x` after so many `ticks`, and still be in time for the ball.
    fn can_visit(&self, game: &Campaign, x: f32, ticks: f32, next: Option<Arrival>) -> bool {
        next.is_none_or(|next| ticks + self.time_for(game, x, next.x) + MARGIN < next.ticks)
    }

    fn prize(&self, game: &Campaign, next: Option<Arrival>) -> Option<f32> {
        let mut good = game.falling.iter().filter(|falling| !falling.capsule.is_bad());
        let place = good.find(|falling| (560.0..PADDLE_Y).contains(&falling.position.y))?.position;
        self.can_visit(game, place.x, (PADDLE_Y - place.y) / 2.8, next).then_some(place.x)
    }

    /// Where to go to use the lance or Pulse.
    fn firing_place(&self, game: &Campaign, next: Option<Arrival>) -> Option<f32> {
        let own = self.x(game);
        if game.has_lance {
            let places = game.wall.breakable().map(|index| game.wall.cells[index].body.center.x);
            let x = places.min_by(|a, b| (a - own).abs().total_cmp(&(b - own).abs()))?;
            let is_safe = self.can_visit(game, x, self.time_for(game, own, x) + 10.0, next);
            return (is_safe && (next.is_some() || self.talent.is_deft)).then_some(x);
        }
        // One Pulse is kept for a rescue.
        let has_spare = game.charge >= 2 * PULSE_COST || game.paddles[self.seat].pulsing > 0;
        let is_under_target =
            |flyer: &Flyer| flyer.ball.velocity.y < 0.0 && flyer.ball.position.y > self.target.y + 40.0;
        let is_useful = game.has_pulse() && next.is_none() && game.balls.iter().all(is_under_target);
        (self.talent.is_deft && has_spare && is_useful && !game.is_waiting()).then_some(self.target.x)
    }

    /// Where to wait instead of at `goal`, if something is about to strike there.
    fn shelter(&self, game: &Campaign, goal: f32, next: Option<Arrival>) -> Option<f32> {
        let falling =
            game.hazards.iter().filter(|it| it.threat != Threat::Knocked && it.velocity.y > 0.0).map(|hazard| {
                let ticks = (PADDLE_Y - hazard.position.y) / hazard.velocity.y;
                (hazard.position.x + hazard.velocity.x * ticks.clamp(0.0, WARY_TICKS), ticks)
            });
        let beams = game.boss.iter().flat_map(|boss| &boss.attack).filter(|attack| attack.weapon == Weapon::Beam);
        let marks = beams.flat_map(|beam| beam.marks.iter().map(|&x| (x, WARNING_TICKS as f32 - beam.age as f32)));
        let (own, room) = (self.x(game), game.paddle_body(self.seat).half.x + BERTH);
        let is_in_the_way = |x: f32| (own.min(goal) - room..own.max(goal) + room).contains(&x);
        let threats =
            falling.chain(marks).filter(|&(x, ticks)| (-5.0..WARY_TICKS).contains(&ticks) && is_in_the_way(x));
        let (x, ticks) = threats.min_by(|a, b| a.1.total_cmp(&b.1)).filter(|_| self.talent.is_deft)?;
        let side = if (own - x).abs() > 20.0 { own - x } else { goal - x }.signum();
        let beside =
            [x + side * room, x - side * room].into_iter().find(|x| COURT.grown(-50.0).contains(vec2(*x, 400.0)))?;
        next.is_none_or(|next| ticks + 4.0 + self.time_for(game, beside, next.x) < next.ticks).then_some(beside)
    }

    fn wants_pulse(&self, game: &Campaign, next: Option<Arrival>, firing_place: Option<f32>) -> bool {
        let own = self.x(game);
        if game.has_lance {
            return game.in_lance(own).next().is_some();
        }
        let is_late = |next: Arrival| {
            let crawl = game.paddles[self.seat].dazed as f32;
            let time = self.time_for(game, own, next.x);
            time > 0.0 && time + crawl.min(3.0 * time) + 2.0 > next.ticks
        };
        let is_astray = |flyer: &Flyer| {
            let ball = flyer.ball;
            let x = ball.position.x + ball.velocity.x * (self.target.y - ball.position.y) / ball.velocity.y;
            (x - self.target.x).abs() > 45.0 && ball.position.y > self.target.y + 130.0
        };
        let is_in_place = firing_place.is_some_and(|x| (x - own).abs() < 40.0);
        self.talent.is_deft && (next.is_some_and(is_late) || (is_in_place && game.balls.iter().any(is_astray)))
    }
}

impl Bot<Campaign> for Computer {
    fn new(_: &Campaign, seat: usize, skill: Skill, rng: Rng) -> Self {
        let (talent, target) = (TALENTS[skill as usize], COURT.center());
        Self { seat, talent, rng, waited: 0, plan: None, target, way_out: WayOut::default() }
    }

    fn input(&mut self, game: &Campaign) -> Input {
        if let Some(input) = self.way_out.input(game).filter(|_| self.seat == 0) {
            return input;
        }
        let (own, next) = (self.x(game), self.next_arrival(game));
        self.plan = self.plan.filter(|&(planned, _)| next.is_some_and(|next| next.ball == planned));
        let firing_place = self.firing_place(game, next);
        let goal = match (firing_place.or_else(|| self.prize(game, next)), next) {
            (Some(errand), _) => errand,
            (None, Some(next)) => self.meeting_place(game, next),
            (None, None) => {
                let home = COURT.min.x + COURT.size().x * (self.seat as f32 + 0.5) / game.paddles.len() as f32;
                game.balls.first().map_or(own, |flyer| flyer.ball.position.x.midpoint(home))
            }
        };
        let goal = self.shelter(game, goal, next).unwrap_or(goal);
        let holds_ball = game.balls.iter().any(|flyer| flyer.held.is_some() && flyer.seat == self.seat);
        self.waited = if holds_ball { self.waited + 1 } else { 0 };
        let fidget = if game.has(Capsule::Ghost) { self.rng.sign() * 0.15 } else { 0.0 };
        let pace = self.talent.pace;
        let share = ((goal - own) * 0.5 / game.setup.tuning.paddle_speed).clamp(-pace, pace) + fidget;
        // A launch comes at any moment of the ball's swing.
        let launches = self.waited > LAUNCH_DELAY && (!game.has_pulse() || self.rng.chance(0.05));
        Input::from(Steer::By(share))
            .with(LAUNCH, launches)
            .with(PULSE, game.has_pulse() && self.wants_pulse(game, next, firing_place))
            .with(SKIP, game.lull >= SKIP_AFTER_LULL)
    }
}
