//! The list of recorded matches.

use glam::vec2;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::loading::Loading;
use crate::play::{Context, Look, Page};
use crate::scene::text::{Grouped, Minutes};
use crate::scene::{Frame, Layer, Rect, Style, theme};
use crate::storage::archive::{self, Listed, Shelf};
use crate::storage::remove_file;
use crate::storage::replay::Summary;
use crate::text::msg;
use crate::timeline::seconds;
use crate::ui::{Act, Browsed, List, Menu, Nav, Row, Signal, Widget, sounds};

const LIST: Rect = Rect::new(48.0, 156.0, 1176.0, 400.0);
const COLUMNS: [(&str, f32); 5] =
    [("DATE", 176.0), ("PLAYERS", 350.0), ("RESULT", 270.0), ("LENGTH", 100.0), ("", 112.0)];

pub struct Replays {
    listed: Vec<Listed>,
    list: List,
    /// Whether it is asking about deleting the selected replay.
    asking: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Watch,
    Shelve(Shelf),
    Ask(bool),
    Delete,
    Back,
}

impl Default for Replays {
    fn default() -> Self {
        Self { listed: Vec::new(), list: List::new(LIST), asking: false }
    }
}

fn date(summary: &Summary) -> String {
    let time =
        Timestamp::from_millisecond(summary.saved).unwrap_or_default().to_zoned_datetime(TimeZone::system()).datetime();
    format!("{} {:02}:{:02}", time.date(), time.hour(), time.minute())
}

fn scores(figures: &[u32]) -> String {
    figures.iter().map(|&score| Grouped(score).to_string()).collect::<Vec<_>>().join(" – ")
}

/// The help for Continue.
pub fn describe_suspended(summary: &Summary) -> String {
    format!(
        "Go on with the match of {}, which stands at {} after {}.",
        date(summary),
        scores(&summary.scores),
        Minutes(seconds(summary.ticks))
    )
}

fn row(listed: &Listed, cx: &Context) -> Row<()> {
    let summary = match &listed.summary {
        Ok(summary) => summary,
        Err(error) => {
            let reason = error.to_string().replace(
                &listed.path.display().to_string(),
                &listed.path.file_name().unwrap_or_default().to_string_lossy(),
            );
            return Row::entry(
                (),
                "Unreadable",
                Widget::Columns(vec![(reason, COLUMNS.iter().map(|(_, width)| width).sum())]),
            );
        }
    };
    let winner = summary.winner.and_then(|seat| summary.seats.get(seat.wrapping_sub(1)));
    let result = match winner {
        _ if !summary.finished => format!("Unfinished, {}", scores(&summary.scores)),
        Some(winner) => {
            let mut figures = summary.scores.clone();
            if summary.winner != Some(1) {
                figures.reverse();
            }
            format!("{} won {}", winner.name.split(" · ").next().unwrap_or_default(), scores(&figures))
        }
        None if summary.scores.len() > 1 => format!("A draw, {}", scores(&summary.scores)),
        None => format!("Scored {}", scores(&summary.scores)),
    };
    let note = match listed.shelf {
        Shelf::Suspended => "Suspended",
        Shelf::Kept => "Kept",
        Shelf::Recent if cx.profile.scores().is_some_and(|scores| archive::holds_high_score(summary, scores)) => {
            "High score"
        }
        Shelf::Recent => "",
    };
    let game = cx.games.iter().find(|game| game.id == summary.game);
    let table = game.and_then(|game| game.tables.iter().find(|table| summary.table.as_deref() == Some(table.key)));
    let players = match (&summary.seats[..], table) {
        ([alone], Some(mode)) => format!("{}, in {}", alone.name, mode.label),
        (seats, _) => seats.iter().map(|seat| &*seat.name).collect::<Vec<_>>().join(" v "),
    };
    let texts = [date(summary), players, result, Minutes(seconds(summary.ticks)).to_string(), note.into()];
    let title = game.map_or_else(|| summary.game.clone(), |game| game.title.into());
    Row::entry((), title, Widget::Columns(texts.into_iter().zip(COLUMNS.map(|(_, width)| width)).collect()))
}

impl Page for Replays {
    type Id = Id;
    const NAME: &'static str = "replays";

    fn look(&self) -> Look {
        Look::Sheet { rows: Rect::new(48.0, 572.0, 120.0, 44.0) }
    }

    fn title(&self) -> &str {
        "Replays"
    }

    fn rows(&self, _: &Context) -> Vec<Row<Id>> {
        let selected = self.listed.get(self.list.index()).filter(|_| !self.asking);
        let (readable, shelf) =
            (selected.is_some_and(|listed| listed.summary.is_ok()), selected.map(|listed| listed.shelf));
        Row::line_of([
            (readable, Id::Watch, msg("watch")),
            (readable && shelf == Some(Shelf::Recent), Id::Shelve(Shelf::Kept), msg("keep")),
            (shelf == Some(Shelf::Kept), Id::Shelve(Shelf::Recent), msg("stop-keeping")),
            (shelf.is_some_and(|shelf| shelf != Shelf::Suspended), Id::Ask(true), msg("delete")),
            (!self.asking, Id::Back, msg("back.to-games")),
            (self.asking, Id::Ask(false), msg("leave-it")),
            (self.asking, Id::Delete, msg("delete-for-good")),
        ])
    }

    fn act(&mut self, id: Id, _: Act, cx: &mut Context) {
        let (Some(Listed { path, .. }), Some(folders)) = (self.listed.get(self.list.index()), &cx.profile.folders)
        else {
            return self.back(cx);
        };
        let done = match id {
            Id::Watch => return cx.open(Loading::watch_file(path, cx)),
            Id::Ask(asking) => return self.asking = asking,
            Id::Back => return self.back(cx),
            Id::Shelve(shelf) => shelf.take(path, folders),
            Id::Delete => remove_file(path),
        };
        done.unwrap_or_else(|error| cx.warn(format!("{error}.")));
        self.refresh(cx);
    }

    fn step(&self) -> usize {
        self.list.index() * 2 + usize::from(self.asking)
    }

    fn first_focus(&self) -> Option<Id> {
        Some(if self.asking { Id::Ask(false) } else { Id::Watch })
    }

    fn intercept(&mut self, signal: Signal, cx: &mut Context) -> bool {
        let browsed = self.list.handle(signal);
        if (browsed.is_some() || signal.nav() == Some(Nav::Back)) && std::mem::take(&mut self.asking) {
            return true;
        }
        match browsed {
            Some(Browsed::Moved) => cx.cues.push(sounds::MOVE.cue()),
            Some(Browsed::Opened) => self.act(Id::Watch, Act::Press, cx),
            _ => {}
        }
        browsed.is_some()
    }

    fn refresh(&mut self, cx: &mut Context) {
        cx.profile.archivist.wait();
        let shelves = [Shelf::Suspended, Shelf::Recent, Shelf::Kept];
        (self.listed, self.asking) =
            (cx.profile.folders.as_ref().map_or_else(Vec::new, |folders| archive::list(&shelves, folders)), false);
        self.list.fill(self.listed.iter().map(|listed| row(listed, cx)));
    }

    fn draw(&self, frame: &mut Frame, _: &Context, _: &Menu<Id>) {
        if self.listed.is_empty() {
            return frame.text(
                Layer::Page,
                vec2(72.0, 160.0),
                Style::regular(20.0, theme::QUIET),
                "Every match that you play is recorded, and will be here.",
            );
        }
        frame.text(Layer::Page, vec2(72.0, 138.0), Style::CAPTION, "GAME");
        COLUMNS.iter().rev().fold(LIST.max.x - 16.0, |right, (heading, width)| {
            frame.text(Layer::Page, vec2(right - width, 138.0), Style::CAPTION, heading);
            right - width
        });
        self.list.draw(frame);
    }
}
