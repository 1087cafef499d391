//! Who does the pixel work.

use alloc::boxed::Box;
use core::num::NonZeroU32;
use core::ops::Range;

use crate::trace::Record;
use crate::{Fill, Memory, State, Triangle, pipeline};

/// Draws triangles and fills, bit for bit as [`pipeline`] defines them.
///
/// A back end may defer work. The chip calls [`finish`](Self::finish) before it reads or writes any
/// part of [`Memory`] itself (LFB, counters, downloads, tables, swap, scan-out). Only the picture
/// depends on that call: a back end that draws by DMA gets its addresses from
/// [`FrameMemory::lend_until`](crate::memory::FrameMemory::lend_until), and the memory itself then
/// waits for the device before it is touched or freed.
/// [`State`] and [`Triangle`] change without notice, so deferred work must copy what it needs.
///
/// To hand work to the CPU, own a [`Cpu`](crate::Cpu) and pass [`changed`](Self::changed) on to it;
/// [`Triangle::with_rows`] gives it part of a triangle.
pub trait Backend {
    /// Tells what differs since the last triangle. Called before the next one, if anything does.
    fn changed(&mut self, _memory: &mut Memory, _state: &State, _changes: &Changes) {}

    /// Draws [`Triangle::spans`] and adds those pixels to [`Memory::counters`].
    /// The chip itself counts clipped pixels.
    fn triangle(&mut self, memory: &mut Memory, state: &State, triangle: &Triangle);

    /// Whether [`triangle`](Self::triangle) can draw with the rotating stipple. If not, the chip does.
    /// The stipple's bits move on from triangle to triangle, which [`changed`](Self::changed) does not tell.
    fn rotates_stipple(&self) -> bool {
        false
    }

    /// Fills a rectangle. The chip counts its pixels.
    fn fill(&mut self, memory: &mut Memory, fill: &Fill) {
        fill.draw(&mut memory.frame);
    }

    /// Completes all work, counters included. Until the next triangle or fill, the CPU may then
    /// read and write any of frame memory.
    fn finish(&mut self, _memory: &mut Memory) {}

    /// Whether it draws on another processor, which [`finish`](Self::finish) would leave idle.
    ///
    /// The chip then writes the fog table, the NCC tables and the palette without finishing, so
    /// deferred work must not read them. While it is at work, the chip also passes LFB writes on: to
    /// [`write_pixel`](Self::write_pixel), or if a few go through the pipeline, as triangles.
    fn is_concurrent(&self) -> bool {
        false
    }

    /// Sets pixel `index` of frame memory, in turn with its other work.
    fn write_pixel(&mut self, memory: &mut Memory, index: usize, value: u16) {
        self.finish(memory);
        memory.frame.pixels_mut()[index] = value;
    }

    /// Sees each write to the card, as a [`Recorder`](crate::trace::Recorder) needs to. A `Box` does
    /// not pass it on, so that a write never costs a dynamic call.
    #[inline(always)]
    fn observe(&mut self, _write: Record) {}
}

/// What has changed between two triangles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    /// [`State::fbi`] or [`State::target`].
    pub fbi: bool,
    /// Names the present [`State::fbi`] and [`State::target`], apart from color0, color1 and the
    /// stipple's bits, so that a back end can keep what it works out from them. A state that comes back
    /// has its id again, unless [`RECENT_STATES`](Self::RECENT_STATES) new ones have come since, which count up.
    /// A wrapper that alters one state in different ways must pass `None` on, here and for the family.
    pub fbi_id: Option<NonZeroU32>,
    /// States of one family differ only in the fog colour, the alpha reference, the chroma key,
    /// zaColor's depth and the clip rectangle, which a program may set anew for each object.
    pub fbi_family: Option<NonZeroU32>,
    /// [`State::tmu`].
    pub tmu: bool,
    /// A range of texture memory, in bytes, that holds all texels written. May be empty.
    pub texels: Range<usize>,
    /// [`Memory::palette`] or [`Memory::ncc`].
    pub texel_tables: bool,
    /// [`Memory::fog_table`].
    pub fog_table: bool,
}

impl Changes {
    /// How many states the chip remembers.
    pub const RECENT_STATES: usize = 32;

    /// Everything, as reported to a back end before its first triangle.
    pub fn all(memory: &Memory) -> Self {
        let texels = 0..memory.texture.byte_count();
        Self {
            fbi: true,
            fbi_id: None,
            fbi_family: None,
            tmu: true,
            texels,
            texel_tables: true,
            fog_table: true,
        }
    }
}

impl<B: Backend + ?Sized> Backend for Box<B> {
    fn changed(&mut self, memory: &mut Memory, state: &State, changes: &Changes) {
        B::changed(self, memory, state, changes);
    }

    fn triangle(&mut self, memory: &mut Memory, state: &State, triangle: &Triangle) {
        B::triangle(self, memory, state, triangle);
    }

    fn rotates_stipple(&self) -> bool {
        B::rotates_stipple(self)
    }

    fn fill(&mut self, memory: &mut Memory, fill: &Fill) {
        B::fill(self, memory, fill);
    }

    fn finish(&mut self, memory: &mut Memory) {
        B::finish(self, memory);
    }

    fn is_concurrent(&self) -> bool {
        B::is_concurrent(self)
    }

    fn write_pixel(&mut self, memory: &mut Memory, index: usize, value: u16) {
        B::write_pixel(self, memory, index, value);
    }
}

/// The back end that sends every pixel through [`pipeline`]: slow, and right by definition.
#[derive(Clone, Copy, Debug, Default)]
pub struct Plain;

impl Backend for Plain {
    fn triangle(&mut self, memory: &mut Memory, state: &State, triangle: &Triangle) {
        pipeline::draw_triangle(memory, state, triangle);
    }
}
