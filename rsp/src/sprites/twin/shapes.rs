//! From a shape's record to the RDP's commands. The microcode's comments have the formulas.

use alloc::vec::Vec;
use core::array;

use super::Lanes;
use super::fixed::{self, ONE, multiply, product, result, saturate, subtract};
use super::guard::{Claim, Pixels};
use crate::sprites::list::NO_RIM;

type Point = [i16; 2];

pub struct Shape {
    pub claim: Claim,
    /// The first 16 bytes of the record.
    first: Lanes,
    form: Form,
}

enum Form {
    /// Twice the RDP's step, and the texture's offset.
    Upright(Point, Point),
    Polygon(Polygon),
}

struct Polygon {
    is_triangle: bool,
    is_textured: bool,
    is_left: bool,
    /// In order of height.
    corners: [Point; 4],
    origin: Lanes,
    per_column: [i32; 8],
    per_row: [i32; 8],
}

fn position(record: Lanes) -> Point {
    [record[2], record[3]]
}

fn color(record: Lanes) -> [i16; 4] {
    [record[0] >> 8, record[0], record[1] >> 8, record[1]].map(|channel| channel & 0xFF)
}

fn zip<const N: usize>(a: [i16; N], b: [i16; N], join: fn(i16, i16) -> i16) -> [i16; N] {
    array::from_fn(|lane| join(a[lane], b[lane]))
}

/// The first pixel whose centre is not before `edge + slack - 7`.
fn pixel(edge: i32, slack: i32) -> i16 {
    ((edge + slack) >> 4) as i16
}

fn word(lanes: [i16; 4]) -> u64 {
    (lanes.iter()).fold(0, |word, &lane| word << 16 | u64::from(lane as u16))
}

fn halves(high: i32, low: i32) -> u64 {
    u64::from(high as u32) << 32 | u64::from(low as u32)
}

impl Shape {
    /// `None` for one without area.
    pub fn new(record: [Lanes; 3], look: Lanes) -> Option<Self> {
        let first = record[0];
        let (claim, form) = match first[7] {
            1 => upright(first, look),
            _ => polygon(record, look)?,
        };
        Some(Self { claim, first, form })
    }

    /// The commands that set its tint and depth.
    pub fn tint_and_depth(&self) -> [u64; 2] {
        let [red_green, blue_alpha, .., depth, _] = self.first;
        [
            word([0x3A00, 0, !red_green, blue_alpha ^ !0xFF]),
            word([0x2E00, 0, depth, 0]),
        ]
    }

    pub fn append(&self, pixels: Pixels, out: &mut Vec<u64>) {
        match &self.form {
            &Form::Upright(step, offset) => {
                let start = |axis: usize| {
                    let inset =
                        16 * i32::from(pixels[0][axis]) + 8 - i32::from(self.first[2 + axis]);
                    fixed::fraction_product((32 * inset) as i16, step[axis])
                        .saturating_add(offset[axis])
                };
                let [from, to] = pixels.map(|[x, y]| i32::from(x) << 14 | i32::from(y) << 2);
                let [across, down] = step.map(|step| fixed::fraction_product(step, 0x4000));
                out.push(halves(0x24 << 24 | to, from));
                out.push(word([start(0), start(1), across, down]));
            }
            Form::Polygon(polygon) => polygon.append(position(self.first), out),
        }
    }
}

fn upright(record: Lanes, look: Lanes) -> (Claim, Form) {
    let edge = |axis: usize| i32::from(record[2 + axis]);
    let near = [0, 1].map(|axis| pixel(edge(axis), 7));
    let far = [0, 1].map(|axis| pixel(edge(axis) + i32::from(record[4 + axis]), 7));
    let step = [0, 1].map(|axis| {
        let reciprocal = fixed::rough_reciprocal(record[4 + axis]);
        saturate(product(reciprocal, look[axis].into()))
    });
    let [r, g, b, _] = color(record);
    let claim = Claim {
        first: zip(near, far, i16::min),
        end: zip(near, far, i16::max),
        tint: r.max(g).max(b) << 7,
        steep: step.map(i16::saturating_abs),
        bias: look[6],
    };
    (claim, Form::Upright(step, [look[2], look[3]]))
}

fn polygon(record: [Lanes; 3], look: Lanes) -> Option<(Claim, Form)> {
    let (corner, is_triangle) = (position(record[0]), record[0][7] == 3);
    let attributes = |record: Lanes| {
        let [r, g, b, a] = color(record);
        let [r, g, b] = [r, g, b].map(|channel| channel ^ look[7] & 0xFF);
        let [.., s, t, depth, units] = record;
        match is_triangle {
            true => [r, g, b, a, s, t, depth, units],
            false => [0, 0, 0, 0, s, t, depth, units],
        }
    };
    let origin = attributes(record[0]);
    let ([a, b], [change_a, change_b]) = match (is_triangle, record[1]) {
        (true, _) => (
            [1, 2].map(|at| zip(position(record[at]), corner, i16::saturating_sub)),
            [1, 2].map(|at| zip(attributes(record[at]), origin, i16::saturating_sub)),
        ),
        (false, [ax, ay, bx, by, s, t, ..]) => (
            [[ax, ay], [bx, by]],
            [[0, 0, 0, 0, s, 0, 0, 0], [0, 0, 0, 0, 0, t, 0, 0]],
        ),
    };
    let cross =
        |a: i16, b: i16, c: i16, d: i16| i32::from(a) * i32::from(b) - i32::from(c) * i32::from(d);
    let area = cross(a[0], b[1], b[0], a[1]);
    if area == 0 {
        return None;
    }
    let (mut divisor, mut scale) = (area.abs(), 32 * ONE * area.signum());
    while divisor >= 0xFFFF {
        (divisor, scale) = (divisor >> 1, scale >> 1);
    }
    let last = divisor >> 15;
    let per_area = fixed::reciprocal(((divisor + last) >> last) as i16);
    let gradient = |numerator| multiply(multiply(numerator, per_area), scale >> last);
    let per_column: [i32; 8] =
        array::from_fn(|at| gradient(cross(change_a[at], b[1], change_b[at], a[1])));
    let per_row: [i32; 8] =
        array::from_fn(|at| gradient(cross(change_b[at], a[0], change_a[at], b[0])));

    let add = |a, b| zip(a, b, i16::saturating_add);
    let opposite = add(add(corner, a), if is_triangle { [0; 2] } else { b });
    let points = [corner, add(corner, a), add(corner, b), opposite];
    let extreme = |pick: fn(i16, i16) -> i16, slack| {
        let extreme = points.into_iter().fold(corner, |a, b| zip(a, b, pick));
        extreme.map(|edge| pixel(edge.into(), slack))
    };
    let steepness = |gradient: i32| i64::from(((gradient >> 16) as i16).saturating_abs());
    let brightest = |channel: usize| match is_triangle {
        true => {
            let most = record
                .iter()
                .fold(0, |most, &at| color(at)[channel].max(most));
            let overshoot = 32 * (steepness(per_column[channel]) + steepness(per_row[channel]));
            saturate(128 * i64::from(most) + 256 + overshoot)
        }
        false => color(record[0])[channel] << 7,
    };
    let claim = Claim {
        first: extreme(i16::min, 3),
        end: extreme(i16::max, 11),
        tint: brightest(0).max(brightest(1)).max(brightest(2)),
        steep: [per_column, per_row]
            .map(|[.., s, t, _, _]| saturate(64 * (steepness(s).max(steepness(t)) + 1))),
        bias: look[6].max(if is_triangle { NO_RIM } else { record[1][6] }),
    };

    let height = |index: usize| points[index][1];
    let (mut order, mut is_left) = if is_triangle {
        let top = [2, 0]
            .into_iter()
            .fold(1, |top, at| if height(at) < height(top) { at } else { top });
        ([top, (top + 1) % 3, (top + 2) % 3, 0], area > 0)
    } else {
        let top = usize::from(a[1] < 0) + 2 * usize::from(b[1] < 0);
        let order = [top, top ^ 1, top ^ 2, top ^ 3];
        (order, (area > 0) ^ (a[1] < 0) ^ (b[1] < 0))
    };
    if height(order[2]) < height(order[1]) {
        order.swap(1, 2);
        is_left = !is_left;
    }
    if is_triangle {
        order[3] = order[2];
    }
    let polygon = Polygon {
        is_triangle,
        is_textured: !is_triangle || look[7] != 0,
        is_left,
        corners: order.map(|index| points[index]),
        origin,
        per_column,
        per_row,
    };
    Some((claim, Form::Polygon(polygon)))
}

/// A side, from the first row whose centre it crosses.
#[derive(Clone, Copy)]
struct Edge {
    row: i16,
    x: i32,
    slope: i32,
}

impl Edge {
    fn new(top: Point, bottom: Point) -> Self {
        let [width, height] = zip(bottom, top, i16::saturating_sub);
        let [row, end] = [top[1], bottom[1]].map(|y| pixel(y.into(), 7));
        let steepness = product(fixed::reciprocal(height.max(1)), 2 * i32::from(width).abs());
        let slope = result(i64::from(result(steepness)) * i64::from(width.signum()) + 4);
        let drop = 16 * i32::from(row) + 8 - i32::from(top[1]);
        let left = i64::from(top[0].saturating_sub(8)) << 12;
        Self {
            row,
            x: result(left + product(slope, drop << 12)) & !7,
            slope: if end - row > 1 { slope & !7 } else { 0 },
        }
    }

    fn at(self, row: i16) -> Self {
        let x = result(i64::from(self.x) + i64::from(self.slope) * i64::from(row - self.row));
        Self { row, x, ..self }
    }
}

impl Polygon {
    fn append(&self, anchor: Point, out: &mut Vec<u64>) {
        let [v0, v1, v2, v3] = self.corners;
        let rows = self.corners.map(|[_, y]| pixel(y.into(), 7));
        let edges = [(v0, v2), (v0, v1), (v1, v3), (v2, v3)].map(|(top, end)| Edge::new(top, end));
        let [long, upper, lower, last] = edges;
        self.append_command(
            anchor,
            [rows[0], rows[1], rows[2]],
            [lower, long, upper],
            out,
        );
        let edges = [lower.at(rows[2]), last, upper.at(rows[2])];
        self.append_command(anchor, [rows[2], rows[2], rows[3]], edges, out);
    }

    /// The edges are in the command's order: lower, long, upper.
    fn append_command(&self, anchor: Point, rows: [i16; 3], edges: [Edge; 3], out: &mut Vec<u64>) {
        if rows[0] == rows[2] {
            return;
        }
        let opcode = if self.is_triangle { 0x0D00 } else { 0x0800 }
            | i16::from(self.is_textured) << 9
            | i16::from(self.is_left) << 7;
        out.push(word([opcode, rows[2] << 2, rows[1] << 2, rows[0] << 2]));
        out.extend(edges.map(|edge| halves(edge.x, edge.slope)));

        let [x, y] = anchor.map(|at| i32::from(at.saturating_sub(8)) << 12);
        let (right, down) = (
            subtract(edges[1].x, x),
            subtract(i32::from(rows[0]) << 16, y),
        );
        let (per_column, per_row) = (self.per_column, self.per_row);
        let start = array::from_fn(|at| {
            let origin = (i64::from(self.origin[at]) << 16) + i64::from(ONE / 2);
            result(origin + product(per_column[at], right) + product(per_row[at], down))
        });
        let along = array::from_fn(|at| {
            result(i64::from(per_row[at]) + product(per_column[at], edges[1].slope))
        });
        let blocks = [self.is_triangle.then_some(0), self.is_textured.then_some(4)];
        for first in blocks.into_iter().flatten() {
            let part = |lanes: [i32; 8], shift: u32| {
                word(array::from_fn(|at| (lanes[first + at] >> shift) as i16))
            };
            for (a, b) in [(start, per_column), (along, per_row)] {
                out.extend([part(a, 16), part(b, 16), part(a, 0), part(b, 0)]);
            }
        }
        if self.is_triangle {
            out.extend([
                halves(start[6], per_column[6]),
                halves(along[6], per_row[6]),
            ]);
        }
    }
}
