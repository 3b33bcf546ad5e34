//! The room's link as a QR code, for phones to scan.

use std::time::Duration;

use glam::{Vec2, vec2};
use qrcode::{EcLevel, QrCode};

use super::settings::copy;
use crate::app::visit::Shared;
use crate::input::Devices;
use crate::online::Host;
use crate::profile::Profile;
use crate::scene::form::fit;
use crate::scene::{Color, Frame, Layer, Rect, Sprite, Style, theme};
use crate::text::{msg, phrase, sentence};
use crate::ui::{Act, Look, Outbox, Page, Row};

const CODE: Rect = Rect::new(720.0, 88.0, 530.0, 530.0);
/// The white border that a scanner needs, in squares.
const QUIET_ZONE: usize = 4;
const LOOK_INTERVAL: Duration = Duration::from_millis(100);

pub struct Phones {
    visit: Shared,
    /// Nothing until the page is being served, or has failed to be.
    link: Option<Result<String, String>>,
    code: Option<QrCode>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Copy,
    Back,
}

impl Phones {
    pub fn new(visit: Shared) -> Self {
        if visit.borrow().has_page {
            visit.borrow_mut().as_host(Host::serve_page);
        }
        Self { visit, link: None, code: None }
    }

    fn link(&self) -> Option<&str> {
        self.link.as_ref()?.as_deref().ok()
    }
}

fn draw_code(frame: &mut Frame, code: &QrCode) {
    let side = (CODE.size().x / (code.width() + 2 * QUIET_ZONE) as f32).floor();
    let corner = (CODE.center() - side * code.width() as f32 / 2.0).round();
    // Plain rectangles have no soft edges, so no seam shows between two squares.
    frame.add(Layer::PageFill, Sprite::rect(CODE, Color::WHITE));
    for (index, _) in code.to_colors().into_iter().enumerate().filter(|&(_, color)| color == qrcode::Color::Dark) {
        let min = corner + vec2((index % code.width()) as f32, (index / code.width()) as f32) * side;
        frame.add(Layer::PageFill, Sprite::rect(Rect { min, max: min + Vec2::splat(side) }, Color::BLACK));
    }
}

impl Page for Phones {
    type Id = Id;
    const NAME: &'static str = "phones";

    fn look(&self) -> Look {
        fit(Look::Sheet { rows: Rect::new(48.0, 528.0, 452.0, 88.0) }, Look::footer())
    }

    fn title(&self) -> &str {
        msg("phones").text()
    }

    fn rows(&self, _: &Profile) -> Vec<Row<Id>> {
        Row::line_of([(true, Id::Back, msg("back-to-the-room")), (self.link().is_some(), Id::Copy, msg("phones-copy"))])
    }

    fn act(&mut self, id: Id, _: Act, _: &mut Profile, out: &mut Outbox) {
        match (id, self.link()) {
            (Id::Copy, Some(link)) => copy(link.into(), out),
            _ => self.back(out),
        }
    }

    fn poll(&mut self, profile: &mut Profile, out: &mut Outbox) {
        let room = &mut self.visit.borrow_mut().room;
        let link = match profile.venue.browser() {
            Some(browser) => room.invite().map(|invite| Ok(invite.link(&browser.page))),
            None => room.as_host().and_then(|host| Some(host.page_link()?.map_err(sentence))),
        };
        if link != self.link {
            self.code =
                link.iter().flatten().find_map(|link| QrCode::with_error_correction_level(link, EcLevel::L).ok());
            self.link = link;
            out.redraw();
        }
    }

    fn next_wake(&self) -> Option<Duration> {
        self.link.is_none().then_some(LOOK_INTERVAL)
    }

    fn draw(&self, frame: &mut Frame, profile: &Profile, _: &Devices) {
        let (words, color): (String, _) = match &self.link {
            None => (msg("phones.starting").into(), theme::QUIET),
            Some(Err(why)) => (phrase!("phones.failed", why = why).into(), theme::GOLD),
            Some(Ok(_)) if profile.venue.is_browser() => (msg("phones.anywhere").into(), theme::TEXT),
            Some(Ok(link)) => {
                (phrase!("phones.nearby", page = link.split('#').next().unwrap_or_default()).into(), theme::TEXT)
            }
        };
        frame.paragraph(
            Layer::Page,
            vec2(fit(72.0, 40.0), 160.0),
            Style::regular(fit(22.0, 26.0), color),
            600.0,
            &words,
        );
        if let Some(code) = &self.code {
            draw_code(frame, code);
        }
    }
}
