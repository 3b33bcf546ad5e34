//! The `.lvl` format, which `docs/files.md` describes.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::catalog::LevelReport;
use crate::games::tanks::sim::Tank;
use crate::games::tanks::sim::level::{Level, Point, Sky, Stroke};
use crate::storage::{self, StorageError, Store};
use crate::text::msg;

const VERSION: i64 = 1;
pub const EXTENSION: &str = "lvl";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: i64,
    name: String,
    #[serde(default)]
    sky: Sky,
    ground: Vec<u16>,
    #[serde(default)]
    strokes: Vec<Stroke>,
    starts: [Point; 2],
}

/// `path` is only for messages.
pub fn parse(path: &Path, text: &str) -> Result<Level, StorageError> {
    let File { name, sky, ground, strokes, starts, .. } =
        storage::parse_toml(path, text, VERSION, &["sky", "tool", "symmetry"])?;
    let level = Level { name: name.trim().into(), sky, ground, starts, strokes };
    level.check().map_err(|error| StorageError::damaged(path, error.to_string()))?;
    Ok(level)
}

pub fn read(store: &Store, path: &Path) -> Result<Level, StorageError> {
    parse(path, &store.text(path)?)
}

fn literal(value: impl Serialize) -> toml::Value {
    toml::Value::try_from(value).expect("a level holds only words and whole numbers")
}

/// The starts come last, so that a file cut off anywhere is seen to be damaged.
pub fn write(Level { name, sky, ground, starts, strokes }: &Level) -> String {
    let line = |Stroke { tool, radius, quality, symmetry, points }: &Stroke| {
        let (tool, symmetry) = (literal(tool), literal(symmetry));
        format!(
            "  {{ tool = {tool}, radius = {radius}, quality = {quality}, symmetry = {symmetry}, points = {points:?} }},\n"
        )
    };
    let name = literal(name);
    let sky = literal(sky);
    let strokes = strokes.iter().map(line).collect::<String>();
    format!(
        "version = {VERSION}\nname = {name}\nsky = {sky}\nground = {ground:?}\nstrokes = [\n{strokes}]\nstarts = {starts:?}\n"
    )
}

/// The most bytes that a level of this many strokes and points can take, with CRLF line ends too.
pub const fn most_bytes(strokes: usize, points: usize) -> u64 {
    (8000 + strokes * 92 + points * 13) as u64
}

/// Reads a level, and warns of what its maker may not have meant.
pub fn check(store: &Store, path: &Path) -> Result<LevelReport, StorageError> {
    let level = read(store, path)?;
    let drawn = level.terrain();
    let mut played = drawn.clone();
    Tank::deploy(&mut played, level.starts);
    let warnings = [
        (!played.has_mask_of(&drawn), msg("level-warning.no-room")),
        (level.name.contains(char::REPLACEMENT_CHARACTER), msg("level-warning.not-utf-8")),
    ];
    let warnings = warnings.into_iter().filter(|&(holds, _)| holds).map(|(_, warning)| warning.into()).collect();
    Ok(LevelReport { format: "tanks", levels: 1, bricks: None, warnings })
}
