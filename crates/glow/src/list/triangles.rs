//! Bringing triangles within the engine's coordinates.

use rcp::Rgba32;
use rdpq::{Filter, Texture};
use rsp::sprites::{Corner, Shape};

use super::Shapes;
use crate::math::{nearest, round};
use crate::raster::polygon_span;

/// The engine takes corners from here to there, in sixteenths of a pixel.
const NEAR: i32 = -512 * 16;
const FAR: i32 = 1535 * 16;
/// The differences of texture coordinates must fit 16 bits, so each is kept this near the middle.
const TEXEL_REACH: i32 = 511 * 32;

/// X, Y, S, T, depth, red, green, blue and alpha, in the engine's units.
type Point = [f64; 9];
const S: usize = 2;

/// A triangle gains a corner at each of five cuts.
#[derive(Clone, Copy)]
struct Polygon {
    points: [Point; 8],
    len: usize,
}

impl Polygon {
    /// The part whose coordinate `lane`, times `sign`, is at least `limit` times that.
    fn clipped(&self, lane: usize, sign: f64, limit: i32) -> Self {
        let mut part = Self { len: 0, ..*self };
        let mut keep = |point| {
            if let Some(free) = part.points.get_mut(part.len) {
                (*free, part.len) = (point, part.len + 1);
            }
        };
        let inset = |point: &Point| sign * (point[lane] - f64::from(limit));
        for (index, point) in self.points[..self.len].iter().enumerate() {
            let next = &self.points[(index + 1) % self.len];
            let is_inside = inset(point) >= 0.0;
            if is_inside {
                keep(*point);
            }
            if is_inside != (inset(next) >= 0.0) {
                // From the inside out, so that the neighbour across this edge gets the same point.
                let (from, to) = if is_inside {
                    (point, next)
                } else {
                    (next, point)
                };
                let share = inset(from) / (inset(from) - inset(to));
                let mut crossing: Point =
                    core::array::from_fn(|at| from[at] + (to[at] - from[at]) * share);
                crossing[lane] = limit.into();
                keep(crossing);
            }
        }
        part
    }
}

/// A strip's vertex: its place in sixteenths of the surface's pixels, and the rest as the engine
/// has it, but with the texture's own coordinates.
#[derive(Clone, Copy, Default)]
pub struct Placed {
    position: [f32; 2],
    corner: Corner,
    is_near: bool,
}

impl<'a> Shapes<'a> {
    /// Takes sanitized numbers.
    #[inline(always)]
    pub fn place(
        &self,
        position: [f32; 2],
        uv: [f32; 2],
        size: [u16; 2],
        color: Rgba32,
        depth: u16,
    ) -> Placed {
        let (scale, shift) = self.raster.mapping();
        let position = position.map(|at| (at * scale + shift) * 16.0);
        let whole = position.map(round::<0>);
        let texel = |axis: usize| {
            let middle = 16 * i32::from(size[axis]);
            let at = uv[axis].clamp(-1024.0, 1024.0) * (2 * middle) as f32;
            nearest(at.into()).clamp(middle - TEXEL_REACH, middle + TEXEL_REACH) as i16
        };
        Placed {
            position,
            corner: Corner {
                color,
                position: whole.map(|at| at as i16),
                texel: [texel(0), texel(1)],
                depth,
            },
            is_near: whole.iter().all(|at| (NEAR..=FAR).contains(at)),
        }
    }

    #[inline(always)]
    pub fn triangle(
        &mut self,
        texture: Option<&'a Texture<'a>>,
        filter: Filter,
        vertices: &[Placed; 3],
    ) {
        let is_odd = texture.is_some_and(Texture::starts_inside_byte);
        if vertices.iter().all(|vertex| vertex.is_near) && !is_odd {
            self.near_triangle(texture, filter, vertices.map(|vertex| vertex.corner));
        } else {
            self.far_triangle(texture, filter, vertices, is_odd);
        }
    }

    #[inline(never)]
    #[rcp::hot(sprite, 4)]
    fn near_triangle(
        &mut self,
        texture: Option<&'a Texture<'a>>,
        filter: Filter,
        mut corners: [Corner; 3],
    ) {
        let span = |axis: usize| {
            let [a, b, c] = corners.map(|corner| i32::from(corner.position[axis]));
            polygon_span(a.min(b).min(c), a.max(b).max(c))
        };
        let bounds = (span(0), span(1));
        if !self.raster.shows(bounds) {
            return;
        }
        let index = self.find(texture, filter, true);
        let [s, t] = self.entries[index]
            .material
            .offset()
            .map(|offset| offset as i16);
        for Corner { texel, .. } in &mut corners {
            *texel = [texel[0] + s, texel[1] + t];
        }
        self.add(index, bounds, Shape::triangle(&corners));
    }

    #[cold]
    fn far_triangle(
        &mut self,
        texture: Option<&'a Texture<'a>>,
        filter: Filter,
        vertices: &[Placed; 3],
        is_odd: bool,
    ) {
        let mut polygon = Polygon {
            points: [[0.0; 9]; 8],
            len: 3,
        };
        for (point, vertex) in polygon.points.iter_mut().zip(vertices) {
            let Corner {
                color,
                texel: [s, t],
                depth,
                ..
            } = vertex.corner;
            let [x, y] = vertex.position.map(f64::from);
            let [r, g, b, a] = [color.r, color.g, color.b, color.a].map(f64::from);
            *point = [x, y, s.into(), t.into(), depth.into(), r, g, b, a];
        }
        for (lane, sign, limit) in [
            (0, 1.0, NEAR),
            (0, -1.0, FAR),
            (1, 1.0, NEAR),
            (1, -1.0, FAR),
        ] {
            polygon = polygon.clipped(lane, sign, limit);
        }
        // TMEM holds a column of the neighbouring frame, so S must not fall below the first centre.
        let least_s = if is_odd { 16 } else { i32::MIN };
        let mut fan = |Polygon { points, len }: Polygon| {
            let corner = |index: usize| {
                let [x, y, s, t, depth, r, g, b, a] = points[index].map(nearest);
                Corner {
                    color: Rgba32::new(r as u8, g as u8, b as u8, a as u8),
                    position: [x, y].map(|at| at.clamp(NEAR, FAR) as i16),
                    texel: [s.max(least_s) as i16, t as i16],
                    depth: depth as u16,
                }
            };
            for index in 2..len {
                self.near_triangle(texture, filter, [0, index - 1, index].map(corner));
            }
        };
        if is_odd {
            fan(polygon.clipped(S, 1.0, least_s));
            // What lies exactly on that centre belongs to the first part alone.
            if polygon.points[..polygon.len]
                .iter()
                .any(|point| point[S] < least_s.into())
            {
                fan(polygon.clipped(S, -1.0, least_s));
            }
        } else {
            fan(polygon);
        }
    }
}
