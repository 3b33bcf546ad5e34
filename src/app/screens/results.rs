//! The results of a match, with the name for a high score.

use std::sync::Arc;

use glam::vec2;

use super::loading::Loading;
use super::pause;
use super::scores::HighScores;
use crate::play::preferences::NAME;
use crate::play::{Context, Game, Look, Match, Page, PageScreen, Recording, Request, Scope, ScoreTable, Seat};
use crate::scene::text::Grouped;
use crate::scene::{Frame, Layer, Rect, Sprite, Style, theme};
use crate::sim::Outcome;
use crate::storage::{Entry, Stored};
use crate::text::msg;
use crate::ui::{Act, Menu, Row, sounds};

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
    pub fn new(recording: Arc<Recording>, running: &dyn Match, cx: &mut Context) -> Self {
        let (game, plan) = (recording.game, &recording.plan);
        let scores = running.scores();
        let name = cx.preferences().word(&NAME).to_owned();
        let record = plan.table.filter(|_| plan.seats[0].is_human() && scores[0] > 0).and_then(|table| {
            let entry =
                Entry { name: name.clone(), score: scores[0], date: jiff::ZonedDateTime::now().date().to_string() };
            let place = cx.storing(|profile, problems| profile.scores_mut()?.add(table.key, &entry, problems))?;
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
            (_, None) => {
                (over, cx.best(plan.table).map_or_else(String::new, |best| format!("The best is {}", Grouped(best))))
            }
        };
        let (seats, figures, keeps_scores) = (plan.seats.clone(), running.figures(), plan.table.is_some());
        Self { game, recording, title, verdict, seats, scores, figures, keeps_scores, record }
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

    fn rows(&self, cx: &Context) -> Vec<Row<Id>> {
        let name = self.record.as_ref().map(|record| NAME.row(Id::Name, &Stored::Text(record.typed.clone())));
        let rematch = Row::button(Id::Rematch, msg("rematch"));
        let scores = self.keeps_scores.then(|| Row::button(Id::HighScores, msg("high-scores")));
        let home = pause::leave_row(Id::Home, msg("main-menu.from-results"), cx);
        let watch = Row::button(Id::Watch, msg("watch-replay"));
        [name, Some(rematch), Some(watch), scores, Some(home)].into_iter().flatten().collect()
    }

    fn act(&mut self, id: Id, act: Act, cx: &mut Context) {
        match (id, act, &mut self.record) {
            (Id::Name, Act::Type(text), Some(record)) => {
                record.typed = text;
                cx.cues.push(sounds::MOVE.cue());
            }
            (Id::Name, ..) => {}
            (Id::Rematch, ..) => cx.request(Request::Play(self.game)),
            (Id::Watch, ..) => cx.open(Loading::watch(self.recording.clone(), None, cx)),
            (Id::HighScores, ..) => {
                self.leave(cx);
                let own = self.record.as_ref().map(|record| (record.table, record.entry.clone()));
                cx.open(PageScreen::new(HighScores::new(self.game, own, cx)));
            }
            (Id::Home, ..) => pause::leave(cx),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.request(Request::LeaveMatch);
    }

    fn opened(&mut self, cx: &mut Context) {
        cx.cues.extend(self.record.as_ref().map(|_| sounds::RECORD.cue()));
    }

    /// Saves the name that was typed.
    fn leave(&mut self, cx: &mut Context) {
        let Some(Record { table, entry, typed, .. }) = &mut self.record else { return };
        if let Some(name) = NAME.parse(typed).ok().filter(|name| name.to_string() != entry.name) {
            let text = name.to_string();
            cx.storing(|profile, problems| {
                profile.scores_mut().map(|scores| scores.rename(table.key, entry, &text, problems))
            });
            cx.profile.choose(Scope::App, &NAME, name);
            entry.name = text;
        }
    }

    fn draw(&self, frame: &mut Frame, _: &Context, _: &Menu<Id>) {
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
