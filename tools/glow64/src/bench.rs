//! The cartridge's benchmarks, as a table and as CSV.

use std::fmt::Write;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::emulator::{Emulator, Run};
use crate::log::Measurement;

/// The first column of the lines that hold the cost model's figures.
const ESTIMATE: &str = "console-estimate";

/// Figures, each with the emulator that gave it.
///
/// The cartridge names a row's median `NAME`, its figure at the worst heap offset `NAME:worst`, and
/// what the cost model predicts `NAME:low`, `NAME:expected` and `NAME:high`.
#[derive(Debug, Default)]
pub struct Results(pub Vec<(Emulator, Measurement)>);

/// The row's name, and which of its figures this is.
fn name_and_kind(figure: &Measurement) -> (&str, &str) {
    figure.name.split_once(':').unwrap_or((&figure.name, ""))
}

impl Results {
    /// What `rom` reports in `run`. The log of a run that fails is printed.
    pub fn measure(run: &Run, rom: &Path) -> Result<Self> {
        let outcome = run.start(rom)?;
        outcome
            .check()
            .inspect_err(|_| eprintln!("{}", outcome.log.lines.join("\n")))?;
        let notes = outcome.log.lines.iter();
        for note in notes.filter(|line| line.starts_with("note: ")) {
            eprintln!("{note}");
        }
        let figures = outcome.log.measurements;
        ensure!(
            !figures.is_empty(),
            "the ROM measured nothing for `{}`: a prefix must begin a benchmark's name",
            run.words.join(" ")
        );
        Ok(Self(
            figures.into_iter().map(|row| (run.emulator, row)).collect(),
        ))
    }

    /// The figures to show. The estimates are those made in ares, whose times the model starts from.
    fn shown(&self) -> impl Iterator<Item = &(Emulator, Measurement)> {
        self.0.iter().filter(|(emulator, figure)| {
            *emulator == Emulator::Ares || matches!(name_and_kind(figure).1, "" | "worst")
        })
    }

    /// One line a row, with the emulators and the estimate side by side.
    pub fn to_table(&self) -> String {
        let mut rows = Vec::<(&str, &str)>::new();
        for (_, figure) in self.shown() {
            let (name, _) = name_and_kind(figure);
            if rows.iter().all(|&(known, _)| known != name) {
                rows.push((name, &figure.unit));
            }
        }
        let names = rows.iter().map(|(name, _)| name.len());
        let width = names.fold("name".len(), usize::max);
        let mut table = String::new();
        let mut line = |name: &str,
                        [ares, worst, cen64, expected, low, high]: [&str; 6],
                        unit: &str| {
            _ = writeln!(
                table,
                "{name:width$} {ares:>9} {worst:>9} {cen64:>9} {expected:>17} {low:>9} {high:>9}  {unit}"
            );
        };
        line(
            "name",
            ["ares", "worst", "cen64", ESTIMATE, "low", "high"],
            "unit",
        );
        for (name, unit) in rows {
            let cell = |emulator, kind| {
                let mut figures = self.shown();
                let found = figures
                    .find(|(of, figure)| (*of, name_and_kind(figure)) == (emulator, (name, kind)));
                found.map_or(String::new(), |(_, figure)| format!("{:.3}", figure.value))
            };
            let ares = |kind| cell(Emulator::Ares, kind);
            let cells = [
                ares(""),
                ares("worst"),
                cell(Emulator::Cen64, ""),
                ares("expected"),
                ares("low"),
                ares("high"),
            ];
            line(name, cells.each_ref().map(String::as_str), unit);
        }
        table
    }

    /// The columns `emulator,name,value,unit`.
    pub fn to_csv(&self) -> String {
        let mut csv = String::from("emulator,name,value,unit\n");
        for (emulator, figure) in self.shown() {
            let (source, name) = match name_and_kind(figure) {
                (name, "") => (emulator.to_string(), name.into()),
                (name, "expected") => (ESTIMATE.into(), name.into()),
                (name, kind @ ("low" | "high")) => (ESTIMATE.into(), format!("{name}_{kind}")),
                (name, kind) => (emulator.to_string(), format!("{name}_{kind}")),
            };
            let (name, unit) = (text_field(&name), text_field(&figure.unit));
            _ = writeln!(csv, "{source},{name},{},{unit}", figure.value);
        }
        csv
    }
}

/// Keeps a spreadsheet from taking the text for a formula, or its quotes for the field's.
fn text_field(text: &str) -> String {
    let guard = if text.starts_with(['=', '+', '-', '@']) {
        "'"
    } else {
        ""
    };
    if text.contains(['"', '\r']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn results(rows: &[(Emulator, &str, f64)]) -> Results {
        let row = |&(emulator, name, value): &(Emulator, &str, f64)| {
            let (name, unit) = (name.into(), "ms".into());
            (emulator, Measurement { name, value, unit })
        };
        Results(rows.iter().map(row).collect())
    }

    fn sample() -> Results {
        results(&[
            (Emulator::Ares, "plain", 32.0),
            (Emulator::Ares, "plain:worst", 35.0),
            (Emulator::Ares, "plain:low", 25.0),
            (Emulator::Ares, "plain:expected", 28.0),
            (Emulator::Ares, "plain:high", 32.5),
            (Emulator::Ares, "rdp:expected", 2.75),
            (Emulator::Cen64, "plain", 64.0),
            (Emulator::Cen64, "rdp:expected", 2.75),
        ])
    }

    #[test]
    fn the_table_puts_the_emulators_and_the_estimate_side_by_side() {
        let table = sample().to_table();
        let expected = [
            "name       ares     worst     cen64  console-estimate       low      high  unit",
            "plain    32.000    35.000    64.000            28.000    25.000    32.500  ms",
            "rdp                                             2.750                      ms",
        ];
        assert!(table.lines().eq(expected), "{table}");
    }

    #[test]
    fn the_csv_gives_each_estimate_once_in_lines_of_its_own() {
        let csv = sample().to_csv();
        let expected = [
            "emulator,name,value,unit",
            "ares,plain,32,ms",
            "ares,plain_worst,35,ms",
            "console-estimate,plain_low,25,ms",
            "console-estimate,plain,28,ms",
            "console-estimate,plain_high,32.5,ms",
            "console-estimate,rdp,2.75,ms",
            "cen64,plain,64,ms",
        ];
        assert!(csv.lines().eq(expected), "{csv}");
    }

    #[test]
    fn names_stay_text_in_the_csv() {
        let csv = results(&[
            (Emulator::Ares, "rsp", 1.25),
            (Emulator::Cen64, "=\"x\"", 2.0),
        ])
        .to_csv();
        assert_eq!(
            csv,
            "emulator,name,value,unit\nares,rsp,1.25,ms\ncen64,\"'=\"\"x\"\"\",2,ms\n"
        );
    }
}
