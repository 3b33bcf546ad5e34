//! Keys, the pointer, fingers and pads in our own terms, and the actions that they are bound to.

mod bindings;
mod controls;
mod devices;
mod event;
mod key;
mod keymap;
mod pad;
mod touch;

pub use bindings::{Action, Bindings, Command, Role, SLOTS, Source};
pub use controls::{Controls, Sharing};
pub use devices::Devices;
pub use event::{Button, Event, Modifiers, Nav, Signal};
pub use key::Key;
pub(crate) use key::with_keys;
pub use keymap::Keymap;
pub use pad::{PadControl, PadId, Rumble};
pub use touch::{Drag, Phase, Touch};
