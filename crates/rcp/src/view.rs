//! Images as a job reads and writes them.

use core::marker::PhantomData;
use core::ops::Deref;

use crate::pixel::Pixel;
use crate::rect::Rect;
use crate::region::Region;

/// An image that does not fit where it was said to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LayoutError {
    /// A sub-rectangle reaches outside its image.
    #[error("{rect:?} leaves the {width}x{height} image: clip it first")]
    Outside {
        /// The rectangle asked for.
        rect: Rect,
        /// The image's width.
        width: u16,
        /// The image's height.
        height: u16,
    },
    /// Rows would overlap.
    #[error("a stride of {stride} pixels is less than the width of {width}: raise it")]
    Stride {
        /// The stride given.
        stride: u16,
        /// The width given.
        width: u16,
    },
    /// The memory is too short.
    #[error("the image needs {needed} bytes and was given {given}: check its size and stride")]
    TooShort {
        /// What the size and stride call for.
        needed: usize,
        /// What there is.
        given: usize,
    },
}

/// An image, or a part of one, for a job to read.
#[derive(Clone, Copy)]
pub struct Source<'a, P> {
    region: Region<'a>,
    width: u16,
    height: u16,
    stride: u16,
    format: PhantomData<P>,
}

impl<'a, P: Pixel> Source<'a, P> {
    /// The image in `region` whose rows are `stride` pixels apart.
    #[inline]
    pub fn new(
        region: Region<'a>,
        width: u16,
        height: u16,
        stride: u16,
    ) -> Result<Self, LayoutError> {
        if stride < width {
            return Err(LayoutError::Stride { stride, width });
        }
        let pixels = match (width, height) {
            (0, _) | (_, 0) => 0,
            _ => usize::from(height - 1) * usize::from(stride) + usize::from(width),
        };
        let needed = pixels.saturating_mul(size_of::<P>());
        if needed > region.len() {
            let given = region.len();
            return Err(LayoutError::TooShort { needed, given });
        }
        Ok(Self {
            region: region.slice(0, needed),
            width,
            height,
            stride,
            format: PhantomData,
        })
    }

    /// The part inside `rect`.
    #[inline]
    #[expect(clippy::should_implement_trait, reason = "as in sub-image")]
    pub fn sub(self, rect: Rect) -> Result<Self, LayoutError> {
        let Self {
            width,
            height,
            stride,
            ..
        } = self;
        if rect.right() > width.into() || rect.bottom() > height.into() {
            return Err(LayoutError::Outside {
                rect,
                width,
                height,
            });
        }
        let first = usize::from(rect.y) * usize::from(stride) + usize::from(rect.x);
        // An empty rectangle on the far edge starts past the last pixel.
        let offset = (first * size_of::<P>()).min(self.region.len());
        let rest = self.region.slice(offset, self.region.len() - offset);
        Self::new(rest, rect.width, rect.height, stride)
    }

    /// The bytes from the first pixel to the last, to [lend](crate::Job::lend).
    #[inline]
    pub fn region(self) -> Region<'a> {
        self.region
    }

    /// Columns.
    #[inline]
    pub fn width(self) -> u16 {
        self.width
    }

    /// Rows.
    #[inline]
    pub fn height(self) -> u16 {
        self.height
    }

    /// Pixels from one row to the next.
    #[inline]
    pub fn stride(self) -> u16 {
        self.stride
    }

    /// Bytes from one row to the next.
    #[inline]
    pub fn stride_bytes(self) -> usize {
        usize::from(self.stride) * size_of::<P>()
    }

    /// The whole image as a rectangle.
    #[inline]
    pub fn bounds(self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }
}

/// An image, or a part of one, for a job to write. It dereferences to its [`Source`].
#[derive(Clone, Copy)]
pub struct Target<'a, P>(Source<'a, P>);

impl<'a, P: Pixel> Target<'a, P> {
    /// Lets jobs write `source`.
    ///
    /// # Safety
    /// Its region must be a [`Buffer`](crate::Buffer)'s, or writable memory given to
    /// [`Region::from_raw`].
    pub unsafe fn from_source(source: Source<'a, P>) -> Self {
        Self(source)
    }

    /// The part inside `rect`.
    #[inline]
    #[expect(clippy::should_implement_trait, reason = "as in sub-image")]
    pub fn sub(self, rect: Rect) -> Result<Self, LayoutError> {
        self.0.sub(rect).map(Self)
    }

    /// The same pixels, to read.
    #[inline]
    pub fn source(self) -> Source<'a, P> {
        self.0
    }
}

impl<'a, P> Deref for Target<'a, P> {
    type Target = Source<'a, P>;

    #[inline]
    fn deref(&self) -> &Source<'a, P> {
        &self.0
    }
}

impl<'a, P> From<Target<'a, P>> for Source<'a, P> {
    #[inline]
    fn from(target: Target<'a, P>) -> Self {
        target.0
    }
}
