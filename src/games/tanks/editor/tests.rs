//! The document: what is drawn is what is saved, and every change can be taken back.

use proptest::prelude::{Just, Strategy};
use proptest::test_runner::{Config, RngSeed};
use proptest::{collection, prop_oneof, proptest, sample};

use super::*;
use crate::games::tanks::levels::format;
use crate::games::tanks::sim::level::{MAX_POINTS, Point};
use crate::games::tanks::sim::terrain::{Area, SIZE};
use crate::storage::MAX_BYTES;

#[derive(Clone, Debug)]
enum Edit {
    Draw(Stroke),
    Start(usize, Point),
    Name(String),
    Reset,
    Undo,
    Redo,
}

fn point() -> impl Strategy<Value = Point> {
    (0..=1280u16, 0..=640u16).prop_map(Point::from)
}

fn stroke() -> impl Strategy<Value = Stroke> {
    let tool = sample::select(&[level::Tool::Carve, level::Tool::Add]);
    let symmetry = sample::select(&Symmetry::ALL);
    (tool, RADII, sample::select(&QUALITIES), symmetry, collection::vec(point(), 1..6))
        .prop_map(|(tool, radius, quality, symmetry, points)| Stroke { tool, radius, quality, symmetry, points })
}

fn edit() -> impl Strategy<Value = Edit> {
    prop_oneof![
        8 => stroke().prop_map(Edit::Draw),
        2 => (0..2usize, point()).prop_map(|(seat, point)| Edit::Start(seat, point)),
        1 => r#"[a-я"'\\/\n]{1,8}x"#.prop_map(|name| Edit::Name(name.trim().into())),
        1 => Just(Edit::Reset),
        2 => Just(Edit::Undo),
        1 => Just(Edit::Redo),
    ]
}

fn draw(document: &mut Document, stroke: &Stroke) -> Result<(), Full> {
    document.begin(Stroke { points: stroke.points[..1].into(), ..*stroke })?;
    stroke.points[1..].iter().try_for_each(|&point| document.extend(point))
}

proptest! {
    #![proptest_config(Config { cases: 16, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_edits_survive_saving_undoing_and_redoing(edits in collection::vec(edit(), 1..24)) {
        let original = Level::flat("Start", 300);
        let mut document = Document::new(original.clone());
        for edit in edits {
            match edit {
                Edit::Draw(stroke) => draw(&mut document, &stroke).unwrap(),
                Edit::Start(seat, point) => _ = document.change(false, |header| header.starts[seat] = point),
                Edit::Name(name) => _ = document.change(false, |header| header.name = name),
                Edit::Reset => document.reset(),
                Edit::Undo => document.undo(),
                Edit::Redo => document.redo(),
            }
        }
        let loaded = format::parse(Path::new("x"), &format::write(document.level())).unwrap();
        let is = |document: &Document, level: &Level| document.level() == level && document.terrain().has_mask_of(&level.terrain());
        assert!(is(&document, &loaded));
        let steps = std::iter::from_fn(|| document.can_undo().then(|| document.undo())).count();
        assert!(is(&document, &original));
for _ in 0..steps { document.redo(); }
        assert!(is(&document, &loaded));
    }

    #[test]
    fn both_symmetries_are_exact_at_every_quality(stroke in stroke()) {
        for (symmetry, quality) in [Symmetry::Symmetrical, Symmetry::Asymmetrical].into_iter().flat_map(|symmetry| QUALITIES.map(|quality| (symmetry, quality))) {
            let ground = if stroke.tool == level::Tool::Carve { 640 } else { 0 };
            let terrain = Level { strokes: vec![Stroke { symmetry, quality, ..stroke.clone() }], ..Level::flat("x", ground) }.terrain();
            let mirror = |cell: glam::IVec2| (SIZE - 1 - cell).with_y(if symmetry == Symmetry::Symmetrical { cell.y } else { SIZE.y - 1 - cell.y });
            assert!(Area::FIELD.cells().all(|cell| terrain.is_solid(cell) == terrain.is_solid(mirror(cell))), "{symmetry:?} {quality}");
        }
    }
}

#[test]
fn a_level_at_either_limit_takes_no_more_and_still_saves_and_loads() {
    let dab = |points| Stroke {
        tool: level::Tool::Carve,
        radius: 100,
        quality: 32,
        symmetry: Symmetry::Asymmetrical,
        points: vec![[1280, 640]; points],
    };
    let small = |points| Stroke { radius: 2, quality: 1, symmetry: Symmetry::Free, ..dab(points) };
    let mut document = Document::new(Level { strokes: vec![small(MAX_POINTS - 1)], ..Level::flat("Full", 0) });
    assert_eq!([document.begin(small(1)), document.extend([5, 5])], [Ok(()), Err(Full::Points)]);
    assert_eq!(format::parse(Path::new("x"), &format::write(document.level())).unwrap().points(), MAX_POINTS);

    let mut document = Document::new(Level::flat("Full", 0));
    assert_eq!(std::iter::repeat_with(|| document.begin(small(1))).find(Result::is_err), Some(Err(Full::Bytes)));
    let wordiest = Level {
        strokes: vec![dab(1); document.level().strokes.len()],
        ground: vec![640; 1281],
        ..Level::flat("Full", 0)
    };
    assert!(format::write(&wordiest).replace('\n', "\r\n").len() as u64 <= MAX_BYTES);
}
