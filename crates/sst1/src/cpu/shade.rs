//! The last stage: light, fog, blend and dither.

use super::batch::Batch;
use super::clear::Plane;
use super::lanes::{
    Ditherer, Iterated, Layout, Shaded, Texel, TexelLayout, modulate, move_bits, saturating_add,
    scale,
};
use super::program::Product;
use super::setup::Shading;
use super::texture::{Fields, Rgb565};
use crate::state::BlendFactor;
use crate::{Gradient, State};

/// Needs a batch that [`prepare`] has set up for the plane, with the fog iterator in range.
type Kernel = unsafe fn(&ShadeStage, [i64; 3], &[u8], &mut [u16], &Batch);

const LIGHT: u8 = 0;
const DECAL: u8 = 1;
const MODULATE: u8 = 2;
/// The same with texels that are not yet decoded.
const MODULATE_RGB565: u8 = 3;

/// The combined alpha: the texel's times a light. A missing texel counts as 255, which changes nothing.
#[derive(Clone, Copy, Debug)]
pub struct AlphaSource {
    pub missing_texel: u32,
}

impl AlphaSource {
    pub fn new(alpha: Product) -> Self {
        Self {
            missing_texel: if alpha.texel { 0 } else { 255 },
        }
    }

    /// `light` is from [`Placement::alpha`](super::setup::Placement::alpha).
    #[inline(always)]
    pub fn of(self, texel: u64, light: i64) -> u32 {
        (((texel >> Texel::ALPHA) as u32 & 255 | self.missing_texel) * (light >> 32) as u32) >> 8
    }
}

/// A blend weight that is the same for all channels: `base + (alpha & keep ^ flip)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Weight {
    base: u32,
    pub keep: u32,
    flip: u32,
}

impl Weight {
    /// Without alpha planes, so the destination's alpha is 255.
    pub fn new(factor: BlendFactor) -> Option<Self> {
        let (base, keep, flip) = match factor {
            BlendFactor::Zero => (0, 0, 0),
            BlendFactor::One | BlendFactor::DestinationAlpha => (256, 0, 0),
            BlendFactor::OneMinusDestinationAlpha => (1, 0, 0),
            BlendFactor::SourceAlpha => (1, 255, 0),
            BlendFactor::OneMinusSourceAlpha => (1, 255, 255),
            _ => return None,
        };
        Some(Self { base, keep, flip })
    }

    pub fn uses_alpha(&self) -> bool {
        self.keep != 0
    }

    #[inline(always)]
    fn of(self, alpha: u32) -> u64 {
        (self.base + (alpha & self.keep ^ self.flip)).into()
    }
}

/// Colouring, specialised for a state.
#[derive(Clone, Debug)]
pub struct ShadeStage {
    kernel: Kernel,
    /// For [`undecoded`](Batch::undecoded) texels.
    rgb565_kernel: Option<Kernel>,
    fogs: bool,
    blends: bool,
    pub ditherer: Ditherer,
    /// [`Shaded`], shifted down by 8.
    pub fog_color: u64,
    pub alpha: AlphaSource,
    pub weights: [Weight; 2],
    /// The low bits of the stored colour that dither subtraction sets, as [`Shaded`] lanes.
    pub subtracted: u64,
}

impl ShadeStage {
    pub fn new(state: &State, rgb: Product, alpha: Product, weights: Option<[Weight; 2]>) -> Self {
        let State { fbi, target, .. } = state;
        let (fogs, blends) = (fbi.fog.is_some(), weights.is_some());
        let [red, green, blue] = fbi.fog.map_or([0; 3], |fog| fog.color).map(u64::from);
        Self {
            kernel: match (rgb.texel, rgb.light) {
                (false, _) => choose::<LIGHT>(fogs, weights),
                (true, None) => choose::<DECAL>(fogs, weights),
                (true, Some(_)) => choose::<MODULATE>(fogs, weights),
            },
            ditherer: Ditherer::new::<Shaded>(fbi.dither, |row| target.row(row)),
            fog_color: Shaded::pack(red, green, blue) >> 8,
            alpha: AlphaSource::new(alpha),
            weights: weights.unwrap_or_default(),
            subtracted: fbi
                .blend
                .and_then(|blend| blend.subtract_dither)
                .map_or(0, |_| Shaded::pack(7, 3, 7)),
            rgb565_kernel: (rgb.texel && rgb.light.is_some() && !blends)
                .then(|| choose::<MODULATE_RGB565>(fogs, None)),
            fogs,
            blends,
        }
    }

    /// Whether it can take [`undecoded`](Batch::undecoded) texels.
    pub fn takes_rgb565(&self) -> bool {
        self.rgb565_kernel.is_some()
    }

    /// Colours the batch's runs, at which the iterators must be within their limits.
    #[inline(always)]
    pub fn run(
        &self,
        shading: &Shading,
        alpha: &Gradient<i64>,
        factors: &[u8],
        mut plane: Plane,
        batch: &mut Batch,
    ) {
        match (self.fogs, self.blends) {
            (false, false) => prepare([&shading.light], &mut plane, batch),
            (true, false) => prepare([&shading.light, &shading.fog], &mut plane, batch),
            (_, true) => prepare([&shading.light, &shading.fog, alpha], &mut plane, batch),
        }
        let kernel = self
            .rgb565_kernel
            .filter(|_| batch.undecoded != 0)
            .unwrap_or(self.kernel);
        // SAFETY: `prepare` has checked the segments. Within the limits, the fog iterator is an index of a factor.
        unsafe {
            kernel(
                self,
                [shading.light.dx, shading.fog.dx, alpha.dx],
                factors,
                plane.all_pixels(),
                batch,
            )
        }
    }

    /// `dither` is the pixel's offset, whose lanes hold the matrix entry from one bit below the channels.
    #[inline(always)]
    fn blend(&self, color: u64, alpha: u32, pixel: u16, dither: u64) -> u64 {
        let low_bits = !dither & Shaded::pack(7, 0, 7) | !dither >> 1 & Shaded::pack(0, 3, 0);
        let stored = move_bits(pixel.into(), 11, Shaded::RED + 3, 5)
            | move_bits(pixel.into(), 5, Shaded::GREEN + 2, 6)
            | move_bits(pixel.into(), 0, Shaded::BLUE + 3, 5)
            | low_bits & self.subtracted;
        saturating_add(
            scale(color, self.weights[0].of(alpha)),
            scale(stored, self.weights[1].of(alpha)),
        )
    }
}

/// Sets up a segment for each of the batch's runs, of which there must be some.
#[inline(never)]
#[cfg_attr(target_arch = "mips64", unsafe(link_section = ".text.hot.voodoo.2"))]
fn prepare<const N: usize>(gradients: [&Gradient<i64>; N], plane: &mut Plane, batch: &mut Batch) {
    #[cfg(target_arch = "mips64")]
    let total = super::vr4300::prepare::segments(gradients, plane, batch);
    #[cfg(not(target_arch = "mips64"))]
    let total = {
        let mut cursor = super::run::Cursor::new(gradients.map(|gradient| *gradient));
        let segments = batch.runs[..batch.count].iter().zip(&mut batch.segments);
        segments.fold(0, |total, (&run, segment)| {
            segment.start[..N].copy_from_slice(&cursor.at(run));
            segment.first = (plane.row_start(run.row()) + run.x()) as u32;
            segment.dither = (run.row() % 4 * 8 + run.end() % 4) as u16;
            segment.pixels = plane.pixels(run.row(), run.x()..run.end()).len() as u16;
            total + run.len()
        })
    };
    assert!((1..=Batch::TEXELS).contains(&total));
}

fn choose<const COLOR: u8>(fogs: bool, weights: Option<[Weight; 2]>) -> Kernel {
    #[cfg(target_arch = "mips64")]
    {
        use super::vr4300::shade::{blended, opaque, rgb565};
        let is = |weight, factor| {
            [factor, BlendFactor::One]
                .map(Weight::new)
                .contains(&Some(weight))
        };
        let common = |[source, stored]: [Weight; 2]| {
            is(source, BlendFactor::SourceAlpha) && is(stored, BlendFactor::OneMinusSourceAlpha)
        };
        match (COLOR, fogs, weights.map(common)) {
            (MODULATE, false, None) => return opaque::<false>,
            (MODULATE, true, None) => return opaque::<true>,
            (MODULATE, false, Some(true)) => return blended::<false>,
            (MODULATE, true, Some(true)) => return blended::<true>,
            (MODULATE_RGB565, false, None) => return rgb565::<false>,
            (MODULATE_RGB565, true, None) => return rgb565::<true>,
            _ => {}
        }
    }
    match (fogs, weights.is_some()) {
        (false, false) => kernel::<COLOR, false, false>,
        (false, true) => kernel::<COLOR, false, true>,
        (true, false) => kernel::<COLOR, true, false>,
        (true, true) => kernel::<COLOR, true, true>,
    }
}

fn kernel<const COLOR: u8, const FOGS: bool, const BLENDS: bool>(
    stage: &ShadeStage,
    steps: [i64; 3],
    factors: &[u8],
    plane: &mut [u16],
    batch: &Batch,
) {
    let (terms, dithers) = (stage.ditherer.terms(), stage.ditherer.table());
    let mut first = 0;
    for segment in &batch.segments[..batch.count] {
        let (own, [mut light, mut fog, mut alpha]) =
            (first..first + usize::from(segment.pixels), segment.start);
        first = own.end;
        let pixels = &mut plane[segment.first as usize..][..own.len()];
        let (row_dithers, x) = (usize::from(segment.dither) & 24, segment.first as usize);
        let texels = batch.texels.decoded[own.clone()]
            .iter()
            .zip(&batch.texels.stored[own]);
        for ((pixel, (&texel, &stored)), x) in pixels.iter_mut().zip(texels).zip(x..) {
            let dither = dithers[row_dithers + x % 4];
            let mut color = match COLOR {
                LIGHT => Shaded::convert::<Iterated>(light as u64),
                DECAL => Shaded::convert::<Texel>(texel),
                MODULATE => modulate(texel & Texel::RGB, light as u64),
                _ => modulate(Rgb565::rgb(stored), light as u64),
            };
            if FOGS {
                // Lanes may borrow from each other here, but each ends within 0..=0xFFFF.
                let weight = u64::from(factors[(fog >> 32) as usize]) + 1;
                color = color.wrapping_add(
                    stage
                        .fog_color
                        .wrapping_sub(color >> 8)
                        .wrapping_mul(weight),
                ) & Shaded::RGB;
            }
            if BLENDS {
                color = stage.blend(color, stage.alpha.of(texel, alpha), *pixel, dither);
            }
            *pixel = terms.pack::<Shaded>(color, dither);
            (light, fog, alpha) = (
                light.wrapping_add(steps[0]),
                fog.wrapping_add(steps[1]),
                alpha.wrapping_add(steps[2]),
            );
        }
    }
}
