//! The render mode. Changes reach the RDP with the next primitive, and only if they differ.

use rcp::Rgba32;

use crate::blender::{Blender, FirstFactor};
use crate::combiner::Combiner;
use crate::command::{modes, op, word};
use crate::recorder::{Primitive, Rdpq};

/// How a texture is sampled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Filter {
    /// The texel under the pixel's centre.
    #[default]
    Point,
    /// A blend of the nearest three texels, which is the RDP's bilinear.
    Bilinear,
}

/// How colours are dithered to five bits. It acts on 32-bit targets too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dither {
    /// A magic square.
    Square,
    /// A Bayer matrix.
    Bayer,
    /// Noise.
    Noise,
    /// Not at all.
    #[default]
    None,
}

#[derive(Clone, Copy)]
pub(crate) struct Mode {
    pub fill: Option<Rgba32>,
    pub combiner: Combiner,
    pub blender: Option<Blender>,
    pub filter: Filter,
    pub dither: Dither,
    pub perspective: bool,
    pub alpha_compare: bool,
    /// The compare and update bits.
    pub depth: u64,
}

impl Mode {
    pub const STANDARD: Self = Self {
        fill: None,
        combiner: Combiner::TEX,
        blender: None,
        filter: Filter::Point,
        dither: Dither::None,
        perspective: false,
        alpha_compare: false,
        depth: 0,
    };

    /// SET_OTHER_MODES, with the bits that the primitive calls for.
    pub fn command(&self, primitive: u64) -> u64 {
        let two_cycles = self.combiner.two_passes;
        let flag = |on: bool, bits: u64| if on { bits } else { 0 };
        let bits = word(op::SET_OTHER_MODES, 0, 0)
            | modes::TEXELS_ARE_RGB
            | modes::NO_ALPHA_DITHER
            | modes::FULL_COVERAGE
            | modes::DEPTH_STRICTLY_NEARER
            | (self.dither as u64) << modes::RGB_DITHER_SHIFT
            | Blender::mode_bits(self.blender, two_cycles)
            | flag(two_cycles, modes::CYCLE_TWO)
            | flag(self.filter == Filter::Bilinear, modes::BILINEAR)
            | flag(self.alpha_compare, modes::ALPHA_COMPARE)
            | self.depth
            | primitive & !flag(self.depth == 0, modes::PRIMITIVE_DEPTH);
        // The RDP reads a span before it has written the one before, so a small primitive could
        // blend with, or test against, pixels that lack its predecessor. Atomic primitives prevent
        // that within a mode, and the SYNC_PIPE of a mode change prevents it between two.
        bits | flag(bits & modes::READS_MEMORY != 0, modes::ATOMIC_PRIMITIVE)
    }

    pub fn reads_shade(&self) -> bool {
        let blends_by_shade = |blender: Blender| blender.1 == FirstFactor::ShadeAlpha;
        self.combiner.reads_shade || self.blender.is_some_and(blends_by_shade)
    }
}

impl Rdpq<'_, '_> {
    /// Returns to the mode after [`Rdpq::attach`]: [`Combiner::TEX`], point sampling, and no
    /// blending, dithering, perspective, alpha test or depth.
    pub fn set_mode_standard(&mut self) {
        *self.edit_mode() = Mode::STANDARD;
    }

    /// Has [`Rdpq::fill_rectangle`] store `color` as it is, at the RDP's top speed, until the next
    /// change of mode. Other primitives keep the mode that was set before.
    pub fn set_mode_fill(&mut self, color: Rgba32) {
        self.mode.fill = Some(color);
    }

    /// Sets how a pixel's colour is made. One or two cycles follow from it.
    #[inline]
    pub fn mode_combiner(&mut self, combiner: Combiner) {
        if self.mode.fill.is_some() || self.mode.combiner.command != combiner.command {
            self.edit_mode().combiner = combiner;
        }
    }

    /// Sets how a pixel joins the target. `None` replaces it.
    #[inline]
    pub fn mode_blender(&mut self, blender: Option<Blender>) {
        self.edit_mode().blender = blender;
    }

    /// Sets how textures are sampled.
    #[inline]
    pub fn mode_filter(&mut self, filter: Filter) {
        if self.mode.fill.is_some() || self.mode.filter != filter {
            self.edit_mode().filter = filter;
        }
    }

    /// Sets how colours are dithered. Leave it off when adding at 1/8.
    pub fn mode_dithering(&mut self, dither: Dither) {
        self.edit_mode().dither = dither;
    }

    /// Sets whether triangles are textured in perspective, by [`Vertex::inv_w`](crate::Vertex).
    pub fn mode_persp(&mut self, perspective: bool) {
        self.edit_mode().perspective = perspective;
    }

    /// Leaves out pixels whose alpha is below `threshold`; 0 draws all. With a combiner of two
    /// passes the RDP tests a neighbour's alpha, and the validator says so.
    pub fn mode_alphacompare(&mut self, threshold: u8) {
        self.edit_mode().alpha_compare = threshold != 0;
        self.set_alpha_threshold(threshold);
    }

    /// Sets whether pixels must be nearer than the depth image, and whether they write it.
    /// Triangles bring their depths; all else has that of [`Rdpq::set_prim_depth`].
    ///
    /// # Panics
    /// If either is on without [`Rdpq::set_z_image`]; for comparing, [`Rdpq::set_z_source`] will do.
    #[track_caller]
    pub fn mode_zbuf(&mut self, compare: bool, update: bool) {
        let depth =
            u64::from(compare) * modes::DEPTH_COMPARE + u64::from(update) * modes::DEPTH_UPDATE;
        assert!(
            depth & !self.depth_allowed == 0,
            "there is no depth image to compare with or write: call set_z_image before mode_zbuf"
        );
        self.edit_mode().depth = depth;
    }

    #[inline]
    fn edit_mode(&mut self) -> &mut Mode {
        self.prepared = Primitive::NONE;
        self.mode.fill = None;
        &mut self.mode
    }
}
