//! Ordinary sprites, and text of both kinds.

use glow::{Blend, Filter, Font, Layer, Painter, Sprite, Text, Texture};
use rcp::{Backend, Job, Rgba16, Rgba32, Surface};
use rdpq::{Format, TextureFile};

use super::rdp::picture::{Swatch, compare, rgb};
use crate::shell::{Check, Outcome, Shell};

pub const CHECKS: &[Check] = &[
    Check {
        name: "painter/transparency",
        run: sprites_keep_their_transparency,
    },
    Check {
        name: "painter/texture file",
        run: a_texture_from_the_rom_is_drawn,
    },
    Check {
        name: "painter/text",
        run: painted_and_glowing_text_agree,
    },
];

const GROUND: Rgba32 = Rgba32::rgb(40, 200, 120);

/// A texture of 8x8 texels, mirrored, in the middle of 16x16 pixels.
fn paint(shell: &mut Shell, texture: &Texture, filter: Filter) -> Surface<Rgba32> {
    let (screen, mut job) = (Surface::new(16, 16), Job::new());
    let mut painter = Painter::new(&mut job, &screen);
    painter.clear(GROUND);
    painter.draw(Sprite::new(texture, 8.0, 8.0).flip_x(true).filter(filter));
    painter.draw(Sprite::new(texture, f32::NAN, 0.0));
    shell.queue.submit(job);
    screen
}

fn sprites_keep_their_transparency(shell: &mut Shell) -> Outcome {
    for format in Format::ALL {
        let swatch = Swatch::noise(format, 8, 8);
        // The blender has five bits of alpha. A texture with one bit does without it.
        let is_cut_out = matches!(
            format,
            Format::Rgba16 | Format::Ia4 | Format::Ci4 | Format::Ci8
        );
        for filter in [Filter::Point, Filter::Bilinear] {
            let mut screen = paint(shell, &swatch.texture()?, filter);
            compare(
                (format, filter),
                &mut screen,
                if is_cut_out { 1 } else { 9 },
                &|x, y| {
                    let texel = swatch.texel(11 - x, y - 4);
                    let is_inside = (4..12).contains(&x) && (4..12).contains(&y);
                    let alpha = u32::from(texel.a) * u32::from(is_inside);
                    let ink = rgb(if format.has_alpha() {
                        texel
                    } else {
                        Rgba32::WHITE
                    });
                    let mix = |at: usize| {
                        u32::from(ink[at]) * alpha + u32::from(rgb(GROUND)[at]) * (255 - alpha)
                    };
                    Some([0, 1, 2].map(|at| (mix(at) / 255) as u8))
                },
            )?;
        }
    }
    Ok(())
}

fn a_texture_from_the_rom_is_drawn(shell: &mut Shell) -> Outcome {
    let file = TextureFile::new(n64::rom_file!("red left half").load())?;
    let mut screen = paint(shell, &file.texture(), Filter::Point);
    compare("the file", &mut screen, 1, &|x, y| {
        let is_red = (8..12).contains(&x) && (4..12).contains(&y);
        Some(if is_red { [255, 0, 0] } else { rgb(GROUND) })
    })
}

fn painted_and_glowing_text_agree(shell: &mut Shell) -> Outcome {
    let layer = Layer::try_new(&mut shell.queue, 128, 64, glow::Resolution::Full)?;
    for (font, scale) in [(Font::Small, 1), (Font::Bold, 2)] {
        let text = Text::new(64, 2)
            .centered()
            .font(font)
            .scale(scale)
            .shadow(false);
        let text = text.color(Rgba32::rgb(255, 0, 132));
        let [mut painted, mut lit] = [(); 2].map(|()| Surface::<Rgba16>::new(128, 64));
        let mut job = Job::new();
        write!(
            Painter::new(&mut job, &painted).text(text),
            "Hi {scale}\né!"
        );
        let mut lights = layer.begin(&lit, Blend::Add);
        write!(lights.text(text), "Hi {scale}\n?!");
        lights.finish(&mut job);
        shell.queue.submit(job);

        let mut ink = 0;
        for (at, (painted, lit)) in painted.pixels().iter().zip(lit.pixels()).enumerate() {
            let (painted, lit) = (painted.channels(), lit.channels());
            ensure!(
                painted == lit && matches!(lit, [0, 0, 0] | [31, 0, 16]),
                "{font:?}: pixel {at} is {painted:?} painted and {lit:?} glowing"
            );
            ink += u32::from(lit[0] > 0);
        }
        ensure!(ink > 40 * u32::from(scale), "{font:?} has {ink} pixels");
    }
    Ok(())
}
