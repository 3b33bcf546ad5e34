//! The debug overlay: the simulation's own collision data, and how fast everything runs.

use std::time::Duration;

use web_time::Instant;

use glam::{Vec2, vec2};

use super::instruments::Instruments;
use crate::game::{Hud, Match};
use crate::profile::Profile;
use crate::profile::preferences::{DEBUG, FREEZE, STEP};
use crate::scene::{Color, Frame, Layer, Quality, Rect, Sprite, Style, theme};
use crate::sim::{Aabb, Body, Motion, Probe};
use crate::text::{Decimal, Message, msg, phrase};

/// A contact lasts one tick, so it is shown for this many.
const LINGER: u32 = 40;
const SHAPE: Color = Color::hex(0x5dff8a);
const BOUNDS: Color = Color::hex(0xffe9a8).faded(0.5);
const CELL: Color = theme::QUIET.faded(0.3);
const IN_CONTACT: Color = Color::hex(0xff1a1a);
const CONTACT_POINT: Color = Color::hex(0x1a5cff);

#[derive(Debug, Default)]
pub struct Overlay {
    /// Bodies that were lately in contact, as they were last seen, with the ticks that each has left to show.
    red: Vec<(Body, u32)>,
    points: Vec<(Vec2, u32)>,
    /// A running average.
    tick_time: Duration,
    pub frames_per_second: Option<f32>,
}

impl Overlay {
    /// Lets `step` run a tick of `running` and, while the overlay is on, times it and notes its contacts.
    pub fn step(&mut self, running: &mut dyn Match, profile: &Profile, step: impl FnOnce(&mut dyn Match)) {
        if !profile.preferences().get(&DEBUG) {
            self.red.clear();
            self.points.clear();
            return step(running);
        }
        let (start, over) = (Instant::now(), running.outcome().is_some());
        step(running);
        self.tick_time = (self.tick_time * 15 + start.elapsed()) / 16;

        let mut probe = Probe::default();
        running.probe(&mut probe);
        self.points.retain_mut(|(_, left)| counts_down(left));
        self.red.retain_mut(|(body, left)| {
            // One that has been destroyed stays where it was hit.
            let (center, axis) = body.pose(1.0);
            let gone = Body { center, axis, motion: Motion::Still, ..*body };
            *body = probe.bodies.iter().copied().find(|current| current.id == body.id).unwrap_or(gone);
            counts_down(left)
        });
        for touch in probe.touches.iter().filter(|_| !over) {
            self.points.push((touch.point, LINGER));
            self.red.retain(|(body, _)| !touch.bodies.contains(&body.id));
            self.red
                .extend(probe.bodies.iter().filter(|body| touch.bodies.contains(&body.id)).map(|&body| (body, LINGER)));
        }
    }

    pub fn draw(&self, running: &dyn Match, frame: &mut Frame, blend: f32) {
        let blend = if running.outcome().is_some() { 1.0 } else { blend };
        let mut probe = Probe::default();
        running.probe(&mut probe);
        for &cell in &probe.cells {
            edges(frame, cell, CELL, 1.0);
        }
        for body in &probe.bodies {
            edges(frame, body.bounds(), BOUNDS, 1.0);
        }
        for body in &probe.bodies {
            trace(frame, body, blend, SHAPE, 1.5);
        }
        for (body, left) in &self.red {
            let opacity = *left as f32 / LINGER as f32 * 3.0;
            if !is_wall(body) {
                frame.add(Layer::Front, shape(body, blend, IN_CONTACT.faded(opacity.min(1.0) * 0.8)));
            }
            trace(frame, body, blend, IN_CONTACT.faded(opacity), 3.0);
        }
        for &(point, left) in &self.points {
            let opacity = left as f32 / LINGER as f32 * 3.0;
            frame.add(Layer::Front, Sprite::circle(point, 7.0, Color::WHITE.faded(opacity)));
            frame.add(Layer::Front, Sprite::circle(point, 5.5, CONTACT_POINT.faded(opacity)));
        }
    }

    pub fn draw_figures(
        &self,
        frame: &mut Frame,
        quality: Quality,
        instruments: &Instruments,
        hud: &Hud<'_>,
        tick: u32,
        frozen: bool,
    ) {
        let (label, value) = (Style::regular(15.0, theme::QUIET), Style::bold(15.0, theme::TEXT).right());
        let room = label.measure(msg("overlay.frames").text()).ceil().max(128.0);
        let area = Rect::new(84.0, 412.0, 88.0 + room, 216.0);
        frame.add(Layer::HudFill, Sprite::rect(area, Color::BLACK.faded(0.55)));
        let [sprites, draw_calls] = instruments.last_frame.get();
        let mut y = area.min.y + 18.0;
        let mut line = |name: Message, figure: &dyn std::fmt::Display| {
            frame.text(Layer::Hud, vec2(area.min.x + 12.0, y), label.within(room), name);
            frame.text(Layer::Hud, vec2(area.max.x - 12.0, y), value.within(76.0), figure);
            y += 22.5;
        };
        match self.frames_per_second {
            Some(rate) => line(msg("overlay.frames"), &format_args!("{rate:.0}")),
            None => line(msg("overlay.frames"), &"–"),
        }
        line(
            msg("overlay.tick-time"),
            &phrase!("overlay.milliseconds", time = Decimal(self.tick_time.as_secs_f32() * 1000.0, 2)),
        );
        line(msg("overlay.tick"), &tick);
        line(msg("overlay.sprites"), &sprites);
        line(msg("overlay.draw-calls"), &draw_calls);
        line(msg("overlay.threads"), &instruments.workers().threads());
        line(msg("quality"), &quality.label());
        line(if frozen { msg("overlay.frozen") } else { msg("overlay.freeze") }, &hud.binding(&FREEZE).unwrap_or("–"));
        line(msg("overlay.step"), &hud.binding(&STEP).unwrap_or("–"));
    }
}

fn counts_down(left: &mut u32) -> bool {
    *left -= 1;
    *left > 0
}

/// Walls lie outside the field, where only their inner edge can be seen.
fn is_wall(body: &Body) -> bool {
    body.half.min_element() > 150.0
}

fn shape(body: &Body, blend: f32, color: Color) -> Sprite {
    let (center, axis) = body.pose(blend);
    Sprite::new(center, body.half, color).rounded(body.corner).turned(axis.to_angle())
}

fn trace(frame: &mut Frame, body: &Body, blend: f32, color: Color, width: f32) {
    if is_wall(body) {
        edges(frame, body.bounds(), color, 2.0 * width);
    } else {
        frame.add(Layer::Front, shape(body, blend, color).outlined(width));
    }
}

/// Four lines cost far less than one large hollow sprite.
fn edges(frame: &mut Frame, area: Aabb, color: Color, width: f32) {
    let (center, half) = (area.center(), area.size() * 0.5);
    for across in [Vec2::X, Vec2::Y] {
        for side in [-1.0, 1.0] {
            let size = half * (Vec2::ONE - across) + width * 0.5;
            frame.add(Layer::Front, Sprite::new(center + across * half * side, size, color));
        }
    }
}
