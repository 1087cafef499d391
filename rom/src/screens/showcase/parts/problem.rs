//! One explosion: added by the blender on the left, and through glow on the right.

use glow::{Blend, Layer};
use rcp::{Job, Rect, Rgba16, Rgba32, Target};
use rdpq::{Blender, Blit, Combiner, Filter, Rdpq, Texture};

use super::Lights;
use crate::screens::showcase::art::{DOT, FLAME, HALO, RIDGE, RING};
use crate::screens::showcase::backdrop;
use crate::screens::showcase::moment::Moment;
use crate::screens::showcase::motion::{Dice, Point, coast, flash, fract, mix, polar, progress};
use crate::shell::Hud;
use crate::shell::hud::{self, Anchor, Font};

const LEFT: Rect = Rect::new(0, 0, 160, 240);
pub const RIGHT: Rect = Rect::new(160, 0, 160, 240);
const GROUND_ZERO: Point = [160.0, 132.0];

struct Puff {
    texture: &'static Texture<'static>,
    at: Point,
    size: Point,
    color: Rgba32,
}

/// A blast on each bar, mirrored so that both halves have the same to show.
fn explosion(beats: f32, mut draw: impl FnMut(Puff)) {
    let (bar, age) = ((beats / 4.0) as u32, 4.0 * fract(beats / 4.0));
    let power = 0.85 + 0.1 * bar as f32;
    let mut puff = |texture, [x, y]: Point, size, color, brightness| {
        let color = mix(Rgba32::BLACK, color, brightness);
        draw(Puff {
            texture,
            at: [GROUND_ZERO[0] + x, GROUND_ZERO[1] + y],
            size,
            color,
        });
    };
    let spread = power * coast(age + 0.05, 0.35);
    let mut dice = Dice::new(bar);
    for _ in 0..15 {
        let out = dice.range(0.15, 1.0);
        let [x, y] = polar(108.0 * out * spread, dice.range(-0.25, 0.16));
        let (size, life) = (
            dice.range(58.0, 88.0) * (0.35 + 0.8 * spread),
            6.0 - 2.4 * out,
        );
        let color = mix(Rgba32::WHITE, Rgba32::rgb(255, 120, 60), age / life);
        for x in [x, -x] {
            puff(
                FLAME,
                [x, 0.85 * y - 6.0 * age],
                [size; 2],
                color,
                progress(age, life, 0.5) * progress(age, 4.0, 3.4),
            );
        }
    }
    for _ in 0..40 {
        let [x, y] = polar(
            dice.range(70.0, 210.0) * coast(age, 0.7),
            dice.range(-0.25, 0.08),
        );
        let (size, life) = (dice.range(5.0, 10.0), dice.range(2.0, 4.0));
        for x in [x, -x] {
            puff(
                DOT,
                [x, y + 7.0 * age * age],
                [size; 2],
                Rgba32::rgb(255, 210, 120),
                progress(age, life, 0.6 * life),
            );
        }
    }
    if age < 1.6 {
        let reach = power * coast(age, 0.6);
        puff(
            HALO,
            [0.0, 0.0],
            [230.0, 190.0],
            Rgba32::rgb(255, 225, 190),
            flash(age, 1.2),
        );
        puff(
            RING,
            [0.0, 22.0],
            [520.0 * reach, 90.0 * reach],
            Rgba32::rgb(130, 180, 255),
            flash(age, 1.6),
        );
    }
}

pub fn draw<'a>(
    job: &mut Job<'a>,
    screen: Target<'a, Rgba16>,
    right_layer: &'a Layer,
    now: Moment,
) {
    let blaze = flash(4.0 * fract(now.beats / 4.0), 3.5);
    let mut rdpq = Rdpq::attach(job, screen);
    let bands = [
        (0.0, Rgba32::rgb(6, 8, 34), 60),
        (110.0, Rgba32::rgb(22, 14, 54), 200),
        (180.0, Rgba32::rgb(110, 44, 56), 90),
        (240.0, Rgba32::BLACK, 0),
    ];
    backdrop::sky(
        &mut rdpq,
        &bands,
        mix(Rgba32::rgb(44, 30, 64), Rgba32::rgb(96, 44, 30), blaze),
        0.006 * now.beats,
    );
    backdrop::stars(&mut rdpq, 120.0, now.beats);
    backdrop::scenery(
        &mut rdpq,
        RIDGE,
        144.0,
        mix(Rgba32::rgb(56, 40, 84), Rgba32::rgb(190, 100, 60), blaze),
        &Blit {
            scale_y: 1.5,
            ..Blit::DEFAULT
        },
    );
    let nearer = Blit {
        flip_x: true,
        scale_y: 1.5,
        ..Blit::DEFAULT
    };
    backdrop::scenery(
        &mut rdpq,
        RIDGE,
        168.0,
        mix(Rgba32::rgb(18, 12, 34), Rgba32::rgb(70, 34, 30), blaze),
        &nearer,
    );

    rdpq.set_scissor(LEFT);
    rdpq.set_fog_color(Rgba32::BLACK);
    rdpq.mode_blender(Some(Blender::ADD_FOG_ALPHA));
    rdpq.mode_filter(Filter::Bilinear);
    rdpq.mode_combiner(Combiner::TEX_FLAT);
    let mut batch = right_layer.begin(
        screen.sub(RIGHT).expect("the screen is 320x240"),
        Blend::Add,
    );
    explosion(
        now.beats,
        |Puff {
             texture,
             at: [x, y],
             size: [width, height],
             color,
         }| {
            let texels = f32::from(texture.width());
            let centred = Blit {
                cx: texels / 2.0,
                cy: texels / 2.0,
                scale_x: width / texels,
                scale_y: height / texels,
                ..Blit::DEFAULT
            };
            rdpq.set_prim_color(color);
            rdpq.tex_blit(texture, x, y, &centred);
            batch.oval(
                texture,
                [x - f32::from(RIGHT.x), y],
                [width, height],
                color,
                1.0,
            );
        },
    );

    batch.finish(job);
}

pub fn captions(hud: &mut Hud<'_, '_>, _: Moment) {
    hud.panel([159, 0, 161, 240], Rgba32::new(0, 0, 16, 200));
    for (x, color, name, verdict) in [
        (90, hud::RED, "The N64 adds", "and wraps round"),
        (230, hud::GREEN, "glow64 adds", "and stops at white"),
    ] {
        hud.write(Font::Bold, Anchor::Centre(x), 196, color, name);
        hud.write(Font::Small, Anchor::Centre(x), 210, hud::WHITE, verdict);
    }
}
