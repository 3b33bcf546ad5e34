//! About: the rules in brief, the version, credits and licences.

use glam::{Vec2, vec2};

use crate::input::Devices;
use crate::profile::Profile;
use crate::scene::form::is_compact;
use crate::scene::{Frame, Layer, Style, text, theme};
use crate::text::{Message, msg};
use crate::ui::{Act, Look, Outbox, Page, Prose, Row};

const FACTS: [Message; 3] = [msg("about-credits"), msg("about-licence"), msg("about-typeface")];
const VERSION: &str = concat!("Carom ", env!("CARGO_PKG_VERSION"));
/// Where a column of sections must end.
const FOOT: f32 = 578.0;

pub struct About;

/// Draws headed paragraphs down a column, as large as fits.
pub fn draw_sections(frame: &mut Frame, mut at: Vec2, width: f32, sections: &[(&str, &str)]) {
    let height = |body: Style| -> f32 {
        let lines = sections.iter().map(|(_, text)| text::wrap(text, body, width).count()).sum::<usize>();
        lines as f32 * body.line_height() + sections.len() as f32 * (body.line_height() + 12.0)
    };
    let [roomy, tight] = [17.0, text::SMALLEST].map(|size| Style::regular(size, theme::TEXT));
    let body = if at.y + height(roomy) <= FOOT + 12.0 { roomy } else { tight };
    for (heading, text) in sections {
        frame.text(Layer::Page, at, Style::bold(body.size + 2.0, theme::BLUE).within(width), heading);
        at.y = frame.paragraph(Layer::Page, at + Vec2::Y * (body.line_height() + 1.0), body, width, text) + 11.0;
    }
}

/// A column has room for five games.
fn scrolls(profile: &Profile) -> bool {
    is_compact() || profile.games().count() > 5
}

impl Page for About {
    type Id = ();
    const NAME: &'static str = "about";

    fn look(&self) -> Look {
        Look::footer()
    }

    fn title(&self) -> &str {
        msg("about").text()
    }

    fn rows(&self, _: &Profile) -> Vec<Row<()>> {
        vec![Row::button((), msg("back.from-about"))]
    }

    fn act(&mut self, (): (), _: Act, _: &mut Profile, out: &mut Outbox) {
        self.back(out);
    }

    fn prose(&self, profile: &Profile, _: &Devices) -> Option<Prose> {
        let mut prose = Prose::of(Prose::ABOVE_FOOT, &FACTS);
        let games = profile.games().map(|game| (game.title.into(), game.summary.into()));
        prose.sections.splice(..0, games.chain([(msg("about-version").into(), VERSION.into())]));
        scrolls(profile).then_some(prose)
    }

    fn draw(&self, frame: &mut Frame, profile: &Profile, _: &Devices) {
        if scrolls(profile) {
            return;
        }
        let games: Vec<_> = profile.games().map(|game| (game.title.text(), game.summary.text())).collect();
        draw_sections(frame, vec2(72.0, 144.0), 640.0, &games);
        let facts = FACTS.map(|fact| (fact.text(), fact.help().text()));
        draw_sections(
            frame,
            vec2(790.0, 144.0),
            420.0,
            &[&[(msg("about-version").text(), VERSION)], &facts[..]].concat(),
        );
    }
}
