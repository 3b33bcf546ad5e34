//! A match in a room. The app runs it; this screen shows it, and takes the keys while it is on top.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use glam::{Vec2, vec2};

use super::lobby_look::{draw_round_trip, names_of};
use super::menu::MatchMenu;
use super::talk::{ChatBar, Phrases};
use crate::app::instruments::Instruments;
use crate::app::overlay::Overlay;
use crate::app::screens::card::Card;
use crate::app::screens::playing::{AFTERMATH, command, draw_pause_button};
use crate::app::screens::results::Results;
use crate::app::visit::{Shared, Visit};
use crate::game::{Game, Hud, Plan, PointerUse};
use crate::input::{Button, Command, Devices, Key, Signal};
use crate::online::{MemberId, Status, Timeline};
use crate::profile::preferences::{CHAT, DEBUG, PAUSE};
use crate::profile::{Profile, Scope};
use crate::replay::Footage;
use crate::replay::file::Replay;
use crate::runner::TICK;
use crate::scene::buttons::{self, Sign};
use crate::scene::form::{Gesture, THUMB, fit, is_compact};
use crate::scene::{Frame, Layer, Music, Rect, Sprite, Style, props, theme, widgets};
use crate::text::{msg, phrase};
use crate::ui::{NOTICES_TOP, Outbox, Request, Screen, sounds};

const SECOND: Duration = Duration::from_secs(1);
const BESIDE_RESULTS: Rect = Rect::new(84.0, 300.0, 260.0, 260.0);

pub struct OnlineMatch {
    visit: Shared,
    /// It also has the game and the plan.
    card: Card,
    instruments: Rc<Instruments>,
    overlay: Overlay,
    /// The level that its set was at when its progress was last kept.
    level: Option<u32>,
    /// The time since the last tick became final.
    aftermath: Duration,
    /// The second of the countdown that was last sounded.
    count: Option<u32>,
    frames: u32,
    since_stats: Duration,
}

fn seconds_left(left: Duration) -> u32 {
    (left.as_millis() as u32).div_ceil(1000)
}

impl OnlineMatch {
    pub fn new(visit: Shared, game: &'static Game, plan: Plan, instruments: Rc<Instruments>) -> Self {
        let (overlay, aftermath, since_stats) = Default::default();
        Self {
            visit,
            card: Card { game, plan },
            instruments,
            overlay,
            level: None,
            aftermath,
            count: None,
            frames: 0,
            since_stats,
        }
    }

    /// Clear of the paddles, or in a game of turns up where nobody stands.
    fn chat_area(&self, visit: &Visit) -> Rect {
        let game = self.card.game;
        match visit.room.timeline().is_some_and(Timeline::takes_turns) {
            true => Rect::new(game.field.min.x + 24.0, game.notices_top, fit(460.0, 640.0), 130.0),
            false => Rect::new(game.field.min.x + 96.0, game.field.max.y - 236.0, fit(460.0, 640.0), 156.0),
        }
    }

    fn open_menu(&mut self, profile: &mut Profile, out: &mut Outbox) {
        out.cue(sounds::BACK.cue());
        if self.visit.borrow().has_ended {
            return self.open_results(profile, out);
        }
        out.request(Request::page(MatchMenu::new(self.visit.clone(), self.card.game)));
    }

    /// All who play keep what is final of their way through a set: when it has come to another level, or when it `ends`.
    fn keep_progress(&mut self, ends: bool, profile: &mut Profile) {
        let visit = self.visit.borrow();
        let timeline = visit.room.timeline().filter(|_| !visit.seats.is_empty());
        let Some(progress) = timeline.and_then(|timeline| timeline.settled.progress()) else { return };
        if self.level.replace(progress.level) == Some(progress.level) && !ends {
            return;
        }
        if visit.is_host() {
            profile.scores.advance(&progress);
        } else {
            profile.scores.advance_elsewhere(&progress);
        }
    }

    fn open_results(&mut self, profile: &mut Profile, out: &mut Outbox) {
        self.keep_progress(true, profile);
        if let Some(timeline) = self.visit.borrow().room.timeline() {
            out.request(Request::page(Results::online(
                Arc::new(timeline.recording.clone()),
                timeline.settled.as_ref(),
                profile,
            )));
        }
    }

    fn play(&mut self, signal: Signal, profile: &Profile, devices: &Devices) {
        let Visit { room, people: Some(people), .. } = &mut *self.visit.borrow_mut() else { return };
        let Some(shown) = room.timeline().map(|timeline| timeline.shown.as_ref()) else { return };
        match signal {
            Signal::Pointer(_) => people.point(signal, shown, devices),
            Signal::Touch(touch) => people.touch(touch, shown, devices),
            // A press that was meant for the card must not be held for the first tick.
            _ if room.status() != Status::Playing => {}
            Signal::Wheel(_) | Signal::Click(..) => people.point(signal, shown, devices),
            _ => people.press(signal, shown, profile.bindings(Scope::Game(self.card.game)), devices),
        }
    }

    /// What is holding the match up, with how far that is if it can be told.
    fn trouble(visit: &Visit) -> Option<(String, Option<f32>)> {
        let roster = visit.room.roster()?;
        match visit.room.status() {
            _ if visit.has_ended => None,
            Status::Loading(share) => Some((msg("room-status.catching-up").into(), Some(share))),
            Status::Reconnecting(time) => {
                Some((phrase!("room-status.hostless", seconds = time.as_secs()).into(), None))
            }
            _ if roster.awaited.is_empty() => None,
            _ => Some((phrase!("room-status.waiting", names = names_of(roster, roster.awaited)).into(), None)),
        }
    }

    fn draw_trouble(&self, frame: &mut Frame, text: &str, share: Option<f32>) {
        let style = Style::bold(21.0, theme::TEXT).centered();
        let size =
            vec2(style.measure(text).clamp(300.0, 1000.0).round() + 56.0, if share.is_some() { 76.0 } else { 52.0 });
        let panel = Rect::centered(self.card.game.field.center() - Vec2::Y * 90.0, size);
        widgets::panel(frame, Layer::Page, panel, theme::GOLD.mix(theme::PANEL, 0.3));
        frame.text(Layer::Page, vec2(panel.center().x, panel.min.y + 26.0), style.within(1000.0), text);
        if let Some(share) = share {
            props::meter(
                frame,
                Layer::Page,
                Rect::centered(panel.center() + Vec2::Y * 18.0, vec2(260.0, 8.0)),
                share,
                theme::BLUE,
            );
        }
    }

    /// Along the foot of the field: how the link is, who is away, and how to talk.
    fn draw_foot(&self, frame: &mut Frame, visit: &Visit, hud: &Hud<'_>) {
        let Some((roster, _, me)) = visit.view() else { return };
        let field = self.card.game.field;
        let (mut right, y) = (field.max.x - 76.0, field.max.y - 22.0);
        let ground = |frame: &mut Frame, left: f32, width: f32| {
            let area = Rect::new(left, y - 17.0, width, 35.0);
            frame.add(Layer::Page, Sprite::rect(area, theme::BACKGROUND.faded(0.85)).rounded(10.0));
        };
        // The host's match is as good as its worst player's link. In a game of turns that hardly matters.
        let counts = |id: MemberId| id == me || (me == MemberId::HOST && !roster.seats_of(id).is_empty());
        let trips = roster.members.iter().filter(|member| counts(member.id)).filter_map(|member| member.round_trip);
        if let Some(trip) = trips.max().filter(|_| !visit.room.timeline().is_some_and(Timeline::takes_turns)) {
            right -= fit(104.0, 130.0);
            draw_round_trip(frame, Layer::Page, vec2(right + 12.0, y), trip);
        }
        let note = match roster.covered.is_empty() {
            false => Some(phrase!("room-status.covered", names = names_of(roster, roster.covered)).to_string()),
            true => visit.seats.is_empty().then(|| msg("room-status.watching").into()),
        };
        if let Some(note) = note {
            let style = Style::regular(16.0, theme::GOLD).right();
            let width = style.measure(&note).min(560.0) + 24.0;
            ground(frame, right - width, width);
            frame.text(Layer::Page, vec2(right - 12.0, y), style.within(560.0), note);
        }
        if matches!(visit.room.status(), Status::Starting(_) | Status::Reconnecting(_)) {
            let hints = [(&CHAT, CHAT.label.text()), (&PAUSE, msg("room-status.menu").text())];
            let mut at = vec2(field.min.x + 96.0, y);
            for (key, meaning) in
                hints.into_iter().filter_map(|(action, meaning)| Some((hud.binding(action)?, meaning)))
            {
                ground(frame, at.x - 6.0, widgets::cap_width(key) + widgets::HINT.measure(meaning) + 28.0);
                at.x = widgets::hint(frame, Layer::Page, at, key, meaning);
            }
        }
    }
}

impl Screen for OnlineMatch {
    fn name(&self) -> &'static str {
        "playing"
    }

    fn handle(&mut self, signal: Signal, profile: &mut Profile, devices: &Devices, out: &mut Outbox) {
        let is_the_games = profile.bindings(Scope::Game(self.card.game)).pressed(signal).next().is_some();
        let command = match signal {
            Signal::Key { key: Key::Escape, .. } | Signal::Click(Button::Right, _) => Some(Command::Pause),
            _ => command(signal, self.card.game, profile),
        };
        match (command, signal) {
            (Some(Command::Pause), _) if signal.repeats() == 0 => self.open_menu(profile, out),
            (Some(Command::Chat), Signal::Pad { .. }) if !is_the_games => {
                out.request(Request::page(Phrases { visit: self.visit.clone() }));
            }
            (Some(Command::Chat), _) if !is_the_games => {
                out.open(ChatBar::new(self.visit.clone(), self.chat_area(&self.visit.borrow())))
            }
            (_, Signal::FocusLost) => {
                if let Some(people) = &mut self.visit.borrow_mut().people {
                    people.let_go();
                }
            }
            (_, Signal::PadGone(_)) => out.tell(msg("pad-gone-online")),
            _ => self.play(signal, profile, devices),
        }
    }

    fn update(&mut self, elapsed: Duration, profile: &mut Profile, _: &Devices, out: &mut Outbox) {
        if self.since_stats + elapsed >= SECOND {
            self.keep_progress(false, profile);
        }
        let visit = self.visit.borrow();
        let count = if let Status::Starting(left) = visit.room.status() { left.map(seconds_left) } else { None };
        if std::mem::replace(&mut self.count, count) != count {
            out.cue(if count.is_some() { sounds::MOVE.cue() } else { sounds::ACCEPT.cue() });
        }
        self.since_stats += elapsed;
        if let Some(timeline) = visit.room.timeline().filter(|_| self.since_stats >= SECOND) {
            self.since_stats -= SECOND;
            self.instruments.journal().stats(timeline.shown.ticks(), self.frames);
        }
        if visit.has_ended {
            self.aftermath += elapsed;
        }
        drop(visit);
        if self.aftermath >= TICK * AFTERMATH {
            self.open_results(profile, out);
        }
    }

    fn draw(&self, frame: &mut Frame, profile: &Profile, devices: &Devices, covered: bool) {
        let visit = self.visit.borrow();
        let (Some(timeline), Some(people)) = (visit.room.timeline(), &visit.people) else { return };
        let (shown, blend, status) = (timeline.shown.as_ref(), visit.room.blend(), visit.room.status());
        let is_starting = matches!(status, Status::Starting(_));
        let hud = Hud {
            mouse: self.card.plan.pointer.plays(),
            seat: people.sharing(shown, devices).holder,
            live: !covered && !is_starting,
            is_online: true,
            ..profile.hud(Scope::Game(self.card.game), devices)
        };
        shown.draw(frame, blend);
        shown.draw_hud(frame, &hud);
        if profile.preferences().get(&DEBUG) {
            self.overlay.draw(shown, frame, blend);
            let figures = phrase!("room-debug", tick = shown.ticks(), guessed = timeline.guessed(visit.seats));
            let corner = vec2(self.card.game.field.max.x - 16.0, self.card.game.notices_top + 16.0);
            frame.text(Layer::Page, corner, Style::regular(16.0, theme::TEXT).right(), figures);
        }
        if covered && visit.has_ended && !is_compact() {
            visit.chat.draw(frame, Layer::Hud, BESIDE_RESULTS, true);
        }
        if covered {
            return;
        }
        draw_pause_button(frame);
        if is_compact() {
            // A game of turns lists its players from the left, and any other has their names at both ends.
            let beside_pause = Rect::new(buttons::PAUSE.min.x - THUMB, 0.0, THUMB, THUMB);
            let area = if timeline.takes_turns() { beside_pause } else { buttons::BACK };
            buttons::floating(frame, Layer::Page, area, Gesture::Hold(CHAT.key), Sign::Talk);
        }
        self.draw_foot(frame, &visit, &hud);
        visit.chat.draw(frame, Layer::Page, self.chat_area(&visit), true);
        match (status, Self::trouble(&visit)) {
            (Status::Starting(Some(left)), _) => {
                let prompt = phrase!("room-status.countdown", seconds = seconds_left(left)).to_string();
                self.card.draw_with(frame, profile, devices, &prompt);
            }
            (Status::Starting(None), _) if shown.ticks() == 0 => {
                self.card.draw_with(frame, profile, devices, msg("room-status.gathering").text())
            }
            (_, Some((text, share))) => self.draw_trouble(frame, &text, share),
            _ => {}
        }
    }

    fn is_moving(&self) -> bool {
        true
    }

    fn footage(&mut self) -> Option<Footage> {
        self.visit.borrow_mut().room.timeline_mut()?.footage()
    }

    fn evidence(&mut self) -> Option<Replay> {
        let mut visit = self.visit.try_borrow_mut().ok()?;
        let timeline = visit.room.timeline_mut()?;
        timeline.recording.sum_up_crash(timeline.settled.as_ref());
        Some(timeline.recording.to_replay())
    }

    fn shown(&mut self) {
        self.frames += 1;
    }

    fn is_watched(&self) -> bool {
        true
    }

    fn plan(&self) -> Option<&Plan> {
        Some(&self.card.plan)
    }

    fn music(&self) -> Option<Music> {
        Some(self.visit.borrow().room.timeline()?.settled.music())
    }

    fn notices_top(&self) -> f32 {
        if self.aftermath.is_zero() { self.card.game.notices_top } else { NOTICES_TOP }
    }

    fn pointer(&self) -> PointerUse {
        self.card.plan.pointer
    }
}
