//! Numbers and images that no game means to pass.

use fastrand::Rng;
use rcp::{Buffer, Depth16, Job, Rect, Rgba16, Surface};
use rdpq::{
    Blit, Combiner, Format, Quad, Rdpq, TargetError, TexParms, Texture, TextureError, UploadError,
    Vertex, Wrap, check_target, triangle_bounds,
};

use crate::model::{Picture, SCREEN, between, blank};

fn wild(random: &mut Rng) -> f32 {
    let odd = [
        f32::NAN,
        f32::INFINITY,
        f32::MAX,
        1e9,
        4e4,
        1e-5,
        1e-40,
        0.0,
    ];
    match random.u8(..6) {
        0 => odd[random.usize(..odd.len())] * if random.bool() { 1.0 } else { -1.0 },
        1 => f32::from_bits(random.u32(..)),
        2 => 1.0,
        _ => between(random, -20.0, 150.0),
    }
}

#[test]
fn wild_numbers_draw_no_pixel_twice_or_out_of_bounds() {
    let mut random = Rng::with_seed(6);
    for _ in 0..2000 {
        let [x, y, cx, cy, scale_x, scale_y, theta] = [(); 7].map(|()| wild(&mut random));
        let theta = if random.bool() { theta } else { 0.0 };
        let blit = Blit {
            cx,
            cy,
            scale_x,
            scale_y,
            theta,
            ..Blit::DEFAULT
        };
        let (width, height) = (random.u16(..70), random.u16(..70));
        let picture =
            Picture::of(|rdpq| rdpq.tex_blit(&blank(Format::Rgba16, width, height), x, y, &blit));
        let quad = Quad::new(width, height, x, y, &blit);
        picture.assert_within(quad.map_or(Rect::default(), |quad| quad.bounds(SCREEN)));
        assert!(
            picture.pixels().all(|(_, _, pixel)| pixel.times <= 1),
            "{x} {y} {blit:?}"
        );

        let triangle = [(); 3].map(|()| {
            let [x, y, s, t, inv_w] = [(); 5].map(|()| wild(&mut random));
            Vertex {
                s,
                t,
                inv_w,
                ..Vertex::at(x, y)
            }
        });
        let picture = Picture::of(|rdpq| {
            rdpq.mode_combiner(Combiner::TEX_SHADE);
            rdpq.mode_persp(true);
            rdpq.tex_upload(&blank(Format::I8, 8, 8), TexParms::default())
                .unwrap();
            rdpq.triangle(&triangle);
        });
        picture.assert_within(triangle_bounds(&triangle, SCREEN));
    }
}

#[test]
fn the_widest_rectangles_are_clipped() {
    let (min, max) = (i32::MIN, i32::MAX);
    let picture = Picture::of(|rdpq| {
        let texture = blank(Format::I8, 8, 8);
        rdpq.tex_upload(&texture, TexParms::default()).unwrap();
        rdpq.texture_rectangle(min, min, max, max, max, min);
        rdpq.tex_blit_quad(&texture, &Quad::upright(max, min, min, max));
        rdpq.tex_stamp(max, min, 2048, 2048);
        rdpq.tex_stamp(min, min, max, min);
        rdpq.set_mode_fill(Default::default());
        rdpq.set_scissor(Rect::new(0, 0, u16::MAX, u16::MAX));
        rdpq.fill_rectangle(min, min, max, max);
        rdpq.fill_rectangle(max, max, min, min);
    });
    assert!(picture.pixels().all(|(_, _, pixel)| pixel.times == 3));
}

#[test]
fn unusable_images_are_refused() {
    let surface = Surface::<Rgba16>::new(64, 8);
    let shifted = surface.target().sub(Rect::new(4, 0, 8, 8)).unwrap();
    assert_eq!(check_target(shifted), Err(TargetError::Misaligned));
    assert!(check_target(&Surface::<Rgba16>::new(1024, 1)).is_err());

    let memory = Buffer::<u8>::new(4096);
    let refusal = |format, width, stride, offset: usize| {
        Texture::new(
            format,
            width,
            2,
            stride,
            memory.region().slice(offset, 64),
            None,
        )
        .err()
    };
    assert_eq!(refusal(Format::I8, 8, 8, 3), None);
    assert_eq!(
        refusal(Format::I8, 1025, 1025, 0),
        Some(TextureError::TooLarge)
    );
    assert_eq!(
        refusal(Format::Rgba16, 8, 17, 0),
        Some(TextureError::Stride)
    );
    assert_eq!(
        refusal(Format::Rgba32, 9, 36, 0),
        Some(TextureError::TooShort)
    );
    assert_eq!(
        refusal(Format::Rgba16, 8, 16, 1),
        Some(TextureError::Misaligned)
    );
    assert_eq!(refusal(Format::Ci8, 8, 8, 0), Some(TextureError::Palette));

    Picture::of(|rdpq| {
        let repeat = TexParms {
            s: Wrap::Repeat,
            t: Wrap::Clamp,
        };
        assert_eq!(
            rdpq.tex_upload(&blank(Format::I8, 24, 8), repeat),
            Err(UploadError::Wrap)
        );
        assert!(matches!(
            rdpq.tex_upload(&blank(Format::Ci8, 64, 33), repeat),
            Err(UploadError::Size { .. })
        ));
    });
}

#[test]
#[should_panic = "give it the colour image's"]
fn a_depth_image_of_another_size_is_refused() {
    let (screen, depth) = (
        Surface::<Rgba16>::new(64, 64),
        Surface::<Depth16>::new(64, 32),
    );
    Rdpq::attach(&mut Job::new(), &screen).set_z_image(&depth);
}

#[test]
#[should_panic = "call set_z_image"]
fn borrowed_depths_cannot_be_written() {
    let (screen, depth) = (
        Surface::<Rgba16>::new(64, 64),
        Surface::<Depth16>::new(64, 64),
    );
    let mut job = Job::new();
    let mut rdpq = Rdpq::attach(&mut job, &screen);
    rdpq.set_z_source(&depth);
    rdpq.mode_zbuf(true, true);
}
