//! Render state: as one value, and through a setter for each common change.

use core::ops::Range;

use sst1::reg::{self, Clip, ClutData, ZaColor, u6, u24};
use sst1::{Backend, Color};

use crate::float::checked;
use crate::{
    Blend, Buffer, Combine, Compare, Cull, Depth, Dither, Fog, FogTable, Glide, LfbModes, Modes,
    Origin, Rgb, TextureModes,
};

/// All that drawing depends on, but for texture memory and the tables: palette, NCC, fog and gamma.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct State {
    /// The pixel pipeline.
    pub modes: Modes,
    /// The TMU.
    pub texture: TextureModes,
    /// Writes to the linear frame buffer.
    pub lfb: LfbModes,
    /// The constant that a [`Combine`] can read.
    pub constant: Color,
    /// The colour that fog tends to.
    pub fog_color: Rgb,
    /// The colour that is left out while [`Modes::chroma_key`] is set.
    pub chroma_key: Rgb,
    /// The triangles to drop.
    pub cull: Cull,
    /// Drawing and clearing keep to the part of this that is on the screen.
    pub clip: Window,
}

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// The first column and the first row.
    pub start: [u16; 2],
    /// The column and the row after the last.
    pub end: [u16; 2],
}

impl Window {
    /// These columns of these rows.
    pub fn new(columns: Range<u16>, rows: Range<u16>) -> Self {
        Self {
            start: [columns.start, rows.start],
            end: [columns.end, rows.end],
        }
    }
}

impl State {
    pub(crate) fn new(width: u16, height: u16) -> Self {
        Self {
            modes: Modes::default(),
            texture: TextureModes::default(),
            lfb: LfbModes::default(),
            constant: Color::from_argb(u32::MAX),
            fog_color: [0; 3],
            chroma_key: [0; 3],
            cull: Cull::None,
            clip: Window::new(0..width, 0..height),
        }
    }
}

pub(crate) fn argb([r, g, b]: Rgb, alpha: u8) -> u32 {
    u32::from_be_bytes([alpha, r, g, b])
}

impl<B: Backend> Glide<B> {
    /// The state, to look at or to save for [`set_state`](Self::set_state).
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Replaces the state. Only the parts that differ are sent to the chip.
    pub fn set_state(&mut self, new: &State) {
        let old = core::mem::replace(&mut self.state, *new);
        if old.modes != new.modes {
            self.write_modes();
        }
        if old.texture != new.texture {
            self.write_texture_modes();
        }
        if old.constant != new.constant {
            self.set_constant_color(new.constant.rgb, new.constant.alpha);
        }
        if old.fog_color != new.fog_color {
            self.set_fog_color(new.fog_color);
        }
        if old.chroma_key != new.chroma_key {
            self.write_chroma_key();
        }
        if old.clip != new.clip {
            self.write_clip();
        }
    }

    /// Changes any part of the state: `glide.change(|state| state.modes.depth.write = false)`.
    pub fn change(&mut self, change: impl FnOnce(&mut State)) {
        let mut state = self.state;
        change(&mut state);
        self.set_state(&state);
    }

    /// The chip ignores a write that changes nothing, so all of these go together.
    pub(crate) fn write_modes(&mut self) {
        let (modes, parameters) = (&self.state.modes, self.state.modes.parameters());
        self.queue.set_wanted(parameters);
        let chip = self.queue.chip();
        chip.set(modes.fbz_mode());
        chip.set(modes.color_path(parameters.texture));
        chip.set(modes.alpha_mode());
        chip.set(modes.fog_mode());
        chip.set(ZaColor::ZERO.with_depth(modes.depth.bias as u16));
    }

    fn write_chroma_key(&mut self) {
        let key = argb(self.state.chroma_key, 0);
        self.queue.chip().write(reg::CHROMA_KEY, key);
    }

    pub(crate) fn write_clip(&mut self) {
        let (Window { start, end }, chip) = (self.state.clip, self.queue.chip());
        let pack = |axis: usize, size: u16| {
            Clip::new(start[axis].min(size)..end[axis].min(size)).raw_value()
        };
        chip.write(reg::CLIP_LEFT_RIGHT, pack(0, self.size.0));
        chip.write(reg::CLIP_LOW_Y_HIGH_Y, pack(1, self.size.1));
    }

    /// Chooses how each pixel's colour and alpha are made.
    pub fn set_combine(&mut self, color: Combine, alpha: Combine) {
        (self.state.modes.color, self.state.modes.alpha) = (color, alpha);
        self.write_modes();
    }

    /// Sets the constant that a [`Combine`] can read.
    pub fn set_constant_color(&mut self, color: Rgb, alpha: u8) {
        self.state.constant = Color { rgb: color, alpha };
        self.queue.chip().write(reg::COLOR0, argb(color, alpha));
        self.queue.chip().write(reg::COLOR1, argb(color, alpha));
    }

    /// Sets the depth test; with `None` the depth buffer is neither read nor written.
    pub fn set_depth(&mut self, depth: Option<Depth>) {
        self.state.modes.depth_test = depth.is_some();
        self.state.modes.depth = depth.unwrap_or(Depth::Z.read_only());
        self.write_modes();
    }

    /// Sets blending; with `None` new pixels replace old ones.
    pub fn set_blend(&mut self, blend: Option<Blend>) {
        self.state.modes.blend = blend;
        self.write_modes();
    }

    /// Draws only the pixels whose alpha passes the comparison with the reference.
    pub fn set_alpha_test(&mut self, test: Option<(Compare, u8)>) {
        let modes = &mut self.state.modes;
        (modes.alpha_compare, modes.alpha_reference) = test.unwrap_or((Compare::Always, 0));
        self.write_modes();
    }

    /// Leaves out the pixels where the colour unit's other input, usually the texel, equals `key`.
    pub fn set_chroma_key(&mut self, key: Option<Rgb>) {
        self.state.modes.chroma_key = key.is_some();
        self.state.chroma_key = key.unwrap_or_default();
        self.write_chroma_key();
        self.write_modes();
    }

    /// Chooses the source of fog.
    pub fn set_fog(&mut self, fog: Fog) {
        self.state.modes.fog = fog;
        self.write_modes();
    }

    /// Sets the colour that fog tends to.
    pub fn set_fog_color(&mut self, color: Rgb) {
        self.state.fog_color = color;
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
        self.state.modes.dither = dither;
        self.write_modes();
    }

    /// With `false`, drawing changes only the depth buffer.
    pub fn set_color_write(&mut self, write: bool) {
        self.state.modes.write_color = write;
        self.write_modes();
    }

    /// Chooses the buffer to draw in.
    pub fn set_render_buffer(&mut self, buffer: Buffer) {
        self.state.modes.buffer = buffer;
        self.write_modes();
    }

    /// Chooses the triangles to drop. Points and lines are never culled.
    pub fn set_cull(&mut self, cull: Cull) {
        self.state.cull = cull;
    }

    /// Confines drawing and clearing to the part of this rectangle that is on the screen.
    pub fn set_clip(&mut self, columns: Range<u16>, rows: Range<u16>) {
        self.state.clip = Window::new(columns, rows);
        self.write_clip();
    }

    /// Chooses where y is zero.
    pub fn set_origin(&mut self, origin: Origin) {
        self.state.modes.origin = origin;
        self.write_modes();
    }

    /// Loads the table of [`Sst1::gamma`](sst1::Sst1::gamma). Above 1 brightens.
    pub fn set_gamma(&mut self, gamma: f32) {
        let exponent = 1.0 / checked(gamma, 20.0).max(0.05);
        for index in 0..=32u8 {
            let input = (f32::from(index) * 8.0 / 255.0).min(1.0);
            let level = (libm::pow(input.into(), exponent.into()) * 255.0 + 0.5) as u8;
            let entry = ClutData::ZERO
                .with_index(u6::new(index))
                .with_rgb(u24::new(argb([level; 3], 0)));
            self.queue.chip().set(entry);
        }
    }
}
