//! Fog.

use super::Fragment;
use crate::color::clamp8;
use crate::memory::FogEntry;
use crate::state::{Fog, FogSource};

/// The table's factor for a W float. A large delta can take it past 255, up to 318.
#[inline]
pub fn table_factor(table: &[FogEntry; 64], w_float: u16) -> i32 {
    let entry = table[usize::from(w_float >> 10)];
    i32::from(entry.factor) + ((i32::from(entry.delta) * i32::from(w_float >> 2 & 255)) >> 10)
}

/// Fogs `rgb`.
pub fn apply(fog: &Fog, table: &[FogEntry; 64], fragment: &Fragment, rgb: [u8; 3]) -> [u8; 3] {
    let factor = match fog.source {
        FogSource::Table => Some(table_factor(table, fragment.w_float)),
        FogSource::Alpha => Some(fragment.iterated.alpha.into()),
        FogSource::Z => Some((fragment.z >> 8).into()),
        FogSource::Constant => None,
    };
    core::array::from_fn(|index| {
        let incoming = if fog.drop_incoming {
            0
        } else {
            i32::from(rgb[index])
        };
        let color = i32::from(fog.color[index]);
        clamp8(incoming + factor.map_or(color, |factor| ((color - incoming) * (factor + 1)) >> 8))
    })
}
