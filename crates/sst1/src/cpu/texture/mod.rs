//! The texture stage: from runs to their texels.

mod format;
mod sampler;
mod zone;

pub use zone::Zone;

use super::lanes::{Texel, TexelLayout};
use super::run::Run;
use super::setup::Mapping;
use crate::Memory;
use crate::pipeline::texture::{self, Point};
use crate::state::{Filter, Format, Target, Tmu};
use format::Decoder;
use sampler::Sampler;

type Kernel = fn(&TextureStage, &Mapping, &Memory, &mut Zone, &[Run], &mut [u64]);

/// The TMU, specialised for a state.
#[derive(Clone, Debug)]
pub struct TextureStage {
    kernel: Kernel,
    tmu: Tmu,
    bottom_origin: Option<i32>,
}

impl TextureStage {
    pub fn new(tmu: &Tmu, target: &Target) -> Self {
        let is_common =
            tmu.passes_texel() && !tmu.lod_dither && (tmu.perspective || !tmu.zero_negative_w);
        let kernel = match tmu.format {
            _ if !is_common => by_definition,
            Format::Rgb565 => choose::<format::Rgb565>(tmu),
            Format::Argb1555 => choose::<format::Argb1555>(tmu),
            Format::Argb4444 => choose::<format::Argb4444>(tmu),
            Format::Palette8 => choose::<format::Palette8>(tmu),
            other if other.bytes_log2() == 0 => kernel::<format::Other<0>, true>,
            _ => kernel::<format::Other<1>, true>,
        };
        Self {
            kernel,
            tmu: *tmu,
            bottom_origin: target.bottom_origin,
        }
    }

    /// Puts a [`Texel`] for each pixel of `runs` in `texels`. `zone` is the last one that this
    /// triangle used, or empty.
    #[inline(always)]
    pub fn run(
        &self,
        mapping: &Mapping,
        memory: &Memory,
        zone: &mut Zone,
        runs: &[Run],
        texels: &mut [u64],
    ) {
        (self.kernel)(self, mapping, memory, zone, runs, texels);
    }
}

fn choose<D: Decoder>(tmu: &Tmu) -> Kernel {
    if tmu.clamp_s || tmu.clamp_t {
        kernel::<D, true>
    } else {
        kernel::<D, false>
    }
}

#[inline(never)]
fn by_definition(
    stage: &TextureStage,
    mapping: &Mapping,
    memory: &Memory,
    _: &mut Zone,
    runs: &[Run],
    texels: &mut [u64],
) {
    let pixels = runs
        .iter()
        .flat_map(|run| (run.x()..run.end()).map(|x| (x as i32, run.row() as i32)));
    for ((x, row), texel) in pixels.zip(texels) {
        let point = Point {
            s: mapping.s.at(x, row),
            t: mapping.t.at(x, row),
            w: mapping.w.at(x, row),
        };
        let y = stage.bottom_origin.map_or(row, |origin| origin - row);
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

/// The pixels that are still to be sampled.
struct Work<'a> {
    run: Run,
    later_runs: core::slice::Iter<'a, Run>,
    texels: &'a mut [u64],
}

impl<'a> Work<'a> {
    /// Takes the texels of the first `pixels` of the run. Also tells whether any work is left.
    #[inline(always)]
    fn take(&mut self, pixels: usize) -> (&'a mut [u64], bool) {
        let taken;
        (taken, self.texels) = core::mem::take(&mut self.texels).split_at_mut(pixels);
        let next = if pixels < self.run.len() {
            Some(Run::new(
                self.run.row(),
                self.run.x() + pixels..self.run.end(),
            ))
        } else {
            self.later_runs.next().copied()
        };
        self.run = next.unwrap_or_default();
        (taken, next.is_some())
    }
}

fn kernel<D: Decoder, const CLAMP: bool>(
    stage: &TextureStage,
    mapping: &Mapping,
    memory: &Memory,
    zone: &mut Zone,
    runs: &[Run],
    texels: &mut [u64],
) {
    let Some((&run, later_runs)) = runs.split_first() else {
        return;
    };
    let mut work = Work {
        run,
        later_runs: later_runs.iter(),
        texels,
    };
    let mut more = true;
    while more {
        let (x, row) = (work.run.x(), work.run.row());
        let w = mapping.w.at(x as i32, row as i32);
        if !zone.holds(w) {
            *zone = Zone::around(w, &stage.tmu, mapping.base_lod).unwrap_or(Zone::EMPTY);
        }
        more = match Sampler::<D, CLAMP>::new(memory, &stage.tmu, zone).filter(|_| zone.holds(w)) {
            Some(sampler) if zone.filter == Filter::Point => {
                sample_zone(&mut work, mapping, zone, |s, t| sampler.point(s, t))
            }
            Some(sampler) => sample_zone(&mut work, mapping, zone, |s, t| sampler.bilinear(s, t)),
            None => {
                let (texel, more) = work.take(1);
                by_definition(
                    stage,
                    mapping,
                    memory,
                    zone,
                    &[Run::new(row, x..x + 1)],
                    texel,
                );
                more
            }
        };
    }
}

/// Samples until W leaves the zone. Tells whether any work is left.
#[inline(always)]
fn sample_zone(
    work: &mut Work,
    mapping: &Mapping,
    zone: &Zone,
    sample: impl Fn(i64, i64) -> u64,
) -> bool {
    let (s_step, t_step) = (
        mapping.s.dx.wrapping_shl(zone.scale),
        mapping.t.dx.wrapping_shl(zone.scale),
    );
    let w_step = mapping.w.dx.wrapping_shl(zone.normalize);
    loop {
        let (x, row) = (work.run.x() as i32, work.run.row() as i32);
        let w = mapping.w.at(x, row);
        if !zone.holds(w) {
            return true;
        }
        let (texels, more) = work.take(zone.pixels_inside(w, mapping.w.dx, work.run.len()));
        let (mut s, mut t) = (
            mapping.s.at(x, row).wrapping_shl(zone.scale),
            mapping.t.at(x, row).wrapping_shl(zone.scale),
        );
        let mut w = w.wrapping_shl(zone.normalize);
        for texel in texels {
            let reciprocal = zone.reciprocal(w as u64);
            *texel = sample(s.wrapping_mul(reciprocal), t.wrapping_mul(reciprocal));
            (s, t, w) = (
                s.wrapping_add(s_step),
                t.wrapping_add(t_step),
                w.wrapping_add(w_step),
            );
        }
        if !more {
            return false;
        }
    }
}
