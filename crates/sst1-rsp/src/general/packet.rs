//! What the general path sends besides [`crate::packet`]'s. `microcode/general/layout.rspl` says
//! where each part lands.

use bytemuck::{Pod, Zeroable};

use crate::microcode as at;
use crate::packet::{Half, STRIPS, Word};

/// The DMEM address of one channel of a combiner's input: a byte for each pixel of the block.
pub type Slot = u16;
pub const SLOT_BYTES: Slot = 8;

/// The bytes that a block's texels take in the stream.
pub const BLOCK_BYTES: usize = 32;

/// A combiner's two constants. Like the bytes that it works on, they count 128 times.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Combiner {
    /// Added to the factor: 1, or -256 for its complement.
    pub factor_offset: Half,
    /// The bits of the result to invert.
    pub invert: Half,
}

/// What the FBI kernel needs of a render state, besides [`Modes`](crate::packet::Modes).
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(16))]
pub struct Program {
    /// The slots of color0 and color1: red, green, blue and alpha.
    pub colors: [[u64; 4]; 2],
    /// 16, 15, 0xFFF, 128 and 255 * 128.
    pub numbers: [Half; 8],

    pub depth_bias: Half,
    /// The depth's bits that are tested, and those that are tested in their place.
    pub tested_depth: [Half; 2],
    /// One if a lesser, an equal and a greater depth passes.
    pub depth_passes: [Half; 3],
    pub depth_is_z: Half,
    /// One, or anything else but zero if colour is masked.
    pub writes_color: Half,

    pub color: Combiner,
    /// Each channel times 128.
    pub chroma_key: [Half; 3],
    pub unused: [Half; 3],

    /// From aux to the stored alpha: a mask and bits to set for its low byte, and a multiplier for
    /// its high one.
    pub stored_alpha: [Half; 3],
    /// The most that the new colour may weigh: this plus `cap_by_alpha` times its alpha.
    pub weight_cap: Half,
    /// The multiples of the stored alpha in the new and the stored colour's weights.
    pub by_stored_alpha: [Half; 2],
    pub cap_by_alpha: Half,
    /// 512 if the stored colour's weight has the colour before fog.
    pub by_unfogged: Half,

    pub alpha: Combiner,
    pub also_unused: Half,
    /// The bit of the "other" alpha that must be set, times 128.
    pub alpha_mask: Half,
    /// What fog keeps of the colour: a constant, and a multiple of the fog's amount.
    pub fog_keeps: [Half; 2],
    /// One if the alpha for aux has the new alpha, and the stored one.
    pub alpha_sum: [Half; 2],

    /// The red minuend and subtrahend, whose green and blue follow them; three factors; three addends.
    pub color_operands: [Half; 8],
    /// The minuend, subtrahend, factor and addend.
    pub alpha_operands: [Half; 4],
    /// The "other" red and alpha, for the chroma key and the alpha mask.
    pub other: [Half; 2],
    pub fog_operand: Half,
    pub last_unused: Half,
    /// The addresses in IMEM that each block visits.
    pub stages: [Half; 16],
}

/// One of the TMU's combiners. Masks are for a byte at the top of a lane.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct TexelCombiner {
    /// Masks that take the factor from the channel, alpha, detail and the LOD's fraction.
    pub factors: [Half; 4],
    pub complement: Half,
    /// The multiples of the channel in the difference and in the addend.
    pub by_channel: [Half; 2],
    /// The bits of the low byte to invert.
    pub invert: Half,
}

/// What the TMU kernels that find each pixel's LOD need of a zone.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(16))]
pub struct Lod {
    /// The LOD is this, plus `by_logarithm` times what the table gives, plus the dither.
    pub base: Half,
    pub by_logarithm: Half,
    pub limits: [Half; 2],
    /// The LOD at which the coarser level begins, and 2^16 over its texels' relative size.
    pub boundary: Half,
    pub shrink: Half,
    /// [`Sampling::filter_bias`](crate::packet::Sampling), for magnification and minification.
    pub filter_biases: [Half; 2],

    /// The coarser level's greatest s and t, texel masks and row bytes, as in that struct.
    pub bounds: [Half; 2],
    pub texel_masks: [Half; 2],
    pub row_bytes: Half,
    /// From the zone's level to that one: the low half, then the high.
    pub distance: [Half; 2],
    /// The bits of a coordinate above its fraction.
    pub whole_texels: Half,

    /// What the dither adds, for four rows of eight columns.
    pub dither: [[u8; 8]; 4],

    /// For RGB and for alpha.
    pub combiners: [TexelCombiner; 2],
    /// A mask for the alpha that the RGB combiner adds.
    pub added_alpha: Half,
    /// The bit of the LOD that flips the factors.
    pub flipping_bit: Half,
    /// The detail factor's bias times 256, 256 times its scale, and its limit.
    pub detail: [Half; 3],
    pub unused: Half,
    /// The address of [`LOGARITHMS`](super::lod::LOGARITHMS).
    pub logarithms: Word,
}

/// The stipple of one packet. A row's bits are those of one word, from the top down and round again.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(16))]
pub struct Stipple {
    /// A bit for each lane, from 128 down.
    pub lanes: [Half; 8],
    pub words: [Word; 4],
    /// For each row of each strip: 32 times the word's index, plus the place in it of the column that
    /// is four before the strip's first group.
    pub phases: [[u8; 2]; STRIPS.next_multiple_of(8)],
}

const _: () = {
    use core::mem::offset_of;

    use crate::packet::{Modes, lands};
    lands(at::AT_MODE, offset_of!(Modes, stream), at::AT_STREAM);
    let program = [
        (offset_of!(Program, numbers), at::AT_STILL_MORE_NUMBERS),
        (offset_of!(Program, depth_bias), at::AT_DEPTH_MODE),
        (offset_of!(Program, color), at::AT_COMBINE_MODE),
        (offset_of!(Program, stored_alpha), at::AT_STORED_ALPHA_MODE),
        (offset_of!(Program, alpha), at::AT_OUTPUT_MODE),
        (offset_of!(Program, color_operands), at::AT_COLOR_OPERANDS),
        (offset_of!(Program, other), at::AT_OTHER_COLOR),
        (offset_of!(Program, stages), at::AT_STAGES),
        (size_of::<Program>(), at::AT_SHADING),
    ];
    let mut index = 0;
    while index < program.len() {
        lands(at::AT_PROGRAM, program[index].0, program[index].1);
        index += 1;
    }
    lands(at::AT_LOD, offset_of!(Lod, bounds), at::AT_COARSER);
    lands(at::AT_LOD, offset_of!(Lod, dither), at::AT_LOD_DITHER);
    lands(at::AT_LOD, offset_of!(Lod, combiners), at::AT_TMU_RGB);
    lands(at::AT_LOD, size_of::<Lod>(), at::AT_LOG_ENTRIES);
    assert!(at::AT_STIPPLE_LANES as usize + size_of::<Stipple>() <= at::AT_STIPPLE_BITS as usize);
};
