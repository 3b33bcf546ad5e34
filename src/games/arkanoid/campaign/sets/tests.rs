//! Both formats, as they are written, as people save them, and damaged.

use super::*;
use crate::games::arkanoid::campaign::sim::level::Form;

const LBREAKOUT: &str = include_str!("../../../../../tests/fixtures/lbreakout");
const OWN: &str = include_str!("../../../../../tests/fixtures/campaign-1.bricks");

fn parse(text: &str) -> Result<Set, String> {
    Set::parse(Path::new("x"), text).map_err(|error| error.to_string())
}

#[test]
fn an_lbreakout_set_reads_by_position() {
    let set = parse(LBREAKOUT).unwrap();
    let captions: Vec<_> = set.levels.iter().map(|level| (&*level.author, &*level.title)).collect();
    assert_eq!(
        (set.format, set.bricks(), captions),
        (Format::Lbreakout, 21 + 3 + 2, vec![("Carom", "Steps"), ("", ""), ("Carom", "")])
    );
    assert_eq!(set.warnings, ["line 43: level 2 has nothing to break, and is passed over"]);
    let odd = parse(&LBREAKOUT.replace("Steps", "Bricks: \u{fffd}\u{1}").replace("def*..........", "def* q........d"))
        .unwrap();
    assert_eq!((odd.bricks(), &*odd.levels[0].title, odd.warnings.len()), (26, "Bricks: \u{fffd}", 3));
}

#[test]
fn a_set_of_version_1_opens_whole() {
    let set = parse(OWN).unwrap();
    let (first, second) = (&set.levels[0], &set.levels[1]);
    assert_eq!(
        (set.format, set.bricks(), &*first.drops, &*first.author, &*second.author),
        (Format::Campaign, 14, "+b5", "Аня", "Bo")
    );
    let forms = [
        Form::Still,
        Form::Rotor { x: 300.0, y: 250.0, turn: 30.0, angle: 45.0 },
        Form::Ring { x: 650.0, y: 250.0, turn: -40.0, angle: 0.0, radius: 80.0 },
        Form::Slider { x: 480.0, y: 450.0, dx: 200.0, dy: 10.0, seconds: 6.0 },
    ];
    assert!(first.groups.iter().map(|group| group.form).eq(forms) && first.groups[0].capsules == [".l"]);
}

#[test]
fn line_ends_blank_lines_and_the_case_of_keywords_make_no_difference() {
    for text in [LBREAKOUT, OWN] {
        let keywords =
            ["Version:", "Level:", "Bricks:", "Bonus:", "carom-campaign:", "level:", "rotor: x", "turn", "end\n"];
        let shouted =
            keywords.iter().fold(text.to_owned(), |text, keyword| text.replace(keyword, &keyword.to_uppercase()));
        for variant in [
            text.replace('\n', "\r\n"),
            text.replace('\n', " \n"),
            text.replace('\n', "\n\n"),
            format!("\n{}", text.trim_end()),
            shouted,
        ] {
            assert_eq!(parse(&variant).unwrap().levels, parse(text).unwrap().levels);
        }
    }
}

#[test]
fn damage_is_named_by_its_line() {
    let cases = [
        (
            LBREAKOUT.replace("de............", "de..."),
            "line 8: a row of 14 characters should be here, and this line has 5",
        ),
        (LBREAKOUT.replacen("Bonus:", "Bones:", 1), "line 24: 'Bonus:' should be here"),
        (format!("{LBREAKOUT}more"), "line 125: 'Level:' should be here"),
        ("Version: 1.00".into(), "line 1: it ends before its first level"),
        (OWN.replace("xyz*", "xyq*"), "line 15: 'q' is not the letter of a brick"),
        (OWN.replace("turn=30", "turn=999"), "line 11: turn is 999, but must be from -180 to 180"),
        (OWN.replace(" radius=80", ""), "line 14: radius is missing"),
        (OWN.replace("campaign: 1", "campaign: 3"), "from a newer Carom"),
    ];
    for (text, message) in cases {
        assert!(parse(&text).unwrap_err().contains(message), "{}", parse(&text).unwrap_err());
    }
}

#[test]
fn a_cut_off_set_never_loses_part_of_a_level_silently() {
    assert!(OWN.trim_end().char_indices().all(|(end, _)| parse(&OWN[..end]).is_err()));
    // LBreakout's format has no end mark, so a cut exactly between two levels cannot be told.
    let whole = parse(LBREAKOUT).unwrap().levels;
    let read: Vec<_> = (0..LBREAKOUT.len()).filter_map(|end| parse(&LBREAKOUT[..end]).ok()).collect();
    assert!(read.len() == 5 && read.iter().all(|set| whole.starts_with(&set.levels)));
}
