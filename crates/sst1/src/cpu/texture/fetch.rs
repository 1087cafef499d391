//! Finding and fetching stored texels, within one zone.

use core::ops::Range;

use super::zone::{Reciprocal, Zone};
use crate::cpu::batch::Batch;
use crate::cpu::setup::Mapping;
use crate::memory::TextureMemory;
use crate::state::{Filter, Format, Tmu};

/// Needs what [`Fetcher::run`] does.
type Kernel = unsafe fn(&Fetcher, &[u16], &mut Batch);

/// Turns a coordinate into its share of a texel's byte offset.
#[derive(Clone, Copy)]
pub struct Axis {
    /// From the top half of a 64-bit word, down to the offset's bits.
    pub shift: u32,
    pub mask: i64,
    /// One texel, as an offset.
    pub unit: i64,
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
    /// The kernel leaves finished texels in `decoded`.
    pub decodes: bool,
    /// The words of texture memory that the axes' masks can reach.
    words: Range<usize>,
    pub across: Axis,
    pub down: Axis,
    pub steps: [i64; 3],
    pub reciprocal: Reciprocal,
    /// Brings a coordinate's sixteenths of a texel to the bottom.
    pub fraction_shift: u32,
}

impl Fetcher {
    /// `None` if the level runs over the end of texture memory.
    #[inline(never)]
    #[cfg_attr(target_arch = "mips64", unsafe(link_section = ".text.hot.voodoo.2"))]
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
        let by_hand = by_hand(tmu.format, zone).filter(|_| !clamps);
        (last < memory.words().len()).then(|| Self {
            kernel: match (zone.filter, bytes_log2, clamps) {
                _ if let Some((kernel, _)) = by_hand => kernel,
                (Filter::Point, 1, false) => point::<true, false>,
                (Filter::Point, 1, true) => point::<true, true>,
                (Filter::Point, _, _) => point::<false, true>,
                (Filter::Bilinear, 1, false) => bilinear::<true, false>,
                (Filter::Bilinear, 1, true) => bilinear::<true, true>,
                (Filter::Bilinear, _, _) => bilinear::<false, true>,
            },
            decodes: by_hand.is_some_and(|(_, decodes)| decodes),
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
    ///
    /// # Safety
    /// The batch has at least one segment, each has pixels, all fit its texels, and W stays in the zone.
    #[inline(always)]
    pub unsafe fn run(&self, memory: &TextureMemory, batch: &mut Batch) {
        // SAFETY: the caller's promise, and `words` holds all that the masks can reach.
        unsafe { (self.kernel)(self, &memory.words()[self.words.clone()], batch) }
    }

    /// The pixel's s and t in the top halves of two words. Moves on to the next pixel.
    #[inline(always)]
    fn project(&self, table: &[u32; 513], [s, t, w]: &mut [i64; 3]) -> (i64, i64) {
        let reciprocal = self.reciprocal.of(table, *w);
        let projected = (s.wrapping_mul(reciprocal), t.wrapping_mul(reciprocal));
        [*s, *t, *w] = [
            s.wrapping_add(self.steps[0]),
            t.wrapping_add(self.steps[1]),
            w.wrapping_add(self.steps[2]),
        ];
        projected
    }
}

/// The hand-written kernel for wrapping texels, if there is one, and whether it decodes them too.
#[cfg(target_arch = "mips64")]
#[inline(always)]
fn by_hand(format: Format, zone: &Zone) -> Option<(Kernel, bool)> {
    use super::format::{Argb1555, Argb4444, Rgb565};
    use crate::cpu::vr4300::fetch;
    Some(match (zone.filter, format) {
        _ if zone.reciprocal.fraction_mask != 255 || format.bytes_log2() != 1 => return None,
        (Filter::Point, _) => (fetch::point, false),
        (Filter::Bilinear, Format::Rgb565) => (fetch::bilinear::<Rgb565>, true),
        (Filter::Bilinear, Format::Argb1555) => (fetch::bilinear::<Argb1555>, true),
        (Filter::Bilinear, Format::Argb4444) => (fetch::bilinear::<Argb4444>, true),
        (Filter::Bilinear, _) => return None,
    })
}

#[cfg(not(target_arch = "mips64"))]
fn by_hand(_: Format, _: &Zone) -> Option<(Kernel, bool)> {
    None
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
            let (s, t) = fetcher.project(&batch.reciprocals, &mut iterators);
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
            let (s, t) = fetcher.project(&batch.reciprocals, &mut iterators);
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
