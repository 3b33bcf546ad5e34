//! A game's own menu, made from its description.

use super::how_to_play::HowToPlay;
use super::replays;
use super::scores::HighScores;
use crate::catalog::{Entry, Outset, OwnPage};
use crate::game::{Game, OptionSpec};
use crate::profile::{Profile, Scope};
use crate::scene::form::fit;
use crate::sim::Rng;
use crate::text::{msg, phrase};
use crate::ui::{Act, Look, Outbox, Page, PageScreen, Request, Row, Widget, option_rows};

pub struct GameMenu {
    entry: &'static Entry,
    /// For the seeds of its pages.
    rng: Rng,
}

impl GameMenu {
    pub fn new(entry: &'static Entry, seed: u64) -> Self {
        Self { entry, rng: Rng::new(seed) }
    }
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
        Look::column()
    }

    fn title(&self) -> &str {
        self.entry.game.title.text()
    }

    fn rows(&self, profile: &Profile) -> Vec<Row<Id>> {
        let scope = Scope::Game(self.entry.game);
        let options = profile.options(scope);
        let goal = (self.entry.game.plan)(options)
            .map_or_else(|error| phrase!("cannot-start.options", error = error.to_string()).into(), |plan| plan.goal);
        let own = options
            .applying()
            .map(|(spec, _)| (scope, spec))
            .filter(|(_, spec)| spec.in_menu && spec.has_alternatives());
        let shortcuts = self.entry.game.shortcuts.iter().filter(|spec| profile.venue.has_option(spec));
        let specs = own.chain(shortcuts.map(|spec| (Scope::App, spec)));
        let lead =
            |(n, page): (usize, &'static OwnPage)| Row { beside: n > 0, ..Row::button(Id::Page(page), page.label) };
        let mut rows: Vec<Row<Id>> = self.entry.leads.iter().enumerate().map(lead).collect();
        rows.push(match (self.entry.outset)(options, profile.scores.progress()) {
            Some(Outset { brief, help }) => {
                Row::new(Id::NewGame, msg("new-game"), Widget::Columns(vec![(brief, fit(150.0, 300.0))]))
                    .explained(help)
            }
            None => Row::button(Id::NewGame, msg("new-game")).explained(goal),
        });
        rows.extend(profile.archivist.suspended(self.entry.game.id).map(|save| {
            Row::button(Id::Continue, msg("continue")).explained(replays::describe_suspended(&save.summary))
        }));
        rows.extend(self.entry.modes.iter().map(|mode| Row::button(Id::Page(mode), mode.label)));
        let first_option = rows.len();
        rows.extend(specs.map(|(scope, spec)| option_rows::current(Id::Option(scope, spec), scope, spec, profile)));
        let first_page = rows.len();
        rows.extend(self.entry.pages.iter().map(|page| Row::button(Id::Page(page), page.label)));
        rows.push(Row::button(Id::HowToPlay, self.entry.guide.0));
        if !self.entry.game.tables.is_empty() {
            rows.push(Row::button(Id::HighScores, msg("high-scores")));
        }
        rows.push(Row::button(Id::Back, msg("back.to-games")));
        // The gaps give way, so that a twelfth row is still in view.
        let gap = if rows.len() > 11 { 4.0 } else { 14.0 };
        for start in [first_option, first_page] {
            rows[start].gap = gap;
        }
        rows
    }

    fn act(&mut self, id: Id, act: Act, profile: &mut Profile, out: &mut Outbox) {
        match id {
            Id::NewGame => out.request(Request::Play(self.entry.game)),
            Id::Continue => {
                if let Some(save) = profile.archivist.suspended(self.entry.game.id) {
                    out.request(Request::Resume(save.clone().into()));
                }
            }
            Id::Option(scope, spec) => option_rows::adjust(scope, spec, &act, profile, out),
            Id::Page(page) => out.request((page.open)(profile, self.rng.next_u64())),
            Id::HowToPlay => out.open(PageScreen::new(HowToPlay { entry: self.entry })),
            Id::HighScores => out.open(PageScreen::new(HighScores::new(self.entry.game, None, profile))),
            Id::Back => self.back(out),
        }
    }

    fn showcase(&self) -> Option<&'static Game> {
        Some(self.entry.game)
    }
}
