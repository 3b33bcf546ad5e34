//! A weapon firing on the range, over and over, with the real rules. The shop and the list of weapons show one.

use std::sync::LazyLock;

use super::Field;
use crate::game::{Options, Player, Seat};
use crate::games::tanks::art::weapons::shot;
use crate::games::tanks::sim::{Aim, Battle, FIRE, Phase, Weapon};
use crate::games::tanks::{GAME, bot, range};
use crate::scene::{Camera, Effects, Frame, Rect};
use crate::sim::{Input, Simulation, Workers};

/// The part of the range that is shown.
const SEEN: Rect = Rect::new(220.0, 210.0, 860.0, 430.0);
/// The ticks before each shot, and after the last.
const PAUSES: (u32, u32) = (26, 50);

static RANGE: LazyLock<Battle> = LazyLock::new(|| {
    let mut setup = range::setup(&Options::defaults(GAME.options));
    setup.look.indicators = false;
    Battle::new(&setup, 1).expect("the range is valid")
});

#[derive(Clone)]
pub struct Demo {
    pub weapon: Weapon,
    aim: Aim,
    battle: Battle,
    field: Field,
    effects: Effects,
    /// The ticks for which the gun has waited.
    waited: u32,
}

impl Demo {
    pub fn new(weapon: Weapon) -> Self {
        Self::aimed(match shot(weapon).demo {
            Some([angle, power]) => Aim { angle, power, weapon },
            None => bot::best_shot(&RANGE, 0, 1, weapon),
        })
    }

    fn aimed(aim: Aim) -> Self {
        let mut battle = RANGE.clone();
        // So that there is something to mend.
        battle.tanks[0].health = 60;
        let field = Field::of(&battle, &[Seat::new(0, Player::Human), range::dummy(), range::dummy()], 1);
        Self { weapon: aim.weapon, aim, battle, field, effects: Effects::new(1), waited: 0 }
    }

    /// What the gunner does while it is its turn. A device is shown at work by a plain shot after it.
    fn order(&self) -> Option<Input> {
        let aim = match (self.battle.round, self.battle.devices.is_empty()) {
            (1, _) => self.aim,
            (2, false) if self.waited == 1 => bot::best_shot(&self.battle, 0, 1, Weapon::SHELL),
            (2, false) => self.battle.tanks[0].aim(),
            _ => return (self.waited < PAUSES.1).then(Input::default),
        };
        Some(Input::from(aim).with(FIRE, self.waited >= PAUSES.0))
    }

    pub fn tick(&mut self) {
        let mut inputs = [Input::default(); 3];
        if matches!(self.battle.phase, Phase::Aiming { .. }) {
            self.waited += 1;
            let Some(order) = self.order() else {
                *self = Self::aimed(self.aim);
                return;
            };
            inputs[0] = order;
        } else {
            self.waited = 0;
        }
        let mut events = Vec::new();
        self.battle.step(&inputs, &Workers::default(), &mut events);
        self.effects.tick();
        self.field.follow(&self.battle, &events, &mut self.effects);
    }

    /// `window` should be twice as wide as it is high.
    pub fn draw(&self, frame: &mut Frame, window: Rect, blend: f32) {
        frame.camera = Camera::framing(SEEN, window, 12.0);
        self.field.draw_field(&self.battle, frame, blend);
        self.effects.draw(frame, blend);
    }
}
