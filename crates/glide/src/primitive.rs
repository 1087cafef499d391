//! Every primitive, made of triangles.
//!
//! The chip has no anti-aliasing. As in Glide, a smooth primitive has a fringe one pixel wide in
//! which alpha falls to zero, and it is for the state to blend by the vertices' alpha.

use alloc::vec::Vec;

use sst1::Backend;

use crate::clip::{self, Point};
use crate::vertex::{Corner, PIXEL};
use crate::{Cull, Glide, SplitVertex, Window, float};

/// What [`Glide::draw`] draws. The smooth kinds need [`Blend::ALPHA`](crate::Blend::ALPHA) with the
/// vertices' alpha, and look right when drawn from far to near.
#[derive(Clone, Copy, Debug)]
pub enum Primitive<'a> {
    /// The pixel that the vertex lies in.
    Point(SplitVertex),
    /// A line one pixel wide.
    Line([SplitVertex; 2]),
    /// A convex polygon.
    Polygon(&'a [SplitVertex]),
    /// An anti-aliased point.
    SmoothPoint(SplitVertex),
    /// An anti-aliased line.
    SmoothLine([SplitVertex; 2]),
    /// A triangle, and whether the edge that starts at each vertex is anti-aliased.
    SmoothTriangle([SplitVertex; 3], [bool; 3]),
    /// A convex polygon with anti-aliased edges.
    SmoothPolygon(&'a [SplitVertex]),
}

/// A [`SplitVertex`] that is ready for set-up.
#[derive(Clone, Copy)]
struct Snapped {
    corner: Corner,
    texture_oow: Option<f32>,
}

impl Snapped {
    /// `None` beyond the chip's range.
    #[inline(never)]
    fn new(split: &SplitVertex) -> Option<Self> {
        let mut corner = Corner::default();
        corner.set(&split.vertex).then_some(Self {
            corner,
            texture_oow: split.texture_oow.map(float::signed),
        })
    }

    /// The ends of what the chip can take of a line.
    fn ends(from: &SplitVertex, to: &SplitVertex) -> Option<[Self; 2]> {
        let snap = |from, to| Some([Self::new(from)?, Self::new(to)?]);
        let clipped;
        match snap(from, to) {
            None => {
                clipped = clip::line(from, to)?;
                snap(&clipped[0], &clipped[1])
            }
            ends => ends,
        }
    }

    /// The same, moved by sixteenths of a pixel.
    fn moved(mut self, [x, y]: [i32; 2]) -> Self {
        self.corner.x += x;
        self.corner.y += y;
        self
    }

    /// The same, moved and fully transparent.
    fn faded(mut self, step: [i32; 2]) -> Self {
        self.corner.alpha = 0.0;
        self.moved(step)
    }
}

/// A step of `length` across a line, along the axis that is nearer to its normal. With y going
/// down it is to the left of the line's direction, and so out of a clockwise polygon.
fn across([from, to]: &[Snapped; 2], length: i32) -> [i32; 2] {
    let (x, y) = (to.corner.x - from.corner.x, to.corner.y - from.corner.y);
    if x.abs() >= y.abs() {
        [0, -x.signum() * length]
    } else {
        [y.signum() * length, 0]
    }
}

/// Each vertex with the next.
fn edges<T>(vertices: &[T]) -> impl Iterator<Item = (&T, &T)> {
    vertices.iter().zip(vertices.iter().cycle().skip(1))
}

/// The way that a polygon turns, unless it has no area.
fn winding(vertices: &[SplitVertex]) -> Option<Cull> {
    let mut area = 0.0;
    for (from, to) in edges(vertices) {
        let (from, to) = (Point::new(from)?.values, Point::new(to)?.values);
        area += from[0] * to[1] - to[0] * from[1];
    }
    (area != 0.0).then_some(if area > 0.0 {
        Cull::Clockwise
    } else {
        Cull::CounterClockwise
    })
}

impl Window {
    /// What is inside of a convex polygon.
    pub fn cut(self, polygon: &[SplitVertex]) -> Vec<SplitVertex> {
        clip::polygon(polygon, [self.start, self.end].map(|at| at.map(f64::from)))
    }
}

impl<B: Backend> Glide<B> {
    /// Draws any primitive. [`draw_polygon`](Self::draw_polygon) is quicker for what it can do.
    pub fn draw(&mut self, primitive: Primitive) {
        match primitive {
            Primitive::Point(vertex) => self.draw_pixel(&vertex),
            Primitive::Line([from, to]) => self.draw_thin_line(&from, &to),
            Primitive::Polygon(vertices) => self.draw_fan(vertices),
            Primitive::SmoothPoint(vertex) => self.draw_smooth_point(&vertex),
            Primitive::SmoothLine([from, to]) => {
                self.draw_fringe(&from, &to, PIXEL);
                self.draw_fringe(&from, &to, -PIXEL);
            }
            Primitive::SmoothTriangle(vertices, smooth) => {
                self.draw_smooth_polygon(&vertices, &|edge| smooth[edge]);
            }
            Primitive::SmoothPolygon(vertices) => self.draw_smooth_polygon(vertices, &|_| true),
        }
    }

    fn draw_fan(&mut self, vertices: &[SplitVertex]) {
        for rim in vertices.windows(2).skip(1) {
            self.draw_any_triangle([vertices[0], rim[0], rim[1]]);
        }
    }

    pub(crate) fn draw_any_triangle(&mut self, vertices: [SplitVertex; 3]) {
        if let [Some(a), Some(b), Some(c)] = vertices.each_ref().map(Snapped::new) {
            return self.push([a, b, c], self.state.cull);
        }
        let inside = clip::polygon(&vertices, clip::CHIP);
        let inside: Vec<_> = inside.iter().filter_map(Snapped::new).collect();
        for rim in inside.windows(2).skip(1) {
            self.push([inside[0], rim[0], rim[1]], self.state.cull);
        }
    }

    fn draw_pixel(&mut self, vertex: &SplitVertex) {
        let Some(point) = Snapped::new(vertex) else {
            return;
        };
        let corner = point.moved([point.corner.x, point.corner.y].map(|at| -at.rem_euclid(PIXEL)));
        // Long enough to take in this pixel's centre, and no other.
        let side = PIXEL + PIXEL / 4;
        let (right, below) = (corner.moved([side, 0]), corner.moved([0, side]));
        self.push([corner, right, below], Cull::None);
    }

    fn draw_thin_line(&mut self, from: &SplitVertex, to: &SplitVertex) {
        if let Some(ends @ [from, to]) = Snapped::ends(from, to) {
            let ahead = across(&ends, PIXEL / 2).map(i32::abs);
            let back = ahead.map(|step| -step);
            self.push_quad([
                from.moved(back),
                to.moved(back),
                to.moved(ahead),
                from.moved(ahead),
            ]);
        }
    }

    fn draw_smooth_point(&mut self, vertex: &SplitVertex) {
        if let Some(centre) = Snapped::new(vertex) {
            let rim = [
                [-PIXEL, -PIXEL],
                [PIXEL, -PIXEL],
                [PIXEL, PIXEL],
                [-PIXEL, PIXEL],
            ];
            for (&from, &to) in edges(&rim) {
                self.push([centre, centre.faded(from), centre.faded(to)], Cull::None);
            }
        }
    }

    fn draw_smooth_polygon(&mut self, vertices: &[SplitVertex], is_smooth: &dyn Fn(usize) -> bool) {
        let outward = match winding(vertices).filter(|&winding| winding != self.state.cull) {
            Some(Cull::Clockwise) => PIXEL,
            Some(_) => -PIXEL,
            None => return,
        };
        self.draw_fan(vertices);
        // A fringe is mostly transparent, so it must not hide what is drawn behind it later.
        let writes_depth = self.state.modes.depth.write;
        self.change(|state| state.modes.depth.write = false);
        for (_, (from, to)) in edges(vertices)
            .enumerate()
            .filter(|(edge, _)| is_smooth(*edge))
        {
            self.draw_fringe(from, to, outward);
        }
        self.change(|state| state.modes.depth.write = writes_depth);
    }

    fn draw_fringe(&mut self, from: &SplitVertex, to: &SplitVertex, width: i32) {
        if let Some(ends @ [from, to]) = Snapped::ends(from, to) {
            let step = across(&ends, width);
            self.push_quad([from, to, to.faded(step), from.faded(step)]);
        }
    }

    fn push_quad(&mut self, [a, b, c, d]: [Snapped; 4]) {
        self.push([a, b, c], Cull::None);
        self.push([a, d, c], Cull::None);
    }

    fn push(&mut self, points: [Snapped; 3], cull: Cull) {
        let corners @ [a, b, c] = points.each_ref().map(|point| &point.corner);
        if points.iter().all(|point| point.texture_oow.is_none()) {
            self.queue.push(a, b, c, cull);
        } else {
            let texture_oow = points.map(|point| point.texture_oow.unwrap_or(point.corner.oow));
            self.queue.push_split(corners, texture_oow, cull);
        }
    }
}
