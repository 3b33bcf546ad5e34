//! The app by fingers alone, as on a phone.

mod play;
mod screens;

use carom::app::{Launch, Opening};
use carom::games;
use carom::input::{Event, Phase, Touch};
use carom::profile::{Browser, Profile, Venue};
use carom::runner::Scheduler;
use carom::scene::form::Gesture;
use carom::scene::{Layer, Rect, buttons};
use carom::storage::{Disk, Folders, Store};
use glam::{Vec2, vec2};
use tempfile::TempDir;

use crate::driver::{Driver, game};

pub const PAGE: &str = "https://carom.example/play/";

pub fn browser() -> Venue {
    Venue::Browser(Browser { page: PAGE.into(), relay: None, can_fill_screen: false })
}

impl Driver {
    pub fn phone(folder: TempDir, opening: Opening, pairs: &str) -> Self {
        let mut profile =
            Profile::open(&games::ALL, Store::new(Disk, Folders::all_in(folder.path())), Scheduler::Slices);
        profile.venue = browser();
        let mut driver = Self::launch(Launch { opening, ..Launch::new(&games::ALL, profile) }, folder, pairs);
        driver.become_phone().wait();
        driver
    }

    pub fn become_phone(&mut self) -> &mut Self {
        self.app.devices.expect_touch();
        self.app.set_cramped(true);
        self
    }

    pub fn phone_at_home() -> Self {
        Self::phone(TempDir::new().unwrap(), Opening::Home, "")
    }

    pub fn phone_at_card(id: &str, pairs: &str) -> Self {
        Self::phone(TempDir::new().unwrap(), Opening::Game(game(id)), pairs)
    }

    pub fn phone_playing(id: &str, pairs: &str) -> Self {
        let mut driver = Self::phone_at_card(id, pairs);
        driver.touch_text("Tap to start").expect("playing").ticks(1);
        driver
    }

    pub fn finger(&mut self, finger: i32, phase: Phase, place: Vec2) -> &mut Self {
        self.send(Event::Touch(Touch { finger, phase, place }))
    }

    pub fn touch_at(&mut self, place: Vec2) -> &mut Self {
        self.finger(9, Phase::Landed, place).finger(9, Phase::Lifted, place)
    }

    /// With a tick after each of its ten steps, and a rest before the finger is lifted.
    pub fn swipe(&mut self, from: Vec2, to: Vec2) -> &mut Self {
        self.finger(9, Phase::Landed, from);
        for step in 1..=10 {
            self.finger(9, Phase::Moved, from.lerp(to, step as f32 / 10.0)).ticks(1);
        }
        self.ticks(8).finger(9, Phase::Lifted, to)
    }

    /// Drags whatever is at the left of the stage until a text is in view.
    #[track_caller]
    pub fn scroll_to(&mut self, label: &str) -> Rect {
        for by in [[-170.0; 16], [170.0; 16]].concat() {
            let frame = self.frame();
            let is_on_top =
                |layer| layer == Layer::Page || ["playing", "editor", "brick_editor"].contains(&self.app.screen());
            if let Some((found, _)) =
                frame.labels().filter(|(found, text)| *text == label && is_on_top(found.layer)).last()
            {
                return frame.extent(found);
            }
            self.swipe(vec2(140.0, 400.0), vec2(140.0, 400.0 + by));
        }
        panic!("no '{label}' on {}, among {:?}", self.app.screen(), self.texts());
    }

    #[track_caller]
    pub fn touch_text(&mut self, label: &str) -> &mut Self {
        let place = self.scroll_to(label).center();
        self.touch_at(place).wait()
    }

    pub fn touch_back(&mut self) -> &mut Self {
        self.touch_at(buttons::BACK.center()).wait()
    }

    /// The middle of the button of an action.
    #[track_caller]
    pub fn button_of(&self, key: &'static str) -> Vec2 {
        let frame = self.frame();
        frame.targets().iter().find(|target| target.gesture == Gesture::Hold(key)).expect(key).area.center()
    }

    #[track_caller]
    pub fn touch_button(&mut self, key: &'static str) -> &mut Self {
        self.touch_at(self.button_of(key)).ticks(1)
    }
}
