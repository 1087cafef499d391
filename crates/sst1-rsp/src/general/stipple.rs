//! Both kinds of stipple in one form: each row runs round the bits of a 32-bit word.

use bytemuck::Zeroable;
use sst1::Triangle;
use sst1::state::{Stipple, Target};

use super::packet;
use crate::packet::{Strip, half, word};
use crate::strips::MAX_ROWS;

/// The stipple of one triangle.
#[derive(Zeroable)]
pub struct Stippler {
    pub packet: packet::Stipple,
    /// For each buffer row: 32 times its word's index, plus the place in that word of column 0.
    rows: [u8; MAX_ROWS],
}

impl Stippler {
    #[inline(never)]
    pub fn begin(&mut self, stipple: Stipple, target: &Target, triangle: &Triangle) {
        self.packet.lanes = core::array::from_fn(|lane| half(128 >> lane));
        let row = |y| target.row(y) as usize % MAX_ROWS;
        match stipple {
            Stipple::Pattern(pattern) => {
                let repeated = |byte| word(u32::from_ne_bytes([byte; 4]));
                self.packet.words = pattern.to_le_bytes().map(repeated);
                for y in triangle.rows.clone() {
                    self.rows[row(y)] = (y as u8 & 3) << 5;
                }
            }
            Stipple::Rotating(bits) => {
                self.packet.words[0] = word(bits);
                let mut before = 0;
                for span in triangle.spans() {
                    self.rows[row(span.y)] = (before - span.x.start) as u8 & 31;
                    before += span.x.len() as i32;
                }
            }
        }
    }

    #[inline(never)]
    pub fn set_phases(&mut self, strips: &[Strip]) {
        for (phases, strip) in self.packet.phases.iter_mut().zip(strips) {
            let column = (strip.upper.get() as u8 & !3).wrapping_sub(4);
            let upper = 2 * usize::from(strip.lower.get() as u8);
            *phases = [self.rows[upper], self.rows[upper + 1]]
                .map(|start| start & !31 | start.wrapping_add(column) & 31);
        }
    }
}
