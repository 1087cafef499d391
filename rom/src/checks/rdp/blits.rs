//! Textures of every format, split for TMEM, scaled, flipped and turned.

use core::f32::consts::FRAC_PI_2;

use rcp::{Aligned, Backend, Job, Rect, Rgba16, Rgba32, Surface};
use rdpq::{Blit, Combiner, Filter, Format, Input::*, Rdpq, Texture};

use super::picture::{Swatch, add_eighths, compare, draw, rgb};
use crate::shell::{Outcome, Shell};

const FILTERS: [Filter; 2] = [Filter::Point, Filter::Bilinear];

/// A frame at an odd place in a sheet of odd width, too high for one load in any format.
pub fn formats(shell: &mut Shell) -> Outcome {
    const SHOW_ALPHA: Combiner = Combiner::one_pass([One, Zero, Tex0Alpha, Zero], [Zero; 4]);
    const FRAME: Rect = Rect::new(3, 2, 35, 180);
    let mut surface = Surface::new(2 * FRAME.width, FRAME.height);
    for format in Format::ALL {
        let swatch = Swatch::noise(format, 41, 183);
        let frame = swatch.texture()?.sub(FRAME);
        ensure!(!frame.fits_tmem(), "{format:?} is not split");
        draw(shell, &surface, |rdpq| {
            rdpq.tex_blit(&frame, 0.0, 0.0, &Blit::DEFAULT);
            rdpq.mode_combiner(SHOW_ALPHA);
            rdpq.tex_blit(&frame, FRAME.width.into(), 0.0, &Blit::DEFAULT);
        });
        compare(format, &mut surface, 0, &|x, y| {
            let width = i32::from(FRAME.width);
            let texel = swatch.texel(x % width + i32::from(FRAME.x), y + i32::from(FRAME.y));
            Some(if x < width { rgb(texel) } else { [texel.a; 3] })
        })?;
    }
    Ok(())
}

/// A filtered 4-bit frame on an odd column takes no light from the white frame to its left.
pub fn odd_frame(shell: &mut Shell) -> Outcome {
    static SHEET: Aligned<[u8; 96]> = {
        let (mut bytes, mut at) = ([0; 96], 0);
        while at < bytes.len() {
            bytes[at] = match at % 16 {
                1 => 0xF4,
                2..12 => 0x44,
                12 => 0x4F,
                _ => 0xFF,
            };
            at += 1;
        }
        Aligned(bytes)
    };
    let frame = Texture::from_static(Format::I4, 32, 6, &SHEET).sub(Rect::new(3, 1, 22, 5));
    let mut surface = Surface::new(88, 20);
    let enlarged = Blit {
        scale_x: 4.0,
        scale_y: 4.0,
        ..Blit::DEFAULT
    };
    draw(shell, &surface, |rdpq| {
        rdpq.mode_filter(Filter::Bilinear);
        rdpq.tex_blit(&frame, 0.0, 0.0, &enlarged);
    });
    compare("the frame", &mut surface, 0, &|_, _| Some([0x44; 3]))
}

/// Textures cut both ways, at scales whose samples fall on the RDP's 1/32 texel.
pub fn scale_and_flip(shell: &mut Shell) -> Outcome {
    let mut surface = Surface::new(96, 48);
    for (format, width) in [(Format::Rgba32, 150), (Format::Ci4, 600)] {
        let swatch = Swatch::noise(format, width, 20);
        let texture = swatch.texture()?;
        // The first seam across is in view at each scale.
        let cx = f32::from(width * 21 / 25);
        for (scale, flip_y) in [(1.0, false), (4.0, true), (-2.0, false), (0.5, true)] {
            for filter in FILTERS {
                let blit = Blit {
                    cx,
                    cy: 8.0,
                    scale_x: scale,
                    scale_y: scale,
                    flip_y,
                    ..Blit::DEFAULT
                };
                draw(shell, &surface, |rdpq| {
                    add_eighths(rdpq);
                    rdpq.mode_filter(filter);
                    rdpq.tex_blit(&texture, 40.25, 20.75, &blit);
                });
                let step = (32.0 / scale) as i32;
                compare((format, scale, filter), &mut surface, 0, &|x, y| {
                    let s = cx as i32 * 32 + (4 * x + 2 - 161) * step / 4;
                    let t = 8 * 32 + (4 * y + 2 - 83) * step / 4;
                    let t = if flip_y { 20 * 32 - t } else { t };
                    Some(swatch.sample(filter, s, t).map(|level| level >> 3))
                })?;
            }
        }
    }
    Ok(())
}

pub fn quarter_turns(shell: &mut Shell) -> Outcome {
    let mut surface = Surface::new(80, 80);
    let swatch = Swatch::noise(Format::Rgba32, 44, 36);
    let texture = swatch.texture()?;
    for (turns, (cos, sin)) in [(1.0, (0, 1)), (2.0, (-1, 0)), (3.0, (0, -1))] {
        for filter in FILTERS {
            let theta = turns * FRAC_PI_2;
            let blit = Blit {
                cx: 22.0,
                cy: 18.0,
                scale_x: 2.0,
                scale_y: 2.0,
                theta,
                ..Blit::DEFAULT
            };
            draw(shell, &surface, |rdpq| {
                rdpq.mode_filter(filter);
                rdpq.tex_blit(&texture, 40.0, 40.0, &blit);
            });
            compare((turns, filter), &mut surface, 0, &|x, y| {
                let (x, y) = (16 * (x - 40) + 8, 16 * (y - 40) + 8);
                Some(swatch.sample(
                    filter,
                    22 * 32 + x * cos - y * sin,
                    18 * 32 + x * sin + y * cos,
                ))
            })?;
        }
    }
    Ok(())
}

/// Red and green ramp with the texel's place, and blue counts how often a pixel was drawn.
pub fn any_turn(shell: &mut Shell) -> Outcome {
    const SIZE: usize = 64;
    let ramps = |at: usize| [at / 4 % SIZE * 4, at / 4 / SIZE * 4, 255, 255][at % 4] as u8;
    let swatch = Swatch::from_fn(Format::Rgba32, SIZE as u16, SIZE as u16, ramps);
    let texture = swatch.texture()?;
    let mut surface = Surface::new(96, 80);
    for (theta, scale) in [
        (0.01, 1.3),
        (0.7, 0.9),
        (2.0, 1.5),
        (-1.55, 1.0),
        (4.0, 60.0),
    ] {
        let blit = Blit {
            cx: 32.0,
            cy: 30.5,
            scale_x: scale,
            scale_y: scale,
            theta,
            ..Blit::DEFAULT
        };
        let (sin, cos) = libm::sincosf(theta);
        let [sin, cos] = [sin, cos].map(|part| (part / scale * 65536.0) as i32);
        let expected = |x: i32, y: i32| {
            let (x, y) = (2 * (x - 45) + 1, 2 * (y - 41) + 1);
            let (s, t) = (
                1024 + ((x * cos - y * sin) >> 12),
                976 + ((x * sin + y * cos) >> 12),
            );
            let on_edge = [s, t].iter().any(|at| (at + 2).rem_euclid(2048) < 4);
            (!on_edge).then(|| swatch.sample(Filter::Bilinear, s, t))
        };
        for adding in [false, true] {
            draw(shell, &surface, |rdpq| {
                if adding {
                    add_eighths(rdpq);
                }
                rdpq.mode_filter(Filter::Bilinear);
                rdpq.tex_blit(&texture, 45.0, 41.0, &blit);
            });
            compare((theta, adding), &mut surface, 1, &|x, y| {
                Some(expected(x, y)?.map(|level| if adding { level >> 3 } else { level }))
            })?;
        }
    }
    Ok(())
}

/// Draws into a surface, and in the same job blits a misaligned part of it.
pub fn surface_as_texture(shell: &mut Shell) -> Outcome {
    let swatch = Swatch::noise(Format::Rgba16, 48, 16);
    let (between, mut surface) = (
        Surface::<Rgba16>::new(48, 16),
        Surface::<Rgba32>::new(40, 12),
    );
    let part = Texture::from(between.source().sub(Rect::new(3, 1, 40, 12))?);
    let mut job = Job::new();
    let mut rdpq = Rdpq::attach(&mut job, &between);
    rdpq.tex_blit(&swatch.texture()?, 0.0, 0.0, &Blit::DEFAULT);
    rdpq.set_color_image(&surface);
    rdpq.tex_blit(&part, 0.0, 0.0, &Blit::DEFAULT);
    shell.queue.submit(job);
    compare("blit", &mut surface, 0, &|x, y| {
        Some(rgb(swatch.texel(x + 3, y + 1)))
    })
}
