//! Level Select: a list that Up and Down move through, a preview, and buttons that Left and Right move through.

use std::path::PathBuf;

use glam::vec2;

use crate::game::Stored;
use crate::games::tanks::art::diorama::Diorama;
use crate::games::tanks::levels::{self, ANY, BUILT_IN, RANDOM};
use crate::games::tanks::options::LEVEL;
use crate::games::tanks::sim::generator::generate;
use crate::games::tanks::sim::level::Level;
use crate::games::tanks::{Editor, GAME};
use crate::input::{Devices, Nav, Signal};
use crate::profile::{Profile, Scope};
use crate::scene::landscape::AREA;
use crate::scene::{Camera, Frame, Layer, Rect, Sprite, Style, theme, widgets};
use crate::sim::Rng;
use crate::text::{Message, msg, phrase, sentence};
use crate::ui::{Act, Browsed, List, Look, Outbox, Page, Row, Widget, sounds};

const LIST: Rect = Rect::new(48.0, 128.0, 452.0, 480.0);
const PANEL: Rect = Rect::new(560.0, 128.0, 664.0, 416.0);
/// A quarter of the field each way.
const PREVIEW: Rect = Rect::new(732.0, 160.0, 320.0, 160.0);

enum Content {
    /// It is not known until the match starts.
    Lot,
    Level(Level),
    Unreadable,
}

struct Entry {
    /// The value of the `level` option that means it.
    choice: String,
    title: String,
    about: String,
    content: Content,
    file: Option<PathBuf>,
}

pub struct LevelSelect {
    entries: Vec<Entry>,
    list: List,
    preview: Option<Diorama>,
    /// Whether it is asking about deleting the selected level.
    asking: bool,
    /// For the seeds of the editor.
    rng: Rng,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Accept,
    Edit,
    Delete,
    Cancel,
    Keep,
    ReallyDelete,
}

fn entries(profile: &Profile) -> Vec<Entry> {
    let entry = |choice: &str, title: Message, content| Entry {
        choice: choice.into(),
        title: title.into(),
        about: title.help().into(),
        content,
        file: None,
    };
    let chances =
        [entry(ANY, msg("level-any"), Content::Lot), entry(RANDOM, msg("level-random"), Content::Level(generate(2)))];
    let built_in = BUILT_IN.iter().map(|it| entry(&it.level.name, it.title, Content::Level(it.level.clone())));
    let own = levels::own_levels(&profile.store).map(|own| {
        let (choice, file_name) = (own.choice(), own.file_name());
        let (title, about, content) = match own.level {
            Ok(level) => {
                let twin = BUILT_IN.iter().any(|it| it.level.name.eq_ignore_ascii_case(&level.name));
                let title =
                    if twin { phrase!("level-own.twin", name = &level.name).into() } else { level.name.clone() };
                (title, phrase!("level-own.about", file = file_name).into(), Content::Level(level))
            }
            Err(error) => {
                let reason = sentence(error.briefly());
                (phrase!("level-own.unreadable", file = file_name).into(), reason, Content::Unreadable)
            }
        };
        Entry { choice, title, about, content, file: Some(own.path) }
    });
    chances.into_iter().chain(built_in).chain(own).collect()
}

impl LevelSelect {
    pub fn new(profile: &Profile, seed: u64) -> Self {
        let mut page =
            Self { entries: Vec::new(), list: List::new(LIST), preview: None, asking: false, rng: Rng::new(seed) };
        page.refresh(profile);
        page
    }

    fn index(&self) -> usize {
        self.list.index()
    }

    fn select(&mut self, index: usize) {
        self.list.select(index);
        self.asking = false;
        self.preview = match &self.entries[index].content {
            Content::Level(level) => Some(Diorama::new(level, level.terrain())),
            Content::Lot | Content::Unreadable => None,
        };
    }

    fn delete(&mut self, profile: &mut Profile, out: &mut Outbox) {
        let Entry { file: Some(path), title, choice, .. } = &self.entries[self.index()] else { return };
        match profile.store.remove_file(path) {
            Ok(()) => out.tell(phrase!("level-deleted", name = title)),
            Err(error) => return out.fail(error),
        }
        if chosen(profile) == *choice {
            profile.choose(Scope::Game(&GAME), &LEVEL, LEVEL.default_value());
        }
        self.refresh(profile);
    }
}

fn chosen(profile: &Profile) -> String {
    profile.options(Scope::Game(&GAME)).get(&LEVEL)
}

impl Page for LevelSelect {
    type Id = Id;
    const NAME: &'static str = "level_select";

    fn look(&self) -> Look {
        Look::Sheet { rows: Rect::new(PANEL.min.x, 564.0, 160.0, 44.0) }
    }

    fn title(&self) -> &str {
        msg("level-select").text()
    }

    fn rows(&self, _: &Profile) -> Vec<Row<Id>> {
        let entry = &self.entries[self.index()];
        let readable = !matches!(entry.content, Content::Unreadable);
        let editable = matches!(entry.content, Content::Level(_));
        let edit = if entry.file.is_some() { msg("edit") } else { msg("edit.copy") };
        let buttons = [
            (!self.asking && readable, Id::Accept, msg("accept.level")),
            (!self.asking, Id::Cancel, msg("cancel.level")),
            (!self.asking && editable, Id::Edit, edit),
            (!self.asking && entry.file.is_some(), Id::Delete, msg("delete")),
            (self.asking, Id::Keep, msg("keep-it")),
            (self.asking, Id::ReallyDelete, msg("delete-for-good")),
        ];
        Row::line_of(buttons)
    }

    fn act(&mut self, id: Id, _: Act, profile: &mut Profile, out: &mut Outbox) {
        let entry = &self.entries[self.index()];
        match (id, &entry.content) {
            (Id::Accept, _) => {
                profile.choose(Scope::Game(&GAME), &LEVEL, Stored::Text(entry.choice.clone()));
                out.tell(phrase!("level-chosen", name = &entry.title));
                self.back(out);
            }
            (Id::Edit, Content::Level(level)) => {
                let name = if entry.file.is_some() {
                    level.name.clone()
                } else {
                    phrase!("level-copy", name = &entry.title).into()
                };
                out.open(Editor::new(Level { name, ..level.clone() }, self.rng.next_u64()));
            }
            (Id::Edit, _) => {}
            (Id::Delete | Id::Keep, _) => self.asking = id == Id::Delete,
            (Id::ReallyDelete, _) => self.delete(profile, out),
            (Id::Cancel, _) => self.back(out),
        }
    }

    fn first_focus(&self) -> Option<Id> {
        Some(if self.asking { Id::Keep } else { Id::Accept })
    }

    fn step(&self) -> usize {
        self.index() * 2 + usize::from(self.asking)
    }

    fn intercept(&mut self, signal: Signal, profile: &mut Profile, out: &mut Outbox) -> bool {
        if self.asking && signal.nav() == Some(Nav::Back) {
            self.asking = false;
            return true;
        }
        let browsed = self.list.handle(signal);
        match browsed {
            Some(Browsed::Moved) => {
                self.select(self.index());
                out.cue(sounds::MOVE.cue());
            }
            Some(Browsed::Opened) if self.rows(profile)[0].id == Id::Accept => {
                self.act(Id::Accept, Act::Press, profile, out)
            }
            _ => {}
        }
        browsed.is_some()
    }

    /// The selection goes to a level that has just appeared, or else stays, or else starts on the chosen one.
    fn refresh(&mut self, profile: &Profile) {
        let old = std::mem::replace(&mut self.entries, entries(profile));
        let index = self.index();
        let wanted = |entry: &Entry| match old.is_empty() {
            true => entry.choice.eq_ignore_ascii_case(&chosen(profile)),
            false => old.iter().all(|known| known.choice != entry.choice),
        };
        let index = self.entries.iter().position(wanted).unwrap_or(index.min(self.entries.len() - 1));
        self.list.fill(self.entries.iter().map(|entry| Row::entry((), entry.title.clone(), Widget::Button)));
        self.select(index);
    }

    fn back_label(&self) -> Option<Message> {
        Some(msg("cancel"))
    }

    fn draw(&self, frame: &mut Frame, profile: &Profile, _: &Devices) {
        let (entry, middle) = (&self.entries[self.index()], PANEL.center().x);
        let ink = if matches!(entry.content, Content::Unreadable) || self.asking { theme::RED } else { theme::QUIET };
        self.list.draw(frame);
        widgets::outline(frame, Layer::Page, PANEL, 16.0, theme::LINE);
        if let Some(preview) = &self.preview {
            frame.camera = Camera::framing(AREA, PREVIEW, 8.0);
            preview.draw(frame, profile.options(Scope::Game(&GAME)));
        } else {
            frame.add(Layer::Page, Sprite::rect(PREVIEW, theme::PANEL).rounded(8.0));
            frame.text(
                Layer::Page,
                PREVIEW.center(),
                Style::bold(72.0, ink).centered(),
                if matches!(entry.content, Content::Lot) { "?" } else { "!" },
            );
        }
        widgets::outline(frame, Layer::Page, PREVIEW.grown(1.0), 9.0, theme::LINE);
        frame.text(
            Layer::Page,
            vec2(middle, 364.0),
            Style::bold(30.0, theme::TEXT).centered().within(600.0),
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
