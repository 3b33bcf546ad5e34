//! Taking a whole profile from one place to another.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use carom::game::Stored;
use carom::input::Key;
use carom::profile::preferences::{NAME, QUALITY};
use carom::profile::{Entry, Scope};
use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::driver::Driver;
use crate::layers::sources;

fn carom(folder: &Path, words: &str, file: &Path) -> assert_cmd::assert::Assert {
    let mut command = Command::new(env!("CARGO_BIN_EXE_carom"));
    command.arg("--data-dir").arg(folder).args(words.split(' ')).arg(file).assert()
}

fn zip_of(folder: &TempDir, entries: &[(&str, &[u8])]) -> PathBuf {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    let path = folder.path().join("made.zip");
    fs::write(&path, zip.finish().unwrap().into_inner()).unwrap();
    path
}

const MANIFEST: (&str, &[u8]) = ("profile.toml", b"version = 1\nrelay = \"none\"\n");

fn score(driver: &mut Driver, score: u32) {
    driver
        .app
        .profile
        .scores
        .add("survival", &Entry { name: "Ana".into(), score, date: "2026-12-29".into(), assisted: false });
}

#[test]
fn a_browsers_profile_joins_a_desktops_and_replaces_nothing_however_often_it_is_imported() {
    let mut phone = Driver::phone_playing("pong", "");
    phone.ticks(100).touch_button("pause").touch_text("Main menu");
    score(&mut phone, 70);
    phone.app.profile.choose(Scope::App, &NAME, Stored::Text("Mira".into()));
    phone.app.profile.choose(Scope::App, &QUALITY, QUALITY.parse("very-high").unwrap());
    fs::write(phone.folder.path().join("levels/Moon.lvl"), "theirs").unwrap();
    phone.touch_text("Files").touch_text("Export my profile");
    let download = phone.app.captures.downloads.pop().unwrap();
    assert!(phone.files("captures").is_empty());
    let file = phone.folder.path().join(download.name);
    fs::write(&file, download.bytes).unwrap();

    let mut desktop = Driver::home();
    score(&mut desktop, 30);
    fs::write(desktop.folder.path().join("levels/Moon.lvl"), "ours").unwrap();
    for new_files in ["with 2 new files", "with 0 new files"] {
        desktop.app.import(&file);
        assert!(desktop.tap(Key::F1).wait().shows(new_files), "{:?}", desktop.texts());
    }
    assert!(desktop.app.profile.archivist.suspended("pong").is_some());
    let desktop = desktop.restart();
    let (profile, levels) = (&desktop.app.profile, desktop.folder.path().join("levels"));
    assert_eq!(profile.scores.table("survival").iter().map(|entry| entry.score).collect::<Vec<_>>(), [70, 30]);
    assert_eq!((&*profile.preferences().get(&NAME), profile.preferences().get(&QUALITY)), ("Mira", None));
    assert_eq!(
        ["Moon.lvl", "Moon (2).lvl"].map(|name| fs::read_to_string(levels.join(name)).unwrap()),
        ["ours", "theirs"]
    );
}

#[test]
fn version_1_is_imported_whole_and_what_is_exported_from_it_is_too() {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/profile-1.zip");
    let [first, second, out] = [(); 3].map(|()| TempDir::new().unwrap());
    let again = out.path().join("again.zip");
    carom(first.path(), "profile import", &fixture).success().stderr("");
    carom(first.path(), "profile export", &again).success();
    carom(second.path(), "profile import", &again).success().stderr("");
    let mut zip = zip::ZipArchive::new(fs::File::open(fixture).unwrap()).unwrap();
    let names: Vec<String> = (0..zip.len()).map(|index| zip.by_index(index).unwrap().name().unwrap().into()).collect();
    assert!(names.len() > 6);
    for name in names.iter().filter(|name| name.contains('/')) {
        let mut bytes = Vec::new();
        std::io::copy(&mut zip.by_name(name).unwrap(), &mut bytes).unwrap();
        assert_eq!(fs::read(second.path().join(name)).unwrap(), bytes, "{name}");
    }
    for name in ["scores.toml", "rule-sets.toml"] {
        let [one, other] = [&first, &second].map(|folder| fs::read_to_string(folder.path().join(name)).unwrap());
        assert!(one == other && one.lines().count() > 5, "{name}");
    }
}

#[test]
fn no_name_in_a_bundle_leads_out_of_its_folder() {
    let (outer, scratch) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let names =
        ["../a", "/b", "levels/../../c", "levels/..", r"levels\..\..\d", "levels/CON.lvl", "online.toml", "cache/e"];
    let entries: Vec<_> = [MANIFEST].into_iter().chain(names.map(|name| (name, &b"x"[..]))).collect();
    let data = outer.path().join("data");
    carom(&data, "profile import", &zip_of(&scratch, &entries)).success();
    let mut planted = sources(outer.path());
    planted.retain(|path| fs::read(path).unwrap() == b"x");
    planted.sort();
    assert_eq!(planted, ["%2E.", "%43ON.lvl"].map(|name| data.join("levels").join(name)));
}

#[test]
fn a_bad_bundle_is_refused_by_its_cause_and_leaves_nothing() {
    let level = ("levels/a.lvl", &b"x"[..]);
    let cases = [
        (&[level][..], "is not a profile"),
        (&[("profile.toml", b"version = 2"), level], "newer"),
        (&[MANIFEST, level, ("scores.toml", b"version = 1\ntables = 7")], "scores.toml"),
    ];
    for (entries, cause) in cases {
        let (data, scratch) = (TempDir::new().unwrap(), TempDir::new().unwrap());
        let outcome = carom(data.path(), "profile import", &zip_of(&scratch, entries)).code(1);
        let told = String::from_utf8_lossy(&outcome.get_output().stderr);
        assert!(told.contains(cause) && told.contains("made.zip"), "{told}");
        assert_eq!(sources(data.path()), Vec::<std::path::PathBuf>::new());
    }
}
