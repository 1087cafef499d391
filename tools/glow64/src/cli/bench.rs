//! `glow64 bench`.

use std::panic::resume_unwind;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use anyhow::Result;

use crate::bench::Results;
use crate::emulator::{Emulator, Run};
use crate::{cartridge, files, script};

#[derive(clap::Args)]
pub struct Args {
    /// Run only the benchmarks whose names start so
    prefixes: Vec<String>,
    /// The cartridge [default: built from the checkout]
    #[arg(long)]
    rom: Option<PathBuf>,
    /// Also write the rows as `emulator,name,value,unit`
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Use one emulator [default: ares, and without prefixes cen64 too for the CPU's rows]
    #[arg(long, value_enum)]
    on: Option<Emulator>,
    /// Turn ares's recompilers off
    #[arg(long)]
    interpreter: bool,
    /// Fail after this much wall time in an emulator
    #[arg(long, value_name = "SECONDS", value_parser = script::seconds, default_value = "1800")]
    timeout: f64,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let rom = cartridge::locate(self.rom.as_deref())?;
        let emulators = match self.on {
            None if self.prefixes.is_empty() => vec![Emulator::Ares, Emulator::Cen64],
            choice => vec![choice.unwrap_or_default()],
        };
        let measure = |emulator| {
            eprintln!("Measuring in {emulator}");
            let mut run = Run::new(emulator, ["bench"]);
            run.words.extend(self.prefixes.iter().cloned());
            if emulator == Emulator::Cen64 && self.prefixes.is_empty() {
                run.words.push("cen64".into());
            }
            run.interpreter = self.interpreter;
            run.timeout = Some(Duration::from_secs_f64(self.timeout));
            Results::measure(&run, &rom)
        };
        // Emulated time does not depend on the host's load, so the emulators run side by side.
        let mut results = Results::default();
        thread::scope(|scope| {
            let start = |emulator| scope.spawn(move || measure(emulator));
            let threads: Vec<_> = emulators.into_iter().map(start).collect();
            for thread in threads {
                let joined = thread.join().unwrap_or_else(|panic| resume_unwind(panic));
                results.0.extend(joined?.0);
            }
            anyhow::Ok(())
        })?;
        if let Some(path) = self.csv {
            files::write(&path, results.to_csv().as_bytes())?;
        }
        super::print(&results.to_table())
    }
}
