//! The pads' motors. Only the thread that watches the pads can set one up, but any can then start it.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{GamepadId, Gilrs};

use crate::input::{PadId, Rumble};

/// An effect for each kind of rumble.
struct Motor {
    knock: Effect,
    thump: Effect,
}

/// By pad. One that cannot rumble has none.
#[derive(Clone, Default)]
pub struct Motors(Arc<Mutex<BTreeMap<usize, Option<Motor>>>>);

fn effect(gilrs: &mut Gilrs, id: GamepadId, rumble: Rumble) -> Option<Effect> {
    let (length, [strong, weak]) = (Ticks::from_ms(rumble.milliseconds), rumble.motors);
    let magnitude = |share: f32| (share * f32::from(u16::MAX)) as u16;
    let mut builder = EffectBuilder::new();
    for kind in
        [BaseEffectType::Strong { magnitude: magnitude(strong) }, BaseEffectType::Weak { magnitude: magnitude(weak) }]
    {
        builder.add_effect(BaseEffect {
            kind,
            scheduling: Replay { play_for: length, ..Replay::default() },
            ..BaseEffect::default()
        });
    }
    builder.repeat(Repeat::For(length)).gamepads(&[id]).finish(gilrs).ok()
}

impl Motors {
    fn all(&self) -> MutexGuard<'_, BTreeMap<usize, Option<Motor>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Sets up those of a pad, the first time that it is heard from.
    pub fn take_up(&self, gilrs: &mut Gilrs, id: GamepadId) {
        self.all().entry(id.into()).or_insert_with(|| {
            Some(Motor { knock: effect(gilrs, id, Rumble::KNOCK)?, thump: effect(gilrs, id, Rumble::THUMP)? })
        });
    }

    pub fn forget(&self, pad: PadId) {
        self.all().remove(&pad.0);
    }

    /// `strength` is from 0 to 1.
    pub fn shake(&self, pad: PadId, strength: f32) {
        if let Some(Some(motor)) = self.all().get(&pad.0) {
            let effect = if Rumble::of(strength) == Rumble::KNOCK { &motor.knock } else { &motor.thump };
            if let Err(error) = effect.set_gain(strength).and_then(|()| effect.play()) {
                log::debug!("a pad did not rumble: {error}");
            }
        }
    }
}
