//! Fog factors, looked up in one step.

use alloc::vec::Vec;

use crate::memory::FogEntry;
use crate::pipeline::fog::table_factor;

/// The factor for each W float, whose low two bits do not count, and then each factor as itself.
#[derive(Debug, Default)]
pub struct FogFactors {
    /// Empty until a state needs it.
    factors: Vec<u8>,
    current: bool,
    in_range: bool,
}

impl FogFactors {
    /// The index of factor zero for fog that does not use the table.
    pub const DIRECT: usize = 1 << 14;

    pub fn table_changed(&mut self) {
        self.current = false;
    }

    /// Brings the factors up to date. False if one from the table passes 255, and so is not right here.
    pub fn prepare(&mut self, table: &[FogEntry; 64]) -> bool {
        if !core::mem::replace(&mut self.current, true) {
            self.factors.resize(Self::DIRECT + 256, 0);
            let entries = table
                .iter()
                .map(|entry| (entry.factor, u32::from(entry.delta)))
                .chain([(0, 1 << 10)]);
            for (factors, (first, step)) in self
                .factors
                .as_chunks_mut::<256>()
                .0
                .iter_mut()
                .zip(entries)
            {
                let mut factor = u32::from(first) << 10;
                factors.fill_with(|| {
                    factor += step;
                    ((factor - step) >> 10) as u8
                });
            }
            self.in_range = (0..64).all(|entry| table_factor(table, entry << 10 | 0x3FF) <= 255);
        }
        self.in_range
    }

    #[inline(always)]
    pub fn as_slice(&self) -> &[u8] {
        &self.factors
    }
}
