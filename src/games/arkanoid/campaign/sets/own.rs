//! Carom's own format for a set of levels, which `docs/files.md` describes.

use std::path::Path;

use super::{Fault, Set, after};
use crate::games::arkanoid::campaign::sim::brick::Brick;
use crate::games::arkanoid::campaign::sim::capsule::Capsule;
use crate::games::arkanoid::campaign::sim::figures::{Figure, Figured};
use crate::games::arkanoid::campaign::sim::level::{Form, Group, Level, MAX_GROUPS, PAR, SPEED};
use crate::games::arkanoid::campaign::sim::part::{MAX_PARTS, Part};
use crate::sim::SetupError;
use crate::storage::{self, StorageError};
use crate::text::{msg, phrase};

pub const MAGIC: &str = "carom-campaign:";
/// Version 2 adds parts, doors, stones, `par:`, `speed:` and `name:`.
pub const VERSION: i64 = 2;

/// The lines that say anything, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

fn is_comment(&(_, line): &(usize, &str)) -> bool {
    line.starts_with('#')
}

pub fn check_version(path: &Path, text: &str) -> Result<(), StorageError> {
    let (line, first) = lines(text).find(|line| !is_comment(line)).unwrap_or_default();
    let version = after(first, MAGIC).and_then(|version| version.parse().ok()).filter(|&version| version > 0);
    let version = version.ok_or_else(|| StorageError::on_line(path, line, phrase!("file-version", known = VERSION)))?;
    storage::check_version(path, Some(version), VERSION)
}

/// Gives a `thing` the figures of a line like `x=480 y=300`.
fn fill_in<T: Figured>(mut thing: T, text: &str) -> Result<T, String> {
    let mut figures = thing.figures();
    let keys: Vec<&str> = figures.iter().map(|(figure, _)| figure.key).collect();
    let mut given = vec![None; keys.len()];
    let text = text.to_lowercase().replace('=', " ");
    let mut words = text.split_whitespace();
    while let Some(key) = words.next() {
        let index = keys.iter().position(|known| *known == key).ok_or_else(|| match keys.is_empty() {
            true => msg("set-fault.rows-follow").to_string(),
            false => phrase!("set-fault.unknown-key", keys = keys.join(", ")).into(),
        })?;
        let value = words.next().and_then(|value| value.parse().ok());
        if given[index].replace(value.ok_or_else(|| phrase!("set-fault.not-a-number", key = key))?).is_some() {
            return Err(phrase!("set-fault.twice", key = key).into());
        }
    }
    for ((figure, value), given) in figures.drain(..).zip(given) {
        *value = given.or(figure.default).ok_or_else(|| phrase!("set-fault.missing", key = figure.key))?;
    }
    drop(figures);
    thing.check().map(|()| thing).map_err(|error| error.to_string())
}

/// Adds the group or the part that a line begins. Their counts are checked at once, since a file has room for a million.
fn add_thing(level: &mut Level, keyword: &str, text: &str) -> Result<(), String> {
    if let Some(form) = Form::samples().into_iter().chain([Form::Still]).find(|form| form.keyword() == keyword) {
        level.groups.push(Group::new(fill_in(form, text)?));
    } else if let Some(part) = Part::samples().find(|part| part.keyword() == keyword) {
        level.parts.push(fill_in(part, text)?);
    } else {
        return Err(msg("set-fault.unknown-line").into());
    }
    let groups = SetupError::check_count("groups", level.groups.len(), 0..=MAX_GROUPS);
    groups.and(SetupError::check_count("parts", level.parts.len(), 0..=MAX_PARTS)).map_err(|error| error.to_string())
}

/// Sets a level's `par` or `speed`.
fn set_whole(place: &mut Option<u32>, figure: Figure, text: &str) -> Result<(), String> {
    let value: u32 = text.parse().map_err(|_| phrase!("flaw-fraction", key = figure.key))?;
    figure.check(value as f32).map_err(|error| error.to_string())?;
    place.replace(value).map_or(Ok(()), |_| Err(phrase!("set-fault.twice", key = figure.key).into()))
}

fn letters(text: &str, capsules: bool) -> Result<String, String> {
    let is_known = |letter: u8| {
        letter == b'.' || if capsules { Capsule::of(letter).is_some() } else { Brick::of(letter).is_some() }
    };
    match text.chars().find(|&letter| !letter.is_ascii() || !is_known(letter as u8)) {
        Some(letter) => {
            let message = if capsules { msg("set-fault.not-a-capsule") } else { msg("set-fault.not-a-brick") };
            Err(message.with("letter", letter.escape_debug().to_string()).into())
        }
        None => Ok(text.into()),
    }
}

fn add_row(level: &mut Level, row: &str, capsules: bool) -> Result<(), String> {
    let group = level.groups.last_mut().ok_or(msg("set-fault.stray-row"))?;
    let [columns, most] = group.room();
    let row = letters(row, capsules)?;
    let rows = if capsules { &mut group.capsules } else { &mut group.bricks };
    if row.len() > columns || rows.len() == most {
        return Err(phrase!("set-fault.no-room", rows = most, columns = columns).into());
    }
    rows.push(row);
    Ok(())
}

pub fn read(text: &str, set: &mut Set) -> Result<(), Fault> {
    let mut lines = lines(text).skip_while(is_comment).skip(1);
    // A comment belongs to the level that it is in, or else to the first.
    let mut notes = Vec::new();
    let mut author = String::new();
    let mut capsules = false;
    let mut open: Option<(usize, Level)> = None;
    while let Some((number, line)) = lines.next() {
        if let Some(note) = line.strip_prefix('#') {
            open.as_mut().map_or(&mut notes, |(_, level)| &mut level.notes).push(note.trim().into());
            continue;
        }
        let (keyword, rest) =
            line.strip_prefix('|').map(|row| ("|", row)).or(line.split_once(':')).unwrap_or((line, ""));
        let keyword = keyword.trim().to_lowercase();
        let rest = rest.trim();
        if (keyword == "level" || keyword == "end")
            && let Some((start, level)) = open.take()
        {
            set.add(start, level)?;
        }
        let here = |why: String| (number, why);
        match (&*keyword, &mut open) {
            ("end", _) => {
                let stray = lines.find(|line| !is_comment(line));
                return stray.map_or(Ok(()), |(number, _)| Err((number, msg("set-fault.after-end").into())));
            }
            ("level", _) => {
                let title = set.caption(number, rest);
                open = Some((
                    number,
                    Level { title, author: author.clone(), notes: std::mem::take(&mut notes), ..Level::default() },
                ));
            }
            ("name", None) => set.name = Some(set.caption(number, rest)),
            ("author", None) => author = set.caption(number, rest),
            ("author", Some((_, level))) => level.author = set.caption(number, rest),
            (_, None) => return Err(here(phrase!("set-fault.keyword", keyword = "level:").into())),
            ("drops", Some((_, level))) => level.drops += &letters(&rest.replace(' ', ""), true).map_err(here)?,
            ("par", Some((_, level))) => set_whole(&mut level.par, PAR, rest).map_err(here)?,
            ("speed", Some((_, level))) => set_whole(&mut level.speed, SPEED, rest).map_err(here)?,
            ("capsules", _) if rest.is_empty() => capsules = true,
            ("|", Some((_, level))) => add_row(level, rest, capsules).map_err(here)?,
            (keyword, Some((_, level))) => {
                add_thing(level, keyword, rest).map_err(here)?;
                capsules = false;
            }
        }
    }
    Err((text.lines().count(), msg("set-fault.cut-off").into()))
}
