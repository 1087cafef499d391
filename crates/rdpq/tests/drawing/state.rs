//! Syncs, and state that is not sent twice.

use fastrand::Rng;
use rcp::{Rect, Rgba32};
use rdpq::{Blender, Blit, Combiner, Dither, Filter, Format, Input::*, Rdpq, TexParms, Vertex};

use crate::model::{Picture, blank};

const LOAD_TILE: u8 = 0x34;
const LOAD_TLUT: u8 = 0x30;

#[test]
fn a_tinted_sprite_after_the_first_is_two_commands() {
    let texture = blank(Format::Ci8, 32, 32);
    let picture = Picture::of(|rdpq| {
        for level in 0..100 {
            rdpq.set_mode_standard();
            rdpq.set_fog_color(Rgba32::new(0, 0, 0, 32));
            rdpq.mode_blender(Some(Blender::ADD_FOG_ALPHA));
            rdpq.set_prim_color(Rgba32::rgb(level, 0, 0));
            rdpq.tex_blit(&texture, level.into(), 3.5, &Blit::DEFAULT);
        }
    });
    assert!(
        picture
            .opcodes
            .ends_with(&[&[0x3A, 0x24].repeat(99)[..], &[0x29]].concat())
    );
}

#[test]
fn frames_of_a_sheet_share_their_palette() {
    let sheet = blank(Format::Ci4, 64, 16);
    let picture = Picture::of(|rdpq| {
        for x in [0, 16, 16, 32] {
            rdpq.tex_blit(
                &sheet.sub(Rect::new(x, 0, 16, 16)),
                0.0,
                0.0,
                &Blit::DEFAULT,
            );
        }
    });
    assert_eq!([picture.count(LOAD_TLUT), picture.count(LOAD_TILE)], [1, 3]);
}

#[test]
fn an_upload_returns_after_a_blit() {
    let font = blank(Format::I4, 128, 64).sub(Rect::new(5, 7, 100, 50));
    let picture = Picture::of(|rdpq| {
        rdpq.tex_upload(&font, TexParms::default()).unwrap();
        rdpq.texture_rectangle(8, 0, 16, 8, 0, 0);
        rdpq.texture_rectangle(16, 0, 24, 8, 0, 0);
        rdpq.tex_blit(&blank(Format::I8, 8, 8), 50.0, 50.0, &Blit::DEFAULT);
        rdpq.texture_rectangle(-2, -3, 6, 5, 10, 20);
    });
    // The font starts on an odd column, so each of its two uploads loads its left edge again.
    assert_eq!(picture.count(LOAD_TILE), 5);
    assert_eq!(picture.pixels().next().unwrap().2.sample, [17.5, 30.5]);
}

#[test]
fn any_order_of_calls_is_valid_and_keeps_to_the_scissor() {
    const TWO_PASS: Combiner = Combiner::two_pass(
        [Tex0, Zero, Tex0Alpha, Zero],
        [Zero, Zero, Zero, Tex0],
        [Combined, Zero, Prim, Zero],
        [Zero, Zero, Zero, Combined],
    );
    let mut random = Rng::with_seed(5);
    let call = |rdpq: &mut Rdpq, random: &mut Rng| {
        let color = Rgba32::from_bits(random.u32(..));
        let texture = blank(Format::ALL[random.usize(..9)], 32, 32);
        let [x0, y0, x1, y1] = [(); 4].map(|()| random.i32(-50..200));
        let textured = [Combiner::TEX, Combiner::TEX_FLAT, TWO_PASS][random.usize(..3)];
        match random.u8(..12) {
            0 => rdpq.clear(color),
            1 => rdpq.set_env_color(color),
            2 => rdpq.set_blend_color(color),
            3 => rdpq.mode_blender(random.bool().then_some(Blender::MULTIPLY)),
            4 => rdpq.mode_filter([Filter::Point, Filter::Bilinear][random.usize(..2)]),
            5 => rdpq.mode_dithering(Dither::Bayer),
            6 => rdpq.mode_persp(random.bool()),
            7 => {
                rdpq.set_mode_fill(color);
                rdpq.fill_rectangle(x0, y0, x1, y1);
            }
            8 => {
                rdpq.mode_combiner(Combiner::FLAT);
                rdpq.fill_rectangle(x0, y0, x1, y1);
            }
            9 => {
                rdpq.mode_combiner(textured);
                let theta = random.u8(..2).into();
                rdpq.tex_blit(
                    &texture,
                    x0 as f32,
                    y0 as f32,
                    &Blit {
                        theta,
                        ..Blit::DEFAULT
                    },
                );
            }
            choice => {
                rdpq.mode_combiner(textured);
                rdpq.tex_upload(&texture, TexParms::default()).unwrap();
                match choice {
                    10 => rdpq.texture_rectangle(x0, y0, x1, y1, 0, 0),
                    _ => rdpq.triangle(
                        &[(x0, y0), (x1, y0), (x0, y1)]
                            .map(|(x, y)| Vertex::at(x as f32, y as f32)),
                    ),
                }
            }
        }
    };
    for _ in 0..100 {
        let [x, y, width, height] = [(); 4].map(|()| random.u16(..170));
        let scissor = Rect::new(x, y, width, height);
        let picture = Picture::of(|rdpq| {
            rdpq.set_scissor(scissor);
            (0..60).for_each(|_| call(rdpq, &mut random));
        });
        picture.assert_within(scissor);
    }
}
