//! Two sides measured by turns, since a shared machine's speed drifts within seconds.

use std::fmt;

/// How many times each side runs, unless `CAROM_PAIRS` says otherwise.
const PAIRS: usize = 7;

/// The median of some figures, and their range.
pub struct Spread {
    pub median: f64,
    least: f64,
    most: f64,
}

impl Spread {
    pub fn of(figures: impl Iterator<Item = f64>) -> Self {
        let mut sorted: Vec<f64> = figures.collect();
        sorted.sort_by(f64::total_cmp);
        Self { median: sorted[sorted.len() / 2], least: sorted[0], most: sorted[sorted.len() - 1] }
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = if self.median < 1.0 { 3 } else { 2 };
        write!(out, "{:.digits$} ({:.digits$} to {:.digits$})", self.median, self.least, self.most)
    }
}

pub struct Pairs<T>(pub Vec<[T; 2]>);

impl<T> Pairs<T> {
    /// Each side goes first in every other pair.
    pub fn run(mut first: impl FnMut() -> T, mut second: impl FnMut() -> T) -> Self {
        let count = std::env::var("CAROM_PAIRS").map_or(PAIRS, |count| count.parse().unwrap());
        let pair = |n: usize| {
            if n.is_multiple_of(2) {
                [first(), second()]
            } else {
                let second = second();
                [first(), second]
            }
        };
        Self((0..count).map(pair).collect())
    }

    /// Prints a figure of each side, and that of the first over that of the second within each pair.
    pub fn print(&self, what: &str, names: [&str; 2], figure: impl Fn(&T) -> f64) {
        println!("{what}");
        for (side, name) in names.into_iter().enumerate() {
            println!("  {name:16} {}", Spread::of(self.0.iter().map(|pair| figure(&pair[side]))));
        }
        println!("  {:16} {}", "ratio", Spread::of(self.0.iter().map(|[a, b]| figure(a) / figure(b))));
    }
}
