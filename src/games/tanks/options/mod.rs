//! The options of Tanks, and the setup that they make.

mod seats;

use std::sync::Arc;

use super::levels::ANY;
use super::sim::level::{Floor, Level};
use super::sim::setup::{Arms, Look, Pay, Turns, Walls};
use super::sim::{Setup, Weapon};
use crate::game::{Choice, Choices, OptionSpec, Options, PRESET as PRESET_KEY, Span, StartError, Typed, Unit, choices};
use crate::sim::MAX_SEATS;
use crate::text::{excerpt, msg, phrase};
#[cfg(test)]
pub use seats::CAST;
use seats::SEAT_OPTIONS;
pub use seats::{CHARACTERS, PLAYERS, SEATS, character_name, seats, taken};

const GROUNDS: Choices<u32> = choices! {
    "mint", msg("tanks-terrain-color.mint") => 0x4be3ac;
    "grass", msg("tanks-terrain-color.grass") => 0x93d94e;
    "sand", msg("tanks-terrain-color.sand") => 0xf2c879;
    "clay", msg("tanks-terrain-color.clay") => 0xf08a5d;
    "snow", msg("tanks-terrain-color.snow") => 0xe4f1ff;
    "violet", msg("tanks-terrain-color.violet") => 0xb18cff;
};
const QUALITIES: Choices<u32> = choices! {
    "1", msg("tanks-terrain-quality.n1") => 1;
    "2", msg("tanks-terrain-quality.n2") => 2;
    "4", msg("tanks-terrain-quality.n4") => 4;
    "8", msg("tanks-terrain-quality.n8") => 8;
    "16", msg("tanks-terrain-quality.n16") => 16;
    "32", msg("tanks-terrain-quality.n32") => 32;
};

pub const LEVEL: Typed<String> = Typed::level("level", msg("tanks-level"), ANY).on_a_page();

pub const LOOKS: [[OptionSpec; 3]; 2] = [SEAT_OPTIONS[0].looks(), SEAT_OPTIONS[1].looks()];

const QUALITY: Typed<u32> = Typed::choice("terrain_quality", msg("tanks-terrain-quality"), "1", QUALITIES).on_a_page();
const GROUND_COLOR: Typed<u32> =
    Typed::choice("terrain_color", msg("tanks-terrain-color"), "mint", GROUNDS).on_a_page();
const DEBUG_TERRAIN: Typed<bool> = Typed::switch("debug_terrain", msg("tanks-debug-terrain"), "off").on_a_page();
const DESTRUCTIBLE: Typed<bool> = Typed::switch("destructible", msg("tanks-destructible"), "on").on_a_page();
pub const TERRAIN: [OptionSpec; 4] = [QUALITY.spec, GROUND_COLOR.spec, DEBUG_TERRAIN.spec, DESTRUCTIBLE.spec];

const TURN_SECONDS: Typed<u32> =
    Typed::whole("turn_seconds", msg("tanks-turn-seconds"), "30", Span::new(5.0, 300.0, 1.0), Unit::Seconds)
        .on_a_page();
pub const ROUNDS: Typed<u32> =
    Typed::whole("rounds", msg("tanks-rounds"), "10", Span::new(1.0, 99.0, 1.0), Unit::None).on_a_page();
const HEALTH: Typed<u32> =
    Typed::whole("health", msg("tanks-health"), "100", Span::new(1.0, 1000.0, 1.0), Unit::None).on_a_page();
const FUEL: Typed<u32> =
    Typed::whole("fuel", msg("tanks-fuel"), "100", Span::new(0.0, 1000.0, 1.0), Unit::None).on_a_page();
const SAME_WEAPONS: Typed<bool> = Typed::switch("same_weapons", msg("tanks-same-weapons"), "on").on_a_page();
const JUMPING: Typed<bool> = Typed::switch("jumping", msg("tanks-jumping"), "on").on_a_page();
const JUMP_SPEED: Typed<f32> =
    Typed::real("jump_speed", msg("tanks-jump-speed"), "7", Span::new(1.0, 20.0, 0.5), Unit::None).on_a_page();
const INDICATORS: Typed<bool> = Typed::switch("indicators", msg("tanks-indicators"), "on").on_a_page();
const GRAVITY: Typed<f32> =
    Typed::real("gravity", msg("tanks-gravity"), "0.4", Span::new(0.05, 2.0, 0.05), Unit::None).on_a_page();
const WIND: Typed<bool> = Typed::switch("wind", msg("tanks-wind"), "off").on_a_page().under(IN_PARTY);
pub const MATCH: [OptionSpec; 10] = [
    TURN_SECONDS.spec,
    ROUNDS.spec,
    HEALTH.spec,
    FUEL.spec,
    SAME_WEAPONS.spec,
    JUMPING.spec,
    JUMP_SPEED.spec,
    INDICATORS.spec,
    GRAVITY.spec,
    WIND.spec,
];

/// Whether it is a party.
pub const PRESET: Typed<bool> = Typed::choice(
    PRESET_KEY,
    msg("tanks-preset"),
    "classic",
    choices! {
        "classic", msg("tanks-preset.classic") => false;
        "party", msg("tanks-preset.party") => true;
    },
)
.as_a_mode();
const IN_PARTY: &[(&str, &str)] = &[("party", "on")];
/// Whether it has every weapon and item.
const ARSENAL: Typed<bool> = Typed::choice(
    "arsenal",
    msg("tanks-arsenal"),
    "classic",
    choices! {
        "classic", msg("tanks-arsenal.classic") => false;
        "all", msg("tanks-arsenal.all") => true;
    },
)
.on_a_page()
.under(&[("party", "all")]);
const ARMS: Typed<Arms> = Typed::choice(
    "arms",
    msg("tanks-arms"),
    "deal",
    choices! {
        "deal", msg("tanks-arms.deal") => Arms::Deal;
        "draft", msg("tanks-arms.draft") => Arms::Draft;
        "shop", msg("tanks-arms.shop") => Arms::Shop;
    },
)
.on_a_page()
.under(&[("party", "shop")]);
pub const BATTLES: Typed<u32> =
    Typed::whole("battles", msg("tanks-battles"), "1", Span::new(1.0, 20.0, 1.0), Unit::None)
        .on_a_page()
        .under(&[("party", "3")]);
const TURNS: Typed<Turns> = Typed::choice(
    "turns",
    msg("tanks-turns"),
    "alternate",
    choices! {
        "alternate", msg("tanks-turns.alternate") => Turns::Alternate;
        "together", msg("tanks-turns.together") => Turns::Together;
    },
)
.on_a_page();
/// Whether it falls.
const GROUND: Typed<bool> = Typed::choice(
    "ground",
    msg("tanks-ground"),
    "fixed",
    choices! {
        "fixed", msg("tanks-ground.fixed") => false;
        "falls", msg("tanks-ground.falls") => true;
    },
)
.on_a_page()
.under(&[("party", "falls")]);
pub const FLOOR: Typed<Floor> = Typed::choice(
    "floor",
    msg("tanks-floor"),
    "solid",
    choices! {
        "solid", msg("tanks-floor.solid") => Floor::Solid;
        "water", msg("tanks-floor.water") => Floor::Water;
        "lava", msg("tanks-floor.lava") => Floor::Lava;
    },
)
.on_a_page()
.under(&[("party", "water")]);
const WALLS: Typed<Walls> = Typed::choice(
    "walls",
    msg("tanks-walls"),
    "solid",
    choices! {
        "solid", msg("tanks-walls.solid") => Walls::Solid;
        "bounce", msg("tanks-walls.bounce") => Walls::Bounce;
        "wrap", msg("tanks-walls.wrap") => Walls::Wrap;
        "open", msg("tanks-walls.open") => Walls::Open;
    },
)
.on_a_page();
const FALL_DAMAGE: Typed<bool> =
    Typed::switch("fall_damage", msg("tanks-fall-damage"), "off").on_a_page().under(IN_PARTY);
const CRATES: Typed<bool> = Typed::switch("crates", msg("tanks-crates"), "off").on_a_page().under(IN_PARTY);
const REMARKS: Typed<bool> = Typed::switch("remarks", msg("tanks-remarks"), "on").on_a_page();
/// The rules that the Party screen shows, and those that it keeps a step away.
pub static PARTY: [OptionSpec; 10] = [
    ARMS.spec,
    ARSENAL.spec,
    BATTLES.spec,
    TURNS.spec,
    GROUND.spec,
    FLOOR.spec,
    WALLS.spec,
    FALL_DAMAGE.spec,
    CRATES.spec,
    WIND.spec,
];
pub static MORE: [OptionSpec; 9] = [
    ROUNDS.spec,
    TURN_SECONDS.spec,
    HEALTH.spec,
    FUEL.spec,
    GRAVITY.spec,
    JUMPING.spec,
    SAME_WEAPONS.spec,
    DESTRUCTIBLE.spec,
    REMARKS.spec,
];

pub const PRACTICE: Typed<bool> = Typed::switch("practice", msg("tanks-practice"), "off").as_a_mode();
pub const MISSION: Typed<Option<u32>> = Typed::whole_or(
    "mission",
    msg("tanks-mission"),
    "none",
    Span::new(1.0, super::missions::COUNT as f64, 1.0),
    Choice::new("none", msg("tanks-mission.none")),
)
.as_a_mode();
const BUYS: Typed<String> = Typed::text("p1_buys", msg("tanks-buys"), ANY, 32).on_a_page().when("arms", &["shop"]);

/// All but those of the third seat and on. Scripts see this order, and those of version 1 keep their places in it.
const FIRST: &[OptionSpec] = &[
    SEAT_OPTIONS[0].player.spec,
    SEAT_OPTIONS[1].player.spec,
    LEVEL.spec,
    LOOKS[0][0],
    LOOKS[0][1],
    LOOKS[0][2],
    LOOKS[1][0],
    LOOKS[1][1],
    LOOKS[1][2],
    QUALITY.spec,
    GROUND_COLOR.spec,
    DEBUG_TERRAIN.spec,
    DESTRUCTIBLE.spec,
    TURN_SECONDS.spec,
    ROUNDS.spec,
    HEALTH.spec,
    FUEL.spec,
    SAME_WEAPONS.spec,
    JUMPING.spec,
    JUMP_SPEED.spec,
    INDICATORS.spec,
    GRAVITY.spec,
    WIND.spec,
    PRESET.spec,
    PLAYERS.spec,
    ARSENAL.spec,
    ARMS.spec,
    BATTLES.spec,
    TURNS.spec,
    GROUND.spec,
    FLOOR.spec,
    WALLS.spec,
    FALL_DAMAGE.spec,
    CRATES.spec,
    REMARKS.spec,
    PRACTICE.spec,
    MISSION.spec,
    BUYS.spec,
    SEAT_OPTIONS[0].team.spec,
    SEAT_OPTIONS[0].character.spec,
    SEAT_OPTIONS[1].team.spec,
    SEAT_OPTIONS[1].character.spec,
];

pub static ALL: [OptionSpec; FIRST.len() + 6 * (MAX_SEATS - 2)] = {
    let mut all = [LEVEL.spec; _];
    let mut index = 0;
    while index < all.len() {
        all[index] = match index.checked_sub(FIRST.len()) {
            None => FIRST[index],
            Some(place) => SEAT_OPTIONS[2 + place / 6].specs()[place % 6],
        };
        index += 1;
    }
    all
};

pub fn look(options: &Options) -> Look {
    Look {
        models: SEATS.iter().map(|seat| options.get(&seat.model)).collect(),
        ground: options.get(&GROUND_COLOR),
        indicators: options.get(&INDICATORS),
        debug_terrain: options.get(&DEBUG_TERRAIN),
        remarks: options.get(&REMARKS),
    }
}

/// The only weapon that the computer buys for the first seat, if there is one.
pub fn only_purchase(options: &Options) -> Result<Option<Weapon>, StartError> {
    let id = options.get(&BUYS).to_lowercase().replace([' ', '-'], "_");
    if id == ANY {
        return Ok(None);
    }
    let weapon = Weapon::named(&id).ok_or_else(|| {
        let known = Weapon::all().map(Weapon::id).collect::<Vec<_>>().join(", ");
        StartError::refused(phrase!("tanks-no-such-weapon", key = BUYS.key, name = excerpt(&id), known = known))
    });
    weapon.map(Some)
}

/// `levels` has at least one, each with a start for every seat.
pub fn setup(options: &Options, mut levels: Vec<Level>, seed: u64) -> Setup {
    let mut seats = seats::entrants(options, seed);
    seats[0].buys = only_purchase(options).unwrap_or_default();
    let (arms, battles, first) = (options.get(&ARMS), options.get(&BATTLES), levels.remove(0));
    let setup = Setup {
        look: look(options),
        later_levels: levels.into_iter().map(Arc::new).collect(),
        terrain_quality: options.get(&QUALITY),
        destructible: options.get(&DESTRUCTIBLE),
        turn_seconds: options.get(&TURN_SECONDS),
        rounds: options.get(&ROUNDS),
        health: options.get(&HEALTH),
        fuel: options.get(&FUEL),
        same_weapons: options.get(&SAME_WEAPONS),
        jump_speed: options.get(&JUMPING).then(|| options.get(&JUMP_SPEED)),
        gravity: options.get(&GRAVITY),
        wind: options.get(&WIND),
        shuffled: seats.len() > 2 || battles > 1,
        seats,
        battles,
        arms,
        pay: (arms == Arms::Shop).then(Pay::default),
        turns: options.get(&TURNS),
        ground_falls: options.get(&GROUND),
        walls: options.get(&WALLS),
        fall_damage: options.get(&FALL_DAMAGE),
        crates: options.get(&CRATES),
        ..Setup::on(first)
    };
    if options.get(&ARSENAL) { setup.fully_armed() } else { setup }
}
