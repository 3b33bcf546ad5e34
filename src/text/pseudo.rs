//! A made-up translation, for finding text that is not a message or has no room to grow.

use std::borrow::Cow;

const SMALL: &str = "áƀçđéƒĝĥíĵķĺɱñóþɋŕšţúʋŵẋýž";
const CAPITAL: &str = "ÁƁÇĐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚƲŴẊÝŽ";
/// How much longer it is, in letters added for every ten.
const GROWTH: usize = 4;

fn accented(letter: char) -> Option<char> {
    match letter {
        'a'..='z' => SMALL.chars().nth(letter as usize - 'a' as usize),
        'A'..='Z' => CAPITAL.chars().nth(letter as usize - 'A' as usize),
        _ => None,
    }
}

pub(super) fn stretch(text: &str) -> Cow<'_, str> {
    let mut stretched = String::new();
    // In tenths of a letter. It starts at a half, so that the length is rounded.
    let mut owed = 5;
    for letter in text.chars() {
        owed += GROWTH;
        let Some(accented) = accented(letter) else {
            stretched.push(letter);
            continue;
        };
        stretched.extend(std::iter::repeat_n(accented, 1 + owed / 10));
        owed %= 10;
    }
    stretched.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn twenty_letters_become_twenty_eight_and_none_is_plain() {
        let stretched = stretch("Zebras, jump quickly");
        assert_eq!(stretched.chars().count(), 28);
        assert!(!stretched.contains(|letter: char| letter.is_ascii_alphabetic()));
    }
}
