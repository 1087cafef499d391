//! The linear frame buffer.

use super::Chip;
use crate::memory::{Plane, count};
use crate::pipeline::{self, Fragment, depth, dither, stipple};
use crate::reg::{FbzMode, LfbFormat, LfbMode, ZaColor};
use crate::state::{Dither, Fbi, Source, Stipple, Target};
use crate::{Backend, Color, reg};

/// What a write carries for one pixel.
#[derive(Clone, Copy, Default, PartialEq)]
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

impl Chip {
    /// Writes the halves of `data` that `mask` covers.
    #[inline(never)]
    pub(super) fn write_lfb(
        &mut self,
        backend: &mut dyn Backend,
        address: u32,
        data: u32,
        mask: u32,
    ) {
        self.finish(backend);
        let mode: LfbMode = self.registers.get();
        let plane = self.color_plane(mode.write_buffer());
        let (first, pixels) = mode.unpack(address, data, mask);
        for (index, pixel) in (first..)
            .zip(pixels)
            .filter(|(_, pixel)| *pixel != Pixel::default())
        {
            let (x, y) = ((index % ROW) as i32, (index / ROW % 1024) as i32);
            if mode.through_pipeline() {
                self.write_through_pipeline(mode, plane, pixel, x, y);
            } else {
                self.write_directly(plane, pixel, x, y);
            }
        }
    }

    /// Where pixel (`x`, `y`) of `plane` is, by lfbMode's origin, if it exists.
    fn lfb_index(&self, plane: Plane, x: i32, y: i32) -> Option<usize> {
        let origin = self
            .registers
            .origin_if(self.registers.get::<LfbMode>().bottom_origin());
        let row = origin.map_or(y, |origin| (origin - y) & 1023) as usize;
        let stride = self.memory.frame.layout().stride;
        (row < plane.rows && (x as usize) < stride).then(|| plane.start + row * stride + x as usize)
    }

    fn write_directly(&mut self, plane: Plane, pixel: Pixel, x: i32, y: i32) {
        let mode: FbzMode = self.registers.get();
        let dither = mode.dither().unwrap_or(Dither::Off);
        let color = pixel.rgb.map(|rgb| dither::to_rgb565(dither, rgb, x, y));
        let aux = if mode.alpha_planes() {
            pixel.alpha.map(u16::from)
        } else {
            pixel.depth
        };
        for (plane, value) in [(plane, color), (self.memory.frame.aux_plane(), aux)] {
            if let Some(value) = value
                && let Some(index) = self.lfb_index(plane, x, y)
            {
                self.memory.frame.pixels_mut()[index] = value;
            }
        }
        count(&mut self.memory.counters.pixels_out, 1);
    }

    fn write_through_pipeline(
        &mut self,
        mode: LfbMode,
        plane: Plane,
        pixel: Pixel,
        x: i32,
        y: i32,
    ) {
        let mut fbi = Fbi::decode(&self.registers);
        let target = Target::decode(&self.registers, &fbi, &self.memory.frame, plane);
        if !target.columns.contains(&x) || !target.rows.contains(&target.row(y)) {
            return;
        }
        let kept = stipple::keeps(&mut fbi.stipple, x, y);
        if let Some(Stipple::Rotating(bits)) = fbi.stipple {
            self.registers[reg::STIPPLE] = bits;
            self.changes().fbi = true;
        }
        if !kept {
            return;
        }
        let za_color: ZaColor = self.registers.get();
        let z = pixel.depth.unwrap_or(za_color.depth());
        let w = if mode.constant_w() {
            za_color.depth()
        } else {
            z
        };
        let iterated = Color {
            rgb: pixel.rgb.unwrap_or_default(),
            alpha: pixel.alpha.unwrap_or(za_color.alpha()),
        };
        // The written colour is the combiners' "other", whatever is selected, and their iterated colour.
        (fbi.path.other_rgb, fbi.path.other_alpha) = (Source::Iterated, Source::Iterated);
        let fragment = Fragment {
            x,
            y,
            iterated,
            z,
            w_float: depth::w_float(i64::from(w) << 16),
        };
        pipeline::draw_fragment(&mut self.memory, &fbi, &target, &fragment, |_| Color::ZERO);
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
