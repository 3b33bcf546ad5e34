//! Home: a card for each game, and for what else there is to do.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use glam::{Vec2, vec2};

use super::about::About;
use super::calendar::Calendar;
use super::create::Create;
use super::files::Files;
use super::game_menu::GameMenu;
use super::online::Friends;
use super::records::Records;
use super::replays::Replays;
use super::settings::Settings;
use crate::app::gallery::Gallery;
use crate::app::occasions;
use crate::catalog::daily::Daily;
use crate::catalog::{Catalog, Entry};
use crate::game::Game;
use crate::input::Devices;
use crate::online::link::Network;
use crate::profile::preferences::REDUCE_MOTION;
use crate::profile::{MEDALS, Profile};
use crate::scene::form::{THUMB, fit, is_compact};
use crate::scene::{Color, Frame, Layer, Quality, Rect, STAGE, Sprite, Style, theme};
use crate::sim::Rng;
use crate::text::{Message, msg, phrase};
use crate::ui::{Act, Look, Outbox, Page, PageScreen, Request, Row, Widget, card};

const GAP: f32 = 16.0;
/// The width of the column of small cards.
const NARROW: f32 = 288.0;

pub struct Home {
    pub catalog: &'static Catalog,
    pub network: Rc<dyn Network>,
    pub gallery: Rc<RefCell<Gallery>>,
    /// For the seeds of the screens that it opens.
    pub rng: Rng,
    /// The game that last had the focus, and whether it still does.
    pub game: &'static Game,
    pub is_on_game: bool,
}

/// The room for the games' cards, for the line of cards under them, and for the buttons under that.
fn bands() -> [Rect; 3] {
    let full =
        [(108.0, 330.0), (454.0, 102.0), (568.0, 44.0)].map(|(top, height)| Rect::new(48.0, top, 1184.0, height));
    fit(full, [(92.0, 386.0), (494.0, 116.0), (622.0, THUMB)].map(|(top, height)| Rect::new(24.0, top, 1232.0, height)))
}

/// Cuts `area` into `count` equal cards along the unit `axis`.
fn divided(area: Rect, axis: Vec2, count: usize) -> impl Iterator<Item = Rect> {
    let pitch = axis * (area.size() + GAP) / count as f32;
    let size = area.size() * (1.0 - axis) + pitch - axis * GAP;
    (0..count)
        .map(move |n| area.min + pitch * n as f32)
        .map(move |min| Rect { min: min.round(), max: (min + size).round() })
}

/// The wide part of a band, and the narrow one to its right.
fn split(band: Rect) -> [Rect; 2] {
    let edge = band.max.x - NARROW;
    [Rect { max: band.max.with_x(edge - GAP), ..band }, Rect { min: band.min.with_x(edge), ..band }]
}

impl Home {
    /// The large cards side by side, and then the small ones down a column.
    fn posters(&self) -> impl Iterator<Item = (&'static Entry, Rect)> {
        let (large, small): (Vec<&'static Entry>, Vec<_>) =
            self.catalog.entries.iter().copied().partition(|entry| entry.poster.is_large);
        let [wide, narrow] = split(bands()[0]);
        let places = divided(wide, Vec2::X, large.len()).chain(divided(narrow, Vec2::Y, small.len()));
        large.into_iter().chain(small).zip(places)
    }

    fn signs() -> impl Iterator<Item = Rect> {
        let [wide, narrow] = split(bands()[1]);
        divided(wide, Vec2::X, 2).chain([narrow])
    }

    fn draw_honours(&self, frame: &mut Frame, profile: &Profile) {
        let each = self.catalog.entries.iter().map(|entry| (entry.poster.stars)(profile));
        let [earned, all] = each.fold([0; 2], |sum, own| [sum[0] + own[0], sum[1] + own[1]]);
        let (right, [first, second]) = (bands()[0].max.x, fit([52.0, 78.0], [28.0, 62.0]));
        let medals = phrase!("medals.count", earned = profile.medals().count(), all = MEDALS.len());
        frame.text(Layer::Page, vec2(right, first), Style::bold(fit(18.0, 26.0), theme::GOLD).right(), medals);
        let stars = phrase!("home-stars", earned = earned, all = all);
        frame.text(Layer::Page, vec2(right, second), Style::regular(17.0, theme::QUIET).right(), stars);
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Game(&'static Game),
    Friends,
    Daily,
    Create,
    Records,
    Replays,
    Settings,
    About,
    Files,
    Quit,
}

impl Page for Home {
    type Id = Id;
    const NAME: &'static str = "home";
    const TAKES_CODES: bool = true;

    fn look(&self) -> Look {
        Look::Sheet { rows: fit(Rect { min: STAGE.min, max: bands()[2].max }, STAGE) }
    }

    fn title(&self) -> &str {
        ""
    }

    fn rows(&self, profile: &Profile) -> Vec<Row<Id>> {
        let (last, label) =
            if profile.venue.is_browser() { (Id::Files, msg("files")) } else { (Id::Quit, msg("quit")) };
        let mut rows = Vec::new();
        for (entry, place) in self.posters() {
            let title = entry.game.title;
            // A small card has no room for a caption, and leaves its tagline to the line of help.
            let (caption, help) = match entry.poster.is_large {
                true => ((entry.poster.caption)(profile).unwrap_or_else(|| title.help().into()), ""),
                false => (String::new(), title.help().text()),
            };
            rows.push(
                Row::new(Id::Game(entry.game), title, Widget::Card { ink: theme::TEXT, caption })
                    .explained(help)
                    .at(place),
            );
        }
        let twist = Daily::of((profile.today)()).name;
        // The compact form has no room for both.
        let today = match occasions::streak(profile).filter(|_| !is_compact()) {
            Some(streak) => phrase!("daily.caption", twist = twist, streak = streak).to_string(),
            None => twist.into(),
        };
        let signs = [
            (Id::Friends, msg("friends"), msg("friends").help().into(), theme::MINT),
            (Id::Daily, msg("daily"), today, theme::GOLD),
            (Id::Create, msg("create"), msg("create.caption").into(), theme::VIOLET),
        ];
        for ((id, label, caption, ink), place) in signs.into_iter().zip(Self::signs()) {
            rows.push(Row::new(id, label, Widget::Card { ink, caption }).explained("").at(place));
        }
        let mut place = Rect { max: bands()[2].max.with_x(bands()[2].min.x), ..bands()[2] };
        for row in [
            Row::button(Id::Records, msg("records")),
            Row::button(Id::Replays, msg("replays")),
            Row::button(Id::Settings, msg("settings")),
            Row::button(Id::About, msg("about")),
            Row::button(last, label),
        ] {
            place = Rect::new(place.max.x, place.min.y, row.natural_width().max(fit(130.0, 200.0)), place.size().y);
            rows.push(row.at(place));
        }
        rows
    }

    fn act(&mut self, id: Id, _: Act, profile: &mut Profile, out: &mut Outbox) {
        match id {
            Id::Game(game) => out.open(PageScreen::new(GameMenu::new(self.catalog.entry(game), self.rng.next_u64()))),
            Id::Friends => out.request(Request::page(Friends::new(self.catalog, self.game, self.network.clone()))),
            Id::Settings => out.open(PageScreen::new(Settings::new(self.game))),
            Id::Daily => out.request(Request::page(Calendar::new(self.catalog, self.gallery.clone(), profile))),
            Id::Records => out.request(Request::page(Records::new(self.catalog))),
            Id::Replays => out.open(PageScreen::new(Replays::new(self.catalog))),
            Id::Create => out.request(Request::page(Create::new(self.catalog, self.rng.next_u64()))),
            Id::About => out.open(PageScreen::new(About)),
            Id::Files => out.open(PageScreen::new(Files)),
            Id::Quit => out.request(Request::Quit),
        }
    }

    fn focused(&mut self, id: Id) {
        self.is_on_game = matches!(id, Id::Game(_));
        if let Id::Game(game) = id {
            self.game = game;
        }
    }

    fn advance(&mut self, elapsed: Duration, profile: &Profile) {
        let may_move = profile.quality() >= Quality::High && !profile.preferences().get(&REDUCE_MOTION);
        self.gallery.borrow_mut().play(Some(self.game).filter(|_| self.is_on_game && may_move), elapsed);
    }

    fn is_moving(&self) -> bool {
        self.gallery.borrow().is_playing()
    }

    fn back(&mut self, _: &mut Outbox) {}

    fn back_label(&self) -> Option<Message> {
        None
    }

    fn first_focus(&self) -> Option<Id> {
        Some(Id::Game(self.game))
    }

    fn draw(&self, frame: &mut Frame, profile: &Profile, _: &Devices) {
        draw_logo(frame, fit(vec2(52.0, 52.0), vec2(36.0, 42.0)));
        self.draw_honours(frame, profile);
        for (entry, place) in self.posters() {
            card::draw_face(frame, place, self.gallery.borrow().picture(entry.game));
        }
        for place in Self::signs() {
            card::draw_face(frame, place, None);
        }
    }
}

/// The name, with a ball that has just caromed off the line under it. `left` is the middle of its left edge.
pub fn draw_logo(frame: &mut Frame, left: Vec2) {
    frame.text(Layer::Page, left, Style::display(58.0, theme::TEXT).outlined().tracked(0.08), "CAROM");
    let (start, bounce, ball) = (left + vec2(4.0, 36.0), left + vec2(240.0, 36.0), left + vec2(284.0, -14.0));
    frame.add(Layer::Page, Sprite::line(start, bounce, 3.0, theme::BLUE.faded(0.8)).fading(1.0));
    frame.add(Layer::Page, Sprite::wedge(bounce, ball, 14.0, theme::BLUE.faded(0.8)).tapered(0.82));
    if frame.is_rich() {
        frame.add(Layer::Page, Sprite::glow(ball, 40.0, theme::BLUE.faded(0.7)));
    }
    frame.add(Layer::Page, Sprite::circle(ball, 9.0, Color::WHITE));
}
