//! The cartridge as someone with a controller meets it.

use std::collections::BTreeMap;

use glow64::emulator::{Emulator, Outcome, Run};
use image::RgbImage;

use crate::harness::{cartridge, finish, start};

fn play(words: &str, script: &str) -> Outcome {
    let script = script.parse().unwrap();
    let outcome = finish(&Run {
        script,
        ..Run::new(Emulator::Ares, words.split_whitespace())
    });
    for complaint in [
        "validator:",
        "outside the safe area",
        "error:",
        "WRONG",
        "FAIL",
    ] {
        assert!(
            !outcome.log.contains(complaint),
            "the log has `{complaint}`"
        );
    }
    outcome
}

#[test]
fn it_boots_into_the_showcase_and_any_port_walks_the_screens() {
    play(
        "",
        "expect screen showcase; expect Title; press 4:Start until screen menu;
         press 2:Down until chosen lab; press 2:A until screen lab; wait 0.2; press 3:Start until screen menu;
         press Stick-Down until chosen voodoo; press A until screen voodoo; wait 1; press Start until screen menu;
         press Up until chosen lab; press Up until chosen showcase; press Up until chosen selftest;
         press A until screen selftest; expect ok; press Start until screen menu;
         press Down until chosen showcase; press A until screen showcase; quit",
    );
}

#[test]
fn the_self_test_screen_shows_its_verdict() {
    let outcome = play(
        "validate menu runtime",
        "expect screen menu; press Up until chosen selftest; press A until screen selftest; expect page 1/;
         wait 0.1; screenshot verdict; press Start until screen menu; quit",
    );
    assert!(outcome.log.contains(" passed, 0 failed"));
    let green = outcome.script_screenshots[0]
        .1
        .pixels()
        .filter(|pixel| pixel[1] > 200 && pixel[0] < 140);
    assert!(green.count() > 1000);
}

fn scan(picture: &RgbImage) -> Option<String> {
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    let mut prepared = rqrr::PreparedImage::prepare_from_greyscale(width, height, |x, y| {
        picture[(x as u32, y as u32)][1]
    });
    let (code, text) = prepared.detect_grids().first()?.decode().ok()?;
    assert!(code.version.0 <= 10);
    Some(text)
}

#[test]
fn the_benchmark_screen_gives_the_same_medians_in_the_log_and_in_qr_codes() {
    let pages: String = (0..4)
        .map(|page| format!("press Left until page; screenshot p{page};"))
        .collect();
    let outcome = play(
        "validate menu convert dma clamp rdp_ cpu_memory bank memory merge_sparse record sst1_rsp_gouraud",
        &format!(
            "expect screen menu; press Up until chosen selftest; press Up until chosen bench;
             press A until screen bench; expect page 1/; {pages} press Start until screen menu; quit"
        ),
    );
    let lines = outcome
        .log
        .lines
        .iter()
        .skip_while(|line| !line.starts_with("# glow64"));
    let csv: String = lines
        .take_while(|line| !line.starts_with("page"))
        .map(|line| format!("{line}\n"))
        .collect();
    assert!(
        csv.contains("NTSC 4 MiB emu\nname,min,median,max,unit,right,predicted\n"),
        "{csv}"
    );
    let rows: Vec<Vec<&str>> = csv
        .lines()
        .skip(2)
        .map(|line| line.split(',').collect())
        .collect();
    let row = |name| rows.iter().find(|row| row[0] == name).expect(name);
    let figure = |name, column: usize| row(name)[column].parse::<f32>().expect(name);
    // A console's DMA is slower than ares's, and an emulator cannot time the RDP.
    assert!(figure("convert_rsp", 6) > figure("convert_rsp", 2));
    assert_eq!(row("rdp_blend_32")[1..6], ["", "", "", "ms", "1"]);
    assert!((5.0..6.0).contains(&figure("rdp_blend_32", 6)));
    assert_eq!(row("memory_layer")[5], "", "it looks at no pixel");

    let mut codes = BTreeMap::new();
    for text in outcome
        .script_screenshots
        .iter()
        .filter_map(|(_, picture)| scan(picture))
    {
        let (heading, body) = text.split_once(' ').unwrap();
        let number: u32 = heading[..heading.find('/').unwrap()].parse().unwrap();
        codes.insert(number, body.to_owned());
    }
    assert!(codes.len() > 1, "the text must go on in a second code");
    let scanned: String = codes.into_values().collect();
    let machine = csv.lines().next().unwrap()[2..].to_uppercase();
    let words = scanned.strip_prefix(&machine).expect(&scanned);
    assert!(words.starts_with(" CONVERT "), "{scanned}");
    let medians = words
        .split_whitespace()
        .filter(|word| !word.starts_with(char::is_alphabetic))
        .map(|word| if word == "-" { "" } else { word });
    assert!(medians.eq(rows.iter().map(|row| row[2])), "{scanned}");
}

#[test]
fn faults_end_on_a_screen_that_names_them() {
    for (fault, message) in [
        ("panic", "asked for a panic"),
        ("address", " in glow64_rom::screens::faults::run; ra "),
        ("memory", "out of memory"),
        ("stack", "stack overflow"),
        (
            "program",
            "RSP makes no progress in a test program; RSP status",
        ),
        (
            "overlay",
            "RSP makes no progress in a test overlay; RSP status",
        ),
        ("rdp", "RDP status"),
    ] {
        let outcome = start(
            &Run {
                screenshot: true,
                ..Run::new(Emulator::Ares, ["fault", fault])
            },
            &cartridge(),
        );
        let crash = outcome.log.crash.unwrap_or_default();
        assert!(crash.contains(message), "{fault} gave `{crash}`");
        let screenshot = outcome.screenshot.unwrap();
        let ink = screenshot.pixels().filter(|pixel| pixel[1] > 200).count();
        assert!(
            (1000..40_000).contains(&ink),
            "{fault} left {ink} white pixels"
        );
    }
}

#[test]
fn an_unknown_launch_word_is_refused_with_the_choices() {
    let outcome = start(&Run::new(Emulator::Ares, ["lob"]), &cartridge());
    assert_eq!(outcome.log.exit, Some(1));
    assert!(
        outcome
            .log
            .contains("there is no screen `lob`: use one of showcase, lab")
    );
}
