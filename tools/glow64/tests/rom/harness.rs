//! Running the cartridge, and comparing its frames with golden images.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use glow64::emulator::{Emulator, Outcome, Run};
use glow64::files;
use glow64::log::Log;

/// The root of the workspace.
pub fn checkout() -> &'static Path {
    let tool = Path::new(env!("CARGO_MANIFEST_DIR"));
    tool.ancestors().nth(2).expect("the tool is in tools/")
}

/// The ROM that ships.
pub fn cartridge() -> PathBuf {
    let path = checkout().join("build/glow64.z64");
    assert!(path.exists(), "{} is missing: run `make`", path.display());
    path
}

/// The command, to be run at the root of the workspace.
pub fn glow64() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_glow64"));
    command.current_dir(checkout());
    command
}

/// Runs `command`, which must succeed, and returns its standard error.
pub fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?} failed:\n{stderr}");
    stderr.into()
}

/// The log of the cartridge, started with the launch words in `words`. The run must end well.
pub fn log_of(emulator: Emulator, words: &str) -> Log {
    finish(&Run::new(emulator, words.split_whitespace())).log
}

/// Carries out `run` on the cartridge; it must end well.
pub fn finish(run: &Run) -> Outcome {
    let outcome = start(run, &cartridge());
    outcome.check().unwrap_or_else(|error| panic!("{error:#}"));
    outcome
}

/// Carries out `run` on any ROM, however it ends. The log is shown if the test fails.
pub fn start(run: &Run, rom: &Path) -> Outcome {
    let outcome = run.start(rom).unwrap_or_else(|error| panic!("{error:#}"));
    println!("{} said:\n{}", run.emulator, outcome.log.lines.join("\n"));
    outcome
}

/// Compares the frame `name` in `log` with `golden/NAME.png`, pixel for pixel.
///
/// With `GLOW64_UPDATE_GOLDEN=1` the frame replaces that file.
pub fn assert_golden(log: &Log, name: &str) {
    let frame = log
        .frame(name)
        .unwrap_or_else(|| panic!("the ROM dumped no frame `{name}`"));
    assert_golden_image(&frame.to_image(), name);
}

/// [`assert_golden`], for a picture from anywhere.
pub fn assert_golden_image(actual: &image::RgbImage, name: &str) {
    let golden = checkout().join(format!("tools/glow64/tests/rom/golden/{name}.png"));
    if env::var_os("GLOW64_UPDATE_GOLDEN").is_some_and(|value| value == "1") {
        return files::write_png(&golden, actual).unwrap();
    }
    let difference = match image::open(&golden).map(image::DynamicImage::into_rgb8) {
        Ok(expected) if expected == *actual => return,
        Ok(expected) => {
            let pairs = expected.pixels().zip(actual.pixels());
            format!("{} pixels differ", pairs.filter(|(a, b)| a != b).count())
        }
        Err(error) => error.to_string(),
    };
    let saved = checkout().join(format!("build/failed/{name}.png"));
    files::write_png(&saved, actual).unwrap();
    panic!(
        "{} is not {} ({difference}); if it is right, run again with GLOW64_UPDATE_GOLDEN=1",
        saved.display(),
        golden.display()
    );
}
