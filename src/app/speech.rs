//! Which language the app speaks.

use super::App;
use super::gallery::Gallery;
use super::showcase::Showcase;
use crate::text::Language;

impl App {
    /// Takes up the language of the settings, if it has changed. The pictures in menus have words in them.
    pub(super) fn follow_language(&mut self) {
        let language = self.profile.language();
        if !std::ptr::eq(language, Language::current()) {
            language.speak();
            *self.gallery.borrow_mut() = Gallery::new(self.catalog);
            self.showcase = Showcase::new(self.seed, self.profile.store.clone());
            self.changed = true;
        }
    }
}
