//! The fields of each register that has any, and of the addresses that carry some.

#![allow(missing_docs, reason = "a field has a comment where its name does not say it all")]

use core::ops::Range;

use arbitrary_int::{i6, i9, u2, u3, u4, u6, u7, u9, u10, u19, u24};
use bitbybit::bitfield;

use super::{
    Addend, BlendFactor, Buffer, Compare, DepthBuffer, Dither, Factor, Filter, Format, LfbFormat,
    LocalAlpha, Source, Wrap,
};

/// status. Read only.
#[bitfield(u32, debug)]
pub struct Status {
    #[bits(0..=5, rw)]   fifo_free: u6,
    #[bit(6, rw)]        in_retrace: bool,
    #[bit(7, rw)]        fbi_busy: bool,
    #[bit(9, rw)]        busy: bool,
    #[bits(10..=11, rw)] shown_buffer: u2,
    #[bits(12..=27, rw)] memory_fifo_free: u16,
    #[bits(28..=30, rw)] swaps_pending: u3,
}

/// triangleCMD: draws.
#[bitfield(u32, debug)]
pub struct TriangleCmd {
    #[bit(31, rw)]       negative_area: bool,
}

/// One combiner: `(other - local) * factor + addend`. The FBI and the TMU each have two.
#[bitfield(u9, debug)]
pub struct CombineWord {
    #[bit(0, rw)]        zero_other: bool,
    #[bit(1, rw)]        subtract_local: bool,
    #[bits(2..=4, rw)]   factor: Option<Factor>,
    /// Use the factor as it is. Without this, 255 minus the factor is used.
    #[bit(5, rw)]        direct_factor: bool,
    #[bits(6..=7, rw)]   addend: Option<Addend>,
    #[bit(8, rw)]        invert: bool,
}

impl CombineWord {
    /// Gives "other".
    pub const OTHER: Self = Self::ZERO;
    /// Gives "local".
    pub const LOCAL: Self = Self::ZERO.with_zero_other(true).with_addend(Addend::Local);

    /// Gives "other" times `factor`.
    pub const fn scale(factor: Factor) -> Self {
        Self::ZERO.with_factor(factor).with_direct_factor(true)
    }
}

/// fbzColorPath: the FBI's combiners and their inputs.
#[bitfield(u32, debug)]
pub struct FbzColorPath {
    #[bits(0..=1, rw)]   other_rgb: Source,
    #[bits(2..=3, rw)]   other_alpha: Source,
    /// The local RGB is color0, not the iterated colour.
    #[bit(4, rw)]        local_color0: bool,
    #[bits(5..=6, rw)]   local_alpha: LocalAlpha,
    /// The top bit of the texel's alpha stands in for `local_color0`.
    #[bit(7, rw)]        local_by_texel: bool,
    #[bits(8..=16, rw)]  rgb: CombineWord,
    #[bits(17..=25, rw)] alpha: CombineWord,
    #[bit(26, rw)]       subpixel_correction: bool,
    #[bit(27, rw)]       texturing: bool,
}

/// fogMode. The factor is the table's, unless one of the last three is set; the last of them wins.
#[bitfield(u32, debug)]
pub struct FogMode {
    #[bit(0, rw)]        enable: bool,
    #[bit(1, rw)]        drop_color: bool,
    #[bit(2, rw)]        drop_incoming: bool,
    #[bit(3, rw)]        by_alpha: bool,
    #[bit(4, rw)]        by_z: bool,
    #[bit(5, rw)]        constant: bool,
}

/// alphaMode: the alpha test and the blender.
#[bitfield(u32, debug)]
pub struct AlphaMode {
    #[bit(0, rw)]        test: bool,
    #[bits(1..=3, rw)]   compare: Compare,
    #[bit(4, rw)]        blend: bool,
    #[bits(8..=11, rw)]  source: Option<BlendFactor>,
    #[bits(12..=15, rw)] destination: Option<BlendFactor>,
    /// Every factor but one counts as zero here, and in `destination_alpha`.
    #[bits(16..=19, rw)] source_alpha: Option<BlendFactor>,
    #[bits(20..=23, rw)] destination_alpha: Option<BlendFactor>,
    #[bits(24..=31, rw)] reference: u8,
}

/// fbzMode: the other tests, and where and how pixels are written.
#[bitfield(u32, debug)]
pub struct FbzMode {
    #[bit(0, rw)]        clip: bool,
    #[bit(1, rw)]        chroma_key: bool,
    #[bit(2, rw)]        stipple: bool,
    #[bit(3, rw)]        depth_buffer: DepthBuffer,
    #[bit(4, rw)]        depth_test: bool,
    #[bits(5..=7, rw)]   depth_compare: Compare,
    #[bits([8, 11], rw)] dither: Option<Dither>,
    #[bit(9, rw)]        write_color: bool,
    #[bit(10, rw)]       write_aux: bool,
    /// The stipple is a 4x8 pattern, not 32 rotating bits.
    #[bit(12, rw)]       stipple_pattern: bool,
    #[bit(13, rw)]       alpha_mask: bool,
    #[bits(14..=15, rw)] draw_buffer: Option<Buffer>,
    #[bit(16, rw)]       depth_bias: bool,
    #[bit(17, rw)]       bottom_origin: bool,
    /// The aux buffer holds alpha, not depth.
    #[bit(18, rw)]       alpha_planes: bool,
    #[bit(19, rw)]       subtract_dither: bool,
    /// The depth test takes zaColor in place of the pixel's depth.
    #[bit(20, rw)]       constant_depth: bool,
}

/// lfbMode: how the linear frame buffer is read and written.
#[bitfield(u32, debug)]
pub struct LfbMode {
    #[bits(0..=3, rw)]   format: Option<LfbFormat>,
    #[bits(4..=5, rw)]   write_buffer: Option<Buffer>,
    /// Code 2 reads the aux buffer.
    #[bits(6..=7, rw)]   read_buffer: Option<Buffer>,
    #[bit(8, rw)]        through_pipeline: bool,
    #[bit(9, rw)]        blue_first: bool,
    #[bit(10, rw)]       alpha_last: bool,
    #[bit(11, rw)]       write_swaps_halves: bool,
    #[bit(12, rw)]       write_reverses_bytes: bool,
    #[bit(13, rw)]       bottom_origin: bool,
    /// W comes from zaColor, not from the depth written.
    #[bit(14, rw)]       constant_w: bool,
    #[bit(15, rw)]       read_swaps_halves: bool,
    #[bit(16, rw)]       read_reverses_bytes: bool,
}

/// clipLeftRight or clipLowYHighY.
#[bitfield(u32, debug)]
pub struct Clip {
    #[bits(0..=9, rw)]   end: u10,
    #[bits(16..=25, rw)] start: u10,
}

impl Clip {
    /// These columns or rows, cut to the 1023 that the register can name.
    pub fn new(range: Range<u16>) -> Self {
        let [start, end] = [range.start, range.end].map(|bound| u10::new(bound.min(1023)));
        Self::ZERO.with_start(start).with_end(end)
    }

    /// The columns or rows that pass.
    pub fn range(self) -> Range<i32> {
        self.start().value().into()..self.end().value().into()
    }
}

/// nopCMD: waits for the commands before it.
#[bitfield(u32, debug)]
pub struct NopCmd {
    #[bit(0, rw)]        reset_counters: bool,
}

/// swapbufferCMD.
#[bitfield(u32, debug)]
pub struct SwapbufferCmd {
    #[bit(0, rw)]        wait_for_retrace: bool,
    #[bits(1..=8, rw)]   retraces: u8,
}

/// zaColor.
#[bitfield(u32, debug)]
pub struct ZaColor {
    /// The depth of a fastfill, or the signed depth bias.
    #[bits(0..=15, rw)]  depth: u16,
    #[bits(24..=31, rw)] alpha: u8,
}

/// A word of the fog table, which holds two entries.
#[bitfield(u32)]
pub struct FogWord {
    /// The step to the next entry, 6.2.
    #[bits(0..=7, rw, stride = 16)]  delta: [u8; 2],
    #[bits(8..=15, rw, stride = 16)] factor: [u8; 2],
}

/// videoDimensions.
#[bitfield(u32, debug)]
pub struct VideoDimensions {
    #[bits(0..=9, rw)]   last_column: u10,
    #[bits(16..=25, rw)] height: u10,
}

/// fbiInit1.
#[bitfield(u32, debug)]
pub struct FbiInit1 {
    /// The length of a row, in units of 64 pixels.
    #[bits(4..=7, rw)]   row_units: u4,
}

/// fbiInit2.
#[bitfield(u32, debug)]
pub struct FbiInit2 {
    #[bit(4, rw)]        triple_buffering: bool,
    /// The size of a buffer, in pages of 4 KiB.
    #[bits(11..=19, rw)] buffer_pages: u9,
}

/// fbiInit3.
#[bitfield(u32, debug)]
pub struct FbiInit3 {
    /// Lets [`REMAPPED`](super::REMAPPED) take effect.
    #[bit(0, rw)]        remap: bool,
    #[bit(6, rw)]        texturing_off: bool,
    /// The row that y = 0 lands on, with the origin at the bottom.
    #[bits(22..=31, rw)] y_origin: u10,
}

/// clutData: sets one of the gamma table's 33 entries.
#[bitfield(u32, debug)]
pub struct ClutData {
    #[bits(0..=23, rw)]  rgb: u24,
    #[bits(24..=29, rw)] index: u6,
}

/// textureMode.
#[bitfield(u32, debug)]
pub struct TextureMode {
    #[bit(0, rw)]        perspective: bool,
    #[bit(1, rw)]        minify: Filter,
    #[bit(2, rw)]        magnify: Filter,
    /// Take s = t = 0 where W is negative.
    #[bit(3, rw)]        zero_negative_w: bool,
    #[bit(4, rw)]        lod_dither: bool,
    #[bit(5, rw)]        second_ncc_table: bool,
    #[bit(6, rw)]        wrap_s: Wrap,
    #[bit(7, rw)]        wrap_t: Wrap,
    #[bits(8..=11, rw)]  format: Option<Format>,
    #[bits(12..=20, rw)] rgb: CombineWord,
    #[bits(21..=29, rw)] alpha: CombineWord,
    #[bit(30, rw)]       trilinear: bool,
    /// 8-bit rows are downloaded at their byte offsets, as 16-bit rows are.
    #[bit(31, rw)]       sequential_download: bool,
}

/// tLOD. The limits and the bias count quarters of a level.
#[bitfield(u32, debug)]
pub struct TLod {
    #[bits(0..=5, rw)]   min: u6,
    #[bits(6..=11, rw)]  max: u6,
    #[bits(12..=17, rw)] bias: i6,
    /// A split texture holds the odd levels, not the even ones.
    #[bit(18, rw)]       odd: bool,
    #[bit(19, rw)]       split: bool,
    /// S is the long side.
    #[bit(20, rw)]       wide: bool,
    #[bits(21..=22, rw)] aspect_log2: u2,
    #[bit(23, rw)]       zero_fraction: bool,
    #[bit(24, rw)]       several_bases: bool,
    #[bit(25, rw)]       download_reverses_bytes: bool,
    #[bit(26, rw)]       download_swaps_halves: bool,
}

/// tDetail: the detail factor is `(bias - LOD) << scale`, from zero up to `max`.
#[bitfield(u32, debug)]
#[derive(PartialEq, Eq)]
pub struct TDetail {
    #[bits(0..=7, rw)]   max: u8,
    #[bits(8..=13, rw)]  bias: i6,
    #[bits(14..=16, rw)] scale: u3,
}

/// texBaseAddr, and the three bases after it.
#[bitfield(u32, debug)]
pub struct TexBaseAddr {
    /// Where level 0 would start, in units of 8 bytes.
    #[bits(0..=18, rw)]  units: u19,
}

impl TexBaseAddr {
    /// For a byte `address`, which wraps and is rounded down.
    pub const fn new(address: u32) -> Self {
        Self::ZERO.with_units(u19::extract_u32(address, 3))
    }
}

/// An I or Q word of an NCC table. In the first table such a word can reach the palette instead.
#[bitfield(u32)]
pub struct NccWord {
    /// Blue, green and red.
    #[bits(0..=8, rw)]   channel: [i9; 3],
    #[bits(0..=23, rw)]  palette_rgb: u24,
    /// Half the palette index. Its low bit is that of the register's number.
    #[bits(24..=30, rw)] palette_pair: u7,
    #[bit(31, rw)]       to_palette: bool,
}

/// What is added to [`TEXTURE`](super::TEXTURE) to download four bytes of texels.
#[bitfield(u32, debug)]
pub struct TexelAddress {
    /// The word within the row. Without sequential download, 8-bit rows use every other one.
    #[bits(2..=8, rw)]   word: u7,
    #[bits(9..=16, rw)]  row: u8,
    #[bits(17..=20, rw)] level: u4,
    #[bits(21..=22, rw)] tmu: u2,
}
