//! The flight through the Voodoo's world: first alone, then with glow behind its depth buffer.

use glow::{Batch, Blend, Layer, voodoo_depth};
use rcp::{Backend, Job, Rect, Rgba16, Rgba32, Source, Surface};
use soundtrack::Section;

use super::light;
use crate::screens::showcase::art::{DOT, HALO, STAR};
use crate::screens::showcase::caption;
use crate::screens::showcase::moment::{BEAT_SECONDS, Moment};
use crate::screens::showcase::motion::{Dice, flash, fract, mix, polar, sin};
use crate::shell::{Hud, Outcome};
use crate::world::{Camera, Flare, FlareKind, HEIGHT, Look, WIDTH, World};

const ROWS: u16 = 184;
/// The part of the screen inside the letterbox.
pub const WINDOW: Rect = Rect::new(0, (HEIGHT - ROWS) / 2, WIDTH, ROWS);
/// The stretches of the world's tour that the two sections take, in its seconds.
const FLIGHT: [f32; 2] = [5.0, 15.0];
const FINALE: [f32; 2] = [9.0, 16.5];
/// Night falls for the finale, to set off its lights.
const NIGHT: Rgba32 = Rgba32::new(4, 0, 28, 120);

/// Only the finale has a `layer`, for its glow.
pub fn draw(
    queue: &mut n64::Queue,
    screen: &Surface<Rgba16>,
    world: &mut World,
    layer: Option<&Layer>,
    now: Moment,
) -> Outcome {
    let (camera, seconds) = (camera(now), BEAT_SECONDS * now.beats);
    // The glow takes the place of the Voodoo's own flames.
    world.draw(
        &camera,
        seconds,
        Look {
            sprites: layer.is_none(),
            ..Look::FAST
        },
    );
    world.present(queue, screen)?;
    if let Some(layer) = layer {
        let flares: alloc::vec::Vec<_> = world.flares(&camera, seconds).collect();
        let depth = Source::from(world.depth());
        let window = screen.target().sub(WINDOW)?;
        let mut batch = layer.begin(window, Blend::Add).depth_test(depth);
        flares
            .iter()
            .for_each(|flare| shine(&mut batch, flare, now));
        let mut job = Job::new();
        Hud::attach(&mut job, window)
            .panel([0, 0, WINDOW.width.into(), WINDOW.height.into()], NIGHT);
        batch.finish(&mut job);
        queue.submit(job);
    }
    Ok(())
}

fn camera(now: Moment) -> Camera {
    let on_tour = |[from, to]: [f32; 2]| {
        Camera::on_tour(from + (to - from) * now.beats / (now.beats + now.beats_left))
    };
    if now.section == Section::Flight {
        return on_tour(FLIGHT);
    }
    // Round the other side of the pool.
    let Camera {
        position,
        yaw,
        pitch,
        roll,
    } = on_tour(FINALE);
    Camera {
        position: position.with_x(-position.x),
        yaw: -yaw,
        pitch,
        roll: -roll,
    }
}

fn shine(batch: &mut Batch<'_>, flare: &Flare, now: Moment) {
    let [r, g, b] = flare.color;
    let (color, metre, pulse) = (Rgba32::rgb(r, g, b), flare.scale.min(60.0), now.pulse());
    // A little nearer than its centre, so that what holds a light does not hide it.
    let depth = voodoo_depth(flare.depth.saturating_sub(500));
    let mut glow = |texture, [x, y]: [f32; 2], metres: f32, color, opacity| {
        let at = [flare.x + x * metre, flare.y + y * metre];
        batch.draw(light(texture, at, (metres * metre).max(4.0), color, opacity).depth(depth));
    };
    let mut dice = Dice::new(u32::from(r) + u32::from(b));
    match flare.kind {
        FlareKind::Torch => {
            glow(HALO, [0.0; 2], 2.8 + 0.9 * pulse, color, 1.0);
            glow(DOT, [0.0; 2], 0.8, Rgba32::WHITE, 1.0);
            for _ in 0..2 {
                let age = fract(dice.roll() + 0.4 * now.beats);
                glow(
                    DOT,
                    [0.25 * age * sin(dice.roll() + age), -1.5 * age],
                    0.14,
                    color,
                    1.0 - age,
                );
            }
        }
        FlareKind::Wisp => {
            glow(HALO, [0.0; 2], 2.8, color, 1.0);
            glow(STAR, [0.0; 2], 1.2 + 1.2 * pulse, Rgba32::WHITE, 1.0);
        }
        FlareKind::Crystal => {
            glow(HALO, [0.0; 2], 6.0 + 2.0 * pulse, color, 0.9);
            glow(
                STAR,
                [0.0; 2],
                6.0,
                Rgba32::WHITE,
                0.3 + flash(4.0 * fract(now.beats / 4.0), 2.0),
            );
            for index in 0..45 {
                let rise = fract(index as f32 / 45.0 + 0.08 * now.beats);
                let [x, z] = polar(
                    1.0 + 3.6 * rise,
                    (index % 3) as f32 / 3.0 + 1.3 * rise + 0.1 * now.beats,
                );
                glow(
                    DOT,
                    [x, 1.6 - 4.0 * rise + 0.2 * z],
                    0.45,
                    mix(color, Rgba32::rgb(255, 90, 220), rise),
                    2.0 - 2.0 * rise,
                );
            }
        }
    }
}

pub fn captions(hud: &mut Hud<'_, '_>, now: Moment) {
    let top = i32::from(WINDOW.y);
    hud.panel([0, 0, 320, top], Rgba32::BLACK);
    hud.panel([0, 240 - top, 320, 240], Rgba32::BLACK);
    let [first, second] = if now.section == Section::Finale {
        [
            ["Both at once", "the RDP's glow over the Voodoo's frame"],
            ["Light behind pillars", "the Voodoo's depth buffer hides it"],
        ]
    } else {
        [
            ["Voodoo Graphics", "every register and pixel of the SST-1"],
            [
                "Eight pixels at a time",
                "mipmaps, fog and blending on the RSP",
            ],
        ]
    };
    caption::footnote(hud, now.beats, [1.0, 12.0], first[0], first[1]);
    caption::footnote(hud, now.beats, [17.0, 28.0], second[0], second[1]);
}
