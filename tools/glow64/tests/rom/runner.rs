//! `glow64 run` itself, on the ROM in `rom/examples/probe.rs`.

use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;

use glow64::emulator::{Emulator, Ending, Memory, Outcome, Run, Tv};

use crate::harness::{checkout, glow64, start, succeed};

static PROBE: LazyLock<PathBuf> = LazyLock::new(|| {
    let rom = checkout().join("build/probe.z64");
    succeed(
        glow64()
            .args(["build", "-p", "glow64-rom", "--example", "probe", "-o"])
            .arg(&rom),
    );
    rom
});

fn scripted(emulator: Emulator, script: &str) -> Outcome {
    let mut run = Run::new(emulator, ["pads"]);
    run.script = script.parse().unwrap();
    let outcome = start(&run, &PROBE);
    outcome.check().unwrap();
    outcome
}

/// Presses each button in turn, and expects the ROM to see that one alone.
fn each_button(port: usize) -> String {
    let buttons = [
        ("A", "8000 0 0"),
        ("B", "4000 0 0"),
        ("Z", "2000 0 0"),
        ("Start", "1000 0 0"),
        ("Up", "0800 0 0"),
        ("Down", "0400 0 0"),
        ("Left", "0200 0 0"),
        ("Right", "0100 0 0"),
        ("L", "0020 0 0"),
        ("R", "0010 0 0"),
        ("C-Up", "0008 0 0"),
        ("C-Down", "0004 0 0"),
        ("C-Left", "0002 0 0"),
        ("C-Right", "0001 0 0"),
        ("Stick-Up", "0000 0 1"),
        ("Stick-Down", "0000 0 -1"),
        ("Stick-Left", "0000 -1 0"),
        ("Stick-Right", "0000 1 0"),
    ];
    let step = |(button, state)| format!("press {port}:{button} until pad {port} {state};");
    buttons.map(step).concat()
}

#[test]
fn every_button_reaches_the_rom() {
    scripted(Emulator::Ares, &(each_button(1) + &each_button(4) + "quit"));
    scripted(Emulator::Cen64, &(each_button(1) + "quit"));
}

#[test]
fn short_presses_are_seen_apart_and_the_screen_is_captured() {
    for emulator in [Emulator::Ares, Emulator::Cen64] {
        let outcome = scripted(emulator, "press A; press A; screenshot white; quit");
        let (down, up) = ("pad 1 8000 0 0", "pad 1 0000 0 0");
        assert_eq!(outcome.log.lines, [down, up, down, up], "{emulator}");
        let (_, screen) = &outcome.script_screenshots[0];
        assert_eq!(screen.dimensions(), (640, 480));
        assert!(
            screen[(320, 240)].0.iter().all(|&level| level >= 248),
            "{emulator}"
        );
    }
}

#[test]
fn the_rom_gets_its_words_payload_and_console() {
    for (emulator, memory, tv, machine) in [
        (Emulator::Ares, None, Tv::Ntsc, "NTSC 4 MiB"),
        (Emulator::Ares, Some(Memory::Expanded), Tv::Pal, "PAL 8 MiB"),
        (Emulator::Cen64, None, Tv::Mpal, "MPAL 8 MiB"),
    ] {
        let mut run = Run::new(emulator, ["report", "two words"]);
        (run.memory, run.tv, run.payload) = (memory, tv, vec![1, 2, 3]);
        let outcome = start(&run, &PROBE);
        outcome.check().unwrap();
        assert_eq!(
            outcome.log.value("words "),
            Some(r#"["report", "two words"]"#)
        );
        assert_eq!(outcome.log.value("payload "), Some("[1, 2, 3]"));
        assert_eq!(outcome.log.value("machine "), Some(machine));
    }
}

#[test]
fn a_status_a_panic_or_a_cache_warning_fails_the_run() {
    for (word, complaint) in [
        ("fail", "status 7"),
        ("panic", "crashed"),
        ("stale", "cache warning"),
    ] {
        let error = start(&Run::new(Emulator::Ares, [word]), &PROBE)
            .check()
            .unwrap_err();
        assert!(error.to_string().contains(complaint), "{error}");
    }
}

#[test]
fn a_cut_off_rom_is_refused() {
    let whole = glow64::files::read(&PROBE, 64).unwrap();
    let cut = tempfile::NamedTempFile::new().unwrap();
    for length in [0x800, 0x1000, 0x1910, 0x1940, whole.len() / 2] {
        std::fs::write(&cut, &whole[..length]).unwrap();
        let error = Run::new(Emulator::Ares, ["report"])
            .start(cut.path())
            .unwrap_err();
        assert!(
            format!("{error:#}").contains("cut off"),
            "{length}: {error:#}"
        );
    }
}

#[test]
fn seconds_pass_while_the_screen_is_black() {
    for (emulator, word) in [("ares", "black"), ("cen64", "black"), ("cen64", "no-video")] {
        let options = ["--on", emulator, "--seconds", "0.5", "--", word];
        succeed(glow64().arg("run").arg(&*PROBE).args(options));
    }
}

#[test]
fn a_time_out_names_the_text_that_never_came() {
    let limit = Duration::from_secs(1);
    let mut run = Run::new(Emulator::Cen64, ["pads"]);
    (run.script, run.timeout) = ("expect never; quit".parse().unwrap(), Some(limit));
    let outcome = start(&run, &PROBE);
    assert_eq!(outcome.ending, Ending::TimedOut(limit));
    assert!(outcome.check().unwrap_err().to_string().contains("`never`"));
}

#[cfg(target_os = "linux")]
#[test]
fn no_child_outlives_the_command() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};
    use std::{fs, thread};

    let is_running =
        |id: &str| fs::read(format!("/proc/{id}/cmdline")).is_ok_and(|line| !line.is_empty());
    for signal in [libc::SIGINT, libc::SIGKILL] {
        let temporary = tempfile::tempdir().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_glow64"));
        command.args(["run", "--on", "cen64"]).arg(&*PROBE);
        command
            .args(["--buttons", "press A"])
            .env("TMPDIR", temporary.path());
        let mut tool = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut log = BufReader::new(tool.stdout.take().unwrap()).lines();
        assert_eq!(log.next().unwrap().unwrap(), "pad 1 8000 0 0");
        let children =
            fs::read_to_string(format!("/proc/{0}/task/{0}/children", tool.id())).unwrap();
        assert_eq!(children.split_whitespace().count(), 2, "Xvfb and cen64");
        // WSL2's /tmp/.X11-unix is read-only, so Xvfb must do without a socket there.
        let xvfb = children.split_whitespace().next().unwrap();
        let arguments = fs::read_to_string(format!("/proc/{xvfb}/cmdline")).unwrap();
        let number = arguments
            .split('\0')
            .find_map(|word| word.strip_prefix(':'))
            .unwrap();
        assert!(number.len() >= 4 && !fs::exists(format!("/tmp/.X11-unix/X{number}")).unwrap());

        // SAFETY: the child has not been reaped, so the id is still its own.
        unsafe { libc::kill(tool.id() as libc::pid_t, signal) };
        assert!(!tool.wait().unwrap().success());
        let all_ended = (0..600).any(|_| {
            thread::sleep(Duration::from_millis(100));
            !children.split_whitespace().any(is_running)
        });
        assert!(all_ended, "signal {signal} left one of {children}");
        if signal == libc::SIGINT {
            assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
        }
    }
}
