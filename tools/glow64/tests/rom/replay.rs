//! The Voodoo's traces give the same frames on the console as on the host, with both back ends.

use std::fs;

use glow64::emulator::Emulator;
use glow64::replay::{Renderer, Session, on_host, read_trace};
use sst1::random::{Modes, Random};
use sst1::reg;
use sst1::trace::{Header, Record, Trace};

use crate::harness::{cartridge, checkout};

/// The name and bytes of each trace in a folder. `sst1`'s own tests hold the host to their manifests.
fn traces_in(folder: &str) -> Vec<(String, Vec<u8>)> {
    let entries = fs::read_dir(checkout().join("crates/sst1/traces").join(folder)).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "gz"));
    paths.sort();
    paths
        .iter()
        .map(|path| (path.display().to_string(), read_trace(path).unwrap()))
        .collect()
}

/// Zeroing 2 MiB takes the console longer than most traces do, so those without texels get none.
fn parse(bytes: &[u8]) -> Trace<'_> {
    let mut trace = Trace::parse(bytes).unwrap();
    let downloads = |&record| matches!(Record::parse(record), Ok(Record::Write(reg::TEXTURE.., _)));
    if !trace.records.iter().any(downloads) {
        trace.config.texture_bytes = 64;
    }
    trace
}

fn frames_match(emulator: Emulator, backend: Renderer) {
    let mut files = traces_in("cases");
    files.extend(traces_in("bench"));
    assert_eq!(files.len(), 68);
    for (seed, modes) in [(1, Modes::Common), (2, Modes::Any)] {
        files.push((
            format!("seed {seed}"),
            Random::new(seed, 128, 64, modes).trace(40),
        ));
    }
    let traces: Vec<_> = files.iter().map(|(_, bytes)| parse(bytes)).collect();
    let session = Session {
        emulator,
        backend,
        keep_pixels: false,
    };
    let played = session
        .play(&cartridge(), &traces)
        .unwrap_or_else(|error| panic!("{error:#}"));
    let wrong: Vec<_> = (files.iter().zip(&traces).zip(played))
        .filter(|((_, trace), found)| {
            let expected = on_host(trace).unwrap();
            (found.color_crc32, found.aux_crc32) != (expected.color_crc32, expected.aux_crc32)
        })
        .map(|(((name, _), _), _)| name)
        .collect();
    assert!(wrong.is_empty(), "these differ from the host: {wrong:#?}");
}

#[test]
fn cpu_in_ares() {
    frames_match(Emulator::Ares, Renderer::Cpu);
}

#[test]
fn rsp_in_ares() {
    frames_match(Emulator::Ares, Renderer::Rsp);
}

#[test]
fn cpu_in_cen64() {
    frames_match(Emulator::Cen64, Renderer::Cpu);
}

#[test]
fn rsp_in_cen64() {
    frames_match(Emulator::Cen64, Renderer::Rsp);
}

#[test]
fn a_640x480_frame_comes_back_whole() {
    let bytes = Random::new(3, 640, 480, Modes::Common).trace(3);
    let trace = Trace::parse(&bytes).unwrap();
    let session = Session {
        emulator: Emulator::Ares,
        backend: Renderer::default(),
        keep_pixels: true,
    };
    let played = session.play(&cartridge(), &[trace]).unwrap();
    assert!(played[0].pixels == on_host(&trace).unwrap().pixels);
    assert!(played[0].time.is_some_and(|time| !time.is_zero()));
}

#[test]
fn the_expansion_pak_keeps_four_large_textures_decoded() {
    const DECODED_BYTES: u32 = 257 * 256 * 8;
    let mut writes = vec![
        (reg::FBI_INIT1, 1 << 4),
        (reg::FBI_INIT2, 1 << 11),
        (reg::VIDEO_DIMENSIONS, 16 << 16 | 63),
        (reg::FBZ_MODE, 0x200),
        // The texel as it is, from the 256x256 level of an RGB565 texture.
        (reg::FBZ_COLOR_PATH, 0x0800_0005),
        (reg::TEXTURE_MODE, 0x0824_1A00),
        (reg::VERTEX_BX, 8 * 16),
        (reg::VERTEX_CY, 8 * 16),
    ];
    for turn in 0..12 {
        writes.extend([
            (reg::TEX_BASE_ADDR, (turn % 4) << 14),
            (reg::TRIANGLE_CMD, 0),
        ]);
    }
    let header = Header {
        width: 64,
        height: 16,
        records: writes.len() as u32,
    };
    let records = writes
        .into_iter()
        .flat_map(|(address, data)| Record::Write(address, data).to_bytes());
    let bytes = Vec::from_iter(header.to_bytes().into_iter().chain(records));
    let session = Session {
        emulator: Emulator::Ares,
        backend: Renderer::Rsp,
        keep_pixels: false,
    };
    let played = session
        .play(&cartridge(), &[Trace::parse(&bytes).unwrap()])
        .unwrap();
    let mut statistics = played[0].statistics.iter();
    let moved = statistics.find_map(|line| line.strip_prefix("dma_bytes="));
    // Each decoding also reads a quarter as much as it writes.
    let decodings = moved.unwrap().parse::<u32>().unwrap() / (DECODED_BYTES * 5 / 4);
    assert_eq!(decodings, 4);
}
