//! What the computer's characters say when a shot has settled. One speaks at a time, and not after every shot.

use glam::{Vec2, vec2};

use super::Crew;
use crate::games::tanks::sim::setup::Character;
use crate::games::tanks::sim::{Battle, Event, Phase};
use crate::scene::landscape::AREA;
use crate::scene::{Color, Frame, Layer, Sprite, Style, theme};
use crate::sim::{MAX_SEATS, Rng};
use crate::text::{Message, msg};

const SHOWN_TICKS: u32 = 150;
/// The damage that is worth a word.
const NOTABLE: u32 = 12;

/// From the least worth speaking of to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Moment {
    Miss,
    Hurt,
    Hit,
    Kill,
    Death,
}

impl Moment {
    /// The attributes of a character's message, and the chance that it speaks.
    fn lines(self) -> ([&'static str; 2], f32) {
        match self {
            Self::Miss => (["miss-1", "miss-2"], 0.15),
            Self::Hurt => (["hurt-1", "hurt-2"], 0.5),
            Self::Hit => (["hit-1", "hit-2"], 0.5),
            Self::Kill => (["kill-1", "kill-2"], 1.0),
            Self::Death => (["death-1", "death-2"], 0.8),
        }
    }
}

fn script(character: Character) -> Option<Message> {
    match character {
        Character::Plain => None,
        Character::Turtle => Some(msg("remark-turtle")),
        Character::Grudge => Some(msg("remark-grudge")),
        Character::Showoff => Some(msg("remark-showoff")),
        Character::Digger => Some(msg("remark-digger")),
        Character::Vulture => Some(msg("remark-vulture")),
        Character::Brawler => Some(msg("remark-brawler")),
    }
}

#[derive(Clone, Debug)]
pub struct Remarks {
    /// What has befallen each seat in this turn, and the damage that it has taken.
    moments: [(Option<Moment>, u32); MAX_SEATS],
    /// Who is speaking, the words, and the ticks for which they stay.
    spoken: Option<(usize, Message, u32)>,
    rng: Rng,
}

impl Remarks {
    pub fn new(seed: u64) -> Self {
        Self { moments: [(None, 0); _], spoken: None, rng: Rng::new(seed) }
    }

    fn note(&mut self, seat: usize, moment: Moment) {
        self.moments[seat - 1].0 = self.moments[seat - 1].0.max(Some(moment));
    }

    pub fn tick(&mut self, battle: &Battle, events: &[Event], crews: &[Crew]) {
        self.spoken = self.spoken.and_then(|(seat, words, left)| Some((seat, words, left.checked_sub(1)?)));
        let is_foe = |seat: usize, by: usize| !battle.standings[by - 1].side.contains(seat - 1);
        for &event in events {
            match event {
                Event::BattleEnded { .. } => self.spoken = None,
                Event::Fired { seat, weapon } if battle.setup.design(weapon).figures().damage > 0 => {
                    self.note(seat, Moment::Miss)
                }
                Event::Damage { seat, amount, by: Some(by) } if is_foe(seat, by) => {
                    self.moments[by - 1].0.take_if(|moment| *moment == Moment::Miss);
                    self.moments[seat - 1].1 += amount;
                    if self.moments[seat - 1].1 >= NOTABLE {
                        self.note(seat, Moment::Hurt);
                        self.note(by, Moment::Hit);
                    }
                }
                Event::Destroyed { seat, by } => {
                    self.note(seat, Moment::Death);
                    if let Some(by) = by.filter(|&by| is_foe(seat, by)) {
                        self.note(by, Moment::Kill);
                    }
                }
                _ => {}
            }
        }
        // By then the damage has floated clear.
        if battle.phase == (Phase::Rest { left: 0 }) && battle.setup.look.remarks {
            self.speak(battle, crews);
        }
    }

    fn speak(&mut self, battle: &Battle, crews: &[Crew]) {
        let mut best: Option<(Moment, usize, Message)> = None;
        for (seat, crew) in crews.iter().enumerate() {
            let Some(moment) = std::mem::take(&mut self.moments[seat]).0 else { continue };
            let Some(script) = script(battle.setup.seats[seat].character) else { continue };
            let (lines, chance) = moment.lines();
            if crew.seat.is_computer() && self.rng.chance(chance) && best.is_none_or(|(best, ..)| moment > best) {
                best = Some((moment, seat, script.member(lines[self.rng.below(2) as usize])));
            }
        }
        self.spoken = best.map(|(_, seat, words)| (seat, words, SHOWN_TICKS)).or(self.spoken);
    }

    /// Shells are drawn over it.
    pub fn draw(&self, battle: &Battle, frame: &mut Frame) {
        let Some((seat, words, left)) = self.spoken.filter(|_| frame.camera.scale >= 1.0) else { return };
        let opacity = left.min(SHOWN_TICKS - left) as f32 / 8.0;
        let style = Style::bold(16.0, theme::BACKGROUND.faded(opacity)).centered();
        let (tank, half) = (battle.tanks[seat].position, vec2(style.measure(words.text()) * 0.5 + 14.0, 16.0));
        let center = (tank - Vec2::Y * 88.0).clamp(vec2(half.x + 6.0, 120.0), AREA.max - half - 6.0);
        let (paper, root) = (Color::WHITE.faded(opacity), center.with_x(tank.x.clamp(26.0, AREA.max.x - 26.0)));
        frame.add(Layer::Effects, Sprite::wedge(root + Vec2::Y * 27.0, root + Vec2::Y * 14.0, 16.0, paper));
        frame.add(Layer::Effects, Sprite::new(center, half, paper).rounded(10.0));
        frame.text(Layer::Effects, center, style, words);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::tanks::options::CAST;

    #[test]
    fn every_character_has_two_lines_of_its_own_for_every_moment() {
        let moments = [Moment::Miss, Moment::Hurt, Moment::Hit, Moment::Kill, Moment::Death];
        let attributes = moments.map(|moment| moment.lines().0).concat();
        let scripts = CAST.into_iter().filter_map(script);
        let lines: BTreeSet<&str> =
            scripts.flat_map(|script| attributes.iter().map(move |it| script.member(it).text())).collect();
        assert!(lines.len() == 6 * 5 * 2 && !lines.contains(""));
    }
}
