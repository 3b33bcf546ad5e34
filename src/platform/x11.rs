//! A connection of our own to the X server, for what winit does not tell or do.

use std::sync::LazyLock;

use x11rb::rust_connection::RustConnection;

/// Missing where there is no X server.
pub fn server() -> Option<&'static RustConnection> {
    static SERVER: LazyLock<Option<RustConnection>> = LazyLock::new(|| Some(x11rb::connect(None).ok()?.0));
    SERVER.as_ref()
}
