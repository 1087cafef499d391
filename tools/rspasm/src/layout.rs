//! Sections and symbols: where everything goes.
//!
//! The source is assembled again and again, each pass taking forward references and section
//! addresses from the one before, until nothing moves.

use std::cell::Cell;
use std::collections::BTreeMap;

use crate::error::Parsed;
use crate::expression::{Grammar, evaluate};

/// The addresses that libdragon's linker script gives the two memories; the RSP reads 12 bits.
pub const DMEM: i64 = 0xA400_0000;
pub const IMEM: i64 = 0xA400_1000;
pub const MEMORY_BYTES: usize = 4096;

/// Far past any budget, so that an overrun is reported with its size and a typo is still refused.
const MAX_SECTION_BYTES: usize = 1 << 20;

pub const DATA: usize = 0;
pub const BSS: usize = 1;
pub const TEXT: usize = 2;

#[derive(Clone, Default, PartialEq)]
pub struct Section {
    pub base: i64,
    pub bytes: Vec<u8>,
    alignment: usize,
    /// For a code segment, its first label and the slot that it shares.
    pub segment: Option<(String, usize)>,
    /// The named labels in it, in order.
    pub labels: Vec<String>,
}

impl Section {
    pub fn end(&self) -> i64 {
        self.base + self.bytes.len() as i64
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Layout {
    /// `DATA`, `BSS`, `TEXT`, then the code segments.
    pub sections: Vec<Section>,
    pub symbols: BTreeMap<String, i64>,
}

/// A layout being filled in.
pub struct Cursor<'a> {
    pub layout: Layout,
    pub section: usize,
    /// Set whenever a symbol is looked up that no line so far defines.
    pub looked_ahead: Cell<bool>,
    previous: &'a Layout,
    /// Labels with nothing after them yet. As in GNU as for MIPS, alignment moves them along.
    pending: Vec<String>,
    /// How often each numeric label has been defined.
    numeric: BTreeMap<String, usize>,
}

fn align_up(address: i64, alignment: usize) -> i64 {
    (address as usize).next_multiple_of(alignment) as i64
}

impl<'a> Cursor<'a> {
    pub fn new(previous: &'a Layout) -> Self {
        let bss = match &previous.sections[..] {
            [data, bss, ..] => align_up(data.end(), bss.alignment.max(8)),
            _ => DMEM,
        };
        let sections = [DMEM, bss, IMEM].map(|base| Section {
            base,
            ..Section::default()
        });
        let symbols = [("_start".into(), IMEM), ("_data_start".into(), DMEM)].into();
        let layout = Layout {
            sections: sections.into(),
            symbols,
        };
        Self {
            layout,
            section: TEXT,
            looked_ahead: Cell::new(false),
            previous,
            pending: Vec::new(),
            numeric: BTreeMap::new(),
        }
    }

    pub fn here(&self) -> i64 {
        self.layout.sections[self.section].end()
    }

    pub fn enter(&mut self, section: usize) {
        self.section = section;
        self.pending.clear();
    }

    /// Starts a code segment, which lies after the resident code and all earlier slots.
    pub fn begin_segment(&mut self, label: &str, slot: usize) {
        let code = self.previous.sections.iter().skip(TEXT);
        let below =
            code.filter(|section| section.segment.as_ref().is_none_or(|other| other.1 < slot));
        let base = align_up(below.map(Section::end).max().unwrap_or(IMEM), 8);
        let segment = Some((label.into(), slot));
        self.layout.sections.push(Section {
            base,
            segment,
            ..Section::default()
        });
        self.enter(self.layout.sections.len() - 1);
    }

    pub fn label(&mut self, name: &str) -> Parsed<()> {
        let mut name = name.to_string();
        if name.bytes().all(|c| c.is_ascii_digit()) {
            let count = self.numeric.entry(name.clone()).or_default();
            *count += 1;
            name = format!("{name}#{count}");
        } else {
            self.layout.sections[self.section].labels.push(name.clone());
        }
        let here = self.here();
        // `_start` is predefined, and a program may well say so again.
        if self.layout.symbols.insert(name.clone(), here).is_some()
            && (name != "_start" || here != IMEM)
        {
            return Err(format!("`{name}` is already defined"));
        }
        self.pending.push(name);
        Ok(())
    }

    pub fn evaluate(&self, text: &str) -> Parsed<i64> {
        evaluate(text, Grammar::Gas, &|name| self.symbol(name))
    }

    fn symbol(&self, name: &str) -> Parsed<i64> {
        if name == "." {
            return Ok(self.here());
        }
        let mut key = name.to_string();
        if name.starts_with(|c: char| c.is_ascii_digit()) {
            let (number, direction) = name.split_at(name.len() - 1);
            let seen = self.numeric.get(number).copied().unwrap_or(0);
            key = format!("{number}#{}", seen + usize::from(direction == "f"));
        }
        let value = self.layout.symbols.get(&key).or_else(|| {
            self.looked_ahead.set(true);
            self.previous.symbols.get(&key)
        });
        value
            .copied()
            .ok_or_else(|| format!("`{name}` is not defined"))
    }

    pub fn emit(&mut self, bytes: &[u8]) -> Parsed<()> {
        if self.section == BSS && bytes.iter().any(|&byte| byte != 0) {
            return Err(".bss holds no values; put this in .data".into());
        }
        self.layout.sections[self.section].bytes.extend(bytes);
        self.pending.clear();
        Ok(())
    }

    pub fn fill(&mut self, count: i64, byte: u8) -> Parsed<()> {
        let room = MAX_SECTION_BYTES.saturating_sub(self.layout.sections[self.section].bytes.len());
        match usize::try_from(count) {
            Ok(count) if count <= room => self.emit(&vec![byte; count]),
            _ => Err(format!(
                "cannot reserve {count} bytes in a memory of {MEMORY_BYTES}"
            )),
        }
    }

    pub fn align(&mut self, alignment: usize) {
        let section = &mut self.layout.sections[self.section];
        section.alignment = section.alignment.max(alignment);
        let end = align_up(section.end(), alignment);
        section.bytes.resize((end - section.base) as usize, 0);
        self.layout
            .symbols
            .extend(self.pending.iter().map(|name| (name.clone(), end)));
    }
}
