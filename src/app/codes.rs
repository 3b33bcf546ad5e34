//! Opening a share code or an invite that has been pasted, or followed as a link.

use super::App;
use super::imports::Arrival;
use super::screens::GameMenu;
use crate::game::Game;
use crate::input::Signal;
use crate::online::{Invite, InviteError};
use crate::profile::RuleSet;
use crate::share::{ShareError, Shared};
use crate::text::{msg, phrase};
use crate::ui::Request;

impl App {
    pub fn open_code(&mut self, text: &str) {
        match (text.parse::<Shared>(), text.parse::<Invite>()) {
            (Ok(shared), _) => {
                self.signal(Signal::FocusLost);
                self.open_shared(shared).unwrap_or_else(|error| self.out.fail(error));
            }
            (_, Ok(invite)) => {
                self.signal(Signal::FocusLost);
                self.out.request(Request::Join(invite.into()));
            }
            (Err(ShareError::Missing), Err(error @ (InviteError::Newer | InviteError::Cut | InviteError::Garbled))) => {
                self.out.fail(error)
            }
            (Err(error), _) => self.out.fail(error),
        }
        self.settle();
    }

    fn open_shared(&mut self, shared: Shared) -> anyhow::Result<()> {
        let game = self.catalog.find(shared.game()).ok_or(ShareError::Newer)?;
        let entry = self.catalog.entry(game);
        match shared {
            Shared::Levels { name, text, .. } => {
                let files = entry.levels.as_ref().ok_or(ShareError::Newer)?;
                self.arrivals.push_back(Arrival::Code { game, files, name, text });
            }
            Shared::Rules { name, options, .. } => {
                let rules = entry.rules.as_ref().ok_or(ShareError::Newer)?;
                let set = RuleSet::received(game, &name, options, rules.keeps)?;
                let set = self.profile.rule_sets.add(game, set)?;
                self.out.tell(phrase!("share.rules-kept", name = &set.name));
                if self.is_at_leisure() {
                    self.show_menu(game);
                    self.out.request((rules.open)(&self.profile, &set));
                }
            }
            Shared::Dare(_) if !self.is_at_leisure() => anyhow::bail!(msg("share.busy").text()),
            Shared::Dare(dare) => {
                let (options, terms) = dare.accept(game)?;
                self.out.request(Request::PlayFor(game, entry.personalised(options, &self.profile), terms.into()));
            }
        }
        Ok(())
    }

    /// Whether the screens that are open can be left with nothing lost. A link may be followed at any time.
    pub(super) fn is_at_leisure(&self) -> bool {
        let is_engaged = self.match_index().is_some() || self.heartbeat().is_some();
        !is_engaged && self.stack.iter().all(|screen| !screen.has_unsaved_work())
    }

    pub(super) fn show_menu(&mut self, game: &'static Game) {
        self.out.request(Request::Home);
        self.out.request(Request::page(GameMenu::new(self.catalog.entry(game), self.seed)));
    }
}
