//! Images that the RDP can draw into.

use rcp::{Address, Pixel, Rect, Rgba16, Rgba32, Source};

use crate::command::{self, op};
use crate::format::Format;
use crate::stream::Stream;

/// The most pixels that a target has each way: the scissor reaches no further.
pub const MAX_TARGET_SIZE: u16 = 1023;
const MAX_STRIDE: u16 = 1024;
const ALIGNMENT: usize = 64;

mod sealed {
    pub trait Sealed {}
    impl Sealed for rcp::Rgba16 {}
    impl Sealed for rcp::Rgba32 {}
}

/// A pixel that the RDP both draws and samples.
pub trait ColorPixel: Pixel + sealed::Sealed {
    /// The same pixel as a texel.
    const FORMAT: Format;
}

impl ColorPixel for Rgba16 {
    const FORMAT: Format = Format::Rgba16;
}

impl ColorPixel for Rgba32 {
    const FORMAT: Format = Format::Rgba32;
}

/// An image that the RDP cannot draw into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TargetError {
    /// It is empty or too large.
    #[error(
        "the RDP cannot draw into {width}x{height} pixels with a stride of {stride}: \
         use 1 to 1023 each way and a stride of at most 1024"
    )]
    Size {
        /// The image's width.
        width: u16,
        /// The image's height.
        height: u16,
        /// The image's stride in pixels.
        stride: u16,
    },
    /// It does not start on 64 bytes.
    #[error("the RDP draws only into images aligned to 64 bytes: use the whole and set a scissor")]
    Misaligned,
}

/// Whether the RDP can use `target` as a colour or depth image.
pub fn check_target<'a, P: Pixel>(target: impl Into<Source<'a, P>>) -> Result<(), TargetError> {
    let target = target.into();
    let (width, height, stride) = (target.width(), target.height(), target.stride());
    if target.bounds().is_empty() || width.max(height) > MAX_TARGET_SIZE || stride > MAX_STRIDE {
        Err(TargetError::Size {
            width,
            height,
            stride,
        })
    } else if !target.region().as_ptr().addr().is_multiple_of(ALIGNMENT) {
        Err(TargetError::Misaligned)
    } else {
        Ok(())
    }
}

/// A checked image that the job has been lent.
#[derive(Clone, Copy)]
pub(crate) struct Image {
    pub address: Address,
    pub bounds: Rect,
    pub stride: u16,
    pub format: Format,
}

impl Image {
    #[track_caller]
    pub fn lend<'a, P: Pixel>(
        stream: &mut Stream<'_, 'a>,
        target: Source<'a, P>,
        format: Format,
    ) -> Self {
        if let Err(error) = check_target(target) {
            panic!("{error}");
        }
        Self {
            address: stream.lend(target.region()),
            bounds: target.bounds(),
            stride: target.stride(),
            format,
        }
    }

    /// SET_COLOR_IMAGE.
    pub fn command(self) -> u64 {
        let code = self.format.code();
        command::image(op::SET_COLOR_IMAGE, code, self.stride, self.address)
    }
}
