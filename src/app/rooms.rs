//! Going into a room and out of it, and opening the screens that what happens in it calls for.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use super::chat::Speaker;
use super::screens::online::{Connecting, Lobby, OnlineMatch, Parted, RelayQuestion};
use super::visit::{Shared, Visit};
use super::{App, honours};
use crate::online::link::Network;
use crate::online::{
    Failure, Guest, Host, Hosting, Invite, Joining, Means, News, Room, Roster, Status, Wish, save_divergence,
};
use crate::runner::Job;
use crate::sim::Rng;
use crate::text::{msg, sentence};
use crate::ui::{PageScreen, Screen, sounds};

/// How often a room is run, also when its window is hidden or draws seldom.
const HEARTBEAT: Duration = Duration::from_millis(8);

struct Stay {
    visit: Shared,
    /// How many screens are under the room's own.
    floor: usize,
    /// How a guest came in.
    joining: Option<Joining>,
    /// Why it is over, until the player has been told.
    failure: Option<Failure>,
    /// What was last drawn.
    seen: (Status, Option<Roster>),
}

/// Called with the invite of a room, once it has one.
type Announcer = Box<dyn FnOnce(&Invite)>;

pub struct Rooms {
    /// It goes before the network, which waits for its links to close.
    stay: Option<Stay>,
    pub network: Rc<dyn Network>,
    announcer: Option<Announcer>,
    /// The recordings of a divergence, on their way to the disk.
    evidence: Option<Job<String>>,
}

impl Rooms {
    pub fn new(network: Rc<dyn Network>) -> Self {
        Self { stay: None, network, announcer: None, evidence: None }
    }

    pub fn is_busy(&self) -> bool {
        self.evidence.is_some() || self.stay.as_ref().is_some_and(|stay| stay.visit.borrow().room.is_busy())
    }
}

impl App {
    /// How soon it must be updated whether or not it draws, if it is in a room.
    pub fn heartbeat(&self) -> Option<Duration> {
        self.rooms.stay.as_ref().map(|_| HEARTBEAT)
    }

    /// Opens a room from outside the menus.
    pub fn host(&mut self, hosting: Hosting, announce: impl FnOnce(&Invite) + 'static) {
        self.rooms.announcer = Some(Box::new(announce));
        self.open_room(hosting);
        self.follow_stack();
        self.settle();
    }

    /// Joins one from outside the menus.
    pub fn join(&mut self, joining: Joining) {
        self.ask_to_enter(joining);
        self.follow_stack();
        self.settle();
    }

    fn means(&self) -> Means {
        let (network, workers) = (self.rooms.network.clone(), self.instruments.workers());
        Means { network, games: self.catalog, scheduler: self.profile.scheduler, workers }
    }

    pub(super) fn open_room(&mut self, hosting: Hosting) {
        self.seed = Rng::keyed(&[self.seed]).next_u64();
        self.stay_in(Box::new(Host::new(hosting, self.means())), None);
    }

    pub(super) fn ask_to_enter(&mut self, joining: Joining) {
        match joining.invite.address.relay.clone().filter(|_| !joining.uses_relay) {
            Some(url) => self.stack.push(PageScreen::boxed(RelayQuestion { joining, url })),
            None => self.enter(joining),
        }
    }

    pub(super) fn enter(&mut self, joining: Joining) {
        self.stay_in(Box::new(Guest::new(joining.clone(), self.means())), Some(joining));
    }

    fn stay_in(&mut self, room: Box<dyn Room>, joining: Option<Joining>) {
        self.close_room();
        self.leave_closed_room();
        let visit = Rc::new(RefCell::new(Visit::new(room, self.catalog, self.rooms.network.as_ref())));
        let (floor, is_host) = (self.stack.len(), joining.is_none());
        self.rooms.stay = Some(Stay { visit, floor, joining, failure: None, seen: (Status::Connecting, None) });
        self.stack.push(Box::new(Connecting::new(is_host)));
    }

    /// Closes the room's screens.
    pub(super) fn close_room(&mut self) {
        if let Some(floor) = self.rooms.stay.as_ref().map(|stay| stay.floor) {
            self.close_down_to(floor);
        }
    }

    /// Leaves a room whose screens have gone.
    pub(super) fn leave_closed_room(&mut self) {
        let Some(stay) = self.rooms.stay.take_if(|stay| stay.floor >= self.stack.len()) else { return };
        let mut visit = stay.visit.borrow_mut();
        // The way back is kept for whoever still has a seat in a match, or lost their link.
        let may_return = match &stay.failure {
            None => !visit.has_ended && !visit.seats.is_empty(),
            Some(Failure::Unreachable { .. }) => false,
            Some(failure) => failure.may_pass(),
        };
        if !may_return && stay.joining.is_some_and(|joining| Some(&joining.invite) == self.profile.online.last_invite())
        {
            self.profile.online.set_last_invite(None);
        }
        visit.room.leave();
        for news in visit.room.take_news() {
            if let News::Recorded(replay) = news {
                self.profile.archivist.shelve(*replay);
            }
        }
    }

    pub(super) fn declare_ready(&mut self) {
        if let Some(stay) = &self.rooms.stay {
            stay.visit.borrow_mut().room.wish(Wish::Ready(true));
        }
    }

    pub(super) fn follow_room(&mut self, elapsed: Duration) {
        if let Some(saved) = self.rooms.evidence.as_mut().and_then(Job::poll) {
            self.rooms.evidence = None;
            self.out.warn(saved.unwrap_or_else(sentence));
        }
        let (is_live, has_match) = (self.top().plan().is_some(), self.match_index().is_some());
        let Some(stay) = &mut self.rooms.stay else { return };
        let (shared, floor) = (stay.visit.clone(), stay.floor);
        let mut visit = shared.borrow_mut();
        let progress = self.profile.scores.progress();
        if let Some(host) = visit.room.as_host().filter(|host| host.progress != progress) {
            host.progress = progress.to_vec();
        }
        visit.follow_tournament(&self.profile);
        visit.update(elapsed, is_live, (&self.profile, &self.devices), &self.instruments, &mut self.out);
        if (stay.seen.0, stay.seen.1.as_ref()) != (visit.room.status(), visit.room.roster()) {
            if let Some(before) = stay.seen.1.as_ref().filter(|_| has_match) {
                visit.tell_changes(before);
            }
            stay.seen = (visit.room.status(), visit.room.roster().cloned());
            self.changed = true;
        }
        let all_news = visit.room.take_news();
        drop(visit);
        // The match goes on under any menu.
        self.changed |= !all_news.is_empty() || has_match;
        for news in all_news {
            self.take_news(news, &shared, floor);
        }
        self.tell_of_failure(&shared, floor);
    }

    fn show_above(&mut self, height: usize, screen: Box<dyn Screen>) {
        self.close_down_to(height);
        self.stack.push(screen);
        self.follow_stack();
    }

    fn take_news(&mut self, news: News, shared: &Shared, floor: usize) {
        match news {
            News::Entered => self.on_entering(shared, floor),
            News::Presence { is_present, id, seat, name } => {
                self.instruments.journal().presence(is_present, seat, &name);
                // The player knows where they are.
                if shared.borrow().room.me() == Some(id) {
                    return;
                }
                let told = if is_present { msg("room-news.joined") } else { msg("room-news.left") };
                shared.borrow_mut().chat.add(None, told.with("name", name));
                self.out.cue(if is_present { sounds::ACCEPT.cue() } else { sounds::BACK.cue() });
            }
            News::Said { from, name, remark } => {
                let mut visit = shared.borrow_mut();
                let speaker = Speaker { id: from, name, color: visit.color_of(from) };
                if visit.chat.add(Some(speaker), remark.text()) {
                    self.out.cue(sounds::CHANGE.cue());
                }
            }
            News::Began => self.on_beginning(shared, floor),
            News::Ended => {
                let mut visit = shared.borrow_mut();
                visit.has_ended = true;
                if let Some(ruling) = visit.ruling() {
                    self.profile.tournaments.edit(ruling);
                    visit.follow_tournament(&self.profile);
                }
                if let Some(timeline) = visit.room.timeline() {
                    honours::conclude(&timeline.recording, timeline.settled.as_ref(), &mut self.profile, &mut self.out);
                }
                if visit.room.timeline().is_some_and(|timeline| timeline.settled.outcome().is_none()) {
                    visit.chat.add(None, msg("room-news.stopped"));
                    drop(visit);
                    self.close_down_to(floor + 1);
                    self.follow_stack();
                }
            }
            News::Recorded(replay) => self.profile.archivist.shelve(*replay),
            News::Diverged { own, hosts } => {
                let store = self.profile.store.clone();
                let job = self.profile.scheduler.start(async move |_| Ok(save_divergence(&store, &own, &hosts)?));
                self.rooms.evidence = Some(job);
            }
            News::Problem(text) => self.out.warn(text),
            News::Failed(failure) => {
                if let Some(stay) = &mut self.rooms.stay {
                    stay.failure = Some(failure);
                }
            }
        }
    }

    fn on_entering(&mut self, shared: &Shared, floor: usize) {
        let (invite, is_host) = (shared.borrow().room.invite().cloned(), shared.borrow().is_host());
        if let Some((announce, invite)) = self.rooms.announcer.take().zip(invite.as_ref()) {
            announce(invite);
        }
        if !is_host {
            self.profile.online.set_last_invite(invite);
        }
        self.show_above(floor, PageScreen::boxed(Lobby::new(shared.clone(), self.seed)));
    }

    fn on_beginning(&mut self, shared: &Shared, floor: usize) {
        let mut visit = shared.borrow_mut();
        let before = visit.seats;
        let Some((plan, game)) = visit.take_seats(&self.profile).zip(visit.people.as_ref().map(|people| people.game))
        else {
            return;
        };
        if let Some(timeline) = visit.room.timeline() {
            self.profile.online.set_last_seating(timeline.seating());
        }
        // A rematch keeps the pads in their seats.
        if visit.seats != before {
            self.devices.clear_seats();
        }
        drop(visit);
        self.notices.drop_brief();
        self.show_above(floor + 1, Box::new(OnlineMatch::new(shared.clone(), game, plan, self.instruments.clone())));
    }

    /// The results of a match are not snatched away: the failure waits until they are closed.
    fn tell_of_failure(&mut self, shared: &Shared, floor: usize) {
        let is_showing_results = shared.borrow().has_ended && self.match_index().is_some();
        let Some(stay) = self.rooms.stay.as_ref().filter(|_| !is_showing_results) else { return };
        let Some(failure) = stay.failure.clone() else { return };
        let parted = Parted::new(failure, stay.joining.clone(), &mut shared.borrow_mut());
        self.close_down_to(floor);
        self.leave_closed_room();
        self.show_above(floor, PageScreen::boxed(parted));
    }
}
