//! `online.toml`: what makes this the same player in a room, their relay, and where they last played.

use std::path::Path;
use std::time::Duration;

use data_encoding::HEXLOWER_PERMISSIVE as HEX;
use serde::{Deserialize, Serialize};

use super::Profile;
use super::preferences::NAME;
use crate::online::link::{Network, Relay, RelayUrl};
use crate::online::{Hosting, Invite, Joining, Opening, Seating};
use crate::runner::{Backlog, Change, Scheduler};
use crate::sim::MAX_SEATS;
use crate::storage::{self, Form, StorageError, Store};
use crate::text::{msg, phrase, sentence};

const VERSION: i64 = 1;
const FORM: Form = Form { version: VERSION, words: &[], most_values: 100 };

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    version: i64,
    identity: Option<String>,
    relay: Option<String>,
    last_invite: Option<String>,
    /// The seed, as text since TOML's numbers stop short of it, and the seats from 1.
    last_match: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    last_seats: Vec<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct OnlineFile {
    identity: Option<[u8; 32]>,
    pub relay: Relay,
    /// Of a room that the player did not leave of their own will.
    pub last_invite: Option<Invite>,
    last_seating: Option<Seating>,
}

impl OnlineFile {
    /// `path` is only for messages.
    pub fn parse(path: &Path, text: &str) -> Result<Self, StorageError> {
        let written: Written = storage::parse_toml(path, text, FORM)?;
        let damage = |why: String| StorageError::damaged(path, why);
        let identity = |text: String| {
            let bytes = HEX.decode(text.trim().as_bytes()).ok().and_then(|bytes| bytes.try_into().ok());
            bytes.ok_or_else(|| damage(msg("online-identity").into()))
        };
        let relay = written.relay.map(|text| text.parse::<Relay>()).transpose();
        let seats = (0..MAX_SEATS).filter(|seat| written.last_seats.contains(&(seat + 1))).collect();
        Ok(Self {
            identity: written.identity.map(identity).transpose()?,
            relay: relay.map_err(|error| damage(error.to_string()))?.unwrap_or_default(),
            // These are only conveniences, and not worth the rest of the file.
            last_seating: written.last_match.and_then(|seed| Some(Seating { seed: seed.trim().parse().ok()?, seats })),
            last_invite: written.last_invite.and_then(|text| text.parse().ok()),
        })
    }

    fn text(&self) -> String {
        let written = Written {
            version: VERSION,
            identity: self.identity.map(|bytes| HEX.encode(&bytes)),
            relay: Some(self.relay.to_string()),
            last_invite: self.last_invite.as_ref().map(Invite::to_string),
            last_match: self.last_seating.map(|last| last.seed.to_string()),
            last_seats: self.last_seating.iter().flat_map(|last| last.seats.seats()).map(|seat| seat + 1).collect(),
        };
        toml::to_string(&written).expect("numbers and texts are valid TOML")
    }

    fn apply(&mut self, edit: &Edit) {
        match edit.clone() {
            Edit::Identity(identity) => _ = self.identity.get_or_insert(identity),
            Edit::Relay(relay) => self.relay = relay,
            Edit::LastInvite(invite) => self.last_invite = invite,
            Edit::LastSeating(seating) => self.last_seating = Some(seating),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Edit {
    /// Unless another copy of the game has made one meanwhile.
    Identity([u8; 32]),
    Relay(Relay),
    LastInvite(Option<Invite>),
    LastSeating(Seating),
}

impl Change for Edit {
    type Receipt = ();

    fn write(edits: &[Self], store: &Store, notices: &mut Vec<String>) -> Result<(), StorageError> {
        let path = store.folders.online();
        let _lock = store.lock(&path)?;
        let mut file = store.load(&path, OnlineFile::parse, notices)?.unwrap_or_default();
        for edit in edits {
            file.apply(edit);
        }
        store.write(&path, file.text().as_bytes())
    }

    fn lament(error: &StorageError) -> String {
        phrase!("online-unsaved", error = error.to_string()).into()
    }
}

#[derive(Debug)]
pub struct Online {
    current: OnlineFile,
    /// It takes the place of the stored one, until the player chooses again.
    pub relay_for_this_run: Option<Relay>,
    pub(super) backlog: Backlog<Edit>,
}

impl Online {
    pub fn open(store: &Store, scheduler: Scheduler, notices: &mut Vec<String>) -> Self {
        let stored = store.load(&store.folders.online(), OnlineFile::parse, notices);
        let current = stored.map_err(|error| notices.push(sentence(error))).ok().flatten().unwrap_or_default();
        Self { current, relay_for_this_run: None, backlog: Backlog::new(store.clone(), scheduler) }
    }

    /// It is made when it is first needed.
    fn identity(&mut self, network: &dyn Network) -> [u8; 32] {
        let identity = self.current.identity.unwrap_or_else(|| network.entropy());
        self.change(Edit::Identity(identity));
        identity
    }

    pub fn relay(&self) -> &Relay {
        self.relay_for_this_run.as_ref().unwrap_or(&self.current.relay)
    }

    pub fn set_relay(&mut self, relay: Relay) {
        self.relay_for_this_run = None;
        self.change(Edit::Relay(relay));
    }

    pub fn last_invite(&self) -> Option<&Invite> {
        self.current.last_invite.as_ref()
    }

    pub fn set_last_invite(&mut self, invite: Option<Invite>) {
        self.change(Edit::LastInvite(invite));
    }

    pub fn last_seating(&self) -> Option<Seating> {
        self.current.last_seating
    }

    /// Watching a match does not count.
    pub fn set_last_seating(&mut self, seating: Seating) {
        if !seating.seats.is_empty() {
            self.change(Edit::LastSeating(seating));
        }
    }

    fn change(&mut self, edit: Edit) {
        let before = self.current.clone();
        self.current.apply(&edit);
        if self.current != before {
            self.backlog.push(edit);
        }
    }

    pub(super) fn update(&mut self, elapsed: Duration, notices: &mut Vec<String>) {
        self.backlog.update(elapsed, notices);
    }
}

impl Profile {
    fn site_relay(&self) -> Option<&RelayUrl> {
        self.venue.browser()?.relay.as_ref()
    }

    /// The one that this player's rooms use. A browser that has been given none falls back on its site's.
    pub fn relay(&self) -> Relay {
        match (self.online.relay(), self.site_relay()) {
            (Relay::None, Some(url)) => Relay::Own(url.clone()),
            (chosen, _) => chosen.clone(),
        }
    }

    /// How this player hosts, unless told otherwise.
    pub fn hosting(&self, opening: Opening, seed: u64) -> Hosting {
        let (name, relay) = (self.preferences().get(&NAME), self.relay());
        Hosting { name, opening, relay, seed, store: self.store.clone(), unattended: None, last_tick: None }
    }

    /// The same for joining. The invite's relay is used only if it is the player's own choice, or their page's.
    pub fn joining(&mut self, invite: Invite, network: &dyn Network) -> Joining {
        Joining {
            name: self.preferences().get(&NAME),
            identity: self.online.identity(network),
            wants_seat: true,
            last_seating: self.online.last_seating(),
            uses_relay: invite
                .address
                .relay
                .as_ref()
                .is_some_and(|url| self.online.relay().covers(url) || self.site_relay() == Some(url)),
            unattended: None,
            invite,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIXTURE: &str = include_str!("../../tests/fixtures/online-1.toml");

    #[test]
    fn version_1_reads_however_it_is_saved_and_is_written_the_same() {
        let (store, mut notices) = (Store::memory(), Vec::new());
        let retyped = format!("\u{feff}{}", FIXTURE.to_uppercase().replace('\n', "\r\n\r\n"));
        store.write(&store.folders.online(), retyped.as_bytes()).unwrap();
        let file = Online::open(&store, Scheduler::Slices, &mut notices).current;
        assert_eq!((file.identity, file.relay.to_string()), (Some([0xab; 32]), "https://relay.example/".into()));
        assert_eq!(file.last_seating, Some(Seating { seed: u64::MAX, seats: [1, 3].into_iter().collect() }));
        assert!(file.last_invite.is_some());
        assert_eq!((file.text().as_str(), notices.len()), (FIXTURE, 0));
    }

    #[test]
    fn a_newer_file_is_named_and_never_written() {
        let (store, mut notices) = (Store::memory(), Vec::new());
        store.write(&store.folders.online(), b"version = 2").unwrap();
        let mut online = Online::open(&store, Scheduler::Slices, &mut notices);
        online.set_relay(Relay::Public);
        online.backlog.flush(&mut notices);
        assert!(notices[0].contains("from a newer Carom"));
        assert_eq!(store.text(&store.folders.online()).unwrap(), "version = 2");
    }
}
