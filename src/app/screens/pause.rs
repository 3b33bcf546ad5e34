//! The pause menu.

use super::playing::command;
use super::settings::Settings;
use crate::game::Game;
use crate::input::{Command, Signal};
use crate::profile::preferences::QUALITY;
use crate::profile::{Profile, Scope};
use crate::scene::Rect;
use crate::scene::form;
use crate::text::{Message, msg};
use crate::ui::{Act, Look, Outbox, Page, PageScreen, Request, Row, option_rows};

pub struct Pause {
    pub game: &'static Game,
    /// Whether the match is the test of a level.
    pub is_test: bool,
    /// In a tournament, whoever is losing may not start again.
    pub may_restart: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Resume,
    NewGame,
    Settings,
    Quality,
    Home,
    Quit,
}

/// The row that leaves a match: for home, or for the editor whose level is being tested.
pub fn leave_row<Id>(id: Id, main_menu: Message, is_test: bool) -> Row<Id> {
    Row::button(id, if is_test { msg("back-to-the-editor") } else { main_menu })
}

pub fn leave(is_test: bool, out: &mut Outbox) {
    out.request(if is_test { Request::LeaveMatch } else { Request::Home });
}

impl Page for Pause {
    type Id = Id;
    const NAME: &'static str = "paused";

    fn look(&self) -> Look {
        if form::is_compact() {
            return Look::dialog(460.0, 0.0, 6);
        }
        let left = self.game.field.center().x - 230.0;
        Look::Dialog { panel: Rect::new(left, 150.0, 460.0, 420.0), rows: Rect::new(left + 28.0, 242.0, 404.0, 264.0) }
    }

    fn title(&self) -> &str {
        msg("paused").text()
    }

    fn rows(&self, profile: &Profile) -> Vec<Row<Id>> {
        let mut rows = vec![
            Row::button(Id::Resume, msg("resume")),
            Row::button(Id::NewGame, msg("new-game.instead")),
            Row::button(Id::Settings, msg("settings")),
            option_rows::current(Id::Quality, Scope::App, &QUALITY, profile).explained(msg("quality.from-pause")),
            leave_row(Id::Home, msg("main-menu.from-pause"), self.is_test),
        ];
        rows.retain(|row| self.may_restart || row.id != Id::NewGame);
        let quit = Row::button(Id::Quit, if self.is_test { msg("quit") } else { msg("quit.from-pause") });
        rows.extend((!profile.venue.is_browser()).then_some(quit));
        rows
    }

    fn act(&mut self, id: Id, act: Act, profile: &mut Profile, out: &mut Outbox) {
        match id {
            Id::Resume => self.back(out),
            Id::NewGame => out.request(Request::Play(self.game)),
            Id::Settings => out.open(PageScreen::new(Settings::new(self.game))),
            Id::Quality => option_rows::adjust(Scope::App, &QUALITY, &act, profile, out),
            Id::Home => leave(self.is_test, out),
            Id::Quit => out.request(Request::Quit),
        }
    }

    /// What pauses also resumes.
    fn intercept(&mut self, signal: Signal, profile: &mut Profile, out: &mut Outbox) -> bool {
        let resumes = signal.repeats() == 0 && command(signal, self.game, profile) == Some(Command::Pause);
        if resumes {
            self.back(out);
        }
        resumes
    }
}
