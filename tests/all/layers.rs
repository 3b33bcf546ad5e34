//! Imports run one way, and each outside library has one home.

use std::fs;
use std::path::{Path, PathBuf};

pub fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// The modules that the file at `parts` may import, besides its own.
fn allowed(parts: &[&str]) -> &'static [&'static str] {
    match parts {
        ["sim" | "text" | "scene" | "storage", ..] => &[],
        ["timeline", ..] | ["games", _, "sim", ..] => &["sim"],
        ["render" | "audio", ..] => &["scene"],
        ["ui", ..] => &["text", "scene"],
        ["play" | "games" | "app", ..] => &["sim", "text", "timeline", "scene", "ui", "storage", "play"],
        ["platform", ..] => &["text", "scene", "storage", "ui", "play", "app", "render", "audio"],
        _ => &["sim", "text", "scene", "storage", "play", "games", "app", "render", "audio", "platform"],
    }
}

fn offences(parts: &[&str], code: &str) -> Vec<String> {
    let words =
        |text: &str| text.split(|c: char| !c.is_alphanumeric() && c != '_').map(str::to_owned).collect::<Vec<_>>();
    let mut found = Vec::new();
    for rest in code.split("crate::").skip(1) {
        let modules = match rest.strip_prefix('{') {
            Some(list) => words(list.split('}').next().unwrap()),
            None => words(rest.lines().next().unwrap())[..1].to_vec(),
        };
        let another_game = rest.strip_prefix("games::").is_some_and(|path| !path.starts_with(parts[1]));
        let refused = |module: &String| {
            let own = module == parts[0] && !(parts[0] == "games" && another_game);
            !module.is_empty() && !own && !allowed(parts).contains(&module.as_str())
        };
        found.extend(modules.into_iter().filter(refused));
    }
    let homes =
        [("wgpu", "render"), ("glyphon", "render"), ("kira", "audio"), ("winit", "platform"), ("gilrs", "platform")];
    let strays =
        homes.into_iter().filter(|(library, home)| parts[0] != *home && code.contains(&format!("{library}::")));
    found.extend(strays.map(|(library, _)| library.to_owned()));
    found
}

#[test]
fn no_module_imports_against_the_order() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for path in sources(&root) {
        let parts: Vec<&str> = path.strip_prefix(&root).unwrap().iter().map(|part| part.to_str().unwrap()).collect();
        let text = fs::read_to_string(&path).unwrap();
        let code: Vec<&str> = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        assert_eq!(offences(&parts, &code.join("\n")), [""; 0], "{}", path.display());
    }
}

#[test]
fn the_check_catches_each_kind_of_offence() {
    assert_eq!(offences(&["sim", "a.rs"], "use crate::{scene, sim};"), ["scene"]);
    assert_eq!(offences(&["games", "paddle", "sim", "a.rs"], "use crate::scene::Rect;"), ["scene"]);
    assert_eq!(offences(&["games", "paddle", "a.rs"], "use crate::games::arkanoid::GAME;"), ["games"]);
    assert_eq!(offences(&["app", "a.rs"], "use crate::games::ALL; use wgpu::Device;"), ["games", "wgpu"]);
}
