//! Which pixels a later triangle has taken.

use alloc::vec::Vec;

use super::run::{Run, RunList};
use crate::state::Target;

/// A bit for each pixel. Strips of 64 columns follow each other, so that a triangle's rows share
/// cache lines.
#[derive(Debug, Default)]
pub struct Coverage {
    words: Vec<u64>,
    rows: usize,
}

impl Coverage {
    /// Enough for 640x480. On larger screens, triangles are coloured at once.
    const MAX_WORDS: usize = 640 / 64 * 480;

    pub fn fits(target: &Target) -> bool {
        Self::words_for(target) <= Self::MAX_WORDS
    }

    fn words_for(target: &Target) -> usize {
        target.stride / 64 * target.rows.end as usize
    }

    /// Makes room for `target`. No pixel may be covered.
    pub fn prepare(&mut self, target: &Target) {
        self.rows = target.rows.end as usize;
        let words = Self::words_for(target);
        if self.words.len() < words {
            self.words.reserve_exact(words - self.words.len());
            self.words.resize(words, 0);
        }
    }

    /// Uncovers at least the pixels of `runs`, which are all that were covered.
    pub fn reset(&mut self, runs: &[Run]) {
        if 4 * runs.len() > self.words.len() {
            return self.words.fill(0);
        }
        for run in runs {
            for strip in run.x() / 64..=(run.end() - 1) / 64 {
                self.words[strip * self.rows + run.row()] = 0;
            }
        }
    }

    /// Covers `runs` until `visible` is full, and returns the rest.
    #[inline(never)]
    pub fn cover_all<'a>(&mut self, runs: &'a [Run], visible: &mut RunList) -> &'a [Run] {
        let mut runs = runs.iter();
        while !visible.is_full()
            && let Some(&run) = runs.next()
        {
            self.cover(run, visible);
        }
        runs.as_slice()
    }

    /// Covers `run`, and adds the parts of it that were not covered before to `visible`.
    #[inline(always)]
    fn cover(&mut self, run: Run, visible: &mut RunList) {
        let (row, end) = (run.row(), run.end());
        let (mut x, mut first) = (run.x(), run.x());
        let mut index = x / 64 * self.rows + row;
        if (x ^ (end - 1)) < 64 {
            // Most runs lie in one strip, and are wholly visible or wholly hidden.
            let (word, wanted) = (
                &mut self.words[index],
                2u64.wrapping_shl(end as u32 - 1)
                    .wrapping_sub(1u64.wrapping_shl(x as u32)),
            );
            let hidden = *word & wanted;
            if hidden == 0 {
                *word |= wanted;
                return visible.push(run);
            } else if hidden == wanted {
                return;
            }
        }
        loop {
            let strip_end = end.min((x | 63) + 1);
            let wanted = u64::MAX.wrapping_shr((x as u32).wrapping_sub(strip_end as u32));
            let word = &mut self.words[index];
            let mut hidden = word.wrapping_shr(x as u32) & wanted;
            *word |= wanted.wrapping_shl(x as u32);
            if hidden == wanted && first == x {
                first = strip_end;
            } else {
                while hidden != 0 {
                    // Adding its lowest bit carries through the lowest stretch of hidden pixels.
                    let carried = hidden.wrapping_add(hidden & hidden.wrapping_neg());
                    let stretch_start = x + hidden.trailing_zeros() as usize;
                    if first < stretch_start {
                        visible.push(Run::new(row, first..stretch_start));
                    }
                    (first, hidden) = (x + carried.trailing_zeros() as usize, hidden & carried);
                }
            }
            if strip_end == end {
                break;
            }
            (x, index) = (strip_end, index + self.rows);
        }
        if first < end {
            visible.push(Run::new(row, first..end));
        }
    }
}
