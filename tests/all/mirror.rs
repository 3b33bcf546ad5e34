//! Two tabs on one database, with the database played by a map.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use carom::games;
use carom::profile::{Entry, Profile};
use carom::runner::Scheduler;
use carom::storage::{Folders, Mirror, Store};

type Database = BTreeMap<PathBuf, Arc<[u8]>>;

struct Tab {
    mirror: Mirror,
    profile: Profile,
}

impl Tab {
    fn open(database: &mut Database) -> Self {
        let folders = Folders::all_in(Path::new("carom"));
        let mirror = Mirror::new(folders.clone());
        exchange(&mirror, database);
        Self { profile: Profile::open(&games::ALL, Store::new(mirror.clone(), folders), Scheduler::Slices), mirror }
    }

    fn score(&mut self, score: u32) {
        self.profile
            .scores
            .add("survival", &Entry { name: "Ana".into(), score, date: "2026-12-29".into(), assisted: false });
        self.profile.update(Duration::ZERO, false);
    }

    fn scores(&self) -> Vec<u32> {
        self.profile.scores.table("survival").iter().map(|entry| entry.score).collect()
    }
}

fn exchange(mirror: &Mirror, database: &mut Database) {
    for (path, bytes) in database.iter() {
        mirror.receive((path.clone(), Some(bytes.clone())));
    }
    mirror.run_turns();
    for (path, bytes) in mirror.take_changes() {
        match bytes {
            Some(bytes) => database.insert(path, bytes),
            None => database.remove(&path),
        };
    }
}

#[test]
fn scores_made_at_once_in_two_tabs_are_both_kept() {
    let database = &mut Database::new();
    let mut tabs = [Tab::open(database), Tab::open(database)];
    for (tab, score) in tabs.iter_mut().zip([10, 20]) {
        tab.score(score);
        assert!(tab.profile.is_saving());
    }
    for tab in &mut tabs {
        exchange(&tab.mirror, database);
        tab.profile.update(Duration::ZERO, false);
        assert!(!tab.profile.is_saving());
    }
    assert_eq!(Tab::open(database).scores(), [20, 10]);
}

#[test]
fn a_change_that_could_not_be_stored_outlives_what_the_database_has() {
    let database = &mut Database::new();
    let Tab { mirror, profile: Profile { store, .. } } = Tab::open(database);
    let [kept, gone] = ["a.lvl", "b.lvl"].map(|name| store.folders.levels().join(name));
    database.extend([(kept.clone(), b"old"[..].into()), (gone.clone(), b"old"[..].into())]);
    exchange(&mirror, database);
    store.write(&kept, b"new").unwrap();
    store.remove_file(&gone).unwrap();
    mirror.put_back(mirror.take_changes());
    exchange(&mirror, database);
    assert_eq!((&*database[&kept], database.get(&gone)), (&b"new"[..], None));
}

#[test]
fn captures_and_files_from_outside_are_not_stored() {
    let Tab { mirror, profile: Profile { store, .. } } = Tab::open(&mut Database::new());
    for path in [store.folders.captures().join("a.png"), "dropped.lvl".into(), "carom".into()] {
        store.write(&path, b"passing").unwrap();
    }
    assert!(!mirror.has_changes());
}

#[test]
fn scores_that_were_written_while_the_database_was_out_of_reach_never_replace_those_in_it() {
    let (mirror, mut database) = (Mirror::new(Folders::all_in("carom".as_ref())), Database::new());
    let store = Store::new(mirror.clone(), Folders::all_in("carom".as_ref()));
    let (scores, level) = (store.folders.scores(), store.folders.levels().join("Mine.lvl"));
    store.make_folder(&store.folders.levels()).unwrap();
    for path in [&scores, &level] {
        database.insert(path.clone(), b"years of play"[..].into());
        store.write(path, b"today").unwrap();
    }
    exchange(&mirror, &mut database);
    assert_eq!([&*database[&scores], &*database[&level]], [&b"years of play"[..], b"today"]);
}
