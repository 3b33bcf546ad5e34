//! Rooms. All but `sockets` run on the network in memory, in time of their own.

mod absences;
mod hostile;
mod lobby;
mod matches;
pub mod party;
mod rig;
mod screens;
pub mod sockets;
