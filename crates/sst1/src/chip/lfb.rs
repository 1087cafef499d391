//! The linear frame buffer.

use super::Chip;
use crate::bits::{bit, field};
use crate::memory::{Plane, count};
use crate::pipeline::{self, Fragment, depth, dither, stipple};
use crate::state::{Dither, Fbi, Source, Stipple, Target};
use crate::{Backend, Color, reg};

/// What a write carries for one pixel.
#[derive(Clone, Copy, Default, PartialEq)]
struct Pixel {
    rgb: Option<[u8; 3]>,
    alpha: Option<u8>,
    depth: Option<u16>,
}

/// The lfbMode register.
#[derive(Clone, Copy)]
struct Mode(u32);

impl Mode {
    fn format(self) -> u32 {
        field(self.0, 3, 0)
    }

    /// Applies the swaps for writes to a data word or its byte mask.
    fn swizzle(self, word: u32) -> u32 {
        let word = if bit(self.0, 12) {
            word.swap_bytes()
        } else {
            word
        };
        if bit(self.0, 11) && !matches!(self.format(), 4 | 5) {
            word.rotate_left(16)
        } else {
            word
        }
    }

    /// The colour of a 16-bit or 32-bit pixel.
    fn color(self, stored: u32) -> Pixel {
        let alpha_is_low = u32::from(bit(self.0, 10));
        let mut color = match self.format() {
            0 | 12 => Color::from_rgb565(stored as u16),
            4 | 5 => Color::from_argb(stored.rotate_right(8 * alpha_is_low)),
            _ => Color::from_argb1555((stored as u16).rotate_right(alpha_is_low)),
        };
        if bit(self.0, 9) {
            color.rgb.reverse();
        }
        let alpha = matches!(self.format(), 2 | 5 | 14).then_some(color.alpha);
        Pixel {
            rgb: Some(color.rgb),
            alpha,
            depth: None,
        }
    }

    /// The index of the first pixel written (1024 to a row), and it and its right neighbour.
    fn unpack(self, address: u32, data: u32, mask: u32) -> (u32, [Pixel; 2]) {
        let (word_index, data, mask) = (
            field(address, 21, 2),
            self.swizzle(data),
            self.swizzle(mask),
        );
        let halves = [0, 16].map(|shift| bit(mask, shift).then_some((data >> shift) as u16));
        let color =
            |half: Option<u16>| half.map(|half| self.color(half.into())).unwrap_or_default();
        let nothing = Pixel::default();
        match self.format() {
            0..=2 => (2 * word_index, halves.map(color)),
            15 => (
                2 * word_index,
                halves.map(|depth| Pixel { depth, ..nothing }),
            ),
            4 | 5 if mask == u32::MAX => (word_index, [self.color(data), nothing]),
            12..=14 => (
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
        let mode = Mode(self.registers[reg::LFB_MODE]);
        let plane = self.color_plane(field(mode.0, 5, 4));
        let (first, pixels) = mode.unpack(address, data, mask);
        for (index, pixel) in (first..)
            .zip(pixels)
            .filter(|(_, pixel)| *pixel != Pixel::default())
        {
            let (x, y) = (field(index, 9, 0) as i32, field(index, 19, 10) as i32);
            if bit(mode.0, 8) {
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
            .origin_if(bit(self.registers[reg::LFB_MODE], 13));
        let row = origin.map_or(y, |origin| (origin - y) & 1023) as usize;
        let stride = self.memory.frame.layout().stride;
        (row < plane.rows && (x as usize) < stride).then(|| plane.start + row * stride + x as usize)
    }

    fn write_directly(&mut self, plane: Plane, pixel: Pixel, x: i32, y: i32) {
        let fbz_mode = self.registers[reg::FBZ_MODE];
        let color = pixel
            .rgb
            .map(|rgb| dither::to_rgb565(Dither::decode(fbz_mode), rgb, x, y));
        let aux = if bit(fbz_mode, 18) {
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

    fn write_through_pipeline(&mut self, mode: Mode, plane: Plane, pixel: Pixel, x: i32, y: i32) {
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
        let za_color = self.registers[reg::ZA_COLOR];
        let z = pixel.depth.unwrap_or(za_color as u16);
        let w = if bit(mode.0, 14) { za_color as u16 } else { z };
        let iterated = Color {
            rgb: pixel.rgb.unwrap_or_default(),
            alpha: pixel.alpha.unwrap_or(Color::from_argb(za_color).alpha),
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
        let mode = self.registers[reg::LFB_MODE];
        let plane = match field(mode, 7, 6) {
            2 => self.memory.frame.aux_plane(),
            code => self.color_plane(code),
        };
        let (x, y) = (
            2 * field(address, 10, 2) as i32,
            field(address, 20, 11) as i32,
        );
        let Some(index) = self.lfb_index(plane, x, y) else {
            return 0;
        };
        let pixels = self.memory.frame.pixels();
        let word = u32::from(pixels[index + 1]) << 16 | u32::from(pixels[index]);
        let word = if bit(mode, 15) {
            word.rotate_left(16)
        } else {
            word
        };
        if bit(mode, 16) {
            word.swap_bytes()
        } else {
            word
        }
    }
}
