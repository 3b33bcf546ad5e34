//! The Party screen, which sets up every seat and the rules. It is kept apart from the options of Classic, and opens as
//! it was left.

mod details;
mod naming;
mod sets;

use std::cell::RefCell;
use std::rc::Rc;

use glam::{Vec2, vec2};

use super::LevelSelect;
use crate::game::{OptionSpec, Options, Player, StartError};
use crate::games::tanks::options::{self, CHARACTERS, FLOOR, LEVEL, PLAYERS, SEATS};
use crate::games::tanks::{GAME, levels};
use crate::profile::{Profile, RuleSet, Scope};
use crate::scene::form::{fit, is_compact};
use crate::scene::{Frame, Layer, Rect, Sprite, theme};
use crate::text::{msg, phrase};
use crate::ui::{Act, Cell, Look, Menu, Outbox, Page, Request, Row, Widget, option_rows, sounds};
use details::Details;
use naming::Naming;
use sets::Offer;

/// The options, which the screens that lead on from this one change too.
type Draft = Rc<RefCell<Options>>;

const ROW: f32 = 40.0;
const LEFT: Rect = Rect::new(32.0, 128.0, 600.0, 12.0 * ROW);
const RIGHT: Vec2 = vec2(648.0, 128.0);
/// The cells of a seat, with their widths.
const COLUMNS: [(Column, f32); 4] =
    [(Column::Player, 122.0), (Column::Character, 126.0), (Column::Team, 112.0), (Column::Tank, 166.0)];

#[derive(Clone, Copy)]
enum Column {
    Player,
    Character,
    Team,
    Tank,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Start,
    RuleSet,
    Option(&'static OptionSpec),
    Seat(usize),
    Level,
    More,
    Save,
    Delete,
    Back,
}

pub struct Party {
    draft: Draft,
    offers: Vec<Offer>,
    /// The offer that was chosen last. Several may have the same rules.
    offer: usize,
    /// Whether Delete has been pressed once, and the focus has stayed on it.
    is_asking: bool,
    problems: Vec<String>,
}

pub fn is_rule(key: &str) -> bool {
    sets::rules().any(|spec| spec.key == key)
}

/// What the screen keeps for the next time. The level and the look of the ground are shared with Classic.
fn is_kept(key: &str) -> bool {
    let seats = SEATS.iter().flat_map(|seat| seat.specs());
    sets::rules().copied().chain(seats).chain([PLAYERS.spec]).any(|spec| spec.key == key)
}

fn refusal(error: StartError) -> String {
    phrase!("cannot-start.options", error = error.to_string()).into()
}

impl Party {
    pub fn new(profile: &Profile) -> Self {
        let (stored, mut draft) = (profile.options(Scope::Game(&GAME)), sets::preset());
        let is_shared =
            |spec: &OptionSpec| !spec.is_mode && (!is_kept(spec.key) || options::LOOKS.as_flattened().contains(spec));
        for (spec, value) in stored.iter().filter(|(spec, _)| is_shared(spec)) {
            draft.put(spec, value.clone());
        }
        let problems = profile.rule_sets.find(&GAME, "").map(|last| last.apply(&mut draft)).unwrap_or_default();
        Self { draft: Rc::new(draft.into()), offers: Vec::new(), offer: 0, is_asking: false, problems }
    }

    /// With one of the player's own rule sets in force.
    pub fn with_rules(profile: &Profile, set: &RuleSet) -> Self {
        let (party, offers) = (Self::new(profile), sets::offers(profile));
        let offer = offers.iter().position(|offer| offer.own.as_ref() == Some(set)).unwrap_or(0);
        offers[offer].apply(&mut party.draft.borrow_mut());
        Self { offers, offer, ..party }
    }

    /// The index of the rule set that the draft now agrees with.
    fn in_force(&self) -> Option<usize> {
        let holds =
            |&index: &usize| self.offers.get(index).is_some_and(|offer| offer.is_in_force(&self.draft.borrow()));
        Some(self.offer).filter(holds).or((0..self.offers.len()).rfind(holds))
    }

    fn own_set(&self) -> Option<&RuleSet> {
        self.offers[self.in_force()?].own.as_ref()
    }

    fn option_row(&self, spec: &'static OptionSpec) -> Row<Id> {
        option_rows::row(spec, Id::Option(spec), self.draft.borrow().value(spec))
    }

    fn seat_row(&self, index: usize) -> Row<Id> {
        let (draft, seat) = (self.draft.borrow(), &SEATS[index]);
        let (player, character) = (draft.get(&seat.player), CHARACTERS.choice(draft.get(&seat.character)).label);
        let text = |column| match (column, player) {
            (Column::Player, Player::Human | Player::Remote) => msg("party-person").into(),
            (Column::Player, Player::Computer(skill)) => skill.label().into(),
            (Column::Character, Player::Human) => String::new(),
            (Column::Character, _) => character.into(),
            (Column::Team, _) => match draft.get(&seat.team) {
                Some(team) => phrase!("team", letter = team.letter()).into(),
                None => msg("tanks-team.none").into(),
            },
            (Column::Tank, _) => draft.get(&seat.name),
        };
        let cells =
            COLUMNS.map(|(column, width)| Cell { text: text(column), alarm: false, width: width * fit(1.0, 2.0) });
        let help = match player {
            Player::Human | Player::Remote => msg("party-seat.person").into(),
            Player::Computer(_) => {
                phrase!("party-seat.computer", name = character, habit = character.help()).to_string()
            }
        };
        let row = Row::entry(Id::Seat(index), (index + 1).to_string(), Widget::Cells(cells.into()));
        Row { name: Some(seat.player.label.id()), ..row.explained(help) }
    }

    fn level_row(&self) -> Row<Id> {
        let title = levels::describe(&self.draft.borrow().get(&LEVEL));
        Row::new(Id::Level, msg("party-level"), Widget::Columns(vec![(title, fit(190.0, 400.0))]))
    }

    fn adjust(&mut self, spec: &OptionSpec, act: &Act, out: &mut Outbox) {
        let mut draft = self.draft.borrow_mut();
        if let Some(value) = option_rows::adjusted(spec, draft.value(spec), act, out) {
            draft.put(spec, value);
        }
    }

    fn change_seat(&mut self, index: usize, act: &Act, out: &mut Outbox) {
        let (Act::PressCell(column) | Act::ClearCell(column)) = *act else { return };
        let seat = &SEATS[index];
        let spec = match COLUMNS[column].0 {
            Column::Player => &seat.player.spec,
            Column::Character if self.draft.borrow().get(&seat.player) == Player::Human => return,
            Column::Character => &seat.character.spec,
            Column::Team => &seat.team.spec,
            Column::Tank => {
                return out.request(Request::page(Details { draft: self.draft.clone(), seat: Some(index) }));
            }
        };
        if let Act::ClearCell(_) = act {
            self.draft.borrow_mut().put(spec, sets::preset().value(spec).clone());
            return out.cue(sounds::CHANGE.cue());
        }
        self.adjust(spec, &Act::Step(1), out);
    }

    fn step_rule_set(&mut self, way: i32, out: &mut Outbox) {
        let from = self.in_force().unwrap_or(self.offer) as i32;
        self.offer = (from + way.signum()).rem_euclid(self.offers.len() as i32) as usize;
        self.offers[self.offer].apply(&mut self.draft.borrow_mut());
        self.problems.extend(self.offers[self.offer].problems.clone());
        out.cue(sounds::CHANGE.cue());
    }

    fn start(&mut self, profile: &mut Profile, out: &mut Outbox) {
        let draft = self.draft.borrow().clone();
        self.leave(profile);
        match (GAME.plan)(&draft) {
            Ok(_) => out.request(Request::PlayWith(&GAME, draft)),
            Err(error) => out.warn(refusal(error)),
        }
    }

    fn delete(&mut self, profile: &mut Profile, out: &mut Outbox) {
        if let Some(set) = self.own_set().cloned().filter(|_| std::mem::replace(&mut self.is_asking, true)) {
            out.tell(phrase!("party-deleted", name = &set.name));
            profile.rule_sets.remove(set);
            self.is_asking = false;
            self.refresh(profile);
        }
    }
}

impl Page for Party {
    type Id = Id;
    const NAME: &'static str = "party";

    fn look(&self) -> Look {
        Look::sheet(LEFT, Look::BODY)
    }

    fn title(&self) -> &str {
        msg("party").text()
    }

    fn rows(&self, _: &Profile) -> Vec<Row<Id>> {
        let goal = (GAME.plan)(&self.draft.borrow()).map_or_else(refusal, |plan| plan.goal);
        let offer = self.in_force().map(|index| &self.offers[index]);
        let title = offer.map_or_else(|| msg("party-rule-set.custom").into(), |offer| offer.title.clone());
        let set = Row::new(Id::RuleSet, msg("party-rule-set"), Widget::Stepper(title));
        let mut rows = vec![
            Row::button(Id::Start, msg("party-start")).explained(goal),
            offer.into_iter().fold(set, |row, offer| row.explained(offer.help.clone())),
            self.option_row(const { &PLAYERS.spec }),
        ];
        rows.extend((0..options::taken(&self.draft.borrow()).len()).map(|index| self.seat_row(index)));
        rows.push(self.level_row().starting_at(RIGHT));
        rows.extend(options::PARTY.iter().map(|spec| self.option_row(spec)));
        rows.push(Row::button(Id::More, msg("party-more")));
        let mut buttons = Row::line_of([
            (true, Id::Save, msg("party-save")),
            (
                self.own_set().is_some(),
                Id::Delete,
                if self.is_asking { msg("party-delete-now") } else { msg("party-delete") },
            ),
            (true, Id::Back, msg("back.from-party")),
        ]);
        buttons[0].corner = Some(vec2(LEFT.min.x, LEFT.max.y - ROW));
        rows.extend(buttons);
        rows
    }

    fn act(&mut self, id: Id, act: Act, profile: &mut Profile, out: &mut Outbox) {
        let draft = self.draft.clone();
        match (id, &act) {
            (Id::Start, _) => self.start(profile, out),
            (Id::RuleSet, Act::Step(way)) => self.step_rule_set(*way, out),
            (Id::RuleSet, _) => {}
            (Id::Option(spec), _) => self.adjust(spec, &act, out),
            (Id::Seat(index), _) => self.change_seat(index, &act, out),
            (Id::Level, _) => out.request(Request::page(LevelSelect::new(profile, 1))),
            (Id::More, _) => out.request(Request::page(Details { draft, seat: None })),
            (Id::Save, _) => {
                let name = self.offers.get(self.offer).and_then(|offer| offer.own.as_ref()).map(|set| set.name.clone());
                out.request(Request::page(Naming { draft, name: name.unwrap_or_default() }));
            }
            (Id::Delete, _) => self.delete(profile, out),
            (Id::Back, _) => self.back(out),
        }
    }

    fn focused(&mut self, id: Id) {
        self.is_asking &= id == Id::Delete;
    }

    fn poll(&mut self, _: &mut Profile, out: &mut Outbox) {
        for problem in self.problems.drain(..) {
            out.warn(problem);
        }
    }

    /// A level that has just been chosen brings its own floor, if it has one.
    fn refresh(&mut self, profile: &Profile) {
        let before = std::mem::replace(&mut self.offers, sets::offers(profile));
        // A set that has just been saved is the last, and is the one to show.
        if before.last().is_some_and(|last| last.own != self.offers[self.offers.len() - 1].own) {
            self.offer = self.offers.len() - 1;
        }
        let (mut draft, stored) = (self.draft.borrow_mut(), profile.options(Scope::Game(&GAME)));
        if draft.value(&LEVEL) != stored.value(&LEVEL) {
            draft.put(&LEVEL, stored.value(&LEVEL).clone());
            let chosen = levels::built_in(&stored.get(&LEVEL)).map(|built_in| built_in.level.floor);
            if let Some(floor) = chosen.filter(|floor| !floor.is_solid()) {
                draft.put(&FLOOR, FLOOR.value_for(floor));
            }
        }
    }

    fn leave(&mut self, profile: &mut Profile) {
        profile.rule_sets.keep(RuleSet::of(&GAME, "", &self.draft.borrow(), is_kept));
    }

    fn draw_over(&self, frame: &mut Frame, menu: &Menu<Id>) {
        let draft = self.draft.borrow();
        for (index, seat) in options::taken(&draft).iter().enumerate() {
            let Some(row) = menu.place_of(Id::Seat(index)) else { continue };
            let stripe = Rect::centered(vec2(row.min.x - 8.5, row.center().y), vec2(7.0, ROW - 12.0));
            frame.add(Layer::Page, Sprite::rect(stripe, draft.get(&seat.color)).capped());
        }
        if !is_compact() {
            let rule = Rect::new(LEFT.max.x + 7.0, LEFT.min.y, 2.0, LEFT.size().y);
            frame.add(Layer::Page, Sprite::rect(rule, theme::LINE));
        }
    }
}
