//! The format of LBreakout2 and LBreakoutHD: for each level a keyword, an author, a title, and two grids under keywords.

use super::{Fault, Set, after};
use crate::games::arkanoid::campaign::sim::brick::Brick;
use crate::games::arkanoid::campaign::sim::capsule::Capsule;
use crate::games::arkanoid::campaign::sim::level::{COLUMNS, Form, Group, Level, ROWS};
use crate::text::{msg, phrase};

struct Reader<'a> {
    lines: Vec<&'a str>,
    /// How many have been read, which is also the number of the last.
    read: usize,
}

impl<'a> Reader<'a> {
    /// The next line that `counts`. `if_none` is what is wrong if the file ends first.
    fn next(&mut self, if_none: impl Into<String>, counts: impl Fn(&str) -> bool) -> Result<&'a str, Fault> {
        let ahead = self.lines[self.read..].iter().position(|line| counts(line));
        self.read += 1 + ahead.ok_or_else(|| (self.lines.len(), if_none.into()))?;
        Ok(self.lines[self.read - 1])
    }

    fn keyword(&mut self, keyword: &str) -> Result<(), Fault> {
        let line =
            self.next(phrase!("set-fault.ends-before-keyword", keyword = keyword), |line| !line.trim().is_empty())?;
        after(line, keyword)
            .map(drop)
            .ok_or_else(|| (self.read, phrase!("set-fault.keyword", keyword = keyword).into()))
    }

    /// The author and the title. Either may be empty, so they go by position unless blank lines have been added.
    fn captions(&mut self, set: &mut Set) -> Result<[String; 2], Fault> {
        let too_far = || phrase!("set-fault.captions", keyword = "Bricks:").to_string();
        let count = self.lines[self.read..]
            .iter()
            .take(12)
            .skip(2)
            .position(|line| after(line, "bricks:").is_some())
            .map(|extra| extra + 2);
        let count = count.ok_or_else(|| ((self.read + 3).min(self.lines.len()), too_far()))?;
        let lines: Vec<_> = (self.read + 1..)
            .zip(&self.lines[self.read..][..count])
            .filter(|(_, line)| count == 2 || !line.trim().is_empty())
            .collect();
        self.read += count;
        match lines[..] {
            [] => Ok(Default::default()),
            [(line, only)] => Ok([set.caption(line, only), String::new()]),
            [author, title] => Ok([author, title].map(|(line, text)| set.caption(line, text))),
            [_, _, (line, _), ..] => Err((line, too_far())),
        }
    }

    fn grid(&mut self, set: &mut Set, is_known: impl Fn(u8) -> bool) -> Result<Vec<String>, Fault> {
        let row = |_| {
            // A space is an empty cell, so only a line that is too short to be a row is blank.
            let line =
                self.next(msg("set-fault.ends-before-row"), |line| line.len() >= COLUMNS || !line.trim().is_empty())?;
            let cells: Vec<char> = line.chars().take(COLUMNS).collect();
            if cells.len() < COLUMNS {
                return Err((self.read, phrase!("set-fault.short-row", wanted = COLUMNS, found = cells.len()).into()));
            }
            let known = |letter: char| letter.is_ascii() && is_known(letter as u8);
            if let Some(letter) = cells.iter().find(|&&letter| !known(letter) && !matches!(letter, '.' | ' ')) {
                set.warn(self.read, phrase!("set-warning.letter", letter = letter.escape_debug().to_string()));
            }
            Ok(cells.into_iter().map(|letter| if known(letter) { letter } else { '.' }).collect())
        };
        (0..ROWS).map(row).collect()
    }
}

pub fn read(text: &str, set: &mut Set) -> Result<(), Fault> {
    let mut reader = Reader { lines: text.trim_end_matches(['\r', '\n']).lines().collect(), read: 0 };
    let first = reader.lines.iter().position(|line| !line.trim().is_empty()).unwrap_or(0);
    if reader.lines.get(first).is_some_and(|line| after(line, "version:").is_some()) {
        reader.read = first + 1;
    }
    while reader.lines[reader.read..].iter().any(|line| !line.trim().is_empty()) {
        reader.keyword("Level:")?;
        let start = reader.read;
        let [author, title] = reader.captions(set)?;
        reader.keyword("Bricks:")?;
        let bricks = reader.grid(set, |letter| Brick::of(letter).is_some_and(|brick| brick.is_classic()))?;
        reader.keyword("Bonus:")?;
        let capsules = reader.grid(set, |letter| Capsule::of(letter).is_some())?;
        set.add(
            start,
            Level { title, author, groups: vec![Group { form: Form::Still, bricks, capsules }], ..Level::default() },
        )?;
    }
    Ok(())
}
