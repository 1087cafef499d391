//! Glide programs in C. Only these tests need clang, so they are run by name:
//! `cargo test --test rom glide_c -- --ignored`.

use std::path::PathBuf;
use std::process::Command;

use glow64::emulator::{Emulator, Outcome, Run};

use crate::harness::{assert_golden_image, checkout, glow64, start, succeed};

/// The variables that end the example after a frame, which is drawn at the console's size.
const FIRST_FRAME: [(&str, &str); 2] = [("GLIDE_STOP", "1"), ("GLIDE_SIZE", "320x240")];

fn rom(package: &str) -> PathBuf {
    let path = checkout().join(format!("build/{package}.z64"));
    succeed(glow64().args(["build", "-p", package, "-o"]).arg(&path));
    path
}

fn has_line(outcome: &Outcome, text: &str) -> bool {
    outcome.log.lines.iter().any(|line| line.contains(text))
}

#[test]
#[ignore = "needs clang"]
fn the_example_draws_its_golden_frame_on_the_host_and_in_ares() {
    let folder = tempfile::tempdir().unwrap();
    let [frame, trace, replayed] =
        ["frame_0001.png", "trace", "replayed.png"].map(|name| folder.path().join(name));
    succeed(
        Command::new(env!("CARGO"))
            .current_dir(checkout())
            .args(["run", "-p", "glow64-glide-example"])
            .envs(FIRST_FRAME)
            .env("GLIDE_FRAMES", folder.path())
            .env("GLIDE_TRACE", &trace),
    );
    succeed(
        glow64()
            .arg("replay")
            .arg(&trace)
            .arg("--png")
            .arg(&replayed),
    );
    let mut on_host = image::open(frame).unwrap().into_rgb8();
    assert!(
        on_host == image::open(replayed).unwrap().into_rgb8(),
        "the trace draws another frame"
    );
    // The console shows five bits of green.
    on_host
        .iter_mut()
        .for_each(|level| *level = *level & 0xF8 | *level >> 5);
    assert_golden_image(&on_host, "glide_crates");

    let rom = rom("glow64-glide-example");
    let outcome = start(
        &Run::new(Emulator::Ares, ["GLIDE_STOP=1", "GLIDE_FRAMES=1"]),
        &rom,
    );
    outcome.check().unwrap();
    assert_golden_image(
        &outcome.log.frame("frame_0001").unwrap().to_image(),
        "glide_crates",
    );
}

#[test]
#[ignore = "needs clang"]
fn the_calls_and_the_libc_pass_their_checks_in_ares() {
    let rom = rom("glow64-glide-checks");
    let outcome = start(&Run::new(Emulator::Ares, ["all"]), &rom);
    outcome.check().unwrap();
    assert!(has_line(&outcome, "libc: 0 failed"));

    let script = "expect press; press A; press Stick-Left; press B; expect ended";
    let run = Run {
        script: script.parse().unwrap(),
        ..Run::new(Emulator::Ares, ["keys"])
    };
    assert!(has_line(&start(&run, &rom), "keys: 32 0 75 27"));

    // The program goes on after a screen that does not fit, and is busy while its words are shown.
    let run = Run {
        script: "expect did not open; wait 0.1; screenshot words; quit"
            .parse()
            .unwrap(),
        ..Run::new(Emulator::Ares, ["large"])
    };
    let outcome = start(&run, &rom);
    outcome.check().unwrap();
    assert!(has_line(&outcome, "640x480: the heap has no room"));
    let screen = &outcome.script_screenshots[0].1;
    assert!(screen.pixels().filter(|pixel| pixel[1] > 128).count() > 1000);

    let outcome = start(&Run::new(Emulator::Ares, ["fatal"]), &rom);
    let error = format!("{:#}", outcome.check().unwrap_err());
    assert!(
        error.contains("grCullMode: 7 is not a valid cull mode"),
        "{error}"
    );
}
