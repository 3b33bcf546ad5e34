//! A connection of our own to the X server, for what winit does not tell or do.

use std::sync::LazyLock;

use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use x11rb::protocol::screensaver::ConnectionExt as _;
use x11rb::protocol::xproto::{Atom, AtomEnum, ClientMessageEvent, ConnectionExt as _, EventMask};
use x11rb::rust_connection::RustConnection;

/// Missing where there is no X server.
pub fn server() -> Option<&'static RustConnection> {
    static SERVER: LazyLock<Option<RustConnection>> = LazyLock::new(|| Some(x11rb::connect(None).ok()?.0));
    SERVER.as_ref()
}

pub fn suspend_screen_saver(suspended: bool) {
    let request = server().and_then(|server| server.screensaver_suspend(suspended.into()).ok());
    if let Some(Err(error)) = request.map(|request| request.check()) {
        log::info!("the X server may blank the screen: {error}");
    }
}

/// The full-screen state as the window manager has it. winit only remembers what it last asked for.
pub struct FullScreen {
    server: &'static RustConnection,
    window: u32,
    states: Atom,
    full_screen: Atom,
}

impl FullScreen {
    /// Nothing, for a window that is not on X11.
    pub fn of(window: &winit::window::Window) -> Option<Self> {
        let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else { return None };
        let server = server()?;
        let atom = |name: &[u8]| Some(server.intern_atom(false, name).ok()?.reply().ok()?.atom);
        let window = handle.window.try_into().ok()?;
        Some(Self { server, window, states: atom(b"_NET_WM_STATE")?, full_screen: atom(b"_NET_WM_STATE_FULLSCREEN")? })
    }

    pub fn get(&self) -> Option<bool> {
        let states =
            self.server.get_property(false, self.window, self.states, AtomEnum::ATOM, 0, 64).ok()?.reply().ok()?;
        Some(states.value32().into_iter().flatten().any(|state| state == self.full_screen))
    }

    pub fn set(&self, on: bool) -> Option<()> {
        const FROM_AN_APPLICATION: u32 = 1;
        let root = self.server.get_geometry(self.window).ok()?.reply().ok()?.root;
        let request = ClientMessageEvent::new(
            32,
            self.window,
            self.states,
            [on.into(), self.full_screen, 0, FROM_AN_APPLICATION, 0],
        );
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        self.server.send_event(false, root, to_manager, request).ok()?.check().ok()
    }
}
