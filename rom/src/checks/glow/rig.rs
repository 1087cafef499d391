//! Running batches in any mode, and judging the screen.

use fastrand::Rng;
use glow::{Batch, Blend, Bloom, Canvas, Layer, Resolution, Sprite, Stats};
use rcp::{Backend, Job, Rgba16, Rgba32, Surface};

use crate::shell::{Outcome, Shell};

pub type Screen = Surface<Rgba16>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Canvas,
    Layer,
    Half,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Canvas, Self::Layer, Self::Half];
}

pub enum Rig {
    Canvas(Canvas),
    Layer(Layer),
}

impl Rig {
    #[inline(never)]
    pub fn new(shell: &mut Shell, mode: Mode, [width, height]: [u16; 2]) -> Outcome<Self> {
        let resolution = match mode {
            Mode::Canvas => {
                return Ok(Self::Canvas(Canvas::try_new(
                    &mut shell.queue,
                    width,
                    height,
                )?));
            }
            Mode::Layer => Resolution::Full,
            Mode::Half => Resolution::Half,
        };
        let layer = Layer::try_new(&mut shell.queue, width, height, resolution)?;
        Ok(Self::Layer(layer))
    }

    /// A batch that adds: to black on a canvas, and else to the screen.
    #[inline(never)]
    pub fn begin<'a>(&'a self, screen: &'a Screen) -> Batch<'a> {
        match self {
            Self::Canvas(canvas) => canvas.begin(screen, Rgba32::BLACK),
            Self::Layer(layer) => layer.begin(screen, Blend::Add),
        }
    }

    pub fn stats(&mut self) -> Stats {
        match self {
            Self::Canvas(canvas) => canvas.stats(),
            Self::Layer(layer) => layer.stats(),
        }
    }

    pub fn new_bloom(&self) -> Outcome<Bloom> {
        Ok(match self {
            Self::Canvas(canvas) => canvas.new_bloom()?,
            Self::Layer(layer) => layer.new_bloom()?,
        })
    }
}

/// `Batch::draw` is inlined, and one copy is enough for the checks.
#[inline(never)]
pub fn draw<'a>(batch: &mut Batch<'a>, sprite: Sprite<'a>) {
    batch.draw(sprite);
}

pub fn draw_all<'s: 'a, 'a>(batch: &mut Batch<'a>, sprites: impl IntoIterator<Item = Sprite<'s>>) {
    sprites.into_iter().for_each(|sprite| draw(batch, sprite));
}

#[inline(never)]
pub fn submit(shell: &mut Shell, batch: Batch) {
    let mut job = Job::new();
    batch.finish(&mut job);
    shell.queue.submit(job);
}

#[inline(never)]
pub fn plain([width, height]: [u16; 2], color: Rgba16) -> Screen {
    let mut screen = Screen::new(width, height);
    screen.pixels_mut().fill(color);
    screen
}

pub fn noisy([width, height]: [u16; 2], rng: &mut Rng) -> Screen {
    let mut screen = Screen::new(width, height);
    (screen.pixels_mut()).fill_with(|| Rgba16::from_bits(rng.u16(..) | 1));
    screen
}

/// Fails at the first pixel that `expected` has an opinion on and that differs from it.
pub fn expect(
    what: impl core::fmt::Debug,
    screen: &mut Screen,
    mut expected: impl FnMut(usize, usize) -> Option<Rgba16>,
) -> Outcome {
    compare(&what, screen, &mut expected)
}

#[inline(never)]
fn compare(
    what: &dyn core::fmt::Debug,
    screen: &mut Screen,
    expected: &mut dyn FnMut(usize, usize) -> Option<Rgba16>,
) -> Outcome {
    for (y, row) in screen.rows().enumerate() {
        for (x, &pixel) in row.iter().enumerate() {
            let right = expected(x, y).unwrap_or(pixel);
            ensure!(
                pixel == right,
                "{what:?}: ({x},{y}) is {pixel:?}, not {right:?}"
            );
        }
    }
    Ok(())
}

/// [`expect`] for a whole picture.
pub fn expect_pixels(
    what: impl core::fmt::Debug,
    screen: &mut Screen,
    pixels: &[Rgba16],
) -> Outcome {
    let width = usize::from(screen.width());
    expect(what, screen, |x, y| Some(pixels[y * width + x]))
}
