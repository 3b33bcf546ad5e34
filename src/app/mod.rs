//! The app: a stack of screens that takes input events and elapsed time, and fills a frame. It needs no window, GPU or
//! clock, so tests drive it as a player would.

mod crash;
mod notices;
mod overlay;
mod recorder;
mod screens;
mod showcase;
mod still;
mod typing;

use std::ops::Range;
use std::time::Duration;

use glam::vec2;

use crate::play::preferences::{DEAD_ZONE, DEBUG, FRAME_LIMIT, FULLSCREEN, REDUCE_MOTION, RENDER_SCALE, VSYNC};
use crate::play::{Command, Context, Game, Notice, PageScreen, PointerUse, Recording, Request, Scope, Screen};
use crate::scene::{Cue, Frame, Rect, STAGE, Sound, theme};
use crate::storage::Stored;
use crate::storage::replay::is_replay;
use crate::text::msg;
use crate::ui::{self, Button, ClipboardUse, Event, Focus, Key, Signal};
use notices::Notices;
use screens::{Card, DisplayChoice, GameMenu, Home, Loading, Playing};
use showcase::Showcase;
pub use still::Still;
use typing::Typing;

/// How often work in the background is looked in on.
const POLL: Duration = Duration::from_millis(100);

/// What the app opens on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opening {
    Home,
    /// Home, after asking a new player whether to use the full screen.
    Ask,
    /// A game's menu.
    Menu(&'static Game),
    /// The card of a match.
    Game(&'static Game),
}

/// How the app wants its window to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wishes {
    pub fullscreen: bool,
    pub vsync: bool,
    /// Frames a second, if not the display's rate.
    pub frame_limit: Option<u32>,
    pub render_scale: Option<f32>,
    pub pointer: PointerUse,
    /// The caret, while there is a field for an input method to type in.
    pub caret: Option<Rect>,
    /// Whether the screen must not blank.
    pub stay_awake: bool,
}

pub struct App {
    pub cx: Context,
    /// Home is always at the bottom.
    stack: Vec<Box<dyn Screen>>,
    showcase: Showcase,
    notices: Notices,
    typing: Typing,
    changed: bool,
    /// Whether the top screen has yet to be drawn and logged.
    unannounced: bool,
    /// The name and the label of the row that was last logged as having the focus.
    logged_focus: Option<(&'static str, String)>,
    drag: bool,
    finished: bool,
}

impl App {
    /// The first match has `seed`, and later ones follow from it.
    pub fn new(cx: Context, opening: Opening, seed: u64) -> Self {
        let game = if let Opening::Game(game) | Opening::Menu(game) = opening { game } else { cx.games[0] };
        let mut app = Self {
            stack: vec![Box::new(PageScreen::new(Home { game }))],
            showcase: Showcase::new(seed, cx.profile.folders.clone()),
            notices: Notices::default(),
            typing: Typing::default(),
            cx: Context { seed, ..cx },
            changed: true,
            unannounced: true,
            logged_focus: None,
            drag: false,
            finished: false,
        };
        app.cx.notices.extend(app.cx.profile.folders.as_ref().and_then(crash::unread).map(Notice::Problem));
        match opening {
            Opening::Home => {}
            Opening::Ask => app.cx.open(PageScreen::new(DisplayChoice)),
            Opening::Menu(game) => app.cx.open(PageScreen::new(GameMenu { game })),
            Opening::Game(game) => {
                app.cx.open(PageScreen::new(GameMenu { game }));
                app.cx.request(Request::Play(game));
            }
        }
        app.settle();
        app
    }

    /// Every sound that the app can cue.
    pub fn sounds(games: &[&'static Game]) -> Vec<&'static Sound> {
        games.iter().flat_map(|game| game.sounds).chain(&ui::sounds::ALL).copied().collect()
    }

    fn top(&self) -> &dyn Screen {
        self.stack.last().expect("home is never closed").as_ref()
    }

    fn with_top(&mut self, work: impl FnOnce(&mut dyn Screen, &mut Context)) {
        work(self.stack.last_mut().expect("home is never closed").as_mut(), &mut self.cx);
    }

    pub fn handle(&mut self, event: Event) {
        if let Event::Marking { key, letter } = event {
            // A hint may have to change.
            self.changed |= !self.cx.devices.keymap.has(key, letter);
        }
        if let Some(signal) = self.cx.devices.apply(event) {
            self.signal(signal);
        }
    }

    fn signal(&mut self, signal: Signal) {
        self.changed = true;
        self.showcase.wake();
        let field = self.stack.last_mut().and_then(|top| top.field_mut());
        if field.is_some_and(|field| self.typing.handle(signal, field, &mut self.cx.devices, &mut self.cx.cues)) {
            return self.settle();
        }
        match self.shortcut(signal) {
            Some(_) if signal.repeats() > 0 => {}
            Some(Command::Fullscreen) => self.cx.toggle(&FULLSCREEN),
            Some(Command::Screenshot) => self.save_picture(),
            Some(Command::Clip) => self.save_clip(),
            Some(_) => self.cx.toggle(&DEBUG),
            None => self.with_top(|top, cx| top.handle(signal, cx)),
        }
        self.settle();
    }

    /// What the player wants of the clipboard. Its text comes back through [`Self::paste`].
    pub fn take_clipboard_use(&mut self) -> Option<ClipboardUse> {
        self.typing.clipboard.take()
    }

    pub fn paste(&mut self, text: &str) {
        // A copied line often brings its end along.
        if !self.type_text(text.trim_end_matches(['\r', '\n'])) {
            self.cx.tell(msg("paste-cut-short"));
            self.settle();
        }
    }

    /// Puts text into the field that has the keys. Returns false if some of it did not fit.
    pub fn type_text(&mut self, text: &str) -> bool {
        let field = self.stack.last_mut().and_then(|top| top.field_mut());
        let fitted = field.is_none_or(|field| field.insert(text));
        self.changed = true;
        self.settle();
        fitted
    }

    /// Shows what an input method has put together so far.
    pub fn compose(&mut self, text: &str) {
        if let Some(field) = self.stack.last_mut().and_then(|top| top.field_mut()) {
            field.compose(text);
            self.changed = true;
        }
    }

    /// The commands that work on more than one screen.
    fn shortcut(&self, signal: Signal) -> Option<Command> {
        if signal.modifiers().alt && signal.shortcut() == Some(Key::Enter) {
            return Some(Command::Fullscreen);
        }
        let command = self.cx.profile.bindings(Scope::App).command(signal).filter(|_| !self.top().claims(signal));
        command.filter(|command| {
            matches!(command, Command::Fullscreen | Command::Overlay | Command::Screenshot | Command::Clip)
        })
    }

    fn save_picture(&mut self) {
        let mut frame = Frame::default();
        self.draw_screens(&mut frame);
        self.cx.captures.save_picture(frame);
    }

    fn save_clip(&mut self) {
        if self.cx.captures.cancel_gif() {
            return self.cx.tell("The GIF was cancelled.");
        }
        match self.stack.iter_mut().rev().find_map(|screen| screen.footage()) {
            Some(footage) => self.cx.captures.save_gif(footage, self.cx.gif_style()),
            None => self.cx.tell("A GIF is made of the last 10 seconds of a match or a replay."),
        }
    }

    pub fn update(&mut self, elapsed: Duration) {
        self.changed |= self.is_moving() | self.notices.update(elapsed);
        if let Some(repeat) = self.cx.devices.update(elapsed) {
            self.signal(repeat);
        }
        self.showcase.update(elapsed);
        if let Some(field) = self.stack.last_mut().and_then(|top| top.field_mut()) {
            field.update(elapsed);
        }
        self.with_top(|top, cx| top.update(elapsed, cx));
        self.settle();
    }

    /// Carries out what the screens have asked for, and brings everything that depends on them up to date.
    fn settle(&mut self) {
        loop {
            // A pad's seat, an option or the stack may have changed under the top screen.
            if !self.top().is_match() {
                self.with_top(|top, cx| top.update(Duration::ZERO, cx));
            }
            if self.cx.requests.is_empty() {
                break;
            }
            for request in std::mem::take(&mut self.cx.requests) {
                self.fulfil(request);
            }
        }
        self.unannounced |= self.typing.follow(self.stack.last_mut().and_then(|top| top.field_mut()));
        self.cx.devices.dead_zone = self.cx.preferences().number(&DEAD_ZONE).unwrap_or(0.0) as f32 / 100.0;
        // A slider that is being dragged is saved when it is let go.
        if !self.cx.devices.is_held(Button::Left) || self.finished {
            self.cx.storing(|profile, problems| profile.save(problems));
        }
        self.cx.notices.extend(self.cx.profile.archivist.problems().into_iter().map(Notice::Problem));
        self.cx.captures.poll(&mut self.cx.notices);
        let percent = self.cx.captures.gif_progress().map(|share| (share * 100.0) as u32);
        self.changed |= std::mem::replace(&mut self.notices.gif, percent) != percent;
        let shown = self.top().showcase().filter(|_| self.match_index().is_none());
        self.showcase.show(shown, &self.cx);
        for notice in self.cx.notices.drain(..) {
            let (Notice::Brief(text) | Notice::Problem(text)) = &notice;
            self.cx.journal.notice(text);
            self.notices.add(notice);
            self.changed = true;
        }
        self.log_focus();
    }

    /// A screen's first focus waits until the screen itself has been logged.
    fn log_focus(&mut self) {
        let top = self.stack.last().expect("home is never closed");
        let Some(focus) = focus_of(&self.typing, top.as_ref()).filter(|_| !self.unannounced) else {
            self.logged_focus = None;
            return;
        };
        if self.logged_focus.as_ref().is_none_or(|(name, label)| (*name, &**label) != (focus.name, focus.label)) {
            self.cx.journal.focus(focus);
            self.logged_focus = Some((focus.name, focus.label.into()));
        }
    }

    fn match_index(&self) -> Option<usize> {
        self.stack.iter().position(|screen| screen.is_match())
    }

    fn fulfil(&mut self, request: Request) {
        let below_match = self.match_index().unwrap_or(self.stack.len());
        match request {
            Request::Open(screen) => self.stack.push(screen),
            Request::Close => self.close_down_to(self.stack.len() - 1),
            Request::LeaveMatch => self.close_down_to(below_match),
            Request::Home => self.close_down_to(1),
            Request::Play(game) => self.play(game),
            Request::Test(game, draft) => {
                self.cx.draft = Some(draft);
                self.play(game);
            }
            Request::DragWindow => return self.drag = true,
            Request::Quit => match self.stack.iter().rposition(|screen| screen.has_unsaved_work()) {
                Some(index) => {
                    self.close_down_to(index + 1);
                    self.with_top(|top, cx| top.ask_to_quit(cx));
                }
                None => return self.finish(),
            },
        }
        if self.match_index().is_none() {
            self.cx.draft = None;
        }
        self.typing.keyboard = None;
        self.cx.devices.stop_repeats();
        self.with_top(|top, cx| top.enter(cx));
        (self.changed, self.unannounced) = (true, true);
    }

    fn play(&mut self, game: &'static Game) {
        match Playing::new(game, self.cx.seed, &self.cx) {
            Ok(playing) => {
                // A rematch keeps the pads in their seats.
                match self.match_index() {
                    Some(index) => self.close_down_to(index),
                    None => self.cx.devices.clear_seats(),
                }
                self.cx.fresh_seed();
                self.notices.drop_brief();
                let card = Card { game, plan: playing.plan.clone() };
                self.stack.extend([Box::new(playing) as Box<dyn Screen>, Box::new(card)]);
            }
            Err(error) => self.cx.warn(format!("{} cannot start: {error}.", game.title)),
        }
    }

    fn finish(&mut self) {
        self.close_down_to(1);
        self.cx.profile.archivist.wait();
        self.finished = true;
    }

    fn close_down_to(&mut self, height: usize) {
        while self.stack.len() > height.max(1) {
            self.with_top(|top, cx| top.leave(cx));
            self.stack.pop();
        }
    }

    /// Saves what there is to save, and finishes without a question.
    pub fn quit(&mut self) {
        self.finish();
        self.settle();
    }

    /// Waits for the captures that are being made. The window should be gone by now.
    pub fn finish_captures(&mut self) {
        self.cx.captures.finish(&mut self.cx.notices);
        self.settle();
    }

    /// Opens the viewer, with `range` chosen.
    pub fn watch(&mut self, recording: Recording, range: Option<Range<u32>>) {
        self.request(Request::Open(Box::new(Loading::watch(recording.into(), range, &self.cx))));
    }

    /// Does what a screen could ask for.
    pub fn request(&mut self, request: Request) {
        self.cx.request(request);
        self.settle();
    }

    /// Shows a replay that was dropped on the window, and hands any other file to the game that it belongs to.
    pub fn import(&mut self, path: &std::path::Path) {
        if is_replay(path) {
            self.signal(Signal::FocusLost);
            self.cx.open(Loading::watch_file(path, &self.cx));
        } else if !self.cx.games.iter().any(|game| (game.extras.import)(path, &mut self.cx)) {
            self.cx.warn(format!("{} is not a kind of file that Carom opens.", path.display()));
        }
        self.with_top(|top, cx| top.refresh(cx));
        self.settle();
    }

    pub fn is_finished(&self) -> bool {
        self.finished
    }

    pub fn draw(&self, frame: &mut Frame) {
        self.draw_screens(frame);
        if let (Some(keyboard), Some(field)) = (&self.typing.keyboard, self.top().field()) {
            keyboard.draw(frame, field);
        }
        self.notices.draw(frame, self.top().notices_top());
        self.notices.draw_progress(frame, &self.cx.hud(Scope::App));
    }

    fn draw_screens(&self, frame: &mut Frame) {
        frame.begin(self.cx.quality(), self.cx.preferences().is_on(&REDUCE_MOTION));
        let beneath = self.match_index().filter(|&index| index + 1 < self.stack.len() && !self.top().is_opaque());
        if let Some(index) = beneath {
            self.stack[index].draw(frame, &self.cx, true);
        } else if !self.top().is_match() && !self.top().is_opaque() {
            frame.backdrop(STAGE, vec2(0.42, 0.36), theme::GLOOM, theme::BACKGROUND);
            self.showcase.draw(frame, &self.cx);
        }
        self.top().draw(frame, &self.cx, beneath.is_some());
    }

    /// Tells the app that the frame that it drew has reached the window, and what that took.
    pub fn shown(&mut self, sprites: u32, draw_calls: u32) {
        (self.changed, self.cx.last_frame) = (false, [sprites, draw_calls]);
        self.with_top(|top, _| top.shown());
        if std::mem::take(&mut self.unannounced) {
            self.cx.journal.screen(self.screen());
            self.log_focus();
        }
    }

    fn is_moving(&self) -> bool {
        self.top().is_moving() || self.showcase.is_live()
    }

    /// Whether a new frame would differ from the last one shown.
    pub fn wants_frame(&self) -> bool {
        self.changed || self.is_moving()
    }

    /// How long the app can be left alone when it wants no frame, if not for ever.
    pub fn next_wake(&self) -> Option<Duration> {
        let busy = self.cx.captures.is_busy() || self.cx.profile.archivist.is_busy();
        [self.notices.next_change(), self.cx.devices.next_repeat(), busy.then_some(POLL)].into_iter().flatten().min()
    }

    pub fn wishes(&self) -> Wishes {
        let preferences = self.cx.preferences();
        Wishes {
            fullscreen: preferences.is_on(&FULLSCREEN),
            vsync: preferences.is_on(&VSYNC),
            frame_limit: preferences.word(&FRAME_LIMIT).parse().ok(),
            render_scale: preferences.word(&RENDER_SCALE).parse().ok().map(|percent: f32| percent / 100.0),
            pointer: self.top().pointer(),
            caret: self.top().field().map(|field| field.caret_area()),
            stay_awake: self.top().is_watched(),
        }
    }

    /// Follows the window, when the desktop has switched it.
    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        self.cx.profile.choose(Scope::App, &FULLSCREEN, Stored::Switch(fullscreen));
        self.changed = true;
        self.settle();
    }

    /// Whether the window should now follow the pointer until the button is let go.
    pub fn take_drag(&mut self) -> bool {
        std::mem::take(&mut self.drag)
    }

    pub fn take_cues(&mut self) -> impl Iterator<Item = Cue> {
        self.cx.cues.drain(..)
    }

    /// Shows a problem from outside the app, such as a missing sound device.
    pub fn warn(&mut self, text: impl Into<String>) {
        self.cx.warn(text);
        self.settle();
    }

    /// The name of the top screen.
    pub fn screen(&self) -> &'static str {
        if self.typing.keyboard.is_some() { "keyboard" } else { self.top().name() }
    }

    /// The label of the focused row.
    pub fn focus(&self) -> Option<&str> {
        focus_of(&self.typing, self.top()).map(|focus| focus.label)
    }
}

fn focus_of<'a>(typing: &Typing, top: &'a dyn Screen) -> Option<Focus<'a>> {
    typing.keyboard.as_ref().map(|keyboard| keyboard.focus()).or_else(|| top.focus())
}
