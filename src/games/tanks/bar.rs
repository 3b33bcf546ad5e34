//! What lies around the field: the clock above, the control bar below, and the list of weapons that opens from it.

use std::fmt::Display;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::art::weapons::{card, draw_icon};
use super::sim::{Battle, Tank, Weapon};
use crate::game::Seat;
use crate::scene::{Color, Frame, Layer, Rect, Sprite, Style, props, theme, widgets};
use crate::text::Minutes;

const HUD: Layer = Layer::Hud;
const BAR: Rect = Rect::new(0.0, 640.0, 1280.0, 80.0);
const HEALTH: Rect = meter(0.0);
const FUEL: Rect = meter(1.0);
pub const ANGLE: Rect = meter(2.0);
pub const POWER: Rect = meter(3.0);
pub const SELECTOR: Rect = Rect::new(816.0, 654.0, 272.0, 52.0);
pub const SHOOT: Rect = Rect::new(1104.0, 654.0, 144.0, 52.0);
const ROW: Vec2 = vec2(264.0, 36.0);
const ROWS: usize = 10;
/// The room under the list for what a weapon does.
const CAPTION: f32 = 62.0;

const fn meter(place: f32) -> Rect {
    Rect::new(32.0 + 196.0 * place, 690.0, 160.0, 8.0)
}

fn gauge(frame: &mut Frame, area: Rect, label: &str, figure: impl Display, share: f32, color: Color) {
    frame.text(HUD, vec2(area.min.x, 670.0), Style::CAPTION, label);
    frame.text(HUD, vec2(area.max.x, 669.0), Style::bold(23.0, theme::TEXT).right(), figure);
    props::meter(frame, HUD, area, share, color);
}

/// Draws the bar for the tank on turn, which `seat` plays.
pub fn draw(frame: &mut Frame, battle: &Battle, seat: &Seat, has_fired: bool) {
    let (tank, setup) = (&battle.tanks[battle.seat], &battle.setup);
    frame.add(Layer::HudFill, Sprite::rect(BAR, theme::PANEL));
    frame.add(
        Layer::HudFill,
        Sprite::rect(Rect::new(0.0, BAR.min.y, BAR.max.x, 2.0), theme::PANEL.mix(seat.color, 0.55)),
    );
    gauge(frame, HEALTH, "HEALTH", tank.health, tank.health as f32 / setup.health as f32, seat.color);
    gauge(frame, FUEL, "FUEL", tank.fuel / 2, tank.fuel as f32 / (2 * setup.fuel).max(1) as f32, theme::MINT);
    let raised = if tank.angle > 270 { 0.0 } else { f32::from(tank.angle) / 180.0 };
    gauge(frame, ANGLE, "ANGLE", format_args!("{}°", tank.angle), raised, theme::TEXT);
    gauge(frame, POWER, "POWER", tank.power, f32::from(tank.power) / 100.0, theme::GOLD);

    let aiming = battle.awaits(battle.seat);
    frame.add(HUD, Sprite::rect(SELECTOR, theme::LINE).rounded(10.0));
    let weapon = if has_fired { battle.fired } else { tank.weapon };
    draw_weapon(
        frame,
        HUD,
        Rect { max: SELECTOR.max - Vec2::X * 22.0, ..SELECTOR },
        tank,
        weapon,
        Style::bold(19.0, theme::TEXT),
    );
    props::chevron(frame, HUD, vec2(SELECTOR.max.x - 19.0, SELECTOR.center().y - 2.5), Vec2::NEG_Y, 5.0, theme::QUIET);

    let armed = aiming && seat.is_human();
    let button = Sprite::rect(SHOOT, if armed { seat.color } else { theme::LINE.mix(seat.color, 0.18) }).rounded(10.0);
    if armed && frame.is_rich() {
        frame.add(HUD, button.halo(14.0, seat.color.faded(0.45)));
    }
    frame.add(HUD, button);
    if armed && frame.is_rich() {
        let sheen = Sprite::new(SHOOT.center() - Vec2::Y * 11.0, vec2(13.0, 70.0), Color::WHITE.faded(0.4));
        frame.add(HUD, sheen.rounded(8.0).fading(1.0).turned(-std::f32::consts::FRAC_PI_2));
    }
    frame.text(
        HUD,
        SHOOT.center(),
        Style::bold(23.0, if armed { theme::BACKGROUND } else { theme::QUIET }).centered(),
        "Shoot",
    );
}

/// Marks the button that the pointer is on.
pub fn draw_hover(frame: &mut Frame, pointer: Vec2) {
    for button in [SELECTOR, SHOOT].into_iter().filter(|button| button.contains(pointer)) {
        widgets::outline(frame, HUD, button, 10.0, theme::TEXT);
    }
}

/// Draws the round, the `seconds` left in the turn, and the wind if there is any.
pub fn draw_clock(frame: &mut Frame, battle: &Battle, seconds: u32) {
    let pill = Rect::centered(vec2(640.0, 38.0), vec2(if battle.setup.wind { 372.0 } else { 240.0 }, 44.0));
    let at = |x: f32| vec2(pill.min.x + x, pill.center().y);
    frame.add(HUD, Sprite::rect(pill, theme::BACKGROUND.faded(0.72)).capped());
    frame.text(
        HUD,
        at(24.0),
        Style::regular(18.0, theme::TEXT).within(128.0),
        format_args!("Round {} of {}", battle.round, battle.setup.rounds),
    );
    let ink = match seconds {
        _ if !battle.awaits(battle.seat) => theme::QUIET,
        0..=5 => theme::RED,
        _ => theme::GOLD,
    };
    frame.text(HUD, at(188.0), Style::bold(23.0, ink).centered(), Minutes(seconds));
    if battle.setup.wind {
        let sign = ["−", "", "+"][(battle.wind.signum() + 1) as usize];
        frame.text(HUD, at(236.0), Style::regular(18.0, theme::TEXT), format_args!("Wind {sign}{}", battle.wind.abs()));
        let (way, arrows) = (Vec2::X * battle.wind.signum() as f32, (battle.wind.abs() + 3) / 4);
        for n in 0..arrows {
            props::chevron(frame, HUD, at(340.0) + way * (n as f32 * 8.0 - 5.0), way, 5.0, theme::MINT);
        }
    }
}

fn draw_weapon(frame: &mut Frame, layer: Layer, area: Rect, tank: &Tank, weapon: Weapon, style: Style) {
    let (middle, count) = (area.center().y, Style::regular(17.0, theme::QUIET).right());
    draw_icon(frame, layer, vec2(area.min.x + 25.0, middle), 1.0, weapon);
    frame.text(layer, vec2(area.min.x + 48.0, middle), style.within(area.size().x - 92.0), card(weapon).name);
    let end = vec2(area.max.x - 12.0, middle);
    match weapon {
        // The font has no sign for infinity.
        Weapon::Shell => [5.0, 13.5]
            .into_iter()
            .for_each(|left| frame.add(layer, Sprite::circle(end - Vec2::X * left, 5.0, theme::QUIET).outlined(1.6))),
        _ if !tank.has(weapon) => {}
        _ => frame.text(layer, end, count, format_args!("×{}", tank.stock[weapon as usize])),
    }
}

/// The weapons that a tank has, laid out above the selector.
pub struct List {
    pub panel: Rect,
    rows: ArrayVec<(Weapon, Rect), { Weapon::ALL.len() }>,
}

impl List {
    pub fn of(tank: &Tank) -> Self {
        let count = tank.weapons().count();
        let columns = count.div_ceil(ROWS + 1);
        let rows = count.div_ceil(columns);
        let size = ROW * vec2(columns as f32, rows as f32) + vec2(16.0, 8.0 + CAPTION);
        let max = vec2(SELECTOR.max.x + 4.0, BAR.min.y + 8.0);
        let place = |n: usize| {
            let min = max - size + 8.0 + ROW * vec2((n / rows) as f32, (n % rows) as f32);
            Rect { min, max: min + ROW }
        };
        Self {
            panel: Rect { min: max - size, max },
            rows: tank.weapons().enumerate().map(|(n, weapon)| (weapon, place(n))).collect(),
        }
    }

    pub fn at(&self, place: Vec2) -> Option<Weapon> {
        self.rows.iter().find(|(_, row)| row.contains(place)).map(|&(weapon, _)| weapon)
    }

    /// It goes on the layer of menus, where it covers the bar's own text.
    pub fn draw(&self, frame: &mut Frame, tank: &Tank, hovered: Option<Weapon>) {
        let (layer, panel) = (Layer::Page, self.panel);
        widgets::panel(frame, layer, panel, theme::LINE);
        for &(weapon, row) in &self.rows {
            let chosen = weapon == tank.weapon;
            if chosen || hovered == Some(weapon) {
                frame.add(layer, Sprite::rect(row, theme::LINE).rounded(9.0));
            }
            if chosen {
                widgets::outline(frame, layer, row, 9.0, theme::BLUE);
            }
            draw_weapon(frame, layer, row, tank, weapon, Style { bold: chosen, ..Style::regular(18.0, theme::TEXT) });
        }
        let top = panel.max.y - CAPTION + 5.0;
        frame.add(layer, Sprite::rect(Rect::new(panel.min.x + 2.0, top, panel.size().x - 4.0, 1.0), theme::LINE));
        let help = card(hovered.unwrap_or(tank.weapon)).help;
        frame.paragraph(
            layer,
            vec2(panel.min.x + 18.0, top + 17.0),
            Style::regular(15.0, theme::QUIET),
            panel.size().x - 36.0,
            help,
        );
    }
}
