//! Music: pieces that are read from `assets/music`, and a band that plays them note by note.

mod band;
mod instrument;
mod key;
mod notation;
mod score;

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

pub(super) use band::{Band, Conductor};
pub use key::Key;
pub use score::{Note, Part, STEPS, Score};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/music");
const INSTRUMENTS: &str = "instruments";

/// Every piece. They are read when this is first called.
pub fn pieces() -> &'static [Score] {
    static PIECES: LazyLock<Vec<Score>> = LazyLock::new(|| {
        let texts = FILES.files().filter_map(|file| Some((file.path().file_stem()?.to_str()?, file.contents_utf8()?)));
        let (kit, pieces): (Vec<_>, Vec<_>) = texts.partition(|&(name, _)| name == INSTRUMENTS);
        let instruments = toml::from_str(kit[0].1).expect("the instruments are valid");
        let read =
            |(name, text)| Score::read(name, text, &instruments).unwrap_or_else(|error| panic!("{name}: {error:#}"));
        pieces.into_iter().map(read).collect()
    });
    &PIECES
}

pub fn piece(name: &str) -> Option<&'static Score> {
    pieces().iter().find(|score| score.name == name)
}
