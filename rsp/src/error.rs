//! Why a kernel was refused.

use rcp::{LayoutError, OutOfMemory, Rect};

use crate::sparks::Sheet;
use crate::{Halo, MAX_STRIDE};

/// Arguments that the microcode cannot work on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An image does not lie on the 8-byte steps that DMA takes.
    #[error("the {image}'s {what} is not a multiple of {pixels} pixels, which DMA needs: round it")]
    Misaligned {
        /// The argument at fault.
        image: &'static str,
        /// Its left edge, width or stride.
        what: &'static str,
        /// How many of its pixels make 8 bytes.
        pixels: u16,
    },
    /// Rows are further apart than DMA can step.
    #[error("the {image}'s stride is {stride} pixels: keep it to {MAX_STRIDE}")]
    Stride {
        /// The argument at fault.
        image: &'static str,
        /// Its stride.
        stride: u16,
    },
    /// An image does not match the others.
    #[error("the {image} is {}x{}: make it {}x{}", given.0, given.1, needed.0, needed.1)]
    Size {
        /// The argument at fault.
        image: &'static str,
        /// Its width and height.
        given: (u16, u16),
        /// What the other images call for.
        needed: (u16, u16),
    },
    /// A rectangle to upsample into does not start and end on whole source pixels and DMA steps.
    #[error("cannot upsample into {0:?}: make x and width multiples of 8, and y even")]
    HalfRect(Rect),
    /// The kernel would overwrite what it has yet to read.
    #[error("the source and the target share memory: use two surfaces")]
    Overlap,
    /// Bloom's rows do not fit the RSP's memory.
    #[error(
        "cannot bloom {0}x{1}: use a width from 4 to {max} that is a multiple of 4, and a height of 1 or more",
        max = Halo::MAX_WIDTH
    )]
    BloomSize(u16, u16),
    /// A 16-bit image has no headroom to take a quarter of.
    #[error("a quarter blend needs the RGBA32 layer: call merge_half")]
    QuarterOfPacked,
    /// [`Kernels::move_only`](crate::Kernels::move_only) has no code for rectangles.
    #[error("the DMA floor needs gapless images of 768 pixels or more: use whole surfaces")]
    Gaps,
    /// Textured sparks' frames do not fit the RSP's memory.
    #[error(
        "cannot make a sheet of {0} frames of {1}x{2} for sparks: use 1 to {frames} frames of 1 to {size} texels each way, or sprites",
        frames = Sheet::MAX_FRAMES,
        size = Sheet::MAX_SIZE
    )]
    SheetSize(usize, u16, u16),
    /// A rectangle leaves its image.
    #[error(transparent)]
    Layout(#[from] LayoutError),
    /// The heap has no room for a halo, a sheet or sparks' records.
    #[error(transparent)]
    Memory(#[from] OutOfMemory),
}
