//! The levels of Tanks for up to eight: their format, their places, and the lot.

use std::collections::BTreeSet;
use std::fs;

use crate::files::fixture;
use crate::pixels::{HD, count, render};
use crate::tanks::menu;
use carom::games::tanks::levels::{BUILT_IN, for_match, format, series};
use carom::games::tanks::sim::Tank;
use carom::games::tanks::sim::generator::generate;
use carom::games::tanks::sim::level::{Floor, Level, Sky, Stroke, Symmetry, Theme, Tool};
use carom::input::Key;
use carom::render::Offscreen;
use carom::scene::theme::SEATS;
use carom::sim::Rng;
use carom::storage::Store;

const FLOORS: [Floor; 3] = [Floor::Solid, Floor::Water, Floor::Lava];

/// Every tank lands with no chamber cut, 70 from the others and 20 above any liquid.
#[track_caller]
fn assert_seats(level: &Level, seats: usize) {
    let about = format!("{} for {seats} on {:?}: {:?}", level.name, level.floor, level.starts);
    let drawn = level.terrain();
    let mut played = drawn.clone();
    let tanks = Tank::deploy(&mut played, &level.starts);
    assert!(level.check().is_ok() && tanks.len() == seats && played.has_mask_of(&drawn), "{about}");
    for (index, tank) in tanks.iter().enumerate() {
        assert!(level.floor.is_solid() || tank.position.y <= 584.0, "{about}");
        assert!(tanks[..index].iter().all(|other| other.position.distance(tank.position) >= 70.0), "{about}");
    }
}

fn drawn(choice: &str, seed: u64, seats: usize, floor: Floor, battles: u32) -> Vec<Level> {
    series(choice, seed, &Store::memory(), seats, floor, battles).unwrap()
}

#[test]
fn a_level_of_version_2_opens_whole_however_it_was_saved_and_no_part_of_one_does() {
    let (path, text) = (fixture("level-2.lvl"), fs::read_to_string(fixture("level-2.lvl")).unwrap());
    let level = format::read(&Store::disk(), &path).unwrap();
    assert_eq!((level.sky, level.theme, level.floor), (Sky::Night, Some(Theme::Glacier), Floor::Water));
    assert_eq!(level.starts, [[100, 400], [1180, 400], [640, 300], [280, 400], [1000, 400]]);
    assert_eq!(format::write(&level), text);
    let retyped = text.to_uppercase().replace("ФЬОРД", "Фьорд").replace('\n', " \r\n\r\n");
    let copy = tempfile::NamedTempFile::new().unwrap();
    for bytes in [
        format!("\u{feff}{retyped}").into_bytes(),
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        fs::write(&copy, bytes).unwrap();
        assert_eq!(format::read(&Store::disk(), copy.path()).unwrap(), level);
    }
    assert!(text.trim_end().char_indices().all(|(end, _)| format::parse(&path, &text[..end]).is_err()));
    for count in [0, 1, 9] {
        let text = format::write(&Level { starts: vec![[9, 9]; count], ..level.clone() });
        assert!(format::parse(&path, &text).unwrap_err().to_string().contains("starts"));
    }
}

#[test]
fn only_a_level_that_needs_version_2_is_written_as_that() {
    let plain = Level::flat("Flat", 100);
    assert!(format::write(&plain).starts_with("version = 1\n"));
    let json = serde_json::to_string(&plain).unwrap();
    assert!(!json.contains("theme") && !json.contains("floor"));
    for level in [
        Level { theme: Some(Theme::Moon), ..plain.clone() },
        Level { floor: Floor::Lava, ..plain.clone() },
        Level { starts: vec![[9, 9]; 3], ..plain },
    ] {
        let text = format::write(&level);
        assert!(text.starts_with("version = 2\n") && format::parse("x".as_ref(), &text).unwrap() == level);
    }
}

#[test]
fn a_check_warns_of_a_start_in_the_liquid() {
    let file = tempfile::NamedTempFile::new().unwrap();
    // A tank's centre is 12 above the ground, so ground of 44 puts it just 20 above the surface.
    let warnings = [(44, Floor::Water), (43, Floor::Water), (0, Floor::Solid)].map(|(height, floor)| {
        fs::write(&file, format::write(&Level { floor, ..Level::flat("Low", height) })).unwrap();
        format::check(&Store::disk(), file.path()).unwrap().warnings.len()
    });
    assert_eq!(warnings, [0, 1, 0]);
}

#[test]
fn every_built_in_level_seats_any_number_on_any_floor_at_its_own_starts() {
    for level in BUILT_IN.iter().map(|it| &it.level) {
        assert_eq!(level.starts.len(), 8, "{}", level.name);
        for (seats, floor) in (2..=8).flat_map(|seats| FLOORS.map(|floor| (seats, floor))) {
            let ready = for_match(level.clone(), seats, floor).unwrap();
            assert_seats(&ready, seats);
            assert_eq!(ready.floor, if floor.is_solid() { level.floor } else { floor });
            assert!(ready.starts.iter().all(|start| level.starts.contains(start)), "{}", level.name);
            assert!(seats % 2 == 1 || ready.starts == level.starts[..seats], "{}", level.name);
        }
    }
    let themed = |theme| BUILT_IN.iter().filter(|it| it.level.theme == Some(theme)).count();
    assert_eq!(Theme::ALL.map(|theme| themed(theme) >= 2), [true; 6]);
}

#[test]
fn a_level_with_two_starts_gets_places_for_more() {
    for level in BUILT_IN.iter().map(|it| Level { starts: it.level.starts[..2].into(), ..it.level.clone() }) {
        for (seats, floor) in [(3, Floor::Solid), (5, Floor::Lava), (8, Floor::Solid), (8, Floor::Water)] {
            assert_seats(&for_match(level.clone(), seats, floor).unwrap(), seats);
        }
    }
    // Three gaps, and 0.4 of one at each wall, make gaps of 337. The ground is sounded every 8.
    let flat = for_match(Level::flat("Flat", 160), 4, Floor::Solid).unwrap();
    for ([x, y], wanted) in flat.starts.into_iter().zip([135, 1145, 472, 808]) {
        assert!(x.abs_diff(wanted) <= 8 && y == 640 - 160 - 12, "{x} {y}");
    }
}

#[test]
fn a_narrow_cave_seats_tanks_one_above_another() {
    let gallery = |y| Stroke {
        tool: Tool::Carve,
        radius: 45,
        quality: 1,
        symmetry: Symmetry::Free,
        points: vec![[590, y], [690, y]],
    };
    let level = Level { strokes: [120, 250, 380, 510].map(gallery).into(), ..Level::flat("Shaft", 640) };
    assert_seats(&for_match(level, 8, Floor::Water).unwrap(), 8);
}

#[test]
fn a_level_with_no_room_is_refused_with_what_to_change() {
    let refusal = |level: &Level, seats, floor| for_match(level.clone(), seats, floor).unwrap_err().to_string();
    let (rock, low) = (Level::flat("Rock", 640), Level::flat("Low", 20));
    assert_eq!(for_match(rock.clone(), 2, Floor::Solid).unwrap(), rock);
    assert_eq!(refusal(&rock, 8, Floor::Water), "Rock has no room for 8 tanks. Choose fewer players or another level.");
    assert!(refusal(&low, 4, Floor::Lava).ends_with("Choose a solid floor, fewer players or another level."));
    assert!(refusal(&low, 2, Floor::Lava).ends_with("two tanks. Choose a solid floor or another level."));
    assert!(refusal(&Level { floor: Floor::Water, ..low }, 2, Floor::Solid).ends_with("in the Level Creator."));
}

#[test]
fn random_has_new_ground_with_room_for_each_battle() {
    for seed in 0..63 {
        let (seats, floor) = (2 + seed as usize % 7, FLOORS[seed as usize % 3]);
        let levels = drawn("random", seed, seats, floor, 3);
        let is_duel = seats == 2 && floor.is_solid();
        assert_eq!(levels[0] == generate(seed), is_duel);
        assert_eq!(levels.iter().map(|level| &level.ground).collect::<BTreeSet<_>>().len(), 3);
        for level in levels.into_iter().skip(is_duel.into()) {
            assert!(level.theme.is_some() && level.floor == floor);
            assert_seats(&level, seats);
            assert_seats(&for_match(level, 8, Floor::Water).unwrap(), 8);
        }
    }
}

#[test]
fn the_lot_repeats_no_level_until_all_that_suit_the_floor_are_played() {
    // Three levels have water of their own, and one has lava.
    let solid = BUILT_IN.iter().filter(|it| it.level.floor.is_solid()).count();
    for (floor, count) in FLOORS.into_iter().zip([solid, solid + 3, solid + 1]) {
        let levels = drawn("any", 7, 8, floor, 2 * count as u32 + 1);
        let names: Vec<&str> = levels.iter().map(|level| &*level.name).collect();
        assert!(levels.iter().all(|level| level.floor == floor && level.starts.len() == 8));
        let different = names.chunks(count).map(|round| BTreeSet::from_iter(round).len());
        assert_eq!(different.collect::<Vec<_>>(), [count, count, 1]);
        assert!(names.windows(2).all(|pair| pair[0] != pair[1]));
    }
    assert_eq!(drawn("Hills", 7, 3, Floor::Solid, 5).len(), 1);
}

#[test]
fn two_players_on_a_solid_floor_begin_on_one_of_the_first_twelve() {
    for seed in 0..40 {
        let wanted = &BUILT_IN[Rng::keyed(&[seed, 0x107]).below(12) as usize].level;
        let wanted = Level { starts: wanted.starts[..2].into(), ..wanted.clone() };
        assert_eq!(drawn("any", seed, 2, Floor::Solid, 3)[0], wanted);
    }
}

#[test]
fn level_select_shows_all_eight_tanks_and_the_lava() {
    let mut driver = menu();
    driver.choose("Level Select");
    while !driver.shows("a lake of lava") {
        driver.tap(Key::ArrowDown);
    }
    let picture = render(&mut Offscreen::new(HD * 2).unwrap(), &driver.frame());
    assert!(SEATS.into_iter().all(|color| count(&picture, color, 30) > 20));
    // The preview is a quarter of the size, from (732, 160), and this is y = 620 in the middle of it.
    let [red, _, blue] = picture.pixel(2 * 892, 2 * (160 + 155));
    assert!(red > 200 && blue < 90, "{red} {blue}");
}
