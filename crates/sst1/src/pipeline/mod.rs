//! The plain pixel pipeline: the definition that every back end must match bit for bit.
//!
//! A pixel meets, in order: [`iterate`], [`stipple`], [`depth`], the TMU ([`texture`], with
//! [`reciprocal`], [`lod`] and [`texel`]), the chroma key and alpha mask, [`combine`], the alpha
//! test, [`fog`], [`blend`] and [`dither`].

pub mod blend;
pub mod combine;
pub mod depth;
pub mod dither;
pub mod fog;
pub mod iterate;
pub mod lod;
pub mod reciprocal;
pub mod stipple;
pub mod texel;
pub mod texture;

use crate::edges::Span;
use crate::memory::count;
use crate::state::{Fbi, Stipple, Target};
use crate::{Color, Memory, State, Triangle};

/// A pixel as it enters the FBI.
#[derive(Clone, Copy, Debug)]
pub struct Fragment {
    /// Its column.
    pub x: i32,
    /// Its row, before any flip of the Y origin.
    pub y: i32,
    /// The iterated colour and alpha.
    pub iterated: Color,
    /// The iterated Z.
    pub z: u16,
    /// The FBI's W as a 16-bit float.
    pub w_float: u16,
}

/// Draws a triangle's spans. Returns the stipple as the triangle leaves it.
pub fn draw_triangle(memory: &mut Memory, state: &State, triangle: &Triangle) -> Option<Stipple> {
    let mut stipple = state.fbi.stipple;
    let base_lod = lod::base(triangle);
    let (origin_x, origin_y) = triangle.origin();
    for Span { y, x: columns } in triangle.spans() {
        for x in columns {
            count(&mut memory.counters.pixels_in, 1);
            if !stipple::keeps(&mut stipple, x, y) {
                continue;
            }
            let (across, down) = (x - origin_x, y - origin_y);
            let fragment = Fragment {
                x,
                y,
                iterated: Color {
                    rgb: triangle
                        .rgb
                        .map(|channel| iterate::color(channel.at(across, down))),
                    alpha: iterate::color(triangle.alpha.at(across, down)),
                },
                z: iterate::z(triangle.z.at(across, down)),
                w_float: depth::w_float(triangle.w.at(across, down)),
            };
            draw_fragment(memory, &state.fbi, &state.target, &fragment, |memory| {
                let Some(tmu) = &state.tmu else {
                    return Color::ZERO;
                };
                let point = texture::Point {
                    s: triangle.s.at(across, down),
                    t: triangle.t.at(across, down),
                    w: triangle.texture_w.at(across, down),
                };
                texture::color(memory, tmu, point, base_lod, x, y)
            });
        }
    }
    stipple
}

/// Takes one pixel, which is inside the target and has passed the stipple, through the rest.
#[inline]
pub fn draw_fragment(
    memory: &mut Memory,
    fbi: &Fbi,
    target: &Target,
    fragment: &Fragment,
    texture: impl FnOnce(&Memory) -> Color,
) {
    let Fragment { x, y, .. } = *fragment;
    let offset = target.offset(x, y);
    let (color_index, aux_index) = (target.color + offset, target.aux + offset);
    let stored_aux = if fbi.uses_aux() {
        memory.frame.pixels()[aux_index]
    } else {
        0
    };

    let depth = depth::value(&fbi.depth, fragment);
    if !depth::passes(&fbi.depth, depth, stored_aux) {
        return count(&mut memory.counters.depth_fail, 1);
    }

    let texel = texture(memory);
    let other = combine::other(&fbi.path, fragment.iterated, texel);
    if fbi.chroma_key == Some(other.rgb) {
        return count(&mut memory.counters.chroma_fail, 1);
    }
    if fbi.alpha_mask && other.alpha & 1 == 0 {
        return count(&mut memory.counters.alpha_fail, 1);
    }

    let combined = combine::fbi(&fbi.path, fragment, other, texel);
    if let Some(test) = fbi.alpha_test
        && !test
            .compare
            .passes(combined.alpha.into(), test.reference.into())
    {
        return count(&mut memory.counters.alpha_fail, 1);
    }

    let mut color = combined;
    if let Some(settings) = &fbi.fog {
        color.rgb = fog::apply(settings, &memory.fog_table, fragment, color.rgb);
    }
    let pixels = memory.frame.pixels_mut();
    if let Some(settings) = &fbi.blend {
        let stored = blend::Destination {
            rgb: blend::widen_stored(settings, pixels[color_index], x, y),
            alpha: if fbi.alpha_planes { stored_aux } else { 255 },
        };
        color = blend::apply(settings, color, combined.rgb, stored);
    }

    if fbi.write_color {
        pixels[color_index] = dither::to_rgb565(fbi.dither, color.rgb, x, y);
    }
    if fbi.write_aux {
        pixels[aux_index] = if fbi.alpha_planes {
            color.alpha.into()
        } else {
            depth
        };
    }
    count(&mut memory.counters.pixels_out, 1);
}
