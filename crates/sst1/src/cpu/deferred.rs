//! Opaque triangles that have been through the depth stage and wait for their colour.
//!
//! They are coloured last first, and each pixel only once: what a later one hides costs no texel.

use alloc::vec::Vec;

use super::batch::Batch;
use super::coverage::Coverage;
use super::fog::FogFactors;
use super::run::{Plane, RunList};
use super::setup::Shading;
use super::shade::ShadeStage;
use super::texture::{TextureStage, Texturing};
use crate::state::Target;
use crate::{Gradient, Memory};

const MAX_TRIANGLES: usize = 512;
const MAX_RUNS: usize = 12 << 10;
const MAX_SHADE_STAGES: usize = 16;
const MAX_TEXTURE_STAGES: usize = 48;

#[derive(Clone, Debug, Default)]
struct Entry {
    shading: Shading,
    first_run: u16,
    shade: u8,
    texture: Option<u8>,
}

/// The waiting triangles, all for one colour plane.
#[derive(Debug, Default)]
pub struct Deferred {
    /// The first `count` are in use. The rest stay, so that one can be filled in place.
    entries: Vec<Entry>,
    count: usize,
    runs: RunList,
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
            entries: alloc::vec![Entry::default(); MAX_TRIANGLES],
            runs: RunList::new(MAX_RUNS),
            shade_stages: Vec::with_capacity(MAX_SHADE_STAGES),
            texture_stages: Vec::with_capacity(MAX_TEXTURE_STAGES),
            ..Self::default()
        }
    }

    /// Whether triangles for `target` can wait here.
    pub fn takes(&self, target: &Target) -> bool {
        !self.entries.is_empty() && Coverage::fits(target)
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// Notes that the texture stage has changed, and perhaps the `program` too.
    pub fn state_changed(&mut self, program: bool) {
        self.shade_is_current &= !program;
        self.texture_is_current = false;
    }

    /// Whether the triangles must be drawn before another for `target` can [`Self::begin`].
    pub fn is_in_the_way(&self, target: &Target) -> bool {
        self.count == MAX_TRIANGLES
            || self.shade_stages.len() == MAX_SHADE_STAGES
            || self.texture_stages.len() == MAX_TEXTURE_STAGES
            || self.runs.is_full()
            || self.target.color != target.color
            || self.target.rows.end < target.rows.end
    }

    /// Adds a triangle. Returns its iterators, to be set, and the list for its runs.
    #[inline(always)]
    pub fn begin(
        &mut self,
        target: &Target,
        shade: &ShadeStage,
        texture: Option<&TextureStage>,
    ) -> (&mut Shading, &mut RunList) {
        if !self.shade_is_current || texture.is_some() && !self.texture_is_current {
            self.keep_stages(target, shade, texture);
        }
        let (first_run, shade) = (self.runs.len() as u16, self.shade_stages.len() as u8 - 1);
        let texture = texture.map(|_| self.texture_stages.len() as u8 - 1);
        let entry = &mut self.entries[self.count];
        (entry.first_run, entry.shade, entry.texture) = (first_run, shade, texture);
        self.count += 1;
        (&mut entry.shading, &mut self.runs)
    }

    /// The first triangle after [`Self::draw`] always comes here.
    #[cold]
    #[inline(never)]
    fn keep_stages(&mut self, target: &Target, shade: &ShadeStage, texture: Option<&TextureStage>) {
        if self.is_empty() {
            self.target = target.clone();
        }
        if !core::mem::replace(&mut self.shade_is_current, true) {
            self.shade_stages.push(shade.clone());
        }
        if let Some(stage) = texture
            && !core::mem::replace(&mut self.texture_is_current, true)
        {
            self.texture_stages.push(stage.clone());
        }
    }

    /// Colours all the triangles. `visible` is an empty list to work in.
    #[inline(never)]
    pub fn draw(
        &mut self,
        memory: &mut Memory,
        fog: &FogFactors,
        visible: &mut RunList,
        batch: &mut Batch,
    ) {
        self.coverage.prepare(&self.target);
        let all_runs = &*self.runs.take();
        let mut earlier_runs = all_runs;
        let (target, fog) = (&self.target, fog.as_slice());
        for entry in self.entries[..self.count].iter().rev() {
            let mut runs;
            (earlier_runs, runs) = earlier_runs.split_at(entry.first_run.into());
            let shade = &self.shade_stages[usize::from(entry.shade)];
            let texturing = Texturing {
                stage: entry
                    .texture
                    .map(|index| &self.texture_stages[usize::from(index)]),
                mapping: &entry.shading.mapping,
                keep_rgb565: shade.takes_rgb565(),
            };
            while !runs.is_empty() {
                runs = self.coverage.cover_all(runs, visible);
                texturing.draw(memory, batch, visible.take(), |memory, batch| {
                    let plane = Plane::new(&mut memory.frame, target.color, target.stride);
                    shade.run(&entry.shading, &Gradient::default(), fog, plane, batch);
                });
            }
        }

        self.coverage.reset(all_runs);
        self.count = 0;
        self.shade_stages.clear();
        self.texture_stages.clear();
        self.state_changed(true);
    }
}
