//! What every text field gets from the app: the keys first, the clipboard, and an on-screen keyboard for a pad.

use crate::scene::Cue;
use crate::ui::{ClipboardUse, Devices, Edit, Nav, PadControl, ScreenKeyboard, Signal, TextField, sounds};

#[derive(Debug, Default)]
pub struct Typing {
    pub keyboard: Option<ScreenKeyboard>,
    was_open: bool,
    /// Waiting for the platform.
    pub clipboard: Option<ClipboardUse>,
}

impl Typing {
    /// Returns whether the field or its keyboard has used the signal up.
    pub fn handle(
        &mut self,
        signal: Signal,
        field: &mut TextField,
        devices: &mut Devices,
        cues: &mut Vec<Cue>,
    ) -> bool {
        // Whoever reaches for real keys has no more use for it.
        let dismissed = self.keyboard.take_if(|_| matches!(signal, Signal::Key { .. } | Signal::Text(_)));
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
                cues.push(sounds::MOVE.cue());
            } else if matches!(signal, Signal::Pad { .. } | Signal::Click(..)) {
                cues.push(sounds::CHANGE.cue());
            }
            self.keyboard.take_if(|_| !stays);
            return true;
        }
        if let Signal::Pad { control: PadControl::North, .. } = signal {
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
    pub fn follow(&mut self, field: Option<&mut TextField>) -> bool {
        match field {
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
