//! One triangle's way through the stages.

use alloc::boxed::Box;
use core::ops::{Range, RangeInclusive};

use super::batch::Batch;
use super::deferred::Deferred;
use super::depth;
use super::fog::FogFactors;
use super::general;
use super::limits::{Corners, FAR_OUT, Octave};
use super::outline::{Ends, Outline, Rows};
use super::program::Program;
use super::run::{Plane, RunList};
use super::setup::{Placement, Shading};
use super::shade::ShadeStage;
use super::texture::{TextureStage, Texturing};
use crate::{Gradient, Memory, State, Triangle};

/// The lists and tables that are kept from one triangle to the next.
#[derive(Debug)]
pub struct Workspace {
    pub deferred: Deferred,
    /// Runs on their way to be coloured.
    pub runs: RunList,
    /// What the reject stage leaves of a batch.
    kept: RunList,
    pub batch: Box<Batch>,
    pub fog: FogFactors,
}

impl Workspace {
    pub fn new(deferring: bool) -> Self {
        Self {
            deferred: if deferring {
                Deferred::with_room()
            } else {
                Deferred::default()
            },
            runs: RunList::new(RunList::ROW + 128),
            kept: RunList::new(Batch::TEXELS),
            batch: bytemuck::zeroed_box(),
            fog: FogFactors::default(),
        }
    }

    /// Colours the triangles that wait.
    #[inline(always)]
    pub fn flush(&mut self, memory: &mut Memory) {
        if !self.deferred.is_empty() {
            self.deferred
                .draw(memory, &self.fog, &mut self.runs, &mut self.batch);
        }
    }
}

/// A triangle and all that drawing it needs.
pub struct Painter<'a> {
    pub memory: &'a mut Memory,
    pub workspace: &'a mut Workspace,
    pub state: &'a State,
    pub triangle: &'a Triangle,
    pub placement: Placement,
    pub texture: Option<&'a TextureStage>,
}

impl Painter<'_> {
    #[inline(always)]
    pub fn draw(&mut self, program: Option<&Program>, [room, spare]: &mut [Ends; 2]) {
        let triangle = self.triangle;
        let mut outline = Outline::new(triangle, &self.state.target, room);
        let Some(program) = program else {
            return general::draw(self, outline.rows());
        };
        let corners = Corners::new(triangle);
        program.limits.check(triangle, &corners, |gradient, range| {
            self.draw_out_of_range(&mut outline, gradient, range, spare)
        });
        let octaves = if program.limits.w {
            corners.octaves(&triangle.w)
        } else {
            Some(Octave::NEAR.0..=Octave::NEAR.0)
        };
        match octaves {
            Some(octaves) if octaves.start() == octaves.end() => {
                self.draw_octave(program, Octave(*octaves.start()), outline.rows())
            }
            _ => self.draw_octaves(program, octaves, &outline, spare),
        }
    }

    /// Draws the outline's part in each octave.
    #[inline(never)]
    fn draw_octaves(
        &mut self,
        program: &Program,
        octaves: Option<RangeInclusive<u32>>,
        outline: &Outline,
        spare: &mut Ends,
    ) {
        let Some(octaves) = octaves else {
            return general::draw(self, outline.rows());
        };
        let w = self.placement.place(&self.triangle.w);
        for octave in octaves.map(Octave) {
            if let Some(part) = outline.part(&w, octave.range(), spare) {
                self.draw_octave(program, octave, part.rows());
            }
        }
    }

    /// Takes the pixels at which `gradient` is outside `range` off the outline, and draws them.
    #[cold]
    #[inline(never)]
    fn draw_out_of_range(
        &mut self,
        outline: &mut Outline,
        gradient: &Gradient<i32>,
        range: &Range<i64>,
        spare: &mut Ends,
    ) {
        let gradient = self.placement.place(&gradient.map(i64::from));
        for outside in [-FAR_OUT..range.start, range.end..FAR_OUT] {
            if let Some(part) = outline.part(&gradient, outside, spare) {
                general::draw(self, part.rows());
            }
        }
        outline.keep(&gradient, range.clone());
    }

    /// Draws `rows`, in which the limits hold and W stays in `octave`.
    #[inline(never)]
    fn draw_octave(&mut self, program: &Program, octave: Octave, rows: Rows) {
        if !octave.suits(program) {
            return general::draw(self, rows);
        }
        let (memory, workspace, state, triangle) = (
            &mut *self.memory,
            &mut *self.workspace,
            self.state,
            self.triangle,
        );
        let (target, depth) = (&state.target, self.placement.depth(triangle, state, octave));
        if let Some(stage) = &program.gouraud
            && workspace.deferred.is_empty()
        {
            let light = self.placement.light(triangle, program);
            return stage
                .run(&depth, &light, &mut memory.frame, target, rows)
                .add_to(&mut memory.counters);
        }
        match program
            .shade
            .as_ref()
            .filter(|_| program.opaque && workspace.deferred.takes(target))
        {
            Some(shade) => self.defer(program, shade, octave, &depth, rows),
            None => self.draw_at_once(program, octave, &depth, rows),
        }
    }

    #[inline(never)]
    fn defer(
        &mut self,
        program: &Program,
        shade: &ShadeStage,
        octave: Octave,
        depth: &Gradient<i64>,
        mut rows: Rows,
    ) {
        let (memory, workspace, state, triangle) = (
            &mut *self.memory,
            &mut *self.workspace,
            self.state,
            self.triangle,
        );
        let target = &state.target;
        while !rows.is_empty() {
            if workspace.deferred.is_in_the_way(target) {
                workspace.flush(memory);
            }
            let (shading, runs) =
                workspace
                    .deferred
                    .begin(target, shade, self.texture.filter(|_| program.textured));
            shading.set(triangle, state, program, self.placement, octave);
            let aux = &mut Plane::new(&mut memory.frame, target.aux, target.stride);
            program
                .depth
                .run(depth, aux, &mut rows, runs)
                .add_to(&mut memory.counters);
        }
    }

    #[inline(never)]
    fn draw_at_once(
        &mut self,
        program: &Program,
        octave: Octave,
        depth: &Gradient<i64>,
        mut rows: Rows,
    ) {
        self.workspace.flush(self.memory);
        let Workspace {
            runs,
            kept,
            batch,
            fog,
            ..
        } = self.workspace;
        let (memory, State { fbi, target, .. }) = (&mut *self.memory, self.state);
        let (mut shading, alpha) = (
            Shading::default(),
            self.placement.alpha(self.triangle, program),
        );
        shading.set(self.triangle, self.state, program, self.placement, octave);
        let texturing = Texturing {
            stage: self.texture.filter(|_| program.textured),
            mapping: &shading.mapping,
            keep_rgb565: program.reject.is_none()
                && program
                    .shade
                    .as_ref()
                    .is_some_and(|shade| shade.takes_rgb565()),
        };
        let shade = |memory: &mut Memory, batch: &mut Batch| {
            if let Some(stage) = &program.shade {
                stage.run(
                    &shading,
                    &alpha,
                    fog.as_slice(),
                    Plane::new(&mut memory.frame, target.color, target.stride),
                    batch,
                );
            }
        };
        while !rows.is_empty() {
            let aux = &mut Plane::new(&mut memory.frame, target.aux, target.stride);
            program
                .depth
                .run(depth, aux, &mut rows, runs)
                .add_to(&mut memory.counters);
            texturing.draw(memory, batch, runs.take(), |memory, batch| {
                let Some(reject) = &program.reject else {
                    return shade(memory, batch);
                };
                reject.run(
                    &alpha,
                    &batch.runs[..batch.count],
                    &mut batch.texels.decoded,
                    kept,
                    &mut memory.counters,
                );
                let mut drawn = 0;
                for runs in kept.take().chunks(Batch::RUNS) {
                    if fbi.write_aux {
                        depth::write(
                            depth,
                            Plane::new(&mut memory.frame, target.aux, target.stride),
                            runs,
                        );
                    }
                    if drawn != 0 {
                        batch.texels.decoded.copy_within(drawn.., 0);
                    }
                    batch.runs[..runs.len()].copy_from_slice(runs);
                    (batch.count, drawn) = (runs.len(), runs.iter().map(|run| run.len()).sum());
                    shade(memory, batch);
                }
            });
        }
    }
}
