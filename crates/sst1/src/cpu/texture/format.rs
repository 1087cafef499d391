//! Decoding texels straight into lanes.

use crate::Memory;
use crate::cpu::lanes::{Layout, TexelLayout};
use crate::pipeline::texel;
use crate::state::Tmu;

/// A texel format, or a family of them.
pub trait Decoder {
    /// log2 of the bytes in a texel.
    const BYTES_LOG2: u32 = 1;
    /// The alpha is always 255, and `decode` may leave it out.
    const OPAQUE: bool = false;

    fn decode<L: TexelLayout>(stored: u16, memory: &Memory, tmu: &Tmu) -> u64;
}

/// `stored`, moved so that its bit `top` is the top bit of the lane at `lane`.
#[inline(always)]
fn align(stored: u16, top: u32, lane: u32) -> u64 {
    u64::from(stored) << (lane + 7 - top)
}

/// The red, green and blue whose top bits are these. The lanes are far enough apart that each copy
/// of `stored` reaches the kept bits of only its own.
#[inline(always)]
fn spread<L: Layout>(stored: u16, [red, green, blue]: [u32; 3]) -> u64 {
    align(stored, red, L::RED) | align(stored, green, L::GREEN) | align(stored, blue, L::BLUE)
}

pub struct Rgb565;

impl Decoder for Rgb565 {
    const OPAQUE: bool = true;

    #[inline(always)]
    fn decode<L: TexelLayout>(stored: u16, _: &Memory, _: &Tmu) -> u64 {
        let high = spread::<L>(stored, [15, 10, 4]) & L::pack(0xF8, 0xFC, 0xF8);
        high | high >> 5 & L::pack(7, 0, 7) | high >> 6 & L::pack(0, 3, 0)
    }
}

pub struct Argb1555;

impl Decoder for Argb1555 {
    #[inline(always)]
    fn decode<L: TexelLayout>(stored: u16, _: &Memory, _: &Tmu) -> u64 {
        let high = spread::<L>(stored, [14, 9, 4]) & L::pack(0xF8, 0xF8, 0xF8);
        let alpha = u64::from(stored >> 15).wrapping_neg() & 255 << L::ALPHA;
        high | high >> 5 & L::pack(7, 7, 7) | alpha
    }
}

pub struct Argb4444;

impl Decoder for Argb4444 {
    #[inline(always)]
    fn decode<L: TexelLayout>(stored: u16, _: &Memory, _: &Tmu) -> u64 {
        let copies = spread::<L>(stored, [11, 7, 3]) | align(stored, 15, L::ALPHA);
        let high = copies & (L::pack(0xF0, 0xF0, 0xF0) | 0xF0 << L::ALPHA);
        high | high >> 4
    }
}

pub struct Palette8;

impl Decoder for Palette8 {
    const BYTES_LOG2: u32 = 0;
    const OPAQUE: bool = true;

    #[inline(always)]
    fn decode<L: TexelLayout>(stored: u16, memory: &Memory, _: &Tmu) -> u64 {
        let [red, green, blue] = memory.palette[usize::from(stored as u8)];
        L::pack(red.into(), green.into(), blue.into())
    }
}

/// Any format of this size, by the definition.
pub struct Other<const BYTES_LOG2: u32>;

impl<const BYTES_LOG2: u32> Decoder for Other<BYTES_LOG2> {
    const BYTES_LOG2: u32 = BYTES_LOG2;

    #[inline(never)]
    fn decode<L: TexelLayout>(stored: u16, memory: &Memory, tmu: &Tmu) -> u64 {
        L::from_color(texel::decode(memory, tmu, stored))
    }
}
