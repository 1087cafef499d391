//! What all screens share, and the way from one to the next.
//!
//! A screen is a `fn(&mut Shell, words) -> Outcome`. From the menu it gets no words and returns
//! when Start is pressed. When launch words started it, its return also ends `glow64 run`.

#[macro_use]
mod outcome;
mod report;

use alloc::vec::Vec;

use n64::launch::Launch;
use n64::{Audio, Console, Display, Pads, Queue, log, println};

pub use outcome::{Failure, Outcome};
pub use report::{Bench, Report};

/// One test that the cartridge runs on itself.
pub struct Check {
    /// `area/what`; `selftest PREFIX` picks by its start.
    pub name: &'static str,
    pub run: fn(&mut Shell) -> Outcome,
}

pub struct Shell {
    pub display: Display,
    pub queue: Queue,
    pub pads: Pads,
    pub audio: Audio,
}

impl Shell {
    pub fn new(console: Console) -> Self {
        let Console {
            display,
            queue,
            pads,
            audio,
            ..
        } = console;
        Self {
            display,
            queue,
            pads,
            audio,
        }
    }
}

fn picked(name: &str, prefixes: &[&str]) -> bool {
    prefixes.is_empty() || prefixes.iter().any(|prefix| name.starts_with(prefix))
}

fn self_test(shell: &mut Shell, prefixes: &[&str]) -> Outcome {
    let (mut passed, mut failed) = (0, 0);
    for check in crate::CHECKS
        .iter()
        .copied()
        .flatten()
        .filter(|check| picked(check.name, prefixes))
    {
        match (check.run)(shell) {
            Ok(()) => {
                passed += 1;
                println!("ok   {}", check.name)
            }
            Err(failure) => {
                failed += 1;
                println!("FAIL {}: {failure}", check.name)
            }
        }
    }
    println!("{passed} passed, {failed} failed");
    ensure!(failed == 0 && passed > 0, "the self-test failed");
    Ok(())
}

fn benchmark(shell: &mut Shell, prefixes: &[&str]) -> Outcome {
    for bench in crate::BENCHES.iter().copied().flatten() {
        if picked(bench.name, prefixes) || (bench.in_cen64 && prefixes == ["cen64"]) {
            let mut report = Report::default();
            let outcome = (bench.run)(shell, &mut report);
            for row in report.rows {
                if let Some(spread) = row.spread {
                    println!("@bench {},{:.3},{}", row.name, spread.median, row.unit);
                }
            }
            outcome?;
        }
    }
    Ok(())
}

pub fn run(mut shell: Shell) -> ! {
    let launch = Launch::get();
    let words: Vec<&str> = launch.words().collect();
    let (name, rest) = words.split_first().unwrap_or((&"showcase", &[]));
    let screen: fn(&mut Shell, &[&str]) -> Outcome = match *name {
        "selftest" => self_test,
        "bench" => benchmark,
        "lab" => crate::lab::run,
        "voodoo" => crate::voodoo_scene::run,
        "replay" => crate::replay::run,
        _ => crate::showcase::run,
    };
    let outcome = screen(&mut shell, rest);
    if let Err(failure) = &outcome {
        println!("error: {failure}");
    }
    log::exit(outcome.is_err().into());
    loop {
        shell.display.wait_for_blank();
    }
}
