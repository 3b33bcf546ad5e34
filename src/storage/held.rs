//! Moving and deleting files that another program has open.
//!
//! On Windows a virus scanner or an indexer opens each new file for a moment, and meanwhile it can be neither.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

/// The waits between tries, in milliseconds.
const WAITS: [u64; 8] = [2, 5, 10, 20, 40, 80, 160, 320];
/// Windows' codes for access denied, a sharing violation and a lock violation.
const HELD: &[i32] = if cfg!(windows) { &[5, 32, 33] } else { &[] };

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retry(HELD, || fs::rename(from, to))
}

pub fn remove(path: &Path) -> io::Result<()> {
    retry(HELD, || fs::remove_file(path))
}

fn retry(passing: &[i32], mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for wait in WAITS {
        match attempt() {
            Err(error) if error.raw_os_error().is_some_and(|code| passing.contains(&code)) => {
                std::thread::sleep(Duration::from_millis(wait));
            }
            outcome => return outcome,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether it succeeds, and after how many tries, when the first `failures` end in `code`.
    fn outcome(code: i32, failures: u32) -> (bool, u32) {
        let mut tries = 0;
        let result = retry(&[32], || {
            tries += 1;
            if tries > failures { Ok(()) } else { Err(io::Error::from_raw_os_error(code)) }
        });
        (result.is_ok(), tries)
    }

    #[test]
    fn a_held_file_is_waited_for_but_not_for_ever_and_other_failures_are_final() {
        assert_eq!([outcome(32, 3), outcome(32, 99), outcome(2, 1)], [(true, 4), (false, 9), (false, 1)]);
    }
}
