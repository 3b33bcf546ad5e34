//! A text with its numbers taken out, each as its difference from the last but one. The points of a brush stroke then
//! take about a third of the room.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Stands for a number. Where the text has one of its own, the number is `ITSELF`.
const GAP: char = '\0';
const ITSELF: i32 = -1;
const MOST_DIGITS: usize = 4;

pub fn serialize<S: Serializer>(text: &str, out: S) -> Result<S::Ok, S::Error> {
    let (mut words, mut numbers, mut rest) = (String::new(), vec![0, 0], text);
    while let Some(letter) = rest.chars().next() {
        // A zero in front would be lost.
        let most = if letter == '0' { 1 } else { MOST_DIGITS };
        let digits = rest.bytes().take(most).take_while(u8::is_ascii_digit).count();
        let number = rest[..digits].parse().ok().or((letter == GAP).then_some(ITSELF));
        words.push(if number.is_some() { GAP } else { letter });
        numbers.extend(number);
        rest = &rest[digits.max(letter.len_utf8())..];
    }
    let steps: Vec<i32> = numbers.windows(3).map(|three| three[2] - three[0]).collect();
    (words, steps).serialize(out)
}

pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    let (words, steps): (String, Vec<i32>) = Deserialize::deserialize(input)?;
    let (mut text, mut steps, mut last) = (String::new(), steps.into_iter(), [0_i32; 2]);
    for letter in words.chars() {
        if letter != GAP {
            text.push(letter);
            continue;
        }
        let number = last[0].wrapping_add(steps.next().ok_or_else(|| D::Error::custom("a number is missing"))?);
        last = [last[1], number];
        text += &if number == ITSELF { GAP.to_string() } else { number.to_string() };
    }
    Ok(text)
}
