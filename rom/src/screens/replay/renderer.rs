//! Either back end as one type, so that the player exists once.

use sst1::{Backend, Changes, Cpu, Fill, Memory, State, Triangle};
use sst1_rsp::{RspBackend, Statistics};

#[expect(clippy::large_enum_variant, reason = "there is one at a time")]
pub enum Renderer {
    Cpu(Cpu),
    Rsp(RspBackend),
}

impl Renderer {
    pub fn cpu() -> Self {
        Self::Cpu(Cpu::default())
    }

    pub fn rsp() -> Self {
        Self::Rsp(RspBackend::new())
    }

    pub fn rsp_statistics(&self) -> Option<Statistics> {
        match self {
            Self::Cpu(_) => None,
            Self::Rsp(backend) => Some(backend.statistics()),
        }
    }

    #[inline(always)]
    fn backend(&mut self) -> &mut dyn Backend {
        match self {
            Self::Cpu(backend) => backend,
            Self::Rsp(backend) => backend,
        }
    }
}

impl Backend for Renderer {
    #[rcp::hot(voodoo, 2)]
    fn changed(&mut self, memory: &mut Memory, state: &State, changes: &Changes) {
        match self {
            Self::Cpu(backend) => backend.changed(memory, state, changes),
            Self::Rsp(backend) => backend.changed(memory, state, changes),
        }
    }

    #[rcp::hot(voodoo, 5)]
    fn triangle(&mut self, memory: &mut Memory, state: &State, triangle: &Triangle) {
        match self {
            Self::Cpu(backend) => backend.triangle(memory, state, triangle),
            Self::Rsp(backend) => backend.triangle(memory, state, triangle),
        }
    }

    fn fill(&mut self, memory: &mut Memory, fill: &Fill) {
        self.backend().fill(memory, fill);
    }

    fn finish(&mut self, memory: &mut Memory) {
        self.backend().finish(memory);
    }

    fn rotates_stipple(&self) -> bool {
        matches!(self, Self::Rsp(backend) if backend.rotates_stipple())
    }

    #[rcp::hot(voodoo, 1)]
    fn is_concurrent(&self) -> bool {
        matches!(self, Self::Rsp(_))
    }

    #[rcp::hot(voodoo, 1)]
    fn write_pixel(&mut self, memory: &mut Memory, index: usize, value: u16) {
        self.backend().write_pixel(memory, index, value);
    }
}
