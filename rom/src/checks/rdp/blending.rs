//! The combiner's and the blender's arithmetic.

use rcp::{Backend, Job, Rgba16, Rgba32, Surface};
use rdpq::{Blender, Blit, Combiner, Format, Input::*, Rdpq, modulate};

use super::picture::{Swatch, add_eighths, compare, draw, rgb};
use crate::shell::{Outcome, Shell};

const BACKDROP: Rgba32 = Rgba32::rgb(200, 90, 7);
const TINT: Rgba32 = Rgba32::new(255, 130, 40, 255);
const ALPHA_THEN_TINT: Combiner = Combiner::two_pass(
    [Tex0, Zero, Tex0Alpha, Zero],
    [Zero; 4],
    [Combined, Zero, Prim, Zero],
    [Zero; 4],
);

/// A channel of the texel, the tint and the backdrop, and the texel's alpha.
struct Operands {
    texel: u8,
    tint: u8,
    below: u8,
    alpha: u8,
}

fn mix(over: u8, below: u8, alpha: u8) -> u8 {
    let weight = u32::from(alpha >> 3);
    ((u32::from(over) * weight + u32::from(below) * (32 - weight)) >> 5) as u8
}

type Mode = (&'static str, fn(&mut Rdpq), fn(Operands) -> u8);

const MODES: [Mode; 6] = [
    (
        "tint",
        |rdpq| rdpq.mode_combiner(Combiner::TEX_FLAT),
        |o| modulate(o.texel, o.tint),
    ),
    (
        "translucent",
        |rdpq| rdpq.mode_blender(Some(Blender::MULTIPLY)),
        |o| {
            if o.alpha == 255 {
                o.texel
            } else {
                mix(o.texel, o.below, o.alpha)
            }
        },
    ),
    (
        "average",
        |rdpq| {
            rdpq.set_fog_color(Rgba32::new(0, 0, 0, 128));
            rdpq.mode_blender(Some(Blender::MULTIPLY_CONST));
        },
        |o| mix(o.texel, o.below, 128),
    ),
    (
        "alpha test",
        |rdpq| rdpq.mode_alphacompare(100),
        |o| if o.alpha >= 100 { o.texel } else { o.below },
    ),
    (
        "two passes",
        |rdpq| rdpq.mode_combiner(ALPHA_THEN_TINT),
        |o| modulate(modulate(o.texel, o.alpha), o.tint),
    ),
    (
        "two passes added",
        |rdpq| {
            rdpq.mode_combiner(ALPHA_THEN_TINT);
            add_eighths(rdpq);
        },
        |o| o.below + (modulate(modulate(o.texel, o.alpha), o.tint) >> 3),
    ),
];

pub fn modes(shell: &mut Shell) -> Outcome {
    let swatch = Swatch::noise(Format::Rgba32, 32, 32);
    let texture = swatch.texture()?;
    let mut surface = Surface::new(32, 32);
    for (name, set_up, model) in MODES {
        draw(shell, &surface, |rdpq| {
            rdpq.clear(BACKDROP);
            rdpq.set_prim_color(TINT);
            set_up(rdpq);
            rdpq.tex_blit(&texture, 0.0, 0.0, &Blit::DEFAULT);
        });
        compare(name, &mut surface, 0, &|x, y| {
            let texel = swatch.texel(x, y);
            Some(core::array::from_fn(|at| {
                let [texel_level, tint, below] =
                    [texel, TINT, BACKDROP].map(|color| rgb(color)[at]);
                model(Operands {
                    texel: texel_level,
                    tint,
                    below,
                    alpha: texel.a,
                })
            }))
        })?;
    }
    Ok(())
}

/// The whole technique on one pair of colours, two of whose channels would wrap.
pub fn sum_through_rsp(shell: &mut Shell) -> Outcome {
    let kernels = rsp::Kernels::probe(&mut shell.queue);
    let (sums, mut screen) = (Surface::<Rgba32>::new(16, 4), Surface::<Rgba16>::new(16, 4));
    let mut job = Job::new();
    let mut rdpq = Rdpq::attach(&mut job, &sums);
    rdpq.clear(Rgba32::BLACK);
    rdpq.mode_combiner(Combiner::FLAT);
    add_eighths(&mut rdpq);
    for color in [Rgba32::rgb(63, 141, 170), Rgba32::rgb(171, 42, 226)] {
        rdpq.set_prim_color(color);
        rdpq.fill_rectangle(0, 0, 16, 4);
    }
    kernels.convert(&mut job, &sums, &screen)?;
    shell.queue.submit(job);
    let wanted = Rgba16::rgb(28, 22, 31);
    for &found in screen.pixels() {
        ensure!(found == wanted, "the sum is {found:?}, not {wanted:?}");
    }
    Ok(())
}
