//! Screens that are a menu with something around it, which is most of them.

use std::time::Duration;

use glam::vec2;

use super::{Act, Focus, Look, Menu, Outbox, Prose, Row, Screen, TextField, Widget, sounds};
use crate::game::Game;
use crate::input::{Devices, Key, Nav, PadControl, Signal};
use crate::profile::preferences::SWITCH_SCREEN;
use crate::profile::{Profile, Scope};
use crate::scene::form::{self, fit};
use crate::scene::{Frame, Layer, Rect, STAGE, Sprite, Style, buttons, theme, widgets};
use crate::text::{Message, msg};

pub trait Page {
    type Id: Copy + PartialEq;
    /// Its name in the log.
    const NAME: &'static str;
    /// Whether its cells hold values that can be cleared, and are not buttons.
    const CELLS_CLEAR: bool = true;
    /// Whether a share code or an invite that is pasted on it is opened.
    const TAKES_CODES: bool = false;

    fn look(&self) -> Look;
    fn title(&self) -> &str;
    fn rows(&self, profile: &Profile) -> Vec<Row<Self::Id>>;
    fn act(&mut self, id: Self::Id, act: Act, profile: &mut Profile, out: &mut Outbox);

    /// Draws whatever it has besides its title and rows.
    fn draw(&self, _: &mut Frame, _: &Profile, _: &Devices) {}
    /// Text that it shows, and that scrolls if it is long.
    fn prose(&self, _: &Profile, _: &Devices) -> Option<Prose> {
        None
    }
    /// Draws what lies between its rows, which is hidden while they are scrolled, and in the compact form.
    fn draw_headings(&self, _: &mut Frame) {}
    /// Draws what lies on its rows, wherever the menu has them.
    fn draw_over(&self, _: &mut Frame, _: &Menu<Self::Id>) {}
    /// Sees each signal before the menu does, and returns whether it has used it up.
    fn intercept(&mut self, _: Signal, _: &mut Profile, _: &mut Outbox) -> bool {
        false
    }
    fn back(&mut self, out: &mut Outbox) {
        out.close();
    }
    /// What going back is called, if it leads anywhere.
    fn back_label(&self) -> Option<Message> {
        Some(msg("back"))
    }
    /// The row that starts with the focus, if not the first.
    fn first_focus(&self) -> Option<Self::Id> {
        None
    }
    /// Where it is, if it has several steps. The focus starts afresh whenever this changes.
    fn step(&self) -> usize {
        0
    }
    /// Told which row has the focus, whenever that may have changed.
    fn focused(&mut self, _: Self::Id) {}
    fn showcase(&self) -> Option<&'static Game> {
        None
    }
    /// A text field of its own, beside its rows.
    fn field(&self) -> Option<&TextField> {
        None
    }
    fn field_mut(&mut self) -> Option<&mut TextField> {
        None
    }
    /// Called whenever its field or the devices may have changed.
    fn follow(&mut self, _: &Profile, _: &Devices) {}
    /// Looks in on its jobs. It is called before [`Self::follow`].
    fn poll(&mut self, _: &mut Profile, _: &mut Outbox) {}
    /// Lets time pass, for a page that moves by itself.
    fn advance(&mut self, _: Duration, _: &Profile) {}
    fn is_moving(&self) -> bool {
        false
    }
    /// Whether it has a job in the background.
    fn is_busy(&self) -> bool {
        false
    }
    /// How soon it must be polled, even if nothing happens.
    fn next_wake(&self) -> Option<Duration> {
        None
    }
    /// Whether it wants every press, so that none works as a shortcut.
    fn takes_all_keys(&self) -> bool {
        false
    }
    /// Called once, when it first comes to the top.
    fn opened(&mut self, _: &mut Outbox) {}
    /// Called when it comes to the top, and when the player's files have been changed from outside it.
    fn refresh(&mut self, _: &Profile) {}
    fn leave(&mut self, _: &mut Profile) {}
}

pub struct PageScreen<P: Page> {
    page: P,
    menu: Menu<P::Id>,
    step: usize,
    /// How far its prose is scrolled.
    read: f32,
}

impl<P: Page> PageScreen<P> {
    pub fn new(page: P) -> Self {
        Self { step: page.step(), menu: Menu::new(page.look().layout()), page, read: 0.0 }
    }

    pub fn boxed(page: P) -> Box<dyn Screen>
    where
        P: 'static,
    {
        Box::new(Self::new(page))
    }

    fn focus_id(&self) -> Option<P::Id> {
        self.menu.focused().map(|row| row.id)
    }

    /// Returns whether the signal was for its prose.
    fn scroll_prose(&mut self, signal: Signal, prose: &Prose) -> bool {
        const STEP: f32 = 90.0;
        let by = match (signal, signal.nav()) {
            (Signal::Scroll { at, by }, _) if prose.area.grown(40.0).contains(at) => -by,
            (Signal::Wheel(notches), _) => -STEP * notches as f32,
            (_, Some(Nav::Up)) if self.menu.is_one_line() => -STEP,
            (_, Some(Nav::Down)) if self.menu.is_one_line() => STEP,
            _ => return false,
        };
        let overflow = prose.overflow();
        self.read = (self.read + by).clamp(0.0, overflow);
        overflow > 0.0
    }

    fn draw_hints(&self, frame: &mut Frame, profile: &Profile, devices: &Devices) {
        let pad = devices.pad_was_last();
        let [accept, back, sideways, clear] = if pad {
            [PadControl::South.label(), PadControl::East.label(), msg("hint.d-pad").text(), PadControl::West.label()]
        } else {
            [Key::Enter.label(), Key::Escape.label(), msg("hint.arrows").text(), Key::Delete.label()]
        };
        let hints: &[_] = match self.menu.focused().map(|row| &row.widget) {
            Some(Widget::Tile | Widget::Card { .. } | Widget::Stars(Some(_))) => &[(accept, msg("hint.play"))],
            Some(Widget::Stepper(_) | Widget::Number(_) | Widget::Slider { .. }) => &[(sideways, msg("hint.change"))],
            Some(Widget::Field { .. }) => &[(accept, if pad { msg("hint-type") } else { msg("hint-next") })],
            Some(Widget::Switch(_)) => &[(accept, msg("hint.switch"))],
            Some(Widget::Cells(_)) if P::CELLS_CLEAR => &[(accept, msg("hint.change")), (clear, msg("hint.clear"))],
            _ => &[(accept, msg("hint.select"))],
        };
        let mut at = vec2(72.0, 682.0);
        for (key, meaning) in hints.iter().copied().chain(self.page.back_label().map(|label| (back, label))) {
            at.x = widgets::hint(frame, Layer::Page, at, key, meaning.text());
        }
        if profile.venue.has_action(&SWITCH_SCREEN) {
            profile.hud(Scope::App, devices).hint(frame, Layer::Page, at, &SWITCH_SCREEN);
        }
    }
}

impl<P: Page> Screen for PageScreen<P> {
    fn name(&self) -> &'static str {
        P::NAME
    }

    fn handle(&mut self, signal: Signal, profile: &mut Profile, devices: &Devices, out: &mut Outbox) {
        let prose = self.page.prose(profile, devices);
        if self.page.intercept(signal, profile, out) || prose.is_some_and(|prose| self.scroll_prose(signal, &prose)) {
            return;
        }
        if signal.nav() == Some(Nav::Back) {
            out.cue(sounds::BACK.cue());
            return self.page.back(out);
        }
        let before = (self.focus_id(), self.menu.column());
        match self.menu.handle(signal) {
            Some((id, act)) => {
                if matches!(act, Act::Press | Act::PressCell(_)) {
                    out.cue(sounds::ACCEPT.cue());
                }
                self.page.act(id, act, profile, out);
            }
            None if before != (self.focus_id(), self.menu.column()) => out.cue(sounds::MOVE.cue()),
            None => {}
        }
        let has_come_to_it = before.0 != self.focus_id() && devices.touch_was_last();
        if let Some(field) = self.menu.field_mut().filter(|_| has_come_to_it) {
            field.wants_keyboard = true;
        }
    }

    fn update(&mut self, elapsed: Duration, profile: &mut Profile, devices: &Devices, out: &mut Outbox) {
        if let Some((id, act)) = self.menu.update(elapsed) {
            self.page.act(id, act, profile, out);
        }
        self.page.advance(elapsed, profile);
        self.page.poll(profile, out);
        self.page.follow(profile, devices);
        let opening = self.focus_id().is_none();
        self.menu.layout = self.page.look().layout();
        self.menu.set_rows(self.page.rows(profile));
        if opening {
            self.page.opened(out);
        }
        let is_new_step = std::mem::replace(&mut self.step, self.page.step()) != self.step || opening;
        if let Some(id) = self.page.first_focus().filter(|_| is_new_step) {
            self.menu.focus_on(id);
        }
        if let Some(id) = self.focus_id() {
            self.page.focused(id);
        }
    }

    fn draw(&self, frame: &mut Frame, profile: &Profile, devices: &Devices, over_match: bool) {
        let help = self.menu.focused().filter(|row| row.widget != Widget::Tile).map_or("", |row| &row.help);
        // A dialog has no line of hints to say so in.
        let needs_hint = self.menu.field().is_some() && matches!(self.page.look(), Look::Dialog { .. });
        let help = if needs_hint && devices.pad_was_last() { msg("hint-type.by-pad").text() } else { help };
        let quiet = Style::regular(16.0, theme::QUIET);
        match self.page.look() {
            Look::Sheet { rows } => {
                if over_match {
                    // Where a picture of the game would be, the match itself stays in view.
                    let edge = if self.page.showcase().is_some() { rows.max.x + 32.0 } else { STAGE.max.x };
                    let foot = fit(620.0, Look::BODY.max.y);
                    for part in [Rect::new(0.0, 0.0, edge, foot), Rect { min: vec2(0.0, foot), max: STAGE.max }] {
                        frame.add(Layer::PageFill, Sprite::rect(part, theme::BACKGROUND));
                    }
                }
                let title = Style::display(42.0, theme::TEXT);
                if form::is_compact() {
                    frame.text(Layer::Page, vec2(100.0, 43.0), title.within(620.0), self.page.title());
                    if rows.max.y <= Look::BODY.max.y {
                        widgets::line_or_two(frame, Layer::Page, vec2(40.0, 682.0), quiet, 1200.0, help);
                    }
                } else {
                    frame.text(Layer::Page, vec2(70.0, 82.0), title, self.page.title());
                    widgets::line_or_two(frame, Layer::Page, vec2(72.0, 640.0), quiet, 1150.0, help);
                    self.draw_hints(frame, profile, devices);
                }
            }
            Look::Dialog { panel, rows } => {
                if over_match {
                    frame.add(Layer::PageFill, Sprite::rect(STAGE, theme::BACKGROUND.faded(0.55)));
                }
                widgets::panel(frame, Layer::Page, panel, theme::LINE);
                let title = Style::display(34.0, theme::TEXT).centered().within(rows.size().x);
                frame.text(Layer::Page, vec2(rows.center().x, panel.min.y + 50.0), title, self.page.title());
                widgets::line_or_two(
                    frame,
                    Layer::Page,
                    vec2(panel.center().x, panel.max.y - 30.0),
                    quiet.centered(),
                    panel.size().x - 40.0,
                    help,
                );
            }
        }
        self.page.draw(frame, profile, devices);
        if let Some(prose) = self.page.prose(profile, devices) {
            prose.draw(frame, self.read.min(prose.overflow()));
        }
        if !self.menu.is_scrolled() && !form::is_compact() {
            self.page.draw_headings(frame);
        }
        self.menu.draw(frame);
        self.page.draw_over(frame, &self.menu);
        if form::is_compact() && self.page.back_label().is_some() {
            buttons::back(frame);
        }
    }

    fn is_moving(&self) -> bool {
        self.menu.is_moving() || self.page.is_moving()
    }

    fn is_busy(&self) -> bool {
        self.page.is_busy()
    }

    fn next_wake(&self) -> Option<Duration> {
        self.page.next_wake()
    }

    fn enter(&mut self, profile: &Profile) {
        self.page.refresh(profile);
    }

    fn refresh(&mut self, profile: &Profile) {
        self.page.refresh(profile);
    }

    fn leave(&mut self, profile: &mut Profile, _: &mut Outbox) {
        self.page.leave(profile);
    }

    fn focus(&self) -> Option<Focus<'_>> {
        self.menu.focus()
    }

    fn field(&self) -> Option<&TextField> {
        self.page.field().or(self.menu.field())
    }

    fn field_mut(&mut self) -> Option<&mut TextField> {
        self.page.field_mut().or(self.menu.field_mut())
    }

    fn showcase(&self) -> Option<&'static Game> {
        self.page.showcase()
    }

    fn takes_codes(&self) -> bool {
        P::TAKES_CODES
    }

    fn claims(&self, signal: Signal) -> bool {
        signal.nav().is_some() || self.page.takes_all_keys()
    }
}
