//! The TMU's modes.

use super::{Combine, Dither, Filter, Format, Registers};
use crate::reg::{
    self, FbiInit3, FbzColorPath, FbzMode, Register, TDetail, TLod, TexBaseAddr, TextureMode, Wrap,
};

/// The TMU's modes. LOD values have 8 fraction bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tmu {
    /// Divide S and T by W.
    pub perspective: bool,
    /// Take s = t = 0 where W is negative.
    pub zero_negative_w: bool,
    /// Added to the LOD.
    pub lod_bias: i32,
    /// Add the 4x4 dither matrix to the LOD. Needs the FBI's dither on as well, which this includes.
    pub lod_dither: bool,
    /// The LOD is first raised to this,
    pub lod_min: i32,
    /// and then lowered to this.
    pub lod_max: i32,
    /// The filter where the LOD is `lod_min`.
    pub magnify: Filter,
    /// The filter elsewhere.
    pub minify: Filter,
    /// Clamp S, not wrap.
    pub clamp_s: bool,
    /// Clamp T, not wrap.
    pub clamp_t: bool,
    /// How texels are stored.
    pub format: Format,
    /// Which of [`Memory::ncc`](crate::Memory::ncc) is in use.
    pub ncc_table: u8,
    /// The levels, from 256 texels down to one.
    pub levels: [Level; 9],
    /// Bit n is set if a split texture lacks level n.
    pub missing_levels: u16,
    /// The RGB combiner. Its "other" is zero, as there is no TMU upstream.
    pub rgb: Combine,
    /// The alpha combiner.
    pub alpha: Combine,
    /// The detail factor's settings.
    pub detail: TDetail,
    /// Take zero for [`Factor::LodFraction`](super::Factor::LodFraction).
    pub zero_lod_fraction: bool,
    /// Flip the sense of the combiners' factors where the LOD's whole part is odd.
    pub trilinear: bool,
}

/// One level of a mipmap. Rows follow each other with no padding.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Level {
    /// The byte address of its first texel, yet to be wrapped to the memory's size.
    pub address: u32,
    /// log2 of its width.
    pub width_log2: u8,
    /// log2 of its height.
    pub height_log2: u8,
}

impl Tmu {
    /// `None` if texturing is off in the FBI, or by a lodmin of 8 or more.
    pub(crate) fn decode(registers: &Registers) -> Option<Self> {
        let (mode, lod): (TextureMode, TLod) = (registers.get(), registers.get());
        let lod_min = i32::from(lod.min().value()) * 64;
        if !registers.texturing() || lod_min >= 8 << 8 {
            return None;
        }
        let dither = registers.get::<FbzMode>().dither().unwrap_or(Dither::Off);
        Some(Self {
            perspective: mode.perspective(),
            zero_negative_w: mode.zero_negative_w(),
            lod_bias: i32::from(lod.bias().value()) * 64,
            lod_dither: mode.lod_dither() && dither != Dither::Off,
            lod_min,
            lod_max: i32::from(lod.max().value()) * 64,
            magnify: mode.magnify(),
            minify: mode.minify(),
            clamp_s: mode.wrap_s() == Wrap::Clamp,
            clamp_t: mode.wrap_t() == Wrap::Clamp,
            format: registers.format(),
            ncc_table: mode.second_ncc_table().into(),
            levels: registers.levels(),
            missing_levels: missing_levels(lod),
            rgb: Combine::decode(mode.rgb(), false),
            alpha: Combine::decode(mode.alpha(), true),
            detail: registers.get(),
            zero_lod_fraction: lod.zero_fraction(),
            trilinear: mode.trilinear(),
        })
    }

    /// Whether the combiners always give the filtered texel as it is.
    pub fn passes_texel(&self) -> bool {
        self.rgb.passes_local() && self.alpha.passes_local()
    }
}

fn missing_levels(lod: TLod) -> u16 {
    match (lod.split(), lod.odd()) {
        (true, false) => 0xAAAA,
        (true, true) => 0x5555,
        _ => 0,
    }
}

impl Registers {
    /// Whether the FBI asks the TMU for texels.
    #[inline]
    pub fn texturing(&self) -> bool {
        self.get::<FbzColorPath>().texturing() && !self.get::<FbiInit3>().texturing_off()
    }

    pub fn format(&self) -> Format {
        self.get::<TextureMode>()
            .format()
            .unwrap_or(Format::Reserved8)
    }

    /// Where the current texture's levels lie.
    pub fn levels(&self) -> [Level; 9] {
        let lod: TLod = self.get();
        let bytes_log2 = self.format().bytes_log2();
        let short_log2 = 8 - lod.aspect_log2().value();
        let (mut width_log2, mut height_log2) = if lod.wide() {
            (8, short_log2)
        } else {
            (short_log2, 8)
        };
        let missing = missing_levels(lod);
        let mut levels = [Level::default(); 9];
        let mut earlier_bytes = 0;
        // Unrolled, this loop would take longer to fetch than it does to run.
        for (index, level) in (0..).zip(core::hint::black_box(&mut levels[..])) {
            let which = if lod.several_bases() { index.min(3) } else { 0 };
            let base = TexBaseAddr::from_word(self[reg::TEX_BASE_ADDR + 4 * which]);
            *level = Level {
                address: base.units().value() * 8 + earlier_bytes,
                width_log2,
                height_log2,
            };
            if missing >> index & 1 == 0 {
                earlier_bytes += 1 << (width_log2 + height_log2).max(2) << bytes_log2;
            }
            (width_log2, height_log2) =
                (width_log2.saturating_sub(1), height_log2.saturating_sub(1));
        }
        levels
    }
}
