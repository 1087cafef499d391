//! `glow64 replay` on the host, as a user runs it.

use std::io::Write;
use std::process::Command;
use std::{fs, iter};

use flate2::Compression;
use flate2::write::GzEncoder;
use sst1::reg;
use sst1::trace::{Header, MAX_RECORDS, Record};

/// A 64x2 screen filled with one colour.
fn trace(last: Record) -> Vec<u8> {
    let writes = [
        (reg::FBI_INIT1, 1 << 4),
        (reg::FBI_INIT2, 1 << 11),
        (reg::VIDEO_DIMENSIONS, 2 << 16 | 63),
        (reg::FBZ_MODE, 1 << 9),
        (reg::CLIP_LEFT_RIGHT, 64),
        (reg::CLIP_LOW_Y_HIGH_Y, 2),
        (reg::COLOR1, 0xFF_0408),
        (reg::FASTFILL_CMD, 0),
    ];
    let records = writes
        .map(|(address, data)| Record::Write(address, data))
        .into_iter()
        .chain([last]);
    header(64, 2, 9)
        .into_iter()
        .chain(records.flat_map(Record::to_bytes))
        .collect()
}

fn good() -> Vec<u8> {
    trace(Record::Read(reg::FBI_PIXELS_OUT, 128))
}

fn header(width: u16, height: u16, records: u32) -> Vec<u8> {
    Header {
        width,
        height,
        records,
    }
    .to_bytes()
    .into()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// The standard output and the PNG, or else the error. An error must leave no PNG.
fn replay(bytes: &[u8], options: &[&str]) -> Result<(String, image::RgbImage), String> {
    let folder = tempfile::tempdir().unwrap();
    let (path, png) = (
        folder.path().join("my tracé"),
        folder.path().join("frame.png"),
    );
    fs::write(&path, bytes).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_glow64"));
    let output = command
        .arg("replay")
        .arg(&path)
        .arg("--png")
        .arg(&png)
        .args(options)
        .output()
        .unwrap();
    if !output.status.success() {
        assert!(!png.exists() && output.stdout.is_empty());
        return Err(String::from_utf8(output.stderr).unwrap());
    }
    Ok((
        String::from_utf8(output.stdout).unwrap(),
        image::open(png).unwrap().into_rgb8(),
    ))
}

#[test]
fn plain_and_gzip_give_the_crc_and_the_picture() {
    let crc = crc32fast::hash(&0xF821u16.to_le_bytes().repeat(128));
    for bytes in [good(), gzip(&good())] {
        let (text, image) = replay(&bytes, &[]).unwrap();
        assert_eq!(text, format!("color_crc32={crc:08x}\n"));
        assert_eq!(
            image,
            image::RgbImage::from_pixel(64, 2, [255, 4, 8].into())
        );
    }
}

#[test]
fn bad_files_are_named_and_explained() {
    let mut unknown_operation = good();
    unknown_operation[Header::BYTES + 3] = 9;
    // A gigabyte of zeros after a good trace.
    let bomb = iter::once(gzip(&good()))
        .chain(iter::repeat_n(gzip(&[0; 1 << 20]), 1024))
        .flatten()
        .collect();
    let cases: [(Vec<u8>, &str); 12] = [
        (Vec::new(), "cut off after 0 of 16 bytes"),
        (good()[..50].into(), "cut off after 50 of 88 bytes"),
        (
            gzip(&good())[..30].into(),
            "gzip file is cut off or damaged",
        ),
        (b"\x89PNG\r\n".into(), "not a Voodoo trace"),
        (gzip(b"some text, compressed"), "not a Voodoo trace"),
        (header(64, 2, MAX_RECORDS + 1), "too large"),
        (header(4000, 4000, 0), "4000x4000 screen"),
        (header(0, 240, 0), "0x240 screen"),
        (header(64, 2, 0), "must write fbiInit1"),
        (bomb, "goes on after the 9 records"),
        (unknown_operation, "operation 9"),
        (
            trace(Record::Read(reg::FBI_PIXELS_OUT, 5)),
            "expects 0x00000005",
        ),
    ];
    for (bytes, reason) in cases {
        let error = replay(&bytes, &[]).unwrap_err();
        assert!(
            error.contains("my tracé") && error.contains(reason),
            "{error}"
        );
    }
}

#[test]
fn the_host_has_no_rsp() {
    assert!(
        replay(&good(), &["--backend", "rsp"])
            .unwrap_err()
            .contains("--on ares")
    );
}
