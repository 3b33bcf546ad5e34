//! The control bar in its compact form, where everything on it is a button.

use std::fmt::Display;

use glam::{Vec2, vec2};

use super::bar::{self, BAR};
use crate::games::tanks::art::weapons::{card, draw_icon};
use crate::games::tanks::human::{JUMP, LEFT, LESS, MORE, RIGHT, TURN_LEFT, TURN_RIGHT};
use crate::games::tanks::sim::design::Ailment;
use crate::games::tanks::sim::{Battle, Item, Tank, Weapon};
use crate::input::Action;
use crate::scene::buttons::{self, Sign};
use crate::scene::form::{Gesture, THUMB};
use crate::scene::{Color, Frame, Layer, Rect, Sprite, Style, props, theme, widgets};
use crate::text::{Message, msg, phrase};

const HUD: Layer = Layer::Hud;

const fn slot(left: f32, width: f32) -> Rect {
    Rect::new(left, BAR.max.y - THUMB, width, THUMB)
}

const DRIVE: Rect = slot(0.0, 2.0 * THUMB);
const LEAP: Rect = slot(172.0, 92.0);
const ANGLE: Rect = slot(270.0, 248.0);
const POWER: Rect = slot(524.0, 248.0);
pub const ITEM: Rect = slot(778.0, THUMB);
pub const SHOOT: Rect = slot(1124.0, 156.0);

pub fn selector(has_items: bool) -> Rect {
    Rect { min: if has_items { ITEM.min + Vec2::X * THUMB } else { ITEM.min }, max: ITEM.max.with_x(SHOOT.min.x) }
}

/// Two buttons, at the ends of `area`.
fn draw_pair(frame: &mut Frame, area: Rect, pair: [(&Action, Sign); 2], armed: bool) {
    for ((action, sign), left) in pair.into_iter().zip([area.min.x, area.max.x - THUMB]) {
        let button = slot(left, THUMB);
        draw_face(frame, button, Gesture::Hold(action.key), armed);
        buttons::draw_sign(frame, HUD, button.center(), sign, ink(armed));
    }
}

fn draw_face(frame: &mut Frame, area: Rect, gesture: Gesture, armed: bool) {
    match armed {
        true => buttons::face(frame, HUD, area, gesture, theme::LINE),
        false => frame.add(HUD, Sprite::rect(area.grown(-5.0), theme::LINE.faded(0.4)).rounded(14.0)),
    }
}

fn ink(armed: bool) -> Color {
    if armed { theme::TEXT } else { theme::QUIET.faded(0.6) }
}

fn draw_figure(frame: &mut Frame, area: Rect, label: Message, figure: impl Display, color: Color) {
    let (middle, room) = (area.center(), area.size().x - 2.0 * THUMB + 8.0);
    frame.text(HUD, middle - Vec2::Y * 16.0, Style::regular(22.0, theme::QUIET).centered().within(room), label);
    frame.text(HUD, middle + Vec2::Y * 16.0, Style::bold(30.0, color).centered().within(room), figure);
}

/// Its buttons work only if it is `armed`.
pub fn draw(frame: &mut Frame, battle: &Battle, tank: &Tank, weapon: Weapon, armed: bool) {
    let unless = |ailment, color| if tank.suffers(ailment) { theme::RED } else { color };
    let (left, right) = (Sign::Arrow(Vec2::NEG_X), Sign::Arrow(Vec2::X));
    draw_pair(frame, DRIVE, [(&LEFT, left), (&RIGHT, right)], armed);
    draw_face(frame, LEAP, Gesture::Hold(JUMP.key), armed);
    frame.text(HUD, LEAP.center(), Style::bold(22.0, ink(armed)).centered().within(LEAP.size().x - 12.0), JUMP.label);
    let (fuel, tank_size) =
        (Rect::new(14.0, DRIVE.max.y - 19.0, DRIVE.size().x - 28.0, 7.0), (2 * battle.setup.fuel).max(1));
    props::meter(frame, HUD, fuel, tank.fuel as f32 / tank_size as f32, unless(Ailment::Glued, theme::MINT));

    draw_pair(frame, ANGLE, [(&TURN_LEFT, Sign::Turn(-1.0)), (&TURN_RIGHT, Sign::Turn(1.0))], armed);
    let degrees = phrase!("tanks-degrees", angle = i32::from(tank.angle));
    draw_figure(frame, ANGLE, msg("tanks-angle"), degrees, unless(Ailment::Frozen, theme::TEXT));
    draw_pair(frame, POWER, [(&LESS, Sign::Minus), (&MORE, Sign::Plus)], armed);
    draw_figure(frame, POWER, msg("tanks-power"), tank.power, theme::GOLD);

    let area = selector(!battle.setup.items.is_empty());
    draw_face(frame, area, Gesture::Tap, armed);
    draw_icon(frame, HUD, vec2(area.min.x + 34.0, area.center().y), 1.3, weapon);
    let (name, left) = (Style::bold(24.0, theme::TEXT), vec2(area.min.x + 62.0, area.center().y));
    widgets::line_or_two(frame, HUD, left, name, area.size().x - 116.0, card(weapon).name.text());
    bar::draw_count(frame, HUD, vec2(area.max.x - 16.0, left.y), battle, tank, weapon.into());
    if armed && !battle.setup.items.is_empty() {
        frame.target(ITEM, Gesture::Tap);
    }
}

pub fn draw_item(frame: &mut Frame, item: Option<Item>) {
    frame.add(
        HUD,
        Sprite::rect(ITEM.grown(-5.0), theme::LINE.faded(if item.is_some() { 1.0 } else { 0.4 })).rounded(14.0),
    );
    if let Some(item) = item {
        draw_icon(frame, HUD, ITEM.center(), 1.5, item);
    }
}

/// The band between where a finger landed and where it has pulled to.
pub fn draw_sling(frame: &mut Frame, anchor: Vec2, finger: Vec2) {
    let faint = Color::WHITE.faded(0.55);
    frame.add(HUD, Sprite::line(anchor, finger, 4.0, faint));
    frame.add(HUD, Sprite::circle(anchor, 9.0, faint));
    frame.add(HUD, Sprite::circle(finger, 44.0, faint).outlined(3.0));
}
