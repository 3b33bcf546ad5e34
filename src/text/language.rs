//! The messages of a language, and which language is spoken.

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::HashMap;
use std::fmt;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use include_dir::{Dir, File, include_dir};

use super::{msg, pseudo};

/// English is a folder. Each translation is one file beside it, named by its language's tag.
static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/text");
static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::new("en", english_files(), as_written));
static PSEUDO: LazyLock<Language> = LazyLock::new(|| Language::new("en", english_files(), pseudo::stretch));
static TRANSLATIONS: LazyLock<Vec<Translation>> = LazyLock::new(|| FILES.files().filter_map(Translation::of).collect());

fn english_files() -> impl Iterator<Item = &'static File<'static>> {
    FILES.get_dir("en").expect("the English messages are built in").files()
}

/// It is read only when it is first wanted.
struct Translation {
    tag: &'static str,
    file: &'static File<'static>,
    language: OnceLock<Language>,
}

impl Translation {
    fn of(file: &'static File<'static>) -> Option<Self> {
        Some(Self { tag: file.path().to_str()?.strip_suffix(".ftl")?, file, language: OnceLock::new() })
    }

    fn language(&self) -> &Language {
        self.language.get_or_init(|| Language::new(self.tag, [self.file].into_iter(), as_written))
    }
}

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
    /// Such as `en`.
    pub tag: &'static str,
    pub(super) bundle: FluentBundle<FluentResource>,
    /// The messages that choose nothing by their values, worked out once so that a frame can write them without
    /// allocating.
    templates: HashMap<Path, Vec<Piece>>,
}

impl fmt::Debug for Language {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.tag)
    }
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

    pub fn english() -> &'static Self {
        &ENGLISH
    }

    /// Those of all the languages, English first.
    pub fn tags() -> impl Iterator<Item = &'static str> {
        ["en"].into_iter().chain(TRANSLATIONS.iter().map(|translation| translation.tag))
    }

    pub fn all() -> impl Iterator<Item = &'static Self> {
        Self::tags().filter_map(Self::find)
    }

    /// The language of a locale such as `es`, `es-MX` or `es_MX.UTF-8`. One for its very region comes first.
    pub fn find(locale: &str) -> Option<&'static Self> {
        let exactly = |tag: &str| {
            let translation = TRANSLATIONS.iter().find(|translation| translation.tag.eq_ignore_ascii_case(tag));
            translation.map(Translation::language).or_else(|| tag.eq_ignore_ascii_case("en").then(Self::english))
        };
        exactly(locale).or_else(|| exactly(locale.split(['-', '_', '.']).next()?))
    }

    /// The first of the system's languages that Carom has, or else English.
    pub fn of_system() -> &'static Self {
        sys_locale::get_locales().find_map(|locale| Self::find(&locale)).unwrap_or_else(Self::english)
    }

    /// What its own speakers call it.
    pub fn name(&'static self) -> &'static str {
        self.speaking(|| msg("language.own-name").text())
    }

    pub fn current() -> &'static Self {
        SPOKEN.get()
    }

    /// Makes it the language of this thread, and of the jobs that it starts.
    pub fn speak(&'static self) {
        SPOKEN.set(self);
    }

    /// Speaks it for as long as `work` takes.
    pub fn speaking<T>(&'static self, work: impl FnOnce() -> T) -> T {
        let before = SPOKEN.replace(self);
        let result = work();
        SPOKEN.set(before);
        result
    }

    fn new(tag: &'static str, files: impl Iterator<Item = &'static File<'static>>, transform: Transform) -> Self {
        let sources = files.map(|file| file.contents_utf8().expect("the built-in messages are UTF-8"));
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
        Self { tag, bundle, templates }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_finds_its_language_whatever_its_region_and_encoding() {
        let found = ["es", "ES", "es-MX", "mk_MK.UTF-8", "en-GB", "est", "C", ""].map(Language::find);
        let tags = found.map(|language| language.map_or("none", |language| language.tag));
        assert_eq!(tags, ["es", "es", "es", "mk", "en", "none", "none", "none"]);
    }
}
