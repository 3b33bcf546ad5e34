//! The app: a stack of screens that takes input events and elapsed time, and fills a frame. It needs no window, GPU or
//! clock, so tests drive it as a player would.

mod captures;
mod chat;
mod codes;
mod crash;
mod fingers;
mod gallery;
mod honours;
mod imports;
mod instruments;
mod launch;
mod notices;
mod occasions;
mod overlay;
mod people;
mod recorder;
mod requests;
mod rooms;
mod screens;
mod showcase;
mod speech;
mod still;
mod typing;
mod visit;
mod wishes;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use crate::catalog::Catalog;
use crate::game::Game;
use crate::input::{Button, Command, Devices, Event, Key, Signal};
use crate::profile::preferences::{DEAD_ZONE, DEBUG, FULLSCREEN, HIGH_CONTRAST, REDUCE_MOTION};
use crate::profile::{Profile, Scope};
use crate::scene::{Frame, Sound};
use crate::sim::Rng;
use crate::text::{phrase, sentence};
use crate::ui::{self, Focus, Notice, Outbox, PageScreen, Request, Screen};
pub use captures::{Captures, Download, GifStyle, write_gif};
use fingers::Fingers;
use gallery::Gallery;
use instruments::Instruments;
pub use launch::{Launch, Opening};
use notices::Notices;
use rooms::Rooms;
use screens::{DisplayChoice, GameMenu, Home};
use showcase::Showcase;
pub use still::Still;
pub use typing::KeyboardCall;
use typing::Typing;
pub use wishes::Wishes;

/// How often work in the background is looked in on.
const POLL: Duration = Duration::from_millis(16);

pub struct App {
    pub profile: Profile,
    pub devices: Devices,
    pub captures: Captures,
    catalog: &'static Catalog,
    instruments: Rc<Instruments>,
    /// Home is always at the bottom.
    stack: Vec<Box<dyn Screen>>,
    out: Outbox,
    showcase: Showcase,
    /// Home has it too.
    gallery: Rc<RefCell<Gallery>>,
    /// The game whose picture is behind the menus.
    hazed: &'static Game,
    notices: Notices,
    typing: Typing,
    fingers: Fingers,
    rooms: Rooms,
    /// What waits to be imported, and what is being.
    arrivals: VecDeque<imports::Arrival>,
    importing: Option<imports::Import>,
    /// Of the next match.
    seed: u64,
    /// The level that is being tested, for as long as its match is open.
    draft: Option<Arc<str>>,
    /// Whether the match that is being got ready begins with no card.
    skips_card: bool,
    changed: bool,
    /// Whether the gallery waits for a frame to have been shown.
    puts_off_pictures: bool,
    /// Whether the top screen has yet to be drawn and logged.
    unannounced: bool,
    /// The name and the label of the row that was last logged as having the focus.
    logged_focus: Option<(&'static str, String)>,
    drag: bool,
    wants_files: bool,
    /// One that the desktop is to show.
    folder: Option<PathBuf>,
    finished: bool,
}

impl App {
    pub fn new(launch: Launch) -> Self {
        let Launch { catalog, profile, opening, seed, workers, journal, captures, network } = launch;
        profile.language().speak();
        let game = if let Opening::Game(game) | Opening::Menu(game) = opening { game } else { catalog[0] };
        let gallery = Rc::new(RefCell::new(Gallery::new(catalog)));
        let home = Home {
            catalog,
            network: network.clone(),
            gallery: gallery.clone(),
            rng: Rng::new(seed),
            game,
            is_on_game: true,
        };
        let mut app = Self {
            stack: vec![PageScreen::boxed(home)],
            gallery,
            hazed: game,
            showcase: Showcase::new(seed, profile.store.clone()),
            instruments: Rc::new(Instruments::new(workers, journal)),
            profile,
            devices: Devices::default(),
            captures,
            catalog,
            out: Outbox::default(),
            notices: Notices::default(),
            typing: Typing::default(),
            fingers: Fingers::default(),
            rooms: Rooms::new(network),
            arrivals: VecDeque::new(),
            importing: None,
            seed,
            draft: None,
            skips_card: false,
            changed: true,
            puts_off_pictures: false,
            unannounced: true,
            logged_focus: None,
            drag: false,
            wants_files: false,
            folder: None,
            finished: false,
        };
        let store = &app.profile.store;
        let failures = catalog.level_files().filter_map(|(_, files)| (files.furnish)(store).err());
        app.profile.problems.extend(failures.map(sentence).chain(crash::unread(store)));
        match opening {
            Opening::Home => app.offer_recovery(),
            Opening::Ask => {
                app.offer_recovery();
                app.out.open(PageScreen::new(DisplayChoice));
            }
            Opening::Menu(_) | Opening::Game(_) => {
                app.out.open(PageScreen::new(GameMenu::new(catalog.entry(game), seed)))
            }
        }
        if opening == Opening::Game(game) {
            app.out.request(Request::Play(game));
        }
        app.follow_form();
        app.settle();
        // The first frame should have its picture.
        app.showcase.linger();
        app.settle();
        app
    }

    /// Opens a screen for each piece of work that an editor was not able to save.
    pub fn offer_recovery(&mut self) {
        for screen in self.catalog.level_files().flat_map(|(_, files)| (files.recover)(&self.profile.store, self.seed))
        {
            self.out.request(Request::Open(screen));
        }
        self.settle();
    }

    /// Every sound that the app can cue.
    pub fn sounds(games: &[&'static Game]) -> Vec<&'static Sound> {
        games.iter().flat_map(|game| (game.sounds)()).chain(ui::sounds::ALL).collect()
    }

    fn top(&self) -> &dyn Screen {
        self.stack.last().expect("home is never closed").as_ref()
    }

    fn with_top(&mut self, work: impl FnOnce(&mut dyn Screen, &mut Profile, &Devices, &mut Outbox)) {
        let top = self.stack.last_mut().expect("home is never closed");
        work(top.as_mut(), &mut self.profile, &self.devices, &mut self.out);
    }

    fn match_index(&self) -> Option<usize> {
        self.stack.iter().position(|screen| screen.plan().is_some())
    }

    pub fn handle(&mut self, event: Event) {
        if let Event::Marking { key, letter } = event
            && !self.devices.keymap.has(key, letter)
        {
            self.devices.keymap.mark(key, letter);
            self.changed = true;
            self.settle();
        }
        if self.press_by_mouse(event) {
            return;
        }
        if event == Event::FocusLost {
            self.fingers.spend();
        }
        let signal = self.devices.apply(event);
        // What was under a finger has moved, if its landing has changed the form.
        let has_moved = self.follow_form();
        match (event, signal) {
            (Event::Touch(touch), _) if !has_moved || self.top().plan().is_some() => self.touch(touch),
            (_, Some(signal)) => self.signal(signal),
            _ => {}
        }
        // That may have switched the larger text.
        self.follow_form();
    }

    fn signal(&mut self, signal: Signal) {
        self.changed = true;
        self.showcase.wake();
        if !self.seat_pad(signal) && !self.type_signal(signal) {
            match self.shortcut(signal) {
                Some(_) if signal.repeats() > 0 => {}
                Some(Command::Fullscreen) => self.profile.toggle(&FULLSCREEN),
                Some(Command::Screenshot) => self.save_picture(),
                Some(Command::Clip) => self.save_clip(),
                Some(_) => self.profile.toggle(&DEBUG),
                None => self.with_top(|top, profile, devices, out| top.handle(signal, profile, devices, out)),
            }
        }
        self.settle();
    }

    /// Gives a pad that presses a button the first free seat of a person. Returns whether that uses the press up.
    fn seat_pad(&mut self, signal: Signal) -> bool {
        let plan = self.stack.iter().find_map(|screen| screen.plan());
        let (Signal::Pad { pad, control, .. }, Some(plan)) = (signal, plan) else { return false };
        let seat = control.is_button().then(|| self.devices.take_seat(pad, plan.humans())).flatten();
        let Some(seat) = seat.filter(|_| plan.humans().count() > 1) else { return false };
        self.out.tell(phrase!("pad-seated", number = seat + 1));
        self.top().waits_for_seats()
    }

    /// The commands that work on more than one screen.
    fn shortcut(&self, signal: Signal) -> Option<Command> {
        if signal.modifiers().alt && signal.shortcut() == Some(Key::Enter) {
            return Some(Command::Fullscreen);
        }
        let command = self.profile.bindings(Scope::App).command(signal).filter(|_| !self.top().claims(signal));
        command.filter(|command| {
            matches!(command, Command::Fullscreen | Command::Overlay | Command::Screenshot | Command::Clip)
        })
    }

    pub fn update(&mut self, elapsed: Duration) {
        self.changed |= self.is_moving() | self.notices.update(elapsed);
        if let Some(repeat) = self.devices.update(elapsed) {
            self.signal(repeat);
        }
        if let Some(scroll) = self.fingers.update(elapsed) {
            self.signal(scroll);
        }
        self.showcase.update(elapsed);
        self.follow_room(elapsed);
        self.profile.update(elapsed, self.devices.is_held(Button::Left));
        // What a job brings may change the screen.
        self.changed |= self.top().is_busy();
        self.with_top(|top, profile, devices, out| {
            if let Some(field) = top.field_mut() {
                field.update(elapsed);
            }
            top.update(elapsed, profile, devices, out);
        });
        self.settle();
    }

    /// Carries out what the screens have asked for, and brings everything that depends on them up to date.
    fn settle(&mut self) {
        self.poll_imports();
        self.follow_language();
        loop {
            // A pad's seat, an option or the stack may have changed under the top screen.
            if self.top().plan().is_none() {
                self.with_top(|top, profile, devices, out| top.update(Duration::ZERO, profile, devices, out));
            }
            if !self.out.has_requests() {
                break;
            }
            for request in self.out.take_requests() {
                self.fulfil(request);
            }
        }
        self.unannounced |= self.typing.follow(self.stack.last_mut().and_then(|top| top.field_mut()), &self.devices);
        self.devices.dead_zone = self.profile.preferences().get(&DEAD_ZONE) / 100.0;
        self.profile.update(Duration::ZERO, self.devices.is_held(Button::Left));
        let shown = self.top().showcase().filter(|_| self.match_index().is_none());
        self.changed |= self.showcase.show(shown, &self.profile);
        self.hazed = shown.unwrap_or(self.hazed);
        if self.wants_gallery() && !self.puts_off_pictures {
            self.changed |= self.gallery.borrow_mut().poll(&self.profile);
        }
        self.changed |= self.out.take_redraw();
        self.gather_notices();
        self.log_focus();
    }

    /// Whether pictures are still to be made, on a screen that shows them.
    fn wants_gallery(&self) -> bool {
        (self.stack.len() == 1 || (self.top().showcase().is_some() && self.match_index().is_none()))
            && !self.gallery.borrow().is_complete()
    }

    fn gather_notices(&mut self) {
        for problem in self.profile.problems.drain(..) {
            self.out.warn(problem);
        }
        self.captures.poll(&self.profile, &mut self.out);
        let percent = self.captures.gif_progress().map(|share| (share * 100.0) as u32);
        self.instruments.exporting.set(percent.is_some());
        self.changed |= std::mem::replace(&mut self.notices.gif, percent) != percent;
        for notice in self.out.take_notices() {
            let (Notice::Brief(text) | Notice::Problem(text)) = &notice;
            self.instruments.journal().notice(text);
            self.notices.add(notice);
            self.changed = true;
        }
    }

    /// A screen's first focus waits until the screen itself has been logged.
    fn log_focus(&mut self) {
        let Some(focus) = self.top_focus().filter(|_| !self.unannounced) else {
            self.logged_focus = None;
            return;
        };
        if self.logged_focus.as_ref().is_none_or(|(name, label)| (*name, &**label) != (focus.name, focus.label)) {
            self.instruments.journal().focus(focus.name, focus.label);
            self.logged_focus = Some((focus.name, focus.label.into()));
        }
    }

    fn top_focus(&self) -> Option<Focus<'_>> {
        self.typing.keyboard.as_ref().map(|keyboard| keyboard.focus()).or_else(|| self.top().focus())
    }

    pub fn is_finished(&self) -> bool {
        self.finished
    }

    pub fn draw(&self, frame: &mut Frame) {
        self.draw_screens(frame);
        if let (Some(keyboard), Some(field)) = (&self.typing.keyboard, self.top().field()) {
            frame.cover_targets();
            keyboard.draw(frame, field);
        }
        let in_view = self.match_index().filter(|_| !self.top().is_opaque()).map(|index| self.stack[index].as_ref());
        self.notices.draw(frame, in_view.unwrap_or(self.top()).notices_top());
        self.notices.draw_progress(frame, &self.profile.hud(Scope::App, &self.devices));
    }

    fn draw_screens(&self, frame: &mut Frame) {
        frame.begin(self.profile.quality(), self.profile.preferences().get(&REDUCE_MOTION));
        frame.stark = self.profile.preferences().get(&HIGH_CONTRAST);
        let beneath = self.match_index().filter(|&index| index + 1 < self.stack.len() && !self.top().is_opaque());
        if let Some(index) = beneath {
            self.stack[index].draw(frame, &self.profile, &self.devices, true);
        } else if self.top().plan().is_none() && !self.top().is_opaque() {
            frame.haze = self.gallery.borrow().still(self.hazed).filter(|_| !frame.stark);
            self.showcase.draw(frame, &self.profile);
        }
        frame.cover_targets();
        frame.held.extend(self.devices.touched());
        self.top().draw(frame, &self.profile, &self.devices, beneath.is_some());
    }

    /// Keeps the gallery's pictures out of the first frame, since each needs shaders of its own.
    pub fn put_off_pictures(&mut self) {
        self.puts_off_pictures = true;
    }

    /// Tells the app that the frame that it drew has reached the window, and what that took.
    pub fn shown(&mut self, sprites: u32, draw_calls: u32) {
        self.changed = false;
        self.puts_off_pictures = false;
        self.instruments.last_frame.set([sprites, draw_calls]);
        self.with_top(|top, _, _, _| top.shown());
        if std::mem::take(&mut self.unannounced) {
            self.instruments.journal().screen(self.screen());
            self.log_focus();
        }
    }

    fn is_moving(&self) -> bool {
        self.top().is_moving() || self.showcase.is_live() || self.fingers.is_gliding()
    }

    /// Whether a new frame would differ from the last one shown.
    pub fn wants_frame(&self) -> bool {
        self.changed || self.is_moving()
    }

    /// Whether anything is being saved or drawn in the background.
    pub fn is_busy(&self) -> bool {
        let imports = self.importing.is_some() || !self.arrivals.is_empty();
        imports
            || self.showcase.is_busy()
            || self.wants_gallery()
            || self.captures.is_busy()
            || self.rooms.is_busy()
            || self.profile.is_saving()
            || self.top().is_busy()
    }

    /// How long the app can be left alone when it wants no frame, if not for ever.
    pub fn next_wake(&self) -> Option<Duration> {
        let poll = self.is_busy().then_some(POLL);
        [self.notices.next_change(), self.devices.next_repeat(), self.profile.next_try(), self.top().next_wake(), poll]
            .into_iter()
            .flatten()
            .min()
    }

    /// Shows a problem from outside the app, such as a missing sound device.
    pub fn warn(&mut self, text: impl Into<String>) {
        self.out.warn(text);
        self.settle();
    }

    pub fn catalog(&self) -> &'static Catalog {
        self.catalog
    }

    pub fn threads(&self) -> usize {
        self.instruments.workers().threads()
    }

    /// The name of the top screen.
    pub fn screen(&self) -> &'static str {
        if self.typing.keyboard.is_some() { "keyboard" } else { self.top().name() }
    }

    /// The id of the focused row's message.
    pub fn focus_id(&self) -> Option<&'static str> {
        self.top_focus().map(|focus| focus.name)
    }

    /// The label of the focused row.
    pub fn focus(&self) -> Option<&str> {
        self.top_focus().map(|focus| focus.label)
    }
}
