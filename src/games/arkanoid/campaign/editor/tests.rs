//! The changes that the editor makes to a level, and its history.

use std::path::Path;

use glam::{Vec2, ivec2, vec2};

use super::document::{Collection, Document};
use super::grid::{self, Area, Ink, Spot};
use super::selection::Selection;
use crate::editor::Work;
use crate::games::arkanoid::campaign::adventure;
use crate::games::arkanoid::campaign::sets::{self, Set};
use crate::games::arkanoid::campaign::sim::Campaign;
use crate::games::arkanoid::campaign::sim::level::Level;
use crate::games::arkanoid::campaign::sim::part::Part;

fn parse(text: &str) -> Set {
    Set::parse(Path::new("set"), text).unwrap()
}

fn level(body: &str) -> Level {
    parse(&format!("carom-campaign: 2\nlevel: A\n{body}\nend")).levels.remove(0)
}

#[test]
fn all_of_our_own_levels_are_written_back_as_they_were_read() {
    let set = Collection::new("", adventure::levels().to_vec());
    assert!(set.levels.len() == 48 && set.text() == adventure::TEXT);
    let campaign = sets::find(sets::BUILT_IN, &crate::storage::Store::memory()).unwrap().set.levels;
    let text = Collection::new("", campaign.clone()).text();
    assert!(text.starts_with("carom-campaign: 1\n") && parse(&text).levels == campaign);
}

#[test]
fn a_fill_stops_at_other_bricks_and_a_capsule_needs_a_brick() {
    let mut level = level("bricks:\n| .E.\n| E.d");
    let spot = |x, y| Spot { group: None, at: ivec2(x, y) };
    grid::fill(&mut level, spot(0, 0), Ink::Brick(b'g'));
    grid::paint(&mut level, spot(1, 1), Ink::Capsule(b'+'));
    grid::paint(&mut level, spot(2, 1), Ink::Capsule(b'+'));
    assert!(level.groups[0].bricks == ["gE.", "E.d"] && level.groups[0].capsules == ["", "..+"]);
    grid::fill(&mut level, spot(1, 1), Ink::Brick(b'h'));
    assert_eq!(level.bricks().count(), 14 * 18);
}

#[test]
fn a_block_moves_with_its_capsules_as_far_as_the_grid_goes() {
    let mut level = level("bricks:\n| de\ncapsules:\n| .+");
    let moved = Selection::Cells(Area::spanning(ivec2(0, 0), ivec2(1, 0))).shift(&mut level, vec2(9000.0, 30.0));
    assert_eq!(moved, Selection::Cells(Area::spanning(ivec2(12, 1), ivec2(13, 1))));
    assert!(level.groups[0].bricks == ["..", "............de"] && level.groups[0].capsules[1] == ".............+");
}

#[test]
fn what_is_mirrored_is_the_mirror_image_at_every_moment() {
    for body in [
        "bricks:\n| de.f\n| .g",
        "rotor: x=200 y=200 turn=40 angle=15\n| de.\n| .fg",
        "ring: x=250 y=200 radius=90 turn=-25 angle=30\n| de.fg",
        "slider: x=250 y=200 dx=50 dy=20 seconds=3\n| def",
    ] {
        let mut level = level(body);
        let selection =
            if body.starts_with("bricks") { Selection::Cells(Area::LEFT_HALF) } else { Selection::Group(0) };
        selection.copy(&level).mirrored().add(&mut level, Vec2::ZERO);
        let mut game = Campaign::showing(level);
        game.pose_at(77);
        let bricks: Vec<_> =
            game.wall.cells.iter().filter_map(|cell| Some((cell.brick?.kind, cell.body.center))).collect();
        let has_twin = |&(kind, place): &(_, Vec2)| {
            bricks.iter().any(|other| other.0 == kind && other.1.abs_diff_eq(vec2(960.0 - place.x, place.y), 0.01))
        };
        assert!(bricks.len() >= 6 && bricks.iter().all(has_twin), "{body}");
    }
}

#[test]
fn a_boss_takes_its_rings_along_and_a_level_cannot_have_two() {
    let mut document = Document::new(Collection::new(
        "",
        vec![level("warden: x=480 y=200 hits=1\nring: x=480 y=200 radius=90 turn=5\n| d")],
    ));
    assert_eq!(document.edit(false, |level| _ = Selection::Part(0).shift(level, vec2(-48.0, 0.0))), Ok(true));
    assert_eq!([document.level().parts[0].place(), document.level().groups[0].form.pose(0).0], [vec2(430.0, 200.0); 2]);
    let another = Part::samples().last().unwrap();
    assert!(document.edit(false, |level| level.parts.push(another)).is_err() && document.level().parts.len() == 1);
}

#[test]
fn levels_are_added_reordered_and_removed_and_undo_goes_back_through_all_of_it() {
    let titled = |title: &str| Level { title: title.into(), ..Level::default() };
    let mut document = Document::new(Collection::new("", vec![titled("a"), titled("b")]));
    let titles =
        |document: &Document| document.set().levels.iter().map(|level| level.title.clone()).collect::<String>();
    document.insert(titled("c")).unwrap();
    document.reorder(-1);
    document.reorder(-1);
    document.turn(-1);
    document.remove();
    for expected in ["ca", "cab", "acb", "ab"] {
        assert_eq!(titles(&document), expected);
        document.undo();
    }
    document.redo();
    assert!(titles(&document) == "acb" && document.level().title == "c");
}

#[test]
fn an_export_reads_as_lbreakouts_with_its_drops_dealt_or_says_what_it_cannot_hold() {
    let text = sets::as_lbreakout(&level("drops: b\nbricks:\n| d.E\n| .c\ncapsules:\n| +")).unwrap();
    let set = parse(&text);
    let group = &set.levels[0].groups[0];
    assert!(set.format == sets::Format::Lbreakout && set.warnings.is_empty() && set.levels[0].title == "A");
    assert_eq!(
        [&group.bricks[0][..3], &group.bricks[1][..3], &group.capsules[0][..3], &group.capsules[1][..3]],
        ["d.E", ".c.", "+..", ".b."]
    );
    for (body, why) in
        [("rotor: x=480 y=200 turn=5\n| d", "rotors"), ("bricks:\n| o", "stones"), ("bumper: x=99 y=99", "parts")]
    {
        assert!(sets::as_lbreakout(&level(body)).unwrap_err().text().contains(why));
    }
}
