//! A game's own menu, made from its description.

use super::how_to_play::HowToPlay;
use super::loading::Loading;
use super::replays;
use super::scores::HighScores;
use crate::play::{Context, Game, Look, OptionSpec, OwnPage, Page, PageScreen, Request, Scope};
use crate::text::msg;
use crate::ui::{Act, Row};

pub struct GameMenu {
    pub game: &'static Game,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    NewGame,
    Continue,
    Option(Scope, &'static OptionSpec),
    Page(&'static OwnPage),
    HowToPlay,
    HighScores,
    Back,
}

impl Page for GameMenu {
    type Id = Id;
    const NAME: &'static str = "game_menu";

    fn look(&self) -> Look {
        Look::COLUMN
    }

    fn title(&self) -> &str {
        self.game.title.text()
    }

    fn rows(&self, cx: &Context) -> Vec<Row<Id>> {
        let scope = Scope::Game(self.game);
        let options = cx.profile.options(scope);
        let goal = (self.game.plan)(options).map_or_else(|error| format!("Cannot start: {error}."), |plan| plan.goal);
        let own = options
            .applying()
            .map(|(spec, _)| (scope, spec))
            .filter(|(_, spec)| spec.in_menu && spec.has_alternatives());
        let specs = own.chain(self.game.shortcuts.iter().map(|spec| (Scope::App, spec)));
        let mut rows = vec![Row::button(Id::NewGame, msg("new-game")).explained(goal)];
        rows.extend(cx.profile.archivist.suspended(self.game.id).map(|(_, summary)| {
            Row::button(Id::Continue, msg("continue")).explained(replays::describe_suspended(summary))
        }));
        let first_option = rows.len();
        rows.extend(specs.map(|(scope, spec)| cx.option_row(Id::Option(scope, spec), scope, spec)));
        if let Some(first_option) = rows.get_mut(first_option) {
            first_option.gap = 14.0;
        }
        let first_page = rows.len();
        rows.extend(self.game.extras.pages.iter().map(|page| Row::button(Id::Page(page), page.label)));
        rows.push(Row::button(Id::HowToPlay, self.game.extras.guide.0));
        rows[first_page].gap = 14.0;
        if !self.game.tables.is_empty() {
            rows.push(Row::button(Id::HighScores, msg("high-scores")));
        }
        rows.push(Row::button(Id::Back, msg("back.to-games")));
        rows
    }

    fn act(&mut self, id: Id, act: Act, cx: &mut Context) {
        match id {
            Id::NewGame => cx.request(Request::Play(self.game)),
            Id::Continue => Loading::resume(self.game, cx).into_iter().for_each(|loading| cx.open(loading)),
            Id::Option(scope, spec) => cx.adjust(scope, spec, &act),
            Id::Page(page) => {
                let screen = (page.open)(cx);
                cx.request(Request::Open(screen));
            }
            Id::HowToPlay => cx.open(PageScreen::new(HowToPlay { game: self.game })),
            Id::HighScores => cx.open(PageScreen::new(HighScores::new(self.game, None, cx))),
            Id::Back => self.back(cx),
        }
    }

    fn showcase(&self) -> Option<&'static Game> {
        Some(self.game)
    }
}
