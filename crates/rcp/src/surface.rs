//! Images that own their memory.

use crate::buffer::{Buffer, OutOfMemory};
use crate::fence::Fence;
use crate::pixel::Pixel;
use crate::view::{Source, Target};

/// An image in a [`Buffer`], which the RDP can draw into and the RSP can read and write.
pub struct Surface<P: Pixel> {
    buffer: Buffer<P>,
    width: u16,
    height: u16,
    stride: u16,
}

impl<P: Pixel> Surface<P> {
    /// A zeroed image. Rows are padded to a multiple of four pixels, for DMA's sake.
    ///
    /// # Panics
    /// When the heap is full.
    #[track_caller]
    pub fn new(width: u16, height: u16) -> Self {
        Self::with_stride(width, height, padded(width))
    }

    /// [`Surface::new`], if the heap has room.
    pub fn try_new(width: u16, height: u16) -> Result<Self, OutOfMemory> {
        Self::allocate(width, height, padded(width))
    }

    /// A zeroed image whose rows are `stride` pixels apart.
    ///
    /// # Panics
    /// When the heap is full, or `stride` is less than `width`.
    #[track_caller]
    pub fn with_stride(width: u16, height: u16, stride: u16) -> Self {
        assert!(
            stride >= width,
            "stride {stride} is less than width {width}"
        );
        match Self::allocate(width, height, stride) {
            Ok(surface) => surface,
            Err(error) => panic!("{error}"),
        }
    }

    fn allocate(width: u16, height: u16, stride: u16) -> Result<Self, OutOfMemory> {
        let buffer = Buffer::try_new(usize::from(stride) * usize::from(height))?;
        Ok(Self {
            buffer,
            width,
            height,
            stride,
        })
    }

    /// Columns.
    pub fn width(&self) -> u16 {
        self.width
    }

    /// Rows.
    pub fn height(&self) -> u16 {
        self.height
    }

    /// Pixels from one row to the next.
    pub fn stride(&self) -> u16 {
        self.stride
    }

    /// The end of the last job that borrowed this surface.
    pub fn fence(&self) -> Fence {
        self.buffer.fence()
    }

    /// The image, for a job to read.
    #[inline]
    pub fn source(&self) -> Source<'_, P> {
        Source::new(self.buffer.region(), self.width, self.height, self.stride)
            .expect("a surface's buffer holds its rows")
    }

    /// The image, for a job to write.
    #[inline]
    pub fn target(&self) -> Target<'_, P> {
        // SAFETY: the region is a buffer's.
        unsafe { Target::from_source(self.source()) }
    }

    /// All pixels, row padding included, once the RCP is done with them.
    pub fn pixels(&mut self) -> &[P] {
        self.buffer.as_slice()
    }

    /// All pixels, row padding included, once the RCP is done with them.
    #[inline]
    pub fn pixels_mut(&mut self) -> &mut [P] {
        self.buffer.as_mut_slice()
    }

    /// Each row without its padding, once the RCP is done with them.
    pub fn rows(&mut self) -> impl Iterator<Item = &[P]> {
        self.rows_mut().map(|row| &*row)
    }

    /// Each row without its padding, once the RCP is done with them.
    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [P]> {
        let (width, stride) = (usize::from(self.width), usize::from(self.stride));
        let rows = self.pixels_mut().chunks_exact_mut(stride.max(1));
        rows.map(move |row| &mut row[..width])
    }
}

fn padded(width: u16) -> u16 {
    width.checked_next_multiple_of(4).unwrap_or(width)
}

impl<'a, P: Pixel> From<&'a Surface<P>> for Source<'a, P> {
    #[inline]
    fn from(surface: &'a Surface<P>) -> Self {
        surface.source()
    }
}

impl<'a, P: Pixel> From<&'a Surface<P>> for Target<'a, P> {
    #[inline]
    fn from(surface: &'a Surface<P>) -> Self {
        surface.target()
    }
}
