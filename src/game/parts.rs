//! What a game supplies besides its rules: a computer player, a person's controls, and a view.

use glam::Vec2;

use super::{Advance, Feats, Grade, Skill, Start, Tally};
use crate::input::{Action, Bindings, Controls, Keymap};
use crate::scene::form::Gesture;
use crate::scene::{Effects, Frame, Layer, Music, Rect, buttons, widgets};
use crate::sim::{Input, Rng, Simulation};
use crate::text::Message;

/// How many times faster a match runs when it is hurried and no person has anything to do.
pub const TOP_HURRY: u32 = 5;

/// A computer player. It sees what a person could, and answers with the same input.
pub trait Bot<S>: Clone + Send {
    fn new(sim: &S, seat: usize, skill: Skill, rng: Rng) -> Self;
    fn input(&mut self, sim: &S) -> Input;
}

/// Turns what a person does with the controls into a seat's input.
pub trait Human<S>: Clone + Send {
    fn new(seat: usize) -> Self;
    fn input(&mut self, sim: &S, controls: &Controls) -> Input;
    /// Draws what only its own controls know of, such as an open list.
    fn draw(&self, _: &S, _: &mut Frame, _: &Hud<'_>) {}
    /// How many times faster than life the match may run just now, if this person asks.
    fn hurry(&self, _: &S) -> u32 {
        1
    }
    /// Whether the match is waiting for this person. Those who share the keys have them one after another.
    fn is_awaited(&self, _: &S) -> bool {
        true
    }
    /// Whether this person has no more part in what is going on, so that it could be skipped.
    fn is_out(&self, _: &S) -> bool {
        false
    }
}

/// Shows a simulation. Nothing that it does can change one.
pub trait View<S: Simulation>: Clone + Send {
    fn new(sim: &S, start: &Start) -> Self;
    /// Answers the events of a tick.
    fn tick(&mut self, sim: &S, events: &[S::Event], effects: &mut Effects);
    /// Told that a correction has put `after` in the place of `before`, so that what moved can glide there.
    fn smooth(&mut self, _before: &S, _after: &S) {}
    /// Draws the field, `blend` of the way from the state before the last tick to the state after it.
    fn draw(&self, sim: &S, frame: &mut Frame, blend: f32);
    /// Draws what lies around the field, which a small picture of the game leaves out.
    fn draw_hud(&self, sim: &S, frame: &mut Frame, hud: &Hud<'_>);
    fn music(&self, _: &S) -> Music {
        Music::HOME
    }
    /// The share of its usual speed at which a match should run just now, where one machine has the clock.
    fn tempo(&self, _: &S) -> f32 {
        1.0
    }
    /// Whether an event belongs on the timeline of a replay.
    fn mark(&self, sim: &S, event: &S::Event) -> Option<Mark>;
    /// What the results screen calls the end of a solo run, if not "Game over".
    fn headline(&self, _: &S) -> Option<Message> {
        None
    }
    /// How far a run through a set of levels has come.
    fn progress(&self, _: &S) -> Option<Advance> {
        None
    }
    /// How a level that is played for stars has gone, once it is over.
    fn grade(&self, _: &S) -> Option<Grade> {
        None
    }
    /// What a seat has done so far toward the medals of `assets/medals.toml`.
    fn feats(&self, _: &S, _seat: usize) -> Feats {
        Feats::default()
    }
    fn tally(&self, _seat: usize) -> Tally {
        Tally::default()
    }
    /// Labelled figures for the results screen.
    fn figures(&self, sim: &S) -> Vec<(Message, String)>;
}

/// A moment worth finding again, with the index of the seat that gained by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Point(usize),
    /// A tank, a life or a level has come to its end.
    Kill(usize),
}

/// What a view needs to know about the player.
#[derive(Clone, Copy, Debug)]
pub struct Hud<'a> {
    /// The best score of this kind of match.
    pub best: Option<u32>,
    /// The game's bindings and the app's.
    pub bindings: [&'a Bindings; 2],
    pub keymap: &'a Keymap,
    /// Whether to name pad controls, and not keys.
    pub pad: bool,
    /// Whether the player uses their fingers, so that no key or control is named.
    pub touch: bool,
    /// Whether the game is in a browser, which has one thread.
    pub in_browser: bool,
    /// Whether the mouse steers.
    pub mouse: bool,
    /// The seat that has the keys and the mouse, where people take turns with them.
    pub seat: Option<usize>,
    /// Whether the match is being played, and is not under a card or a menu.
    pub live: bool,
    /// Whether it is played in a room, where nobody can pause or hurry it.
    pub is_online: bool,
}

impl Hud<'_> {
    fn names(&self, action: &Action) -> impl Iterator<Item = &str> {
        let owner = self.bindings.iter().find(|bindings| bindings.iter().any(|(known, _)| known == action));
        let sources = owner.into_iter().filter(|_| !self.touch).flat_map(move |owner| owner.sources(action, self.pad));
        sources.map(move |source| action.name_of(source, self.keymap))
    }

    /// The name of what is bound to `action`.
    pub fn binding(&self, action: &Action) -> Option<&str> {
        self.names(action).next()
    }

    /// The same for its second binding, if it has two. That is the one which suits a menu, such as Enter.
    pub fn last_binding(&self, action: &Action) -> Option<&str> {
        self.names(action).last()
    }

    /// Draws an action's binding and label, if it has a binding. Returns the x at which another could follow.
    pub fn hint(&self, frame: &mut Frame, layer: Layer, left: Vec2, action: &Action) -> f32 {
        self.binding(action).map_or(left.x, |name| widgets::hint(frame, layer, left, name, action.label.text()))
    }

    /// Draws a button that does an action.
    pub fn button(&self, frame: &mut Frame, area: Rect, action: &Action) {
        buttons::with_label(frame, Layer::Hud, area, Gesture::Hold(action.key), action.label);
    }
}
