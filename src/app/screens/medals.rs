//! The medals, each with how far the player has come toward it, and the choice of paint.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, vec2};

use crate::game::Stored;
use crate::input::Devices;
use crate::profile::preferences::PAINT;
use crate::profile::{MEDALS, Medal, Profile, Scope};
use crate::scene::form::{THUMB, fit};
use crate::scene::{Frame, Layer, Rect, STAGE, Sprite, Style, icon, props, theme, widgets};
use crate::text::{Grouped, msg, phrase};
use crate::ui::{Act, Look, Outbox, Page, Row, Widget, option_rows, sounds};

const PAGE: Layer = Layer::Page;
const COLUMNS: usize = 10;
/// How many notches the ring around a medal has.
const NOTCHES: u32 = 24;

fn cell(index: usize) -> Rect {
    let (corner, pitch) = fit((vec2(52.0, 122.0), vec2(118.0, 88.0)), (vec2(28.0, 92.0), vec2(123.0, 96.0)));
    let min = corner + pitch * vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
    Rect { min, max: min + pitch - 8.0 }
}

fn details() -> Rect {
    fit(Rect::new(52.0, 478.0, 1172.0, 86.0), Rect::new(28.0, 480.0, 1222.0, 140.0))
}

#[derive(Default)]
pub struct Medals {
    shown: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Medal(usize),
    Paint,
    Back,
}

/// One that is not yet earned is grey, in a ring that fills with the progress.
fn draw_medal(frame: &mut Frame, center: Vec2, medal: &Medal, progress: u32) {
    const RADIUS: f32 = 33.0;
    let is_earned = progress == medal.goal;
    if is_earned {
        frame.add(PAGE, Sprite::circle(center, RADIUS + 1.0, medal.color.mix(theme::TEXT, 0.55)));
        frame.add(PAGE, Sprite::circle(center, RADIUS - 3.0, medal.color));
    }
    for notch in (0..NOTCHES).filter(|_| !is_earned) {
        let way = Vec2::from_angle(TAU * notch as f32 / NOTCHES as f32 - FRAC_PI_2);
        let is_lit = notch * medal.goal < progress * NOTCHES;
        let (radius, color) = if is_lit { (2.8, medal.color) } else { (1.5, theme::LINE) };
        frame.add(PAGE, Sprite::circle(center + way * (RADIUS - 1.0), radius, color));
    }
    let ink = if is_earned { theme::BACKGROUND } else { theme::QUIET.mix(theme::PANEL, 0.25) };
    icon::draw(frame, PAGE, center, Vec2::X * 1.65, &medal.icon, ink);
    if let Some(paint) = medal.paint.as_ref().and_then(|paint| PAINT.read(paint)) {
        let drop = center + vec2(42.0, 24.0);
        frame.add(PAGE, Sprite::circle(drop, 6.0, paint));
        frame.add(PAGE, Sprite::wedge(drop - Vec2::Y * 13.0, drop - Vec2::Y * 2.0, 11.0, paint));
    }
}

fn draw_details(frame: &mut Frame, medal: &Medal, progress: u32) {
    let (area, (first, second)) = (details(), fit((27.0, 60.0), (34.0, 92.0)));
    let (left, right) = (area.min.x + 24.0, area.max.x - 24.0);
    frame.add(PAGE, Sprite::rect(area, theme::PANEL).rounded(14.0));
    frame.text(
        PAGE,
        vec2(left, area.min.y + first),
        Style::display(fit(26.0, 32.0), medal.color).within(700.0),
        medal.name,
    );
    let how = medal.name.help().text();
    widgets::line_or_two(frame, PAGE, vec2(left, area.min.y + second), Style::regular(18.0, theme::TEXT), 860.0, how);
    let standing = match progress == medal.goal {
        true => msg("medals.earned").into(),
        false => phrase!("medals.progress", amount = Grouped(progress), goal = Grouped(medal.goal)).to_string(),
    };
    frame.text(PAGE, vec2(right, area.min.y + first), Style::bold(19.0, theme::TEXT).right().within(190.0), standing);
    let meter = Rect::new(right - 400.0, area.min.y + first - 4.0, 200.0, 8.0);
    props::meter(frame, PAGE, meter, progress as f32 / medal.goal as f32, medal.color);
    if let Some(paint) = &medal.paint {
        let style = Style::bold(17.0, PAINT.read(paint).unwrap_or(theme::TEXT)).right().within(260.0);
        let unlocks = phrase!("medals.unlocks", paint = option_rows::text(&PAINT, paint));
        frame.text(PAGE, vec2(right, area.min.y + second), style, unlocks);
    }
}

fn step_paint(profile: &mut Profile, out: &mut Outbox) {
    let unlocked = profile.medals().filter_map(|medal| medal.paint.clone());
    let paints: Vec<Stored> = [PAINT.default_value()].into_iter().chain(unlocked).collect();
    if paints.len() == 1 {
        return out.tell(msg("medals.no-paint"));
    }
    let now = paints.iter().position(|paint| paint == profile.preferences().value(&PAINT)).unwrap_or(0);
    profile.choose(Scope::App, &PAINT, paints[(now + 1) % paints.len()].clone());
    out.cue(sounds::CHANGE.cue());
}

fn paint_place() -> Rect {
    fit(Rect::new(48.0, 574.0, 400.0, 44.0), Rect::new(24.0, 630.0, 620.0, THUMB))
}

impl Page for Medals {
    type Id = Id;
    const NAME: &'static str = "medals";

    fn look(&self) -> Look {
        Look::sheet(Rect { min: STAGE.min, max: vec2(STAGE.max.x, 620.0) }, STAGE)
    }

    fn title(&self) -> &str {
        msg("medals").text()
    }

    fn rows(&self, profile: &Profile) -> Vec<Row<Id>> {
        let tile = |(index, medal): (usize, &Medal)| {
            Row::new(Id::Medal(index), medal.name, Widget::Square).explained("").at(cell(index))
        };
        let mut rows: Vec<_> = MEDALS.iter().enumerate().map(tile).collect();
        let paint =
            if profile.paint().is_some() { profile.preferences().value(&PAINT) } else { &PAINT.default_value() };
        let (place, name) = (paint_place(), option_rows::text(&PAINT, paint));
        rows.push(Row::new(Id::Paint, PAINT.label, Widget::Columns(vec![(name, fit(200.0, 320.0))])).at(place));
        let beside = Rect::new(place.max.x, place.min.y, 240.0, place.size().y);
        rows.push(Row::button(Id::Back, msg("back")).at(beside));
        rows
    }

    fn act(&mut self, id: Id, _: Act, profile: &mut Profile, out: &mut Outbox) {
        match id {
            Id::Medal(index) => self.shown = index,
            Id::Paint => step_paint(profile, out),
            Id::Back => self.back(out),
        }
    }

    fn focused(&mut self, id: Id) {
        if let Id::Medal(index) = id {
            self.shown = index;
        }
    }

    fn draw(&self, frame: &mut Frame, profile: &Profile, _: &Devices) {
        let feats = &profile.career.feats;
        let count = phrase!("medals.count", earned = profile.medals().count(), all = MEDALS.len());
        frame.text(PAGE, vec2(1220.0, fit(86.0, 46.0)), Style::bold(fit(20.0, 26.0), theme::GOLD).right(), count);
        for (index, medal) in MEDALS.iter().enumerate() {
            frame.add(PAGE, Sprite::rect(cell(index), theme::PANEL).rounded(14.0));
            draw_medal(frame, cell(index).center(), medal, medal.progress(feats));
        }
        draw_details(frame, &MEDALS[self.shown], MEDALS[self.shown].progress(feats));
    }
}
