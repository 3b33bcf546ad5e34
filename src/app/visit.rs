//! The room that the player is in, with what only this machine knows of it. The app runs it, whatever screen is on top.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use super::chat::Chat;
use super::instruments::Instruments;
use super::people::People;
use crate::catalog::Catalog;
use crate::game::tournament::{Tournament, Verdict};
use crate::game::{Game, Match, Plan, PointerUse};
use crate::input::{Controls, Devices};
use crate::online::link::Network;
use crate::online::{Host, Local, MemberId, Remark, Room, Roster, Rules, Wish};
use crate::profile::{Ground, Profile, Ruling, Scope};
use crate::scene::{Color, theme};
use crate::sim::Side;
use crate::text::{msg, phrase};
use crate::ui::Outbox;

/// The app and the room's screens share one.
pub type Shared = Rc<RefCell<Visit>>;

pub struct Visit {
    pub room: Box<dyn Room>,
    pub catalog: &'static Catalog,
    /// Whether the room could be listed on the local network.
    pub can_list: bool,
    /// Whether its host could serve the browser build there.
    pub has_page: bool,
    pub chat: Chat,
    /// Those of the match that is being played, or of the last one.
    pub people: Option<People>,
    /// The seats that they have.
    pub seats: Side,
    /// Whether that match is over for good.
    pub has_ended: bool,
    /// Whether this machine is its host, and is running the tournament that it keeps for a room.
    pub runs_tournament: bool,
}

/// What the mouse does in a room, which is each player's own choice.
pub fn pointer_in(game: &'static Game, profile: &Profile) -> PointerUse {
    let own = (game.plan)(profile.options(Scope::Game(game))).map(|plan| plan.pointer);
    own.ok().filter(|pointer| pointer.plays()).unwrap_or_default()
}

/// This machine's part in the ticks of one update.
struct Hands<'a> {
    people: &'a mut People,
    /// Whether the match has the keys, and not a menu.
    is_live: bool,
    profile: &'a Profile,
    devices: &'a Devices,
    instruments: &'a Instruments,
    out: &'a mut Outbox,
}

impl Local for Hands<'_> {
    fn controls(&mut self, shown: &dyn Match) -> &[Controls] {
        if self.is_live {
            self.people.sample(shown, self.profile.bindings(Scope::Game(self.people.game)), self.devices);
        } else {
            self.people.let_go();
        }
        &self.people.controls
    }

    fn on_shown(&mut self, shown: &dyn Match) {
        self.people.forget_presses();
        self.out.cue_all(shown.cues());
    }

    fn on_settled(&mut self, settled: &dyn Match) {
        self.instruments.journal().events(settled);
    }
}

impl Visit {
    pub fn new(room: Box<dyn Room>, catalog: &'static Catalog, network: &dyn Network) -> Self {
        let (can_list, has_page) = (network.has_lists(), network.has_page());
        Self {
            room,
            catalog,
            can_list,
            has_page,
            chat: Chat::default(),
            people: None,
            seats: Side::default(),
            has_ended: false,
            runs_tournament: false,
        }
    }

    /// The match has the keys if it `is_live`.
    pub fn update(
        &mut self,
        elapsed: Duration,
        is_live: bool,
        (profile, devices): (&Profile, &Devices),
        instruments: &Instruments,
        out: &mut Outbox,
    ) {
        self.chat.update(elapsed);
        match &mut self.people {
            Some(people) => {
                self.room.update(elapsed, &mut Hands { people, is_live, profile, devices, instruments, out })
            }
            None => self.room.update(elapsed, &mut ()),
        }
    }

    /// Seats this machine's people at a match that has just begun, and returns its plan as they see it.
    pub fn take_seats(&mut self, profile: &Profile) -> Option<Plan> {
        let timeline = self.room.timeline()?;
        let game = timeline.recording.game;
        let mut plan = Plan { seats: timeline.shown.origin().seats.clone(), ..timeline.recording.plan.clone() };
        plan.pointer = if plan.humans().next().is_some() { pointer_in(game, profile) } else { PointerUse::Free };
        self.seats = plan.humans().collect();
        self.people = Some(People::new(game, plan.clone(), true));
        self.has_ended = false;
        Some(plan)
    }

    /// Brings the room into line with the tournament that its host keeps.
    pub fn follow_tournament(&mut self, profile: &Profile) {
        let kept = profile.tournaments.on(Ground::Room).filter(|_| self.runs_tournament);
        if !self.is_host() || self.room.roster().is_none_or(|roster| roster.tournament.as_ref() == kept) {
            return;
        }
        let id = kept.filter(|tournament| tournament.next().is_some()).map(Tournament::next_game);
        let next = self.catalog.head_to_head().find(|(game, _)| Some(game.id) == id);
        self.as_host(|host| host.set_tournament(kept.cloned(), next.map(|(game, options)| Rules { game, options })));
    }

    /// What the match that has just ended means for that tournament.
    pub fn ruling(&self) -> Option<Ruling> {
        let tournament = self.room.roster()?.tournament.as_ref().filter(|_| self.runs_tournament)?;
        let timeline = self.room.timeline()?;
        let is_its_own = timeline.recording.summary.seats.iter().map(|seat| &seat.name).eq(tournament.next()?);
        let verdict = Verdict::of(timeline.settled.outcome().filter(|_| is_its_own)?);
        Some(Ruling::Verdict(tournament.id, tournament.results.len(), verdict))
    }

    /// Puts in the chat what somebody who is still looking at the results would miss.
    pub fn tell_changes(&mut self, before: &Roster) {
        let (Some(roster), Some(rules)) = (self.room.roster().filter(|_| self.has_ended), self.room.rules()) else {
            return;
        };
        if roster.game != before.game {
            self.chat.add(None, phrase!("room-news.game", game = rules.game.title));
        }
        let was_ready = |id| before.member(id).is_some_and(|member| member.is_ready);
        for member in roster.members.iter().filter(|member| member.is_ready && !was_ready(member.id)) {
            if self.room.me() != Some(member.id) {
                self.chat.add(None, phrase!("room-news.ready", name = &member.name));
            }
        }
    }

    /// All that the room's screens show, once there is a room.
    pub fn view(&self) -> Option<(&Roster, &Rules, MemberId)> {
        Some((self.room.roster()?, self.room.rules()?, self.room.me()?))
    }

    pub fn is_host(&self) -> bool {
        self.room.me() == Some(MemberId::HOST)
    }

    /// Does something that only the host can, if that is this machine.
    pub fn as_host(&mut self, work: impl FnOnce(&mut Host)) {
        if let Some(host) = self.room.as_host() {
            work(host);
        }
    }

    /// The colour of each seat in the next match.
    pub fn colors(&self) -> Vec<Color> {
        let plan = self.view().and_then(|(roster, rules, _)| rules.plan(&roster.seats).ok());
        plan.map_or_else(|| theme::SEATS.into(), |(_, plan)| plan.seats.iter().map(|seat| seat.color).collect())
    }

    pub fn color_of(&self, id: MemberId) -> Color {
        let seat = self.room.roster().and_then(|roster| roster.seats_of(id).seats().next());
        seat.and_then(|seat| self.colors().get(seat).copied()).unwrap_or(theme::QUIET)
    }

    /// Returns whether it was said, or was blank.
    pub fn say(&mut self, remark: Remark, out: &mut Outbox) -> bool {
        if !remark.is_sound() {
            return true;
        }
        if !self.chat.allowance.take() {
            out.tell(msg("room-slow-down"));
            return false;
        }
        self.room.wish(Wish::Say(remark));
        true
    }
}
