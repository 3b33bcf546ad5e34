//! Every weapon and item, with what it does, and each weapon firing.

use std::time::Duration;

use glam::{IVec2, vec2};

use crate::games::tanks::art::weapons::{card, draw_icon};
use crate::games::tanks::hud::shelves::{self, Shelves, WINDOW};
use crate::games::tanks::sim::design::Figures;
use crate::games::tanks::sim::{Ware, Weapon};
use crate::games::tanks::view::Demo;
use crate::input::{Button, Devices, Key, Nav, PadControl, Signal};
use crate::profile::Profile;
use crate::runner::{Clock, Due};
use crate::scene::form::{fit, is_compact};
use crate::scene::{Frame, Layer, Rect, Sprite, Style, buttons, theme, widgets};
use crate::text::msg;
use crate::ui::{Focus, Outbox, Screen, sounds};

const BACK: Rect = Rect::new(1104.0, 654.0, 144.0, 44.0);
/// After this long without input the weapon stops firing, so that a forgotten screen costs nothing.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Weapons {
    chosen: Ware,
    demo: Option<Demo>,
    clock: Clock,
    idle: Duration,
}

impl Weapons {
    pub fn new() -> Self {
        let (chosen, demo) = (Weapon::SHELL.into(), Some(Demo::new(Weapon::SHELL)));
        Self { chosen, demo, clock: Clock::default(), idle: Duration::ZERO }
    }

    fn shelves(&self) -> Shelves {
        Shelves::of(|_| true, Some(self.chosen))
    }

    fn choose(&mut self, ware: Ware, out: &mut Outbox) {
        if std::mem::replace(&mut self.chosen, ware) != ware {
            self.demo = if let Ware::Weapon(weapon) = ware { Some(Demo::new(weapon)) } else { None };
            out.cue(sounds::MOVE.cue());
        }
    }
}

impl Screen for Weapons {
    fn name(&self) -> &'static str {
        "weapons"
    }

    fn handle(&mut self, signal: Signal, _: &mut Profile, _: &Devices, out: &mut Outbox) {
        self.idle = Duration::ZERO;
        let is_on_back = matches!(signal, Signal::Click(Button::Left, place) if BACK.contains(place) && !is_compact());
        let step = match (signal, signal.nav()) {
            (_, nav) if is_on_back || matches!(nav, Some(Nav::Back | Nav::Accept)) => {
                out.cue(sounds::BACK.cue());
                return out.close();
            }
            (Signal::Pointer(place), _) => return self.choose(self.shelves().at(place).unwrap_or(self.chosen), out),
            (Signal::Click(Button::Left, place), _) => {
                let shelves = self.shelves();
                return self.choose(shelves.behind_tab(place).or(shelves.at(place)).unwrap_or(self.chosen), out);
            }
            (_, Some(Nav::Left)) => IVec2::NEG_X,
            (_, Some(Nav::Right)) => IVec2::X,
            (_, Some(Nav::Up)) => IVec2::NEG_Y,
            (_, Some(Nav::Down)) => IVec2::Y,
            _ => return,
        };
        self.choose(self.shelves().beside(self.chosen, step), out);
    }

    fn update(&mut self, elapsed: Duration, _: &mut Profile, _: &Devices, _: &mut Outbox) {
        self.idle += elapsed;
        let is_moving = self.is_moving();
        if let (Due::Ticks(ticks), Some(demo), true) = (self.clock.advance(elapsed), &mut self.demo, is_moving) {
            for _ in 0..ticks {
                demo.tick();
            }
        }
    }

    fn draw(&self, frame: &mut Frame, _: &Profile, devices: &Devices, _: bool) {
        let layer = Layer::Page;
        frame.text(layer, fit(vec2(20.0, 60.0), vec2(100.0, 43.0)), Style::display(42.0, theme::TEXT), msg("weapons"));
        let shelves = self.shelves();
        shelves.draw(frame, layer);
        for (ware, cell) in shelves.cells() {
            let place = shelves::label_cell(frame, layer, cell, ware, 0.0);
            draw_icon(frame, layer, place, 1.4, ware);
            if ware == self.chosen {
                frame.add(layer, Sprite::rect(cell.grown(2.0), theme::BLUE).rounded(11.0).outlined(3.0));
            }
        }
        if let Some(demo) = &self.demo {
            demo.draw(frame, WINDOW, self.clock.blend());
        }
        let figures =
            if let Ware::Weapon(weapon) = self.chosen { weapon.design().figures() } else { Figures::default() };
        shelves::draw_details(frame, layer, self.chosen, figures, self.demo.is_some());
        if is_compact() {
            return buttons::back(frame);
        }
        let (arrows, back) = match devices.pad_was_last() {
            true => (msg("hint.d-pad"), PadControl::East.label()),
            false => (msg("editor-control.arrows"), Key::Escape.label()),
        };
        let x = widgets::hint(frame, layer, vec2(24.0, BACK.center().y), arrows.text(), msg("shop-choose").text());
        widgets::hint(frame, layer, vec2(x, BACK.center().y), back, msg("back").text());
        frame.add(layer, Sprite::rect(BACK, theme::LINE).rounded(10.0));
        frame.text(layer, BACK.center(), Style::bold(20.0, theme::TEXT).centered(), msg("back"));
    }

    fn is_moving(&self) -> bool {
        self.demo.is_some() && self.idle < PATIENCE
    }

    fn is_opaque(&self) -> bool {
        true
    }

    fn focus(&self) -> Option<Focus<'_>> {
        let name = card(self.chosen).name;
        Some(Focus { name: name.id(), label: name.text() })
    }

    fn claims(&self, signal: Signal) -> bool {
        signal.nav().is_some()
    }
}
