//! Where a triangle's iterators are simple enough for the fast stages.
//!
//! The fast stages only add a step to each iterator. That gives the chip's colour and Z as long as
//! they neither wrap nor saturate, and its W float as long as W keeps its top bit, in one *octave*.
//! An iterator is linear, so its extremes over a triangle are at the corners.

use core::ops::{Range, RangeInclusive};

use super::program::{Operand, Program};
use crate::state::FogSource;
use crate::{Gradient, State, Triangle};

/// The ranges that a program needs the colour and Z iterators to stay in.
#[derive(Clone, Debug)]
pub struct Limits {
    rgb: bool,
    alpha: bool,
    z: Option<Range<i64>>,
    /// Whether it needs the W float.
    pub w: bool,
}

impl Limits {
    pub fn new(state: &State, rgb: Option<Operand>, alpha: Option<Operand>) -> Self {
        let (fbi, fog) = (&state.fbi, state.fbi.fog.map(|fog| fog.source));
        let bias = i64::from(fbi.depth.bias);
        Self {
            rgb: rgb == Some(Operand::Iterated),
            alpha: alpha == Some(Operand::Iterated) || fog == Some(FogSource::Alpha),
            z: (fbi.uses_aux() && !fbi.depth.from_w || fog == Some(FogSource::Z))
                .then(|| (-bias).max(0) << 12..(0x1_0000 - bias.max(0)) << 12),
            w: fbi.uses_aux() && fbi.depth.from_w || fog == Some(FogSource::Table),
        }
    }

    /// Gives `broken` each iterator that may leave its range somewhere in the triangle.
    #[inline(always)]
    pub fn check(
        &self,
        triangle: &Triangle,
        corners: &Corners,
        mut broken: impl FnMut(&Gradient<i32>, &Range<i64>),
    ) {
        const COLOR: Range<i64> = 0..256 << 12;
        let mut check = |gradient: &Gradient<i32>, range: &Range<i64>| {
            if !corners.are_within(gradient, range) {
                broken(gradient, range);
            }
        };
        if self.rgb {
            triangle
                .rgb
                .iter()
                .for_each(|channel| check(channel, &COLOR));
        }
        if self.alpha {
            check(&triangle.alpha, &COLOR);
        }
        if let Some(range) = &self.z {
            check(&triangle.z, range);
        }
    }
}

/// A triangle's corners, in sixteenths of a pixel from the centre of its origin.
pub struct Corners([[i64; 2]; 3]);

impl Corners {
    #[inline(always)]
    pub fn new(triangle: &Triangle) -> Self {
        let (x, y) = triangle.origin();
        Self(triangle.vertices.map(|corner| {
            [
                i32::from(corner.x) - 16 * x - 8,
                i32::from(corner.y) - 16 * y - 8,
            ]
            .map(i64::from)
        }))
    }

    /// How far `gradient` is from its start at each corner, and how much further a pixel can be, in
    /// sixteenths. The fill rule's rounding lets a centre lie up to 2^-11 pixels outside an edge.
    #[inline(always)]
    fn reach(&self, gradient: &Gradient<i64>) -> ([i64; 3], i64) {
        (
            self.0
                .map(|[across, down]| gradient.dx * across + gradient.dy * down),
            (gradient.dx.abs() + 127) >> 7,
        )
    }

    #[inline(never)]
    fn are_within(&self, gradient: &Gradient<i32>, range: &Range<i64>) -> bool {
        let gradient = gradient.map(i64::from);
        let ([a, b, c], margin) = self.reach(&gradient);
        let low = 16 * (range.start - gradient.start) + margin;
        let high = 16 * (range.end - gradient.start) - margin - 1;
        (a - low) | (b - low) | (c - low) | (high - a) | (high - b) | (high - c) >= 0
    }

    /// The octaves that `w` may pass through. `None` if it is too large to reason about.
    #[inline(never)]
    pub fn octaves(&self, w: &Gradient<i64>) -> Option<RangeInclusive<u32>> {
        if (w.start.unsigned_abs() | w.dx.unsigned_abs() | w.dy.unsigned_abs()) >> 40 != 0 {
            return None;
        }
        let ([a, b, c], margin) = self.reach(w);
        let (low, high) = (
            w.start + ((a.min(b).min(c) - margin) >> 4),
            w.start + ((a.max(b).max(c) + margin) >> 4),
        );
        Some(Octave::of(low).0..=Octave::of(high).0)
    }
}

/// The values of W that have this top bit, except at the ends of the W float's range.
#[derive(Clone, Copy, Debug)]
pub struct Octave(pub u32);

impl Octave {
    /// Stands for all smaller values too, which take the general path.
    const TINY: u32 = 16;
    /// From 1.0 up, where the float is zero.
    pub const NEAR: Self = Self(32);
    /// So large that the chip loses its top bits, which takes the general path.
    const HUGE: u32 = 33;
    const LIMIT: i64 = 1 << 48;

    #[inline(always)]
    fn of(w: i64) -> Self {
        Self(match w {
            ..0x2_0000 => Self::TINY,
            0x2_0000..0x1_0000_0000 => (w as u32).ilog2(),
            0x1_0000_0000..Self::LIMIT => Self::NEAR.0,
            _ => Self::HUGE,
        })
    }

    pub fn range(self) -> Range<i64> {
        let start = |octave| match octave {
            Self::TINY => -FAR_OUT,
            Self::HUGE => Self::LIMIT,
            34.. => FAR_OUT,
            _ => 1 << octave,
        };
        start(self.0)..start(self.0 + 1)
    }

    /// Whether the float, and the depth made from it, are linear here.
    #[inline(always)]
    pub fn suits(self, program: &Program) -> bool {
        match self.0 {
            Self::TINY | Self::HUGE => false,
            32 => true,
            _ => (0xFFF..=0xFFFF).contains(&(self.largest() + i64::from(program.w_bias))),
        }
    }

    #[inline(always)]
    fn largest(self) -> i64 {
        i64::from(32 - self.0) << 12
    }

    /// The float plus `bias`, with this many `fraction` bits.
    #[inline(always)]
    pub fn float(self, w: &Gradient<i64>, bias: i16, fraction: u32) -> Gradient<i64> {
        if self.0 == Self::NEAR.0 {
            return Gradient {
                start: i64::from(bias.max(0)) << fraction,
                dx: 0,
                dy: 0,
            };
        }
        // The float falls from its largest as W's top 13 bits rise from 0x1000.
        let scaled = |part: i64| part.wrapping_neg().wrapping_shl(fraction + 12 - self.0);
        let top = ((self.largest() + i64::from(bias) + 0x1001) << fraction) - 1;
        Gradient {
            start: top.wrapping_add(scaled(w.start)),
            dx: scaled(w.dx),
            dy: scaled(w.dy),
        }
    }
}

/// Beyond any value of an iterator that gets this far.
pub const FAR_OUT: i64 = 1 << 60;
