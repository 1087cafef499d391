//! Fastfill.

use core::ops::Range;

use crate::memory::FrameMemory;

/// A rectangle to fill, in buffer coordinates, not empty, and wholly inside the planes it writes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fill {
    /// Its columns.
    pub columns: Range<usize>,
    /// Its rows, after any flip of the Y origin.
    pub rows: Range<usize>,
    /// Pixels from one row to the next: a multiple of 64.
    pub stride: usize,
    /// Where the colour plane starts in [`FrameMemory::pixels`], and the dithered colour as
    /// `[row & 3][column & 3]`. `None` if colour is masked.
    pub color: Option<(usize, [[u16; 4]; 4])>,
    /// Where the aux plane starts, and its value. `None` if aux is masked.
    pub aux: Option<(usize, u16)>,
}

impl Fill {
    /// Does the fill on the CPU.
    pub fn draw(&self, frame: &mut FrameMemory) {
        let aux = self.aux.map(|(plane, value)| (plane, [[value; 4]; 4]));
        for (plane, pattern) in [self.color, aux].into_iter().flatten() {
            for row in self.rows.clone() {
                let line = &mut frame.pixels_mut()[plane + row * self.stride..];
                fill_row(
                    &mut line[self.columns.clone()],
                    self.columns.start,
                    pattern[row & 3],
                );
            }
        }
    }
}

/// Writes four pixels at a time where it can. Rows are aligned, so such a word starts with the
/// first column of the pattern.
fn fill_row(pixels: &mut [u16], first_column: usize, pattern: [u16; 4]) {
    let (head, words, tail) = bytemuck::pod_align_to_mut::<u16, u64>(pixels);
    let words_column = first_column + head.len();
    for (part, column) in [(head, first_column), (tail, words_column)] {
        for (index, pixel) in part.iter_mut().enumerate() {
            *pixel = pattern[(column + index) & 3];
        }
    }
    words.fill(bytemuck::cast(pattern));
}
