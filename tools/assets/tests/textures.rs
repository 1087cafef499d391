//! PNGs as people save them, and what becomes of them in each format.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use assets::{Art, Cause, Format};
use png::{BitDepth, ColorType, Info};
use rcp::Rgba32;

const WIDTH: u32 = 3;

fn write_png(folder: &Path, name: &str, mut info: Info<'static>, data: &[u8]) -> PathBuf {
    let path = folder.join(name);
    (info.width, info.height) = (info.width.max(WIDTH), info.height.max(1));
    let encoder = png::Encoder::with_info(File::create(&path).unwrap(), info).unwrap();
    let mut writer = encoder.write_header().unwrap();
    // Raw, since the encoder does not interlace, and so that a header can lie.
    let mut stream = flate2::write::ZlibEncoder::new(Vec::new(), Default::default());
    std::io::Write::write_all(&mut stream, data).unwrap();
    writer
        .write_chunk(png::chunk::IDAT, &stream.finish().unwrap())
        .unwrap();
    path
}

fn form(color_type: ColorType, bit_depth: BitDepth) -> Info<'static> {
    let mut info = Info::default();
    (info.color_type, info.bit_depth) = (color_type, bit_depth);
    info
}

fn texels(art: &Art, format: Format) -> Vec<[u8; 4]> {
    let encoded = art.encode(format).unwrap();
    encoded
        .decoded()
        .map(|texel| texel.bits().to_be_bytes())
        .collect()
}

/// White, grey and a clear pixel. Each row's first byte says that it is not filtered.
#[test]
fn every_form_of_png_gives_the_same_texture() {
    use {BitDepth::*, ColorType::*};
    let with = |mut info: Info<'static>, change: fn(&mut Info<'static>)| {
        change(&mut info);
        info
    };
    let forms: [(Info, &[u8]); 7] = [
        (
            form(Rgba, Eight),
            &[0, 255, 255, 255, 255, 85, 85, 85, 255, 255, 0, 255, 0],
        ),
        (form(GrayscaleAlpha, Eight), &[0, 255, 255, 85, 255, 9, 0]),
        (
            form(GrayscaleAlpha, Sixteen),
            &[0, 255, 255, 255, 255, 85, 85, 255, 255, 0, 0, 0, 0],
        ),
        (
            with(form(Grayscale, Two), |info| {
                info.trns = Some(vec![0, 0].into())
            }),
            &[0, 0b1101_0000],
        ),
        (
            with(form(Rgb, Eight), |info| {
                info.trns = Some(vec![0, 1, 0, 2, 0, 3].into())
            }),
            &[0, 255, 255, 255, 85, 85, 85, 1, 2, 3],
        ),
        (
            with(form(Indexed, Four), |info| {
                info.palette = Some(vec![0, 255, 0, 85, 85, 85, 255, 255, 255].into());
                info.trns = Some(vec![0].into());
            }),
            &[0, 0x21, 0x00],
        ),
        (
            with(form(GrayscaleAlpha, Eight), |info| info.interlaced = true),
            &[0, 255, 255, 0, 7, 0, 0, 85, 255],
        ),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (index, (info, data)) in forms.into_iter().enumerate() {
        let path = write_png(
            folder.path(),
            &format!("mon étoile {index}.PNG"),
            info,
            data,
        );
        let found = texels(&Art::open(path).unwrap(), Format::Rgba32);
        assert_eq!(
            found,
            [[255; 4], [85, 85, 85, 255], [85, 85, 85, 0]],
            "form {index}"
        );
    }
}

#[test]
fn each_format_keeps_what_it_can() {
    let pixels = [[255, 128, 0, 255], [102, 102, 102, 170], [255, 255, 255, 0]];
    let art = Art::from_fn(3, 2, |x, _| pixels[x as usize]);
    let grey = |levels: [(u8, u8); 3]| levels.map(|(i, a)| [i, i, i, a]);
    let indexed = [[255, 132, 0, 255], [99, 99, 99, 255], [255, 255, 255, 0]];
    for (format, row) in [
        (Format::Rgba32, pixels),
        (
            Format::Rgba16,
            [[255, 132, 0, 255], [99, 99, 99, 255], [255, 255, 255, 0]],
        ),
        (Format::I8, grey([(152, 152), (68, 68), (0, 0)])),
        (Format::I4, grey([(153, 153), (68, 68), (0, 0)])),
        (Format::Ia16, grey([(152, 255), (102, 170), (255, 0)])),
        (Format::Ia8, grey([(153, 255), (102, 170), (255, 0)])),
        (Format::Ia4, grey([(146, 255), (109, 255), (255, 0)])),
        (Format::Ci4, indexed),
        (Format::Ci8, indexed),
    ] {
        assert_eq!(texels(&art, format), row.repeat(2), "{format:?}");
    }
    assert_eq!(
        art.encode(Format::Ci4).unwrap().peak(),
        Rgba32::new(255, 255, 255, 255)
    );
}

#[test]
fn a_palette_is_exact_if_it_can_be_and_close_if_not() {
    let gradient = |size: u32| {
        Art::from_fn(size, size, |x, y| {
            [(x * 255 / size) as u8, (y * 255 / size) as u8, 90, 255]
        })
    };
    assert_eq!(
        texels(&gradient(16), Format::Ci8),
        texels(&gradient(16), Format::Rgba16)
    );
    assert_eq!(
        texels(&gradient(4), Format::Ci4),
        texels(&gradient(4), Format::Rgba16)
    );
    for (format, tolerance) in [(Format::Ci8, 9), (Format::Ci4, 34)] {
        let [found, exact] =
            [format, Format::Rgba16].map(|format| texels(&gradient(64), format).concat());
        let worst = found.iter().zip(exact).map(|(a, b)| a.abs_diff(b)).max();
        assert!(worst <= Some(tolerance), "{format:?} is {worst:?} off");
    }
}

/// Filtering mixes the colours of clear texels into the edge, so they must be the edge's own.
#[test]
fn clear_texels_beside_a_shape_have_its_colour() {
    let colors = [[255, 255, 255], [255, 0, 0], [0, 0, 255]];
    // Three bars, each with a clear column on either side.
    let bars = Art::from_fn(12, 2, |x, _| match (x % 4, colors[x as usize / 4]) {
        (1, [r, g, b]) => [r, g, b, 255],
        _ => [0; 4],
    });
    for format in [Format::Rgba32, Format::Rgba16, Format::Ci8, Format::Ci4] {
        for (bar, [r, g, b]) in texels(&bars, format).chunks(4).zip(colors) {
            assert_eq!(
                bar[..3],
                [[r, g, b, 0], [r, g, b, 255], [r, g, b, 0]],
                "{format:?}"
            );
        }
    }
}

#[test]
fn a_full_palette_still_has_a_clear_entry_of_the_edges_colour() {
    for count in [15, 16, 32] {
        // A clear row, a white one, and then greys down from white.
        let grey = |level: u32| [255 - 8 * level as u8; 3];
        let art = Art::from_fn(count, 3, |x, y| match (y, grey(x * (y / 2))) {
            (0, _) => [0; 4],
            (_, [r, g, b]) => [r, g, b, 255],
        });
        let [found, exact] = [Format::Ci4, Format::Rgba16].map(|format| texels(&art, format));
        assert_eq!(found[..count as usize], exact[..count as usize]);
        assert_eq!(found == exact, count == 15);
    }
}

#[test]
fn shrinking_keeps_proportions_and_ignores_clear_colours() {
    let art = Art::from_fn(400, 100, |x, _| {
        if x % 2 == 0 {
            [255, 0, 0, 255]
        } else {
            [0, 255, 0, 0]
        }
    });
    let small = art.clone().shrunk_to(40, 40);
    assert_eq!((small.width(), small.height()), (40, 10));
    assert!(matches!(small.pixel(20, 5), [255, 0, 0, 127..=128]));
    assert!(matches!(
        small.premultiplied().pixel(20, 5),
        [127..=128, 0, 0, 255]
    ));
    assert_eq!(art.shrunk_to(500, 500).width(), 400);
}

#[test]
fn errors_name_the_file_and_the_limit() {
    let folder = tempfile::tempdir().unwrap();
    let sized = |name, width, height| {
        let mut info = form(ColorType::Rgba, BitDepth::Eight);
        (info.width, info.height) = (width, height);
        write_png(folder.path(), name, info, &[0; 20])
    };
    let file = |name: &str, contents: &[u8]| {
        fs::write(folder.path().join(name), contents).unwrap();
        folder.path().join(name)
    };
    let long = file("long.png", b"");
    File::options()
        .write(true)
        .open(&long)
        .unwrap()
        .set_len(65 << 20)
        .unwrap();
    for (path, expected) in [
        (
            sized("wide.png", 1025, 1),
            "1025x1 and the limit is 1x1 to 1024x1024",
        ),
        (
            sized("vast.png", 100_000, 100_000),
            "100000x100000 and the limit is",
        ),
        (sized("cut.png", 64, 64), "not a whole PNG"),
        (
            file("photo.png", b"\xFF\xD8\xFF\xE0 a JPEG"),
            "not a whole PNG",
        ),
        (file("empty.png", b""), "not a whole PNG"),
        (long, "the limit is 64 MiB"),
        (folder.path().join("missing.png"), "check the path"),
        (folder.path().to_owned(), "not an ordinary file"),
    ] {
        let message = format!(
            "{:?}",
            assets::texture("art", &path, Format::I8).unwrap_err()
        );
        assert!(
            message.starts_with(&format!("{}: ", path.display())),
            "{message}"
        );
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn nothing_is_written_for_bad_art_or_a_bad_name() {
    let folder = tempfile::tempdir().unwrap();
    let save = |width, name| {
        Art::from_fn(width, 1, |_, _| [9; 4]).save_in(folder.path(), name, Format::Ci8)
    };
    assert!(matches!(
        save(0, "empty").unwrap_err().cause,
        Cause::Size { .. }
    ));
    assert!(matches!(
        save(1, "../\"up").unwrap_err().cause,
        Cause::Name(_)
    ));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    save(1, "dot").unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}
