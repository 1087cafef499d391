//! One module for each stretch of the music.

pub mod beams;
pub mod black_hole;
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
#[inline(always)]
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

/// The usual sprites, each drawn by one copy of the code, which the instruction cache keeps.
pub trait Lights {
    fn oval(
        &mut self,
        texture: &'static Texture<'static>,
        at: Point,
        size: Point,
        color: Rgba32,
        opacity: f32,
    );

    fn beam(
        &mut self,
        texture: &'static Texture<'static>,
        ends: [Point; 2],
        thickness: f32,
        color: Rgba32,
        opacity: f32,
    );

    #[inline]
    fn light(
        &mut self,
        texture: &'static Texture<'static>,
        at: Point,
        size: f32,
        color: Rgba32,
        opacity: f32,
    ) {
        self.oval(texture, at, [size; 2], color, opacity);
    }
}

impl Lights for Batch<'_> {
    #[inline(never)]
    #[rcp::hot(sprite, 2)]
    fn oval(
        &mut self,
        texture: &'static Texture<'static>,
        at: Point,
        [width, height]: Point,
        color: Rgba32,
        opacity: f32,
    ) {
        self.draw(light(texture, at, width, color, opacity).size(width, height));
    }

    #[inline(never)]
    #[rcp::hot(sprite, 2)]
    fn beam(
        &mut self,
        texture: &'static Texture<'static>,
        [from, to]: [Point; 2],
        thickness: f32,
        color: Rgba32,
        opacity: f32,
    ) {
        self.draw(
            Sprite::beam(texture, from, to, thickness)
                .tint(color)
                .opacity(opacity),
        );
    }
}
