//! The options of a room's game, which its host changes and its guests read.

use crate::app::visit::{Shared, Visit};
use crate::catalog::RoomOffer;
use crate::game::{Game, OptionSpec};
use crate::online::{Rules, Wish};
use crate::profile::{Profile, Scope};
use crate::scene::Rect;
use crate::text::msg;
use crate::ui::{Act, Look, Outbox, Page, Row, Widget, option_rows};

const ROWS: Rect = Rect::new(48.0, 128.0, 568.0, 488.0);
/// The rows of the first column. The second has room for one more.
const COLUMN: usize = 11;

/// What a room plays when its host has just chosen `game`.
pub fn usual_rules(game: &'static Game, offer: &RoomOffer, profile: &Profile) -> Rules {
    let mut options = profile.options(Scope::Game(game)).clone();
    options.unpin();
    for (key, value) in offer.usual {
        options.set(key, value).expect("a game offers only values that it takes");
    }
    Rules { game, options }
}

pub fn offer_of(visit: &Visit) -> Option<(&Rules, &'static RoomOffer)> {
    let rules = visit.room.rules()?;
    Some((rules, visit.catalog.entry(rules.game).room.as_ref()?))
}

/// Whether this machine may change the game and its options.
pub fn can_change(visit: &Visit) -> bool {
    visit.is_host() && visit.room.roster().is_some_and(|roster| !roster.is_playing && !roster.is_resuming)
}

/// Carries out what the host did to the row of an option.
pub fn adjust(visit: &mut Visit, spec: &OptionSpec, act: &Act, out: &mut Outbox) {
    let Some(mut rules) = visit.room.rules().filter(|_| can_change(visit)).cloned() else { return };
    if let Some(value) = option_rows::adjusted(spec, rules.options.value(spec), act, out) {
        rules.choose(spec, value);
        visit.as_host(|host| host.set_rules(rules));
    }
}

pub struct RulesPage {
    visit: Shared,
    /// For the page that chooses a level, and whether that is open.
    seed: u64,
    is_choosing: bool,
}

impl RulesPage {
    pub fn new(visit: Shared, seed: u64) -> Self {
        Self { visit, seed, is_choosing: false }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Level,
    Option(&'static OptionSpec),
    Personal(Scope, &'static OptionSpec),
    Back,
}

impl Page for RulesPage {
    type Id = Id;
    const NAME: &'static str = "room_rules";

    fn look(&self) -> Look {
        if self.showcase().is_some() { Look::column() } else { Look::sheet(ROWS, Look::MAIN) }
    }

    fn title(&self) -> &str {
        msg("room-rules").text()
    }

    fn rows(&self, profile: &Profile) -> Vec<Row<Id>> {
        let (visit, mut rows) = (self.visit.borrow(), Vec::new());
        if let Some((rules, offer)) = offer_of(&visit) {
            rows.extend(offer.level.iter().map(|level| {
                let title = (level.describe)(&rules.options.value(level.option).to_string());
                Row::new(Id::Level, msg("room-level"), Widget::Columns(vec![(title, 204.0)]))
            }));
            rows.extend(offer.options().map(|spec| {
                let value = rules.options.value(spec);
                let row = option_rows::row(spec, Id::Option(spec), value);
                if can_change(&visit) {
                    row
                } else {
                    Row { widget: Widget::Columns(vec![(option_rows::text(spec, value), 204.0)]), ..row }
                }
            }));
            let scope = Scope::Game(rules.game);
            let personal = |spec| {
                let id = Id::Personal(scope, spec);
                Row::new(id, msg("room-personal"), option_rows::current(id, scope, spec, profile).widget)
            };
            rows.extend(offer.personal.iter().map(personal));
        }
        rows.push(Row::button(Id::Back, msg("back-to-the-room")));
        if let Some(row) = rows.get_mut(COLUMN) {
            row.corner = Some(ROWS.min.with_x(664.0));
        }
        rows
    }

    fn act(&mut self, id: Id, act: Act, profile: &mut Profile, out: &mut Outbox) {
        let mut visit = self.visit.borrow_mut();
        match id {
            Id::Back => out.close(),
            Id::Personal(scope, spec) => option_rows::adjust(scope, spec, &act, profile, out),
            _ if !can_change(&visit) => out.tell(msg("room-host-only")),
            Id::Option(spec) => adjust(&mut visit, spec, &act, out),
            Id::Level => {
                if let Some(level) = offer_of(&visit).and_then(|(_, offer)| offer.level.as_ref()) {
                    // That page leads on to an editor, which a match must not close.
                    visit.room.wish(Wish::Ready(false));
                    out.request((level.page.open)(profile, self.seed));
                    self.is_choosing = true;
                }
            }
        }
    }

    /// There is room for it only beside a single column.
    fn showcase(&self) -> Option<&'static Game> {
        offer_of(&self.visit.borrow())
            .filter(|(_, offer)| offer.options().count() < COLUMN)
            .map(|(rules, _)| rules.game)
    }

    /// Takes the level that has just been chosen.
    fn refresh(&mut self, profile: &Profile) {
        let mut visit = self.visit.borrow_mut();
        let Some((rules, offer)) = offer_of(&visit).filter(|_| std::mem::take(&mut self.is_choosing)) else { return };
        let mut rules = rules.clone();
        if let Some(level) = &offer.level {
            rules.choose(level.option, profile.options(Scope::Game(rules.game)).value(level.option).clone());
        }
        visit.as_host(|host| host.set_rules(rules));
    }
}
