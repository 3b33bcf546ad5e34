//! The wait while a room is opened or reached. Going back gives up.

use std::time::Duration;

use glam::{Vec2, vec2};

use crate::input::{Devices, Key, Nav, PadControl, Signal};
use crate::profile::Profile;
use crate::scene::{Frame, Layer, Rect, STAGE, Sprite, Style, theme, widgets};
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
        let panel = Rect::centered(STAGE.center(), vec2(480.0, 176.0));
        widgets::panel(frame, Layer::Page, panel, theme::LINE);
        let title = Style::bold(26.0, theme::TEXT).centered().within(440.0);
        frame.text(Layer::Page, panel.center() - vec2(0.0, 44.0), title, self.title);
        // A ball goes to and fro between two paddles.
        let there_and_back = (self.waited.as_secs_f32() % 2.0 - 1.0).abs();
        frame.add(
            Layer::Page,
            Sprite::circle(panel.center() + Vec2::X * (120.0 - 240.0 * there_and_back), 6.0, theme::GOLD),
        );
        for (x, color) in [(-130.0, theme::BLUE), (130.0, theme::RED)] {
            frame.add(Layer::Page, Sprite::new(panel.center() + Vec2::X * x, vec2(3.0, 14.0), color).capped());
        }
        let key = if devices.pad_was_last() { PadControl::East.label() } else { Key::Escape.label() };
        widgets::hint(frame, Layer::Page, panel.center() + vec2(-52.0, 50.0), key, msg("cancel").text());
    }

    fn is_moving(&self) -> bool {
        true
    }
}
