//! The tests that cross modules, in one binary so that it links once. Tests of rules sit beside the rules.

mod balance;
mod campaign;
mod commands;
mod counters;
mod damage;
mod driver;
mod editor;
mod fields;
mod files;
mod input;
mod keyboards;
mod languages;
mod layers;
mod menus;
mod messages;
mod monkey;
mod pixels;
#[cfg(target_os = "linux")]
mod real;
mod registry;
mod released;
mod replays;
mod resume;
mod rewind;
mod seats;
mod sound;
mod sweeps;
mod tanks;
mod timing;
mod tour;
mod toy;
