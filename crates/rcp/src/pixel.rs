//! Pixel formats. Those of the console have its byte order on the host too.

use core::fmt;

use bytemuck::{Pod, Zeroable};

/// An element of a [`Surface`](crate::Surface).
pub trait Pixel: Pod + PartialEq + fmt::Debug {}

impl Pixel for Rgba32 {}
impl Pixel for Rgba16 {}
impl Pixel for Rgb565 {}
impl Pixel for Depth16 {}

/// Eight bits a channel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(4))]
pub struct Rgba32 {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Alpha; in a surface that the RDP has drawn into, coverage.
    pub a: u8,
}

impl Rgba32 {
    /// Opaque black.
    pub const BLACK: Self = Self::rgb(0, 0, 0);
    /// Opaque white.
    pub const WHITE: Self = Self::rgb(255, 255, 255);

    /// A colour with alpha.
    #[inline]
    pub const fn new(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// An opaque colour.
    #[inline]
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self::new(r, g, b, 255)
    }

    /// From `0xRRGGBBAA`.
    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        // SAFETY: any four bytes are a colour. Going through the channels would have the compiler
        // move each by itself, which takes a dozen instructions.
        unsafe { core::mem::transmute::<u32, Self>(bits.to_be()) }
    }

    /// As `0xRRGGBBAA`.
    #[inline]
    pub const fn bits(self) -> u32 {
        // SAFETY: it is four bytes, with no padding.
        u32::from_be(unsafe { core::mem::transmute::<Self, u32>(self) })
    }

    /// The top five bits of each colour and the top bit of alpha.
    #[inline]
    pub const fn to_rgba16(self) -> Rgba16 {
        let opaque = Rgba16::rgb(self.r >> 3, self.g >> 3, self.b >> 3);
        Rgba16::from_bits(opaque.bits() & !1 | (self.a >> 7) as u16)
    }
}

/// RGBA5551, which the console displays.
#[derive(Clone, Copy, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Rgba16(u16);

impl Rgba16 {
    /// Black with full coverage.
    pub const BLACK: Self = Self::rgb(0, 0, 0);
    /// White with full coverage.
    pub const WHITE: Self = Self::rgb(31, 31, 31);

    /// From channels of 0 to 31, with the low bit (full coverage) set.
    #[inline]
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self::from_bits((r as u16 & 31) << 11 | (g as u16 & 31) << 6 | (b as u16 & 31) << 1 | 1)
    }

    /// From `RRRRRGGGGGBBBBBA`.
    #[inline]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits.to_be())
    }

    /// As `RRRRRGGGGGBBBBBA`.
    #[inline]
    pub const fn bits(self) -> u16 {
        u16::from_be(self.0)
    }

    /// Red, green and blue, each 0 to 31.
    #[inline]
    pub const fn channels(self) -> [u8; 3] {
        let bits = self.bits();
        [
            (bits >> 11) as u8,
            (bits >> 6) as u8 & 31,
            (bits >> 1) as u8 & 31,
        ]
    }

    /// Widened by repeating bits, as the RDP widens a texel.
    #[inline]
    pub const fn to_rgba32(self) -> Rgba32 {
        const fn widen(channel: u8) -> u8 {
            channel << 3 | channel >> 2
        }
        let [r, g, b] = self.channels();
        Rgba32::new(widen(r), widen(g), widen(b), (self.bits() & 1) as u8 * 255)
    }
}

impl fmt::Debug for Rgba16 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [r, g, b] = self.channels();
        write!(f, "({r},{g},{b},{})", self.bits() & 1)
    }
}

/// The Voodoo's colour format, in the machine's own byte order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Rgb565(pub u16);

/// An entry of the RDP's Z buffer: 14 bits of compressed depth, then two of its slope.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Depth16(u16);

impl Depth16 {
    /// What a Z buffer is cleared to.
    pub const FAR: Self = Self::from_bits(0xFFFC);

    /// From the bits as the RDP stores them.
    #[inline]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits.to_be())
    }

    /// The bits as the RDP stores them.
    #[inline]
    pub const fn bits(self) -> u16 {
        u16::from_be(self.0)
    }
}
