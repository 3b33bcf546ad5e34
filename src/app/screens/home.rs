//! Home: the list of games.

use std::rc::Rc;

use glam::{Vec2, vec2};

use super::about::About;
use super::create::Create;
use super::files::Files;
use super::game_menu::GameMenu;
use super::online::Friends;
use super::replays::Replays;
use super::settings::Settings;
use crate::catalog::Catalog;
use crate::game::Game;
use crate::input::Devices;
use crate::online::link::Network;
use crate::profile::Profile;
use crate::scene::form::fit;
use crate::scene::{Color, Frame, Layer, Rect, Sprite, Style, theme};
use crate::sim::Rng;
use crate::text::{Message, msg};
use crate::ui::{Act, Look, Outbox, Page, PageScreen, Request, Row, Widget};

pub struct Home {
    pub catalog: &'static Catalog,
    pub network: Rc<dyn Network>,
    /// For the seeds of the screens that it opens.
    pub rng: Rng,
    /// The game whose picture is shown, which is the one that last had the focus.
    pub game: &'static Game,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Game(&'static Game),
    Friends,
    Create,
    Replays,
    Settings,
    About,
    Files,
    Quit,
}

impl Page for Home {
    type Id = Id;
    const NAME: &'static str = "home";

    fn look(&self) -> Look {
        Look::sheet(Rect::new(48.0, 162.0, 440.0, 460.0), Rect::new(24.0, 110.0, 690.0, 604.0))
    }

    fn title(&self) -> &str {
        ""
    }

    fn rows(&self, profile: &Profile) -> Vec<Row<Id>> {
        let (last, label) =
            if profile.venue.is_browser() { (Id::Files, msg("files")) } else { (Id::Quit, msg("quit")) };
        let games = profile.games().map(|game| Row::new(Id::Game(game), game.title, Widget::Tile));
        games
            .chain([
                Row::new(Id::Friends, msg("friends"), Widget::Tile),
                Row::button(Id::Create, msg("create")).after_gap(8.0),
                Row::button(Id::Replays, msg("replays")).beside(),
                Row::button(Id::Settings, msg("settings")).beside(),
                Row::button(Id::About, msg("about")).beside(),
                Row::button(last, label).beside(),
            ])
            .collect()
    }

    fn act(&mut self, id: Id, _: Act, _: &mut Profile, out: &mut Outbox) {
        match id {
            Id::Game(game) => out.open(PageScreen::new(GameMenu::new(self.catalog.entry(game), self.rng.next_u64()))),
            Id::Friends => out.request(Request::page(Friends::new(self.catalog, self.game, self.network.clone()))),
            Id::Settings => out.open(PageScreen::new(Settings { game: self.game })),
            Id::Replays => out.open(PageScreen::new(Replays::new(self.catalog))),
            Id::Create => out.request(Request::page(Create::new(self.catalog, self.rng.next_u64()))),
            Id::About => out.open(PageScreen::new(About)),
            Id::Files => out.open(PageScreen::new(Files)),
            Id::Quit => out.request(Request::Quit),
        }
    }

    fn focused(&mut self, id: Id) {
        if let Id::Game(game) = id {
            self.game = game;
        }
    }

    fn back(&mut self, _: &mut Outbox) {}

    fn back_label(&self) -> Option<Message> {
        None
    }

    fn first_focus(&self) -> Option<Id> {
        Some(Id::Game(self.game))
    }

    fn showcase(&self) -> Option<&'static Game> {
        Some(self.game)
    }

    fn draw(&self, frame: &mut Frame, _: &Profile, _: &Devices) {
        draw_logo(frame, fit(vec2(68.0, 92.0), vec2(44.0, 48.0)));
    }
}

/// The name, with a ball that has just caromed off the line under it. `left` is the middle of its left edge.
pub fn draw_logo(frame: &mut Frame, left: Vec2) {
    frame.text(Layer::Page, left, Style::bold(64.0, theme::TEXT).tracked(0.17), "CAROM");
    let (start, bounce, ball) = (left + vec2(4.0, 42.0), left + vec2(286.0, 42.0), left + vec2(334.0, -12.0));
    frame.add(Layer::Page, Sprite::line(start, bounce, 3.0, theme::BLUE.faded(0.8)).fading(1.0));
    frame.add(Layer::Page, Sprite::wedge(bounce, ball, 14.0, theme::BLUE.faded(0.8)).tapered(0.82));
    if frame.is_rich() {
        frame.add(Layer::Page, Sprite::glow(ball, 40.0, theme::BLUE.faded(0.7)));
    }
    frame.add(Layer::Page, Sprite::circle(ball, 9.0, Color::WHITE));
}
