//! The Voodoo's benchmark traces, as files in the ROM, with the CRC that each must give.

use std::fmt::Write;
use std::fs;
use std::io::Read;
use std::path::Path;

use anyhow::Context;
use flate2::read::GzDecoder;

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
        assets::rom::bytes(&format!("traces/{name}"), &trace)?;
        writeln!(
            source,
            r#"const {}: Frame = Frame {{ file: "traces/{name}", crc: 0x{crc} }};"#,
            name.to_uppercase()
        )?;
    }
    Ok(fs::write(out.join("voodoo_frames.rs"), source)?)
}
