//! A race for up to eight, which uses the parts of the contract that no released game does. A fixture pins its rules.

use std::sync::LazyLock;

use carom::catalog::{Catalog, Entry};
use carom::game::{
    Bot, Game, Hud, Human, Mark, Options, Plan, Player, PointerUse, Seat, Skill, Span, Start, Typed, Unit, View, encode,
};
use carom::input::{Action, Controls, Key, PadControl};
use carom::runner::Running;
use carom::scene::{Effects, Frame, STAGE};
use carom::sim::{Checksum, Input, Outcome, Probe, Rng, SetupError, Side, Simulation, Team, Workers};
use carom::text::{Message, msg};

const GOAL: u32 = 100;
const LABEL: Message = msg("settings");
const PLAYERS: Typed<u32> = Typed::whole("players", LABEL, "8", Span::new(1.0, 8.0, 1.0), Unit::None);
const TEAMS: Typed<bool> = Typed::switch("teams", LABEL, "off");
const PEOPLE: Typed<bool> = Typed::switch("people", LABEL, "off");

const fn run(key: &'static str, seat: usize, keys: &'static [Key]) -> Action {
    Action::of_seat(key, msg("play"), seat).keys(keys).pad(&[PadControl::West])
}

const RUN: [Action; 8] = [
    run("p1", 0, &[Key::Digit1]),
    run("p2", 1, &[Key::Digit2]),
    run("p3", 2, &[Key::Digit3]),
    run("p4", 3, &[Key::Digit4]),
    run("p5", 4, &[Key::Digit5]),
    run("p6", 5, &[Key::Digit6]),
    run("p7", 6, &[Key::Digit7]),
    run("p8", 7, &[Key::Digit8]),
];

pub static GAME: Game = Game {
    id: "race",
    title: LABEL,
    summary: LABEL,
    by_touch: LABEL,
    rules: &[],
    options: &[PLAYERS.spec, TEAMS.spec, PEOPLE.spec],
    shortcuts: &[],
    actions: &RUN,
    sounds: Vec::new,
    tables: &[],
    field: STAGE,
    notices_top: 8.0,
    plan: |options| Ok(Plan { seats: seats(options), goal: "Run.".into(), pointer: PointerUse::Free, table: None }),
    setup: |_, start| encode(&start.seats.iter().map(|seat| seat.team).collect::<Vec<_>>()),
    start: Running::<Race, Blank, Runner, Person>::start,
    rules_version: 2,
};
static ENTRY: Entry = Entry::plain(&GAME);
static ENTRIES: [&Entry; 1] = [&ENTRY];
pub static CATALOG: LazyLock<Catalog> = LazyLock::new(|| Catalog::new(&ENTRIES));

fn seats(options: &Options) -> Vec<Seat> {
    let player = if options.get(&PEOPLE) { Player::Human } else { Player::Computer(Skill::Easy) };
    let team = |index: usize| options.get(&TEAMS).then_some([Team::A, Team::B, Team::C, Team::D][index % 4]);
    (0..options.get(&PLAYERS) as usize).map(|index| Seat { team: team(index), ..Seat::new(index, player) }).collect()
}

/// A seat moves on while it holds its button: by 1 under the first rules, and by 2 under the second.
#[derive(Clone)]
struct Race {
    teams: Vec<Option<Team>>,
    stride: u32,
    places: Vec<u32>,
}

#[derive(Clone, serde::Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Event {
    Stride { seat: usize },
}

impl carom::sim::Event for Event {
    fn seat(&self) -> Option<usize> {
        let Self::Stride { seat } = self;
        Some(*seat)
    }
}

impl Simulation for Race {
    type Setup = Vec<Option<Team>>;
    type Event = Event;

    fn new(teams: &Self::Setup, seed: u64) -> Result<Self, SetupError> {
        Self::under(GAME.rules_version, teams, seed)
    }
    fn under(rules: u32, teams: &Self::Setup, _: u64) -> Result<Self, SetupError> {
        Ok(Self { teams: teams.clone(), stride: rules, places: vec![0; teams.len()] })
    }
    fn step(&mut self, inputs: &[Input], _: &Workers, events: &mut Vec<Event>) {
        for seat in (0..inputs.len()).filter(|&seat| inputs[seat].holds(1)) {
            self.places[seat] += self.stride;
            events.push(Event::Stride { seat });
        }
    }
    fn scores(&self) -> Vec<u32> {
        self.places.clone()
    }
    fn outcome(&self) -> Option<Outcome> {
        let first = self.places.iter().position(|&place| place >= GOAL)?;
        Some(Outcome::Won(Side::around(first, &self.teams)))
    }
    fn checksum(&self) -> u64 {
        self.places.iter().fold(&mut Checksum::default(), |sum, &place| sum.int(place)).finish()
    }
    fn probe(&self, _: &mut Probe) {}
}

#[derive(Clone)]
struct Blank;

impl View<Race> for Blank {
    fn new(_: &Race, _: &Start) -> Self {
        Self
    }
    fn tick(&mut self, _: &Race, _: &[Event], _: &mut Effects) {}
    fn draw(&self, _: &Race, _: &mut Frame, _: f32) {}
    fn draw_hud(&self, _: &Race, _: &mut Frame, _: &Hud<'_>) {}
    fn mark(&self, _: &Race, Event::Stride { seat }: &Event) -> Option<Mark> {
        Some(Mark::Point(*seat))
    }
    fn figures(&self, _: &Race) -> Vec<(Message, String)> {
        Vec::new()
    }
}

/// The later its seat, the more often it runs.
#[derive(Clone)]
struct Runner(Rng, f32);

impl Bot<Race> for Runner {
    fn new(_: &Race, seat: usize, _: Skill, rng: Rng) -> Self {
        Self(rng, (seat + 1) as f32 / 8.0)
    }
    fn input(&mut self, _: &Race) -> Input {
        Input::default().with(1, self.0.chance(self.1))
    }
}

#[derive(Clone)]
struct Person(usize);

impl Human<Race> for Person {
    fn new(seat: usize) -> Self {
        Self(seat)
    }
    fn input(&mut self, _: &Race, controls: &Controls) -> Input {
        Input::default().with(1, controls.value(&RUN[self.0]) > 0.0)
    }
}
