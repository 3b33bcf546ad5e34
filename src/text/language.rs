//! The messages of a language.

use std::collections::HashMap;
use std::sync::LazyLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

const ENGLISH_SOURCE: &str = include_str!("../../assets/text/en.ftl");

static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::new("en", ENGLISH_SOURCE));

/// A message's id, and its attribute or nothing.
pub(super) type Path = (&'static str, &'static str);

pub(super) struct Language {
    pub bundle: FluentBundle<FluentResource>,
    /// Those that take no values, worked out once so that a frame only looks them up.
    plain: HashMap<Path, String>,
}

impl Language {
    fn new(tag: &str, source: &'static str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("a built-in language has a valid tag")]);
        // The font has no glyphs for the marks that Fluent would put around each value.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.into()).expect("the built-in messages are valid");
        bundle.add_resource(resource).expect("no built-in message is given twice");

        let mut plain = HashMap::new();
        for (id, attribute) in paths(source) {
            let mut lacking = Vec::new();
            if let Some(pattern) = pattern(&bundle, (id, attribute)) {
                let text = bundle.format_pattern(pattern, None, &mut lacking);
                if lacking.is_empty() {
                    plain.insert((id, attribute), text.into_owned());
                }
            }
        }
        Self { bundle, plain }
    }

    pub fn current() -> &'static Self {
        &ENGLISH
    }

    pub fn plain(&self, path: Path) -> Option<&str> {
        self.plain.get(&path).map(String::as_str)
    }
}

pub(super) fn pattern(
    bundle: &FluentBundle<FluentResource>,
    (id, attribute): Path,
) -> Option<&fluent_syntax::ast::Pattern<&str>> {
    let message = bundle.get_message(id)?;
    if attribute.is_empty() { message.value() } else { Some(message.get_attribute(attribute)?.value()) }
}

/// Every message and attribute that `source` gives.
fn paths(source: &'static str) -> Vec<Path> {
    let resource = fluent_syntax::parser::parse_runtime(source).expect("the built-in messages are valid");
    let mut paths = Vec::new();
    for entry in resource.body {
        if let fluent_syntax::ast::Entry::Message(message) = entry {
            paths.push((message.id.name, ""));
            paths.extend(message.attributes.iter().map(|attribute| (message.id.name, attribute.id.name)));
        }
    }
    paths
}
