//! A round in the air: what steers it, and what it meets there.

use glam::{IVec2, Vec2, vec2};

use super::design::{Flight, Landing, Payload, Role, Round};
use super::level::Floor;
use super::setup::Walls;
use super::shell::{FIRST_ID, Fate};
use super::terrain::{SIZE, Terrain};
use super::{Battle, DEFLECTOR_REACH, Event, FIELD, Shell, State};
use crate::sim::BodyId;

/// How far toward its target a homing round turns in a tick, in radians or so, and its speed.
const HOMING: (f32, f32) = (0.22, 11.0);
/// The least speed of a gliding round, at the default gravity.
const GLIDE_SPEED: f32 = 6.0;
/// The share of its speed that a deflected round keeps.
const DEFLECTION: f32 = 0.8;

/// The share of `step` after which a point at `from` enters a circle that it starts outside.
fn entry(from: Vec2, step: Vec2, center: Vec2, radius: f32) -> Option<f32> {
    let apart = from - center;
    let (a, b, c) = (step.length_squared(), apart.dot(step), apart.length_squared() - radius * radius);
    let room = b * b - a * c;
    (c > 0.0 && b < 0.0 && room >= 0.0).then(|| (-b - room.sqrt()) / a).filter(|&share| share <= 1.0)
}

impl Battle {
    pub(super) fn fly(&mut self, shell: &mut Shell, round: &Round, events: &mut Vec<Event>) -> Fate {
        let mut pull = match self.steer(shell, round.flight) {
            Ok(pull) => pull,
            Err(fate) => return fate,
        };
        if !self.devices.is_empty() && !matches!(round.flight, Flight::Beam { .. }) {
            pull += self.magnetism(shell.position);
        }
        // Half the tick's pull makes each step land exactly on the parabola.
        let (from, step) = (shell.position, shell.velocity + pull * 0.5);
        let ground = match round.flight {
            Flight::Ghostly => Terrain::trace_walls(from, from + step),
            _ => self.terrain.trace(from, from + step),
        };
        let share = ground.map_or(1.0, |(share, _)| share);
        let to = from + step * share;
        if let Some(fate) = self.meet_field(shell, to, events).or_else(|| self.meet_tank(shell, round, to)) {
            return fate;
        }
        shell.velocity += pull * share;
        let Some((_, cell)) = ground else {
            shell.move_to(from + step);
            return Fate::GoesOn;
        };
        shell.move_to(from + step * (share - 0.1 / step.length().max(0.1)).max(0.0));
        self.note_touch(shell, shell.body().id, shell.position);
        if let Some(fate) = self.meet_wall(shell, cell, events) {
            return fate;
        }
        // Ground at the bottom of the water is never reached.
        match self.meet_liquid(shell, round, events) {
            Fate::GoesOn => self.land(shell, round, cell, events),
            fate => fate,
        }
    }

    /// What is added to its velocity in this tick, unless its flight ends here.
    fn steer(&self, shell: &mut Shell, flight: Flight) -> Result<Vec2, Fate> {
        let foes = || self.foes(shell.source.gunner());
        let to_foe = |from: Vec2| self.nearest(foes(), from).map(|foe| self.tanks[foe].position - from);
        Ok(match flight {
            Flight::Beam { .. } => Vec2::ZERO,
            Flight::Heavy => self.pull().with_x(0.0),
            Flight::ToApex if shell.velocity.y >= 0.0 && shell.flown > 80.0 => return Err(Fate::Bursts(None)),
            Flight::Short { range } if shell.flown > range => return Err(Fate::Fades),
            Flight::Proximity { range } => {
                let Some(way) = to_foe(shell.position).filter(|way| way.length() < range) else {
                    return Ok(self.pull());
                };
                shell.velocity = way.normalize_or_zero() * shell.velocity.length();
                return Err(Fate::Bursts(None));
            }
            Flight::Homing { range } => {
                let to_target =
                    to_foe(shell.position).filter(|way| shell.state == State::Locked || way.length() < range);
                let Some(to_target) = to_target else { return Ok(self.pull()) };
                let way = shell.velocity.normalize_or_zero() + to_target.normalize_or_zero() * HOMING.0;
                shell.state = State::Locked;
                way.normalize_or_zero() * (shell.velocity.length() * 0.8 + HOMING.1 * 0.2) - shell.velocity
            }
            Flight::Returning { pull } => self.pull() - Vec2::X * shell.source.way * pull * self.setup.gravity,
            Flight::Diving { speed } if shell.state != State::Locked => {
                let reach = shell.velocity.x.abs() * 0.5 + 2.0;
                let mut ways = foes().seats().map(|foe| self.tanks[foe].position - shell.position);
                if ways.any(|way| way.x.abs() <= reach && way.y > 0.0) {
                    shell.state = State::Locked;
                    shell.velocity = Vec2::Y * speed * self.setup.pace();
                }
                self.pull()
            }
            Flight::Gliding { range } if shell.velocity.y >= 0.0 && shell.spent < range => {
                let speed = shell.velocity.x.abs().max(GLIDE_SPEED * self.setup.pace());
                shell.velocity = vec2(speed * shell.velocity.x.signum(), 0.0);
                shell.spent += speed;
                Vec2::ZERO
            }
            _ => self.pull(),
        })
    }

    fn magnetism(&self, place: Vec2) -> Vec2 {
        let pulls = self.devices.iter().filter_map(|device| match device.role {
            Role::Magnet { radius, pull } if device.position.distance(place) < radius => {
                Some((device.position - place).normalize_or_zero() * pull * self.setup.gravity)
            }
            _ => None,
        });
        pulls.sum()
    }

    /// Moves a round to a foe's barrier or deflector, if one is in its way to `to`.
    fn meet_field(&mut self, shell: &mut Shell, to: Vec2, events: &mut Vec<Event>) -> Option<Fate> {
        let (from, step, side) = (shell.position, to - shell.position, self.standings[shell.source.gunner()].side);
        let barriers = self.devices.iter().filter(|device| !side.contains(device.source.gunner()));
        let barred = barriers.filter_map(|device| match device.role {
            Role::Barrier { radius } => Some((entry(from, step, device.position, radius)?, device.id)),
            _ => None,
        });
        if let Some((share, id)) = barred.min_by(|a, b| a.0.total_cmp(&b.0)) {
            shell.move_to(from + step * share);
            self.note_touch(shell, BodyId(FIRST_ID + id), shell.position);
            return Some(Fate::Bursts(None));
        }
        let guarded = self.present().filter(|(seat, tank)| tank.deflector > 0 && !side.contains(*seat));
        let met = guarded.filter_map(|(seat, tank)| Some((entry(from, step, tank.position, DEFLECTOR_REACH)?, seat)));
        let (share, seat) = met.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|_| !shell.source.is_tracer)?;
        shell.move_to(from + step * share * 0.99);
        shell.velocity = -shell.velocity * DEFLECTION;
        self.tanks[seat].deflector -= 1;
        self.note_touch(shell, BodyId(seat as u32), shell.position);
        events.push(Event::Deflected { x: shell.position.x, y: shell.position.y });
        Some(Fate::GoesOn)
    }

    /// What becomes of a round that has come up against `cell`, if that is in a side wall which is not solid.
    pub(super) fn meet_wall(&self, shell: &mut Shell, cell: IVec2, events: &mut Vec<Event>) -> Option<Fate> {
        if (0..SIZE.x).contains(&cell.x) {
            return None;
        }
        let inward = if cell.x < 0 { 1.0 } else { -1.0 };
        match self.setup.walls {
            Walls::Solid => return None,
            Walls::Open => return Some(Fate::Fades),
            Walls::Bounce => {
                shell.velocity.x = shell.velocity.x.abs() * inward;
                events.push(Event::Touched { x: shell.position.x, y: shell.position.y });
            }
            Walls::Wrap => {
                let other_side = shell.position.with_x(FIELD.max.x * 0.5 + inward * (FIELD.max.x * 0.5 - 0.5));
                shell.position = other_side;
                shell.previous = other_side;
            }
        }
        Some(Fate::GoesOn)
    }

    /// Lava sets a round off, and water puts it out, unless it is a flood's.
    pub(super) fn meet_liquid(&self, shell: &mut Shell, round: &Round, events: &mut Vec<Event>) -> Fate {
        if !self.liquid.covers(shell.position)
            || self.terrain.is_solid_at(shell.position)
            || shell.state == State::Boring
        {
            return Fate::GoesOn;
        }
        if shell.previous.y < self.liquid.surface {
            let share = (self.liquid.surface - shell.previous.y) / (shell.position.y - shell.previous.y);
            shell.position = shell.previous.lerp(shell.position, share);
        }
        events.push(Event::Splashed { x: shell.position.x, y: self.liquid.surface });
        let works_wet = round.payloads.iter().any(|payload| {
            matches!(payload, Payload::Flood { .. } | Payload::Gale | Payload::Span { .. } | Payload::Build { .. })
        });
        let burns = matches!(round.landing, Landing::Burn { .. });
        if works_wet || (self.liquid.kind == Floor::Lava && !burns) { Fate::Bursts(None) } else { Fate::Fades }
    }
}
