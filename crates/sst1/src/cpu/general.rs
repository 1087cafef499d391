//! The path for any state: the fast texture stage, then the plain pipeline.

use super::batch::Batch;
use super::lanes::{Layout, Texel, TexelLayout};
use super::setup::{Mapping, Placement};
use super::texture::TextureStage;
use crate::pipeline::{self, Fragment, depth, iterate, stipple};
use crate::state::FogSource;
use crate::{Color, Memory, State, Triangle};

/// Draws a batch of a triangle's runs.
pub struct General<'a> {
    state: &'a State,
    triangle: &'a Triangle,
    placement: Placement,
    texture: Option<(&'a TextureStage, Mapping)>,
}

impl<'a> General<'a> {
    pub fn new(
        state: &'a State,
        triangle: &'a Triangle,
        texture: Option<&'a TextureStage>,
    ) -> Self {
        let placement = Placement::new(triangle, &state.target);
        let mapping = state
            .tmu
            .as_ref()
            .map(|tmu| Mapping::new(triangle, tmu, placement));
        Self {
            state,
            triangle,
            placement,
            texture: texture.zip(mapping),
        }
    }

    #[inline(never)]
    pub fn draw(&self, memory: &mut Memory, batch: &mut Batch) {
        let (State { fbi, target, .. }, triangle) = (self.state, self.triangle);
        let runs = batch.runs.as_slice();
        if let Some((stage, mapping)) = &self.texture {
            stage.run(mapping, memory, &mut batch.zone, runs, &mut batch.texels);
        }
        let uses_w = fbi.depth.from_w || fbi.fog.is_some_and(|fog| fog.source == FogSource::Table);
        let (origin_x, origin_y) = triangle.origin();
        let [red, green, blue] = &triangle.rgb;
        let narrow = [red, green, blue, &triangle.alpha, &triangle.z];
        let (mut stipple, mut texels) = (fbi.stipple, batch.texels.iter());
        for run in runs {
            let (across, down) = (
                run.x() as i32 - origin_x,
                self.placement.down_from_origin(run.row()),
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
                    pipeline::draw_fragment(memory, fbi, target, &fragment, &|_| texel);
                }
                for (value, gradient) in values.iter_mut().zip(narrow) {
                    *value = value.wrapping_add(gradient.dx);
                }
                w = w.wrapping_add(triangle.w.dx);
            }
        }
    }
}
