//! The best ten of each of a game's tables.

use glam::vec2;

use crate::game::{Game, ScoreTable};
use crate::input::Devices;
use crate::profile::{Entry, Profile, Scope, TABLE_LENGTH};
use crate::scene::form::fit;
use crate::scene::{Frame, Layer, Rect, Sprite, Style, theme, widgets};
use crate::text::{Day, Grouped, msg};
use crate::ui::{Act, Look, Outbox, Page, Row, Widget, sounds};

const PANEL: Rect = Rect::new(540.0, 76.0, 684.0, 524.0);

pub struct HighScores {
    game: &'static Game,
    /// The index of the table that is shown.
    table: usize,
    /// The score that was just earned.
    own: Option<(ScoreTable, Entry)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Table,
    Back,
}

impl HighScores {
    /// Opens on the table of the game's current options.
    pub fn new(game: &'static Game, own: Option<(ScoreTable, Entry)>, profile: &Profile) -> Self {
        let current = (game.plan)(profile.options(Scope::Game(game))).ok().and_then(|plan| plan.table);
        Self { game, table: game.tables.iter().position(|&table| Some(table) == current).unwrap_or(0), own }
    }
}

impl Page for HighScores {
    type Id = Id;
    const NAME: &'static str = "high_scores";

    fn look(&self) -> Look {
        Look::sheet(Rect::new(48.0, 128.0, 452.0, 488.0), Rect::new(24.0, 92.0, 496.0, 550.0))
    }

    fn title(&self) -> &str {
        msg("high-scores").text()
    }

    fn rows(&self, _: &Profile) -> Vec<Row<Id>> {
        let stepper = Widget::Stepper(self.game.tables[self.table].label.into());
        let table = (self.game.tables.len() > 1).then(|| Row::new(Id::Table, msg("table"), stepper));
        table.into_iter().chain([Row::button(Id::Back, msg("back"))]).collect()
    }

    fn act(&mut self, id: Id, act: Act, _: &mut Profile, out: &mut Outbox) {
        match (id, act) {
            (Id::Table, Act::Step(step)) => {
                self.table = (self.table as i32 + step).rem_euclid(self.game.tables.len() as i32) as usize;
                out.cue(sounds::CHANGE.cue());
            }
            _ => self.back(out),
        }
    }

    fn draw(&self, frame: &mut Frame, profile: &Profile, _: &Devices) {
        let table = self.game.tables[self.table];
        let entries = profile.scores.table(table.key);
        let own =
            entries.iter().rposition(|entry| self.own.as_ref().is_some_and(|own| (own.0, &own.1) == (table, entry)));
        let at = |x: f32, y: f32| PANEL.min + vec2(x, y);
        widgets::panel(frame, Layer::Page, PANEL, theme::LINE);
        frame.text(
            Layer::Page,
            at(36.0, 40.0),
            Style::CAPTION,
            format!("{} · {}", self.game.title, table.label).to_uppercase(),
        );
        if entries.iter().any(|entry| entry.assisted) {
            frame.text(Layer::Page, at(648.0, 544.0), Style::regular(16.0, theme::QUIET).right(), msg("assisted.note"));
        }
        for place in 0..TABLE_LENGTH {
            let y = 90.0 + 43.0 * place as f32;
            if own == Some(place) || place % 2 == 0 {
                let color = if own == Some(place) { theme::BLUE.faded(0.25) } else { theme::LINE.faded(0.35) };
                frame.add(
                    Layer::Page,
                    Sprite::rect(Rect::centered(at(342.0, y), vec2(644.0, 40.0)), color).rounded(8.0),
                );
            }
            let ink = if place == 0 { theme::GOLD } else { theme::TEXT };
            frame.text(Layer::Page, at(62.0, y), Style::bold(18.0, theme::QUIET).right(), place + 1);
            let Some(entry) = entries.get(place) else {
                frame.text(Layer::Page, at(88.0, y), Style::regular(20.0, theme::LINE), "–");
                continue;
            };
            frame.text(Layer::Page, at(88.0, y), Style::regular(20.0, ink).within(fit(280.0, 270.0)), &entry.name);
            frame.text(
                Layer::Page,
                at(fit(510.0, 496.0), y),
                Style::bold(22.0, ink).right().within(130.0),
                Grouped(entry.score),
            );
            if entry.assisted {
                frame.text(Layer::Page, at(fit(511.0, 497.0), y), Style::bold(20.0, ink), "*");
            }
            frame.text(
                Layer::Page,
                at(648.0, y),
                Style::regular(16.0, theme::QUIET).right().within(fit(120.0, 136.0)),
                entry.date.parse().map_or_else(|_| entry.date.clone(), |date| Day(date).to_string()),
            );
        }
    }
}
