//! The texture stage: from runs to batches of their texels.

mod fetch;
mod format;
mod zone;

pub use format::{Fields, Rgb565};

use super::lanes::{Texel, TexelLayout};
use super::run::Run;
use super::setup::Mapping;
use crate::Memory;
use crate::pipeline::texture::{self, Point};
use crate::state::{Filter, Format, Target, Tmu};
use fetch::{Fetcher, Segment};
use zone::Zone;

/// The TMU, specialised for a state.
#[derive(Clone, Debug)]
pub struct TextureStage {
    /// For point sampling and for filtering. `None` if the state is sampled by the definition.
    decoders: Option<[format::Kernel; 2]>,
    tmu: Tmu,
    bottom_origin: Option<i32>,
}

impl TextureStage {
    pub fn new(tmu: &Tmu, target: &Target) -> Self {
        let is_common =
            tmu.passes_texel() && !tmu.lod_dither && (tmu.perspective || !tmu.zero_negative_w);
        Self {
            decoders: is_common.then(|| format::kernels(tmu.format)),
            tmu: *tmu,
            bottom_origin: target.bottom_origin,
        }
    }
}

/// A texel for each pixel of some runs.
pub struct Texels {
    /// As texture memory has them.
    pub stored: [u16; Batch::TEXELS],
    /// As [`Texel`] lanes. Zero where there is no texture.
    pub decoded: [u64; Batch::TEXELS],
    /// They are RGB565 and only in `stored`.
    pub undecoded: bool,
}

/// Takes runs and their texels.
type Draw<'a> = dyn FnMut(&mut Memory, &[Run], &mut Texels) + 'a;

/// Room for as many pixels as stay in the cache. It lives on the stack, so that in a direct-mapped
/// cache it cannot collide with the stages' own variables.
#[repr(C)]
pub struct Batch {
    runs: [Run; Self::RUNS],
    segments: [Segment; Self::RUNS],
    texels: Texels,
}

impl Batch {
    pub const TEXELS: usize = 128;
    const RUNS: usize = 16;

    #[inline(always)]
    pub fn new() -> Self {
        let texels = Texels {
            stored: [0; Self::TEXELS],
            decoded: [0; Self::TEXELS],
            undecoded: false,
        };
        Self {
            runs: Default::default(),
            segments: Default::default(),
            texels,
        }
    }

    /// Gives `draw` all pixels of `runs`, a batch at a time and in any order. It gets
    /// [`Texels::undecoded`] only if it `takes_rgb565`.
    #[inline(always)]
    pub fn draw(
        &mut self,
        stage: Option<&TextureStage>,
        takes_rgb565: bool,
        mapping: &Mapping,
        memory: &mut Memory,
        mut runs: &mut [Run],
        mut draw: impl FnMut(&mut Memory, &[Run], &mut Texels),
    ) {
        while let Some((first, stage)) = runs.first().zip(stage)
            && let Some(decoders) = stage.decoders
            && let Some(zone) = Zone::around(
                mapping.w.at(first.x() as i32, first.row() as i32),
                &stage.tmu,
                mapping.base_lod,
            )
        {
            let undecoded =
                takes_rgb565 && zone.filter == Filter::Point && stage.tmu.format == Format::Rgb565;
            let (mut next, mut left_over) = (0, 0);
            while next < runs.len() {
                let Some(fetcher) = Fetcher::new(memory, &stage.tmu, &zone, mapping) else {
                    return self.draw_by_definition(Some(stage), mapping, memory, runs, &mut draw);
                };
                let (count, pixels) = self.gather(&zone, mapping, runs, &mut next, &mut left_over);
                fetcher.run(&self.segments[..count], &mut self.texels);
                self.texels.undecoded = undecoded;
                if !undecoded {
                    decoders[zone.filter as usize](memory, &stage.tmu, &mut self.texels, pixels);
                }
                draw(memory, &self.runs[..count], &mut self.texels);
            }
            runs = &mut runs[..left_over];
        }
        if !runs.is_empty() {
            self.draw_by_definition(stage, mapping, memory, runs, &mut draw);
        }
    }

    /// Fills the batch with what starts in `zone` from `runs[*next..]`, and moves the rest to
    /// `runs[..*left_over]`. Returns how many runs and pixels it has.
    #[inline(never)]
    #[cfg_attr(target_arch = "mips64", unsafe(link_section = ".text.hot.voodoo.3"))]
    fn gather(
        &mut self,
        zone: &Zone,
        mapping: &Mapping,
        runs: &mut [Run],
        next: &mut usize,
        left_over: &mut usize,
    ) -> (usize, usize) {
        let (mut count, mut pixels) = (0, 0);
        while count < Self::RUNS
            && let Some(&run) = runs.get(*next)
        {
            let (x, row) = (run.x() as i32, run.row() as i32);
            let w = mapping.w.at(x, row);
            let inside = zone.pixels_inside(w, mapping.w.dx, run.len());
            let taken = inside.min(Self::TEXELS - pixels);
            if taken < inside && pixels > Self::TEXELS * 3 / 4 {
                break;
            }
            if taken != 0 {
                self.runs[count] = Run::new(run.row(), run.x()..run.x() + taken);
                self.segments[count] = Segment {
                    start: zone.shifted([mapping.s.at(x, row), mapping.t.at(x, row), w]),
                    pixels: taken,
                };
                (count, pixels) = (count + 1, pixels + taken);
            }
            if taken < run.len() {
                core::hint::cold_path();
                let rest = Run::new(run.row(), run.x() + taken..run.end());
                if taken < inside {
                    runs[*next] = rest;
                    break;
                }
                runs[*left_over] = rest;
                *left_over += 1;
            }
            *next += 1;
        }
        (count, pixels)
    }

    #[inline(never)]
    fn draw_by_definition(
        &mut self,
        stage: Option<&TextureStage>,
        mapping: &Mapping,
        memory: &mut Memory,
        runs: &[Run],
        draw: &mut Draw,
    ) {
        self.texels.undecoded = false;
        let pieces = runs.iter().flat_map(|run| {
            (run.x()..run.end())
                .step_by(Self::TEXELS)
                .map(|x| Run::new(run.row(), x..run.end().min(x + Self::TEXELS)))
        });
        let (mut count, mut pixels) = (0, 0);
        for run in pieces {
            if count == Self::RUNS || pixels + run.len() > Self::TEXELS {
                draw(memory, &self.runs[..count], &mut self.texels);
                (count, pixels) = (0, 0);
            }
            if let Some(stage) = stage {
                sample_plainly(
                    stage,
                    mapping,
                    memory,
                    run,
                    &mut self.texels.decoded[pixels..],
                );
            }
            self.runs[count] = run;
            (count, pixels) = (count + 1, pixels + run.len());
        }
        draw(memory, &self.runs[..count], &mut self.texels);
    }
}

fn sample_plainly(
    stage: &TextureStage,
    mapping: &Mapping,
    memory: &Memory,
    run: Run,
    texels: &mut [u64],
) {
    let row = run.row() as i32;
    let y = stage.bottom_origin.map_or(row, |origin| origin - row);
    for (x, texel) in (run.x() as i32..run.end() as i32).zip(texels) {
        let point = Point {
            s: mapping.s.at(x, row),
            t: mapping.t.at(x, row),
            w: mapping.w.at(x, row),
        };
        *texel = Texel::from_color(texture::color(
            memory,
            &stage.tmu,
            point,
            mapping.base_lod,
            x,
            y,
        ));
    }
}
