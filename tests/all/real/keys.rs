//! Real keyboard layouts, and the clipboard. Keys are sent by their X11 codes, which are places.

use std::fs;
use std::process::{Command, Stdio};

use super::session::{Process, Session, eventually, tool};
use carom::scene::theme;
use carom::storage::Store;
use glam::vec2;

const W: u8 = 25;
const Y: u8 = 29;
const Z: u8 = 52;
const CAPS_LOCK: u8 = 66;
const KEYPAD_ENTER: u8 = 104;
const KEYPAD_2: u8 = 88;
const DOWN: u8 = 116;

fn with_layout(layout: &str, args: &str, first_screen: &str) -> Session {
    let mut session = Session::new();
    tool(&format!("setxkbmap {layout}"));
    session.launch(args, first_screen);
    session
}

#[test]
fn both_players_keys_work_together_on_vulkan_and_opengl_and_under_any_layout() {
    for (backend, layout) in [("vulkan", "fr"), ("gl", "ru")] {
        let mut session = Session::start("play duel --set target=endless", &[("WGPU_BACKEND", backend)], "ready");
        session.x("key Return").screen("playing");
        tool(&format!("setxkbmap {layout}"));
        session.x(&format!("keydown {W} keydown {DOWN}"));
        session.shows(vec2(48.0, 20.0), theme::BLUE).shows(vec2(1232.0, 700.0), theme::RED);
    }
}

#[test]
fn azerty_has_its_own_letters_on_the_card_before_any_key_is_pressed() {
    // Z in the place of W must look just as a Z does that is bound on a US keyboard.
    let mut usual = Session::new();
    fs::write(usual.path("settings.toml"), "[pong_keys]\np1_up = \"Z\"").unwrap();
    let expected = usual.launch("play pong", "ready").shows(vec2(640.0, 230.0), theme::PANEL).picture();
    drop(usual);
    let azerty = with_layout("fr", "play pong", "ready");
    eventually("the same card", || (azerty.picture() == expected).then_some(()));
}

#[test]
fn esc_is_where_the_player_has_put_it_and_the_keypad_and_shift_tab_work_the_menus() {
    let mut session = with_layout("us -option caps:swapescape", "--windowed", "home");
    session.focus("arkanoid").x(&format!("key {KEYPAD_2}")).focus("friends").x("key shift+23").focus("survival");
    session.x(&format!("key {KEYPAD_ENTER}")).screen("game_menu").x(&format!("key {CAPS_LOCK}")).screen("home");
}

#[test]
fn on_qwertz_ctrl_z_undoes_and_a_name_takes_dead_keys_and_the_clipboard() {
    let mut session = with_layout("de", "edit", "editor");
    fs::write(session.path("copied"), "Пещера\n").unwrap();
    let mut xclip = Command::new("xclip");
    let _owner = Process(
        xclip
            .args(["-quiet", "-selection", "clipboard"])
            .arg(session.path("copied"))
            .stderr(Stdio::null())
            .spawn()
            .unwrap(),
    );
    let clipboard = || String::from_utf8(tool("xclip -out -selection clipboard")).unwrap();
    eventually("the copy", || (clipboard() == "Пещера\n").then_some(()));

    // Three dabs, two of them undone and one of those redone.
    session.x(&format!("key space space space ctrl+{Y} ctrl+{Y} ctrl+{Z} ctrl+s sleep 0.5 key ctrl+v"));
    // A slow owner's text may come after the next key.
    eventually("the paste", || {
        session.x("key ctrl+a ctrl+c sleep 0.2");
        (clipboard() == "Пещера").then_some(())
    });
    // The acute accent, and then E.
    session.x("key Home 21 26 Return");
    eventually("the save", || session.path("levels/éПещера.lvl").exists().then_some(()));
    session.x(&format!("key ctrl+{W}")).screen("game_menu");
    let level = carom::games::tanks::levels::format::read(&Store::disk(), &session.path("levels/éПещера.lvl")).unwrap();
    assert_eq!(level.strokes.len(), 2);
}
