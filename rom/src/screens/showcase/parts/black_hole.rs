//! A black hole, made of nothing but sparks.
//!
//! Gas circles it in filaments, the inner ones fastest. Light from behind the hole is bent round
//! it, so the far side of the disc is arched over the shadow, and a halo rings that.
//!
//! The CPU moves and bends the gas. The halo and the jets are arrays that never change: the RSP spins
//! each by a camera of its own.

use glow::{Blend, Camera, Rgba32, Spark, SparkBatch, Sparks};
use rcp::{Backend, Buffer, Job, Rgba16, Target};
use rdpq::Rdpq;

use crate::screens::showcase::moment::Moment;
use crate::screens::showcase::motion::{Dice, Point, ease, fract, mix, polar, sin};
use crate::screens::showcase::{backdrop, caption};
use crate::shell::{Hud, Outcome};

const FILAMENTS: u32 = 170;
const FILAMENT_SPARKS: u32 = 20;
const JET_SPARKS: usize = 900;
const HALO_SPARKS: usize = 660;
const CLOUDS: u32 = 80;

/// Radii, in pixels at a zoom of 1.
const SHADOW: f32 = 29.0;
const INNER_EDGE: f32 = 37.0;
const OUTER_EDGE: f32 = 165.0;
/// The square of the Einstein radius, for each pixel that a light lies behind the hole.
const BENDING: f32 = 24.0;
/// Where the hole is on the screen.
const CENTRE: Point = [160.0, 120.0];

/// How the hole is seen: from high above at first, and at last nearly edge-on.
#[derive(Clone, Copy)]
struct View {
    /// The cosine and sine of the eye's height above the disc.
    tilt: Point,
    /// The same of the picture's roll, times the zoom.
    roll: Point,
    zoom: f32,
}

impl View {
    fn at(now: Moment) -> Self {
        let swoop = ease(now.beats, -1.0, 10.0);
        let zoom = 0.85 + 0.2 * swoop + 0.008 * now.beats;
        Self {
            tilt: polar(1.0, 0.12 - 0.094 * swoop),
            roll: polar(zoom, 0.03 - 0.075 * swoop),
            zoom,
        }
    }

    /// From the picture before its roll and zoom, to pixels from the hole.
    #[inline(always)]
    fn offset(&self, [x, y]: Point) -> Point {
        let [cos, sin] = self.roll;
        [x * cos - y * sin, x * sin + y * cos]
    }

    /// Has the RSP show the world's x, y and z axes as these steps in the picture.
    fn camera(&self, axes: [Point; 3]) -> Camera {
        let [x, y, z] = axes.map(|axis| {
            let [across, down] = self.offset(axis);
            [across / CENTRE[0], -down / CENTRE[1], 0.0, 0.0]
        });
        Camera::new([x, y, z, [0.0, 0.0, 0.0, 1.0]])
    }

    /// `gas`, which has this `size`, as it is seen at (`x`, `near`) in the disc's plane.
    #[inline(always)]
    fn gas(&self, gas: Spark, size: Point, [x, near]: Point) -> Spark {
        let y = near * self.tilt[1];
        let [across, down] = self.offset([x, y]);
        if near.is_sign_positive() {
            return gas.at(CENTRE[0] + across, CENTRE[1] + down);
        }
        // A point mass moves what is behind it out to (1 + root) / 2 times the true offset.
        let square = x * x + y * y;
        let bent = square - near * (4.0 * BENDING * self.tilt[0]);
        let times = 0.5 + 0.5 * bent * inverse_root(square * bent);
        // That also stretches it along the arch.
        let stretch = if times < 4.0 { times } else { 4.0 };
        gas.at(CENTRE[0] + across * times, CENTRE[1] + down * times)
            .size(size[0] * stretch, size[1] * (0.75 + 0.25 * stretch))
    }
}

/// To 0.2%: halving and negating the exponent is a first guess, which Newton's method refines.
#[inline(always)]
fn inverse_root(value: f32) -> f32 {
    let guess = f32::from_bits(0x5F37_5A86 - (value.to_bits() >> 1));
    guess * (1.5 - 0.5 * value * guess * guess)
}

/// The gas cools from white through orange to violet, `out` of the way to the disc's edge.
fn heat(out: f32) -> Rgba32 {
    const ORANGE: Rgba32 = Rgba32::rgb(255, 96, 20);
    match out < 0.4 {
        true => mix(Rgba32::rgb(255, 205, 130), ORANGE, out / 0.4),
        false => mix(ORANGE, Rgba32::rgb(170, 28, 150), (out - 0.4) / 0.55),
    }
}

/// What the part keeps from frame to frame.
pub struct BlackHole {
    sparks: Sparks,
    halo: Buffer<Spark>,
    jets: Buffer<Spark>,
}

impl BlackHole {
    pub fn new(backend: &mut impl Backend) -> Outcome<Self> {
        let array = |count, spark: fn(usize) -> Spark| -> Outcome<_> {
            let mut array = Buffer::try_new(count)?;
            let places = array.as_mut_slice().iter_mut().enumerate();
            places.for_each(|(index, place)| *place = spark(index));
            Ok(array)
        };
        Ok(Self {
            sparks: Sparks::try_new(backend, 320, 240)?,
            halo: array(HALO_SPARKS, halo_spark)?,
            jets: array(JET_SPARKS, jet_spark)?,
        })
    }

    pub fn draw<'a>(&'a self, job: &mut Job<'a>, screen: Target<'a, Rgba16>, now: Moment) {
        sky(&mut Rdpq::attach(job, screen), now);
        let view = View::at(now);
        let mut shadow = self.sparks.begin(screen, Blend::Subtract);
        let size = 2.0 * SHADOW * view.zoom;
        shadow.draw(Spark::new(CENTRE[0], CENTRE[1]).size(size, size).hard());
        shadow.finish(job);

        let mut batch = self.sparks.begin(screen, Blend::Add);
        filaments(&mut batch, view, now);
        clouds(&mut batch, view, now);
        let [cos, sin] = polar(1.0, 0.35 * now.beats);
        batch.set_camera(view.camera([[cos, sin], [-sin, cos], [0.0; 2]]));
        batch.draw_array(&self.halo);
        // Spinning a helix about its axis makes it seem to flow.
        let ([cos, sin], [upright, flat]) = (polar(1.0, -0.7 * now.beats), view.tilt);
        batch.set_camera(view.camera([[cos, sin * flat], [0.0, upright], [-sin, cos * flat]]));
        batch.draw_array(&self.jets);
        batch.finish(job);
    }
}

/// Dark and cold, to set off the disc.
fn sky(rdpq: &mut Rdpq<'_, '_>, now: Moment) {
    let bands = [
        (0.0, Rgba32::rgb(0, 2, 14), 255),
        (125.0, Rgba32::rgb(0, 0, 8), 60),
        (240.0, Rgba32::rgb(0, 2, 14), 230),
    ];
    backdrop::sky(rdpq, &bands, Rgba32::rgb(4, 30, 58), 0.004 * now.beats);
    backdrop::stars(rdpq, 240.0, now.beats);
}

/// A spark of the light that circles the hole: a sharp ring at the shadow's edge, a corona, and arcs.
fn halo_spark(index: usize) -> Spark {
    const RING: usize = 120;
    const CORONA: usize = 20;
    const ARC: usize = 20;
    let (radius, turns, size, tint, glare) = if index < RING {
        let turns = index as f32 / RING as f32;
        (SHADOW + 0.5, turns, 4.5, Rgba32::rgb(255, 225, 190), 0.6)
    } else if index < RING + CORONA {
        let turns = index as f32 / CORONA as f32;
        (SHADOW + 11.0, turns, 40.0, Rgba32::rgb(255, 56, 70), 0.27)
    } else {
        let (arc, step) = ((index - RING - CORONA) / ARC, index % ARC);
        let share = (arc * ARC) as f32 / (HALO_SPARKS - RING - CORONA) as f32;
        let radius = SHADOW + 2.5 + 14.0 * share * (0.5 + 0.5 * share);
        let turns = 0.381_966 * arc as f32 - 0.3 * step as f32 / radius;
        let glare = (0.85 - 0.45 * share) * (1.0 - 0.8 * step as f32 / ARC as f32);
        (radius, turns, 4.5, heat(0.1 + 0.5 * share), glare)
    };
    let [x, y] = polar(radius, turns);
    let spark = Spark::world(x, y, 0.0).size(size, size);
    spark.tint(tint).opacity(glare)
}

#[inline(never)]
fn filaments(batch: &mut SparkBatch<'_>, view: View, now: Moment) {
    // Each beat sends a wave of brightness outwards.
    let wave = 1.3 * fract(now.beats);
    for filament in 0..FILAMENTS {
        let mut dice = Dice::new(filament);
        let share = (filament as f32 + dice.roll()) / FILAMENTS as f32;
        let out = share * (0.7 + 0.3 * share);
        let radius = INNER_EDGE + (OUTER_EDGE - INNER_EDGE) * out;
        let slowness = inverse_root(radius);
        let speed = 62.0 * slowness * slowness * slowness;
        let phase = 0.381_966 * filament as f32 + 0.2 * dice.roll();
        let [mut x, mut near] = polar(radius, phase - speed * now.beats);
        // Near the hole a filament is an unbroken streak. Further out it frays into single sparks.
        let [cos, sin] = polar(1.002, (0.3 + 0.45 * out) / radius);
        let fraying = 26.0 * out * out * out;
        let size = view.zoom * (4.6 - 1.8 * out + 1.5 * dice.roll());
        let lift = 1.0 - 6.0 * (out - wave).abs();
        let glare = dice.range(0.45, 0.85) + if lift > 0.0 { 0.4 * lift } else { 0.0 };
        // What comes towards the eye is brighter.
        let mut glare = glare * (0.85 - 0.25 * x / radius);
        // Where it crosses the picture its sparks lie furthest apart, and wider ones join up.
        let smear = 1.0 + (0.3 + 1.6 * out * (1.0 - out)) * near.abs() / radius;
        let size = [size * smear, size];
        glare *= 1.35 - 0.35 * smear;
        let gas = Spark::new(0.0, 0.0).size(size[0], size[1]);
        let gas = gas.tint(heat(out + dice.range(-0.12, 0.12)));
        for _ in 0..FILAMENT_SPARKS {
            let at = [x, near + fraying * (dice.roll() - 0.5)];
            batch.draw(view.gas(gas.opacity(glare), size, at));
            (x, near) = (x * cos - near * sin, x * sin + near * cos);
            glare *= 0.96;
        }
    }
}

/// The glow between the filaments. Each is so faint that five bits would lose its colour.
fn clouds(batch: &mut SparkBatch<'_>, view: View, now: Moment) {
    for cloud in 0..CLOUDS {
        let out = 0.02 + 0.7 * cloud as f32 / CLOUDS as f32;
        let radius = INNER_EDGE + 6.0 + (OUTER_EDGE - INNER_EDGE) * out;
        let at = polar(radius, 0.381_966 * cloud as f32 - 0.03 * now.beats);
        let width = view.zoom * (42.0 + 40.0 * out);
        let height = width * (0.5 + 0.5 * view.tilt[1]);
        let gas = Spark::new(0.0, 0.0).size(width, height);
        let gas = gas.tint(heat(out + 0.25)).opacity(0.34 - 0.18 * out);
        batch.draw(view.gas(gas, [width, height], at));
    }
}

/// A spark of the twin helixes that leave each pole.
fn jet_spark(index: usize) -> Spark {
    let mut dice = Dice::new(index as u32);
    let along = index as f32 / JET_SPARKS as f32;
    let pole = if index.is_multiple_of(2) { -1.0 } else { 1.0 };
    let strand = if index % 4 < 2 { 0.0 } else { 0.5 };
    let (spread, size, glare) = match index % 9 {
        // A wide, faint light on the axis.
        0 => (0.0, 9.0 + 18.0 * along, 0.5 - 0.42 * along),
        // Spray.
        1..4 => (dice.range(0.3, 1.9), 2.5, 0.9),
        _ => (
            dice.range(0.9, 1.1),
            dice.range(3.0, 4.5),
            0.6 + 0.2 * sin(4.0 * along),
        ),
    };
    let [x, z] = polar(spread * (1.0 + 16.0 * along), strand + 2.5 * along);
    let tint = mix(Rgba32::rgb(70, 170, 255), Rgba32::rgb(90, 70, 255), along);
    let glare = glare * (1.0 - along * along) * (0.2 + 3.0 * along).min(1.0);
    let spark = Spark::world(x, pole * (SHADOW + 3.0 + 102.0 * along), z);
    spark.size(size, size).tint(tint).opacity(glare)
}

pub fn captions(hud: &mut Hud<'_, '_>, now: Moment) {
    caption::footnote(
        hud,
        now.beats,
        [1.5, 8.0],
        "OVER 4,000 LIGHTS",
        "each added by the RSP alone, in eight bits",
    );
}
