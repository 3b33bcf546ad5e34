//! Text and claims that come from outside: names in files and flags, and what a file says of itself.

use std::fs;

use crate::commands::{carom, carom_in};
use crate::driver::{Driver, game};
use crate::files::fixture;
use crate::replays::record;
use carom::input::Key;
use carom::storage::Store;
use tempfile::TempDir;

#[test]
fn a_name_with_two_paragraphs_of_both_directions_is_shown_on_one_line() {
    let mut driver = Driver::home();
    driver.app.import(&fixture("faults/bidi-crash.lvl"));
    assert!(driver.wait().shows("a \u{5d0} is now in Tanks"));
    driver.app.import(&fixture("faults/bidi-crash.carom"));
    assert!(driver.wait().expect("replay").texts().contains(&"a \u{5d0}".into()));
}

#[test]
fn no_control_character_reaches_the_terminal() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("x.lvl"), "version = 1\n\"\\u001b[2J\" = 1\nground = [1]").unwrap();
    for args in [
        "levels check x.lvl",
        "levels check \u{1b}[2J",
        "play \u{1b}]0;x\u{7}",
        "simulate tanks --set level=\u{9b}2J",
        "replay \u{1b}c --verify",
    ] {
        let run = carom_in(&folder, args, &[("CLICOLOR_FORCE", "1")]);
        assert!(run.status > 0 && !run.err.replace('\n', "").contains(char::is_control), "{:?}", run.err);
    }
}

#[test]
fn verifying_names_each_false_claim_of_a_summary() {
    let folder = TempDir::new().unwrap();
    let mut replay = record(game("duel"), "", 20).0.to_replay();
    replay.summary.finished = true;
    replay.summary.winner = Some(1);
    replay.summary.scores = vec![999, 0];
    for checksum in [replay.summary.checksum, None] {
        replay.summary.checksum = checksum;
        replay.write(&Store::disk(), &folder.path().join("m.carom")).unwrap();
        let run = carom_in(&folder, "replay m.carom --verify", &[]);
        assert_eq!((run.status, &*run.out), (1, ""));
        for difference in ["finished as true", "winners as [1]", "scores as [999,0], where playing gives [0,0]"] {
            assert!(run.err.contains(difference), "{}", run.err);
        }
    }
}

#[test]
fn levels_check_tells_what_is_no_level_from_what_is_damaged() {
    let folder = TempDir::new().unwrap();
    for (name, text, message) in [
        ("notes", "Version: 3\nWhen x = 2, it rains.", "is not a level"),
        ("settings.toml", "version = 1\n[app]\nvolume = 3", "is not a level"),
        ("picture.lvl", "\u{89}PNG\r\0\0\0", "is not a level"),
        ("cut.lvl", "version = 1\nname = \"A", "is damaged: line 2"),
        ("mac.lvl", "version = 1\rname = 'A'\r", "its lines end in CR alone"),
        ("set", "Levle:\nMe\nOne\nBricks:\n", "is damaged: line 1"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
        let run = carom_in(&folder, &format!("levels check {name}"), &[]);
        assert!(run.status == 1 && run.err.contains(message), "{name}: {}", run.err);
    }
}

#[test]
fn a_file_of_another_kind_is_not_called_a_damaged_replay() {
    let folder = TempDir::new().unwrap();
    fs::copy(fixture("level-1.lvl"), folder.path().join("hills.lvl")).unwrap();
    let run = carom_in(&folder, "replay hills.lvl --verify", &[]);
    assert!(run.status == 1 && run.err.contains("hills.lvl is not a replay"), "{}", run.err);
}

#[test]
fn a_screenshot_is_not_given_the_extension_of_another_format() {
    let run = carom("screenshot pong --out picture.jpg");
    assert!(run.status == 2 && run.err.contains("must end in .png"));
}

#[test]
fn a_level_at_the_limit_of_points_starts_with_the_checksum_that_version_1_gave_it() {
    let played = crate::replays::verify(&fixture("faults/slow-200000.carom")).unwrap();
    assert_eq!(format!("{:016x}", played.checksum()), "122a20025081e090");
}

#[test]
fn a_mistyped_line_of_the_settings_is_named_and_kept() {
    let driver = Driver::home();
    let (path, typed) = (
        driver.folder.path().join("settings.toml"),
        fs::read_to_string(fixture("faults/apostrophe-settings.toml")).unwrap(),
    );
    fs::write(&path, &typed).unwrap();
    let mut driver = driver.kill();
    let (number, line) = (1..).zip(typed.lines()).find(|(_, line)| line.contains('\'')).unwrap();
    assert!(driver.expect("home").shows(&format!("ine {number}")));
    driver.tap(Key::F3).wait();
    assert!(fs::read_to_string(path).unwrap().contains(line));
}
