//! The room between matches: its seats, its game, and the talk in it.

use super::leaving;
use super::lobby_look::{self, LEFT, PEOPLE, RULES, SAY, chat_field, seat_place};
use super::members::Members;
use super::phones::Phones;
use super::rules::{self, RulesPage, can_change, usual_rules};
use super::seat::SeatPage;
use super::settings::{RoomSettings, copy_invite};
use super::talk::{self, Phrases};
use crate::app::screens::tournament::Hall;
use crate::app::visit::{Shared, Visit};
use crate::game::OptionSpec;
use crate::input::{Devices, Signal};
use crate::online::{MemberId, Occupant, Roster, Rules, Wish};
use crate::profile::Profile;
use crate::scene::form::{fit, is_compact};
use crate::scene::{Frame, Layer};
use crate::text::{Message, msg, phrase};
use crate::ui::{Act, Look, Menu, Outbox, Page, Request, Row, TextField, Widget, draw_idle_field, sounds};

pub struct Lobby {
    visit: Shared,
    seed: u64,
    title: String,
    field: TextField,
    focus: Id,
    has_pad: bool,
    /// A finger has no focus to move, so the field is always its to tap.
    has_finger: bool,
    /// The rules of the games that the host has stepped away from, as they were left.
    earlier: Vec<Rules>,
    /// The id of the tournament whose standings were last shown, and how many results it had.
    seen: Option<(u32, usize)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Ready,
    Invite,
    Phones,
    Settings,
    Leave,
    Game,
    Tournament,
    Option(&'static OptionSpec),
    Seat(usize),
    Rules,
    People,
    Say,
}

fn is_ready(roster: &Roster, me: MemberId) -> bool {
    roster.member(me).is_some_and(|member| member.is_ready)
}

impl Lobby {
    pub fn new(visit: Shared, seed: u64) -> Self {
        let host = visit.borrow().room.roster().map(|roster| roster.members[0].name.clone()).unwrap_or_default();
        let (title, field) = (phrase!("room-title", name = host).into(), talk::empty_field(chat_field()));
        Self {
            visit,
            seed,
            title,
            field,
            focus: Id::Ready,
            has_pad: false,
            has_finger: false,
            earlier: Vec::new(),
            seen: None,
        }
    }

    fn buttons(visit: &Visit, roster: &Roster, me: MemberId, profile: &Profile) -> Vec<Row<Id>> {
        let ready = match (is_ready(roster, me), visit.is_host()) {
            (true, _) => msg("room-unready"),
            (false, true) if roster.is_resuming => msg("room-go-on"),
            (false, true) => msg("room-start"),
            (false, false) => msg("room-ready"),
        };
        Row::line_of([
            (visit.is_host() || !roster.seats_of(me).is_empty(), Id::Ready, ready),
            (true, Id::Invite, msg("copy-invite")),
            (profile.venue.is_browser() || (visit.is_host() && visit.has_page), Id::Phones, msg("phones")),
            (visit.is_host(), Id::Settings, msg("room-settings")),
            // The compact form has that in its corner.
            (!is_compact(), Id::Leave, msg("leave-room")),
        ])
    }

    fn seat_row(roster: &Roster, rules: &Rules, seat: usize) -> Row<Id> {
        let place = &roster.seats[seat];
        let label = match place.occupant {
            Occupant::Computer(skill) => phrase!("seat-computer", skill = skill.label()).to_string(),
            Occupant::Open if place.name.is_empty() => msg("room-seat.open").into(),
            Occupant::Member(id) if roster.is_resuming => {
                match roster.member(id).filter(|member| member.name != place.name) {
                    Some(member) => phrase!("room-seat.played-by", name = &place.name, player = &member.name).into(),
                    None => place.name.clone(),
                }
            }
            Occupant::Open | Occupant::Member(_) => place.name.clone(),
        };
        let help =
            if place.occupant == Occupant::Open { msg("room-seat.when-open") } else { msg("room-seat.when-taken") };
        // The rest of the row is drawn by the page.
        let row = Row::entry(Id::Seat(seat), label, Widget::Columns(vec![(String::new(), lobby_look::seat_details())]));
        Row { name: Some(help.id()), ..row.explained(help).starting_at(seat_place(rules, seat).min) }
    }

    fn step_game(&mut self, way: i32, profile: &Profile, out: &mut Outbox) {
        let mut visit = self.visit.borrow_mut();
        let (offers, Some(now)) = (visit.catalog.room_offers().collect::<Vec<_>>(), visit.room.rules().cloned()) else {
            return;
        };
        let place = offers.iter().position(|(game, _)| *game == now.game).unwrap_or(0);
        let (game, offer) = offers[(place as i32 + way.signum()).rem_euclid(offers.len() as i32) as usize];
        let kept = self.earlier.extract_if(.., |rules| rules.game == game).next();
        self.earlier.push(now);
        visit.as_host(|host| host.set_rules(kept.unwrap_or_else(|| usual_rules(game, offer, profile))));
        out.cue(sounds::CHANGE.cue());
    }

    fn open_standings(&self, profile: &Profile, out: &mut Outbox) {
        let catalog = self.visit.borrow().catalog;
        out.request(Hall { catalog, room: Some(self.visit.clone()) }.open(profile));
    }

    /// The standings open by themselves whenever there is news in them, but not over a player who is ready.
    fn follow_tournament(&mut self, profile: &Profile, out: &mut Outbox) {
        let visit = self.visit.borrow();
        let Some((roster, _, me)) = visit.view().filter(|_| !out.has_requests()) else { return };
        let now = roster.tournament.as_ref().map(|tournament| (tournament.id, tournament.results.len()));
        let was_seen = visit.is_host() && self.seen.map(|(id, _)| id) != now.map(|(id, _)| id);
        if std::mem::replace(&mut self.seen, now) != now && now.is_some() && !was_seen && !is_ready(roster, me) {
            self.open_standings(profile, out);
        }
    }

    fn toggle_ready(&self, out: &mut Outbox) {
        let mut visit = self.visit.borrow_mut();
        let Some((roster, rules, me)) = visit.view() else { return };
        let wish = Wish::Ready(!is_ready(roster, me));
        match rules.plan(&roster.seats) {
            Err(error) if visit.is_host() && !roster.is_resuming => {
                out.warn(phrase!("cannot-start.options", error = error.to_string()));
            }
            _ => visit.room.wish(wish),
        }
    }
}

impl Page for Lobby {
    type Id = Id;
    const NAME: &'static str = "room";

    fn look(&self) -> Look {
        Look::sheet(LEFT, Look::MAIN)
    }

    fn title(&self) -> &str {
        &self.title
    }

    fn rows(&self, profile: &Profile) -> Vec<Row<Id>> {
        let visit = self.visit.borrow();
        let Some((roster, rules, me)) = visit.view() else { return vec![Row::button(Id::Leave, msg("leave-room"))] };
        let mut rows = Self::buttons(&visit, roster, me, profile);
        let value = |text: String| {
            if can_change(&visit) { Widget::Stepper(text) } else { Widget::Columns(vec![(text, fit(204.0, 270.0))]) }
        };
        if roster.fixture().is_some() {
            let game = Widget::Columns(vec![(rules.game.title.into(), fit(204.0, 270.0))]);
            rows.push(Row::new(Id::Tournament, msg("tournament.standings"), game));
        } else {
            rows.push(Row::new(Id::Game, msg("room-game"), value(rules.game.title.into())));
            rows.extend(
                rules
                    .seats_option()
                    .map(|spec| Row::new(Id::Option(spec), spec.label, value(roster.seats.len().to_string()))),
            );
        }
        rows.extend((0..roster.seats.len()).map(|seat| Self::seat_row(roster, rules, seat)));
        let watchers = phrase!("room-watchers", count = roster.watchers().count()).into();
        let say = if self.has_finger {
            msg("touch-phrases")
        } else if self.has_pad {
            msg("room-say.by-pad")
        } else {
            msg("room-say")
        };
        rows.extend([
            Row::button(Id::Rules, if can_change(&visit) { msg("room-rules") } else { msg("room-rules.for-guest") })
                .starting_at(RULES.min),
            Row::new(Id::People, msg("room-people"), Widget::Columns(vec![(watchers, fit(204.0, 270.0))]))
                .starting_at(PEOPLE),
            Row::button(Id::Say, say).starting_at(SAY),
        ]);
        rows
    }

    fn act(&mut self, id: Id, act: Act, profile: &mut Profile, out: &mut Outbox) {
        let visit = self.visit.clone();
        match (id, &act) {
            (Id::Ready, _) => self.toggle_ready(out),
            (Id::Invite, _) => copy_invite(&visit.borrow(), profile, out),
            (Id::Phones, _) => out.request(Request::page(Phones::new(visit))),
            (Id::Settings, _) => out.request(Request::page(RoomSettings { visit })),
            (Id::Tournament, _) => self.open_standings(profile, out),
            (Id::Seat(_), _) if visit.borrow().room.roster().is_some_and(|roster| roster.fixture().is_some()) => {
                out.tell(msg("tournament.has-seats"));
            }
            (Id::Leave, _) => self.back(out),
            (Id::Game, &Act::Step(way)) => self.step_game(way, profile, out),
            (Id::Option(spec), Act::Step(_)) => rules::adjust(&mut visit.borrow_mut(), spec, &act, out),
            (Id::Game | Id::Option(_), _) => out.tell(msg("room-host-only")),
            (Id::Seat(seat), _) => match SeatPage::new(visit, seat) {
                Some(page) => out.request(Request::page(page)),
                None => out.tell(msg("room-host-only")),
            },
            (Id::Rules, _) => out.request(Request::page(RulesPage::new(visit, self.seed))),
            (Id::People, _) => out.request(Request::page(Members::new(visit))),
            (Id::Say, _) if self.field.text().trim().is_empty() => out.request(Request::page(Phrases { visit })),
            (Id::Say, _) => _ = talk::send(&mut self.field, &visit, out),
        }
    }

    /// A nudged mouse must not take the keys away from a line that is being typed.
    fn intercept(&mut self, signal: Signal, _: &mut Profile, _: &mut Outbox) -> bool {
        matches!(signal, Signal::Pointer(_)) && self.focus == Id::Say && !self.field.is_blank()
    }

    fn poll(&mut self, profile: &mut Profile, out: &mut Outbox) {
        self.follow_tournament(profile, out);
        if self.field.take_finished() {
            talk::send(&mut self.field, &self.visit, out);
        }
    }

    fn follow(&mut self, _: &Profile, devices: &Devices) {
        self.has_pad = devices.pad_was_last();
        self.has_finger = devices.touch_was_last();
        self.field.area = chat_field();
    }

    fn back(&mut self, out: &mut Outbox) {
        leaving::leave(&self.visit.borrow(), out);
    }

    fn back_label(&self) -> Option<Message> {
        Some(msg("leave-room"))
    }

    fn first_focus(&self) -> Option<Id> {
        let is_alone = self.visit.borrow().room.roster().is_some_and(|roster| roster.members.len() == 1);
        Some(if is_alone { Id::Invite } else { Id::Ready })
    }

    fn focused(&mut self, id: Id) {
        self.focus = id;
    }

    fn field(&self) -> Option<&TextField> {
        Some(&self.field).filter(|_| self.focus == Id::Say || self.has_finger)
    }

    fn field_mut(&mut self) -> Option<&mut TextField> {
        Some(&mut self.field).filter(|_| self.focus == Id::Say || self.has_finger)
    }

    fn draw(&self, frame: &mut Frame, profile: &Profile, devices: &Devices) {
        lobby_look::draw(frame, &self.visit.borrow());
        lobby_look::draw_controls(frame, &self.visit.borrow(), profile, devices);
    }

    fn draw_over(&self, frame: &mut Frame, menu: &Menu<Id>) {
        lobby_look::draw_seats(frame, &self.visit.borrow(), |seat| menu.place_of(Id::Seat(seat)));
        match self.field() {
            Some(field) => field.draw(frame, Layer::Page),
            None => draw_idle_field(frame, Layer::Page, chat_field(), self.field.text()),
        }
        if self.has_finger {
            self.field.draw_prompt(frame, Layer::Page, msg("touch-to-talk"));
        }
    }
}
