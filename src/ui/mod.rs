//! Screens, and the menus and fields that they are made of. Nothing here knows a particular game or a window.

pub mod card;
mod field;
mod list;
mod look;
mod menu;
pub mod option_rows;
mod outbox;
mod page;
mod prose;
mod row;
mod screen;
pub mod sounds;

pub use field::{ClipboardUse, Edit, ScreenKeyboard, TextField, draw_idle_field};
pub use list::{Browsed, List};
pub use look::Look;
use menu::draw_scroll_bar;
pub use menu::{Act, Layout, Menu};
pub use outbox::{Notice, Outbox, Request};
pub use page::{Page, PageScreen};
pub use prose::Prose;
pub use row::{Cell, Focus, Row, Widget};
pub use screen::{NOTICES_TOP, Screen};
