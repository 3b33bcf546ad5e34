//! A person's controls. Clicks on the bar become an aim here, so the layout never reaches the simulation.

mod actions;
mod dial;
mod shopper;

use glam::Vec2;

use super::art::tank::POWER_LIMIT;
use super::art::weapons::listed_weapons;
use super::hud::bar::{self, Layout};
use super::hud::list::List;
use super::hud::thumbs;
use super::sim::{self, Aim, Battle, Item, Phase, Ware, orders};
use crate::game::{Hud, Human, TOP_HURRY};
use crate::input::{Controls, Drag};
use crate::scene::landscape::AREA;
use crate::scene::{Frame, Rect};
use crate::sim::Input;
pub use actions::{ACTIONS, FIRE, HURRY, JUMP, NEXT_ITEM, SKIP, USE_ITEM};
pub use actions::{LEFT, LESS, MORE, NEXT, PREVIOUS, RIGHT, TURN_LEFT, TURN_RIGHT};
use dial::Dial;
use shopper::Shopper;

/// For how many ticks a list stays open after a key or the wheel has chosen from it.
const PEEK: u32 = 110;
/// A second press within this many ticks is taken for a slip.
const DOUBLE_TAP: u32 = 22;
/// How far a finger pulls back for full power.
const FULL_PULL: f32 = 260.0;

/// What the left button took hold of.
#[derive(Clone, Copy, Debug)]
enum Grip {
    Gun,
    Angle,
    Power,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Listing {
    Weapons,
    Items,
}

/// What a click asks for besides an aim.
enum Click {
    Nothing,
    Shoot,
    Use(Item),
}

/// The person at one tank, with what their keys and pointer are in the middle of.
#[derive(Clone, Debug, Default)]
pub struct Gunner {
    seat: usize,
    angle: Dial,
    power: Dial,
    pointer: Vec2,
    grip: Option<Grip>,
    /// Where the finger that is aiming landed, and where it is.
    sling: Option<(Vec2, Vec2)>,
    /// The list that is open, and the ticks until it closes, unless it was opened with a click.
    listing: Option<(Listing, Option<u32>)>,
    item: Option<Item>,
    /// Whether it has done anything in this turn.
    is_stirring: bool,
    /// The ticks for which the key of items is ignored, so that a double tap does not use two.
    item_rest: u32,
    shopper: Shopper,
}

/// The one of `things` that is `steps` on from `thing`, going round.
fn stepped<T: Copy + PartialEq>(mut things: impl Iterator<Item = T> + Clone, thing: T, steps: i32) -> T {
    let (place, count) = (things.clone().position(|known| known == thing).unwrap_or(0), things.clone().count());
    things.nth((place as i32 + steps).rem_euclid(count.max(1) as i32) as usize).unwrap_or(thing)
}

/// An aim along `way`, with full power if that is `full` long.
fn pointed(aim: Aim, way: Vec2, full: f32) -> Aim {
    Aim {
        angle: (-way.to_angle().to_degrees()).round() as i16,
        power: (100.0 * way.length() / full).round() as i16,
        ..aim
    }
}

impl Gunner {
    fn list(&self, battle: &Battle) -> Option<List> {
        match self.listing?.0 {
            Listing::Weapons => Some(List::of_weapons(battle, self.seat)),
            Listing::Items => List::of_items(battle, self.seat),
        }
    }

    /// The item that its key would use.
    fn chosen_item(&self, battle: &Battle) -> Option<Item> {
        let tank = &battle.tanks[self.seat];
        self.item.filter(|&item| tank.stock[item] > 0).or(bar::items(tank).next())
    }

    fn click(&mut self, battle: &Battle, place: Vec2, aim: &mut Aim) -> Click {
        let (list, layout) = (self.list(battle), Layout::of(battle));
        let was_open = self.listing.take().filter(|&(_, left)| left.is_none()).map(|(listing, _)| listing);
        self.grip = None;
        if let Some(list) = list.filter(|list| list.panel.contains(place)) {
            if let Some(Ware::Weapon(first)) = list.behind_tab(place) {
                aim.weapon = first;
                self.listing = Some((Listing::Weapons, None));
            }
            match list.at(place) {
                Some(Ware::Weapon(weapon)) => aim.weapon = weapon,
                Some(Ware::Item(item)) => return Click::Use(item),
                None => {}
            }
            return Click::Nothing;
        }
        let openers = [(Some(layout.selector), Listing::Weapons), (layout.item, Listing::Items)];
        if let Some((_, listing)) = openers.into_iter().find(|(area, _)| area.is_some_and(|area| area.contains(place)))
        {
            self.listing = (was_open != Some(listing)).then_some((listing, None));
        } else if was_open.is_none() {
            let grips =
                [(AREA, Grip::Gun), (layout.angle.grown(14.0), Grip::Angle), (layout.power.grown(14.0), Grip::Power)];
            self.grip = grips.into_iter().find(|(area, _)| area.contains(place)).map(|(_, grip)| grip);
        }
        if bar::shoot().contains(place) { Click::Shoot } else { Click::Nothing }
    }

    fn drag(&self, battle: &Battle, aim: &mut Aim) {
        let along = |meter: Rect| ((self.pointer.x - meter.min.x) / meter.size().x).clamp(0.0, 1.0);
        let pull = self.pointer - battle.tanks[self.seat].pivot();
        match self.grip {
            Some(Grip::Gun) => *aim = pointed(*aim, pull, POWER_LIMIT),
            Some(Grip::Angle) => aim.angle = (180.0 * along(Layout::of(battle).angle)).round() as i16,
            Some(Grip::Power) => aim.power = (100.0 * along(Layout::of(battle).power)).round() as i16,
            None => {}
        }
    }

    /// The shot goes the other way from the pull, as from a sling.
    fn pull(&mut self, controls: &Controls, aim: &mut Aim) {
        if controls.drags.iter().any(|drag| drag.is_new) {
            self.listing = None;
        }
        let drag = controls.drags.iter().find(|drag| drag.has_strayed && drag.start.y < AREA.max.y);
        self.sling = drag.map(|drag| (drag.start, drag.place));
        // A finger that rests leaves the other thumb to make its fine adjustments.
        if let Some(pull) = drag.filter(|drag| drag.moved != Vec2::ZERO).map(|drag| drag.start - drag.place) {
            *aim = pointed(*aim, pull, FULL_PULL);
        }
    }

    /// Steps through the weapons and the items, with their list open for a while.
    fn choose(&mut self, battle: &Battle, controls: &Controls, aim: &mut Aim) {
        let tank = &battle.tanks[self.seat];
        if let Some((_, Some(left))) = &mut self.listing {
            *left -= 1;
        }
        self.listing.take_if(|(_, left)| *left == Some(0));
        let steps =
            i32::from(controls.was_pressed(&NEXT)) - i32::from(controls.was_pressed(&PREVIOUS)) - controls.wheel;
        if steps != 0 {
            aim.weapon = stepped(listed_weapons().filter(|&weapon| tank.can_fire(weapon)), aim.weapon, steps);
            self.listing = Some((Listing::Weapons, Some(PEEK)));
        }
        if let Some(item) = self.chosen_item(battle).filter(|_| controls.was_pressed(&NEXT_ITEM)) {
            self.item = Some(stepped(bar::items(tank), item, 1));
            self.listing = Some((Listing::Items, Some(PEEK)));
        }
    }

    fn play(&mut self, battle: &Battle, controls: &Controls) -> Input {
        let mut aim = battle.tanks[self.seat].aim();
        let click = controls.click.map_or(Click::Nothing, |place| self.click(battle, place, &mut aim));
        if controls.click.is_some() || controls.pointer.is_some() {
            self.drag(battle, &mut aim);
        }
        self.grip = self.grip.filter(|_| controls.dragging);
        self.pull(controls, &mut aim);
        aim.angle = (aim.angle + self.angle.turn(controls, &TURN_RIGHT, &TURN_LEFT)).rem_euclid(360);
        aim.power = (aim.power + self.power.turn(controls, &LESS, &MORE)).clamp(1, 100);
        self.choose(battle, controls, &mut aim);

        let mut input = Input::from(aim).with(sim::JUMP, controls.was_pressed(&JUMP));
        input.axes[0] = (controls.axis(&LEFT, &RIGHT) * 1.4).round() as i16;
        self.is_stirring |= self.listing.is_some() || input != Input::from(battle.tanks[self.seat].aim());
        let item = match click {
            Click::Use(item) => Some(item),
            _ => self.chosen_item(battle).filter(|_| controls.was_pressed(&USE_ITEM) && self.item_rest == 0),
        };
        self.item_rest = self.item_rest.saturating_sub(1);
        if let Some(item) = item {
            self.item = Some(item);
            self.item_rest = DOUBLE_TAP;
            input = orders::using(input, item);
            self.listing = None;
        }
        input.with(sim::FIRE, matches!(click, Click::Shoot) || controls.was_pressed(&FIRE))
    }
}

impl Human<Battle> for Gunner {
    fn new(seat: usize) -> Self {
        Self { seat, ..Self::default() }
    }

    fn input(&mut self, battle: &Battle, controls: &Controls) -> Input {
        self.pointer = controls.pointer.or(controls.click).unwrap_or(self.pointer);
        match battle.phase {
            Phase::Aiming { .. } if battle.awaits(self.seat) => return self.play(battle, controls),
            Phase::Shop { .. } | Phase::Draft { .. } if battle.awaited.contains(self.seat) => {
                self.item_rest = DOUBLE_TAP;
                return self.shopper.input(battle, self.seat, controls);
            }
            _ => *self = Self { pointer: self.pointer, item: self.item, ..Self::new(self.seat) },
        }
        let is_pointed = controls.click.is_some() || controls.drags.iter().any(Drag::is_tap);
        let goes_on = is_pointed || controls.was_pressed(&FIRE) || controls.was_pressed(&JUMP);
        Input::default()
            .with(sim::FIRE, goes_on && matches!(battle.phase, Phase::Scores { .. }) && !battle.setup.one_clock)
    }

    fn draw(&self, battle: &Battle, frame: &mut Frame, hud: &Hud<'_>) {
        let has_keys = hud.seat == Some(self.seat);
        if has_keys && hud.live && !hud.touch && super::hud::is_market(battle) {
            shopper::draw_hover(frame, battle, self.seat, self.pointer);
        }
        // In a replay nobody has the keys, and this has been given none.
        if !battle.awaits(self.seat) || hud.seat.is_none() {
            return;
        }
        let item = self.chosen_item(battle);
        if !has_keys {
            if self.is_stirring {
                bar::draw_tag(frame, battle, self.seat, item);
            }
            return;
        }
        bar::draw_item(frame, battle, self.seat, item);
        if !hud.live {
            return;
        }
        if let Some((anchor, finger)) = self.sling {
            thumbs::draw_sling(frame, anchor, finger);
        }
        let pointer = if hud.touch { Vec2::NEG_ONE } else { self.pointer };
        bar::draw_hover(frame, battle, pointer);
        if let (Some(list), Some((listing, left))) = (self.list(battle), self.listing) {
            let weapon = Ware::Weapon(battle.tanks[self.seat].weapon);
            let chosen = item.filter(|_| listing == Listing::Items).map_or(weapon, Ware::Item);
            list.draw(frame, battle, self.seat, chosen, list.at(pointer).filter(|_| left.is_none()));
        }
    }

    fn hurry(&self, battle: &Battle) -> u32 {
        if battle.awaited.contains(self.seat) { 1 } else { TOP_HURRY }
    }

    fn is_awaited(&self, battle: &Battle) -> bool {
        battle.awaited.contains(self.seat) || matches!(battle.phase, Phase::Scores { .. })
    }

    fn is_out(&self, battle: &Battle) -> bool {
        let is_fought = matches!(battle.phase, Phase::Aiming { .. } | Phase::Shot { .. } | Phase::Rest { .. });
        is_fought && battle.setup.is_series() && battle.tanks[self.seat].health == 0
    }
}
