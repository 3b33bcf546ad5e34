//! The values that go into a message, and how figures are written.

use std::borrow::Cow;
use std::fmt::{self, Display, Write};
use std::path::Path;

use fluent_bundle::FluentValue;
use jiff::civil::Date;

use super::{Message, Phrase, msg, phrase, plain};

/// Shows a number with the language's mark between its thousands.
#[derive(Clone, Copy, Debug)]
pub struct Grouped(pub u32);

impl Display for Grouped {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if msg("figures.least-grouped").text().parse().is_ok_and(|least: u32| self.0 < least) {
            return write!(out, "{}", self.0);
        }
        write_groups(out, self.0)
    }
}

fn write_groups(out: &mut fmt::Formatter<'_>, number: u32) -> fmt::Result {
    if number < 1000 {
        return write!(out, "{number}");
    }
    write_groups(out, number / 1000)?;
    write!(out, "{}{:03}", msg("figures.thousands"), number % 1000)
}

/// Passes a figure on with the language's decimal point.
struct Pointed<'a, 'b>(&'a mut fmt::Formatter<'b>);

impl Write for Pointed<'_, '_> {
    fn write_str(&mut self, digits: &str) -> fmt::Result {
        match digits.split_once('.') {
            Some((whole, fraction)) => write!(self.0, "{whole}{}{fraction}", msg("figures.point")),
            None => self.0.write_str(digits),
        }
    }
}

/// Shows a date in the language's order.
#[derive(Clone, Copy, Debug)]
pub struct Day(pub Date);

impl Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [month, day] = [self.0.month(), self.0.day()].map(|number| format!("{number:02}"));
        phrase!("figures.date", year = i32::from(self.0.year()), month = month, day = day).fmt(out)
    }
}

/// Shows seconds as minutes and seconds.
#[derive(Clone, Copy, Debug)]
pub struct Minutes(pub u32);

impl Display for Minutes {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{:02}", self.0 / 60, self.0 % 60)
    }
}

/// Shows a number with this many digits after the point.
#[derive(Clone, Copy, Debug)]
pub struct Decimal(pub f32, pub usize);

impl Display for Decimal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(Pointed(out), "{:.*}", self.1, self.0)
    }
}

#[derive(Clone, Debug)]
pub enum Value<'a> {
    /// Only this kind can choose a plural.
    Number(f64),
    Text(Cow<'a, str>),
    Grouped(Grouped),
    Minutes(Minutes),
    Decimal(Decimal),
}

impl Value<'_> {
    pub(super) fn to_fluent(&self) -> FluentValue<'static> {
        if let Self::Number(number) = self { number.into() } else { self.to_string().into() }
    }
}

impl Display for Value<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(Pointed(out), "{number}"),
            Self::Text(text) => out.write_str(&plain(text)),
            Self::Grouped(figure) => figure.fmt(out),
            Self::Minutes(figure) => figure.fmt(out),
            Self::Decimal(figure) => figure.fmt(out),
        }
    }
}

macro_rules! values {
    ($($from:ty => |$value:ident| $make:expr,)*) => {
        $(impl<'a> From<$from> for Value<'a> {
            fn from($value: $from) -> Self {
                $make
            }
        })*
    };
}

values! {
    u8 => |number| Self::Number(number.into()),
    u16 => |number| Self::Number(number.into()),
    u32 => |number| Self::Number(number.into()),
    i32 => |number| Self::Number(number.into()),
    i64 => |number| Self::Number(number as f64),
    u64 => |number| Self::Number(number as f64),
    usize => |number| Self::Number(number as f64),
    f64 => |number| Self::Number(number),
    Grouped => |figure| Self::Grouped(figure),
    Minutes => |figure| Self::Minutes(figure),
    Decimal => |figure| Self::Decimal(figure),
    &'a str => |text| Self::Text(text.into()),
    &'a String => |text| Self::Text(text.into()),
    String => |text| Self::Text(text.into()),
    &'a Path => |path| Self::Text(path.to_string_lossy()),
    Message => |message| Self::Text(message.into()),
    Phrase<'_> => |phrase| Self::Text(phrase.into()),
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_read_as_people_write_them() {
        let figures = format!("{} {} {} {}", Grouped(999), Grouped(1_002_030), Minutes(65), Decimal(1.26, 1));
        assert_eq!(figures, "999 1,002,030 1:05 1.3");
    }

    #[test]
    fn each_language_has_its_own_marks_and_its_own_order_of_a_date() {
        let day = Day(Date::constant(2026, 3, 9));
        let figures = || format!("{} {} {} {day}", Grouped(1500), Grouped(1_002_030), Decimal(1.26, 1));
        let written = ["en", "es", "mk"].map(|tag| crate::text::Language::find(tag).unwrap().speaking(figures));
        assert_eq!(
            written,
            ["1,500 1,002,030 1.3 2026-03-09", "1500 1.002.030 1,3 09/03/2026", "1.500 1.002.030 1,3 09.03.2026"]
        );
    }
}
