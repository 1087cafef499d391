//! Compares our assembler with libdragon's GNU as, instruction for instruction.
//!
//! Usage: `libdragon-instructions SOURCE.S TEXT.bin SYMBOLS`, where the last two are `objcopy`'s and
//! `nm`'s output for what `n64.mk` made of the source.

use std::collections::{BTreeMap, BTreeSet};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [source, text, symbols] = &arguments[..] else {
        bail!("usage: libdragon-instructions SOURCE.S TEXT.bin SYMBOLS");
    };
    let ours = rspasm::Assembler::open(source)?.overlay()?;
    let symbols = fs::read_to_string(symbols)?;
    let symbols: BTreeMap<&str, u32> = symbols.lines().filter_map(symbol).collect();
    let start = symbols.get("_ovl_text_start").context("not an overlay")? & 0xFFF;
    let mut theirs = fs::read(text)?.split_off(start as usize);
    theirs.resize(theirs.len().next_multiple_of(8), 0);
    ensure!(
        theirs.len() == ours.text.len(),
        "{source}: GNU as gives {} bytes and ours {}",
        theirs.len(),
        ours.text.len()
    );

    // Labels lie elsewhere behind libdragon's dispatcher, so an address may differ as one does.
    let moves: BTreeSet<u32> = (ours.symbols.iter())
        .filter_map(|(name, &address)| Some(symbols.get(&**name)?.wrapping_sub(address as u32)))
        .collect();
    let mut moved = 0;
    for (index, (our, their)) in words(&ours.text).zip(words(&theirs)).enumerate() {
        ensure!(
            our == their
                || moves
                    .iter()
                    .any(|&distance| with_address_moved(our, distance) == their),
            "{source}: instruction {index} is {their:08x} from GNU as and {our:08x} from ours"
        );
        moved += usize::from(our != their);
    }
    let count = theirs.len() / 4;
    println!(
        "ok {}: {count} instructions agree, {moved} with another address",
        ours.name
    );
    Ok(())
}

fn symbol(line: &str) -> Option<(&str, u32)> {
    let [address, _kind, name] = line.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    Some((name, u64::from_str_radix(address, 16).ok()? as u32))
}

fn words(text: &[u8]) -> impl Iterator<Item = u32> {
    text.as_chunks()
        .0
        .iter()
        .map(|&word| u32::from_be_bytes(word))
}

/// `word` with the address that it holds `distance` bytes further on.
fn with_address_moved(word: u32, distance: u32) -> u32 {
    let distance = distance as i16 as u32;
    let (mask, step) = match word >> 26 {
        // j and jal
        2 | 3 => (0x3FF, (distance as i32 >> 2) as u32),
        // addi, addiu, ori, and scalar loads and stores
        8 | 9 | 13 | 32..=43 => (0xFFFF, distance),
        _ => return word,
    };
    word & !mask | word.wrapping_add(step) & mask
}
