//! Choosing the keys and pad controls of every action.

use glam::vec2;

use crate::game::Game;
use crate::input::{Action, Devices, Key, Keymap, Role, SLOTS, Signal, Source};
use crate::profile::{Profile, Scope};
use crate::scene::form::is_compact;
use crate::scene::{Frame, Layer, Rect, Style, theme};
use crate::text::{msg, phrase};
use crate::ui::{Act, Cell, Look, Outbox, Page, Row, Widget, sounds};

const ROWS: Rect = Rect::new(48.0, 172.0, 1170.0, 440.0);

pub struct Rebind {
    scope: Scope,
    keymap: Keymap,
    /// The action and the slot that the next press goes to.
    listening: Option<(usize, usize)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Scope,
    Action(usize),
    Reset,
    Back,
}

impl Rebind {
    pub fn new(game: &'static Game) -> Self {
        Self { scope: Scope::Game(game), keymap: Keymap::default(), listening: None }
    }

    /// Says what else `source` does at the same time as `action`, if anything.
    fn clash(&self, action: &Action, source: Source, profile: &Profile) -> Option<String> {
        let mut together =
            profile.scopes().filter(|&other| other == self.scope || [other, self.scope].contains(&Scope::App));
        let keymap = &self.keymap;
        let shares_it = |(other, slots): &(&Action, [Option<Source>; SLOTS])| {
            let mut places = slots.iter().flatten().map(|&own| other.place_of(own, keymap));
            action.clashes(other, source) && places.any(|place| place == action.place_of(source, keymap))
        };
        together.find_map(|scope| {
            let (other, _) = profile.bindings(scope).iter().find(shares_it)?;
            let key = action.name_of(source, keymap);
            Some(phrase!("bindings-clash", key = key, action = label(other, scope), game = title(scope)).into())
        })
    }
}

fn title(scope: Scope) -> &'static str {
    match scope {
        Scope::App => msg("bindings.every-game").text(),
        Scope::Game(game) => game.title.text(),
    }
}

fn label(action: &Action, scope: Scope) -> String {
    let two_seats =
        matches!(scope, Scope::Game(game) if game.actions.iter().any(|action| action.role == Role::Seat(1)));
    match action.role {
        Role::Seat(seat) if two_seats => phrase!("action-of-seat", seat = seat + 1, action = action.label).into(),
        _ => action.label.into(),
    }
}

impl Page for Rebind {
    type Id = Id;
    const NAME: &'static str = "bindings";

    fn look(&self) -> Look {
        Look::sheet(ROWS, Look::BODY)
    }

    fn title(&self) -> &str {
        msg("keys-and-pads").text()
    }

    fn rows(&self, profile: &Profile) -> Vec<Row<Id>> {
        let stepper = Widget::Stepper(title(self.scope).into());
        let mut rows = vec![Row::new(Id::Scope, msg("controls-for"), stepper)];
        for (index, (action, slots)) in profile.bindings(self.scope).iter().enumerate() {
            if !profile.venue.has_action(action) {
                continue;
            }
            let clashes = slots.map(|source| self.clash(action, source?, profile));
            let mut cells: Vec<Cell> = slots
                .iter()
                .zip(&clashes)
                .map(|(source, clash)| Cell {
                    text: source.map_or("", |source| action.name_of(source, &self.keymap)).into(),
                    alarm: clash.is_some(),
                    width: Cell::width(),
                })
                .collect();
            let help = match self.listening.filter(|&(row, _)| row == index) {
                Some((_, slot)) => {
                    let pad = !Source::Key(Key::Space).fits(slot);
                    cells[slot] = Cell {
                        text: if pad { msg("bindings.press-pad") } else { msg("bindings.press-key") }.into(),
                        alarm: false,
                        width: Cell::width(),
                    };
                    msg("bindings.waiting").to_string()
                }
                None => clashes.into_iter().flatten().next().unwrap_or_else(|| msg("bindings.choose").to_string()),
            };
            let row = Row::new(Id::Action(index), action.label, Widget::Cells(cells)).explained(help);
            let gap = if index == 0 { 44.0 } else { 0.0 };
            rows.push(Row { label: label(action, self.scope).into(), gap, ..row });
        }
        rows.push(Row::button(Id::Reset, msg("reset-to-defaults.bindings")).after_gap(14.0));
        rows.push(Row::button(Id::Back, msg("back.from-bindings")).beside());
        rows
    }

    fn act(&mut self, id: Id, act: Act, profile: &mut Profile, out: &mut Outbox) {
        match (id, act) {
            (Id::Scope, Act::Step(step)) => {
                let scopes: Vec<Scope> = profile.scopes().collect();
                let current = scopes.iter().position(|&scope| scope == self.scope).unwrap_or(0);
                self.scope = scopes[(current as i32 + step).rem_euclid(scopes.len() as i32) as usize];
                out.cue(sounds::CHANGE.cue());
            }
            (Id::Action(index), Act::PressCell(slot)) => self.listening = Some((index, slot)),
            (Id::Action(index), Act::ClearCell(slot)) => profile.bind(self.scope, index, slot, None),
            (Id::Reset, _) => {
                profile.reset_bindings(self.scope);
                out.tell(phrase!("bindings.reset", game = title(self.scope)));
            }
            (Id::Back, _) => self.back(out),
            _ => {}
        }
    }

    fn intercept(&mut self, signal: Signal, profile: &mut Profile, out: &mut Outbox) -> bool {
        let Some((index, slot)) = self.listening else { return false };
        let action = profile.bindings(self.scope).iter().nth(index).map(|(action, _)| action);
        match (signal, action.and_then(|action| action.source_of(signal))) {
            _ if signal.repeats() > 0 => return true,
            (Signal::Click(..) | Signal::Back | Signal::FocusLost | Signal::Key { key: Key::Escape, .. }, _) => {}
            (_, Some(source)) if source.fits(slot) => {
                profile.bind(self.scope, index, slot, Some(source));
                out.cue(sounds::CHANGE.cue());
            }
            (_, Some(_)) => {}
            (_, None) => return true,
        }
        self.listening = None;
        true
    }

    fn follow(&mut self, _: &Profile, devices: &Devices) {
        self.keymap.clone_from(&devices.keymap);
    }

    fn takes_all_keys(&self) -> bool {
        self.listening.is_some()
    }

    fn draw_headings(&self, frame: &mut Frame) {
        let left = ROWS.max.x - 16.0 - 4.0 * Cell::width();
        for (columns, heading) in [(1.0, msg("bindings.keyboard")), (3.0, msg("bindings.pad"))] {
            frame.text(
                Layer::Page,
                vec2(left + columns * Cell::width(), ROWS.min.y + 66.0),
                Style::CAPTION.centered(),
                heading,
            );
        }
    }

    fn draw(&self, frame: &mut Frame, _: &Profile, _: &Devices) {
        if is_compact() {
            return;
        }
        let note = msg("bindings-note");
        frame.paragraph(Layer::Page, vec2(72.0, 134.0), Style::regular(16.0, theme::QUIET), 1150.0, note.text());
    }
}
