//! Many upright sprites from one uploaded texture, at the least cost to the CPU.

use crate::blit::rectangle_step;
use crate::quad::{PIXEL, Quad, SUBPIXEL_BITS};
use crate::recorder::{Primitive, Rdpq};
use crate::rectangle::Run;

/// A larger stamp could overflow the arithmetic here, so it is drawn as a blit, which clamps it.
const LARGEST: u32 = 4096 * PIXEL as u32;

/// The texture steps and offsets for the last size drawn, kept because they take two divisions.
#[derive(Default)]
pub(crate) struct Stamp {
    size: [i32; 2],
    steps: [i32; 2],
    offsets: [i32; 2],
}

impl Rdpq<'_, '_> {
    /// Draws all of the uploaded texture with its top left corner at (`x`, `y`), `width` by
    /// `height` in size, all in 1/256 pixel. A negative size mirrors about that corner.
    ///
    /// The pixels are those of [`Rdpq::tex_blit`]. It is inlined and does a fraction of the work,
    /// least when the size is the last one's.
    ///
    /// # Panics
    /// Without [`Rdpq::tex_upload`].
    #[inline(always)]
    pub fn tex_stamp(&mut self, x: i32, y: i32, width: i32, height: i32) {
        let is_ready = self.prepared.is_stamping()
            && self.stamp.size[0] == width
            && self.stamp.size[1] == height;
        if !is_ready && !self.prepare_stamp(width, height) {
            return self.blit_upload(x, y, width, height);
        }
        let run = |from: i32, length: i32, step: i32, least: i32, most: i32| {
            let next_centre = |edge: i32| edge.wrapping_add(PIXEL / 2 - 1) >> SUBPIXEL_BITS;
            let first = next_centre(from).max(least);
            let inset = (first * PIXEL + PIXEL / 2).wrapping_sub(from);
            Run {
                first,
                end: next_centre(from.wrapping_add(length)).min(most),
                start: inset.wrapping_mul(step) >> SUBPIXEL_BITS,
                step,
            }
        };
        let across = run(
            x,
            width,
            self.stamp.steps[0],
            self.scissor.x0,
            self.scissor.x1,
        );
        let down = run(
            y,
            height,
            self.stamp.steps[1],
            self.scissor.y0,
            self.scissor.y1,
        );
        if across.first < across.end && down.first < down.end {
            self.push_runs(across, down, self.stamp.offsets);
        }
    }

    /// Tells whether a texture rectangle can draw this size. If so, prepares the RDP and the [`Stamp`].
    #[inline(never)]
    #[rcp::hot(sprite)]
    fn prepare_stamp(&mut self, width: i32, height: i32) -> bool {
        let (texture, _) = self.upload();
        if texture.needs_margin(self.mode.filter) {
            return false;
        }
        let step =
            |length: i32, size| (length as u32 <= LARGEST).then(|| rectangle_step(length, size))?;
        let (Some(across), Some(down)) =
            (step(width, texture.width()), step(height, texture.height()))
        else {
            return false;
        };
        if !self.prepared.is_stamping() {
            self.start_stamping();
        }
        (self.stamp.size, self.stamp.steps) = ([width, height], [across, down]);
        true
    }

    #[cold]
    fn start_stamping(&mut self) {
        let (format, origin) = self.restore_upload();
        self.prepare(Primitive::FLAT.sampling(format));
        self.stamp.offsets = [self.start_offset(origin), self.start_offset(0)];
        self.prepared = self.prepared.stamping(true);
    }

    #[inline(never)]
    fn blit_upload(&mut self, x: i32, y: i32, width: i32, height: i32) {
        let (texture, _) = *self.upload();
        let quad = Quad::upright(x, y, x.saturating_add(width), y.saturating_add(height));
        self.tex_blit_quad(&texture, &quad);
    }
}
