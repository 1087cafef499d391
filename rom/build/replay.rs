//! The Voodoo's benchmark traces, recompressed, with the CRC that each must give.

use std::fmt::Write;
use std::fs;
use std::io::Read;
use std::path::Path;

use anyhow::Context;
use flate2::Compression;
use flate2::read::{DeflateEncoder, GzDecoder};

const FOLDER: &str = "../crates/sst1/traces/bench";

pub fn build(out: &Path) -> anyhow::Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut source = String::new();
    for line in fs::read_to_string(format!("{FOLDER}/manifest.tsv"))?
        .lines()
        .skip(1)
    {
        let (name, crc) = line
            .split('\t')
            .next()
            .zip(line.split('\t').nth(3))
            .context("a short manifest line")?;
        let mut trace = Vec::new();
        GzDecoder::new(fs::File::open(format!("{FOLDER}/{name}.trace.gz"))?)
            .read_to_end(&mut trace)?;
        // The whole ROM is in RAM. Like bytes of the 8-byte records compress better side by side.
        let columns: Vec<u8> = (0..8)
            .flat_map(|column| trace.iter().skip(column).step_by(8).copied())
            .collect();
        let mut packed = Vec::new();
        DeflateEncoder::new(columns.as_slice(), Compression::best()).read_to_end(&mut packed)?;
        fs::write(out.join(format!("{name}.deflate")), packed)?;
        writeln!(
            source,
            r#"const {}: Frame = Frame {{ packed: include_bytes!("{name}.deflate"), crc: 0x{crc} }};"#,
            name.to_uppercase()
        )?;
    }
    Ok(fs::write(out.join("voodoo_frames.rs"), source)?)
}
