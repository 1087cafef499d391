//! The linear frame buffer (LFB): pixels that the program reads and writes itself.
//!
//! On a PC a lock gives a pointer into the card, which sees each store. Here it gives a copy. The
//! copy is filled with values that the program is unlikely to store, or that it would do no harm to
//! miss, and afterwards the pixels that differ from those are written to the card.

use alloc::vec::Vec;
use core::ops::Range;

use sst1::reg::{self, LfbFormat, LfbMode, ZaColor};
use sst1::{Backend, ConfigError, Image, Sst1};

use crate::{Buffer, Glide, Origin, Window};

/// What a lock of 32-bit pixels is filled with. A pixel that is given this value is not written.
const UNWRITTEN: u32 = 0x01FE_02FD;

/// How the chip takes what is written to the LFB.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LfbModes {
    /// The alpha of pixels whose format has none.
    pub alpha: u8,
    /// The depth of pixels whose format has none.
    pub depth: u16,
    /// Blue has red's place, and red has blue's.
    pub blue_first: bool,
    /// Alpha is in the lowest bits.
    pub alpha_last: bool,
    /// The bytes of each 32-bit word are reversed.
    pub reverse_bytes: bool,
    /// The halves of each 32-bit word are exchanged.
    pub swap_halves: bool,
}

impl LfbModes {
    /// Turns a row of a buffer into the 16-bit values that write it back as it is.
    fn encode(self, lfb: &Lfb, row: &mut [u16]) {
        fn each(row: &mut [u16], change: impl Fn(u16) -> u16) {
            row.iter_mut().for_each(|pixel| *pixel = change(*pixel));
        }
        // Storing a pixel's own value changes nothing, unless the pipeline sees it. There, the
        // value one step of blue away is rarer, and missing it does not show in an opaque pixel.
        if lfb.through_pipeline {
            each(row, |pixel| pixel ^ 1);
        }
        if self.blue_first && lfb.format != LfbFormat::Depths {
            each(row, |pixel| pixel << 11 | pixel & 0x07E0 | pixel >> 11);
        }
        if matches!(lfb.format, LfbFormat::Rgb555 | LfbFormat::Argb1555) {
            each(row, |pixel| {
                (0x8000 | pixel >> 1 & 0x7FE0 | pixel & 0x1F).rotate_left(self.alpha_last.into())
            });
        }
        if self.reverse_bytes {
            each(row, u16::swap_bytes);
        }
        if self.reverse_bytes != self.swap_halves {
            row.chunks_mut(2).for_each(<[u16]>::reverse);
        }
    }
}

/// A way into one buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lfb {
    /// The colour buffer. [`LfbFormat::Depths`] reaches the depth buffer instead.
    pub buffer: Buffer,
    /// What is written. Reading gives the buffer's own 16 bits.
    pub format: LfbFormat,
    /// Where row 0 is.
    pub origin: Origin,
    /// Whether written pixels are clipped, tested, fogged and blended as a triangle's are.
    pub through_pipeline: bool,
    /// The screen's width and height as the caller sees them. If they are larger than the real
    /// ones, writing leaves pixels out and reading repeats them.
    pub size: (u16, u16),
}

impl Lfb {
    /// 2 or 4.
    pub fn pixel_bytes(&self) -> usize {
        use LfbFormat::*;
        match self.format {
            Rgb565 | Rgb555 | Argb1555 | Depths => 2,
            Rgb888 | Argb8888 | DepthRgb565 | DepthRgb555 | DepthArgb1555 => 4,
        }
    }
}

/// A buffer's pixels in the program's memory, row after row with no padding.
pub struct Lock {
    lfb: Lfb,
    is_for_reading: bool,
    words: Vec<u32>,
    /// For each real pixel, what a lock of 16-bit pixels was filled with.
    unwritten: Vec<u16>,
}

impl Lock {
    /// What it was taken of.
    pub fn lfb(&self) -> &Lfb {
        &self.lfb
    }

    /// The pixels: `u16` or `u32`, as [`Lfb::pixel_bytes`] says.
    pub fn pixels<T: bytemuck::Pod>(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.words)
    }
}

/// The real rows or columns that stand for some of the caller's, each with the one it stands for.
fn samples(real: u16, seen: u16, range: Range<u16>) -> impl Iterator<Item = (usize, usize)> {
    let (real, seen) = (usize::from(real), usize::from(seen));
    let range = usize::from(range.start)..usize::from(range.end).min(seen);
    (0..real)
        .map(move |at| (at, (at * seen).div_ceil(real)))
        .filter(move |(_, sample)| range.contains(sample))
}

/// The real row or column under each of some of the caller's.
fn covered(real: u16, seen: u16, range: Range<u16>) -> impl Iterator<Item = u16> {
    (range.start..range.end.min(seen))
        .map(move |at| (u32::from(at) * u32::from(real) / u32::from(seen)) as u16)
}

/// The last row that was stretched, since the next is often the same.
#[derive(Default)]
struct Stretched {
    y: Option<u16>,
    pixels: Vec<u16>,
}

impl Stretched {
    /// These `columns` of row `y`.
    fn row(&mut self, y: u16, row: &[u16], columns: &[u16]) -> &[u16] {
        if self.y.replace(y) != Some(y) {
            self.pixels.clear();
            self.pixels
                .extend(columns.iter().map(|&x| row[usize::from(x)]));
        }
        &self.pixels
    }
}

fn zeros<T: bytemuck::Zeroable>(count: usize) -> Result<Vec<T>, ConfigError> {
    bytemuck::allocation::try_zeroed_vec(count)
        .map_err(|()| ConfigError::OutOfMemory(count * size_of::<T>()))
}

impl<B: Backend> Glide<B> {
    /// The back buffer as RGB565, at its real size, from the top, past the pipeline.
    pub fn lfb(&self) -> Lfb {
        Lfb {
            buffer: Buffer::Back,
            format: LfbFormat::Rgb565,
            origin: Origin::UpperLeft,
            through_pipeline: false,
            size: self.size,
        }
    }

    /// Gives `take` the part of each row of `area` that is on the screen, with its place in `area`.
    pub fn read_region(&mut self, lfb: &Lfb, area: Window, mut take: impl FnMut(usize, &[u16])) {
        let (width, height) = self.size;
        let columns: Vec<_> = covered(width, lfb.size.0, area.start[0]..area.end[0]).collect();
        let mut stretched = Stretched::default();
        let image = self.image(lfb);
        for (y, real_y) in covered(height, lfb.size.1, area.start[1]..area.end[1]).enumerate() {
            let row = image.row(usize::from(match lfb.origin {
                Origin::UpperLeft => real_y,
                Origin::LowerLeft => height - 1 - real_y,
            }));
            if lfb.size.0 == width {
                take(y, &row[area.start[0].min(width).into()..][..columns.len()]);
            } else {
                take(y, stretched.row(real_y, row, &columns));
            }
        }
    }

    /// Writes the pixels of `area` that are on the screen. `pixel` gets their column and row in `area`.
    pub fn write_region(
        &mut self,
        lfb: &Lfb,
        area: Window,
        mut pixel: impl FnMut(usize, usize) -> u32,
    ) {
        let [left, top] = area.start.map(usize::from);
        self.write_pixels(lfb, area, |_, x, y| Some(pixel(x - left, y - top)));
    }

    /// A copy of a buffer, to write in. With the default [`LfbModes`] and past the pipeline, one in
    /// [`LfbFormat::Rgb565`] or [`LfbFormat::Depths`] holds the buffer's pixels.
    pub fn lock(&mut self, lfb: Lfb) -> Result<Lock, ConfigError> {
        self.copy(lfb, false)
    }

    /// A copy of a buffer in either of those formats, which holds its pixels whatever the modes are.
    pub fn lock_to_read(&mut self, lfb: Lfb) -> Result<Lock, ConfigError> {
        self.copy(lfb, true)
    }

    fn copy(&mut self, lfb: Lfb, is_for_reading: bool) -> Result<Lock, ConfigError> {
        let pixels = |(width, height): (u16, u16)| usize::from(width) * usize::from(height);
        let mut lock = Lock {
            lfb,
            is_for_reading,
            words: zeros((pixels(lfb.size) * lfb.pixel_bytes()).div_ceil(4))?,
            unwritten: zeros(if lfb.pixel_bytes() == 2 {
                pixels(self.size)
            } else {
                0
            })?,
        };
        self.renew(&mut lock);
        Ok(lock)
    }

    /// Makes `lock` as if it had just been taken, at the same address.
    pub fn renew(&mut self, lock: &mut Lock) {
        let lfb = lock.lfb;
        if lfb.pixel_bytes() == 4 {
            return lock.words.fill(UNWRITTEN);
        }
        let (modes, size @ (width, height)) = (self.state.lfb, self.size);
        let (all, stride) = (Window::new(0..width, 0..height), usize::from(width));
        self.read_region(&Lfb { size, ..lfb }, all, |y, row| {
            let copy = &mut lock.unwritten[y * stride..][..stride];
            copy.copy_from_slice(row);
            if !lock.is_for_reading {
                modes.encode(&lfb, copy);
            }
        });
        let columns: Vec<_> = covered(width, lfb.size.0, 0..lfb.size.0).collect();
        let mut stretched = Stretched::default();
        let copies = bytemuck::cast_slice_mut(&mut lock.words).chunks_mut(columns.len().max(1));
        for (copy, y) in copies.zip(covered(height, lfb.size.1, 0..lfb.size.1)) {
            let row = &lock.unwritten[usize::from(y) * stride..][..stride];
            copy.copy_from_slice(match lfb.size.0 == width {
                true => row,
                false => stretched.row(y, row, &columns),
            });
        }
    }

    /// Writes the pixels that have been stored in `lock`.
    pub fn unlock(&mut self, lock: &Lock) {
        let (lfb, halves) = (&lock.lfb, bytemuck::cast_slice::<_, u16>(&lock.words));
        let (all, stride) = (
            Window::new(0..lfb.size.0, 0..lfb.size.1),
            usize::from(lfb.size.0),
        );
        if lfb.pixel_bytes() == 4 {
            self.write_pixels(lfb, all, |_, x, y| {
                Some(lock.words[y * stride + x]).filter(|&pixel| pixel != UNWRITTEN)
            });
        } else {
            self.write_pixels(lfb, all, |real, x, y| {
                let pixel = halves[y * stride + x];
                (pixel != lock.unwritten[real]).then_some(pixel.into())
            });
        }
    }

    fn image(&mut self, lfb: &Lfb) -> Image<'_> {
        match (lfb.format, lfb.buffer) {
            (LfbFormat::Depths, _) => self.queue.chip().aux(),
            (_, Buffer::Front) => self.queue.chip().front(),
            (_, Buffer::Back) => self.queue.chip().back(),
        }
    }

    /// `pixel` gets the real pixel's index, and the caller's column and row.
    fn write_pixels(
        &mut self,
        lfb: &Lfb,
        area: Window,
        mut pixel: impl FnMut(usize, usize, usize) -> Option<u32>,
    ) {
        self.write_lfb_modes(lfb);
        let ((width, height), bytes, chip) = (self.size, lfb.pixel_bytes(), self.queue.chip());
        let columns: Vec<_> = samples(width, lfb.size.0, area.start[0]..area.end[0]).collect();
        let mut run = Vec::with_capacity(columns.len());
        for (real_y, y) in samples(height, lfb.size.1, area.start[1]..area.end[1]) {
            let address = |real_x: usize| reg::LFB + ((real_y * 1024 + real_x) * bytes) as u32;
            let end_run = |chip: &mut Sst1<B>, run: &mut Vec<u16>, end: usize| {
                if !run.is_empty() {
                    chip.write16_run(address(end - run.len()), run);
                    run.clear();
                }
            };
            for &(real_x, x) in &columns {
                match pixel(real_y * usize::from(width) + real_x, x, y) {
                    Some(data) if bytes == 4 => chip.write(address(real_x), data),
                    Some(data) => run.push(data as u16),
                    None => end_run(chip, &mut run, real_x),
                }
            }
            end_run(
                chip,
                &mut run,
                columns.last().map_or(0, |&(real_x, _)| real_x + 1),
            );
        }
        self.write_modes();
    }

    fn write_lfb_modes(&mut self, lfb: &Lfb) {
        let (modes, chip) = (self.state.lfb, self.queue.chip());
        let from_bottom = lfb.origin == Origin::LowerLeft;
        chip.set(
            LfbMode::ZERO
                .with_format(lfb.format)
                .with_write_buffer(lfb.buffer)
                .with_through_pipeline(lfb.through_pipeline)
                .with_bottom_origin(from_bottom)
                .with_blue_first(modes.blue_first)
                .with_alpha_last(modes.alpha_last)
                .with_write_reverses_bytes(modes.reverse_bytes)
                .with_write_swaps_halves(modes.swap_halves),
        );
        if lfb.through_pipeline {
            // The constants take the register of the depth bias.
            chip.set(
                ZaColor::ZERO
                    .with_depth(modes.depth)
                    .with_alpha(modes.alpha),
            );
            let mode = self.state.modes.fbz_mode();
            chip.set(mode.with_depth_bias(false).with_bottom_origin(from_bottom));
        }
    }
}
