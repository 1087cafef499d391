//! The frames of textured sparks.

use alloc::vec::Vec;
use core::f32::consts::TAU;

use rcp::Rgba32;
use rdpq::Texture;
use rdpq::float::{fixed, sanitize, sin_cos};
use rsp::sparks::Sheet;

use crate::accumulator::{Error, or_panic};

/// Equal frames of up to 32x32 texels for [`Spark::frame`](crate::Spark::frame), in a copy that is
/// laid out for the RSP at about 3 bytes a texel. Making one reads every texel, so do it once.
pub struct SparkSheet(Sheet);

impl SparkSheet {
    /// Cuts `texture` into frames of this size, counted along each row and then down.
    ///
    /// # Panics
    /// If not one frame fits, if frames are too large, if the heap is full, or if the texture is
    /// not a constant one: see [`SparkSheet::from_fn`].
    #[track_caller]
    pub fn new(texture: &Texture<'_>, width: u16, height: u16) -> Self {
        assert!(
            (1..=texture.width()).contains(&width) && (1..=texture.height()).contains(&height),
            "a {}x{} sheet holds no {width}x{height} frame: check the frame size",
            texture.width(),
            texture.height(),
        );
        let (columns, rows) = (texture.width() / width, texture.height() / height);
        let (frames, columns) = (
            usize::from(columns) * usize::from(rows),
            usize::from(columns),
        );
        or_panic(Self::from_fn(width, height, frames, |frame, x, y| {
            let (column, row) = ((frame % columns) as u16, (frame / columns) as u16);
            texel(texture, column * width + x, row * height + y)
        }))
    }

    /// `texture` turned anticlockwise in `frames` even steps: a streak or a bullet for every
    /// direction. Choose among them with [`SparkSheet::frame_at`].
    ///
    /// The frames are squares that hold its diagonal; what reaches past 32 texels is cut off.
    ///
    /// # Panics
    /// As [`SparkSheet::new`] for a frame of the texture's size, or if `frames` is not from 1 to 4,096.
    #[track_caller]
    pub fn turned(texture: &Texture<'_>, frames: usize) -> Self {
        let (width, height) = (texture.width(), texture.height());
        if width.max(height) > Sheet::MAX_SIZE {
            panic!("{}", rsp::Error::SheetSize(frames, width, height));
        }
        let texels: Vec<_> = (0..width * height)
            .map(|at| texel(texture, at % width, at / width))
            .collect();
        let size = ((width * width + height * height).isqrt() + 1).next_multiple_of(2);
        let size = size.min(Sheet::MAX_SIZE);
        let mut turn = (usize::MAX, 0, 0);
        or_panic(Self::from_fn(size, size, frames, |frame, x, y| {
            if turn.0 != frame {
                let (sin, cos) = sin_cos(TAU * frame as f32 / frames as f32);
                turn = (frame, fixed(sin) / 2, fixed(cos) / 2);
            }
            // Half texels from the frame's centre, and then 16.16 texels from the texture's first.
            let (_, sin, cos) = turn;
            let [x, y] = [x, y].map(|at| 2 * i32::from(at) + 1 - i32::from(size));
            let [across, down] = [width, height].map(|size| (i32::from(size) - 1) << 15);
            let (s, t) = (x * cos - y * sin + across, x * sin + y * cos + down);
            filtered(&texels, width, s, t)
        }))
    }

    /// `frames` frames of this size whose texels are `texel(frame, x, y)`, for art that is made
    /// while the game runs.
    ///
    /// # Errors
    /// Unless there are 1 to 4,096 frames of 1 to 32 texels each way, or if the heap is full.
    pub fn from_fn(
        width: u16,
        height: u16,
        frames: usize,
        texel: impl FnMut(usize, u16, u16) -> Rgba32,
    ) -> Result<Self, Error> {
        Ok(Self(Sheet::from_fn((width, height), frames, texel)?))
    }

    /// How many frames it has.
    pub fn frames(&self) -> usize {
        self.0.frames()
    }

    /// The frame of a [turned](SparkSheet::turned) sheet that is nearest to an anticlockwise angle.
    #[inline]
    pub fn frame_at(&self, radians: f32) -> usize {
        let turn = fixed(sanitize(radians).unwrap_or(0.0) * (1.0 / TAU)) as u16;
        let frame = (usize::from(turn) * self.frames() + 0x8000) >> 16;
        if frame == self.frames() { 0 } else { frame }
    }

    /// Its texels, for [`rsp::sparks`] and its twin.
    pub fn texels(&self) -> &Sheet {
        &self.0
    }
}

/// An intensity texture's alpha is a copy of its colour, and must not square it.
#[track_caller]
fn texel(texture: &Texture<'_>, x: u16, y: u16) -> Rgba32 {
    let Some(texel) = texture.texel(x, y) else {
        panic!("a spark sheet cannot read a texture made at run time: use SparkSheet::from_fn");
    };
    match texture.format().has_alpha() {
        true => texel,
        false => Rgba32 { a: 255, ..texel },
    }
}

/// The light of the four texels about (`s`, `t`), in 16.16, mixed. Outside the image is black.
fn filtered(texels: &[Rgba32], width: u16, s: i32, t: i32) -> Rgba32 {
    let weight = |at: i32, is_next: i32| (at >> 8 & 255 ^ (255 * (1 - is_next))) as u32;
    let mut sums = [0; 3];
    for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        let (x, y, width) = ((s >> 16) + right, (t >> 16) + down, i32::from(width));
        let is_inside = (0..width).contains(&x) && y >= 0;
        if let Some(texel) = texels.get((y * width + x) as usize).filter(|_| is_inside) {
            let share = weight(s, right) * weight(t, down) * u32::from(texel.a);
            for (sum, channel) in sums.iter_mut().zip([texel.r, texel.g, texel.b]) {
                *sum += u32::from(channel) * share;
            }
        }
    }
    const WHOLE: u32 = 255 * 255 * 255;
    let [r, g, b] = sums.map(|sum| ((sum + WHOLE / 2) / WHOLE) as u8);
    Rgba32::rgb(r, g, b)
}
