//! The options of Tanks, and the setup that they make.

use super::levels::ANY;
use super::sim::Setup;
use super::sim::level::Level;
use super::sim::setup::{Look, Model};
use crate::play::{Choice, Kind, OptionSpec, Options, Seat, Span};
use crate::scene::Color;

const MODEL_NAMES: &[Choice] = &[
    Choice::new("classic", "Classic"),
    Choice::new("heavy", "Heavy"),
    Choice::new("scout", "Scout"),
    Choice::new("dome", "Dome"),
    Choice::new("hover", "Hover"),
];
const MODELS: [Model; 5] = [Model::Classic, Model::Heavy, Model::Scout, Model::Dome, Model::Hover];
const PAINT_NAMES: &[Choice] = &[
    Choice::new("blue", "Blue"),
    Choice::new("red", "Red"),
    Choice::new("gold", "Gold"),
    Choice::new("mint", "Mint"),
    Choice::new("violet", "Violet"),
    Choice::new("orange", "Orange"),
    Choice::new("pink", "Pink"),
    Choice::new("white", "White"),
];
const PAINTS: [u32; 8] = [0x4cc2ff, 0xff6b6b, 0xffd166, 0x4be3ac, 0xb18cff, 0xff9f45, 0xff8fd0, 0xdfe6f7];
const GROUND_NAMES: &[Choice] = &[
    Choice::new("mint", "Mint"),
    Choice::new("grass", "Grass"),
    Choice::new("sand", "Sand"),
    Choice::new("clay", "Clay"),
    Choice::new("snow", "Snow"),
    Choice::new("violet", "Violet"),
];
const GROUNDS: [u32; 6] = [0x4be3ac, 0x93d94e, 0xf2c879, 0xf08a5d, 0xe4f1ff, 0xb18cff];
const QUALITIES: &[Choice] = &[
    Choice::new("1", "1 · smooth"),
    Choice::new("2", "2"),
    Choice::new("4", "4"),
    Choice::new("8", "8"),
    Choice::new("16", "16"),
    Choice::new("32", "32 · blocky"),
];

const fn option(
    key: &'static str,
    label: &'static str,
    default: &'static str,
    kind: Kind,
    help: &'static str,
) -> OptionSpec {
    OptionSpec::new(key, label, help, default, kind).on_a_page()
}

const fn number(min: f64, max: f64, step: f64) -> Kind {
    Kind::Number(Span::new(min, max, step), "")
}

const SEATS: [OptionSpec; 2] = [
    OptionSpec::new(
        "p1",
        "Player 1",
        "Who shoots first: you, or the computer at one of four levels.",
        "human",
        Seat::KIND,
    ),
    OptionSpec::new(
        "p2",
        "Player 2",
        "Who shoots second: a friend, or the computer at one of four levels.",
        "medium",
        Seat::KIND,
    ),
];
pub const LEVEL: OptionSpec =
    option("level", "Level", ANY, Kind::Level, "A level's name or path; any draws one by lot, and random makes one.");

/// The name, the model and the colour of a player, each as its key and its default.
const fn player([name, model, color]: [(&'static str, &'static str); 3]) -> [OptionSpec; 3] {
    [
        option(name.0, "Name", name.1, Kind::Text(16), "What this tank is called. Type to change it."),
        option(
            model.0,
            "Model",
            model.1,
            Kind::Choice(MODEL_NAMES),
            "How this tank looks. All drive and take hits alike.",
        ),
        option(color.0, "Colour", color.1, Kind::Choice(PAINT_NAMES), "The paint of this tank."),
    ]
}

pub const PLAYERS: [[OptionSpec; 3]; 2] = [
    player([("p1_name", "Player 1"), ("p1_model", "classic"), ("p1_color", "blue")]),
    player([("p2_name", "Player 2"), ("p2_model", "heavy"), ("p2_color", "red")]),
];

const QUALITY: OptionSpec = option(
    "terrain_quality",
    "Quality",
    "1",
    Kind::Choice(QUALITIES),
    "The side of the smallest piece that a blast removes, from smooth to blocky.",
);
const GROUND: OptionSpec =
    option("terrain_color", "Colour", "mint", Kind::Choice(GROUND_NAMES), "The colour of the ground.");
const DEBUG_TERRAIN: OptionSpec = option(
    "debug_terrain",
    "Debug terrain",
    "off",
    Kind::Switch,
    "Outline the pieces that the ground has been split into.",
);
const DESTRUCTIBLE: OptionSpec = option(
    "destructible",
    "Destructible",
    "on",
    Kind::Switch,
    "When off the ground never changes, and weapons that only reshape it are not dealt.",
);
pub const TERRAIN: [OptionSpec; 4] = [QUALITY, GROUND, DEBUG_TERRAIN, DESTRUCTIBLE];

const TURN_SECONDS: OptionSpec = option(
    "turn_seconds",
    "Turn time",
    "30",
    Kind::Number(Span::new(5.0, 300.0, 1.0), "s"),
    "The seconds in which to drive, aim and fire. Any number here can also be typed.",
);
pub const ROUNDS: OptionSpec = option(
    "rounds",
    "Rounds",
    "10",
    number(1.0, 99.0, 1.0),
    "How many turns each player has, and how many weapons are dealt.",
);
const HEALTH: OptionSpec = option(
    "health",
    "Health",
    "100",
    number(1.0, 1000.0, 1.0),
    "What each tank starts with. A square hit from the plain shell takes 20.",
);
const FUEL: OptionSpec = option(
    "fuel",
    "Fuel",
    "100",
    number(0.0, 1000.0, 1.0),
    "What a tank may burn in each turn. 100 drives it about a sixth of the field.",
);
const SAME_WEAPONS: OptionSpec =
    option("same_weapons", "Same weapons", "on", Kind::Switch, "Both players get the same random deal.");
const JUMPING: OptionSpec = option("jumping", "Jumping", "on", Kind::Switch, "Tanks can jump, for 20 fuel.");
const JUMP_SPEED: OptionSpec =
    option("jump_speed", "Jump speed", "7", number(1.0, 20.0, 0.5), "How fast a jump leaves the ground.");
const INDICATORS: OptionSpec = option(
    "indicators",
    "Indicators",
    "on",
    Kind::Switch,
    "Draw the limit of power, the direction and the strength at the tank.",
);
const GRAVITY: OptionSpec = option(
    "gravity",
    "Gravity",
    "0.4",
    number(0.05, 2.0, 0.05),
    "The pull on shells and tanks. Full power crosses the field at any gravity.",
);
const WIND: OptionSpec =
    option("wind", "Wind", "off", Kind::Switch, "A wind that bends every shot, and changes each round.");
pub const MATCH: [OptionSpec; 10] =
    [TURN_SECONDS, ROUNDS, HEALTH, FUEL, SAME_WEAPONS, JUMPING, JUMP_SPEED, INDICATORS, GRAVITY, WIND];

pub const ALL: &[OptionSpec] = &[
    SEATS[0],
    SEATS[1],
    LEVEL,
    PLAYERS[0][0],
    PLAYERS[0][1],
    PLAYERS[0][2],
    PLAYERS[1][0],
    PLAYERS[1][1],
    PLAYERS[1][2],
    QUALITY,
    GROUND,
    DEBUG_TERRAIN,
    DESTRUCTIBLE,
    TURN_SECONDS,
    ROUNDS,
    HEALTH,
    FUEL,
    SAME_WEAPONS,
    JUMPING,
    JUMP_SPEED,
    INDICATORS,
    GRAVITY,
    WIND,
];

pub fn whole(options: &Options, spec: &OptionSpec) -> u32 {
    options.number(spec).unwrap_or_default() as u32
}

/// The one of `values` that stands where the option's value does among `names`.
fn pick<T: Copy>(options: &Options, spec: &OptionSpec, names: &[Choice], values: &[T]) -> T {
    values[names.iter().position(|name| name.value == options.word(spec)).unwrap_or(0)]
}

/// A computer's seat says that it is one, unless it has been given a name.
pub fn seats(options: &Options) -> [Seat; 2] {
    [0, 1].map(|index| {
        let (seat, [name, _, color]) = (Seat::new(index, options.word(&SEATS[index])), &PLAYERS[index]);
        let name = if options.word(name) == name.default { seat.name } else { options.word(name).into() };
        Seat { name, color: Color::hex(pick(options, color, PAINT_NAMES, &PAINTS)), player: seat.player }
    })
}

pub fn look(options: &Options) -> Look {
    Look {
        models: PLAYERS.map(|[_, model, _]| pick(options, &model, MODEL_NAMES, &MODELS)),
        ground: pick(options, &GROUND, GROUND_NAMES, &GROUNDS),
        indicators: options.is_on(&INDICATORS),
        debug_terrain: options.is_on(&DEBUG_TERRAIN),
    }
}

pub fn setup(options: &Options, level: Level) -> Setup {
    let real = |spec| options.number(spec).unwrap_or_default() as f32;
    Setup {
        look: look(options),
        terrain_quality: options.word(&QUALITY).parse().unwrap_or(1),
        destructible: options.is_on(&DESTRUCTIBLE),
        turn_seconds: whole(options, &TURN_SECONDS),
        rounds: whole(options, &ROUNDS),
        health: whole(options, &HEALTH),
        fuel: whole(options, &FUEL),
        same_weapons: options.is_on(&SAME_WEAPONS),
        jump_speed: options.is_on(&JUMPING).then(|| real(&JUMP_SPEED)),
        gravity: real(&GRAVITY),
        wind: options.is_on(&WIND),
        ..Setup::on(level)
    }
}
