//! The CPU back end: the host's renderer, and the portable fallback of other back ends.
//!
//! The [plain pipeline](crate::pipeline) asks every question about the render state at every pixel.
//! This back end gives the same bits several times faster, by four means.
//!
//! **Stages chosen once.** When the state changes, [`program`] picks a small loop for each of depth,
//! texture, reject (chroma key and alpha test) and shade (light, fog, blend and dither). They pass
//! each other *runs*, pixels that lie side by side in one row, a [`batch`] at a time.
//!
//! **Special cases cut away.** The chip's colours wrap when they leave their range, and its W float
//! and mipmap level change their scale with 1/W. Those are all linear over the screen, so
//! [`painter`] cuts the triangle's [`outline`] along straight lines into parts in which nothing
//! wraps and no scale changes ([`limits`], [`texture`]). The loops then only add and shift. Pixels
//! and states that are left over take the [`general`] path, which ends in the plain pipeline.
//!
//! **All channels at once.** Red, green and blue are [`lanes`] of one 64-bit word, so one addition
//! steps them and one multiplication modulates them.
//!
//! **Hidden pixels skipped.** Opaque triangles take the depth test at once, but get their colour
//! later, last first, so that each pixel is textured only once ([`deferred`], [`coverage`]).

mod batch;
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

use alloc::boxed::Box;

use crate::{Backend, Changes, Fill, Memory, State, Triangle};
use outline::Ends;
use painter::{Painter, Workspace};
use program::Program;
use setup::Placement;
use texture::TextureStage;

/// The back end that draws quickly on the CPU.
///
/// By default it puts the colouring of opaque triangles off, until [`Backend::finish`] at the
/// latest, which spares hidden pixels. Its lists take about 160 KiB.
#[derive(Debug)]
pub struct Cpu(Box<Inner>);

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
    /// One that has drawn each triangle when the call returns, and takes about 15 KiB:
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
        Self(Box::new(inner))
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
        self.0.workspace.flush(memory);
        fill.draw(&mut memory.frame);
    }

    fn finish(&mut self, memory: &mut Memory) {
        self.0.workspace.flush(memory);
    }
}
