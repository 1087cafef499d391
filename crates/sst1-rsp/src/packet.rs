//! What the CPU sends to the microcode. `microcode/layout.rspl` says where each part lands.

use bytemuck::{Pod, Zeroable};

use crate::microcode as at;

/// A big-endian 16-bit number.
#[derive(Clone, Copy, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Half(u16);

/// A big-endian 32-bit number.
#[derive(Clone, Copy, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Word(u32);

impl Half {
    /// As a signed number.
    #[inline(always)]
    pub const fn get(self) -> i32 {
        u16::from_be(self.0) as i16 as i32
    }
}

impl Word {
    #[inline(always)]
    pub const fn get(self) -> u32 {
        u32::from_be(self.0)
    }
}

/// The low 16 bits of `value`.
#[inline(always)]
pub const fn half(value: i32) -> Half {
    Half((value as u16).to_be())
}

#[inline(always)]
pub const fn word(value: u32) -> Word {
    Word(value.to_be())
}

/// Starts every packet.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(16))]
pub struct Header {
    pub payload: Word,
    /// In DMEM, or from 0x1000 in IMEM.
    pub place: Half,
    pub length_less_one: Half,
    pub next: Word,
    pub entry: Half,
    /// For a kernel the DMEM address of the last strip, otherwise a number of rows.
    pub argument: Half,
}

/// The payload of a fill.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(16))]
pub struct Rows {
    pub pattern: [Half; 4],
    pub address: Word,
    pub length_less_one: Half,
    pub spacing: Half,
}

/// The payload of `microcode/decode.rspl`. Each group of four is red, green, blue and alpha.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(16))]
pub struct Decoding {
    /// Multipliers that take a field to the top of its lane, and its bits there.
    pub to_top: [Half; 4],
    pub masks: [Half; 4],
    /// Multipliers from there to eight bits; then what to or into alpha, and 256.
    pub widen: [Half; 6],
    /// Zero if the above hold. Otherwise the bytes of a texel whose low one is to be looked up.
    pub indexed_bytes: Half,
    /// The bytes of entries that each row makes, less one.
    pub entries_less_one: Half,
    pub source: Word,
    pub target: Word,
    /// From one row to the next, in the source and in the target.
    pub row_bytes: [Half; 2],
    /// The bytes of each source row that are to be decoded, less one.
    pub length_less_one: Half,
    /// From a row's first entry to its copy.
    pub to_guard: Half,
}

/// The render state, sent when it changes.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(16))]
pub struct Modes {
    /// Depths are compared as signed numbers after an exclusive or with this,
    pub depth_flip: Half,
    /// and the stored one must exceed the new one by this much.
    pub depth_margin: Half,
    /// The dither's multipliers: for five bits, for six, and half that for a channel's top bits.
    pub dither_scales: [Half; 3],
    /// 512, 1024 and -32768, which every kernel wants beside the above.
    pub numbers: [Half; 3],

    /// Each channel times 256.
    pub fog_color: [Half; 3],
    /// -256, or zero to drop the incoming colour.
    pub fog_keeps: Half,
    /// A multiplier and a mask that take the way to the next fog entry from the level.
    pub fog_fraction: [Half; 2],
    /// Where the fourth fog entry begins.
    pub fourth_fog_level: Half,
    /// Added to the level of fog that has an iterator of its own.
    pub fog_level_bias: Half,

    /// For the new and the stored colour: a constant, a multiple of alpha, one of the other side.
    /// Then the multipliers that take the dither out of five and out of six stored bits.
    pub blend_weights: [[Half; 4]; 2],

    /// The first alpha that passes, and how many do.
    pub alpha_run: [Half; 2],
    /// Or-ed into the texel's colour and into its alpha.
    pub whiten: [Half; 2],
    pub unused: [Half; 4],

    /// The DMA length word for two rows of no bytes.
    pub two_rows: Word,
    /// From a colour's address to its depth's.
    pub to_depth: Word,
    /// Zero if depth is not to be written.
    pub writes_depth: Word,
    /// Where the general path's texels wait between its two kernels.
    pub stream: Word,

    /// The dither's bias, for four rows of eight columns.
    pub dither: [[Half; 8]; 4],
}

/// What a textured kernel needs besides [`Shading`].
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(16))]
pub struct Sampling {
    /// The value at (0, 0) and the two steps; of each three digits; of each S, T and W.
    pub planes: [[[Half; 4]; 3]; 3],
    pub level: Word,
    pub texel_length_less_one: Word,

    /// The bits of 1/W below the table index that count.
    pub fraction_mask: Half,
    pub reciprocal_mask: Half,
    pub filter_bias: Half,
    /// 2^16 over a texel's size in the coordinates' units, and eight times that.
    pub texel_scales: [Half; 2],
    pub row_bytes: Half,
    pub unused: [Half; 2],

    /// The least s and t, then the greatest.
    pub bounds: [Half; 4],
    /// The bits of s and t that choose a texel.
    pub texel_masks: [Half; 2],
    pub also_unused: [Half; 2],
}

/// The value at (0, 0) and the two steps; of each the low and the high half; of each four lanes.
pub type Planes = [[[Half; 4]; 2]; 3];

/// The iterators of a triangle, within one zone of 1/W.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(16))]
pub struct Shading {
    /// Alpha and fog.
    pub more_planes: Planes,
    /// The fog table's entries for this zone, each a factor above its delta.
    pub fog_entries: [Half; 5],
    /// The W float's exponent plus the depth bias.
    pub depth_base: Half,
    pub unused: [Half; 2],
    /// Red, green, blue and depth.
    pub planes: Planes,
}

/// Starts a kernel's payload, less the first parts if it needs none of them. Its strips follow.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    pub sampling: Sampling,
    pub shading: Shading,
}

/// Follows the [`Head`] in place of strips, which `microcode/outline.rspl` makes from it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(16))]
pub struct Edges {
    /// AC, AB and BC: the first pixel in the first pair's upper row, as 8.24, and its step.
    pub edges: [[Word; 2]; 3],
    /// Counted from that row: where BC takes over, the first and the last to draw.
    pub rows: [Half; 3],
    /// The last pair of rows to draw, counted from the first.
    pub last_pair: Half,
    /// The address of `column` in the first row, and the bytes from there to the next pair.
    pub address: Word,
    pub step: Half,
    /// The first pair, plus one block in a [`Strip`]'s terms.
    pub pair_and_block: Half,
    /// What the edges are counted from: a multiple of four.
    pub column: Half,
    /// The bytes of DMA for each column of a strip.
    pub column_bytes: Half,
    /// [`SPAN_BIASES`], and the mask that rounds down to a group of four.
    pub numbers: [Half; 2],
}

/// What a span's two bytes in a [`Strip`] start from.
pub const SPAN_BIASES: i32 = 124 << 8 | 128;
/// The most pairs for one [`Edges`]. The microcode makes strips in eights, and one to spare.
pub const EDGES_PAIRS: i32 = 39;

/// Blocks side by side in a pair of rows. DMA moves whole groups of four pixels, up to
/// [`STRIP_PIXELS`] a row; the blocks start at the first pixel to be drawn.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Strip {
    /// The bytes of a row, then three bytes for the address in the colour plane.
    pub transfer: Word,
    /// The upper span as two bytes (124 less its start, 128 plus its length), then the column.
    pub upper: Word,
    /// The lower span, then a byte each for eight times the blocks and half the row.
    pub lower: Word,
}

/// Leaves room in a strip buffer for the last block, which may end three pixels further on.
pub const STRIP_PIXELS: i32 = 60;
/// The most in one packet. One more follows them, for the prefetch to run into.
pub const STRIPS: usize = (0x1000 - at::AT_STRIPS as usize) / size_of::<Strip>() - 1;
/// The longest row of a fill: both strip buffers.
pub const FILL_PIXELS: usize = 512;
/// The most that one [`Decoding`] covers: a strip buffer of entries.
pub const DECODED_COLUMNS: u32 = 64;
/// No packet is longer.
pub const MAX_BYTES: usize = size_of::<Header>() + 0x1000 - at::AT_SENT_LOD as usize;

/// Checks that a field at this `offset` of what is sent to `start` is where the microcode wants it.
pub const fn lands(start: u16, offset: usize, place: u16) {
    assert!(start as usize + offset == place as usize);
}

const _: () = {
    use core::mem::offset_of;
    lands(
        at::AT_HEADER,
        offset_of!(Header, argument),
        at::AT_HEADER_ARGUMENT,
    );
    lands(at::AT_MODE, offset_of!(Modes, fog_color), at::AT_FOG_MODE);
    lands(
        at::AT_MODE,
        offset_of!(Modes, blend_weights),
        at::AT_BLEND_MODE,
    );
    lands(at::AT_MODE, offset_of!(Modes, alpha_run), at::AT_ALPHA_MODE);
    lands(at::AT_MODE, offset_of!(Modes, two_rows), at::AT_TARGET);
    lands(at::AT_MODE, offset_of!(Modes, dither), at::AT_DITHER);
    assert!(at::AT_MODE as usize + size_of::<Modes>() <= at::AT_RED_RAMP as usize);
    lands(
        at::AT_SAMPLING,
        offset_of!(Sampling, level),
        at::AT_LEVEL_ADDRESS,
    );
    lands(
        at::AT_SAMPLING,
        offset_of!(Sampling, fraction_mask),
        at::AT_PROJECTION,
    );
    lands(at::AT_SAMPLING, offset_of!(Sampling, bounds), at::AT_BOUNDS);
    lands(at::AT_SAMPLING, size_of::<Sampling>(), at::AT_SHADING);
    lands(at::AT_SHADING, offset_of!(Shading, planes), at::AT_PLANES);
    lands(
        at::AT_SHADING,
        offset_of!(Shading, fog_entries),
        at::AT_ZONE,
    );
    lands(at::AT_SHADING, size_of::<Shading>(), at::AT_STRIPS);
};
