//! A spell: circles of runes, a double helix of sparks, and an orb that opens the way to the Voodoo.

use glow::{Batch, Strip, Vertex};
use rcp::Rgba32;
use rdpq::{Blit, Rdpq};

use super::{GlowPart, Lights, light};
use crate::screens::showcase::art::{DOT, HALO, RIDGE, SIGIL, SIGIL_HALVES, STAR};
use crate::screens::showcase::moment::Moment;
use crate::screens::showcase::motion::{
    Dice, Point, between, ease, fract, mix, polar, sin, with_opacity,
};
use crate::screens::showcase::{backdrop, caption};

pub const PART: GlowPart = GlowPart {
    backdrop: glade,
    lights,
    captions: |hud, now| {
        caption::footnote(
            hud,
            now.beats,
            [8.0, 15.5],
            "Now summon a 3dfx",
            "the whole chip, in software",
        )
    },
};

const FLOOR: Point = [160.0, 184.0];
const ORB: Point = [160.0, 84.0];
const JADE: Rgba32 = Rgba32::rgb(40, 255, 170);
const AMBER: Rgba32 = Rgba32::rgb(255, 160, 40);

fn glade(rdpq: &mut Rdpq<'_, '_>, now: Moment) {
    let bands = [
        (0.0, Rgba32::rgb(0, 4, 16), 110),
        (90.0, Rgba32::rgb(2, 12, 32), 255),
        (160.0, Rgba32::rgb(10, 46, 62), 90),
        (160.5, Rgba32::rgb(4, 14, 22), 40),
        (240.0, Rgba32::rgb(0, 4, 10), 90),
    ];
    backdrop::sky(rdpq, &bands, Rgba32::rgb(6, 62, 58), -0.008 * now.beats);
    backdrop::stars(rdpq, 130.0, now.beats);
    let mirrored = Blit {
        flip_x: true,
        ..Blit::DEFAULT
    };
    backdrop::scenery(rdpq, RIDGE, 113.0, Rgba32::rgb(12, 40, 56), &mirrored);
}

fn lights(batch: &mut Batch<'_>, now: Moment) {
    let power = ease(now.beats, 3.0, 14.0);
    // The spell turns faster as it builds.
    let turns = 0.018 * now.beats + 0.0016 * now.beats * now.beats;
    floor_circle(
        batch,
        138.0 * ease(now.beats, -1.5, 2.0),
        turns,
        with_opacity(JADE, 0.75 + 0.25 * now.pulse()),
    );
    let opened = ease(now.beats, 3.7, 5.5);
    if opened > 0.0 {
        batch
            .draw(light(SIGIL, ORB, 132.0 * opened, AMBER, 0.5 + 0.4 * power).rotate(-6.0 * turns));
    }

    let gathered = ease(now.beats_left, 3.0, 0.3);
    let mut dice = Dice::new(9);
    for index in 0..340 {
        let height = fract(dice.roll() + 5.0 * turns / 3.0);
        let strand = (index % 2) as f32 / 2.0;
        let stray = dice.range(-1.0, 1.0);
        let radius =
            118.0 * (1.0 - height) * (1.0 - 0.55 * height) + 6.0 + 12.0 * stray * stray * stray;
        let [x, z] = polar(
            radius,
            strand + 1.6 * height + 2.0 * turns + dice.range(0.0, 0.035),
        );
        let [_, y] = between(FLOOR, ORB, height);
        let at = between(
            [ORB[0] + x, y + 0.26 * z + 5.0 * stray],
            ORB,
            gathered * dice.range(0.6, 1.0),
        );
        let color = if index % 2 == 0 {
            JADE
        } else {
            Rgba32::rgb(170, 100, 255)
        };
        let opacity = ease(height, 0.0, 0.08) * ease(now.beats, 4.0 * height - 1.0, 4.0 * height);
        if index % 12 < 2 {
            let twinkle = sin(stray + 0.5 * now.beats).abs();
            batch.light(
                STAR,
                at,
                10.0 + 16.0 * twinkle,
                mix(color, Rgba32::WHITE, 0.6),
                opacity,
            );
        } else {
            batch.light(DOT, at, 6.5 + 0.02 * z, color, opacity);
        }
    }

    let swell = 22.0 + 50.0 * power + 10.0 * now.pulse() + 90.0 * gathered * gathered;
    batch.light(HALO, ORB, swell, mix(JADE, AMBER, power), 1.0);
    batch.draw(
        light(
            STAR,
            ORB,
            1.1 * swell,
            Rgba32::WHITE,
            ease(now.beats, 2.0, 4.0),
        )
        .rotate(3.0 * turns),
    );
}

/// The runes lying on the ground: turned first, and then flattened.
fn floor_circle(batch: &mut Batch<'_>, radius: f32, turns: f32, color: Rgba32) {
    let [cos, sin] = polar(radius, turns);
    for (half, top) in SIGIL_HALVES.into_iter().zip([-1.0, 0.0]) {
        let corners = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)].map(|(u, v): (f32, f32)| {
            let (x, z) = (2.0 * u - 1.0, top + v);
            Vertex::new(
                FLOOR[0] + x * cos - z * sin,
                FLOOR[1] + 0.26 * (x * sin + z * cos),
                color,
            )
            .uv(u, v)
        });
        batch.draw_strip(Strip::new(&corners).texture(half));
    }
}
