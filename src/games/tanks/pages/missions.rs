//! The Missions screen: all of them in two columns with their stars, and a preview of the one that has the focus.

use glam::{Vec2, vec2};

use crate::game::{Options, Start, View};
use crate::games::tanks::GAME;
use crate::games::tanks::art::weapons::draw_icon;
use crate::games::tanks::missions::record::Record;
use crate::games::tanks::missions::{self, COUNT, Mission};
use crate::games::tanks::sim::Battle;
use crate::games::tanks::view::Field;
use crate::input::{Devices, Nav, Signal};
use crate::profile::{Profile, Scope};
use crate::scene::form::fit;
use crate::scene::landscape::AREA;
use crate::scene::{Camera, Frame, Layer, Rect, Style, stars, theme, widgets};
use crate::sim::Simulation;
use crate::text::{msg, phrase};
use crate::ui::{Act, Look, Outbox, Page, Request, Row, Widget, sounds};

const COLUMN: Rect = Rect::new(48.0, 128.0, 324.0, 488.0);
const PER_COLUMN: u32 = COUNT.div_ceil(2);
const PREVIEW: Rect = Rect::new(736.0, 128.0, 496.0, 248.0);

/// A mission as it begins.
struct Preview {
    mission: &'static Mission,
    battle: Battle,
    field: Field,
}

impl Preview {
    fn new(mission: &'static Mission, options: &Options) -> Self {
        let mut setup = mission.setup(options);
        setup.look.indicators = false;
        let battle = Battle::new(&setup, 0).expect("the built-in missions are valid");
        let field = Field::new(&battle, &Start::new(&GAME, 0, mission.seats(options)));
        Self { mission, battle, field }
    }
}

pub struct Missions {
    record: Record,
    /// For the look of the player's tank.
    options: Options,
    /// The mission that has the focus, or had it last.
    number: u32,
    /// How often it has moved the focus itself.
    leaps: usize,
    preview: Option<Preview>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Mission(u32),
    Back,
}

impl Missions {
    pub fn new(profile: &Profile) -> Self {
        let record = Record::among(profile.scores.progress());
        let options = profile.options(Scope::Game(&GAME)).clone();
        Self { number: record.first_unwon().unwrap_or(1), record, options, leaps: 0, preview: None }
    }

    fn leap_to(&mut self, number: u32) {
        self.number = number;
        self.leaps += 1;
    }

    fn row(&self, mission: &'static Mission) -> Row<Id> {
        let (number, is_open) = (mission.number, self.record.is_open(mission.number));
        let row = Row {
            label: phrase!("missions-row", number = number, title = mission.title()).into(),
            help: if is_open { "".into() } else { msg("missions-locked").into() },
            ..Row::new(Id::Mission(number), mission.title(), Widget::Stars(is_open.then(|| self.record.stars(number))))
        };
        if number == PER_COLUMN + 1 { row.starting_at(vec2(COLUMN.max.x + 8.0, COLUMN.min.y)) } else { row }
    }

    fn draw_total(&self, frame: &mut Frame) {
        let total = phrase!("missions-total", stars = self.record.total(), most = COUNT * u32::from(stars::MOST));
        stars::draw(frame, Layer::Page, vec2(PREVIEW.max.x - 16.0, 83.0), 16.0, theme::GOLD);
        frame.text(Layer::Page, vec2(PREVIEW.max.x - 44.0, 82.0), Style::bold(26.0, theme::TEXT).right(), total);
    }
}

/// Its title with the player's kit, its brief, and its par.
fn draw_details(frame: &mut Frame, Preview { mission, battle, .. }: &Preview) {
    let (left, width, kit) = (PREVIEW.min.x, PREVIEW.size().x, &battle.setup.seats[0].kit);
    let title = Style::bold(28.0, theme::TEXT).within(width - 8.0 - 28.0 * kit.len() as f32);
    frame.text(Layer::Page, vec2(left, 410.0), title, mission.title());
    for (n, &(ware, _)) in kit.iter().enumerate() {
        draw_icon(frame, Layer::Page, vec2(PREVIEW.max.x - 14.0 - 28.0 * n as f32, 410.0), 0.95, ware);
    }
    let brief = Style::regular(18.0, theme::QUIET);
    frame.paragraph(Layer::Page, vec2(left, 450.0), brief, width, mission.title().help().text());
    let pars = battle.setup.mission.iter().flat_map(|mission| mission.par);
    for ((round, earned), x) in pars.zip([2, 3]).zip([left, PREVIEW.center().x]) {
        let (at, room) = (vec2(x, fit(588.0, 622.0)), stars::width(9.0));
        stars::draw_row(frame, Layer::Page, at + Vec2::X * room / 2.0, 9.0, earned);
        let style = Style::regular(17.0, theme::TEXT).within(width / 2.0 - room - 16.0);
        frame.text(Layer::Page, at + Vec2::X * (room + 10.0), style, phrase!("missions-par", round = round));
    }
}

impl Page for Missions {
    type Id = Id;
    const NAME: &'static str = "missions";

    fn look(&self) -> Look {
        Look::sheet(COLUMN, Rect::new(24.0, 92.0, 670.0, 550.0))
    }

    fn title(&self) -> &str {
        msg("missions").text()
    }

    fn rows(&self, _: &Profile) -> Vec<Row<Id>> {
        let back = Row { help: "".into(), ..Row::button(Id::Back, msg("back")) };
        let back = back.starting_at(vec2(COLUMN.min.x, COLUMN.max.y - 50.0));
        missions::all().iter().map(|mission| self.row(mission)).chain([back]).collect()
    }

    fn act(&mut self, id: Id, _: Act, profile: &mut Profile, out: &mut Outbox) {
        match id {
            Id::Mission(number) if self.record.is_open(number) => out.request(missions::request(number, profile)),
            Id::Mission(_) => out.tell(msg("missions-locked")),
            Id::Back => out.request(Request::Close),
        }
    }

    /// Left and Right go to the other column.
    fn intercept(&mut self, signal: Signal, _: &mut Profile, out: &mut Outbox) -> bool {
        let beside = match signal.nav() {
            Some(Nav::Left) if self.number > PER_COLUMN => self.number - PER_COLUMN,
            Some(Nav::Right) if self.number + PER_COLUMN <= COUNT => self.number + PER_COLUMN,
            _ => return false,
        };
        self.leap_to(beside);
        out.cue(sounds::MOVE.cue());
        true
    }

    fn first_focus(&self) -> Option<Id> {
        Some(Id::Mission(self.number))
    }

    fn step(&self) -> usize {
        self.leaps
    }

    fn focused(&mut self, id: Id) {
        if let Id::Mission(number) = id {
            self.number = number;
        }
        if self.preview.as_ref().is_none_or(|preview| preview.mission.number != self.number) {
            self.preview = missions::numbered(self.number).map(|mission| Preview::new(mission, &self.options));
        }
    }

    /// A player who comes back with a new win finds the focus on what is next.
    fn refresh(&mut self, profile: &Profile) {
        let before = std::mem::replace(&mut self.record, Record::among(profile.scores.progress()));
        if let Some(next) = self.record.first_unwon().filter(|&next| Some(next) != before.first_unwon()) {
            self.leap_to(next);
        }
    }

    fn draw(&self, frame: &mut Frame, _: &Profile, _: &Devices) {
        self.draw_total(frame);
        let Some(preview) = &self.preview else { return };
        frame.camera = Camera::framing(AREA, PREVIEW, 10.0);
        preview.field.draw(&preview.battle, frame, 1.0);
        widgets::outline(frame, Layer::Page, PREVIEW.grown(1.0), 11.0, theme::LINE);
        draw_details(frame, preview);
    }
}
