//! The map: a trail of eight levels through each world, and a picture of the one that is chosen.

use glam::{Vec2, vec2};

use super::record::Record;
use super::{COUNT, PER_WORLD, World, advice, numbered, request, title};
use crate::game::OptionSpec;
use crate::games::arkanoid::campaign::art::parts;
use crate::games::arkanoid::campaign::draw_level;
use crate::games::arkanoid::campaign::sim::Campaign;
use crate::games::arkanoid::{AREA, GAME, PACE, PARTNER};
use crate::input::{Button, Devices, Nav, Signal};
use crate::profile::{Profile, Scope};
use crate::scene::form::{Gesture, THUMB, fit, is_compact};
use crate::scene::{Camera, Frame, Layer, Rect, Sprite, Style, stars, theme, widgets};
use crate::text::{Grouped, msg, phrase};
use crate::ui::{Act, Look, Outbox, Page, Row, option_rows, sounds};

const NODE: f32 = 21.0;

fn trail() -> Rect {
    fit(Rect::new(48.0, 122.0, 700.0, 492.0), Rect::new(16.0, 92.0, 8.0 * THUMB + 28.0, 540.0))
}

fn preview() -> Rect {
    fit(Rect::new(800.0, 122.0, 336.0, 252.0), Rect::new(760.0, 92.0, 264.0, 198.0))
}

fn band(world: u32) -> Rect {
    let (area, height) = (trail(), trail().size().y / World::ALL.len() as f32);
    Rect::new(area.min.x, area.min.y + height * world as f32, area.size().x, height)
}

/// The part of the map that chooses a level.
fn plot(number: u32) -> Rect {
    let (band, indent) = (band((number - 1) / PER_WORLD), fit(132.0, 14.0));
    let width = (band.size().x - indent - fit(0.0, 14.0)) / PER_WORLD as f32;
    Rect::new(band.min.x + indent + width * ((number - 1) % PER_WORLD) as f32, band.min.y, width, band.size().y)
}

fn node(number: u32) -> Vec2 {
    plot(number).center() + Vec2::Y * (6.0 * libm::sinf(number as f32 * 2.1) - 8.0)
}

pub struct Map {
    record: Record,
    number: u32,
    picture: Option<Campaign>,
    /// Whether Play has the focus, so that the arrows move on the map.
    is_roaming: bool,
    /// How often it has brought the focus back there.
    returns: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Play,
    Option(&'static OptionSpec),
    Back,
}

impl Map {
    pub fn new(profile: &Profile) -> Self {
        let mut map = Self { record: Record::of(profile), number: 1, picture: None, is_roaming: true, returns: 0 };
        map.choose(map.record.next());
        map
    }

    fn choose(&mut self, number: u32) {
        self.number = number;
        self.returns += 1;
        self.picture = numbered(number).ok().map(|(_, level)| Campaign::showing(level.clone()));
    }

    fn open_at(&self, place: Vec2) -> Option<u32> {
        (1..=COUNT).find(|&number| plot(number).contains(place) && self.record.is_open(number))
    }

    fn draw_node(&self, frame: &mut Frame, number: u32, world: World) {
        let (center, is_open) = (node(number), self.record.is_open(number));
        let color = if self.record.stars(number) > 0 { world.color() } else { theme::LINE };
        let boss = numbered(number).ok().and_then(|(_, level)| level.parts.iter().find(|part| part.is_boss()));
        if number == self.number {
            frame.add(Layer::Page, Sprite::circle(center, NODE + 7.0, theme::TEXT).outlined(3.0));
        }
        frame.add(Layer::Page, Sprite::circle(center, NODE, if is_open { color } else { theme::PANEL }));
        if !is_open {
            return stars::draw_lock(frame, Layer::Page, center);
        }
        frame.target(plot(number), Gesture::Tap);
        if let Some(&boss) = boss {
            parts::draw_sample(frame, Layer::Page, center, NODE + 3.0, boss);
        } else {
            let ink = if color == theme::LINE { theme::TEXT } else { theme::BACKGROUND };
            frame.text(Layer::Page, center, Style::bold(20.0, ink).centered(), (number - 1) % PER_WORLD + 1);
        }
        stars::draw_row(frame, Layer::Page, center + Vec2::Y * (NODE + 15.0), 6.5, self.record.stars(number));
    }

    fn draw_world(&self, frame: &mut Frame, world: World) {
        let (area, first) = (band(world as u32).grown(-2.0), world as u32 * PER_WORLD + 1);
        let strength = if self.record.is_open(first) { 1.0 } else { 0.35 };
        frame.add(Layer::Page, Sprite::rect(area, theme::BACKGROUND.mix(world.color(), 0.13 * strength)).rounded(14.0));
        if !is_compact() {
            let style = Style::bold(19.0, world.color().faded(0.35 + 0.65 * strength)).within(120.0);
            frame.text(Layer::Page, vec2(area.min.x + 16.0, area.center().y), style, world.name());
        }
        for number in first + 1..first + PER_WORLD {
            let color = if self.record.is_open(number) { world.color().faded(0.6) } else { theme::LINE.faded(0.6) };
            frame.add(Layer::Page, Sprite::line(node(number - 1), node(number), 4.0, color));
        }
        for number in first..first + PER_WORLD {
            self.draw_node(frame, number, world);
        }
    }

    fn draw_details(&self, frame: &mut Frame) {
        let (Ok((world, level)), Some(picture), area) = (numbered(self.number), &self.picture, preview()) else {
            return;
        };
        frame.camera = Camera::framing(AREA, area, 10.0);
        draw_level(frame, picture, Some(world), 1.0);
        widgets::outline(frame, Layer::Page, area.grown(1.0), 11.0, theme::LINE);
        let (left, width) = (area.min.x, 1256.0 - area.min.x);
        let name = Style::bold(26.0, world.color()).within(width);
        frame.text(Layer::Page, vec2(left, area.max.y + 26.0), name, title(self.number, level));
        let (side, room) = (vec2(area.max.x + 16.0, area.min.y + 16.0), 1264.0 - area.max.x - 16.0);
        frame.text(Layer::Page, side, Style::CAPTION.within(room), msg("arkanoid-panel.best"));
        let best = Grouped(self.record.best(self.number));
        frame.text(Layer::Page, side + Vec2::Y * 32.0, Style::bold(22.0, theme::TEXT).within(room), best);
        stars::draw_row(
            frame,
            Layer::Page,
            side + vec2(stars::width(14.0) / 2.0, 80.0),
            14.0,
            self.record.stars(self.number),
        );
    }
}

impl Page for Map {
    type Id = Id;
    const NAME: &'static str = "adventure_map";

    fn look(&self) -> Look {
        Look::sheet(Rect::new(788.0, 428.0, 452.0, 186.0), Rect::new(748.0, 346.0, 500.0, 3.0 * THUMB))
    }

    fn title(&self) -> &str {
        msg("adventure").text()
    }

    fn rows(&self, profile: &Profile) -> Vec<Row<Id>> {
        let advice = numbered(self.number).map_or("", |(world, level)| advice(world, level).text());
        let option = |spec| option_rows::current(Id::Option(spec), Scope::Game(&GAME), spec, profile);
        let mut rows = vec![
            Row::button(Id::Play, msg("adventure-play")).explained(advice),
            option(&PACE.spec),
            option(&PARTNER.spec),
        ];
        rows.extend((!is_compact()).then(|| Row::button(Id::Back, msg("back"))));
        rows
    }

    fn act(&mut self, id: Id, act: Act, profile: &mut Profile, out: &mut Outbox) {
        match id {
            Id::Play => out.request(request(self.number, profile)),
            Id::Option(spec) => {
                option_rows::adjust(Scope::Game(&GAME), spec, &act, profile, out);
                self.record = Record::of(profile);
            }
            Id::Back => self.back(out),
        }
    }

    /// The arrows go from level to level, and down from the last world that is open to the options.
    fn intercept(&mut self, signal: Signal, profile: &mut Profile, out: &mut Outbox) -> bool {
        let furthest = (1..=COUNT).rfind(|&number| self.record.is_open(number)).unwrap_or(1);
        let wanted = match (signal, signal.nav().filter(|_| self.is_roaming)) {
            (Signal::Click(Button::Left, place), _) if self.open_at(place) == Some(self.number) => {
                out.request(request(self.number, profile));
                return true;
            }
            (Signal::Click(Button::Left, place), _) => self.open_at(place),
            (_, Some(Nav::Left)) => Some((self.number - 1).max(1)),
            (_, Some(Nav::Right)) => Some((self.number + 1).min(furthest)),
            (_, Some(Nav::Up)) => self.number.checked_sub(PER_WORLD).filter(|&number| number > 0),
            (_, Some(Nav::Down)) if World::of(furthest) != World::of(self.number) => {
                Some((self.number + PER_WORLD).min(furthest))
            }
            _ => None,
        };
        let Some(number) = wanted else { return false };
        self.choose(number);
        out.cue(sounds::MOVE.cue());
        true
    }

    fn focused(&mut self, id: Id) {
        self.is_roaming = id == Id::Play;
    }

    fn first_focus(&self) -> Option<Id> {
        Some(Id::Play)
    }

    fn step(&self) -> usize {
        self.returns
    }

    /// A player who comes back with a new win finds what is next chosen.
    fn refresh(&mut self, profile: &Profile) {
        let before = std::mem::replace(&mut self.record, Record::of(profile));
        if before.next() != self.record.next() {
            self.choose(self.record.next());
        }
    }

    fn draw(&self, frame: &mut Frame, _: &Profile, _: &Devices) {
        let total = phrase!("missions-total", stars = self.record.total(), most = COUNT * u32::from(stars::MOST));
        let y = fit(82.0, 43.0);
        stars::draw(frame, Layer::Page, vec2(1216.0, y + 1.0), 16.0, theme::GOLD);
        frame.text(Layer::Page, vec2(1188.0, y), Style::bold(26.0, theme::TEXT).right(), total);
        for world in World::ALL {
            self.draw_world(frame, world);
        }
        self.draw_details(frame);
    }
}
