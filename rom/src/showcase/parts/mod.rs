//! One module for each stretch of the music.

pub mod beams;
pub mod credits;
pub mod fireworks;
pub mod galaxy;
pub mod magic;
pub mod problem;
pub mod temple;
pub mod title;

use glow::{Batch, Sprite};
use rcp::Rgba32;
use rdpq::{Rdpq, Texture};

use super::moment::Moment;
use super::motion::Point;
use crate::shell::Hud;

/// A part that is a backdrop, one layer of light with bloom, and captions.
pub struct GlowPart {
    pub backdrop: fn(&mut Rdpq<'_, '_>, Moment),
    pub lights: fn(&mut Batch<'_>, Moment),
    pub captions: fn(&mut Hud<'_, '_>, Moment),
}

/// A round light, `size` pixels across.
#[inline]
pub fn light<'a>(
    texture: &'a Texture<'a>,
    [x, y]: Point,
    size: f32,
    color: Rgba32,
    opacity: f32,
) -> Sprite<'a> {
    Sprite::new(texture, x, y)
        .size(size, size)
        .tint(color)
        .opacity(opacity)
}
