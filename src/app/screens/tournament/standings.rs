//! Where a tournament stands, and the way to its next match.

use std::time::Duration;

use glam::vec2;

use super::entry::Entry;
use super::{Hall, chart};
use crate::app::honours;
use crate::app::screens::confetti::Confetti;
use crate::game::Feats;
use crate::game::tournament::{Tournament, Verdict};
use crate::input::Devices;
use crate::online::Wish;
use crate::profile::{Bout, Fortune, Part, Profile, Ruling};
use crate::replay::archive::Save;
use crate::replay::{Occasion, Terms};
use crate::scene::form::fit;
use crate::scene::{Frame, Layer, Rect, Style, theme};
use crate::text::{is_same_name, msg};
use crate::ui::{Act, Look, Outbox, Page, Request, Row};

pub struct Standings {
    hall: Hall,
    tournament: Tournament,
    /// What it is asking about.
    question: Option<Id>,
    /// Once there is a champion.
    confetti: Option<Confetti>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Play,
    Walkover,
    Award(Verdict),
    Abandon,
    New,
    Cancel,
    Back,
}

impl Standings {
    pub fn new(hall: Hall, tournament: Tournament) -> Self {
        Self { hall, tournament, question: None, confetti: None }
    }

    fn occasion(&self) -> Occasion {
        Occasion::Tournament { id: self.tournament.id, index: self.tournament.results.len() }
    }

    fn suspended<'a>(&self, profile: &'a Profile) -> Option<&'a Save> {
        profile.archivist.suspended_for(|occasion| *occasion == self.occasion())
    }

    fn play(&self, profile: &Profile, out: &mut Outbox) {
        if let Some(visit) = &self.hall.room {
            let mut visit = visit.borrow_mut();
            visit.runs_tournament = visit.is_host();
            visit.follow_tournament(profile);
            visit.room.wish(Wish::Ready(true));
            return out.close();
        }
        if let Some(save) = self.suspended(profile) {
            return out.request(Request::Resume(save.clone().into()));
        }
        let game = self.hall.catalog.head_to_head().find(|(game, _)| game.id == self.tournament.next_game());
        let Some(((game, options), names)) = game.zip(self.tournament.next()) else {
            return out.warn(msg("tournament.no-such-game"));
        };
        let terms =
            Terms { occasion: Some(self.occasion()), names: names.map(String::from).into(), ..Terms::default() };
        out.request(Request::PlayFor(game, options, terms.into()));
    }

    fn own_name(&self) -> Option<String> {
        let visit = self.hall.room.as_ref()?.borrow();
        Some(visit.room.roster()?.member(visit.room.me()?)?.name.clone())
    }
}

impl Page for Standings {
    type Id = Id;
    const NAME: &'static str = "tournament";

    fn look(&self) -> Look {
        Look::sheet(Rect::new(48.0, 572.0, 120.0, 44.0), Look::FOOT)
    }

    fn title(&self) -> &str {
        msg("tournament").text()
    }

    fn rows(&self, profile: &Profile) -> Vec<Row<Id>> {
        let (next, is_keeper) = (self.tournament.next(), self.hall.is_keeper());
        if let Some((Id::Walkover, names)) = self.question.zip(next) {
            let award = |(verdict, name): (Verdict, &str)| {
                let row = Row::button(Id::Award(verdict), msg("tournament-walkover.award"));
                Row { label: name.to_owned().into(), ..row }.beside()
            };
            let awards = [Verdict::First, Verdict::Second].into_iter().zip(names).map(award);
            return [Row::button(Id::Cancel, msg("tournament-cancel"))].into_iter().chain(awards).collect();
        }
        let (is_asking, is_on) = (self.question.is_some(), next.is_some() && self.question.is_none());
        let plays = self.own_name().is_some_and(|own| next.into_iter().flatten().any(|name| is_same_name(name, &own)));
        let play = match self.hall.room {
            Some(_) => msg("tournament-ready"),
            None if self.suspended(profile).is_some() => msg("continue.from-replays"),
            None => msg("tournament-play"),
        };
        Row::line_of([
            (is_on && (is_keeper || plays), Id::Play, play),
            (is_on && is_keeper, Id::Walkover, msg("tournament-walkover")),
            (is_on && is_keeper, Id::Abandon, msg("tournament-abandon")),
            (is_asking, Id::Cancel, msg("tournament-cancel")),
            (is_asking, Id::New, msg("tournament-abandon.for-good")),
            (!is_asking, Id::Back, msg("back")),
            (next.is_none() && is_keeper, Id::New, msg("tournament-new")),
        ])
    }

    fn act(&mut self, id: Id, _: Act, profile: &mut Profile, out: &mut Outbox) {
        self.question = None;
        match id {
            Id::Play => self.play(profile, out),
            Id::Walkover | Id::Abandon => self.question = Some(id),
            Id::Award(verdict) => {
                profile.tournaments.edit(Ruling::Verdict(self.tournament.id, self.tournament.results.len(), verdict));
            }
            Id::New => {
                profile.tournaments.edit(Ruling::Set(self.hall.ground(), None));
                out.close();
                out.request(Request::page(Entry::new(self.hall.clone(), Some(&self.tournament), profile)));
            }
            Id::Cancel => {}
            Id::Back => self.back(out),
        }
    }

    fn poll(&mut self, profile: &mut Profile, out: &mut Outbox) {
        let Some(tournament) = self.hall.tournament(profile) else {
            if !out.has_requests() {
                out.close();
            }
            return;
        };
        if tournament != self.tournament {
            self.tournament = tournament;
            out.redraw();
        }
        self.confetti = self.tournament.champion().map(|_| self.confetti.take().unwrap_or_default());
        let is_ours = |name: &str| self.own_name().is_none_or(|own| is_same_name(&own, name));
        // Walkovers alone earn no medal.
        let is_entered = |part: &Part| self.tournament.players.iter().any(|name| is_same_name(name, &part.name));
        let beat_a_rival = |(bout, own): (&Bout, &Part)| {
            own.result == Fortune::Won && bout.people.iter().any(|part| part.side != own.side && is_entered(part))
        };
        let has_won = |name: &str| profile.career.form(name).any(beat_a_rival);
        if self.tournament.champion().is_some_and(|name| is_ours(name) && has_won(name)) {
            let mut feats = Feats::default();
            feats.reach("champion", true);
            honours::award(feats, profile, out);
        }
    }

    fn advance(&mut self, elapsed: Duration, profile: &Profile) {
        if let Some(confetti) = &mut self.confetti {
            confetti.advance(elapsed, profile);
        }
    }

    fn is_moving(&self) -> bool {
        self.confetti.as_ref().is_some_and(Confetti::is_moving)
    }

    fn step(&self) -> usize {
        2 * self.tournament.results.len() + usize::from(self.question.is_some())
    }

    fn first_focus(&self) -> Option<Id> {
        Some(if self.question.is_some() {
            Id::Cancel
        } else if self.tournament.next().is_some() {
            Id::Play
        } else {
            Id::Back
        })
    }

    fn draw(&self, frame: &mut Frame, _: &Profile, _: &Devices) {
        let (tournament, course) = (&self.tournament, self.tournament.course());
        let had_play_off = !course.table.is_empty() && !course.rounds.is_empty();
        let (headline, ink) = match (tournament.champion(), tournament.next()) {
            (_, Some([first, second])) => {
                let game = self.hall.catalog.find(tournament.next_game()).map_or("", |game| game.title.text());
                let next = if had_play_off { msg("tournament.play-off") } else { msg("tournament.next") };
                (next.with("first", first).with("second", second).with("game", game), theme::TEXT)
            }
            (champion, None) => {
                let news =
                    if had_play_off { msg("tournament.champion-by-play-off") } else { msg("tournament.champion") };
                (news.with("name", champion.unwrap_or_default()), theme::GOLD)
            }
        };
        let style = Style::display(fit(28.0, 30.0), ink).centered().within(1180.0);
        frame.text(Layer::Page, vec2(640.0, fit(536.0, 600.0)), style, headline);
        let area = fit(Rect::new(70.0, 122.0, 1140.0, 380.0), Rect::new(40.0, 92.0, 1200.0, 478.0));
        if let Some(confetti) = &self.confetti {
            confetti.draw(frame, Rect::centered(vec2(640.0, 420.0), vec2(900.0, 0.0)));
        }
        chart::draw(frame, area, tournament, &course);
    }
}
