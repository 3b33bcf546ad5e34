//! Every brick and capsule, with what it does.

use glam::{Vec2, vec2};

use super::art;
use super::sim::brick::Brick;
use super::sim::capsule::Capsule;
use crate::input::Devices;
use crate::profile::Profile;
use crate::scene::{Frame, Layer, Sprite, Style, theme};
use crate::text::msg;
use crate::ui::{Act, Look, Outbox, Page, Row};

const BRICKS: [(u8, &str, &str); 9] = [
    (b'g', "Plain", "One hit, in any colour"),
    (b'c', "Armoured", "A hit for each bar"),
    (b'v', "Hidden", "Unseen until it is hit"),
    (b'y', "Regenerating", "Regains a hit every 4 s"),
    (b'*', "Explosive", "Takes its neighbours"),
    (b'!', "Growing", "Fills the gaps around it"),
    (b'#', "Shield", "Only an energy ball"),
    (b'@', "Chaos", "A shield; bounces anywhere"),
    (b'E', "Wall", "Nothing breaks it"),
];

pub struct Legend;

/// Draws the words of the entry at a place in a column, and returns where its picture goes.
fn entry(frame: &mut Frame, column: usize, row: usize, name: impl std::fmt::Display, help: &str) -> Vec2 {
    let at = vec2(98.0 + 292.0 * column as f32, 178.0 + 43.0 * row as f32);
    frame.text(Layer::Page, at + vec2(40.0, -9.0), Style::bold(16.0, theme::TEXT), name);
    frame.text(Layer::Page, at + vec2(40.0, 10.0), Style::regular(15.0, theme::QUIET), help);
    at
}

impl Page for Legend {
    type Id = ();
    const NAME: &'static str = "legend";

    fn look(&self) -> Look {
        Look::FOOTER
    }

    fn title(&self) -> &str {
        "Bricks and capsules"
    }

    fn rows(&self, _: &Profile) -> Vec<Row<()>> {
        vec![Row::button((), msg("back.from-legend"))]
    }

    fn act(&mut self, (): (), _: Act, _: &mut Profile, out: &mut Outbox) {
        self.back(out);
    }

    fn draw(&self, frame: &mut Frame, _: &Profile, _: &Devices) {
        for (column, heading, color) in
            [(0.0, "BRICKS", theme::QUIET), (1.0, "GOOD CAPSULES", theme::MINT), (3.0, "BAD CAPSULES", theme::RED)]
        {
            frame.text(Layer::Page, vec2(72.0 + 292.0 * column, 138.0), Style::CAPTION.colored(color), heading);
        }
        for (row, (letter, name, help)) in BRICKS.into_iter().enumerate() {
            let at = entry(frame, 0, row, name, help);
            match Brick::of(letter).filter(|_| letter != b'v') {
                Some(brick) => art::draw_brick(frame, Layer::Page, at, Vec2::X * 0.9, &brick, 0.0),
                None => {
                    frame.add(Layer::Page, Sprite::new(at, vec2(26.0, 12.5), theme::LINE).rounded(5.0).outlined(1.5))
                }
            }
        }
        let (points, effects) = Capsule::ALL.split_at(6);
        for (n, &capsule) in effects.iter().enumerate() {
            let (card, (column, row)) =
                (art::card(capsule), if capsule.is_bad() { (3, n - 14) } else { (1 + n / 7, n % 7) });
            let at = match capsule.seconds() {
                0 => entry(frame, column, row, card.name, card.help),
                seconds => entry(frame, column, row, format_args!("{}, {seconds} s", card.name), card.help),
            };
            art::draw_capsule(frame, Layer::Page, at, 0.95, capsule);
        }
        for (n, &capsule) in points.iter().enumerate() {
            art::draw_capsule(frame, Layer::Page, vec2(390.0 + 58.0 * n as f32, 500.0), 0.95, capsule);
        }
        frame.text(Layer::Page, vec2(722.0, 500.0), Style::bold(16.0, theme::TEXT), "That many points");
    }
}
