//! Text from outside: names, titles and paths. Whatever they hold, they are shown as one line of plain letters.

use std::borrow::Cow;

/// Whether it would start a new line, steer a terminal, or turn round the text after it.
pub fn is_unprintable(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with a space for each unprintable letter. Every value of a message, every label of a frame and all that
/// goes to the terminal passes through this, so stored text can stay as it was written.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.contains(is_unprintable) { text.replace(is_unprintable, " ").into() } else { text.into() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::phrase;

    #[test]
    fn a_name_cannot_break_a_line_steer_a_terminal_or_turn_a_message_round() {
        assert_eq!(plain("a\u{2029}\u{5d0}\n\u{1b}[2J\u{9b}é"), "a \u{5d0}  [2J é");
        assert_eq!(phrase!("person-wins", name = "Zoë\u{202e}").to_string(), "Zoë  wins!");
    }
}
