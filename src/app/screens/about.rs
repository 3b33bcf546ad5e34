//! About: the rules in brief, the version, credits and licences.

use glam::{Vec2, vec2};

use crate::input::Devices;
use crate::profile::Profile;
use crate::scene::{Frame, Layer, Style, theme};
use crate::text::msg;
use crate::ui::{Act, Look, Outbox, Page, Row};

const FACTS: [(&str, &str); 4] = [
    ("Version", concat!("Carom ", env!("CARGO_PKG_VERSION"))),
    ("Credits", "Code, art and sound by the Carom maintainers. Built in Rust on winit, wgpu, glyphon, kira and gilrs."),
    ("Licence", "Carom is free software, under the MIT licence or the Apache License 2.0, as you prefer."),
    ("Typeface", "Noto Sans, by Google, under the SIL Open Font License 1.1."),
];

pub struct About;

/// Draws headed paragraphs down a column.
pub fn draw_sections<'a>(
    frame: &mut Frame,
    mut at: Vec2,
    width: f32,
    sections: impl IntoIterator<Item = (&'a str, &'a str)>,
) {
    for (heading, text) in sections {
        frame.text(Layer::Page, at, Style::bold(19.0, theme::BLUE), heading);
        at.y = frame.paragraph(Layer::Page, at + Vec2::Y * 26.0, Style::regular(17.0, theme::TEXT), width, text) + 11.0;
    }
}

impl Page for About {
    type Id = ();
    const NAME: &'static str = "about";

    fn look(&self) -> Look {
        Look::FOOTER
    }

    fn title(&self) -> &str {
        "About"
    }

    fn rows(&self, _: &Profile) -> Vec<Row<()>> {
        vec![Row::button((), msg("back.from-about"))]
    }

    fn act(&mut self, (): (), _: Act, _: &mut Profile, out: &mut Outbox) {
        self.back(out);
    }

    fn draw(&self, frame: &mut Frame, profile: &Profile, _: &Devices) {
        draw_sections(
            frame,
            vec2(72.0, 144.0),
            640.0,
            profile.games().map(|game| (game.title.text(), game.summary.text())),
        );
        draw_sections(frame, vec2(790.0, 144.0), 420.0, FACTS);
    }
}
