//! What only the host knows of those who call: who has been here before, and what each may still ask for.

use std::collections::VecDeque;
use std::time::Duration;

use crate::online::wire::Token;
use crate::online::{Allowance, MemberId, Remark};

/// How long a member whose link has gone is waited for. One with a seat in a match is waited for until it ends.
pub const GRACE: Duration = Duration::from_secs(45);
/// How often a newcomer is let in, and how often each member is let in again. Either may cost a replay.
const NEWCOMERS: Allowance = Allowance::new(40.0, 2.0);
const RETURNS: Allowance = Allowance::new(8.0, 0.2);
const RELOADS: Allowance = Allowance::new(3.0, 0.05);
/// The returns that being dropped for a fault costs.
const PENALTY: f32 = 6.0;
/// How many of those who have gone are remembered.
const MAX_FORMER: usize = 256;

/// It outlives the member's links, so that a new one brings no new allowance.
pub struct Ledger {
    pub id: MemberId,
    token: Option<Token>,
    /// How many more seats it would have, if they were open.
    pub wanted_seats: usize,
    /// How much longer it is waited for, while it is away.
    pub grace: Duration,
    pub remarks: Allowance,
    pub returns: Allowance,
    pub reloads: Allowance,
}

impl Ledger {
    fn new(id: MemberId, token: Option<Token>) -> Self {
        Self { id, token, wanted_seats: 0, grace: GRACE, remarks: Remark::HEARD, returns: RETURNS, reloads: RELOADS }
    }

    pub fn penalise(&mut self) {
        self.returns.spend(PENALTY);
    }
}

struct Former {
    token: Token,
    id: MemberId,
    is_banned: bool,
}

pub struct Register {
    /// One for each member.
    pub ledgers: Vec<Ledger>,
    former: VecDeque<Former>,
    newcomers: Allowance,
    last_id: u32,
}

impl Default for Register {
    /// It has only the host.
    fn default() -> Self {
        Self {
            ledgers: vec![Ledger::new(MemberId::HOST, None)],
            former: VecDeque::new(),
            newcomers: NEWCOMERS,
            last_id: 0,
        }
    }
}

impl Register {
    pub fn of(&mut self, id: MemberId) -> Option<&mut Ledger> {
        self.ledgers.iter_mut().find(|ledger| ledger.id == id)
    }

    pub fn with_token(&mut self, token: &Token) -> Option<&mut Ledger> {
        self.ledgers.iter_mut().find(|ledger| ledger.token.as_ref() == Some(token))
    }

    pub fn is_banned(&self, token: &Token) -> bool {
        self.former.iter().any(|former| former.is_banned && former.token == *token)
    }

    /// Nothing if too many have come lately. One who was here before has the same id, and so stays muted.
    pub fn enrol(&mut self, token: Token) -> Option<&mut Ledger> {
        if !self.newcomers.take() {
            return None;
        }
        let former = self.former.iter().position(|former| former.token == token).and_then(|at| self.former.remove(at));
        let id = former.map_or(MemberId(self.last_id + 1), |former| former.id);
        self.last_id = self.last_id.max(id.0);
        Some(self.ledgers.push_mut(Ledger::new(id, Some(token))))
    }

    pub fn strike(&mut self, id: MemberId, is_banned: bool) {
        if self.former.len() == MAX_FORMER {
            self.former.pop_front();
        }
        let token = self.of(id).and_then(|ledger| ledger.token);
        self.former.extend(token.map(|token| Former { token, id, is_banned }));
        self.ledgers.retain(|ledger| ledger.id != id);
    }

    pub fn update(&mut self, elapsed: Duration) {
        self.newcomers.refill(elapsed);
        for ledger in &mut self.ledgers {
            ledger.grace = ledger.grace.saturating_sub(elapsed);
            for allowance in [&mut ledger.remarks, &mut ledger.returns, &mut ledger.reloads] {
                allowance.refill(elapsed);
            }
        }
    }
}
