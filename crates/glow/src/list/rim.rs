//! How fast a soft texture brightens from its rim inwards.
//!
//! A flare is dark at its edges, so it adds little to the guard's cells that only its edges reach.
//! One number says how little: see [`Look::rim`](rsp::sprites::Look::rim).

use alloc::vec::Vec;

use rcp::{Rect, Rgba32};
use rdpq::{Filter, Texture};

/// Textures past this many count at their peak everywhere, rather than be measured every frame.
const MOST_KNOWN: usize = 64;
/// The blender drops this much, so a rim that is no brighter adds nothing.
const DARK: u32 = 7;
/// The gentlest rise that the engine takes: a fifteenth.
const LEAST_RIM: u32 = (1u32 << 18).div_ceil(15);

/// What tells one constant texture and its sampling from another.
#[derive(PartialEq)]
struct Identity {
    texels: *const u8,
    palette: Option<*const u8>,
    area: Rect,
    stride_bytes: u16,
    format: rdpq::Format,
    peak: Rgba32,
    filter: Filter,
}

/// The constant textures that have been measured.
#[derive(Default)]
pub struct Rims(Vec<(Identity, Option<u16>)>);

impl Rims {
    #[inline]
    pub fn of(&mut self, texture: &Texture, filter: Filter) -> Option<u16> {
        let storage = texture.storage();
        let identity = Identity {
            texels: storage.texels.as_ptr(),
            palette: storage.palette.map(|palette| palette.as_ptr()),
            area: storage.area,
            stride_bytes: storage.stride_bytes,
            format: texture.format(),
            peak: texture.peak(),
            filter,
        };
        match self.0.iter().find(|known| known.0 == identity) {
            Some(&(_, rim)) => rim,
            None if self.0.len() == MOST_KNOWN => None,
            None => {
                // Only a constant texture can be read, and will not change.
                texture.texel(0, 0)?;
                let rim = measure(texture, filter);
                self.0.push((identity, rim));
                rim
            }
        }
    }
}

#[cold]
fn measure(texture: &Texture, filter: Filter) -> Option<u16> {
    let brightest = |color: Rgba32| u32::from(color.r.max(color.g).max(color.b));
    let (width, height, peak) = (texture.width(), texture.height(), brightest(texture.peak()));
    let mut rim = LEAST_RIM;
    for y in 0..height {
        for x in 0..width {
            let above_dark = brightest(texture.texel(x, y)?).saturating_sub(DARK);
            if above_dark > 0 {
                let ring = x.min(width - 1 - x).min(y).min(height - 1 - y);
                let ring = Some(u32::from(ring)).filter(|&ring| ring > 0 && peak > 0)?;
                // In eighths of a texel, less one: the filter reaches the texel's full value at
                // its centre, and point sampling at its edge.
                let distance = 8 * ring + if filter == Filter::Bilinear { 4 } else { 0 } - 1;
                rim = rim.max((above_dark << 21).div_ceil(peak * distance));
            }
        }
    }
    rim.try_into().ok()
}
