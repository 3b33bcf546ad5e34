//! What the editors share: the tool bar, the cursor, undo, saving, drafts and their recovery.

mod cursor;
mod drafts;
mod history;
mod keeper;
mod question;
pub mod recovery;
mod saving;
pub mod thumbs;
pub mod toolbar;
pub mod work;

pub use cursor::{Cursor, Hand, Trigger};
pub use history::{Changeable, History};
pub use keeper::{Keeper, Need};
pub use question::{Answer, Question, Typing, Way};
pub use work::{Origin, Work};
