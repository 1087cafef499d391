//! Where sprites and triangles land.

use fastrand::Rng;
use glam::Vec2;
use glow::{Filter, Sheet, Sprite, Strip, Texture, Vertex};
use rcp::{Aligned, Rgba16, Rgba32};
use rdpq::Format;

use super::art;
use super::rig::{Mode, Rig, Screen, draw, expect, plain, submit};
use super::scenes::between;
use crate::shell::{Outcome, Shell};

const SIZE: [u16; 2] = [160, 128];

fn centre(x: usize, y: usize) -> Vec2 {
    Vec2::new(x as f32 + 0.5, y as f32 + 0.5)
}

fn render(shell: &mut Shell, rig: &Rig, sprite: Sprite) -> Screen {
    let screen = plain(SIZE, Rgba16::BLACK);
    let mut batch = rig.begin(&screen);
    draw(&mut batch, sprite);
    submit(shell, batch);
    screen
}

/// Each pixel shows the texel that the inverse of the sprite's transform gives.
pub fn placement(shell: &mut Shell) -> Outcome {
    const MARGIN: f32 = 0.15;
    let (rng, rig) = (&mut Rng::with_seed(4), Rig::new(shell, Mode::Layer, SIZE)?);
    let textures = art::assortment();
    let texture = &textures[18];
    let texels = Vec2::new(texture.width().into(), texture.height().into());
    for case in 0..8 {
        let mut pair = |low, high| Vec2::new(between(rng, low, high), between(rng, low, high));
        let (at, mut size, mut pivot) = (pair(0.0, 128.0), pair(50.0, 120.0), pair(0.0, 1.0));
        let (mut angle, mut flipped) = (case as f32 * 0.9, case % 2 == 1);
        let mut sprite = Sprite::new(texture, at.x, at.y).size(size.x, size.y);
        sprite = sprite.pivot(pivot.x, pivot.y).rotate(angle).flip_x(flipped);
        if case >= 6 {
            // Long diagonals, which are drawn in bands.
            let to = at + (Vec2::new(80.0, 64.0) - at).normalize() * 300.0;
            sprite = Sprite::beam(texture, at.into(), to.into(), 20.0);
            (size, pivot) = (Vec2::new(300.0, 20.0), Vec2::new(0.0, 0.5));
            (angle, flipped) = (-(to - at).to_angle(), false);
        }
        let mut screen = render(shell, &rig, sprite.filter(Filter::Point));
        let (unturn, per_size) = (Vec2::from_angle(angle), size.recip());
        expect(case, &mut screen, |x, y| {
            let mut part = unturn.rotate(centre(x, y) - at) * per_size + pivot;
            if flipped {
                part.x = 1.0 - part.x;
            }
            // Adding a whole number has the casts round down.
            let texel = |slip: f32| (part * texels + slip + 1024.0).as_ivec2() - 1024;
            let (low, high) = (texel(-MARGIN), texel(MARGIN));
            (low == high).then(|| match texture.texel(low.x as u16, low.y as u16) {
                Some(color) if color.a != 0 => color.to_rgba16(),
                _ => Rgba16::BLACK,
            })
        })?;
    }

    // Filtering moves a flare's light by less than a pixel, at half resolution too.
    for mode in [Mode::Layer, Mode::Half] {
        let rig = Rig::new(shell, mode, SIZE)?;
        for at in [Vec2::new(80.25, 60.0), Vec2::new(80.75, 60.5)] {
            let mut screen = render(shell, &rig, Sprite::new(art::FLARE, at.x, at.y));
            let (mut moment, mut light) = (Vec2::ZERO, 0.0);
            for (y, row) in screen.rows().enumerate().skip(40).take(40) {
                for (x, pixel) in row.iter().enumerate().skip(60).take(40) {
                    let level = f32::from(pixel.channels()[0]);
                    (moment, light) = (moment + centre(x, y) * level, light + level);
                }
            }
            ensure!(light > 0.0, "{mode:?} shows no flare");
            let Vec2 { x, y } = moment / light - at;
            ensure!(
                x.abs() < 0.1 && y.abs() < 0.1,
                "{mode:?}: a flare is off by ({x}, {y})"
            );
        }
    }
    Ok(())
}

/// A strip's triangles cover each pixel once, with its colours and its texture.
pub fn strips(shell: &mut Shell) -> Outcome {
    let rig = Rig::new(shell, Mode::Layer, SIZE)?;
    let textures = art::assortment();
    for texture in [None, Some(&textures[6])] {
        let corner = |(x, y): (f32, f32)| {
            let red = if texture.is_some() { 255 } else { x as u8 };
            Vertex::new(x, y, Rgba32::rgb(red, 255, 0)).uv(x / 144.0, y / 120.0)
        };
        let corners = [
            (0.0, 0.0),
            (0.0, 120.0),
            (12.0, 0.0),
            (132.0, 120.0),
            (144.0, 0.0),
            (144.0, 120.0),
        ];
        let corners = corners.map(corner);
        let strip = Strip::new(&corners).filter(Filter::Point);
        let mut screen = plain(SIZE, Rgba16::BLACK);
        let mut batch = rig.begin(&screen);
        batch.draw_strip(texture.map_or(strip, |texture| strip.texture(texture)));
        submit(shell, batch);
        expect(texture.is_some(), &mut screen, |x, y| match texture {
            _ if x >= 144 || y >= 120 => Some(Rgba16::BLACK),
            None => (x % 8 != 7).then_some(Rgba16::rgb(x as u8 / 8, 31, 0)),
            Some(texture) => {
                let level = texture.texel(x as u16 / 6, y as u16 / 6)?.r >> 3;
                Some(Rgba16::rgb(level, level, 0))
            }
        })?;
    }
    Ok(())
}

/// The red light of the whole screen.
fn energy(screen: &mut Screen) -> u32 {
    let red = |pixel: &Rgba16| u32::from(pixel.channels()[0]);
    screen.pixels().iter().map(red).sum()
}

/// A black 4-bit frame on an odd column takes no light from the white frames beside it.
pub fn odd_frames(shell: &mut Shell) -> Outcome {
    /// Rows of four frames of 15 texels: white, black, white and white.
    static TEXELS: Aligned<[u8; 30 * 8]> = {
        let (mut bytes, mut index) = ([0xFF; 30 * 8], 0);
        while index < bytes.len() {
            match index % 30 {
                7 => bytes[index] = 0xF0,
                8..15 => bytes[index] = 0,
                _ => {}
            }
            index += 1;
        }
        Aligned(bytes)
    };
    static PALETTE: Aligned<[u8; 32]> = {
        let mut colors = [0xFF; 32];
        (colors[0], colors[1]) = (0, 1);
        Aligned(colors)
    };
    let rig = Rig::new(shell, Mode::Layer, SIZE)?;
    for texture in [
        Texture::from_static(Format::I4, 60, 8, &TEXELS),
        Texture::from_static(Format::Ia4, 60, 8, &TEXELS),
        Texture::from_static_indexed(Format::Ci4, 60, 8, &TEXELS, &PALETTE),
    ] {
        let (sheet, format) = (Sheet::new(&texture, 15, 8), texture.format());
        // Without its measured peak, the black frame is drawn like any other.
        let black = sheet[1].with_peak(Rgba32::WHITE);
        for (scale, angle) in [(1.0, 0.0), (4.0, 0.0), (-4.0, 0.0), (3.0, 0.7)] {
            let mut light = |frame| {
                let sprite = Sprite::new(frame, 80.25, 60.0).scale(scale).rotate(angle);
                energy(&mut render(shell, &rig, sprite))
            };
            let [black, odd, even] = [&black, &sheet[3], &sheet[2]].map(&mut light);
            ensure!(black == 0, "{format:?} at scale {scale} bleeds {black}");
            ensure!(
                odd.abs_diff(even) <= even / 100 && even > 0,
                "{format:?} at scale {scale}: white frames give {odd} and {even}"
            );
        }
    }
    Ok(())
}

/// Thin shapes keep their light wherever they lie.
pub fn thin_shapes(shell: &mut Shell) -> Outcome {
    steady_shapes(shell, Mode::Half, 0..11)?;
    // Dots and strips keep their size at full resolution.
    steady_shapes(shell, Mode::Layer, 0..9)
}

fn steady_shapes(shell: &mut Shell, mode: Mode, cases: core::ops::Range<u8>) -> Outcome {
    let rig = Rig::new(shell, mode, SIZE)?;
    for case in cases {
        let (mut least, mut most) = (u32::MAX, 0);
        for step in 0..6 {
            let at = 60.0 + step as f32 * 0.35;
            let beam = |texture, width| Sprite::beam(texture, [20.0, at], [140.0, at], width);
            let line = |width| Sprite::new(art::WHITE, at, 64.0).size(50.0, width);
            let ribbon = [(20.0, at), (20.0, at + 1.0), (140.0, at), (140.0, at + 1.0)]
                .map(|(x, y)| Vertex::new(x, y, Rgba32::WHITE));
            let mut screen = plain(SIZE, Rgba16::BLACK);
            let mut batch = rig.begin(&screen);
            match case {
                0 => draw(&mut batch, beam(art::WHITE, 1.0)),
                1 => draw(&mut batch, beam(art::WHITE, 2.5)),
                2 => draw(&mut batch, beam(art::WHITE, 0.5)),
                3 => draw(&mut batch, beam(art::FLARE, 1.0)),
                4 => draw(&mut batch, line(1.0).rotate(0.785)),
                5 => draw(&mut batch, line(1.5).rotate(0.4)),
                6 => draw(
                    &mut batch,
                    Sprite::new(art::WHITE, at, 64.0).size(1.0, 80.0),
                ),
                // Both of its edges go through pixels' centres at the first step.
                7 => draw(&mut batch, line(1.5).size(60.0, 1.5).rotate(0.785)),
                8 => draw(
                    &mut batch,
                    Sprite::new(art::FLARE, at, at).size(60.0, 1.0).rotate(0.4),
                ),
                9 => draw(&mut batch, Sprite::new(art::WHITE, at, at).size(3.0, 3.0)),
                _ => batch.draw_strip(Strip::new(&ribbon)),
            }
            submit(shell, batch);
            let light = energy(&mut screen);
            (least, most) = (least.min(light), most.max(light));
        }
        ensure!(
            least > 0 && most - least <= most / 5,
            "{mode:?}: shape {case} has from {least} to {most} of light"
        );
        // A white line has 31 a pixel, give or take the rounding to five bits.
        let is_true = case != 0 || (120 * 27..=120 * 33).contains(&least);
        ensure!(is_true, "a line of 120 pixels has {least} of light");
    }
    Ok(())
}
