//! The guard's grid of levels.

use alloc::vec;
use alloc::vec::Vec;

use rcp::Rect;

use super::fixed::saturate;
use super::{Lanes, Observer};

/// Whole levels, times 128.
const LEVELS: i16 = 0x7F80;

/// What a shape asks for.
pub struct Claim {
    /// Its first pixel, and the one past its last.
    pub first: [i16; 2],
    pub end: [i16; 2],
    /// Its brightest channel, times 128.
    pub tint: i16,
    /// Texels a pixel, times 2,048.
    pub steep: [i16; 2],
    /// The level at its rim, times 128.
    pub bias: i16,
}

/// A first pixel, and the one past the last.
pub type Pixels = [[i16; 2]; 2];

pub struct Guard {
    header: Lanes,
    levels: Vec<u8>,
    /// The bounds of the shapes that this pass has refused.
    contested: Pixels,
    /// Twice the level up to which a clamp spares a cell. Each refusal of this pass lowers it.
    crowding: usize,
}

fn scaled(value: i16, fraction: i16) -> i16 {
    ((i32::from(value) * i32::from(fraction as u16)) >> 16) as i16
}

impl Guard {
    pub fn new(header: Lanes) -> Self {
        let [_, height, shift, columns, base, ..] = header;
        let rows = (height as usize).div_ceil(1 << shift);
        Self {
            header,
            levels: vec![base as u8; rows * columns as usize],
            contested: Pixels::default(),
            crowding: 0,
        }
    }

    pub fn start_pass(&mut self) {
        self.contested = [[i16::MAX; 2], [0; 2]];
        self.crowding = 2 * 184;
    }

    pub fn clip(&self, claim: &Claim) -> Option<Pixels> {
        let from = claim.first.map(|first| first.max(0));
        let to = [0, 1].map(|axis| claim.end[axis].min(self.header[axis]));
        (from[0] < to[0] && from[1] < to[1]).then_some([from, to])
    }

    /// Raises the levels under a shape if all have room. Tells that, and the blocks visited.
    pub fn admit(&mut self, claim: &Claim, [from, to]: Pixels, look: Lanes) -> (bool, u32) {
        let [_, _, shift, columns, _, _, scale, _] = self.header;
        if scale == 0 {
            return (true, 0);
        }
        let brightest = scaled(claim.tint, look[4]).saturating_add(256);
        let most = scaled(brightest, scale) & LEVELS;
        // For each column or row of cells: its number, and the most that the shape adds there.
        let weights = |axis: usize| {
            let rise = scaled(claim.steep[axis], scaled(brightest, look[5]));
            ((from[axis] >> shift)..=(to[axis] - 1) >> shift).map(move |index| {
                let past_start = ((index + 1) << shift) - claim.first[axis];
                let depth = past_start.min(claim.end[axis] - (index << shift));
                let light = saturate(i64::from(depth) * i64::from(rise) + i64::from(claim.bias));
                (index as usize, ((light & LEVELS).min(most) >> 7) as u8)
            })
        };
        let cells = || {
            weights(1).flat_map(|(row, down)| {
                let cell =
                    move |(column, across)| (row * columns as usize + column, down.min(across));
                weights(0).map(cell)
            })
        };
        let blocks = (weights(0).len().div_ceil(8) * weights(1).len().div_ceil(4)) as u32;
        if cells().all(|(cell, light)| self.levels[cell].checked_add(light).is_some()) {
            cells().for_each(|(cell, light)| self.levels[cell] += light);
            return (true, blocks);
        }
        let [least, most] = self.contested;
        self.contested = [
            [0, 1].map(|axis| least[axis].min(from[axis])),
            [0, 1].map(|axis| most[axis].max(to[axis])),
        ];
        self.crowding = self.crowding.saturating_sub(1);
        (false, 2 * blocks)
    }

    /// Lowers the crowded cells among the contested, in runs within eight cells, and counts them.
    pub fn clamp(&mut self, observer: &mut dyn Observer) -> u32 {
        let [width, height, shift, columns, _, ceiling, ..] = self.header.map(|lane| lane as usize);
        let [[left, top], [right, bottom]] = self.contested.map(|at| at.map(|at| at as usize));
        let (end, mut count) = (right.div_ceil(1 << shift), 0);
        for row in top >> shift..bottom.div_ceil(1 << shift) {
            for start in (left >> shift..end).step_by(8) {
                let mut run = None;
                for column in start..end.min(start + 8) {
                    let level = &mut self.levels[row * columns + column];
                    if 2 * usize::from(*level) > self.crowding.max(224 + ceiling) {
                        *level = ceiling as u8;
                        run = Some((run.map_or(column, |(first, _)| first), column + 1));
                    }
                }
                if let Some((first, end)) = run {
                    count += (end - first) as u32;
                    let (x, y) = (first << shift, row << shift);
                    let size = [(end << shift).min(width) - x, (height - y).min(1 << shift)];
                    observer.clamp(Rect::new(
                        x as u16,
                        y as u16,
                        size[0] as u16,
                        size[1] as u16,
                    ));
                }
            }
        }
        count
    }
}
