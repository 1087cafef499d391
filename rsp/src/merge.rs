//! The kernels that blend a layer into a 16-bit scene.

use rcp::{Job, Rect, Rgba16, Rgba32, Source, Target};

use crate::command::{Command, Pass, QUARTER, SUBTRACT, check_size, pair, size};
use crate::{Error, Kernels};

/// How a layer F joins a scene B, channel by channel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Blend {
    /// B + F, which stops at white.
    #[default]
    Add,
    /// B - F, which stops at black.
    Subtract,
    /// B + F / 4, which stops at white. F is read under the [`CEILING`](crate::CEILING).
    AddQuarter,
}

impl Blend {
    const fn flags(self) -> u32 {
        match self {
            Self::Add => 0,
            Self::Subtract => SUBTRACT,
            Self::AddQuarter => QUARTER,
        }
    }
}

impl Kernels {
    /// Blends `layer` into `scene`, which has the same size, as [`twin::merge`] does.
    ///
    /// [`twin::merge`]: crate::twin::merge
    #[inline]
    pub fn merge<'a>(
        self,
        job: &mut Job<'a>,
        layer: impl Into<Source<'a, Rgba32>>,
        scene: impl Into<Target<'a, Rgba16>>,
        blend: Blend,
    ) -> Result<(), Error> {
        let pass = Pass::new(layer.into(), scene.into())?;
        // SAFETY: the command is for these types.
        unsafe { self.push_pass(job, Command::Merge, pass, blend.flags()) };
        Ok(())
    }

    /// Blends a half-resolution `layer` into the part `rect` of `scene`.
    ///
    /// It converts what it needs of the layer into `packed`, a scratch image of the layer's size,
    /// and goes on as [`Kernels::upsample`], whose rules for sizes apply.
    pub fn merge_half<'a>(
        self,
        job: &mut Job<'a>,
        layer: impl Into<Source<'a, Rgba32>>,
        packed: impl Into<Target<'a, Rgba16>>,
        scene: impl Into<Target<'a, Rgba16>>,
        rect: Rect,
        blend: Blend,
    ) -> Result<(), Error> {
        let (layer, packed, scene) = (layer.into(), packed.into(), scene.into());
        check_size("layer", layer, half_size(scene))?;
        let (upsample, read) = plan_upsample(packed.source(), scene, rect)?;
        let convert = Pass::new(layer.sub(read)?, packed.sub(read)?)?;
        match blend {
            // SAFETY: the command is for these types.
            Blend::AddQuarter => unsafe { self.push_pass(job, Command::Convert, convert, QUARTER) },
            Blend::Add | Blend::Subtract => self.push_convert(job, convert),
        }
        self.push_upsample(job, upsample, blend.flags() & SUBTRACT);
        Ok(())
    }

    /// Doubles `half` as [`twin::upsample`] does, and adds it to or subtracts it from the part
    /// `rect` of `scene`.
    ///
    /// Both are whole images, so that rectangles join without seams. `half` has half the scene's
    /// size, rounded up. `rect` has a left edge and a width that are multiples of 8, and an even top.
    ///
    /// [`twin::upsample`]: crate::twin::upsample
    pub fn upsample<'a>(
        self,
        job: &mut Job<'a>,
        half: impl Into<Source<'a, Rgba16>>,
        scene: impl Into<Target<'a, Rgba16>>,
        rect: Rect,
        blend: Blend,
    ) -> Result<(), Error> {
        if blend == Blend::AddQuarter {
            return Err(Error::QuarterOfPacked);
        }
        let (pass, _) = plan_upsample(half.into(), scene.into(), rect)?;
        self.push_upsample(job, pass, blend.flags());
        Ok(())
    }

    fn push_upsample<'a>(self, job: &mut Job<'a>, pass: Pass<'a, Rgba16, Rgba16>, flags: u32) {
        if !pass.is_empty() {
            let [source, target, strides, target_size] = pass.words(job, flags);
            let (width, height) = size(pass.source);
            let words = [source, target, strides, target_size, pair(width, height)];
            // SAFETY: the command writes the target, which was checked and lent.
            unsafe { self.push(job, Command::Upsample, &words) };
        }
    }
}

fn half_size(scene: Target<'_, Rgba16>) -> (u16, u16) {
    (scene.width().div_ceil(2), scene.height().div_ceil(2))
}

/// The pass, and the part of `half` that it reads: a DMA step and a row more than half of `rect`.
fn plan_upsample<'a>(
    half: Source<'a, Rgba16>,
    scene: Target<'a, Rgba16>,
    rect: Rect,
) -> Result<(Pass<'a, Rgba16, Rgba16>, Rect), Error> {
    check_size("half-size image", half, half_size(scene))?;
    let target = scene.sub(rect)?;
    let read = if rect.is_empty() {
        Rect::default()
    } else if (rect.x | rect.width).is_multiple_of(8) && rect.y.is_multiple_of(2) {
        let (x, y) = (rect.x / 2, rect.y / 2);
        let width = (rect.width / 2 + 4).min(half.width() - x);
        Rect::new(x, y, width, (rect.height / 2 + 1).min(half.height() - y))
    } else {
        return Err(Error::HalfRect(rect));
    };
    Ok((Pass::scaling(half.sub(read)?, target)?.apart()?, read))
}
