//! Finding and fetching stored texels, within one zone.

use super::Texels;
use super::zone::{Reciprocal, Zone};
use crate::Memory;
use crate::cpu::setup::Mapping;
use crate::state::{Filter, Tmu};

type Kernel = fn(&Fetcher, &[Segment], &mut Texels);

/// Some pixels in a row, and the iterators at the first: S, T and W, shifted as their zone says.
#[derive(Clone, Copy, Default)]
pub struct Segment {
    pub start: [i64; 3],
    pub pixels: usize,
}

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
pub struct Fetcher<'a> {
    kernel: Kernel,
    /// Holds every offset that the axes' masks allow.
    texels: &'a [u16],
    across: Axis,
    down: Axis,
    steps: [i64; 3],
    reciprocal: Reciprocal,
    /// Brings a coordinate's sixteenths of a texel to the bottom.
    fraction_shift: u32,
}

impl<'a> Fetcher<'a> {
    /// `None` if the level runs over the end of texture memory.
    #[inline(always)]
    pub fn new(memory: &'a Memory, tmu: &Tmu, zone: &Zone, mapping: &Mapping) -> Option<Self> {
        let (level, index, bytes_log2) = (zone.level, zone.level_index, tmu.format.bytes_log2());
        let across = Axis::new(index, level.width_log2, bytes_log2, tmu.clamp_s);
        let down = Axis::new(
            index,
            level.height_log2,
            bytes_log2 + u32::from(level.width_log2),
            tmu.clamp_t,
        );
        let first = memory.texture.wrap(level.address) / 2;
        Some(Self {
            kernel: match (zone.filter, bytes_log2, tmu.clamp_s || tmu.clamp_t) {
                (Filter::Point, 1, false) => point::<true, false>,
                (Filter::Point, 1, true) => point::<true, true>,
                (Filter::Point, _, _) => point::<false, true>,
                (Filter::Bilinear, 1, false) => bilinear::<true, false>,
                (Filter::Bilinear, 1, true) => bilinear::<true, true>,
                (Filter::Bilinear, _, _) => bilinear::<false, true>,
            },
            texels: memory
                .texture
                .words()
                .get(first..=first + (across.mask | down.mask) as usize / 2)?,
            across,
            down,
            steps: zone.shifted([mapping.s.dx, mapping.t.dx, mapping.w.dx]),
            reciprocal: zone.reciprocal,
            fraction_shift: 46 + index,
        })
    }

    /// Point sampling leaves a texel for each pixel in `stored`. Filtering leaves four in `decoded`,
    /// and the fractions that weigh them in `stored`.
    #[inline(always)]
    pub fn run(&self, segments: &[Segment], texels: &mut Texels) {
        (self.kernel)(self, segments, texels);
    }

    /// `column` and `row` come from [`Axis::confine`].
    #[inline(always)]
    fn texel<const WIDE: bool>(&self, column: i64, row: i64) -> u16 {
        let (first, offset) = (self.texels.as_ptr(), (column | row) as usize);
        // SAFETY: the offset has only bits of the two masks, so it is even for 16-bit texels, and
        // `new` took all words up to the one that holds their union.
        unsafe {
            match WIDE {
                true => first.byte_add(offset).read(),
                false => first
                    .cast::<u8>()
                    .add(offset ^ usize::from(cfg!(target_endian = "big")))
                    .read()
                    .into(),
            }
        }
    }

    /// The pixel's s and t in the top halves of two words. Moves on to the next pixel.
    #[inline(always)]
    fn project(&self, [s, t, w]: &mut [i64; 3]) -> (i64, i64) {
        let reciprocal = self.reciprocal.of(*w as u64);
        let projected = (s.wrapping_mul(reciprocal), t.wrapping_mul(reciprocal));
        [*s, *t, *w] = [
            s.wrapping_add(self.steps[0]),
            t.wrapping_add(self.steps[1]),
            w.wrapping_add(self.steps[2]),
        ];
        projected
    }
}

#[cfg_attr(target_arch = "mips64", unsafe(link_section = ".text.hot.voodoo.1"))]
fn point<const WIDE: bool, const CLAMP: bool>(
    fetcher: &Fetcher,
    segments: &[Segment],
    texels: &mut Texels,
) {
    let mut rest = texels.stored.as_mut_slice();
    for segment in segments {
        let (own, mut iterators);
        ((own, rest), iterators) = (rest.split_at_mut(segment.pixels), segment.start);
        for stored in own {
            let (s, t) = fetcher.project(&mut iterators);
            let offset = |axis: Axis, at: i64| axis.confine::<CLAMP>(at.wrapping_shr(axis.shift));
            *stored = fetcher.texel::<WIDE>(offset(fetcher.across, s), offset(fetcher.down, t));
        }
    }
}

#[cfg_attr(target_arch = "mips64", unsafe(link_section = ".text.hot.voodoo.1"))]
fn bilinear<const WIDE: bool, const CLAMP: bool>(
    fetcher: &Fetcher,
    segments: &[Segment],
    texels: &mut Texels,
) {
    let quads: &mut [[u16; 4]] = bytemuck::cast_slice_mut(&mut texels.decoded);
    let fractions: &mut [[u8; 2]] = bytemuck::cast_slice_mut(&mut texels.stored);
    let half_texel = 8i64.wrapping_shl(fetcher.fraction_shift);
    let mut first = 0;
    for segment in segments {
        let (own, mut iterators) = (first..first + segment.pixels, segment.start);
        first = own.end;
        for (quad, fractions) in quads[own.clone()].iter_mut().zip(&mut fractions[own]) {
            let (s, t) = fetcher.project(&mut iterators);
            let neighbours = |axis: Axis, at: i64| {
                let corner = at.wrapping_sub(half_texel);
                // Only a clamp can tell that the subtraction wrapped.
                let first = match CLAMP {
                    true => at.wrapping_shr(axis.shift - 1).wrapping_sub(axis.unit) >> 1,
                    false => corner.wrapping_shr(axis.shift),
                };
                let fraction = corner.wrapping_shr(fetcher.fraction_shift) as u8 & 15;
                (
                    axis.confine::<CLAMP>(first),
                    axis.confine::<CLAMP>(first + axis.unit),
                    fraction,
                )
            };
            let ((left, right, across), (top, bottom, down)) =
                (neighbours(fetcher.across, s), neighbours(fetcher.down, t));
            *fractions = [across, down];
            *quad = [(left, top), (right, top), (left, bottom), (right, bottom)]
                .map(|(column, row)| fetcher.texel::<WIDE>(column, row));
        }
    }
}
