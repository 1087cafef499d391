//! Opaque triangles that have been through the depth stage and wait for their colour.
//!
//! They are coloured last first, and each pixel only once: what a later one hides costs no texel.

use alloc::vec::Vec;

use super::batch::Batch;
use super::clear::Clear;
use super::coverage::Coverage;
use super::run::{Plane, Run, Runs};
use super::setup::Shading;
use super::shade::ShadeStage;
use super::texture::TextureStage;
use crate::Memory;
use crate::state::Target;

const MAX_TRIANGLES: usize = 400;
const MAX_RUNS: usize = 12 << 10;
const MAX_SHADE_STAGES: usize = 16;
const MAX_TEXTURE_STAGES: usize = 48;

#[derive(Debug)]
struct Entry {
    shading: Shading,
    first_run: u16,
    shade: u8,
    texture: Option<u8>,
}

/// The waiting triangles, all for one colour plane.
#[derive(Debug, Default)]
pub struct Deferred {
    entries: Vec<Entry>,
    runs: Vec<Run>,
    shade_stages: Vec<ShadeStage>,
    texture_stages: Vec<TextureStage>,
    /// Whether the last stage in each list is for the current state.
    shade_is_current: bool,
    texture_is_current: bool,
    target: Target,
    coverage: Coverage,
}

impl Deferred {
    pub fn with_room() -> Self {
        Self {
            entries: Vec::with_capacity(MAX_TRIANGLES),
            runs: Vec::with_capacity(MAX_RUNS),
            shade_stages: Vec::with_capacity(MAX_SHADE_STAGES),
            texture_stages: Vec::with_capacity(MAX_TEXTURE_STAGES),
            ..Self::default()
        }
    }

    /// Whether triangles for `target` can wait here.
    pub fn takes(&self, target: &Target) -> bool {
        self.entries.capacity() != 0 && Coverage::fits(target)
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Notes that the texture stage has changed, and perhaps the `program` too.
    pub fn state_changed(&mut self, program: bool) {
        self.shade_is_current &= !program;
        self.texture_is_current = false;
    }

    /// Whether the triangles must be drawn before another for `target` can [`Self::begin`].
    pub fn is_in_the_way(&self, target: &Target) -> bool {
        self.entries.len() == MAX_TRIANGLES
            || self.shade_stages.len() == MAX_SHADE_STAGES
            || self.texture_stages.len() == MAX_TEXTURE_STAGES
            || self.runs_are_full()
            || self.target.color != target.color
            || self.target.rows.end < target.rows.end
    }

    /// Whether the result of another walk might not fit.
    pub fn runs_are_full(&self) -> bool {
        self.runs.len() + Runs::MAX_PIXELS > MAX_RUNS
    }

    /// Adds a triangle. Its runs follow through [`Self::runs`].
    #[inline]
    pub fn begin(
        &mut self,
        target: &Target,
        shading: Shading,
        shade: &ShadeStage,
        texture: Option<&TextureStage>,
    ) {
        if self.is_empty() {
            self.target = target.clone();
        }
        if !core::mem::replace(&mut self.shade_is_current, true) {
            self.shade_stages.push(shade.clone());
        }
        let texture = texture.map(|stage| {
            if !core::mem::replace(&mut self.texture_is_current, true) {
                self.texture_stages.push(stage.clone());
            }
            self.texture_stages.len() as u8 - 1
        });
        let (first_run, shade) = (self.runs.len() as u16, self.shade_stages.len() as u8 - 1);
        self.entries.push(Entry {
            shading,
            first_run,
            shade,
            texture,
        });
    }

    /// Where the last triangle's runs go.
    pub fn runs(&mut self) -> &mut Vec<Run> {
        &mut self.runs
    }

    /// Colours all the triangles.
    #[inline(always)]
    pub fn flush(&mut self, memory: &mut Memory, clear: &mut Clear) {
        if !self.is_empty() {
            self.draw(memory, clear);
        }
    }

    #[inline(never)]
    fn draw(&mut self, memory: &mut Memory, clear: &mut Clear) {
        let (plane, stride) = (self.target.color, self.target.stride);
        self.coverage.prepare(&self.target);
        let mut batch = Batch::new();
        let mut runs = self.runs.as_slice();
        for entry in self.entries.iter().rev() {
            let own_runs;
            (runs, own_runs) = runs.split_at(entry.first_run.into());
            let shade = &self.shade_stages[usize::from(entry.shade)];
            let texture = entry
                .texture
                .map(|index| &self.texture_stages[usize::from(index)]);
            let mut draw = |batch: &mut Batch| {
                let runs = batch.runs.as_slice();
                if let Some(texture) = texture {
                    texture.run(
                        &entry.shading.mapping,
                        memory,
                        &mut batch.zone,
                        runs,
                        &mut batch.texels,
                    );
                }
                clear.touch(&mut memory.frame, plane, runs);
                let plane = Plane::new(memory.frame.pixels_mut(), plane, stride);
                shade.run(
                    &entry.shading,
                    &memory.fog_table,
                    plane,
                    runs,
                    &batch.texels,
                );
            };
            for &run in own_runs {
                self.coverage
                    .cover(run, |visible| batch.push(visible, &mut draw));
            }
            batch.finish(&mut draw);
        }
        self.coverage.reset(&self.runs);
        self.entries.clear();
        self.runs.clear();
        self.shade_stages.clear();
        self.texture_stages.clear();
        self.state_changed(true);
    }
}
