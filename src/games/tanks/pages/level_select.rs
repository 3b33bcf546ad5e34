//! Level Select: a list that Up and Down move through, a preview, and buttons that Left and Right move through.

use std::collections::BTreeSet;

use glam::vec2;

use super::level_list::{Content, Entry, LevelList};
use crate::game::Stored;
use crate::games::tanks::art::diorama::Diorama;
use crate::games::tanks::editor::Opened;
use crate::games::tanks::options::LEVEL;
use crate::games::tanks::{Editor, GAME};
use crate::input::{Devices, Nav, Signal};
use crate::profile::{Profile, Scope};
use crate::runner::Job;
use crate::scene::landscape::AREA;
use crate::scene::{Camera, Frame, Layer, Rect, Sprite, Style, theme, widgets};
use crate::sim::Rng;
use crate::storage::StorageError;
use crate::text::{Message, msg, phrase};
use crate::ui::{Act, Browsed, List, Look, Outbox, Page, Request, Row, Widget, sounds};

const LIST: Rect = Rect::new(48.0, 128.0, 452.0, 480.0);
const PANEL: Rect = Rect::new(560.0, 128.0, 664.0, 416.0);
/// A quarter of the field each way.
const PREVIEW: Rect = Rect::new(732.0, 160.0, 320.0, 160.0);

/// The list shows fewer rows than this on each side of the selected one.
const IN_VIEW: usize = 13;

pub struct LevelSelect {
    levels: LevelList,
    list: List,
    /// The selected level, once it has been read and painted.
    preview: Option<(Opened, Diorama)>,
    painting: Option<Job<Result<Opened, StorageError>>>,
    /// A button that was pressed before that.
    waiting: Option<Id>,
    /// Whether the selection is still to be put on the chosen level, when the folder has been listed.
    seeks_chosen: bool,
    /// Whether the player has left the selection alone since the folder began to be listed.
    is_untouched: bool,
    /// Whether it is asking about deleting the selected level.
    asking: bool,
    /// The choice and the title of a level that is being deleted.
    deleting: Option<(String, String)>,
    /// For the seeds of the editor.
    rng: Rng,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Accept,
    Edit,
    Download,
    Delete,
    Cancel,
    Keep,
    ReallyDelete,
}

impl LevelSelect {
    pub fn new(profile: &Profile, seed: u64) -> Self {
        let mut page = Self {
            levels: LevelList::default(),
            list: List::new(LIST, Rect::new(24.0, 92.0, 500.0, 530.0)),
            preview: None,
            painting: None,
            waiting: None,
            seeks_chosen: true,
            is_untouched: true,
            asking: false,
            deleting: None,
            rng: Rng::new(seed),
        };
        page.fill();
        page.select(page.index_of_chosen(profile).unwrap_or(0), profile);
        page
    }

    fn entry(&self) -> &Entry {
        &self.levels.entries[self.list.index()]
    }

    fn index_of_chosen(&self, profile: &Profile) -> Option<usize> {
        let chosen = chosen(profile);
        self.levels.entries.iter().position(|entry| entry.choice.eq_ignore_ascii_case(&chosen))
    }

    fn fill(&mut self) {
        self.list.fill(self.levels.entries.iter().map(|entry| Row::entry((), entry.title.clone(), Widget::Button)));
    }

    fn select(&mut self, index: usize, profile: &Profile) {
        self.list.select(index);
        self.asking = false;
        self.waiting = None;
        self.preview = None;
        self.painting = None;
        match &self.entry().content {
            Content::Lot => {}
            Content::Ours(level) => self.show(Opened::new(level.clone())),
            Content::File(path, _) => {
                let (store, path) = (profile.store.clone(), path.clone());
                self.painting = Some(profile.scheduler.start(async move |_| Ok(Opened::of_file(&store, &path))));
            }
        }
    }

    fn show(&mut self, opened: Opened) {
        let picture = Diorama::new(&opened.level, opened.terrain.clone());
        self.preview = Some((opened, picture));
    }

    /// The selection starts on the chosen level. Later it goes to a level that has just appeared, or else stays.
    fn follow_listing(&mut self, old: &[Entry], profile: &Profile) {
        let known: BTreeSet<_> = old.iter().map(Entry::file).collect();
        let wanted = if std::mem::take(&mut self.seeks_chosen) {
            self.index_of_chosen(profile)
        } else {
            self.levels.entries.iter().position(|entry| entry.file().is_some() && !known.contains(&entry.file()))
        };
        let index = wanted.filter(|_| self.is_untouched).unwrap_or(self.list.index());
        self.fill();
        self.select(index, profile);
    }

    fn follow_deleting(&mut self, removed: Result<(), StorageError>, profile: &mut Profile, out: &mut Outbox) {
        let Some((choice, title)) = self.deleting.take() else { return };
        if let Err(error) = removed {
            return out.fail(error);
        }
        out.tell(phrase!("level-deleted", name = title));
        if chosen(profile) == choice {
            profile.choose(Scope::Game(&GAME), &LEVEL, LEVEL.default_value());
        }
    }
}

fn chosen(profile: &Profile) -> String {
    profile.options(Scope::Game(&GAME)).get(&LEVEL)
}

impl Page for LevelSelect {
    type Id = Id;
    const NAME: &'static str = "level_select";

    fn look(&self) -> Look {
        Look::sheet(Rect::new(PANEL.min.x, 564.0, 160.0, 44.0), Look::FOOT)
    }

    fn title(&self) -> &str {
        msg("level-select").text()
    }

    fn rows(&self, profile: &Profile) -> Vec<Row<Id>> {
        let entry = self.entry();
        let readable = !entry.is_unreadable();
        let editable = readable && !matches!(entry.content, Content::Lot);
        let edit = if entry.file().is_some() { msg("edit") } else { msg("edit.copy") };
        let buttons = [
            (!self.asking && readable, Id::Accept, msg("accept.level")),
            (!self.asking, Id::Cancel, msg("cancel.level")),
            (!self.asking && editable, Id::Edit, edit),
            (!self.asking && entry.file().is_some() && profile.venue.is_browser(), Id::Download, msg("download")),
            (!self.asking && entry.file().is_some(), Id::Delete, msg("delete")),
            (self.asking, Id::Keep, msg("keep-it")),
            (self.asking, Id::ReallyDelete, msg("delete-for-good")),
        ];
        Row::line_of(buttons)
    }

    fn act(&mut self, id: Id, _: Act, profile: &mut Profile, out: &mut Outbox) {
        let entry = self.entry();
        match id {
            Id::Accept | Id::Edit if self.painting.is_some() => self.waiting = Some(id),
            Id::Accept if entry.is_unreadable() => {}
            Id::Accept => {
                profile.choose(Scope::Game(&GAME), &LEVEL, Stored::Text(entry.choice.clone()));
                out.tell(phrase!("level-chosen", name = &entry.title));
                self.back(out);
            }
            Id::Edit => {
                let Some((mut opened, _)) = self.preview.clone() else { return };
                if entry.file().is_none() {
                    opened.level.name = phrase!("level-copy", name = &entry.title).into();
                }
                out.open(Editor::open(opened, self.rng.next_u64()));
            }
            Id::Download => {
                if let Some(file) = entry.file() {
                    out.request(Request::Download(file.clone()));
                }
            }
            Id::Delete | Id::Keep => self.asking = id == Id::Delete,
            Id::ReallyDelete => {
                let doomed = entry.file().cloned();
                self.deleting = Some((entry.choice.clone(), entry.title.clone()));
                self.asking = false;
                self.levels.relist(doomed, profile);
            }
            Id::Cancel => self.back(out),
        }
    }

    fn poll(&mut self, profile: &mut Profile, out: &mut Outbox) {
        if let Some((old, removed)) = self.levels.poll_listing() {
            self.follow_deleting(removed, profile, out);
            self.follow_listing(&old, profile);
        }
        let index = self.list.index();
        if self.levels.poll_names(index.saturating_sub(IN_VIEW)..index + IN_VIEW, profile) || self.list.is_outdated() {
            self.fill();
        }
        let Some(painted) = self.painting.as_mut().and_then(Job::poll) else { return };
        self.painting = None;
        match painted {
            Ok(read) => {
                self.levels.entries[index].learn(read.as_ref().map(|opened| &*opened.level.name));
                self.fill();
                if let Ok(opened) = read {
                    self.show(opened);
                }
            }
            Err(error) => out.fail(error),
        }
        if let Some(id) = self.waiting.take() {
            self.act(id, Act::Press, profile, out);
        }
    }

    fn is_busy(&self) -> bool {
        self.levels.is_busy() || self.painting.is_some()
    }

    fn first_focus(&self) -> Option<Id> {
        Some(if self.asking { Id::Keep } else { Id::Accept })
    }

    fn step(&self) -> usize {
        self.list.index() * 2 + usize::from(self.asking)
    }

    fn intercept(&mut self, signal: Signal, profile: &mut Profile, out: &mut Outbox) -> bool {
        if self.asking && signal.nav() == Some(Nav::Back) {
            self.asking = false;
            return true;
        }
        let browsed = self.list.handle(signal);
        match browsed {
            Some(Browsed::Moved) => {
                self.is_untouched = false;
                self.select(self.list.index(), profile);
                out.cue(sounds::MOVE.cue());
            }
            Some(Browsed::Opened) if !self.asking => self.act(Id::Accept, Act::Press, profile, out),
            _ => {}
        }
        browsed.is_some()
    }

    /// Looks for levels that have come or gone.
    fn refresh(&mut self, profile: &Profile) {
        self.is_untouched = true;
        if !self.levels.is_listing() {
            self.levels.relist(None, profile);
        }
    }

    fn back_label(&self) -> Option<Message> {
        Some(msg("cancel"))
    }

    fn draw(&self, frame: &mut Frame, profile: &Profile, _: &Devices) {
        let (entry, middle) = (self.entry(), PANEL.center().x);
        let ink = if entry.is_unreadable() || self.asking { theme::RED } else { theme::QUIET };
        self.list.draw(frame);
        widgets::outline(frame, Layer::Page, PANEL, 16.0, theme::LINE);
        if let Some((_, preview)) = &self.preview {
            frame.camera = Camera::framing(AREA, PREVIEW, 8.0);
            preview.draw(frame, profile.options(Scope::Game(&GAME)));
        } else {
            frame.add(Layer::Page, Sprite::rect(PREVIEW, theme::PANEL).rounded(8.0));
            let (size, text) = match entry.content {
                Content::Lot => (72.0, "?"),
                _ if self.painting.is_some() => (16.0, msg("level-reading").text()),
                _ => (72.0, "!"),
            };
            frame.text(Layer::Page, PREVIEW.center(), Style::bold(size, ink).centered(), text);
        }
        widgets::outline(frame, Layer::Page, PREVIEW.grown(1.0), 9.0, theme::LINE);
        frame.text(
            Layer::Page,
            vec2(middle, 364.0),
            Style::display(30.0, theme::TEXT).centered().within(600.0),
            &entry.title,
        );
        let about: String =
            if self.asking { msg("level-delete-question").text() } else { &entry.about }.chars().take(240).collect();
        let end =
            frame.paragraph(Layer::Page, vec2(middle, 408.0), Style::regular(18.0, ink).centered(), 600.0, &about);
        if entry.choice.eq_ignore_ascii_case(&chosen(profile)) {
            frame.text(
                Layer::Page,
                vec2(middle, end + 14.0),
                Style::CAPTION.colored(theme::MINT).centered(),
                msg("level-now-chosen"),
            );
        }
    }
}
