//! Settings. Each change takes effect, and is saved, at once.

use super::rebind::Rebind;
use crate::game::{Game, OptionSpec};
use crate::profile::preferences::{NAME, OPTIONS};
use crate::profile::{Profile, Scope};
use crate::text::msg;
use crate::ui::{Act, Look, Outbox, Page, PageScreen, Row, option_rows};

pub struct Settings {
    /// The game that shows what the settings do.
    pub game: &'static Game,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Option(&'static OptionSpec),
    Controls,
    Back,
}

impl Page for Settings {
    type Id = Id;
    const NAME: &'static str = "settings";

    fn look(&self) -> Look {
        Look::column()
    }

    fn title(&self) -> &str {
        msg("settings").text()
    }

    fn rows(&self, profile: &Profile) -> Vec<Row<Id>> {
        let options = OPTIONS
            .iter()
            .filter(|spec| **spec != NAME.spec && profile.venue.has_option(spec))
            .map(|spec| option_rows::current(Id::Option(spec), Scope::App, spec, profile));
        options
            .chain([Row::button(Id::Controls, msg("keys-and-pads")), Row::button(Id::Back, msg("back.from-settings"))])
            .collect()
    }

    fn act(&mut self, id: Id, act: Act, profile: &mut Profile, out: &mut Outbox) {
        match id {
            Id::Option(spec) => option_rows::adjust(Scope::App, spec, &act, profile, out),
            Id::Controls => out.open(PageScreen::new(Rebind::new(self.game))),
            Id::Back => self.back(out),
        }
    }

    fn showcase(&self) -> Option<&'static Game> {
        Some(self.game)
    }
}
