//! One player's settings, records and progress.

pub mod bundle;
mod career;
mod choices;
mod days;
mod ledger;
mod medals;
mod online;
mod placement;
pub mod preferences;
mod records;
mod rule_sets;
mod scores;
mod settings;
mod settings_text;
mod tournaments;
mod venue;

pub use career::{Bout, Career, Chronicle, Fortune, MOST_MATCHES, Milestone, Part};
pub use choices::{Profile, Scope};
pub use days::Attempt;
pub use ledger::{Document, Ledger};
pub use medals::{MEDALS, Medal};
pub use online::{Online, OnlineFile};
pub use placement::Placement;
pub use records::{FORM_LENGTH, Rivalry, Totals};
pub use rule_sets::{MOST_RULE_SETS, RuleSet, RuleSets, Shelf};
pub use scores::{Entry, Scores, TABLE_LENGTH};
pub use settings::{Setting, SettingsFile};
pub use tournaments::{Fixtures, Ground, Ruling, Tournaments};
pub use venue::{Browser, Venue};
