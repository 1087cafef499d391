//! Choosing stages for a render state.

use super::depth::DepthStage;
use super::gouraud::GouraudStage;
use super::lanes::{Ditherer, Iterated};
use super::limits::Limits;
use super::reject::RejectStage;
use super::shade::{ShadeStage, Weight};
use crate::state::{Combine, FogSource, LocalAlpha, LocalColor, Source};
use crate::{Color, State};

/// A combiner's input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Iterated,
    Constant(Color),
    Texel,
}

/// What the common combine words come to: the texel, a light, or their product.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Product {
    pub texel: bool,
    /// Never [`Operand::Texel`].
    pub light: Option<Operand>,
}

impl Product {
    const UNUSED: Self = Self {
        texel: false,
        light: None,
    };

    fn of(word: &Combine, is_alpha: bool, other: Operand, local: Option<Operand>) -> Option<Self> {
        Some(match other {
            _ if word.passes_local() => Self {
                texel: false,
                light: Some(local?),
            },
            Operand::Texel if word.passes_other() => Self {
                texel: true,
                light: None,
            },
            Operand::Texel if word.modulates(is_alpha) => Self {
                texel: true,
                light: Some(local?),
            },
            _ if word.passes_other() => Self {
                texel: false,
                light: Some(other),
            },
            _ => return None,
        })
    }
}

/// The fast stages for the FBI's state.
#[derive(Clone, Debug)]
pub struct Program {
    pub rgb: Product,
    pub alpha: Product,
    /// Whether any stage looks at texels.
    pub textured: bool,
    /// Tests, and also writes unless `reject` has a say.
    pub depth: DepthStage,
    pub limits: Limits,
    /// The depth bias if the depth is the W float, otherwise zero.
    pub w_bias: i16,
    pub reject: Option<RejectStage>,
    /// `None` if colour is masked.
    pub shade: Option<ShadeStage>,
    /// Does the work of all the others, where it can.
    pub gouraud: Option<GouraudStage>,
    /// Every pixel that passes the depth test hides what was there.
    pub opaque: bool,
}

impl Program {
    /// `None` if the state needs the general path.
    pub fn new(state: &State, fog_stays_in_range: bool) -> Option<Self> {
        let State { fbi, target, tmu } = state;
        let fog_is_common = fbi.fog.is_none_or(|fog| match fog.source {
            _ if fog.drop_incoming => false,
            FogSource::Table => fog_stays_in_range,
            source => source != FogSource::Constant,
        });
        if fbi.stipple.is_some()
            || fbi.alpha_planes
            || fbi.alpha_mask
            || fbi.depth.constant.is_some()
            || !fog_is_common
        {
            return None;
        }
        let blend = match fbi.blend {
            Some(blend) => Some([Weight::new(blend.source)?, Weight::new(blend.destination)?]),
            None => None,
        };

        let path = &fbi.path;
        let other = |source| match source {
            Source::Iterated => Operand::Iterated,
            Source::Texture if tmu.is_some() => Operand::Texel,
            Source::Constant => Operand::Constant(path.color1),
            Source::Texture | Source::Zero => Operand::Constant(Color::ZERO),
        };
        if fbi.chroma_key.is_some() && other(path.other_rgb) != Operand::Texel {
            return None;
        }
        let local_rgb = match path.local_rgb {
            LocalColor::Iterated => Some(Operand::Iterated),
            LocalColor::Color0 => Some(Operand::Constant(path.color0)),
            LocalColor::ByTextureAlpha => None,
        };
        let local_alpha = match path.local_alpha {
            LocalAlpha::Iterated => Some(Operand::Iterated),
            LocalAlpha::Color0 => Some(Operand::Constant(path.color0)),
            LocalAlpha::Z | LocalAlpha::Zero => None,
        };
        let rgb = Product::of(&path.rgb, false, other(path.other_rgb), local_rgb)?;
        let alpha = if fbi.alpha_test.is_some() || blend.iter().flatten().any(Weight::uses_alpha) {
            Product::of(&path.alpha, true, other(path.other_alpha), local_alpha)?
        } else {
            Product::UNUSED
        };

        let reject = RejectStage::new(fbi, alpha);
        let early_write = fbi.write_aux && reject.is_none();
        let opaque = fbi.write_color && blend.is_none() && reject.is_none();
        let is_gouraud = opaque && !rgb.texel && fbi.fog.is_none() && fbi.write_aux;
        Some(Self {
            rgb,
            alpha,
            textured: rgb.texel || alpha.texel || fbi.chroma_key.is_some(),
            depth: DepthStage {
                test: fbi.depth.test,
                write: early_write,
            },
            limits: Limits::new(state, rgb.light, alpha.light),
            w_bias: if fbi.depth.from_w { fbi.depth.bias } else { 0 },
            reject,
            shade: fbi
                .write_color
                .then(|| ShadeStage::new(state, rgb, alpha, blend)),
            gouraud: is_gouraud.then(|| {
                let ditherer = Ditherer::new::<Iterated>(fbi.dither, |row| target.row(row));
                GouraudStage::new(fbi.depth.test, ditherer)
            }),
            opaque,
        })
    }
}
