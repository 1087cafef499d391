//! One triangle's way through the stages.

use alloc::vec::Vec;

use super::batch::Batch;
use super::clear::Clear;
use super::deferred::Deferred;
use super::depth;
use super::general::General;
use super::program::Program;
use super::run::{Plane, Run, Runs};
use super::setup::{Limits, Placement, Shading};
use super::texture::TextureStage;
use crate::edges::Spans;
use crate::memory::count;
use crate::{Gradient, Memory, State, Triangle};

/// What outlives a triangle.
#[derive(Debug, Default)]
pub struct Workspace {
    pub color_clear: Clear,
    pub aux_clear: Clear,
    pub deferred: Deferred,
    /// What passes the depth stage, and what then passes the reject stage.
    passed: [Vec<Run>; 2],
}

impl Workspace {
    pub fn new(deferring: bool) -> Self {
        let passed = [
            Vec::with_capacity(Runs::MAX_PIXELS),
            Vec::with_capacity(Batch::TEXELS),
        ];
        if !deferring {
            return Self {
                passed,
                ..Self::default()
            };
        }
        Self {
            color_clear: Clear::with_room(),
            aux_clear: Clear::with_room(),
            deferred: Deferred::with_room(),
            passed,
        }
    }
}

/// A triangle and all that drawing it needs.
pub struct Painter<'a> {
    pub memory: &'a mut Memory,
    pub workspace: &'a mut Workspace,
    pub state: &'a State,
    pub triangle: &'a Triangle,
    pub texture: Option<&'a TextureStage>,
}

/// Refills a set of runs with the next ones to draw; false at the end.
type Walk<'a> = dyn FnMut(&mut Runs) -> bool + 'a;

impl Painter<'_> {
    #[inline(always)]
    pub fn draw(mut self, program: Option<&Program>) {
        let (triangle, target) = (self.triangle, &self.state.target);
        let mut spans = triangle.spans();
        let Some(program) = program else {
            return self.draw_generally(&mut |runs| runs.walk(&mut spans, target));
        };
        let limits = Limits::new(triangle, self.state, program);
        if limits.hold_everywhere() {
            self.draw_quickly(program, &mut |runs| runs.walk(&mut spans, target));
        } else {
            self.draw_in_parts(program, &limits, spans);
        }
    }

    /// Draws quickly where the limits hold. The iterators are linear, so that is one stretch of each row.
    #[inline(never)]
    fn draw_in_parts(&mut self, program: &Program, limits: &Limits, mut spans: Spans) {
        let (triangle, target) = (self.triangle, &self.state.target);
        let placement = Placement::new(triangle, target);
        let inside = |run: Run| {
            let holds = |&x: &usize| {
                limits.hold_at(
                    x as i32 - triangle.origin().0,
                    placement.down_from_origin(run.row()),
                )
            };
            let first = (run.x()..run.end()).find(holds).unwrap_or(run.end());
            first
                ..(first..run.end())
                    .rfind(holds)
                    .map_or(first, |last| last + 1)
        };
        let (mut whole, mut any_outside) = (Runs::new(), false);
        self.draw_quickly(program, &mut |runs| {
            let more = whole.walk(&mut spans, target);
            runs.set_parts(&whole, inside);
            any_outside |= runs.pixels() != whole.pixels();
            more
        });
        if !any_outside {
            return;
        }
        for left_side in [true, false] {
            let mut spans = triangle.spans();
            self.draw_generally(&mut |runs| {
                let more = whole.walk(&mut spans, target);
                runs.set_parts(&whole, |run| {
                    if left_side {
                        run.x()..inside(run).start
                    } else {
                        inside(run).end..run.end()
                    }
                });
                more
            });
        }
    }

    #[inline(never)]
    fn draw_generally(&mut self, walk: &mut Walk) {
        let general = General::new(self.state, self.triangle, self.texture);
        let Self {
            memory,
            workspace,
            state,
            ..
        } = self;
        workspace.deferred.flush(memory, &mut workspace.color_clear);
        let mut draw = |batch: &mut Batch| {
            count(&mut memory.counters.pixels_in, batch.runs.pixels() as u32);
            workspace.color_clear.touch(
                &mut memory.frame,
                state.target.color,
                batch.runs.as_slice(),
            );
            workspace
                .aux_clear
                .touch(&mut memory.frame, state.target.aux, batch.runs.as_slice());
            general.draw(memory, batch);
        };
        let (mut runs, mut batch) = (Runs::new(), Batch::new());
        while walk(&mut runs) {
            runs.as_slice()
                .iter()
                .for_each(|&run| batch.push(run, &mut draw));
        }
        batch.finish(&mut draw);
    }

    #[inline(never)]
    fn draw_quickly(&mut self, program: &Program, walk: &mut Walk) {
        let Self {
            memory,
            workspace,
            state,
            triangle,
            texture,
        } = self;
        let target = &state.target;
        let placement = Placement::new(triangle, target);
        let depth = placement.depth(triangle, state);
        let mut runs = Runs::new();
        if let Some(stage) = &program.gouraud
            && workspace.deferred.is_empty()
        {
            let light = placement.light(triangle, program);
            while walk(&mut runs) {
                workspace
                    .aux_clear
                    .touch(&mut memory.frame, target.aux, runs.as_slice());
                workspace
                    .color_clear
                    .touch(&mut memory.frame, target.color, runs.as_slice());
                let failed = stage.run(&depth, &light, memory.frame.pixels_mut(), runs.as_slice());
                count_depth_test(memory, &runs, failed);
            }
        } else if let Some(shade) = &program.shade
            && program.opaque
            && workspace.deferred.takes(target)
        {
            let mut begun = false;
            while walk(&mut runs) {
                let deferred = &mut workspace.deferred;
                if !begun || deferred.runs_are_full() {
                    if deferred.is_in_the_way(target) {
                        deferred.flush(memory, &mut workspace.color_clear);
                    }
                    let shading = Shading::new(triangle, state, program, placement);
                    deferred.begin(target, shading, shade, texture.filter(|_| program.textured));
                    begun = true;
                }
                test_depth(
                    memory,
                    &mut workspace.aux_clear,
                    state,
                    program,
                    &depth,
                    &runs,
                    deferred.runs(),
                );
            }
        } else {
            self.draw_at_once(program, placement, &depth, walk);
        }
    }

    #[inline(never)]
    fn draw_at_once(
        &mut self,
        program: &Program,
        placement: Placement,
        depth: &Gradient<i64>,
        walk: &mut Walk,
    ) {
        let Self {
            memory,
            workspace,
            state,
            triangle,
            texture,
        } = self;
        let Workspace {
            color_clear,
            aux_clear,
            deferred,
            passed: [passed, kept],
        } = workspace;
        deferred.flush(memory, color_clear);
        let (target, shading) = (
            &state.target,
            Shading::new(triangle, state, program, placement),
        );
        let (mut runs, mut batch) = (Runs::new(), Batch::new());
        while walk(&mut runs) {
            passed.clear();
            test_depth(memory, aux_clear, state, program, depth, &runs, passed);
            let mut draw = |batch: &mut Batch| {
                let mut runs = batch.runs.as_slice();
                if let Some(stage) = texture.filter(|_| program.textured) {
                    stage.run(
                        &shading.mapping,
                        memory,
                        &mut batch.zone,
                        runs,
                        &mut batch.texels,
                    );
                }
                if let Some(stage) = &program.reject {
                    kept.clear();
                    stage.run(
                        &shading.alpha,
                        runs,
                        &mut batch.texels,
                        kept,
                        &mut memory.counters,
                    );
                    if state.fbi.write_aux {
                        aux_clear.touch(&mut memory.frame, target.aux, kept);
                        let aux = Plane::new(memory.frame.pixels_mut(), target.aux, target.stride);
                        depth::write(&state.fbi.depth, depth, aux, kept);
                    }
                    runs = kept;
                }
                if let Some(stage) = &program.shade {
                    color_clear.touch(&mut memory.frame, target.color, runs);
                    let plane = Plane::new(memory.frame.pixels_mut(), target.color, target.stride);
                    stage.run(&shading, &memory.fog_table, plane, runs, &batch.texels);
                }
            };
            passed.iter().for_each(|&run| batch.push(run, &mut draw));
            batch.drain(&mut draw);
        }
    }
}

/// Adds the parts of `runs` that pass the depth stage to `passed`.
#[inline(always)]
fn test_depth(
    memory: &mut Memory,
    clear: &mut Clear,
    state: &State,
    program: &Program,
    depth: &Gradient<i64>,
    runs: &Runs,
    passed: &mut Vec<Run>,
) {
    let mut failed = 0;
    if let Some(stage) = &program.depth {
        clear.touch(&mut memory.frame, state.target.aux, runs.as_slice());
        let aux = Plane::new(
            memory.frame.pixels_mut(),
            state.target.aux,
            state.target.stride,
        );
        failed = stage.run(depth, aux, runs.as_slice(), passed);
    } else {
        passed.extend_from_slice(runs.as_slice());
    }
    count_depth_test(memory, runs, failed);
}

/// Counts what passes as written. The reject stage takes its pixels off again.
#[inline(always)]
fn count_depth_test(memory: &mut Memory, runs: &Runs, failed: u32) {
    count(&mut memory.counters.pixels_in, runs.pixels() as u32);
    count(&mut memory.counters.depth_fail, failed);
    count(
        &mut memory.counters.pixels_out,
        runs.pixels() as u32 - failed,
    );
}
