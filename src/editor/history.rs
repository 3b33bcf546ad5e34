//! Undo and redo.

pub trait Changeable {
    type Change;

    /// Making a change gives the change that takes it back.
    fn apply(&mut self, change: Self::Change) -> Self::Change;
}

#[derive(Debug)]
pub struct History<S: Changeable> {
    state: S,
    undo: Vec<S::Change>,
    redo: Vec<S::Change>,
    revision: u64,
}

impl<S: Changeable> History<S> {
    pub fn new(state: S) -> Self {
        Self { state, undo: Vec::new(), redo: Vec::new(), revision: 0 }
    }

    pub fn state(&self) -> &S {
        &self.state
    }

    /// For more of the last change, which is undone with it.
    pub fn amend(&mut self) -> &mut S {
        self.revision += 1;
        &mut self.state
    }

    /// A number that is different after every change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// What would take back the last change, unless something has been undone since.
    pub fn last(&self) -> Option<&S::Change> {
        self.undo.last().filter(|_| self.redo.is_empty())
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn make(&mut self, change: S::Change) {
        let back = self.amend().apply(change);
        self.undo.push(back);
        self.redo.clear();
    }

    pub fn undo(&mut self) {
        if let Some(change) = self.undo.pop() {
            let again = self.amend().apply(change);
            self.redo.push(again);
        }
    }

    pub fn redo(&mut self) {
        if let Some(change) = self.redo.pop() {
            let back = self.amend().apply(change);
            self.undo.push(back);
        }
    }
}
