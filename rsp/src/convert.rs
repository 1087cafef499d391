//! The kernels that turn one image into another, pixel by pixel.

use rcp::{Depth16, Job, Rgb565, Rgba16, Rgba32, Source, Target};

use crate::command::{Command, Pass, check_size, pair};
use crate::{CEILING, Error, Kernels};

/// What the streaming conversion takes at a time.
const CHUNK_PIXELS: u32 = 384;

/// The whole chunks and the pixels left over, if both images are gapless and fill the pipeline.
fn split_gapless(Pass { source, target }: Pass<'_, Rgba32, Rgba16>) -> Option<(u32, u16)> {
    let gapless = source.stride() == source.width() && target.stride() == target.width();
    let pixels = u32::from(source.width()) * u32::from(source.height());
    let (chunks, rest) = (pixels / CHUNK_PIXELS, pixels % CHUNK_PIXELS);
    (gapless && chunks >= 2).then_some((chunks, rest as u16))
}

impl Kernels {
    /// Saturates `layer` at white and packs it into `target`, as [`twin::convert`] does.
    /// It is fastest on images whose stride is their width.
    ///
    /// [`twin::convert`]: crate::twin::convert
    pub fn convert<'a>(
        self,
        job: &mut Job<'a>,
        layer: impl Into<Source<'a, Rgba32>>,
        target: impl Into<Target<'a, Rgba16>>,
    ) -> Result<(), Error> {
        self.push_convert(job, Pass::new(layer.into(), target.into())?);
        Ok(())
    }

    pub(crate) fn push_convert<'a>(self, job: &mut Job<'a>, pass: Pass<'a, Rgba32, Rgba16>) {
        let Some((chunks, rest)) = split_gapless(pass).filter(|_| self.has_lfv) else {
            // SAFETY: the command is for these types.
            return unsafe { self.push_pass(job, Command::Convert, pass, 0) };
        };
        let [source, target, ..] = pass.words(job, 0);
        // SAFETY: the chunks are the start of the target, which was checked and lent.
        unsafe { self.push(job, Command::Stream, &[source, target, chunks]) };
        if rest != 0 {
            let done = chunks * CHUNK_PIXELS;
            let strides = pair(4 * rest, 2 * rest);
            let words = [source + 4 * done, target + 2 * done, strides, pair(rest, 1)];
            // SAFETY: this row is the rest of the target.
            unsafe { self.push(job, Command::Convert, &words) };
        }
    }

    /// For benchmarks: the transfers of [`Kernels::convert`] on whole surfaces, with no arithmetic.
    /// Each chunk of 384 pixels in `target` gets the first half of its source's bytes.
    pub fn move_only<'a>(
        self,
        job: &mut Job<'a>,
        layer: impl Into<Source<'a, Rgba32>>,
        target: impl Into<Target<'a, Rgba16>>,
    ) -> Result<(), Error> {
        let pass = Pass::new(layer.into(), target.into())?;
        let (chunks, _) = split_gapless(pass).ok_or(Error::Gaps)?;
        let [source, target, ..] = pass.words(job, 0);
        // SAFETY: the chunks are the start of the target, which was checked and lent.
        unsafe { self.push(job, Command::MoveOnly, &[source, target, chunks]) };
        Ok(())
    }

    /// Limits the colours of `layer` in place, to the [`CEILING`] or to the one given to
    /// [`Kernels::with_ceiling`].
    pub fn clamp<'a>(
        self,
        job: &mut Job<'a>,
        layer: impl Into<Target<'a, Rgba32>>,
    ) -> Result<(), Error> {
        let layer = layer.into();
        let pass = Pass::new(layer.source(), layer)?;
        let ceiling = u32::from(self.ceiling.unwrap_or(CEILING)) << 24;
        // SAFETY: the command is for these types.
        unsafe { self.push_pass(job, Command::Clamp, pass, ceiling) };
        Ok(())
    }

    /// Turns the Voodoo's colour format into the console's.
    pub fn convert_565<'a>(
        self,
        job: &mut Job<'a>,
        source: impl Into<Source<'a, Rgb565>>,
        target: impl Into<Target<'a, Rgba16>>,
    ) -> Result<(), Error> {
        let pass = Pass::new(source.into(), target.into())?;
        // SAFETY: the command is for these types.
        unsafe { self.push_pass(job, Command::Convert565, pass, 0) };
        Ok(())
    }

    /// Makes the Z buffer for a half-resolution layer: pixel (x, y) of `half` is pixel (2x, 2y) of
    /// `depth`, which is where the RDP samples it. An odd height is rounded up.
    pub fn reduce_depth<'a>(
        self,
        job: &mut Job<'a>,
        depth: impl Into<Source<'a, Depth16>>,
        half: impl Into<Target<'a, Depth16>>,
    ) -> Result<(), Error> {
        let (depth, half) = (depth.into(), half.into());
        check_size(
            "target",
            *half,
            (depth.width() / 2, depth.height().div_ceil(2)),
        )?;
        let pass = Pass::scaling(depth, half)?.apart()?;
        if !pass.is_empty() {
            let mut words = pass.words(job, 0);
            // Twice the stride skips the odd rows.
            words[2] += words[2] & 0xFFFF_0000;
            // SAFETY: the command writes the target, which was checked and lent.
            unsafe { self.push(job, Command::ReduceDepth, &words) };
        }
        Ok(())
    }
}

/// [`Kernels::convert`] on the CPU, for comparison. It stops at the end of the shorter slice.
pub fn convert_on_cpu(layer: &[Rgba32], target: &mut [Rgba16]) {
    for (target, pixel) in target.iter_mut().zip(layer) {
        // A channel above white has one of its top three bits set; that fills the low five.
        let bits = pixel.bits();
        let over = ((bits >> 5 & 0x0707_0700) + 0x1F1F_1F00) & 0x2020_2000;
        let bits = bits | (over - (over >> 5));
        let packed = bits >> 13 & 0xF800 | bits >> 10 & 0x07C0 | bits >> 7 & 0x003E | 1;
        *target = Rgba16::from_bits(packed as u16);
    }
}
