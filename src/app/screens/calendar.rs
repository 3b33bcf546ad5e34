//! Today's challenge, and the calendar of those before it.

use std::cell::RefCell;
use std::rc::Rc;

use glam::{Vec2, vec2};
use jiff::civil::Date;

use super::replays;
use crate::app::gallery::Gallery;
use crate::app::occasions;
use crate::catalog::Catalog;
use crate::catalog::daily::{Daily, FIRST_DAY};
use crate::input::Devices;
use crate::profile::Profile;
use crate::replay::Occasion;
use crate::replay::archive::Save;
use crate::scene::form::{THUMB, fit, is_compact};
use crate::scene::{Frame, Layer, Rect, STAGE, Sprite, Style, stars, theme, widgets};
use crate::text::{Day, Message, msg, phrase};
use crate::ui::{Act, Look, Outbox, Page, Request, Row, Widget, card};

const PAGE: Layer = Layer::Page;
const MONTHS: [Message; 12] = [
    msg("month.january"),
    msg("month.february"),
    msg("month.march"),
    msg("month.april"),
    msg("month.may"),
    msg("month.june"),
    msg("month.july"),
    msg("month.august"),
    msg("month.september"),
    msg("month.october"),
    msg("month.november"),
    msg("month.december"),
];
const WEEKDAYS: [Message; 7] = [
    msg("weekday.mon"),
    msg("weekday.tue"),
    msg("weekday.wed"),
    msg("weekday.thu"),
    msg("weekday.fri"),
    msg("weekday.sat"),
    msg("weekday.sun"),
];

/// The corner of the first week, and how far it is to the next day and the next week.
fn grid() -> (Vec2, Vec2) {
    fit((vec2(660.0, 172.0), vec2(81.0, 66.0)), (vec2(640.0, 112.0), Vec2::splat(THUMB + 2.0)))
}

fn square(date: Date) -> Rect {
    let place = date.first_of_month().weekday().to_monday_zero_offset() + date.day() - 1;
    let (corner, pitch) = grid();
    let min = corner + pitch * vec2((place % 7).into(), (place / 7).into());
    Rect { min, max: min + pitch - fit(6.0, 2.0) }
}

fn panel() -> Rect {
    fit(Rect::new(48.0, 128.0, 572.0, 296.0), Rect::new(24.0, 92.0, 596.0, 356.0))
}

pub struct Calendar {
    catalog: &'static Catalog,
    gallery: Rc<RefCell<Gallery>>,
    chosen: Date,
    /// The first day of the month that is shown.
    month: Date,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    /// It goes on with the day's suspended match, if there is one.
    Play,
    Afresh,
    Copy,
    Back,
    Earlier,
    Later,
    Day(Date),
}

impl Calendar {
    pub fn new(catalog: &'static Catalog, gallery: Rc<RefCell<Gallery>>, profile: &Profile) -> Self {
        let today = (profile.today)();
        Self { catalog, gallery, chosen: today, month: today.first_of_month() }
    }

    fn days(&self) -> impl Iterator<Item = Date> {
        let days = std::iter::successors(Some(self.month), |day| day.tomorrow().ok());
        days.take(self.month.days_in_month() as usize)
    }

    fn suspended<'a>(&self, profile: &'a Profile) -> Option<&'a Save> {
        let is_it = |occasion: &Occasion| matches!(occasion, Occasion::Daily { date, .. } if *date == self.chosen);
        profile.archivist.suspended_for(is_it)
    }

    fn draw_challenge(&self, frame: &mut Frame, profile: &Profile) {
        let (daily, area) = (Daily::of(self.chosen), panel().grown(-28.0));
        let (width, game) = (area.size().x, daily.game(self.catalog));
        card::draw_face(frame, panel(), game.and_then(|game| self.gallery.borrow().still(game)));
        frame.add(PAGE, Sprite::rect(panel(), theme::BACKGROUND.faded(0.66)).rounded(card::CORNER));
        widgets::outline(frame, PAGE, panel(), card::CORNER, theme::LINE);
        let title = game.map_or("", |game| game.title.text());
        let heading = phrase!("daily.heading", game = title, date = Day(self.chosen).to_string());
        frame.text(PAGE, area.min + Vec2::Y * 6.0, Style::bold(17.0, theme::TEXT).within(width), heading);
        frame.text(PAGE, area.min + Vec2::Y * 48.0, Style::display(34.0, theme::GOLD).within(width), daily.name);
        frame.paragraph(PAGE, area.min + Vec2::Y * 96.0, Style::regular(19.0, theme::TEXT), width, &daily.task());
        if let Some(attempt) = profile.career.day(self.chosen) {
            let style = Style::bold(19.0, if attempt.won { theme::MINT } else { theme::QUIET });
            let at = vec2(area.min.x, area.max.y - fit(42.0, 56.0));
            widgets::line_or_two(frame, PAGE, at, style, width, &occasions::describe(attempt));
        }
        let urging = (self.chosen == (profile.today)()).then(|| msg("daily.no-streak").into());
        let streak = occasions::streak(profile).or(urging).unwrap_or_default();
        frame.text(PAGE, vec2(area.min.x, area.max.y - 6.0), Style::bold(19.0, theme::GOLD).within(width), streak);
    }

    /// A star is a win, in gold if it was on time. A dot is a try.
    fn draw_day(&self, frame: &mut Frame, date: Date, profile: &Profile) {
        let (area, today) = (square(date).grown(fit(0.0, -2.0)), (profile.today)());
        let is_open = date <= profile.career.last_day(today);
        let fill = if date == self.chosen { theme::LINE } else { theme::PANEL.faded(if is_open { 1.0 } else { 0.4 }) };
        frame.add(PAGE, Sprite::rect(area, fill).rounded(12.0));
        if date == today {
            widgets::outline(frame, PAGE, area, 12.0, theme::GOLD);
        }
        let ink = if is_open { theme::TEXT } else { theme::QUIET.faded(0.5) };
        frame.text(PAGE, area.min + vec2(10.0, fit(17.0, 20.0)), Style::bold(17.0, ink), date.day());
        let mark = area.max - fit(20.0, 26.0);
        match profile.career.day(date) {
            Some(attempt) if attempt.on_time => stars::draw(frame, PAGE, mark, fit(15.0, 20.0), theme::GOLD),
            Some(attempt) if attempt.won => stars::draw(frame, PAGE, mark, fit(10.0, 14.0), theme::TEXT),
            Some(_) => frame.add(PAGE, Sprite::circle(mark, 5.0, theme::QUIET)),
            None => {}
        }
    }
}

impl Page for Calendar {
    type Id = Id;
    const NAME: &'static str = "daily";

    fn look(&self) -> Look {
        Look::sheet(Rect { min: STAGE.min, max: vec2(STAGE.max.x, 620.0) }, STAGE)
    }

    fn title(&self) -> &str {
        msg("daily").text()
    }

    fn rows(&self, profile: &Profile) -> Vec<Row<Id>> {
        let resume =
            |save: &Save| Row::button(Id::Play, msg("continue")).explained(replays::describe_suspended(&save.summary));
        let suspended = self.suspended(profile);
        let buttons = [
            suspended.map(resume),
            Some(Row::button(if suspended.is_some() { Id::Afresh } else { Id::Play }, msg("daily-play"))),
            profile.career.day(self.chosen).map(|_| Row::button(Id::Copy, msg("daily-copy"))),
            (!is_compact()).then(|| Row::button(Id::Back, msg("back.to-games"))),
        ];
        let (panel, height) = (panel(), Look::row_height());
        let line = |n: usize| Rect::new(panel.min.x, panel.max.y + 10.0 + height * n as f32, panel.size().x, height);
        let mut rows: Vec<_> = buttons.into_iter().flatten().enumerate().map(|(n, row)| row.at(line(n))).collect();
        let last = profile.career.last_day((profile.today)());
        let day = |date: Date| Row::entry(Id::Day(date), Day(date).to_string(), Widget::Square).at(square(date));
        rows.extend(self.days().filter(|&date| date <= last).map(|date| day(date).explained(msg("daily.day"))));
        let foot = |x: f32| fit(Rect::new(660.0 + x, 572.0, 190.0, height), Rect::new(640.0 + x, 634.0, 240.0, height));
        let earlier = Row::button(Id::Earlier, msg("daily-earlier")).at(foot(0.0));
        rows.extend((self.month > FIRST_DAY).then_some(earlier));
        let later = Row::button(Id::Later, msg("daily-later")).at(foot(372.0));
        rows.extend((self.month.last_of_month() < last).then_some(later));
        rows
    }

    fn act(&mut self, id: Id, _: Act, profile: &mut Profile, out: &mut Outbox) {
        let daily = Daily::of(self.chosen);
        match (id, daily.game(self.catalog)) {
            (Id::Play, _) if let Some(save) = self.suspended(profile) => {
                out.request(Request::Resume(save.clone().into()))
            }
            (Id::Play | Id::Afresh, Some(game)) => {
                let options = self.catalog.entry(game).personalised(daily.options(game), profile);
                out.request(Request::PlayFor(game, options, daily.terms((profile.today)()).into()));
            }
            (Id::Copy, Some(game)) => occasions::copy_day(self.chosen, game, profile, out),
            (Id::Day(date), _) => self.chosen = date,
            (Id::Earlier, _) => self.month = self.month.yesterday().unwrap_or(self.month).first_of_month(),
            (Id::Later, _) => self.month = self.month.last_of_month().tomorrow().unwrap_or(self.month),
            (Id::Back, _) | (_, None) => self.back(out),
        }
    }

    fn step(&self) -> usize {
        self.chosen.duration_since(Date::MIN).as_hours() as usize
    }

    fn first_focus(&self) -> Option<Id> {
        Some(Id::Play)
    }

    fn draw(&self, frame: &mut Frame, profile: &Profile, _: &Devices) {
        self.draw_challenge(frame, profile);
        let (corner, pitch) = grid();
        let (month, year) = (MONTHS[self.month.month() as usize - 1], self.month.year().to_string());
        let at = vec2(corner.x + 7.0 * pitch.x - 6.0, fit(112.0, 46.0));
        frame.text(
            PAGE,
            at,
            Style::display(28.0, theme::TEXT).right(),
            phrase!("daily.month", month = month, year = year),
        );
        for (n, weekday) in WEEKDAYS.into_iter().enumerate() {
            let at = corner + vec2(pitch.x * (n as f32 + 0.46), -18.0);
            frame.text(PAGE, at, Style::bold(16.0, theme::QUIET).centered().within(pitch.x), weekday);
        }
        for date in self.days() {
            self.draw_day(frame, date, profile);
        }
    }
}
