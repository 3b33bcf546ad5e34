//! Arkanoid's options, and the tables of scores that they choose between.

use super::campaign::sets;
use super::classic::sim::Balls;
use super::common::sim::Pace;
use super::swarm::sim::SIZES;
use crate::game::{Choice, Options, Player, ScoreTable, Seat, Skill, Span, Typed, Unit, choices};
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Classic,
    Campaign,
    Swarm,
    Adventure,
}

const WITH_LEVELS: &[&str] = &["campaign", "adventure"];

pub const PLAYER: Typed<Player> = Typed::choice("p1", msg("arkanoid-p1"), "human", Player::CHOICES);
pub const PARTNER: Typed<Option<Player>> = Typed::choice(
    "p2",
    msg("arkanoid-p2"),
    "none",
    choices! {
        "none", msg("arkanoid-p2.none") => None;
        "human", msg("player.human") => Some(Player::Human);
        "easy", msg("player.easy") => Some(Player::Computer(Skill::Easy));
        "medium", msg("player.medium") => Some(Player::Computer(Skill::Medium));
        "hard", msg("player.hard") => Some(Player::Computer(Skill::Hard));
        "expert", msg("player.expert") => Some(Player::Computer(Skill::Expert));
    },
)
.when("mode", WITH_LEVELS);
pub const MODE: Typed<Mode> = Typed::choice(
    "mode",
    msg("arkanoid-mode"),
    "classic",
    choices! {
        "classic", msg("arkanoid-mode.classic") => Mode::Classic;
        "campaign", msg("arkanoid-mode.campaign") => Mode::Campaign;
        "swarm", msg("arkanoid-mode.swarm") => Mode::Swarm;
        "adventure", msg("arkanoid-mode.adventure") => Mode::Adventure;
    },
)
.special_as("adventure");
/// The same option, with only the modes that have two paddles.
pub const ROOM_MODE: Typed<Mode> = Typed::choice(
    "mode",
    msg("arkanoid-room-mode"),
    "adventure",
    choices! {
        "adventure", msg("arkanoid-mode.adventure") => Mode::Adventure;
        "campaign", msg("arkanoid-mode.campaign") => Mode::Campaign;
    },
);
pub const PACE: Typed<Pace> = Typed::choice(
    "pace",
    msg("arkanoid-pace"),
    "normal",
    choices! {
        "gentle", msg("arkanoid-pace.gentle") => Pace::Gentle;
        "normal", msg("arkanoid-pace.normal") => Pace::Normal;
        "fast", msg("arkanoid-pace.fast") => Pace::Fast;
    },
)
.when("mode", &["classic", "campaign", "adventure"]);
pub const BALLS: Typed<Balls> = Typed::choice(
    "balls",
    msg("arkanoid-balls"),
    "lives",
    choices! {
        "lives", msg("arkanoid-balls.lives") => Balls::Lives;
        "together", msg("arkanoid-balls.together") => Balls::Together;
    },
)
.when("mode", &["classic"]);
const SWARM_SPAN: Span = Span::new(*SIZES.start() as f64, *SIZES.end() as f64, 100.0).by_ratio();
pub const SWARM_SIZE: Typed<u32> =
    Typed::whole("swarm_size", msg("arkanoid-swarm-size"), "2000", SWARM_SPAN, Unit::None).when("mode", &["swarm"]);
pub const HOOPS: Typed<bool> = Typed::switch("hoops", msg("arkanoid-hoops"), "on").when("mode", &["swarm"]);
pub const LEVELS: Typed<String> =
    Typed::level("levels", msg("arkanoid-levels"), sets::BUILT_IN).when("mode", &["campaign"]).on_a_page();
pub const LEVEL: Typed<Option<u32>> = Typed::whole_or(
    "level",
    msg("arkanoid-level"),
    "next",
    Span::new(1.0, 99_999.0, 1.0),
    Choice::new("next", msg("arkanoid-level.next")),
)
.when("mode", WITH_LEVELS)
.on_a_page();
pub const MOUSE: Typed<bool> = Typed::choice(
    "controls",
    msg("arkanoid-controls"),
    "mouse",
    choices! {
        "mouse", msg("arkanoid-controls.mouse") => true;
        "keys", msg("arkanoid-controls.keys") => false;
    },
)
.when("p1", &["human"]);

const fn table(key: &'static str, label: Message) -> ScoreTable {
    ScoreTable { key, label }
}

const CLASSIC: ScoreTable = table("arkanoid_classic", msg("arkanoid-mode.classic"));
const CLASSIC_GENTLE: ScoreTable = table("arkanoid_classic_gentle", msg("arkanoid-table.classic-gentle"));
const CLASSIC_FAST: ScoreTable = table("arkanoid_classic_fast", msg("arkanoid-table.classic-fast"));
const CAMPAIGN: ScoreTable = table("arkanoid_campaign", msg("arkanoid-mode.campaign"));
const CAMPAIGN_GENTLE: ScoreTable = table("arkanoid_campaign_gentle", msg("arkanoid-table.campaign-gentle"));
const CAMPAIGN_FAST: ScoreTable = table("arkanoid_campaign_fast", msg("arkanoid-table.campaign-fast"));
const SWARM: ScoreTable = table("arkanoid_swarm_hoops", msg("arkanoid-mode.swarm"));
const PLAIN_SWARM: ScoreTable = table("arkanoid_swarm", msg("arkanoid-table.plain-swarm"));
pub const TABLES: &[ScoreTable] =
    &[CLASSIC, CAMPAIGN, SWARM, PLAIN_SWARM, CLASSIC_GENTLE, CAMPAIGN_GENTLE, CLASSIC_FAST, CAMPAIGN_FAST];

pub fn seats(options: &Options) -> Vec<Seat> {
    let partner = options.get(&PARTNER).filter(|_| matches!(options.get(&MODE), Mode::Campaign | Mode::Adventure));
    [options.get(&PLAYER)]
        .into_iter()
        .chain(partner)
        .enumerate()
        .map(|(seat, player)| Seat::new(seat, player))
        .collect()
}

/// The adventure keeps a best score for each level instead, and two paddles earn no place.
pub fn table_of(options: &Options) -> Option<ScoreTable> {
    let table = match (options.get(&MODE), options.get(&PACE)) {
        (Mode::Adventure, _) => return None,
        (Mode::Swarm, _) if options.get(&HOOPS) => SWARM,
        (Mode::Swarm, _) => PLAIN_SWARM,
        (Mode::Classic, Pace::Gentle) => CLASSIC_GENTLE,
        (Mode::Classic, Pace::Normal) => CLASSIC,
        (Mode::Classic, Pace::Fast) => CLASSIC_FAST,
        (Mode::Campaign, Pace::Gentle) => CAMPAIGN_GENTLE,
        (Mode::Campaign, Pace::Normal) => CAMPAIGN,
        (Mode::Campaign, Pace::Fast) => CAMPAIGN_FAST,
    };
    (seats(options).len() == 1).then_some(table)
}
