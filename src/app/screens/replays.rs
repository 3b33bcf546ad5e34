//! The list of recorded matches.

use std::path::PathBuf;

use glam::vec2;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::folders::Folders;
use crate::catalog::daily::Daily;
use crate::game::{Game, Stored};
use crate::input::{Devices, Nav, Signal};
use crate::online::Opening;
use crate::profile::Profile;
use crate::profile::preferences::NAME;
use crate::replay::archive::{self, Listed, Save, Shelf};
use crate::replay::file::Summary;
use crate::replay::{Occasion, Recording};
use crate::runner::{Job, Progress};
use crate::scene::form::{fit, is_compact};
use crate::scene::{Frame, Layer, Rect, Style, theme};
use crate::sim::seconds;
use crate::storage::{StorageError, Store};
use crate::text::{Day, Grouped, Message, Minutes, msg, phrase};
use crate::ui::{Act, Browsed, List, Look, Outbox, Page, Request, Row, Widget, option_rows, sounds};

const LIST: Rect = Rect::new(48.0, 156.0, 1176.0, 400.0);
const COMPACT_LIST: Rect = Rect::new(24.0, 92.0, 1220.0, 530.0);
/// Each with its width in the full form and in the compact one.
const COLUMNS: [(Message, f32, f32); 5] = [
    (msg("replays-column.date"), 176.0, 196.0),
    (msg("replays-column.players"), 314.0, 330.0),
    (msg("replays-column.result"), 270.0, 310.0),
    (msg("replays-column.length"), 100.0, 84.0),
    (msg("replays-column.note"), 148.0, 130.0),
];

/// The list after a change, and how the change went.
type Listing = (Vec<Listed>, Result<(), StorageError>);

pub struct Replays {
    games: &'static [&'static Game],
    listed: Vec<Listed>,
    list: List,
    /// Whether it is asking about deleting the selected replay.
    asking: bool,
    job: Option<Job<Listing>>,
    /// A match that is being read, to be hosted on.
    opening: Option<Job<Opening>>,
    /// Whether the list is to be read again, as soon as the last match has been saved.
    stale: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Watch,
    Continue,
    Host,
    Download,
    Folders,
    Shelve(Shelf),
    Ask(bool),
    Delete,
    Back,
}

impl Replays {
    pub fn new(games: &'static [&'static Game]) -> Self {
        Self {
            games,
            listed: Vec::new(),
            list: List::new(LIST, COMPACT_LIST),
            asking: false,
            job: None,
            opening: None,
            stale: true,
        }
    }

    fn host(&mut self, path: PathBuf, profile: &Profile) {
        let (store, games, name) = (profile.store.clone(), self.games, profile.preferences().get(&NAME));
        let last = profile.online.last_seating();
        let work = async move |_: &Progress| Ok(Opening::resume(Recording::read(&store, &path, games)?, &name, last)?);
        self.opening = Some(profile.scheduler.start(work));
    }

    fn read_after(
        &mut self,
        change: impl FnOnce(&Store) -> Result<(), StorageError> + Send + 'static,
        profile: &Profile,
    ) {
        let store = profile.store.clone();
        self.asking = false;
        self.stale = false;
        self.job = Some(profile.scheduler.start(async move |_| {
            let changed = change(&store);
            Ok((archive::list(&[Shelf::Suspended, Shelf::Recent, Shelf::Kept], &store), changed))
        }));
    }
}

/// An unfinished match can go on, unless it ended in a crash or the player is keeping it as it is.
fn resumable(listed: &Listed) -> Option<Save> {
    let can_go_on = |summary: &&Summary| !summary.finished && summary.checksum.is_some() && listed.shelf != Shelf::Kept;
    Some(Save { path: listed.path.clone(), summary: listed.summary.as_ref().ok().filter(can_go_on)?.clone() })
}

fn widths() -> [f32; 5] {
    COLUMNS.map(|(_, full, compact)| fit(full, compact))
}

fn date(summary: &Summary) -> String {
    let time =
        Timestamp::from_millisecond(summary.saved).unwrap_or_default().to_zoned_datetime(TimeZone::system()).datetime();
    format!("{} {:02}:{:02}", Day(time.date()), time.hour(), time.minute())
}

fn scores(figures: &[u32]) -> String {
    figures.iter().map(|&score| Grouped(score).to_string()).collect::<Vec<_>>().join(" – ")
}

/// The help for Continue.
pub fn describe_suspended(summary: &Summary) -> String {
    let length = Minutes(seconds(summary.ticks));
    phrase!("continue.match", date = date(summary), scores = scores(&summary.scores), length = length).into()
}

fn result(summary: &Summary) -> String {
    let winner = summary.winner.map(|seat| seat.wrapping_sub(1)).filter(|&index| index < summary.seats.len());
    let mut figures = summary.scores.clone();
    if summary.winner == Some(2) {
        figures.reverse();
    }
    // More than two would not fit.
    let (has_room, scores) = (figures.len() <= 2, scores(&figures));
    let Some(winner) = winner else {
        return match (summary.finished, has_room) {
            (false, true) => phrase!("replay-result.unfinished-at", scores = scores).into(),
            (false, false) => msg("replay-result.unfinished").into(),
            (true, true) if figures.len() < 2 => phrase!("replay-result.scored", scores = scores).into(),
            (true, true) => phrase!("replay-result.drawn-at", scores = scores).into(),
            (true, false) => msg("draw").into(),
        };
    };
    let name = match summary.seats[winner].team {
        Some(team) => phrase!("team", letter = team.letter()).to_string(),
        // Without a computer's skill.
        None => summary.name_of(winner).split(" · ").next().unwrap_or_default().into(),
    };
    let message = if has_room { msg("replay-result.won-by") } else { msg("replay-result.won") };
    message.with("name", name).with("scores", scores).into()
}

/// The name of a kind of match that its seats would not describe, such as a mission.
fn own_kind(game: &Game, summary: &Summary) -> Option<String> {
    if let Some(Occasion::Daily { date, .. }) = summary.occasion {
        return Some(Daily::of(date).name.into());
    }
    let mut telling = game.options.iter().filter(|spec| spec.is_mode || spec.special.is_some());
    telling.find_map(|spec| match spec.parse(summary.options.get(spec.key)?).ok()? {
        value @ Stored::Word(word) if spec.special == Some(word) => Some(option_rows::text(spec, &value)),
        Stored::Switch(true) => Some(spec.label.into()),
        Stored::Number(number) => Some(phrase!("replay-seats.numbered", mode = spec.label, number = number).into()),
        _ => None,
    })
}

fn row(listed: &Listed, profile: &Profile) -> Row<()> {
    let summary = match &listed.summary {
        Ok(summary) => summary,
        Err(error) => {
            let reason = error.briefly();
            return Row::entry(
                (),
                msg("replay-note.unreadable"),
                Widget::Columns(vec![(reason, widths().iter().sum())]),
            );
        }
    };
    let result = result(summary);
    let note = match listed.shelf {
        Shelf::Suspended => msg("replay-note.suspended").text(),
        Shelf::Kept => msg("replay-note.kept").text(),
        Shelf::Recent if profile.scores.lists(summary) => msg("replay-note.high-score").text(),
        Shelf::Recent => "",
    };
    let game = profile.games().find(|game| game.id == summary.game);
    let table = game.and_then(|game| game.tables.iter().find(|table| summary.table.as_deref() == Some(table.key)));
    let mode_of_one = table.filter(|_| summary.seats.len() == 1).map(|table| table.label.into());
    let players = match (&summary.seats[..], game.and_then(|game| own_kind(game, summary)).or(mode_of_one)) {
        (_, Some(mode)) => phrase!("replay-seats.alone", name = summary.name_of(0), mode = mode).into(),
        ([_], None) => summary.name_of(0),
        ([_, _], _) => phrase!("replay-seats.two", first = summary.name_of(0), second = summary.name_of(1)).into(),
        (seats, _) => phrase!("replay-seats.many", count = seats.len()).into(),
    };
    let texts = [date(summary), players, result, Minutes(seconds(summary.ticks)).to_string(), note.into()];
    let title = game.map_or_else(|| summary.game.clone(), |game| game.title.into());
    Row::entry((), title, Widget::Columns(texts.into_iter().zip(widths()).collect()))
}

impl Page for Replays {
    type Id = Id;
    const NAME: &'static str = "replays";

    fn look(&self) -> Look {
        Look::sheet(Rect::new(48.0, 572.0, 120.0, 44.0), Look::FOOT)
    }

    fn title(&self) -> &str {
        msg("replays").text()
    }

    fn rows(&self, profile: &Profile) -> Vec<Row<Id>> {
        let selected = self.listed.get(self.list.index()).filter(|_| !self.asking);
        let (readable, shelf) =
            (selected.is_some_and(|listed| listed.summary.is_ok()), selected.map(|listed| listed.shelf));
        Row::line_of([
            (readable, Id::Watch, msg("watch")),
            (selected.and_then(resumable).is_some(), Id::Continue, msg("continue.from-replays")),
            (
                selected.and_then(resumable).is_some_and(|save| Opening::can_resume(&save.summary)),
                Id::Host,
                msg("host-it-on"),
            ),
            (selected.is_some() && profile.venue.is_browser(), Id::Download, msg("download")),
            (readable && shelf == Some(Shelf::Recent), Id::Shelve(Shelf::Kept), msg("keep")),
            (shelf == Some(Shelf::Kept), Id::Shelve(Shelf::Recent), msg("stop-keeping")),
            (shelf.is_some_and(|shelf| shelf != Shelf::Suspended), Id::Ask(true), msg("delete")),
            (!self.asking && !profile.venue.is_browser(), Id::Folders, msg("folders")),
            (!self.asking, Id::Back, msg("back.to-games")),
            (self.asking, Id::Ask(false), msg("leave-it")),
            (self.asking, Id::Delete, msg("delete-for-good")),
        ])
    }

    fn act(&mut self, id: Id, _: Act, profile: &mut Profile, out: &mut Outbox) {
        let path = self.listed.get(self.list.index()).map(|listed| listed.path.clone()).unwrap_or_default();
        match id {
            Id::Folders => out.request(Request::page(Folders)),
            Id::Back => self.back(out),
            Id::Ask(asking) => self.asking = asking,
            // The file may be on its way to another shelf.
            _ if self.job.is_some() => {}
            Id::Watch => out.request(Request::WatchFile(path)),
            Id::Continue => {
                if let Some(save) = resumable(&self.listed[self.list.index()]) {
                    out.request(Request::Resume(save.into()));
                }
            }
            Id::Download => out.request(Request::Download(path)),
            Id::Host => self.host(path, profile),
            Id::Shelve(shelf) => self.read_after(move |store| shelf.take(&path, store), profile),
            Id::Delete => self.read_after(move |store| store.remove_file(&path), profile),
        }
    }

    fn poll(&mut self, profile: &mut Profile, out: &mut Outbox) {
        if let Some(opened) = self.opening.as_mut().and_then(Job::poll) {
            self.opening = None;
            match opened {
                Ok(opening) => out.request(Request::Host(opening)),
                Err(error) => out.fail(error),
            }
        }
        if self.list.is_outdated() {
            self.list.fill(self.listed.iter().map(|listed| row(listed, profile)));
        }
        if self.stale && self.job.is_none() && !profile.is_saving() {
            self.read_after(|_| Ok(()), profile);
        }
        let Some(result) = self.job.as_mut().and_then(Job::poll) else { return };
        self.job = None;
        match result {
            Ok((listed, changed)) => {
                self.listed = listed;
                self.list.fill(self.listed.iter().map(|listed| row(listed, profile)));
                changed.unwrap_or_else(|error| out.fail(error));
            }
            Err(error) => out.fail(error),
        }
    }

    fn is_busy(&self) -> bool {
        self.stale || self.job.is_some() || self.opening.is_some()
    }

    fn step(&self) -> usize {
        if self.listed.is_empty() { 0 } else { 1 + self.list.index() * 2 + usize::from(self.asking) }
    }

    fn first_focus(&self) -> Option<Id> {
        Some(if self.asking {
            Id::Ask(false)
        } else if self.listed.is_empty() {
            Id::Back
        } else {
            Id::Watch
        })
    }

    fn intercept(&mut self, signal: Signal, profile: &mut Profile, out: &mut Outbox) -> bool {
        let browsed = self.list.handle(signal);
        if (browsed.is_some() || signal.nav() == Some(Nav::Back)) && std::mem::take(&mut self.asking) {
            return true;
        }
        match browsed {
            Some(Browsed::Moved) => out.cue(sounds::MOVE.cue()),
            Some(Browsed::Opened) => self.act(Id::Watch, Act::Press, profile, out),
            _ => {}
        }
        browsed.is_some()
    }

    fn refresh(&mut self, _: &Profile) {
        self.stale = true;
    }

    fn draw(&self, frame: &mut Frame, _: &Profile, _: &Devices) {
        if self.listed.is_empty() && self.is_busy() {
            return;
        }
        if self.listed.is_empty() {
            return frame.text(Layer::Page, vec2(72.0, 160.0), Style::regular(20.0, theme::QUIET), msg("replays.none"));
        }
        self.list.draw(frame);
        if is_compact() {
            return;
        }
        frame.text(Layer::Page, vec2(72.0, 138.0), Style::CAPTION, msg("replays-column.game"));
        let mut x = LIST.max.x - 16.0;
        for (heading, width, _) in COLUMNS.into_iter().rev() {
            x -= width;
            frame.text(Layer::Page, vec2(x, 138.0), Style::CAPTION, heading);
        }
    }
}
