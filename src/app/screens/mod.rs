//! The screens that every game shares.

mod about;
mod calendar;
mod card;
mod confetti;
mod create;
mod display_choice;
mod files;
mod folders;
mod game_menu;
mod home;
mod how_to_play;
mod laurels;
mod legend;
mod loading;
mod medals;
mod names;
pub mod online;
mod pause;
mod playing;
mod rebind;
mod records;
mod replays;
mod results;
mod scoreboard;
mod scores;
mod settings;
mod sharing;
mod tournament;
mod viewer;
mod waiting;

pub use card::Card;
pub use display_choice::DisplayChoice;
pub use game_menu::GameMenu;
pub use home::Home;
pub use loading::Loading;
pub use playing::Playing;
