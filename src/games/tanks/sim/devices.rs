//! What a shot leaves on the field for later turns: mines, sentries, beacons and the like.

use glam::{IVec2, Vec2};

use super::design::{Role, Round};
use super::{Battle, Event, FIELD, Phase, Setup, Shell, Source};

/// When there are this many, a new one takes the place of the oldest.
pub(super) const MAX_DEVICES: usize = 40;
/// How fast one falls when its ground goes.
const FALL: i32 = 5;
/// How far a cloud drifts after a round, for each unit of wind.
const DRIFT: f32 = 5.0;
/// How far a sentry's round may fall from its mark, for every 100 units between them.
const SENTRY_SCATTER: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Device {
    pub id: u32,
    pub source: Source,
    pub role: Role,
    pub position: Vec2,
    /// It is gone after the end of this many rounds.
    pub rounds: u8,
    /// The stage of the round that it lets go.
    stage: u8,
    /// Whether a tank or a blast has set it off.
    is_tripped: bool,
}

impl Device {
    pub fn round<'a>(&self, setup: &'a Setup) -> &'a Round {
        self.source.round(setup, self.stage)
    }
}

impl Battle {
    pub(super) fn plant(&mut self, shell: &Shell, role: Role, rounds: u8, events: &mut Vec<Event>) {
        if self.devices.is_full() {
            self.devices.remove(0);
        }
        let (id, source, position) = (self.new_id(), shell.source, shell.position);
        self.devices.push(Device { id, source, role, position, rounds, stage: shell.stage + 1, is_tripped: false });
        events.push(Event::Planted { x: position.x, y: position.y, weapon: source.weapon });
    }

    /// A blast sets off a mine or a bomb, and destroys anything else but a cloud.
    pub(super) fn wreck_devices(&mut self, place: Vec2, radius: f32) {
        self.devices.retain(|device| {
            let is_hit = device.position.distance(place) < radius;
            device.is_tripped |= is_hit && matches!(device.role, Role::Mine { .. } | Role::Fuse);
            !is_hit || device.is_tripped || device.role == Role::Cloud
        });
    }

    /// They fall with the ground, and mines wait for a tank.
    pub fn move_devices(&mut self) {
        if self.devices.is_empty() {
            return;
        }
        let is_live = matches!(self.phase, Phase::Aiming { .. } | Phase::Shot { .. });
        let mut devices = std::mem::take(&mut self.devices);
        devices.retain(|device| {
            if device.role == Role::Cloud {
                return true;
            }
            let under = device.position.floor().as_ivec2() + IVec2::Y;
            device.position.y += self.terrain.drop_from(under, FALL).unwrap_or(FALL) as f32;
            if let Role::Mine { reach } = device.role {
                device.is_tripped |= !self.within(device.position, reach).is_empty();
            }
            if device.is_tripped && is_live {
                self.set_off(device.source, device.stage, device.position);
                return false;
            }
            !self.liquid.covers(device.position)
        });
        self.devices = devices;
    }

    /// What they do at the end of a round.
    pub(super) fn work_devices(&mut self) {
        let mut devices = std::mem::take(&mut self.devices);
        for device in &mut devices {
            device.rounds = device.rounds.saturating_sub(1);
            match device.role {
                Role::Fuse if device.rounds == 0 => self.set_off(device.source, device.stage, device.position),
                Role::Beacon => self.set_off(device.source, device.stage, device.position),
                Role::Cloud => {
                    self.set_off(device.source, device.stage, device.position);
                    device.position.x = (device.position.x + self.wind as f32 * DRIFT).clamp(0.0, FIELD.max.x - 1.0);
                }
                Role::Sentry => self.fire_sentry(device),
                Role::Fuse | Role::Mine { .. } | Role::Magnet { .. } | Role::Barrier { .. } => {}
            }
        }
        devices.retain(|device| device.rounds > 0);
        self.devices = devices;
    }

    fn fire_sentry(&mut self, device: &Device) {
        let muzzle = device.position - Vec2::Y * 16.0;
        let Some(foe) = self.nearest(self.foes(device.source.gunner()), muzzle) else { return };
        let mut way = self.tanks[foe].position - muzzle;
        way.x += way.length() / 100.0 * self.rng.between(-SENTRY_SCATTER, SENTRY_SCATTER);
        // A flight time gives the one velocity that reaches the mark. This one makes a high lob.
        let time = (3.0 * way.length().max(120.0) / self.setup.gravity).sqrt();
        let source = Source { origin: device.position, ..device.source };
        self.launch(source, device.stage, muzzle, way / time - self.pull() * time * 0.5, 0);
    }
}
