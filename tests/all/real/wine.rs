//! The program for Windows, under Wine, with no back end named. `scripts/test-windows` prepares both.

use std::fs;
use std::path::Path;

use super::session::{Session, eventually, tool, xdotool};
use crate::commands::carom;
use crate::driver::Driver;
use carom::app::Opening;
use carom::input::Key;
use carom::scene::theme;
use carom::storage::Store;
use glam::{Vec2, vec2};

fn exe() -> String {
    std::env::var("CAROM_EXE").expect("scripts/test-windows names the program")
}

fn session() -> Session {
    let mut session = Session::new();
    session.program = vec!["wine".into(), exe(), "--mute".into()];
    session
}

impl Session {
    fn point(&mut self, place: Vec2) -> &mut Self {
        self.x(&format!("mousemove --window WINDOW {} {}", place.x.round(), place.y.round()))
    }

    /// Clicks a row, finding its place from the same screen of a `twin` that has no window, and goes on with both.
    #[track_caller]
    fn choose(&mut self, twin: &mut Driver, label: &str) -> &mut Self {
        let frame = twin.frame();
        let (row, _) = frame.labels().filter(|(row, text)| *text == label && row.style.size >= 20.0).last().unwrap();
        let (place, screen) = (frame.extent(row).center(), twin.app.screen());
        self.point(place).x("click 1");
        twin.click_at(place).wait();
        if twin.app.screen() == screen { self } else { self.screen(twin.app.screen()) }
    }

    fn begin(&mut self, twin: &mut Driver) -> &mut Self {
        self.choose(twin, "New game").x("click 1").screen("playing");
        twin.tap(Key::Enter).ticks(5);
        self
    }

    fn leave(&mut self, twin: &mut Driver) -> &mut Self {
        self.x("click 3").screen("paused").choose(twin.tap(Key::Escape), "Main menu")
    }
}

#[test]
fn the_mouse_alone_plays_every_game_and_continues_one_after_a_restart() {
    let (mut game, mut twin) = (session(), Driver::open(tempfile::tempdir().unwrap(), Opening::Ask, ""));
    game.launch("", "display_choice").choose(&mut twin, "Window");

    game.choose(&mut twin, "Arkanoid").begin(&mut twin);
    for x in [200.0, 800.0] {
        game.point(vec2(x, 400.0)).shows(vec2(x, 680.0), theme::BLUE);
    }
    game.x("click 1").event("launch");
    for title in ["Pong", "Duel", "Survival"] {
        game.leave(&mut twin).choose(&mut twin, title);
        if title != "Survival" {
            game.choose(&mut twin, "Left controls");
        }
        game.begin(&mut twin);
        for y in [100.0, 600.0] {
            game.point(vec2(500.0, y)).shows(vec2(48.0, y), theme::BLUE);
        }
    }
    game.leave(&mut twin).choose(&mut twin, "Tanks").begin(&mut twin).event("turn");
    game.point(vec2(640.0, 100.0)).x("click 1").point(twin.place("Shoot").center()).x("click 1");
    let fired = game.event("fired")["tick"].as_u64();
    game.leave(&mut twin).close();

    let mut twin = twin.restart();
    game.launch("", "home").choose(&mut twin, "Tanks").choose(&mut twin, "Continue").choose(&mut twin, "Resume");
    assert!(game.event("stats")["tick"].as_u64() > fired);
    // What was played on Windows plays the same here.
    let saves = Store::disk().files_in(&game.close().path("saves"), |_| true);
    assert!(saves.len() >= 4 && saves.iter().all(|save| crate::replays::verify(save).is_ok()), "{saves:?}");
}

#[test]
fn the_released_replays_give_the_same_results_as_on_linux() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let session = session();
    for folder in ["replays-1", "rules-1", "arkanoid-2", "rules-2", "folder-1", "folder-2", "faults"] {
        let mut replays = crate::layers::sources(&fixtures.join(folder));
        replays.retain(|path| carom::replay::file::is_replay(path));
        assert!(!replays.is_empty(), "{folder}");
        for replay in replays {
            let windows = session.command().args(["replay", "--verify"]).arg(&replay).output().unwrap();
            assert!(windows.status.success(), "{}: {}", replay.display(), String::from_utf8_lossy(&windows.stderr));
            let linux = carom(&format!("replay --verify {}", replay.display()));
            assert_eq!(String::from_utf8(windows.stdout).unwrap(), linux.out);
        }
    }
}

#[test]
fn it_has_an_icon_and_opens_no_console() {
    let headers = String::from_utf8(tool(&format!("x86_64-w64-mingw32-objdump -p {}", exe()))).unwrap();
    assert!(headers.contains("(Windows GUI)"));
    // The last picture of the icon ends its file.
    let icon = include_bytes!("../../../assets/icon.ico");
    let end = &icon[icon.len() - 1000..];
    assert!(fs::read(exe()).unwrap().windows(end.len()).any(|bytes| bytes == end));
}

#[test]
fn frames_keep_coming_while_the_window_is_dragged() {
    let mut game = session();
    game.launch("play duel --set target=endless", "ready").x("key Return").screen("playing");
    let before = game.place();
    game.point(vec2(400.0, 300.0)).x("mousedown 1");
    eventually("the move", || (game.x("mousemove_relative 3 0").place().x > before.x + 30.0).then_some(()));
    let shown = game.picture();
    eventually("another frame", || (game.picture() != shown).then_some(()));
}

#[test]
fn started_with_no_console_it_explains_a_failure_in_a_dialog() {
    let mut session = session();
    session.env.push(("WGPU_BACKEND", "metal".into()));
    // As Explorer would.
    session.program = ["wine", "start", "/unix", &exe()].map(String::from).into();
    session.spawn("").exit();
    let find = || xdotool("search --onlyvisible --name cannot.go.on").lines().next().map(str::to_owned);
    session.window = eventually("the dialog", find);
    session.x("windowactivate --sync WINDOW key Return");
    eventually("its end", || find().is_none().then_some(()));
}
