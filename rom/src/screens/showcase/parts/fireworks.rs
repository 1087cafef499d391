//! Shells over a harbour, one on each beat.

use glow::Batch;
use rcp::Rgba32;
use rdpq::{Blit, Rdpq};

use super::{GlowPart, Lights};
use crate::screens::showcase::art::{DOT, HALO, SKYLINE, STAR, TRAIL};
use crate::screens::showcase::moment::Moment;
use crate::screens::showcase::motion::{
    Dice, Point, between, coast, flash, fract, mix, polar, progress, sin,
};
use crate::screens::showcase::{backdrop, caption};

pub const PART: GlowPart = GlowPart {
    backdrop: harbour,
    lights,
    captions: |hud, now| {
        caption::footnote(
            hud,
            now.beats,
            [1.0, 9.0],
            "Hundreds of sparks",
            "summed by the RDP, bloomed by the RSP",
        )
    },
};

const WATERLINE: f32 = 184.0;
const STARS: u32 = 56;
/// Beats from launch to burst, and from burst to dark.
const CLIMB: f32 = 1.5;
const LIFE: f32 = 3.4;
const COLORS: [Rgba32; 5] = [
    Rgba32::rgb(255, 170, 50),
    Rgba32::rgb(50, 150, 255),
    Rgba32::rgb(255, 50, 110),
    Rgba32::rgb(70, 255, 120),
    Rgba32::rgb(190, 90, 255),
];

fn harbour(rdpq: &mut Rdpq<'_, '_>, now: Moment) {
    let lit = mix(
        Rgba32::rgb(26, 22, 56),
        COLORS[now.beats as usize % COLORS.len()],
        0.25 * now.pulse(),
    );
    let bands = [
        (0.0, Rgba32::rgb(0, 2, 16), 90),
        (120.0, Rgba32::rgb(8, 10, 42), 255),
        (WATERLINE, Rgba32::rgb(78, 38, 84), 120),
        (WATERLINE + 0.5, Rgba32::rgb(30, 22, 60), 60),
        (240.0, Rgba32::rgb(0, 4, 20), 120),
    ];
    backdrop::sky(rdpq, &bands, lit, 0.005 * now.beats);
    backdrop::stars(rdpq, 130.0, now.beats);
    backdrop::scenery(
        rdpq,
        SKYLINE,
        WATERLINE - 56.0,
        Rgba32::WHITE,
        &Blit::DEFAULT,
    );
    // The reflection, in strips that the swell shifts.
    for strip in 0..14 {
        let rows = SKYLINE.sub(rcp::Rect::new(0, 52 - 4 * strip, 320, 4));
        let depth = f32::from(strip);
        let swell = (0.8 + 0.2 * depth) * sin(0.37 * depth - 0.35 * now.beats);
        let mirrored = Blit {
            cx: swell,
            flip_y: true,
            scale_y: 0.75,
            ..Blit::DEFAULT
        };
        backdrop::scenery(
            rdpq,
            &rows,
            WATERLINE + 1.0 + 3.0 * depth,
            Rgba32::new(170, 170, 220, 170 - 9 * strip as u8),
            &mirrored,
        );
    }
}

fn lights(batch: &mut Batch<'_>, now: Moment) {
    for beat in 0..16 {
        shell(batch, beat, now.beats - beat as f32);
    }
}

fn shell(batch: &mut Batch<'_>, number: u32, age: f32) {
    if !(-CLIMB..LIFE).contains(&age) {
        return;
    }
    let mut dice = Dice::new(number + 100);
    let on_the_bar = number.is_multiple_of(4);
    let side = [0.0, -92.0, 88.0, -30.0, 20.0, 100.0, -84.0, 60.0][number as usize % 8];
    let burst = [
        160.0 + side,
        if on_the_bar {
            76.0
        } else {
            dice.range(52.0, 104.0)
        },
    ];
    let pad = [160.0 + 0.6 * side, WATERLINE];
    if age < 0.0 {
        return rocket(batch, pad, burst, age);
    }

    let color = COLORS[number as usize % COLORS.len()];
    let radius = if on_the_bar {
        140.0
    } else {
        dice.range(74.0, 98.0)
    };
    let ember = mix(Rgba32::WHITE, color, 0.45 * age);
    let travel = |age: f32| (radius * coast(age, 0.55), 2.6 * age * age);
    let (head, tail) = (travel(age), travel(0.45 * age));
    let spin = dice.roll();
    for star in 0..STARS {
        // A spiral of golden angles covers a sphere evenly.
        let towards = 1.0 - (star as f32 + 0.5) / STARS as f32;
        let [x, y] = polar(1.0 - towards * towards * 0.85, spin + 0.382 * star as f32);
        let place = |(reach, fall): (f32, f32)| [burst[0] + x * reach, burst[1] + y * reach + fall];
        let whim = dice.roll();
        let fading = progress(age, LIFE - 0.6 * whim, 2.0);
        let crackle = if age > 1.6 {
            0.65 + 0.35 * sin(5.0 * whim + 2.5 * age)
        } else {
            1.0
        };
        let at = place(head);
        if age < 2.0 {
            batch.beam(
                TRAIL,
                [place(tail), at],
                6.0,
                color,
                progress(age, 2.0, 1.1),
            );
        }
        batch.light(DOT, at, 7.5, ember, fading * crackle);
        if star % 3 == 0 {
            let y = WATERLINE + 0.3 * (WATERLINE - at[1]);
            let x = at[0] + 3.0 * sin(0.13 * y + 0.5 * age);
            batch.oval(DOT, [x, y], [20.0, 3.0], color, 0.45 * fading);
        }
    }
    if age < 2.0 {
        batch.light(
            HALO,
            burst,
            1.25 * radius,
            mix(Rgba32::WHITE, color, 0.5 + age),
            flash(age, 2.0),
        );
        batch.light(STAR, burst, radius, Rgba32::WHITE, flash(age, 0.6));
    }
}

fn rocket(batch: &mut Batch<'_>, pad: Point, burst: Point, age: f32) {
    for spark in 0..9 {
        let behind = spark as f32 / 9.0;
        let to_go = (0.3 * behind - age) / CLIMB;
        let [x, y] = between(burst, pad, to_go * to_go);
        let wobble = 2.0 * behind * sin(fract(3.0 * age) + 2.0 * behind);
        if to_go < 1.0 {
            batch.light(
                DOT,
                [x + wobble, y],
                6.0 - 3.0 * behind,
                Rgba32::rgb(255, 190, 110),
                1.0 - 0.8 * behind,
            );
        }
    }
}
