//! A plate for each seat along the top, with its health, or in the shop its money.

use glam::{Vec2, vec2};

use super::{draw_badge, is_market};
use crate::games::tanks::art::weapons::draw_icon;
use crate::games::tanks::sim::setup::Turns;
use crate::games::tanks::sim::{Battle, Phase};
use crate::games::tanks::view::Field;
use crate::scene::form::fit;
use crate::scene::{Frame, Layer, Rect, Sprite, Style, theme, widgets};
use crate::text::{Grouped, phrase};

const HUD: Layer = Layer::Hud;
/// A compact plate that is narrower than this has no room for a name, and goes by its number.
const NAMED: f32 = 200.0;
const GAP: f32 = 6.0;

/// They may reach as far as `end`. Returns the x at which they do.
pub fn draw(frame: &mut Frame, battle: &Battle, field: &Field, end: f32) -> f32 {
    let pitch = ((end - 20.0 + GAP) / field.crews.len() as f32).min(fit(180.0, 250.0) + GAP).floor();
    for index in 0..field.crews.len() {
        draw_plate(
            frame,
            battle,
            field,
            index,
            Rect::new(10.0 + pitch * index as f32, 10.0, pitch - GAP, fit(44.0, 58.0)),
        );
    }
    10.0 + pitch * field.crews.len() as f32
}

fn draw_plate(frame: &mut Frame, battle: &Battle, field: &Field, index: usize, plate: Rect) {
    let (crew, tank) = (&field.crews[index], &battle.tanks[index]);
    let strength = if tank.health == 0 { 0.45 } else { 1.0 };
    let fill = if is_market(battle) { theme::PANEL } else { theme::BACKGROUND.faded(0.78) };
    frame.add(HUD, Sprite::rect(plate, fill).rounded(10.0));
    let is_on_turn = battle.setup.turns == Turns::Alternate && battle.seat == index && !is_market(battle);
    if battle.awaited.contains(index) || is_on_turn {
        widgets::outline(frame, HUD, plate, 10.0, crew.seat.color);
    }
    draw_badge(
        frame,
        HUD,
        vec2(plate.min.x + fit(17.0, 20.0), plate.center().y),
        index,
        crew.seat.color.faded(strength),
    );

    let (left, right) = (plate.min.x + fit(33.0, 40.0), plate.max.x - 8.0);
    let head = plate.min.y + fit(14.0, 16.0);
    let team = crew.seat.team.map_or(0.0, |team| {
        frame.text(HUD, vec2(right, head), Style::bold(15.0, theme::GOLD.faded(strength)).right(), team.letter());
        fit(13.0, 20.0)
    });
    let name = Style::bold(15.0, theme::TEXT.faded(strength)).within(right - left - team);
    if plate.size().x >= fit(0.0, NAMED) {
        frame.text(HUD, vec2(left, head), name, &crew.seat.name);
    }
    let foot = vec2(left, plate.max.y - fit(13.0, 16.0));
    match battle.phase {
        Phase::Shop { .. } if battle.begun => {
            let money = phrase!("tanks-money", sum = Grouped(crew.shown_money(battle, frame)));
            frame.text(HUD, foot, Style::bold(15.0, theme::GOLD).within(right - left), money);
        }
        Phase::Draft { .. } if battle.begun => {
            let pitch = ((right - left) / battle.picks_each() as f32).min(20.0);
            let drafted =
                tank.weapons().skip(1).flat_map(|weapon| std::iter::repeat_n(weapon, tank.stock[weapon].into()));
            for (n, weapon) in drafted.enumerate() {
                draw_icon(frame, HUD, foot + Vec2::X * (8.0 + pitch * n as f32), 0.62, weapon);
            }
        }
        _ => {
            let digits = if battle.setup.health > 999 { 40.0 } else { 31.0 } * fit(1.0, 1.4);
            let meter = Rect::new(left, foot.y - 3.5, right - left - digits, 7.0);
            frame.add(HUD, Sprite::rect(meter, theme::LINE.faded(strength)).capped());
            crew.draw_health(battle, frame, HUD, meter);
            frame.text(HUD, foot.with_x(right), Style::bold(15.0, theme::TEXT.faded(strength)).right(), tank.health);
        }
    }
}
