//! The pixels that are on their way through the texture, reject and shade stages.

use super::run::Run;

/// A run, set up for the fetch stage.
#[derive(Clone, Copy, Debug, bytemuck::Zeroable)]
pub struct Segment {
    /// S, T and W at the first pixel.
    pub start: [i64; 3],
    pub pixels: u16,
}

/// A texel for each pixel of some runs.
#[derive(Clone, Copy, Debug, bytemuck::Zeroable)]
pub struct Texels {
    /// As [`Texel`](super::lanes::Texel) lanes. Meaningless where there is no texture.
    pub decoded: [u64; Batch::TEXELS],
    /// As texture memory has them.
    pub stored: [u16; Batch::TEXELS],
}

/// Some runs and their texels: few enough to stay in a small data cache from stage to stage.
#[derive(Clone, Copy, Debug, bytemuck::Zeroable)]
pub struct Batch {
    pub runs: [Run; Batch::RUNS],
    pub segments: [Segment; Batch::RUNS],
    pub texels: Texels,
    /// How many of `runs` and `segments` are in use.
    pub count: usize,
    /// The texels are RGB565, and only in [`Texels::stored`].
    pub undecoded: bool,
}

impl Batch {
    pub const TEXELS: usize = 128;
    pub const RUNS: usize = 16;
}
