//! What happens at a panic: a report and the replay that led to it are written, and the player is told where.

use std::backtrace::Backtrace;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use super::App;
use crate::replay::file::EXTENSION;
use crate::storage::{StorageError, Store, dated_stem};
use crate::text::phrase;

/// Holds the message until the next start, for a player who has no terminal to read it in.
const UNREAD: &str = "unread.txt";

thread_local! {
    static LAST_PANIC: Cell<String> = const { Cell::new(String::new()) };
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Crash(String);

/// What there is to say about a crash of the last run.
pub(super) fn unread(store: &Store) -> Option<String> {
    let path = store.folders.crashes().join(UNREAD);
    store.text(&path).ok().filter(|_| store.remove_file(&path).is_ok())
}

impl App {
    /// Lets `work` run the app, and tidies up if it panics.
    pub fn guard<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> Result<T, Crash> {
        static HOOKED: Once = Once::new();
        HOOKED.call_once(|| {
            let usual = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                LAST_PANIC.set(format!("{panic}\n\n{}", Backtrace::force_capture()));
                usual(panic);
            }));
        });
        panic::catch_unwind(AssertUnwindSafe(|| work(self))).map_err(|_| {
            let message = self
                .report(&LAST_PANIC.take())
                .unwrap_or_else(|error| phrase!("crashed.unreported", error = error.to_string()).into());
            // The suspended match stays as it was last saved, some ticks before whatever went wrong.
            for screen in self.stack.iter_mut().filter(|screen| screen.has_unsaved_work()) {
                screen.leave(&mut self.profile, &mut self.out);
            }
            self.profile.flush();
            Crash(message)
        })
    }

    fn report(&mut self, panic: &str) -> Result<String, StorageError> {
        let store = &self.profile.store;
        let folder = store.folders.crashes();
        let (path, screens) =
            (folder.join(dated_stem("crash")), self.stack.iter().map(|screen| screen.name()).collect::<Vec<_>>());
        let (version, system) = (env!("CARGO_PKG_VERSION"), [std::env::consts::OS, std::env::consts::ARCH].join(" "));
        store.make_folder(&folder)?;
        store.write(
            &path.with_extension("txt"),
            format!("Carom {version} on {system}\nScreens: {}\n\n{panic}\n", screens.join(", ")).as_bytes(),
        )?;
        let (report, evidence) = (path.with_extension("txt"), path.with_extension(EXTENSION));
        let message: String = match self.stack.iter_mut().find_map(|screen| screen.evidence()) {
            Some(replay) => {
                replay.write(store, &evidence)?;
                phrase!("crashed.with-replay", report = report.as_path(), replay = evidence.as_path()).into()
            }
            None => phrase!("crashed.reported", report = report.as_path()).into(),
        };
        store.write(&folder.join(UNREAD), message.as_bytes())?;
        Ok(message)
    }
}
