//! The question before leaving a room, where that costs somebody something.

use super::{dialog_with, draw_prose};
use crate::app::visit::Visit;
use crate::input::Devices;
use crate::profile::Profile;
use crate::scene::Frame;
use crate::text::{Message, msg};
use crate::ui::{Act, Look, Outbox, Page, Request, Row};

pub struct Leaving {
    /// With what it means as its help.
    question: Message,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Stay,
    Leave,
}

/// Only a host that is alone goes without being asked.
pub fn leave(visit: &Visit, out: &mut Outbox) {
    let has_company = visit.room.roster().is_some_and(|roster| roster.members.len() > 1);
    match visit.is_host() {
        true if !has_company => out.request(Request::LeaveRoom),
        true => out.request(Request::page(Leaving { question: msg("leaving-host") })),
        false => out.request(Request::page(Leaving { question: msg("leaving-guest") })),
    }
}

impl Page for Leaving {
    type Id = Id;
    const NAME: &'static str = "leaving";

    fn look(&self) -> Look {
        dialog_with(self.question.help().text(), 560.0, 2)
    }

    fn title(&self) -> &str {
        self.question.text()
    }

    fn rows(&self, _: &Profile) -> Vec<Row<Id>> {
        vec![Row::button(Id::Stay, msg("stay-in-room")), Row::button(Id::Leave, msg("leave-room"))]
    }

    fn act(&mut self, id: Id, _: Act, _: &mut Profile, out: &mut Outbox) {
        out.request(if id == Id::Leave { Request::LeaveRoom } else { Request::Close });
    }

    fn draw(&self, frame: &mut Frame, _: &Profile, _: &Devices) {
        draw_prose(frame, self.look(), self.question.help().text());
    }
}
