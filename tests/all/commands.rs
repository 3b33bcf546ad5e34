//! The real binary's commands, output and exit statuses.

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Runs `carom` in `folder`, which also holds the player's files, with no display unless `env` gives one.
pub fn carom_in(folder: &TempDir, args: &str, env: &[(&str, &str)]) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_carom"));
    command
        .current_dir(folder)
        .env("CAROM_DATA_DIR", folder.path())
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    let output = command.envs(env.iter().copied()).args(args.split_whitespace()).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, err }
}

pub fn carom(args: &str) -> Run {
    carom_in(&TempDir::new().unwrap(), args, &[])
}

#[test]
fn a_replay_is_never_overwritten_by_its_own_gif_or_log() {
    let folder = TempDir::new().unwrap();
    carom_in(&folder, "simulate pong --ticks 9 --record m.carom", &[]);
    let statuses = ["--gif ./m.carom", "--verify --log m.carom", "--verify"]
        .map(|flags| carom_in(&folder, &format!("replay m.carom {flags}"), &[]).status);
    assert_eq!(statuses, [2, 2, 0]);
}

#[test]
fn an_option_that_has_no_effect_gets_a_warning() {
    let run = carom("simulate arkanoid --ticks 1 --set level=5");
    assert_eq!((run.status, &*run.err), (0, "warning: level has no effect unless mode is campaign or adventure\n"));
    assert_eq!(carom("simulate arkanoid --ticks 1 --set level=5 --set mode=campaign").err, "");
}

#[test]
fn a_wrong_call_exits_2_and_names_what_is_accepted() {
    let range = "a whole number from 1 to 999, or endless";
    for (args, accepted) in [
        ("play chess", "arkanoid, pong, duel, survival"),
        ("simulate pong --set colour=red", "p1, p2, power_ups"),
        ("play pong --set p2=grandmaster", "human, easy, medium, hard, expert"),
        ("simulate pong --set power_ups", "KEY=VALUE"),
        ("simulate duel --set target=0", range),
        ("simulate duel --set target=-1", range),
        ("play duel --set target=abc", range),
        ("simulate survival --set p2=human --set difficulty=ninja", "one player only"),
        ("screenshot home --out a.png --size 0x9", "such as 1280x720"),
        ("--quality ultra", "auto, low, high, very-high"),
    ] {
        let run = carom(args);
        assert!(run.status == 2 && run.err.contains(accepted) && run.out.is_empty(), "{args}: {}", run.err);
    }
}

#[test]
fn simulate_prints_a_line_a_match_from_default_options_and_writes_nothing() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("settings.toml"), "version = 1\n[duel]\ntarget = 1\n").unwrap();
    let lines = carom_in(&folder, "simulate DUEL --matches 2 --seed 5 --set P1=Easy", &[]).lines();
    assert_eq!(
        (&lines[0]["seed"], &lines[1]["seed"], fs::read_dir(&folder).unwrap().count()),
        (&json!(5), &json!(6), 1)
    );
    let line = &lines[1];
    assert_eq!((&line["game"], &line["finished"], &line["winner"]), (&json!("duel"), &json!(true), &json!(2)));
    assert_eq!((&line["scores"][1], line["checksum"].as_str().unwrap().len()), (&json!(5), 16));
    assert_eq!(*line, carom("simulate duel --seed 6 --set p1=easy --threads 2").lines()[0]);
}

#[test]
fn events_come_before_the_result_and_add_up_to_it() {
    let lines = carom("simulate arkanoid --events --ticks 4200").lines();
    let (result, events) = lines.split_last().unwrap();
    let points: u64 =
        events.iter().filter(|it| it["event"] == "brick_destroyed").map(|it| it["points"].as_u64().unwrap()).sum();
    assert_eq!((&result["ticks"], &result["finished"], &result["winner"]), (&json!(4200), &json!(false), &Value::Null));
    assert_eq!(result["scores"], json!([points]));
    for name in ["launch", "speed_up", "multiball"] {
        assert!(events.iter().any(|event| event["event"] == name && event["tick"].is_u64()), "{name}");
    }
}

#[test]
fn games_lists_every_option_with_its_range_and_default() {
    let games = carom("games --json").lines().remove(0);
    let target = games[2]["options"].as_array().unwrap().iter().find(|option| option["key"] == "target").unwrap();
    assert_eq!(
        json!([games[2]["game"], target["min"], target["max"], target["word"], target["default"]]),
        json!(["duel", 1, 999, "endless", 5])
    );
    assert!(carom("games").out.contains("power_ups       on or off (default off)"));
}

#[test]
fn screenshot_needs_no_display_and_writes_a_png_of_the_size_asked_for() {
    let folder = TempDir::new().unwrap();
    let run = carom_in(&folder, "screenshot home --out home.png --size 640x400", &[]);
    assert_eq!((run.status, fs::read_dir(&folder).unwrap().count()), (0, 1), "{}", run.err);
    let bytes = std::io::Cursor::new(fs::read(folder.path().join("home.png")).unwrap());
    assert_eq!(png::Decoder::new(bytes).read_info().unwrap().info().size(), (640, 400));
    let run = carom_in(&folder, "screenshot pong --out missing/a.png", &[]);
    assert!(run.status == 1 && run.err.contains("missing/a.png could not be saved"), "{}", run.err);
}

#[cfg(target_os = "linux")]
#[test]
fn no_display_or_no_adapter_gives_advice_and_exit_1() {
    let folder = TempDir::new().unwrap();
    let display = std::env::var("DISPLAY").expect("this test needs a display; scripts/test starts one");
    // Linux has no Metal, so asking for it leaves no adapter.
    let (display, no_adapter) = (("DISPLAY", display.as_str()), ("WGPU_BACKEND", "metal"));
    for (args, env, advice) in [
        ("play pong", &[][..], "DISPLAY"),
        ("doctor", &[], "DISPLAY"),
        ("screenshot pong --out a.png", &[no_adapter], "mesa-vulkan-drivers"),
        ("doctor", &[display, no_adapter], "mesa-vulkan-drivers"),
    ] {
        let run = carom_in(&folder, args, env);
        assert!(run.status == 1 && (run.out + &run.err).contains(advice) && !run.err.contains("panicked"), "{args}");
    }
    assert_eq!(carom_in(&folder, "doctor", &[display]).status, 0);
}

#[test]
fn a_recorded_match_verifies_to_the_same_line_and_exports_a_gif() {
    let folder = TempDir::new().unwrap();
    let run = |args: &str| carom_in(&folder, args, &[]);
    let played = run("simulate pong --seed 4 --ticks 500 --record a.carom");
    assert_eq!((run("replay a.carom --verify").out, played.status), (played.out, 0));
    assert_eq!(run("replay a.carom --gif a.gif --from 2 --to 2.2 --size 160x90").status, 0);
    assert_eq!(fs::read(folder.path().join("a.gif")).unwrap()[..10], *b"GIF89a\xa0\0\x5a\0");
    let wrong = [
        "simulate pong --matches 2 --record b.carom",
        "replay a.carom --gif b.gif --from 9",
        "replay a.carom --from 3 --to 1",
    ];
    assert_eq!((wrong.map(|args| run(args).status), run("replay a.gif --verify").status), ([2; 3], 1));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn bench_reports_every_game_at_every_quality_and_recommends_one() {
    let run = carom("bench --json --size 32x18");
    let report = &run.lines()[0];
    let frames = report["frames"].as_array().unwrap();
    // Arkanoid is measured in three modes.
    assert_eq!(frames.len(), 3 * (carom::games::ALL.len() + 2));
    assert!(frames.iter().all(|timing| timing["p99_ms"].as_f64() >= timing["median_ms"].as_f64()));
    assert!(
        ["low", "high", "very-high"].contains(&report["recommended_quality"].as_str().unwrap())
            && run.err.contains("Measuring tanks")
    );
}

#[test]
fn a_file_in_place_of_a_command_is_checked_before_any_window_and_a_mistyped_command_is_still_a_wrong_call() {
    let folder = TempDir::new().unwrap();
    for (name, cause) in [("notes.txt", "notes.txt"), ("cut.carom", "cut.carom")] {
        std::fs::write(folder.path().join(name), "\u{1}").unwrap();
        let run = carom_in(&folder, &format!("--mute {name} --windowed"), &[]);
        assert!(run.status == 1 && run.err.contains(cause), "{}", run.err);
    }
    for name in ["missing.lvl", "levels/missing"] {
        let run = carom_in(&folder, name, &[]);
        assert!(run.status == 2 && run.err.contains(&format!("there is no file {name}")), "{}", run.err);
    }
    let run = carom_in(&folder, "simlate", &[]);
    assert!(run.status == 2 && run.err.contains("simulate"), "{}", run.err);
}
