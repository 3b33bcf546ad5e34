//! Records: each named player's totals, recent form and rivals, and the way to their replays.

use glam::vec2;
use jiff::tz::TimeZone;

use super::medals::Medals;
use super::names::Names;
use crate::catalog::Catalog;
use crate::input::Devices;
use crate::profile::preferences::NAME;
use crate::profile::{Bout, FORM_LENGTH, Fortune, MEDALS, Part, Profile, Totals};
use crate::scene::form::fit;
use crate::scene::{Frame, Layer, Rect, Sprite, Style, props, theme, widgets};
use crate::text::{Day, Grouped, msg, phrase};
use crate::ui::{Act, Look, Outbox, Page, Request, Row, Widget, sounds};

const PAGE: Layer = Layer::Page;
/// As many as fit beside the other rows.
const LISTED_MATCHES: usize = 6;
const LISTED_RIVALS: usize = 4;

fn panel() -> Rect {
    fit(Rect::new(640.0, 76.0, 584.0, 536.0), Rect::new(700.0, 40.0, 556.0, 600.0))
}

pub struct Records {
    catalog: &'static Catalog,
    players: Vec<Totals>,
    /// The name of the one that is shown, once one has been chosen.
    chosen: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Medals,
    Player,
    Rally,
    /// With its place in the recent form.
    Match(usize),
    Names,
    Back,
}

impl Records {
    pub fn new(catalog: &'static Catalog) -> Self {
        Self { catalog, players: Vec::new(), chosen: None }
    }

    fn index(&self) -> usize {
        self.chosen.as_ref().and_then(|name| self.players.iter().position(|totals| totals.is(name))).unwrap_or(0)
    }

    fn shown(&self) -> Option<&Totals> {
        self.players.get(self.index())
    }

    fn match_row(&self, (place, (bout, part)): (usize, (&Bout, &Part))) -> Row<Id> {
        let title = self.catalog.find(&bout.game).map_or_else(|| bout.game.clone(), |game| game.title.into());
        let result = match part.result {
            Fortune::Won => msg("records-result.won").into(),
            Fortune::Drew => msg("draw").into(),
            Fortune::Lost => msg("records-result.lost").into(),
            Fortune::Ran => Grouped(part.score).to_string(),
        };
        let date = Day(bout.ended.to_zoned_datetime(TimeZone::system()).date()).to_string();
        let columns = vec![(result, fit(150.0, 190.0)), (date, fit(124.0, 160.0))];
        Row::entry(Id::Match(place), title, Widget::Columns(columns)).explained(msg("records.match"))
    }

    fn draw_figures(&self, frame: &mut Frame, totals: &Totals) {
        let (area, tally, nothing) = (panel().grown(-32.0), &totals.tally, || "–".to_owned());
        let weapon = tally.favourite_weapon().and_then(|id| self.catalog.entries.iter().find_map(|it| (it.weapon)(id)));
        let figures = [
            (msg("records-figure.matches"), Grouped(totals.matches).to_string()),
            (msg("records-figure.wins"), Grouped(totals.wins).to_string()),
            (
                msg("records-figure.accuracy"),
                tally.accuracy().map_or_else(nothing, |share| phrase!("percent", number = share).into()),
            ),
            (msg("records-figure.rally"), if tally.rally > 0 { tally.rally.to_string() } else { nothing() }),
            (msg("records-figure.weapon"), weapon.map_or_else(nothing, String::from)),
        ];
        let pitch = area.size().x / 3.0;
        for (n, (label, figure)) in figures.into_iter().enumerate() {
            let at = area.min + vec2(pitch * (n % 3) as f32, 66.0 + fit(74.0, 80.0) * (n / 3) as f32);
            let room = if n == 4 { 2.0 * pitch } else { pitch - 6.0 };
            frame.text(PAGE, at, Style::CAPTION.within(room), label);
            frame.text(PAGE, at + vec2(0.0, 31.0), Style::display(28.0, theme::TEXT).within(room), figure);
        }
    }
}

/// A bar for each match, the newest at the right: up for a win and down for a loss.
fn draw_form<'a>(frame: &mut Frame, area: Rect, parts: impl Iterator<Item = &'a Part>) {
    let (pitch, middle, reach) = (area.size().x / FORM_LENGTH as f32, area.center().y, area.size().y / 2.0);
    frame.add(PAGE, Sprite::rect(Rect::new(area.min.x, middle - 1.0, area.size().x, 2.0), theme::LINE));
    for (n, part) in parts.enumerate() {
        let (top, height, color) = match part.result {
            Fortune::Won => (middle - reach, reach, theme::MINT),
            Fortune::Lost => (middle, reach, theme::RED),
            Fortune::Drew | Fortune::Ran => (middle - 4.0, 8.0, theme::QUIET),
        };
        let bar = Rect::new(area.max.x - pitch * (n + 1) as f32 + 5.0, top, pitch - 10.0, height);
        frame.add(PAGE, Sprite::rect(bar, color).rounded(4.0));
    }
}

fn draw_rivals(frame: &mut Frame, area: Rect, totals: &Totals) {
    let (style, pitch) = (Style::regular(19.0, theme::TEXT), area.size().y / LISTED_RIVALS as f32);
    if totals.rivals.is_empty() {
        let start = area.min + vec2(0.0, pitch / 2.0);
        frame.paragraph(PAGE, start, style.colored(theme::QUIET), area.size().x, msg("records.no-rivals").text());
    }
    for (n, rival) in totals.rivals.iter().take(LISTED_RIVALS).enumerate() {
        let y = area.min.y + pitch * (n as f32 + 0.5);
        frame.text(PAGE, vec2(area.min.x, y), style.within(220.0), &rival.name);
        let share = (rival.won as f32 + 0.01) / (rival.won as f32 + rival.lost as f32 + 0.02);
        let bar = Rect::new(area.min.x + 230.0, y - 4.0, area.size().x - 340.0, 8.0);
        props::meter(frame, PAGE, bar, share, theme::MINT);
        let score = format_args!("{} – {}", rival.won, rival.lost);
        frame.text(PAGE, vec2(area.max.x, y), Style::bold(19.0, theme::TEXT).right().within(104.0), score);
    }
}

impl Page for Records {
    type Id = Id;
    const NAME: &'static str = "records";

    fn look(&self) -> Look {
        Look::sheet(Rect::new(48.0, 124.0, 560.0, 496.0), Rect::new(24.0, 92.0, 650.0, 550.0))
    }

    fn title(&self) -> &str {
        msg("records").text()
    }

    fn rows(&self, profile: &Profile) -> Vec<Row<Id>> {
        let count = phrase!("medals.progress", amount = profile.medals().count(), goal = MEDALS.len()).into();
        let mut rows = vec![Row::new(Id::Medals, msg("medals"), Widget::Columns(vec![(count, fit(124.0, 160.0))]))];
        if let Some(totals) = self.shown() {
            rows.push(Row::new(Id::Player, msg("records-player"), Widget::Stepper(totals.name.clone())));
            rows.extend(totals.rally_in.as_ref().map(|_| Row::button(Id::Rally, msg("records-rally"))));
            let recent = profile.career.form(&totals.name).take(LISTED_MATCHES);
            rows.extend(recent.enumerate().map(|entry| self.match_row(entry)));
        }
        rows.push(Row::button(Id::Names, msg("names")).after_gap(10.0));
        rows.push(Row::button(Id::Back, msg("back.to-games")));
        rows
    }

    fn act(&mut self, id: Id, act: Act, profile: &mut Profile, out: &mut Outbox) {
        let replay = match (id, act, self.shown()) {
            (Id::Player, Act::Step(way), _) => {
                let next = (self.index() as i32 + way.signum()).rem_euclid(self.players.len() as i32);
                self.chosen = Some(self.players[next as usize].name.clone());
                return out.cue(sounds::CHANGE.cue());
            }
            (Id::Rally, _, Some(totals)) => totals.rally_in.clone(),
            (Id::Match(place), _, Some(totals)) => {
                profile.career.form(&totals.name).nth(place).map(|(bout, _)| bout.id.clone())
            }
            (Id::Medals, ..) => return out.request(Request::page(Medals::default())),
            (Id::Names, ..) => return out.request(Request::page(Names)),
            (Id::Back, ..) => return self.back(out),
            _ => None,
        };
        if let Some(id) = replay {
            out.request(Request::WatchMatch(id));
        }
    }

    fn refresh(&mut self, profile: &Profile) {
        self.players = profile.career.players();
        self.chosen.get_or_insert_with(|| profile.preferences().get(&NAME));
    }

    fn draw(&self, frame: &mut Frame, profile: &Profile, _: &Devices) {
        let area = panel().grown(-32.0);
        widgets::panel(frame, PAGE, panel(), theme::LINE);
        let Some(totals) = self.shown() else {
            let style = Style::regular(20.0, theme::QUIET);
            frame.paragraph(PAGE, area.min + vec2(0.0, 14.0), style, area.size().x, msg("records.none").text());
            return;
        };
        frame.text(
            PAGE,
            area.min + vec2(0.0, 14.0),
            Style::display(36.0, theme::BLUE).within(area.size().x),
            &totals.name,
        );
        self.draw_figures(frame, totals);
        let (form, rivals) = (area.min.y + fit(218.0, 232.0), area.min.y + fit(326.0, 350.0));
        for (y, heading) in [(form, msg("records-figure.form")), (rivals, msg("records-figure.rivals"))] {
            frame.text(PAGE, vec2(area.min.x, y), Style::CAPTION.within(area.size().x), heading);
        }
        let parts = profile.career.form(&totals.name).map(|(_, part)| part);
        draw_form(frame, Rect::new(area.min.x, form + 20.0, area.size().x, 60.0), parts);
        draw_rivals(frame, Rect { min: vec2(area.min.x, rivals + 16.0), max: area.max + vec2(0.0, 12.0) }, totals);
    }
}
