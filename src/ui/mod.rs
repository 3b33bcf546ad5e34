//! Screens, and the menus and fields that they are made of. Nothing here knows a particular game or a window.

mod field;
mod list;
mod menu;
pub mod option_rows;
mod outbox;
mod page;
mod row;
mod screen;
pub mod sounds;

pub use field::{ClipboardUse, Edit, ScreenKeyboard, TextField, draw_idle_field};
pub use list::{Browsed, List};
pub use menu::{Act, Layout, Menu};
pub use outbox::{Notice, Outbox, Request};
pub use page::{Look, Page, PageScreen};
pub use row::{Cell, Focus, Row, Widget};
pub use screen::Screen;
