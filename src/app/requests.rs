//! Carrying out what screens ask for: opening and closing others, starting matches, saving captures and quitting.

use std::sync::Arc;

use super::screens::{Card, Loading, Playing};
use super::{App, GifStyle, occasions};
use crate::game::{Game, Options, Start, StartError};
use crate::profile::Scope;
use crate::profile::preferences::REDUCE_MOTION;
use crate::replay::{Footage, Prepared, Terms};
use crate::scene::Frame;
use crate::sim::Rng;
use crate::text::msg;
use crate::ui::Request;

impl App {
    /// Does what a screen could ask for.
    pub fn request(&mut self, request: Request) {
        self.out.request(request);
        self.settle();
    }

    pub(super) fn fulfil(&mut self, request: Request) {
        let below_match = self.match_index().unwrap_or(self.stack.len());
        let instruments = self.instruments.clone();
        match request {
            Request::Open(screen) => self.stack.push(screen),
            Request::Close => self.close_down_to(self.stack.len() - 1),
            Request::LeaveMatch => self.close_down_to(below_match),
            Request::Home => self.close_down_to(1),
            Request::Play(game) => self.play_again(game),
            Request::PlayWith(game, options) => self.play(game, options, None, Terms::default()),
            Request::PlayAtOnce(game, options) => {
                self.play(game, options, None, Terms::default());
                self.skips_card = true;
            }
            Request::PlayFor(game, options, terms) => self.play(game, options, None, *terms),
            Request::Test(game, options, draft) => self.play(game, options, Some(draft), Terms::default()),
            Request::Begin(prepared) => self.begin(*prepared),
            Request::Resume(save) => {
                self.devices.clear_seats();
                self.stack.push(Box::new(Loading::resume(*save, self.catalog, instruments, &self.profile)));
            }
            Request::Watch(recording, range) => {
                self.stack.push(Box::new(Loading::watch(recording, range, instruments, &self.profile)))
            }
            Request::WatchFile(path) => {
                self.stack.push(Box::new(Loading::watch_file(&path, self.catalog, instruments, &self.profile)))
            }
            Request::WatchMatch(id) => {
                self.stack.push(Box::new(Loading::watch_match(id, self.catalog, instruments, &self.profile)))
            }
            Request::Host(opening) => self.open_room(self.profile.hosting(opening, self.seed)),
            Request::Join(invite) => {
                let joining = self.profile.joining(*invite, self.rooms.network.as_ref());
                self.ask_to_enter(joining);
            }
            Request::JoinAs(joining) => self.enter(*joining),
            Request::Rematch => {
                self.close_down_to(below_match);
                self.declare_ready();
            }
            Request::LeaveRoom => self.close_room(),
            Request::Clipboard(wish) => {
                self.typing.clipboard = Some(wish);
                return;
            }
            Request::ToggleGif(footage) => return self.toggle_gif(Some(footage)),
            Request::BestMoment(recording) => {
                return self.captures.save_best_moment(recording, self.gif_style(), &self.profile);
            }
            Request::OpenFolder(path) => {
                self.folder = Some(path);
                return;
            }
            Request::PickFiles => {
                self.wants_files = true;
                return;
            }
            Request::Download(path) => return self.captures.download(&path, &self.profile, &mut self.out),
            Request::ExportProfile => return self.captures.save_profile(&self.profile),
            Request::DragWindow => {
                self.drag = true;
                return;
            }
            Request::Quit => {
                let Some(index) = self.stack.iter().rposition(|screen| screen.has_unsaved_work()) else {
                    return self.finish();
                };
                self.close_down_to(index + 1);
                self.with_top(|top, _, _, _| top.ask_to_quit());
            }
        }
        self.follow_stack();
    }

    /// Called whenever another screen may be on top.
    pub(super) fn follow_stack(&mut self) {
        self.leave_closed_room();
        if self.match_index().is_none() {
            self.draft = None;
        }
        self.typing.keyboard = None;
        self.devices.stop_repeats();
        self.fingers.spend();
        self.devices.set_touched(self.fingers.held());
        self.with_top(|top, profile, _, _| top.enter(profile));
        self.changed = true;
        self.unannounced = true;
    }

    /// Starts a match of the kind that is open, or else with the game's current options.
    fn play_again(&mut self, game: &'static Game) {
        let mut open = self.match_index().map(|index| &mut self.stack[index]);
        if let Some(played) = open.as_mut().and_then(|screen| screen.occasion()) {
            return self.load(game, move || Prepared::again(&played));
        }
        let special = open.and_then(|screen| screen.special_options());
        let options = special.unwrap_or_else(|| self.profile.options(Scope::Game(game)).clone());
        self.play(game, options, self.draft.clone(), Terms::default());
    }

    /// A `test` is played on the level with that text.
    fn play(&mut self, game: &'static Game, options: Options, test: Option<Arc<str>>, terms: Terms) {
        let start = Start {
            store: self.profile.store.clone(),
            draft: test,
            progress: self.profile.scores.progress().to_vec(),
            ..Start::new(game, self.seed, Vec::new())
        };
        let terms = Terms { paint: self.profile.paint().filter(|_| terms.names.is_empty()), ..terms };
        self.load(game, move || Prepared::on_terms(game, &options, start, terms));
    }

    fn load(&mut self, game: &'static Game, prepare: impl FnOnce() -> Result<Prepared, StartError> + Send + 'static) {
        self.skips_card = false;
        self.stack.push(Box::new(Loading::start(game, prepare, self.instruments.clone(), &self.profile)));
    }

    fn begin(&mut self, mut prepared: Prepared) {
        let game = prepared.recording.game;
        // A rematch keeps the pads in their seats.
        match self.match_index() {
            Some(index) => self.close_down_to(index),
            None => self.devices.clear_seats(),
        }
        self.seed = Rng::new(self.seed).next_u64();
        self.notices.drop_brief();
        self.draft = prepared.test.clone();
        // Only now is it known, since leaving a match suspends it.
        let occasion = prepared.recording.summary.occasion.as_ref();
        prepared.replaces = match occasion {
            Some(occasion) => self.profile.archivist.suspended_for(|other| other == occasion).cloned(),
            None => self.profile.archivist.suspended(game.id).filter(|save| save.summary.occasion.is_none()).cloned(),
        };
        let mut card = Card { game, plan: prepared.recording.plan.clone() };
        if let Some(occasion) = occasion {
            card.plan.goal = occasions::briefing(occasion, &card.plan);
        }
        let playing = Playing::new(prepared, self.instruments.clone(), &self.profile);
        self.stack.push(Box::new(playing));
        if !std::mem::take(&mut self.skips_card) {
            self.stack.push(Box::new(card));
        }
    }

    pub(super) fn close_down_to(&mut self, height: usize) {
        while self.stack.len() > height.max(1) {
            self.with_top(|top, profile, _, out| top.leave(profile, out));
            self.stack.pop();
        }
    }

    fn finish(&mut self) {
        self.close_down_to(1);
        self.leave_closed_room();
        self.finished = true;
    }

    /// Finishes without a question, and blocks until all is saved and drawn. The window should be gone by now.
    pub fn quit(&mut self) {
        self.finish();
        self.profile.flush();
        self.captures.finish(&self.profile, &mut self.out);
        self.settle();
    }

    pub(super) fn save_picture(&mut self) {
        let mut frame = Frame::default();
        self.draw_screens(&mut frame);
        self.captures.save_picture(frame, &self.profile);
    }

    pub(super) fn save_clip(&mut self) {
        let footage = self.stack.iter_mut().rev().find_map(|screen| screen.footage());
        self.toggle_gif(footage);
    }

    fn gif_style(&self) -> GifStyle {
        GifStyle { calm: self.profile.preferences().get(&REDUCE_MOTION), ..GifStyle::default() }
    }

    fn toggle_gif(&mut self, footage: Option<Footage>) {
        if self.captures.cancel_gif() {
            return self.out.tell(msg("gif.cancelled"));
        }
        match footage {
            Some(footage) => self.captures.save_gif(footage, self.gif_style(), &self.profile),
            None => self.out.tell(msg("gif.nothing")),
        }
    }
}
