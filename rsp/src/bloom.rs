//! Exposure and bloom.

use core::cell::Cell;

use rcp::{Buffer, Fence, Job, Rgba16, Rgba32, Source, Target};

use crate::ceiling::{before_exposure, brightest};
use crate::command::{Command, OVER_SCENE, Pass, check_size, pair};
use crate::{CEILING, Error, Gain, Kernels, WHITE};

/// The meter takes 4 pixels of a block, so one level of one pixel is this many 512ths of its mean.
pub(crate) const SAMPLE_WEIGHT: u64 = 128;

/// What an exposed layer is added to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    /// Nothing: the layer holds the whole scene, and replaces the target.
    Black,
    /// The scene that is in the target.
    Target,
}

/// The look of a bloom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bloom {
    /// Scales the layer first.
    pub exposure: Gain,
    /// What is brighter than this after exposure glows. 31 is white.
    pub threshold: u8,
    /// Scales the halo. The product with the exposure stops at [`Gain::MAX`].
    pub strength: Gain,
}

impl Default for Bloom {
    /// A clear halo around bright sprites, at an unchanged exposure.
    fn default() -> Self {
        Self {
            exposure: Gain::ONE,
            threshold: 12,
            strength: Gain::from_bits(512),
        }
    }
}

impl Bloom {
    /// The halo is made before exposure, so the threshold is divided by it. In quarters of a level.
    pub(crate) fn layer_threshold(self) -> u16 {
        let exposure = u32::from(self.exposure.bits()).max(1);
        (u32::from(self.threshold) * 4 * 256 / exposure).min(4 * 255) as u16
    }

    /// The most of a channel that feeds the halo: twice white, before exposure or after it.
    pub(crate) fn layer_ceiling(self, ceiling: u8) -> u8 {
        before_exposure(CEILING, self.exposure).min(ceiling)
    }

    /// And the strength is multiplied by it.
    pub(crate) fn layer_strength(self) -> Gain {
        let product = u32::from(self.strength.bits()) * u32::from(self.exposure.bits()) / 256;
        Gain::from_bits(product.min(0xFFFF) as u16)
    }
}

/// Working memory for [`Kernels::bloom`], a sixth of the layer's. Jobs may share one.
pub struct Halo {
    bytes: Buffer<u8>,
    size: (u16, u16),
}

impl Halo {
    /// The widest layer that can be bloomed.
    pub const MAX_WIDTH: u16 = 720;

    /// For layers of this size.
    pub fn new(width: u16, height: u16) -> Result<Self, Error> {
        if !(4..=Self::MAX_WIDTH).contains(&width) || !width.is_multiple_of(4) || height == 0 {
            return Err(Error::BloomSize(width, height));
        }
        // The microcode relies on the last four rows being zero.
        let stride = (2 * usize::from(width) + 8).next_multiple_of(64);
        let rows = usize::from(height).div_ceil(4) + 8;
        Ok(Self {
            bytes: Buffer::try_new(stride * rows)?,
            size: (width, height),
        })
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        self.bytes.len()
    }
}

/// Receives a layer's average brightness. Reading waits for the job, so alternate between two to
/// steer the exposure without stalling.
pub struct Meter {
    /// The upper halves of eight sums, then the lower: RGBA of the even columns and of the odd.
    sums: Buffer<u16>,
    pixels: Cell<u32>,
}

impl Default for Meter {
    fn default() -> Self {
        Self::new()
    }
}

impl Meter {
    /// One that reads zero.
    pub fn new() -> Self {
        Self {
            sums: Buffer::new(16),
            pixels: Cell::new(0),
        }
    }

    /// The end of the last job that measured into it.
    pub fn fence(&self) -> Fence {
        self.sums.fence()
    }

    /// Red, green and blue, summed over the means of all 4x4 blocks, in 512ths of a level. Four
    /// pixels stand for each block, taken equally from every row and column of the layer.
    pub fn sums(&mut self) -> [u64; 3] {
        let halves = self.sums.as_slice();
        let half = |index: usize| u64::from(u16::from_be(halves[index]));
        let lane = |lane: usize| half(lane) << 16 | half(lane + 8);
        [0, 1, 2].map(|channel| (lane(channel) + lane(channel + 4)) * SAMPLE_WEIGHT)
    }

    /// The mean of red, green and blue before exposure: 1 is white. A channel counts as at most
    /// twice white, before exposure or after it.
    pub fn average(&mut self) -> f32 {
        let levels = self.sums().iter().sum::<u64>() * 16 / u64::from(self.pixels.get().max(1));
        levels as u32 as f32 / (3 * 512 * u32::from(WHITE)) as f32
    }
}

impl Kernels {
    /// Scales `layer` by `exposure`, adds it to `base` and packs it into `target`.
    pub fn expose<'a>(
        self,
        job: &mut Job<'a>,
        layer: impl Into<Source<'a, Rgba32>>,
        target: impl Into<Target<'a, Rgba16>>,
        base: Base,
        exposure: Gain,
    ) -> Result<(), Error> {
        let pass = Pass::new(layer.into(), target.into())?;
        self.push_compose(job, pass, base, 0, exposure);
        Ok(())
    }

    /// As [`Kernels::expose`], with a halo that reaches about 20 pixels around bright parts.
    /// `meter` gets the layer's brightness. [`twin::Bloomed`] has the arithmetic.
    ///
    /// [`twin::Bloomed`]: crate::twin::Bloomed
    #[expect(clippy::too_many_arguments, reason = "each has a type of its own")]
    pub fn bloom<'a>(
        self,
        job: &mut Job<'a>,
        layer: impl Into<Source<'a, Rgba32>>,
        target: impl Into<Target<'a, Rgba16>>,
        base: Base,
        bloom: Bloom,
        halo: &'a Halo,
        meter: &'a Meter,
    ) -> Result<(), Error> {
        let layer = layer.into();
        check_size("layer for this halo", layer, halo.size)?;
        let pass = Pass::new(layer, target.into())?;
        let (width, height) = halo.size;
        meter.pixels.set(u32::from(width) * u32::from(height));
        // The microcode compares with a channel << 7.
        let threshold = bloom.layer_threshold() << 5;
        let ceiling = u16::from(bloom.layer_ceiling(self.ceiling.unwrap_or(u8::MAX))) << 7;
        let halo = job.lend(halo.bytes.region()).bits();
        let words = [
            job.lend(layer.region()).bits(),
            halo,
            pair(layer.stride_bytes() as u16, threshold),
            pair(width, height),
            job.lend(meter.sums.region()).bits(),
            pair(ceiling, bloom.layer_strength().bits()),
        ];
        // SAFETY: the command writes the meter and a halo for this size, both just lent.
        unsafe { self.push(job, Command::Halo, &words) };
        self.push_compose(job, pass, base, halo, bloom.exposure);
        Ok(())
    }

    /// `halo` is an address, or zero for none.
    fn push_compose<'a>(
        self,
        job: &mut Job<'a>,
        pass: Pass<'a, Rgba32, Rgba16>,
        base: Base,
        halo: u32,
        exposure: Gain,
    ) {
        if !pass.is_empty() {
            let flags = if base == Base::Target { OVER_SCENE } else { 0 };
            let [source, target, strides, size] = pass.words(job, flags);
            let limit = brightest(self.ceiling.unwrap_or(u8::MAX), exposure);
            let exposure = pair(exposure.bits(), limit.into());
            // SAFETY: the command writes the target, which was checked and lent.
            unsafe {
                self.push(
                    job,
                    Command::Compose,
                    &[source, target, strides, size, halo, exposure],
                )
            };
        }
    }
}
