//! The code and the messages agree.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;

use crate::layers::sources;
use carom::input::Key;

/// The starts of ids that data names. The tests beside that data check that each is given.
const FAMILIES: [&str; 5] = ["mission-", "weapon-", "item-", "remark-", "rule-set"];

/// Each `id` and `id.attribute` of the English messages.
fn given() -> BTreeSet<String> {
    let mut paths = BTreeSet::new();
    let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/text/en"));
    let source: String = files.iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    for entry in fluent_syntax::parser::parse(&*source).unwrap().body {
        if let Entry::Message(message) = entry {
            let id = message.id.name;
            paths.extend(message.value.map(|_| id.to_owned()));
            paths.extend(message.attributes.iter().map(|attribute| format!("{id}.{}", attribute.id.name)));
        }
    }
    paths
}

fn named() -> BTreeSet<String> {
    let mut paths = BTreeSet::new();
    for file in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        let text = fs::read_to_string(file).unwrap();
        let code: String = text.lines().map(str::trim).filter(|line| !line.starts_with("//")).collect();
        for call in ["msg(\"", "phrase!(\""] {
            paths.extend(code.split(call).skip(1).map(|rest| rest.split('"').next().unwrap().to_owned()));
        }
    }
    for file in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/web")) {
        let text = fs::read_to_string(file).unwrap();
        paths.extend(text.split("{{page-").skip(1).map(|rest| format!("page-{}", rest.split('}').next().unwrap())));
    }
    paths
}

#[test]
fn every_message_that_the_code_names_is_given_and_no_other() {
    let (given, mut named) = (given(), named());
    named.retain(|path| given.iter().all(|given| !given.starts_with(&format!("{path}."))) || given.contains(path));
    assert_eq!(named.difference(&given).collect::<Vec<_>>(), [""; 0], "these are missing");
    // A row takes its label and its help from one name.
    let is_used = |path: &str| {
        let is_key = |name: &str| Key::ALL.iter().any(|key| format!("{key:?}") == name);
        FAMILIES.iter().any(|family| path.starts_with(family))
            || path.strip_prefix("key.").is_some_and(is_key)
            || named.contains(path.trim_end_matches(".help"))
            || named.iter().any(|name| name.starts_with(&format!("{path}.")))
    };
    assert_eq!(given.iter().filter(|path| !is_used(path)).collect::<Vec<_>>(), [""; 0], "these are not used");
}
