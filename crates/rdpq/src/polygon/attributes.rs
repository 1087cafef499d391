//! The coefficient blocks that follow a triangle command's edges.

use crate::float::fixed;

/// Where a command's long side starts, in pixels from the anchor, and its slope.
#[derive(Clone, Copy)]
pub struct Side {
    pub x: f32,
    pub y: f32,
    pub slope: f32,
}

/// A value that changes evenly over the target, in the RDP's units.
#[derive(Clone, Copy)]
pub struct Plane {
    /// At the anchor.
    pub value: f32,
    pub dx: f32,
    pub dy: f32,
}

impl Plane {
    pub const ZERO: Self = Self {
        value: 0.0,
        dx: 0.0,
        dy: 0.0,
    };

    #[inline(always)]
    fn start(&self, side: Side) -> f32 {
        self.value + self.dx * side.x + self.dy * side.y
    }

    #[inline(always)]
    fn along(&self, side: Side) -> f32 {
        self.dy + self.dx * side.slope
    }

    /// The block for depth.
    #[inline]
    pub fn depth_words(&self, side: Side) -> [u64; 2] {
        let both = |high: f32, low: f32| (fixed(high) as u64) << 32 | u64::from(fixed(low) as u32);
        [
            both(self.start(side), self.dx),
            both(self.along(side), self.dy),
        ]
    }
}

/// The planes of shade (red, green, blue, alpha) or of a texture (S, T and perhaps W).
pub struct Block<const N: usize> {
    planes: [Plane; N],
    across: [u64; 2],
    down: [u64; 2],
}

impl<const N: usize> Block<N> {
    pub const ZERO: Self = Self {
        planes: [Plane::ZERO; N],
        across: [0; 2],
        down: [0; 2],
    };

    #[inline(always)]
    pub fn new(planes: [Plane; N]) -> Self {
        Self {
            across: pack(&planes, |plane| plane.dx),
            down: pack(&planes, |plane| plane.dy),
            planes,
        }
    }

    #[inline(always)]
    pub fn words(&self, side: Side) -> [u64; 8] {
        let Self {
            planes,
            across,
            down,
        } = self;
        let start = pack(planes, |plane| plane.start(side));
        let along = pack(planes, |plane| plane.along(side));
        [
            start[0], across[0], start[1], across[1], along[0], down[0], along[1], down[1],
        ]
    }
}

/// Whole parts in one word and fractions in another, a plane in each 16-bit lane.
#[inline(always)]
fn pack<const N: usize>(planes: &[Plane; N], coefficient: impl Fn(&Plane) -> f32) -> [u64; 2] {
    let (mut wholes, mut fractions) = (0, 0);
    for (lane, plane) in planes.iter().enumerate() {
        let bits = fixed(coefficient(plane)) as u32;
        wholes |= u64::from(bits >> 16) << (48 - 16 * lane);
        fractions |= u64::from(bits & 0xFFFF) << (48 - 16 * lane);
    }
    [wholes, fractions]
}
