//! What a screen can ask of the app.

use std::collections::VecDeque;
use std::fmt::Display;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use super::{ClipboardUse, Page, PageScreen, Screen};
use crate::game::{Game, Options};
use crate::online::{Invite, Joining, Opening};
use crate::profile::Profile;
use crate::replay::archive::Save;
use crate::replay::{Footage, Prepared, Recording, Terms};
use crate::scene::Cue;
use crate::share::Shared;
use crate::text::{msg, sentence};

/// Something for the app to do when the screen has finished with a signal.
pub enum Request {
    Open(Box<dyn Screen>),
    /// Close the top screen.
    Close,
    /// Start a match in place of any other: of the kind that is open, or else with the game's current options.
    Play(&'static Game),
    /// The same with options that are not stored.
    PlayWith(&'static Game, Options),
    /// The same with no card, for a player who has just seen it.
    PlayAtOnce(&'static Game, Options),
    /// The same with a card, for an occasion.
    PlayFor(&'static Game, Options, Box<Terms>),
    /// The same with a card, on the level with this text. Nothing of such a match is kept.
    Test(&'static Game, Options, Arc<str>),
    /// Open the card of a match that has been got ready.
    Begin(Box<Prepared>),
    /// Go on with an unfinished match.
    Resume(Box<Save>),
    /// Open the viewer, with a range of ticks chosen.
    Watch(Arc<Recording>, Option<Range<u32>>),
    WatchFile(PathBuf),
    /// The same for the replay with this id, wherever it is kept.
    WatchMatch(String),
    /// Start making a GIF, or cancel the one that is being made.
    ToggleGif(Footage),
    /// Start making one of the best moment of a match.
    BestMoment(Arc<Recording>),
    /// Open a room.
    Host(Opening),
    /// Go into one, after asking about a relay that the player has not agreed to.
    Join(Box<Invite>),
    /// The same with everything decided.
    JoinAs(Box<Joining>),
    /// Go back to the room, ready for its next match.
    Rematch,
    LeaveRoom,
    /// What is pasted goes to the field that has the keys, or is opened if the screen takes codes.
    Clipboard(ClipboardUse),
    /// In a browser: let the player choose files to bring in, or hand them one of theirs.
    PickFiles,
    Download(PathBuf),
    ExportProfile,
    /// On a desktop: show one of the player's folders.
    OpenFolder(PathBuf),
    /// Close the match and all that is above it.
    LeaveMatch,
    Home,
    DragWindow,
    /// Close the app, unless a screen has work to ask about first.
    Quit,
}

impl Request {
    pub fn page(page: impl Page + 'static) -> Self {
        Self::Open(PageScreen::boxed(page))
    }
}

/// A message that shows for a while above every screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Confirms what the player just did.
    Brief(String),
    /// Something went wrong. It stays long enough to be read, and also goes to the terminal.
    Problem(String),
}

/// What screens have asked for, until the app has done it.
#[derive(Default)]
pub struct Outbox {
    requests: Vec<Request>,
    notices: Vec<Notice>,
    cues: VecDeque<Cue>,
    is_stale: bool,
}

impl Outbox {
    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn open(&mut self, screen: impl Screen + 'static) {
        self.request(Request::Open(Box::new(screen)));
    }

    pub fn close(&mut self) {
        self.request(Request::Close);
    }

    pub fn tell(&mut self, text: impl Into<String>) {
        self.notices.push(Notice::Brief(text.into()));
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.notices.push(Notice::Problem(text.into()));
    }

    /// Warns of an error, which reads as a clause.
    pub fn fail(&mut self, error: impl Display) {
        self.warn(sentence(error));
    }

    pub fn cue(&mut self, cue: Cue) {
        self.cues.push_back(cue);
    }

    pub fn cue_all(&mut self, cues: &[Cue]) {
        self.cues.extend(cues);
    }

    /// Copies the code of something, or says that it is too large for one.
    pub fn share(&mut self, shared: &Shared, profile: &Profile) {
        match shared.code(profile.page().as_deref()) {
            Ok(code) => {
                self.request(Request::Clipboard(ClipboardUse::Copy(code)));
                self.tell(msg("share.copied"));
            }
            Err(error) => self.fail(error),
        }
    }

    /// Says that the screen looks different, though the player has done nothing.
    pub fn redraw(&mut self) {
        self.is_stale = true;
    }

    pub fn take_redraw(&mut self) -> bool {
        std::mem::take(&mut self.is_stale)
    }

    /// Whether the stack of screens may be about to change.
    pub fn has_requests(&self) -> bool {
        !self.requests.is_empty()
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    pub fn take_cue(&mut self) -> Option<Cue> {
        self.cues.pop_front()
    }
}
