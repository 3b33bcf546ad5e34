//! The offer, at a start, of work that an editor was not able to save.

use std::path::PathBuf;

use glam::vec2;

use super::{Origin, Work, drafts};
use crate::input::Devices;
use crate::profile::Profile;
use crate::runner::Job;
use crate::scene::{Camera, Frame, Layer, Rect, Style, theme, widgets};
use crate::storage::Store;
use crate::text::{Message, msg};
use crate::ui::{Act, Look, Outbox, Page, PageScreen, Request, Row, Screen};

/// The picture is as large as fits in here.
const PREVIEW: Rect = Rect::new(560.0, 128.0, 664.0, 332.0);

/// A draft that has been got ready to show and to edit, which may be slow.
pub trait Recovered: Send + 'static {
    type Work: Work;
    /// The part of the world that it draws in.
    const AREA: Rect;

    fn new(work: Self::Work, origin: Origin<Self::Work>) -> Self;
    fn draw(&self, frame: &mut Frame, profile: &Profile);
    fn into_editor(self, seed: u64) -> Box<dyn Screen>;
}

/// A screen for each draft that was left behind.
pub fn offers<R: Recovered>(store: &Store, seed: u64) -> Vec<Box<dyn Screen>> {
    let offer = |path| {
        PageScreen::boxed(Recovery::<R> { path, seed, reading: None, draft: None, asking: false, removing: None })
    };
    drafts::left_behind::<R::Work>(store).into_iter().map(offer).collect()
}

struct Recovery<R> {
    path: PathBuf,
    seed: u64,
    /// Each with its title.
    reading: Option<Job<(R, String)>>,
    draft: Option<(R, String)>,
    /// Whether it is asking about deleting the draft.
    asking: bool,
    removing: Option<Job<()>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Restore,
    Later,
    Ask(bool),
    Delete,
}

impl<R: Recovered> Page for Recovery<R> {
    type Id = Id;
    const NAME: &'static str = "recovery";

    fn look(&self) -> Look {
        Look::sheet(Rect::new(48.0, 128.0, 452.0, 488.0), Rect::new(24.0, 92.0, 500.0, 550.0))
    }

    fn title(&self) -> &str {
        msg("recovery").text()
    }

    fn rows(&self, _: &Profile) -> Vec<Row<Id>> {
        if self.asking {
            return vec![Row::button(Id::Ask(false), msg("keep-it")), Row::button(Id::Delete, msg("delete-for-good"))];
        }
        vec![
            Row::button(Id::Restore, msg("recovery-restore")),
            Row::button(Id::Later, msg("recovery-later")),
            Row::button(Id::Ask(true), msg("recovery-discard")),
        ]
    }

    fn act(&mut self, id: Id, _: Act, profile: &mut Profile, out: &mut Outbox) {
        match id {
            Id::Restore => {
                if let Some((draft, _)) = self.draft.take() {
                    out.close();
                    out.request(Request::Open(draft.into_editor(self.seed)));
                }
            }
            Id::Later => out.close(),
            Id::Ask(asking) => self.asking = asking,
            Id::Delete => {
                let (store, path) = (profile.store.clone(), self.path.clone());
                self.removing
                    .get_or_insert_with(|| profile.scheduler.start(async move |_| Ok(store.remove_file(&path)?)));
            }
        }
    }

    fn refresh(&mut self, profile: &Profile) {
        let (store, path) = (profile.store.clone(), self.path.clone());
        self.reading = Some(profile.scheduler.start(async move |_| {
            let (work, origin) = (R::Work::read(&store, &path)?, Origin::of_draft(&store, &path));
            let title = origin.title(&work);
            Ok((R::new(work, origin), title))
        }));
    }

    fn poll(&mut self, _: &mut Profile, out: &mut Outbox) {
        if let Some(read) = self.reading.as_mut().and_then(Job::poll) {
            self.reading = None;
            self.asking = read.is_err();
            self.draft = read.inspect_err(|error| out.fail(error)).ok();
        }
        if let Some(removed) = self.removing.as_mut().and_then(Job::poll) {
            removed.unwrap_or_else(|error| out.fail(error));
            out.close();
        }
    }

    fn is_busy(&self) -> bool {
        self.reading.is_some() || self.removing.is_some()
    }

    fn step(&self) -> usize {
        usize::from(self.asking)
    }

    fn first_focus(&self) -> Option<Id> {
        Some(if self.asking { Id::Ask(false) } else { Id::Restore })
    }

    fn back_label(&self) -> Option<Message> {
        Some(msg("recovery-later"))
    }

    fn draw(&self, frame: &mut Frame, profile: &Profile, _: &Devices) {
        let window = Rect::centered(PREVIEW.center(), R::AREA.size() * (PREVIEW.size() / R::AREA.size()).min_element());
        widgets::outline(frame, Layer::Page, window.grown(1.0), 13.0, theme::LINE);
        let Some((draft, title)) = &self.draft else { return };
        frame.camera = Camera::framing(R::AREA, window, 12.0);
        draft.draw(frame, profile);
        let under = |y: f32| vec2(PREVIEW.center().x, PREVIEW.max.y + y);
        frame.text(Layer::Page, under(40.0), Style::bold(28.0, theme::TEXT).centered().within(640.0), title);
        let about = msg("recovery.about").text();
        frame.paragraph(Layer::Page, under(80.0), Style::regular(18.0, theme::QUIET).centered(), 640.0, about);
    }
}
