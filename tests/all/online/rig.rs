//! A host and its guests with no app, whose seats the computer plays.

use std::rc::Rc;
use std::time::Duration;

use carom::game::{Match, Skill};
use carom::games;
use carom::online::link::Relay;
use carom::online::link::memory::{Conditions, Machine, Memory};
use carom::online::{
    Failure, Guest, Host, Hosting, Invite, Joining, Local, Means, MemberId, News, Occupant, Opening, Room, Roster,
    Rules, Timeline,
};
use carom::runner::Scheduler;
use carom::sim::Workers;
use carom::storage::Store;
use serde_json::Value;

use crate::driver::{game, options};

pub const STEP: Duration = Duration::from_millis(8);

pub fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

/// A guest's line that gives this round trip to a host on a perfect one.
pub fn line(round_trip: u64, jitter: u64, loss: f32) -> Conditions {
    Conditions { delay: ms(round_trip) / 2, jitter: ms(jitter), loss, bytes_per_second: None }
}

/// The events that a machine's people have been shown, and those that were final.
#[derive(Default)]
pub struct Seen {
    pub shown: Vec<u8>,
    pub settled: Vec<u8>,
}

impl Local for Seen {
    fn on_shown(&mut self, shown: &dyn Match) {
        shown.write_events(&mut self.shown).unwrap();
    }

    fn on_settled(&mut self, settled: &dyn Match) {
        settled.write_events(&mut self.settled).unwrap();
    }
}

pub fn events(lines: &[u8], name: &str) -> Vec<Value> {
    let all = serde_json::Deserializer::from_slice(lines).into_iter::<Value>().map(Result::unwrap);
    all.filter(|line| line["event"] == name).collect()
}

pub struct Peer {
    pub room: Box<dyn Room>,
    pub machine: Machine,
    pub news: Vec<News>,
    pub seen: Seen,
    /// Of its clock.
    pub speed: f32,
    /// It does nothing until this much time has gathered.
    pub freeze: Duration,
    gathered: Duration,
}

impl Peer {
    fn new(room: impl Room + 'static, machine: Machine) -> Self {
        let (news, seen, freeze, gathered) = Default::default();
        Self { room: Box::new(room), machine, news, seen, speed: 1.0, freeze, gathered }
    }

    fn step(&mut self) {
        self.gathered += STEP.mul_f32(self.speed);
        if self.gathered < self.freeze {
            return;
        }
        self.freeze = Duration::ZERO;
        self.room.update(std::mem::take(&mut self.gathered), &mut self.seen);
        // Loading takes no time here, so that a seed gives the same run on any machine.
        while self.room.is_busy() {
            self.room.update(Duration::ZERO, &mut self.seen);
        }
        self.news.extend(self.room.take_news());
    }

    pub fn timeline(&self) -> &Timeline {
        self.room.timeline().expect("it has no match")
    }

    /// Its final ticks.
    pub fn ticks(&self) -> u32 {
        self.room.timeline().map_or(0, |timeline| timeline.settled.ticks())
    }

    pub fn count(&self, is_it: impl Fn(&News) -> bool) -> usize {
        self.news.iter().filter(|news| is_it(news)).count()
    }

    pub fn has_ended(&self) -> bool {
        self.count(|news| matches!(news, News::Ended)) > 0
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.news.iter().find_map(|news| if let News::Failed(failure) = news { Some(failure) } else { None })
    }

    pub fn is_told(&self, part: &str) -> bool {
        self.count(|news| matches!(news, News::Problem(text) if text.contains(part))) > 0
    }
}

pub fn means(machine: &Machine) -> Means {
    let network = Rc::new(machine.clone());
    Means { network, games: &games::ALL, scheduler: Scheduler::Slices, workers: Workers::default() }
}

/// The host has the first seat, and the others are open. It starts when they are taken.
pub fn hosting(id: &str, pairs: &str) -> Hosting {
    let rules = Rules { game: game(id), options: options(game(id), pairs) };
    Hosting {
        name: "Host".into(),
        opening: Opening::New(rules, vec![Occupant::Member(MemberId::HOST)]),
        relay: Relay::None,
        seed: 1,
        store: Store::disk(),
        unattended: Some(Skill::Hard),
        last_tick: None,
    }
}

/// The host is the first peer.
pub struct Table {
    pub network: Memory,
    pub peers: Vec<Peer>,
}

impl Table {
    pub fn new(seed: u64, hosting: Hosting) -> Self {
        let network = Memory::new(seed);
        let machine = network.machine(Conditions::default());
        let host = Peer::new(Host::new(Hosting { seed, ..hosting }, means(&machine)), machine);
        let mut table = Self { network, peers: vec![host] };
        table.step();
        table
    }

    /// A match that ends at `last_tick`, if not before, with a guest on each of the `lines` in the open seats.
    pub fn playing(id: &str, pairs: &str, last_tick: u32, lines: &[Conditions]) -> Self {
        let mut table = Self::new(1, Hosting { last_tick: Some(last_tick), ..hosting(id, pairs) });
        for &line in lines {
            table.join(line);
        }
        table.until("the first tick", |table| table.peers.iter().all(|peer| peer.ticks() > 0));
        table
    }

    pub fn host(&mut self) -> &mut Host {
        self.peers[0].room.as_host().unwrap()
    }

    pub fn roster(&self) -> &Roster {
        self.peers[0].room.roster().unwrap()
    }

    pub fn invite(&self) -> Invite {
        self.peers[0].room.invite().unwrap().clone()
    }

    /// The same `player` is the same person.
    pub fn joining(&self, player: usize) -> Joining {
        Joining {
            invite: self.invite(),
            name: format!("Guest {player}"),
            identity: [player as u8; 32],
            wants_seat: true,
            last_seating: None,
            uses_relay: false,
            unattended: Some(Skill::Hard),
        }
    }

    /// Returns the index of the new peer.
    pub fn join_as(&mut self, joining: Joining, line: Conditions) -> usize {
        let machine = self.network.machine(line);
        self.peers.push(Peer::new(Guest::new(joining, means(&machine)), machine));
        self.peers.len() - 1
    }

    pub fn join(&mut self, line: Conditions) -> usize {
        self.join_as(self.joining(self.peers.len()), line)
    }

    pub fn watch(&mut self, line: Conditions) -> usize {
        self.join_as(Joining { wants_seat: false, ..self.joining(self.peers.len()) }, line)
    }

    /// Ends a machine with no word to anybody.
    pub fn crash(&mut self, peer: usize) {
        self.peers[peer].machine.cut(Duration::from_secs(1 << 20));
        self.peers[peer].freeze = Duration::MAX;
    }

    pub fn step(&mut self) {
        self.network.advance(STEP);
        for peer in &mut self.peers {
            peer.step();
        }
    }

    pub fn pass(&mut self, millis: u64) {
        for _ in 0..millis / STEP.as_millis() as u64 {
            self.step();
        }
    }

    /// Returns how long it took.
    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> Duration {
        for steps in 0..450_000 {
            if holds(self) {
                return STEP * steps;
            }
            self.step();
        }
        let states: Vec<_> = self.peers.iter().map(|peer| (peer.room.status(), peer.ticks(), peer.failure())).collect();
        panic!("an hour passed without {what}: {states:?}");
    }

    /// Plays to the end, and checks that every machine but those that are `gone` has the host's match.
    #[track_caller]
    pub fn finish_without(&mut self, gone: &[usize]) {
        let stayers: Vec<usize> = (0..self.peers.len()).filter(|peer| !gone.contains(peer)).collect();
        let is_done = |peer: &Peer| peer.has_ended() || peer.failure().is_some();
        self.until("the end", |table| stayers.iter().all(|&peer| is_done(&table.peers[peer])));
        let end = |peer: &Peer| {
            (peer.ticks(), peer.timeline().settled.checksum(), peer.timeline().recording.to_replay().inputs)
        };
        for peer in stayers {
            assert_eq!(self.peers[peer].failure(), None, "peer {peer}");
            assert!(end(&self.peers[peer]) == end(&self.peers[0]), "peer {peer} has another match");
        }
    }

    /// The same for all, none of which has diverged on the way.
    #[track_caller]
    pub fn finish(&mut self) {
        self.finish_without(&[]);
        assert!(self.peers.iter().all(|peer| peer.count(|news| matches!(news, News::Diverged { .. })) == 0));
    }
}
