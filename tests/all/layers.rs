//! Imports run one way, and each outside library has one home.

use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};

/// A module may import those before it, unless `limits` says otherwise.
const ORDER: [&str; 20] = [
    "sim", "text", "scene", "input", "storage", "game", "runner", "replay", "online", "profile", "share", "ui",
    "editor", "catalog", "games", "app", "render", "audio", "platform", "cli",
];
const HOMES: [(&str, &str); 11] = [
    ("iroh", "online"),
    ("iroh_relay", "online"),
    ("tokio", "online"),
    ("mdns_sd", "online"),
    ("wgpu", "render"),
    ("glyphon", "render"),
    ("kira", "audio"),
    ("winit", "platform"),
    ("gilrs", "platform"),
    ("cosmic_text", "scene"),
    ("fluent_bundle", "text"),
];

/// Where the disk, threads and the standard clock may be named.
const DESKTOP: [&str; 8] = [
    "platform/",
    "cli/",
    "audio/speaker.rs",
    "render/loader.rs",
    "storage/disk.rs",
    "storage/held.rs",
    "runner/job.rs",
    "sim/workers.rs",
];

pub fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// Every path that a file names, in imports, in code and in the arguments of macros, with `super` worked out.
struct Paths {
    module: Vec<String>,
    found: Vec<Vec<String>>,
}

impl Paths {
    fn note(&mut self, path: Vec<String>) {
        if path[0] == "std" && self.module.iter().any(|module| module == "tests") {
            return;
        }
        let ups = path.iter().take_while(|part| *part == "super").count();
        let start = if ups == 0 { &[] } else { &self.module[..self.module.len() - ups] };
        if path.len() > 1 {
            self.found.push([start, &path[ups..]].concat());
        }
    }

    fn note_tree(&mut self, mut path: Vec<String>, tree: &syn::UseTree) {
        match tree {
            syn::UseTree::Path(branch) => {
                path.push(branch.ident.to_string());
                return self.note_tree(path, &branch.tree);
            }
            syn::UseTree::Group(group) => {
                for tree in &group.items {
                    self.note_tree(path.clone(), tree);
                }
                return;
            }
            syn::UseTree::Name(syn::UseName { ident }) | syn::UseTree::Rename(syn::UseRename { ident, .. }) => {
                path.push(ident.to_string());
            }
            syn::UseTree::Glob(_) => path.push("*".into()),
        }
        self.note(path);
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.note_tree(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let code = call.tokens.to_string().replace(" :: ", "::");
        for word in code.split(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter)) {
            self.note(word.split("::").map(str::to_owned).collect());
        }
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        self.module.push(item.ident.to_string());
        visit::visit_item_mod(self, item);
        self.module.pop();
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

/// Whether the module at `from` may name `to`. Both leave out `crate`.
fn may_name(from: &[&str], to: &[&str]) -> bool {
    let rank = |module: &str| ORDER.iter().position(|known| *known == module).unwrap();
    let is_rules = |path: &[&str]| path[0] == "sim" || path[0] == "games" && path.contains(&"sim");
    match (from, to) {
        (["games", game, ..], ["games", other, ..]) if game != other => false,
        // A mode knows what the modes share, and its game's options and actions, but no other mode.
        (["games", "arkanoid", mode, ..], ["games", "arkanoid", other, ..])
            if mode != other && *mode != "options" && ["classic", "campaign", "swarm"].contains(other) =>
        {
            false
        }
        // Tests of rules may start from the setups that their game's options make.
        (["games", .., "tests"], ["games", ..]) => true,
        _ if is_rules(from) => is_rules(to),
        _ if from[0] == to[0] => true,
        (["render" | "audio", ..], _) => ["scene", "text"].contains(&to[0]),
        (["cli", ..], ["games", item, ..]) => ["ALL", "self"].contains(item),
        (["cli", ..], _) => true,
        (_, ["games", ..]) => false,
        _ => rank(to[0]) < rank(from[0]),
    }
}

fn offences(file: &str, code: &str) -> Vec<String> {
    let module: Vec<&str> = file.trim_end_matches(".rs").trim_end_matches("/mod").split('/').collect();
    let mut paths =
        Paths { module: ["crate"].iter().chain(&module).map(|part| part.to_string()).collect(), found: Vec::new() };
    paths.visit_file(&syn::parse_file(code).unwrap());
    let is_offence = |path: &&Vec<String>| {
        let parts: Vec<&str> = path.iter().map(String::as_str).collect();
        match &parts[..] {
            ["crate", to @ ..] => !may_name(&module, to),
            // A browser has none of these.
            ["std", "fs" | "thread", ..] | ["std", "time", "Instant"] => {
                !DESKTOP.iter().any(|home| file.starts_with(home))
            }
            // The commands import the module of games, and then name its parts through that.
            ["games", ..] => !may_name(&module, &parts),
            [library, ..] => HOMES.iter().any(|(name, home)| name == library && *home != module[0]),
            [] => false,
        }
    };
    paths.found.iter().filter(is_offence).map(|path| path.join("::")).collect()
}

#[test]
fn no_module_imports_against_the_order() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut found = Vec::new();
    for path in sources(&root).into_iter().filter(|path| path.parent() != Some(&root)) {
        let file = path.strip_prefix(&root).unwrap().to_str().unwrap();
        found.extend(offences(file, &fs::read_to_string(&path).unwrap()).iter().map(|path| format!("{file}: {path}")));
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn the_check_catches_each_kind_of_offence() {
    for (file, code, offence) in [
        ("sim/a.rs", "use crate::{scene::Rect, sim::Rng};", "crate::scene::Rect"),
        ("replay/a.rs", "use super::super::profile::Scores;", "crate::profile::Scores"),
        ("games/paddle/sim/mod.rs", "use super::view::Court;", "crate::games::paddle::view::Court"),
        ("games/arkanoid/swarm/sim/a.rs", "fn a() { vec![crate::scene::STAGE]; }", "crate::scene::STAGE"),
        ("games/arkanoid/swarm/a.rs", "use super::super::classic::A;", "crate::games::arkanoid::classic::A"),
        ("games/paddle/a.rs", "mod tests { use super::super::super::tanks::A; }", "crate::games::tanks::A"),
        ("app/a.rs", "use crate::games::ALL;", "crate::games::ALL"),
        ("cli/a.rs", "use crate::games; const A: u8 = games::tanks::A;", "games::tanks::A"),
        ("app/a.rs", "use std::{fs, time::Duration};", "std::fs"),
        ("app/a.rs", "fn a(_: wgpu::Device) {}", "wgpu::Device"),
    ] {
        assert_eq!(offences(file, code), [offence]);
    }
}
