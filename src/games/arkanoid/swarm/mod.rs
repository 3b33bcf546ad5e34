//! Swarm as it is seen, and played by the computer. Its rules are in [`super::sim::swarm`].

mod bot;
mod view;

pub use bot::Computer;
pub use view::Hive;
