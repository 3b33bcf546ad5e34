//! What the host does with whatever arrives: letting callers in, hearing guests, and sending away those who misbehave.

use std::time::Duration;

use super::lobby::Admission;
use super::peer::Peer;
use super::{Host, Page};
use crate::online::allowance::Allowance;
use crate::online::line::Line;
use crate::online::link::{Address, Arrival, LinkId, Relay};
use crate::online::wire::{
    self, Edition, Fault, Hello, Holding, Knock, MAX_FROM_GUEST, Refusal, Report, ToGuest, ToHost,
};
use crate::online::{Failure, Invite, MemberId, News, Wish};
use crate::sim::ticks;
use crate::text::{msg, phrase};

/// How many links may be open that have not said who they are, and for how long.
const MAX_STRANGERS: usize = 32;
const INTRODUCTION: Duration = Duration::from_secs(5);
/// For how many ticks a packed replay does for whoever joins, and for whoever has diverged. The inputs since follow it.
const PACKED_LIFE: u32 = ticks(10);
const FRESH_LIFE: u32 = 15;
const MESSAGES: Allowance = Allowance::new(100.0, 20.0);
/// How often the host is told of a caller with another version.
pub const OTHER_EDITIONS: Allowance = Allowance::new(2.0, 0.1);

impl Host {
    pub(super) fn receive(&mut self, arrival: Arrival) {
        let (link, outcome) = match arrival {
            Arrival::Listening(address) => return self.open_at(address),
            Arrival::Serving(outcome) => return self.page = outcome.map_or_else(Page::Failed, Page::Served),
            Arrival::Unusable(cause) => return self.fail(Failure::NoNetwork(cause)),
            Arrival::Opened(link) => return self.greet(link),
            Arrival::Closed(link) => return self.drop_link(link),
            Arrival::Message(link, bytes) if bytes.len() > MAX_FROM_GUEST => (link, Err(Fault::Oversized)),
            Arrival::Message(link, bytes) => match self.strangers.iter().position(|line| line.link == link) {
                Some(index) => (link, self.answer_knock(index, &bytes)),
                None => (link, self.take_message(link, &bytes)),
            },
            // A guest sends none until it has been let in.
            Arrival::Datagram(link, _) if self.strangers.iter().any(|line| line.link == link) => {
                (link, Err(Fault::Flood))
            }
            Arrival::Datagram(link, bytes) => (link, self.take_datagram(link, &bytes)),
        };
        if let Err(fault) = outcome {
            log::info!("a link is closed: {fault:?}");
            if let Some(member) = self.member_on(link).and_then(|id| self.lobby.roster.member(id)) {
                self.news.push(News::Problem(phrase!("room-dropped", name = &member.name).into()));
            }
            if let Some(ledger) = self.member_on(link).and_then(|id| self.lobby.register.of(id)) {
                ledger.penalise();
            }
            self.send_away(link, Refusal::Misbehaved);
        }
    }

    fn open_at(&mut self, address: Address) {
        if self.relay != Relay::None && address.relay.is_none() {
            self.news.push(News::Problem(msg("room-no-relay").into()));
        }
        self.invite = Some(Invite { address, secret: self.new_secret() });
        self.news.push(News::Entered);
    }

    fn greet(&mut self, link: LinkId) {
        if self.strangers.len() == MAX_STRANGERS {
            self.drop_link(self.strangers[0].link);
        }
        self.strangers.push(Line::new(link, MESSAGES));
    }

    pub(super) fn member_on(&self, link: LinkId) -> Option<MemberId> {
        self.peers.iter().find(|peer| peer.line.link == link).map(|peer| peer.member)
    }

    pub(super) fn link_of(&self, id: MemberId) -> Option<LinkId> {
        self.peers.iter().find(|peer| peer.member == id).map(|peer| peer.line.link)
    }

    fn drop_link(&mut self, link: LinkId) {
        if let Some(id) = self.member_on(link) {
            self.lobby.set_present(id, false);
        }
        self.endpoint.close(link);
        self.strangers.retain(|line| line.link != link);
        self.peers.retain(|peer| peer.line.link != link);
    }

    pub(super) fn send_away(&mut self, link: LinkId, refusal: Refusal) {
        self.endpoint.send(link, wire::encode(&ToGuest::Refused(refusal)));
        self.drop_link(link);
    }

    /// Closes the links that have been silent for too long, or have stopped reading.
    pub(super) fn drop_the_lost(&mut self) {
        let strangers = self.strangers.iter().filter(|line| line.age() > INTRODUCTION);
        let peers = self.peers.iter().filter(|peer| peer.is_lost(self.endpoint.as_ref())).map(|peer| &peer.line);
        for link in strangers.chain(peers).map(|line| line.link).collect::<Vec<_>>() {
            self.drop_link(link);
        }
    }

    fn answer_knock(&mut self, stranger: usize, bytes: &[u8]) -> Result<(), Fault> {
        let link = self.strangers[stranger].link;
        let (knock, rest) = postcard::take_from_bytes::<Knock>(bytes).map_err(|_| Fault::Malformed)?;
        // Hashes are compared in constant time.
        let is_invited =
            self.invite.as_ref().is_some_and(|own| blake3::hash(&own.secret) == blake3::hash(&knock.secret));
        let edition = Edition::of(self.means.games);
        if knock.edition != edition {
            if is_invited && self.other_editions.take() {
                let told = if knock.edition < edition { msg("room-caller.older") } else { msg("room-caller.newer") };
                self.news.push(News::Problem(told.into()));
            }
            self.endpoint.send(link, wire::encode(&ToGuest::OtherEdition(edition)));
            self.drop_link(link);
            return Ok(());
        }
        let hello: Hello = wire::decode(rest)?;
        match self.lobby.admit(&hello, is_invited) {
            Admission::New(id) => self.welcome(stranger, id, hello.has, false),
            Admission::Back(id) => self.welcome(stranger, id, hello.has, true),
            Admission::NotYet => self.drop_link(link),
            Admission::Refused(refusal) => self.send_away(link, refusal),
        }
        Ok(())
    }

    fn welcome(&mut self, stranger: usize, id: MemberId, has: Holding, is_known: bool) {
        let mut peer = Peer::new(self.strangers.remove(stranger), id);
        if let Some(old) = self.link_of(id) {
            self.send_away(old, Refusal::Replaced);
            self.publish();
        }
        self.lobby.set_present(id, true);
        peer.line.send(self.endpoint.as_mut(), &ToGuest::Welcome(peer.member));
        peer.line.send(self.endpoint.as_mut(), &ToGuest::Roster(self.lobby.roster.clone()));
        if let Some(invite) = self.invite.as_ref().filter(|_| is_known) {
            peer.line.send(self.endpoint.as_mut(), &ToGuest::Secret(invite.secret));
        }
        match &self.referee {
            Some(referee) if is_known && has == Holding::Match(referee.number) => peer.go_on(),
            Some(referee) if referee.ending().is_none() || has != Holding::Nothing => {
                let parcel = self.parcel(PACKED_LIFE);
                peer.send_match(self.endpoint.as_mut(), parcel);
            }
            _ => {}
        }
        if let Some(ending) = self.ending().filter(|_| peer.has_match()) {
            peer.line.send(self.endpoint.as_mut(), &ToGuest::End(ending));
        }
        self.peers.push(peer);
    }

    fn take_message(&mut self, link: LinkId, bytes: &[u8]) -> Result<(), Fault> {
        let Some(index) = self.peers.iter().position(|peer| peer.line.link == link) else { return Ok(()) };
        let id = self.peers[index].member;
        match self.peers[index].line.take_message(bytes)? {
            ToHost::Wish(Wish::Say(remark)) if !remark.is_sound() => return Err(Fault::Oversized),
            ToHost::Wish(wish) => self.grant(id, wish),
            ToHost::Reload => return self.reload(index),
            ToHost::Leave => {
                self.drop_link(link);
                self.lobby.part(id);
            }
        }
        Ok(())
    }

    fn reload(&mut self, peer: usize) -> Result<(), Fault> {
        let id = self.peers[peer].member;
        if !self.lobby.register.of(id).is_some_and(|ledger| ledger.reloads.take()) {
            return Err(Fault::Flood);
        }
        let Some(member) = self.lobby.roster.member(id).filter(|_| self.referee.is_some()) else { return Ok(()) };
        self.news.push(News::Problem(phrase!("room-diverged.other", name = &member.name).into()));
        // The guest keeps this beside its own, so it must reach past where they parted.
        let parcel = self.parcel(FRESH_LIFE);
        self.peers[peer].send_match(self.endpoint.as_mut(), parcel);
        Ok(())
    }

    fn take_datagram(&mut self, link: LinkId, bytes: &[u8]) -> Result<(), Fault> {
        let Some(peer) = self.peers.iter_mut().find(|peer| peer.line.link == link) else { return Ok(()) };
        let (Some(report), Some(referee)) = (peer.line.take_datagram::<Report>(bytes)?, &mut self.referee) else {
            return Ok(());
        };
        // After its end the seats may have changed hands.
        if peer.take_report(&report, referee)? && referee.ending().is_none() {
            referee.take(self.lobby.roster.seats_of(peer.member), &report.runs)?;
        }
        Ok(())
    }
}
