//! Confetti for a win. It bursts from both sides of a panel, and flutters down.

use std::time::Duration;

use glam::vec2;

use crate::profile::Profile;
use crate::profile::preferences::REDUCE_MOTION;
use crate::scene::{Frame, Layer, Rect, Sprite, theme};
use crate::sim::Rng;

/// The seconds in which it flies out, and in which it is gone.
const BURST: f32 = 0.7;
const LIFE: f32 = 4.0;

#[derive(Default)]
pub struct Confetti {
    age: f32,
}

impl Confetti {
    pub fn advance(&mut self, elapsed: Duration, profile: &Profile) {
        self.age = if profile.preferences().get(&REDUCE_MOTION) { LIFE } else { self.age + elapsed.as_secs_f32() };
    }

    pub fn is_moving(&self) -> bool {
        self.age < LIFE
    }

    pub fn draw(&self, frame: &mut Frame, panel: Rect) {
        if !self.is_moving() {
            return;
        }
        let (mut rng, age) = (Rng::new(1), self.age);
        let to_go = (1.0 - age / BURST).max(0.0);
        let flown = 1.0 - to_go * to_go;
        for n in 0..64 {
            let side = if n % 2 == 0 { -1.0 } else { 1.0 };
            let start = panel.center() + vec2(side * (0.5 * panel.size().x + 12.0), 40.0);
            let throw = vec2(side * rng.between(0.0, 170.0), rng.between(-330.0, 90.0));
            let turn = rng.between(0.0, 9.0) * flown + rng.between(2.0, 5.0) * age;
            let drift = vec2(10.0 * libm::sinf(turn), rng.between(50.0, 110.0) * age);
            let color = theme::SEATS[n / 2 % 7].faded((LIFE - age).min(1.0));
            let scrap = Sprite::new(start + (throw + drift) * flown, vec2(6.0, 3.2), color);
            frame.add(Layer::Page, scrap.turned(turn).rounded(1.0));
        }
    }
}
