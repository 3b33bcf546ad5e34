//! A level that has been read and painted, which is the slow part of opening one.

use std::path::Path;

use super::Editor;
use crate::editor::recovery::Recovered;
use crate::editor::{Origin, Work};
use crate::games::tanks::GAME;
use crate::games::tanks::art::diorama::Diorama;
use crate::games::tanks::levels::format;
use crate::games::tanks::sim::level::Level;
use crate::games::tanks::sim::terrain::Terrain;
use crate::profile::{Profile, Scope};
use crate::scene::landscape::AREA;
use crate::scene::{Frame, Rect};
use crate::storage::{StorageError, Store};
use crate::text::{Message, msg};
use crate::ui::Screen;

impl Work for Level {
    const PREFIX: &'static str = "tanks";
    const EXTENSION: &'static str = format::EXTENSION;
    const SAVED: Message = msg("editor-saved");
    const RESCUED: Message = msg("editor-recovered");

    fn name(&self) -> &str {
        &self.name
    }

    fn renamed(&self, name: &str) -> Self {
        Self { name: name.into(), ..self.clone() }
    }

    fn read(store: &Store, path: &Path) -> Result<Self, StorageError> {
        format::read(store, path)
    }

    fn text(&self) -> String {
        format::write(self)
    }
}

#[derive(Clone, Debug)]
pub struct Opened {
    pub level: Level,
    pub terrain: Terrain,
    pub(super) origin: Origin<Level>,
}

impl Opened {
    /// A level that has no file.
    pub fn new(level: Level) -> Self {
        Self { terrain: level.terrain(), level, origin: Origin::NOWHERE }
    }

    pub fn of_file(store: &Store, path: &Path) -> Result<Self, StorageError> {
        let level = format::read(store, path)?;
        Ok(Self { origin: Origin::of_file(store, path, &level), ..Self::new(level) })
    }
}

/// A draft that was left behind, with its picture.
pub struct Draft(Opened, Diorama);

impl Recovered for Draft {
    type Work = Level;
    const AREA: Rect = AREA;

    fn new(level: Level, origin: Origin<Level>) -> Self {
        let opened = Opened { origin, ..Opened::new(level) };
        let picture = Diorama::new(&opened.level, opened.terrain.clone());
        Self(opened, picture)
    }

    fn draw(&self, frame: &mut Frame, profile: &Profile) {
        self.1.draw(frame, profile.options(Scope::Game(&GAME)));
    }

    fn into_editor(self, seed: u64) -> Box<dyn Screen> {
        Box::new(Editor::open(self.0, seed))
    }
}
