//! What each call puts on the screen.

use glide::*;
use sst1::{Color, Cpu};

const SIZE: u16 = 32;
const RED: u16 = 0xF800;
const GREEN: u16 = 0x07E0;
const WHITE: u16 = 0xFFFF;

fn open() -> Glide {
    let mut glide = Glide::open(SIZE, SIZE, 256 << 10, Cpu::default()).unwrap();
    glide.set_dither(Dither::Off);
    glide.clear([0; 3]);
    glide
}

fn pixel(glide: &mut Glide, x: usize, y: usize) -> u16 {
    glide.chip().back().row(y)[x]
}

fn lit(glide: &mut Glide) -> Vec<(usize, usize)> {
    let all = (0..SIZE.into()).flat_map(|y| (0..SIZE.into()).map(move |x| (x, y)));
    all.filter(|&(x, y)| pixel(glide, x, y) != 0).collect()
}

#[track_caller]
fn assert_near(pixel: u16, expected: Rgb) {
    let actual = Color::from_rgb565(pixel).rgb;
    assert!(
        (0..3).all(|channel| actual[channel].abs_diff(expected[channel]) <= 8),
        "{actual:?} is not {expected:?}"
    );
}

/// Covers the screen, clockwise. `make` is given each corner's place, from 0 to 1.
fn cover(glide: &mut Glide, make: impl Fn(Vertex, f32, f32) -> Vertex) {
    let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
    glide.draw_polygon(&corners.map(|(u, v)| make(Vertex::at(u * 32.0, v * 32.0), u, v)));
}

fn flat(glide: &mut Glide, vertex: Vertex) -> u16 {
    cover(glide, |at, _, _| Vertex {
        x: at.x,
        y: at.y,
        ..vertex
    });
    pixel(glide, 9, 9)
}

fn colored(color: Rgb) -> Vertex {
    Vertex::at(0.0, 0.0).with_color(color)
}

fn textured(glide: &mut Glide, texture: Texture, span: f32) {
    glide.set_combine(Combine::DECAL, Combine::DECAL);
    glide.set_texture(texture);
    cover(glide, |vertex, u, v| {
        vertex.with_texture(u * span, v * span)
    });
}

#[test]
fn gradients_hold_in_every_vertex_order() {
    let shade = |x: f32, y: f32| [7.0 * x, 250.0 - 7.0 * y, 3.0 * x + 4.0 * y];
    let corners = [(1.25, 2.5), (30.75, 9.0625), (11.5, 31.0)].map(|(x, y)| Vertex {
        color: shade(x, y),
        ..Vertex::at(x, y)
    });
    for [a, b, c] in [
        [0, 1, 2],
        [0, 2, 1],
        [1, 0, 2],
        [1, 2, 0],
        [2, 0, 1],
        [2, 1, 0],
    ] {
        let mut glide = open();
        glide.draw_triangle(&corners[a], &corners[b], &corners[c]);
        let pixels = lit(&mut glide);
        assert!(
            pixels.len().abs_diff(387) < 4,
            "the area is 386.7, not {}",
            pixels.len()
        );
        for (x, y) in pixels {
            assert_near(
                pixel(&mut glide, x, y),
                shade(x as f32 + 0.5, y as f32 + 0.5).map(|value| value as u8),
            );
        }
    }
}

#[test]
fn a_polygon_covers_each_pixel_once() {
    let mut glide = open();
    glide.reset_counters();
    let outline = [
        (0.0, 0.0),
        (13.3, 0.0),
        (32.0, 0.0),
        (32.0, 20.7),
        (32.0, 32.0),
        (5.5, 32.0),
        (0.0, 32.0),
    ];
    glide.draw_polygon(&outline.map(|(x, y)| Vertex::at(x, y)));
    assert_eq!(
        (lit(&mut glide).len(), glide.chip().counters().pixels_out),
        (1024, 1024)
    );
}

#[test]
fn culling_goes_by_winding() {
    let clockwise = [
        Vertex::at(2.0, 2.0),
        Vertex::at(30.0, 8.0),
        Vertex::at(9.0, 30.0),
    ];
    for turn in 0..3 {
        let [a, b, c] = [0, 1, 2].map(|index| &clockwise[(index + turn) % 3]);
        for (cull, expected) in [
            (Cull::Clockwise, [false, true]),
            (Cull::CounterClockwise, [true, false]),
        ] {
            let drawn = [(b, c), (c, b)].map(|(second, third)| {
                let mut glide = open();
                glide.set_cull(cull);
                glide.draw_triangle(a, second, third);
                !lit(&mut glide).is_empty()
            });
            assert_eq!(drawn, expected);
        }
    }
}

#[test]
fn points_and_lines_are_one_pixel_wide() {
    let mut glide = open();
    glide.set_cull(Cull::Clockwise);
    for (x, y) in [(3.0, 4.0), (7.9, 4.9), (-0.5, 9.0)] {
        glide.draw_point(&Vertex::at(x, y));
    }
    assert_eq!(lit(&mut glide), [(3, 4), (7, 4)]);

    glide.clear([0; 3]);
    glide.draw_line(&Vertex::at(2.0, 2.0), &Vertex::at(6.0, 4.0));
    glide.draw_line(&Vertex::at(10.0, 14.0), &Vertex::at(12.0, 10.0));
    assert_eq!(
        lit(&mut glide),
        [
            (2, 2),
            (3, 2),
            (4, 3),
            (5, 3),
            (11, 10),
            (11, 11),
            (10, 12),
            (10, 13)
        ]
    );
}

#[test]
fn the_nearest_surface_wins() {
    for depth in [Depth::Z, Depth::W] {
        let mut glide = open();
        let at = |w: f32, color| Vertex {
            z: 100.0 * w,
            oow: 1.0 / w,
            ..colored(color)
        };
        glide.set_depth(Some(depth));
        assert_eq!(flat(&mut glide, at(10.0, [255, 0, 0])), RED);
        let stored = if depth == Depth::Z {
            1000
        } else {
            w_depth(0.1)
        };
        assert_eq!(glide.chip().aux().row(9)[9], stored);
        assert_eq!(flat(&mut glide, at(10.0, [0, 255, 0])), RED);

        glide.set_depth(Some(Depth {
            bias: -1,
            ..depth.read_only()
        }));
        glide.clear_buffers(Some([0; 3]), None);
        assert_eq!(flat(&mut glide, at(11.0, [255; 3])), 0);
        assert_eq!(flat(&mut glide, at(10.0, [0, 255, 0])), GREEN);
        assert_eq!(glide.chip().aux().row(9)[9], stored);
    }
}

#[test]
fn every_shape_of_texture_lands_texel_for_texel() {
    let mut glide = open();
    let mut random = fastrand::Rng::with_seed(1);
    let mut textures = Vec::new();
    for (width, height) in [
        (2, 1),
        (1, 1),
        (32, 32),
        (4, 32),
        (1, 8),
        (32, 8),
        (2, 2),
        (16, 2),
    ] {
        let words: Vec<u16> = (0..width * height).map(|_| random.u16(..)).collect();
        let bytes: Vec<u8> = words.iter().map(|&word| word as u8).collect();
        let greys = bytes
            .iter()
            .map(|&grey| u16::from(grey >> 3) * 0x801 + (u16::from(grey >> 2) << 5))
            .collect();
        textures.push((
            glide
                .download(width, height, Texels::Eight(Format8::Intensity, &bytes))
                .unwrap(),
            width,
            height,
            greys,
        ));
        textures.push((
            glide
                .download(width, height, Texels::Sixteen(Format16::Rgb565, &words))
                .unwrap(),
            width,
            height,
            words,
        ));
    }
    for (texture, width, height, expected) in textures {
        textured(&mut glide, texture, 256.0);
        let (step, width) = (usize::from(SIZE / width.max(height)), usize::from(width));
        for (index, &texel) in expected.iter().enumerate() {
            assert_eq!(
                pixel(&mut glide, index % width * step, index / width * step),
                texel,
                "{width}x{height}"
            );
        }
    }
}

#[test]
fn mipmaps_follow_the_texel_size() {
    let mut glide = open();
    let levels = [[RED; 64].as_slice(), &[GREEN; 16], &[WHITE; 4]].concat();
    let texture = glide
        .download(8, 8, Texels::Sixteen(Format16::Rgb565, &levels))
        .unwrap();
    let seen = |glide: &mut Glide, sampler, texels_per_pixel: f32| {
        glide.set_sampler(sampler);
        textured(glide, texture, 1024.0 * texels_per_pixel);
        pixel(glide, 9, 9)
    };
    let plain = Sampler::default();
    assert_eq!(
        [0.5, 2.5, 5.0, 40.0].map(|scale| seen(&mut glide, plain, scale)),
        [RED, GREEN, WHITE, WHITE]
    );
    assert_eq!(
        seen(
            &mut glide,
            Sampler {
                mipmap: Mipmap::Off,
                ..plain
            },
            5.0
        ),
        RED
    );
    assert_eq!(
        seen(
            &mut glide,
            Sampler {
                lod_bias: -4,
                ..plain
            },
            5.0
        ),
        GREEN
    );
    glide
        .update(texture, 1, Texels::Sixteen(Format16::Rgb565, &[31; 16]))
        .unwrap();
    assert_eq!(
        [0.5, 2.5, 5.0].map(|scale| seen(&mut glide, plain, scale)),
        [RED, 31, WHITE]
    );
}

#[test]
fn sampling_filters_wraps_and_foreshortens() {
    let mut glide = open();
    let texture = glide
        .download(2, 1, Texels::Sixteen(Format16::Rgb565, &[RED, GREEN]))
        .unwrap();
    textured(&mut glide, texture, 512.0);
    assert_eq!(pixel(&mut glide, 18, 0), RED);
    glide.set_sampler(Sampler {
        wrap_s: Wrap::Clamp,
        magnify: Filter::Bilinear,
        ..Sampler::default()
    });
    textured(&mut glide, texture, 512.0);
    assert_eq!(pixel(&mut glide, 18, 0), GREEN);
    assert_near(pixel(&mut glide, 7, 0), [143, 112, 0]);

    // With the right edge three times as far, the texture's middle is three quarters across.
    glide.set_sampler(Sampler::default());
    cover(&mut glide, |vertex, u, _| Vertex {
        oow: 1.0 - u / 1.5,
        sow: u * 256.0 / 3.0,
        ..vertex
    });
    assert_eq!(
        [pixel(&mut glide, 23, 5), pixel(&mut glide, 24, 5)],
        [RED, GREEN]
    );
}

#[test]
fn palette_and_ncc_tables_colour_texels() {
    let mut glide = open();
    let palette: Vec<Rgb> = (0..=255).map(|index| [index, 255 - index, 80]).collect();
    glide.set_palette(&palette);
    let mut table = NccTable::default();
    (table.y[12], table.i[2], table.q[1]) = (100, [100, -50, 0], [0, -20, 900]);
    glide.set_ncc_table(&table);
    for (format, expected) in [
        (Format8::Palette, [201, 54, 80]),
        (Format8::Yiq422, [200, 30, 255]),
    ] {
        let texture = glide
            .download(2, 2, Texels::Eight(format, &[0b1100_1001; 4]))
            .unwrap();
        textured(&mut glide, texture, 256.0);
        assert_near(pixel(&mut glide, 9, 9), expected);
    }
}

#[test]
fn bad_textures_are_refused_whole() {
    let mut glide = open();
    let texels = |count| Texels::Sixteen(Format16::Rgb565, &[RED; 65536][..count]);
    for (width, height) in [(0, 0), (48, 16), (512, 512), (64, 4)] {
        assert_eq!(
            glide.download(width, height, texels(4)),
            Err(TextureError::Size(width, height))
        );
    }
    assert_eq!(
        glide.download(4, 4, texels(19)),
        Err(TextureError::TexelCount(19))
    );
    let small = glide.download(4, 4, texels(16)).unwrap();
    assert_eq!(
        glide.update(small, 0, texels(20)),
        Err(TextureError::Mismatch)
    );
    glide.download(256, 256, texels(65536)).unwrap();
    let full = TextureError::OutOfMemory {
        needed: 131_072,
        free: 131_040,
    };
    assert_eq!(glide.download(256, 256, texels(65536)), Err(full));
    glide.free_textures();
    assert_eq!(glide.free_texture_bytes(), 256 << 10);
}

#[test]
fn combine_functions_do_their_arithmetic() {
    let mut glide = open();
    // Red 255, green 136, blue 0, alpha 68.
    let texture = glide
        .download(2, 2, Texels::Sixteen(Format16::Argb4444, &[0x4F80; 4]))
        .unwrap();
    glide.set_texture(texture);
    glide.set_constant_color([10, 200, 90], 255);
    glide.clear([0; 3]);
    let with = |function| Combine {
        function,
        ..Combine::MODULATE
    };
    for (combine, expected) in [
        (Combine::CONSTANT, [10, 200, 90]),
        (Combine::MODULATE, [128, 34, 0]),
        (Combine::TINT, [10, 107, 0]),
        (Combine::ADD, [255, 200, 200]),
        (
            Combine {
                invert: true,
                ..Combine::DECAL
            },
            [0, 119, 255],
        ),
        (with(Function::Zero), [0; 3]),
        (with(Function::LocalAlpha), [64; 3]),
        (
            with(Function::ScaleAddAlpha(Factor::LocalAlpha)),
            [128, 98, 64],
        ),
        (with(Function::ScaleDifference(Factor::One)), [127, 72, 0]),
        (with(Function::Mix(Factor::TextureAlpha)), [162, 83, 146]),
        (
            with(Function::Fade(Factor::OneMinusLocalAlpha)),
            [32, 16, 50],
        ),
    ] {
        glide.set_combine(combine, Combine::ITERATED);
        assert_near(
            flat(
                &mut glide,
                Vertex {
                    alpha: 64.0,
                    ..colored([128, 64, 200])
                },
            ),
            expected,
        );
    }
}

#[test]
fn blends_and_tests_meet_the_stored_pixel() {
    let source = Vertex {
        alpha: 64.0,
        ..colored([240, 128, 0])
    };
    let over = |set: &dyn Fn(&mut Glide)| {
        let mut glide = open();
        glide.clear([80, 160, 240]);
        set(&mut glide);
        flat(&mut glide, source)
    };
    assert_near(
        over(&|glide| glide.set_blend(Some(Blend::ALPHA))),
        [120, 152, 180],
    );
    assert_near(
        over(&|glide| glide.set_blend(Some(Blend::ADD))),
        [255, 255, 240],
    );
    assert_near(
        over(&|glide| glide.set_blend(Some(Blend::MULTIPLY))),
        [75, 80, 0],
    );
    assert_near(
        over(&|glide| glide.set_alpha_test(Some((Compare::Greater, 63)))),
        [240, 128, 0],
    );
    assert_near(
        over(&|glide| glide.set_alpha_test(Some((Compare::Greater, 64)))),
        [80, 160, 240],
    );
    assert_near(
        over(&|glide| glide.set_chroma_key(Some([240, 128, 0]))),
        [80, 160, 240],
    );
    assert_near(over(&|glide| glide.set_color_write(false)), [80, 160, 240]);
}

#[test]
fn fog_follows_its_source() {
    let mut glide = open();
    glide.set_fog_color([255; 3]);
    let vertex = Vertex {
        oow: 1.0 / 60.0,
        alpha: 200.0,
        z: 16384.0,
        ..colored([0; 3])
    };
    for (fog, table, amount) in [
        (Fog::Table, FogTable::linear(10.0, 110.0), 128),
        (Fog::Table, FogTable::exponential(0.02), 178),
        (Fog::Table, FogTable::exponential_squared(0.01), 77),
        (Fog::Alpha, FogTable([0; 64]), 200),
        (Fog::Z, FogTable([0; 64]), 64),
        (Fog::Off, FogTable([255; 64]), 0),
    ] {
        glide.set_fog(fog);
        glide.set_fog_table(&table);
        assert_near(flat(&mut glide, vertex), [amount; 3]);
    }
}

#[test]
fn clip_dither_and_swap() {
    let mut glide = open();
    glide.set_clip(30..9999, 1..2);
    glide.clear([255, 0, 0]);
    flat(&mut glide, colored([0, 255, 0]));
    assert_eq!(lit(&mut glide), [(30, 1), (31, 1)]);
    glide.swap();
    assert_eq!(
        (glide.chip().front().row(1)[30], pixel(&mut glide, 30, 1)),
        (GREEN, 0)
    );

    glide.set_clip(0..4, 0..4);
    glide.set_dither(Dither::FourByFour);
    glide.clear([4, 0, 0]);
    assert_eq!(lit(&mut glide).len(), 8);
    glide.set_render_buffer(Buffer::Front);
    glide.clear([255; 3]);
    assert_eq!(glide.chip().front().row(0)[0], WHITE);
}

#[test]
fn unusable_floats_draw_nothing_or_are_clamped() {
    let mut glide = open();
    let (a, b) = (Vertex::at(0.0, 0.0), Vertex::at(32.0, 32.0));
    glide.draw_triangle(&a, &b, &Vertex::at(16.0, 16.0));
    for wild in [f32::NAN, f32::INFINITY, -3e38] {
        glide.draw_triangle(&a, &b, &Vertex::at(wild, 9.0));
        glide.draw_line(&a, &Vertex::at(9.0, wild));
        glide.draw_point(&Vertex::at(wild, wild));
    }
    assert_eq!(lit(&mut glide), []);
    assert_eq!(
        flat(
            &mut glide,
            Vertex {
                color: [f32::INFINITY, -7.0, 1e-42],
                ..a
            }
        ),
        RED
    );
    assert_eq!(
        FogTable::linear(f32::NEG_INFINITY, 0.0),
        FogTable([255; 64])
    );
    assert_eq!([w_depth(f32::INFINITY), w_depth(1e-42)], [0, FARTHEST]);
}

#[test]
fn what_reaches_past_the_chips_range_is_clipped() {
    let mut glide = open();
    let shaded = |x: f32, y: f32| Vertex {
        color: [0.0, 128.0 + x / 100.0, 255.0],
        ..Vertex::at(x, y)
    };
    // The near triangle shares an edge with a clipped one, and the clipped ones with each other.
    let fan = [
        (-5.0, -5.0),
        (40.0, -5.0),
        (40.0, 9.0),
        (9000.0, 7e4),
        (-9000.0, 1e6),
    ];
    glide.reset_counters();
    glide.draw_polygon(&fan.map(|(x, y)| shaded(x, y)));
    assert_eq!(
        (lit(&mut glide).len(), glide.chip().counters().pixels_out),
        (1024, 1024)
    );
    assert_near(pixel(&mut glide, 9, 30), [0, 128, 255]);

    glide.clear([0; 3]);
    glide.draw_line(&Vertex::at(-1e6, 3.5), &Vertex::at(1e6, 3.5));
    assert_eq!(lit(&mut glide), Vec::from_iter((0..32).map(|x| (x, 3))));
}

#[test]
fn only_the_larger_dither_is_subtracted() {
    for (dither, subtracts) in [(Dither::FourByFour, true), (Dither::TwoByTwo, false)] {
        let mut glide = open();
        glide.set_dither(dither);
        glide.set_blend(Some(Blend::ADD));
        let mode = glide.chip().read(sst1::reg::FBZ_MODE);
        assert_eq!(
            sst1::reg::FbzMode::new_with_raw_value(mode).subtract_dither(),
            subtracts
        );
    }
}

#[test]
fn a_saved_state_comes_back_whole() {
    let mut glide = open();
    let texture = glide
        .download(1, 1, Texels::Sixteen(Format16::Rgb565, &[RED]))
        .unwrap();
    textured(&mut glide, texture, 256.0);
    let saved = *glide.state();
    glide.change(|state| state.texture.color.invert = true);
    assert_eq!(flat(&mut glide, colored([0; 3])), !RED);
    glide.set_clip(0..1, 0..1);
    glide.set_combine(Combine::CONSTANT, Combine::CONSTANT);
    glide.set_state(&saved);
    assert_eq!(flat(&mut glide, colored([0; 3])), RED);
}

#[test]
fn damaged_texture_files_are_refused() {
    let file = b"3df v1.1\r\nRGB565\r\nlod range: 1 2\r\naspect ratio: 8 1\r\n123456";
    let layout = TextureFile::parse(file).unwrap().layout();
    assert_eq!((layout.size(0), layout.levels()), ((2, 1), 2));
    for length in 0..file.len() {
        assert_eq!(
            TextureFile::parse(&file[..length]).err(),
            Some(TextureError::File)
        );
    }
    for (range, ratio) in [
        ("2 1", "1 1"),
        ("1 512", "1 1"),
        ("0 4", "1 1"),
        ("1 32768", "1 1"),
        ("4 4", "16 1"),
    ] {
        let header = format!("3df v1.1\ni8\nlod range: {range}\naspect ratio: {ratio}\n");
        assert_eq!(
            FileHeader::parse(header.as_bytes()),
            Err(TextureError::File)
        );
    }
}

#[test]
fn a_row_of_the_lfb_is_written_as_its_pixels_are() {
    let mut random = fastrand::Rng::with_seed(2);
    let pixels: Vec<u16> = (0..70).map(|_| random.u16(..)).collect();
    let frame = |lfb_mode: u32, at_once: bool| {
        let mut glide = open();
        glide.set_dither(Dither::FourByFour);
        let chip = glide.chip();
        chip.write(sst1::reg::LFB_MODE, lfb_mode);
        for (x, y, count) in [(3, 1, 20), (0, 2, 70), (5, 31, 1), (0, 40, 9)] {
            let first = sst1::reg::LFB + 2 * (1024 * y + x);
            if at_once {
                chip.write16_run(first, &pixels[..count]);
            } else {
                let writes = (first..).step_by(2).zip(&pixels[..count]);
                writes.for_each(|(address, &pixel)| chip.write16(address, pixel));
            }
        }
        (chip.front().crc32(), chip.back().crc32(), chip.counters())
    };
    for lfb_mode in (0..14).map(|bit| 1 << bit) {
        assert_eq!(
            frame(lfb_mode, true),
            frame(lfb_mode, false),
            "{lfb_mode:#x}"
        );
    }
}

#[test]
fn what_a_lock_is_filled_with_would_change_no_pixel() {
    use LfbFormat::*;
    const ROW: [u16; 4] = [0xF800, 0x07E0, 0x001F, 0xFFE0];
    let (mut glide, area) = (open(), Window::new(0..4, 0..1));
    glide.set_dither(Dither::Off);
    for format in [Rgb565, Rgb555, Argb1555, Depths] {
        let lfb = Lfb {
            format,
            ..glide.lfb()
        };
        let plain = Lfb {
            format: if format == Depths { Depths } else { Rgb565 },
            ..lfb
        };
        for bits in 0..16 {
            glide.change(|state| state.lfb = LfbModes::default());
            glide.write_region(&plain, area, |x, _| ROW[x].into());
            glide.change(|State { lfb: modes, .. }| {
                (modes.blue_first, modes.alpha_last) = (bits & 1 != 0, bits & 2 != 0);
                (modes.reverse_bytes, modes.swap_halves) = (bits & 4 != 0, bits & 8 != 0);
            });
            let mut lock = glide.lock(lfb).unwrap();
            glide.write_region(&lfb, area, |x, _| lock.pixels::<u16>()[x].into());
            let mut found = glide.lock_to_read(plain).unwrap();
            assert_eq!(
                found.pixels::<u16>()[..4],
                ROW,
                "{format:?} in modes {bits:04b}"
            );
        }
    }
}
