//! The `.lvl` format, which `docs/files.md` describes.

use std::path::Path;

use serde::{Deserialize, Serialize};
use toml_parser::lexer::TokenKind;

use super::places;
use crate::catalog::LevelReport;
use crate::games::tanks::sim::Tank;
use crate::games::tanks::sim::level::{Floor, Level, MAX_HEIGHTS, MAX_POINTS, Point, Sky, Stroke, Theme};
use crate::sim::SetupError;
use crate::storage::{self, Form, StorageError, Store};
use crate::text::msg;

const VERSION: i64 = 2;
/// The most values are those of as many strokes as fit in a file.
const FORM: Form =
    Form { version: VERSION, words: &["sky", "theme", "floor", "tool", "symmetry"], most_values: 1_200_000 };
pub const EXTENSION: &str = "lvl";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: i64,
    name: String,
    #[serde(default)]
    sky: Sky,
    theme: Option<Theme>,
    #[serde(default)]
    floor: Floor,
    ground: Vec<u16>,
    #[serde(default)]
    strokes: Vec<Stroke>,
    starts: Vec<Point>,
}

/// Counts the points and the heights without parsing, which for a file over their limits takes a lot of memory.
fn check_counts(text: &str) -> Result<(), SetupError> {
    let (mut points, mut numbers, mut strokes) = (0, 0, 0);
    let mut last_word = "";
    let mut pairs_are_points = false;
    for token in toml_parser::Source::new(text).lex() {
        let word = &text[token.span().start()..token.span().end()];
        match token.kind() {
            TokenKind::Atom => {
                numbers += 1;
                last_word = word;
            }
            TokenKind::BasicString | TokenKind::LiteralString => last_word = word.trim_matches(['"', '\'']),
            TokenKind::Equals => {
                numbers = 0;
                pairs_are_points = ["points", "strokes"].iter().any(|key| last_word.eq_ignore_ascii_case(key));
            }
            TokenKind::RightSquareBracket if numbers == 2 => {
                points += usize::from(pairs_are_points);
                numbers = 0;
            }
            // Any longer list of numbers is the ground.
            TokenKind::RightSquareBracket => {
                SetupError::check_count("ground", std::mem::take(&mut numbers).max(1), 1..=MAX_HEIGHTS)?
            }
            TokenKind::LeftCurlyBracket => strokes += 1,
            TokenKind::LeftSquareBracket => numbers = 0,
            _ => {}
        }
    }
    SetupError::check_count("points", points, 0..=MAX_POINTS)?;
    SetupError::check_count("strokes", strokes, 0..=MAX_POINTS)
}

/// `path` is only for messages.
pub fn parse(path: &Path, text: &str) -> Result<Level, StorageError> {
    check_counts(text).map_err(|error| StorageError::damaged(path, error.to_string()))?;
    let File { name, sky, theme, floor, ground, strokes, starts, .. } = storage::parse_toml(path, text, FORM)?;
    let level = Level { name: name.trim().into(), sky, theme, ground, starts, floor, strokes };
    level.check().map_err(|error| StorageError::damaged(path, error.to_string()))?;
    Ok(level)
}

pub fn read(store: &Store, path: &Path) -> Result<Level, StorageError> {
    parse(path, &store.text(path)?)
}

fn literal(value: impl Serialize) -> toml::Value {
    toml::Value::try_from(value).expect("a level holds only words and whole numbers")
}

/// Writes the oldest version that can hold the level, so that older releases open all that they can play. The starts
/// come last, so that a file cut off anywhere is seen to be damaged.
pub fn write(Level { name, sky, theme, ground, starts, floor, strokes }: &Level) -> String {
    let line = |Stroke { tool, radius, quality, symmetry, points }: &Stroke| {
        let (tool, symmetry) = (literal(tool), literal(symmetry));
        format!(
            "  {{ tool = {tool}, radius = {radius}, quality = {quality}, symmetry = {symmetry}, points = {points:?} }},\n"
        )
    };
    let version = if theme.is_none() && floor.is_solid() && starts.len() == 2 { 1 } else { VERSION };
    let theme = theme.map(|theme| format!("theme = {}\n", literal(theme))).unwrap_or_default();
    let floor = if floor.is_solid() { String::new() } else { format!("floor = {}\n", literal(floor)) };
    let name = literal(name);
    let sky = literal(sky);
    let strokes = strokes.iter().map(line).collect::<String>();
    format!(
        "version = {version}\nname = {name}\nsky = {sky}\n{theme}{floor}\
         ground = {ground:?}\nstrokes = [\n{strokes}]\nstarts = {starts:?}\n"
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
    let tanks = Tank::deploy(&mut played, &level.starts);
    let warnings = [
        (!played.has_mask_of(&drawn), msg("level-warning.no-room")),
        (tanks.iter().any(|tank| !places::is_dry(tank.position.y, level.floor)), msg("level-warning.in-liquid")),
        (level.name.contains(char::REPLACEMENT_CHARACTER), msg("level-warning.not-utf-8")),
    ];
    let warnings = warnings.into_iter().filter(|&(holds, _)| holds).map(|(_, warning)| warning.into()).collect();
    Ok(LevelReport { format: "tanks", levels: 1, bricks: None, warnings })
}
