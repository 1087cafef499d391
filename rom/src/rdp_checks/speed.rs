//! What recording costs the CPU.

use n64::time;
use rcp::{Job, Rgba16, Rgba32, Surface};
use rdpq::validator::Validator;
use rdpq::{Blit, Combiner, Format, Rdpq};

use super::picture::Swatch;
use crate::shell::{Outcome, Report, Shell};

const SPRITES: u16 = 256;
const RUNS: usize = 5;

/// 256 tinted 32x32 sprites, upright and turned.
pub fn recording(_: &mut Shell, report: &mut Report) -> Outcome {
    let swatch = Swatch::noise(Format::Rgba16, 32, 32);
    let (texture, surface) = (swatch.texture()?, Surface::<Rgba16>::new(320, 240));
    for (name, turn) in [("record_256_upright", 0.0), ("record_256_turned", 0.02)] {
        let mut durations = [Default::default(); RUNS];
        for duration in &mut durations {
            let mut job = Job::new();
            *duration = time::measure(|| {
                let mut rdpq = Rdpq::attach(&mut job, &surface);
                rdpq.reserve(usize::from(SPRITES) * if turn == 0.0 { 4 } else { 26 });
                rdpq.mode_combiner(Combiner::TEX_FLAT);
                for index in 0..SPRITES {
                    let place = f32::from(index);
                    let blit = Blit {
                        cx: 16.0,
                        cy: 16.0,
                        theta: place * turn,
                        ..Blit::DEFAULT
                    };
                    rdpq.set_prim_color(Rgba32::rgb(index as u8, 128, 64));
                    rdpq.tex_blit(&texture, 30.0 + place, 30.0 + place * 0.7, &blit);
                }
            });
            let pixels = Validator::new()
                .check(job.commands())
                .into_result()?
                .pixels();
            let area = u64::from(SPRITES) * 32 * 32;
            ensure!(
                pixels.abs_diff(area) < area / 100,
                "{name} drew {pixels} pixels, not {area}"
            );
        }
        report.durations(name, durations);
    }
    Ok(())
}
