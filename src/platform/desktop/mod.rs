//! A desktop's window and input devices. This is the only module that knows winit and gilrs.

mod awake;
mod clipboard;
pub mod console;
mod display;
mod drivers;
mod identity;
mod input;
mod keyboard;
mod layout;
mod pace;
mod pads;
mod placement;
mod pointer;
mod rumble;
mod shell;
#[cfg(target_os = "linux")]
mod x11;

use glam::UVec2;
use winit::event_loop::{ActiveEventLoop, EventLoop};

use crate::app::App;
use crate::input::Event;
use crate::profile::Placement;
use crate::render::RenderError;
use crate::text::{msg, phrase};
pub use drivers::EarlyDrivers;
pub use pads::list_pads;

#[derive(Debug, thiserror::Error)]
pub enum PlatformError {
    #[error("{}\n{}\n{}", phrase!("display.none", cause = .0), msg("display.advice"), msg("display.needless"))]
    NoDisplay(String),
    #[error("{}", phrase!("display.no-window", cause = .0.to_string()))]
    NoWindow(#[from] winit::error::OsError),
    #[error("{}", phrase!("display.broken", cause = .0.to_string()))]
    Loop(#[from] winit::error::EventLoopError),
    #[error(transparent)]
    Render(#[from] RenderError),
}

#[derive(Clone, Copy, Debug)]
pub struct WindowOptions {
    /// In pixels, for this run alone.
    pub size: Option<UVec2>,
    /// How the window was last left.
    pub placement: Option<Placement>,
    pub mute: bool,
}

/// News from other threads.
#[derive(Clone, Copy, Debug)]
enum Message {
    Pad(Event),
    Silence,
    Pasted,
    /// The event loop should have woken by now.
    Overdue,
    /// The system, or Ctrl+C, asks the process to end.
    Terminate,
}

fn connect() -> Result<EventLoop<Message>, PlatformError> {
    // winit panics if the system's keyboard library is missing, and a player needs advice, not a backtrace.
    let hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let built = std::panic::catch_unwind(|| {
        let mut builder = EventLoop::with_user_event();
        // That menu's Quit ends the process with no chance to ask about unsaved work, so the shell takes Cmd-Q itself.
        #[cfg(target_os = "macos")]
        winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(&mut builder, false);
        builder.build()
    });
    std::panic::set_hook(hook);
    match built {
        Ok(Ok(event_loop)) => Ok(event_loop),
        // The message starts with a place in winit's source, which is no help to a player.
        Ok(Err(error)) => {
            let message = error.to_string();
            let cause = message
                .split_once(".rs:")
                .and_then(|(_, rest)| rest.split_once(": "))
                .map_or(&*message, |(_, cause)| cause);
            Err(PlatformError::NoDisplay(cause.trim_end_matches('.').to_owned()))
        }
        Err(_) => Err(PlatformError::NoDisplay(msg("display.no-library").into())),
    }
}

/// Cmd-H.
fn hide(_event_loop: &ActiveEventLoop) {
    #[cfg(target_os = "macos")]
    winit::platform::macos::ActiveEventLoopExtMacOS::hide_application(_event_loop);
}

/// Finds out whether there is a display. A process can do this or [`run`], once.
pub fn probe_display() -> Result<(), PlatformError> {
    connect().map(drop)
}

/// Opens the window and runs `app` in it until it is finished.
pub fn run(app: &mut App, options: WindowOptions, drivers: EarlyDrivers) -> Result<(), PlatformError> {
    app.put_off_pictures();
    let event_loop = connect()?;
    let proxy = event_loop.create_proxy();
    if let Err(error) = ctrlc::set_handler(move || _ = proxy.send_event(Message::Terminate)) {
        log::warn!("if Carom is terminated, the last seconds of a match may be lost: {error}");
    }
    let mut shell = shell::Shell::new(app, options, drivers, event_loop.create_proxy());
    event_loop.run_app(&mut shell)?;
    shell.into_result()
}
