//! The results of a match, with the name for a high score, or the stars that a level has earned.

use std::sync::Arc;
use std::time::Duration;

use glam::vec2;
use jiff::civil::Date;

use super::confetti::Confetti;
use super::scores::HighScores;
use super::{laurels, pause, scoreboard};
use crate::app::occasions;
use crate::game::{Game, Grade, Match, Onward, Options, ScoreTable, Seat, Stored};
use crate::input::Devices;
use crate::profile::preferences::{NAME, REDUCE_MOTION};
use crate::profile::{Entry, Milestone, Profile, Scope};
use crate::replay::{Occasion, Recording};
use crate::scene::form::is_compact;
use crate::scene::{Frame, Layer, Rect, Style, stars, theme, widgets};
use crate::share::{Dare, Shared};
use crate::sim::{Outcome, Side};
use crate::text::{Grouped, Message, msg, phrase};
use crate::ui::{Act, Look, Outbox, Page, PageScreen, Request, Row, option_rows, sounds};

const WIDTH: f32 = 560.0;
const STAR_RADIUS: f32 = 38.0;
/// How long the numbers take to count up.
const COUNTING: Duration = Duration::from_millis(700);

/// A score that is in a table.
struct Record {
    table: ScoreTable,
    entry: Entry,
    /// From 0.
    place: usize,
    /// What is in the name field.
    typed: String,
}

/// The line under the scores.
#[derive(Default)]
struct Verdict {
    text: String,
    is_praise: bool,
}

fn is_renamed(computer: &Seat) -> bool {
    !computer.has_usual_name(0)
}

/// The title and the verdict of a match that `side` has won.
fn victory(seats: &[Seat], side: Side) -> (String, Verdict) {
    let winners: Vec<&Seat> = side.seats().map(|seat| &seats[seat]).collect();
    let (people_won, people_played) = (winners.iter().any(|seat| seat.is_human()), seats.iter().any(Seat::is_human));
    let title = match (&winners[..], winners[0].team) {
        ([_, _, ..], Some(team)) => phrase!("team-wins", team = phrase!("team", letter = team.letter())).into(),
        ([_, _, ..], None) => msg("shared-win").into(),
        ([alone], _) if !alone.is_computer() || is_renamed(alone) => phrase!("person-wins", name = &alone.name).into(),
        _ if people_played => msg("computer-wins").into(),
        _ => phrase!("seat-wins", number = Outcome::winners(Some(Outcome::Won(side)))[0]).into(),
    };
    let verdict = match (people_won, people_played) {
        (true, _) => Verdict { text: msg("congratulations").into(), is_praise: true },
        (false, true) => Verdict { text: msg("try-again").into(), is_praise: false },
        (false, false) => Verdict::default(),
    };
    (title, verdict)
}

/// How a solo run compares with the `best`.
fn standing(record: Option<&Record>, best: Option<u32>) -> Verdict {
    let text = match (record, best) {
        (Some(Record { place: 0, .. }), _) => msg("new-best").into(),
        (Some(record), _) => phrase!("place-in-top-ten", place = record.place + 1).into(),
        (None, Some(best)) => phrase!("best-is", score = Grouped(best)).into(),
        (None, None) => String::new(),
    };
    Verdict { text, is_praise: record.is_some() }
}

fn counted(number: u32, share: f64) -> u32 {
    (f64::from(number) * share) as u32
}

/// A figure that is a plain number counts up too.
fn counted_figure(figure: &str, share: f64) -> String {
    let digits: String = figure.chars().filter(char::is_ascii_digit).collect();
    match digits.parse() {
        Ok(number) if Grouped(number).to_string() == figure => Grouped(counted(number, share)).to_string(),
        _ => figure.into(),
    }
}

pub struct Results {
    game: &'static Game,
    recording: Arc<Recording>,
    title: String,
    verdict: Verdict,
    seats: Vec<Seat>,
    scores: Vec<u32>,
    figures: Vec<(Message, String)>,
    keeps_scores: bool,
    /// Whether its score can be sent as a challenge.
    can_dare: bool,
    is_test: bool,
    is_online: bool,
    record: Option<Record>,
    /// Its stars take the place of the scores.
    grade: Option<Grade>,
    /// How much longer they count.
    counting: Duration,
    confetti: Confetti,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Name,
    Onward,
    Rematch,
    Watch,
    BestMoment,
    CopyDay(Date),
    Dare,
    HighScores,
    Back,
    Home,
    Room,
    Standings,
}

impl Results {
    /// Saves the score, if it earns a place, under the name that was last used.
    pub fn new(recording: Arc<Recording>, running: &dyn Match, is_test: bool, profile: &mut Profile) -> Self {
        let (game, plan) = (recording.game, &recording.plan);
        let scores = running.battles_won().unwrap_or_else(|| running.scores());
        let name = profile.preferences().get(&NAME);
        let record = plan.table.filter(|_| plan.seats[0].is_human() && scores[0] > 0).and_then(|table| {
            let (date, assisted) = ((profile.today)().to_string(), recording.summary.assisted);
            let entry = Entry { name: name.clone(), score: scores[0], date, assisted };
            let place = profile.scores.add(table.key, &entry)?;
            Some(Record { table, entry, place, typed: name })
        });
        let occasion = recording.summary.occasion.as_ref();
        let grade = running.grade().filter(|_| occasion.is_none());
        let judgement = occasion.and_then(|occasion| occasions::judge(occasion, running, profile));
        let (title, verdict) = match (&grade, running.outcome()) {
            _ if let Some(judged) = judgement => {
                (judged.title, Verdict { text: judged.remark, is_praise: judged.is_won })
            }
            (Some(grade), _) => {
                (grade.headline.into(), Verdict { text: grade.remark.clone(), is_praise: grade.stars > 0 })
            }
            (_, Some(Outcome::Won(side))) => victory(&running.origin().seats, side),
            (_, Some(Outcome::Draw)) => (msg("draw").into(), Verdict::default()),
            _ => (
                running.headline().unwrap_or(msg("game-over")).into(),
                standing(record.as_ref(), profile.best(plan.table)),
            ),
        };
        let (seats, figures, keeps_scores) = (running.origin().seats.clone(), running.figures(), plan.table.is_some());
        let is_for_score = keeps_scores || grade.is_some() || matches!(occasion, Some(Occasion::Dare { .. }));
        Self {
            can_dare: is_for_score && !is_test && Dare::of(&recording, "").is_some(),
            game,
            recording,
            title,
            verdict,
            seats,
            scores,
            figures,
            keeps_scores,
            is_test,
            is_online: false,
            record,
            grade,
            counting: COUNTING,
            confetti: Confetti::default(),
        }
    }

    /// Those of a match in a room, to which they lead back.
    pub fn online(recording: Arc<Recording>, running: &dyn Match, profile: &mut Profile) -> Self {
        Self { is_online: true, ..Self::new(recording, running, false, profile) }
    }

    fn board_height(&self) -> f32 {
        if self.grade.is_some() { 2.0 * STAR_RADIUS + 10.0 } else { scoreboard::height(self.scores.len()) }
    }

    /// The options of the level that `way` leads to.
    fn options_for(&self, way: &Onward) -> Options {
        let mut options = self.recording.options.clone();
        options.put(&way.option, way.value.clone());
        options
    }

    fn go_onward(&self, out: &mut Outbox) {
        if let Some(onward) = self.grade.as_ref().and_then(|grade| grade.onward.as_ref()) {
            out.request(Request::PlayWith(self.game, self.options_for(onward)));
        }
    }

    fn at_once(&self) -> Option<&Onward> {
        self.grade.as_ref()?.at_once.as_ref()
    }

    /// Whether it is of a failure that the player will want to put right without a wait.
    pub fn is_urgent(&self) -> bool {
        self.grade.as_ref().is_some_and(|grade| grade.stars == 0 && grade.at_once.is_some())
    }

    /// From the top of the panel to its first row.
    fn head(&self) -> f32 {
        self.board_height() + 204.0
    }

    fn buttons(&self) -> Vec<Row<Id>> {
        let (watch, gif) =
            (Row::button(Id::Watch, msg("watch-replay")), Row::button(Id::BestMoment, msg("best-moment")));
        if self.is_online {
            let plays = self.seats.iter().any(Seat::is_human);
            let rematch = plays.then(|| Row::button(Id::Rematch, msg("rematch.in-room")));
            return rematch.into_iter().chain([Row::button(Id::Room, msg("back-to-the-room")), watch, gif]).collect();
        }
        let occasion = self.recording.summary.occasion.as_ref();
        if let Some(Occasion::Tournament { .. }) = occasion {
            return vec![Row::button(Id::Standings, msg("tournament-standings")), watch, gif];
        }
        let is_a_try = self.grade.is_some() || occasion.is_some();
        let name =
            self.record.as_ref().map(|record| option_rows::row(&NAME, Id::Name, &Stored::Text(record.typed.clone())));
        let onward = self.grade.as_ref().and_then(|grade| Some(Row::button(Id::Onward, grade.onward.as_ref()?.label)));
        let usual = if is_a_try { msg("retry") } else { msg("rematch") };
        let rematch = Row::button(Id::Rematch, self.at_once().map_or(usual, |again| again.label));
        let share = match occasion {
            Some(&Occasion::Daily { date, .. }) => Some(Row::button(Id::CopyDay(date), msg("daily-copy"))),
            _ => self.can_dare.then(|| Row::button(Id::Dare, msg("dare"))),
        };
        let scores = self.keeps_scores.then(|| Row::button(Id::HighScores, msg("high-scores")));
        let back = is_a_try.then(|| Row::button(Id::Back, msg("results-back")));
        let home = pause::leave_row(Id::Home, msg("main-menu.from-results"), self.is_test);
        [name, onward, Some(rematch), Some(watch), Some(gif), share, scores, back, Some(home)]
            .into_iter()
            .flatten()
            .collect()
    }
}

impl Page for Results {
    type Id = Id;
    const NAME: &'static str = "results";

    fn look(&self) -> Look {
        if is_compact() {
            return Look::dialog(WIDTH, self.board_height() + 106.0, self.buttons().len());
        }
        let height = self.head() + Look::row_height() * self.buttons().len() as f32 + 62.0;
        let panel = Rect::centered(self.game.field.center(), vec2(WIDTH, height));
        Look::Dialog {
            panel,
            rows: Rect { min: panel.min + vec2(40.0, self.head()), max: panel.max - vec2(40.0, 62.0) },
        }
    }

    fn title(&self) -> &str {
        &self.title
    }

    fn rows(&self, _: &Profile) -> Vec<Row<Id>> {
        self.buttons()
    }

    fn act(&mut self, id: Id, act: Act, profile: &mut Profile, out: &mut Outbox) {
        match (id, act, &mut self.record) {
            (Id::Name, Act::Type(text), Some(record)) => {
                record.typed = text;
                out.cue(sounds::MOVE.cue());
            }
            (Id::Name, ..) => {}
            (Id::Onward, ..) => self.go_onward(out),
            (Id::Back | Id::Room | Id::Standings, ..) => self.back(out),
            (Id::Rematch, ..) if self.is_online => out.request(Request::Rematch),
            (Id::Rematch, ..) => out.request(match self.at_once() {
                Some(again) => Request::PlayAtOnce(self.game, self.options_for(again)),
                None => Request::Play(self.game),
            }),
            (Id::Watch, ..) => out.request(Request::Watch(self.recording.clone(), None)),
            (Id::BestMoment, ..) => out.request(Request::BestMoment(self.recording.clone())),
            (Id::Dare, ..) => {
                self.leave(profile);
                if let Some(dare) = Dare::of(&self.recording, &profile.preferences().get(&NAME)) {
                    out.share(&Shared::Dare(dare), profile);
                }
            }
            (Id::CopyDay(date), ..) => occasions::copy_day(date, self.game, profile, out),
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

    fn advance(&mut self, elapsed: Duration, profile: &Profile) {
        self.counting =
            self.counting.saturating_sub(if profile.preferences().get(&REDUCE_MOTION) { COUNTING } else { elapsed });
        self.confetti.advance(elapsed, profile);
    }

    fn is_moving(&self) -> bool {
        !self.counting.is_zero() || (self.verdict.is_praise && self.confetti.is_moving())
    }

    fn opened(&mut self, out: &mut Outbox) {
        if self.record.is_some() || self.grade.as_ref().is_some_and(|grade| grade.stars == stars::MOST) {
            out.cue(sounds::RECORD.cue());
        }
    }

    /// Saves the name that was typed.
    fn leave(&mut self, profile: &mut Profile) {
        let Some(Record { table, entry, typed, .. }) = &mut self.record else { return };
        if let Some(name) = NAME.parse(typed).ok().filter(|name| name.to_string() != entry.name) {
            let text = name.to_string();
            profile.scores.rename(table.key, entry, &text);
            profile.choose(Scope::App, &NAME, name);
            if let Some(mut bout) =
                profile.career.bouts.iter().rfind(|bout| bout.id == self.recording.summary.id).cloned()
            {
                bout.people[0].name.clone_from(&text);
                profile.career.edit(Milestone::Bout(bout));
            }
            entry.name = text;
        }
    }

    fn draw(&self, frame: &mut Frame, _: &Profile, _: &Devices) {
        let Look::Dialog { panel, .. } = self.look() else { return };
        let width = panel.size().x;
        let board = Rect::new(panel.min.x + 30.0, panel.min.y + 84.0, width - 60.0, self.board_height());
        let left = self.counting.div_duration_f64(COUNTING);
        let share = 1.0 - left * left;
        laurels::draw(frame, panel, self.verdict.is_praise);
        if self.verdict.is_praise {
            self.confetti.draw(frame, panel);
        }
        let scores: Vec<u32> = self.scores.iter().map(|&score| counted(score, share)).collect();
        match &self.grade {
            Some(grade) => {
                let lit = (f64::from(grade.stars) * (1.0 - left)).ceil() as u8;
                stars::draw_row(frame, Layer::Page, board.center(), STAR_RADIUS, lit);
            }
            None => scoreboard::draw(frame, board, &self.seats, &scores),
        }
        let at = |x: f32, y: f32| vec2(board.center().x + x, board.max.y + y);
        let ink = if self.verdict.is_praise { theme::MINT } else { theme::QUIET };
        frame.text(
            Layer::Page,
            at(0.0, 16.0),
            Style::bold(19.0, ink).centered().within(width - 40.0),
            &self.verdict.text,
        );
        if self.recording.summary.assisted {
            let corner = vec2(panel.max.x - 20.0, panel.min.y + 18.0);
            frame.text(Layer::Page, corner, Style::CAPTION.right(), msg("assisted.caption"));
        }
        let pitch = (width - 60.0) / self.figures.len() as f32;
        for (n, (label, figure)) in self.figures.iter().enumerate() {
            let x = pitch * (n as f32 - (self.figures.len() - 1) as f32 / 2.0);
            widgets::line_or_two(frame, Layer::Page, at(x, 56.0), Style::CAPTION.centered(), pitch - 6.0, label.text());
            frame.text(
                Layer::Page,
                at(x, 88.0),
                Style::display(24.0, theme::TEXT).centered().within(pitch - 8.0),
                counted_figure(figure, share),
            );
        }
    }
}
