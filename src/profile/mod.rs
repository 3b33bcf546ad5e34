//! One player's settings, records and progress.

mod choices;
mod placement;
pub mod preferences;
mod scores;
mod settings;
mod settings_text;

pub use choices::{Profile, Scope};
pub use placement::Placement;
pub use scores::{Entry, Scores, TABLE_LENGTH};
pub use settings::{Setting, SettingsFile};
