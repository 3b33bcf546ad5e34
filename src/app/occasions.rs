//! Matches that are played for something: what their cards and results say, and what their endings change.

use jiff::civil::Date;

use crate::catalog::daily::{Daily, Goal};
use crate::game::tournament::Verdict;
use crate::game::{Feats, Game, Match, Plan};
use crate::profile::{Attempt, Milestone, Profile, Ruling};
use crate::replay::{Occasion, Recording};
use crate::sim::seconds;
use crate::text::{Day, Grouped, Minutes, msg, phrase};
use crate::ui::{ClipboardUse, Outbox, Request};

/// What the card says in place of the plan's goal. Its first line is the title.
pub fn briefing(occasion: &Occasion, plan: &Plan) -> String {
    match occasion {
        Occasion::Daily { date, .. } => format!("{}\n{}", Daily::of(*date).name, Daily::of(*date).task()),
        Occasion::Dare { name, score, assisted } => {
            let task = if *assisted { msg("dare.task-assisted") } else { msg("dare.task") };
            let goal = plan.goal.replace('\n', ". ");
            format!("{}\n{} {goal}", phrase!("dare.title", name = name), task.with("score", Grouped(*score)))
        }
        Occasion::Tournament { .. } => {
            let [first, second] = [0, 1].map(|seat| plan.seats.get(seat).map_or("", |seat| &seat.name));
            format!("{}\n{}", phrase!("replay-seats.two", first = first, second = second), plan.goal)
        }
    }
}

/// Takes in a match that is over, and adds to its `feats`.
pub fn conclude(recording: &Recording, running: &dyn Match, feats: &mut Feats, profile: &mut Profile) {
    let score = running.scores()[0];
    match recording.summary.occasion {
        Some(Occasion::Daily { date, on_time }) => {
            let twist = Daily::of(date).twist;
            let (won, seconds) = (twist.goal.is_met(running), seconds(running.ticks()));
            let assisted = recording.summary.assisted;
            profile.career.edit(Milestone::Day(Attempt {
                date,
                won,
                on_time: won && on_time,
                score,
                seconds,
                assisted,
            }));
            feats.collect("twists", won.then_some(&twist.id));
        }
        Some(Occasion::Dare { score: theirs, .. }) => feats.reach("dare", score > theirs),
        Some(Occasion::Tournament { id, index }) => {
            if let Some(outcome) = running.outcome() {
                profile.tournaments.edit(Ruling::Verdict(id, index, Verdict::of(outcome)));
            }
        }
        None => {}
    }
}

/// What the results say in place of their own title and verdict.
pub struct Judgement {
    pub title: String,
    pub remark: String,
    pub is_won: bool,
}

pub fn judge(occasion: &Occasion, running: &dyn Match, profile: &Profile) -> Option<Judgement> {
    let (is_won, remark) = match *occasion {
        Occasion::Daily { date, on_time } => match Daily::of(date).twist.goal {
            goal if goal.is_met(running) => (true, streak(profile).filter(|_| on_time).unwrap_or_default()),
            Goal::Score(score) => (false, phrase!("daily.needed", score = Grouped(score)).into()),
            Goal::Win => (false, msg("try-again").into()),
        },
        Occasion::Dare { ref name, score, .. } => {
            (running.scores()[0] > score, phrase!("dare.theirs", name = name, score = Grouped(score)).into())
        }
        Occasion::Tournament { .. } => return None,
    };
    Some(Judgement { title: if is_won { msg("daily.won") } else { msg("daily.lost") }.into(), remark, is_won })
}

/// The streak in words, if there is one.
pub fn streak(profile: &Profile) -> Option<String> {
    let days = profile.career.streak((profile.today)());
    (days > 0).then(|| phrase!("daily.streak", days = days).into())
}

pub fn describe(attempt: &Attempt) -> String {
    let message = if attempt.won { msg("daily-result.won") } else { msg("daily-result.tried") };
    let result = message.with("score", Grouped(attempt.score)).with("time", Minutes(attempt.seconds));
    if attempt.assisted { phrase!("daily-result.assisted", result = result).into() } else { result.into() }
}

/// Copies the best try at a day's challenge as one line.
pub fn copy_day(date: Date, game: &Game, profile: &Profile, out: &mut Outbox) {
    let Some(attempt) = profile.career.day(date) else { return };
    let (twist, result) = (Daily::of(date).name, describe(attempt));
    let mut line =
        phrase!("daily.line", date = Day(date).to_string(), game = game.title, twist = twist, result = result)
            .to_string();
    if let Some(streak) = streak(profile).filter(|_| attempt.on_time && date == (profile.today)()) {
        line = phrase!("daily.caption", twist = line, streak = streak).into();
    }
    out.request(Request::Clipboard(ClipboardUse::Copy(line)));
    out.tell(msg("daily.copied"));
}
