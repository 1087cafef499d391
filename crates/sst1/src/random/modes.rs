//! Random render states.

use super::{Modes, NOISE_BYTES, Random, Sink, set};
use crate::reg::{
    self, AlphaMode, BlendFactor, Buffer, CombineWord, Compare, DepthBuffer, Dither, Factor,
    FbzColorPath, FbzMode, Filter, FogMode, Format, LocalAlpha, Register, Source, TLod,
    TexBaseAddr, TextureMode, Wrap, i6, u2, u6,
};
use crate::state::Registers;

const OTHER: CombineWord = CombineWord::OTHER;
const LOCAL: CombineWord = CombineWord::LOCAL;
const MODULATE: CombineWord = CombineWord::scale(Factor::Local);
const MODULATE_BY_ALPHA: CombineWord = CombineWord::scale(Factor::LocalAlpha);

impl Random {
    /// `usual`, or now and then the same with many or a few of its bits flipped.
    fn vary_word(&mut self, usual: u32) -> u32 {
        if self.modes != Modes::Scrambled && !self.unusual() {
            return usual;
        }
        let (dense, sparse) = (self.word(), self.word() & self.word() & self.word());
        usual ^ self.pick(&[dense, sparse])
    }

    fn vary<R: Register>(&mut self, usual: R) -> R {
        R::from_word(self.vary_word(usual.to_write().1))
    }

    /// `rare` one time in `times`, and otherwise `usual`.
    fn rarely<T>(&mut self, times: u32, rare: T, usual: T) -> T {
        if self.one_in(times) { rare } else { usual }
    }

    pub(super) fn fbi_state(&mut self, write: &mut Sink) {
        set(write, self.color_path());
        let (off, table) = (FogMode::ZERO, FogMode::ZERO.with_enable(true));
        let (by_alpha, by_z) = (table.with_by_alpha(true), table.with_by_z(true));
        let fog = self.pick(&[off, off, off, off, table, table, by_alpha, by_z]);
        set(write, self.vary(fog));
        set(write, self.alpha_mode());
        set(write, self.fbz_mode());
        self.clip(write);
        for register in [reg::COLOR0, reg::COLOR1, reg::FOG_COLOR, reg::STIPPLE] {
            write(register, self.word());
        }
        let bias = self.below(512).wrapping_sub(256);
        write(reg::ZA_COLOR, self.vary_word(bias));
        write(reg::CHROMA_KEY, self.vary_word(0));
    }

    fn color_path(&mut self) -> FbzColorPath {
        use Source::{Constant, Iterated, Texture};
        let textured = !self.one_in(3);
        let (sources, words): (&[_], &[_]) = if textured {
            (&[Texture], &[OTHER, MODULATE, MODULATE])
        } else {
            (&[Iterated, Iterated, Iterated, Constant], &[OTHER, LOCAL])
        };
        let path = FbzColorPath::ZERO
            .with_other_rgb(self.pick(sources))
            .with_other_alpha(self.pick(&[Iterated, Constant, sources[0], sources[0]]))
            .with_local_color0(self.one_in(6))
            .with_local_alpha(self.rarely(6, LocalAlpha::Color0, LocalAlpha::Iterated))
            .with_rgb(self.pick(words))
            .with_alpha(self.pick(&[OTHER, LOCAL, MODULATE, MODULATE_BY_ALPHA]))
            .with_subpixel_correction(!self.one_in(8))
            .with_texturing(textured);
        self.vary(path)
    }

    fn alpha_mode(&mut self) -> AlphaMode {
        use BlendFactor::{One, OneMinusSourceAlpha, OppositeColor, SourceAlpha, Zero};
        use Compare::{Greater, GreaterOrEqual, Less, NotEqual};
        let off = AlphaMode::ZERO
            .with_test(self.one_in(6))
            .with_compare(self.pick(&[Greater, GreaterOrEqual, NotEqual, Less]))
            .with_reference(self.word() as u8);
        let on = off.with_blend(true).with_source_alpha(One);
        let blend = |new, stored| on.with_source(new).with_destination(stored);
        let (over, multiply) = (
            blend(SourceAlpha, OneMinusSourceAlpha),
            blend(OppositeColor, Zero),
        );
        let (add, glow) = (blend(One, One), blend(SourceAlpha, One));
        let mode = self.pick(&[
            off, off, off, off, off, off, over, over, add, glow, multiply,
        ]);
        self.vary(mode).with_reference(mode.reference())
    }

    fn fbz_mode(&mut self) -> FbzMode {
        use Compare::{Always, Greater, Less, LessOrEqual};
        use Dither::{FourByFour, Off, TwoByTwo};
        let off = FbzMode::ZERO
            .with_clip(self.one_in(4))
            .with_chroma_key(self.one_in(10))
            .with_depth_buffer(self.rarely(2, DepthBuffer::W, DepthBuffer::Z));
        let [less, or_equal, greater, always] = [Less, LessOrEqual, Greater, Always]
            .map(|compare| off.with_depth_test(true).with_depth_compare(compare));
        let mode = self
            .pick(&[off, less, less, less, or_equal, or_equal, greater, always])
            .with_dither(self.pick(&[Off, FourByFour, FourByFour, TwoByTwo]))
            .with_write_color(true)
            .with_write_aux(!self.one_in(4))
            .with_depth_bias(self.one_in(10))
            .with_bottom_origin(self.one_in(8))
            .with_subtract_dither(self.one_in(2));
        // Nothing would be drawn to the reserved buffers.
        let mode = self.vary(mode);
        match mode.draw_buffer() {
            Ok(_) => mode,
            Err(code) => {
                mode.with_draw_buffer([Buffer::Front, Buffer::Back][usize::from(code.value() % 2)])
            }
        }
    }

    fn texture_mode(&mut self) -> TextureMode {
        use Format::*;
        let point = TextureMode::ZERO.with_perspective(!self.one_in(6));
        let (minify, magnify) = (
            point.with_minify(Filter::Bilinear),
            point.with_magnify(Filter::Bilinear),
        );
        let both = minify.with_magnify(Filter::Bilinear);
        #[rustfmt::skip]
        let formats = [
            Rgb565, Rgb565, Rgb565, Argb1555, Argb1555, Argb4444, Argb4444, Palette8, Palette8,
            AlphaPalette88, AlphaIntensity88, Argb8332, Ayiq8422, Rgb332, Yiq422, Alpha8,
            Intensity8, AlphaIntensity44,
        ];
        self.pick(&[point, point, both, both, minify, magnify])
            .with_zero_negative_w(self.one_in(4))
            .with_second_ncc_table(self.one_in(2))
            .with_wrap_s(self.rarely(5, Wrap::Clamp, Wrap::Repeat))
            .with_wrap_t(self.rarely(5, Wrap::Clamp, Wrap::Repeat))
            .with_format(self.pick(&formats))
            .with_rgb(LOCAL)
            .with_alpha(LOCAL)
    }

    pub(super) fn tmu_state(&mut self, write: &mut Sink) {
        let mode = self.texture_mode();
        let largest = self.pick(&[0, 1, 2, 2, 2, 3, 3, 4, 5, 7]);
        let smallest = self.pick(&[largest, 8, 8, (largest + 2).min(8)]);
        let lod = TLod::ZERO
            .with_min(u6::new(4 * largest))
            .with_max(u6::new(4 * smallest))
            .with_bias(i6::new(self.pick(&[0, 0, 0, 2, -3])))
            .with_wide(self.one_in(2))
            .with_aspect_log2(u2::new(self.pick(&[0, 0, 1, 2, 3])));
        let mut registers = Registers::ZERO;
        for (address, data) in [self.vary(mode).to_write(), self.vary(lod).to_write()] {
            registers[address] = data;
            write(address, data);
        }
        write(reg::T_DETAIL, self.word());
        // As Glide does, set the base back by the levels that the texture lacks.
        let lacking = registers.levels()[usize::from(largest)].address;
        for register in (reg::TEX_BASE_ADDR..=reg::TEX_BASE_ADDR_3_8).step_by(4) {
            let base = TexBaseAddr::new(self.below(NOISE_BYTES / 2).wrapping_sub(lacking));
            write(register, base.raw_value());
        }
    }
}
