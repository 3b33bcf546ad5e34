//! The `--log` file: what happens, as JSON lines.

use std::io::{self, LineWriter, Write};

use crate::game::Match;

/// Writes each line through at once, so that it is there after a crash and a test can follow it. The default writes nothing.
#[derive(Default)]
pub struct Journal(Option<LineWriter<Box<dyn Write + Send>>>);

impl Journal {
    pub fn new(out: impl Write + Send + 'static) -> Self {
        Self(Some(LineWriter::new(Box::new(out))))
    }

    /// Notes the events of a match's last tick.
    pub fn events(&mut self, running: &dyn Match) {
        self.write(|out| running.write_events(out));
    }

    pub fn stats(&mut self, tick: u32, frames: u32) {
        self.write(|out| writeln!(out, r#"{{"event":"stats","tick":{tick},"frames":{frames}}}"#));
    }

    pub fn screen(&mut self, name: &'static str) {
        self.write(|out| writeln!(out, r#"{{"event":"screen","name":"{name}"}}"#));
    }

    pub fn focus(&mut self, id: &'static str, label: &str) {
        let text = serde_json::Value::from(label);
        self.write(|out| writeln!(out, r#"{{"event":"focus","label":"{id}","text":{text}}}"#));
    }

    /// Somebody has come into the room or gone from it. A watcher has no `seat`.
    pub fn presence(&mut self, is_present: bool, seat: Option<usize>, name: &str) {
        let event = if is_present { "joined" } else { "left" };
        let (seat, name) = (serde_json::Value::from(seat.map(|seat| seat + 1)), serde_json::Value::from(name));
        self.write(|out| writeln!(out, r#"{{"event":"{event}","seat":{seat},"name":{name}}}"#));
    }

    pub fn notice(&mut self, text: &str) {
        self.write(|out| writeln!(out, r#"{{"event":"notice","text":{}}}"#, serde_json::Value::from(text)));
    }

    fn write(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        if let Some(Err(error)) = self.0.as_mut().map(|out| write(out)) {
            log::warn!("the log stops here, because it could not be written: {error}");
            self.0 = None;
        }
    }
}
