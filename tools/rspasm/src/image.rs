//! Assembled microcode, checked against the memory that it may use.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::error::Parsed;
use crate::layout::{BSS, DATA, DMEM, IMEM, Layout, MEMORY_BYTES, Section, TEXT};

/// The IMEM that an overlay may use, here and on both of libdragon's branches.
pub const OVERLAY_IMEM_BYTES: usize = 3464;
/// The DMEM that an overlay may use for its header, data and bss, here and under libdragon.
pub const OVERLAY_DMEM_BYTES: usize = 3488;

/// Who else is in the RSP's memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Loaded by the dispatcher, after its own code and data.
    Overlay,
    /// Alone in IMEM and DMEM, started at offset 0.
    Program,
}

impl Kind {
    /// The bytes of IMEM and of DMEM that come first.
    pub(crate) fn reserved(self) -> (usize, usize) {
        match self {
            Self::Overlay => (
                MEMORY_BYTES - OVERLAY_IMEM_BYTES,
                MEMORY_BYTES - OVERLAY_DMEM_BYTES,
            ),
            Self::Program => (0, 0),
        }
    }
}

/// One `RSPQ_DefineCommand`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Command {
    /// The function's label.
    pub name: String,
    /// Its offset in IMEM.
    pub entry: u16,
    /// The size of its arguments.
    pub bytes: u16,
}

/// A named place in code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    /// As in the source.
    pub name: String,
    /// Its offset in IMEM.
    pub offset: u16,
}

/// Code that the microcode itself brings into IMEM by DMA.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Segment {
    /// The label that it starts with.
    pub name: String,
    /// Its offset in IMEM, a multiple of 8.
    pub offset: u16,
    /// Its instructions, padded to a multiple of 8 bytes.
    pub text: Vec<u8>,
    /// The labels in `text`, in order.
    pub labels: Vec<Label>,
}

/// The result of assembling one source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    /// The source's file name without its extension.
    pub name: String,
    /// Overlay or program.
    pub kind: Kind,
    /// The instructions that are loaded at the start, padded to a multiple of 8 bytes.
    pub text: Vec<u8>,
    /// Where in IMEM `text` goes.
    pub text_offset: u16,
    /// The labels in `text`, in order.
    pub labels: Vec<Label>,
    /// Initialised data, padded to a multiple of 8 bytes.
    pub data: Vec<u8>,
    /// Where in DMEM `data` goes.
    pub data_offset: u16,
    /// The IMEM used, segments included.
    pub imem_bytes: usize,
    /// The DMEM used, bss included.
    pub dmem_bytes: usize,
    /// The commands, in the header's order.
    pub commands: Vec<Command>,
    /// The code segments, in the source's order.
    pub segments: Vec<Segment>,
    /// Labels as the SP DMA engine takes them (DMEM from 0, IMEM from 0x1000), and `.equ` values.
    pub symbols: BTreeMap<String, i64>,
    /// The files that were read.
    pub sources: Vec<PathBuf>,
}

impl Image {
    pub(crate) fn link(
        name: String,
        kind: Kind,
        layout: Layout,
        commands: Vec<Command>,
    ) -> Parsed<Self> {
        let Layout {
            sections,
            mut symbols,
        } = layout;
        let (text_offset, data_offset) = kind.reserved();
        if kind == Kind::Overlay
            && symbols.get("_ovl_text_start") != Some(&(IMEM + text_offset as i64))
        {
            return Err("an overlay starts with `#include <rsp_queue.inc>` (in RSPL, `include \"rsp_queue.inc\"`)".into());
        }
        let imem_bytes = usage("IMEM", &sections[TEXT..], IMEM, text_offset)?;
        let dmem_bytes = usage("DMEM", &sections[DATA..=BSS], DMEM, data_offset)?;
        let labels_of = |section: &Section| {
            let labels = section.labels.iter().map(|name| Label {
                name: name.clone(),
                offset: (symbols[name] - IMEM) as u16,
            });
            Vec::from_iter(labels.filter(|label| usize::from(label.offset) >= text_offset))
        };
        let labels = labels_of(&sections[TEXT]);
        let segments = sections.iter().filter_map(|section| {
            let name = section.segment.clone()?.0;
            Some(Segment {
                name,
                offset: (section.base - IMEM) as u16,
                text: padded(&section.bytes),
                labels: labels_of(section),
            })
        });
        let segments = segments.collect();
        symbols.retain(|name, _| name.chars().all(crate::text::is_word));
        let is_label = |value: &&mut i64| (DMEM..=IMEM + MEMORY_BYTES as i64).contains(value);
        symbols
            .values_mut()
            .filter(is_label)
            .for_each(|value| *value -= DMEM);
        Ok(Self {
            name,
            kind,
            text: padded(&sections[TEXT].bytes[text_offset..]),
            text_offset: text_offset as u16,
            labels,
            data: padded(&sections[DATA].bytes[data_offset..]),
            data_offset: data_offset as u16,
            imem_bytes,
            dmem_bytes,
            commands,
            segments,
            symbols,
            sources: Vec::new(),
        })
    }
}

fn usage(memory: &str, sections: &[Section], base: i64, reserved: usize) -> Parsed<usize> {
    let end = sections.iter().map(Section::end).max().unwrap_or(base);
    let (used, budget) = ((end - base) as usize - reserved, MEMORY_BYTES - reserved);
    if used > budget {
        return Err(format!(
            "needs {used} bytes of {memory}, {} more than the {budget} it may use",
            used - budget
        ));
    }
    Ok(used)
}

/// SP DMA moves whole groups of 8 bytes.
fn padded(bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    bytes.resize(bytes.len().next_multiple_of(8), 0);
    bytes
}
