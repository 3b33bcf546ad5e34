//! How the paddle games look, and how they answer what happens.

use std::marker::PhantomData;

use glam::{Vec2, vec2};

use super::feats::Log;
use super::scenery::{self, Scenery, SceneryState};
use super::sim::extras::RESIZE_TICKS;
use super::sim::setup::{BALL_RADIUS, FIELD, FRONTS, PADDLE_HALF_WIDTH, PADDLE_X, Scoring};
use super::sim::{BEAT, Event, Rally};
use super::{icons, sounds};
use crate::game::{Feats, Hud, Mark, Seat, Start, Tally, View};
use crate::games::paddle::sim::POINTS_PER_RETURN;
use crate::profile::preferences::PAUSE;
use crate::scene::props::{self, Comet, Slip};
use crate::scene::{Burst, Color, Cue, Effects, Frame, Layer, Music, Rect, STAGE, Sprite, Style, theme};
use crate::sim::{Contact, Outcome, Simulation, TICK_MS};
use crate::text::{Decimal, Message, Minutes, msg, phrase};

/// The hits from which a rally has more music.
const LIVELY_RALLY: u32 = 6;

#[derive(Clone, Debug)]
pub struct Court<S> {
    scenery_state: SceneryState,
    humans: [bool; 2],
    comet: Comet,
    /// The colour of whoever last hit the ball.
    tint: Color,
    /// The paddles' lengths as drawn, which catch up with the real ones.
    lengths: [f32; 2],
    paddle_slips: [Slip; 2],
    ball_slip: Slip,
    log: Log,
    longest_rally: u32,
    returns: u32,
    top_speed: f32,
    scenery: PhantomData<S>,
}

fn at(cue: Cue, place: Vec2) -> Cue {
    cue.across(place.x / FIELD.max.x)
}

impl<S: Scenery> View<Rally> for Court<S> {
    fn new(game: &Rally, start: &Start) -> Self {
        let (hit, scored, conceded) = Default::default();
        let names = [0, 1].map(|seat| start.seats[seat].name.to_uppercase());
        Self {
            scenery_state: SceneryState {
                names,
                colors: [0, 1].map(|seat| start.seats[seat].color),
                hit,
                scored,
                conceded,
                ticks: 0,
                distance: 0.0,
                heat: 0.0,
                tension: 0.0,
            },
            humans: [0, 1].map(|seat| Seat::is_human(&start.seats[seat])),
            comet: Comet::at(game.ball.position),
            tint: theme::GOLD,
            lengths: game.paddles.map(|paddle| paddle.length),
            paddle_slips: Default::default(),
            ball_slip: Slip::default(),
            log: Log::new(&start.seats),
            longest_rally: 0,
            returns: 0,
            top_speed: 1.0,
            scenery: PhantomData,
        }
    }

    fn tick(&mut self, game: &Rally, events: &[Event], effects: &mut Effects) {
        let SceneryState { hit, scored, conceded, ticks, distance, .. } = &mut self.scenery_state;
        for pulse in hit.iter_mut().chain(scored).chain(conceded) {
            pulse.tick();
        }
        let playing = game.outcome().is_none();
        if playing {
            *ticks += 1;
        }
        *distance += game.ball.velocity.length();
        self.scenery_state.follow_mood(game);
        for slip in self.paddle_slips.iter_mut().chain([&mut self.ball_slip]) {
            slip.tick();
        }
        self.comet.tick(game.ball.previous + self.ball_slip.at(0.0));
        for (length, paddle) in self.lengths.iter_mut().zip(game.paddles) {
            *length += (paddle.length - *length) * 0.35;
        }
        if playing && game.serve_in % BEAT == BEAT - 1 {
            effects.play(sounds::COUNT.cue());
        }
        if let Some(pickup) = game.pickup.filter(|pickup| playing && pickup.age == 0) {
            effects.ripple(pickup.body.center, 60.0, icons::describe(pickup.gift).0);
            effects.play(at(sounds::APPEAR.cue(), pickup.body.center));
        }
        for event in events {
            self.answer(game, event, effects);
            self.log.note(game, event);
        }
    }

    fn smooth(&mut self, before: &Rally, after: &Rally) {
        for (seat, slip) in self.paddle_slips.iter_mut().enumerate() {
            slip.add(Vec2::Y * (before.paddles[seat].y[1] - after.paddles[seat].y[1]));
        }
        // A ball that is back for the serve has not flown there.
        if after.serve_in > 0 {
            self.ball_slip = Slip::default();
        } else {
            self.ball_slip.add(before.ball.position - after.ball.position);
        }
    }

    fn draw(&self, game: &Rally, frame: &mut Frame, blend: f32) {
        S::draw(game, &self.scenery_state, frame, blend);
        for brick in &game.bricks {
            let grown = ((brick.age as f32 + blend) / 10.0).min(1.0);
            props::brick(frame, brick.body.center, brick.body.half * vec2(1.0, grown), 0.0, theme::VIOLET);
        }
        if let Some(pickup) = &game.pickup {
            icons::draw_pickup(frame, pickup, blend);
        }
        for seat in 0..2 {
            self.draw_paddle(game, frame, seat, blend);
        }
        if game.outcome().is_none() {
            let ball = game.ball.previous.lerp(game.ball.position, blend) + self.ball_slip.at(blend);
            let (velocity, toward) = (game.ball.velocity, usize::from(game.ball.velocity.x > 0.0));
            if frame.guides && self.humans[toward] && game.serve_in == 0 {
                let length = (PADDLE_X[toward] - ball.x) / velocity.x * velocity.length();
                props::guide(frame, ball, velocity, length, STAGE.grown(-BALL_RADIUS));
            }
            self.comet.draw(frame, ball, BALL_RADIUS, self.tint, blend);
            if game.serve_in > 0 && self.scenery_state.ticks > 0 {
                draw_countdown(game, frame, blend);
            }
        }
    }

    fn draw_hud(&self, game: &Rally, frame: &mut Frame, hud: &Hud<'_>) {
        S::draw_hud(game, frame, hud);
        if hud.live && !hud.is_online && game.serve_in > 0 && game.outcome().is_none() {
            hud.hint(frame, Layer::Hud, vec2(100.0, 680.0), &PAUSE);
        }
    }

    fn music(&self, game: &Rally) -> Music {
        Music::of("rally", game.hits >= LIVELY_RALLY, scenery::is_deciding(game))
    }

    fn mark(&self, _: &Rally, event: &Event) -> Option<Mark> {
        match *event {
            Event::Point { seat, .. } => Some(Mark::Point(seat - 1)),
            Event::LifeLost { seat, .. } => Some(Mark::Kill(2 - seat)),
            _ => None,
        }
    }

    fn feats(&self, game: &Rally, seat: usize) -> Feats {
        self.log.feats(game, seat, self.longest_rally)
    }

    fn tally(&self, _: usize) -> Tally {
        Tally { rally: self.longest_rally, ..Tally::default() }
    }

    fn figures(&self, _: &Rally) -> Vec<(Message, String)> {
        vec![
            (msg("paddle-figure.time"), Minutes(self.scenery_state.ticks * TICK_MS / 1000).to_string()),
            (msg("paddle-figure.hits"), self.returns.to_string()),
            (msg("paddle-figure.best-rally"), self.longest_rally.to_string()),
            (msg("paddle-figure.top-speed"), phrase!("paddle-times", figure = Decimal(self.top_speed, 1)).into()),
        ]
    }
}

impl<S: Scenery> Court<S> {
    fn answer(&mut self, game: &Rally, event: &Event, effects: &mut Effects) {
        let haste = game.pace / game.setup.top_pace;
        match *event {
            Event::Serve { .. } => {
                effects.ripple(FIELD.center(), 60.0, theme::GOLD);
                effects.play(sounds::SERVE.cue());
            }
            Event::PaddleHit { seat, contact, .. } => {
                let seat = seat - 1;
                self.tint = self.scenery_state.colors[seat];
                self.scenery_state.hit[seat].fire();
                self.returns += 1;
                self.longest_rally = self.longest_rally.max(game.hits);
                self.top_speed = self.top_speed.max(game.pace / game.setup.serve_pace);
                let contact = Contact { normal: FRONTS[seat], ..contact };
                self.bounce(
                    contact,
                    24.0 + 40.0 * haste,
                    S::SOUNDS[0].cue().climbing(game.hits / 2).felt_by(seat),
                    effects,
                );
                effects.shock(contact.point, 40.0 + 50.0 * haste, self.tint, 4.0 * haste);
                effects.shake((haste - 0.5) * 7.0);
                if game.has_lives(seat) {
                    self.scenery_state.scored[seat].fire();
                    effects.say(
                        on_field(contact.point + FRONTS[seat] * 50.0),
                        22.0,
                        theme::GOLD,
                        phrase!("paddle-points", points = POINTS_PER_RETURN),
                    );
                }
                if game.hits > 0 && game.hits.is_multiple_of(10) {
                    effects.say(
                        vec2(FIELD.center().x, 640.0),
                        28.0,
                        theme::GOLD,
                        phrase!("paddle-banner.rally", hits = game.hits),
                    );
                }
            }
            Event::WallHit { contact } => self.bounce(contact, 12.0, S::SOUNDS[1].cue(), effects),
            Event::Point { seat, place } => self.celebrate(game, seat - 1, place, effects),
            Event::LifeLost { seat } => {
                effects.say(vec2([170.0, 1110.0][seat - 1], 380.0), 28.0, theme::RED, msg("paddle-banner.life-lost"))
            }
            Event::PowerUp { kind, place, .. } => {
                let (color, name, welcome) = icons::describe(kind);
                effects.burst(Burst::BLAST.of(48), place, Vec2::X, color);
                effects.shock(place, 110.0, color, 6.0);
                effects.say(on_field(place), 23.0, color, name);
                effects.play(at(if welcome { sounds::BOON.cue() } else { sounds::BANE.cue() }, place));
            }
            Event::BricksSpawned { count } => {
                for brick in game.bricks.iter().rev().take(count) {
                    effects.ripple(brick.body.center, 54.0, theme::VIOLET);
                }
                effects.play(sounds::APPEAR.cue());
            }
            Event::BrickDestroyed { place } => {
                self.comet.bounce(Vec2::X);
                effects.shatter(place, vec2(34.0, 12.0), Vec2::Y, theme::VIOLET);
                effects.burst(Burst::SPARKS, place, Vec2::NEG_X, theme::VIOLET);
                effects.shock(place, 60.0, theme::VIOLET, 4.0);
                effects.shake(2.5);
                effects.play(at(sounds::SHATTER.cue(), place));
            }
        }
    }

    fn bounce(&mut self, contact: Contact, sparks: f32, cue: Cue, effects: &mut Effects) {
        self.comet.bounce(contact.normal);
        effects.burst(Burst::SPARKS.of(sparks as u32), contact.point, contact.normal, self.tint);
        effects.ripple(contact.point, 28.0, self.tint);
        effects.play(at(cue, contact.point));
    }

    fn celebrate(&mut self, game: &Rally, winner: usize, place: Vec2, effects: &mut Effects) {
        let (loser, color) = (1 - winner, self.scenery_state.colors[winner]);
        // A point that nobody at this machine enjoys sounds like a miss.
        let sad = self.humans[loser] && !self.humans[winner];
        self.comet = Comet::at(FIELD.center());
        self.tint = theme::GOLD;
        self.scenery_state.conceded[loser].fire();
        effects.burst(Burst { spread: 1.35, speed: 16.0, ..Burst::BLAST.of(150) }, place, FRONTS[loser], color);
        effects.shock(place, 260.0, color, 10.0);
        effects.shake(9.0);
        effects.play(at(if sad { sounds::MISS.cue() } else { sounds::POINT.cue() }, place).weighing(0.6));
        if matches!(game.setup.scoring, Scoring::Points(_)) {
            self.scenery_state.scored[winner].fire();
            effects.say(on_field(place), 34.0, color, phrase!("paddle-points", points = 1));
        } else if !game.has_lives(loser) {
            effects.say(on_field(place), 26.0, theme::MINT, msg("paddle-banner.beaten"));
        }
        match game.outcome() {
            Some(Outcome::Won(_)) if !sad => {
                for x in [240.0, 640.0, 1040.0] {
                    let confetti = Burst {
                        speed: 17.0,
                        spread: 0.8,
                        life: 90.0,
                        gravity: 0.22,
                        size: 11.0,
                        ..Burst::CHIPS.of(120)
                    };
                    effects.burst(confetti, vec2(x, 420.0), Vec2::NEG_Y, if x == 640.0 { theme::GOLD } else { color });
                }
                effects.play(sounds::WIN.cue());
            }
            Some(_) => effects.play(sounds::DEFEAT.cue()),
            None => {}
        }
    }

    fn draw_paddle(&self, game: &Rally, frame: &mut Frame, seat: usize, blend: f32) {
        let center = game.paddle_body(seat).pose(blend).0 + self.paddle_slips[seat].at(blend);
        let color = self.scenery_state.colors[seat];
        let half = vec2(PADDLE_HALF_WIDTH, self.lengths[seat] / 2.0);
        props::paddle(frame, center, half, FRONTS[seat], color, self.scenery_state.hit[seat]);
        S::dress(game, &self.scenery_state, frame, seat, center);
        // The goal line flares when the ball has gone through it.
        let flare = self.scenery_state.conceded[seat].flash(frame);
        if flare > 0.0 {
            let edge = vec2(FIELD.max.x * seat as f32, FIELD.center().y);
            let wash = Sprite::new(
                edge + FRONTS[seat] * 80.0,
                vec2(80.0, 360.0),
                self.scenery_state.colors[1 - seat].faded(flare * 0.6),
            );
            frame.add(Layer::Glow, wash.turned((-FRONTS[seat]).to_angle()).fading(1.0).additive());
        }
        if game.paddles[seat].length != game.setup.paddles[seat].length {
            let left = half.y * game.resize_left as f32 / RESIZE_TICKS as f32;
            frame.add(
                Layer::Bodies,
                Sprite::rect(Rect::centered(center - FRONTS[seat] * 19.0, vec2(4.0, 2.0 * left)), theme::GOLD).capped(),
            );
        }
        if game.paddles[seat].hesitating {
            let place = center + FRONTS[seat] * 34.0;
            frame.text(Layer::Effects, place, Style::bold(34.0, theme::GOLD).centered(), msg("paddle-doubt"));
        }
    }
}

/// The nearest place at which floating words are wholly in view and clear of the scores.
fn on_field(place: Vec2) -> Vec2 {
    place.clamp(vec2(130.0, 240.0), FIELD.max - vec2(130.0, 40.0))
}

/// A ring that closes on the ball with each beat, and an arrow that grows along the serve.
fn draw_countdown(game: &Rally, frame: &mut Frame, blend: f32) {
    let center = FIELD.center();
    let beats = game.serve_in.div_ceil(BEAT);
    let left = (((game.serve_in - 1) % BEAT + 1) as f32 - blend) / BEAT as f32;
    frame.add(
        Layer::Effects,
        Sprite::circle(center, 16.0 + 30.0 * left * left, theme::GOLD.faded(1.0 - 0.8 * left)).outlined(2.5),
    );
    frame.text(
        Layer::Effects,
        center - Vec2::Y * 82.0,
        Style::bold(46.0, theme::GOLD.faded(0.35 + left)).centered(),
        beats,
    );
    let way = game.serve.normalize();
    for n in beats..=3 {
        props::chevron(
            frame,
            Layer::Effects,
            center + way * (104.0 - 16.0 * n as f32),
            way,
            7.0,
            theme::GOLD.faded(0.8),
        );
    }
}
