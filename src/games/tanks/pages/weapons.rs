//! Every weapon, with what it does.

use glam::vec2;

use crate::games::tanks::art::weapons::{card, draw_icon};
use crate::games::tanks::sim::Weapon;
use crate::input::Devices;
use crate::profile::Profile;
use crate::scene::{Frame, Layer, Style, text, theme};
use crate::text::msg;
use crate::ui::{Act, Look, Outbox, Page, Row};

const NAME: Style = Style::bold(17.0, theme::TEXT);
const HELP: Style = Style::regular(15.0, theme::QUIET);
/// The width of a column's text.
const ROOM: f32 = 544.0;

pub struct Weapons;

impl Page for Weapons {
    type Id = ();
    const NAME: &'static str = "weapons";

    fn look(&self) -> Look {
        Look::FOOTER
    }

    fn title(&self) -> &str {
        msg("weapons").text()
    }

    fn rows(&self, _: &Profile) -> Vec<Row<()>> {
        vec![Row::button((), msg("back.from-weapons"))]
    }

    fn act(&mut self, (): (), _: Act, _: &mut Profile, out: &mut Outbox) {
        self.back(out);
    }

    fn draw(&self, frame: &mut Frame, _: &Profile, _: &Devices) {
        for (n, weapon) in Weapon::ALL.into_iter().enumerate() {
            let at = vec2(86.0 + 596.0 * (n / 10) as f32, 146.0 + 43.0 * (n % 10) as f32);
            let card = card(weapon);
            draw_icon(frame, Layer::Page, at, 1.15, weapon);
            frame.text(Layer::Page, at + vec2(30.0, -9.0), NAME, card.name);
            let mut help = card.help.text();
            // What is too long for the line under the name starts beside it.
            if HELP.measure(help) > ROOM {
                let indent = NAME.measure(card.name.text()) + 12.0;
                let start = text::wrap(help, HELP, ROOM - indent).next().unwrap_or_default();
                frame.text(Layer::Page, at + vec2(30.0 + indent, -9.0), HELP, start);
                help = help.strip_prefix(start).unwrap_or(help).trim_start();
            }
            frame.text(Layer::Page, at + vec2(30.0, 10.0), HELP.within(ROOM), help);
        }
    }
}
