//! The kernels that turn one image into another, pixel by pixel.

use rcp::{Depth16, Job, Rgb565, Rgba16, Rgba32, Source, Target};

use crate::command::{Command, Pass, check_size};
use crate::{Error, Kernels};

impl Kernels {
    /// Saturates `layer` at white and packs it into `target`, as [`twin::convert`] does.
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
        // SAFETY: the command is for these types.
        unsafe { self.push_pass(job, Command::Convert, pass, 0) };
    }

    /// Limits the colours of `layer` to the [`CEILING`](crate::CEILING), in place.
    pub fn clamp<'a>(
        self,
        job: &mut Job<'a>,
        layer: impl Into<Target<'a, Rgba32>>,
    ) -> Result<(), Error> {
        let layer = layer.into();
        let pass = Pass::new(layer.source(), layer)?;
        // SAFETY: the command is for these types.
        unsafe { self.push_pass(job, Command::Clamp, pass, 0) };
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
