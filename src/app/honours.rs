//! What a match adds to its players' records and medals. Only people at this machine earn anything here.

use jiff::Timestamp;

use super::occasions;
use crate::game::{Feats, Match};
use crate::profile::preferences::{FRIEND, NAME};
use crate::profile::{Bout, Fortune, Milestone, Part, Profile};
use crate::replay::{Occasion, Recording};
use crate::sim::{Outcome, Side};
use crate::text::phrase;
use crate::ui::{Outbox, sounds};

fn people_here(running: &dyn Match) -> impl Iterator<Item = usize> {
    running.origin().seats.iter().enumerate().filter(|(_, seat)| seat.is_human()).map(|(index, _)| index)
}

/// The first two people at this machine go by the names in its settings, unless the match has names for them.
fn name_of(seat: usize, recording: &Recording, running: &dyn Match, profile: &Profile) -> String {
    let place = people_here(running).position(|here| here == seat);
    let place = place.filter(|_| !matches!(recording.summary.occasion, Some(Occasion::Tournament { .. })));
    match place.filter(|_| running.origin().seats[seat].has_usual_name(seat)) {
        Some(0) => profile.preferences().get(&NAME),
        Some(1) => profile.preferences().get(&FRIEND),
        _ => recording.summary.seats[seat].name.clone(),
    }
}

fn fortune_of(seat: usize, running: &dyn Match) -> Fortune {
    match (running.grade(), running.outcome()) {
        (Some(grade), _) if grade.stars > 0 => Fortune::Won,
        (None, Some(Outcome::Won(side))) if side.contains(seat) => Fortune::Won,
        (Some(_), _) | (None, Some(Outcome::Won(_))) => Fortune::Lost,
        (None, Some(Outcome::Draw)) => Fortune::Drew,
        (None, Some(Outcome::Over) | None) => Fortune::Ran,
    }
}

/// The match as the records have it, if it is over and somebody here played it.
fn bout(recording: &Recording, running: &dyn Match, profile: &Profile) -> Option<Bout> {
    let (outcome, _) = running.outcome().zip(people_here(running).next())?;
    let (seats, scores) = (&running.origin().seats, running.battles_won().unwrap_or_else(|| running.scores()));
    let teams: Vec<_> = seats.iter().map(|seat| seat.team).collect();
    let is_joint = outcome == Outcome::Over || running.grade().is_some();
    let part = |seat: usize| Part {
        name: name_of(seat, recording, running, profile),
        result: fortune_of(seat, running),
        score: scores.get(seat).copied().unwrap_or(scores[0]),
        side: Side::around(seat, &teams).seats().next().filter(|_| !is_joint).unwrap_or(0),
        tally: running.tally(seat),
    };
    Some(Bout {
        id: recording.summary.id.clone(),
        game: recording.game.id.into(),
        ended: Timestamp::now(),
        people: (0..seats.len()).filter(|&seat| !seats[seat].is_computer()).map(part).collect(),
    })
}

/// Takes in some feats, and tells of the medals that they earn.
pub fn award(feats: Feats, profile: &mut Profile, out: &mut Outbox) {
    let names: Vec<&str> = profile.achieve(feats).iter().map(|medal| medal.name.text()).collect();
    if !names.is_empty() {
        out.tell(phrase!("medals.news", count = names.len(), names = names.join(", ")));
        out.cue(sounds::RECORD.cue());
    }
}

/// What the people here have done so far.
pub fn feats(running: &dyn Match) -> Feats {
    let mut feats = Feats::default();
    for seat in people_here(running) {
        feats.merge(&running.feats(seat));
    }
    feats
}

/// Takes in a match that has ended or been stopped. Doing so again changes nothing.
pub fn conclude(recording: &Recording, running: &dyn Match, profile: &mut Profile, out: &mut Outbox) {
    let mut feats = feats(running);
    if let Some(bout) = bout(recording, running, profile) {
        feats.collect("games", [recording.game.id]);
        profile.career.edit(Milestone::Bout(bout));
        occasions::conclude(recording, running, &mut feats, profile);
    }
    award(feats, profile, out);
}
