//! Runs each group of checks on the host, and checks the host's own part.

use std::process::{Command, Output};

fn run(word: &str, variables: &[(&str, &str)]) -> (Output, String) {
    let mut program = Command::new(env!("CARGO_BIN_EXE_glide-checks"));
    program.arg(word).env("GLIDE_FILES", env!("GLIDE_FILES"));
    let output = program.envs(variables.iter().copied()).output().unwrap();
    let text = String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into();
    (output, text)
}

macro_rules! groups {
    ($($group:ident)*) => {$(
        #[test]
        fn $group() {
            let (output, text) = run(stringify!($group), &[]);
            assert!(output.status.success() && text.ends_with(": 0 failed\n"), "{text}");
        }
    )*};
}

// On the host, `libc` shows that what it expects of ours is what a real one does.
groups!(system buffers drawing combining tests_and_fog textures mipmaps two_textures files lfb scaling errors libc);

#[test]
fn a_fatal_error_ends_the_program_with_its_cause() {
    let (output, text) = run("fatal", &[]);
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(
        text,
        "grCullMode: 7 is not a valid cull mode: see glide.h\n"
    );
    let (output, text) = run("frames", &[("GLIDE_SIZE", "large")]);
    assert!(
        !output.status.success() && text.starts_with("GLIDE_SIZE is \"large\""),
        "{text}"
    );
}

#[test]
fn keys_are_those_given_and_then_escape() {
    assert!(
        run("keys", &[("GLIDE_KEYS", "ab")])
            .1
            .ends_with("keys: 97 98 27\n")
    );
}

#[test]
fn frames_are_saved_with_their_gamma_until_the_last() {
    let folder = tempfile::tempdir().unwrap();
    let frames = folder.path().join("my fr\u{e4}mes");
    let (output, text) = run(
        "frames",
        &[
            ("GLIDE_FRAMES", frames.to_str().unwrap()),
            ("GLIDE_STOP", "3"),
        ],
    );
    assert!(output.status.success(), "{text}");
    let red = |number: u32| {
        let frame = image::open(frames.join(format!("frame_000{number}.png"))).ok()?;
        Some(frame.into_rgb8()[(5, 5)][0])
    };
    assert_eq!(
        [1, 2, 3, 4].map(red),
        [Some(255), Some(66), Some(129), None]
    );
}
