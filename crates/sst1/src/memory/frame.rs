//! Frame memory and the planes in it.

use core::ptr::NonNull;

use rcp::{Fence, SharedBuffer};

use crate::config::{PAGE_BYTES, ROW_UNIT};
use crate::reg::{FbiInit1, FbiInit2};

/// The gap before the aux plane, in pixels. Planes start on multiples of 4 KiB, so without it a
/// pixel's colour and depth can share a line of an 8 KiB direct-mapped cache and evict each other.
/// The odd 64 bytes also keep a column of one plane off the lines of the same column of the other.
const AUX_SKEW: usize = 1024 + 32;

/// How the init registers divide frame memory.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    /// Pixels from one row to the next.
    pub stride: usize,
    /// Two or three. The aux plane has this index.
    pub color_buffers: usize,
    buffer_pixels: usize,
}

impl Layout {
    pub fn decode(init1: FbiInit1, init2: FbiInit2) -> Self {
        Self {
            stride: usize::from(init1.row_units().value()) * ROW_UNIT,
            color_buffers: if init2.triple_buffering() { 3 } else { 2 },
            buffer_pixels: usize::from(init2.buffer_pages().value()) * PAGE_BYTES / 2,
        }
    }

    /// What all the buffers take.
    pub fn bytes(&self) -> usize {
        2 * self.buffer_pixels * (self.color_buffers + 1)
    }
}

/// Where a buffer lies in [`FrameMemory::pixels`].
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Plane {
    pub start: usize,
    /// The whole rows that fit both in the buffer and in memory.
    pub rows: usize,
}

/// The colour buffers (RGB565) and the aux buffer, in the machine's byte order.
///
/// The storage, every plane and every row start on a multiple of 64 bytes.
#[derive(Debug)]
pub struct FrameMemory {
    storage: SharedBuffer<u16>,
    layout: Layout,
}

impl FrameMemory {
    pub(super) fn new(bytes: usize) -> Option<Self> {
        let storage = SharedBuffer::try_new(bytes / 2 + AUX_SKEW).ok()?;
        Some(Self {
            storage,
            layout: Layout::decode(FbiInit1::ZERO, FbiInit2::ZERO),
        })
    }

    /// All of it. [`Target`](crate::state::Target) says where the planes are.
    #[inline]
    pub fn pixels(&self) -> &[u16] {
        self.storage.as_slice()
    }

    /// All of it, to draw in.
    #[inline]
    pub fn pixels_mut(&mut self) -> &mut [u16] {
        self.storage.as_mut_slice()
    }

    /// The storage, whose size and address can be had without waiting for a device.
    #[inline]
    pub fn storage(&self) -> &SharedBuffer<u16> {
        &self.storage
    }

    /// Lets a device draw in all of it until `fence`. Whoever then looks at a pixel, or drops the
    /// memory, waits for the fence first.
    pub fn lend_until(&mut self, fence: Fence) -> NonNull<[u16]> {
        self.storage.lend_mut(fence)
    }

    /// The pixels that the card has.
    pub(crate) fn capacity(&self) -> usize {
        self.storage.len() - AUX_SKEW
    }

    pub(crate) fn layout(&self) -> Layout {
        self.layout
    }

    /// Moves the gap to the new aux plane, so that every pixel keeps its address on the card.
    pub(crate) fn set_layout(&mut self, layout: Layout) {
        let old = self.aux_address();
        self.layout = layout;
        let new = self.aux_address();
        if old < new {
            self.pixels_mut()
                .copy_within(old + AUX_SKEW..new + AUX_SKEW, old);
        } else {
            self.pixels_mut().copy_within(new..old, new + AUX_SKEW);
        }
    }

    /// Colour buffer `index`.
    pub(crate) fn color_plane(&self, index: usize) -> Plane {
        self.plane_at((index * self.layout.buffer_pixels).min(self.capacity()))
    }

    pub(crate) fn aux_plane(&self) -> Plane {
        let plane = self.plane_at(self.aux_address());
        Plane {
            start: plane.start + AUX_SKEW,
            ..plane
        }
    }

    fn aux_address(&self) -> usize {
        (self.layout.color_buffers * self.layout.buffer_pixels).min(self.capacity())
    }

    fn plane_at(&self, start: usize) -> Plane {
        let pixels = self.layout.buffer_pixels.min(self.capacity() - start);
        Plane {
            start,
            rows: pixels
                .checked_div(self.layout.stride)
                .unwrap_or(0)
                .min(1024),
        }
    }
}
