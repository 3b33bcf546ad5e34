//! The campaign as it is seen, chosen and played by the computer. Its rules are in [`super::sim::campaign`].

mod art;
mod bot;
mod chooser;
mod legend;
mod panel;
mod view;

pub use bot::Computer;
pub use chooser::Chooser;
pub use legend::Legend;
pub use view::Stage;
