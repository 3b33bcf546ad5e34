//! Every brick and capsule, with what it does. What does not fit side by side goes on another page.

use glam::{Vec2, vec2};

use super::art;
use super::sim::brick::{Brick, Kind};
use super::sim::capsule::Capsule;
use super::sim::part::Part;
use crate::input::Devices;
use crate::profile::Profile;
use crate::scene::form::{fit, is_compact};
use crate::scene::{Color, Frame, Layer, Sprite, Style, theme};
use crate::text::{Message, msg, phrase};
use crate::ui::{Act, Look, Outbox, Page, Row};

/// Each with a letter that stands for it.
const BRICKS: [(u8, Message); 9] = [
    (b'g', msg("brick-plain")),
    (b'c', msg("brick-armoured")),
    (b'v', msg("brick-hidden")),
    (b'y', msg("brick-regenerating")),
    (b'*', msg("brick-explosive")),
    (b'!', msg("brick-growing")),
    (b'#', msg("brick-shield")),
    (b'@', msg("brick-chaos")),
    (b'E', msg("brick-wall")),
];
const ADVENTURE_BRICKS: [(u8, Message); 2] = [(b'A', msg("brick-door")), (b'o', msg("brick-stone"))];
const LEFT: f32 = 72.0;
const WIDTH: f32 = 1168.0;
const MOST_ROWS: usize = 9;
/// From a column's edge to the middle of its pictures, and to its words.
const PICTURE: f32 = 26.0;
const WORDS: f32 = 66.0;
/// The least room after a column's words.
const GUTTER: f32 = 16.0;
const NAME: Style = Style::bold(16.0, theme::TEXT);
const HELP: Style = Style::regular(15.0, theme::QUIET);

/// The name of the brick that a letter stands for, with what it does as its help.
pub(super) fn brick_name(letter: u8) -> Message {
    let kind = |letter| Brick::of(letter).map(|brick| std::mem::discriminant(&brick.kind));
    let mut all = BRICKS.into_iter().chain(ADVENTURE_BRICKS);
    all.find(|&(other, _)| kind(other) == kind(letter)).unwrap_or(BRICKS[0]).1
}

#[derive(Clone, Copy)]
enum Picture {
    Brick(Brick),
    Capsule(Capsule),
    Part(Part),
}

struct Item {
    picture: Picture,
    name: String,
    help: Message,
}

impl Item {
    fn of_capsule(capsule: Capsule) -> Self {
        let message = art::card(capsule).name;
        let name = match capsule.seconds() {
            0 => message.into(),
            seconds => phrase!("arkanoid-legend.timed", name = message, seconds = seconds).into(),
        };
        Self { picture: Picture::Capsule(capsule), name, help: message.help() }
    }

    /// `left` is the middle of its left edge.
    fn draw(&self, frame: &mut Frame, left: Vec2, width: f32) {
        let room = width - WORDS;
        frame.text(Layer::Page, left + vec2(WORDS, fit(-9.0, -12.0)), NAME.within(room), &self.name);
        frame.text(Layer::Page, left + vec2(WORDS, fit(10.0, 12.0)), HELP.within(room), self.help);
        let center = left + Vec2::X * PICTURE;
        match self.picture {
            Picture::Brick(Brick { kind: Kind::Hidden, .. }) => {
                frame.add(Layer::Page, Sprite::new(center, vec2(26.0, 12.5), theme::LINE).rounded(5.0).outlined(1.5));
            }
            Picture::Brick(brick) => art::draw_brick(frame, Layer::Page, center, Vec2::X * 0.9, &brick, 0.0),
            Picture::Capsule(capsule) => art::draw_capsule(frame, Layer::Page, center, 0.95, capsule),
            Picture::Part(part) => art::parts::draw_sample(frame, Layer::Page, center, 18.0, part),
        }
    }
}

/// A heading over as many columns as its items need.
struct Section {
    heading: Message,
    color: Color,
    items: Vec<Item>,
    /// The capsules that give points, which share a line under the items.
    points: Vec<Capsule>,
}

impl Section {
    fn all() -> [Self; 4] {
        let brick = |(letter, name): (u8, Message)| {
            Some(Item { picture: Picture::Brick(Brick::of(letter)?), name: name.into(), help: name.help() })
        };
        let (points, effects): (Vec<_>, Vec<_>) =
            Capsule::ALL.into_iter().partition(|capsule| capsule.points().is_some());
        let capsules =
            |bad| effects.iter().copied().filter(|capsule| capsule.is_bad() == bad).map(Item::of_capsule).collect();
        let bricks = BRICKS.into_iter().filter_map(brick).collect();
        let part = |part| {
            let name = art::parts::name(part);
            Item { picture: Picture::Part(part), name: name.into(), help: name.help() }
        };
        let machines = Part::samples().filter(|part| !part.is_boss()).map(part);
        let adventure = machines.chain(ADVENTURE_BRICKS.into_iter().filter_map(brick)).collect();
        [
            Self { heading: msg("arkanoid-legend.bricks"), color: theme::QUIET, items: bricks, points: Vec::new() },
            Self { heading: msg("arkanoid-legend.good"), color: theme::MINT, items: capsules(false), points },
            Self { heading: msg("arkanoid-legend.bad"), color: theme::RED, items: capsules(true), points: Vec::new() },
            Self { heading: msg("arkanoid-legend.parts"), color: theme::VIOLET, items: adventure, points: Vec::new() },
        ]
    }

    fn columns(&self) -> usize {
        self.items.len().div_ceil(if self.points.is_empty() { MOST_ROWS } else { MOST_ROWS - 1 })
    }

    /// The least that shows all its words whole.
    fn width(&self) -> f32 {
        let words = self.items.iter().map(|item| NAME.measure(&item.name).max(HELP.measure(item.help.text())));
        (WORDS + words.fold(0.0, f32::max) + GUTTER) * self.columns() as f32
    }

    fn draw(&self, frame: &mut Frame, left: f32, column_width: f32) {
        let (top, pitch) = fit((178.0, 43.0), (154.0, 54.0));
        frame.text(Layer::Page, vec2(left, top - 40.0), Style::CAPTION.colored(self.color), self.heading);
        let rows = self.items.len().div_ceil(self.columns());
        for (n, item) in self.items.iter().enumerate() {
            let place = vec2(left + column_width * (n / rows) as f32, top + pitch * (n % rows) as f32);
            item.draw(frame, place, column_width);
        }
        let mut place = vec2(left + PICTURE, top + pitch * rows as f32 + fit(21.0, 6.0));
        for &capsule in &self.points {
            art::draw_capsule(frame, Layer::Page, place, 0.95, capsule);
            place.x += 58.0;
        }
        if !self.points.is_empty() {
            frame.text(Layer::Page, place - Vec2::X * 16.0, NAME, msg("arkanoid-legend.points"));
        }
    }
}

fn width_of(sections: &[Section]) -> f32 {
    sections.iter().map(Section::width).sum()
}

pub struct Legend {
    pages: Vec<Vec<Section>>,
    page: usize,
    /// The form that the pages were made for.
    is_compact: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Back,
    More,
}

impl Default for Legend {
    fn default() -> Self {
        let mut pages: Vec<Vec<Section>> = Vec::new();
        for section in Section::all() {
            match pages.last_mut() {
                Some(page) if width_of(page) + section.width() <= WIDTH => page.push(section),
                _ => pages.push(vec![section]),
            }
        }
        Self { pages, page: 0, is_compact: is_compact() }
    }
}

impl Page for Legend {
    type Id = Id;
    const NAME: &'static str = "legend";

    fn look(&self) -> Look {
        Look::footer()
    }

    fn title(&self) -> &str {
        msg("bricks-and-capsules").text()
    }

    fn rows(&self, _: &Profile) -> Vec<Row<Id>> {
        Row::line_of([
            (self.pages.len() > 1, Id::More, msg("arkanoid-legend-more")),
            (true, Id::Back, msg("back.from-legend")),
        ])
    }

    fn act(&mut self, id: Id, _: Act, _: &mut Profile, out: &mut Outbox) {
        match id {
            Id::More => self.page = (self.page + 1) % self.pages.len(),
            Id::Back => self.back(out),
        }
    }

    fn follow(&mut self, _: &Profile, _: &Devices) {
        if self.is_compact != is_compact() {
            *self = Self::default();
        }
    }

    fn draw(&self, frame: &mut Frame, _: &Profile, _: &Devices) {
        let sections = &self.pages[self.page];
        let columns: usize = sections.iter().map(Section::columns).sum();
        let spare = (WIDTH - width_of(sections)) / columns as f32;
        let mut left = LEFT;
        for section in sections {
            let column_width = (section.width() / section.columns() as f32 + spare).floor();
            section.draw(frame, left, column_width);
            left += column_width * section.columns() as f32;
        }
    }
}
