//! Survival: five lives against a computer that hardly misses, or against the Ninja, who never does.

mod wilds;

use super::sim::setup::{Bounce, Extras, Gain, House, PaddleSetup, Scoring, ServeAngle, ServeTo, Setup};
use super::{LEFT_SEAT, MOVES, sounds};
use crate::game::{
    Game, Options, Plan, Player, PointerUse, ScoreTable, Seat, Skill, StartError, Typed, choices, encode,
};
use crate::scene::{STAGE, theme};
use crate::text::{msg, phrase};
use crate::ui::NOTICES_TOP;

const LIVES: u32 = 5;

/// Whether the computer plays the right paddle.
const SOLO: Typed<bool> = Typed::choice(
    "p2",
    msg("survival-p2"),
    "computer",
    choices! {
        "computer", msg("survival-p2.computer") => true;
        "human", msg("survival-p2.human") => false;
    },
);
pub(super) const DIFFICULTY: Typed<Difficulty> = Typed::choice(
    "difficulty",
    msg("survival-difficulty"),
    "medium",
    choices! {
        "easy", msg("survival-difficulty.easy") => Difficulty::Easy;
        "medium", msg("survival-difficulty.medium") => Difficulty::Medium;
        "hard", msg("survival-difficulty.hard") => Difficulty::Hard;
        "ninja", msg("survival-difficulty.ninja") => Difficulty::Ninja;
    },
);
const TABLES: [ScoreTable; 4] = [
    ScoreTable { key: "survival_easy", label: msg("survival-difficulty.easy") },
    ScoreTable { key: "survival_medium", label: msg("survival-difficulty.medium") },
    ScoreTable { key: "survival_hard", label: msg("survival-difficulty.hard") },
    ScoreTable { key: "survival_ninja", label: msg("survival-difficulty.ninja") },
];

pub static GAME: Game = Game {
    id: "survival",
    title: msg("survival"),
    summary: msg("survival.summary"),
    by_touch: msg("by-touch.paddle"),
    rules: &[
        msg("survival-rule-survive"),
        msg("survival-rule-computer"),
        msg("survival-rule-ninja"),
        msg("survival-rule-two-players"),
    ],
    options: &[LEFT_SEAT.spec, SOLO.spec, DIFFICULTY.spec],
    shortcuts: &[],
    actions: &MOVES,
    sounds: || sounds::ALL.into(),
    tables: &TABLES,
    field: STAGE,
    notices_top: NOTICES_TOP,
    plan,
    setup: |options, _| encode(&setup(options.get(&DIFFICULTY), options.get(&SOLO))),
    start: super::start::<wilds::Wilds>,
    rules_version: super::RULES_VERSION,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Difficulty {
    Easy,
    Medium,
    Hard,
    Ninja,
}

fn plan(options: &Options) -> Result<Plan, StartError> {
    let difficulty = options.get(&DIFFICULTY);
    let player = Seat::new(0, options.get(&LEFT_SEAT));
    if !options.get(&SOLO) {
        if difficulty == Difficulty::Ninja {
            return Err(StartError::refused(msg("ninja-is-solo")));
        }
        let goal = msg("survival-goal.two").into();
        return Ok(Plan {
            seats: vec![player, Seat::new(1, Player::Human)],
            goal,
            pointer: PointerUse::Free,
            table: None,
        });
    }
    let table = TABLES[difficulty as usize];
    let (name, goal) = match difficulty {
        Difficulty::Ninja => (table.label.into(), msg("survival-goal.ninja")),
        _ => (phrase!("seat-computer", skill = table.label).into(), msg("survival-goal.solo")),
    };
    let pointer = if player.is_human() { PointerUse::Steers(STAGE) } else { PointerUse::Free };
    // The house plays by its setup, whatever its skill.
    let house = Seat { player: Player::Computer(Skill::Expert), name, color: theme::RED, team: None };
    Ok(Plan { seats: vec![player, house], goal: goal.into(), pointer, table: Some(table) })
}

pub(super) fn setup(difficulty: Difficulty, solo: bool) -> Setup {
    let (serve_pace, top_pace, miss_rate) =
        [(8.0, 17.0, 0.3), (10.0, 21.0, 0.15), (12.0, 25.0, 0.05), (10.0, 22.0, 0.0)][difficulty as usize];
    let ninja = difficulty == Difficulty::Ninja;
    let player = PaddleSetup { length: 120.0, speed: 10.0, leaps: solo };
    // The house crosses the field sooner than the fastest ball does, so that no ball outruns it.
    let house = PaddleSetup { speed: 18.0, leaps: ninja, ..player };
    Setup {
        serve_pace,
        serve_angle: ServeAngle::UpTo(30.0),
        serve_to: if solo { ServeTo::Left } else { ServeTo::Loser },
        bounce: Bounce::Angle(55.0),
        gain: Gain::Multiply { by: 1.1, every: 4 },
        top_pace,
        scoring: Scoring::Lives(LIVES),
        house: solo.then_some(House { miss_rate }),
        paddles: [player, if solo { house } else { player }],
        extras: if ninja { Extras::Ninja } else { Extras::None },
    }
}
