//! A triangle's iterators, in the form that the stages want.

use core::ops::Range;

use super::lanes::{Iterated, Layout};
use super::program::{Operand, Program};
use crate::pipeline::lod;
use crate::state::{FogSource, Target, Tmu};
use crate::{Gradient, State, Triangle};

/// Moves gradients from a triangle's origin and y to column zero and the buffer's rows.
#[derive(Clone, Copy)]
pub struct Placement {
    across: i32,
    down: i32,
    flipped: bool,
}

impl Placement {
    #[inline]
    pub fn new(triangle: &Triangle, target: &Target) -> Self {
        let ((x, y), top) = (triangle.origin(), triangle.rows.start);
        let flipped = target.bottom_origin.is_some();
        let y_of_row_zero = if flipped { top + target.row(top) } else { 0 };
        Self {
            across: -x,
            down: y_of_row_zero - y,
            flipped,
        }
    }

    #[inline]
    pub fn place(self, gradient: &Gradient<i64>) -> Gradient<i64> {
        let dy = if self.flipped {
            gradient.dy.wrapping_neg()
        } else {
            gradient.dy
        };
        Gradient {
            start: gradient.at(self.across, self.down),
            dx: gradient.dx,
            dy,
        }
    }

    /// The y that lands on `row`, counted from the triangle's origin.
    pub fn down_from_origin(self, row: usize) -> i32 {
        self.down
            + if self.flipped {
                -(row as i32)
            } else {
                row as i32
            }
    }

    /// W, or Z with its bias.
    #[inline]
    pub fn depth(self, triangle: &Triangle, state: &State) -> Gradient<i64> {
        if state.fbi.depth.from_w {
            return self.place(&triangle.w);
        }
        let z = widen(&triangle.z);
        self.place(&Gradient {
            start: z.start + (i64::from(state.fbi.depth.bias) << 12),
            ..z
        })
    }

    /// The light of the RGB product, as [`Iterated`] lanes. If it modulates it has one added.
    #[inline]
    pub fn light(self, triangle: &Triangle, program: &Program) -> Gradient<i64> {
        let pack = |[red, green, blue]: [i32; 3]| {
            let lane = |channel: i32, position: u32| i64::from(channel) << (position - 12);
            lane(red, Iterated::RED)
                .wrapping_add(lane(green, Iterated::GREEN))
                .wrapping_add(lane(blue, Iterated::BLUE))
        };
        let one = if program.rgb.texel {
            pack([1 << 12; 3])
        } else {
            0
        };
        let [red, green, blue] = &triangle.rgb;
        match program.rgb.light {
            Some(Operand::Iterated) => self.place(&Gradient {
                start: pack([red.start, green.start, blue.start]).wrapping_add(one),
                dx: pack([red.dx, green.dx, blue.dx]),
                dy: pack([red.dy, green.dy, blue.dy]),
            }),
            Some(Operand::Constant(color)) => {
                constant(pack(color.rgb.map(|channel| i32::from(channel) << 12)) + one)
            }
            _ => constant(0),
        }
    }
}

#[inline]
fn widen(gradient: &Gradient<i32>) -> Gradient<i64> {
    Gradient {
        start: gradient.start.into(),
        dx: gradient.dx.into(),
        dy: gradient.dy.into(),
    }
}

fn constant(start: i64) -> Gradient<i64> {
    Gradient {
        start,
        dx: 0,
        dy: 0,
    }
}

/// The TMU's iterators, by column and buffer row.
#[derive(Clone, Debug, Default)]
pub struct Mapping {
    pub s: Gradient<i64>,
    pub t: Gradient<i64>,
    pub w: Gradient<i64>,
    pub base_lod: i32,
}

impl Mapping {
    #[inline]
    pub fn new(triangle: &Triangle, tmu: &Tmu, placement: Placement) -> Self {
        // Dividing by exactly one changes neither the coordinates nor the LOD.
        let ignores_w = !tmu.perspective && !tmu.zero_negative_w;
        let ignores_lod = tmu.lod_min >= tmu.lod_max;
        Self {
            s: placement.place(&triangle.s),
            t: placement.place(&triangle.t),
            w: if ignores_w {
                constant(1 << 32)
            } else {
                placement.place(&triangle.texture_w)
            },
            base_lod: if ignores_lod { 0 } else { lod::base(triangle) },
        }
    }
}

/// The iterators that colour a triangle's pixels, by column and buffer row.
#[derive(Clone, Debug, Default)]
pub struct Shading {
    pub light: Gradient<i64>,
    /// The light of the alpha product plus one, with 12 fraction bits.
    pub alpha: Gradient<i64>,
    /// W for table fog; otherwise the factor, with 20 fraction bits.
    pub fog: Gradient<i64>,
    pub mapping: Mapping,
}

impl Shading {
    pub fn new(
        triangle: &Triangle,
        state: &State,
        program: &Program,
        placement: Placement,
    ) -> Self {
        let alpha = widen(&triangle.alpha);
        Self {
            light: placement.light(triangle, program),
            alpha: match program.alpha.light {
                Some(Operand::Iterated) => placement.place(&Gradient {
                    start: alpha.start + (1 << 12),
                    ..alpha
                }),
                Some(Operand::Constant(color)) => constant((i64::from(color.alpha) + 1) << 12),
                _ => constant(256 << 12),
            },
            fog: match state.fbi.fog.map(|fog| fog.source) {
                Some(FogSource::Table) => placement.place(&triangle.w),
                Some(FogSource::Z) => placement.place(&widen(&triangle.z)),
                Some(FogSource::Alpha) => placement.place(&Gradient {
                    start: alpha.start << 8,
                    dx: alpha.dx << 8,
                    dy: alpha.dy << 8,
                }),
                _ => constant(0),
            },
            mapping: match &state.tmu {
                Some(tmu) if program.textured => Mapping::new(triangle, tmu, placement),
                _ => Mapping::default(),
            },
        }
    }
}

/// The colour and Z iterators that a program uses, and the range in which each neither wraps nor
/// saturates. The fast stages are right only there.
pub struct Limits<'a> {
    triangle: &'a Triangle,
    rgb: bool,
    alpha: bool,
    z: Option<Range<i64>>,
}

impl<'a> Limits<'a> {
    #[inline]
    pub fn new(triangle: &'a Triangle, state: &State, program: &Program) -> Self {
        let (depth, fog) = (&state.fbi.depth, state.fbi.fog.map(|fog| fog.source));
        let bias = i64::from(depth.bias);
        Self {
            triangle,
            rgb: program.rgb.light == Some(Operand::Iterated),
            alpha: program.alpha.light == Some(Operand::Iterated) || fog == Some(FogSource::Alpha),
            z: (state.fbi.uses_aux() && !depth.from_w || fog == Some(FogSource::Z))
                .then(|| (-bias).max(0) << 12..(0x1_0000 - bias.max(0)) << 12),
        }
    }

    #[inline(always)]
    fn all(&self, holds: impl Fn(Gradient<i64>, &Range<i64>) -> bool) -> bool {
        let color_holds = |channel| holds(widen(channel), &(0..256 << 12));
        (!self.rgb || self.triangle.rgb.iter().all(color_holds))
            && (!self.alpha || color_holds(&self.triangle.alpha))
            && self
                .z
                .as_ref()
                .is_none_or(|range| holds(widen(&self.triangle.z), range))
    }

    /// Whether they hold at the corners, and so at every pixel.
    #[inline]
    pub fn hold_everywhere(&self) -> bool {
        let (x, y) = self.triangle.origin();
        // In sixteenths, from the centre of the origin's pixel.
        let corners = self.triangle.vertices.map(|corner| {
            (
                i32::from(corner.x) - 16 * x - 8,
                i32::from(corner.y) - 16 * y - 8,
            )
        });
        self.all(|gradient, range| {
            // The fill rule's rounding lets a centre lie up to 2^-11 pixels outside an edge.
            let margin = (gradient.dx.abs() + 127) >> 7;
            let low = 16 * (range.start - gradient.start) + margin;
            let high = 16 * (range.end - gradient.start) - margin;
            corners.iter().all(|&(across, down)| {
                (low..high).contains(
                    &Gradient {
                        start: 0,
                        ..gradient
                    }
                    .at(across, down),
                )
            })
        })
    }

    /// Whether they hold at a pixel, counted from the triangle's origin.
    #[inline(never)]
    pub fn hold_at(&self, across: i32, down: i32) -> bool {
        self.all(|gradient, range| range.contains(&gradient.at(across, down)))
    }
}
