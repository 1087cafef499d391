//! The caller's matrix, and its fixed-point form for one panel.

use bytemuck::{Pod, Zeroable};
use rcp::Rect;

/// The microcode's quotients run from -1 to 1, which is this many pixels about a panel's centre.
const REACH: f32 = 256.0;
/// Positions are in sixteenths, and reach this many of them.
const FARTHEST: f32 = 32768.0;

/// What the words of a depth buffer mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DepthFormat {
    /// The RDP's Z buffer, from 0 at the near plane to 1 at the far one.
    #[default]
    Rdp,
    /// A Voodoo's Z buffer, from 0 at the near plane to 65,535 at the far one.
    VoodooZ,
    /// A Voodoo's W buffer, of the matrix's own w. Nothing shows nearer than w = 1.
    VoodooW,
}

/// Puts sparks in the world: the RSP applies its matrix, and sizes shrink with distance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// What gives x, y, z and w in clip space.
    rows: [Row; 4],
    depth_format: DepthFormat,
}

type Row = [f32; 4];

impl Camera {
    /// From the columns of a matrix that takes the world to OpenGL's clip space, in which the
    /// screen runs from -1 to 1 with y up, and so does depth. In glam that is
    /// `(Mat4::perspective_rh_gl(..) * view).to_cols_array_2d()`.
    ///
    /// A matrix with a NaN, an infinity or an entry past 2^24 sees nothing.
    pub fn new(columns: [[f32; 4]; 4]) -> Self {
        let sees = columns.as_flattened().iter().all(|&entry| is_sane(entry));
        Self {
            rows: [0, 1, 2, 3].map(|row| columns.map(|column| sanitize(column[row], sees))),
            depth_format: DepthFormat::Rdp,
        }
    }

    /// From a tiny3d viewport's `matCamProj` and the distances of its planes. If those add up to less
    /// than 512, tiny3d uses only the middle of the Z buffer's range, and this camera does as well.
    pub fn from_tiny3d(columns: [[f32; 4]; 4], near: f32, far: f32) -> Self {
        let [near, far] = [near, far].map(|plane| sanitize(plane, is_sane(plane)));
        // tiny3d makes its depth scale 128 times this word, and stops it at 15 bits.
        let word = (2.0 * 65_535.0 / larger(near + far, 2.0) + 0.5) as u16;
        let mut camera = Self::new(columns);
        camera.rows[2] = camera.rows[2].map(|entry| entry * 256.0 / f32::from(word.max(256)));
        camera
    }

    /// For a depth test against a buffer that is not the RDP's.
    #[must_use]
    pub fn depth_format(self, depth_format: DepthFormat) -> Self {
        Self {
            depth_format,
            ..self
        }
    }

    /// The form for `panel` of a screen of this size.
    pub(super) fn projection(&self, (width, height): (u16, u16), panel: Rect) -> Projection {
        let [x, y, z, w] = self.rows;
        let (half_width, half_height) = (f32::from(width) / 2.0, f32::from(height) / 2.0);
        let (centre_x, centre_y) = centre(panel);
        let (nearness, depth) = match self.depth_format {
            DepthFormat::Rdp => (mix(w, 0.5, z, -0.5), DepthWords::RDP),
            DepthFormat::VoodooZ => (mix(w, 0.5, z, -0.5), DepthWords::LINEAR),
            DepthFormat::VoodooW => {
                // 1/w would waste its 15 bits on what is nearer than the near plane.
                let octaves = self.octaves_to_near_plane();
                let nearest = f32::from(1u16 << octaves);
                ([0.0, 0.0, 0.0, nearest], DepthWords::of_w(octaves))
            }
        };
        let shift_x = (half_width - f32::from(centre_x)) / REACH;
        let shift_y = (half_height - f32::from(centre_y)) / REACH;
        let across = mix(x, half_width / REACH, w, shift_x);
        let down = mix(y, -half_height / REACH, w, shift_y);
        let rows = [across, down, nearness, w].map(|[x, y, z, t]| [x, y, z, t * 16.0]);
        // Only quotients matter, so the rows are scaled to fill 32 bits and never overflow.
        let most = |[x, y, z, t]: Row| (x.abs() + y.abs() + z.abs()) * FARTHEST + t.abs();
        let most = rows.map(most).into_iter().fold(1e-6, larger);
        let scaled = |value: f32| value / most * (32_000.0 * 65_536.0);
        let fixed = |value: f32| scaled(value) as i32;
        // A quotient of 1 must be a radius of 32,768 sixteenths of a pixel.
        let radius = |row, pixels: f32| {
            let scale = magnification(row, w) * pixels * (16.0 / 32_768.0);
            fixed(if scale < most / FARTHEST {
                scale
            } else {
                most / FARTHEST
            })
        };
        Projection {
            rows: round_about_the_eye(rows.map(|row| row.map(scaled)))
                .map(|row| [row.map(|at| (at >> 16) as u16), row.map(|at| at as u16)]),
            radii: [radius(x, half_width), radius(y, half_height)]
                .map(|scale| [(scale >> 16) as u16, scale as u16]),
            depth,
        }
    }

    /// The whole part of log2 of w at the near plane, where z = -w; 0 if there is no perspective.
    fn octaves_to_near_plane(&self) -> u16 {
        let [_, _, z, w] = self.rows;
        let slope = dot(z, w) / larger(dot(w, w), 1e-12);
        let near = (slope * w[3] - z[3]) / larger(slope + 1.0, 1.0);
        let is_past = |&octaves: &u16| dot(w, w) > 1e-12 && f32::from(1u16 << octaves) <= near;
        (1..=14).take_while(is_past).last().unwrap_or(0)
    }
}

/// Rounds the rows for across, down, nearness and w to whole numbers.
///
/// What a direction loses is multiplied by the position. Far from the origin that would misplace
/// sparks near the eye, above all in depth, so the translations make up for it at the eye.
fn round_about_the_eye(exact: [Row; 4]) -> [[i32; 4]; 4] {
    let round = |value: f32| (value + 0.5f32.copysign(value)) as i32;
    let mut rows = exact.map(|row| row.map(round));
    // The eye is where across, down and w are all zero. Without perspective there is none.
    let [across, down, _, w] = rows.map(|row| row.map(|entry| entry as f32));
    let normals = [cross(down, w), cross(w, across), cross(across, down)];
    let volume = dot(across, normals[0]);
    if volume == 0.0 {
        return rows;
    }
    let eye = mix(normals[0], across[3], normals[1], down[3]);
    let eye = mix(eye, 1.0, normals[2], w[3]).map(|it| (-it / volume).clamp(-FARTHEST, FARTHEST));
    for (row, exact) in rows.iter_mut().zip(exact) {
        let lost = core::array::from_fn(|at| exact[at] - row[at] as f32);
        row[3] += round(dot(lost, eye));
    }
    rows
}

/// The VR4300 traps on NaNs and denormals, so the bits are tested before any arithmetic.
fn is_sane(value: f32) -> bool {
    value.to_bits() << 1 <= 16_777_216f32.to_bits() << 1
}

/// `value`, or zero if it is tiny or not `is_wanted`.
fn sanitize(value: f32, is_wanted: bool) -> f32 {
    let is_kept = is_wanted && value.to_bits() << 1 >= 1e-9f32.to_bits() << 1;
    f32::from_bits(core::hint::black_box(value.to_bits() * u32::from(is_kept)))
}

/// The pixel about which a panel's positions are found.
pub(super) fn centre(panel: Rect) -> (u16, u16) {
    (panel.x + panel.width / 2, panel.y + panel.height / 2)
}

fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

fn mix(a: Row, of_a: f32, b: Row, of_b: f32) -> Row {
    core::array::from_fn(|at| a[at] * of_a + b[at] * of_b)
}

/// Of the directions, without the translations.
fn dot(a: Row, b: Row) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn cross([ax, ay, az, _]: Row, [bx, by, bz, _]: Row) -> Row {
    [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx, 0.0]
}

/// How much `row` grows for a step across the line of sight.
fn magnification(row: Row, w: Row) -> f32 {
    let sideways = mix(row, 1.0, w, -dot(row, w) / larger(dot(w, w), 1e-12));
    let square = larger(dot(sideways, sideways), 1e-18);
    // Halving the exponent is a first guess at the root, which Heron's method refines.
    let guess = f32::from_bits((square.to_bits() + 1f32.to_bits()) >> 1);
    (0..3).fold(guess, |root, _| (root + square / root) / 2.0)
}

/// How a depth from 0 to 65,535 becomes a word of the buffer.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct DepthWords {
    /// How often the distance from the far end may be doubled.
    pub exponents: u16,
    /// What each doubling adds to the word.
    pub step: u16,
    /// The word of depth 0.
    pub first: u16,
    /// What the whole range that is left adds.
    pub span: u16,
}

impl DepthWords {
    pub const RDP: Self = Self {
        exponents: 6,
        step: 8192,
        first: 0,
        span: 16384,
    };
    const LINEAR: Self = Self {
        exponents: 0,
        step: 0,
        first: 0,
        span: 0xFFFF,
    };

    /// For a depth of 1 - 2^`octaves` / w.
    fn of_w(octaves: u16) -> Self {
        Self {
            exponents: 14 - octaves,
            step: 4096,
            first: 4096 * octaves,
            span: 8192,
        }
    }
}

/// A camera as the microcode reads it. Its numbers have 16 bits on each side of the point.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Projection {
    /// Across, down, nearness and w: the whole parts, and the fractions.
    pub rows: [[[u16; 4]; 2]; 4],
    /// What a radius is multiplied by, across and down.
    pub radii: [[u16; 2]; 2],
    pub depth: DepthWords,
}

impl Projection {
    /// To the console's byte order, or back.
    pub fn big_endian(mut self) -> Self {
        let halves: &mut [u16] = bytemuck::cast_slice_mut(core::slice::from_mut(&mut self));
        halves.iter_mut().for_each(|half| *half = half.to_be());
        self
    }
}
