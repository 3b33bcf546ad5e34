//! The page's address, which stands in for the command line: `?play=GAME&set=KEY=VALUE&seed=N`, `?log`, and `#INVITE` or `#CODE`.

use anyhow::Context as _;
use wasm_bindgen::JsValue;
use web_sys::{Url, UrlSearchParams};

use super::{console, dom};
use crate::app::{App, Launch, Opening};
use crate::catalog::Catalog;
use crate::game::Game;
use crate::online::link::{Relay, RelayUrl};
use crate::profile::Scope;
use crate::runner::Journal;
use crate::share::Shared;
use crate::text::{excerpt, phrase};

pub struct Address {
    /// With nothing after its path.
    pub page: String,
    query: UrlSearchParams,
    catalog: &'static Catalog,
}

fn current() -> Url {
    Url::new(&dom::window().location().href().unwrap_or_default()).expect("a page's address is one")
}

/// Changes the address that a reload would open.
fn replace(url: &Url) {
    if let Ok(history) = dom::window().history() {
        history.replace_state_with_url(&JsValue::NULL, "", Some(&url.href())).ok();
    }
}

impl Address {
    /// Also takes the match out of the address, so that a reload offers to continue it and does not begin another.
    pub fn read(catalog: &'static Catalog) -> Self {
        let (url, rest) = (current(), current());
        for key in ["play", "set", "seed"] {
            rest.search_params().delete(key);
        }
        replace(&rest);
        Self { page: url.origin() + &url.pathname(), query: url.search_params(), catalog }
    }

    pub fn apply(&self, launch: &mut Launch) {
        if self.query.has("log") {
            launch.journal = Journal::new(console::Lines::default());
        }
        launch.seed = u64::from_le_bytes(*launch.network.entropy().first_chunk().expect("it has 32 bytes"));
        match self.choose_match(launch) {
            Ok(game) => launch.opening = game.map_or(Opening::Home, Opening::Game),
            Err(error) => launch.profile.problems.push(phrase!("address.refused", error = error.to_string()).into()),
        }
    }

    fn choose_match(&self, launch: &mut Launch) -> anyhow::Result<Option<&'static Game>> {
        if let Some(seed) = self.query.get("seed") {
            launch.seed =
                seed.trim().parse().ok().context(phrase!("address.seed", text = excerpt(&seed)).to_string())?;
        }
        let Some(id) = self.query.get("play") else { return Ok(None) };
        let games = self.catalog.iter().map(|game| game.id).collect::<Vec<_>>().join(", ");
        let unknown = phrase!("address.game", text = excerpt(&id), games = games).to_string();
        let game = self.catalog.find(id.trim()).context(unknown)?;
        let mut options = launch.profile.options(Scope::Game(game)).clone();
        for pair in self.query.get_all("set").iter().filter_map(|pair| pair.as_string()) {
            let (key, value) =
                pair.split_once('=').context(phrase!("address.set", text = excerpt(&pair)).to_string())?;
            options.set(key, value)?;
        }
        (game.plan)(&options)?;
        *launch.profile.options_mut(Scope::Game(game)) = options;
        Ok(Some(game))
    }
}

/// Opens the invite or the share code that is after the `#`. An invite stays there, so that a reload comes back to its seat.
pub fn follow_hash(app: &mut App) {
    let hash = current().hash();
    let hash = js_sys::decode_uri_component(&hash).map_or(hash, String::from);
    let text = hash.trim_start_matches('#');
    if !text.is_empty() {
        app.open_code(text);
    }
    if text.parse::<Shared>().is_ok() {
        forget_hash();
    }
}

pub fn forget_hash() {
    let url = current();
    url.set_hash("");
    replace(&url);
}

/// What the loader has read from `relay.txt`, which may be relative to the page.
pub fn site_relay() -> Option<RelayUrl> {
    let text = dom::element("stage").get_attribute("data-relay").filter(|text| !text.trim().is_empty())?;
    match Relay::at(&Url::new_with_base(text.trim(), &current().href()).ok()?.href()) {
        Ok(Relay::Own(url)) => Some(url),
        _ => None,
    }
}
