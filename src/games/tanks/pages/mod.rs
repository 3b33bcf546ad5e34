//! The screens that the Tanks menu leads to.

mod level_list;
mod level_select;
mod missions;
mod options;
mod party;
mod weapons;

pub use level_select::LevelSelect;
pub use missions::Missions;
pub use options::OptionsPage;
pub use party::{Party, is_rule};
pub use weapons::Weapons;
