//! The CPU back end.
//!
//! A triangle is cut into runs of pixels, which go through a few stages in batches: depth, texture,
//! reject, shade. Each stage is a loop chosen for the render state, small enough to keep its
//! variables in registers. What they do not cover takes the general path, with the same result.

mod batch;
mod clear;
mod coverage;
mod deferred;
mod depth;
mod general;
mod gouraud;
mod lanes;
mod painter;
mod program;
mod reject;
mod run;
mod setup;
mod shade;
mod texture;
mod w_float;

use alloc::boxed::Box;

use crate::{Backend, Changes, Fill, Memory, State, Triangle};
use painter::{Painter, Workspace};
use program::Program;
use texture::TextureStage;

/// The back end that draws quickly on the CPU.
///
/// By default it puts fills and the colouring of opaque triangles off until [`Backend::finish`] at
/// the latest, which spares memory traffic and hidden pixels. Its lists take about 160 KiB.
#[derive(Debug)]
pub struct Cpu(Box<Inner>);

#[derive(Debug)]
struct Inner {
    stale: Stale,
    fog_stays_in_range: bool,
    /// `None` if the state takes the general path.
    program: Option<Program>,
    texture: Option<TextureStage>,
    workspace: Workspace,
}

/// What must be worked out again before the next triangle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Stale {
    fbi: bool,
    tmu: bool,
    fog_table: bool,
}

impl Default for Cpu {
    fn default() -> Self {
        Self::new(true)
    }
}

impl Cpu {
    /// One that has drawn each triangle and fill when the call returns, and takes about 8 KiB:
    /// for another back end to hand work to.
    pub fn immediate() -> Self {
        Self::new(false)
    }

    fn new(deferring: bool) -> Self {
        Self(Box::new(Inner {
            stale: Stale {
                fbi: true,
                tmu: true,
                fog_table: true,
            },
            fog_stays_in_range: false,
            program: None,
            texture: None,
            workspace: Workspace::new(deferring),
        }))
    }
}

impl Inner {
    #[inline(never)]
    fn refresh(&mut self, memory: &Memory, state: &State) {
        let stale = core::mem::take(&mut self.stale);
        if stale.fog_table {
            self.fog_stays_in_range = program::fog_stays_in_range(&memory.fog_table);
        }
        let texturing_switched = self.texture.is_some() != state.tmu.is_some();
        let program_changes = stale.fbi || stale.fog_table || texturing_switched;
        if program_changes {
            self.program = Program::new(state, self.fog_stays_in_range);
        }
        self.texture = state
            .tmu
            .as_ref()
            .map(|tmu| TextureStage::new(tmu, &state.target));
        self.workspace.deferred.state_changed(program_changes);
    }
}

impl Backend for Cpu {
    fn changed(&mut self, _: &mut Memory, _: &State, changes: &Changes) {
        let stale = &mut self.0.stale;
        stale.fbi |= changes.fbi;
        stale.tmu |= changes.tmu;
        stale.fog_table |= changes.fog_table;
    }

    fn triangle(&mut self, memory: &mut Memory, state: &State, triangle: &Triangle) {
        let inner = &mut *self.0;
        if inner.stale != Stale::default() {
            inner.refresh(memory, state);
        }
        let (workspace, texture) = (&mut inner.workspace, inner.texture.as_ref());
        Painter {
            memory,
            workspace,
            state,
            triangle,
            texture,
        }
        .draw(inner.program.as_ref());
    }

    fn fill(&mut self, memory: &mut Memory, fill: &Fill) {
        let Workspace {
            color_clear,
            aux_clear,
            deferred,
            ..
        } = &mut self.0.workspace;
        deferred.flush(memory, color_clear);
        let defers = color_clear.can_defer(fill);
        let aux = fill.aux.map(|(plane, value)| (plane, [[value; 4]; 4]));
        for (clear, part) in [(color_clear, fill.color), (aux_clear, aux)] {
            if let Some((plane, pattern)) = part {
                clear.complete(&mut memory.frame);
                if defers {
                    clear.begin(fill, plane, pattern);
                }
            }
        }
        if !defers {
            fill.draw(&mut memory.frame);
        }
    }

    fn finish(&mut self, memory: &mut Memory) {
        let Workspace {
            color_clear,
            aux_clear,
            deferred,
            ..
        } = &mut self.0.workspace;
        deferred.flush(memory, color_clear);
        color_clear.complete(&mut memory.frame);
        aux_clear.complete(&mut memory.frame);
    }
}
