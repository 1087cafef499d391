//! The Voodoo's benchmark traces, as files in the ROM, with the CRC that each must give.

use std::fmt::Write;
use std::fs;
use std::io::Read;
use std::path::Path;

use anyhow::Context;
use flate2::read::GzDecoder;

const TRACES: &str = "../crates/sst1/traces";

pub fn build(out: &Path) -> anyhow::Result<()> {
    let source = frames(&format!("{TRACES}/bench"))? + &frames(&format!("{TRACES}/states"))?;
    Ok(fs::write(out.join("voodoo_frames.rs"), source)?)
}

/// Puts the traces of a folder's manifest in the ROM, and gives a constant for each.
fn frames(folder: &str) -> anyhow::Result<String> {
    println!("cargo::rerun-if-changed={folder}");
    let manifest = fs::read_to_string(format!("{folder}/manifest.tsv"))?;
    let mut lines = manifest
        .lines()
        .map(|line| Vec::from_iter(line.split('\t')));
    let titles = lines.next().unwrap_or_default();
    let crc_column = titles.iter().position(|&title| title == "color_crc32");
    let mut source = String::new();
    for fields in lines {
        let crc = crc_column.and_then(|column| fields.get(column));
        let (name, crc) = (
            fields[0],
            crc.context("a manifest line has no color_crc32")?,
        );
        let mut trace = Vec::new();
        GzDecoder::new(fs::File::open(format!("{folder}/{name}.trace.gz"))?)
            .read_to_end(&mut trace)?;
        assets::rom::bytes(&format!("traces/{name}"), &trace)?;
        writeln!(
            source,
            r#"const {}: Frame = Frame {{ file: "traces/{name}", crc: 0x{crc} }};"#,
            name.to_uppercase()
        )?;
    }
    Ok(source)
}
