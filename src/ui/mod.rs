//! Input in our own terms, and the menus that it drives. Nothing here knows a game or a window.

mod devices;
mod field;
mod input;
mod key;
mod keymap;
mod list;
mod menu;
mod pad;
mod row;
pub mod sounds;
pub mod widgets;

pub use devices::Devices;
pub use field::{ClipboardUse, Edit, ScreenKeyboard, TextField, draw_idle_field};
pub use input::{Button, Event, Modifiers, Nav, Signal};
pub use key::Key;
pub(crate) use key::with_keys;
pub use keymap::Keymap;
pub use list::{Browsed, List};
pub use menu::{Act, Layout, Menu};
pub use pad::{PadControl, PadId};
pub use row::{Cell, Focus, Row, Widget};
