// On Windows, no console opens beside the game.
#![windows_subsystem = "windows"]

use std::process::ExitCode;

/// Lets the commands print to the terminal that they were typed in, if there is one. Redirected output stays redirected.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library has no way to do this")]
fn attach_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: it takes no pointers, and with no parent console it only fails.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

fn main() -> ExitCode {
    #[cfg(windows)]
    attach_console();
    carom::cli::main()
}
