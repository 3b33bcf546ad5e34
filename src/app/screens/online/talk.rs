//! Saying something: a line typed over a match, and the set phrases for a pad.

use std::time::Duration;

use crate::app::visit::Shared;
use crate::input::{Devices, Nav, Signal};
use crate::online::{PHRASES, Remark};
use crate::profile::Profile;
use crate::profile::preferences::CHAT;
use crate::scene::form::{Gesture, THUMB, fit, is_compact};
use crate::scene::{Frame, Layer, Rect, Sprite, buttons, theme};
use crate::text::msg;
use crate::ui::{Act, Look, Outbox, Page, Request, Row, Screen, TextField};

pub fn empty_field(area: Rect) -> TextField {
    TextField::new(msg("room-say").text(), "", Remark::MAX_TEXT, area)
}

/// Says what is in a field, and empties it. Returns whether it could.
pub fn send(field: &mut TextField, visit: &Shared, out: &mut Outbox) -> bool {
    let is_said = visit.borrow_mut().say(Remark::Text(field.text().trim().into()), out);
    if is_said {
        *field = empty_field(field.area);
    }
    is_said
}

pub struct Phrases {
    pub visit: Shared,
}

impl Page for Phrases {
    type Id = u8;
    const NAME: &'static str = "phrases";

    fn look(&self) -> Look {
        Look::dialog(460.0, 0.0, PHRASES.len())
    }

    fn title(&self) -> &str {
        msg("room-say").text()
    }

    fn rows(&self, _: &Profile) -> Vec<Row<u8>> {
        (0..).zip(PHRASES).map(|(index, phrase)| Row::button(index, phrase).explained(msg("room-say.phrase"))).collect()
    }

    fn act(&mut self, index: u8, _: Act, _: &mut Profile, out: &mut Outbox) {
        self.visit.borrow_mut().say(Remark::Phrase(index), out);
        out.close();
    }
}

/// The match goes on under it.
pub struct ChatBar {
    visit: Shared,
    /// Where the lines go, above the field.
    log: Rect,
    field: TextField,
}

impl ChatBar {
    pub fn new(visit: Shared, log: Rect) -> Self {
        let field = empty_field(Rect::new(log.min.x, log.max.y + 6.0, log.size().x, fit(34.0, 60.0)));
        Self { visit, log, field }
    }
}

impl Screen for ChatBar {
    fn name(&self) -> &'static str {
        "chat"
    }

    fn handle(&mut self, signal: Signal, _: &mut Profile, _: &Devices, out: &mut Outbox) {
        let wants_phrases = signal == Signal::Action(CHAT.key)
            || (signal.nav() == Some(Nav::Accept) && self.field.text().trim().is_empty());
        match signal.nav() {
            Some(Nav::Back) => out.close(),
            _ if wants_phrases => {
                out.close();
                out.request(Request::page(Phrases { visit: self.visit.clone() }));
            }
            Some(Nav::Accept) if send(&mut self.field, &self.visit, out) => out.close(),
            _ => {}
        }
    }

    fn update(&mut self, _: Duration, _: &mut Profile, _: &Devices, out: &mut Outbox) {
        if self.field.take_finished() && send(&mut self.field, &self.visit, out) {
            out.close();
        }
    }

    fn draw(&self, frame: &mut Frame, _: &Profile, devices: &Devices, _: bool) {
        let ground = Rect { min: self.log.min, max: self.field.area.max }.grown(10.0);
        frame.add(Layer::Page, Sprite::rect(ground, theme::BACKGROUND.faded(0.85)).rounded(12.0));
        self.visit.borrow().chat.draw(frame, Layer::Page, self.log, false);
        self.field.draw(frame, Layer::Page);
        if is_compact() {
            let button = Rect::new(ground.max.x, self.field.area.center().y - THUMB / 2.0, 180.0, THUMB);
            buttons::with_label(frame, Layer::Page, button, Gesture::Hold(CHAT.key), msg("touch-phrases"));
            buttons::back(frame);
        }
        let prompt = if devices.touch_was_last() { msg("touch-to-talk") } else { msg("room-say.prompt") };
        self.field.draw_prompt(frame, Layer::Page, prompt);
    }

    fn is_moving(&self) -> bool {
        false
    }

    fn field(&self) -> Option<&TextField> {
        Some(&self.field)
    }

    fn field_mut(&mut self) -> Option<&mut TextField> {
        Some(&mut self.field)
    }
}
