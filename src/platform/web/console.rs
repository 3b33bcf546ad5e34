//! The browser's console, which stands in for the terminal and for the log file.

use std::io::{self, Write};

use web_sys::console;

use super::dom;
use crate::text::phrase;

struct Warnings;

impl log::Log for Warnings {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.target().starts_with("carom")
    }

    fn log(&self, record: &log::Record<'_>) {
        if self.enabled(record.metadata()) {
            console::warn_1(&format!("carom: {}", record.args()).into());
        }
    }

    fn flush(&self) {}
}

pub fn attach() {
    log::set_logger(&Warnings).ok();
    log::set_max_level(log::LevelFilter::Warn);
    // A panic ends the program here, so all that can be done is to say so.
    std::panic::set_hook(Box::new(|panic| {
        console::error_1(&panic.to_string().into());
        super::shell::halt();
        dom::give_up(&phrase!("page.crashed", cause = panic.to_string()).to_string());
    }));
}

/// Writes each line as a message of its own.
#[derive(Default)]
pub struct Lines(Vec<u8>);

impl Write for Lines {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for &byte in bytes {
            match byte {
                b'\n' => console::log_1(&String::from_utf8_lossy(&std::mem::take(&mut self.0)).as_ref().into()),
                _ => self.0.push(byte),
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
