//! Writing sets: in our own format, and a level in LBreakout's where that can hold it.

use super::own::{MAGIC, VERSION};
use crate::games::arkanoid::campaign::sim::brick::Brick;
use crate::games::arkanoid::campaign::sim::capsule::{Capsule, first_capsules};
use crate::games::arkanoid::campaign::sim::figures::Figured;
use crate::games::arkanoid::campaign::sim::level::{COLUMNS, Form, Level, ROWS};
use crate::games::arkanoid::campaign::sim::wall::Wall;
use crate::sim::Rng;
use crate::text::{Message, msg};

fn heading(mut thing: impl Figured) -> String {
    let keyword = thing.keyword();
    let given = thing.figures().into_iter().filter(|(figure, value)| figure.default != Some(**value));
    given.fold(format!("{keyword}:"), |line, (figure, value)| format!("{line} {}={value}", figure.key))
}

fn level_lines(level: &Level, author: &str) -> Vec<String> {
    let mut lines = vec![String::new(), format!("level: {}", level.title)];
    lines.extend(level.notes.iter().map(|note| format!("# {note}")));
    lines.extend((level.author != author).then(|| format!("author: {}", level.author)));
    lines.extend(level.par.map(|par| format!("par: {par}")));
    lines.extend(level.speed.map(|speed| format!("speed: {speed}")));
    lines.extend((!level.drops.is_empty()).then(|| format!("drops: {}", level.drops)));
    lines.extend(level.parts.iter().map(|&part| heading(part)));
    for group in &level.groups {
        lines.push(heading(group.form));
        lines.extend(group.bricks.iter().map(|row| format!("| {row}")));
        lines.extend((!group.capsules.is_empty()).then(|| "capsules:".into()));
        lines.extend(group.capsules.iter().map(|row| format!("| {row}")));
    }
    lines
}

/// Whether version 1 of the format can hold it.
fn is_first(level: &Level) -> bool {
    level.parts.is_empty() && level.par.or(level.speed).is_none() && level.bricks().all(|brick| brick.is_classic())
}

/// The oldest version that can hold the set is written. Only a draft needs a `name`, since its file has another.
pub fn write<'a>(levels: impl Iterator<Item = &'a Level> + Clone, name: Option<&str>) -> String {
    let version = if name.is_none() && levels.clone().all(is_first) { 1 } else { VERSION };
    let author = levels.clone().next().map_or("", |level| &level.author);
    let mut lines = vec![format!("{MAGIC} {version}")];
    lines.extend(name.map(|name| format!("name: {name}")));
    lines.extend((!author.is_empty()).then(|| format!("author: {author}")));
    lines.extend(levels.flat_map(|level| level_lines(level, author)));
    lines.extend([String::new(), "end".into()]);
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// A set of that one level, or what in it the format cannot hold. It has no drops, so they are dealt to bricks.
pub fn as_lbreakout(level: &Level) -> Result<String, Message> {
    if level.groups.iter().any(|group| group.form != Form::Still) {
        return Err(msg("export-unfit.moving"));
    }
    if !level.parts.is_empty() || !level.bricks().all(|brick| Brick::is_classic(&brick)) {
        return Err(msg("export-unfit.parts"));
    }
    let wall = Wall::new(level, &first_capsules(), &mut Rng::new(0));
    let [mut bricks, mut capsules] = [[['.'; COLUMNS]; ROWS]; 2];
    for (index, cell) in wall.cells.iter().enumerate() {
        let (group, [column, row]) = wall.address_of(index);
        if cell.brick.is_some() {
            bricks[row][column] = level.groups[group].bricks[row].as_bytes()[column].into();
        }
        if let Some(capsule) = cell.capsule {
            capsules[row][column] = Capsule::letter(capsule).into();
        }
    }
    let grid = |rows: [[char; COLUMNS]; ROWS]| rows.map(String::from_iter).join("\n");
    let (author, title) = (&level.author, &level.title);
    Ok(format!("Version: 1.00\nLevel:\n{author}\n{title}\nBricks:\n{}\nBonus:\n{}\n", grid(bricks), grid(capsules)))
}
