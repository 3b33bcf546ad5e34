//! Play with friends: Host, Join, and the rooms on the local network.

use std::rc::Rc;
use std::time::Duration;

use glam::vec2;

use super::join::Join;
use super::relay::RelayChoice;
use super::rules::usual_rules;
use crate::app::screens::tournament::Hall;
use crate::catalog::Catalog;
use crate::game::{Game, Stored};
use crate::input::Devices;
use crate::online::link::{Listing, Nearby, Network, Relay};
use crate::online::{MemberId, Occupant, Opening};
use crate::profile::preferences::NAME;
use crate::profile::{Ground, Profile, Scope};
use crate::scene::form::{fit, is_compact};
use crate::scene::{Frame, Layer, Rect, Sprite, Style, theme};
use crate::text::{msg, plain};
use crate::ui::{Act, Look, Outbox, Page, Prose, Request, Row, Widget, option_rows};

const LEFT: Rect = Rect::new(48.0, 128.0, 540.0, 488.0);
const NEARBY: Rect = Rect::new(660.0, 128.0, 572.0, 488.0);
const MOST_SHOWN: usize = 9;
const LOOK_INTERVAL: Duration = Duration::from_millis(250);

pub struct Friends {
    catalog: &'static Catalog,
    /// What a new room plays, if it can.
    game: &'static Game,
    network: Rc<dyn Network>,
    /// The local network is asked only while this page is on top.
    lookout: Option<Box<dyn Nearby>>,
    rooms: Vec<Listing>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Host,
    Join,
    Rejoin,
    Tournament,
    Name,
    Relay,
    Back,
    /// With the key of its host.
    Nearby([u8; 32]),
}

impl Friends {
    pub fn new(catalog: &'static Catalog, game: &'static Game, network: Rc<dyn Network>) -> Self {
        Self { catalog, game, network, lookout: None, rooms: Vec::new() }
    }

    fn host(&self, profile: &Profile, out: &mut Outbox) {
        let mut offers = self.catalog.room_offers();
        if let Some((game, offer)) = offers.clone().find(|(game, _)| *game == self.game).or(offers.next()) {
            out.request(Request::Host(Opening::New(
                usual_rules(game, offer, profile),
                vec![Occupant::Member(MemberId::HOST)],
            )));
        }
    }

    fn room_row(&self, listing: &Listing) -> Row<Id> {
        let game = self.catalog.find(&listing.game).map(|game| game.title.into()).unwrap_or_default();
        let id = Id::Nearby(listing.invite.address.key);
        let row = Row::new(id, msg("nearby-room"), Widget::Columns(vec![(game, 150.0)]));
        Row { label: plain(&listing.host).into_owned().into(), ..row }
    }
}

impl Page for Friends {
    type Id = Id;
    const NAME: &'static str = "friends";

    fn look(&self) -> Look {
        Look::sheet(LEFT, Look::MAIN)
    }

    fn title(&self) -> &str {
        msg("friends").text()
    }

    fn rows(&self, profile: &Profile) -> Vec<Row<Id>> {
        let relay = match profile.relay() {
            Relay::None => msg("relay-none").into(),
            Relay::Public => msg("relay-public").into(),
            Relay::Own(url) => url.host_str().unwrap_or_default().into(),
        };
        let mut rows = vec![
            Row::new(Id::Host, msg("host-room"), Widget::Tile),
            Row::new(Id::Join, msg("join-room"), Widget::Tile),
        ];
        rows.extend(profile.online.last_invite().map(|_| Row::new(Id::Rejoin, msg("rejoin-room"), Widget::Tile)));
        let is_under_way = profile.tournaments.on(Ground::Here).is_some_and(|tournament| tournament.next().is_some());
        rows.extend([
            Row::new(
                Id::Tournament,
                if is_under_way { msg("tournament.under-way") } else { msg("tournament") },
                Widget::Tile,
            ),
            option_rows::current(Id::Name, Scope::App, &NAME, profile)
                .explained(msg("your-name.online"))
                .after_gap(14.0),
            Row::new(Id::Relay, msg("relay"), Widget::Columns(vec![(relay, 290.0)])),
            Row::button(Id::Back, msg("back.to-games")).after_gap(14.0),
        ]);
        let first_room = rows.len();
        rows.extend(self.rooms.iter().map(|listing| self.room_row(listing)));
        if let Some(row) = rows.get_mut(first_room) {
            row.corner = Some(NEARBY.min + vec2(16.0, 60.0));
        }
        rows
    }

    fn act(&mut self, id: Id, act: Act, profile: &mut Profile, out: &mut Outbox) {
        match (id, act) {
            (Id::Host, _) => self.host(profile, out),
            (Id::Join, _) => out.request(Request::page(Join::default())),
            (Id::Rejoin, _) => {
                if let Some(invite) = profile.online.last_invite() {
                    out.request(Request::Join(invite.clone().into()));
                }
            }
            (Id::Tournament, _) => out.request(Hall { catalog: self.catalog, room: None }.open(profile)),
            (Id::Name, Act::Type(text)) => {
                if let Ok(name @ Stored::Text(_)) = NAME.parse(&text) {
                    profile.choose(Scope::App, &NAME, name);
                }
            }
            (Id::Name, _) => {}
            (Id::Relay, _) => out.request(Request::page(RelayChoice::new(profile))),
            (Id::Back, _) => self.back(out),
            (Id::Nearby(key), _) => {
                if let Some(listing) = self.rooms.iter().find(|listing| listing.invite.address.key == key) {
                    out.request(Request::Join(listing.invite.clone().into()));
                }
            }
        }
        if out.has_requests() {
            self.lookout = None;
        }
    }

    /// The first row has it if there is no room to go back to.
    fn first_focus(&self) -> Option<Id> {
        Some(Id::Rejoin)
    }

    fn refresh(&mut self, _: &Profile) {
        self.lookout = self.lookout.take().or_else(|| self.network.nearby());
    }

    fn poll(&mut self, _: &mut Profile, out: &mut Outbox) {
        let Some(mut rooms) = self.lookout.as_mut().map(|lookout| lookout.rooms()) else { return };
        rooms.truncate(MOST_SHOWN);
        if rooms != self.rooms {
            self.rooms = rooms;
            out.redraw();
        }
    }

    fn next_wake(&self) -> Option<Duration> {
        self.lookout.as_ref().map(|_| LOOK_INTERVAL)
    }

    fn prose(&self, profile: &Profile, _: &Devices) -> Option<Prose> {
        let facts = [msg("friends-by-link"), msg("friends-by-relay")];
        profile.venue.is_browser().then(|| Prose::of(fit(NEARBY.grown(-12.0), Look::ASIDE), &facts))
    }

    fn draw(&self, frame: &mut Frame, profile: &Profile, _: &Devices) {
        if is_compact() || profile.venue.is_browser() {
            return;
        }
        frame.add(Layer::Page, Sprite::rect(NEARBY, theme::PANEL.faded(0.7)).rounded(16.0));
        frame.text(Layer::Page, NEARBY.min + vec2(40.0, 34.0), Style::CAPTION.within(500.0), msg("nearby.heading"));
        if self.rooms.is_empty() {
            let why = if self.lookout.is_some() { msg("nearby.none") } else { msg("nearby.off") };
            frame.paragraph(
                Layer::Page,
                NEARBY.min + vec2(40.0, 82.0),
                Style::regular(18.0, theme::QUIET),
                490.0,
                why.text(),
            );
        }
    }
}
