//! The estimates that `make bench` last gave, for a console to show beside what it measures.
//!
//! Most estimates start from a row's time in ares, which no other machine can know. So the
//! cartridge carries them: `published.csv` is the `console-estimate` lines of `build/bench.csv`.

use rcp::cost::Range;

use crate::shell::report::{Prediction, Row};

const PUBLISHED: &str = include_str!("published.csv");

/// The low, expected and high value that a console should measure for `row`.
pub fn predicted(row: &Row) -> Option<Range> {
    match row.prediction() {
        Prediction::None => None,
        Prediction::Is(range) => Some(range),
        Prediction::NeedsAres => Some([find(row, "_low")?, find(row, "")?, find(row, "_high")?]),
    }
}

fn find(row: &Row, suffix: &str) -> Option<f32> {
    PUBLISHED.lines().find_map(|line| {
        let mut fields = line.split(',').skip(1);
        (fields.next()?.strip_prefix(row.name)? == suffix).then_some(())?;
        fields.next()?.parse().ok()
    })
}
