//! Asking the system what is on each key, so that hints are right before anything is pressed. winit cannot.

#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use winit::platform::scancode::PhysicalKeyExtScancode;

#[cfg(target_os = "macos")]
use self::macos::Layout;
#[cfg(windows)]
use self::windows::Layout;
#[cfg(target_os = "linux")]
use self::x11::Layout;
use super::keyboard::code_of;
use crate::input::{Event, Key};

/// The marking of every key that types, under the layout that is now in use.
pub fn markings() -> Vec<Event> {
    let Some(layout) = Layout::current() else { return Vec::new() };
    let marking = |&key: &Key| Some(Event::Marking { key, letter: layout.letter(code_of(key).to_scancode()?)? });
    Key::ALL.iter().filter(|key| key.letter().is_some()).filter_map(marking).collect()
}
