//! Every weapon, with what it does.

use glam::vec2;

use crate::games::tanks::art::weapons::{card, draw_icon};
use crate::games::tanks::sim::Weapon;
use crate::input::Devices;
use crate::profile::Profile;
use crate::scene::{Frame, Layer, Style, theme};
use crate::text::msg;
use crate::ui::{Act, Look, Outbox, Page, Row};

pub struct Weapons;

impl Page for Weapons {
    type Id = ();
    const NAME: &'static str = "weapons";

    fn look(&self) -> Look {
        Look::FOOTER
    }

    fn title(&self) -> &str {
        "Weapons"
    }

    fn rows(&self, _: &Profile) -> Vec<Row<()>> {
        vec![Row::button((), msg("back.from-weapons"))]
    }

    fn act(&mut self, (): (), _: Act, _: &mut Profile, out: &mut Outbox) {
        self.back(out);
    }

    fn draw(&self, frame: &mut Frame, _: &Profile, _: &Devices) {
        for (n, weapon) in Weapon::ALL.into_iter().enumerate() {
            let (at, card) = (vec2(86.0 + 596.0 * (n / 10) as f32, 146.0 + 43.0 * (n % 10) as f32), card(weapon));
            draw_icon(frame, Layer::Page, at, 1.15, weapon);
            frame.text(Layer::Page, at + vec2(30.0, -9.0), Style::bold(17.0, theme::TEXT), card.name);
            frame.text(Layer::Page, at + vec2(30.0, 10.0), Style::regular(15.0, theme::QUIET), card.help);
        }
    }
}
