//! The last stage: light, fog, blend and dither.

use super::batch::Batch;
use super::lanes::{
    Ditherer, Iterated, Layout, Shaded, Texel, TexelLayout, modulate, move_bits, saturating_add,
    scale,
};
use super::program::Product;
use super::run::{Cursor, Plane};
use super::setup::Shading;
use super::texture::{Fields, Rgb565};
use crate::state::{BlendFactor, Dither};
use crate::{Gradient, State};

/// Colours a batch, given the iterators for light, fog and alpha, and the fog factors.
type Kernel = fn(&ShadeStage, [&Gradient<i64>; 3], &[u8], Plane, &Batch);

const LIGHT: u8 = 0;
const DECAL: u8 = 1;
const MODULATE: u8 = 2;
/// The same with texels that are not yet decoded.
const MODULATE_RGB565: u8 = 3;

/// The combined alpha: the texel's times a light. A missing texel counts as 255, which changes nothing.
#[derive(Clone, Copy, Debug)]
pub struct AlphaSource {
    missing_texel: u32,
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
    keep: u32,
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
    ditherer: Ditherer,
    /// [`Shaded`], shifted down by 8.
    fog_color: u64,
    alpha: AlphaSource,
    weights: [Weight; 2],
    /// The low bits of the stored colour that dither subtraction sets, as [`Shaded`] lanes.
    subtracted: u64,
}

impl ShadeStage {
    pub fn new(state: &State, rgb: Product, alpha: Product, weights: Option<[Weight; 2]>) -> Self {
        let State { fbi, target, .. } = state;
        let (fogs, blends) = (fbi.fog.is_some(), weights.is_some());
        let [red, green, blue] = fbi.fog.map_or([0; 3], |fog| fog.color).map(u64::from);
        Self {
            kernel: match (rgb.texel, rgb.light) {
                (false, _) => choose::<LIGHT>(fogs, blends),
                (true, None) => choose::<DECAL>(fogs, blends),
                (true, Some(_)) => choose::<MODULATE>(fogs, blends),
            },
            ditherer: Ditherer::new::<Shaded>(fbi.dither, |row| target.row(row)),
            fog_color: Shaded::pack(red, green, blue) >> 8,
            alpha: AlphaSource::new(alpha),
            weights: weights.unwrap_or_default(),
            subtracted: fbi
                .blend
                .filter(|blend| blend.subtract_dither != Dither::Off)
                .map_or(0, |_| Shaded::pack(7, 3, 7)),
            rgb565_kernel: (rgb.texel && rgb.light.is_some() && !blends)
                .then(|| choose::<MODULATE_RGB565>(fogs, false)),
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
        plane: Plane,
        batch: &Batch,
    ) {
        let kernel = self
            .rgb565_kernel
            .filter(|_| batch.undecoded)
            .unwrap_or(self.kernel);
        kernel(
            self,
            [&shading.light, &shading.fog, alpha],
            factors,
            plane,
            batch,
        );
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

fn choose<const COLOR: u8>(fogs: bool, blends: bool) -> Kernel {
    match (fogs, blends) {
        (false, false) => kernel::<COLOR, false, false>,
        (false, true) => kernel::<COLOR, false, true>,
        (true, false) => kernel::<COLOR, true, false>,
        (true, true) => kernel::<COLOR, true, true>,
    }
}

fn kernel<const COLOR: u8, const FOGS: bool, const BLENDS: bool>(
    stage: &ShadeStage,
    gradients: [&Gradient<i64>; 3],
    factors: &[u8],
    mut plane: Plane,
    batch: &Batch,
) {
    let (terms, steps) = (
        stage.ditherer.terms(),
        gradients.map(|gradient| gradient.dx),
    );
    let mut cursor = Cursor::new(gradients.map(|gradient| *gradient));
    let mut first = 0;
    for &run in &batch.runs[..batch.count] {
        let (own, [mut light, mut fog, mut alpha]) = (first..first + run.len(), cursor.at(run));
        first = own.end;
        let pixels = plane.pixels(run.row(), run.x()..run.end());
        let dithers = stage.ditherer.offsets(run.row());
        let texels = batch.texels.decoded[own.clone()]
            .iter()
            .zip(&batch.texels.stored[own]);
        for ((pixel, (&texel, &stored)), x) in pixels.iter_mut().zip(texels).zip(run.x()..) {
            let dither = dithers[x % 4];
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
