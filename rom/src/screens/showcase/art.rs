//! The textures that `build/showcase` paints.

use rcp::Rect;
use rdpq::{Texture, include_texture};

pub const DOT: &Texture = &include_texture!("show_dot");
pub const HALO: &Texture = &include_texture!("show_halo");
pub const STAR: &Texture = &include_texture!("show_star");
pub const RING: &Texture = &include_texture!("show_ring");
pub const FLAME: &Texture = &include_texture!("show_flame");
pub const BEAM: &Texture = &include_texture!("show_beam");
pub const TRAIL: &Texture = &include_texture!("show_trail");
pub const SIGIL: &Texture = &include_texture!("show_sigil");
/// Triangles need a texture that fits TMEM.
pub const SIGIL_HALVES: [&Texture; 2] = [
    &SIGIL.sub(Rect::new(0, 0, 128, 64)),
    &SIGIL.sub(Rect::new(0, 64, 128, 64)),
];
pub const LOGO: &Texture = &include_texture!("show_logo");
pub const CLOUDS: &Texture = &include_texture!("show_clouds");
pub const RIDGE: &Texture = &include_texture!("show_ridge");
pub const SKYLINE: &Texture = &include_texture!("show_skyline");

/// Points along the logo's tubes in the order of writing, from its centre.
pub static LOGO_POINTS: [[i8; 2]; 256] = include!(concat!(env!("OUT_DIR"), "/logo_points.rs"));
