//! From the card to the screen.

use rcp::{Backend, Fence, Job, Rgb565, Rgba16, Source, Target};
use rsp::{Error, Kernels};

/// Puts a Voodoo picture on the screen, whichever back end drew it: `chip.front()`, or a part of
/// its [`Source`].
///
/// The RSP converts the pixels while the CPU goes on. The screen and the card both wait for it.
///
/// # Errors
/// If the two differ in size, or a row does not start and end on a multiple of four pixels.
pub fn present<'a>(
    queue: &mut impl Backend,
    picture: impl Into<Source<'a, Rgb565>>,
    screen: impl Into<Target<'a, Rgba16>>,
) -> Result<Fence, Error> {
    let (kernels, mut job) = (Kernels::probe(queue), Job::new());
    kernels.convert_565(&mut job, picture, screen)?;
    Ok(queue.submit(job))
}
