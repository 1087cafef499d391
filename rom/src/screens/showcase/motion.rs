//! Cheap arithmetic for particles. Each is a function of its number and the time, so that a frame
//! depends on no other.

use rcp::Rgba32;

pub type Point = [f32; 2];

/// What is left of `value` above a whole number, for values from -1024 to a million.
#[inline]
pub fn fract(value: f32) -> f32 {
    let lifted = value + 1024.0;
    lifted - lifted as i32 as f32
}

/// The sine of an angle in turns, to 0.1%.
#[inline]
pub fn sin(turns: f32) -> f32 {
    let x = 0.5 - fract(turns);
    let parabola = 16.0 * x * (0.5 - x.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

/// The point `radius` from the origin at an angle in turns.
#[inline]
pub fn polar(radius: f32, turns: f32) -> Point {
    [radius * sin(turns + 0.25), radius * sin(turns)]
}

/// 0 up to `from`, 1 from `to` on, and straight between. `to` may be the lesser.
#[inline]
pub fn progress(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

/// [`progress`] that starts and stops gently.
#[inline]
pub fn ease(value: f32, from: f32, to: f32) -> f32 {
    let t = progress(value, from, to);
    t * t * (3.0 - 2.0 * t)
}

/// Jumps to 1 at age 0, and has died away at `life`.
#[inline]
pub fn flash(age: f32, life: f32) -> f32 {
    let left = if age < 0.0 {
        0.0
    } else {
        progress(age, life, 0.0)
    };
    left * left
}

/// The part of its way that a thing slowed by air has gone; half of it at age `half`.
#[inline]
pub fn coast(age: f32, half: f32) -> f32 {
    age / (age + half)
}

#[inline]
pub fn between(from: Point, to: Point, t: f32) -> Point {
    [
        from[0] + (to[0] - from[0]) * t,
        from[1] + (to[1] - from[1]) * t,
    ]
}

/// From one colour to another as `t` goes from 0 to 1.
#[inline]
pub fn mix(from: Rgba32, to: Rgba32, t: f32) -> Rgba32 {
    let weight = (t.clamp(0.0, 1.0) * 256.0) as i32;
    let channel =
        |a: u8, b: u8| (i32::from(a) + (((i32::from(b) - i32::from(a)) * weight) >> 8)) as u8;
    Rgba32::new(
        channel(from.r, to.r),
        channel(from.g, to.g),
        channel(from.b, to.b),
        channel(from.a, to.a),
    )
}

#[inline]
pub fn with_opacity(color: Rgba32, opacity: f32) -> Rgba32 {
    Rgba32 {
        a: (opacity.clamp(0.0, 1.0) * 255.0) as u8,
        ..color
    }
}

/// The same numbers each time for the same seed.
pub struct Dice(u32);

impl Dice {
    #[inline]
    pub fn new(seed: u32) -> Self {
        let spread = (seed ^ 0x5BD1_E995).wrapping_mul(0x9E37_79B1);
        Self(spread ^ spread >> 15)
    }

    /// From 0 up to 1.
    #[inline]
    pub fn roll(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(0x2C92_77B5).wrapping_add(0xAC56_4B05);
        (self.0 >> 16) as i32 as f32 * (1.0 / 65536.0)
    }

    #[inline]
    pub fn range(&mut self, from: f32, to: f32) -> f32 {
        from + (to - from) * self.roll()
    }
}
