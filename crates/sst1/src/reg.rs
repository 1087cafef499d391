//! Byte addresses in the card's 16 MiB space.

/// status: FIFO room, retrace, busy, shown buffer, swaps pending. Read only.
pub const STATUS: u32 = 0x000;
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
/// triangleCMD: draws. Bit 31 is the sign of the area.
pub const TRIANGLE_CMD: u32 = 0x080;
/// ftriangleCMD: the same, with the area as a float.
pub const FTRIANGLE_CMD: u32 = 0x100;
/// fbzColorPath: colour sources, combine words, sub-pixel correction, texturing.
pub const FBZ_COLOR_PATH: u32 = 0x104;
/// fogMode.
pub const FOG_MODE: u32 = 0x108;
/// alphaMode: alpha test and blending.
pub const ALPHA_MODE: u32 = 0x10C;
/// fbzMode: clip, tests, dither, masks, target buffer, Y origin.
pub const FBZ_MODE: u32 = 0x110;
/// lfbMode: how the linear frame buffer is read and written.
pub const LFB_MODE: u32 = 0x114;
/// clipLeftRight: 25:16 left (inclusive), 9:0 right (exclusive).
pub const CLIP_LEFT_RIGHT: u32 = 0x118;
/// clipLowYHighY: 25:16 low (inclusive), 9:0 high (exclusive).
pub const CLIP_LOW_Y_HIGH_Y: u32 = 0x11C;
/// nopCMD: flushes; bit 0 also zeroes the counters.
pub const NOP_CMD: u32 = 0x120;
/// fastfillCMD: fills the clip rectangle with color1 and zaColor.
pub const FASTFILL_CMD: u32 = 0x124;
/// swapbufferCMD: bit 0 waits for retrace, 8:1 for how many.
pub const SWAPBUFFER_CMD: u32 = 0x128;
/// fogColor: 23:0 RGB.
pub const FOG_COLOR: u32 = 0x12C;
/// zaColor: 15:0 depth or bias, 31:24 alpha.
pub const ZA_COLOR: u32 = 0x130;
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
/// The first of 32 fogTable words, two entries each: 7:0 delta, 15:8 factor.
pub const FOG_TABLE: u32 = 0x160;
/// fbiInit4: memory timing.
pub const FBI_INIT4: u32 = 0x200;
/// videoDimensions: 9:0 width - 1, 25:16 height.
pub const VIDEO_DIMENSIONS: u32 = 0x20C;
/// fbiInit0: resets and FIFO.
pub const FBI_INIT0: u32 = 0x210;
/// fbiInit1: 7:4 row length in units of 64 pixels.
pub const FBI_INIT1: u32 = 0x214;
/// fbiInit2: 4 triple buffering, 19:11 buffer size in 4 KiB pages.
pub const FBI_INIT2: u32 = 0x218;
/// fbiInit3: 0 remapped registers, 6 texturing off, 31:22 Y origin.
pub const FBI_INIT3: u32 = 0x21C;
/// clutData: 29:24 index into the gamma table, 23:0 RGB.
pub const CLUT_DATA: u32 = 0x228;
/// textureMode: perspective, filters, clamps, format, combine words.
pub const TEXTURE_MODE: u32 = 0x300;
/// tLOD: LOD limits and bias, aspect, split, download order.
pub const T_LOD: u32 = 0x304;
/// tDetail: 7:0 max, 13:8 bias, 16:14 scale.
pub const T_DETAIL: u32 = 0x308;
/// texBaseAddr: where level 0 would start, in units of 8 bytes.
pub const TEX_BASE_ADDR: u32 = 0x30C;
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
/// Added to a parameter register while fbiInit3 bit 0 is set, selects the remapped order.
pub const REMAPPED: u32 = 1 << 21;
/// The linear frame buffer: 1024 pixels a row.
pub const LFB: u32 = 0x40_0000;
/// Texture download: 20:17 level, 16:9 t, 8:1 s.
pub const TEXTURE: u32 = 0x80_0000;

/// The address and data of the write that sets palette entry `index` to `rgb` (bits 23:0).
pub const fn palette_write(index: u8, rgb: u32) -> (u32, u32) {
    let index = index as u32;
    (
        NCC_TABLE0 + 16 + 4 * (index & 7),
        1 << 31 | (index >> 1) << 24 | rgb & 0xFF_FFFF,
    )
}
