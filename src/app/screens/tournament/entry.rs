//! Starting a tournament: its players, its format and its games.

use glam::vec2;

use super::Hall;
use super::standings::Standings;
use crate::game::tournament::{Format, Tournament};
use crate::game::{Game, Player, Seat};
use crate::profile::preferences::{FRIEND, NAME};
use crate::profile::{Profile, Ruling};
use crate::scene::Rect;
use crate::sim::{MAX_SEATS, Rng};
use crate::text::{msg, phrase};
use crate::ui::{Act, Look, Outbox, Page, Request, Row, Widget, sounds};

pub struct Entry {
    hall: Hall,
    format: Format,
    /// One for each who could play, of whom `count` do. In a room the players are its members.
    names: Vec<String>,
    count: usize,
    /// Each with whether it is in the mix.
    games: Vec<(&'static Game, bool)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Start,
    Format,
    Game(usize),
    Count,
    Name(usize),
    Back,
}

impl Entry {
    /// It starts as the `last` one was.
    pub fn new(hall: Hall, last: Option<&Tournament>, profile: &Profile) -> Self {
        let own = [&NAME, &FRIEND].map(|name| profile.preferences().get(name)).into();
        let mut names: Vec<String> = last.map_or(own, |last| last.players.clone());
        let count = last.map_or(4, |last| last.players.len());
        names.extend((names.len()..MAX_SEATS).map(|seat| Seat::new(seat, Player::Human).name));
        let was_in = |game: &Game| last.is_none_or(|last| last.games.iter().any(|id| id == game.id));
        let games = hall.catalog.head_to_head().map(|(game, _)| (game, was_in(game))).collect();
        Self { format: last.map_or(Format::Bracket, |last| last.format), hall, names, count, games }
    }

    fn players(&self) -> Vec<String> {
        let Some(visit) = &self.hall.room else {
            return self.names[..self.count].iter().map(|name| name.trim().into()).collect();
        };
        let members = visit.borrow().room.roster().map(|roster| roster.members.clone()).unwrap_or_default();
        members.into_iter().filter(|member| member.is_present).map(|member| member.name).take(MAX_SEATS).collect()
    }

    fn start(&self, profile: &mut Profile, out: &mut Outbox) {
        let mut rng = Rng::keyed(&[jiff::Timestamp::now().as_nanosecond() as u64]);
        let mut players = self.players();
        players.sort_by_cached_key(|_| rng.next_u64());
        let games = self.games.iter().filter(|(_, is_in)| *is_in).map(|(game, _)| game.id.into()).collect();
        let tournament =
            Tournament { id: rng.next_u64() as u32, format: self.format, players, games, results: Vec::new() };
        match tournament.is_sound() {
            false if tournament.games.is_empty() => out.tell(msg("tournament.needs-game")),
            false if self.hall.room.is_some() => out.tell(msg("tournament.needs-people")),
            false => out.tell(msg("tournament.needs-names")),
            true => {
                profile.tournaments.edit(Ruling::Set(self.hall.ground(), Some(tournament.clone())));
                if let Some(visit) = &self.hall.room {
                    visit.borrow_mut().runs_tournament = true;
                }
                out.close();
                out.request(Request::page(Standings::new(self.hall.clone(), tournament)));
            }
        }
    }
}

impl Page for Entry {
    type Id = Id;
    const NAME: &'static str = "tournament_entry";

    fn look(&self) -> Look {
        Look::sheet(Rect::new(48.0, 128.0, 560.0, 488.0), Look::BODY)
    }

    fn title(&self) -> &str {
        msg("tournament").text()
    }

    fn rows(&self, _: &Profile) -> Vec<Row<Id>> {
        let players = self.players();
        let (format, matches) = match self.format {
            Format::Bracket => (msg("tournament-bracket"), players.len().saturating_sub(1)),
            Format::League => (msg("tournament-league"), players.len() * players.len().saturating_sub(1) / 2),
        };
        let length = phrase!("tournament.length", players = players.len(), matches = matches);
        let mut rows = vec![
            Row::button(Id::Start, msg("tournament-start")).explained(length),
            Row::new(Id::Format, msg("tournament-format"), Widget::Stepper(format.into())).explained(format.help()),
        ];
        let switch = |(index, &(game, is_in)): (usize, &(&Game, bool))| {
            Row::new(Id::Game(index), game.title, Widget::Switch(is_in)).explained(msg("tournament.game"))
        };
        rows.extend(self.games.iter().enumerate().map(switch));
        rows.push(Row::button(Id::Back, msg("back")).after_gap(14.0));
        let second_column = rows.len();
        if self.hall.room.is_some() {
            let member =
                |(index, name)| Row::entry(Id::Name(index), name, Widget::Button).explained(msg("tournament.member"));
            rows.extend(players.into_iter().enumerate().map(member));
        } else {
            rows.push(Row::new(Id::Count, msg("tournament-players"), Widget::Stepper(self.count.to_string())));
            rows.extend(self.names[..self.count].iter().enumerate().map(|(index, name)| {
                let field = Widget::Field { text: name.clone(), limit: Tournament::LONGEST_NAME };
                Row::entry(Id::Name(index), phrase!("tournament.name", number = index + 1), field)
            }));
        }
        if let Some(row) = rows.get_mut(second_column) {
            row.corner = Some(vec2(664.0, 128.0));
        }
        rows
    }

    fn act(&mut self, id: Id, act: Act, profile: &mut Profile, out: &mut Outbox) {
        match (id, &act) {
            (Id::Start, _) => self.start(profile, out),
            (Id::Back, _) => self.back(out),
            (Id::Format, _) => {
                self.format = if self.format == Format::League { Format::Bracket } else { Format::League }
            }
            (Id::Game(index), _) => self.games[index].1 ^= true,
            (Id::Count, Act::Step(way)) => {
                let (fewest, most) = Tournament::PLAYERS.into_inner();
                self.count = self.count.saturating_add_signed(way.signum() as isize).clamp(fewest, most);
            }
            (Id::Name(index), Act::Type(name)) => self.names[index].clone_from(name),
            (Id::Count | Id::Name(_), _) => {}
        }
        if matches!(act, Act::Step(_)) {
            out.cue(sounds::CHANGE.cue());
        }
    }
}
