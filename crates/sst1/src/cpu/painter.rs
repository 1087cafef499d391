//! One triangle's way through the stages.

use super::clear::Clears;
use super::deferred::Deferred;
use super::depth;
use super::general;
use super::limits::{Corners, FAR_OUT, Octave};
use super::outline::{Ends, Outline, Rows};
use super::program::Program;
use super::run::{Run, RunList};
use super::setup::{Placement, Shading};
use super::texture::{Batch, TextureStage};
use crate::{Gradient, Memory, State, Triangle};

/// What outlives a triangle.
#[derive(Debug)]
pub struct Workspace {
    pub clears: Clears,
    pub deferred: Deferred,
    /// Runs on their way to be coloured.
    pub runs: RunList,
    /// What the reject stage leaves of a batch.
    kept: RunList,
}

impl Workspace {
    pub fn new(deferring: bool) -> Self {
        let (clears, deferred) = if deferring {
            (Clears::with_room(), Deferred::with_room())
        } else {
            Default::default()
        };
        Self {
            clears,
            deferred,
            runs: RunList::new(RunList::ROW + 128),
            kept: RunList::new(Batch::TEXELS),
        }
    }

    /// Colours the triangles that wait.
    #[inline(always)]
    pub fn flush(&mut self, memory: &mut Memory) {
        if !self.deferred.is_empty() {
            self.deferred.draw(memory, &mut self.clears, &mut self.runs);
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
            self.peel(&mut outline, gradient, range, spare)
        });
        let octaves = if program.limits.w {
            corners.octaves(&triangle.w)
        } else {
            Some(Octave::NEAR.0..=Octave::NEAR.0)
        };
        match octaves {
            None => general::draw(self, outline.rows()),
            Some(octaves) if octaves.start() == octaves.end() => {
                self.draw_octave(program, Octave(*octaves.start()), outline.rows())
            }
            Some(octaves) => {
                let w = self.placement.place(&triangle.w);
                for octave in octaves.map(Octave) {
                    if let Some(part) = outline.part(&w, octave.range(), spare) {
                        self.draw_octave(program, octave, part.rows());
                    }
                }
            }
        }
    }

    /// Takes the pixels at which `gradient` is outside `range` off the outline, and draws them.
    #[cold]
    fn peel(
        &mut self,
        outline: &mut Outline,
        gradient: Gradient<i64>,
        range: core::ops::Range<i64>,
        spare: &mut Ends,
    ) {
        let gradient = self.placement.place(&gradient);
        for outside in [-FAR_OUT..range.start, range.end..FAR_OUT] {
            if let Some(part) = outline.part(&gradient, outside, spare) {
                general::draw(self, part.rows());
            }
        }
        outline.keep(&gradient, range);
    }

    /// Draws `rows`, in which the limits hold and W stays in `octave`.
    #[inline(never)]
    #[cfg_attr(target_arch = "mips64", unsafe(link_section = ".text.hot.voodoo.7"))]
    fn draw_octave(&mut self, program: &Program, octave: Octave, mut rows: Rows) {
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
            && let Some(planes) = workspace.clears.both(&mut memory.frame, target)
        {
            let light = self.placement.light(triangle, program);
            return stage
                .run(&depth, &light, planes, rows)
                .add_to(&mut memory.counters);
        }
        let Some(shade) = program
            .shade
            .as_ref()
            .filter(|_| program.opaque && workspace.deferred.takes(target))
        else {
            return self.draw_at_once(program, octave, &depth, rows);
        };
        while !rows.is_empty() {
            if workspace.deferred.is_in_the_way(target) {
                workspace.flush(memory);
            }
            let shading = || Shading::new(triangle, state, program, self.placement, octave);
            let runs = workspace.deferred.begin(
                target,
                shading,
                shade,
                self.texture.filter(|_| program.textured),
            );
            let aux = workspace.clears.aux(&mut memory.frame, target);
            program
                .depth
                .run(&depth, aux, &mut rows, runs)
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
            clears, runs, kept, ..
        } = self.workspace;
        let (memory, state) = (&mut *self.memory, self.state);
        let shading = Shading::new(self.triangle, state, program, self.placement, octave);
        let alpha = self.placement.alpha(self.triangle, program);
        let (texture, mut batch) = (self.texture.filter(|_| program.textured), Batch::new());
        while !rows.is_empty() {
            let aux = clears.aux(&mut memory.frame, &state.target);
            program
                .depth
                .run(depth, aux, &mut rows, runs)
                .add_to(&mut memory.counters);
            batch.draw(
                texture,
                false,
                &shading.mapping,
                memory,
                runs.take(),
                |memory, runs: &[Run], texels| {
                    let mut runs = runs;
                    if let Some(stage) = &program.reject {
                        stage.run(
                            &alpha,
                            runs,
                            &mut texels.decoded,
                            kept,
                            &mut memory.counters,
                        );
                        runs = kept.take();
                        if state.fbi.write_aux {
                            depth::write(depth, clears.aux(&mut memory.frame, &state.target), runs);
                        }
                    }
                    if let Some(stage) = &program.shade {
                        let plane = clears.color(&mut memory.frame, &state.target);
                        stage.run(&shading, &alpha, &memory.fog_table, plane, runs, texels);
                    }
                },
            );
        }
    }
}
