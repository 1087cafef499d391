//! The CPU back end.

use crate::{Backend, Memory, State, Triangle, pipeline};

/// The back end that draws at once on the CPU.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Cpu {}

impl Backend for Cpu {
    fn triangle(&mut self, memory: &mut Memory, state: &State, triangle: &Triangle) {
        pipeline::draw_triangle(memory, state, triangle);
    }
}
