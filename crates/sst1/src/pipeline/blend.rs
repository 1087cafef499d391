//! Blending with the stored pixel.

use super::dither;
use crate::Color;
use crate::color::clamp8;
use crate::state::{Blend, BlendFactor, Dither};

/// The stored pixel as the blender sees it.
#[derive(Clone, Copy, Debug)]
pub struct Destination {
    /// From [`widen_stored`].
    pub rgb: [u8; 3],
    /// The whole aux value with alpha planes, otherwise 255.
    pub alpha: u16,
}

/// Shifts the RGB565 `pixel` at (`x`, `y`) up to eight bits, less its dither if that is asked for.
#[inline]
pub fn widen_stored(blend: &Blend, pixel: u16, x: i32, y: i32) -> [u8; 3] {
    let rest = match blend.subtract_dither {
        Dither::Off => 0,
        matrix => 15 - dither::entry(matrix, x, y),
    };
    [
        (pixel >> 8) as u8 & 0xF8 | rest >> 1,
        (pixel >> 3) as u8 & 0xFC | rest >> 2,
        (pixel << 3) as u8 | rest >> 1,
    ]
}

/// Blends `source`, whose colour was `before_fog`, with the destination.
pub fn apply(blend: &Blend, source: Color, before_fog: [u8; 3], destination: Destination) -> Color {
    let (source_alpha, destination_alpha) = (i32::from(source.alpha), i32::from(destination.alpha));
    let rgb = core::array::from_fn(|index| {
        let (new, old) = (
            i32::from(source.rgb[index]),
            i32::from(destination.rgb[index]),
        );
        let weight = |factor, opposite: i32, special: i32| match factor {
            BlendFactor::Zero => 0,
            BlendFactor::SourceAlpha => source_alpha + 1,
            BlendFactor::OppositeColor => opposite + 1,
            BlendFactor::DestinationAlpha => destination_alpha + 1,
            BlendFactor::One => 256,
            BlendFactor::OneMinusSourceAlpha => 256 - source_alpha,
            BlendFactor::OneMinusOppositeColor => 256 - opposite,
            BlendFactor::OneMinusDestinationAlpha => 256 - destination_alpha,
            BlendFactor::SaturateOrUnfogged => special + 1,
        };
        let new_weight = weight(blend.source, old, source_alpha.min(256 - destination_alpha));
        let old_weight = weight(blend.destination, new, before_fog[index].into());
        clamp8(((new * new_weight) >> 8) + ((old * old_weight) >> 8))
    });
    let alpha = i32::from(blend.add_source_alpha) * source_alpha
        + i32::from(blend.add_destination_alpha) * destination_alpha;
    Color {
        rgb,
        alpha: clamp8(alpha),
    }
}
