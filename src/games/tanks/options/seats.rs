//! The options of each seat, and the seats that they make.

use crate::game::{Choices, OptionSpec, Options, Player, Seat, Span, Typed, Unit, choices};
use crate::games::tanks::sim::setup::{Character, Entrant, Model};
use crate::scene::{Color, theme};
use crate::sim::{MAX_SEATS, Rng, Team};
use crate::text::{Message, msg};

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
const TEAMS: Choices<Option<Team>> = choices! {
    "none", msg("tanks-team.none") => None;
    "a", msg("tanks-team.a") => Some(Team::A);
    "b", msg("tanks-team.b") => Some(Team::B);
    "c", msg("tanks-team.c") => Some(Team::C);
    "d", msg("tanks-team.d") => Some(Team::D);
};
/// With none, one is drawn by lot.
pub const CHARACTERS: Choices<Option<Character>> = choices! {
    "plain", msg("character-plain") => Some(Character::Plain);
    "any", msg("character-any") => None;
    "turtle", msg("character-turtle") => Some(Character::Turtle);
    "grudge", msg("character-grudge") => Some(Character::Grudge);
    "showoff", msg("character-showoff") => Some(Character::Showoff);
    "digger", msg("character-digger") => Some(Character::Digger);
    "vulture", msg("character-vulture") => Some(Character::Vulture);
    "brawler", msg("character-brawler") => Some(Character::Brawler);
};
pub const CAST: [Character; 6] = [
    Character::Turtle,
    Character::Grudge,
    Character::Showoff,
    Character::Digger,
    Character::Vulture,
    Character::Brawler,
];

pub const PLAYERS: Typed<u32> =
    Typed::whole("players", msg("tanks-players"), "2", Span::new(2.0, 8.0, 1.0), Unit::None)
        .on_a_page()
        .under(&[("party", "4")]);

pub struct SeatOptions {
    pub player: Typed<Player>,
    pub name: Typed<String>,
    pub model: Typed<Model>,
    pub color: Typed<Color>,
    pub team: Typed<Option<Team>>,
    pub character: Typed<Option<Character>>,
}

/// An option of the seat with this number, which applies only when there are that many players.
const fn of_seat<T>(option: Typed<T>, number: usize) -> Typed<T> {
    const COUNTS: &[&str] = &["1", "2", "3", "4", "5", "6", "7", "8"];
    if number <= 2 { option } else { option.on_a_page().when("players", COUNTS.split_at(number - 1).1) }
}

macro_rules! seat {
    ($n:literal, $label:expr, $player:literal, $model:literal, $color:literal) => {
        SeatOptions {
            player: of_seat(Typed::choice(concat!("p", $n), $label, $player, Player::CHOICES), $n),
            name: of_seat(Typed::text(concat!("p", $n, "_name"), msg("tanks-name"), concat!("Player ", $n), 16), $n)
                .on_a_page(),
            model: of_seat(Typed::choice(concat!("p", $n, "_model"), msg("tanks-model"), $model, MODELS), $n)
                .on_a_page(),
            color: of_seat(Typed::choice(concat!("p", $n, "_color"), msg("tanks-color"), $color, PAINTS), $n)
                .on_a_page(),
            team: of_seat(Typed::choice(concat!("p", $n, "_team"), msg("tanks-team"), "none", TEAMS), $n).on_a_page(),
            character: of_seat(
                Typed::choice(concat!("p", $n, "_character"), msg("tanks-character"), "plain", CHARACTERS),
                $n,
            )
            .on_a_page()
            .under(&[("party", "any")]),
        }
    };
}

pub static SEATS: [SeatOptions; MAX_SEATS] = SEAT_OPTIONS;
pub(super) const SEAT_OPTIONS: [SeatOptions; MAX_SEATS] = [
    seat!(1, msg("tanks-p1"), "human", "classic", "blue"),
    seat!(2, msg("tanks-p2"), "medium", "heavy", "red"),
    seat!(3, msg("tanks-p3"), "medium", "scout", "gold"),
    seat!(4, msg("tanks-p4"), "medium", "dome", "mint"),
    seat!(5, msg("tanks-p5"), "medium", "hover", "violet"),
    seat!(6, msg("tanks-p6"), "medium", "classic", "orange"),
    seat!(7, msg("tanks-p7"), "medium", "heavy", "pink"),
    seat!(8, msg("tanks-p8"), "medium", "scout", "white"),
];

impl SeatOptions {
    /// Those that say how its tank looks.
    pub const fn looks(&self) -> [OptionSpec; 3] {
        [self.name.spec, self.model.spec, self.color.spec]
    }

    pub const fn specs(&self) -> [OptionSpec; 6] {
        [self.player.spec, self.name.spec, self.model.spec, self.color.spec, self.team.spec, self.character.spec]
    }

    /// A computer's seat says that it is one, unless it has been given a name.
    pub fn seat(&self, index: usize, options: &Options) -> Seat {
        let seat = Seat::new(index, options.get(&self.player));
        let name = Some(options.get(&self.name)).filter(|name| name != self.name.default);
        Seat { name: name.unwrap_or(seat.name), color: options.get(&self.color), team: options.get(&self.team), ..seat }
    }
}

/// The options of the seats that are played.
pub fn taken(options: &Options) -> &'static [SeatOptions] {
    &SEATS[..options.get(&PLAYERS) as usize]
}

pub fn seats(options: &Options) -> Vec<Seat> {
    taken(options).iter().enumerate().map(|(index, seat)| seat.seat(index, options)).collect()
}

pub fn character_name(character: Character) -> Message {
    CHARACTERS.choice(Some(character)).label
}

/// No character is drawn for a second computer until all are in play.
pub fn entrants(options: &Options, seed: u64) -> Vec<Entrant> {
    let mut rng = Rng::keyed(&[seed, 0xca57]);
    let chosen: Vec<Option<Character>> = taken(options).iter().map(|seat| options.get(&seat.character)).collect();
    let mut free: Vec<Character> = CAST.into_iter().filter(|&character| !chosen.contains(&Some(character))).collect();
    let entrant = |(seat, chosen): (&SeatOptions, &Option<Character>)| {
        let character = chosen.unwrap_or_else(|| {
            if free.is_empty() {
                free.extend(CAST);
            }
            let drawn = rng.below(free.len() as u32) as usize;
            if options.get(&seat.player) == Player::Human { free[drawn] } else { free.swap_remove(drawn) }
        });
        Entrant { team: options.get(&seat.team), character, ..Entrant::default() }
    };
    taken(options).iter().zip(&chosen).map(entrant).collect()
}
