//! What stands on the field besides the tanks: devices, crates, a flag, the walls, and what a tank has on it.

use glam::{Vec2, vec2};

use super::land::scattered;
use super::weapons::card;
use crate::games::tanks::sim::crates::{Crate, HALF};
use crate::games::tanks::sim::design::{Ailment, Role};
use crate::games::tanks::sim::devices::Device;
use crate::games::tanks::sim::setup::Walls;
use crate::games::tanks::sim::{Battle, DEFLECTOR_REACH, Item, Tank, Weapon};
use crate::scene::landscape::AREA;
use crate::scene::{Color, Frame, Layer, Sprite, Style, props, theme};
use crate::text::{Message, msg};

const DARK: Color = Color::hex(0x141a30);
const WOOD: Color = Color::hex(0xdba35c);

/// From 0 to 1 and back, once in `period` ticks. It stays at a half for a player who wants no motion.
fn breath(frame: &Frame, time: f32, period: f32) -> f32 {
    if frame.calm { 0.5 } else { 0.5 + 0.5 * libm::sinf(time * std::f32::consts::TAU / period) }
}

/// `owner` is the colour of the seat that planted it.
pub fn draw_device(frame: &mut Frame, battle: &Battle, device: &Device, owner: Color, time: f32) {
    let (place, card, pulse) =
        (device.position, card(device.source.weapon), breath(frame, time + device.id as f32 * 9.0, 70.0));
    let reach = device.round(&battle.setup).radius();
    match device.role {
        Role::Mine { .. } => {
            frame.add(Layer::Bodies, Sprite::new(place - Vec2::Y * 2.0, vec2(9.0, 4.0), DARK).capped());
            frame.add(Layer::Bodies, Sprite::new(place - Vec2::Y * 2.0, vec2(7.5, 2.6), owner).capped());
            frame.add(Layer::Bodies, Sprite::circle(place - Vec2::Y * 7.0, 2.4, theme::RED.mix(Color::WHITE, pulse)));
            return;
        }
        Role::Cloud => {
            for n in 0..14 {
                let sway = Vec2::X * (breath(frame, time + n as f32 * 31.0, 240.0) - 0.5) * 14.0;
                let center = place + (scattered(n + device.id % 64) - vec2(0.5, 0.65)) * reach * vec2(1.4, 0.9) + sway;
                frame.add(Layer::Effects, Sprite::circle(center, reach * 0.36, card.color.faded(0.16)).blurred(10.0));
            }
            return;
        }
        Role::Barrier { radius } => {
            frame.add(Layer::Effects, Sprite::circle(place, radius, owner.faded(0.08 + 0.05 * pulse)));
            frame.add(
                Layer::Effects,
                Sprite::circle(place, radius, owner.mix(Color::WHITE, 0.5).faded(0.8)).outlined(2.0),
            );
        }
        Role::Magnet { radius, .. } => {
            frame.add(Layer::Effects, Sprite::circle(place, radius, card.color.faded(0.25)).outlined(1.25));
            let inner = Sprite::circle(place, radius * (0.3 + 0.4 * pulse), card.color.faded(0.2));
            frame.add(Layer::Effects, inner.outlined(1.25));
        }
        Role::Fuse | Role::Beacon => {
            frame.add(Layer::Effects, Sprite::circle(place, reach, card.color.faded(0.25 + 0.3 * pulse)).outlined(1.5));
        }
        Role::Sentry => {}
    }
    let middle = place - Vec2::Y * 10.0;
    frame.add(Layer::Bodies, Sprite::new(middle, Vec2::splat(11.0), DARK).rounded(5.0));
    frame.add(Layer::Bodies, Sprite::new(middle, Vec2::splat(11.0), owner).rounded(5.0).outlined(1.75));
    card.draw_icon(frame, Layer::Bodies, middle, 0.66, card.color);
    // A pip for each round that it has left.
    let pips = device.rounds.min(6);
    for n in 0..pips {
        let x = (f32::from(n) - f32::from(pips - 1) / 2.0) * 6.0;
        frame.add(Layer::Effects, Sprite::circle(middle + vec2(x, -16.0), 2.0, theme::TEXT));
    }
}

/// A canopy over something whose top is at `top`.
fn draw_parachute(frame: &mut Frame, top: Vec2, size: f32) {
    let rim = top - Vec2::Y * size * 1.3;
    for side in [-1.0, 0.0, 1.0] {
        frame.add(
            Layer::Bodies,
            Sprite::line(top + Vec2::X * side * 4.0, rim + Vec2::X * side * size * 0.92, 1.2, theme::TEXT),
        );
    }
    frame.add(
        Layer::Bodies,
        Sprite::new(rim - Vec2::Y * size * 0.42, vec2(size * 0.8, size * 0.4), theme::TEXT).capped(),
    );
    frame.add(Layer::Bodies, Sprite::new(rim - Vec2::Y * size * 0.2, vec2(size, size * 0.27), theme::TEXT).capped());
    frame.add(
        Layer::Bodies,
        Sprite::wedge(rim - Vec2::Y * size * 0.82, rim + Vec2::Y * size * 0.06, size * 0.7, theme::RED),
    );
}

pub fn draw_crate(frame: &mut Frame, found: &Crate) {
    if found.is_falling {
        draw_parachute(frame, found.position - Vec2::Y * HALF, 26.0);
    }
    frame.add(Layer::Glow, Sprite::glow(found.position, 36.0, theme::GOLD.faded(0.5)));
    frame.add(Layer::Bodies, Sprite::new(found.position, Vec2::splat(HALF + 1.5), DARK).rounded(3.0));
    frame.add(Layer::Bodies, Sprite::new(found.position, Vec2::splat(HALF), WOOD).rounded(2.0).glossy());
    frame.text(Layer::Effects, found.position, Style::bold(17.0, DARK).centered(), "?");
}

/// `place` is where a tank's centre would be.
pub fn draw_flag(frame: &mut Frame, place: Vec2, time: f32) {
    let (top, wave) = (place - Vec2::Y * 42.0, breath(frame, time, 60.0));
    frame.add(Layer::Glow, Sprite::glow(place, 60.0, theme::GOLD.faded(0.5)));
    frame.add(Layer::Bodies, Sprite::line(place + Vec2::Y * 12.0, top, 2.5, theme::TEXT));
    frame
        .add(Layer::Bodies, Sprite::wedge(top + vec2(30.0, 7.0 + 5.0 * wave), top + vec2(1.0, 9.0), 19.0, theme::GOLD));
}

/// Where the water is about to rise to.
pub fn draw_flood_line(frame: &mut Frame, y: f32, time: f32) {
    let color = Color::hex(0x8fd4ff).faded(0.6 + 0.4 * breath(frame, time, 80.0));
    for n in 0..32 {
        let place = vec2(20.0 + 40.0 * n as f32, y);
        frame.add(Layer::Effects, Sprite::new(place, vec2(12.0, 1.5), color).capped());
        if n % 4 == 2 {
            props::chevron(frame, Layer::Effects, place + Vec2::Y * 9.0, Vec2::NEG_Y, 6.0, color);
        }
    }
}

/// Each kind of wall but the solid one has a sign of its own.
pub fn draw_walls(frame: &mut Frame, walls: Walls) {
    for (x, inward) in [(0.0, Vec2::X), (AREA.max.x, Vec2::NEG_X)] {
        let edge = |color: Color| Sprite::new(vec2(x, AREA.center().y), vec2(3.0, AREA.center().y), color);
        let places = (0..10).map(|n| vec2(x, 50.0 + 60.0 * n as f32));
        match walls {
            Walls::Solid => {}
            Walls::Bounce => {
                frame.add(Layer::Effects, edge(theme::MINT.faded(0.85)));
                for place in places {
                    props::chevron(frame, Layer::Effects, place + inward * 13.0, inward, 5.0, theme::MINT.faded(0.7));
                }
            }
            Walls::Wrap => {
                frame.add(Layer::Effects, edge(theme::VIOLET.faded(0.85)));
                for place in places {
                    frame.add(Layer::Effects, Sprite::circle(place, 9.0, theme::VIOLET.faded(0.8)).outlined(2.0));
                }
            }
            Walls::Open => {
                for place in places {
                    props::chevron(frame, Layer::Effects, place + inward * 4.0, -inward, 5.0, theme::RED.faded(0.7));
                }
            }
        }
    }
}

pub fn ailment_name(ailment: Ailment) -> Message {
    match ailment {
        Ailment::Glued => msg("ailment.glued"),
        Ailment::Frozen => msg("ailment.frozen"),
        Ailment::Jammed => msg("ailment.jammed"),
        Ailment::Marked => msg("ailment.marked"),
        Ailment::Corroded => msg("ailment.corroded"),
    }
}

/// The weapon whose icon stands for an ailment.
fn ailment_sign(ailment: Ailment) -> Option<Weapon> {
    Weapon::named(match ailment {
        Ailment::Glued => "glue",
        Ailment::Frozen => "frost",
        Ailment::Jammed => "jammer",
        Ailment::Marked => "marker",
        Ailment::Corroded => "acid",
    })
}

/// The shield, deflector and parachute of a tank at `place`, and from `signs` to the right an icon for all that ails it.
pub fn draw_gear(frame: &mut Frame, battle: &Battle, tank: &Tank, place: Vec2, signs: Vec2, time: f32) {
    if tank.shield > 0 {
        let (color, left) = (card(Item::Shield).color, tank.shield as f32 / battle.shield_strength().max(1) as f32);
        frame.add(Layer::Effects, Sprite::circle(place, 32.0, color.faded(0.1 + 0.16 * left)));
        frame
            .add(Layer::Effects, Sprite::circle(place, 32.0, color.faded(0.5 + 0.5 * left)).outlined(1.0 + 1.5 * left));
    }
    for n in (0..12).filter(|_| tank.deflector > 0) {
        let way =
            Vec2::from_angle(n as f32 * std::f32::consts::TAU / 12.0 + if frame.calm { 0.0 } else { time * 0.015 });
        let (middle, half) = (place + way * DEFLECTOR_REACH, way.perp() * 5.5);
        frame.add(Layer::Effects, Sprite::line(middle - half, middle + half, 2.4, card(Item::Deflector).color));
    }
    if tank.has_parachute {
        draw_parachute(frame, place - Vec2::Y * 12.0, 32.0);
    }
    let ailments = Ailment::ALL.into_iter().filter(|&ailment| tank.suffers(ailment)).filter_map(ailment_sign).map(card);
    for (n, card) in ailments.chain((tank.boost > 0).then(|| card(Item::Booster))).enumerate() {
        let center = signs + Vec2::X * 23.0 * n as f32;
        frame.add(Layer::Effects, Sprite::circle(center, 11.0, DARK.faded(0.85)));
        card.draw_icon(frame, Layer::Effects, center, 0.66, card.color);
    }
}
