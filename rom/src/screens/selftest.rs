//! Runs the checks and gives a verdict, on the screen and in the log.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use n64::println;
use rcp::Rgba32;

use crate::shell::hud::{self, Anchor, Font};
use crate::shell::{Check, Outcome, Shell, compact, picked};

const PAGE_LINES: usize = 14;

/// Words are prefixes of the names to run.
pub fn run(shell: &mut Shell, all: &[&[Check]], words: &[&str]) -> Outcome {
    let all = all.iter().copied().flatten();
    let checks: Vec<_> = all.filter(|check| picked(check.name, words)).collect();
    ensure!(
        !checks.is_empty(),
        "no check's name starts with {}",
        words.join(" or ")
    );
    let mut results = Vec::with_capacity(checks.len());
    for (done, check) in checks.iter().enumerate() {
        shell.show_progress("Self-test", check.name, done, checks.len());
        let outcome = shell.audit(check.run).map(drop);
        shell.queue.finish();
        match &outcome {
            Ok(()) => println!("ok   {}", check.name),
            Err(failure) => println!("FAIL {}: {failure}", check.name),
        }
        results.push((check.name, outcome));
        if shell.start_pressed() {
            return Ok(());
        }
    }
    let failed = results
        .iter()
        .filter(|(_, outcome)| outcome.is_err())
        .count();
    let verdict = format!("{} passed, {failed} failed", results.len() - failed);
    println!("{verdict}");
    if shell.attended {
        browse(shell, &verdict, results);
        return Ok(());
    }
    ensure!(failed == 0, "the self-test failed");
    Ok(())
}

fn browse(shell: &mut Shell, verdict: &str, mut results: Vec<(&str, Outcome)>) {
    compact::sort_by_key(&mut results, |(_, outcome)| outcome.is_ok());
    let mut lines: Vec<(Rgba32, String)> = Vec::new();
    for (name, outcome) in results {
        let (color, text) = match outcome {
            Ok(()) => (hud::GREEN, format!("ok   {name}")),
            Err(failure) => (hud::RED, format!("FAIL {name}\n{failure}")),
        };
        lines.extend(hud::wrap(&text, hud::COLUMNS).map(|line| (color, line.into())));
    }
    let pages: Vec<_> = lines.chunks(PAGE_LINES).collect();
    shell.leaf_through(pages.len(), |hud, page| {
        hud.title("Self-test");
        hud.write(
            Font::Small,
            Anchor::Right(hud::RIGHT),
            hud::TOP + 2,
            lines[0].0,
            verdict,
        );
        for ((color, line), y) in pages[page].iter().zip((42..).step_by(11)) {
            hud.text(hud::LEFT, y, *color, line);
        }
        hud.buttons(&[
            ("Left/Right", &format!("page {}/{}", page + 1, pages.len())),
            ("Start", "menu"),
        ]);
    });
}
