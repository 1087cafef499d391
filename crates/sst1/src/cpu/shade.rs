//! The last stage: light, fog, blend and dither.

use super::lanes::{
    Ditherer, Iterated, Layout, Shaded, Texel, TexelLayout, modulate, move_bits, saturating_add,
    scale,
};
use super::program::Product;
use super::run::{Plane, Run};
use super::setup::Shading;
use super::w_float::WFloat;
use crate::State;
use crate::memory::FogEntry;
use crate::pipeline::{blend, fog};
use crate::state::{BlendFactor, FogSource};

type Kernel = fn(&ShadeStage, &Shading, &[FogEntry; 64], Plane, &[Run], &[u64]);

const LIGHT: u8 = 0;
const DECAL: u8 = 1;
const MODULATE: u8 = 2;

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

    /// `light` is from [`Shading::alpha`].
    #[inline(always)]
    pub fn of(self, texel: u64, light: i64) -> u32 {
        (((texel >> Texel::ALPHA) as u32 & 255 | self.missing_texel) * (light >> 12) as u32) >> 8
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
    ditherer: Ditherer,
    /// [`Shaded`], shifted down by 8.
    fog_color: u64,
    alpha: AlphaSource,
    weights: [Weight; 2],
    /// The low bits that dither subtraction gives the stored colour, by buffer row and column.
    stored_low_bits: [[u8; 4]; 4],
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
            stored_low_bits: fbi.blend.map_or_else(Default::default, |settings| {
                [0, 1, 2, 3].map(|row| {
                    [0, 1, 2, 3].map(|x| blend::widen_stored(&settings, 0, x, target.row(row))[0])
                })
            }),
        }
    }

    /// Colours `runs`; `texels` has one for each of their pixels.
    #[inline(always)]
    pub fn run(
        &self,
        shading: &Shading,
        fog_table: &[FogEntry; 64],
        plane: Plane,
        runs: &[Run],
        texels: &[u64],
    ) {
        (self.kernel)(self, shading, fog_table, plane, runs, texels);
    }

    #[inline(always)]
    fn blend(&self, color: u64, alpha: u32, pixel: u16, low_bits: u8) -> u64 {
        let (pixel, low_bits) = (u64::from(pixel), u64::from(low_bits));
        let stored = move_bits(pixel, 11, Shaded::RED + 3, 5)
            | move_bits(pixel, 5, Shaded::GREEN + 2, 6)
            | move_bits(pixel, 0, Shaded::BLUE + 3, 5)
            | Shaded::pack(low_bits, low_bits >> 1, low_bits);
        saturating_add(
            scale(color, self.weights[0].of(alpha)),
            scale(stored, self.weights[1].of(alpha)),
        )
    }
}

fn choose<const COLOR: u8>(fog: Option<FogSource>, blends: bool) -> Kernel {
    match (fog, blends) {
        (None, false) => kernel::<COLOR, NO_FOG, false>,
        (None, true) => kernel::<COLOR, NO_FOG, true>,
        (Some(FogSource::Table), false) => kernel::<COLOR, TABLE_FOG, false>,
        (Some(FogSource::Table), true) => kernel::<COLOR, TABLE_FOG, true>,
        (Some(_), false) => kernel::<COLOR, LINEAR_FOG, false>,
        (Some(_), true) => kernel::<COLOR, LINEAR_FOG, true>,
    }
}

fn kernel<const COLOR: u8, const FOG: u8, const BLEND: bool>(
    stage: &ShadeStage,
    shading: &Shading,
    fog_table: &[FogEntry; 64],
    mut plane: Plane,
    runs: &[Run],
    mut texels: &[u64],
) {
    let terms = stage.ditherer.terms();
    let mut w_float = WFloat::new(0);
    for &run in runs {
        let (x, row) = (run.x(), run.row());
        let start = |gradient: &crate::Gradient<i64>| gradient.at(x as i32, row as i32);
        let (mut light, mut fog, mut alpha) = (
            start(&shading.light),
            start(&shading.fog),
            start(&shading.alpha),
        );
        let offsets = stage.ditherer.row(row);
        let own_texels;
        (own_texels, texels) = texels.split_at(run.len());
        for ((pixel, &texel), x) in plane.run(run).iter_mut().zip(own_texels).zip(x..) {
            let mut color = match COLOR {
                LIGHT => Shaded::convert::<Iterated>(light as u64),
                DECAL => Shaded::convert::<Texel>(texel),
                _ => modulate(texel, light as u64),
            };
            if FOG != NO_FOG {
                let factor = match FOG {
                    TABLE_FOG => fog::table_factor(fog_table, w_float.of(fog) as u16).into(),
                    _ => fog >> 20,
                };
                // Lanes may borrow from each other here, but each ends within 0..=0xFFFF.
                let change = stage
                    .fog_color
                    .wrapping_sub(color >> 8)
                    .wrapping_mul(factor as u64 + 1);
                color = color.wrapping_add(change) & Shaded::RGB;
            }
            if BLEND {
                color = stage.blend(
                    color,
                    stage.alpha.of(texel, alpha),
                    *pixel,
                    stage.stored_low_bits[row & 3][x & 3],
                );
            }
            *pixel = terms.pack::<Shaded>(color, offsets[x & 3]);
            light = light.wrapping_add(shading.light.dx);
            fog = fog.wrapping_add(shading.fog.dx);
            alpha = alpha.wrapping_add(shading.alpha.dx);
        }
    }
}
