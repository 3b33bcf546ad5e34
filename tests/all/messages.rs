//! The code and the messages agree.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::layers::sources;
use carom::input::Key;
use carom::text::Language;

/// The starts of ids that data names. The tests beside that data check that each is given.
const FAMILIES: [&str; 8] = ["brick-level.", "medal-", "twist-", "mission-", "weapon-", "item-", "remark-", "rule-set"];

/// Each `id` and `id.attribute` of a language's file or folder, with the names of the values that it takes.
fn messages(name: &str) -> BTreeMap<String, BTreeSet<String>> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/text").join(name);
    let files = if path.is_dir() { sources(&path) } else { vec![path] };
    let source: String = files.iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(&*source).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        messages.extend(message.value.map(|pattern| (id.to_owned(), values(&pattern))));
        for attribute in message.attributes {
            messages.insert(format!("{id}.{}", attribute.id.name), values(&attribute.value));
        }
    }
    messages
}

fn values(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for element in &pattern.elements {
        let inline = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable { expression: Expression::Inline(inline) } => inline,
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                names.extend(variants.iter().flat_map(|variant| values(&variant.value)));
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name.to_owned());
        }
    }
    names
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
    let (given, mut named): (BTreeSet<String>, _) = (messages("en").into_keys().collect(), named());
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

#[test]
fn each_translation_has_every_message_with_the_same_values_and_no_other() {
    let english = messages("en");
    for tag in Language::tags().skip(1) {
        let translated = messages(&format!("{tag}.ftl"));
        let paths = english.keys().chain(translated.keys());
        let unlike: BTreeSet<_> = paths.filter(|&path| english.get(path) != translated.get(path)).collect();
        assert!(unlike.is_empty(), "in {tag}: {unlike:?}");
    }
}
