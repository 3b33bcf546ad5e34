//! A round at the ground: bouncing, rolling, walking, boring and burning.

use glam::{IVec2, Vec2, vec2};

use super::design::{Landing, Round};
use super::shell::Fate;
use super::terrain::{Brush, Terrain};
use super::{Battle, Event, FIELD, Shell, State};

/// The share of its speed into the ground, and along it, that a bounce keeps.
const BOUNCE: (f32, f32) = (0.55, 0.7);
/// The same for a roller or a flame that meets something too steep to run on.
const GLANCE: (f32, f32) = (0.15, 0.8);
/// How far from a tank a flame hurts it.
const FLAME_REACH: f32 = 14.0;
/// How far under the surface a burrowing round keeps, and how far above itself it notices a foe.
const BURROW: (i32, f32) = (14, 260.0);

impl Battle {
    pub(super) fn land(&mut self, shell: &mut Shell, round: &Round, cell: IVec2, events: &mut Vec<Event>) -> Fate {
        let normal = self.terrain.normal(cell).try_normalize().unwrap_or(-shell.velocity.normalize_or(Vec2::Y));
        let into = normal * shell.velocity.dot(normal);
        let along = shell.velocity - into;
        let rebound = |(out, on): (f32, f32)| normal * (into.length() * out).max(0.3) + along * on;
        match round.landing {
            Landing::Burst => return Fate::Bursts(None),
            Landing::Bore { .. } | Landing::Drill { .. } | Landing::Burrow { .. } if Terrain::is_wall(cell) => {
                return Fate::Bursts(None);
            }
            Landing::Reflect { count } if shell.bounces >= count => return Fate::Bursts(None),
            Landing::Bore { .. } => shell.state = State::Boring,
            Landing::Drill { .. } => {
                shell.state = State::Boring;
                shell.velocity = Vec2::Y * 4.0 * self.setup.pace();
            }
            Landing::Burrow { .. } => {
                shell.state = State::Burrowing;
                shell.position = cell.as_vec2() + 0.5;
            }
            Landing::Stick { .. } => shell.state = State::Stuck,
            Landing::Bounce { .. } => shell.velocity = rebound(BOUNCE),
            Landing::Reflect { .. } => {
                shell.bounces += 1;
                shell.velocity = rebound((1.0, 1.0));
            }
            Landing::Crawl { .. } | Landing::Sweep { .. } => shell.state = State::Walking,
            Landing::Roll { .. } | Landing::Burn { .. } if normal.y > -0.4 => shell.velocity = rebound(GLANCE),
            Landing::Roll { .. } | Landing::Burn { .. } => {
                shell.state = State::Rolling;
                shell.velocity = Vec2::X * along.x * 0.4 / self.setup.pace();
            }
        }
        let bounces = matches!(round.landing, Landing::Bounce { .. } | Landing::Reflect { .. });
        if shell.landed.is_none() || (into.length() > 2.0 && bounces) {
            events.push(Event::Touched { x: shell.position.x, y: shell.position.y });
        }
        shell.landed.get_or_insert(0);
        Fate::GoesOn
    }

    /// Follows the surface a unit at a time, gathering speed downhill. A flame is slower, like a thick liquid.
    pub(super) fn roll(&mut self, shell: &mut Shell, round: &Round, events: &mut Vec<Event>) -> Fate {
        let (pull, keep) = if matches!(round.landing, Landing::Burn { .. }) { (0.12, 0.9) } else { (0.25, 0.99) };
        let slope = self.terrain.normal(shell.position.floor().as_ivec2()).x;
        shell.velocity.x = ((shell.velocity.x + slope * pull) * keep).clamp(-7.0, 7.0);
        let steps = shell.velocity.x.abs().ceil().max(1.0);
        for _ in 0..steps as u32 {
            let ahead = shell.position + Vec2::X * shell.velocity.x / steps;
            let cell = ahead.floor().as_ivec2();
            if let Some(fate) = self.meet_wall(shell, cell, events) {
                return fate;
            }
            let Some(up) = (0..=3).find(|&up| !self.terrain.is_solid(cell - IVec2::Y * up)) else {
                shell.velocity.x *= -0.4;
                break;
            };
            let drop = self.terrain.drop_from(cell - IVec2::Y * up, 5);
            let to = vec2(ahead.x, (cell.y - up + drop.unwrap_or(1)) as f32 - 0.5);
            if let Some(fate) = self.meet_tank(shell, round, to) {
                return fate;
            }
            shell.move_to(to);
            if drop.is_none() {
                shell.state = State::Flying;
                shell.velocity *= self.setup.pace();
                break;
            }
        }
        Fate::GoesOn
    }

    /// A unit at a time it goes down if it can, or else on, or else up.
    pub(super) fn walk(&mut self, shell: &mut Shell, round: &Round, speed: f32) -> Fate {
        let prey = self.nearest(self.foes(shell.source.gunner()), shell.position);
        let way = match (round.landing, prey) {
            (Landing::Crawl { .. }, Some(prey)) => (self.tanks[prey].position.x - shell.position.x).signum(),
            _ => shell.velocity.x.signum(),
        };
        shell.velocity = Vec2::X * way * speed.max(0.1);
        for _ in 0..speed.ceil() as u32 {
            let is_free = |step: Vec2| !self.terrain.is_solid_at(shell.position + step);
            let step = if !is_free(Vec2::X * way) {
                if is_free(vec2(way, -1.0)) { vec2(way, -1.0) } else { Vec2::NEG_Y }
            } else if is_free(Vec2::Y) && is_free(Vec2::Y * 2.0) {
                Vec2::Y * 2.0
            } else if is_free(vec2(way, 1.0)) {
                vec2(way, 1.0)
            } else {
                Vec2::X * way
            };
            let to = shell.position + step;
            if !is_free(step) || !(1.0..FIELD.max.x - 1.0).contains(&to.x) {
                break;
            }
            if let Some(fate) = self.meet_tank(shell, round, to) {
                return fate;
            }
            shell.move_to(to);
        }
        Fate::GoesOn
    }

    /// It keeps under the surface, and leaves no tunnel.
    pub(super) fn burrow(&mut self, shell: &mut Shell, round: &Round, speed: f32) -> Fate {
        let way = shell.velocity.x.signum();
        let is_overhead = |foe: usize| {
            let apart = self.tanks[foe].position - shell.position;
            apart.x.abs() <= speed.max(6.0) && (-BURROW.1..0.0).contains(&apart.y)
        };
        let is_shallow = !self.terrain.is_solid(shell.position.as_ivec2() - IVec2::Y * BURROW.0);
        let rises = self.foes(shell.source.gunner()).seats().any(is_overhead);
        let step = match (rises, is_shallow) {
            (true, _) => Vec2::NEG_Y * 2.0,
            (false, true) => vec2(way * 0.6, 0.8),
            (false, false) => Vec2::X * way,
        };
        let to = shell.position + step * speed;
        if !FIELD.contains(to) {
            return Fate::Bursts(None);
        }
        if let Some(fate) = self.meet_tank(shell, round, to) {
            return fate;
        }
        shell.move_to(to);
        if !self.terrain.is_solid_at(to) {
            if rises {
                return Fate::Bursts(None);
            }
            shell.state = State::Flying;
            shell.velocity = Vec2::X * way * speed * self.setup.pace();
        }
        Fate::GoesOn
    }

    pub(super) fn bore(&mut self, shell: &mut Shell, round: &Round, length: f32, speed: f32, radius: f32) -> Fate {
        let (from, way) = (shell.position, shell.velocity.normalize_or(Vec2::Y));
        let wanted = from + way * speed.min(length - shell.spent);
        let to = wanted.clamp(FIELD.min + 0.1, FIELD.max - 0.1);
        let struck = self.meet_tank(shell, round, to);
        if struck.is_none() {
            shell.move_to(to);
        }
        shell.spent += speed;
        let (tunnels, quality) = (self.destructible && radius > 0.0, self.setup.terrain_quality);
        if tunnels {
            self.excavate(Brush { from, to: shell.position, radius, quality }, Some(shell.source.gunner()));
        }
        // Its own tunnel is no reason to start falling again.
        let beyond = shell.position + way * if tunnels { radius + quality as f32 * 1.5 + 1.0 } else { 0.0 };
        if !self.terrain.is_solid_at(beyond) {
            shell.state = State::Flying;
        }
        struck.unwrap_or(if shell.spent >= length || to != wanted { Fate::Bursts(None) } else { Fate::GoesOn })
    }

    pub(super) fn burn(&mut self, shell: &Shell, events: &mut Vec<Event>) {
        if self.destructible {
            self.terrain.scorch(Brush::disc(shell.position, 2.0, 1));
        }
        for seat in self.within(shell.position, FLAME_REACH).seats() {
            self.wound(seat, 1.0, shell.source, events);
        }
    }
}
