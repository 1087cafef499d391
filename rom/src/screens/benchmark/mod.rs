//! Runs the benchmarks, and gets the figures out of the machine.

mod chart;
mod csv;
mod qr;

use alloc::format;
use alloc::vec::Vec;

use n64::{log, println};

use crate::shell::hud::{self, Anchor, Font};
use crate::shell::report::Row;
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
    let mut report = Report::default();
    for (done, bench) in benches.iter().enumerate() {
        shell.show_progress("Benchmark", bench.name, done, benches.len());
        measure(shell, bench, &mut report);
        if shell.start_pressed() {
            return Ok(());
        }
    }
    let rows = report.rows;
    if shell.attended {
        present(shell, &rows);
        return Ok(());
    }
    for Row {
        name, unit, spread, ..
    } in &rows
    {
        if let Some(spread) = spread {
            println!("@bench {name},{:.3},{unit}", spread.median);
        }
    }
    ensure!(
        rows.iter().all(|row| row.right),
        "a benchmark's result was wrong"
    );
    Ok(())
}

fn measure(shell: &mut Shell, bench: &Bench, report: &mut Report) {
    let first = report.rows.len();
    let outcome = (bench.run)(shell, report);
    shell.queue.finish();
    if let Err(failure) = &outcome {
        println!("WRONG {}: {failure}", bench.name);
        if report.rows.len() == first {
            report.samples(bench.name, "", []);
        }
    }
    report.rows[first..]
        .iter_mut()
        .for_each(|row| row.right = outcome.is_ok());
}

fn present(shell: &mut Shell, rows: &[Row]) {
    let machine = csv::machine();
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
    let codes = qr::paged(&text);
    let count = 1 + lists.len() + codes.len();
    shell.leaf_through(count, |hud, page| {
        match page.checked_sub(1) {
            None => {
                chart::headline(hud, rows);
                hud.text(hud::LEFT, 177, hud::GREY, &machine);
                hud.text(hud::LEFT, 188, hud::GREY, &sent);
            }
            Some(list) if list < lists.len() => chart::list(hud, lists[list], rows),
            Some(later) => return qr::draw(hud, &codes, later - lists.len()),
        }
        hud.title("Benchmark");
        let wrong = rows.iter().filter(|row| !row.right).count();
        let (color, verdict) = match wrong {
            0 => (hud::GREEN, "all results right".into()),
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
