//! The CPU back end.
//!
//! A triangle is cut into runs of pixels, which go through a few stages in batches: depth, texture,
//! reject, shade. Each stage is a loop chosen for the render state, small enough to keep its
//! variables in registers. What they do not cover takes the general path, with the same result.
//!
//! On the console, functions in `.text.hot.voodoo.N` are linked in order of N, so that those of one
//! phase fit the 16 KiB direct-mapped instruction cache together: 0 to 4 colour a batch, and 5 to 9
//! take a triangle from its registers through the depth test.

mod batch;
mod clear;
mod coverage;
mod deferred;
mod depth;
mod fog;
mod general;
mod gouraud;
mod lanes;
mod limits;
mod outline;
mod painter;
mod program;
mod reject;
mod run;
mod setup;
mod shade;
mod texture;
#[cfg(target_arch = "mips64")]
mod vr4300;

use alloc::boxed::Box;
use core::ops::Range;

use crate::{Backend, Changes, Fill, Memory, State, Triangle, placing};
use outline::Ends;
use painter::{Painter, Workspace};
use program::Program;
use setup::Placement;
use texture::TextureStage;

/// The back end that draws quickly on the CPU.
///
/// By default it puts fills and the colouring of opaque triangles off until [`Backend::finish`] at
/// the latest, which spares memory traffic and hidden pixels. Its lists take about 170 KiB.
#[derive(Debug)]
pub struct Cpu {
    /// Absent only while it moves.
    inner: Option<Box<Inner>>,
    /// Whether `inner` has moved clear of the chip and the stack, which the first triangle shows.
    placed: bool,
}

#[derive(Debug)]
struct Inner {
    stale: Stale,
    /// `None` if the state takes the general path.
    program: Option<Program>,
    texture: Option<TextureStage>,
    workspace: Workspace,
    outlines: Box<[Ends; 2]>,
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
    /// One that has drawn each triangle and fill when the call returns, and takes about 20 KiB:
    /// for another back end to hand work to.
    pub fn immediate() -> Self {
        Self::new(false)
    }

    fn new(deferring: bool) -> Self {
        let inner = Inner {
            stale: Stale {
                fbi: true,
                tmu: true,
                fog_table: true,
            },
            program: None,
            texture: None,
            workspace: Workspace::new(deferring),
            outlines: bytemuck::zeroed_box(),
        };
        Self {
            inner: Some(Box::new(inner)),
            placed: false,
        }
    }

    #[inline(always)]
    fn inner(&mut self) -> &mut Inner {
        self.inner.as_mut().expect("it is back after a move")
    }

    #[cold]
    fn place(&mut self, state: &State, stack: Range<usize>) {
        // The chip keeps its triangle beside its state.
        let Range { start, end } = placing::addresses(state);
        let chip = start.wrapping_sub(size_of::<Triangle>())..end + size_of::<Triangle>();
        self.inner = self
            .inner
            .take()
            .map(|inner| placing::box_apart(*inner, &[stack, chip]));
        self.placed = true;
    }
}

impl Inner {
    #[inline(never)]
    fn refresh(&mut self, memory: &Memory, state: &State) {
        let stale = core::mem::take(&mut self.stale);
        if stale.fog_table {
            self.workspace.fog.table_changed();
        }
        let texturing_switched = self.texture.is_some() != state.tmu.is_some();
        let program_changes = stale.fbi || stale.fog_table || texturing_switched;
        if program_changes {
            let fog_stays_in_range =
                state.fbi.fog.is_none() || self.workspace.fog.prepare(&memory.fog_table);
            self.program = Program::new(state, fog_stays_in_range);
        }
        self.texture = state
            .tmu
            .as_ref()
            .map(|tmu| TextureStage::new(tmu, &state.target));
        self.workspace.deferred.state_changed(program_changes);
    }
}

impl Backend for Cpu {
    fn changed(&mut self, _: &mut Memory, state: &State, changes: &Changes) {
        if !self.placed {
            self.place(state, placing::stack());
        }
        let stale = &mut self.inner().stale;
        stale.fbi |= changes.fbi;
        stale.tmu |= changes.tmu;
        stale.fog_table |= changes.fog_table;
    }

    #[cfg_attr(target_arch = "mips64", unsafe(link_section = ".text.hot.voodoo.7"))]
    fn triangle(&mut self, memory: &mut Memory, state: &State, triangle: &Triangle) {
        let inner = self.inner();
        if inner.stale != Stale::default() {
            inner.refresh(memory, state);
        }
        let (workspace, texture) = (&mut inner.workspace, inner.texture.as_ref());
        let placement = Placement::new(triangle, &state.target);
        Painter {
            memory,
            workspace,
            state,
            triangle,
            placement,
            texture,
        }
        .draw(inner.program.as_ref(), &mut inner.outlines);
    }

    fn fill(&mut self, memory: &mut Memory, fill: &Fill) {
        self.inner().workspace.flush(memory);
        self.inner().workspace.clears.fill(&mut memory.frame, fill);
    }

    fn finish(&mut self, memory: &mut Memory) {
        self.inner().workspace.flush(memory);
        self.inner().workspace.clears.complete(&mut memory.frame);
    }
}
