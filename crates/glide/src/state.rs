//! Render state, and the mode registers that it becomes.

use core::ops::Range;

use sst1::Backend;
use sst1::reg::{self, AlphaMode, Clip, FbzColorPath, FbzMode, FogMode, LocalAlpha, ZaColor};

use crate::{
    Blend, Buffer, Combine, Compare, Cull, Depth, DepthBuffer, Dither, Fog, FogTable, Glide, Local,
    Rgb,
};

pub(crate) struct State {
    pub cull: Cull,
    /// ARGB.
    pub constant: u32,
    color: Combine,
    alpha: Combine,
    depth: Option<Depth>,
    blend: Option<Blend>,
    alpha_test: Option<(Compare, u8)>,
    chroma_key: bool,
    fog: Fog,
    dither: Dither,
    write_color: bool,
    buffer: Buffer,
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

impl Default for State {
    fn default() -> Self {
        Self {
            cull: Cull::None,
            constant: u32::MAX,
            color: Combine::ITERATED,
            alpha: Combine::ITERATED,
            depth: None,
            blend: None,
            alpha_test: None,
            chroma_key: false,
            fog: Fog::Off,
            dither: Dither::FourByFour,
            write_color: true,
            buffer: Buffer::Back,
        }
    }
}

pub(crate) fn argb([r, g, b]: Rgb, alpha: u8) -> u32 {
    u32::from_be_bytes([alpha, r, g, b])
}

impl State {
    pub fn parameters(&self) -> Parameters {
        let alpha_matters =
            self.blend.is_some() || self.alpha_test.is_some() || self.color.reads_alpha_inputs();
        let texture = self.color.reads_texture() || alpha_matters && self.alpha.reads_texture();
        let depth = self.depth.map(|depth| depth.buffer);
        Parameters {
            color: self.color.reads_vertices(),
            alpha: alpha_matters && self.alpha.reads_vertices() || self.fog == Fog::Alpha,
            z: depth == Some(DepthBuffer::Z) || self.fog == Fog::Z,
            texture,
            w: texture || depth == Some(DepthBuffer::W) || self.fog == Fog::Table,
        }
    }

    /// The part of fbzMode that a fastfill obeys.
    pub fn fill_mode(&self, color: bool, depth: bool) -> FbzMode {
        FbzMode::ZERO
            .with_clip(true)
            .with_dither(self.dither)
            .with_write_color(color)
            .with_write_aux(depth)
            .with_draw_buffer(self.buffer)
    }

    fn fbz_mode(&self) -> FbzMode {
        // Taking the dither back out of the stored pixel keeps it from building up over layers.
        let mode = self
            .fill_mode(self.write_color, false)
            .with_chroma_key(self.chroma_key)
            .with_subtract_dither(self.blend.is_some() && self.dither != Dither::Off);
        self.depth.map_or(mode, |depth| {
            mode.with_depth_buffer(depth.buffer)
                .with_depth_test(true)
                .with_depth_compare(depth.compare)
                .with_depth_bias(depth.bias != 0)
                .with_write_aux(depth.write)
        })
    }

    fn color_path(&self, texture: bool) -> FbzColorPath {
        let (color, alpha) = (self.color, self.alpha);
        FbzColorPath::ZERO
            .with_other_rgb(color.other)
            .with_other_alpha(alpha.other)
            .with_local_color0(color.local == Local::Constant)
            .with_local_alpha(match alpha.local {
                Local::Iterated => LocalAlpha::Iterated,
                Local::Constant => LocalAlpha::Color0,
            })
            .with_rgb(color.word())
            .with_alpha(alpha.word())
            .with_subpixel_correction(true)
            .with_texturing(texture)
    }

    fn alpha_mode(&self) -> AlphaMode {
        let mut mode = AlphaMode::ZERO;
        if let Some((compare, reference)) = self.alpha_test {
            mode = mode
                .with_test(true)
                .with_compare(compare)
                .with_reference(reference);
        }
        self.blend.map_or(mode, |blend| {
            mode.with_blend(true)
                .with_source(blend.source)
                .with_destination(blend.destination)
        })
    }

    fn fog_mode(&self) -> FogMode {
        FogMode::ZERO
            .with_enable(self.fog != Fog::Off)
            .with_by_alpha(self.fog == Fog::Alpha)
            .with_by_z(self.fog == Fog::Z)
    }
}

impl<B: Backend> Glide<B> {
    /// The chip ignores a write that changes nothing, so all of these go together.
    pub(crate) fn write_modes(&mut self) {
        let (state, parameters) = (&self.state, self.state.parameters());
        self.queue.set_wanted(parameters);
        let chip = self.queue.chip();
        chip.set(state.fbz_mode());
        chip.set(state.color_path(parameters.texture));
        chip.set(state.alpha_mode());
        chip.set(state.fog_mode());
        chip.set(ZaColor::ZERO.with_depth(state.depth.map_or(0, |depth| depth.bias as u16)));
    }

    /// Chooses how each pixel's colour and alpha are made.
    pub fn set_combine(&mut self, color: Combine, alpha: Combine) {
        (self.state.color, self.state.alpha) = (color, alpha);
        self.write_modes();
    }

    /// Sets the constant that a [`Combine`] can read.
    pub fn set_constant_color(&mut self, color: Rgb, alpha: u8) {
        self.state.constant = argb(color, alpha);
        self.queue.chip().write(reg::COLOR0, self.state.constant);
        self.queue.chip().write(reg::COLOR1, self.state.constant);
    }

    /// Sets the depth test; with `None` the depth buffer is neither read nor written.
    pub fn set_depth(&mut self, depth: Option<Depth>) {
        self.state.depth = depth;
        self.write_modes();
    }

    /// Sets blending; with `None` new pixels replace old ones.
    pub fn set_blend(&mut self, blend: Option<Blend>) {
        self.state.blend = blend;
        self.write_modes();
    }

    /// Draws only the pixels whose alpha passes the comparison with the reference.
    pub fn set_alpha_test(&mut self, test: Option<(Compare, u8)>) {
        self.state.alpha_test = test;
        self.write_modes();
    }

    /// Leaves out the pixels where the colour unit's other input, usually the texel, equals `key`.
    pub fn set_chroma_key(&mut self, key: Option<Rgb>) {
        self.state.chroma_key = key.is_some();
        self.queue
            .chip()
            .write(reg::CHROMA_KEY, argb(key.unwrap_or_default(), 0));
        self.write_modes();
    }

    /// Chooses the source of fog.
    pub fn set_fog(&mut self, fog: Fog) {
        self.state.fog = fog;
        self.write_modes();
    }

    /// Sets the colour that fog tends to.
    pub fn set_fog_color(&mut self, color: Rgb) {
        self.queue.chip().write(reg::FOG_COLOR, argb(color, 0));
    }

    /// Loads the table for [`Fog::Table`].
    pub fn set_fog_table(&mut self, table: &FogTable) {
        for (register, word) in (reg::FOG_TABLE..).step_by(4).zip(table.words()) {
            self.queue.chip().write(register, word);
        }
    }

    /// Chooses the dither, for clears too.
    pub fn set_dither(&mut self, dither: Dither) {
        self.state.dither = dither;
        self.write_modes();
    }

    /// With `false`, drawing changes only the depth buffer.
    pub fn set_color_write(&mut self, write: bool) {
        self.state.write_color = write;
        self.write_modes();
    }

    /// Chooses the buffer to draw in.
    pub fn set_render_buffer(&mut self, buffer: Buffer) {
        self.state.buffer = buffer;
        self.write_modes();
    }

    /// Chooses the triangles to drop. Points and lines are never culled.
    pub fn set_cull(&mut self, cull: Cull) {
        self.state.cull = cull;
    }

    /// Confines drawing and clearing to the part of this rectangle that is on the screen.
    pub fn set_clip(&mut self, columns: Range<u16>, rows: Range<u16>) {
        let pack = |range: Range<u16>, size: u16| {
            Clip::new(range.start.min(size)..range.end.min(size)).raw_value()
        };
        self.queue
            .chip()
            .write(reg::CLIP_LEFT_RIGHT, pack(columns, self.size.0));
        self.queue
            .chip()
            .write(reg::CLIP_LOW_Y_HIGH_Y, pack(rows, self.size.1));
    }
}
