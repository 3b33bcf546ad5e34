//! The values that go into a message, and how figures are written.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::path::Path;

use fluent_bundle::FluentValue;

use super::{Message, Phrase, plain};

/// Shows a number with commas between its thousands.
#[derive(Clone, Copy, Debug)]
pub struct Grouped(pub u32);

impl Display for Grouped {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0..1000 => write!(out, "{}", self.0),
            number => write!(out, "{},{:03}", Self(number / 1000), number % 1000),
        }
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
        write!(out, "{:.*}", self.1, self.0)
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
            Self::Number(number) => write!(out, "{number}"),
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
}
