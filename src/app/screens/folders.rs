//! The way to the player's folders on a desktop.

use std::path::PathBuf;

use crate::profile::Profile;
use crate::storage;
use crate::text::{Message, msg};
use crate::ui::{Act, Look, Outbox, Page, Request, Row};

type Place = fn(&storage::Folders) -> PathBuf;

const PLACES: [(Message, Place); 3] = [
    (msg("folder-captures"), storage::Folders::captures),
    (msg("folder-replays"), storage::Folders::replays),
    (msg("folder-levels"), storage::Folders::levels),
];

pub struct Folders;

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Place(usize),
    Back,
}

impl Page for Folders {
    type Id = Id;
    const NAME: &'static str = "folders";

    fn look(&self) -> Look {
        Look::dialog(560.0, 0.0, PLACES.len() + 1)
    }

    fn title(&self) -> &str {
        msg("folders").text()
    }

    fn rows(&self, _: &Profile) -> Vec<Row<Id>> {
        let places = PLACES.iter().enumerate().map(|(index, &(label, _))| Row::button(Id::Place(index), label));
        places.chain([Row::button(Id::Back, msg("back"))]).collect()
    }

    fn act(&mut self, id: Id, _: Act, profile: &mut Profile, out: &mut Outbox) {
        match id {
            Id::Place(index) => out.request(Request::OpenFolder(PLACES[index].1(&profile.store.folders))),
            Id::Back => self.back(out),
        }
    }
}
