//! One frame of flares in each mode.

use glow::{Batch, Blend, Bloom, Canvas, Layer, Resolution, Spark, SparkSheet, Sparks, Sprite};
use n64::{Queue, time};
use rcp::{Backend, Job, Rgba16, Rgba32, Stopwatch, Surface};
use rdpq::Input::{Prim, Tex0, Zero};
use rdpq::{Blender, Blit, Combiner, Filter, Quad, Rdpq};
use rsp::Kernels;

use super::flares::{Flare, SPRITE};
use super::mode::Mode;
use super::scenery;
use crate::shell::Outcome;

pub const WIDTH: u16 = 320;
pub const HEIGHT: u16 = 240;
pub const BACKGROUND: Rgba32 = Rgba32::rgb(0, 0, 16);

/// The texel less a part of itself. Unlike a product with the tint, this keeps white at 255.
const LESS_PRIM: Combiner = Combiner::one_pass([Zero, Tex0, Prim, Tex0], [Zero; 4]);

/// From the sums to the 16-bit picture, on the RSP or the CPU. For sparks, all of the RSP's work.
pub static CONVERSION: Stopwatch = Stopwatch::new();

/// A mode and the buffers that it needs.
pub enum Renderer {
    Native,
    Cpu(Surface<Rgba32>),
    Unguarded(Surface<Rgba32>, Kernels),
    Guarded(Canvas),
    Bloom(Canvas, Bloom),
    Layer(Layer),
    /// With the sprite as a sheet, if it is small enough. If not, a star of soft flares stands in.
    Sparks(Sparks, Option<SparkSheet>),
}

impl Renderer {
    pub fn new(queue: &mut Queue, mode: Mode) -> Outcome<Self> {
        let sums = || Surface::try_new(WIDTH, HEIGHT);
        Ok(match mode {
            Mode::Native => Self::Native,
            Mode::Cpu => Self::Cpu(sums()?),
            Mode::Unguarded => Self::Unguarded(sums()?, Kernels::probe(queue)),
            Mode::Guarded => Self::Guarded(Canvas::try_new(queue, WIDTH, HEIGHT)?),
            Mode::Layer => Self::Layer(Layer::try_new(queue, WIDTH, HEIGHT, Resolution::Full)?),
            Mode::Half => Self::Layer(Layer::try_new(queue, WIDTH, HEIGHT, Resolution::Half)?),
            Mode::Sparks => {
                let (width, height) = (SPRITE.width(), SPRITE.height());
                let fits = width.max(height) <= rsp::sparks::Sheet::MAX_SIZE;
                let sheet = fits.then(|| SparkSheet::new(SPRITE, width, height));
                Self::Sparks(Sparks::try_new(queue, WIDTH, HEIGHT)?, sheet)
            }
            Mode::Bloom => {
                let canvas = Canvas::try_new(queue, WIDTH, HEIGHT)?;
                let mut bloom = canvas.new_bloom()?;
                (bloom.threshold, bloom.strength) = (0.3, 2.0);
                Self::Bloom(canvas, bloom)
            }
        })
    }

    /// Submits the frame's work. Only the CPU's conversion waits for any of it.
    pub fn draw(
        &mut self,
        queue: &mut Queue,
        screen: &mut Surface<Rgba16>,
        flares: &[Flare],
    ) -> Outcome {
        self.draw_inspecting(queue, screen, flares, &mut |_| ())
    }

    /// The same, showing `inspect` the job before it is submitted.
    pub fn draw_inspecting(
        &mut self,
        queue: &mut Queue,
        screen: &mut Surface<Rgba16>,
        flares: &[Flare],
        inspect: &mut dyn FnMut(&mut Job),
    ) -> Outcome {
        let mut job = Job::new();
        match self {
            Self::Native => add(Rdpq::attach(&mut job, &*screen), BACKGROUND, 255, flares),
            Self::Cpu(sums) => {
                add_eighths(&mut job, sums, flares);
                inspect(&mut job);
                queue.submit(job);
                convert_on_cpu(sums.pixels(), screen.pixels_mut());
                return Ok(());
            }
            Self::Unguarded(sums, kernels) => {
                add_eighths(&mut job, sums, flares);
                job.timed(&CONVERSION, |job| kernels.convert(job, &*sums, &*screen))?;
            }
            Self::Guarded(canvas) => glow(&mut job, canvas.begin(&*screen, BACKGROUND), flares),
            Self::Bloom(canvas, bloom) => {
                glow(
                    &mut job,
                    canvas
                        .begin(&*screen, BACKGROUND)
                        .exposure(0.7)
                        .bloom(bloom),
                    flares,
                );
            }
            Self::Layer(layer) => {
                scenery::draw(&mut Rdpq::attach(&mut job, &*screen));
                glow(&mut job, layer.begin(&*screen, Blend::Add), flares);
            }
            Self::Sparks(sparks, sheet) => {
                scenery::draw(&mut Rdpq::attach(&mut job, &*screen));
                let mut batch = sparks.begin(&*screen, Blend::Add);
                sheet.iter().for_each(|sheet| batch.set_sheet(sheet));
                for &Flare { x, y, tint } in flares {
                    let spark = Spark::new(x, y).tint(tint);
                    match sheet {
                        Some(_) => batch.draw(spark.frame(0)),
                        None => batch.extend(star(spark)),
                    }
                }
                job.timed(&CONVERSION, |job| batch.finish(job));
            }
        }
        inspect(&mut job);
        queue.submit(job);
        Ok(())
    }
}

/// The basic technique: at 1/8, eight whites fit into the 32-bit surface.
fn add_eighths<'a>(job: &mut Job<'a>, sums: &'a Surface<Rgba32>, flares: &[Flare]) {
    let Rgba32 { r, g, b, .. } = BACKGROUND;
    add(
        Rdpq::attach(job, sums),
        Rgba32::rgb(r >> 3, g >> 3, b >> 3),
        32,
        flares,
    );
}

fn add(mut rdpq: Rdpq, background: Rgba32, fog_alpha: u8, flares: &[Flare]) {
    let (cx, cy) = (
        f32::from(SPRITE.width()) * 0.5,
        f32::from(SPRITE.height()) * 0.5,
    );
    rdpq.clear(background);
    rdpq.set_fog_color(Rgba32::new(0, 0, 0, fog_alpha));
    rdpq.mode_blender(Some(Blender::ADD_FOG_ALPHA));
    rdpq.mode_combiner(LESS_PRIM);
    rdpq.mode_filter(Filter::Bilinear);
    let centred = Blit {
        cx,
        cy,
        ..Blit::DEFAULT
    };
    // Order does not matter to a sum, so a sprite too large for TMEM is still loaded only once.
    for piece in 0..SPRITE.piece_count(Filter::Bilinear) {
        for &Flare { x, y, tint } in flares {
            if let Some(quad) = Quad::new(SPRITE.width(), SPRITE.height(), x, y, &centred) {
                rdpq.set_prim_color(Rgba32::from_bits(!tint.bits()));
                rdpq.tex_blit_piece(SPRITE, &quad, piece);
            }
        }
    }
}

fn glow<'a>(job: &mut Job<'a>, batch: Batch<'a>, flares: &[Flare]) {
    let mut batch = batch.timed(&CONVERSION);
    batch.extend(
        flares
            .iter()
            .map(|flare| Sprite::new(SPRITE, flare.x, flare.y).tint(flare.tint)),
    );
    batch.finish(job);
}

fn convert_on_cpu(sums: &[Rgba32], screen: &mut [Rgba16]) {
    CONVERSION.start(time::counter());
    for (pixel, &sum) in screen.iter_mut().zip(sums) {
        *pixel = rsp::twin::convert(sum);
    }
    CONVERSION.stop(time::counter());
}

/// A glow that covers as many pixels as the sprite, two rays and a core.
fn star(spark: Spark) -> [Spark; 4] {
    let [width, height] = [SPRITE.width(), SPRITE.height()].map(|size| f32::from(size.min(64)));
    [
        spark.size(width, height).opacity(0.25),
        spark.size(width, 3.0).opacity(0.5),
        spark.size(3.0, height).opacity(0.5),
        spark.size(width / 4.0, height / 4.0),
    ]
}
