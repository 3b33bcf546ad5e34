//! What the player's layout has on each key.
//!
//! Movement goes by a key's place, and is labelled with what is there. A shortcut goes by what the key means, so that
//! Ctrl+Z is on the Z wherever that is.

use super::Key;
use crate::scene::shaping::can_draw;

/// The default is a US keyboard.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keymap {
    /// The keys that differ from a US keyboard's.
    markings: Vec<Marking>,
    /// Whether the keypad is arrows, as it is without Num Lock.
    keypad_moves: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Marking {
    key: Key,
    letter: char,
    /// As it is printed on the key, if the font can show that.
    printed: Option<String>,
}

fn printed(letter: char) -> Option<String> {
    let mut capitals = letter.to_uppercase();
    // The capital of ß is two letters.
    let capital = if capitals.len() == 1 { capitals.next()? } else { letter };
    (can_draw(capital) && !capital.is_whitespace()).then(|| capital.to_string())
}

impl Keymap {
    /// Notes what `key` types with no modifier held.
    pub fn mark(&mut self, key: Key, letter: char) {
        self.markings.retain(|marking| marking.key != key);
        if key.letter().is_some_and(|usual| usual != letter.to_ascii_lowercase()) {
            self.markings.push(Marking { key, letter: letter.to_ascii_lowercase(), printed: printed(letter) });
        }
    }

    /// Whether that would change nothing.
    pub fn has(&self, key: Key, letter: char) -> bool {
        let known = self.marking(key).map(|marking| marking.letter).or(key.letter());
        known.is_none_or(|known| known == letter.to_ascii_lowercase())
    }

    pub fn set_num_lock(&mut self, on: bool) {
        self.keypad_moves = !on;
    }

    fn marking(&self, key: Key) -> Option<&Marking> {
        self.markings.iter().find(|marking| marking.key == key)
    }

    /// The key of a US keyboard that means the same as the one at `place`.
    ///
    /// A key stands for itself when its own sign is nowhere on the layout. So Cyrillic and Greek keyboards keep their
    /// shortcuts in the US places, and AZERTY its row of digits.
    pub fn meaning(&self, place: Key) -> Key {
        let Some(marking) = self.marking(place) else {
            return place.keypad_move().filter(|_| self.keypad_moves).unwrap_or(place);
        };
        let has_moved = self.markings.iter().any(|other| Some(other.letter) == place.letter());
        let same_sign = Key::typing(marking.letter).filter(|_| marking.letter.is_ascii_alphabetic() || has_moved);
        same_sign.unwrap_or(place)
    }

    /// Where the key is that has this meaning.
    pub fn place(&self, meaning: Key) -> Key {
        let mut places = self.markings.iter().map(|marking| marking.key);
        places.find(|&place| place != meaning && self.meaning(place) == meaning).unwrap_or(meaning)
    }

    /// What the screen calls the key at `place`. A small sign is spelt out, as "Comma".
    pub fn name(&self, place: Key) -> &str {
        match self.marking(place) {
            // Every keyboard prints the digits on their row, even where they need Shift.
            Some(marking) if !place.letter().is_some_and(|usual| usual.is_ascii_digit()) => {
                Key::typing(marking.letter).map(Key::label).or(marking.printed.as_deref()).unwrap_or(place.label())
            }
            _ => place.label(),
        }
    }

    /// The one sign on the key that has this meaning, where there is no room for a name.
    pub fn sign(&self, meaning: Key) -> Option<char> {
        let place = self.place(meaning);
        let printed = self.marking(place).and_then(|marking| marking.printed.as_ref()?.chars().next());
        // A shortcut that is a letter or a digit is known by that, whatever else is on its key.
        let own = meaning.letter()?.to_ascii_uppercase();
        Some(printed.filter(|_| !own.is_ascii_alphanumeric()).unwrap_or(own))
    }
}

#[cfg(test)]
mod tests {
    use super::Key::*;
    use super::*;

    /// The three rows of letters, from the left.
    fn layout(rows: [&str; 3]) -> Keymap {
        let mut keymap = Keymap::default();
        for (usual, letter) in "qwertyuiop[]asdfghjkl;'zxcvbnm,./".chars().zip(rows.concat().chars()) {
            keymap.mark(Key::typing(usual).unwrap(), letter);
        }
        keymap
    }

    #[test]
    fn azerty_names_places_by_its_letters_and_keeps_its_digits() {
        let mut azerty = layout(["azertyuiop^$", "qsdfghjklmù", "wxcvbn,;:!"]);
        azerty.mark(Digit1, '&');
        azerty.mark(Digit4, '\'');
        let places = [KeyW, KeyA, KeyS, KeyM, Quote, Digit1, Space];
        assert_eq!(places.map(|key| azerty.name(key)), ["Z", "Q", "S", "Comma", "Ù", "1", "Space"]);
        let places = [KeyW, Semicolon, KeyM, Period, Digit4];
        assert_eq!(places.map(|key| azerty.meaning(key)), [KeyZ, KeyM, Comma, Period, Digit4]);
        assert_eq!([KeyM, Comma, BracketLeft].map(|key| azerty.place(key)), [Semicolon, KeyM, BracketLeft]);
        assert_eq!([KeyM, Comma, Period, Digit1].map(|key| azerty.sign(key).unwrap()), ['M', ',', ':', '1']);
    }

    #[test]
    fn qwertz_swaps_y_and_z_and_going_back_to_us_undoes_it() {
        let mut qwertz = layout(["qwertzuiopü+", "asdfghjklöä", "yxcvbnm,.-"]);
        assert_eq!([KeyY, KeyZ].map(|key| qwertz.meaning(key)), [KeyZ, KeyY]);
        assert_eq!(qwertz.sign(BracketLeft), Some('Ü'));
        qwertz.mark(KeyY, 'y');
        assert_eq!((qwertz.meaning(KeyY), qwertz.name(KeyY)), (KeyY, "Y"));
    }

    #[test]
    fn other_scripts_keep_their_shortcuts_in_the_us_places() {
        let greek = layout([";ςερτυθιοπ[]", "ασδφγηξκλ´'", "ζχψωβνμ,./"]);
        assert_eq!([KeyQ, KeyZ].map(|key| greek.meaning(key)), [KeyQ, KeyZ]);
        assert_eq!((greek.name(KeyD), greek.sign(KeyZ)), ("Δ", Some('Z')));
        // The font has no Hebrew, and such keyboards print the Latin letters too.
        let hebrew = layout(["/'קראטוןםפ][", "שדגכעיחלךף,", "זסבהנמצתץ."]);
        assert_eq!(hebrew.name(KeyS), "S");
    }

    #[test]
    fn the_keypad_is_arrows_without_num_lock() {
        let mut keymap = Keymap::default();
        assert_eq!(keymap.meaning(Numpad2), Numpad2);
        keymap.set_num_lock(false);
        assert_eq!([Numpad2, Numpad5, NumpadEnter].map(|key| keymap.meaning(key)), [ArrowDown, Numpad5, NumpadEnter]);
    }
}
