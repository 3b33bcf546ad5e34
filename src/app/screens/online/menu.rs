//! The menu over a match in a room. Nothing pauses for it.

use super::leaving;
use super::members::Members;
use super::parted::rest_of;
use super::settings::{RoomSettings, copy_invite};
use super::talk::Phrases;
use crate::app::screens::how_to_play::HowToPlay;
use crate::app::screens::playing::command;
use crate::app::screens::settings::Settings;
use crate::app::visit::Shared;
use crate::game::Game;
use crate::input::{Command, Signal};
use crate::online::Status;
use crate::profile::Profile;
use crate::text::msg;
use crate::ui::{Act, Look, Outbox, Page, Request, Row};

pub struct MatchMenu {
    visit: Shared,
    game: &'static Game,
    /// Whether End the match has been pressed once, and the focus has stayed on it.
    is_asking: bool,
    /// Whether the host had gone quiet when it was opened.
    lacks_host: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Resume,
    Say,
    People,
    Invite,
    Room,
    Guide,
    Settings,
    End,
    HostOn,
    Leave,
}

impl MatchMenu {
    pub fn new(visit: Shared, game: &'static Game) -> Self {
        let is_quiet = matches!(visit.borrow().room.status(), Status::Reconnecting(_));
        let lacks_host = is_quiet && rest_of(&mut visit.borrow_mut()).is_some();
        Self { visit, game, is_asking: false, lacks_host }
    }

    fn buttons(&self) -> Vec<Row<Id>> {
        let is_host = self.visit.borrow().is_host();
        let buttons = [
            (
                true,
                Id::Resume,
                if self.lacks_host { msg("back-to-the-match.waiting") } else { msg("back-to-the-match") },
            ),
            (self.lacks_host, Id::HostOn, msg("host-it-on")),
            (true, Id::Say, msg("room-say.phrases")),
            (true, Id::People, msg("room-people")),
            (true, Id::Invite, msg("copy-invite")),
            (is_host, Id::Room, msg("room-settings")),
            (true, Id::Guide, self.visit.borrow().catalog.entry(self.game).guide.0),
            (true, Id::Settings, msg("settings")),
            (is_host, Id::End, if self.is_asking { msg("end-match-now") } else { msg("end-match") }),
            (true, Id::Leave, msg("leave-room")),
        ];
        buttons
            .into_iter()
            .filter(|&(is_offered, ..)| is_offered)
            .map(|(_, id, message)| Row::button(id, message))
            .collect()
    }
}

impl Page for MatchMenu {
    type Id = Id;
    const NAME: &'static str = "room_menu";

    fn look(&self) -> Look {
        Look::dialog(500.0, 0.0, self.buttons().len())
    }

    fn title(&self) -> &str {
        if self.lacks_host { msg("host-is-quiet") } else { msg("match-goes-on") }.text()
    }

    fn rows(&self, _: &Profile) -> Vec<Row<Id>> {
        self.buttons()
    }

    fn act(&mut self, id: Id, _: Act, profile: &mut Profile, out: &mut Outbox) {
        let visit = self.visit.clone();
        match id {
            Id::Resume => out.close(),
            Id::Say => {
                out.close();
                out.request(Request::page(Phrases { visit }));
            }
            Id::People => out.request(Request::page(Members::new(visit))),
            Id::Invite => copy_invite(&visit.borrow(), profile, out),
            Id::Room => out.request(Request::page(RoomSettings { visit })),
            Id::Guide => out.request(Request::page(HowToPlay { entry: visit.borrow().catalog.entry(self.game) })),
            Id::Settings => out.request(Request::page(Settings::new(self.game))),
            Id::End if std::mem::replace(&mut self.is_asking, true) => {
                visit.borrow_mut().as_host(|host| host.end_match());
                out.close();
            }
            Id::End => {}
            Id::HostOn => {
                if let Some(rest) = rest_of(&mut visit.borrow_mut()) {
                    out.request(Request::Host(rest));
                }
            }
            Id::Leave => leaving::leave(&visit.borrow(), out),
        }
    }

    fn focused(&mut self, id: Id) {
        self.is_asking &= id == Id::End;
    }

    /// What opens it also closes it.
    fn intercept(&mut self, signal: Signal, profile: &mut Profile, out: &mut Outbox) -> bool {
        let closes = signal.repeats() == 0 && command(signal, self.game, profile) == Some(Command::Pause);
        if closes {
            out.close();
        }
        closes
    }
}
