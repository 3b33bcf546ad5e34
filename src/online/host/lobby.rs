//! Who is let in, and who sits where. It knows no link and no match.

use std::time::Duration;

use super::register::{GRACE, Ledger, Register};
use crate::game::tournament::Tournament;
use crate::game::{Player, Seat};
use crate::online::roster::MAX_MEMBERS;
use crate::online::wire::{Hello, Refusal};
use crate::online::{MAX_NAME, MAX_WATCHERS, Member, MemberId, Occupant, Place, Roster, Rules, Seating, Wish};
use crate::sim::Side;
use crate::text::{is_same_name, msg, plain};

const OPEN: Place = Place { occupant: Occupant::Open, name: String::new() };

/// What becomes of a caller.
pub enum Admission {
    New(MemberId),
    Back(MemberId),
    /// It is hung up on, and will dial again.
    NotYet,
    Refused(Refusal),
}

pub struct Lobby {
    pub roster: Roster,
    pub rules: Rules,
    pub register: Register,
    /// The seed of the match that is being hosted on, and the seats of it whose own people are back.
    resumed: Option<u64>,
    claimed: Side,
}

impl Lobby {
    /// The host is the only member that `seats` may name.
    pub fn new(rules: Rules, seats: &[Occupant], host: &str) -> Self {
        let roster = Roster {
            game: rules.game.id.into(),
            options: rules.pairs(),
            seats: vec![OPEN; rules.seats()],
            members: Vec::new(),
            is_locked: false,
            is_listed: false,
            stands_in: true,
            is_playing: false,
            is_resuming: false,
            covered: Side::default(),
            awaited: Side::default(),
            tournament: None,
        };
        let mut lobby = Self { roster, rules, register: Register::default(), resumed: None, claimed: Side::default() };
        lobby.enrol(MemberId::HOST, host);
        for (seat, &occupant) in seats.iter().enumerate().take(lobby.roster.seats.len()) {
            match occupant {
                Occupant::Member(id) => lobby.seat(id, seat),
                other => lobby.roster.seats[seat].occupant = other,
            }
        }
        lobby
    }

    /// Sets the seats for going on with a recording of them. The host has those that are its `own`.
    pub fn resume(&mut self, seats: &[Seat], own: Seating) {
        let place = |(index, seat): (usize, &Seat)| {
            let occupant = match seat.player {
                Player::Computer(skill) => Occupant::Computer(skill),
                _ if own.seats.contains(index) => Occupant::Member(MemberId::HOST),
                _ => Occupant::Open,
            };
            Place { occupant, name: seat.name.chars().take(MAX_NAME).collect() }
        };
        self.roster.seats = seats.iter().enumerate().map(place).collect();
        self.roster.is_resuming = true;
        self.resumed = Some(own.seed);
        self.claimed = own.seats;
    }

    /// A name that is plain, short enough, and nobody else's. The `suffixes` are tried in turn.
    fn distinct(&self, wanted: &str, suffixes: impl Iterator<Item = String>) -> String {
        let wanted = plain(wanted);
        let wanted = Some(wanted.trim()).filter(|name| !name.is_empty()).unwrap_or(msg("room-nameless").text());
        let mut names =
            suffixes.map(|suffix| wanted.chars().take(MAX_NAME - suffix.len()).collect::<String>() + &suffix);
        names.find(|name| !self.is_taken(name)).expect("the suffixes never run out")
    }

    fn is_taken(&self, name: &str) -> bool {
        let seated = self.roster.seats.iter().filter(|place| place.occupant != Occupant::Open).map(|place| &place.name);
        let mut names = self.roster.members.iter().map(|member| &member.name).chain(seated);
        names.any(|other| is_same_name(other, name))
    }

    fn enrol(&mut self, id: MemberId, name: &str) {
        let name = self.distinct(name, [String::new()].into_iter().chain((2..).map(|number| format!(" {number}"))));
        self.roster.members.push(Member { id, name, is_ready: false, is_present: true, round_trip: None });
    }

    pub fn member_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.roster.members.iter_mut().find(|member| member.id == id)
    }

    /// A member that is coming back needs no invite any more.
    pub fn admit(&mut self, hello: &Hello, is_invited: bool) -> Admission {
        if let Some(ledger) = self.register.with_token(&hello.token) {
            return if ledger.returns.take() { Admission::Back(ledger.id) } else { Admission::NotYet };
        }
        let seats = if hello.wants_seat { self.seats_for(hello) } else { Side::default() };
        let watchers = self.roster.watchers().filter(|member| member.id != MemberId::HOST).count();
        if self.register.is_banned(&hello.token) {
            return Admission::Refused(Refusal::Removed);
        } else if !is_invited {
            return Admission::Refused(Refusal::OldInvite);
        } else if self.roster.is_locked {
            return Admission::Refused(Refusal::Locked);
        } else if (seats.is_empty() && watchers >= MAX_WATCHERS) || self.roster.members.len() >= MAX_MEMBERS {
            return Admission::Refused(Refusal::Full);
        }
        let Some(ledger) = self.register.enrol(hello.token) else { return Admission::NotYet };
        ledger.wanted_seats = usize::from(hello.wants_seat && seats.is_empty());
        let id = ledger.id;
        self.enrol(id, &hello.name);
        for seat in seats.seats() {
            // Whoever was keeping it warm gets the next that opens.
            if let Occupant::Member(other) = self.roster.seats[seat].occupant
                && let Some(ledger) = self.register.of(other)
            {
                ledger.wanted_seats += 1;
            }
            self.seat(id, seat);
        }
        self.claimed = self.claimed.with(self.claim_of(hello).among(seats));
        Admission::New(id)
    }

    /// The seats that it had in the match that is being hosted on, and that nobody else has claimed.
    fn claim_of(&self, hello: &Hello) -> Side {
        let had = hello.last_seating.filter(|last| Some(last.seed) == self.resumed).map(|last| last.seats);
        let people = self.roster.seats_where(|occupant| !matches!(occupant, Occupant::Computer(_)));
        had.unwrap_or_default().among(people).without(self.claimed)
    }

    /// Those that it can claim, which before the match it takes from anybody, or else an open one, and best the one that
    /// has its name. In a match only a person's seat is open.
    fn seats_for(&self, hello: &Hello) -> Side {
        let name_of = |seat: usize| &self.roster.seats[seat].name;
        let open =
            self.roster.open_seats().seats().filter(|&seat| !self.roster.is_playing || !name_of(seat).is_empty());
        let open: Side = open.collect();
        let claim = if self.roster.is_playing { self.claim_of(hello).among(open) } else { self.claim_of(hello) };
        let named = open.seats().find(|&seat| *name_of(seat) == hello.name);
        if claim.is_empty() { named.or(open.seats().next()).into_iter().collect() } else { claim }
    }

    fn seat(&mut self, id: MemberId, seat: usize) {
        let Some(member) = self.roster.member(id) else { return };
        let is_first = self.roster.seats_of(id).seats().all(|own| self.roster.seats[own].name != member.name);
        let name = match &self.roster.seats[seat].name {
            recorded if !recorded.is_empty() => recorded.clone(),
            _ if is_first => member.name.clone(),
            _ => self.distinct(&member.name, (1..).map(|number| format!(" +{number}"))),
        };
        self.roster.seats[seat] = Place { occupant: Occupant::Member(id), name };
    }

    /// A seat of a recording keeps its name.
    fn vacate(&mut self, seats: Side) {
        for seat in seats.seats() {
            self.roster.seats[seat].occupant = Occupant::Open;
            if !self.is_fixed() {
                self.roster.seats[seat].name.clear();
            }
        }
    }

    /// Whether the game, its options and its computer players are settled.
    pub fn is_fixed(&self) -> bool {
        self.roster.is_playing || self.roster.is_resuming
    }

    pub fn set_present(&mut self, id: MemberId, is_present: bool) {
        if let Some(member) = self.member_mut(id) {
            member.is_present = is_present;
            member.round_trip = None;
        }
        if let Some(ledger) = self.register.of(id) {
            ledger.grace = GRACE;
        }
    }

    /// It has gone of its own will, so only a seat in a match is kept for it.
    pub fn part(&mut self, id: MemberId) {
        self.set_present(id, false);
        if let Some(ledger) = self.register.of(id) {
            ledger.grace = Duration::ZERO;
        }
    }

    pub fn forget(&mut self, id: MemberId, is_banned: bool) {
        self.vacate(self.roster.seats_of(id));
        self.roster.members.retain(|member| member.id != id);
        self.register.strike(id, is_banned);
    }

    /// Gives up on those who have been away too long, and gives open seats to those who came for one.
    pub fn update(&mut self, elapsed: Duration) {
        self.register.update(elapsed);
        let is_gone = |ledger: &&Ledger| {
            let is_kept = self.roster.is_playing && !self.roster.seats_of(ledger.id).is_empty();
            !is_kept && ledger.grace.is_zero() && self.roster.member(ledger.id).is_some_and(|member| !member.is_present)
        };
        if let Some(id) = self.register.ledgers.iter().find(is_gone).map(|ledger| ledger.id) {
            self.forget(id, false);
        }
        if self.roster.fixture().is_some() {
            return self.seat_fixture();
        }
        if let Some(seat) = self.roster.open_seats().seats().next().filter(|_| !self.roster.is_playing)
            && let Some(ledger) = self.register.ledgers.iter_mut().find(|ledger| ledger.wanted_seats > 0)
        {
            ledger.wanted_seats -= 1;
            let id = ledger.id;
            self.seat(id, seat);
        }
    }

    /// Gives the seats to the next two of the tournament. The seat of one who is away waits for their name.
    fn seat_fixture(&mut self) {
        let Some(names) = self.roster.fixture().filter(|_| !self.is_fixed()) else { return };
        let place = |name: &str| {
            let member = self.roster.members.iter().find(|member| is_same_name(&member.name, name));
            Place { occupant: member.map_or(Occupant::Open, |member| Occupant::Member(member.id)), name: name.into() }
        };
        self.roster.seats = names.map(place).into();
    }

    pub fn set_tournament(&mut self, tournament: Option<Tournament>) {
        self.roster.tournament = tournament;
        self.vacate(self.roster.open_seats());
        self.unready_all();
        self.seat_fixture();
    }

    /// Whether one who should play the next match of the tournament is away.
    pub fn lacks_player(&self) -> bool {
        let is_here = |place: &Place| matches!(place.occupant, Occupant::Member(id) if self.roster.member(id).is_some_and(|member| member.is_present));
        self.roster.fixture().is_some() && !self.roster.seats.iter().all(is_here)
    }

    /// A wish that cannot be granted, as when another was quicker, changes nothing.
    pub fn grant(&mut self, id: MemberId, wish: &Wish) {
        let (own, open) = (self.roster.seats_of(id), self.roster.open_seats());
        let is_in = |side: Side, seat: u8| side.seats().any(|other| other == usize::from(seat));
        match *wish {
            _ if self.roster.is_playing => {}
            Wish::Ready(is_ready) => {
                if let Some(member) = self.member_mut(id) {
                    member.is_ready = is_ready;
                }
            }
            Wish::Sit(seat) if is_in(open, seat) => {
                self.vacate(own.seats().take(1).collect());
                self.seat(id, seat.into());
            }
            Wish::Add(seat) if is_in(open, seat) => self.seat(id, seat.into()),
            Wish::Stand(seat) if is_in(own, seat) => {
                self.vacate(Side::of(seat.into()));
                self.want_no_seat(id);
            }
            Wish::Team { seat, is_next } if !self.is_fixed() && (is_in(own, seat) || id == MemberId::HOST) => {
                let mut rules = self.rules.clone();
                rules.step_team(seat.into(), is_next);
                self.set_rules(rules);
            }
            _ => {}
        }
    }

    fn want_no_seat(&mut self, id: MemberId) {
        if let Some(ledger) = self.register.of(id) {
            ledger.wanted_seats = 0;
        }
    }

    /// Opens a seat or gives it to the computer. Whoever had it then watches.
    pub fn set_occupant(&mut self, seat: usize, occupant: Occupant) {
        if self.roster.is_playing || seat >= self.roster.seats.len() {
            return;
        }
        if let Occupant::Member(id) = self.roster.seats[seat].occupant {
            self.want_no_seat(id);
        }
        if !self.roster.is_resuming {
            self.roster.seats[seat] = Place { occupant, ..OPEN };
        } else if matches!(self.roster.seats[seat].occupant, Occupant::Member(_)) {
            self.vacate(Side::of(seat));
        }
    }

    /// Those whose seats the new rules do not have get the next that are open.
    pub fn set_rules(&mut self, rules: Rules) {
        if self.is_fixed() {
            return;
        }
        if rules.game != self.rules.game {
            self.unready_all();
        }
        let lost = self.roster.seats.split_off(rules.seats().min(self.roster.seats.len()));
        self.roster.seats.resize(rules.seats(), OPEN);
        for ledger in &mut self.register.ledgers {
            ledger.wanted_seats += lost.iter().filter(|place| place.occupant == Occupant::Member(ledger.id)).count();
        }
        self.roster.game = rules.game.id.into();
        self.roster.options = rules.pairs();
        self.rules = rules;
    }

    pub fn unready_all(&mut self) {
        for member in &mut self.roster.members {
            member.is_ready = false;
        }
    }

    /// After a match, or when one could not start.
    pub fn reopen(&mut self) {
        self.roster.is_playing = false;
        self.roster.is_resuming = false;
        self.roster.covered = Side::default();
        self.roster.awaited = Side::default();
        self.unready_all();
        // The names of a recording go with it.
        let was_resumed = self.resumed.take().is_some();
        for seat in 0..self.roster.seats.len() {
            match self.roster.seats[seat].occupant {
                Occupant::Member(_) if !was_resumed => {}
                Occupant::Member(id) => {
                    self.roster.seats[seat] = OPEN;
                    self.seat(id, seat);
                }
                _ => self.roster.seats[seat].name.clear(),
            }
        }
        self.set_rules(self.rules.clone());
    }
}
