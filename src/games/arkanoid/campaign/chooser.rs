//! Choosing a set of levels. Only the selected set is ever read, and only one of its levels is drawn.

use std::path::PathBuf;

use anyhow::anyhow;
use glam::vec2;

use super::draw_level;
use super::sets::{self, BUILT_IN, Found};
use super::sim::Campaign;
use crate::game::{Advance, Stored};
use crate::games::arkanoid::common::sim::Pace;
use crate::games::arkanoid::{AREA, GAME, LEVEL, LEVELS, MODE, Mode, PACE};
use crate::input::{Devices, Nav, Signal};
use crate::profile::{Profile, Scope};
use crate::runner::Job;
use crate::scene::form::{fit, is_compact};
use crate::scene::{Camera, Frame, Layer, Rect, Style, theme, widgets};
use crate::share::Shared;
use crate::text::{Grouped, msg, phrase, sentence};
use crate::ui::{Act, Browsed, List, Look, Outbox, Page, Request, Row, TextField, Widget, sounds};

const LIST: Rect = Rect::new(48.0, 172.0, 560.0, 440.0);
const PREVIEW: Rect = Rect::new(716.0, 108.0, 464.0, 348.0);
const COMPACT_LIST: Rect = Rect::new(24.0, 92.0, 630.0, 530.0);
const MAX_SEARCH: usize = 24;

pub struct Chooser {
    /// The name of each set, and the value of the `levels` option that means it.
    sets: Vec<(String, String)>,
    search: TextField,
    /// The indices of those that match it.
    found: Vec<usize>,
    list: List,
    listing: Option<Job<Vec<(String, PathBuf)>>>,
    reading: Option<Job<Found>>,
    /// Whether Play was pressed before the selected set had been read.
    plays_once_read: bool,
    /// The set that was last read, or why it could not be.
    open: Option<Result<Found, String>>,
    /// The index of the level to start at, and its bricks.
    level: usize,
    preview: Option<Campaign>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Play,
    Turn(isize),
    Share,
    Back,
}

fn pace(profile: &Profile) -> Pace {
    profile.options(Scope::Game(&GAME)).get(&PACE)
}

fn records(profile: &Profile) -> Vec<Advance> {
    sets::records_at(profile.scores.progress(), pace(profile))
}

fn search_area() -> Rect {
    fit(Rect::new(60.0, 126.0, 286.0, 36.0), Rect::new(740.0, 16.0, 440.0, 60.0))
}

fn empty_search() -> TextField {
    TextField::new(msg("search").text(), "", MAX_SEARCH, search_area())
}

impl Default for Chooser {
    fn default() -> Self {
        Self {
            sets: Vec::new(),
            search: empty_search(),
            found: Vec::new(),
            list: List::new(LIST, COMPACT_LIST),
            listing: None,
            reading: None,
            plays_once_read: false,
            open: None,
            level: 0,
            preview: None,
        }
    }
}

impl Chooser {
    fn selected(&self) -> Option<&(String, String)> {
        self.found.get(self.list.index()).map(|&index| &self.sets[index])
    }

    /// Lists the sets that match the search, and selects the one that is `wanted` if it is among them.
    fn filter(&mut self, wanted: &str, profile: &Profile) {
        let search = self.search.text().trim().to_lowercase();
        self.found =
            (0..self.sets.len()).filter(|&index| self.sets[index].0.to_lowercase().contains(&search)).collect();
        self.fill(profile);
        let is_wanted = |&index: &usize| self.sets[index].0 == wanted || self.sets[index].1 == wanted;
        self.list.select(self.found.iter().position(is_wanted).unwrap_or(0));
        self.open_selected(profile);
    }

    fn fill(&mut self, profile: &Profile) {
        let records = &records(profile);
        let open = self.open.as_ref().and_then(|open| open.as_ref().ok());
        let row = |&index: &usize| {
            let (name, choice) = &self.sets[index];
            let progress = match open.filter(|open| open.name == *name) {
                Some(open) => open.progress(records),
                None => sets::progress_of(choice, records),
            };
            let figures = |it: &Advance| {
                let count = phrase!("sets-count", cleared = it.cleared_count(), levels = it.levels);
                [count.into(), Grouped(it.best).to_string()]
            };
            let texts = progress.map(figures).unwrap_or_default();
            Row::entry(
                (),
                name.clone(),
                Widget::Columns(texts.into_iter().zip(fit([116.0, 110.0], [130.0, 130.0])).collect()),
            )
        };
        self.list.fill(self.found.iter().map(row));
    }

    fn find(&mut self, profile: &Profile) {
        // A name that starts with the search is likelier to be meant than one that only holds it.
        let search = self.search.text().to_lowercase();
        let likely = self.sets.iter().find(|(name, _)| !search.is_empty() && name.to_lowercase().starts_with(&search));
        self.filter(&likely.or(self.selected()).map(|(_, choice)| choice.clone()).unwrap_or_default(), profile);
    }

    fn open_selected(&mut self, profile: &Profile) {
        let store = profile.store.clone();
        self.reading = self.selected().cloned().map(|(name, choice)| {
            profile.scheduler.start(async move |_| {
                sets::find(&choice, &store).map_err(|error| anyhow!(error.to_string().replace(&choice, &name)))
            })
        });
        self.plays_once_read = false;
        if self.reading.is_none() {
            self.open = None;
        }
    }

    fn show(&mut self, read: anyhow::Result<Found>, profile: &Profile) {
        let records = records(profile);
        let progress = read.as_ref().ok().and_then(|found| found.progress(&records));
        let next = progress.map_or(1, |progress| progress.level);
        self.open = Some(read.map_err(sentence));
        self.level = 0;
        self.turn(next as isize - 1);
        self.fill(profile);
    }

    fn turn(&mut self, levels: isize) {
        if let Some(Ok(Found { set, .. })) = &self.open {
            self.level = (self.level as isize + levels).rem_euclid(set.levels.len() as isize) as usize;
            self.preview = Some(Campaign::showing(set.levels[self.level].clone()));
        }
    }

    fn share(&self, profile: &Profile, out: &mut Outbox) {
        let Some(Ok(found)) = self.open.as_ref().filter(|_| self.reading.is_none()) else { return };
        let level = &found.set.levels[self.level];
        let name = if level.title.is_empty() { found.name.clone() } else { level.title.clone() };
        out.share(
            &Shared::Levels { game: GAME.id.into(), name, text: sets::write([level].into_iter(), None) },
            profile,
        );
    }

    fn play(&mut self, profile: &mut Profile, out: &mut Outbox) {
        self.plays_once_read = self.reading.is_some();
        let (Some((_, choice)), Some(Ok(found)), false) = (self.selected(), &self.open, self.plays_once_read) else {
            return;
        };
        for (spec, value) in [
            (&MODE.spec, MODE.value_for(Mode::Campaign)),
            (&LEVELS.spec, Stored::Text(choice.clone())),
            (&LEVEL.spec, LEVEL.default_value()),
        ] {
            profile.choose(Scope::Game(&GAME), spec, value);
        }
        profile.scores.advance(&Advance {
            set: sets::record_name(&found.name, pace(profile)),
            level: self.level as u32 + 1,
            levels: found.set.levels.len() as u32,
            identity: found.identity,
            ..Advance::default()
        });
        out.request(Request::Play(&GAME));
    }
}

impl Page for Chooser {
    type Id = Id;
    const NAME: &'static str = "level_sets";

    fn look(&self) -> Look {
        Look::sheet(Rect::new(672.0, 568.0, 100.0, 44.0), Look::FOOT)
    }

    fn title(&self) -> &str {
        msg("level-sets").text()
    }

    fn rows(&self, _: &Profile) -> Vec<Row<Id>> {
        let readable = self.is_busy() || matches!(self.open, Some(Ok(_)));
        let mut rows = Row::line_of([
            (readable, Id::Play, msg("play")),
            (readable, Id::Turn(-1), msg("previous-level")),
            (readable, Id::Turn(1), msg("next-level")),
            (readable && is_compact(), Id::Share, msg("share-copy.level")),
            (true, Id::Back, msg("back.from-sets")),
        ]);
        if readable && !is_compact() {
            let share = Row::button(Id::Share, msg("share-copy.level"));
            let width = share.natural_width();
            rows.push(share.beside().at(Rect::new(PREVIEW.max.x - width, PREVIEW.min.y - 54.0, width, 44.0)));
        }
        rows
    }

    fn act(&mut self, id: Id, _: Act, profile: &mut Profile, out: &mut Outbox) {
        match id {
            Id::Play => self.play(profile, out),
            Id::Share => self.share(profile, out),
            Id::Turn(levels) => self.turn(levels),
            Id::Back => self.back(out),
        }
    }

    fn poll(&mut self, profile: &mut Profile, out: &mut Outbox) {
        if let Some(installed) = self.listing.as_mut().and_then(Job::poll) {
            self.listing = None;
            let installed =
                installed.unwrap_or_default().into_iter().map(|(name, path)| (name, path.display().to_string()));
            self.sets = [(BUILT_IN.into(), BUILT_IN.into())].into_iter().chain(installed).collect();
            self.filter(&profile.options(Scope::Game(&GAME)).get(&LEVELS), profile);
        }
        if let Some(read) = self.reading.as_mut().and_then(Job::poll) {
            self.reading = None;
            self.show(read, profile);
            if self.plays_once_read {
                self.play(profile, out);
            }
        }
    }

    fn is_busy(&self) -> bool {
        self.listing.is_some() || self.reading.is_some()
    }

    fn step(&self) -> usize {
        self.found.get(self.list.index()).map_or(0, |index| index + 1)
    }

    fn first_focus(&self) -> Option<Id> {
        Some(Id::Play)
    }

    fn intercept(&mut self, signal: Signal, profile: &mut Profile, out: &mut Outbox) -> bool {
        if signal.nav() == Some(Nav::Back) && !self.search.text().is_empty() {
            self.search = empty_search();
            self.find(profile);
            return true;
        }
        // Left and Right go back to choosing a button.
        self.search.resting |= signal.nav().is_some();
        let browsed = self.list.handle(signal);
        match browsed {
            Some(Browsed::Moved) => {
                self.open_selected(profile);
                out.cue(sounds::MOVE.cue());
            }
            Some(Browsed::Opened) => self.play(profile, out),
            _ => {}
        }
        browsed.is_some()
    }

    fn field(&self) -> Option<&TextField> {
        Some(&self.search)
    }

    fn field_mut(&mut self) -> Option<&mut TextField> {
        Some(&mut self.search)
    }

    fn follow(&mut self, profile: &Profile, _: &Devices) {
        self.search.area = search_area();
        if self.list.is_outdated() {
            self.fill(profile);
        }
        if self.search.take_change().is_some() {
            self.find(profile);
        }
    }

    fn refresh(&mut self, profile: &Profile) {
        let store = profile.store.clone();
        self.listing = Some(profile.scheduler.start(async move |_| Ok(sets::installed(&store))));
    }

    fn draw(&self, frame: &mut Frame, _: &Profile, devices: &Devices) {
        let (middle, quiet) = (PREVIEW.center().x, Style::regular(17.0, theme::QUIET).centered());
        self.search.draw(frame, Layer::Page);
        let prompt = match (devices.touch_was_last(), devices.pad_was_last()) {
            (true, _) => msg("touch-to-search"),
            (_, true) => msg("search-by-pad"),
            _ => msg("search-by-keys"),
        };
        self.search.draw_prompt(frame, Layer::Page, prompt);
        let headings = [(366.0, msg("sets-column.cleared")), (482.0, msg("sets-column.best"))];
        for (x, heading) in headings.into_iter().filter(|_| !is_compact()) {
            frame.text(Layer::Page, vec2(x, 146.0), Style::CAPTION.within(110.0), heading);
        }
        self.list.draw(frame);
        widgets::outline(frame, Layer::Page, PREVIEW.grown(1.0), 13.0, theme::LINE);
        let set = match &self.open {
            Some(Ok(found)) => &found.set,
            Some(Err(reason)) => {
                frame.paragraph(Layer::Page, vec2(middle, 250.0), quiet.colored(theme::RED), 420.0, reason);
                return;
            }
            None if self.is_busy() => return,
            None => return frame.text(Layer::Page, PREVIEW.center(), quiet, msg("sets-none")),
        };
        frame.camera = Camera::framing(AREA, PREVIEW, 12.0);
        if let Some(preview) = &self.preview {
            draw_level(frame, preview, None, 0.0);
        }
        let level = &set.levels[self.level];
        frame.text(
            Layer::Page,
            vec2(middle, 490.0),
            Style::bold(24.0, theme::TEXT).centered().within(540.0),
            if level.title.is_empty() { msg("sets-untitled").text() } else { sets::shown_title(level) },
        );
        let line = if level.author.is_empty() { msg("sets-level") } else { msg("sets-level.by") };
        let line = line.with("number", self.level + 1).with("levels", set.levels.len()).with("author", &level.author);
        frame.text(Layer::Page, vec2(middle, 524.0), quiet.within(540.0), line);
    }
}
