//! Whether anybody sees what the process prints, and telling them in a dialog if not.

use std::fmt::Display;

use crate::text::{msg, plain};

/// Lines that are fit for a terminal, whatever names and paths they quote.
pub fn tamed(text: impl Display) -> String {
    text.to_string().lines().map(plain).collect::<Vec<_>>().join("\n")
}

/// Prints to the standard error.
pub fn complain(text: impl Display) {
    eprintln!("{}", tamed(text));
}

/// On Windows, lets the commands print to the terminal that they were typed in. Redirected output stays redirected.
pub fn attach() {
    #[cfg(windows)]
    #[expect(unsafe_code, reason = "the standard library has no way to do this")]
    // SAFETY: it takes no pointers, and with no parent console it only fails.
    unsafe {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
}

#[cfg(windows)]
fn is_unread() -> bool {
    use std::os::windows::io::AsRawHandle;
    std::io::stderr().as_raw_handle().is_null()
}

/// A launcher gives no arguments, and sends the output to a log or to nowhere. A script must never be left waiting for
/// a click, so anything else counts as being read.
#[cfg(unix)]
fn is_unread() -> bool {
    use std::io::IsTerminal;
    use std::os::unix::fs::FileTypeExt;
    let is_piped = std::fs::metadata("/dev/stderr").is_ok_and(|stream| stream.file_type().is_fifo());
    std::env::args_os().len() == 1 && !std::io::stderr().is_terminal() && !is_piped
}

/// Shows why Carom has stopped, if it was started with no console to say so in, and waits until that has been read.
pub fn explain_unseen(failure: &str) {
    if is_unread() {
        let mut letters = failure.chars();
        let sentence: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title(msg("cannot-go-on")).set_description(sentence).show();
    }
}
