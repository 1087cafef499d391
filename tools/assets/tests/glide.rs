//! Textures for the Voodoo, as it then draws them.

use assets::{Art, GlideFormat};
use glide::{Blend, Combine, Dither, Glide, TextureFile, Vertex};
use sst1::{Color, Cpu};

/// The texture over black, drawn with `width` pixels for its long side.
fn drawn(file: &[u8], width: u16) -> Vec<[u8; 3]> {
    let mut glide = Glide::open(width, width, 256 << 10, Cpu::default()).unwrap();
    let texture = glide
        .download_file(&TextureFile::parse(file).unwrap())
        .unwrap();
    glide.set_texture(texture);
    glide.set_dither(Dither::Off);
    glide.set_combine(Combine::DECAL, Combine::DECAL);
    glide.set_blend(Some(Blend::ALPHA));
    let corner = |(u, v): (f32, f32)| {
        Vertex::at(u * f32::from(width), v * f32::from(width)).with_texture(u * 256.0, v * 256.0)
    };
    glide.draw_polygon(&[(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(corner));
    let pixels = glide.chip().back().rows().flatten();
    pixels.map(|&pixel| Color::from_rgb565(pixel).rgb).collect()
}

#[test]
fn every_format_keeps_what_it_can() {
    use GlideFormat::*;
    let colored = |x: u32, y: u32| [(x * 8) as u8, (y * 6) as u8, (200 - x * 3) as u8, 255];
    let grey = |x: u32, y: u32| [(x * 4 + y * 4) as u8; 3];
    let opaque_grey = |x, y| [grey(x, y)[0], grey(x, y)[0], grey(x, y)[0], 255];
    let faint = |x, y| {
        [
            colored(x, y)[0],
            colored(x, y)[1],
            colored(x, y)[2],
            (y * 8) as u8,
        ]
    };
    let faint_grey = |x, y| [grey(x, y)[0], grey(x, y)[0], grey(x, y)[0], (y * 8) as u8];
    let holed = |x, y| {
        if (x + y) % 3 == 0 {
            [0; 4]
        } else {
            colored(x, y)
        }
    };
    type Picture<'a> = &'a dyn Fn(u32, u32) -> [u8; 4];
    let cases: [(GlideFormat, Picture, f64); 12] = [
        (Rgb332, &colored, 15.0),
        (Yiq422, &colored, 13.0),
        (Intensity8, &opaque_grey, 3.0),
        (AlphaIntensity44, &faint_grey, 5.0),
        (Palette8, &colored, 4.0),
        (Argb8332, &faint, 8.0),
        (Ayiq8422, &faint, 7.0),
        (Rgb565, &colored, 2.5),
        (Argb1555, &holed, 2.5),
        (Argb4444, &faint, 5.0),
        (AlphaIntensity88, &faint_grey, 3.5),
        (AlphaPalette88, &faint, 4.0),
    ];
    for (format, picture, tolerance) in cases {
        let art = Art::from_fn(32, 32, picture);
        let pixels = drawn(&art.to_3df("art", format).unwrap(), 32);
        let art = art.premultiplied();
        let errors = (0..).zip(&pixels).flat_map(|(at, pixel)| {
            pixel
                .iter()
                .zip(art.pixel(at % 32, at / 32))
                .map(|(a, b)| f64::from(a.abs_diff(b)))
        });
        let mean = errors.sum::<f64>() / (3.0 * 32.0 * 32.0);
        assert!(mean < tolerance, "{format:?} is off by {mean:.1}");
    }
}

#[test]
fn alpha_comes_from_the_grey_of_an_opaque_picture() {
    let file = |pixel| {
        Art::from_fn(2, 2, |_, _| pixel)
            .to_3df("art", GlideFormat::Alpha8)
            .unwrap()
    };
    assert_eq!(file([90, 90, 90, 255]), file([0, 0, 0, 90]));
    assert_eq!(
        TextureFile::parse(&file([0, 0, 0, 90])).unwrap().texels(),
        [90; 5]
    );
}

#[test]
fn smaller_levels_are_means() {
    let stripes = Art::from_fn(64, 8, |x, _| [255 * (x % 2) as u8, 0, 0, 255]);
    for format in [GlideFormat::Rgb565, GlideFormat::Palette8] {
        let file = stripes.to_3df("stripes", format).unwrap();
        let layout = TextureFile::parse(&file).unwrap().layout();
        assert_eq!((layout.levels(), layout.size(0)), (7, (64, 8)));
        assert_eq!(drawn(&file, 64)[4..6], [[0; 3], [255, 0, 0]]);
        assert!(drawn(&file, 8)[4][0].abs_diff(128) <= 8);
    }
}

#[test]
fn a_size_that_the_chip_lacks_is_refused() {
    for (width, height) in [(0, 0), (48, 48), (512, 512), (64, 4)] {
        let art = Art::from_fn(width, height, |_, _| [255; 4]);
        let error = art
            .to_3df("wall", GlideFormat::Rgb565)
            .unwrap_err()
            .to_string();
        assert!(
            error.starts_with(&format!("wall: the image is {width}x{height}")),
            "{error}"
        );
    }
}
