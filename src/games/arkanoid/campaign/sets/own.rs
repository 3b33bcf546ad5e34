//! Carom's own format for a set of levels, which `docs/files.md` describes.

use std::path::Path;

use super::{Fault, Set, after};
use crate::games::arkanoid::campaign::sim::brick::Brick;
use crate::games::arkanoid::campaign::sim::capsule::Capsule;
use crate::games::arkanoid::campaign::sim::level::{Form, Group, Level};
use crate::storage::{self, StorageError};

pub const MAGIC: &str = "carom-campaign:";
const VERSION: i64 = 1;

/// The lines that say anything, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

pub fn check_version(path: &Path, text: &str) -> Result<(), StorageError> {
    let (line, first) = lines(text).next().unwrap_or_default();
    let version = after(first, MAGIC).and_then(|version| version.parse().ok()).filter(|&version| version > 0);
    let version = version.ok_or_else(|| {
        StorageError::damaged(path, format!("line {line}: its version must be a whole number, such as {VERSION}"))
    })?;
    storage::check_version(path, Some(version), VERSION)
}

/// The figures of a line like `x=480 y=300`, in the order of `keys`, each of which comes with its default if it has one.
fn figures<const N: usize>(text: &str, keys: [(&str, Option<f32>); N]) -> Result<[f32; N], String> {
    let (mut given, text) = ([None; N], text.to_lowercase().replace('=', " "));
    let mut words = text.split_whitespace();
    while let Some(key) = words.next() {
        let index = keys
            .iter()
            .position(|(known, _)| *known == key)
            .ok_or_else(|| format!("this takes only {}", keys.map(|(key, _)| key).join(", ")))?;
        let value = words.next().and_then(|value| value.parse().ok()).ok_or_else(|| format!("{key} takes a number"))?;
        if given[index].replace(value).is_some() {
            return Err(format!("{key} is given twice"));
        }
    }
    let mut values = [0.0; N];
    for ((value, given), (key, default)) in values.iter_mut().zip(given).zip(keys) {
        *value = given.or(default).ok_or_else(|| format!("{key} is missing"))?;
    }
    Ok(values)
}

fn form(keyword: &str, text: &str) -> Result<Form, String> {
    let (x, y, turn, angle) = (("x", None), ("y", None), ("turn", None), ("angle", Some(0.0)));
    let form = match keyword {
        "bricks" => {
            figures(text, []).map(|[]| Form::Still).map_err(|_| "the rows go on the next lines, each after a |")?
        }
        "rotor" => figures(text, [x, y, turn, angle]).map(|[x, y, turn, angle]| Form::Rotor { x, y, turn, angle })?,
        "ring" => figures(text, [x, y, turn, angle, ("radius", None)])
            .map(|[x, y, turn, angle, radius]| Form::Ring { x, y, turn, angle, radius })?,
        "slider" => figures(text, [x, y, ("dx", Some(0.0)), ("dy", Some(0.0)), ("seconds", None)])
            .map(|[x, y, dx, dy, seconds]| Form::Slider { x, y, dx, dy, seconds })?,
        _ => {
            return Err(
                "a line starts with level:, author:, drops:, bricks:, rotor:, ring:, slider:, capsules:, | or #".into(),
            );
        }
    };
    form.check().map(|()| form).map_err(|error| error.to_string())
}

fn letters(text: &str, capsules: bool) -> Result<String, String> {
    let is_known = |letter: u8| {
        letter == b'.' || if capsules { Capsule::of(letter).is_some() } else { Brick::of(letter).is_some() }
    };
    match text.chars().find(|&letter| !letter.is_ascii() || !is_known(letter as u8)) {
        Some(letter) => {
            Err(format!("{letter:?} is not the letter of a {}", if capsules { "capsule" } else { "brick" }))
        }
        None => Ok(text.into()),
    }
}

fn add_row(level: &mut Level, row: &str, capsules: bool) -> Result<(), String> {
    let group = level.groups.last_mut().ok_or("a row goes under bricks:, rotor:, ring: or slider:")?;
    let ([columns, most], row) = (group.room(), letters(row, capsules)?);
    let rows = if capsules { &mut group.capsules } else { &mut group.bricks };
    if row.len() > columns || rows.len() == most {
        return Err(format!("there is room here for {most} by {columns} cells"));
    }
    rows.push(row);
    Ok(())
}

pub fn read(text: &str, set: &mut Set) -> Result<(), Fault> {
    let (mut lines, mut author, mut capsules) = (lines(text).skip(1), String::new(), false);
    let mut open: Option<(usize, Level)> = None;
    while let Some((number, line)) = lines.next() {
        let (keyword, rest) =
            line.strip_prefix('|').map(|row| ("|", row)).or(line.split_once(':')).unwrap_or((line, ""));
        let (keyword, rest) = (keyword.trim().to_lowercase(), rest.trim());
        if keyword == "level" || keyword == "end" {
            open.take().map_or(Ok(()), |(start, level)| set.add(start, level))?;
        }
        let done = match (&*keyword, &mut open) {
            ("end", _) => {
                return lines.next().map_or(Ok(()), |(number, _)| Err((number, "this comes after 'end'".into())));
            }
            ("level", _) => {
                open = Some((
                    number,
                    Level { title: set.caption(number, rest), author: author.clone(), ..Level::default() },
                ));
                Ok(())
            }
            ("author", open) => {
                *open.as_mut().map_or(&mut author, |(_, level)| &mut level.author) = set.caption(number, rest);
                Ok(())
            }
            (_, None) => Err("'level:' should be here".into()),
            ("drops", Some((_, level))) => letters(&rest.replace(' ', ""), true).map(|drops| level.drops += &drops),
            ("capsules", _) if rest.is_empty() => {
                capsules = true;
                Ok(())
            }
            ("|", Some((_, level))) => add_row(level, rest, capsules),
            (keyword, Some((_, level))) => form(keyword, rest).map(|form| {
                level.groups.push(Group::new(form));
                capsules = false;
            }),
        };
        done.map_err(|why| (number, why))?;
    }
    Err((text.lines().count(), "it is cut off: its last line should be 'end'".into()))
}
