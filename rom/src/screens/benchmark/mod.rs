//! Runs the benchmarks, and gets the figures out of the machine.

mod chart;
mod csv;
mod published;
mod qr;
mod runner;

use alloc::format;
use alloc::vec::Vec;

use n64::time::Instant;
use n64::{log, println};

use crate::shell::hud::{self, Anchor, Font};
use crate::shell::report::{Prediction, Row};
use crate::shell::{Bench, Outcome, Report, Shell, picked};

/// Words are prefixes of the names to run; `cen64` picks those that mean something there.
pub fn run(shell: &mut Shell, all: &[&[Bench]], words: &[&str]) -> Outcome {
    let all = all.iter().copied().flatten();
    let wanted =
        |bench: &&Bench| picked(bench.name, words) || (bench.in_cen64 && words == ["cen64"]);
    let benches: Vec<_> = all.filter(wanted).collect();
    ensure!(
        !benches.is_empty(),
        "no benchmark's name starts with {}",
        words.join(" or ")
    );
    let mut report = Report::new(runner::platform(shell));
    let began = Instant::now();
    for (done, bench) in benches.iter().enumerate() {
        shell.show_progress("Benchmark", bench.name, done, benches.len());
        if !runner::measure(shell, bench, &mut report) {
            return Ok(());
        }
    }
    if words.is_empty() {
        let seconds = began.elapsed().as_secs();
        println!("note: all benchmarks took {seconds} of the machine's seconds");
    }
    if shell.attended {
        present(shell, &report);
        return Ok(());
    }
    report.rows.iter().for_each(log_row);
    ensure!(
        report.rows.iter().all(|row| row.right != Some(false)),
        "a benchmark's result was wrong"
    );
    Ok(())
}

/// Gives `glow64 bench` the row's figures. A colon parts the row's name from the kind of figure.
fn log_row(row: &Row) {
    let Row { name, unit, .. } = row;
    if let Some(spread) = row.spread() {
        println!("@bench {name},{:.3},{unit}", spread.median);
    }
    if let Some(worst) = row.worst() {
        println!("@bench {name}:worst,{worst:.3},{unit}");
    }
    if let Prediction::Is(range) = row.prediction() {
        let unit = unit.trim_end_matches(" estimate");
        for (kind, value) in ["low", "expected", "high"].into_iter().zip(range) {
            println!("@bench {name}:{kind},{value:.3},{unit}");
        }
    }
}

fn present(shell: &mut Shell, report: &Report) {
    let rows = &report.rows[..];
    let machine = csv::machine(report.platform);
    let text = csv::table(&machine, rows);
    let cart = log::attach_usb();
    text.lines().for_each(|line| println!("{line}"));
    let sent = match (cart, log::usb()) {
        (_, Some(cart)) => format!("CSV sent over {} USB", cart.name()),
        (Some(cart), None) => format!("Nothing listens on {} USB", cart.name()),
        (None, _) if log::has_isviewer() => "CSV sent to the emulator's log".into(),
        (None, _) => "No USB flashcart: scan the QR pages".into(),
    };

    let lists: Vec<_> = rows.chunks(chart::ROWS_A_PAGE).collect();
    let codes = qr::paged(&csv::medians(&machine, rows));
    let count = 1 + lists.len() + codes.len();
    shell.leaf_through(count, |hud, page| {
        match page.checked_sub(1) {
            None => {
                chart::headline(hud, rows);
                hud.text(hud::LEFT, 177, hud::GREY, &machine);
                hud.text(hud::LEFT, 188, hud::GREY, &sent);
            }
            Some(list) if list < lists.len() => chart::list(hud, lists[list]),
            Some(later) => return qr::draw(hud, &codes, later - lists.len()),
        }
        hud.title("Benchmark");
        let wrong = rows.iter().filter(|row| row.right == Some(false)).count();
        let (color, verdict) = match wrong {
            0 => (hud::GREEN, "no result wrong".into()),
            _ => (hud::RED, format!("{wrong} results WRONG")),
        };
        hud.write(
            Font::Small,
            Anchor::Right(hud::RIGHT),
            hud::TOP + 2,
            color,
            verdict,
        );
        hud.buttons(&[
            ("Left/Right", &format!("page {}/{count}", page + 1)),
            ("Start", "menu"),
        ]);
    });
}
