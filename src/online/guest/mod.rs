//! A guest in a room. It trusts the host with the match, and with nothing else.

mod caller;
mod fetch;
mod follower;

use std::time::Duration;

use super::line::{BRISK, IDLE, STEADY};
use super::link::{Arrival, MAX_WAITING, Relay};
use super::room::comings_and_goings;
use super::wire::{self, Edition, Ending, Fault, Hello, Holding, Knock, ToGuest, ToHost, Token, Update};
use super::{
    Allowance, Failure, Invite, Local, Means, MemberId, News, Room, Roster, Rules, Seating, Status, Timeline, Wish,
};
use crate::game::Skill;
use crate::replay::file::{MAX_BYTES, Replay};
use caller::Caller;
use fetch::Fetch;
use follower::Follower;

/// It gives up when one match has diverged more often, and keeps the recordings of no more in one room.
const MAX_DIVERGENCES: u32 = 3;
/// How many matches a host may send, since each takes a thread to check and a place among the replays.
const MATCHES: Allowance = Allowance::new(10.0, 0.1);

#[derive(Clone, Debug)]
pub struct Joining {
    pub invite: Invite,
    pub name: String,
    /// What makes this player the same one in another run. It never leaves the machine.
    pub identity: [u8; 32],
    pub wants_seat: bool,
    pub last_seating: Option<Seating>,
    /// Whether the player has agreed to the relay that the invite names.
    pub uses_relay: bool,
    /// The computer plays this machine's seats with this skill, and it is always ready.
    pub unattended: Option<Skill>,
}

pub struct Guest {
    means: Means,
    joining: Joining,
    caller: Caller,
    me: Option<MemberId>,
    roster: Option<(Roster, Rules)>,
    /// With the numbers of the match and of its sending.
    fetch: Option<([u16; 2], Fetch)>,
    follower: Option<Follower>,
    ending: Option<Ending>,
    /// This machine's own recording of a match that has diverged, until the host's has come.
    doubted: Option<Box<Replay>>,
    divergences: u32,
    kept_evidence: u32,
    matches: Allowance,
    news: Vec<News>,
    is_gone: bool,
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        log::info!("the host's link is closed: {fault:?}");
        Self::Garbled
    }
}

impl Guest {
    pub fn new(joining: Joining, means: Means) -> Self {
        let address = &joining.invite.address;
        let relay = address.relay.clone().filter(|_| joining.uses_relay).map_or(Relay::None, Relay::Own);
        Self {
            caller: Caller::new(means.network.connect(&relay), address, joining.uses_relay),
            means,
            joining,
            me: None,
            roster: None,
            fetch: None,
            follower: None,
            ending: None,
            doubted: None,
            divergences: 0,
            kept_evidence: 0,
            matches: MATCHES,
            news: Vec::new(),
            is_gone: false,
        }
    }

    fn greeting(&self) -> Vec<u8> {
        let Joining { invite, name, identity, wants_seat, last_seating, .. } = &self.joining;
        let hash = blake3::keyed_hash(identity, &invite.address.key);
        let token: Token = *hash.as_bytes().first_chunk().expect("a token is shorter than a hash");
        let has = match &self.follower {
            _ if self.doubted.is_some() => Holding::Diverged,
            Some(follower) if !follower.has_ended => Holding::Match(follower.number),
            _ => Holding::Nothing,
        };
        let knock = Knock { edition: Edition::of(self.means.games), secret: invite.secret };
        wire::encode(&(
            knock,
            Hello { token, name: name.clone(), wants_seat: *wants_seat, has, last_seating: *last_seating },
        ))
    }

    fn send(&mut self, message: &ToHost) {
        if let Some((line, endpoint)) = self.caller.open_line() {
            line.send(endpoint, message);
        }
    }

    fn receive(&mut self, arrival: Arrival) -> Result<(), Failure> {
        match arrival {
            Arrival::Listening(_) | Arrival::Serving(_) => {}
            Arrival::Unusable(cause) => return Err(Failure::NoNetwork(cause)),
            Arrival::Opened(link) => {
                // A new link is sent the match from its start.
                self.fetch = None;
                self.caller.opened(link, self.greeting());
            }
            Arrival::Closed(link) => self.caller.closed(link),
            Arrival::Message(link, bytes) => {
                let Some(line) = self.caller.line_of(link) else { return Ok(()) };
                let message = line.take_message(&bytes)?;
                self.take_message(message)?;
            }
            Arrival::Datagram(link, bytes) => {
                let Some(line) = self.caller.line_of(link) else { return Ok(()) };
                let (update, delay) =
                    (line.take_datagram::<Update>(&bytes)?, line.round_trip().unwrap_or_default() / 2);
                if let Some(update) = update
                    && let Some(follower) = self.follower_of(update.number)
                {
                    follower.take_update(&update, delay)?;
                }
            }
        }
        Ok(())
    }

    fn follower_of(&mut self, number: u16) -> Option<&mut Follower> {
        self.follower
            .as_mut()
            .filter(|follower| follower.number == number && self.doubted.is_none() && self.fetch.is_none())
    }

    fn take_message(&mut self, message: ToGuest) -> Result<(), Failure> {
        match message {
            ToGuest::OtherEdition(hosts) if hosts < Edition::of(self.means.games) => return Err(Failure::HostIsOlder),
            ToGuest::OtherEdition(_) => return Err(Failure::HostIsNewer),
            ToGuest::Refused(refusal) => return Err(Failure::Refused(refusal)),
            ToGuest::Welcome(id) => {
                self.me = Some(id);
                self.caller.welcomed();
            }
            ToGuest::Roster(roster) => self.take_roster(roster)?,
            ToGuest::Said(_, remark) if !remark.is_sound() => return Err(Fault::Oversized.into()),
            ToGuest::Said(from, remark) => {
                let name = self.roster().and_then(|roster| roster.member(from)).map(|member| member.name.clone());
                self.news.extend(name.map(|name| News::Said { from, name, remark }));
            }
            ToGuest::Begin { bytes, .. } if u64::from(bytes) > MAX_BYTES => return Err(Fault::Oversized.into()),
            ToGuest::Begin { number, sending, bytes } => {
                if !self.matches.take() {
                    return Err(Fault::Flood.into());
                }
                self.fetch = Some(([number, sending], Fetch::Parts { bytes: Vec::new(), total: bytes as usize }));
            }
            ToGuest::Part(part) => self.take_part(&part)?,
            ToGuest::Inputs { number, runs } => {
                if let Some(follower) = self.follower_of(number) {
                    follower.take_runs(&runs)?;
                }
            }
            ToGuest::Secret(secret) => self.joining.invite.secret = secret,
            ToGuest::End(ending) => self.ending = Some(ending),
        }
        Ok(())
    }

    fn take_roster(&mut self, roster: Roster) -> Result<(), Fault> {
        let game = self.means.games.iter().find(|game| game.id == roster.game).ok_or(Fault::Malformed)?;
        let me = self.me.and_then(|id| roster.member(id)).filter(|_| roster.is_sound()).ok_or(Fault::Malformed)?;
        if self.joining.unattended.is_some() && !me.is_ready && !roster.is_playing {
            self.send(&ToHost::Wish(Wish::Ready(true)));
        }
        if self.roster.is_none() {
            self.news.push(News::Entered);
        }
        self.news.extend(comings_and_goings(self.roster(), &roster));
        let rules = Rules::from_pairs(game, &roster.options);
        self.roster = Some((roster, rules));
        Ok(())
    }

    fn follow_match(&mut self, elapsed: Duration, local: &mut dyn Local) -> Result<(), Failure> {
        let Some(number) = self.follower.as_ref().map(|follower| follower.number) else { return Ok(()) };
        let ending = self.ending.filter(|ending| ending.number == number);
        let Some(follower) = self.follower_of(number) else { return Ok(()) };
        let had_ended = follower.has_ended;
        if follower.update(elapsed, ending, local).is_err() {
            self.doubted = Some(follower.timeline.replay().into());
            self.divergences += 1;
            if self.divergences > MAX_DIVERGENCES {
                return Err(Failure::Diverged);
            }
            match self.caller.open_line() {
                Some((line, endpoint)) => line.send(endpoint, &ToHost::Reload),
                // It may already have told the host that its match is sound.
                None => self.caller.hang_up(),
            }
            return Ok(());
        }
        let is_last = follower.has_ended && !had_ended;
        self.hand_out(is_last);
        self.news.extend(is_last.then_some(News::Ended));
        Ok(())
    }

    fn hand_out(&mut self, is_last: bool) {
        let unsaved = self.timeline_mut().and_then(|timeline| timeline.take_unsaved(is_last));
        self.news.extend(unsaved.map(|replay| News::Recorded(replay.into())));
    }

    fn report(&mut self) {
        let follower = self.follower.as_ref().filter(|_| self.doubted.is_none() && self.fetch.is_none());
        let interval = match follower.filter(|follower| !follower.has_ended) {
            Some(follower) if follower.is_real_time() => BRISK,
            Some(_) => STEADY,
            None => IDLE,
        };
        if let Some((line, endpoint)) = self.caller.open_line().filter(|(line, _)| line.is_due(interval)) {
            line.send_datagram(endpoint, line.datagram(follower.map(Follower::report).as_ref()));
        }
    }

    fn try_update(&mut self, elapsed: Duration, local: &mut dyn Local) -> Result<(), Failure> {
        self.caller.advance(elapsed);
        self.matches.refill(elapsed);
        for _ in 0..2 * MAX_WAITING {
            let Some(arrival) = self.caller.endpoint.poll() else { break };
            if let Err(failure) = self.receive(arrival) {
                // What came before it is kept.
                self.run_out(local);
                return Err(failure);
            }
        }
        self.caller.tend()?;
        self.follow_match(elapsed, local)?;
        self.follow_loading()?;
        self.report();
        Ok(())
    }

    /// Plays through the final ticks that have not been shown, so that the recording has them all.
    fn run_out(&mut self, local: &mut dyn Local) {
        if let Some(follower) = self.follower.as_mut().filter(|_| self.doubted.is_none()) {
            follower.run_out(local);
        }
        self.follow_match(Duration::ZERO, local).ok();
    }
}

impl Room for Guest {
    fn update(&mut self, elapsed: Duration, local: &mut dyn Local) {
        if !self.is_gone
            && let Err(failure) = self.try_update(elapsed, local)
        {
            self.leave();
            self.news.push(News::Failed(failure));
        }
    }

    fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    fn wish(&mut self, wish: Wish) {
        self.send(&ToHost::Wish(wish));
    }

    fn leave(&mut self) {
        self.send(&ToHost::Leave);
        self.caller.hang_up();
        self.fetch = None;
        self.is_gone = true;
        if self.doubted.is_none() {
            self.hand_out(true);
        }
    }

    fn status(&self) -> Status {
        let follower = self.follower.as_ref().filter(|follower| !follower.has_ended);
        match (self.caller.missed_for(), &self.fetch, follower) {
            _ if self.is_gone => Status::Gone,
            _ if self.roster.is_none() => Status::Connecting,
            (Some(time), ..) => Status::Reconnecting(time),
            (_, Some((_, Fetch::Parts { bytes, total })), _) => {
                Status::Loading(0.2 * bytes.len() as f32 / (*total).max(1) as f32)
            }
            (_, Some((_, Fetch::Loading(job, _))), _) => Status::Loading(0.2 + 0.8 * job.progress.share()),
            _ if self.doubted.is_some() => Status::Loading(0.0),
            (.., Some(follower)) => match (follower.catching_up(), follower.starts_in) {
                (Some(share), _) => Status::Loading(share),
                (None, Some(Duration::ZERO)) => Status::Playing,
                (None, left) => Status::Starting(left),
            },
            (.., None) => Status::Open,
        }
    }

    fn is_busy(&self) -> bool {
        matches!(self.fetch, Some((_, Fetch::Loading(..))))
    }

    fn me(&self) -> Option<MemberId> {
        self.me
    }

    fn invite(&self) -> Option<&Invite> {
        Some(&self.joining.invite)
    }

    fn roster(&self) -> Option<&Roster> {
        self.roster.as_ref().map(|(roster, _)| roster)
    }

    fn rules(&self) -> Option<&Rules> {
        self.roster.as_ref().map(|(_, rules)| rules)
    }

    fn timeline(&self) -> Option<&Timeline> {
        self.follower.as_ref().map(|follower| &follower.timeline)
    }

    fn timeline_mut(&mut self) -> Option<&mut Timeline> {
        self.follower.as_mut().map(|follower| &mut follower.timeline)
    }

    fn blend(&self) -> f32 {
        self.follower.as_ref().map_or(1.0, |follower| follower.pace.blend())
    }
}
