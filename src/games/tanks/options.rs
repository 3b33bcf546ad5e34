//! The options of Tanks, and the setup that they make.

use super::levels::ANY;
use super::sim::Setup;
use super::sim::level::Level;
use super::sim::setup::{Look, Model};
use crate::game::{Choices, OptionSpec, Options, Player, Seat, Span, Typed, Unit, choices};
use crate::scene::{Color, theme};
use crate::text::msg;

const MODELS: Choices<Model> = choices! {
    "classic", msg("tanks-model.classic") => Model::Classic;
    "heavy", msg("tanks-model.heavy") => Model::Heavy;
    "scout", msg("tanks-model.scout") => Model::Scout;
    "dome", msg("tanks-model.dome") => Model::Dome;
    "hover", msg("tanks-model.hover") => Model::Hover;
};
const PAINTS: Choices<Color> = choices! {
    "blue", msg("tanks-color.blue") => theme::SEATS[0];
    "red", msg("tanks-color.red") => theme::SEATS[1];
    "gold", msg("tanks-color.gold") => theme::SEATS[2];
    "mint", msg("tanks-color.mint") => theme::SEATS[3];
    "violet", msg("tanks-color.violet") => theme::SEATS[4];
    "orange", msg("tanks-color.orange") => theme::SEATS[5];
    "pink", msg("tanks-color.pink") => theme::SEATS[6];
    "white", msg("tanks-color.white") => theme::SEATS[7];
};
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

const SEATS: [Typed<Player>; 2] = [
    Typed::choice("p1", msg("tanks-p1"), "human", Player::CHOICES),
    Typed::choice("p2", msg("tanks-p2"), "medium", Player::CHOICES),
];
pub const LEVEL: Typed<String> = Typed::level("level", msg("tanks-level"), ANY).on_a_page();

/// The options of one seat's tank.
struct TankOptions {
    name: Typed<String>,
    model: Typed<Model>,
    color: Typed<Color>,
}

/// Takes the key and the default of each.
const fn tank([name, model, color]: [(&'static str, &'static str); 3]) -> TankOptions {
    TankOptions {
        name: Typed::text(name.0, msg("tanks-name"), name.1, 16).on_a_page(),
        model: Typed::choice(model.0, msg("tanks-model"), model.1, MODELS).on_a_page(),
        color: Typed::choice(color.0, msg("tanks-color"), color.1, PAINTS).on_a_page(),
    }
}

const TANKS: [TankOptions; 2] = [
    tank([("p1_name", "Player 1"), ("p1_model", "classic"), ("p1_color", "blue")]),
    tank([("p2_name", "Player 2"), ("p2_model", "heavy"), ("p2_color", "red")]),
];
pub const PLAYERS: [[OptionSpec; 3]; 2] = [
    [TANKS[0].name.spec, TANKS[0].model.spec, TANKS[0].color.spec],
    [TANKS[1].name.spec, TANKS[1].model.spec, TANKS[1].color.spec],
];

const QUALITY: Typed<u32> = Typed::choice("terrain_quality", msg("tanks-terrain-quality"), "1", QUALITIES).on_a_page();
const GROUND: Typed<u32> = Typed::choice("terrain_color", msg("tanks-terrain-color"), "mint", GROUNDS).on_a_page();
const DEBUG_TERRAIN: Typed<bool> = Typed::switch("debug_terrain", msg("tanks-debug-terrain"), "off").on_a_page();
const DESTRUCTIBLE: Typed<bool> = Typed::switch("destructible", msg("tanks-destructible"), "on").on_a_page();
pub const TERRAIN: [OptionSpec; 4] = [QUALITY.spec, GROUND.spec, DEBUG_TERRAIN.spec, DESTRUCTIBLE.spec];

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
const WIND: Typed<bool> = Typed::switch("wind", msg("tanks-wind"), "off").on_a_page();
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

pub const ALL: &[OptionSpec] = &[
    SEATS[0].spec,
    SEATS[1].spec,
    LEVEL.spec,
    TANKS[0].name.spec,
    TANKS[0].model.spec,
    TANKS[0].color.spec,
    TANKS[1].name.spec,
    TANKS[1].model.spec,
    TANKS[1].color.spec,
    QUALITY.spec,
    GROUND.spec,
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
];

/// A computer's seat says that it is one, unless it has been given a name.
pub fn seats(options: &Options) -> [Seat; 2] {
    [0, 1].map(|index| {
        let (seat, tank) = (Seat::new(index, options.get(&SEATS[index])), &TANKS[index]);
        let name = Some(options.get(&tank.name)).filter(|name| name != tank.name.default);
        Seat { name: name.unwrap_or(seat.name), color: options.get(&tank.color), ..seat }
    })
}

pub fn look(options: &Options) -> Look {
    Look {
        models: TANKS.map(|tank| options.get(&tank.model)),
        ground: options.get(&GROUND),
        indicators: options.get(&INDICATORS),
        debug_terrain: options.get(&DEBUG_TERRAIN),
    }
}

pub fn setup(options: &Options, level: Level) -> Setup {
    Setup {
        look: look(options),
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
        ..Setup::on(level)
    }
}
