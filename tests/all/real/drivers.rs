//! Old drivers, and ones that refuse a shader or are reset.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use super::session::{Session, build_rig, eventually, tool};
use crate::commands::carom_in;
use carom::games;
use carom::scene::{Quality, theme};
use glam::vec2;
use tempfile::TempDir;

const OPENGL_3_3: [(&str, &str); 3] =
    [("WGPU_BACKEND", "gl"), ("MESA_GL_VERSION_OVERRIDE", "3.3"), ("MESA_GLSL_VERSION_OVERRIDE", "330")];

/// A session whose Vulkan fails as `tests/rigs/vulkan.rs` describes.
fn on_failing_vulkan() -> Session {
    let mut session = Session::new();
    build_rig("vulkan", "cdylib", &session.path("libvulkan.so.1"));
    let libraries = String::from_utf8(tool("/sbin/ldconfig -p")).unwrap();
    let real = libraries.split_whitespace().find(|word| word.ends_with("/libvulkan.so.1")).unwrap();
    session.env = vec![("REAL_VULKAN", real.into()), ("LD_LIBRARY_PATH", session.folder.path().display().to_string())];
    session
}

#[track_caller]
fn assert_opengl_3_3_draws_as_vulkan_does(subject: &str) {
    let folder = TempDir::new().unwrap();
    let [old, new] = [&OPENGL_3_3[..], &[("WGPU_BACKEND", "vulkan")]].map(|env| {
        let run = carom_in(&folder, &format!("screenshot {subject} --size 320x180 --out a.png"), env);
        assert_eq!(run.status, 0, "{subject}: {}", run.err);
        let file = std::io::Cursor::new(fs::read(folder.path().join("a.png")).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        pixels
    });
    let differing = old.iter().zip(&new).filter(|(old, new)| old.abs_diff(**new) > 16).count();
    assert!(differing < old.len() / 200, "{differing} channels differ in {subject}");
}

#[test]
fn opengl_3_3_draws_every_game_at_each_quality_as_vulkan_does() {
    for game in games::ALL.iter().map(|game| game.id).chain(["home"]) {
        for quality in Quality::ALL.map(Quality::word) {
            assert_opengl_3_3_draws_as_vulkan_does(&format!("{game} --quality {quality}"));
        }
    }
}

#[test]
fn opengl_3_3_bakes_every_painting_as_vulkan_does() {
    let themed = crate::looks::THEMED.map(|level| format!("tanks --set level={level}"));
    let sets = |pairs: &str| pairs.split_whitespace().flat_map(|pair| [" --set ", pair]).collect::<String>();
    for subject in crate::looks::VISTAS.map(|(id, pairs)| format!("{id}{}", sets(pairs))).into_iter().chain(themed) {
        assert_opengl_3_3_draws_as_vulkan_does(&format!("{subject} --ticks 1"));
    }
}

#[test]
fn opengl_3_3_plays_in_a_window() {
    Session::start("play duel", &OPENGL_3_3, "ready")
        .x("key Return")
        .screen("playing")
        .shows(vec2(48.0, 360.0), theme::BLUE);
}

#[test]
fn an_adapter_that_refuses_a_shader_gives_way_to_the_next_and_the_last_to_an_explanation() {
    let mut session = on_failing_vulkan();
    fs::write(session.path("refuse"), "").unwrap();
    session.launch("play duel", "ready").x("key Return").screen("playing").shows(vec2(48.0, 360.0), theme::BLUE);
    assert!(session.command().args(["screenshot", "pong", "--out", "a.png"]).status().unwrap().success());

    session.env.push(("WGPU_BACKEND", "vulkan".into()));
    assert_eq!(session.spawn("play duel").exit().code(), Some(1));
    let said = session.terminal();
    assert!(said.contains("These were tried") && said.contains("on Vulkan: ") && said.contains("mesa-vulkan-drivers"));
}

#[test]
fn a_card_that_has_only_opengl_takes_over_from_software_vulkan() {
    let mut session = on_failing_vulkan();
    // Under this name, Mesa's software OpenGL passes for a card.
    session.env.push(("force_gl_renderer", "Test card".into()));
    session.launch("play duel --set p1=expert --set p2=expert --set target=endless --quality low", "ready");
    session.x("key Return").screen("playing").event("paddle_hit");
    // On Vulkan, this would pause the match.
    fs::write(session.path("reset"), "vkQueuePresentKHR").unwrap();
    for _ in 0..2 {
        session.event("paddle_hit");
    }
    assert!(session.log().iter().all(|line| line["name"] != "paused"));
}

#[test]
fn a_driver_reset_ends_in_a_paused_match_whichever_call_meets_it() {
    let mut session = on_failing_vulkan();
    session.env.push(("WGPU_BACKEND", "vulkan".into()));
    session.launch("play duel --set target=endless", "ready");
    for call in
        ["vkQueueSubmit", "vkGetSemaphoreCounterValue", "vkAcquireNextImageKHR", "vkQueuePresentKHR", "vkCreateBuffer"]
    {
        session.x("key Return").screen("playing").shows(vec2(48.0, 360.0), theme::BLUE);
        fs::write(session.path("reset"), call).unwrap();
        eventually(&format!("a try at opening it after {call}"), || fs::remove_file(session.path("tried")).ok());
        fs::remove_file(session.path("reset")).unwrap();
        session.screen("paused").shows(vec2(640.0, 165.0), theme::PANEL);
    }
    assert_eq!(session.close().terminal(), "");
}

#[test]
fn with_no_adapter_there_is_advice_and_exit_1_and_from_a_launcher_a_dialog() {
    let mut session = Session::new();
    // It stands in for the desktop's dialog program.
    fs::write(session.path("zenity"), "#!/bin/sh\necho \"$@\" >dialog").unwrap();
    fs::set_permissions(session.path("zenity"), fs::Permissions::from_mode(0o755)).unwrap();
    session.env = vec![("WGPU_BACKEND", "metal".into()), ("PATH", session.folder.path().display().to_string())];
    assert_eq!(session.spawn("play pong").exit().code(), Some(1));
    assert!(session.terminal().contains("mesa-vulkan-drivers") && !session.path("dialog").exists());

    session.program.truncate(1);
    assert_eq!(session.command().stderr(std::process::Stdio::null()).status().unwrap().code(), Some(1));
    assert!(fs::read_to_string(session.path("dialog")).unwrap().contains("No graphics adapter"));
}
