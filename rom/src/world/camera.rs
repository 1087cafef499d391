//! The camera, and its tour of the temple.

use glam::{Vec3, vec3};

/// Where the eye is and how it is turned. Angles are in radians.
#[derive(Clone, Copy)]
pub struct Camera {
    pub position: Vec3,
    /// 0 looks along +z; more turns left.
    pub yaw: f32,
    /// More looks up.
    pub pitch: f32,
    pub roll: f32,
}

const SECONDS_PER_STOP: f32 = 2.5;

/// x, y and z, then yaw, pitch and roll in degrees.
#[rustfmt::skip]
const TOUR: [[f32; 6]; 17] = [
    [ 0.6, 1.7, -35.5,  -10.0,  6.0,  0.0],
    [-1.0, 1.4, -29.0,    8.0,  7.0, -3.0],
    [ 0.8, 2.0, -22.0,   -6.0,  4.0,  3.0],
    [ 0.0, 1.9, -15.0,    0.0,  4.0,  0.0],
    [ 1.2, 1.6,  -9.6,   -8.0,  9.0, -2.0],
    [ 7.3, 1.1,  -6.8,  -46.0,  7.0, -5.0],
    [10.3, 1.8,   0.5,  -93.0,  3.0, -4.0],
    [ 7.3, 3.2,   7.4, -137.0, -7.0, -4.0],
    [ 0.0, 3.5,  10.4, -180.0, -6.0, -2.0],
    [-7.4, 2.2,   7.2, -226.0,  3.0, -4.0],
    [-9.8, 0.9,  -0.5, -272.0, 12.0, -3.0],
    [-6.0, 1.3,  -6.6, -258.0,  7.0,  4.0],
    [-0.5, 1.8, -10.2, -194.0,  7.0,  3.0],
    [ 0.6, 2.0, -18.5, -177.0,  5.0, -2.0],
    [-0.6, 2.4, -25.5, -184.0,  5.0,  2.0],
    [ 1.0, 2.0, -32.5, -168.0, 10.0, -3.0],
    [ 3.0, 1.5, -37.5,  -88.0, 10.0, -5.0],
];

/// The tour's length, after which it repeats.
pub const TOUR_SECONDS: f32 = TOUR.len() as f32 * SECONDS_PER_STOP;

impl Camera {
    /// The tour: down the nave, into the court at 9 s, round the pool, and back inside at 31 s.
    pub fn on_tour(seconds: f32) -> Self {
        let progress = libm::fmodf(seconds.max(0.0), TOUR_SECONDS) / SECONDS_PER_STOP;
        let stop = progress as usize;
        let t = progress - stop as f32;
        // A Catmull-Rom spline.
        let [x, y, z, yaw, pitch, roll] = core::array::from_fn(|axis| {
            let [a, b, c, d] =
                [TOUR.len() - 1, 0, 1, 2].map(|step| TOUR[(stop + step) % TOUR.len()][axis]);
            b + 0.5
                * t
                * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
        });
        Self {
            position: vec3(x, y, z),
            yaw: yaw.to_radians(),
            pitch: pitch.to_radians(),
            roll: roll.to_radians(),
        }
    }

    /// The unit vectors to the right, up and ahead.
    pub fn axes(&self) -> [Vec3; 3] {
        let [
            (yaw_sin, yaw_cos),
            (pitch_sin, pitch_cos),
            (roll_sin, roll_cos),
        ] = [self.yaw, self.pitch, self.roll].map(libm::sincosf);
        let ahead = vec3(yaw_sin * pitch_cos, pitch_sin, yaw_cos * pitch_cos);
        let right = vec3(-yaw_cos, 0.0, yaw_sin);
        let up = right.cross(ahead);
        [
            right * roll_cos + up * roll_sin,
            up * roll_cos - right * roll_sin,
            ahead,
        ]
    }
}
