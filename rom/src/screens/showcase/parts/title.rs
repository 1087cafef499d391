//! A galaxy falls into the shape of the name, and the neon strikes.

use glow::{Batch, Filter, Sprite};
use rcp::Rgba32;

use super::galaxy::{self, SPARKS, Spark};
use super::{GlowPart, Lights};
use crate::screens::showcase::art::{DOT, HALO, LOGO, LOGO_POINTS, RING, STAR};
use crate::screens::showcase::moment::Moment;
use crate::screens::showcase::motion::{Point, between, coast, ease, flash, fract, progress, sin};
use crate::screens::showcase::{backdrop, caption};
use crate::shell::Hud;
use crate::shell::hud::{self, Font};

pub const PART: GlowPart = GlowPart {
    backdrop: |rdpq, now| backdrop::space(rdpq, now.beats),
    lights,
    captions,
};

const CENTRE: Point = [160.0, 108.0];
/// The beat on which the tubes light.
const STRIKE: f32 = 8.0;

fn on_tube(index: usize, [x, y]: Point) -> Point {
    let [across, down] = LOGO_POINTS[index % LOGO_POINTS.len()];
    [x + f32::from(across), y + f32::from(down)]
}

/// The lit name, with a glint that runs along it.
pub fn neon(batch: &mut Batch<'_>, centre: Point, beats: f32, opacity: f32) {
    batch.draw(
        Sprite::new(LOGO, centre[0], centre[1])
            .filter(Filter::Point)
            .opacity(opacity),
    );
    let head = (fract(beats / 8.0) * LOGO_POINTS.len() as f32) as usize + LOGO_POINTS.len();
    for behind in 0..8 {
        let fading = opacity * (1.0 - behind as f32 / 8.0);
        batch.light(
            DOT,
            on_tube(head - behind, centre),
            14.0,
            Rgba32::WHITE,
            0.6 * fading,
        );
    }
    batch.light(STAR, on_tube(head, centre), 44.0, Rgba32::WHITE, opacity);
}

fn lights(batch: &mut Batch<'_>, now: Moment) {
    let lit = now.beats - STRIKE;
    if now.beats < 7.0 {
        galaxy::haze(batch, CENTRE, now.beats, ease(now.beats, 7.0, 4.0));
    }
    for index in 0..SPARKS {
        let Spark {
            offset,
            size,
            color,
            whim,
        } = galaxy::spark(index, now.beats);
        let home = on_tube(index as usize, CENTRE);
        if lit < 0.0 {
            let landed = ease(now.beats, 3.6 + 1.6 * whim, 6.3 + 1.5 * whim);
            let orbit = [CENTRE[0] + offset[0], CENTRE[1] + offset[1]];
            batch.light(DOT, between(orbit, home, landed), size, color, 1.0);
        } else {
            // The strike throws the sparks back out, and they sink.
            let thrown = coast(lit, 1.2) * (0.3 + 1.1 * whim);
            let at = [
                home[0] + offset[0] * thrown,
                home[1] + 1.7 * offset[1] * thrown + 0.45 * lit * lit,
            ];
            let glitter = 0.6 + 0.4 * sin(7.0 * whim + 0.8 * lit);
            batch.light(DOT, at, size, color, glitter * progress(lit, 11.0, 1.0));
        }
    }
    if lit >= 0.0 {
        neon(batch, CENTRE, lit, 0.85 + 0.15 * now.pulse());
        let (blaze, reach) = (flash(lit, 2.2), coast(lit, 0.7));
        batch.oval(
            HALO,
            CENTRE,
            [520.0, 110.0],
            Rgba32::rgb(170, 210, 255),
            blaze,
        );
        batch.oval(
            RING,
            CENTRE,
            [620.0 * reach, 190.0 * reach],
            Rgba32::rgb(90, 150, 255),
            blaze,
        );
    }
}

fn captions(hud: &mut Hud<'_, '_>, now: Moment) {
    caption::line(
        hud,
        now.beats,
        [9.0, 16.0],
        Font::Bold,
        164,
        hud::WHITE,
        "Light that never wraps",
    );
    caption::line(
        hud,
        now.beats,
        [10.0, 16.0],
        Font::Small,
        180,
        hud::BLUE,
        "on the Nintendo 64",
    );
    hud.buttons(&[("Start", "menu")]);
}
