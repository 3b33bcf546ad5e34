//! What the people at this machine are doing with the controls, held for the next tick of their match.

use crate::game::{Game, Match, Plan, PointerUse};
use crate::input::{Bindings, Controls, Devices, Drag, Phase, Sharing, Signal, Touch};

pub struct People {
    pub game: &'static Game,
    pub plan: Plan,
    /// One for each seat.
    pub controls: Vec<Controls>,
    /// Whether there is only one of them, in a match with people elsewhere.
    is_alone: bool,
}

impl People {
    pub fn new(game: &'static Game, plan: Plan, is_online: bool) -> Self {
        let controls = vec![Controls::default(); plan.seats.len()];
        Self { game, controls, is_alone: is_online && plan.humans().count() == 1, plan }
    }

    pub fn sharing(&self, running: &dyn Match, devices: &Devices) -> Sharing {
        let mut sharing = Sharing::new(running.awaited(), devices);
        sharing.is_alone = self.is_alone;
        sharing
    }

    pub fn press(&mut self, signal: Signal, running: &dyn Match, bindings: &Bindings, devices: &Devices) {
        if signal.repeats() > 0 {
            return;
        }
        let pad = if let Signal::Pad { pad, .. } = signal { Some(pad).filter(|_| !self.is_alone) } else { None };
        let sharing = self.sharing(running, devices);
        for bound in bindings.pressed(signal) {
            for (seat, controls) in self.controls.iter_mut().enumerate() {
                let action = sharing.action_for(seat, bound, bindings);
                if let Some(action) = action.filter(|action| sharing.gives(seat, action, pad, devices)) {
                    controls.press(action);
                }
            }
        }
    }

    /// Takes what the mouse has done, for the seats that it serves.
    pub fn point(&mut self, signal: Signal, running: &dyn Match, devices: &Devices) {
        let holder = match self.plan.pointer {
            PointerUse::Free | PointerUse::Handle => return,
            PointerUse::Steers(_) => self.plan.humans().next(),
            PointerUse::Aims => self.sharing(running, devices).holder,
        };
        for (seat, controls) in self.controls.iter_mut().enumerate() {
            let is_holder = holder == Some(seat);
            match signal {
                Signal::Pointer(place) if is_holder || self.plan.pointer == PointerUse::Aims => {
                    controls.pointer = Some(place);
                }
                Signal::Wheel(notches) if is_holder => controls.wheel += notches,
                Signal::Click(_, place) if is_holder => controls.click = Some(place),
                _ => {}
            }
        }
    }

    /// Gives a finger to whoever is on turn, or else to the person on whose side of the field it landed.
    pub fn touch(&mut self, touch: Touch, running: &dyn Match, devices: &Devices) {
        if touch.phase != Phase::Landed {
            let drags = self.controls.iter_mut().flat_map(|controls| &mut controls.drags);
            for drag in drags.filter(|drag| drag.finger == touch.finger && !drag.is_lifted) {
                drag.follow(touch);
            }
            return;
        }
        let seat = match self.plan.pointer {
            PointerUse::Aims => self.sharing(running, devices).holder,
            _ if touch.place.x < self.game.field.center().x => self.plan.humans().next(),
            _ => self.plan.humans().last(),
        };
        if let Some(seat) = seat {
            self.controls[seat].drags.push(Drag::new(touch));
        }
    }

    /// Reads what is held, just before a tick.
    pub fn sample(&mut self, running: &dyn Match, bindings: &Bindings, devices: &Devices) {
        let sharing = self.sharing(running, devices);
        for seat in self.plan.humans() {
            self.controls[seat].sample(seat, bindings, devices, sharing);
        }
    }

    pub fn let_go(&mut self) {
        for controls in &mut self.controls {
            controls.release();
        }
    }

    pub fn forget_presses(&mut self) {
        for controls in &mut self.controls {
            controls.consume();
        }
    }
}
