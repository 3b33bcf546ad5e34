//! One player's settings, records and progress.

pub mod bundle;
mod choices;
mod online;
mod placement;
pub mod preferences;
mod rule_sets;
mod scores;
mod settings;
mod settings_text;
mod venue;

pub use choices::{Profile, Scope};
pub use online::{Online, OnlineFile};
pub use placement::Placement;
pub use rule_sets::{MOST_RULE_SETS, RuleSet, RuleSets, Shelf};
pub use scores::{Entry, Scores, TABLE_LENGTH};
pub use settings::{Setting, SettingsFile};
pub use venue::{Browser, Venue};
