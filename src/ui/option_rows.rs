//! Options as rows of a menu.

use super::{Act, Outbox, Row, Widget, sounds};
use crate::game::{Choice, Kind, OptionError, OptionSpec, Stored, Unit};
use crate::profile::preferences::QUALITY;
use crate::profile::{Profile, Scope};
use crate::text::{msg, phrase};

/// The menu row of an option that has `value`.
pub fn row<Id>(spec: &OptionSpec, id: Id, value: &Stored) -> Row<Id> {
    let widget = match (spec.kind, value) {
        (Kind::Switch, _) => Widget::Switch(*value == Stored::Switch(true)),
        (Kind::Choice(choices), _) => Widget::Stepper(choices[position(choices, value)].label.into()),
        (Kind::Number(span, unit), &Stored::Number(number)) => Widget::Slider {
            share: span.share_of(number) as f32,
            text: unit.show(number),
            digits: Unit::None.show(span.max.round()).chars().count(),
        },
        (Kind::NumberOrWord(_, word), Stored::Word(_)) => Widget::Number(word.label.into()),
        (Kind::Number(..) | Kind::NumberOrWord(..), _) => Widget::Number(value.to_string()),
        (Kind::Text(limit), _) => Widget::Field { text: value.to_string(), limit },
        (Kind::Level, _) => Widget::Button,
    };
    Row { value: value.to_string(), ..Row::new(id, spec.label, widget) }
}

/// What its row shows for a value.
pub fn text(spec: &OptionSpec, value: &Stored) -> String {
    match row(spec, (), value).widget {
        Widget::Switch(true) => msg("on").into(),
        Widget::Switch(false) => msg("off").into(),
        Widget::Stepper(text) | Widget::Number(text) | Widget::Slider { text, .. } => text,
        _ => value.to_string(),
    }
}

/// The value after the player has done `act` to its row, if that changes anything.
fn after(spec: &OptionSpec, value: &Stored, act: &Act) -> Result<Option<Stored>, OptionError> {
    let new = match (spec.kind, value, act) {
        (_, _, Act::Type(text)) if text.trim().is_empty() => return Ok(None),
        // The 1 of 120 is under the range, and no mistake.
        (Kind::Number(span, _), _, Act::Type(text)) if text.parse().is_ok_and(|number: f64| number < span.min) => {
            return Ok(None);
        }
        (_, _, Act::Type(text)) => spec.parse(text)?,
        (Kind::Switch, Stored::Switch(on), Act::Step(_)) => Stored::Switch(!on),
        (Kind::Choice(choices), _, Act::Step(steps)) => {
            let to = (position(choices, value) as i32 + steps.signum()).rem_euclid(choices.len() as i32);
            Stored::Word(choices[to as usize].value)
        }
        (Kind::Number(span, _), _, Act::Slide(share)) => span.at_share(f64::from(*share)),
        // The word sits between the two ends of the numbers.
        (Kind::NumberOrWord(span, _), Stored::Word(_), Act::Step(steps)) => {
            Stored::Number(if *steps > 0 { span.min } else { span.max })
        }
        (Kind::NumberOrWord(span, word), &Stored::Number(number), Act::Step(steps))
            if number == if *steps > 0 { span.max } else { span.min } =>
        {
            Stored::Word(word.value)
        }
        (Kind::Number(span, _) | Kind::NumberOrWord(span, _), Stored::Number(number), Act::Step(steps)) => {
            span.stepped(*number, *steps)
        }
        _ => return Ok(None),
    };
    Ok((new != *value).then_some(new))
}

fn position(choices: &[Choice], value: &Stored) -> usize {
    choices.iter().position(|choice| *value == Stored::Word(choice.value)).unwrap_or(0)
}

/// The row of one of the player's options, as it now stands.
pub fn current<Id>(id: Id, scope: Scope, spec: &OptionSpec, profile: &Profile) -> Row<Id> {
    let mut row = row(spec, id, profile.options(scope).value(spec));
    if scope == Scope::App && spec.key == QUALITY.key && profile.preferences().get(&QUALITY).is_none() {
        row.widget = Widget::Stepper(phrase!("quality.auto-is", quality = profile.quality().label()).into());
    }
    row
}

/// Carries out what the player did to such a row.
pub fn adjust(scope: Scope, spec: &OptionSpec, act: &Act, profile: &mut Profile, out: &mut Outbox) {
    if let Some(value) = adjusted(spec, profile.options(scope).value(spec), act, out) {
        profile.choose(scope, spec, value);
    }
}

/// The value that `act` makes of `value`, if another, with a sound for a change and a word for a refusal.
pub fn adjusted(spec: &OptionSpec, value: &Stored, act: &Act, out: &mut Outbox) -> Option<Stored> {
    let outcome = after(spec, value, act);
    match outcome {
        Ok(Some(_)) => out.cue(sounds::CHANGE.cue()),
        Ok(None) => {}
        Err(_) => out.tell(phrase!("option-takes", option = spec.label, accepted = spec.accepted())),
    }
    outcome.ok().flatten()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Span, Typed, Unit};

    const TARGET: Typed<Option<u32>> =
        Typed::whole_or("target", msg("volume"), "5", Span::new(1.0, 999.0, 1.0), Choice::new("endless", msg("off")));

    #[test]
    fn a_span_by_ratio_moves_in_two_significant_figures_and_has_its_geometric_mean_in_the_middle() {
        let spec = Typed::whole("size", msg("play"), "100", Span::new(100.0, 1e6, 100.0).by_ratio(), Unit::None).spec;
        let moved = |from: &str, act| after(&spec, &spec.parse(from).unwrap(), &act).unwrap().unwrap().to_string();
        let steps = [("9900", 1), ("10000", 1), ("10000", -1), ("100000", -1), ("990000", 10)];
        assert_eq!(steps.map(|(from, by)| moved(from, Act::Step(by))), ["10000", "11000", "9900", "99000", "1000000"]);
        assert_eq!([0.25, 0.5, 1.0].map(|share| moved("100", Act::Slide(share))), ["1000", "10000", "1000000"]);
    }

    #[test]
    fn stepping_off_either_end_of_the_numbers_reaches_the_word() {
        let step =
            |from: &str, by| after(&TARGET, &TARGET.parse(from).unwrap(), &Act::Step(by)).unwrap().unwrap().to_string();
        let steps = [step("1", -1), step("999", 1), step("endless", 1), step("endless", -1), step("995", 10)];
        assert_eq!(steps, ["endless", "endless", "1", "999", "999"]);
    }
}
