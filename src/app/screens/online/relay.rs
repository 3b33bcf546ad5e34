//! Choosing a relay for one's own rooms, and agreeing to the one that an invite names.

use glam::vec2;

use super::{dialog_with, draw_prose};
use crate::input::Devices;
use crate::online::Joining;
use crate::online::link::{Relay, RelayUrl};
use crate::profile::Profile;
use crate::scene::form::is_compact;
use crate::scene::{Frame, Layer, Rect, Sprite, Style, theme};
use crate::text::{Message, msg, sentence};
use crate::ui::{Act, Look, Outbox, Page, Prose, Request, Row, Widget};

const FACTS: [Message; 2] = [msg("relay-what"), msg("relay-whose")];
const ABOUT: Rect = Rect::new(700.0, 128.0, 532.0, 488.0);

pub struct RelayChoice {
    /// What is in the field.
    address: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    None,
    Address,
    Own,
    Public,
    Back,
}

impl RelayChoice {
    pub fn new(profile: &Profile) -> Self {
        let own = Some(profile.online.relay()).filter(|relay| matches!(relay, Relay::Own(_)));
        Self { address: own.map(Relay::to_string).unwrap_or_default() }
    }
}

impl Page for RelayChoice {
    type Id = Id;
    const NAME: &'static str = "relay";

    fn look(&self) -> Look {
        Look::sheet(Rect::new(48.0, 128.0, 620.0, 488.0), Look::MAIN)
    }

    fn title(&self) -> &str {
        msg("relay").text()
    }

    fn rows(&self, profile: &Profile) -> Vec<Row<Id>> {
        let chosen = match profile.online.relay() {
            Relay::None => Id::None,
            Relay::Own(_) => Id::Own,
            Relay::Public => Id::Public,
        };
        let choice = |id, message| {
            let mark = if id == chosen { msg("relay-in-use").into() } else { String::new() };
            Row::new(id, message, Widget::Columns(vec![(mark, 110.0)]))
        };
        let field = Widget::Field { text: self.address.clone(), limit: Relay::MAX_URL };
        let has_sites = profile.venue.browser().is_some_and(|browser| browser.relay.is_some());
        vec![
            choice(Id::None, if has_sites { msg("relay-use-sites") } else { msg("relay-use-none") }),
            Row::new(Id::Address, msg("relay-address"), field).after_gap(14.0),
            choice(Id::Own, msg("relay-use-own")),
            choice(Id::Public, msg("relay-use-public")).after_gap(14.0),
            Row::button(Id::Back, msg("back")).after_gap(14.0),
        ]
    }

    fn act(&mut self, id: Id, act: Act, profile: &mut Profile, out: &mut Outbox) {
        let relay = match (id, act) {
            (Id::Address, Act::Type(text)) => return self.address = text,
            (Id::Address, _) => return,
            (Id::Back, _) => return self.back(out),
            (Id::None, _) => Relay::None,
            (Id::Public, _) => Relay::Public,
            (Id::Own, _) => match Relay::at(&self.address) {
                Ok(relay) => relay,
                Err(error) => return out.tell(sentence(error)),
            },
        };
        profile.online.set_relay(relay);
        out.close();
    }

    fn prose(&self, _: &Profile, _: &Devices) -> Option<Prose> {
        is_compact().then(|| Prose::of(Look::ASIDE, &FACTS))
    }

    fn draw(&self, frame: &mut Frame, _: &Profile, _: &Devices) {
        if is_compact() {
            return;
        }
        frame.add(Layer::Page, Sprite::rect(ABOUT, theme::PANEL.faded(0.7)).rounded(16.0));
        let (left, mut top) = (ABOUT.min.x + 28.0, ABOUT.min.y + 34.0);
        for part in FACTS {
            frame.text(Layer::Page, vec2(left, top), Style::CAPTION.within(476.0), part);
            let style = Style::regular(17.0, theme::TEXT);
            top = frame.paragraph(Layer::Page, vec2(left, top + 32.0), style, 476.0, part.help().text()) + 24.0;
        }
    }
}

pub struct RelayQuestion {
    pub joining: Joining,
    pub url: RelayUrl,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    Use,
    Direct,
    Back,
}

impl RelayQuestion {
    fn prose(&self) -> String {
        let message =
            if Relay::is_public(&self.url) { msg("relay-question.public") } else { msg("relay-question.own") };
        message.with("relay", self.url.host_str().unwrap_or_default()).into()
    }
}

impl Page for RelayQuestion {
    type Id = Answer;
    const NAME: &'static str = "relay_question";

    fn look(&self) -> Look {
        dialog_with(&self.prose(), 680.0, 3)
    }

    fn title(&self) -> &str {
        msg("relay-question").text()
    }

    fn rows(&self, _: &Profile) -> Vec<Row<Answer>> {
        vec![
            Row::button(Answer::Use, msg("relay-agree")),
            Row::button(Answer::Direct, msg("relay-decline")),
            Row::button(Answer::Back, msg("back")),
        ]
    }

    fn act(&mut self, answer: Answer, _: Act, _: &mut Profile, out: &mut Outbox) {
        out.close();
        if answer != Answer::Back {
            out.request(Request::JoinAs(Box::new(Joining {
                uses_relay: answer == Answer::Use,
                ..self.joining.clone()
            })));
        }
    }

    fn draw(&self, frame: &mut Frame, _: &Profile, _: &Devices) {
        draw_prose(frame, self.look(), &self.prose());
    }
}
