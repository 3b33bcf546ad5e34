//! The clipboard, on a thread of its own: reading it means waiting for whichever program owns it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use crate::ui::ClipboardUse;

pub struct Clipboard {
    uses: Sender<ClipboardUse>,
    pasted: Receiver<String>,
}

impl Clipboard {
    /// `on_paste` is called whenever there is something for [`Self::take_pasted`].
    pub fn start(on_paste: impl Fn() + Send + 'static) -> std::io::Result<Self> {
        let (uses, wishes) = mpsc::channel();
        let (texts, pasted) = mpsc::channel();
        std::thread::Builder::new().name("clipboard".into()).spawn(move || {
            let opened = arboard::Clipboard::new();
            let Ok(mut system) = opened.inspect_err(|error| log::warn!("the clipboard cannot be used: {error}")) else {
                return;
            };
            for wish in wishes {
                let outcome = match wish {
                    ClipboardUse::Copy(text) => system.set_text(text),
                    ClipboardUse::Paste => {
                        let text = system.get_text();
                        texts.send(text.as_ref().cloned().unwrap_or_default()).ok();
                        on_paste();
                        text.map(drop)
                    }
                };
                if let Err(error) = outcome {
                    log::info!("clipboard: {error}");
                }
            }
        })?;
        Ok(Self { uses, pasted })
    }

    pub fn request(&self, wish: ClipboardUse) {
        self.uses.send(wish).ok();
    }

    pub fn take_pasted(&self, patience: Duration) -> Option<String> {
        self.pasted.recv_timeout(patience).ok()
    }
}
