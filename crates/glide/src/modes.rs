//! The modes of the pixel pipeline, and the registers that they become.

use sst1::reg::{AlphaMode, FbzColorPath, FbzMode, FogMode, LocalAlpha};

use crate::{BlendFactor, Buffer, Combine, Compare, DepthBuffer, Dither, Fog, Local};

/// The depth test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Depth {
    /// What is compared and stored.
    pub buffer: DepthBuffer,
    /// When a pixel is drawn.
    pub compare: Compare,
    /// Whether a drawn pixel stores its depth.
    pub write: bool,
    /// Added to the depth first; negative pulls a decal in front of its wall.
    pub bias: i16,
}

impl Depth {
    /// The nearest pixel wins, by Z.
    pub const Z: Self = Self {
        buffer: DepthBuffer::Z,
        compare: Compare::Less,
        write: true,
        bias: 0,
    };
    /// The nearest pixel wins, by w.
    pub const W: Self = Self {
        buffer: DepthBuffer::W,
        ..Self::Z
    };

    /// The same test, storing nothing: for translucent surfaces.
    pub const fn read_only(self) -> Self {
        Self {
            write: false,
            ..self
        }
    }
}

/// new pixel × `source` + stored pixel × `destination`, saturating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blend {
    /// The weight of the new pixel.
    pub source: BlendFactor,
    /// The weight of the stored pixel.
    pub destination: BlendFactor,
}

impl Blend {
    /// Translucency.
    pub const ALPHA: Self = Self {
        source: BlendFactor::SourceAlpha,
        destination: BlendFactor::OneMinusSourceAlpha,
    };
    /// Light.
    pub const ADD: Self = Self {
        source: BlendFactor::One,
        destination: BlendFactor::One,
    };
    /// Light maps and tinted glass.
    pub const MULTIPLY: Self = Self {
        source: BlendFactor::OppositeColor,
        destination: BlendFactor::Zero,
    };
}

/// Which triangles are dropped, by the order of their vertices as seen with y going down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cull {
    /// All are drawn.
    None,
    /// Those that turn clockwise.
    Clockwise,
    /// Those that turn counter-clockwise.
    CounterClockwise,
}

/// The corner of the screen at which y is zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// y goes down.
    UpperLeft,
    /// y goes up.
    LowerLeft,
}

/// What happens to a pixel after texturing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Modes {
    /// How its colour is made.
    pub color: Combine,
    /// How its alpha is made.
    pub alpha: Combine,
    /// The top bit of the texel's alpha picks the colour's local input: 1 for the constant.
    pub local_by_texel: bool,
    /// Whether `depth` applies. Its `write` is also the mask that a clear obeys.
    pub depth_test: bool,
    /// The depth test.
    pub depth: Depth,
    /// The test compares the bias itself with the stored depth, and adds it to nothing.
    pub compare_bias: bool,
    /// Without a depth test, the depth buffer holds each pixel's alpha, for blends to read.
    pub alpha_buffer: bool,
    /// `None` replaces the stored pixel.
    pub blend: Option<Blend>,
    /// Whether the new and the stored alpha go into the sum that a blend stores as alpha.
    pub blend_alphas: [bool; 2],
    /// When a pixel's alpha passes against `alpha_reference`.
    pub alpha_compare: Compare,
    /// What alpha is compared with.
    pub alpha_reference: u8,
    /// Whether [`State::chroma_key`](crate::State::chroma_key) applies.
    pub chroma_key: bool,
    /// The source of fog.
    pub fog: Fog,
    /// Fog takes the pixel's colour for black. One pass of several adds the fog's share this way.
    pub fog_drops_pixel: bool,
    /// Fog takes its own colour for black, as the other passes need.
    pub fog_drops_color: bool,
    /// The dither, for clears too.
    pub dither: Dither,
    /// Whether colour is written.
    pub write_color: bool,
    /// The buffer to draw in.
    pub buffer: Buffer,
    /// Where y is zero, for vertices and clears.
    pub origin: Origin,
}

/// The parameters that triangle set-up has to send.
#[derive(Clone, Copy)]
pub(crate) struct Parameters {
    pub color: bool,
    pub alpha: bool,
    pub z: bool,
    pub texture: bool,
    pub w: bool,
}

impl Default for Modes {
    fn default() -> Self {
        Self {
            color: Combine::ITERATED,
            alpha: Combine::ITERATED,
            local_by_texel: false,
            depth_test: false,
            depth: Depth::Z.read_only(),
            compare_bias: false,
            alpha_buffer: false,
            blend: None,
            blend_alphas: [true, false],
            alpha_compare: Compare::Always,
            alpha_reference: 0,
            chroma_key: false,
            fog: Fog::Off,
            fog_drops_pixel: false,
            fog_drops_color: false,
            dither: Dither::FourByFour,
            write_color: true,
            buffer: Buffer::Back,
            origin: Origin::UpperLeft,
        }
    }
}

impl Modes {
    pub(crate) fn stores_alpha(&self) -> bool {
        self.alpha_buffer && !self.depth_test
    }

    pub(crate) fn parameters(&self) -> Parameters {
        let (color, alpha) = (self.color, self.alpha);
        let alpha_matters = self.blend.is_some()
            || self.alpha_compare != Compare::Always
            || self.stores_alpha()
            || color.reads_alpha_inputs();
        let texture =
            color.reads_texture() || self.local_by_texel || alpha_matters && alpha.reads_texture();
        let depth = self.depth_test.then_some(self.depth.buffer);
        Parameters {
            color: color.reads_vertices() || self.local_by_texel,
            alpha: alpha_matters && alpha.reads_vertices() || self.fog == Fog::Alpha,
            z: depth == Some(DepthBuffer::Z) || self.fog == Fog::Z || alpha.local == Local::Depth,
            texture,
            w: texture || depth == Some(DepthBuffer::W) || self.fog == Fog::Table,
        }
    }

    /// The part of fbzMode that a fastfill obeys.
    pub(crate) fn fill_mode(&self, color: bool, depth: bool) -> FbzMode {
        FbzMode::ZERO
            .with_clip(true)
            .with_dither(self.dither)
            .with_write_color(color)
            .with_write_aux(depth)
            .with_draw_buffer(self.buffer)
            .with_bottom_origin(self.origin == Origin::LowerLeft)
    }

    pub(crate) fn fbz_mode(&self) -> FbzMode {
        // Taking the dither back out of the stored pixel keeps it from building up over layers.
        // The chip knows only the 4x4 matrix for that.
        let mode = self
            .fill_mode(self.write_color, self.stores_alpha())
            .with_alpha_planes(self.stores_alpha())
            .with_chroma_key(self.chroma_key)
            .with_subtract_dither(self.blend.is_some() && self.dither == Dither::FourByFour);
        if !self.depth_test {
            return mode;
        }
        mode.with_depth_buffer(self.depth.buffer)
            .with_depth_test(true)
            .with_depth_compare(self.depth.compare)
            .with_depth_bias(self.depth.bias != 0 && !self.compare_bias)
            .with_constant_depth(self.compare_bias)
            .with_write_aux(self.depth.write)
    }

    pub(crate) fn color_path(&self, texture: bool) -> FbzColorPath {
        let (color, alpha) = (self.color, self.alpha);
        FbzColorPath::ZERO
            .with_other_rgb(color.other)
            .with_other_alpha(alpha.other)
            .with_local_color0(color.local == Local::Constant)
            .with_local_alpha(match alpha.local {
                Local::Iterated => LocalAlpha::Iterated,
                Local::Constant => LocalAlpha::Color0,
                Local::Depth => LocalAlpha::Z,
            })
            .with_local_by_texel(self.local_by_texel)
            .with_rgb(color.word())
            .with_alpha(alpha.word())
            .with_subpixel_correction(true)
            .with_texturing(texture)
    }

    pub(crate) fn alpha_mode(&self) -> AlphaMode {
        let mode = AlphaMode::ZERO
            .with_test(self.alpha_compare != Compare::Always)
            .with_compare(self.alpha_compare)
            .with_reference(self.alpha_reference);
        let [source_alpha, destination_alpha] = self.blend_alphas.map(|counts| match counts {
            true => BlendFactor::One,
            false => BlendFactor::Zero,
        });
        self.blend.map_or(mode, |blend| {
            mode.with_blend(true)
                .with_source(blend.source)
                .with_destination(blend.destination)
                .with_source_alpha(source_alpha)
                .with_destination_alpha(destination_alpha)
        })
    }

    pub(crate) fn fog_mode(&self) -> FogMode {
        FogMode::ZERO
            .with_enable(self.fog != Fog::Off)
            .with_by_alpha(self.fog == Fog::Alpha)
            .with_by_z(self.fog == Fog::Z)
            .with_drop_incoming(self.fog_drops_pixel)
            .with_drop_color(self.fog_drops_color)
    }
}
