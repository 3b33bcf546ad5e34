//! What can be done with one seat of a room.

use super::rules::can_change;
use crate::app::visit::{Shared, Visit};
use crate::game::Skill;
use crate::online::{Occupant, Wish};
use crate::profile::Profile;
use crate::text::{msg, phrase};
use crate::ui::{Act, Look, Outbox, Page, Row, Widget, option_rows, sounds};

/// What the host can put in a seat. With no skill it is open.
const FILLINGS: [Option<Skill>; 5] =
    [None, Some(Skill::Easy), Some(Skill::Medium), Some(Skill::Hard), Some(Skill::Expert)];

pub struct SeatPage {
    visit: Shared,
    seat: usize,
    title: String,
    look: Look,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Sit,
    Add,
    Stand,
    Unseat,
    Filling,
    Team,
    Back,
}

fn filling_of(occupant: Occupant) -> Option<Skill> {
    if let Occupant::Computer(skill) = occupant { Some(skill) } else { None }
}

fn choices(visit: &Visit, seat: usize) -> Vec<Row<Id>> {
    let Some((roster, rules, me)) = visit.view().filter(|(roster, ..)| !roster.is_playing) else { return Vec::new() };
    let Some(place) = roster.seats.get(seat) else { return Vec::new() };
    let (is_own, mut rows) = (place.occupant == Occupant::Member(me), Vec::new());
    match place.occupant {
        Occupant::Member(_) if is_own => rows.push(Row::button(Id::Stand, msg("seat-stand"))),
        Occupant::Member(_) => rows.extend(visit.is_host().then(|| Row::button(Id::Unseat, msg("seat-unseat")))),
        occupant => {
            if occupant == Occupant::Open {
                rows.push(Row::button(Id::Sit, msg("seat-sit")));
                rows.extend((!roster.seats_of(me).is_empty()).then(|| Row::button(Id::Add, msg("seat-add"))));
            }
            let text = filling_of(occupant).map_or(msg("seat-open"), Skill::label).into();
            rows.extend(can_change(visit).then(|| Row::new(Id::Filling, msg("seat-filling"), Widget::Stepper(text))));
        }
    }
    let team = rules.team_option(seat).filter(|_| (is_own || visit.is_host()) && !roster.is_resuming);
    rows.extend(team.map(|spec| option_rows::row(spec, Id::Team, rules.options.value(spec))));
    rows
}

impl SeatPage {
    /// Nothing if this machine can do nothing with it.
    pub fn new(visit: Shared, seat: usize) -> Option<Self> {
        let count = Some(choices(&visit.borrow(), seat).len()).filter(|&count| count > 0)?;
        // Opening a computer's seat brings two more rows.
        let is_computer =
            visit.borrow().room.roster().is_some_and(|roster| filling_of(roster.seats[seat].occupant).is_some());
        let look = Look::dialog(560.0, 0.0, count + if is_computer { 3 } else { 1 });
        let title =
            match visit.borrow().room.roster().map(|roster| &roster.seats[seat].name).filter(|name| !name.is_empty()) {
                Some(name) => phrase!("seat-title.of", number = seat + 1, name = name).into(),
                None => phrase!("seat-title", number = seat + 1).into(),
            };
        Some(Self { visit, seat, title, look })
    }
}

impl Page for SeatPage {
    type Id = Id;
    const NAME: &'static str = "room_seat";

    fn look(&self) -> Look {
        self.look
    }

    fn title(&self) -> &str {
        &self.title
    }

    fn rows(&self, _: &Profile) -> Vec<Row<Id>> {
        let mut rows = choices(&self.visit.borrow(), self.seat);
        rows.push(Row::button(Id::Back, msg("back-to-the-room")));
        rows
    }

    fn act(&mut self, id: Id, act: Act, _: &mut Profile, out: &mut Outbox) {
        let (mut visit, seat) = (self.visit.borrow_mut(), self.seat);
        let is_next = !matches!(act, Act::Step(..0));
        match id {
            Id::Sit => visit.room.wish(Wish::Sit(seat as u8)),
            Id::Add => visit.room.wish(Wish::Add(seat as u8)),
            Id::Stand => visit.room.wish(Wish::Stand(seat as u8)),
            Id::Unseat => visit.as_host(|host| host.set_occupant(seat, None)),
            Id::Team => visit.room.wish(Wish::Team { seat: seat as u8, is_next }),
            Id::Filling => {
                let now = visit.room.roster().and_then(|roster| filling_of(roster.seats.get(seat)?.occupant));
                let place = FILLINGS.iter().position(|&filling| filling == now).unwrap_or(0);
                let step = if is_next { 1 } else { FILLINGS.len() - 1 };
                visit.as_host(|host| host.set_occupant(seat, FILLINGS[(place + step) % FILLINGS.len()]));
            }
            Id::Back => {}
        }
        if matches!(act, Act::Step(_)) {
            out.cue(sounds::CHANGE.cue());
        } else {
            out.close();
        }
    }
}
