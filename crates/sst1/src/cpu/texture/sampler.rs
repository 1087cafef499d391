//! Sampling one level.

use core::marker::PhantomData;

use super::format::Decoder;
use super::zone::Zone;
use crate::Memory;
use crate::cpu::lanes::{Filtered, Layout, Texel, TexelLayout, move_bits};
use crate::state::Tmu;

/// Turns a coordinate into its share of a texel's byte offset.
#[derive(Clone, Copy)]
struct Axis {
    /// From the top half of a 64-bit word, down to the offset's bits.
    shift: u32,
    mask: u32,
    /// One texel, as an offset.
    unit: u32,
    /// The limits of a clamped offset; those of `i32` if it wraps.
    low: i32,
    high: i32,
}

impl Axis {
    #[inline(always)]
    fn new(level_index: u32, size_log2: u8, unit_log2: u32, clamp: bool) -> Self {
        let mask = ((1 << size_log2) - 1) << unit_log2;
        let (low, high) = if clamp {
            (0, mask as i32)
        } else {
            (i32::MIN, i32::MAX)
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
    fn confine<const CLAMP: bool>(self, offset: i32) -> u32 {
        (if CLAMP {
            offset.max(self.low).min(self.high)
        } else {
            offset
        }) as u32
            & self.mask
    }
}

/// A level whose texels have format `D`. Unless `CLAMP`, both axes wrap.
pub struct Sampler<'a, D, const CLAMP: bool> {
    /// Holds every offset that the axes' masks allow.
    texels: &'a [u16],
    across: Axis,
    down: Axis,
    weight_shift: u32,
    memory: &'a Memory,
    tmu: &'a Tmu,
    format: PhantomData<D>,
}

impl<'a, D: Decoder, const CLAMP: bool> Sampler<'a, D, CLAMP> {
    /// `None` if the level runs over the end of texture memory.
    #[inline(always)]
    pub fn new(memory: &'a Memory, tmu: &'a Tmu, zone: &Zone) -> Option<Self> {
        let (level, index) = (zone.level, zone.level_index);
        let across = Axis::new(index, level.width_log2, D::BYTES_LOG2, tmu.clamp_s);
        let down = Axis::new(
            index,
            level.height_log2,
            D::BYTES_LOG2 + u32::from(level.width_log2),
            tmu.clamp_t,
        );
        let first = memory.texture.wrap(level.address) / 2;
        let texels = memory
            .texture
            .words()
            .get(first..=first + (across.mask | down.mask) as usize / 2)?;
        Some(Self {
            texels,
            across,
            down,
            weight_shift: 46 + index,
            memory,
            tmu,
            format: PhantomData,
        })
    }

    /// `column` and `row` come from [`Axis::confine`].
    #[inline(always)]
    fn fetch<L: TexelLayout>(&self, column: u32, row: u32) -> u64 {
        let (first, offset) = (self.texels.as_ptr(), (column | row) as usize);
        // SAFETY: the offset has only bits of the two masks, so it is even for 16-bit texels, and
        // `new` took all words up to the one that holds their union.
        let stored = unsafe {
            match D::BYTES_LOG2 {
                0 => first
                    .cast::<u8>()
                    .add(offset ^ usize::from(cfg!(target_endian = "big")))
                    .read()
                    .into(),
                _ => first.byte_add(offset).read(),
            }
        };
        D::decode::<L>(stored, self.memory, self.tmu)
    }

    /// The [`Texel`] at the s and t that are the top halves of these words.
    #[inline(always)]
    pub fn point(&self, s: i64, t: i64) -> u64 {
        let offset =
            |axis: Axis, at: i64| axis.confine::<CLAMP>(at.wrapping_shr(axis.shift) as i32);
        self.fetch::<Texel>(offset(self.across, s), offset(self.down, t)) | Self::OPAQUE_ALPHA
    }

    /// The same, filtered.
    #[inline(always)]
    pub fn bilinear(&self, s: i64, t: i64) -> u64 {
        let neighbours = |axis: Axis, at: i64| {
            let sixteenths = at.wrapping_shr(self.weight_shift) - 8;
            let first = ((sixteenths >> 4) as i32).wrapping_shl(self.weight_shift + 4 - axis.shift);
            (
                axis.confine::<CLAMP>(first),
                axis.confine::<CLAMP>(first + axis.unit as i32),
                sixteenths as u64 & 15,
            )
        };
        let ((left, right, across), (top, bottom, down)) =
            (neighbours(self.across, s), neighbours(self.down, t));
        // Lanes borrow from each other in the difference, but not in the result.
        let mix = |near: u64, far: u64, weight: u64| {
            (near << 4).wrapping_add(far.wrapping_sub(near).wrapping_mul(weight))
        };
        let row = |row| {
            mix(
                self.fetch::<Filtered>(left, row),
                self.fetch::<Filtered>(right, row),
                across,
            )
        };
        let sums = mix(row(top), row(bottom), down);
        let lane = |from: u32, to| move_bits(sums, from + 8, to, 8);
        let alpha = if D::OPAQUE {
            Self::OPAQUE_ALPHA
        } else {
            lane(Filtered::ALPHA, Texel::ALPHA)
        };
        lane(Filtered::RED, Texel::RED)
            | lane(Filtered::GREEN, Texel::GREEN)
            | lane(Filtered::BLUE, Texel::BLUE)
            | alpha
    }

    const OPAQUE_ALPHA: u64 = if D::OPAQUE { 255 << Texel::ALPHA } else { 0 };
}
