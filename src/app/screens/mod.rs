//! The screens that every game shares.

mod about;
mod card;
mod display_choice;
mod game_menu;
mod home;
mod how_to_play;
mod legend;
mod pause;
mod playing;
mod rebind;
mod results;
mod scores;
mod settings;

pub use card::Card;
pub use display_choice::DisplayChoice;
pub use game_menu::GameMenu;
pub use home::Home;
pub use playing::Playing;
