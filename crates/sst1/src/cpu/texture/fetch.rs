//! Finding and fetching stored texels, within one zone.

use core::ops::Range;

use super::zone::{Reciprocal, Zone};
use crate::cpu::batch::Batch;
use crate::cpu::setup::Mapping;
use crate::memory::TextureMemory;
use crate::state::{Filter, Tmu};

type Kernel = fn(&Fetcher, &[u16], &mut Batch);

/// Turns a coordinate into its share of a texel's byte offset.
#[derive(Clone, Copy)]
struct Axis {
    /// From the top half of a 64-bit word, down to the offset's bits.
    shift: u32,
    mask: i64,
    /// One texel, as an offset.
    unit: i64,
    /// The limits of a clamped offset; those of `i64` if it wraps.
    low: i64,
    high: i64,
}

impl Axis {
    #[inline(always)]
    fn new(level_index: u32, size_log2: u8, unit_log2: u32, clamp: bool) -> Self {
        let mask = ((1 << size_log2) - 1) << unit_log2;
        let (low, high) = if clamp {
            (0, mask)
        } else {
            (i64::MIN, i64::MAX)
        };
        Self {
            shift: 50 + level_index - unit_log2,
            mask,
            unit: 1 << unit_log2,
            low,
            high,
        }
    }

    #[inline(always)]
    fn confine<const CLAMP: bool>(self, offset: i64) -> i64 {
        (if CLAMP {
            offset.max(self.low).min(self.high)
        } else {
            offset
        }) & self.mask
    }
}

/// One level, and how a triangle steps through it.
pub struct Fetcher {
    kernel: Kernel,
    /// The words of texture memory that the axes' masks can reach.
    words: Range<usize>,
    across: Axis,
    down: Axis,
    steps: [i64; 3],
    reciprocal: Reciprocal,
    /// Brings a coordinate's sixteenths of a texel to the bottom.
    fraction_shift: u32,
}

impl Fetcher {
    /// `None` if the level runs over the end of texture memory.
    #[inline(never)]
    pub fn new(memory: &TextureMemory, tmu: &Tmu, zone: &Zone, mapping: &Mapping) -> Option<Self> {
        let (level, index, bytes_log2) = (zone.level, zone.level_index, tmu.format.bytes_log2());
        let across = Axis::new(index, level.width_log2, bytes_log2, tmu.clamp_s);
        let down = Axis::new(
            index,
            level.height_log2,
            bytes_log2 + u32::from(level.width_log2),
            tmu.clamp_t,
        );
        let first = memory.wrap(level.address) / 2;
        let last = first + (across.mask | down.mask) as usize / 2;
        let [s, t, w] = zone.gradients(mapping);
        let clamps = tmu.clamp_s || tmu.clamp_t;
        (last < memory.words().len()).then(|| Self {
            kernel: match (zone.filter, bytes_log2, clamps) {
                (Filter::Point, 1, false) => point::<true, false>,
                (Filter::Point, 1, true) => point::<true, true>,
                (Filter::Point, _, _) => point::<false, true>,
                (Filter::Bilinear, 1, false) => bilinear::<true, false>,
                (Filter::Bilinear, 1, true) => bilinear::<true, true>,
                (Filter::Bilinear, _, _) => bilinear::<false, true>,
            },

            words: first..last + 1,
            across,
            down,
            steps: [s.dx, t.dx, zone.normalized_step(w.dx)],
            reciprocal: zone.reciprocal,
            fraction_shift: 46 + index,
        })
    }

    /// Point sampling leaves a texel for each pixel in `stored`. Filtering leaves four in `decoded`,
    /// and in `stored` two bytes that end with the sixteenths of s and t.
    /// W must stay in the zone.
    #[inline(always)]
    pub fn run(&self, memory: &TextureMemory, batch: &mut Batch) {
        (self.kernel)(self, &memory.words()[self.words.clone()], batch);
    }

    /// The pixel's s and t in the top halves of two words. Moves on to the next pixel.
    #[inline(always)]
    fn project(&self, [s, t, w]: &mut [i64; 3]) -> (i64, i64) {
        let reciprocal = self.reciprocal.of(*w);
        let projected = (s.wrapping_mul(reciprocal), t.wrapping_mul(reciprocal));
        [*s, *t, *w] = [
            s.wrapping_add(self.steps[0]),
            t.wrapping_add(self.steps[1]),
            w.wrapping_add(self.steps[2]),
        ];
        projected
    }
}

/// `column` and `row` come from [`Axis::confine`].
#[inline(always)]
fn texel<const WIDE: bool>(texels: &[u16], column: i64, row: i64) -> u16 {
    let offset = (column | row) as usize;
    match WIDE {
        true => texels[offset / 2],
        false => bytemuck::cast_slice::<_, u8>(texels)
            [offset ^ usize::from(cfg!(target_endian = "big"))]
        .into(),
    }
}

fn point<const WIDE: bool, const CLAMP: bool>(
    fetcher: &Fetcher,
    texels: &[u16],
    batch: &mut Batch,
) {
    let mut rest = batch.texels.stored.as_mut_slice();
    for segment in &batch.segments[..batch.count] {
        let (own, mut iterators);
        ((own, rest), iterators) = (rest.split_at_mut(segment.pixels.into()), segment.start);
        for stored in own {
            let (s, t) = fetcher.project(&mut iterators);
            let offset = |axis: Axis, at: i64| axis.confine::<CLAMP>(at.wrapping_shr(axis.shift));
            *stored = texel::<WIDE>(texels, offset(fetcher.across, s), offset(fetcher.down, t));
        }
    }
}

fn bilinear<const WIDE: bool, const CLAMP: bool>(
    fetcher: &Fetcher,
    texels: &[u16],
    batch: &mut Batch,
) {
    let quads: &mut [[u16; 4]] = bytemuck::cast_slice_mut(&mut batch.texels.decoded);
    let fractions: &mut [[u8; 2]] = bytemuck::cast_slice_mut(&mut batch.texels.stored);
    let mut first = 0;
    for segment in &batch.segments[..batch.count] {
        let (own, mut iterators) = (first..first + usize::from(segment.pixels), segment.start);
        first = own.end;
        for (quad, fractions) in quads[own.clone()].iter_mut().zip(&mut fractions[own]) {
            let (s, t) = fetcher.project(&mut iterators);
            let neighbours = |axis: Axis, at: i64| {
                let half_back = (at.wrapping_shr(axis.shift - 1) - axis.unit) >> 1;
                [half_back, half_back + axis.unit].map(|offset| axis.confine::<CLAMP>(offset))
            };
            let ([left, right], [top, bottom]) =
                (neighbours(fetcher.across, s), neighbours(fetcher.down, t));
            let fetch = |column, row| texel::<WIDE>(texels, column, row);
            *quad = [
                fetch(left, top),
                fetch(right, top),
                fetch(left, bottom),
                fetch(right, bottom),
            ];
            *fractions = [s, t].map(|at| at.wrapping_shr(fetcher.fraction_shift) as u8);
        }
    }
}
