//! The shell that feeds the app and shows its frames: a window on a desktop, or a page in a browser.

#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
pub use desktop::{EarlyDrivers, PlatformError, WindowOptions, console, list_pads, probe_display, run};
#[cfg(target_family = "wasm")]
pub use web::run;
