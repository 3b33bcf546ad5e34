//! Laying out text with cosmic-text. The renderer draws what this shapes, so measures and pictures agree.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, RandomState};
use std::ops::Range;
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use cosmic_text::{
    Attrs, Buffer, CacheKeyFlags, Family, FontSystem, LayoutGlyph, Metrics, Shaping, Weight, Wrap, fontdb,
};

use super::Style;
use crate::text::is_unprintable;

/// The size that every string is shaped at. Glyphs are still rasterised at the size that they are shown at.
pub const SHAPED_SIZE: f32 = 32.0;
/// A cache starts afresh at this many entries, since scores and clocks make new strings for ever.
const MOST_CACHED: usize = 1024;

const FAMILY: &str = "Noto Sans";
const BUILT_IN: [&[u8]; 2] = [notosans::REGULAR_TTF, notosans::BOLD_TTF];

/// The built-in fonts alone. cosmic-text's other constructors scan the system's, which can take seconds.
pub fn fonts() -> FontSystem {
    let mut fonts = fontdb::Database::new();
    for font in BUILT_IN {
        fonts.load_font_source(fontdb::Source::Binary(Arc::new(font)));
    }
    fonts.set_sans_serif_family(FAMILY);
    FontSystem::new_with_locale_and_db("en".into(), fonts)
}

/// Adds the system's fonts, which are looked for only once. Its copies of our own would change every measure.
fn add_system_fonts(fonts: &mut FontSystem) {
    static SYSTEM: LazyLock<fontdb::Database> = LazyLock::new(|| {
        let mut system = fontdb::Database::new();
        system.load_system_fonts();
        system
    });
    for face in SYSTEM.faces().filter(|face| face.families.iter().all(|(family, _)| family != FAMILY)) {
        fonts.db_mut().push_face_info(face.clone());
    }
}

fn has_system_fonts(fonts: &FontSystem) -> bool {
    fonts.db().len() > BUILT_IN.len()
}

/// Shapes `text` as one paragraph at [`SHAPED_SIZE`], wrapped if it has a `width` at that size. A letter that the
/// built-in fonts lack, as in a Chinese name, brings in the system's.
pub fn shape(fonts: &mut FontSystem, text: &str, style: Style, width: Option<f32>) -> Buffer {
    let buffer = shape_with(fonts, text, style, width);
    let is_lost_letter = |glyph: &LayoutGlyph| {
        glyph.glyph_id == 0 && text.get(glyph.start..).is_some_and(|rest| rest.starts_with(char::is_alphabetic))
    };
    if has_system_fonts(fonts) || !buffer.layout_runs().flat_map(|run| run.glyphs).any(is_lost_letter) {
        return buffer;
    }
    add_system_fonts(fonts);
    shape_with(fonts, text, style, width)
}

fn shape_with(fonts: &mut FontSystem, text: &str, style: Style, width: Option<f32>) -> Buffer {
    // cosmic-text panics on a line that holds paragraphs of both directions. Each byte keeps its place.
    let mut paragraph = String::with_capacity(text.len());
    for letter in text.chars() {
        if is_unprintable(letter) {
            paragraph.extend(std::iter::repeat_n(' ', letter.len_utf8()));
        } else {
            paragraph.push(letter);
        }
    }
    let weight = if style.bold { Weight::BOLD } else { Weight::NORMAL };
    let attributes = Attrs::new().family(Family::SansSerif).weight(weight).letter_spacing(style.tracking);
    // An italic font of its own would not fit in the browser build.
    let attributes = if style.slanted { attributes.cache_key_flags(CacheKeyFlags::FAKE_ITALIC) } else { attributes };
    let mut buffer = Buffer::new_empty(Metrics::new(SHAPED_SIZE, SHAPED_SIZE * 1.4));
    buffer.set_wrap(Wrap::WordOrGlyph);
    buffer.set_size(width, None);
    buffer.set_text(&paragraph, &attributes, Shaping::Advanced, None);
    buffer.shape_until_scroll(fonts, false);
    buffer
}

/// What has been worked out for strings, by their hashes.
struct Cache<T> {
    hasher: RandomState,
    known: HashMap<u64, T>,
}

impl<T: Clone> Cache<T> {
    fn new() -> RefCell<Self> {
        RefCell::new(Self { hasher: RandomState::new(), known: HashMap::with_capacity(MOST_CACHED) })
    }

    fn get(&mut self, key: impl Hash, work: impl FnOnce(&mut FontSystem) -> T) -> T {
        if self.known.len() >= MOST_CACHED {
            self.known.clear();
        }
        self.known.entry(self.hasher.hash_one(key)).or_insert_with(|| FONTS.with_borrow_mut(work)).clone()
    }
}

thread_local! {
    static FONTS: RefCell<FontSystem> = RefCell::new(fonts());
    static OWN_FONTS: RefCell<FontSystem> = RefCell::new(fonts());
    static WIDTHS: RefCell<Cache<f32>> = Cache::new();
    static LINES: RefCell<Cache<Rc<[Range<usize>]>>> = Cache::new();
}

/// The width of `text` on one line.
pub(super) fn width(text: &str, style: Style) -> f32 {
    let measure = |fonts: &mut FontSystem| shape(fonts, text, style, None).layout_runs().map(|run| run.line_w).sum();
    let key = (text, style.bold, style.tracking.to_bits());
    WIDTHS.with_borrow_mut(|widths| widths.get(key, measure)) * style.size / SHAPED_SIZE
}

/// The bytes of each line of `text`, when it is wrapped to `width`.
pub(super) fn lines(text: &str, style: Style, width: f32) -> Rc<[Range<usize>]> {
    let width = width * SHAPED_SIZE / style.size;
    let wrap = |fonts: &mut FontSystem| {
        let buffer = shape(fonts, text, style, Some(width));
        // Only the starts are taken, so that no text is lost however its directions are mixed.
        let starts = buffer.layout_runs().filter_map(|run| run.glyphs.iter().map(|glyph| glyph.start).min());
        let mut cuts: Vec<usize> = starts.map(|start| text.floor_char_boundary(start)).chain([0, text.len()]).collect();
        cuts.sort_unstable();
        cuts.windows(2).map(|pair| pair[0]..pair[1]).collect()
    };
    let key = (text, style.bold, style.tracking.to_bits(), width.to_bits());
    LINES.with_borrow_mut(|lines| lines.get(key, wrap))
}

/// Whether the built-in font has a shape for `letter`.
pub fn can_draw(letter: char) -> bool {
    let style = Style::regular(SHAPED_SIZE, super::Color::WHITE);
    let buffer = OWN_FONTS.with_borrow_mut(|fonts| shape_with(fonts, letter.encode_utf8(&mut [0; 4]), style, None));
    buffer.layout_runs().flat_map(|run| run.glyphs).all(|glyph| glyph.glyph_id != 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_systems_fonts_are_taken_only_for_a_name_that_needs_them_and_change_no_other_text() {
        let (mut fonts, style) = (fonts(), Style::bold(20.0, crate::scene::Color::WHITE));
        let glyphs = |fonts: &mut FontSystem, text: &str| -> Vec<(u16, f32)> {
            let buffer = shape(fonts, text, style, None);
            buffer.layout_runs().flat_map(|run| run.glyphs).map(|glyph| (glyph.glyph_id, glyph.x)).collect()
        };
        let before = glyphs(&mut fonts, "Ѓорѓи Núñez");
        assert!(!has_system_fonts(&fonts));
        for name in ["李明", "さくら", "민준", "ليلى", "נועה"] {
            assert!(glyphs(&mut fonts, name).iter().all(|glyph| glyph.0 != 0), "no font here has {name}");
        }
        assert_eq!(glyphs(&mut fonts, "Ѓорѓи Núñez"), before);
    }
}
