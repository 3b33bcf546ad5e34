//! What the host decides about the room itself.

use crate::app::screens::tournament::Hall;
use crate::app::visit::{Shared, Visit};
use crate::profile::Profile;
use crate::text::msg;
use crate::ui::{Act, ClipboardUse, Look, Outbox, Page, Request, Row, Widget, sounds};

pub struct RoomSettings {
    pub visit: Shared,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Listed,
    Locked,
    StandIn,
    Renew,
    Tournament,
    Back,
}

impl Page for RoomSettings {
    type Id = Id;
    const NAME: &'static str = "room_settings";

    fn look(&self) -> Look {
        Look::dialog(660.0, 0.0, 5 + usize::from(self.visit.borrow().can_list))
    }

    fn title(&self) -> &str {
        msg("room-settings").text()
    }

    fn rows(&self, _: &Profile) -> Vec<Row<Id>> {
        let (visit, mut rows) = (self.visit.borrow(), Vec::new());
        if let Some(roster) = visit.room.roster() {
            rows.extend(
                visit.can_list.then(|| Row::new(Id::Listed, msg("room-listed"), Widget::Switch(roster.is_listed))),
            );
            rows.push(Row::new(Id::Locked, msg("room-locked"), Widget::Switch(roster.is_locked)));
            rows.push(Row::new(Id::StandIn, msg("room-stand-in"), Widget::Switch(roster.stands_in)));
        }
        rows.extend([
            Row::button(Id::Renew, msg("room-renew")),
            Row::button(Id::Tournament, msg("tournament.in-room")),
            Row::button(Id::Back, msg("back")),
        ]);
        rows
    }

    fn act(&mut self, id: Id, act: Act, profile: &mut Profile, out: &mut Outbox) {
        let mut visit = self.visit.borrow_mut();
        let Some(roster) = visit.room.roster().cloned() else { return };
        match id {
            Id::Listed => visit.as_host(|host| host.set_listed(!roster.is_listed)),
            Id::Locked => visit.as_host(|host| host.set_locked(!roster.is_locked)),
            Id::StandIn => visit.as_host(|host| host.set_stands_in(!roster.stands_in)),
            Id::Renew => {
                visit.as_host(|host| host.renew_invite());
                copy_invite(&visit, profile, out);
            }
            Id::Tournament => {
                let hall = Hall { catalog: visit.catalog, room: Some(self.visit.clone()) };
                drop(visit);
                out.close();
                out.request(hall.open(profile));
            }
            Id::Back => out.close(),
        }
        if matches!(act, Act::Step(_)) {
            out.cue(sounds::CHANGE.cue());
        }
    }
}

pub fn copy(invite: String, out: &mut Outbox) {
    out.request(Request::Clipboard(ClipboardUse::Copy(invite)));
    out.tell(msg("room-copied"));
}

/// From a browser it is a link to the page, which a desktop reads as well.
pub fn copy_invite(visit: &Visit, profile: &Profile, out: &mut Outbox) {
    if let Some(invite) = visit.room.invite() {
        copy(profile.venue.browser().map_or_else(|| invite.to_string(), |browser| invite.link(&browser.page)), out);
    }
}
