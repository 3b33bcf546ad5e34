//! The sparks, words and sounds that answer each event.

use glam::{Vec2, vec2};

use super::{Field, above, cue_at};
use crate::games::tanks::art::blast::{Blast, Form};
use crate::games::tanks::art::scenery::Scenery;
use crate::games::tanks::art::things;
use crate::games::tanks::art::weapons::{card, shot};
use crate::games::tanks::sim::level::Floor;
use crate::games::tanks::sim::tank::heading;
use crate::games::tanks::sim::{Battle, Event, Item, Weapon};
use crate::games::tanks::sounds;
use crate::scene::{Burst, Color, Cue, Effects, theme};
use crate::text::msg;

const DUST: Burst = Burst { speed: 3.5, size: 5.0, spread: 1.4, life: 26.0, ..Burst::CHIPS };

fn blast_of(weapon: Weapon, center: Vec2, radius: f32) -> Blast {
    Blast { form: Form::of(card(weapon).group, radius), center, radius, tint: card(weapon).color, age: 0.0 }
}

impl Field {
    pub(super) fn answer(&mut self, battle: &Battle, event: Event, effects: &mut Effects) {
        let scenery = Scenery::of(battle.level().scenery(), battle.setup.look.ground);
        let ground = scenery.debris[0];
        let place_of = |seat: usize| battle.tanks[seat - 1].position;
        let over = |seat: usize| above(battle, seat - 1);
        match event {
            Event::BattleStarted { .. } => self.begin_battle(battle),
            Event::BattleEnded { .. } if battle.setup.is_series() => effects.play(sounds::OVER.cue()),
            Event::BattleEnded { .. } => {}
            Event::Bought { seat, .. } | Event::Sold { seat, .. } if self.crews[seat - 1].seat.is_human() => {
                effects.play(sounds::COIN.cue().raised(if matches!(event, Event::Sold { .. }) { 0 } else { 2 }));
            }
            Event::Bought { .. } | Event::Sold { .. } => {}
            Event::Drafted { .. } => effects.play(sounds::COIN.cue()),
            Event::Refused { .. } => effects.play(sounds::REFUSED.cue()),
            Event::Ready { seat } => effects.play(cue_at(&sounds::READY, place_of(seat))),
            Event::Turn { seat, .. } => {
                if std::mem::replace(&mut self.turn_began, self.clock) != self.clock || self.clock <= 1 {
                    effects.play(cue_at(&sounds::TURN, place_of(seat)));
                }
                for crew in &mut self.crews {
                    crew.fired = None;
                }
            }
            Event::Fired { seat, weapon } => self.show_shot(battle, seat - 1, weapon, effects),
            Event::Used { seat, item: Item::Tracer } => {
                self.crews[seat - 1].fire(battle);
                effects.play(cue_at(&sounds::POP, place_of(seat)).raised(4));
            }
            Event::Used { seat, item } => {
                effects.say(over(seat), 19.0, card(item).color, card(item).name);
                effects.ripple(place_of(seat), 46.0, card(item).color);
                effects.play(cue_at(&sounds::MEND, place_of(seat)).raised(item as u32 / 2));
            }
            Event::Blast { x, y, radius, weapon } => self.show_blast(vec2(x, y), radius, weapon, &scenery, effects),
            Event::Shock { x, y, radius, weapon } => {
                let (place, tint, size) = (vec2(x, y), card(weapon).color, (radius / 130.0).min(1.0));
                self.wake.explode(blast_of(weapon, place, radius.min(56.0)));
                for share in [0.5, 0.8, 1.1] {
                    effects.shock(place, radius * share, tint, 7.0 * size);
                }
                effects.burst(
                    Burst { speed: 15.0 * size, ..Burst::BLAST.of((72.0 * size) as u32) },
                    place,
                    Vec2::NEG_Y,
                    tint,
                );
                effects.shake(5.0 * size);
                effects
                    .play(Cue { semitones: 9.0 * (1.0 - size), ..cue_at(&sounds::SHOCK, place).weighing(0.6 * size) });
            }
            Event::Bolt { x, y, to_x, to_y, weapon } => {
                self.wake.bolt(vec2(x, y), vec2(to_x, to_y), card(weapon).color);
                effects.burst(
                    Burst { spread: 3.1, ..Burst::SPARKS },
                    vec2(to_x, to_y),
                    Vec2::NEG_Y,
                    card(weapon).color,
                );
                effects.shake(4.0);
                effects.play(cue_at(&sounds::ZAP, vec2(to_x, to_y)));
            }
            Event::Quake { x, y, radius } => {
                effects.scatter(
                    Burst { speed: 6.0, ..DUST.of(140) },
                    vec2(x, y),
                    Vec2::X * radius,
                    Vec2::NEG_Y,
                    ground,
                );
                effects.shock(vec2(x, y), radius, ground, 10.0);
                effects.shake(14.0);
                effects.play(Cue { semitones: -5.0, ..cue_at(&sounds::BOOM, vec2(x, y)).weighing(0.9) });
            }
            Event::Damage { seat, amount, .. } => self.crews[seat - 1].take_hit(amount),
            Event::Absorbed { seat, .. } => {
                effects.ripple(place_of(seat), 40.0, card(Item::Shield).color);
                effects.play(cue_at(&sounds::CLANG, place_of(seat)));
            }
            Event::Healed { seat, amount } => {
                effects.say(over(seat), 24.0, theme::MINT, format_args!("+{amount}"));
                effects.play(cue_at(&sounds::MEND, place_of(seat)));
            }
            Event::Afflicted { seat, ailment } => {
                effects.say(over(seat), 19.0, theme::TEXT, things::ailment_name(ailment))
            }
            Event::Stole { seat, weapon, from } => {
                effects.say(over(from), 19.0, theme::RED, format_args!("−{}", card(weapon).name));
                effects.say(over(seat), 19.0, theme::MINT, format_args!("+{}", card(weapon).name));
                effects.play(sounds::COIN.cue());
            }
            Event::Destroyed { seat, .. } => self.show_kill(place_of(seat), self.crews[seat - 1].seat.color, effects),
            Event::Lost { seat } => effects.play(cue_at(&sounds::TIME_UP, place_of(seat))),
            Event::TimeUp { seat } => {
                effects.say(over(seat), 22.0, theme::TEXT, msg("tanks-time-up"));
                effects.play(sounds::TIME_UP.cue());
            }
            Event::Jumped { seat } | Event::Landed { seat, .. } => {
                effects.scatter(DUST, place_of(seat) + Vec2::Y * 12.0, Vec2::X * 18.0, Vec2::NEG_Y, ground);
                let sound = if matches!(event, Event::Jumped { .. }) { &sounds::JUMP } else { &sounds::THUD };
                effects.play(cue_at(sound, place_of(seat)));
            }
            Event::Touched { x, y } => {
                effects.burst(DUST.of(8), vec2(x, y), Vec2::NEG_Y, ground);
                effects.play(cue_at(&sounds::THUD, vec2(x, y)).raised(3));
            }
            Event::Deflected { x, y } => {
                effects.burst(
                    Burst { spread: 3.1, ..Burst::SPARKS },
                    vec2(x, y),
                    Vec2::NEG_Y,
                    card(Item::Deflector).color,
                );
                effects.play(cue_at(&sounds::CLANG, vec2(x, y)).raised(2));
            }
            Event::Popped { x, y, weapon } => {
                let (place, tint) = (vec2(x, y), card(weapon).color);
                let seen = self.crews.iter().filter(|crew| crew.fired == Some(weapon)).filter_map(|crew| crew.traced);
                for (_, from) in seen.filter(|(_, from)| from.distance(place) < 120.0) {
                    self.wake.end_beam(weapon, from, place);
                }
                effects.burst(Burst { spread: 3.1, ..Burst::SPARKS }, place, Vec2::NEG_Y, tint);
                self.wake.explode(blast_of(weapon, place, 20.0));
                effects.ripple(place, 30.0, tint);
                effects.play(cue_at(&sounds::POP, place));
            }
            Event::Splashed { x, y } => {
                let color = Color::hex(if battle.liquid.kind == Floor::Lava { 0xffb03a } else { 0xbfe6ff });
                effects.burst(
                    Burst { speed: 8.0, spread: 0.4, size: 4.5, ..Burst::CHIPS.of(36) },
                    vec2(x, y),
                    Vec2::NEG_Y,
                    color,
                );
                effects.play(cue_at(&sounds::SPLASH, vec2(x, y)));
            }
            Event::Built { x, y, radius, height } => {
                let half = Vec2::Y * height * 0.5;
                let clods = Burst { speed: 4.0 + radius * 0.14, ..Burst::CHIPS.of(64) };
                effects.scatter(clods, vec2(x, y) - half, half, Vec2::NEG_Y, ground);
                effects.shake(4.0);
                effects.play(cue_at(&sounds::BUILD, vec2(x, y)));
            }
            Event::Planted { x, y, .. } => effects.play(cue_at(&sounds::READY, vec2(x, y)).raised(3)),
            Event::Flooded { .. } => effects.play(Cue { semitones: -12.0, ..sounds::SPLASH.cue() }),
            Event::Teleported { x, y, .. } => {
                effects.shock(vec2(x, y), 80.0, theme::VIOLET, 6.0);
                let beam = Burst { spread: 0.1, ..Burst::BLAST };
                effects.scatter(beam, vec2(x, y + 10.0), Vec2::X * 22.0, Vec2::NEG_Y, theme::VIOLET);
                effects.play(cue_at(&sounds::WARP, vec2(x, y)));
            }
            Event::Crate { seat, item, x, y } => {
                effects.burst(Burst::CHIPS.of(28), vec2(x, y), Vec2::NEG_Y, Color::hex(0xdba35c));
                effects.say(over(seat), 19.0, theme::MINT, format_args!("+{}", card(item).name));
                effects.play(cue_at(&sounds::COIN, vec2(x, y)));
            }
        }
    }

    fn show_shot(&mut self, battle: &Battle, seat: usize, weapon: Weapon, effects: &mut Effects) {
        let (muzzle, way) = (battle.muzzle(seat), heading(battle.tanks[seat].angle));
        self.crews[seat].fire(battle);
        self.crews[seat].fired = Some(weapon);
        effects.burst(Burst { spread: 0.4, ..Burst::SPARKS }, muzzle, way, theme::GOLD);
        effects.ripple(muzzle, 20.0, card(weapon).color);
        effects.shake(2.0);
        for _ in 0..3 {
            self.wake.smoke(muzzle, 4.0);
        }
        effects.play(cue_at(&shot(weapon).sound, muzzle).felt_by(seat));
    }

    fn show_blast(&mut self, place: Vec2, radius: f32, weapon: Weapon, scenery: &Scenery, effects: &mut Effects) {
        let (size, blast, [earth, stone]) = (radius / 34.0, blast_of(weapon, place, radius), scenery.debris);
        self.wake.explode(if blast.form == Form::Geyser {
            Blast { tint: earth.mix(stone, 0.3), ..blast }
        } else {
            blast
        });
        let sparks = Burst { speed: 5.0 + 3.5 * size, ..Burst::BLAST.of((28.0 * size) as u32) };
        effects.burst(sparks, place, Vec2::NEG_Y, theme::GOLD);
        for (color, count) in [(earth, 20.0), (stone, 8.0), (scenery.cover.color, 8.0)] {
            let clods = Burst {
                speed: 8.0 + 3.5 * size,
                spread: 1.1,
                size: 9.0,
                life: 60.0,
                ..Burst::CHIPS.of((count * size) as u32)
            };
            effects.burst(clods, place, Vec2::NEG_Y, color);
        }
        effects.shock(place, radius * 1.9, theme::GOLD, 3.0 * size);
        effects.shake(3.2 * size);
        let cue = cue_at(sounds::of_blast(blast.form), place).weighing(0.2 + 0.24 * size);
        effects.play(Cue {
            semitones: if blast.form == Form::Mushroom { 0.0 } else { (1.0 - size.min(2.0)) * 6.0 },
            ..cue
        });
    }

    fn show_kill(&mut self, place: Vec2, color: Color, effects: &mut Effects) {
        self.wake.explode(Blast { form: Form::Ball, center: place, radius: 56.0, tint: color, age: 0.0 });
        effects.shatter(place, vec2(22.0, 12.0), Vec2::X, color);
        effects.burst(Burst { speed: 13.0, size: 11.0, life: 70.0, ..Burst::CHIPS.of(36) }, place, Vec2::NEG_Y, color);
        effects.shock(place, 190.0, color, 9.0);
        effects.shake(11.0);
        effects.play(cue_at(&sounds::WRECK, place).weighing(0.9));
    }
}
