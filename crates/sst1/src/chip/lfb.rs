//! The linear frame buffer.
//!
//! The chip can draw an LFB pixel itself only once the back end has finished, which would leave a
//! [concurrent](Backend::is_concurrent) one idle between any two triangles. So while such a back end
//! is at work it gets the direct writes. It also gets the first two of a run through the pipeline, as
//! triangles of one pixel; for a line of text, finishing is the quicker way.

use super::changes::{FOR_LFB, stale};
use super::{Chip, Sst1};
use crate::memory::{Plane, count};
use crate::pipeline::{self, Fragment, depth, dither, stipple};
use crate::reg::{FbzMode, LfbFormat, LfbMode, ZaColor};
use crate::state::{Dither, Stipple};
use crate::trace::Record;
use crate::{Backend, Changes, Color, Gradient, Triangle, Vertex, reg};

/// The most pixels in a row that go to the back end as triangles. Four already take longer than
/// finishing does.
const MAX_TRIANGLES: u8 = 2;

/// What a write carries for one pixel.
#[derive(Clone, Copy, Default)]
struct Pixel {
    rgb: Option<[u8; 3]>,
    alpha: Option<u8>,
    depth: Option<u16>,
}

/// Pixels from one row of addresses to the next.
const ROW: u32 = 1024;

/// The index of the 32-bit word at `address`.
fn word_index(address: u32) -> u32 {
    address % reg::LFB / 4
}

impl LfbMode {
    /// Whether writes are RGB565 as it is, past the pipeline. Nearly all programs write so.
    #[inline(always)]
    fn is_plain(self) -> bool {
        let for_others = Self::ZERO
            .with_through_pipeline(true)
            .with_blue_first(true)
            .with_write_swaps_halves(true)
            .with_write_reverses_bytes(true);
        self.format() == Ok(LfbFormat::Rgb565) && self.raw_value() & for_others.raw_value() == 0
    }

    /// Applies the swaps for writes to a data word or its byte mask.
    fn swizzle(self, word: u32) -> u32 {
        let word = if self.write_reverses_bytes() {
            word.swap_bytes()
        } else {
            word
        };
        let has_halves = !matches!(self.format(), Ok(LfbFormat::Rgb888 | LfbFormat::Argb8888));
        if self.write_swaps_halves() && has_halves {
            word.rotate_left(16)
        } else {
            word
        }
    }

    /// The colour of a 16-bit or 32-bit pixel.
    fn color(self, stored: u32) -> Pixel {
        use LfbFormat::*;
        let alpha_is_low = u32::from(self.alpha_last());
        let mut color = match self.format() {
            Ok(Rgb565 | DepthRgb565) => Color::from_rgb565(stored as u16),
            Ok(Rgb888 | Argb8888) => Color::from_argb(stored.rotate_right(8 * alpha_is_low)),
            _ => Color::from_argb1555((stored as u16).rotate_right(alpha_is_low)),
        };
        if self.blue_first() {
            color.rgb.reverse();
        }
        let has_alpha = matches!(self.format(), Ok(Argb1555 | Argb8888 | DepthArgb1555));
        Pixel {
            rgb: Some(color.rgb),
            alpha: has_alpha.then_some(color.alpha),
            depth: None,
        }
    }

    /// The index of the first pixel written (1024 to a row), and it and its right neighbour.
    fn unpack(self, address: u32, data: u32, mask: u32) -> (u32, [Pixel; 2]) {
        use LfbFormat::*;
        let (word_index, data, mask) =
            (word_index(address), self.swizzle(data), self.swizzle(mask));
        let halves =
            [0, 16].map(|shift| (mask >> shift & 1 != 0).then_some((data >> shift) as u16));
        let color =
            |half: Option<u16>| half.map(|half| self.color(half.into())).unwrap_or_default();
        let nothing = Pixel::default();
        match self.format() {
            Ok(Rgb565 | Rgb555 | Argb1555) => (2 * word_index, halves.map(color)),
            Ok(Depths) => (
                2 * word_index,
                halves.map(|depth| Pixel { depth, ..nothing }),
            ),
            Ok(Rgb888 | Argb8888) if mask == u32::MAX => (word_index, [self.color(data), nothing]),
            Ok(DepthRgb565 | DepthRgb555 | DepthArgb1555) => (
                word_index,
                [
                    Pixel {
                        depth: halves[1],
                        ..color(halves[0])
                    },
                    nothing,
                ],
            ),
            _ => (0, [nothing; 2]),
        }
    }
}

impl<B: Backend> Sst1<B> {
    /// [`write16`](Self::write16) of each of `halves`, from `address` up. For a row of RGB565 past
    /// the pipeline, this is many times quicker.
    pub fn write16_run(&mut self, address: u32, halves: &[u16]) {
        let is_stored = self.chip.store_run(&mut self.backend, address, halves);
        for (address, &half) in (address..).step_by(2).zip(halves) {
            match is_stored {
                true => self.backend.observe(Record::Write16(address, half)),
                false => self.write16(address, half),
            }
        }
    }
}

impl Chip {
    /// Stores `halves`, if they are plain pixels within one row, and enough to be worth waiting for
    /// the back end.
    fn store_run(&mut self, backend: &mut dyn Backend, address: u32, halves: &[u16]) -> bool {
        let mode: LfbMode = self.registers.get();
        let (plane, first) = (
            self.color_plane(mode.write_buffer()),
            address % reg::LFB / 2,
        );
        let (x, y) = ((first % ROW) as usize, (first / ROW % 1024) as i32);
        let stride = self.memory.frame.layout().stride;
        let fits = address & 0xC0_0000 == reg::LFB && x + halves.len() <= stride;
        let is_worthwhile = halves.len() >= 8 || !self.busy;
        let (true, Some(index)) = (
            mode.is_plain() && fits && is_worthwhile,
            self.lfb_index(plane, x as i32, y),
        ) else {
            return false;
        };
        self.finish(backend);
        let dither = self.lfb_dither();
        let stored = &mut self.memory.frame.pixels_mut()[index..];
        for ((x, stored), &half) in (x as i32..).zip(stored).zip(halves) {
            *stored = dither::to_rgb565(dither, Color::from_rgb565(half).rgb, x, y);
        }
        count(&mut self.memory.counters.pixels_out, halves.len() as _);
        true
    }

    /// Writes the halves of `data` that `mask` covers.
    #[inline(never)]
    pub(super) fn write_lfb(
        &mut self,
        backend: &mut dyn Backend,
        address: u32,
        data: u32,
        mask: u32,
    ) {
        let mode: LfbMode = self.registers.get();
        if !mode.is_plain() {
            return self.write_any_format(backend, address, data, mask);
        }
        let (plane, first) = (
            self.color_plane(mode.write_buffer()),
            2 * word_index(address),
        );
        let (x, y) = ((first % ROW) as i32, (first / ROW % 1024) as i32);
        // Rows are even in length, so both pixels exist or neither does.
        let (left, dither) = (self.lfb_index(plane, x, y), self.lfb_dither());
        for half in (!mask & 1)..1 + (mask >> 31) {
            if let Some(left) = left {
                let rgb = Color::from_rgb565((data >> (16 * half)) as u16).rgb;
                let value = dither::to_rgb565(dither, rgb, x + half as i32, y);
                self.store_pixel(backend, left + half as usize, value);
            }
            count(&mut self.memory.counters.pixels_out, 1);
        }
    }

    #[inline(never)]
    fn write_any_format(&mut self, backend: &mut dyn Backend, address: u32, data: u32, mask: u32) {
        let mode: LfbMode = self.registers.get();
        let (first, pixels) = mode.unpack(address, data, mask);
        for (index, pixel) in (first..).zip(&pixels) {
            if pixel.rgb.is_none() && pixel.depth.is_none() {
                continue;
            }
            let (x, y) = ((index % ROW) as i32, (index / ROW % 1024) as i32);
            if mode.through_pipeline() {
                self.write_through_pipeline(backend, mode, pixel, x, y);
            } else {
                self.write_directly(backend, mode, pixel, x, y);
            }
        }
    }

    #[inline(always)]
    fn lfb_dither(&self) -> Dither {
        let mode: FbzMode = self.registers.get();
        mode.dither().unwrap_or(Dither::Off)
    }

    /// Where in frame memory pixel (`x`, `y`) of `plane` is, by lfbMode's origin, if it exists.
    #[inline(always)]
    fn lfb_index(&self, plane: Plane, x: i32, y: i32) -> Option<usize> {
        let origin = self
            .registers
            .origin_if(self.registers.get::<LfbMode>().bottom_origin());
        let row = origin.map_or(y, |origin| (origin - y) & 1023) as usize;
        let (x, stride) = (x as usize, self.memory.frame.layout().stride);
        (row < plane.rows && x < stride).then(|| plane.start + row * stride + x)
    }

    #[inline(never)]
    fn write_directly(
        &mut self,
        backend: &mut dyn Backend,
        lfb: LfbMode,
        pixel: &Pixel,
        x: i32,
        y: i32,
    ) {
        if let Some(rgb) = pixel.rgb
            && let Some(index) = self.lfb_index(self.color_plane(lfb.write_buffer()), x, y)
        {
            let color = dither::to_rgb565(self.lfb_dither(), rgb, x, y);
            self.store_pixel(backend, index, color);
        }
        let aux = if self.registers.get::<FbzMode>().alpha_planes() {
            pixel.alpha.map(u16::from)
        } else {
            pixel.depth
        };
        if let Some(aux) = aux
            && let Some(index) = self.lfb_index(self.memory.frame.aux_plane(), x, y)
        {
            self.store_pixel(backend, index, aux);
        }
        count(&mut self.memory.counters.pixels_out, 1);
    }

    #[inline(never)]
    fn store_pixel(&mut self, backend: &mut dyn Backend, index: usize, value: u16) {
        if self.busy && backend.is_concurrent() {
            backend.write_pixel(&mut self.memory, index, value);
        } else {
            self.finish(backend);
            self.memory.frame.pixels_mut()[index] = value;
        }
    }

    #[inline(never)]
    fn write_through_pipeline(
        &mut self,
        backend: &mut dyn Backend,
        mode: LfbMode,
        pixel: &Pixel,
        x: i32,
        y: i32,
    ) {
        if self.lfb_id.is_none() {
            self.recall_lfb_state();
        }
        let target = &self.lfb_state.target;
        if !target.columns.contains(&x) || !target.rows.contains(&target.row(y)) {
            return;
        }
        let za_color: ZaColor = self.registers.get();
        let z = pixel.depth.unwrap_or(za_color.depth());
        let w = i64::from(if mode.constant_w() {
            za_color.depth()
        } else {
            z
        }) << 16;
        // The written colour is the combiners' iterated colour, as well as their "other".
        let iterated = Color {
            rgb: pixel.rgb.unwrap_or_default(),
            alpha: pixel.alpha.unwrap_or(za_color.alpha()),
        };
        let fragment = Fragment {
            x,
            y,
            iterated,
            z,
            w_float: depth::w_float(w),
        };
        // Whether the stipple keeps a pixel may depend on the pixels before it.
        let is_alone = self.lfb_state.fbi.stipple.is_none();
        if self.busy && is_alone && self.lfb_triangles < MAX_TRIANGLES && backend.is_concurrent() {
            self.lfb_triangles += 1;
            return self.send_as_triangle(backend, &fragment, w);
        }
        self.finish(backend);
        let (fbi, target) = (&mut self.lfb_state.fbi, &self.lfb_state.target);
        let kept = stipple::keeps(&mut fbi.stipple, x, y);
        if let Some(Stipple::Rotating(bits)) = fbi.stipple {
            self.registers[reg::STIPPLE] = bits;
            self.stale |= stale::FBI;
        }
        if kept {
            pipeline::draw_fragment(&mut self.memory, fbi, target, &fragment, |_| Color::ZERO);
        }
    }

    #[inline(never)]
    fn recall_lfb_state(&mut self) {
        let index = self.recall(FOR_LFB);
        let (slot, state) = (self.recent.slot(index), &mut self.lfb_state);
        (state.fbi, state.target, self.lfb_id) = (slot.fbi, slot.target.clone(), Some(slot.id));
        self.registers.copy_colors(&mut state.fbi);
        self.registers.copy_stipple(&mut state.fbi);
    }

    #[inline(never)]
    fn send_as_triangle(&mut self, backend: &mut dyn Backend, fragment: &Fragment, w: i64) {
        // The back end must be told of the TMU again, but it need not be decoded again.
        let afterwards = self.stale & stale::TMU | stale::FBI | stale::TEXTURE_BASE;
        let changes = Changes {
            fbi: true,
            fbi_id: self.lfb_id,
            fbi_family: None,
            tmu: true,
            ..self.take_changes()
        };
        backend.changed(&mut self.memory, &self.lfb_state, &changes);
        self.stale = afterwards;

        let Fragment {
            x, y, iterated, z, ..
        } = *fragment;
        let flat = |value: u16| Gradient {
            start: i32::from(value) << 12,
            dx: 0,
            dy: 0,
        };
        // It takes in this pixel's centre, and no other.
        let corner = |right, down| Vertex {
            x: 16 * x as i16 + right,
            y: 16 * y as i16 + down,
        };
        let triangle = Triangle {
            vertices: [corner(0, 0), corner(20, 0), corner(0, 20)],
            rgb: iterated.rgb.map(|channel| flat(channel.into())),
            alpha: flat(iterated.alpha.into()),
            z: flat(z),
            w: Gradient {
                start: w,
                dx: 0,
                dy: 0,
            },
            rows: y..y + 1,
            columns: x..x + 1,
            ..Triangle::default()
        };
        backend.triangle(&mut self.memory, &self.lfb_state, &triangle);
        // fbiPixelsIn counts only the pixels of real triangles.
        count(&mut self.memory.counters.pixels_in, u32::MAX);
    }

    pub(super) fn read_lfb(&mut self, backend: &mut dyn Backend, address: u32) -> u32 {
        self.finish(backend);
        let mode: LfbMode = self.registers.get();
        let plane = match mode.read_buffer() {
            Err(code) if code.value() == 2 => self.memory.frame.aux_plane(),
            buffer => self.color_plane(buffer),
        };
        let first = 2 * word_index(address);
        let (x, y) = ((first % ROW) as i32, (first / ROW % 1024) as i32);
        let Some(index) = self.lfb_index(plane, x, y) else {
            return 0;
        };
        let pixels = self.memory.frame.pixels();
        let word = u32::from(pixels[index + 1]) << 16 | u32::from(pixels[index]);
        let word = if mode.read_swaps_halves() {
            word.rotate_left(16)
        } else {
            word
        };
        if mode.read_reverses_bytes() {
            word.swap_bytes()
        } else {
            word
        }
    }
}
