//! A guest's link to the host, which is dialled again whenever it is lost.

use std::time::Duration;

use crate::online::Failure;
use crate::online::allowance::Allowance;
use crate::online::line::Line;
use crate::online::link::{Address, Endpoint, LinkId};

/// How long one call may take to open, and the rest before the next.
const RING: Duration = Duration::from_secs(6);
const REST: Duration = Duration::from_millis(500);
/// How long it tries to get into a room, and how long to get back in.
const FIRST_PATIENCE: Duration = Duration::from_secs(12);
const LATER_PATIENCE: Duration = Duration::from_secs(40);
/// With a silence this long it says that it is reconnecting.
const WORRY: Duration = Duration::from_millis(1500);
/// Enough for the parts of the largest replay in a minute.
const MESSAGES: Allowance = Allowance::new(2000.0, 1000.0);

enum Stage {
    Resting(Duration),
    Ringing(LinkId, Duration),
    Open(Line),
}

pub struct Caller {
    pub endpoint: Box<dyn Endpoint>,
    address: Address,
    skips_relay: bool,
    stage: Stage,
    /// The time since the host was last known to have this machine in its room.
    absence: Duration,
    is_welcome: bool,
    has_opened: bool,
    has_been_in: bool,
}

impl Caller {
    pub fn new(endpoint: Box<dyn Endpoint>, address: &Address, uses_relay: bool) -> Self {
        Self {
            endpoint,
            address: Address { relay: address.relay.clone().filter(|_| uses_relay), ..address.clone() },
            skips_relay: address.relay.is_some() && !uses_relay,
            stage: Stage::Resting(Duration::ZERO),
            absence: Duration::ZERO,
            is_welcome: false,
            has_opened: false,
            has_been_in: false,
        }
    }

    fn link(&self) -> Option<LinkId> {
        match &self.stage {
            Stage::Resting(_) => None,
            Stage::Ringing(link, _) | Stage::Open(Line { link, .. }) => Some(*link),
        }
    }

    /// The line, if that is what `link` is.
    pub fn line_of(&mut self, link: LinkId) -> Option<&mut Line> {
        match &mut self.stage {
            Stage::Open(line) if line.link == link => Some(line),
            _ => None,
        }
    }

    /// The line and its endpoint, once the host has let it in.
    pub fn open_line(&mut self) -> Option<(&mut Line, &mut dyn Endpoint)> {
        match &mut self.stage {
            Stage::Open(line) if self.is_welcome => Some((line, self.endpoint.as_mut())),
            _ => None,
        }
    }

    /// Sends `greeting` if the link is the one that it is waiting for.
    pub fn opened(&mut self, link: LinkId, greeting: Vec<u8>) {
        if self.link() != Some(link) {
            return self.endpoint.close(link);
        }
        self.has_opened = true;
        self.stage = Stage::Open(Line::new(link, MESSAGES));
        self.endpoint.send(link, greeting);
    }

    pub fn welcomed(&mut self) {
        self.is_welcome = true;
        self.has_been_in = true;
        self.absence = Duration::ZERO;
    }

    pub fn closed(&mut self, link: LinkId) {
        if self.link() == Some(link) {
            self.hang_up();
        }
    }

    pub fn hang_up(&mut self) {
        if let Some(link) = self.link() {
            self.endpoint.close(link);
        }
        self.is_welcome = false;
        self.stage = Stage::Resting(REST);
    }

    /// For how long the host has been missed, if that is long enough to tell.
    pub fn missed_for(&self) -> Option<Duration> {
        Some(self.absence).filter(|&absence| absence > WORRY || !self.is_welcome)
    }

    /// Lets time pass, before what has arrived in it is looked at.
    pub fn advance(&mut self, elapsed: Duration) {
        // A stall of this machine's own does not count against the link.
        let counted = elapsed.min(Duration::from_secs(1));
        self.absence += counted;
        match &mut self.stage {
            Stage::Resting(left) | Stage::Ringing(_, left) => *left = left.saturating_sub(counted),
            Stage::Open(line) => line.advance(elapsed),
        }
    }

    /// Dials, hangs up or gives up, as is due.
    pub fn tend(&mut self) -> Result<(), Failure> {
        match &self.stage {
            Stage::Resting(Duration::ZERO) => self.stage = Stage::Ringing(self.endpoint.dial(&self.address), RING),
            Stage::Ringing(_, Duration::ZERO) => self.hang_up(),
            Stage::Open(line) if line.is_dead() => self.hang_up(),
            Stage::Open(line) if self.is_welcome => self.absence = line.silence(),
            _ => {}
        }
        match (self.has_been_in, self.has_opened) {
            (true, _) if self.absence > LATER_PATIENCE => Err(Failure::Lost),
            (false, true) if self.absence > FIRST_PATIENCE => Err(Failure::Mute),
            (false, false) if self.absence > FIRST_PATIENCE => {
                Err(Failure::Unreachable { skipped_relay: self.skips_relay })
            }
            _ => Ok(()),
        }
    }
}
