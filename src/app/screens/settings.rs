//! Settings. Each change takes effect, and is saved, at once.

use super::rebind::Rebind;
use crate::play::preferences::{NAME, OPTIONS};
use crate::play::{Context, Game, Look, OptionSpec, Page, PageScreen, Scope};
use crate::text::msg;
use crate::ui::{Act, Row};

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
        Look::COLUMN
    }

    fn title(&self) -> &str {
        "Settings"
    }

    fn rows(&self, cx: &Context) -> Vec<Row<Id>> {
        let options =
            OPTIONS.iter().filter(|spec| **spec != NAME).map(|spec| cx.option_row(Id::Option(spec), Scope::App, spec));
        options
            .chain([Row::button(Id::Controls, msg("keys-and-pads")), Row::button(Id::Back, msg("back.from-settings"))])
            .collect()
    }

    fn act(&mut self, id: Id, act: Act, cx: &mut Context) {
        match id {
            Id::Option(spec) => cx.adjust(Scope::App, spec, &act),
            Id::Controls => cx.open(PageScreen::new(Rebind::new(self.game))),
            Id::Back => self.back(cx),
        }
    }

    fn showcase(&self) -> Option<&'static Game> {
        Some(self.game)
    }
}
