//! What every text field gets from the app: the keys first, the clipboard, an on-screen keyboard for a pad,
//! and the phone's own for a finger.

use super::App;
use crate::input::{Devices, Key, Nav, PadControl, Signal};
use crate::text::msg;
use crate::ui::{ClipboardUse, Edit, Outbox, ScreenKeyboard, TextField, sounds};

/// What the system's own keyboard starts with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyboardCall {
    pub label: String,
    pub text: String,
}

impl KeyboardCall {
    fn of(field: &TextField) -> Self {
        Self { label: field.label().into(), text: field.text().into() }
    }
}

#[derive(Debug, Default)]
pub struct Typing {
    /// Waiting for the platform.
    call: Option<KeyboardCall>,
    pub keyboard: Option<ScreenKeyboard>,
    was_open: bool,
    /// Waiting for the platform.
    pub clipboard: Option<ClipboardUse>,
}

impl Typing {
    /// Returns whether the field or its keyboard has used the signal up.
    fn handle(&mut self, signal: Signal, field: &mut TextField, devices: &mut Devices, out: &mut Outbox) -> bool {
        // Whoever reaches for real keys has no more use for it.
        let dismissed = self
            .keyboard
            .take_if(|_| matches!(signal, Signal::Key { .. } | Signal::Text(_)) || devices.touch_was_last());
        if dismissed.is_some() && signal.nav() == Some(Nav::Back) {
            return true;
        }
        if let Some(keyboard) = &mut self.keyboard {
            if let Signal::Pad { pad, control, repeats: 0 } = signal
                && ScreenKeyboard::repeats(control)
            {
                devices.repeat(pad, control);
            }
            let before = keyboard.focus();
            let stays = keyboard.handle(signal, field);
            if keyboard.focus() != before {
                out.cue(sounds::MOVE.cue());
            } else if matches!(signal, Signal::Pad { .. } | Signal::Click(..)) {
                out.cue(sounds::CHANGE.cue());
            }
            self.keyboard.take_if(|_| !stays);
            return true;
        }
        if let Signal::Pad { control: PadControl::North, .. } = signal {
            field.wants_keyboard = true;
            return true;
        }
        if matches!(signal, Signal::Click(_, place) if devices.touch_was_last() && field.target().contains(place)) {
            field.wants_keyboard = true;
            return true;
        }
        match field.handle(signal, devices.modifiers()) {
            Edit::Ignored => return false,
            Edit::Used => {}
            Edit::Clipboard(wish) => self.clipboard = Some(wish),
        }
        true
    }

    /// Opens the keyboard if the top screen's field asks for it, and closes it if there is no field. Returns whether
    /// it has come or gone since the last call.
    pub fn follow(&mut self, field: Option<&mut TextField>, devices: &Devices) -> bool {
        match field {
            Some(field) if field.wants_keyboard && devices.touch_was_last() => {
                field.wants_keyboard = false;
                self.call = Some(KeyboardCall::of(field));
            }
            Some(field) if field.wants_keyboard => {
                field.wants_keyboard = false;
                self.keyboard = Some(ScreenKeyboard::new(field));
            }
            Some(_) => {}
            None => self.keyboard = None,
        }
        let is_open = self.keyboard.is_some();
        std::mem::replace(&mut self.was_open, is_open) != is_open
    }
}

impl App {
    /// Offers a signal to the field that has the keys, if there is one. Returns whether that used it up.
    pub(super) fn type_signal(&mut self, signal: Signal) -> bool {
        let (key, held) = (signal.shortcut(), signal.modifiers());
        let pastes = (key == Some(Key::KeyV) && held.command) || (key == Some(Key::Insert) && held.shift);
        if pastes && signal.repeats() == 0 && self.wants_code() {
            self.typing.clipboard = Some(ClipboardUse::Paste);
            return true;
        }
        let field = self.stack.last_mut().and_then(|top| top.field_mut());
        field.is_some_and(|field| self.typing.handle(signal, field, &mut self.devices, &mut self.out))
    }

    fn wants_code(&self) -> bool {
        self.top().takes_codes() && self.top().field().is_none()
    }

    /// What the player wants of the clipboard. Its text comes back through [`Self::paste`].
    pub fn take_clipboard_use(&mut self) -> Option<ClipboardUse> {
        self.typing.clipboard.take()
    }

    /// Whether the system's keyboard should come up. What it types comes back through [`Self::retype`].
    pub fn take_keyboard_call(&mut self) -> Option<KeyboardCall> {
        self.typing.call.take()
    }

    /// Calls it for the field that has the keys, as when the player must paste by hand.
    pub fn call_keyboard(&mut self) {
        self.typing.call = self.top().field().map(KeyboardCall::of);
        if self.wants_code() {
            self.warn(msg("share.cannot-paste"));
        }
    }

    /// Replaces all that is in the field that has the keys, and goes on from it if that `is_done`.
    pub fn retype(&mut self, text: &str, is_done: bool) {
        if let Some(field) = self.stack.last_mut().and_then(|top| top.field_mut()) {
            field.replace(text, is_done);
        }
        self.changed = true;
        self.settle();
    }

    pub fn paste(&mut self, text: &str) {
        if self.wants_code() {
            return self.open_code(text);
        }
        // A copied line often brings its end along.
        if !text.is_empty() && !self.type_text(text.trim_end_matches(['\r', '\n'])) {
            self.out.tell(msg("paste-cut-short"));
            self.settle();
        }
    }

    /// Puts text into the field that has the keys. Returns false if some of it did not fit.
    pub fn type_text(&mut self, text: &str) -> bool {
        let field = self.stack.last_mut().and_then(|top| top.field_mut());
        let fitted = field.is_none_or(|field| field.insert(text));
        self.changed = true;
        self.settle();
        fitted
    }

    /// Shows what an input method has put together so far.
    pub fn compose(&mut self, text: &str) {
        if let Some(field) = self.stack.last_mut().and_then(|top| top.field_mut()) {
            field.compose(text);
            self.changed = true;
        }
    }
}
