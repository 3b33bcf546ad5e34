//! The messages of a language, and which language is spoken.

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::HashMap;
use std::sync::LazyLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use include_dir::{Dir, include_dir};

use super::pseudo;

static ENGLISH_FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/text/en");
static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::new("en", &ENGLISH_FILES, as_written));
static PSEUDO: LazyLock<Language> = LazyLock::new(|| Language::new("en", &ENGLISH_FILES, pseudo::stretch));

thread_local! {
    static SPOKEN: Cell<&'static Language> = Cell::new(&ENGLISH);
}

/// A message's id, and its attribute or nothing.
pub(super) type Path = (&'static str, &'static str);

pub(super) enum Piece {
    Text(String),
    /// The value of this name.
    Value(&'static str),
}

pub struct Language {
    pub(super) bundle: FluentBundle<FluentResource>,
    /// The messages that choose nothing by their values, worked out once so that a frame can write them without
    /// allocating.
    templates: HashMap<Path, Vec<Piece>>,
}

type Transform = fn(&str) -> Cow<'_, str>;

fn as_written(text: &str) -> Cow<'_, str> {
    text.into()
}

impl Language {
    /// English in accented letters and 40% longer. On a screen in this, plain letters are a literal in the code.
    pub fn pseudo() -> &'static Self {
        &PSEUDO
    }

    pub fn current() -> &'static Self {
        SPOKEN.get()
    }

    /// Makes it the language of this thread, and of the jobs that it starts.
    pub fn speak(&'static self) {
        SPOKEN.set(self);
    }

    fn new(tag: &str, files: &'static Dir<'_>, transform: Transform) -> Self {
        let sources = files.files().map(|file| file.contents_utf8().expect("the built-in messages are UTF-8"));
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("a built-in language has a valid tag")]);
        // The font has no glyphs for the marks that Fluent would put around each value.
        bundle.set_use_isolating(false);
        bundle.set_transform(Some(transform));
        let mut patterns = Vec::new();
        for source in sources {
            let resource = FluentResource::try_new(source.into()).expect("the built-in messages are valid");
            bundle.add_resource(resource).expect("no built-in message is given twice");
            patterns.extend(patterns_in(source));
        }
        let mut templates = HashMap::new();
        for (path, pattern) in patterns {
            let mut lacking = Vec::new();
            let text = bundle.format_pattern(&pattern, None, &mut lacking);
            let pieces =
                if lacking.is_empty() { Some(vec![Piece::Text(text.into())]) } else { pieces(&pattern, transform) };
            if let Some(pieces) = pieces {
                templates.insert(path, pieces);
            }
        }
        Self { bundle, templates }
    }

    pub(super) fn template(&self, path: Path) -> Option<&[Piece]> {
        self.templates.get(&path).map(Vec::as_slice)
    }

    pub(super) fn pattern(&self, (id, attribute): Path) -> Option<&Pattern<&str>> {
        let message = self.bundle.get_message(id)?;
        if attribute.is_empty() { message.value() } else { Some(message.get_attribute(attribute)?.value()) }
    }
}

/// The pieces of a pattern that is only text and values.
fn pieces(pattern: &Pattern<&'static str>, transform: Transform) -> Option<Vec<Piece>> {
    let piece = |element: &PatternElement<&'static str>| match element {
        PatternElement::TextElement { value } => Some(Piece::Text(transform(value).into())),
        PatternElement::Placeable { expression: Expression::Inline(InlineExpression::VariableReference { id }) } => {
            Some(Piece::Value(id.name))
        }
        PatternElement::Placeable { .. } => None,
    };
    pattern.elements.iter().map(piece).collect()
}

/// Every message and attribute that `source` gives.
fn patterns_in(source: &'static str) -> Vec<(Path, Pattern<&'static str>)> {
    let resource = fluent_syntax::parser::parse_runtime(source).expect("the built-in messages are valid");
    let mut patterns = Vec::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        patterns.extend(message.value.map(|value| ((id, ""), value)));
        patterns.extend(message.attributes.into_iter().map(|attribute| ((id, attribute.id.name), attribute.value)));
    }
    patterns
}
