//! Input that no game means to pass.

use rcp::{Depth16, Rect, Rgba32, Surface};
use rdpq::{Blit, Format, TexParms, Vertex};

use super::picture::{Swatch, compare, draw, unit};
use crate::shell::{Outcome, Shell};

/// Numbers that would trap the FPU, in every field. Nothing may leave the scissor.
pub fn numbers(shell: &mut Shell) -> Outcome {
    // Both kinds of NaN, infinity, the largest number, a denormal, and 2^31.
    const WILD: [u32; 7] = [
        0x7FC0_0000,
        0x7FBF_FFFF,
        0x7F80_0000,
        0x7F7F_FFFF,
        0x0000_0400,
        0x4F00_0000,
        0,
    ];
    let mut random = fastrand::Rng::with_seed(3);
    let mut number = || match random.u8(..8) {
        0 => f32::from_bits(WILD[random.usize(..WILD.len())] | random.u32(..) & 1 << 31),
        1 => f32::from_bits(random.u32(..)),
        2 => 0.0,
        _ => unit(&mut random) * 20.0,
    };
    let swatch = Swatch::noise(Format::I8, 8, 8);
    let texture = swatch.texture()?;
    let (mut surface, depths) = (
        Surface::<Rgba32>::new(32, 16),
        Surface::<Depth16>::new(32, 16),
    );
    let traps = n64::fpu_traps();
    draw(shell, &surface, |rdpq| {
        rdpq.set_z_image(&depths);
        rdpq.set_scissor(Rect::new(3, 2, 20, 10));
        rdpq.mode_zbuf(false, true);
        rdpq.mode_persp(true);
        rdpq.tex_upload(&texture, TexParms::default())
            .expect("it fits TMEM");
        for _ in 0..600 {
            let [x, y, cx, cy, scale_x, scale_y, theta] = [(); 7].map(|()| number());
            rdpq.set_prim_depth(number());
            rdpq.tex_blit(
                &texture,
                x,
                y,
                &Blit {
                    cx,
                    cy,
                    scale_x,
                    scale_y,
                    theta,
                    ..Blit::DEFAULT
                },
            );
            rdpq.triangle(&[(); 3].map(|()| {
                let [x, y, z, s, t, inv_w] = [(); 6].map(|()| number());
                Vertex {
                    z,
                    s,
                    t,
                    inv_w,
                    ..Vertex::at(x, y)
                }
            }));
        }
    });
    // This runtime finishes such operations, but libdragon's stops at them.
    ensure!(n64::fpu_traps() == traps, "the FPU trapped");
    ensure!(
        surface.pixels().iter().any(|pixel| pixel.r != 0),
        "nothing was drawn"
    );
    compare("outside", &mut surface, 0, &|x, y| {
        (!matches!((x, y), (3..23, 2..12))).then_some([0; 3])
    })
}
