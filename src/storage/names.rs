//! File names.

use std::fmt::Write;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

/// Windows takes these for devices, with any extension, and those of the second kind with a digit after them.
const DEVICES: [&[&str]; 2] = [&["CON", "PRN", "AUX", "NUL"], &["COM", "LPT"]];

/// The last part of a path, as text.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// Turns any text into the name of a plain file on any system. What a file name cannot hold becomes `%` and its code,
/// so two texts never share a name.
pub fn file_stem(text: &str) -> String {
    let head = text.split('.').next().unwrap_or_default().trim_end().to_uppercase();
    let numbered = head.strip_suffix(char::is_numeric).is_some_and(|head| DEVICES[1].contains(&head));
    let is_device = numbered || DEVICES[0].contains(&head.as_str());
    text.char_indices().fold(String::new(), |mut stem, (at, letter)| {
        if letter.is_control() || r#"/\:*?"<>|%"#.contains(letter) || (at == 0 && (is_device || letter == '.')) {
            write!(stem, "%{:02X}", u32::from(letter)).expect("writing to a string cannot fail");
        } else {
            stem.push(letter);
        }
        stem
    })
}

/// A name for a new file, which says what and when it is of. Two copies of the game never make the same one.
pub fn dated_stem(subject: &str) -> String {
    let now = jiff::ZonedDateTime::now().datetime();
    // In a browser every hasher starts alike, so the time goes in with its fraction.
    let salt = RandomState::new().hash_one(now) as u16;
    format!("{subject}-{}-{:02}{:02}{:02}-{salt:04x}", now.date(), now.hour(), now.minute(), now.second())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_leaves_its_folder_names_a_device_or_meets_another() {
        let names = ["../x", "a/b", "a%2Fb", "con", "Com1.old", "Cone", "Пещера 2", r"C:\x"];
        let stems = ["%2E.%2Fx", "a%2Fb", "a%252Fb", "%63on", "%43om1.old", "Cone", "Пещера 2", "C%3A%5Cx"];
        assert_eq!(names.map(file_stem), stems);
    }
}
