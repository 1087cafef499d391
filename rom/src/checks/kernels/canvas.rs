//! Random images inside a border that no kernel may touch.

use alloc::vec::Vec;

use fastrand::Rng;
use rcp::{Backend, Job, Pixel, Rect, Rgba32, Source, Surface, Target};
use rsp::twin::Image;

use super::vectors::{self, Shape};
use crate::shell::{Outcome, Shell};

/// An image with a row above and below it, and a copy of what the surface held at first.
pub struct Canvas<P: Pixel> {
    surface: Surface<P>,
    before: Vec<P>,
    rect: Rect,
}

impl<P: Pixel> Canvas<P> {
    /// Any bits at all.
    pub fn random(shape: Shape, random: &mut Rng) -> Self {
        let stride = shape.left + shape.width + shape.right;
        let mut surface = Surface::with_stride(stride, shape.height + 2, stride);
        random.fill(bytemuck::cast_slice_mut(surface.pixels_mut()));
        let before = surface.pixels().to_vec();
        let rect = Rect::new(shape.left, 1, shape.width, shape.height);
        Self {
            surface,
            before,
            rect,
        }
    }

    /// Replaces each pixel of the image with `paint(x, y, pixel)`.
    pub fn painted(mut self, mut paint: impl FnMut(usize, usize, P) -> P) -> Self {
        let (start, stride) = (self.start(), self.stride());
        for (y, row) in self.before[start..]
            .chunks_mut(stride)
            .take(self.rect.height.into())
            .enumerate()
        {
            for (x, pixel) in row[..self.rect.width.into()].iter_mut().enumerate() {
                *pixel = paint(x, y, *pixel);
            }
        }
        self.restore();
        self
    }

    fn stride(&self) -> usize {
        self.surface.stride().into()
    }

    fn start(&self) -> usize {
        self.stride() + usize::from(self.rect.x)
    }

    /// Undoes what kernels wrote.
    pub fn restore(&mut self) {
        self.surface.pixels_mut().copy_from_slice(&self.before);
    }

    pub fn source(&self) -> Source<'_, P> {
        self.target().source()
    }

    pub fn target(&self) -> Target<'_, P> {
        self.surface
            .target()
            .sub(self.rect)
            .expect("the surface was made around it")
    }

    /// The image as it was at first.
    pub fn image(&self) -> Image<'_, P> {
        Image {
            pixels: &self.before[self.start()..],
            width: self.rect.width.into(),
            height: self.rect.height.into(),
            stride: self.stride(),
        }
    }

    /// Fails unless each pixel of the image is now `twin(x, y, pixel)`, and the border as it was.
    pub fn expect(&mut self, twin: impl Fn(usize, usize, P) -> P) -> Outcome {
        let (rect, stride) = (self.rect, self.stride());
        let rows = self
            .surface
            .pixels()
            .chunks(stride)
            .zip(self.before.chunks(stride));
        for (row, (now, before)) in rows.enumerate() {
            for (column, (&now, &before)) in now.iter().zip(before).enumerate() {
                let (x, y) = (column.wrapping_sub(rect.x.into()), row.wrapping_sub(1));
                let inside = x < rect.width.into() && y < rect.height.into();
                let expected = if inside { twin(x, y, before) } else { before };
                ensure!(
                    now == expected,
                    "({},{}) of {}x{}, stride {stride}, is {now:?}, not {expected:?}",
                    x as isize,
                    y as isize,
                    rect.width,
                    rect.height
                );
            }
        }
        Ok(())
    }
}

impl Canvas<Rgba32> {
    /// Mostly dark, so that few sums saturate, with some of every value.
    pub fn layer(shape: Shape, random: &mut Rng) -> Self {
        Self::random(shape, random).painted(vectors::dimmed)
    }
}

/// Runs what `record` records, to its end.
pub fn run<'a>(
    shell: &mut Shell,
    record: impl FnOnce(&mut Job<'a>) -> Result<(), rsp::Error>,
) -> Outcome {
    let mut job = Job::new();
    record(&mut job)?;
    shell.queue.submit(job).wait();
    Ok(())
}
