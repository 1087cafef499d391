//! A triangle's iterators, in the form that the stages want.

use super::fog::FogFactors;
use super::lanes::{Iterated, Layout};
use super::limits::Octave;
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
    #[inline(always)]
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

    #[inline(always)]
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

    /// The biased depth, with 32 fraction bits.
    #[inline(always)]
    pub fn depth(self, triangle: &Triangle, state: &State, octave: Octave) -> Gradient<i64> {
        let settings = &state.fbi.depth;
        self.place(&if settings.from_w {
            octave.float(&triangle.w, settings.bias, 32)
        } else {
            let z = scaled(&triangle.z, 20);
            Gradient {
                start: z.start + (i64::from(settings.bias) << 32),
                ..z
            }
        })
    }

    /// The light of the alpha product plus one, with 32 fraction bits.
    pub fn alpha(self, triangle: &Triangle, program: &Program) -> Gradient<i64> {
        let light = match program.alpha.light {
            Some(Operand::Iterated) => self.place(&scaled(&triangle.alpha, 20)),
            Some(Operand::Constant(color)) => constant(i64::from(color.alpha) << 32),
            _ => constant(255 << 32),
        };
        Gradient {
            start: light.start.wrapping_add(1 << 32),
            ..light
        }
    }

    /// The light of the RGB product, as [`Iterated`] lanes. If it modulates it has one added.
    #[inline(always)]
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

#[inline(always)]
fn scaled(gradient: &Gradient<i32>, shift: u32) -> Gradient<i64> {
    gradient.map(|part| i64::from(part) << shift)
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
    #[inline(always)]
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
    /// The index into [`FogFactors`], with 32 fraction bits.
    pub fog: Gradient<i64>,
    pub mapping: Mapping,
}

impl Shading {
    /// Sets those that the program uses, and leaves the others' cache lines alone.
    #[inline(never)]
    pub fn set(
        &mut self,
        triangle: &Triangle,
        state: &State,
        program: &Program,
        placement: Placement,
        octave: Octave,
    ) {
        self.light = placement.light(triangle, program);
        if let Some(fog) = state.fbi.fog {
            let direct = |factor: Gradient<i64>| Gradient {
                start: factor.start + ((FogFactors::DIRECT as i64) << 32),
                ..factor
            };
            self.fog = placement.place(&match fog.source {
                FogSource::Table => octave.float(&triangle.w, 0, 30),
                FogSource::Z => direct(scaled(&triangle.z, 12)),
                _ => direct(scaled(&triangle.alpha, 20)),
            });
        }
        if let Some(tmu) = state.tmu.as_ref().filter(|_| program.textured) {
            self.mapping = Mapping::new(triangle, tmu, placement);
        }
    }
}
