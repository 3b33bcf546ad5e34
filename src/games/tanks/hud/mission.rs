//! A mission's goal, the stars that are still within reach, and the hints of a lesson.

use std::fmt::{Display, Write};

use arrayvec::ArrayString;
use glam::{Vec2, vec2};

use crate::game::Hud;
use crate::games::tanks::human::{FIRE, JUMP, LEFT, LESS, MORE, NEXT, RIGHT, TURN_LEFT, TURN_RIGHT};
use crate::games::tanks::missions::lesson::Hint;
use crate::games::tanks::sim::Battle;
use crate::games::tanks::sim::setup::{Goal, Mission};
use crate::games::tanks::view::Field;
use crate::input::Action;
use crate::scene::form::fit;
use crate::scene::{Frame, Layer, Rect, STAGE, Sprite, Style, stars, theme, widgets};
use crate::text::{Message, msg, phrase};

const HUD: Layer = Layer::Hud;
const WORDS: Style = Style::regular(18.0, theme::TEXT);
/// The middle of the pills, which are level with the clock's.
const TOP: f32 = 38.0;
/// From a pill's end to what is in it, and from the edge of the stage to the pill.
const PADDING: f32 = 20.0;
const MARGIN: f32 = 16.0;

pub fn draw(frame: &mut Frame, battle: &Battle, field: &Field, hud: &Hud<'_>) {
    let Some(mission) = &battle.setup.mission else { return };
    draw_goal(frame, battle, mission);
    draw_stars(frame, battle, mission, super::top_end(hud));
    let is_players_turn = hud.live && hud.seat == Some(0) && battle.awaits(0);
    if let Some(hint) = field.coach.as_ref().filter(|_| is_players_turn).and_then(|coach| coach.hint(battle)) {
        draw_hint(frame, hint, hud);
    }
}

fn room_for(words: impl Display) -> f32 {
    let mut written = ArrayString::<256>::new();
    // Words that overflow this are cut short when they are drawn.
    _ = write!(written, "{words}");
    WORDS.measure(&written).ceil()
}

fn draw_pill(frame: &mut Frame, pill: Rect) {
    frame.add(HUD, Sprite::rect(pill, theme::BACKGROUND.faded(0.72)).capped());
}

fn draw_goal(frame: &mut Frame, battle: &Battle, mission: &Mission) {
    let (foes, has_gunners) = (battle.foes(0).seats().count(), battle.setup.seats[1..].iter().any(|seat| !seat.dummy));
    let crates = mission.crates.len().saturating_sub(battle.standings[0].crates as usize);
    let goal: &dyn Display = match mission.goal {
        Goal::Destroy if has_gunners => &phrase!("missions-goal.destroy", left = foes),
        Goal::Destroy => &phrase!("missions-goal.dummies", left = foes),
        Goal::Reach(_) => &msg("missions-goal.reach"),
        Goal::Collect => &phrase!("missions-goal.collect", left = crates),
    };
    let room = room_for(goal).min(380.0);
    draw_pill(frame, Rect::new(MARGIN, TOP - 22.0, room + 2.0 * PADDING, 44.0));
    frame.text(HUD, vec2(MARGIN + PADDING, TOP), WORDS.within(room), goal);
}

fn draw_stars(frame: &mut Frame, battle: &Battle, mission: &Mission, end: f32) {
    const RADIUS: f32 = 12.0;
    let last = mission.par.into_iter().filter(|&last| battle.round <= last).min().unwrap_or(battle.setup.rounds);
    let until = phrase!("missions-until", round = last);
    let (room, stars_width) = (room_for(&until).min(280.0), stars::width(RADIUS));
    let width = stars_width + 12.0 + room + 2.0 * PADDING;
    let left = end - fit(MARGIN, 0.0) - width;
    draw_pill(frame, Rect::new(left, TOP - 22.0, width, 44.0));
    stars::draw_row(frame, HUD, vec2(left + PADDING + stars_width / 2.0, TOP), RADIUS, battle.stars_in_reach());
    frame.text(HUD, vec2(left + PADDING + stars_width + 12.0, TOP), WORDS.within(room), until);
}

/// The controls that a hint names, and its words.
fn wording(hint: Hint, hud: &Hud<'_>) -> (&'static [&'static Action], Message) {
    let has_mouse = hud.mouse && !hud.pad;
    match hint {
        Hint::Turn if hud.touch => (&[], msg("lesson.turn-by-touch")),
        Hint::Power if hud.touch => (&[], msg("lesson.power-by-touch")),
        Hint::Fire if hud.touch => (&[], msg("lesson.fire-by-touch")),
        Hint::Choose if hud.touch => (&[], msg("lesson.choose-by-touch")),
        Hint::Turn if has_mouse => (&[&TURN_LEFT, &TURN_RIGHT], msg("lesson.turn-by-mouse")),
        Hint::Turn => (&[&TURN_LEFT, &TURN_RIGHT], msg("lesson.turn")),
        Hint::Power if has_mouse => (&[&MORE, &LESS], msg("lesson.power-by-mouse")),
        Hint::Power => (&[&MORE, &LESS], msg("lesson.power")),
        Hint::Fire if has_mouse => (&[&FIRE], msg("lesson.fire-by-mouse")),
        Hint::Fire => (&[&FIRE], msg("lesson.fire")),
        Hint::Short => (&[&MORE], msg("lesson.short")),
        Hint::Long => (&[&LESS], msg("lesson.long")),
        Hint::JustShort => (&[&MORE], msg("lesson.just-short")),
        Hint::JustLong => (&[&LESS], msg("lesson.just-long")),
        Hint::Next => (&[&MORE, &LESS], msg("lesson.next")),
        Hint::TurnRound => (&[&TURN_LEFT, &TURN_RIGHT], msg("lesson.turn-round")),
        Hint::Headwind => (&[&MORE], msg("lesson.headwind")),
        Hint::Tailwind => (&[&LESS], msg("lesson.tailwind")),
        Hint::HeldBack => (&[&MORE], msg("lesson.held-back")),
        Hint::Carried => (&[&LESS], msg("lesson.carried")),
        Hint::Drive => (&[&LEFT, &RIGHT], msg("lesson.drive")),
        Hint::DriveOn => (&[&LEFT, &RIGHT], msg("lesson.drive-on")),
        Hint::Jump => (&[&JUMP], msg("lesson.jump")),
        Hint::Refuel => (&[&FIRE], msg("lesson.refuel")),
        Hint::Choose if has_mouse => (&[&NEXT], msg("lesson.choose-by-mouse")),
        Hint::Choose => (&[&NEXT], msg("lesson.choose")),
    }
}

fn draw_hint(frame: &mut Frame, hint: Hint, hud: &Hud<'_>) {
    const GAP: f32 = 6.0;
    let (actions, words) = wording(hint, hud);
    let names = || actions.iter().filter_map(|action| hud.binding(action));
    let style = Style::bold(fit(20.0, 26.0), theme::TEXT);
    let room = style.measure(words.text()).ceil().min(fit(860.0, 1100.0));
    let caps: f32 = names().map(|name| widgets::cap_width(name) + GAP).sum();
    let strip = Rect::centered(vec2(STAGE.center().x, 100.0), vec2(caps + GAP + room + 2.0 * PADDING, 48.0));
    frame.add(HUD, Sprite::rect(strip, theme::BACKGROUND.faded(0.85)).rounded(12.0));
    widgets::outline(frame, HUD, strip, 12.0, theme::GOLD);
    let mut at = vec2(strip.min.x + PADDING, strip.center().y);
    for name in names() {
        at.x = widgets::key_cap(frame, HUD, at, name) + GAP;
    }
    frame.text(HUD, at + Vec2::X * GAP, style.within(room), words);
}
