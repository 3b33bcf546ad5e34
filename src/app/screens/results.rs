//! The results of a match, with the name for a high score.

use std::sync::Arc;

use glam::vec2;

use super::pause;
use super::scores::HighScores;
use crate::game::{Game, Match, ScoreTable, Seat, Stored};
use crate::input::Devices;
use crate::profile::preferences::NAME;
use crate::profile::{Entry, Profile, Scope};
use crate::replay::Recording;
use crate::scene::text::Grouped;
use crate::scene::{Frame, Layer, Rect, Sprite, Style, theme};
use crate::sim::Outcome;
use crate::text::msg;
use crate::ui::{Act, Look, Outbox, Page, PageScreen, Request, Row, option_rows, sounds};

const WIDTH: f32 = 560.0;
/// From the top of the panel to its first row.
const HEAD: f32 = 290.0;

/// A score that is in a table.
struct Record {
    table: ScoreTable,
    entry: Entry,
    /// From 0.
    place: usize,
    /// What is in the name field.
    typed: String,
}

pub struct Results {
    game: &'static Game,
    recording: Arc<Recording>,
    title: String,
    verdict: String,
    seats: Vec<Seat>,
    scores: Vec<u32>,
    figures: Vec<(&'static str, String)>,
    keeps_scores: bool,
    is_test: bool,
    record: Option<Record>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Name,
    Rematch,
    Watch,
    HighScores,
    Home,
}

impl Results {
    /// Saves the score, if it earns a place, under the name that was last used.
    pub fn new(recording: Arc<Recording>, running: &dyn Match, is_test: bool, profile: &mut Profile) -> Self {
        let (game, plan) = (recording.game, &recording.plan);
        let scores = running.scores();
        let name = profile.preferences().word(&NAME).to_owned();
        let record = plan.table.filter(|_| plan.seats[0].is_human() && scores[0] > 0).and_then(|table| {
            let entry =
                Entry { name: name.clone(), score: scores[0], date: jiff::ZonedDateTime::now().date().to_string() };
            let place = profile.add_score(table, &entry)?;
            Some(Record { table, entry, place, typed: name })
        });
        let over = running.headline().unwrap_or("Game over").to_owned();
        let (title, verdict) = match (running.outcome(), &record) {
            (Some(Outcome::Won(seat)), _) if plan.seats[seat].is_human() => {
                (format!("{} wins!", plan.seats[seat].name), "Congratulations!".to_owned())
            }
            (Some(Outcome::Won(seat)), _) if plan.humans().next().is_none() => {
                (format!("Player {} wins", seat + 1), String::new())
            }
            (Some(Outcome::Won(_)), _) => ("The computer wins".to_owned(), "Try again?".to_owned()),
            (Some(Outcome::Draw), _) => ("A draw".to_owned(), String::new()),
            (_, Some(Record { place: 0, .. })) => (over, "A new best score!".to_owned()),
            (_, Some(record)) => (over, format!("Number {} in the top ten", record.place + 1)),
            (_, None) => (
                over,
                profile.best(plan.table).map_or_else(String::new, |best| format!("The best is {}", Grouped(best))),
            ),
        };
        let (seats, figures, keeps_scores) = (plan.seats.clone(), running.figures(), plan.table.is_some());
        Self { game, recording, title, verdict, seats, scores, figures, keeps_scores, is_test, record }
    }

    fn panel(&self) -> Rect {
        let rows = 3 + usize::from(self.record.is_some()) + usize::from(self.keeps_scores);
        Rect::centered(self.game.field.center(), vec2(WIDTH, HEAD + Look::ROW_HEIGHT * rows as f32 + 62.0))
    }
}

impl Page for Results {
    type Id = Id;
    const NAME: &'static str = "results";

    fn look(&self) -> Look {
        let panel = self.panel();
        Look::Dialog { panel, rows: Rect { min: panel.min + vec2(40.0, HEAD), max: panel.max - vec2(40.0, 62.0) } }
    }

    fn title(&self) -> &str {
        &self.title
    }

    fn rows(&self, _: &Profile) -> Vec<Row<Id>> {
        let name =
            self.record.as_ref().map(|record| option_rows::row(&NAME, Id::Name, &Stored::Text(record.typed.clone())));
        let rematch = Row::button(Id::Rematch, msg("rematch"));
        let scores = self.keeps_scores.then(|| Row::button(Id::HighScores, msg("high-scores")));
        let home = pause::leave_row(Id::Home, msg("main-menu.from-results"), self.is_test);
        let watch = Row::button(Id::Watch, msg("watch-replay"));
        [name, Some(rematch), Some(watch), scores, Some(home)].into_iter().flatten().collect()
    }

    fn act(&mut self, id: Id, act: Act, profile: &mut Profile, out: &mut Outbox) {
        match (id, act, &mut self.record) {
            (Id::Name, Act::Type(text), Some(record)) => {
                record.typed = text;
                out.cue(sounds::MOVE.cue());
            }
            (Id::Name, ..) => {}
            (Id::Rematch, ..) => out.request(Request::Play(self.game)),
            (Id::Watch, ..) => out.request(Request::Watch(self.recording.clone(), None)),
            (Id::HighScores, ..) => {
                self.leave(profile);
                let own = self.record.as_ref().map(|record| (record.table, record.entry.clone()));
                out.open(PageScreen::new(HighScores::new(self.game, own, profile)));
            }
            (Id::Home, ..) => pause::leave(self.is_test, out),
        }
    }

    fn back(&mut self, out: &mut Outbox) {
        out.request(Request::LeaveMatch);
    }

    fn opened(&mut self, out: &mut Outbox) {
        if self.record.is_some() {
            out.cue(sounds::RECORD.cue());
        }
    }

    /// Saves the name that was typed.
    fn leave(&mut self, profile: &mut Profile) {
        let Some(Record { table, entry, typed, .. }) = &mut self.record else { return };
        if let Some(name) = NAME.parse(typed).ok().filter(|name| name.to_string() != entry.name) {
            let text = name.to_string();
            profile.rename_score(*table, entry, &text);
            profile.choose(Scope::App, &NAME, name);
            entry.name = text;
        }
    }

    fn draw(&self, frame: &mut Frame, _: &Profile, _: &Devices) {
        let panel = self.panel();
        let at = |x: f32, y: f32| vec2(panel.center().x + x, panel.min.y + y);
        if let [score] = self.scores[..] {
            frame.text(
                Layer::Page,
                at(0.0, 122.0),
                Style::bold(68.0, theme::GOLD).centered().within(WIDTH - 80.0),
                Grouped(score),
            );
        } else {
            frame.add(Layer::Page, Sprite::line(at(-10.0, 116.0), at(10.0, 116.0), 4.0, theme::LINE));
            for ((score, seat), x) in self.scores.iter().zip(&self.seats).zip([-125.0, 125.0]) {
                frame.text(
                    Layer::Page,
                    at(x, 114.0),
                    Style::bold(56.0, seat.color).centered().within(200.0),
                    Grouped(*score),
                );
                frame.text(
                    Layer::Page,
                    at(x, 154.0),
                    Style::regular(15.0, theme::QUIET).centered().within(230.0),
                    &seat.name,
                );
            }
        }
        let cheer = if self.record.is_some() || self.verdict.ends_with('!') { theme::MINT } else { theme::QUIET };
        frame.text(Layer::Page, at(0.0, 186.0), Style::bold(19.0, cheer).centered(), &self.verdict);
        let pitch = (WIDTH - 60.0) / self.figures.len() as f32;
        for (n, (label, figure)) in self.figures.iter().enumerate() {
            let x = pitch * (n as f32 - (self.figures.len() - 1) as f32 / 2.0);
            frame.text(Layer::Page, at(x, 228.0), Style::CAPTION.centered(), label);
            frame.text(
                Layer::Page,
                at(x, 256.0),
                Style::bold(24.0, theme::TEXT).centered().within(pitch - 8.0),
                figure,
            );
        }
    }
}
