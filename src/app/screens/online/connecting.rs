//! The wait while a room is opened or reached. Going back gives up.

use std::time::Duration;

use glam::{Vec2, vec2};

use crate::app::screens::waiting;
use crate::input::{Devices, Nav, Signal};
use crate::profile::Profile;
use crate::scene::{Frame, Layer, STAGE, Sprite, theme};
use crate::text::{Message, msg};
use crate::ui::{Outbox, Screen};

pub struct Connecting {
    title: Message,
    waited: Duration,
}

impl Connecting {
    pub fn new(is_host: bool) -> Self {
        Self { title: if is_host { msg("connecting.host") } else { msg("connecting.guest") }, waited: Duration::ZERO }
    }
}

impl Screen for Connecting {
    fn name(&self) -> &'static str {
        "connecting"
    }

    fn handle(&mut self, signal: Signal, _: &mut Profile, _: &Devices, out: &mut Outbox) {
        if signal.nav() == Some(Nav::Back) {
            out.close();
        }
    }

    fn update(&mut self, elapsed: Duration, _: &mut Profile, _: &Devices, _: &mut Outbox) {
        self.waited += elapsed;
    }

    fn draw(&self, frame: &mut Frame, _: &Profile, devices: &Devices, _: bool) {
        waiting::draw(frame, self.title, devices);
        // A ball goes to and fro between two paddles.
        let there_and_back = (self.waited.as_secs_f32() % 2.0 - 1.0).abs();
        frame.add(
            Layer::Page,
            Sprite::circle(STAGE.center() + Vec2::X * (120.0 - 240.0 * there_and_back), 6.0, theme::GOLD),
        );
        for (x, color) in [(-130.0, theme::BLUE), (130.0, theme::RED)] {
            frame.add(Layer::Page, Sprite::new(STAGE.center() + Vec2::X * x, vec2(3.0, 14.0), color).capped());
        }
    }

    fn is_moving(&self) -> bool {
        true
    }
}
