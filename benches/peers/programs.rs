//! A program in a window, with a home folder of its own, watched from outside.

use std::fs;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use tempfile::TempDir;

/// It is ended when this is dropped.
pub struct Program {
    child: Child,
    home: TempDir,
}

/// What a program took while it was watched.
pub struct Load {
    /// In hundredths of a core.
    pub processor: f64,
    pub mebibytes: f64,
}

impl Program {
    /// With `files` in its home, each a name and a text.
    pub fn start(command: &mut Command, files: &[(&str, &str)]) -> Self {
        let home = TempDir::new().unwrap();
        for (name, text) in files {
            fs::create_dir_all(home.path().join(name).parent().unwrap()).unwrap();
            fs::write(home.path().join(name), text).unwrap();
        }
        // The driver's cache of compiled shaders stays where it is, as on any start but a machine's first.
        command.env("HOME", home.path()).env("XDG_CACHE_HOME", directories::BaseDirs::new().unwrap().cache_dir());
        command.current_dir(&home).stdout(Stdio::null()).stderr(Stdio::null());
        Self { child: command.spawn().expect("a program is missing; scripts/bench installs it"), home }
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.home.path().join("log")).unwrap_or_default()
    }

    pub fn await_log(&mut self, word: &str) -> &mut Self {
        loop {
            let has_ended = self.child.try_wait().unwrap().is_some();
            if self.log().contains(word) {
                return self;
            }
            assert!(!has_ended, "it did not start; run this with scripts/bench");
            sleep(Duration::from_millis(1));
        }
    }

    pub fn xdotool(&mut self, line: &str) -> &mut Self {
        assert!(Command::new("xdotool").args(line.split_whitespace()).status().unwrap().success());
        self
    }

    /// The time that all its threads have run.
    fn busy(&self) -> Duration {
        let of_thread = |thread: std::io::Result<fs::DirEntry>| {
            fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?.split(' ').next()?.parse::<u64>().ok()
        };
        let threads = fs::read_dir(format!("/proc/{}/task", self.child.id())).unwrap();
        Duration::from_nanos(threads.filter_map(of_thread).sum())
    }

    pub fn watch(&self, time: Duration) -> Load {
        let before = self.busy();
        sleep(time);
        let processor = 100.0 * (self.busy() - before).div_duration_f64(time);
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next());
        Load { processor, mebibytes: resident.unwrap().parse::<f64>().unwrap() / 1024.0 }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
