//! The host of a room. It has the last word on who is in, on every input, and on the time.

mod door;
mod hosting;
mod lobby;
mod matches;
mod peer;
mod referee;
mod register;

use std::sync::Arc;
use std::time::Duration;

use super::allowance::Allowance;
use super::invite::Secret;
use super::line::Line;
use super::link::{Address, Endpoint, Listing, MAX_WAITING, Relay};
use super::room::comings_and_goings;
use super::wire::{Refusal, ToGuest};
use super::{
    Failure, Invite, Local, Means, MemberId, News, Occupant, Room, Roster, Rules, Seating, Status, Timeline, Wish,
};
use crate::game::Advance;
use crate::game::Skill;
use crate::game::tournament::Tournament;
use crate::replay::Recording;
use crate::runner::Job;
use crate::storage::Store;
pub use hosting::{Hosting, Opening};
use lobby::Lobby;
pub(super) use peer::HORIZON;
use peer::Peer;
use referee::Referee;

/// How often the roster may be sent, and how often the round trips in it are brought up to date.
const ROSTER_INTERVAL: Duration = Duration::from_millis(50);
const TRIP_INTERVAL: Duration = Duration::from_secs(2);

/// How it stands with the browser build that a host may serve.
enum Page {
    Off,
    Starting,
    Served(Address),
    Failed(String),
}

pub struct Host {
    means: Means,
    endpoint: Box<dyn Endpoint>,
    relay: Relay,
    invite: Option<Invite>,
    listing: Option<Listing>,
    page: Page,
    lobby: Lobby,
    /// The roster as the guests last had it, and the time since.
    published: (Option<Roster>, Duration),
    since_trips: Duration,
    strangers: Vec<Line>,
    peers: Vec<Peer>,
    other_editions: Allowance,
    /// What the next match goes on from.
    resumed: Option<Box<Recording>>,
    starting: Option<Job<Timeline>>,
    referee: Option<Referee>,
    /// The match as a file, with its ticks.
    packed: Option<(u32, Arc<[u8]>)>,
    matches: u16,
    sendings: u16,
    seed: u64,
    store: Store,
    /// How far its player is in each set of levels, which is where a match goes on.
    pub progress: Vec<Advance>,
    unattended: Option<Skill>,
    last_tick: Option<u32>,
    news: Vec<News>,
    is_gone: bool,
}

impl Host {
    pub fn new(hosting: Hosting, means: Means) -> Self {
        let Hosting { name, opening, relay, seed, store, unattended, last_tick } = hosting;
        let (lobby, resumed) = match opening {
            Opening::New(rules, seats) => (Lobby::new(rules, &seats, &name), None),
            Opening::Resume(recording, own) => {
                let mut lobby =
                    Lobby::new(Rules { game: recording.game, options: recording.options.clone() }, &[], &name);
                lobby.resume(&recording.plan.seats, Seating { seed: recording.summary.seed, seats: own });
                (lobby, Some(recording))
            }
        };
        Self {
            endpoint: means.network.listen(&relay),
            means,
            relay,
            invite: None,
            listing: None,
            page: Page::Off,
            lobby,
            published: (None, ROSTER_INTERVAL),
            since_trips: Duration::ZERO,
            strangers: Vec::new(),
            peers: Vec::new(),
            other_editions: door::OTHER_EDITIONS,
            resumed,
            starting: None,
            referee: None,
            packed: None,
            matches: 0,
            sendings: 0,
            seed,
            store,
            progress: Vec::new(),
            unattended,
            last_tick,
            news: Vec::new(),
            is_gone: false,
        }
    }

    pub fn set_rules(&mut self, rules: Rules) {
        self.lobby.set_rules(rules);
    }

    /// With the `rules` of its next match. It waits for any match that is being played or hosted on.
    pub fn set_tournament(&mut self, tournament: Option<Tournament>, rules: Option<Rules>) {
        if self.lobby.is_fixed() {
            return;
        }
        if let Some(rules) = rules {
            self.lobby.set_rules(rules);
        }
        self.lobby.set_tournament(tournament);
    }

    /// Opens a seat or gives it to the computer. Whoever had it then watches.
    pub fn set_occupant(&mut self, seat: usize, skill: Option<Skill>) {
        self.lobby.set_occupant(seat, skill.map_or(Occupant::Open, Occupant::Computer));
    }

    /// Sends a guest away for good. It could come back as somebody else with the invite or from the list, so both end.
    pub fn remove(&mut self, id: MemberId) {
        if id == MemberId::HOST {
            return;
        }
        if let Some(link) = self.link_of(id) {
            self.send_away(link, Refusal::Removed);
        }
        self.lobby.forget(id, true);
        self.lobby.roster.is_listed = false;
        self.renew_invite();
    }

    pub fn set_locked(&mut self, is_locked: bool) {
        self.lobby.roster.is_locked = is_locked;
    }

    pub fn set_stands_in(&mut self, stands_in: bool) {
        self.lobby.roster.stands_in = stands_in;
    }

    /// Whoever has seen the room listed has its invite, so that changes when the listing ends.
    pub fn set_listed(&mut self, is_listed: bool) {
        if std::mem::replace(&mut self.lobby.roster.is_listed, is_listed) && !is_listed {
            self.renew_invite();
        }
    }

    /// Serves the browser build to the local network from now on, for as long as the room is open.
    pub fn serve_page(&mut self) {
        if matches!(self.page, Page::Off | Page::Failed(_)) {
            self.page = Page::Starting;
            self.endpoint.serve_page();
        }
    }

    /// The link that opens that page in this room, or why there is none, once either is known.
    pub fn page_link(&self) -> Option<Result<String, &str>> {
        match &self.page {
            Page::Off | Page::Starting => None,
            Page::Served(address) => {
                let invite = Invite { address: address.clone(), secret: self.invite.as_ref()?.secret };
                Some(Ok(invite.link(address.relay.as_ref()?.as_str())))
            }
            Page::Failed(why) => Some(Err(why)),
        }
    }

    /// Makes every earlier invite useless. Those who are in the room stay, and can come back.
    pub fn renew_invite(&mut self) {
        let secret = self.new_secret();
        if let Some(invite) = &mut self.invite {
            invite.secret = secret;
        }
        self.broadcast(&ToGuest::Secret(secret));
    }

    fn new_secret(&self) -> Secret {
        *self.means.network.entropy().first_chunk().expect("a secret is shorter than a key")
    }

    fn fail(&mut self, failure: Failure) {
        self.leave();
        self.news.push(News::Failed(failure));
    }

    fn broadcast(&mut self, message: &ToGuest) {
        for peer in &self.peers {
            peer.line.send(self.endpoint.as_mut(), message);
        }
    }

    fn grant(&mut self, id: MemberId, wish: Wish) {
        let Wish::Say(remark) = wish else { return self.lobby.grant(id, &wish) };
        if self.lobby.register.of(id).is_some_and(|ledger| ledger.remarks.take()) {
            // Nobody is heard before the others know of them.
            self.publish();
            self.broadcast(&ToGuest::Said(id, remark.clone()));
            let name = self.lobby.roster.member(id).map(|member| member.name.clone()).unwrap_or_default();
            self.news.push(News::Said { from: id, name, remark });
        }
    }

    fn publish(&mut self) {
        let roster = &self.lobby.roster;
        if self.published.0.as_ref() == Some(roster) {
            return;
        }
        self.news.extend(comings_and_goings(self.published.0.as_ref(), roster));
        self.published = (Some(roster.clone()), Duration::ZERO);
        self.broadcast(&ToGuest::Roster(roster.clone()));
    }

    fn note_round_trips(&mut self, elapsed: Duration) {
        self.since_trips += elapsed;
        let is_due = self.since_trips >= TRIP_INTERVAL;
        if is_due {
            self.since_trips = Duration::ZERO;
        }
        for peer in &self.peers {
            if let Some(member) =
                self.lobby.member_mut(peer.member).filter(|member| is_due || member.round_trip.is_none())
            {
                member.round_trip = peer.line.round_trip().map(|trip| trip.as_millis() as u16);
            }
        }
    }

    /// A locked room is not listed, since nobody could come in.
    fn follow_listing(&mut self) {
        let roster = &self.lobby.roster;
        let invite = self.invite.clone().filter(|_| roster.is_listed && !roster.is_locked && !self.is_gone);
        let listing =
            invite.map(|invite| Listing { host: roster.members[0].name.clone(), game: roster.game.clone(), invite });
        if listing != self.listing {
            self.endpoint.list(listing.as_ref());
            self.listing = listing;
        }
    }
}

impl Room for Host {
    fn update(&mut self, elapsed: Duration, local: &mut dyn Local) {
        if self.is_gone {
            return;
        }
        self.other_editions.refill(elapsed);
        for line in &mut self.strangers {
            line.advance(elapsed);
        }
        for peer in &mut self.peers {
            peer.line.advance(elapsed);
        }
        // However fast things arrive, the match gets its turn.
        for _ in 0..2 * MAX_WAITING {
            let Some(arrival) = self.endpoint.poll() else { break };
            self.receive(arrival);
        }
        if self.invite.is_none() {
            return;
        }
        self.drop_the_lost();
        self.lobby.update(elapsed.min(Duration::from_secs(1)));
        self.follow_match(elapsed, local);
        self.follow_start();
        self.note_round_trips(elapsed);
        self.follow_listing();
        self.published.1 += elapsed;
        if self.published.1 >= ROSTER_INTERVAL {
            self.publish();
        }
        for peer in &mut self.peers {
            let has_seat = !self.lobby.roster.seats_of(peer.member).is_empty();
            peer.tend(self.endpoint.as_mut(), self.referee.as_ref(), has_seat);
        }
    }

    fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    fn wish(&mut self, wish: Wish) {
        self.grant(MemberId::HOST, wish);
    }

    fn leave(&mut self) {
        while let Some(peer) = self.peers.first() {
            self.send_away(peer.line.link, Refusal::Closed);
        }
        self.is_gone = true;
        self.starting = None;
        self.follow_listing();
        self.hand_out(true);
    }

    fn status(&self) -> Status {
        let running = self.referee.as_ref().filter(|referee| referee.ending().is_none());
        match (&self.starting, running.map(Referee::starts_in)) {
            _ if self.is_gone => Status::Gone,
            _ if self.invite.is_none() => Status::Connecting,
            (Some(job), _) => Status::Loading(job.progress.share()),
            (None, Some(Some(Duration::ZERO))) => Status::Playing,
            (None, Some(left)) => Status::Starting(left),
            (None, None) => Status::Open,
        }
    }

    fn is_busy(&self) -> bool {
        self.starting.is_some()
    }

    fn me(&self) -> Option<MemberId> {
        Some(MemberId::HOST)
    }

    fn invite(&self) -> Option<&Invite> {
        self.invite.as_ref()
    }

    fn roster(&self) -> Option<&Roster> {
        Some(&self.lobby.roster)
    }

    fn rules(&self) -> Option<&Rules> {
        Some(&self.lobby.rules)
    }

    fn timeline(&self) -> Option<&Timeline> {
        self.referee.as_ref().map(|referee| &referee.timeline)
    }

    fn timeline_mut(&mut self) -> Option<&mut Timeline> {
        self.referee.as_mut().map(|referee| &mut referee.timeline)
    }

    fn blend(&self) -> f32 {
        self.referee.as_ref().map_or(1.0, |referee| referee.pace.blend())
    }

    fn as_host(&mut self) -> Option<&mut Host> {
        Some(self)
    }
}
