//! The ordinary 16-bit scenes that the light is merged over.

use rcp::Rgba32;
use rdpq::{Blender, Blit, Combiner, Dither, Filter, Input, Rdpq, TexParms, Texture, Vertex, Wrap};

use super::art::CLOUDS;
use super::motion::{Dice, fract, sin, with_opacity};

/// A row of the sky: where it is, its colour, and how much cloud it has.
pub type Band = (f32, Rgba32, u8);

/// A gradient through `bands` with drifting clouds of `cloud`'s colour.
pub fn sky(rdpq: &mut Rdpq<'_, '_>, bands: &[Band], cloud: Rgba32, drift: f32) {
    use Input::{Combined, One, Prim, Shade, ShadeAlpha, Tex0, Zero};
    const CLOUDY: Combiner = Combiner::two_pass(
        [Tex0, Zero, ShadeAlpha, Zero],
        [Zero, Zero, Zero, One],
        [Combined, Zero, Prim, Shade],
        [Zero, Zero, Zero, One],
    );
    let tiled = TexParms {
        s: Wrap::Repeat,
        t: Wrap::Repeat,
    };
    rdpq.tex_upload(CLOUDS, tiled).expect("the clouds fit TMEM");
    rdpq.mode_combiner(CLOUDY);
    rdpq.mode_blender(None);
    rdpq.mode_filter(Filter::Bilinear);
    rdpq.mode_dithering(Dither::Bayer);
    rdpq.set_prim_color(cloud);
    let corner = |x: f32, (y, color, a): Band| Vertex {
        color: Rgba32 { a, ..color },
        s: 64.0 * fract(drift) + 0.19 * x + 0.08 * y,
        t: 0.34 * y - 0.05 * x + 20.0,
        ..Vertex::at(x, y)
    };
    for pair in bands.windows(2) {
        let [a, b, c, d] =
            [(0.0, 0), (320.0, 0), (0.0, 1), (320.0, 1)].map(|(x, row)| corner(x, pair[row]));
        rdpq.triangle(&[a, b, c]);
        rdpq.triangle(&[b, c, d]);
    }
    rdpq.mode_dithering(Dither::None);
    rdpq.mode_filter(Filter::Point);
}

/// Twinkling points above row `floor`.
pub fn stars(rdpq: &mut Rdpq<'_, '_>, floor: f32, beats: f32) {
    rdpq.mode_combiner(Combiner::FLAT);
    rdpq.mode_blender(Some(Blender::MULTIPLY));
    let mut dice = Dice::new(7);
    for _ in 0..90 {
        let (x, height) = (dice.range(0.0, 320.0) as i32, dice.roll());
        let twinkle = 0.75 + 0.25 * sin(dice.roll() + 0.3 * beats);
        let brightness = dice.range(0.15, 0.9) * twinkle * (1.0 - 0.7 * height);
        rdpq.set_prim_color(with_opacity(Rgba32::rgb(215, 225, 255), brightness));
        let y = (height * floor) as i32;
        rdpq.fill_rectangle(x, y, x + 1, y + 1);
    }
}

/// A cut-out as wide as the screen, from row `top` down, times `tint`.
pub fn scenery<'a>(
    rdpq: &mut Rdpq<'_, 'a>,
    texture: &Texture<'a>,
    top: f32,
    tint: Rgba32,
    blit: &Blit,
) {
    rdpq.mode_combiner(Combiner::TEX_FLAT);
    rdpq.mode_blender(Some(Blender::MULTIPLY));
    rdpq.set_prim_color(tint);
    rdpq.tex_blit(texture, 0.0, top, blit);
}

/// Deep space, for the title, the credits and the menu.
pub fn space(rdpq: &mut Rdpq<'_, '_>, beats: f32) {
    let bands = [
        (0.0, Rgba32::rgb(0, 0, 10), 70),
        (125.0, Rgba32::rgb(6, 6, 36), 255),
        (240.0, Rgba32::rgb(0, 2, 14), 60),
    ];
    sky(rdpq, &bands, Rgba32::rgb(70, 22, 96), 0.004 * beats);
    stars(rdpq, 240.0, beats);
}
