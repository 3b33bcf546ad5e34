//! Share: the player's own levels, to be copied as codes, and the way in for a friend's.

use std::path::PathBuf;

use glam::vec2;

use super::folders::Folders;
use crate::catalog::Catalog;
use crate::input::{Devices, Signal};
use crate::profile::Profile;
use crate::runner::Job;
use crate::scene::form::fit;
use crate::scene::{Frame, Layer, Rect, Style, theme};
use crate::share::Shared;
use crate::storage::file_name;
use crate::text::msg;
use crate::ui::{Act, Browsed, ClipboardUse, List, Look, Outbox, Page, Prose, Request, Row, Widget, sounds};

pub struct Sharing {
    catalog: &'static Catalog,
    files: Vec<PathBuf>,
    list: List,
    listing: Option<Job<Vec<PathBuf>>>,
    reading: Option<Job<Shared>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Copy,
    Paste,
    Download,
    Folders,
    Back,
}

impl Sharing {
    pub fn new(catalog: &'static Catalog) -> Self {
        let list = List::new(Rect::new(48.0, 128.0, 560.0, 400.0), Rect::new(24.0, 92.0, 690.0, 530.0));
        Self { catalog, files: Vec::new(), list, listing: None, reading: None }
    }

    fn fill(&mut self) {
        self.list.fill(self.files.iter().map(|path| Row::entry((), file_name(path), Widget::Button)));
    }
}

impl Page for Sharing {
    type Id = Id;
    const NAME: &'static str = "share";
    const TAKES_CODES: bool = true;

    fn look(&self) -> Look {
        Look::sheet(Rect::new(48.0, 572.0, 120.0, 44.0), Look::FOOT)
    }

    fn title(&self) -> &str {
        msg("share").text()
    }

    fn rows(&self, profile: &Profile) -> Vec<Row<Id>> {
        let (has_file, is_browser) = (!self.files.is_empty(), profile.venue.is_browser());
        Row::line_of([
            (has_file, Id::Copy, msg("share-copy.file")),
            (true, Id::Paste, msg("share-paste")),
            (has_file && is_browser, Id::Download, msg("download")),
            (!is_browser, Id::Folders, msg("folders")),
            (true, Id::Back, msg("back")),
        ])
    }

    fn act(&mut self, id: Id, _: Act, profile: &mut Profile, out: &mut Outbox) {
        match (id, self.files.get(self.list.index()).cloned()) {
            (Id::Copy, Some(path)) => {
                let (catalog, store) = (self.catalog, profile.store.clone());
                let job = profile.scheduler.start(async move |_| catalog.share(&store, &path));
                // A browser lets a page copy only soon after a press.
                job.linger();
                self.reading = Some(job);
            }
            (Id::Download, Some(path)) => out.request(Request::Download(path)),
            (Id::Copy | Id::Download, None) => {}
            (Id::Paste, _) => out.request(Request::Clipboard(ClipboardUse::Paste)),
            (Id::Folders, _) => out.request(Request::page(Folders)),
            (Id::Back, _) => self.back(out),
        }
    }

    fn refresh(&mut self, profile: &Profile) {
        let store = profile.store.clone();
        let list =
            async move |_: &_| Ok(store.files_in(&store.folders.levels(), |path| !file_name(path).starts_with('.')));
        self.listing = Some(profile.scheduler.start(list));
    }

    fn poll(&mut self, profile: &mut Profile, out: &mut Outbox) {
        if let Some(listed) = self.listing.as_mut().and_then(Job::poll) {
            self.listing = None;
            self.files = listed.unwrap_or_default();
            self.fill();
        }
        if self.list.is_outdated() {
            self.fill();
        }
        let Some(read) = self.reading.as_mut().and_then(Job::poll) else { return };
        self.reading = None;
        match read {
            Ok(shared) => out.share(&shared, profile),
            Err(error) => out.fail(error),
        }
    }

    fn is_busy(&self) -> bool {
        self.listing.is_some() || self.reading.is_some()
    }

    fn step(&self) -> usize {
        self.files.len()
    }

    fn first_focus(&self) -> Option<Id> {
        Some(Id::Copy)
    }

    fn intercept(&mut self, signal: Signal, _: &mut Profile, out: &mut Outbox) -> bool {
        let browsed = self.list.handle(signal);
        if browsed == Some(Browsed::Moved) {
            out.cue(sounds::MOVE.cue());
        }
        browsed.is_some()
    }

    fn prose(&self, _: &Profile, _: &Devices) -> Option<Prose> {
        let area = fit(Rect::new(680.0, 132.0, 530.0, 420.0), Rect::new(748.0, 100.0, 500.0, 520.0));
        Some(Prose::of(area, &[msg("share-sending"), msg("share-receiving")]))
    }

    fn draw(&self, frame: &mut Frame, _: &Profile, _: &Devices) {
        self.list.draw(frame);
        if self.files.is_empty() && !self.is_busy() {
            frame.text(
                Layer::Page,
                vec2(72.0, 150.0),
                Style::regular(20.0, theme::QUIET).within(560.0),
                msg("share.none"),
            );
        }
    }
}
