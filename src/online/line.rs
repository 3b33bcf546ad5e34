//! An open link: how long its round trip is, how long it has been silent, and how much may pass over it.

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::allowance::Allowance;
use super::link::{Endpoint, LinkId};
use super::wire::{self, Datagram, Fault};

/// A link that is silent for this long is given up.
const SILENCE: Duration = Duration::from_secs(10);
/// An update that took longer was this machine's own stall, which says nothing about the other.
const STALL: Duration = Duration::from_millis(250);
/// Datagrams that may come. The burst is more than can wait for a machine that has stalled.
const DATAGRAMS: Allowance = Allowance::new(1500.0, 200.0);
/// The bytes on the wire of the datagrams that are sent.
const BUDGET: Allowance = Allowance::new(1500.0, 10_000.0);

/// How often datagrams are sent: at every tick in real time, and less often where nothing is guessed.
pub const BRISK: Duration = Duration::from_millis(12);
pub const STEADY: Duration = Duration::from_millis(44);
pub const IDLE: Duration = Duration::from_millis(250);

#[derive(Debug)]
pub struct Line {
    pub link: LinkId,
    age: Duration,
    silence: Duration,
    has_stalled: bool,
    /// The other end's last stamp, and when it came.
    stamp: Option<(u16, Duration)>,
    round_trip: Option<Duration>,
    /// When the last datagram was sent.
    sent: Option<Duration>,
    budget: Allowance,
    datagrams: Allowance,
    messages: Allowance,
}

impl Line {
    /// `messages` limits those that come.
    pub fn new(link: LinkId, messages: Allowance) -> Self {
        Self {
            link,
            age: Duration::ZERO,
            silence: Duration::ZERO,
            has_stalled: false,
            stamp: None,
            round_trip: None,
            sent: None,
            budget: BUDGET,
            datagrams: DATAGRAMS,
            messages,
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.age += elapsed;
        self.silence += elapsed.min(4 * STALL);
        self.has_stalled = elapsed > STALL;
        for allowance in [&mut self.budget, &mut self.datagrams, &mut self.messages] {
            allowance.refill(elapsed);
        }
    }

    pub fn age(&self) -> Duration {
        self.age
    }

    pub fn silence(&self) -> Duration {
        self.silence
    }

    pub fn is_dead(&self) -> bool {
        self.silence > SILENCE
    }

    pub fn round_trip(&self) -> Option<Duration> {
        self.round_trip
    }

    pub fn take_message<T: DeserializeOwned>(&mut self, bytes: &[u8]) -> Result<T, Fault> {
        if !self.messages.take() {
            return Err(Fault::Flood);
        }
        self.silence = Duration::ZERO;
        wire::decode(bytes)
    }

    pub fn take_datagram<T: DeserializeOwned>(&mut self, bytes: &[u8]) -> Result<Option<T>, Fault> {
        if !self.datagrams.take() {
            return Err(Fault::Flood);
        }
        let Datagram { stamp, echo, play } = wire::decode(bytes)?;
        self.silence = Duration::ZERO;
        self.stamp = Some((stamp, self.age));
        if let Some(echo) = echo.filter(|_| !self.has_stalled) {
            // Clocks that differ in speed can make a short trip come out below zero.
            let millis = (self.age.as_millis() as u16).wrapping_sub(echo).cast_signed().max(0);
            self.note_trip(Duration::from_millis(millis as u64));
        }
        Ok(play)
    }

    /// One long trip, as when the other machine has stalled, counts for little.
    fn note_trip(&mut self, trip: Duration) {
        let before = self.round_trip.unwrap_or(trip);
        self.round_trip = Some((7 * before + trip.min(2 * before + Duration::from_millis(50))) / 8);
    }

    /// Whether it is time for the next of the datagrams that are sent every `interval`. Costly ones go less often.
    pub fn is_due(&self, interval: Duration) -> bool {
        self.sent.is_none_or(|sent| self.age - sent >= interval) && !self.budget.is_spent()
    }

    pub fn datagram<T: Serialize>(&self, play: Option<&T>) -> Vec<u8> {
        let echo = self.stamp.map(|(stamp, came)| stamp.wrapping_add((self.age - came).as_millis() as u16));
        wire::encode(&Datagram { stamp: self.age.as_millis() as u16, echo, play })
    }

    pub fn send_datagram(&mut self, endpoint: &mut dyn Endpoint, datagram: Vec<u8>) {
        self.sent = Some(self.age);
        self.budget.spend((datagram.len() + endpoint.overhead(self.link)) as f32);
        endpoint.send_datagram(self.link, datagram);
    }

    pub fn send(&self, endpoint: &mut dyn Endpoint, message: &impl Serialize) {
        endpoint.send(self.link, wire::encode(message));
    }
}
