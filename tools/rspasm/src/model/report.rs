//! Where the cycles went, and what DMA moved.

use std::collections::BTreeMap;
use std::fmt;

use super::{Fault, WORDS};
use crate::{Image, Label};

/// The transfers in one direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traffic {
    /// How many were started.
    pub transfers: u64,
    /// Their rows.
    pub rows: u64,
    /// Their bytes.
    pub bytes: u64,
}

/// What the RSP did. It displays as a profile, the dearest label first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// All cycles, stalls and waits included.
    pub cycles: u64,
    /// The cycles in which the DMA engine was at work.
    pub dma_cycles: u64,
    /// From RDRAM.
    pub reads: Traffic,
    /// To RDRAM.
    pub writes: Traffic,
    /// The cycles from each label to the next. RSPL's own labels are `Function/LABEL_0001`.
    pub labels: BTreeMap<String, u64>,
    /// Each instruction that [`poison_early_loads`](super::Rsp::poison_early_loads) let pass.
    pub early_loads: Vec<Fault>,
}

impl Report {
    /// [`cycles`](Self::cycles) at the RSP's 62.5 MHz.
    pub fn millis(&self) -> f64 {
        self.cycles as f64 / f64::from(rcp::cost::CYCLES_PER_MILLISECOND)
    }

    pub(super) fn count_transfer(&mut self, is_read: bool, rows: u32, bytes: u32, cycles: u64) {
        let traffic = if is_read {
            &mut self.reads
        } else {
            &mut self.writes
        };
        traffic.transfers += 1;
        traffic.rows += u64::from(rows);
        traffic.bytes += u64::from(rows * bytes);
        self.dma_cycles += cycles;
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cycles, millis, dma) = (self.cycles, self.millis(), self.dma_cycles);
        writeln!(f, "{cycles} cycles, {millis:.3} ms; DMA at work for {dma}")?;
        for (
            name,
            Traffic {
                transfers,
                rows,
                bytes,
            },
        ) in [("in", self.reads), ("out", self.writes)]
        {
            writeln!(
                f,
                "DMA {name}: {transfers} transfers, {rows} rows, {bytes} bytes"
            )?;
        }
        let mut labels = Vec::from_iter(&self.labels);
        labels.sort_by_key(|&(_, &spent)| std::cmp::Reverse(spent));
        for (label, &spent) in labels {
            let percent = 100.0 * spent as f64 / cycles as f64;
            writeln!(f, "{spent:10} {percent:5.1}% {label}")?;
        }
        for load in &self.early_loads {
            writeln!(f, "poisoned: {load}")?;
        }
        Ok(())
    }
}

/// Code that is recognised by its bytes when it comes into IMEM.
struct Known {
    offset: usize,
    text: Vec<u8>,
    /// Each label's offset in IMEM, and its place in [`Profile::totals`].
    labels: Vec<(usize, usize)>,
}

pub struct Profile {
    pub report: Report,
    /// By the instruction's label and address.
    pub early_loads: BTreeMap<(usize, u32), Fault>,
    known: Vec<Known>,
    /// Each label with its cycles. The first stands for code that has no label.
    totals: Vec<(String, u64)>,
    /// For each word of IMEM, its label's place in `totals`.
    owners: Box<[usize; WORDS]>,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            report: Report::default(),
            early_loads: BTreeMap::new(),
            known: Vec::new(),
            totals: vec![("unlabelled code".into(), 0)],
            owners: Box::new([0; WORDS]),
        }
    }
}

impl Profile {
    pub fn add_labels(&mut self, image: &Image) {
        self.add(image.text_offset, &image.text, &image.labels);
        for segment in &image.segments {
            self.add(segment.offset, &segment.text, &segment.labels);
        }
    }

    fn add(&mut self, offset: u16, text: &[u8], labels: &[Label]) {
        let mut function = "";
        let labels = labels.iter().map(|Label { name, offset }| {
            if name.starts_with("LABEL_") {
                self.totals.push((format!("{function}/{name}"), 0));
            } else {
                function = name;
                self.totals.push((name.clone(), 0));
            }
            (usize::from(*offset), self.totals.len() - 1)
        });
        let known = Known {
            offset: offset.into(),
            text: text.into(),
            labels: labels.collect(),
        };
        self.known.push(known);
    }

    pub fn loaded(&mut self, offset: usize, text: &[u8]) {
        let end = (offset + text.len()) / 4;
        self.owners[offset / 4..end].fill(0);
        // Microcode may load a segment with a length that suits a longer one.
        let mut known = self.known.iter();
        let known = known.rfind(|known| known.offset == offset && text.starts_with(&known.text));
        for &(start, place) in known.map_or(&[][..], |known| &known.labels) {
            self.owners[start / 4..end].fill(place);
        }
    }

    #[inline(always)]
    pub fn count(&mut self, word: usize, cycles: u64) {
        self.totals[self.owners[word]].1 += cycles;
    }

    pub fn owner(&self, word: usize) -> usize {
        self.owners[word]
    }

    pub fn label(&self, word: usize) -> &str {
        &self.totals[self.owners[word]].0
    }

    pub fn take(&mut self) -> Report {
        let mut report = std::mem::take(&mut self.report);
        report.early_loads = std::mem::take(&mut self.early_loads)
            .into_values()
            .collect();
        for (label, cycles) in self.totals.iter_mut().filter(|(_, cycles)| *cycles > 0) {
            report.cycles += *cycles;
            *report.labels.entry(label.clone()).or_default() += std::mem::take(cycles);
        }
        report
    }
}
