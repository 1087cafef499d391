//! The registers: their byte addresses in the card's 16 MiB, and a type for each that has fields.
//!
//! ```
//! use sst1::reg::{Compare, FbzMode};
//!
//! let mode = FbzMode::ZERO.with_depth_test(true).with_depth_compare(Compare::Less);
//! assert_eq!(mode.raw_value(), 0x30);
//! ```

mod codes;
#[rustfmt::skip]
mod fields;

pub use arbitrary_int::{i6, i9, u2, u3, u4, u6, u7, u9, u10, u19, u24};
pub use codes::*;
pub use fields::*;

/// A type that stands for the register at one address, as [`Sst1::set`](crate::Sst1::set) takes it.
pub trait Register: Copy {
    /// Its byte address.
    const ADDRESS: u32;

    /// From the word that it holds.
    fn from_word(word: u32) -> Self;

    /// The address and data of the write that sets it.
    fn to_write(self) -> (u32, u32);
}

/// Gives each register type its address, and the address a name.
macro_rules! registers {
    ($($address:literal $name:ident $type:ident,)*) => {$(
        #[doc = concat!("The address of [`", stringify!($type), "`].")]
        pub const $name: u32 = $address;

        impl Register for $type {
            const ADDRESS: u32 = $name;

            #[inline]
            fn from_word(word: u32) -> Self {
                Self::new_with_raw_value(word)
            }

            #[inline]
            fn to_write(self) -> (u32, u32) {
                ($name, self.raw_value())
            }
        }
    )*};
}

registers! {
    0x000 STATUS Status,
    0x080 TRIANGLE_CMD TriangleCmd,
    0x104 FBZ_COLOR_PATH FbzColorPath,
    0x108 FOG_MODE FogMode,
    0x10C ALPHA_MODE AlphaMode,
    0x110 FBZ_MODE FbzMode,
    0x114 LFB_MODE LfbMode,
    0x120 NOP_CMD NopCmd,
    0x128 SWAPBUFFER_CMD SwapbufferCmd,
    0x130 ZA_COLOR ZaColor,
    0x20C VIDEO_DIMENSIONS VideoDimensions,
    0x214 FBI_INIT1 FbiInit1,
    0x218 FBI_INIT2 FbiInit2,
    0x21C FBI_INIT3 FbiInit3,
    0x228 CLUT_DATA ClutData,
    0x300 TEXTURE_MODE TextureMode,
    0x304 T_LOD TLod,
    0x308 T_DETAIL TDetail,
    0x30C TEX_BASE_ADDR TexBaseAddr,
}

/// vertexAx, 12.4.
pub const VERTEX_AX: u32 = 0x008;
/// vertexAy, 12.4.
pub const VERTEX_AY: u32 = 0x00C;
/// vertexBx, 12.4.
pub const VERTEX_BX: u32 = 0x010;
/// vertexBy, 12.4.
pub const VERTEX_BY: u32 = 0x014;
/// vertexCx, 12.4.
pub const VERTEX_CX: u32 = 0x018;
/// vertexCy, 12.4.
pub const VERTEX_CY: u32 = 0x01C;
/// The start value of red, 12.12.
pub const START_R: u32 = 0x020;
/// The start value of green, 12.12.
pub const START_G: u32 = 0x024;
/// The start value of blue, 12.12.
pub const START_B: u32 = 0x028;
/// The start value of Z, 20.12.
pub const START_Z: u32 = 0x02C;
/// The start value of alpha, 12.12.
pub const START_A: u32 = 0x030;
/// The start value of S/W, 14.18.
pub const START_S: u32 = 0x034;
/// The start value of T/W, 14.18.
pub const START_T: u32 = 0x038;
/// The start value of 1/W, 2.30.
pub const START_W: u32 = 0x03C;
/// ftriangleCMD: draws, as [`TriangleCmd`] does, with the area as a float.
pub const FTRIANGLE_CMD: u32 = 0x100;
/// clipLeftRight: a [`Clip`].
pub const CLIP_LEFT_RIGHT: u32 = 0x118;
/// clipLowYHighY: a [`Clip`].
pub const CLIP_LOW_Y_HIGH_Y: u32 = 0x11C;
/// fastfillCMD: fills the clip rectangle with color1 and zaColor.
pub const FASTFILL_CMD: u32 = 0x124;
/// fogColor: 23:0 RGB.
pub const FOG_COLOR: u32 = 0x12C;
/// chromaKey: 23:0 RGB.
pub const CHROMA_KEY: u32 = 0x134;
/// stipple: a 4x8 pattern, or 32 rotating bits.
pub const STIPPLE: u32 = 0x140;
/// color0: ARGB.
pub const COLOR0: u32 = 0x144;
/// color1: ARGB.
pub const COLOR1: u32 = 0x148;
/// fbiPixelsIn. Read only, like the next four.
pub const FBI_PIXELS_IN: u32 = 0x14C;
/// fbiChromaFail.
pub const FBI_CHROMA_FAIL: u32 = 0x150;
/// fbiZfuncFail.
pub const FBI_ZFUNC_FAIL: u32 = 0x154;
/// fbiAfuncFail.
pub const FBI_AFUNC_FAIL: u32 = 0x158;
/// fbiPixelsOut.
pub const FBI_PIXELS_OUT: u32 = 0x15C;
/// The first of fogTable's 32 [`FogWord`]s.
pub const FOG_TABLE: u32 = 0x160;
/// fbiInit4: memory timing.
pub const FBI_INIT4: u32 = 0x200;
/// fbiInit0: resets and FIFO.
pub const FBI_INIT0: u32 = 0x210;
/// The base for level 1, with several bases on.
pub const TEX_BASE_ADDR_1: u32 = 0x310;
/// The base for level 2.
pub const TEX_BASE_ADDR_2: u32 = 0x314;
/// The base for levels 3 to 8.
pub const TEX_BASE_ADDR_3_8: u32 = 0x318;
/// The first of the 12 words of nccTable0: four each of Y, I and Q.
pub const NCC_TABLE0: u32 = 0x324;
/// The first of the 12 words of nccTable1.
pub const NCC_TABLE1: u32 = 0x354;

/// Added to a `START_*` register, gives its step in X.
pub const D_DX: u32 = 0x20;
/// Added to a `START_*` register, gives its step in Y.
pub const D_DY: u32 = 0x40;
/// Added to a vertex or parameter register, gives the one that takes a float.
pub const FLOAT: u32 = 0x80;
/// Chip select: added to a register, writes the FBI's copy alone.
pub const FBI: u32 = 1 << 10;
/// Chip select: added to a register, writes the TMU's copy alone.
pub const TMU0: u32 = 1 << 11;
/// Added to a parameter register while [`FbiInit3::remap`] is set, selects the remapped order.
pub const REMAPPED: u32 = 1 << 21;
/// The linear frame buffer: 1024 pixels a row.
pub const LFB: u32 = 0x40_0000;
/// Texture download, at a [`TexelAddress`].
pub const TEXTURE: u32 = 0x80_0000;

/// The address and data of the write that sets palette entry `index` to `rgb` (bits 23:0).
pub const fn palette_write(index: u8, rgb: u32) -> (u32, u32) {
    let word = NccWord::ZERO
        .with_to_palette(true)
        .with_palette_pair(u7::new(index >> 1))
        .with_palette_rgb(u24::extract_u32(rgb, 0));
    (NCC_TABLE0 + 16 + 4 * (index as u32 & 7), word.raw_value())
}
