//! The pause menu.

use super::playing::{command, seat_pad};
use super::settings::Settings;
use crate::play::preferences::QUALITY;
use crate::play::{Command, Context, Game, Look, Page, PageScreen, Plan, Request, Scope};
use crate::scene::Rect;
use crate::text::{Message, msg};
use crate::ui::{Act, Row, Signal};

pub struct Pause {
    pub game: &'static Game,
    pub plan: Plan,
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
pub fn leave_row<Id>(id: Id, main_menu: Message, cx: &Context) -> Row<Id> {
    match cx.draft {
        Some(_) => Row::button(id, msg("back-to-the-editor")),
        None => Row::button(id, main_menu),
    }
}

pub fn leave(cx: &mut Context) {
    cx.request(if cx.draft.is_some() { Request::LeaveMatch } else { Request::Home });
}

impl Page for Pause {
    type Id = Id;
    const NAME: &'static str = "paused";

    fn look(&self) -> Look {
        let left = self.game.field.center().x - 230.0;
        Look::Dialog { panel: Rect::new(left, 150.0, 460.0, 420.0), rows: Rect::new(left + 28.0, 242.0, 404.0, 264.0) }
    }

    fn title(&self) -> &str {
        "Paused"
    }

    fn rows(&self, cx: &Context) -> Vec<Row<Id>> {
        vec![
            Row::button(Id::Resume, msg("resume")),
            Row::button(Id::NewGame, msg("new-game.instead")),
            Row::button(Id::Settings, msg("settings")),
            cx.option_row(Id::Quality, Scope::App, &QUALITY).explained(msg("quality.from-pause")),
            leave_row(Id::Home, msg("main-menu.from-pause"), cx),
            Row::button(Id::Quit, if cx.draft.is_some() { msg("quit") } else { msg("quit.from-pause") }),
        ]
    }

    fn act(&mut self, id: Id, act: Act, cx: &mut Context) {
        match id {
            Id::Resume => self.back(cx),
            Id::NewGame => cx.request(Request::Play(self.game)),
            Id::Settings => cx.open(PageScreen::new(Settings { game: self.game })),
            Id::Quality => cx.adjust(Scope::App, &QUALITY, &act),
            Id::Home => leave(cx),
            Id::Quit => cx.request(Request::Quit),
        }
    }

    /// What pauses also resumes.
    fn intercept(&mut self, signal: Signal, cx: &mut Context) -> bool {
        seat_pad(signal, &self.plan, cx);
        let resumes = signal.repeats() == 0 && command(signal, self.game, cx) == Some(Command::Pause);
        if resumes {
            self.back(cx);
        }
        resumes
    }
}
