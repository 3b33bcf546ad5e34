//! Where the game is running, which decides what it offers.

use super::preferences::{FULLSCREEN, VSYNC};
use crate::game::OptionSpec;
use crate::input::{Action, Command, Role};
use crate::online::link::RelayUrl;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Venue {
    #[default]
    Desktop,
    Browser(Browser),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Browser {
    /// The page's address, which an invite is put after.
    pub page: String,
    /// That of the site which the page came from. The player has been there already, and is not asked about it.
    pub relay: Option<RelayUrl>,
    /// An iPhone cannot.
    pub can_fill_screen: bool,
}

impl Venue {
    pub fn browser(&self) -> Option<&Browser> {
        if let Self::Browser(browser) = self { Some(browser) } else { None }
    }

    pub fn is_browser(&self) -> bool {
        self.browser().is_some()
    }

    /// Whether one of the app's options means anything here.
    pub fn has_option(&self, spec: &OptionSpec) -> bool {
        self.browser()
            .is_none_or(|browser| *spec != VSYNC.spec && (browser.can_fill_screen || *spec != FULLSCREEN.spec))
    }

    pub fn has_action(&self, action: &Action) -> bool {
        match action.role {
            Role::Command(Command::Threads) => !self.is_browser(),
            Role::Command(Command::Fullscreen) => self.has_option(&FULLSCREEN.spec),
            _ => true,
        }
    }
}
