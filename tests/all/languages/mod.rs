//! Every screen in each translation, and in a made-up language that is 40% longer. Plain letters there are a literal in
//! the code, and text that is cut or overlaps has no room to grow.

mod arkanoid;
mod career;
mod choosing;
mod missions;
mod online;
mod paddle;
mod shared;
mod tanks;

use crate::driver::Driver;
use carom::input::Key;
use carom::text::Language;

/// What is the same in every language.
const NAMES: [&str; 7] = ["Carom", "CAROM", "LB", "RB", "LT", "RT", "Player"];

/// Does a walk in the made-up language, and in each translation.
fn in_each_language(walk: impl Fn()) {
    for language in [Language::pseudo()].into_iter().chain(Language::all().skip(1)) {
        println!("In {}", language.name());
        language.speaking(&walk);
    }
}

impl Driver {
    /// Checks all the text that is drawn. `own` are the words that come from a player or a file, such as names.
    #[track_caller]
    fn assert_translated(&mut self, own: &[&str]) -> &mut Self {
        // A translation may have plain letters of its own.
        for text in self.texts().into_iter().filter(|_| Language::current().tag == "en") {
            let is_literal = |word: &&str| {
                word.bytes().filter(u8::is_ascii_alphabetic).count() > 1 && !NAMES.contains(word) && !own.contains(word)
            };
            let literal = text.split(|letter: char| !letter.is_alphanumeric()).find(is_literal);
            assert_eq!(literal, None, "in '{text}' on {}", self.app.screen());
        }
        self.assert_legible()
    }

    /// Checks the screen with the focus on each row in turn.
    #[track_caller]
    fn read_rows(&mut self, own: &[&str]) -> &mut Self {
        for _ in 0..24 {
            self.assert_translated(own).tap(Key::Tab).wait();
        }
        self
    }

    /// Checks the screen with each of the focused option's values, or with twelve of them.
    #[track_caller]
    fn read_values(&mut self, own: &[&str]) -> &mut Self {
        for key in [[Key::ArrowRight; 12], [Key::ArrowLeft; 12]].concat() {
            self.tap(key).assert_translated(own);
        }
        self
    }

    /// Moves the focus to the row whose message has this id.
    #[track_caller]
    pub fn seek(&mut self, id: &str) -> &mut Self {
        let found = (0..60).any(|_| self.app.focus_id() == Some(id) || self.tap(Key::Tab).app.focus_id() == Some(id));
        assert!(found, "no row '{id}' on {}", self.app.screen());
        self
    }

    /// Presses one of the line of buttons under a list.
    #[track_caller]
    pub fn enter_along(&mut self, id: &str) -> &mut Self {
        let mut keys = [[Key::ArrowLeft; 6], [Key::ArrowRight; 6]].concat().into_iter();
        while self.app.focus_id() != Some(id) {
            self.tap(keys.next().unwrap_or_else(|| panic!("no button '{id}' on {}", self.app.screen())));
        }
        self.tap(Key::Enter).wait()
    }

    #[track_caller]
    pub fn enter(&mut self, id: &str) -> &mut Self {
        self.seek(id).tap(Key::Enter).wait()
    }
}
