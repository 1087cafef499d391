//! Points, lines, triangles and polygons.

use alloc::vec::Vec;
use core::ptr;

use glide::{Cull, Primitive, SplitVertex, Vertex};

use crate::card::{Card, call, change};
use crate::codes::pick;
use crate::error::{Error, Result, given, items};

#[repr(C)]
pub struct GrVertex {
    position: [f32; 2],
    _z: f32,
    color: [f32; 3],
    ooz: f32,
    alpha: f32,
    oow: f32,
    /// For each TMU: s/w, t/w and 1/w.
    tmus: [[f32; 3]; 2],
}

pub type Given<'a> = Option<&'a GrVertex>;

/// Programs add one of these to a coordinate to round it to sixteenths, and may leave it there,
/// since the chip drops the high bits.
const SNAP_BIASES: [f32; 2] = [(3 << 18) as f32, (1 << 19) as f32];
const CHIP_RANGE: f32 = 2048.0;

#[inline]
fn without_bias(at: f32) -> f32 {
    if at < CHIP_RANGE {
        return at;
    }
    let mut unbiased = SNAP_BIASES.into_iter().map(|bias| at - bias);
    unbiased.find(|at| at.abs() < CHIP_RANGE).unwrap_or(at)
}

/// The chip cuts a coordinate off at sixteenths, where `glide` would round it.
#[inline]
fn snapped(at: f32) -> f32 {
    // How many of the float's low bits are worth less than a sixteenth.
    let excess = (127 + 23 - 4u32).saturating_sub(at.to_bits() >> 23 & 0xFF);
    match excess {
        0..24 => f32::from_bits(at.to_bits() >> excess << excess),
        _ => 0.0,
    }
}

impl Card {
    #[inline]
    fn vertex(&self, given: &GrVertex) -> SplitVertex {
        let ([x, y], [sow, tow, texture_oow]) = (given.position, given.tmus[0]);
        let settings = &self.settings;
        SplitVertex {
            vertex: Vertex {
                x: snapped(without_bias(x) * self.scale[0]),
                y: snapped(without_bias(y) * self.scale[1]),
                color: if settings.is_flat {
                    settings.flat_color
                } else {
                    given.color
                },
                alpha: given.alpha,
                z: given.ooz,
                oow: given.oow,
                sow,
                tow,
            },
            texture_oow: settings.split_w.then_some(texture_oow),
        }
    }

    #[inline]
    pub fn vertices<const N: usize>(&self, vertices: [Given; N]) -> Result<[SplitVertex; N]> {
        let mut converted = [Vertex::at(0.0, 0.0).into(); N];
        for (converted, vertex) in converted.iter_mut().zip(vertices) {
            *converted = self.vertex(given("vertex", vertex)?);
        }
        Ok(converted)
    }

    /// Draws, and counts for `grTriStats`.
    #[inline]
    fn draw(&mut self, primitive: Primitive) {
        let before = self.glide.triangles_drawn();
        let triangles = match primitive {
            Primitive::Polygon(vertices) | Primitive::SmoothPolygon(vertices) => {
                vertices.len().saturating_sub(2) as u32
            }
            Primitive::SmoothTriangle(..) => 1,
            _ => 0,
        };
        match primitive {
            Primitive::Polygon([a, b, c]) if !self.settings.split_w => {
                self.drawing()
                    .draw_triangle(&a.vertex, &b.vertex, &c.vertex);
            }
            _ => self.drawing().draw(primitive),
        }
        let drawn = self
            .glide
            .triangles_drawn()
            .wrapping_sub(before)
            .min(triangles);
        let [all_given, all_drawn] = self.triangles;
        self.triangles = [
            all_given.wrapping_add(triangles),
            all_drawn.wrapping_add(drawn),
        ];
    }
}

/// Runs a call that draws a fixed number of vertices.
#[inline]
fn draw<const N: usize>(
    name: &str,
    vertices: [Given; N],
    make: impl FnOnce(&[SplitVertex; N]) -> Primitive,
) {
    call(name, |card| {
        card.draw(make(&card.vertices(vertices)?));
        Ok(())
    });
}

#[derive(Clone, Copy)]
struct Style {
    smooth: bool,
    clipped: bool,
}

const PLAIN: Style = Style {
    smooth: false,
    clipped: false,
};
const SMOOTH: Style = Style {
    smooth: true,
    clipped: false,
};

impl Style {
    const fn clipped(self) -> Self {
        Self {
            clipped: true,
            ..self
        }
    }

    fn draw(self, card: &mut Card, polygon: &[SplitVertex]) {
        let inside = self.clipped.then(|| card.glide.state().clip.cut(polygon));
        let polygon = inside.as_deref().unwrap_or(polygon);
        card.draw(match self.smooth {
            true => Primitive::SmoothPolygon(polygon),
            false => Primitive::Polygon(polygon),
        });
    }

    fn triangle(self, name: &str, vertices: [Given; 3]) {
        call(name, |card| {
            self.draw(card, &card.vertices(vertices)?);
            Ok(())
        });
    }

    /// # Safety
    /// `vertices` has those that `count` of the `indices` name, or without indices `count`.
    unsafe fn polygon(
        self,
        name: &str,
        count: i32,
        indices: Option<*const i32>,
        vertices: *const GrVertex,
    ) {
        call(name, |card| {
            let count = usize::try_from(count).map_err(|_| Error::Code("vertex count", count))?;
            let first = given("vertex list", ptr::NonNull::new(vertices.cast_mut()))?;
            // SAFETY: as the caller promises.
            let indices = indices
                .map(|first| unsafe { items("index list", first, count) })
                .transpose()?;
            let polygon: Vec<_> = (0..count)
                .map(|at| indices.map_or(at as isize, |indices| indices[at] as isize))
                // SAFETY: as the caller promises.
                .map(|index| card.vertex(unsafe { first.offset(index).as_ref() }))
                .collect();
            self.draw(card, &polygon);
            Ok(())
        });
    }
}

#[unsafe(no_mangle)]
extern "C" fn grCullMode(mode: i32) {
    change("grCullMode", &|state, _| {
        state.cull = pick(
            "cull mode",
            mode,
            &[Cull::None, Cull::CounterClockwise, Cull::Clockwise],
        )?;
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn grDrawPoint(at: Given) {
    draw("grDrawPoint", [at], |&[at]| Primitive::Point(at));
}

#[unsafe(no_mangle)]
extern "C" fn grDrawLine(from: Given, to: Given) {
    draw("grDrawLine", [from, to], |&ends| Primitive::Line(ends));
}

#[unsafe(no_mangle)]
extern "C" fn grDrawTriangle(a: Given, b: Given, c: Given) {
    draw("grDrawTriangle", [a, b, c], |corners| {
        Primitive::Polygon(corners)
    });
}

#[unsafe(no_mangle)]
extern "C" fn grAADrawPoint(at: Given) {
    draw("grAADrawPoint", [at], |&[at]| Primitive::SmoothPoint(at));
}

#[unsafe(no_mangle)]
extern "C" fn grAADrawLine(from: Given, to: Given) {
    draw("grAADrawLine", [from, to], |&ends| {
        Primitive::SmoothLine(ends)
    });
}

#[unsafe(no_mangle)]
extern "C" fn grAADrawTriangle(a: Given, b: Given, c: Given, ab: i32, bc: i32, ca: i32) {
    draw("grAADrawTriangle", [a, b, c], |&corners| {
        Primitive::SmoothTriangle(corners, [ab != 0, bc != 0, ca != 0])
    });
}

#[unsafe(no_mangle)]
extern "C" fn guDrawTriangleWithClip(a: Given, b: Given, c: Given) {
    PLAIN
        .clipped()
        .triangle("guDrawTriangleWithClip", [a, b, c]);
}

#[unsafe(no_mangle)]
extern "C" fn guAADrawTriangleWithClip(a: Given, b: Given, c: Given) {
    SMOOTH
        .clipped()
        .triangle("guAADrawTriangleWithClip", [a, b, c]);
}

/// Defines calls that draw a polygon in a style, with or without indices.
macro_rules! polygon_calls {
    ($($name:ident($($indices:ident)?): $style:expr;)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name(count: i32, $($indices: *const i32,)? vertices: *const GrVertex) {
            // SAFETY: the program gives as many as it says.
            unsafe { $style.polygon(stringify!($name), count, None$(.or(Some($indices)))?, vertices) }
        }
    )*};
}

polygon_calls! {
    grDrawPolygon(indices): PLAIN;
    grDrawPolygonVertexList(): PLAIN;
    grDrawPlanarPolygon(indices): PLAIN;
    grDrawPlanarPolygonVertexList(): PLAIN;
    grAADrawPolygon(indices): SMOOTH;
    grAADrawPolygonVertexList(): SMOOTH;
    guDrawPolygonVertexListWithClip(): PLAIN.clipped();
}
