//! A weapon firing on the range, over and over, with the real rules. The shop and the list of weapons show one.

use std::sync::LazyLock;

use super::Field;
use crate::game::{Options, Player, Seat};
use crate::games::tanks::sim::{Aim, Battle, FIRE, Phase, Weapon};
use crate::games::tanks::{GAME, bot, range};
use crate::scene::{Camera, Effects, Frame, Rect};
use crate::sim::{Input, Simulation, Workers};

/// The part of the range that is shown.
const SEEN: Rect = Rect::new(220.0, 210.0, 860.0, 430.0);
/// The ticks before each shot.
const PAUSE: u32 = 26;
/// What a weapon leaves on the field is shown at work by this many plain shots after it.
const SEQUELS: u32 = 1;

static RANGE: LazyLock<Battle> = LazyLock::new(|| {
    let mut setup = range::setup(&Options::defaults(GAME.options));
    setup.look.indicators = true;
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
        Self::aimed(bot::best_shot(&RANGE, 0, 1, weapon))
    }

    fn aimed(aim: Aim) -> Self {
        let mut battle = RANGE.clone();
        // So that there is something to mend.
        battle.tanks[0].health = 60;
        let field = Field::of(&battle, &[Seat::new(0, Player::Human), range::dummy(), range::dummy()], 1);
        Self { weapon: aim.weapon, aim, battle, field, effects: Effects::new(1), waited: 0 }
    }

    pub fn tick(&mut self) {
        let mut inputs = [Input::default(); 3];
        if matches!(self.battle.phase, Phase::Aiming { .. }) {
            self.waited += 1;
            let is_first = self.battle.round == 1;
            if !is_first && (self.battle.devices.is_empty() || self.battle.round > 1 + SEQUELS) {
                *self = Self::aimed(self.aim);
                return;
            }
            if !is_first && self.waited == 1 {
                inputs[0] = bot::best_shot(&self.battle, 0, 1, Weapon::SHELL).into();
            } else if is_first {
                inputs[0] = self.aim.into();
            }
            inputs[0] = inputs[0].with(FIRE, self.waited >= PAUSE);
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
