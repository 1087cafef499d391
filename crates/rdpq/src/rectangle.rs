//! Upright rectangles on whole pixels, clipped on the CPU: the RDP's have no negative corners.

use rcp::{Depth16, Rect, Rgba32};

use crate::command::{corner, modes, op, pair, word};
use crate::format::Format;
use crate::mode::Filter;
use crate::recorder::{Primitive, Rdpq};
use crate::stream::{EVERYTHING, PIPE};

/// A rectangle's steps count 1/1024 texel, and its starting coordinates 1/32.
pub(crate) const TEXEL: i32 = 1024;

/// Pixels from a near corner up to a far one.
#[derive(Clone, Copy, Default)]
pub(crate) struct Area {
    pub x0: i32,
    pub y0: i32,
    pub x1: i32,
    pub y1: i32,
}

impl From<Rect> for Area {
    #[inline]
    fn from(rect: Rect) -> Self {
        Self {
            x0: rect.x.into(),
            y0: rect.y.into(),
            x1: rect.right() as i32,
            y1: rect.bottom() as i32,
        }
    }
}

impl Area {
    #[inline]
    pub fn within(self, other: Self) -> Self {
        Self {
            x0: self.x0.max(other.x0),
            y0: self.y0.max(other.y0),
            x1: self.x1.min(other.x1),
            y1: self.y1.min(other.y1),
        }
    }

    /// The smallest area that holds both, neither of which is empty.
    pub fn around(self, other: Self) -> Self {
        Self {
            x0: self.x0.min(other.x0),
            y0: self.y0.min(other.y0),
            x1: self.x1.max(other.x1),
            y1: self.y1.max(other.y1),
        }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.x0 >= self.x1 || self.y0 >= self.y1
    }

    /// For an area that is within some `Rect`.
    #[inline]
    pub fn to_rect(self) -> Rect {
        if self.is_empty() {
            return Rect::default();
        }
        let (width, height) = (self.x1 - self.x0, self.y1 - self.y0);
        Rect::new(self.x0 as u16, self.y0 as u16, width as u16, height as u16)
    }
}

/// A run of columns or rows, and the texture coordinate along it in 1/1024 texel.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub first: i32,
    pub end: i32,
    pub start: i32,
    pub step: i32,
}

impl Run {
    #[inline]
    pub fn within(self, first: i32, end: i32) -> Option<Self> {
        let (first, end) = (first.max(self.first), end.min(self.end));
        let skipped = first.wrapping_sub(self.first).wrapping_mul(self.step);
        (first < end).then_some(Self {
            first,
            end,
            start: self.start.wrapping_add(skipped),
            step: self.step,
        })
    }
}

impl Rdpq<'_, '_> {
    /// Stores `color` in all of the scissor, whatever the mode.
    pub fn clear(&mut self, color: Rgba32) {
        self.fill(self.scissor, self.fill_pattern(color));
    }

    /// Sets the depth image to the farthest depth in all of the scissor.
    ///
    /// # Panics
    /// Without [`Rdpq::set_z_image`].
    #[track_caller]
    pub fn clear_z(&mut self) {
        let depth = (self.depth_image).filter(|_| self.depth_allowed & modes::DEPTH_UPDATE != 0);
        self.send_color_image(depth.expect("no depth image to write: call set_z_image first"));
        self.fill(self.scissor, u32::from(Depth16::FAR.bits()) * 0x1_0001);
        self.send_color_image(self.color_image);
    }

    /// Draws from (`x0`, `y0`) up to (`x1`, `y1`) without a texture: in fill mode, or with a
    /// combiner such as [`Combiner::FLAT`](crate::Combiner::FLAT).
    pub fn fill_rectangle(&mut self, x0: i32, y0: i32, x1: i32, y1: i32) {
        let area = Area { x0, y0, x1, y1 }.within(self.scissor);
        if let Some(color) = self.mode.fill {
            self.fill(area, self.fill_pattern(color));
        } else if !area.is_empty() {
            self.prepare(Primitive::FLAT);
            self.push_fill_rectangle(area, 0);
        }
    }

    /// Draws the uploaded texture at its own size from (`x0`, `y0`) up to (`x1`, `y1`), starting
    /// with texel (`s`, `t`). This is the cheapest way to draw glyphs and tiles.
    ///
    /// # Panics
    /// Without [`Rdpq::tex_upload`].
    #[inline]
    #[track_caller]
    pub fn texture_rectangle(&mut self, x0: i32, y0: i32, x1: i32, y1: i32, s: i32, t: i32) {
        let centre = |texel: i32| texel.wrapping_mul(TEXEL).wrapping_add(TEXEL / 2);
        let unit = TEXEL as i16;
        self.texture_rectangle_raw([x0, y0, x1, y1], [centre(s), centre(t)], [unit, unit]);
    }

    /// [`Rdpq::texture_rectangle`] in the RDP's fixed point. `start` is the texture coordinate
    /// under the first pixel's centre and `step` its change a pixel, both in 1/1024 texel; the
    /// first texel's centre is at 512.
    ///
    /// # Panics
    /// Without [`Rdpq::tex_upload`].
    #[inline]
    #[track_caller]
    pub fn texture_rectangle_raw(&mut self, corners: [i32; 4], start: [i32; 2], step: [i16; 2]) {
        let (format, origin) = self.restore_upload();
        let run = |axis: usize| Run {
            first: corners[axis],
            end: corners[axis + 2],
            start: start[axis],
            step: step[axis].into(),
        };
        let Area { x0, y0, x1, y1 } = self.scissor;
        if let (Some(across), Some(down)) = (run(0).within(x0, x1), run(1).within(y0, y1)) {
            self.push_texture_rectangle(format, across, down, [origin, 0]);
        }
    }

    /// Draws runs that are inside the scissor. TMEM starts at texel `origin` of their texture.
    #[inline(always)]
    pub(crate) fn push_texture_rectangle(
        &mut self,
        format: Format,
        across: Run,
        down: Run,
        origin: [i32; 2],
    ) {
        self.prepare(Primitive::FLAT.sampling(format));
        let offsets = [self.start_offset(origin[0]), self.start_offset(origin[1])];
        self.push_runs(across, down, offsets);
    }

    /// What to take from a run's start for TMEM that starts at texel `origin`, with rounding.
    #[inline]
    pub(crate) fn start_offset(&self, origin: i32) -> i32 {
        origin * TEXEL + self.sample_offset() - TEXEL / 64
    }

    #[inline(always)]
    pub(crate) fn push_runs(&mut self, across: Run, down: Run, offsets: [i32; 2]) {
        let start = |run: Run, offset: i32| run.start.wrapping_sub(offset) >> 5;
        let near = corner(across.first as u32, down.first as u32);
        let far = corner(across.end as u32, down.end as u32);
        let starts = pair(start(across, offsets[0]), start(down, offsets[1]));
        let texture = u64::from(starts) << 32 | u64::from(pair(across.step, down.step));
        let shape = word(op::TEXTURE_RECTANGLE, far, near);
        self.stream.push_using(EVERYTHING, &[shape, texture]);
    }

    /// The filter has texel centres on whole coordinates, half a texel before ours.
    #[inline]
    pub(crate) fn sample_offset(&self) -> i32 {
        match self.mode.filter {
            Filter::Point => 0,
            Filter::Bilinear => TEXEL / 2,
        }
    }

    fn fill_pattern(&self, color: Rgba32) -> u32 {
        match self.color_image.format {
            Format::Rgba32 => color.bits(),
            _ => u32::from(color.to_rgba16().bits()) * 0x1_0001,
        }
    }

    fn fill(&mut self, area: Area, pattern: u32) {
        if !area.is_empty() {
            self.prepare_fill(pattern);
            // Fill mode includes the far edges.
            self.push_fill_rectangle(area, 1);
        }
    }

    fn push_fill_rectangle(&mut self, area: Area, inset: i32) {
        let near = corner(area.x0 as u32, area.y0 as u32);
        let far = corner((area.x1 - inset) as u32, (area.y1 - inset) as u32);
        self.stream
            .push_using(PIPE, &[word(op::FILL_RECTANGLE, far, near)]);
    }
}
