//! The control bar under the field.

use std::fmt::Display;

use glam::{Vec2, vec2};

use super::thumbs;
use crate::game::Hud;
use crate::games::tanks::art::weapons::{card, describe, draw_icon};
use crate::games::tanks::sim::design::Ailment;
use crate::games::tanks::sim::setup::Turns;
use crate::games::tanks::sim::{Battle, Item, Tank, Ware, Weapon};
use crate::games::tanks::view::Crew;
use crate::scene::form::{Gesture, fit, is_compact};
use crate::scene::{Color, Frame, Layer, Rect, Sprite, Style, props, theme, widgets};
use crate::text::{Message, msg, phrase};

const HUD: Layer = Layer::Hud;
pub const BAR: Rect = Rect::new(0.0, 640.0, 1280.0, 80.0);
const SELECTOR: Rect = Rect::new(800.0, 654.0, 292.0, 52.0);

pub fn shoot() -> Rect {
    fit(Rect::new(1104.0, 654.0, 144.0, 52.0), thumbs::SHOOT)
}

/// Where the parts are. In a match with items their button takes the room of the health gauge.
pub struct Layout {
    health: Option<Rect>,
    fuel: Rect,
    pub angle: Rect,
    pub power: Rect,
    pub item: Option<Rect>,
    pub selector: Rect,
}

impl Layout {
    pub fn of(battle: &Battle) -> Self {
        let meter = |place: f32| Rect::new(32.0 + 190.0 * place, 690.0, 160.0, 8.0);
        let (has_items, selector) = (!battle.setup.items.is_empty(), SELECTOR);
        if is_compact() {
            // It has no meters to drag.
            let (none, item) = (Rect::new(0.0, BAR.max.y * 2.0, 0.0, 0.0), has_items.then_some(thumbs::ITEM));
            Self { health: None, fuel: none, angle: none, power: none, item, selector: thumbs::selector(has_items) }
        } else if !has_items {
            Self {
                selector,
                health: Some(meter(0.0)),
                fuel: meter(1.0),
                angle: meter(2.0),
                power: meter(3.0),
                item: None,
            }
        } else {
            let item = Some(Rect::new(594.0, 654.0, 194.0, 52.0));
            Self { health: None, fuel: meter(0.0), angle: meter(1.0), power: meter(2.0), item, selector }
        }
    }
}

/// The items that a tank has, those that must be used by hand first.
pub fn items(tank: &Tank) -> impl Iterator<Item = Item> + Clone {
    let held = Item::ALL.into_iter().filter(|&item| tank.stock[item] > 0);
    held.clone().filter(|item| !item.is_automatic()).chain(held.filter(|item| item.is_automatic()))
}

fn gauge(frame: &mut Frame, area: Rect, label: Message, figure: impl Display, share: f32, color: Color) {
    frame.text(HUD, vec2(area.min.x, 670.0), Style::CAPTION, label);
    frame.text(HUD, vec2(area.max.x, 669.0), Style::bold(23.0, theme::TEXT).right(), figure);
    props::meter(frame, HUD, area, share, color);
}

pub fn draw_ground(frame: &mut Frame, color: Color) {
    frame.add(Layer::HudFill, Sprite::rect(BAR, theme::PANEL));
    frame.add(Layer::HudFill, Sprite::rect(Rect::new(0.0, BAR.min.y, BAR.max.x, 2.0), theme::PANEL.mix(color, 0.55)));
}

/// Draws it for the tank of `seat`. Which item is chosen is known only to the person who has the keys, who draws that.
pub fn draw(frame: &mut Frame, battle: &Battle, seat: usize, crew: &Crew, hud: &Hud<'_>) {
    let (tank, color) = (&battle.tanks[seat], crew.seat.color);
    let (weapon, armed) = (crew.fired.unwrap_or(tank.weapon), battle.awaits(seat) && crew.seat.is_human());
    draw_ground(frame, color);
    if is_compact() {
        thumbs::draw(frame, battle, tank, weapon, armed && hud.live);
    } else {
        draw_gauges(frame, battle, seat, color);
        draw_selector(frame, battle, tank, weapon);
    }
    if !(hud.seat == Some(seat) && battle.awaits(seat)) {
        draw_item(frame, battle, seat, items(tank).next());
    }
    let label = if battle.setup.turns == Turns::Together { msg("tanks-shoot.together") } else { msg("tanks-shoot") };
    draw_button(frame, shoot(), label, color, armed);
}

fn draw_gauges(frame: &mut Frame, battle: &Battle, seat: usize, color: Color) {
    let (tank, layout) = (&battle.tanks[seat], Layout::of(battle));
    if let Some(area) = layout.health {
        let share = tank.health as f32 / battle.setup.full_health(seat) as f32;
        gauge(frame, area, msg("tanks-gauge.health"), tank.health, share, color);
    }
    let unless = |ailment, color| if tank.suffers(ailment) { theme::RED } else { color };
    let fuel = tank.fuel as f32 / (2 * battle.setup.fuel).max(1) as f32;
    gauge(frame, layout.fuel, msg("tanks-gauge.fuel"), tank.fuel / 2, fuel, unless(Ailment::Glued, theme::MINT));
    let raised = if tank.angle > 270 { 0.0 } else { f32::from(tank.angle) / 180.0 };
    let degrees = phrase!("tanks-degrees", angle = i32::from(tank.angle));
    gauge(frame, layout.angle, msg("tanks-gauge.angle"), degrees, raised, unless(Ailment::Frozen, theme::TEXT));
    gauge(frame, layout.power, msg("tanks-gauge.power"), tank.power, f32::from(tank.power) / 100.0, theme::GOLD);
}

/// The big button, which is lit if it is `armed`.
pub fn draw_button(frame: &mut Frame, area: Rect, label: Message, color: Color, armed: bool) {
    frame.target(area, Gesture::Tap);
    let area = area.grown(fit(0.0, -5.0));
    let button = Sprite::rect(area, if armed { color } else { theme::LINE.mix(color, 0.18) }).rounded(10.0);
    if armed && frame.is_rich() {
        frame.add(HUD, button.halo(14.0, color.faded(0.45)));
    }
    frame.add(HUD, button);
    if armed && frame.is_rich() {
        let half = vec2(13.0, area.size().x * 0.5 - 2.0);
        let sheen = Sprite::new(area.center() - Vec2::Y * 11.0, half, Color::WHITE.faded(0.4));
        frame.add(HUD, sheen.rounded(8.0).fading(1.0).turned(-std::f32::consts::FRAC_PI_2));
    }
    let ink = if armed { theme::BACKGROUND } else { theme::QUIET };
    frame.text(HUD, area.center(), Style::bold(fit(23.0, 30.0), ink).centered().within(area.size().x - 16.0), label);
}

fn draw_opener(frame: &mut Frame, area: Rect) {
    frame.add(HUD, Sprite::rect(area, theme::LINE).rounded(10.0));
    props::chevron(frame, HUD, vec2(area.max.x - 13.0, area.min.y + 13.0), Vec2::NEG_Y, 5.0, theme::QUIET);
}

fn draw_selector(frame: &mut Frame, battle: &Battle, tank: &Tank, weapon: Weapon) {
    let (left, figures) = (SELECTOR.min.x + 46.0, describe(battle.setup.design(weapon).figures()));
    draw_opener(frame, SELECTOR);
    draw_icon(frame, HUD, vec2(SELECTOR.min.x + 24.0, SELECTOR.center().y), 1.0, weapon);
    let line = if figures.is_empty() { SELECTOR.center().y } else { SELECTOR.min.y + 16.0 };
    frame.text(HUD, vec2(left, line), Style::bold(19.0, theme::TEXT).within(196.0), card(weapon).name);
    let quiet = Style::regular(15.0, theme::QUIET).within(SELECTOR.max.x - left - 4.0);
    frame.text(HUD, vec2(left, SELECTOR.max.y - 14.0), quiet, figures);
    draw_count(frame, HUD, vec2(SELECTOR.max.x - 24.0, SELECTOR.min.y + 16.0), battle, tank, weapon.into());
}

pub fn draw_item(frame: &mut Frame, battle: &Battle, seat: usize, item: Option<Item>) {
    let Some(area) = Layout::of(battle).item else { return };
    if is_compact() {
        return thumbs::draw_item(frame, item);
    }
    let Some(item) = item else {
        frame.add(HUD, Sprite::rect(area, theme::LINE.faded(0.4)).rounded(10.0));
        let style = Style::regular(16.0, theme::QUIET).centered().within(area.size().x - 12.0);
        return frame.text(HUD, area.center(), style, msg("tanks-no-items"));
    };
    draw_opener(frame, area);
    draw_icon(frame, HUD, vec2(area.min.x + 24.0, area.center().y), 1.0, item);
    let ink = if battle.can_use(seat, item) { theme::TEXT } else { theme::QUIET };
    frame.text(HUD, vec2(area.min.x + 46.0, area.center().y), Style::bold(18.0, ink).within(116.0), card(item).name);
    draw_count(frame, HUD, area.max - vec2(7.0, 15.0), battle, &battle.tanks[seat], item.into());
}

/// How many of a ware a tank has, ending at `end`.
pub fn draw_count(frame: &mut Frame, layer: Layer, end: Vec2, battle: &Battle, tank: &Tank, ware: Ware) {
    if ware == tank.staple.into() || battle.setup.practice {
        // The font has no sign for infinity.
        for left in [5.0, 13.5] {
            frame.add(layer, Sprite::circle(end - Vec2::X * left, 5.0, theme::QUIET).outlined(1.6));
        }
    } else if tank.stock[ware] > 0 {
        frame.text(
            layer,
            end,
            Style::regular(16.0, theme::QUIET).right(),
            phrase!("tanks-stock", count = tank.stock[ware]),
        );
    }
}

/// Marks the button that the pointer is on.
pub fn draw_hover(frame: &mut Frame, battle: &Battle, pointer: Vec2) {
    let layout = Layout::of(battle);
    let buttons = [layout.selector, shoot()].into_iter().chain(layout.item);
    for button in buttons.filter(|button| button.contains(pointer)) {
        widgets::outline(frame, HUD, button, 10.0, theme::TEXT);
    }
}

/// The aim of a person whom the bar is not about, under their own tank.
pub fn draw_tag(frame: &mut Frame, battle: &Battle, seat: usize, item: Option<Item>) {
    let tank = &battle.tanks[seat];
    let center = (tank.position + Vec2::Y * 44.0).clamp(vec2(80.0, 130.0), vec2(1200.0, BAR.min.y - 26.0));
    let tag = Rect::centered(center, fit(vec2(148.0, 44.0), vec2(220.0, 58.0)));
    frame.add(Layer::Effects, Sprite::rect(tag, theme::BACKGROUND.faded(0.8)).rounded(9.0));
    let aim = phrase!("tanks-aim", angle = i32::from(tank.angle), power = i32::from(tank.power));
    frame.text(Layer::Effects, center - Vec2::Y * fit(10.0, 13.0), Style::bold(15.0, theme::TEXT).centered(), aim);
    let weapon = Style::regular(15.0, card(tank.weapon).color).centered().within(tag.size().x - 6.0);
    frame.text(Layer::Effects, center + Vec2::Y * fit(10.0, 13.0), weapon, card(tank.weapon).name);
    draw_icon(frame, Layer::Effects, tag.min + vec2(15.0, 13.0), 0.7, tank.weapon);
    if let Some(item) = item {
        draw_icon(frame, Layer::Effects, vec2(tag.max.x - 15.0, tag.min.y + 13.0), 0.7, item);
    }
}
