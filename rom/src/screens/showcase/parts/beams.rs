//! A plasma core that throws arcs at its satellites, under lasers.

use glow::Batch;
use rcp::Rgba32;
use rdpq::{Blit, Rdpq};

use super::{GlowPart, Lights};
use crate::screens::showcase::art::{BEAM, DOT, HALO, RIDGE, RING, STAR};
use crate::screens::showcase::moment::Moment;
use crate::screens::showcase::motion::{
    Dice, Point, between, coast, ease, flash, fract, mix, polar, sin,
};
use crate::screens::showcase::{backdrop, caption};

pub const PART: GlowPart = GlowPart {
    backdrop: plain,
    lights,
    captions: |hud, now| {
        caption::footnote(
            hud,
            now.beats,
            [1.0, 9.0],
            "Pile it on",
            "a guard clamps only the tiles at risk",
        )
    },
};

const HORIZON: f32 = 164.0;
const CORE: Point = [160.0, 92.0];
const CYAN: Rgba32 = Rgba32::rgb(60, 190, 255);
const PINK: Rgba32 = Rgba32::rgb(255, 50, 170);
const VIOLET: Rgba32 = Rgba32::rgb(150, 110, 255);

fn plain(rdpq: &mut Rdpq<'_, '_>, now: Moment) {
    let bands = [
        (0.0, Rgba32::rgb(2, 0, 18), 60),
        (104.0, Rgba32::rgb(16, 2, 44), 220),
        (HORIZON, Rgba32::rgb(120, 16, 96), 120),
        (HORIZON + 0.5, Rgba32::rgb(40, 4, 56), 0),
        (240.0, Rgba32::rgb(2, 0, 14), 0),
    ];
    backdrop::sky(
        rdpq,
        &bands,
        mix(
            Rgba32::rgb(30, 12, 70),
            Rgba32::rgb(40, 50, 130),
            now.pulse(),
        ),
        0.012 * now.beats,
    );
    backdrop::stars(rdpq, 120.0, now.beats);
    let distant = Blit {
        scale_y: 0.75,
        ..Blit::DEFAULT
    };
    backdrop::scenery(
        rdpq,
        RIDGE,
        HORIZON - 36.0,
        Rgba32::rgb(44, 14, 72),
        &distant,
    );
}

fn lights(batch: &mut Batch<'_>, now: Moment) {
    grid(batch, now);
    lasers(batch, now);
    let (pulse, since_beat) = (now.pulse(), fract(now.beats));
    for satellite in 0..6 {
        let (at, nearness) = orbit(112.0, satellite as f32 / 6.0 + 0.06 * now.beats, now.beats);
        let color = if satellite % 2 == 0 { CYAN } else { VIOLET };
        let struck = (now.beats as u32 + satellite).is_multiple_of(2);
        let charge = if struck { 0.55 + 0.45 * pulse } else { 0.4 };
        arc(
            batch,
            at,
            satellite + 8 * (8.0 * now.beats) as u32,
            color,
            charge,
        );
        batch.light(HALO, at, nearness * (26.0 + 26.0 * charge), color, 1.0);
        batch.light(STAR, at, nearness * 44.0 * charge, Rgba32::WHITE, 1.0);
    }
    let mut dice = Dice::new(3);
    for _ in 0..170 {
        let out = dice.roll();
        let (at, nearness) = orbit(
            46.0 + 30.0 * out + 7.0 * pulse,
            dice.roll() - (0.2 - 0.1 * out) * now.beats,
            -now.beats - 5.0,
        );
        batch.light(
            DOT,
            at,
            nearness * dice.range(3.0, 7.0),
            mix(Rgba32::rgb(255, 200, 90), PINK, out),
            0.9,
        );
    }
    batch.light(
        HALO,
        CORE,
        84.0 + 36.0 * pulse,
        Rgba32::rgb(90, 140, 255),
        1.0,
    );
    batch.light(HALO, CORE, 50.0 + 14.0 * pulse, Rgba32::WHITE, 1.0);
    batch.oval(HALO, CORE, [380.0, 12.0], CYAN, 0.4 + 0.6 * pulse);
    batch.light(
        RING,
        CORE,
        30.0 + 170.0 * coast(since_beat, 0.6),
        VIOLET,
        0.7 * flash(since_beat, 1.0),
    );
}

/// A point of a circle round the core that rocks with `beats`, and how much its nearness magnifies.
fn orbit(radius: f32, turns: f32, beats: f32) -> (Point, f32) {
    let [x, z] = polar(radius, turns);
    let nearness = 330.0 / (330.0 - z);
    let y = z * (0.36 + 0.12 * sin(0.045 * beats)) + x * 0.3 * sin(0.06 * beats + 0.1);
    ([CORE[0] + x * nearness, CORE[1] + y * nearness], nearness)
}

fn arc(batch: &mut Batch<'_>, to: Point, seed: u32, color: Rgba32, charge: f32) {
    const KINKS: u32 = 8;
    let mut dice = Dice::new(seed);
    let (mut last, mut stray) = (CORE, [0.0; 2]);
    for kink in 1..=KINKS {
        let along = kink as f32 / KINKS as f32;
        stray = stray.map(|axis| 0.5 * axis + dice.range(-11.0, 11.0));
        let ([x, y], slack) = (between(CORE, to, along), sin(0.5 * along));
        let next = [x + slack * stray[0], y + slack * stray[1]];
        let tint = mix(color, Rgba32::WHITE, charge - 0.4);
        batch.beam(BEAM, [last, next], 3.0 + 7.0 * charge, tint, 0.35 + charge);
        last = next;
    }
}

fn grid(batch: &mut Batch<'_>, now: Moment) {
    let brightness = 0.42 + 0.3 * now.pulse();
    for line in 0..9 {
        let distance = 1.0 + 0.8 * (line as f32 + 1.0 - fract(now.beats));
        let y = HORIZON + 96.0 / distance - 10.0;
        batch.oval(
            BEAM,
            [160.0, y],
            [320.0, 2.5 + 4.0 / distance],
            PINK,
            brightness * (1.1 - 0.11 * distance),
        );
    }
    for line in -6..=6 {
        let across = line as f32 + 0.6 * sin(0.06 * now.beats);
        let (far, near) = (
            [160.0 + 13.0 * across, HORIZON + 1.0],
            [160.0 + 74.0 * across, 242.0],
        );
        batch.beam(BEAM, [far, near], 3.5, PINK, 0.7 * brightness);
    }
}

/// Two fans, which come in with the second half of the tune.
fn lasers(batch: &mut Batch<'_>, now: Moment) {
    let opacity = ease(now.beats, 3.6, 4.0) * (0.45 + 0.45 * now.pulse());
    let color = if now.beats < 8.0 || now.beats >= 12.0 {
        Rgba32::rgb(40, 255, 130)
    } else {
        Rgba32::rgb(255, 120, 30)
    };
    for side in [-1.0, 1.0] {
        let foot = [160.0 + 132.0 * side, HORIZON - 2.0];
        for ray in 0..4 {
            let fan = (ray as f32 - 1.5) * (0.022 + 0.014 * sin(0.25 * now.beats));
            let [x, y] = polar(
                330.0,
                -0.25 - side * (0.075 + 0.06 * sin(0.125 * now.beats) + fan),
            );
            batch.beam(
                BEAM,
                [foot, [foot[0] + x, foot[1] + y]],
                6.0,
                color,
                opacity,
            );
        }
        batch.light(STAR, foot, 36.0, color, 1.5 * opacity);
    }
}
