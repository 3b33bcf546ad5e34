//! The options of Tanks, and the setup that they make.

use super::levels::ANY;
use super::sim::Setup;
use super::sim::level::Level;
use super::sim::setup::{Look, Model};
use crate::game::{Choice, Kind, OptionSpec, Options, Seat, Span};
use crate::scene::Color;
use crate::text::{Message, msg};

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

const fn option(key: &'static str, label: Message, default: &'static str, kind: Kind) -> OptionSpec {
    OptionSpec::new(key, label, default, kind).on_a_page()
}

const fn number(min: f64, max: f64, step: f64) -> Kind {
    Kind::Number(Span::new(min, max, step), "")
}

const SEATS: [OptionSpec; 2] = [
    OptionSpec::new("p1", msg("tanks-p1"), "human", Seat::KIND),
    OptionSpec::new("p2", msg("tanks-p2"), "medium", Seat::KIND),
];
pub const LEVEL: OptionSpec = option("level", msg("tanks-level"), ANY, Kind::Level);

/// The name, the model and the colour of a player, each as its key and its default.
const fn player([name, model, color]: [(&'static str, &'static str); 3]) -> [OptionSpec; 3] {
    [
        option(name.0, msg("tanks-name"), name.1, Kind::Text(16)),
        option(model.0, msg("tanks-model"), model.1, Kind::Choice(MODEL_NAMES)),
        option(color.0, msg("tanks-color"), color.1, Kind::Choice(PAINT_NAMES)),
    ]
}

pub const PLAYERS: [[OptionSpec; 3]; 2] = [
    player([("p1_name", "Player 1"), ("p1_model", "classic"), ("p1_color", "blue")]),
    player([("p2_name", "Player 2"), ("p2_model", "heavy"), ("p2_color", "red")]),
];

const QUALITY: OptionSpec = option("terrain_quality", msg("tanks-terrain-quality"), "1", Kind::Choice(QUALITIES));
const GROUND: OptionSpec = option("terrain_color", msg("tanks-terrain-color"), "mint", Kind::Choice(GROUND_NAMES));
const DEBUG_TERRAIN: OptionSpec = option("debug_terrain", msg("tanks-debug-terrain"), "off", Kind::Switch);
const DESTRUCTIBLE: OptionSpec = option("destructible", msg("tanks-destructible"), "on", Kind::Switch);
pub const TERRAIN: [OptionSpec; 4] = [QUALITY, GROUND, DEBUG_TERRAIN, DESTRUCTIBLE];

const TURN_SECONDS: OptionSpec =
    option("turn_seconds", msg("tanks-turn-seconds"), "30", Kind::Number(Span::new(5.0, 300.0, 1.0), "s"));
pub const ROUNDS: OptionSpec = option("rounds", msg("tanks-rounds"), "10", number(1.0, 99.0, 1.0));
const HEALTH: OptionSpec = option("health", msg("tanks-health"), "100", number(1.0, 1000.0, 1.0));
const FUEL: OptionSpec = option("fuel", msg("tanks-fuel"), "100", number(0.0, 1000.0, 1.0));
const SAME_WEAPONS: OptionSpec = option("same_weapons", msg("tanks-same-weapons"), "on", Kind::Switch);
const JUMPING: OptionSpec = option("jumping", msg("tanks-jumping"), "on", Kind::Switch);
const JUMP_SPEED: OptionSpec = option("jump_speed", msg("tanks-jump-speed"), "7", number(1.0, 20.0, 0.5));
const INDICATORS: OptionSpec = option("indicators", msg("tanks-indicators"), "on", Kind::Switch);
const GRAVITY: OptionSpec = option("gravity", msg("tanks-gravity"), "0.4", number(0.05, 2.0, 0.05));
const WIND: OptionSpec = option("wind", msg("tanks-wind"), "off", Kind::Switch);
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
