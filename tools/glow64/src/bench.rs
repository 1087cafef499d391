//! The cartridge's benchmarks, as a table and as CSV.

use std::fmt::Write;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::emulator::{Emulator, Run};
use crate::log::Measurement;

/// Figures, each with the emulator that gave it.
#[derive(Debug, Default)]
pub struct Results(pub Vec<(Emulator, Measurement)>);

impl Results {
    /// Adds what `rom` reports in `run`. The log of a run that fails is printed.
    pub fn measure(&mut self, run: &Run, rom: &Path) -> Result<()> {
        let outcome = run.start(rom)?;
        outcome
            .check()
            .inspect_err(|_| eprintln!("{}", outcome.log.lines.join("\n")))?;
        let measurements = outcome.log.measurements;
        ensure!(
            !measurements.is_empty(),
            "the ROM measured nothing for `{}`: a prefix must begin a benchmark's name",
            run.words.join(" ")
        );
        self.0
            .extend(measurements.into_iter().map(|row| (run.emulator, row)));
        Ok(())
    }

    /// One line a name, with the emulators side by side.
    pub fn to_table(&self) -> String {
        let names = self.0.iter().map(|(_, row)| row.name.len());
        let width = names.fold("name".len(), usize::max);
        let mut table = format!(
            "{:width$} {:>10} {:>10}  unit\n",
            "name",
            Emulator::Ares,
            Emulator::Cen64
        );
        for (index, (_, Measurement { name, unit, .. })) in self.0.iter().enumerate() {
            if self.0[..index].iter().any(|(_, row)| row.name == *name) {
                continue;
            }
            let [ares, cen64] = [Emulator::Ares, Emulator::Cen64].map(|emulator| {
                let found = self
                    .0
                    .iter()
                    .find(|(of, row)| *of == emulator && row.name == *name);
                found.map_or(String::new(), |(_, row)| format!("{:.3}", row.value))
            });
            _ = writeln!(table, "{name:width$} {ares:>10} {cen64:>10}  {unit}");
        }
        table
    }

    /// The columns `emulator,name,value,unit`.
    pub fn to_csv(&self) -> String {
        let mut csv = String::from("emulator,name,value,unit\n");
        for (emulator, Measurement { name, value, unit }) in &self.0 {
            _ = writeln!(
                csv,
                "{emulator},{},{value},{}",
                text_field(name),
                text_field(unit)
            );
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

    #[test]
    fn the_table_puts_the_emulators_side_by_side() {
        let table = results(&[
            (Emulator::Ares, "rsp", 1.25),
            (Emulator::Ares, "plain", 32.0),
            (Emulator::Cen64, "plain", 64.0),
        ])
        .to_table();
        let expected = [
            "name        ares      cen64  unit",
            "rsp        1.250             ms",
            "plain     32.000     64.000  ms",
        ];
        assert!(table.lines().eq(expected), "{table}");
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
