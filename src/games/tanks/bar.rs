//! What lies around the field: the clock above, the control bar below, and the list of weapons that opens from it.

use std::fmt::{Display, Write};

use arrayvec::{ArrayString, ArrayVec};
use glam::{Vec2, vec2};

use super::art::weapons::{card, draw_icon};
use super::sim::{Battle, Tank, Weapon};
use crate::game::Seat;
use crate::scene::{Color, Frame, Layer, Rect, Sprite, Style, props, text, theme, widgets};
use crate::text::{Message, Minutes, msg, phrase};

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
/// What a weapon does, under the list.
const CAPTION: Style = Style::regular(15.0, theme::QUIET);
const CAPTION_MARGIN: f32 = 18.0;

const fn meter(place: f32) -> Rect {
    Rect::new(32.0 + 196.0 * place, 690.0, 160.0, 8.0)
}

fn gauge(frame: &mut Frame, area: Rect, label: Message, figure: impl Display, share: f32, color: Color) {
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
    gauge(frame, HEALTH, msg("tanks-gauge.health"), tank.health, tank.health as f32 / setup.health as f32, seat.color);
    gauge(
        frame,
        FUEL,
        msg("tanks-gauge.fuel"),
        tank.fuel / 2,
        tank.fuel as f32 / (2 * setup.fuel).max(1) as f32,
        theme::MINT,
    );
    let raised = if tank.angle > 270 { 0.0 } else { f32::from(tank.angle) / 180.0 };
    gauge(
        frame,
        ANGLE,
        msg("tanks-gauge.angle"),
        phrase!("tanks-degrees", angle = i32::from(tank.angle)),
        raised,
        theme::TEXT,
    );
    gauge(frame, POWER, msg("tanks-gauge.power"), tank.power, f32::from(tank.power) / 100.0, theme::GOLD);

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
        Style::bold(23.0, if armed { theme::BACKGROUND } else { theme::QUIET })
            .centered()
            .within(SHOOT.size().x - 16.0),
        msg("tanks-shoot"),
    );
}

/// Marks the button that the pointer is on.
pub fn draw_hover(frame: &mut Frame, pointer: Vec2) {
    for button in [SELECTOR, SHOOT].into_iter().filter(|button| button.contains(pointer)) {
        widgets::outline(frame, HUD, button, 10.0, theme::TEXT);
    }
}

/// It is measured for the last round, so that the clock keeps its place all through a match.
fn room_for_round(rounds: u32) -> f32 {
    let mut last = ArrayString::<128>::new();
    // Words that overflow this are cut short when they are drawn.
    _ = write!(last, "{}", phrase!("tanks-round", round = rounds, rounds = rounds));
    Style::regular(16.0, theme::TEXT).measure(&last).ceil().max(128.0)
}

/// Draws the round, the `seconds` left in the turn, and the wind if there is any.
pub fn draw_clock(frame: &mut Frame, battle: &Battle, seconds: u32) {
    let room = room_for_round(battle.setup.rounds);
    let pill = Rect::centered(vec2(640.0, 38.0), vec2(room + if battle.setup.wind { 244.0 } else { 112.0 }, 44.0));
    // From the end of the round's room.
    let at = |x: f32| vec2(pill.min.x + 24.0 + room + x, pill.center().y);
    let plain = Style::regular(18.0, theme::TEXT);
    frame.add(HUD, Sprite::rect(pill, theme::BACKGROUND.faded(0.72)).capped());
    let round = phrase!("tanks-round", round = battle.round, rounds = battle.setup.rounds);
    frame.text(HUD, at(-room), plain.within(room), round);
    let ink = match seconds {
        _ if !battle.awaits(battle.seat) => theme::QUIET,
        0..=5 => theme::RED,
        _ => theme::GOLD,
    };
    frame.text(HUD, at(36.0), Style::bold(23.0, ink).centered(), Minutes(seconds));
    if battle.setup.wind {
        let wind = match battle.wind {
            ..0 => msg("tanks-wind-blows.left"),
            0 => msg("tanks-wind-blows.none"),
            1.. => msg("tanks-wind-blows.right"),
        };
        frame.text(HUD, at(84.0), plain.within(90.0), wind.with("strength", battle.wind.abs()));
        let (way, arrows) = (Vec2::X * battle.wind.signum() as f32, (battle.wind.abs() + 3) / 4);
        for n in 0..arrows {
            props::chevron(frame, HUD, at(188.0) + way * (n as f32 * 8.0 - 5.0), way, 5.0, theme::MINT);
        }
    }
}

fn draw_weapon(frame: &mut Frame, layer: Layer, area: Rect, tank: &Tank, weapon: Weapon, style: Style) {
    let (middle, count) = (area.center().y, Style::regular(17.0, theme::QUIET).right());
    draw_icon(frame, layer, vec2(area.min.x + 25.0, middle), 1.0, weapon);
    widgets::line_or_two(
        frame,
        layer,
        vec2(area.min.x + 48.0, middle),
        style,
        area.size().x - 92.0,
        card(weapon).name.text(),
    );
    let end = vec2(area.max.x - 12.0, middle);
    match weapon {
        // The font has no sign for infinity.
        Weapon::Shell => {
            for left in [5.0, 13.5] {
                frame.add(layer, Sprite::circle(end - Vec2::X * left, 5.0, theme::QUIET).outlined(1.6));
            }
        }
        _ if !tank.has(weapon) => {}
        _ => frame.text(layer, end, count, phrase!("tanks-stock", count = tank.stock[weapon as usize])),
    }
}

/// The weapons that a tank has, laid out above the selector.
pub struct List {
    pub panel: Rect,
    /// The height of the room for the longest caption.
    caption: f32,
    rows: ArrayVec<(Weapon, Rect), { Weapon::ALL.len() }>,
}

impl List {
    pub fn of(tank: &Tank) -> Self {
        let count = tank.weapons().count();
        let columns = count.div_ceil(ROWS + 1);
        let rows = count.div_ceil(columns);
        let width = ROW.x * columns as f32 + 16.0;
        let lines = |weapon| text::wrap(card(weapon).help.text(), CAPTION, width - 2.0 * CAPTION_MARGIN).count();
        let caption = tank.weapons().map(lines).fold(2, usize::max) as f32 * CAPTION.line_height() + CAPTION_MARGIN;
        let size = vec2(width, ROW.y * rows as f32 + 8.0 + caption);
        let max = vec2(SELECTOR.max.x + 4.0, BAR.min.y + 8.0);
        let place = |n: usize| {
            let min = max - size + 8.0 + ROW * vec2((n / rows) as f32, (n % rows) as f32);
            Rect { min, max: min + ROW }
        };
        Self {
            panel: Rect { min: max - size, max },
            caption,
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
        let top = panel.max.y - self.caption + 5.0;
        frame.add(layer, Sprite::rect(Rect::new(panel.min.x + 2.0, top, panel.size().x - 4.0, 1.0), theme::LINE));
        let help = card(hovered.unwrap_or(tank.weapon)).help;
        frame.paragraph(
            layer,
            vec2(panel.min.x + CAPTION_MARGIN, top + 17.0),
            CAPTION,
            panel.size().x - 2.0 * CAPTION_MARGIN,
            help.text(),
        );
    }
}
