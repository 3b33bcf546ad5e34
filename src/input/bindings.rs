//! Actions, and the keys and pad controls that are bound to them.

use super::{Key, Keymap, PadControl, Signal};
use crate::text::{Message, excerpt, msg};

/// An action has two slots for keys, and then two for pad controls.
pub const SLOTS: usize = 4;

/// Something that the app does, whatever the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Pause,
    Fullscreen,
    Overlay,
    Freeze,
    Step,
    Threads,
    Screenshot,
    Clip,
    /// While it is held, the match runs as much faster as its game allows.
    Hurry,
    /// Runs on at once through what no person has any part in.
    Skip,
    /// Only in a room. It gives way to any action of the game that has the same key.
    Chat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Plays for the seat with this index.
    Seat(usize),
    /// Plays for whichever person is on turn.
    Turn,
    Command(Command),
}

/// Something that a player can do, with its default bindings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    /// Its name in the settings file.
    pub key: &'static str,
    pub label: Message,
    pub role: Role,
    keys: &'static [Key],
    pad: &'static [PadControl],
    /// What does the same with the mouse, in a match that uses it.
    pub mouse: Option<Message>,
    /// What a list of controls calls it together with its opposite.
    pub pair: Option<Message>,
    /// Whether the game says how to do it when the time comes, so that lists of controls leave it out.
    pub hinted: bool,
}

impl Action {
    pub const fn of_seat(key: &'static str, label: Message, seat: usize) -> Self {
        Self { key, label, role: Role::Seat(seat), keys: &[], pad: &[], mouse: None, pair: None, hinted: false }
    }

    pub const fn in_turn(key: &'static str, label: Message) -> Self {
        Self { role: Role::Turn, ..Self::of_seat(key, label, 0) }
    }

    #[must_use]
    pub const fn paired_as(self, label: Message) -> Self {
        Self { pair: Some(label), ..self }
    }

    #[must_use]
    pub const fn hinted(self) -> Self {
        Self { hinted: true, ..self }
    }

    /// Whether it is one of the things that the player in `seat` does.
    pub fn serves(&self, seat: usize) -> bool {
        self.role == Role::Turn || self.role == Role::Seat(seat)
    }

    pub const fn command(key: &'static str, label: Message, command: Command) -> Self {
        Self { role: Role::Command(command), ..Self::of_seat(key, label, 0) }
    }

    #[must_use]
    pub const fn keys(self, keys: &'static [Key]) -> Self {
        Self { keys, ..self }
    }

    #[must_use]
    pub const fn pad(self, pad: &'static [PadControl]) -> Self {
        Self { pad, ..self }
    }

    #[must_use]
    pub const fn mouse(self, mouse: Message) -> Self {
        Self { mouse: Some(mouse), ..self }
    }

    /// A command is a shortcut, and stays on its letter under any layout. What is played or held stays in its place.
    fn goes_by_meaning(&self) -> bool {
        matches!(self.role, Role::Command(command) if command != Command::Hurry)
    }

    /// What a press is to this action, if the signal is a press.
    pub fn source_of(&self, signal: Signal) -> Option<Source> {
        match signal {
            Signal::Key { key, meaning, .. } if self.goes_by_meaning() && !key.is_keypad() => {
                Some(Source::Key(meaning))
            }
            Signal::Key { key, .. } => Some(Source::Key(key)),
            Signal::Pad { control, .. } => Some(Source::Pad(control)),
            _ => None,
        }
    }

    /// Where one of its sources is on the player's keyboard.
    pub fn place_of(&self, source: Source, keymap: &Keymap) -> Source {
        match source {
            Source::Key(key) if self.goes_by_meaning() => Source::Key(keymap.place(key)),
            _ => source,
        }
    }

    /// What the screen calls one of its sources.
    pub fn name_of<'a>(&self, source: Source, keymap: &'a Keymap) -> &'a str {
        match self.place_of(source, keymap) {
            Source::Key(place) => keymap.name(place),
            Source::Pad(control) => control.label(),
        }
    }

    /// Whether one `source` bound to both would do two different things. Each seat has a pad of its own.
    pub fn clashes(&self, other: &Self, source: Source) -> bool {
        match (self.role, other.role) {
            (Role::Command(one), Role::Command(another)) => one != another,
            (Role::Seat(one), Role::Seat(another)) if one != another => !source.is_pad(),
            _ => self != other,
        }
    }
}

/// What can be bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Key(Key),
    Pad(PadControl),
}

impl Source {
    /// What the settings file calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Key(key) => key.name(),
            Self::Pad(control) => control.name(),
        }
    }

    /// With the keypad's Enter and digits the same as the others.
    fn plain(self) -> Self {
        if let Self::Key(key) = self { Self::Key(key.plain()) } else { self }
    }

    pub fn is_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }

    /// Whether it is the kind that `slot` holds.
    pub fn fits(self, slot: usize) -> bool {
        self.is_pad() == (slot >= SLOTS / 2)
    }

    fn named(name: &str, pad: bool) -> Option<Self> {
        let letters = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
        let pads = PadControl::NAMED.iter().map(|&(control, _)| Self::Pad(control));
        let mut all = Key::ALL.iter().map(|&key| Self::Key(key)).chain(pads);
        all.find(|source| source.is_pad() == pad && letters(source.name()) == letters(name))
    }
}

/// What is bound to each of a set of actions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings {
    actions: &'static [Action],
    slots: Vec<[Option<Source>; SLOTS]>,
}

impl Bindings {
    pub fn defaults(actions: &'static [Action]) -> Self {
        let slots = actions.iter().map(|action| {
            let key = |n: usize| action.keys.get(n).map(|&key| Source::Key(key));
            let pad = |n: usize| action.pad.get(n).map(|&control| Source::Pad(control));
            [key(0), key(1), pad(0), pad(1)]
        });
        Self { actions, slots: slots.collect() }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static Action, [Option<Source>; SLOTS])> {
        self.actions.iter().zip(self.slots.iter().copied())
    }

    /// What is bound to `action`, on a pad or on the keyboard.
    pub fn sources(&self, action: &Action, pad: bool) -> impl Iterator<Item = Source> {
        let slots = self.iter().filter(move |(known, _)| known.key == action.key).flat_map(|(_, slots)| slots);
        slots.flatten().filter(move |source| source.is_pad() == pad)
    }

    /// The actions that a press works. A key of the keypad that has no use of its own stands in for its twin, and
    /// Shift+Tab does the opposite of Tab.
    pub fn pressed(&self, signal: Signal) -> impl Iterator<Item = &'static Action> {
        let is_taken = |source| self.slots.iter().flatten().any(|&slot| slot == Some(source));
        let goes_back = signal.shortcut() == Some(Key::Tab) && signal.modifiers().shift;
        self.iter().filter_map(move |(action, slots)| {
            if signal == Signal::Action(action.key) {
                return Some(action);
            }
            let source = action.source_of(signal)?;
            let is_bound = slots.contains(&Some(if is_taken(source) { source } else { source.plain() }));
            is_bound.then(|| self.opposite(action).filter(|_| goes_back).unwrap_or(action))
        })
    }

    fn opposite(&self, action: &Action) -> Option<&'static Action> {
        self.actions.iter().find(|other| other.pair.is_some() && other.pair == action.pair && *other != action)
    }

    /// The action of `seat` that does what `action` does for another.
    pub fn counterpart(&self, action: &Action, seat: usize) -> Option<&'static Action> {
        let of = |role: Role| self.actions.iter().filter(move |other| other.role == role);
        let place =
            of(action.role).position(|other| other == action).filter(|_| matches!(action.role, Role::Seat(_)))?;
        of(Role::Seat(seat)).nth(place)
    }

    /// The first command that a press works.
    pub fn command(&self, signal: Signal) -> Option<Command> {
        self.pressed(signal)
            .find_map(|action| if let Role::Command(command) = action.role { Some(command) } else { None })
    }

    /// Fills or empties one slot of the action at `index`.
    pub fn bind(&mut self, index: usize, slot: usize, source: Option<Source>) {
        for old in self.slots[index].iter_mut().filter(|old| **old == source) {
            *old = None;
        }
        self.slots[index][slot] = source;
    }

    /// An action's keys or pad controls, as the settings file holds them.
    pub fn text(&self, action: &Action, pad: bool) -> String {
        self.sources(action, pad).map(Source::name).collect::<Vec<_>>().join(", ")
    }

    /// The reverse of [`Self::text`], for the action at `index`.
    pub fn parse(&mut self, index: usize, pad: bool, text: &str) -> Result<(), String> {
        let refusal = if pad { msg("binding-unknown.pad") } else { msg("binding-unknown.key") };
        let named = |name| Source::named(name, pad).ok_or_else(|| refusal.with("name", excerpt(name)).to_string());
        let mut sources = text.split(',').map(str::trim).filter(|name| !name.is_empty()).map(named);
        let pair = [sources.next().transpose()?, sources.next().transpose()?];
        if sources.next().is_some() {
            return Err(msg("binding-surplus").into());
        }
        self.slots[index][usize::from(pad) * 2..][..2].copy_from_slice(&pair);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LABEL: Message = crate::text::msg("action-pause");
    const ACTIONS: &[Action] =
        &[Action::of_seat("a", LABEL, 0), Action::of_seat("b", LABEL, 0), Action::of_seat("c", LABEL, 1)];

    #[test]
    fn every_key_and_pad_control_reads_back_from_its_name() {
        let mut bindings = Bindings::defaults(ACTIONS);
        let pads = PadControl::NAMED.map(|(control, _)| Source::Pad(control));
        for source in Key::ALL.iter().map(|&key| Source::Key(key)).chain(pads) {
            bindings.parse(0, source.is_pad(), &source.name().to_uppercase()).unwrap();
            assert_eq!(bindings.sources(&ACTIONS[0], source.is_pad()).collect::<Vec<_>>(), [source]);
        }
        assert!(bindings.parse(0, false, "W, Hyper").unwrap_err().contains("'Hyper'"));
    }

    #[test]
    fn seats_share_the_keyboard_but_not_a_pad() {
        let (key, pad) = (Source::Key(Key::KeyW), Source::Pad(PadControl::South));
        let clashes = |source| [0, 1, 2].map(|other| ACTIONS[0].clashes(&ACTIONS[other], source));
        assert_eq!((clashes(key), clashes(pad)), ([false, true, true], [false, true, false]));
    }
}
