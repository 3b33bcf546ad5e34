//! The text field. A screen owns one and looks for changes; the app gives it keys, the clipboard and input methods.

mod line;
mod look;
mod screen_keyboard;

use std::time::Duration;

use glam::Vec2;

use crate::input::{Button, Key, Modifiers, Signal};
use crate::scene::Rect;
use crate::scene::form::THUMB;
use line::{Line, Reach, Way};
pub use look::draw_idle_field;
pub use screen_keyboard::ScreenKeyboard;

/// Clicks that are closer together than this select a word, and then everything.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// What a field made of a signal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// It is the screen's.
    Ignored,
    Used,
    Clipboard(ClipboardUse),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClipboardUse {
    Copy(String),
    Paste,
}

#[derive(Clone, Debug)]
pub struct TextField {
    /// What the on-screen keyboard calls it.
    label: String,
    line: Line,
    pub area: Rect,
    /// The first byte that is in view.
    scroll: usize,
    /// What an input method is putting together at the caret.
    composing: String,
    /// What Undo goes back to, and what Redo brings again.
    original: String,
    undone: Option<Line>,
    /// As the screen last took it.
    reported: String,
    /// The letter that may repeat. A key that was already held when the field got the focus types nothing.
    last_typed: Option<char>,
    dragging: bool,
    /// The place of the last click, how many there were there in a row, and the time since.
    clicks: (usize, u32, Duration),
    /// Whether it leaves the arrows to the screen, until it is typed in or clicked.
    pub resting: bool,
    /// Set by its screen, to have the on-screen keyboard opened.
    pub wants_keyboard: bool,
    finished: bool,
}

impl TextField {
    /// All of `text` starts selected. It takes up to `limit` characters.
    pub fn new(label: &str, text: &str, limit: usize, area: Rect) -> Self {
        Self {
            label: label.into(),
            line: Line::new(text, limit),
            area,
            scroll: 0,
            composing: String::new(),
            original: text.into(),
            undone: None,
            reported: text.into(),
            last_typed: None,
            dragging: false,
            clicks: (0, 0, DOUBLE_CLICK),
            resting: false,
            wants_keyboard: false,
            finished: false,
        }
    }

    pub fn text(&self) -> &str {
        self.line.text()
    }

    pub fn label(&self) -> &str {
        &self.label
    }

    /// Where a finger reaches it.
    pub fn target(&self) -> Rect {
        Rect::centered(self.area.center(), self.area.size().max(Vec2::splat(THUMB)))
    }

    /// Takes all of its text from a keyboard that does its own editing.
    pub fn replace(&mut self, text: &str, is_done: bool) {
        self.line.select(0..self.text().len());
        self.line.erase(Way::Back, Reach::Letter);
        self.insert(text);
        self.finished = is_done;
    }

    /// Whether it shows nothing, so that there is room for a prompt.
    pub fn is_blank(&self) -> bool {
        self.text().is_empty() && self.composing.is_empty()
    }

    /// Its text, if that has changed since this was last asked.
    pub fn take_change(&mut self) -> Option<String> {
        if self.reported == self.line.text() {
            return None;
        }
        self.reported = self.line.text().into();
        Some(self.reported.clone())
    }

    /// Whether Done was pressed on the on-screen keyboard.
    pub fn take_finished(&mut self) -> bool {
        std::mem::take(&mut self.finished)
    }

    /// Takes what was typed, pasted or composed. Returns whether all of it fitted.
    pub fn insert(&mut self, text: &str) -> bool {
        let fitted = self.line.insert(text);
        self.composing.clear();
        self.wake();
        fitted
    }

    /// Shows what an input method has so far, or nothing.
    pub fn compose(&mut self, text: &str) {
        self.composing = text.into();
    }

    pub fn update(&mut self, elapsed: Duration) {
        self.clicks.2 = self.clicks.2.saturating_add(elapsed);
    }

    fn wake(&mut self) {
        self.resting = false;
        self.scroll = self.view(self.area).scroll;
    }

    pub fn handle(&mut self, signal: Signal, modifiers: Modifiers) -> Edit {
        match signal {
            Signal::TextRepeat(letter) if self.last_typed != Some(letter) => return Edit::Used,
            Signal::Text(letter) | Signal::TextRepeat(letter) => {
                self.last_typed = Some(letter);
                self.insert(letter.encode_utf8(&mut [0; 4]));
            }
            Signal::Key { meaning, held, .. } => return self.press(meaning, held),
            Signal::Click(Button::Left, place) if self.area.contains(place) && modifiers.shift => {
                self.line.put_caret(self.place_under(place), true);
            }
            Signal::Click(Button::Left, place) if self.area.contains(place) => self.click(place),
            Signal::Pointer(place) if self.dragging => self.line.put_caret(self.place_under(place), true),
            Signal::Release(Button::Left) | Signal::FocusLost => {
                self.dragging = false;
                return Edit::Ignored;
            }
            _ => return Edit::Ignored,
        }
        self.wake();
        Edit::Used
    }

    fn click(&mut self, point: Vec2) {
        let (place, (last_place, count, since)) = (self.place_under(point), self.clicks);
        let count = if place == last_place && since < DOUBLE_CLICK { count + 1 } else { 1 };
        self.clicks = (place, count, Duration::ZERO);
        self.dragging = count == 1;
        self.line.select(match count {
            1 => place..place,
            2 => self.line.word_at(place),
            _ => 0..self.text().len(),
        });
    }

    fn press(&mut self, key: Key, held: Modifiers) -> Edit {
        let reach = match held {
            Modifiers { command: true, .. } if cfg!(target_os = "macos") => Reach::Line,
            Modifiers { command: true, .. } | Modifiers { alt: true, .. } => Reach::Word,
            _ => Reach::Letter,
        };
        let is_at_end = self.line.selection().start == self.text().len();
        match key {
            Key::KeyV if held.command && !held.alt => return Edit::Clipboard(ClipboardUse::Paste),
            Key::Insert if held.shift => return Edit::Clipboard(ClipboardUse::Paste),
            Key::KeyC | Key::Insert if held.command && !held.alt => return self.copy(false),
            Key::KeyX if held.command && !held.alt => return self.copy(true),
            Key::Delete if held.shift && !self.line.selection().is_empty() => return self.copy(true),
            Key::KeyA if held.command && !held.alt => self.line.select(0..self.text().len()),
            Key::KeyZ | Key::KeyY if held.command && !held.alt => return self.undo(key == Key::KeyY || held.shift),
            Key::Backspace => self.line.erase(Way::Back, reach),
            Key::Delete => self.line.erase(Way::Forward, reach),
            Key::ArrowLeft | Key::ArrowRight | Key::Home | Key::End if self.resting || self.text().is_empty() => {
                return Edit::Ignored;
            }
            Key::ArrowRight if is_at_end => return Edit::Ignored,
            Key::ArrowLeft => self.line.step(Way::Back, reach, held.shift),
            Key::ArrowRight => self.line.step(Way::Forward, reach, held.shift),
            Key::Home => self.line.step(Way::Back, Reach::Line, held.shift),
            Key::End => self.line.step(Way::Forward, Reach::Line, held.shift),
            // Its text has come already, and the key must not also move the focus or work a shortcut.
            _ if key.types() && (!held.command || held.alt) => return Edit::Used,
            _ => return Edit::Ignored,
        }
        self.wake();
        Edit::Used
    }

    fn copy(&mut self, cuts: bool) -> Edit {
        let selected = self.text()[self.line.selection()].to_owned();
        if selected.is_empty() {
            return Edit::Used;
        }
        if cuts {
            self.line.erase(Way::Back, Reach::Letter);
        }
        Edit::Clipboard(ClipboardUse::Copy(selected))
    }

    /// Takes back all that was typed since it got the focus, or brings that again. Beyond that, it is the screen's.
    fn undo(&mut self, redoes: bool) -> Edit {
        let is_original = self.text() == self.original;
        if !redoes && !is_original {
            let original = Line::new(&self.original, self.line.limit());
            self.undone = Some(std::mem::replace(&mut self.line, original));
        } else if let Some(line) = self.undone.take_if(|_| redoes && is_original) {
            self.line = line;
        } else {
            return Edit::Ignored;
        }
        Edit::Used
    }
}
