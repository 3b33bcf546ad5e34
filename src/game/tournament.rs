//! A tournament. It is its players and its results; who meets whom, the standings and the champion follow from those.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::sim::{MAX_SEATS, Outcome};
use crate::text::is_same_name;

/// What a win and a draw are worth in a league.
const POINTS: [u32; 2] = [2, 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// A loser is out, and a draw is played again.
    Bracket,
    /// Each meets each. Those who share the lead then play a bracket.
    League,
}

/// Which of a fixture's two players won it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    First,
    Second,
    Draw,
}

impl Verdict {
    pub fn of(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Won(side) if side.contains(0) => Self::First,
            Outcome::Won(_) => Self::Second,
            Outcome::Draw | Outcome::Over => Self::Draw,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tournament {
    /// Tells it from others, for the matches that are played for it.
    pub id: u32,
    pub format: Format,
    /// In the order of the draw. The first get any byes.
    pub players: Vec<String>,
    /// The ids of its games, which its matches take by turns.
    pub games: Vec<String>,
    pub results: Vec<Verdict>,
}

/// A place in a bracket. Its players are not known until they have won theirs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tie {
    pub players: [Option<usize>; 2],
    pub winner: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub player: usize,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Standing {
    pub fn points(self) -> u32 {
        POINTS[0] * self.won + POINTS[1] * self.drawn
    }
}

/// Where a tournament has come to. Players are known by their indices.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Course {
    /// That of a league, the leader first.
    pub table: Vec<Standing>,
    /// Those of a bracket, or of a league's play-off.
    pub rounds: Vec<Vec<Tie>>,
    pub next: Option<[usize; 2]>,
    pub champion: Option<usize>,
}

/// Each against each, in rounds in which nobody plays twice.
fn pairings(count: usize) -> Vec<[usize; 2]> {
    let turning = count.next_multiple_of(2) - 1;
    let pair = |round: usize, step: usize| match step {
        0 => [round, turning],
        _ => [(round + step) % turning, (round + turning - step) % turning],
    };
    let all = (0..turning).flat_map(|round| (0..=turning / 2).map(move |step| pair(round, step)));
    all.filter(|pair| pair[1] < count).collect()
}

impl Course {
    fn play_league(&mut self, count: usize, results: &mut impl Iterator<Item = Verdict>) {
        self.table = (0..count).map(|player| Standing { player, ..Standing::default() }).collect();
        for [first, second] in pairings(count) {
            let (winner, loser) = match results.next() {
                Some(Verdict::First) => (first, second),
                Some(Verdict::Second) => (second, first),
                Some(Verdict::Draw) => {
                    self.table[first].drawn += 1;
                    self.table[second].drawn += 1;
                    continue;
                }
                None => {
                    self.next = Some([first, second]);
                    break;
                }
            };
            self.table[winner].won += 1;
            self.table[loser].lost += 1;
        }
        self.table.sort_by_key(|standing| Reverse(standing.points()));
    }

    fn play_bracket(&mut self, players: &[usize], results: &mut impl Iterator<Item = Verdict>) {
        let half = players.len().next_power_of_two() / 2;
        // Byes are spread out, so that those who have one do not all meet each other.
        let seeds = (0..half).map(|tie| if tie % 2 == 0 { tie / 2 } else { half - 1 - tie / 2 });
        let mut line: Vec<_> =
            seeds.flat_map(|seed| [seed, 2 * half - 1 - seed]).map(|n| players.get(n).copied()).collect();
        while line.len() > 1 {
            let has_byes = self.rounds.is_empty();
            let round: Vec<Tie> = line.as_chunks().0.iter().map(|&pair| self.settle(pair, has_byes, results)).collect();
            line = round.iter().map(|tie| tie.winner).collect();
            self.rounds.push(round);
        }
        self.champion = line.first().copied().unwrap_or(Some(players[0]));
    }

    fn settle(
        &mut self,
        players: [Option<usize>; 2],
        has_byes: bool,
        results: &mut impl Iterator<Item = Verdict>,
    ) -> Tie {
        let winner = match players {
            [Some(first), Some(second)] => match results.find(|&verdict| verdict != Verdict::Draw) {
                Some(verdict) => Some(if verdict == Verdict::First { first } else { second }),
                None => {
                    self.next.get_or_insert([first, second]);
                    None
                }
            },
            [alone, _] => alone.filter(|_| has_byes),
        };
        Tie { players, winner }
    }
}

impl Tournament {
    pub const PLAYERS: RangeInclusive<usize> = 3..=MAX_SEATS;
    pub const LONGEST_NAME: usize = 16;

    pub fn course(&self) -> Course {
        let (mut course, results) = (Course::default(), &mut self.results.iter().copied());
        let mut contenders: Vec<usize> = (0..self.players.len()).collect();
        if self.format == Format::League {
            course.play_league(self.players.len(), results);
            let leaders = course.table.iter().filter(|standing| standing.points() == course.table[0].points());
            contenders = leaders.map(|standing| standing.player).collect();
        }
        if course.next.is_none() {
            course.play_bracket(&contenders, results);
        }
        course
    }

    /// The names of those who play next.
    pub fn next(&self) -> Option<[&str; 2]> {
        Some(self.course().next?.map(|player| self.players[player].as_str()))
    }

    /// The id of the game that they play.
    pub fn next_game(&self) -> &str {
        &self.games[self.results.len() % self.games.len()]
    }

    pub fn champion(&self) -> Option<&str> {
        Some(&self.players[self.course().champion?])
    }

    /// Whether it has a fit number of players, each with a name of their own, and a game.
    pub fn is_sound(&self) -> bool {
        let is_own = |(index, name): (usize, &String)| {
            (1..=Self::LONGEST_NAME).contains(&name.chars().count())
                && self.players[..index].iter().all(|other| !is_same_name(other, name))
        };
        Self::PLAYERS.contains(&self.players.len())
            && self.players.iter().enumerate().all(is_own)
            && !self.games.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::Verdict::{Draw, First, Second};
    use super::*;

    fn of(format: Format, count: usize, results: &[Verdict]) -> Tournament {
        let players = ('A'..).take(count).map(String::from).collect();
        Tournament { id: 1, format, players, games: vec!["x".into(), "y".into()], results: results.into() }
    }

    /// Plays it out with the earlier letter winning, and returns the fixtures.
    fn play_out(tournament: &mut Tournament) -> Vec<[usize; 2]> {
        let fixture = || {
            let next = tournament.course().next?;
            tournament.results.push(if next[0] < next[1] { First } else { Second });
            Some(next)
        };
        std::iter::from_fn(fixture).collect()
    }

    #[test]
    fn a_bracket_takes_one_match_fewer_than_its_players_and_a_league_one_for_each_pair() {
        for count in Tournament::PLAYERS {
            for (format, matches) in [(Format::Bracket, count - 1), (Format::League, count * (count - 1) / 2)] {
                let mut tournament = of(format, count, &[]);
                let fixtures = play_out(&mut tournament);
                let pairs: BTreeSet<BTreeSet<usize>> = fixtures.iter().map(|&pair| pair.into()).collect();
                assert_eq!((fixtures.len(), pairs.len(), tournament.champion()), (matches, matches, Some("A")));
                assert_eq!(pairs.iter().flatten().collect::<BTreeSet<_>>().len(), count);
            }
        }
    }

    #[test]
    fn a_drawn_tie_is_played_again_in_the_next_game() {
        let [before, drawn, won] = [&[][..], &[Draw], &[Draw, Second]].map(|results| of(Format::Bracket, 3, results));
        assert_eq!([before.next(), drawn.next(), won.next()], [["B", "C"], ["B", "C"], ["A", "C"]].map(Some));
        assert_eq!([before.next_game(), drawn.next_game(), won.next_game()], ["x", "y", "x"]);
    }

    #[test]
    fn those_who_share_the_lead_of_a_league_play_off() {
        // B beats C, C beats A, and A beats B.
        let mut tournament = of(Format::League, 3, &[First, First, First]);
        assert_eq!(tournament.course().table.iter().map(|standing| standing.points()).collect::<Vec<_>>(), [2; 3]);
        assert_eq!(tournament.champion(), None);
        assert_eq!(play_out(&mut tournament).len(), 2);
        let drawn = of(Format::League, 3, &[Draw, Second, First]).course();
        assert_eq!((drawn.table[0].points(), drawn.table[1].points(), drawn.champion), (4, 1, Some(0)));
    }
}
