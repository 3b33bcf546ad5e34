//! How the editor saves, keeps its draft, and closes.

use std::time::Duration;

use super::drafts::UNNAMED;
use super::question::{Answer, Question, Way};
use super::saving::{Saved, Saving};
use super::{Editor, Mode};
use crate::games::tanks::levels;
use crate::games::tanks::sim::level::Level;
use crate::input::Devices;
use crate::profile::Profile;
use crate::text::{msg, phrase};
use crate::ui::{Outbox, Request, Screen};

impl Editor {
    /// The level as a file would have it.
    fn tidied(&self) -> Level {
        let level = self.document.level();
        Level { name: level.name.trim().into(), ..level.clone() }
    }

    pub(super) fn is_changed(&self) -> bool {
        self.baseline.as_ref().is_none_or(|baseline| *baseline != self.tidied())
    }

    pub(super) fn answer(&mut self, answer: Answer, profile: &mut Profile, devices: &Devices, out: &mut Outbox) {
        self.mode = Mode::Ready;
        match answer {
            Answer::Stay => {}
            Answer::Save(way) if self.document.level().name.trim().is_empty() => {
                out.tell(msg("editor-needs-name"));
                self.start_naming(Some(way), devices);
            }
            // Two saves at once could land in either order.
            Answer::Save(_) | Answer::Overwrite(_) if self.saving.is_some() => self.next_answer = Some(answer),
            Answer::Save(way) | Answer::Overwrite(way) => {
                let overwrites = answer == Answer::Overwrite(way);
                self.saving = Some(Saving::start(self.tidied(), self.home.as_ref(), overwrites, way, profile));
            }
            Answer::Discard(Way::Here) => {}
            Answer::Discard(way) => {
                self.mode = Mode::Closing(way);
                self.revise_draft(profile);
            }
        }
    }

    pub(super) fn revise_draft(&mut self, profile: &mut Profile) {
        let unsaved = self.has_unsaved_work().then(|| self.document.level());
        self.drafts.revise(unsaved, self.home.as_ref().map(|home| &*home.path), profile);
    }

    /// Looks in on the saving and on the draft.
    pub(super) fn keep(&mut self, elapsed: Duration, profile: &mut Profile, devices: &Devices, out: &mut Outbox) {
        if let Some((saved, way)) = self.saving.as_mut().and_then(|saving| Some((saving.job.poll()?, saving.way))) {
            self.saving = None;
            let next = self.next_answer.take();
            match saved {
                Ok(Saved::In(home)) => {
                    out.tell(phrase!("editor-saved", name = levels::title(&home.level.name, &home.path)));
                    self.baseline = Some(home.level.clone());
                    self.home = Some(home);
                    self.revise_draft(profile);
                    let leaves = (way != Way::Here && !self.is_changed()).then_some(Answer::Discard(way));
                    if let Some(answer) = leaves.or(next) {
                        self.answer(answer, profile, devices, out);
                    }
                }
                Ok(Saved::Taken(path)) => {
                    self.mode = Mode::Asking(Question::overwrite(&levels::file_name(&path), way).into())
                }
                Err(error) => out.warn(phrase!("editor-unsaved", error = error.to_string())),
            }
        }
        if self.drafts.update(elapsed, profile) {
            self.revise_draft(profile);
        }
        if let Mode::Closing(way) = self.mode
            && !self.is_busy()
            && !out.has_requests()
        {
            out.request(if way == Way::Quit { Request::Quit } else { Request::Close });
        }
    }

    /// Puts unsaved work among the player's levels, when the app is ended with no chance to ask.
    pub(super) fn rescue(&mut self, profile: &mut Profile, out: &mut Outbox) {
        if let Some(Ok(Saved::In(home))) = self.saving.take().and_then(|mut saving| saving.job.wait()) {
            self.baseline = Some(home.level);
        }
        if self.has_unsaved_work() {
            match levels::add(&Level { name: UNNAMED.into(), ..self.tidied() }, &profile.store) {
                Ok(()) => {
                    out.warn(msg("editor-recovered"));
                    self.mode = Mode::Closing(Way::Quit);
                }
                Err(error) => out.fail(error),
            }
        } else if matches!(self.mode, Mode::Closing(_)) && !self.is_busy() {
            return;
        }
        self.revise_draft(profile);
        self.drafts.flush(profile);
    }
}
