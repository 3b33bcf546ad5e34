//! The set that is being edited, the level of it that is open, and the history of their changes.

use std::path::Path;
use std::sync::Arc;

use crate::editor::{Changeable, History, Work};
use crate::games::arkanoid::campaign::sets::{self, Set};
use crate::games::arkanoid::campaign::sim::level::Level;
use crate::sim::SetupError;
use crate::storage::{StorageError, Store};
use crate::text::{Message, msg};

/// So many of the largest levels still fit in a file.
const MOST_LEVELS: usize = 500;
const USUAL_PAR: u32 = 120;

/// Copies share the levels that they have in common.
#[derive(Clone, Debug, PartialEq)]
pub struct Collection {
    pub name: String,
    pub levels: Vec<Arc<Level>>,
}

pub fn blank_level() -> Level {
    Level { par: Some(USUAL_PAR), ..Level::default() }
}

impl Collection {
    pub fn new(name: &str, levels: Vec<Level>) -> Self {
        let name = name.chars().take(sets::MAX_TITLE).collect();
        Self { name, levels: levels.into_iter().map(Arc::new).collect() }
    }

    /// Unless it is a draft, it is named after its file.
    pub fn of(set: Set, path: &Path) -> Self {
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let stem = file.strip_suffix(&format!(".{}", Self::EXTENSION)).unwrap_or(&file);
        Self::new(set.name.as_deref().unwrap_or(stem), set.levels)
    }

    fn write(&self, name: Option<&str>) -> String {
        sets::write(self.levels.iter().map(|level| &**level), name)
    }
}

impl Work for Collection {
    const PREFIX: &'static str = "arkanoid";
    const EXTENSION: &'static str = "bricks";
    const SAVED: Message = msg("bricks-saved");
    const RESCUED: Message = msg("bricks-recovered");

    fn name(&self) -> &str {
        &self.name
    }

    fn renamed(&self, name: &str) -> Self {
        Self { name: name.into(), levels: self.levels.clone() }
    }

    fn read(store: &Store, path: &Path) -> Result<Self, StorageError> {
        Ok(Self::of(Set::read(store, path)?, path))
    }

    fn text(&self) -> String {
        self.write(None)
    }

    fn draft_text(&self) -> String {
        self.write(Some(&self.name))
    }
}

/// With the index of the level that is open, so that Undo shows what it takes back.
#[derive(Clone, Debug)]
struct Sheet {
    set: Collection,
    index: usize,
}

impl Changeable for Sheet {
    type Change = Self;

    fn apply(&mut self, change: Self) -> Self {
        std::mem::replace(self, change)
    }
}

#[derive(Debug)]
pub struct Document(History<Sheet>);

impl Document {
    pub fn new(set: Collection) -> Self {
        Self(History::new(Sheet { set, index: 0 }))
    }

    pub fn set(&self) -> &Collection {
        &self.0.state().set
    }

    pub fn index(&self) -> usize {
        self.0.state().index
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.set().levels[self.index()]
    }

    pub fn revision(&self) -> u64 {
        self.0.revision()
    }

    pub fn can_undo(&self) -> bool {
        self.0.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.0.can_redo()
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    pub fn redo(&mut self) {
        self.0.redo();
    }

    /// If it `amends` the last change, the two are undone together. Returns whether there is now one to amend.
    fn change(&mut self, amends: bool, change: impl FnOnce(&mut Sheet)) -> bool {
        let mut sheet = self.0.state().clone();
        change(&mut sheet);
        if sheet.set == *self.set() {
            // A level may have changed places with its own copy.
            if sheet.index != self.index() {
                self.0.amend().index = sheet.index;
            }
            return amends;
        }
        if amends {
            *self.0.amend() = sheet;
        } else {
            self.0.make(sheet);
        }
        true
    }

    /// The same for the open level. A change that no file could hold is not made.
    pub fn edit(&mut self, amends: bool, change: impl FnOnce(&mut Level)) -> Result<bool, SetupError> {
        let mut level = Level::clone(self.level());
        change(&mut level);
        level.check()?;
        Ok(self.change(amends, |sheet| sheet.set.levels[sheet.index] = level.into()))
    }

    pub fn rename(&mut self, amends: bool, name: String) -> bool {
        self.change(amends, |sheet| sheet.set.name = name)
    }

    /// Opens another level, going round at the ends. That is nothing to undo.
    pub fn turn(&mut self, steps: i32) {
        let count = self.set().levels.len() as i32;
        let sheet = self.0.amend();
        sheet.index = (sheet.index as i32 + steps).rem_euclid(count) as usize;
    }

    /// Puts a level after the open one, and opens it.
    pub fn insert(&mut self, level: Level) -> Result<(), SetupError> {
        SetupError::check_count("levels", self.set().levels.len() + 1, 1..=MOST_LEVELS)?;
        self.change(false, |sheet| {
            sheet.index += 1;
            sheet.set.levels.insert(sheet.index, level.into());
        });
        Ok(())
    }

    /// The only level gives way to a blank one.
    pub fn remove(&mut self) {
        self.change(false, |sheet| {
            sheet.set.levels.remove(sheet.index);
            if sheet.set.levels.is_empty() {
                sheet.set.levels.push(blank_level().into());
            }
            sheet.index = sheet.index.min(sheet.set.levels.len() - 1);
        });
    }

    /// Moves the open level earlier or later in the set.
    pub fn reorder(&mut self, steps: i32) {
        self.change(false, |sheet| {
            let level = sheet.set.levels.remove(sheet.index);
            sheet.index = sheet.index.saturating_add_signed(steps as isize).min(sheet.set.levels.len());
            sheet.set.levels.insert(sheet.index, level);
        });
    }
}
