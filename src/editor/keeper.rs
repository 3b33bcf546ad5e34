//! How an editor saves, keeps its draft, and closes. It is shown the work whenever it needs that.

use std::time::Duration;

use super::drafts::{Drafts, UNNAMED};
use super::question::{Answer, Question, Way};
use super::saving::{Saved, Saving};
use super::work::{Home, Origin, Work, add, title};
use crate::profile::Profile;
use crate::storage::file_name;
use crate::text::{msg, phrase};
use crate::ui::{Outbox, Request};

/// What the editor must get from the player before saving or leaving can go on.
#[derive(Debug)]
pub enum Need {
    Name(Way),
    Answer(Box<Question>),
}

#[derive(Debug)]
pub struct Keeper<W: Work> {
    /// The work as it was opened or last saved. A recovered draft has been neither.
    baseline: Option<W>,
    home: Option<Home<W>>,
    saving: Option<Saving<W>>,
    /// A save that was asked for during that one.
    next_answer: Option<Answer>,
    drafts: Drafts<W>,
    /// The revision of the work that the drafts know of.
    noted: u64,
    /// Once the work has been saved or given up, and its draft is being removed.
    closing: Option<Way>,
}

/// The work as a file would have it.
fn tidied<W: Work>(work: &W) -> W {
    work.renamed(work.name().trim())
}

impl<W: Work> Keeper<W> {
    pub fn new(work: &W, Origin { home, draft }: Origin<W>) -> Self {
        let baseline = draft.is_none().then(|| work.clone());
        Self { baseline, home, saving: None, next_answer: None, drafts: Drafts::new(draft), noted: 0, closing: None }
    }

    pub fn is_closing(&self) -> bool {
        self.closing.is_some()
    }

    pub fn has_unsaved(&self, work: &W) -> bool {
        !self.is_closing() && self.baseline.as_ref().is_none_or(|baseline| *baseline != tidied(work))
    }

    pub fn is_busy(&self) -> bool {
        self.saving.is_some() || self.drafts.is_busy()
    }

    pub fn next_wake(&self) -> Option<Duration> {
        self.drafts.next_wake()
    }

    /// Leaves for the menu, after a question if work would be lost.
    pub fn exit(&mut self, work: &W, profile: &mut Profile, out: &mut Outbox) -> Option<Need> {
        if self.has_unsaved(work) {
            return Some(Need::Answer(Question::unsaved(Way::Menu).into()));
        }
        self.answer(Answer::Discard(Way::Menu), work, profile, out)
    }

    pub fn answer(&mut self, answer: Answer, work: &W, profile: &mut Profile, out: &mut Outbox) -> Option<Need> {
        match answer {
            Answer::Stay | Answer::Discard(Way::Here) => {}
            Answer::Save(way) if work.name().trim().is_empty() => {
                out.tell(msg("editor-needs-name"));
                return Some(Need::Name(way));
            }
            // Two saves at once could land in either order.
            Answer::Save(_) | Answer::Overwrite(_) if self.saving.is_some() => self.next_answer = Some(answer),
            Answer::Save(way) | Answer::Overwrite(way) => {
                let overwrites = answer == Answer::Overwrite(way);
                self.saving = Some(Saving::start(tidied(work), self.home.as_ref(), overwrites, way, profile));
            }
            Answer::Discard(way) => {
                self.closing = Some(way);
                self.revise_draft(work, profile);
            }
        }
        None
    }

    pub fn revise_draft(&mut self, work: &W, profile: &mut Profile) {
        let unsaved = self.has_unsaved(work).then_some(work);
        self.drafts.revise(unsaved, self.home.as_ref().map(|home| &*home.path), profile);
    }

    /// Writes a draft that is due at once, since the player may not come back.
    pub fn lose_focus(&mut self, work: &W, profile: &mut Profile) {
        if self.drafts.next_wake().is_some() {
            self.revise_draft(work, profile);
        }
    }

    fn follow_saving(&mut self, work: &W, profile: &mut Profile, out: &mut Outbox) -> Option<Need> {
        let (saved, way) = self.saving.as_mut().and_then(|saving| Some((saving.job.poll()?, saving.way)))?;
        self.saving = None;
        let next = self.next_answer.take();
        match saved {
            Ok(Saved::In(home)) => {
                out.tell(W::SAVED.with("name", title(home.work.name(), &home.path)));
                self.baseline = Some(home.work.clone());
                self.home = Some(home);
                self.revise_draft(work, profile);
                let leaves = (way != Way::Here && !self.has_unsaved(work)).then_some(Answer::Discard(way));
                self.answer(leaves.or(next)?, work, profile, out)
            }
            Ok(Saved::Taken(path)) => Some(Need::Answer(Question::overwrite(&file_name(&path), way).into())),
            Err(error) => {
                out.warn(phrase!("editor-unsaved", error = error.to_string()));
                None
            }
        }
    }

    /// Looks in on the saving and on the draft. `revision` is different after every change of the work.
    pub fn update(
        &mut self,
        elapsed: Duration,
        (work, revision): (&W, u64),
        profile: &mut Profile,
        out: &mut Outbox,
    ) -> Option<Need> {
        if std::mem::replace(&mut self.noted, revision) != revision {
            self.drafts.note_change();
        }
        let need = self.follow_saving(work, profile, out);
        if self.drafts.update(elapsed, profile) {
            self.revise_draft(work, profile);
        }
        if let Some(way) = self.closing.filter(|_| !self.is_busy() && !out.has_requests()) {
            out.request(if way == Way::Quit { Request::Quit } else { Request::Close });
        }
        need
    }

    /// Puts unsaved work among the player's levels, when the app is ended with no chance to ask.
    pub fn rescue(&mut self, work: &W, profile: &mut Profile, out: &mut Outbox) {
        if let Some(Ok(Saved::In(home))) = self.saving.take().and_then(|mut saving| saving.job.wait()) {
            self.baseline = Some(home.work);
        }
        if self.has_unsaved(work) {
            match add(&work.renamed(UNNAMED), &profile.store) {
                Ok(_) => {
                    out.warn(W::RESCUED);
                    self.closing = Some(Way::Quit);
                }
                Err(error) => out.fail(error),
            }
        } else if self.is_closing() && !self.is_busy() {
            return;
        }
        self.revise_draft(work, profile);
        self.drafts.flush(profile);
    }
}
