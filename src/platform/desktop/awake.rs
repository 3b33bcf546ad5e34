//! Keeping the screen from blanking. The system sees neither a pad nor someone who is only watching.

use crate::text::msg;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

/// How long after a press on a pad its player counts as being there.
const PAD_PRESENCE: Duration = Duration::from_secs(120);

enum News {
    Watched(bool),
    PadUsed,
}

/// Asking may mean waiting for the desktop, so a thread does it.
pub struct Awake {
    news: Sender<News>,
    watched: bool,
}

impl Awake {
    pub fn start() -> std::io::Result<Self> {
        let (sender, news) = mpsc::channel();
        std::thread::Builder::new().name("awake".into()).spawn(move || follow(&news))?;
        Ok(Self { news: sender, watched: false })
    }

    /// Says whether a match or a replay is running.
    pub fn set_watched(&mut self, watched: bool) {
        if std::mem::replace(&mut self.watched, watched) != watched {
            self.news.send(News::Watched(watched)).ok();
        }
    }

    pub fn note_pad(&self) {
        self.news.send(News::PadUsed).ok();
    }
}

fn follow(news: &Receiver<News>) {
    let (mut watched, mut pad_until, mut hold) = (false, None::<Instant>, None);
    loop {
        match news.recv_timeout(pad_until.map_or(Duration::MAX, |time| time.saturating_duration_since(Instant::now())))
        {
            Ok(News::Watched(now)) => watched = now,
            Ok(News::PadUsed) => pad_until = Some(Instant::now() + PAD_PRESENCE),
            Err(RecvTimeoutError::Timeout) => pad_until = None,
            Err(RecvTimeoutError::Disconnected) => return,
        }
        if watched || pad_until.is_some() {
            hold.get_or_insert_with(Hold::take);
        } else {
            hold = None;
        }
    }
}

/// The screen stays on until this is dropped, or the process ends.
struct Hold {
    _desktop: Option<keepawake::KeepAwake>,
}

impl Hold {
    fn take() -> Self {
        // A bare window manager has no service to ask, and leaves blanking to the X server.
        #[cfg(target_os = "linux")]
        super::x11::suspend_screen_saver(true);
        let mut request = keepawake::Builder::default();
        request.display(true).app_name("Carom").app_reverse_domain("carom").reason(msg("awake-reason"));
        Self {
            _desktop: request
                .create()
                .inspect_err(|error| log::info!("the desktop may blank the screen: {error}"))
                .ok(),
        }
    }
}

#[cfg(target_os = "linux")]
impl Drop for Hold {
    fn drop(&mut self) {
        super::x11::suspend_screen_saver(false);
    }
}
