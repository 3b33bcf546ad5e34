//! Virtual pads, which the game reads through udev and gilrs as it would real ones.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{ChildStdout, Command, Stdio};

use super::session::{Process, Session, build_rig};
use carom::scene::theme;
use glam::vec2;

const A: u16 = 304;
const B: u16 = 305;
const RIGHT_BUMPER: u16 = 311;
const START: u16 = 315;
const STICK_X: u16 = 0;
const STICK_Y: u16 = 1;
const HAT_X: u16 = 16;
const HAT_Y: u16 = 17;
const FULL: i32 = 32767;

/// The game, and the program in `tests/rigs/pads.rs`.
struct Rig {
    game: Session,
    bed: Process,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Rig {
    /// Pads are numbered from 0 in the order of their `models`.
    fn start(models: &[&str], args: &str, first_screen: &str) -> Self {
        let mut game = Session::new();
        build_rig("pads", "bin", &game.path("pads"));
        let mut command = Command::new("umockdev-wrapper");
        command.arg(game.path("pads")).env("TMPDIR", game.folder.path()).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut bed = Process(command.spawn().expect("this test needs umockdev"));
        let mut answers = BufReader::new(bed.0.stdout.take().unwrap()).lines();
        game.env.push(("UMOCKDEV_DIR", answers.next().unwrap().unwrap()));
        game.program.insert(0, "umockdev-wrapper".into());
        let mut rig = Self { game, bed, answers };
        for (number, model) in models.iter().enumerate() {
            rig.tell(&format!("plug {number} {model}"));
        }
        rig.game.launch(args, first_screen);
        rig
    }

    fn tell(&mut self, line: &str) -> &mut Self {
        writeln!(self.bed.0.stdin.as_mut().unwrap(), "{line}").unwrap();
        assert_eq!(self.answers.next().unwrap().unwrap(), "ok");
        self
    }

    fn axis(&mut self, pad: u8, axis: u16, value: i32) -> &mut Self {
        self.tell(&format!("send {pad} 3 {axis} {value}"))
    }

    fn flick(&mut self, pad: u8, axis: u16, value: i32) -> &mut Self {
        self.axis(pad, axis, value).axis(pad, axis, 0)
    }

    fn tap(&mut self, pad: u8, button: u16) -> &mut Self {
        self.tell(&format!("send {pad} 1 {button} 1")).tell(&format!("send {pad} 1 {button} 0"))
    }

    /// Presses a button of the first pad, and waits for the screen that it opens.
    #[track_caller]
    fn open(&mut self, button: u16, screen: &str) -> &mut Self {
        self.tap(0, button).game.screen(screen);
        self
    }

    /// Goes down a menu with the hat until a row has the focus.
    #[track_caller]
    fn seek(&mut self, label: &str) -> &mut Self {
        self.seek_along(HAT_Y, label)
    }

    #[track_caller]
    fn seek_along(&mut self, axis: u16, label: &str) -> &mut Self {
        for _ in 0..30 {
            if self.game.event("focus")["label"] == label {
                return self;
            }
            self.flick(0, axis, 1);
        }
        panic!("there is no row '{label}'");
    }

    fn new_game(&mut self, game: &str) -> &mut Self {
        self.seek_along(HAT_X, game).open(A, "game_menu").seek("new-game").open(A, "ready")
    }

    fn leave_match(&mut self) -> &mut Self {
        self.open(START, "paused").seek("main-menu").open(A, "home")
    }
}

#[test]
fn a_pad_alone_plays_every_game_from_the_first_question_to_quit() {
    let mut rig = Rig::start(&["xbox"], "", "display_choice");
    rig.seek("window").open(A, "home");

    rig.new_game("arkanoid").open(A, "playing").axis(0, STICK_X, -FULL).game.shows(vec2(30.0, 680.0), theme::BLUE);
    rig.axis(0, STICK_X, 0).tap(0, A).game.event("launch");
    for game in ["pong", "duel", "survival"] {
        // Duel is for two, so the first press only takes a seat.
        rig.leave_match().new_game(game).tap(0, A);
        if game == "duel" {
            rig.tap(0, A);
        }
        rig.game.screen("playing");
        rig.axis(0, HAT_Y, -1).game.shows(vec2(48.0, 20.0), theme::BLUE);
        rig.axis(0, HAT_Y, 0).axis(0, STICK_Y, FULL).game.shows(vec2(48.0, 700.0), theme::BLUE);
        rig.axis(0, STICK_Y, 0);
    }
    rig.leave_match().seek_along(HAT_X, "tanks").open(A, "game_menu").seek("options").open(A, "options");
    rig.flick(0, HAT_Y, -1).open(A, "keyboard").tap(0, A).flick(0, HAT_X, 1).tap(0, A).open(START, "options");
    rig.seek("accept").open(A, "game_menu").seek("new-game").open(A, "ready").open(A, "playing");
    assert!(std::fs::read_to_string(rig.game.path("settings.toml")).unwrap().contains("p1_name = \"Qw\""));
    rig.game.event("turn");
    rig.tap(0, RIGHT_BUMPER).tap(0, A);
    assert_ne!(rig.game.event("fired")["weapon"], "shell");

    rig.leave_match().seek("quit").tap(0, A);
    assert!(rig.game.exit().success());
}

#[test]
fn a_tap_of_a_hat_or_of_a_d_pad_on_half_axes_moves_the_focus_once() {
    let mut rig = Rig::start(&["xbox", "half-axes"], "--windowed", "home");
    rig.game.focus("arkanoid");
    for (pad, axis, full) in [(0, HAT_Y, 1), (1, 1, 127)] {
        rig.flick(pad, axis, full).game.focus("friends");
        rig.flick(pad, axis, full).game.focus("records");
        // One that stuck would repeat in this time.
        rig.game.x("sleep 0.8");
        rig.flick(pad, axis, -full).game.focus("friends");
        rig.flick(pad, axis, -full).game.focus("arkanoid").x("sleep 0.8");
    }
    rig.tap(1, 289).game.focus("adventure");
    rig.open(B, "home");
}

#[test]
fn two_pads_have_a_paddle_each_and_one_that_is_unplugged_pauses_until_another_takes_its_seat() {
    let mut rig = Rig::start(&["xbox", "xbox"], "play duel --set target=endless", "ready");
    for pad in [1, 0] {
        rig.tap(pad, A).game.event("notice");
    }
    rig.open(A, "playing").axis(1, STICK_Y, -FULL).axis(0, HAT_Y, 1);
    rig.game.shows(vec2(48.0, 20.0), theme::BLUE).shows(vec2(1232.0, 700.0), theme::RED);
    rig.tell("unplug 1").game.screen("paused");
    rig.tell("plug 2 xbox").tap(2, A).game.screen("playing");
    rig.axis(2, STICK_Y, FULL).game.shows(vec2(48.0, 700.0), theme::BLUE);
}
