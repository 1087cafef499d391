//! Where pixels go.

use core::ops::Range;

use super::{Fbi, Registers};
use crate::memory::{FrameMemory, Plane};
use crate::reg::{self, Clip, FbiInit3, FbzMode};
use crate::triangle::intersect;

/// The planes being drawn to. Indices are into [`FrameMemory::pixels`] and multiples of 32.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[repr(align(8))]
pub struct Target {
    /// Where the colour plane starts.
    pub color: usize,
    /// Where the aux plane starts. Its rows exist only if [`Fbi::uses_aux`].
    pub aux: usize,
    /// Pixels from one row to the next: a multiple of 64.
    pub stride: usize,
    /// With the Y origin at the bottom, the row that y = 0 lands on.
    pub bottom_origin: Option<i32>,
    /// The columns that exist and pass the clip.
    pub columns: Range<i32>,
    /// The buffer rows that exist and pass the clip.
    pub rows: Range<i32>,
}

impl Target {
    pub(crate) fn decode(
        registers: &Registers,
        fbi: &Fbi,
        frame: &FrameMemory,
        color: Plane,
    ) -> Self {
        let (mode, aux, stride) = (
            registers.get::<FbzMode>(),
            frame.aux_plane(),
            frame.layout().stride,
        );
        let mut columns = 0..stride as i32;
        let mut rows = 0..if fbi.uses_aux() {
            color.rows.min(aux.rows)
        } else {
            color.rows
        } as i32;
        if mode.clip() {
            columns = intersect(&columns, &registers.clip(reg::CLIP_LEFT_RIGHT));
            rows = intersect(&rows, &registers.clip(reg::CLIP_LOW_Y_HIGH_Y));
        }
        let bottom_origin = registers.origin_if(mode.bottom_origin());
        Self {
            color: color.start,
            aux: aux.start,
            stride,
            bottom_origin,
            columns,
            rows,
        }
    }

    /// The buffer row that `y` lands on.
    #[inline]
    pub fn row(&self, y: i32) -> i32 {
        self.bottom_origin.map_or(y, |origin| (origin - y) & 1023)
    }

    /// The index of pixel (`x`, `y`) within a plane.
    #[inline]
    pub fn offset(&self, x: i32, y: i32) -> usize {
        self.row(y) as usize * self.stride + x as usize
    }

    /// The runs of `ys` that land on [`Self::rows`]: several only if a flipped y wraps at 1024.
    pub(crate) fn visible_runs(&self, ys: Range<i32>) -> impl Iterator<Item = Range<i32>> + use<> {
        let (mut run, period) = match self.bottom_origin {
            None => (self.rows.clone(), 1 << 16),
            Some(origin) => {
                let end = ys.start + 1 + ((origin - self.rows.start - ys.start) & 1023);
                (end - self.rows.len() as i32..end, 1024)
            }
        };
        core::iter::from_fn(move || {
            let visible = (run.start < ys.end).then(|| intersect(&run, &ys));
            run = run.start + period..run.end + period;
            visible
        })
        .filter(|visible| !visible.is_empty())
    }
}

impl Registers {
    /// The range in a clip register.
    pub fn clip(&self, register: u32) -> Range<i32> {
        Clip::new_with_raw_value(self[register]).range()
    }

    /// The Y origin, if it is at the `bottom`.
    pub fn origin_if(&self, bottom: bool) -> Option<i32> {
        bottom.then_some(self.get::<FbiInit3>().y_origin().value().into())
    }
}
