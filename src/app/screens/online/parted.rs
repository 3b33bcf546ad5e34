//! Why the player is not in the room, and what they can do about it.

use super::{dialog_with, draw_prose};
use crate::app::visit::Visit;
use crate::input::Devices;
use crate::online::wire::Refusal;
use crate::online::{Failure, Joining, Opening};
use crate::profile::Profile;
use crate::scene::Frame;
use crate::text::{Message, msg, sentence};
use crate::ui::{Act, Look, Outbox, Page, Request, Row};

pub struct Parted {
    title: Message,
    prose: String,
    /// How to try again, if that may help.
    again: Option<Joining>,
    /// The match that was cut short, if the host is what it lacks.
    rest: Option<Opening>,
    look: Look,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    HostOn,
    Again,
    Back,
}

/// The match of a visit as a room of one's own, if it can go on.
pub fn rest_of(visit: &mut Visit) -> Option<Opening> {
    let own = visit.seats;
    let timeline = visit.room.timeline_mut().filter(|timeline| timeline.recording.ticks() > 0 && !visit.has_ended)?;
    timeline.recording.sum_up(timeline.settled.as_ref());
    Opening::can_resume(&timeline.recording.summary).then(|| Opening::Resume(timeline.recording.clone().into(), own))
}

impl Parted {
    pub fn new(failure: Failure, joining: Option<Joining>, visit: &mut Visit) -> Self {
        let was_in = joining.is_some() && visit.room.roster().is_some();
        let title = match &joining {
            None => msg("parted-title.unopened"),
            Some(_) if was_in => msg("parted-title.out"),
            Some(_) => msg("parted-title.not-in"),
        };
        let is_host_gone = matches!(failure, Failure::Lost | Failure::Garbled | Failure::Refused(Refusal::Closed));
        let (rest, again) = (rest_of(visit).filter(|_| is_host_gone), joining.filter(|_| failure.may_pass()));
        let prose = sentence(failure);
        let look = dialog_with(&prose, 680.0, 1 + usize::from(rest.is_some()) + usize::from(again.is_some()));
        Self { title, prose, again, rest, look }
    }
}

impl Page for Parted {
    type Id = Id;
    const NAME: &'static str = "parted";

    fn look(&self) -> Look {
        self.look
    }

    fn title(&self) -> &str {
        self.title.text()
    }

    fn rows(&self, _: &Profile) -> Vec<Row<Id>> {
        let again = self.again.as_ref().map(|_| Row::button(Id::Again, msg("try-room-again")));
        let host_on = self.rest.as_ref().map(|_| Row::button(Id::HostOn, msg("host-it-on")));
        [again, host_on, Some(Row::button(Id::Back, msg("back")))].into_iter().flatten().collect()
    }

    fn act(&mut self, id: Id, _: Act, _: &mut Profile, out: &mut Outbox) {
        out.close();
        match (id, self.rest.take(), self.again.take()) {
            (Id::HostOn, Some(rest), _) => out.request(Request::Host(rest)),
            (Id::Again, _, Some(joining)) => out.request(Request::JoinAs(joining.into())),
            _ => {}
        }
    }

    fn draw(&self, frame: &mut Frame, _: &Profile, _: &Devices) {
        draw_prose(frame, self.look, &self.prose);
    }
}
