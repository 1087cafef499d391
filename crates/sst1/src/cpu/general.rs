//! The path for any state: the fast texture stage, then the plain pipeline.

use super::lanes::{Layout, Texel, TexelLayout};
use super::outline::Rows;
use super::painter::{Painter, Workspace};
use super::run::Run;
use super::setup::{Mapping, Placement};
use super::texture::Texturing;
use crate::memory::count;
use crate::pipeline::{self, Fragment, depth, iterate, stipple};
use crate::state::FogSource;
use crate::{Color, Memory, State, Triangle};

/// Draws `rows` of the painter's triangle.
#[inline(never)]
pub fn draw(painter: &mut Painter, rows: Rows) {
    painter.workspace.flush(painter.memory);
    let Painter {
        state,
        triangle,
        placement,
        texture,
        ..
    } = *painter;
    let Workspace { runs, batch, .. } = painter.workspace;
    let memory = &mut *painter.memory;
    if texture.is_none() {
        batch.texels.decoded.fill(0);
    }
    let mapping = state
        .tmu
        .map(|tmu| Mapping::new(triangle, &tmu, placement))
        .unwrap_or_default();
    let mut spans = rows.filter(|(_, columns)| !columns.is_empty()).peekable();
    while let Some((row, columns)) = spans.next() {
        count(&mut memory.counters.pixels_in, columns.len() as u32);
        runs.push(Run::new(row, columns));
        if runs.is_full() || spans.peek().is_none() {
            let texturing = Texturing {
                stage: texture,
                mapping: &mapping,
                keep_rgb565: false,
            };
            texturing.draw(memory, batch, runs.take(), |memory, batch| {
                draw_runs(
                    memory,
                    state,
                    triangle,
                    placement,
                    &batch.runs[..batch.count],
                    &batch.texels.decoded,
                );
            });
        }
    }
}

fn draw_runs(
    memory: &mut Memory,
    state: &State,
    triangle: &Triangle,
    placement: Placement,
    runs: &[Run],
    texels: &[u64],
) {
    let State { fbi, target, .. } = state;
    let uses_w = fbi.depth.from_w || fbi.fog.is_some_and(|fog| fog.source == FogSource::Table);
    let (origin_x, origin_y) = triangle.origin();
    let [red, green, blue] = &triangle.rgb;
    let narrow = [red, green, blue, &triangle.alpha, &triangle.z];
    let (mut stipple, mut texels) = (fbi.stipple, texels.iter());
    for run in runs {
        let (across, down) = (
            run.x() as i32 - origin_x,
            placement.down_from_origin(run.row()),
        );
        let (mut values, mut w) = (
            narrow.map(|gradient| gradient.at(across, down)),
            triangle.w.at(across, down),
        );
        let y = origin_y + down;
        for (x, &texel) in (run.x() as i32..run.end() as i32).zip(&mut texels) {
            if stipple::keeps(&mut stipple, x, y) {
                let [red, green, blue, alpha, z] = values;
                let fragment = Fragment {
                    x,
                    y,
                    iterated: Color {
                        rgb: [red, green, blue].map(iterate::color),
                        alpha: iterate::color(alpha),
                    },
                    z: iterate::z(z),
                    w_float: if uses_w { depth::w_float(w) } else { 0 },
                };
                let lane = |position: u32| (texel >> position) as u8;
                let texel = Color {
                    rgb: [Texel::RED, Texel::GREEN, Texel::BLUE].map(lane),
                    alpha: lane(Texel::ALPHA),
                };
                pipeline::draw_fragment(memory, fbi, target, &fragment, |_| texel);
            }
            for (value, gradient) in values.iter_mut().zip(narrow) {
                *value = value.wrapping_add(gradient.dx);
            }
            w = w.wrapping_add(triangle.w.dx);
        }
    }
}
