//! The last stage: light, fog, blend and dither.

use super::clear::Plane;
use super::lanes::{
    Ditherer, Iterated, Layout, Shaded, Texel, TexelLayout, modulate, move_bits, saturating_add,
    scale,
};
use super::program::Product;
use super::run::Run;
use super::setup::Shading;
use super::texture::{Fields, Rgb565, Texels};
use crate::memory::FogEntry;
use crate::pipeline::fog;
use crate::state::{BlendFactor, FogSource};
use crate::{Gradient, State};

type Kernel = fn(&ShadeStage, &Shading, &Gradient<i64>, &[FogEntry; 64], Plane, &[Run], &Texels);

const LIGHT: u8 = 0;
const DECAL: u8 = 1;
const MODULATE: u8 = 2;
/// The same with texels that are not yet decoded.
const MODULATE_RGB565: u8 = 3;

const NO_FOG: u8 = 0;
const TABLE_FOG: u8 = 1;
const LINEAR_FOG: u8 = 2;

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
#[derive(Clone, Copy, Debug, Default)]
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
    /// For [`Texels::undecoded`].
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
        let (fog_source, blends) = (fbi.fog.map(|fog| fog.source), weights.is_some());
        let [red, green, blue] = fbi.fog.map_or([0; 3], |fog| fog.color).map(u64::from);
        Self {
            kernel: match (rgb.texel, rgb.light) {
                (false, _) => choose::<LIGHT>(fog_source, blends),
                (true, None) => choose::<DECAL>(fog_source, blends),
                (true, Some(_)) => choose::<MODULATE>(fog_source, blends),
            },
            ditherer: Ditherer::new::<Shaded>(fbi.dither, |row| target.row(row)),
            fog_color: Shaded::pack(red, green, blue) >> 8,
            alpha: AlphaSource::new(alpha),
            weights: weights.unwrap_or_default(),
            subtracted: fbi
                .blend
                .and_then(|blend| blend.subtract_dither)
                .map_or(0, |_| Shaded::pack(7, 3, 7)),
            rgb565_kernel: (rgb.texel && rgb.light.is_some() && !blends).then(
                || match fog_source {
                    None => hot_kernel::<MODULATE_RGB565, NO_FOG, false> as Kernel,
                    Some(FogSource::Table) => hot_kernel::<MODULATE_RGB565, TABLE_FOG, false>,
                    Some(_) => kernel::<MODULATE_RGB565, LINEAR_FOG, false>,
                },
            ),
        }
    }

    /// Whether it can take [`Texels::undecoded`].
    pub fn takes_rgb565(&self) -> bool {
        self.rgb565_kernel.is_some()
    }

    /// Colours `runs`.
    #[inline(always)]
    pub fn run(
        &self,
        shading: &Shading,
        alpha: &Gradient<i64>,
        fog_table: &[FogEntry; 64],
        plane: Plane,
        runs: &[Run],
        texels: &Texels,
    ) {
        let kernel = self
            .rgb565_kernel
            .filter(|_| texels.undecoded)
            .unwrap_or(self.kernel);
        kernel(self, shading, alpha, fog_table, plane, runs, texels);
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

fn choose<const COLOR: u8>(fog: Option<FogSource>, blends: bool) -> Kernel {
    match (fog, blends) {
        (None, false) if COLOR == MODULATE => hot_kernel::<MODULATE, NO_FOG, false>,
        (Some(FogSource::Table), false) if COLOR == MODULATE => {
            hot_kernel::<MODULATE, TABLE_FOG, false>
        }
        (Some(FogSource::Table), true) if COLOR == MODULATE => {
            hot_kernel::<MODULATE, TABLE_FOG, true>
        }
        (None, false) => kernel::<COLOR, NO_FOG, false>,
        (None, true) => kernel::<COLOR, NO_FOG, true>,
        (Some(FogSource::Table), false) => kernel::<COLOR, TABLE_FOG, false>,
        (Some(FogSource::Table), true) => kernel::<COLOR, TABLE_FOG, true>,
        (Some(_), false) => kernel::<COLOR, LINEAR_FOG, false>,
        (Some(_), true) => kernel::<COLOR, LINEAR_FOG, true>,
    }
}

/// The commonest kernels lie next to the texture stage, where neither can evict the other.
#[cfg_attr(target_arch = "mips64", unsafe(link_section = ".text.hot.voodoo.4"))]
fn hot_kernel<const COLOR: u8, const FOG: u8, const BLEND: bool>(
    stage: &ShadeStage,
    shading: &Shading,
    alpha: &Gradient<i64>,
    fog_table: &[FogEntry; 64],
    plane: Plane,
    runs: &[Run],
    texels: &Texels,
) {
    kernel::<COLOR, FOG, BLEND>(stage, shading, alpha, fog_table, plane, runs, texels);
}

#[inline(always)]
fn kernel<const COLOR: u8, const FOG: u8, const BLEND: bool>(
    stage: &ShadeStage,
    shading: &Shading,
    alpha: &Gradient<i64>,
    fog_table: &[FogEntry; 64],
    mut plane: Plane,
    runs: &[Run],
    texels: &Texels,
) {
    let terms = stage.ditherer.terms();
    let steps = (shading.light.dx, shading.fog.dx, alpha.dx);
    let mut first = 0;
    for &run in runs {
        let start = |gradient: &Gradient<i64>| gradient.at(run.x() as i32, run.row() as i32);
        let (mut light, mut fog, mut alpha) =
            (start(&shading.light), start(&shading.fog), start(alpha));
        let [mut dither, mut next_dither] = stage.ditherer.offsets(run.row(), run.x());
        let pixels = plane.pixels(run.row(), run.x()..run.end());
        let own = first..first + pixels.len();
        first = own.end;
        for ((pixel, &texel), &stored) in pixels
            .iter_mut()
            .zip(&texels.decoded[own.clone()])
            .zip(&texels.stored[own])
        {
            let mut color = match COLOR {
                LIGHT => Shaded::convert::<Iterated>(light as u64),
                DECAL => Shaded::convert::<Texel>(texel),
                MODULATE => modulate(texel & Texel::RGB, light as u64),
                _ => modulate(Rgb565::rgb(stored), light as u64),
            };
            if FOG != NO_FOG {
                let factor = match FOG {
                    TABLE_FOG => fog::table_factor(fog_table, (fog >> 32) as u16).into(),
                    _ => fog >> 32,
                };
                // Lanes may borrow from each other here, but each ends within 0..=0xFFFF.
                let change = stage
                    .fog_color
                    .wrapping_sub(color >> 8)
                    .wrapping_mul(factor as u64 + 1);
                color = color.wrapping_add(change) & Shaded::RGB;
            }
            if BLEND {
                color = stage.blend(color, stage.alpha.of(texel, alpha), *pixel, dither);
            }
            *pixel = terms.pack::<Shaded>(color, dither);
            [dither, next_dither] = [next_dither, terms.next_pair([dither; 2])[0]];
            (light, fog, alpha) = (
                light.wrapping_add(steps.0),
                fog.wrapping_add(steps.1),
                alpha.wrapping_add(steps.2),
            );
        }
    }
}
