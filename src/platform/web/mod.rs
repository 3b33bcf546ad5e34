//! A browser's page. `assets/web` has its markup, and the script that loads this program.

mod address;
mod canvas;
mod clipboard;
mod console;
mod database;
mod dom;
mod files;
mod inspect;
mod keyboard;
mod listeners;
mod pads;
mod pointer;
mod shell;
mod timers;
mod typing;

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;

use crate::app::{App, Launch};
use crate::catalog::Catalog;
use crate::game::Stored;
use crate::online::link::Internet;
use crate::profile::preferences::FULLSCREEN;
use crate::profile::{Browser, Profile, Scope, Venue};
use crate::render::STUDIO;
use crate::runner::Scheduler;
use crate::storage::Store;
use crate::text::{Language, msg};
use address::Address;
use canvas::Canvas;
use database::Database;
use shell::Shell;

/// Starts the app in the page. It returns at once, and the browser's events do the rest.
pub fn run(catalog: &'static Catalog) {
    console::attach();
    Language::of_system().speak();
    dom::element("upright").set_text_content(Some(msg("page.upright").text()));
    spawn_local(async move {
        let canvas = match Canvas::open().await {
            Ok(canvas) => canvas,
            Err(error) => return dom::give_up(&error.to_string()),
        };
        let (database, address) = (Database::open().await, Address::read(catalog));
        let mut profile =
            Profile::open_for_player(catalog, Store::new(database.mirror(), database::folders()), Scheduler::Slices);
        profile.venue = Venue::Browser(Browser {
            page: address.page.clone(),
            relay: address::site_relay(),
            can_fill_screen: dom::document().fullscreen_enabled(),
        });
        // A page cannot begin in full screen, whatever the last one did.
        profile.options_mut(Scope::App).put(&FULLSCREEN, Stored::Switch(false));
        let network = Rc::new(Internet { is_secure: address.page.starts_with("https:") });
        let mut launch = Launch { network, ..Launch::new(catalog, profile) };
        launch.captures.studio = Some(STUDIO);
        address.apply(&mut launch);
        Shell::install(App::new(launch), canvas, database);
        listeners::attach();
    });
}
