//! Exposure and bloom.

use core::cell::Cell;

use rcp::{Buffer, Fence, Job, Rgba16, Rgba32, Source, Target};

use crate::ceiling::brightest;
use crate::command::{Command, OVER_SCENE, Pass, check_size, pair};
use crate::{Error, Gain, Kernels, WHITE};

/// The microcode's means and thresholds have nine bits of fraction.
pub(crate) const LEVEL: u32 = 512;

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
    /// What is brighter than this after exposure glows. 31 is white, and a layer reaches 63.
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
    /// The halo is made before exposure, so the threshold is divided by it.
    pub(crate) fn layer_threshold(self) -> u16 {
        let exposure = u32::from(self.exposure.bits()).max(1);
        (u32::from(self.threshold) * LEVEL * 256 / exposure).min(0x7FFF) as u16
    }

    /// And the strength is multiplied by it.
    pub(crate) fn layer_strength(self) -> Gain {
        let product = u32::from(self.strength.bits()) * u32::from(self.exposure.bits()) / 256;
        Gain::from_bits(product.min(0xFFFF) as u16)
    }
}

/// Working memory for [`Kernels::bloom`], a thirteenth of the layer's. Jobs may share one.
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
        let stride = (usize::from(width) + 4).next_multiple_of(32);
        let rows = usize::from(height).div_ceil(4) + 9;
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
    /// The upper halves of eight sums, then the lower: RGBA of the even blocks and of the odd.
    sums: Buffer<u16>,
    blocks: Cell<u32>,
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
            blocks: Cell::new(0),
        }
    }

    /// The end of the last job that measured into it.
    pub fn fence(&self) -> Fence {
        self.sums.fence()
    }

    /// Red, green and blue, summed over the means of all 4x4 blocks, in 512ths of a level.
    pub fn sums(&mut self) -> [u64; 3] {
        let halves = self.sums.as_slice();
        let half = |index: usize| u64::from(u16::from_be(halves[index]));
        let lane = |lane: usize| half(lane) << 16 | half(lane + 8);
        [0, 1, 2].map(|channel| lane(channel) + lane(channel + 4))
    }

    /// The mean of red, green and blue before exposure: 1 is white, and a layer reaches about 2.
    pub fn average(&mut self) -> f32 {
        let levels = self.sums().iter().sum::<u64>() / u64::from(self.blocks.get().max(1));
        levels as u32 as f32 / (3 * LEVEL * u32::from(WHITE)) as f32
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
        self.push_compose(job, pass, base, 0, [exposure, Gain::ZERO]);
        Ok(())
    }

    /// As [`Kernels::expose`], with a halo that reaches about 16 pixels around bright parts.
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
        meter
            .blocks
            .set(u32::from(width / 4) * u32::from(height.div_ceil(4)));
        let halo = job.lend(halo.bytes.region()).bits();
        let words = [
            job.lend(layer.region()).bits(),
            halo,
            pair(layer.stride_bytes() as u16, bloom.layer_threshold()),
            pair(width, height),
            job.lend(meter.sums.region()).bits(),
        ];
        // SAFETY: the command writes the meter and a halo for this size, both just lent.
        unsafe { self.push(job, Command::Halo, &words) };
        let gains = [bloom.exposure, bloom.layer_strength()];
        self.push_compose(job, pass, base, halo, gains);
        Ok(())
    }

    fn push_compose<'a>(
        self,
        job: &mut Job<'a>,
        pass: Pass<'a, Rgba32, Rgba16>,
        base: Base,
        halo: u32,
        [exposure, strength]: [Gain; 2],
    ) {
        if !pass.is_empty() {
            let flags = if base == Base::Target { OVER_SCENE } else { 0 };
            let [source, target, strides, size] = pass.words(job, flags);
            let limit = brightest(self.ceiling.unwrap_or(u8::MAX), exposure);
            let halo = u32::from(limit) << 24 | halo;
            let gains = pair(exposure.bits(), strength.bits());
            // SAFETY: the command writes the target, which was checked and lent.
            unsafe {
                self.push(
                    job,
                    Command::Compose,
                    &[source, target, strides, size, halo, gains],
                )
            };
        }
    }
}
