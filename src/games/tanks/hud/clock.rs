//! The pill at the top: the battle, the round, the time left in the turn, and the wind.

use std::fmt::{Display, Write};

use arrayvec::ArrayString;
use glam::{Vec2, vec2};

use crate::games::tanks::sim::{Battle, Phase};
use crate::scene::form::fit;
use crate::scene::{Frame, Layer, Rect, Sprite, Style, props, theme};
use crate::text::{Minutes, msg, phrase};

const HUD: Layer = Layer::Hud;

/// The room that words take. They are measured at their longest, so that the clock keeps its place all through a match.
fn room_for(words: impl Display) -> f32 {
    let mut longest = ArrayString::<128>::new();
    // Words that overflow this are cut short when they are drawn.
    _ = write!(longest, "{words}");
    Style::regular(16.0, theme::TEXT).measure(&longest).ceil()
}

/// `taken` is how much of the top the roster has, from the left, and `end` where the top ends. Returns where the pill is.
pub fn draw(frame: &mut Frame, battle: &Battle, seconds: u32, taken: f32, end: f32) -> Rect {
    let setup = &battle.setup;
    let round = |round: u32| match setup.practice {
        true => phrase!("tanks-round.practice", round = round),
        false => phrase!("tanks-round", round = round, rounds = setup.rounds),
    };
    let number = |number: u32| phrase!("tanks-battle", battle = number, battles = setup.battles);
    let for_battle = if setup.battles > 1 { room_for(number(setup.battles)) + 20.0 } else { 0.0 };
    let for_round = room_for(round(setup.rounds)).max(if taken > 0.0 { 0.0 } else { 128.0 });
    let has_wind = setup.wind || battle.wind != 0;
    let wider = fit(0.0, 28.0);
    let width = for_battle + for_round + if has_wind { 244.0 + wider } else { 112.0 };
    let pill = match end - 10.0 - width {
        _ if taken == 0.0 => Rect::centered(vec2(640.0, 38.0), vec2(width, 44.0)),
        left if left >= taken => Rect::new(left, 10.0, width, 44.0),
        _ => Rect::centered(vec2(640.0, fit(78.0, 92.0)), vec2(width, 36.0)),
    };
    // From the end of the round's room.
    let at = |x: f32| vec2(pill.min.x + 24.0 + for_battle + for_round + x, pill.center().y);
    let plain = Style::regular(18.0, theme::TEXT);
    frame.add(HUD, Sprite::rect(pill, theme::BACKGROUND.faded(0.72)).capped());
    if setup.battles > 1 {
        frame.text(HUD, at(-for_round - for_battle), Style::regular(16.0, theme::QUIET), number(battle.number));
    }
    frame.text(HUD, at(-for_round), plain.within(for_round), round(battle.round));
    let ink = match seconds {
        _ if !matches!(battle.phase, Phase::Aiming { .. }) => theme::QUIET,
        0..=5 => theme::RED,
        _ => theme::GOLD,
    };
    frame.text(HUD, at(38.0), Style::bold(23.0, ink).centered(), Minutes(seconds));
    if has_wind {
        let wind = match battle.wind {
            ..0 => msg("tanks-wind-blows.left"),
            0 => msg("tanks-wind-blows.none"),
            1.. => msg("tanks-wind-blows.right"),
        };
        frame.text(HUD, at(84.0), plain.within(90.0 + wider), wind.with("strength", battle.wind.abs()));
        let (way, arrows) = (Vec2::X * battle.wind.signum() as f32, (battle.wind.abs() + 3) / 4);
        for n in 0..arrows {
            props::chevron(frame, HUD, at(188.0 + wider) + way * (n as f32 * 8.0 - 5.0), way, 5.0, theme::MINT);
        }
    }
    pill
}
