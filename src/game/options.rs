//! Options as data. Each is declared once; menus, `--set`, the settings file and `carom games` all work from that.

use std::fmt;

use super::Typed;
use crate::text::{Grouped, Message, Value, excerpt, msg, phrase};

/// The value of an option.
#[derive(Clone, Debug, PartialEq)]
pub enum Stored {
    Switch(bool),
    Number(f64),
    /// One of the words that the option takes.
    Word(&'static str),
    Text(String),
}

impl fmt::Display for Stored {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Switch(on) => out.write_str(if *on { "on" } else { "off" }),
            Self::Number(number) => number.fmt(out),
            Self::Word(word) => word.fmt(out),
            Self::Text(text) => text.fmt(out),
        }
    }
}

/// One of the words that an option takes, and its name in menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub value: &'static str,
    pub label: Message,
}

impl Choice {
    pub const fn new(value: &'static str, label: Message) -> Self {
        Self { value, label }
    }
}

/// The numbers that an option takes. They must be whole if `step`, by which menus move them, is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub min: f64,
    pub max: f64,
    pub step: f64,
    /// Whether a menu moves it by a share of itself, as suits a span of several powers of ten.
    pub by_ratio: bool,
}

impl Span {
    pub const fn new(min: f64, max: f64, step: f64) -> Self {
        Self { min, max, step, by_ratio: false }
    }

    #[must_use]
    pub const fn by_ratio(self) -> Self {
        Self { by_ratio: true, ..self }
    }

    pub fn is_whole(self) -> bool {
        self.step.fract() == 0.0
    }

    fn parse(self, text: &str) -> Option<Stored> {
        let fits = |number: &f64| (self.min..=self.max).contains(number) && (number.fract() == 0.0 || !self.is_whole());
        text.parse().ok().filter(fits).map(Stored::Number)
    }

    /// How far along a slider `number` is, from 0 to 1.
    pub fn share_of(self, number: f64) -> f64 {
        if self.by_ratio {
            libm::log(number / self.min) / libm::log(self.max / self.min)
        } else {
            (number - self.min) / (self.max - self.min)
        }
    }

    pub fn at_share(self, share: f64) -> Stored {
        if self.by_ratio {
            self.snap(self.min * libm::exp(share * libm::log(self.max / self.min)))
        } else {
            self.snap(self.min + (self.max - self.min) * share)
        }
    }

    pub fn stepped(self, number: f64, steps: i32) -> Stored {
        let toward = f64::from(steps.signum()) * self.step / 2.0;
        self.snap(number + self.step_near(number + toward) * f64::from(steps))
    }

    /// By ratio, a menu offers the numbers of two significant figures.
    fn step_near(self, number: f64) -> f64 {
        let mut step = self.step;
        while self.by_ratio && number > 100.0 * step {
            step *= 10.0;
        }
        step
    }

    /// The nearest number that a menu offers.
    fn snap(self, number: f64) -> Stored {
        let step = self.step_near(number);
        let snapped = (number / step).round() * step;
        Stored::Number(((snapped * 1e6).round() / 1e6).clamp(self.min, self.max))
    }

    fn describe(self) -> String {
        let message = if self.is_whole() { msg("takes-whole-number") } else { msg("takes-number") };
        message.with("min", self.min).with("max", self.max).into()
    }
}

/// What a number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    None,
    Percent,
    Seconds,
}

impl Unit {
    /// What may be typed after the figure.
    fn symbol(self) -> &'static str {
        match self {
            Self::None => "",
            Self::Percent => "%",
            Self::Seconds => "s",
        }
    }

    pub fn show(self, number: f64) -> String {
        match self {
            Self::None if number >= 1000.0 && number.fract() == 0.0 => Grouped(number as u32).to_string(),
            Self::None => Value::from(number).to_string(),
            Self::Percent => phrase!("percent", number = number).into(),
            Self::Seconds => phrase!("seconds", number = number).into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Switch,
    Choice(&'static [Choice]),
    /// Shown as a slider, with a unit after the figure.
    Number(Span, Unit),
    NumberOrWord(Span, Choice),
    /// At most this many characters, and not empty.
    Text(usize),
    /// The name or the path of a level, which only the game can look up.
    Level,
}

/// Holds when the option `key` has one of the `values`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Condition {
    pub key: &'static str,
    pub values: &'static [&'static str],
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is {}", self.key, self.values.join(" or "))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OptionSpec {
    pub key: &'static str,
    /// With its help.
    pub label: Message,
    /// As it would be typed.
    pub default: &'static str,
    pub kind: Kind,
    /// Menus leave it out unless this holds.
    pub applies: Option<Condition>,
    /// Whether the game's menu has a row for it. If not, one of the game's own pages sets it.
    pub in_menu: bool,
    /// Its default under each preset that changes it.
    pub presets: &'static [(&'static str, &'static str)],
    /// Whether any value but its default makes a kind of match that one of the game's own pages starts.
    pub is_mode: bool,
    /// One value that makes such a match, in an option whose others do not.
    pub special: Option<&'static str>,
}

/// The key of the option that changes the defaults of the others, in a game that has one.
pub const PRESET: &str = "preset";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OptionError {
    #[error("{}", phrase!("option-unknown", key = .key, known = .known))]
    Unknown { key: String, known: String },
    #[error("{}", phrase!("option-refused", key = *.key, value = .value, accepted = .accepted))]
    Refused { key: &'static str, value: String, accepted: String },
}

impl OptionSpec {
    /// Whether there is anything to choose. Menus leave out an option with a single value.
    pub fn has_alternatives(&self) -> bool {
        !matches!(self.kind, Kind::Choice([_]))
    }

    /// What it takes, in words.
    pub fn accepted(&self) -> String {
        match self.kind {
            Kind::Switch => msg("takes-switch").into(),
            Kind::Choice(choices) => choices.iter().map(|choice| choice.value).collect::<Vec<_>>().join(", "),
            Kind::Number(span, _) => span.describe(),
            Kind::NumberOrWord(span, word) => {
                phrase!("takes-number-or-word", number = span.describe(), word = word.value).into()
            }
            Kind::Text(limit) => phrase!("takes-text", limit = limit).into(),
            Kind::Level => msg("takes-level").into(),
        }
    }

    pub fn parse(&self, text: &str) -> Result<Stored, OptionError> {
        let text = text.trim();
        let word = text.to_lowercase().replace([' ', '_'], "-");
        let chosen = |choice: &Choice| (choice.value.replace('_', "-") == word).then_some(Stored::Word(choice.value));
        let value = match self.kind {
            Kind::Switch => match word.as_str() {
                "on" | "true" => Some(Stored::Switch(true)),
                "off" | "false" => Some(Stored::Switch(false)),
                _ => None,
            },
            Kind::Choice(choices) => choices.iter().find_map(chosen),
            Kind::Number(span, unit) => span.parse(text.strip_suffix(unit.symbol()).unwrap_or(text).trim_end()),
            Kind::NumberOrWord(span, word) => chosen(&word).or_else(|| span.parse(text)),
            Kind::Level => (1..=4096).contains(&text.len()).then(|| Stored::Text(text.to_owned())),
            Kind::Text(limit) => {
                let fits = (1..=limit).contains(&text.chars().count()) && !text.contains(char::is_control);
                fits.then(|| Stored::Text(text.to_owned()))
            }
        };
        value.ok_or_else(|| OptionError::Refused { key: self.key, value: excerpt(text), accepted: self.accepted() })
    }

    pub fn default_value(&self) -> Stored {
        self.parse(self.default).expect("an option's default is one of its values")
    }

    fn default_under(&self, preset: &str) -> Stored {
        let default = self.presets.iter().find(|(name, _)| *name == preset).map_or(self.default, |(_, value)| value);
        Self { default, ..*self }.default_value()
    }
}

/// A valid value for each of a set of options.
#[derive(Clone, Debug)]
pub struct Options {
    specs: &'static [OptionSpec],
    values: Vec<Stored>,
    /// Those that have been set by their key, which a preset leaves as they are.
    pinned: Vec<bool>,
}

impl PartialEq for Options {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values && self.specs == other.specs
    }
}

impl Options {
    pub fn defaults(specs: &'static [OptionSpec]) -> Self {
        Self { specs, values: specs.iter().map(OptionSpec::default_value).collect(), pinned: vec![false; specs.len()] }
    }

    /// Sets an option from what a player typed.
    pub fn set(&mut self, key: &str, text: &str) -> Result<&'static OptionSpec, OptionError> {
        let spelling = key.trim().to_lowercase().replace('-', "_");
        let index = self.specs.iter().position(|spec| spec.key == spelling).ok_or_else(|| OptionError::Unknown {
            key: excerpt(key),
            known: self.specs.iter().map(|spec| spec.key).collect::<Vec<_>>().join(", "),
        })?;
        let value = self.specs[index].parse(text)?;
        if spelling == PRESET && value != self.values[index] {
            self.take_preset(&value.to_string());
        }
        self.values[index] = value;
        self.pinned[index] = true;
        Ok(&self.specs[index])
    }

    fn take_preset(&mut self, preset: &str) {
        for (index, spec) in self.specs.iter().enumerate() {
            if !spec.presets.is_empty() && !self.pinned[index] {
                self.values[index] = spec.default_under(preset);
            }
        }
    }

    /// Makes what has been set so far give way to a preset that is set later, as stored settings do to `--set`.
    pub fn unpin(&mut self) {
        self.pinned.fill(false);
    }

    /// Whether they make a kind of match that the game's own menu does not start.
    pub fn is_special(&self) -> bool {
        self.iter().any(|(spec, value)| {
            (spec.is_mode && *value != spec.default_value())
                || spec.special.is_some_and(|word| *value == Stored::Word(word))
        })
    }

    fn index(&self, spec: &OptionSpec) -> usize {
        self.specs
            .iter()
            .position(|known| known.key == spec.key)
            .expect("an option is read from the set that declares it")
    }

    pub fn put(&mut self, spec: &OptionSpec, value: Stored) {
        let index = self.index(spec);
        self.values[index] = value;
    }

    pub fn value(&self, spec: &OptionSpec) -> &Stored {
        &self.values[self.index(spec)]
    }

    pub fn get<T>(&self, option: &Typed<T>) -> T {
        option.read(self.value(option))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static OptionSpec, &Stored)> {
        self.specs.iter().zip(&self.values)
    }

    /// Those that have an effect, given the values of the others.
    pub fn applying(&self) -> impl Iterator<Item = (&'static OptionSpec, &Stored)> {
        let holds = |condition: Condition| {
            self.iter()
                .any(|(spec, value)| spec.key == condition.key && condition.values.contains(&&*value.to_string()))
        };
        self.iter().filter(move |(spec, _)| spec.applies.is_none_or(holds))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SWITCH: Typed<bool> = Typed::switch("power_ups", msg("vsync"), "off");
    const TARGET: Typed<Option<u32>> =
        Typed::whole_or("target", msg("volume"), "5", Span::new(1.0, 999.0, 1.0), Choice::new("endless", msg("off")))
            .when("power_ups", &["on"]);

    #[test]
    fn case_and_spaces_are_ignored() {
        let mut options = Options::defaults(&[SWITCH.spec, TARGET.spec]);
        assert_eq!(options.applying().count(), 1);
        options.set(" Power-Ups", " TRUE ").unwrap();
        options.set("TARGET", "Endless").unwrap();
        assert_eq!((options.get(&SWITCH), options.get(&TARGET), options.applying().count()), (true, None, 2));
    }

    #[test]
    fn a_preset_changes_the_defaults_and_gives_way_to_what_is_set_before_or_after_it() {
        const MODE: Typed<u8> = Typed::choice(
            PRESET,
            msg("quality"),
            "plain",
            crate::choices! { "plain", msg("off") => 0; "wild", msg("on") => 1; },
        );
        const WILD: Typed<bool> = SWITCH.under(&[("wild", "on")]);
        let after = |pairs: &[(&str, &str)]| {
            let mut options = Options::defaults(&[MODE.spec, WILD.spec]);
            for (key, value) in pairs {
                if *key == "stored" {
                    options.unpin();
                } else {
                    options.set(key, value).unwrap();
                }
            }
            options.get(&WILD)
        };
        let (wild, off) = ((PRESET, "wild"), ("power_ups", "off"));
        assert_eq!([after(&[wild]), after(&[wild, off]), after(&[off, wild])], [true, false, false]);
        assert!(after(&[off, ("stored", ""), wild]) && !after(&[wild, (PRESET, "plain")]));
    }

    #[test]
    fn a_large_count_is_shown_with_its_thousands() {
        assert_eq!([0.25, 999.0, 250_000.0].map(|number| Unit::None.show(number)), ["0.25", "999", "250,000"]);
    }

    #[test]
    fn a_refusal_names_what_is_accepted() {
        let mut options = Options::defaults(&[SWITCH.spec, TARGET.spec]);
        for text in ["0", "-1", "abc", "2.5", "1000", "NaN", ""] {
            let expected = format!("target cannot be '{text}'; it takes a whole number from 1 to 999, or endless");
            assert_eq!(options.set("target", text).unwrap_err().to_string(), expected);
        }
        assert!(options.set("goal", "3").unwrap_err().to_string().ends_with("the options are power_ups, target"));
        assert_eq!(options.get(&TARGET), Some(5));
    }
}
