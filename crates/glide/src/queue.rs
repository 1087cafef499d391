//! The chip, behind a short queue of triangles.
//!
//! The console's instruction cache is direct-mapped and too small for both the application's
//! geometry and the back end, which would evict each other if they took turns for every triangle.
//! For the same reason each side is a [`rcp::hot`] group, which the linker keeps together.

use sst1::{Backend, Sst1, reg};

use crate::Cull;
use crate::modes::Parameters;
use crate::setup::{Gradient, Setup};
use crate::vertex::Corner;

/// Enough to pay for fetching the code, and few enough to stay in the data cache.
const LENGTH: usize = 16;

pub struct Queue<B: Backend> {
    chip: Sst1<B>,
    /// What the chip's state makes it read.
    wanted: Parameters,
    count: usize,
    sent: u32,
    triangles: [Setup; LENGTH],
}

impl<B: Backend> Queue<B> {
    pub fn new(chip: Sst1<B>, wanted: Parameters) -> Self {
        Self {
            chip,
            wanted,
            count: 0,
            sent: 0,
            triangles: [Setup::default(); LENGTH],
        }
    }

    /// The chip, with every triangle so far sent to it.
    #[inline]
    pub fn chip(&mut self) -> &mut Sst1<B> {
        if self.count > 0 {
            self.send();
        }
        &mut self.chip
    }

    pub fn set_wanted(&mut self, wanted: Parameters) {
        self.chip();
        self.wanted = wanted;
    }

    #[inline]
    pub fn push(&mut self, a: &Corner, b: &Corner, c: &Corner, cull: Cull) {
        self.count += usize::from(self.triangles[self.count].set(a, b, c, &self.wanted, cull));
        if self.count == LENGTH {
            self.send();
        }
    }

    /// [`push`](Self::push), with a 1/w of its own for the TMU at each corner.
    pub fn push_split(&mut self, [a, b, c]: [&Corner; 3], texture_oow: [f32; 3], cull: Cull) {
        let wanted = self.wanted;
        if !wanted.texture {
            return self.push(a, b, c, cull);
        }
        self.chip();
        let setup = &mut self.triangles[0];
        let for_tmu = |corner: &Corner, index: usize| Corner {
            oow: texture_oow[index],
            ..*corner
        };
        if !setup.set(
            &for_tmu(a, 0),
            &for_tmu(b, 1),
            &for_tmu(c, 2),
            &wanted,
            cull,
        ) {
            return;
        }
        write::<{ reg::TMU0 + reg::FLOAT + reg::START_W }>(&mut self.chip, &setup.w);
        setup.set(a, b, c, &wanted, cull);
        write::<{ reg::FBI + reg::FLOAT + reg::START_W }>(&mut self.chip, &setup.w);
        (self.count, self.wanted.w) = (1, false);
        self.send();
        self.wanted = wanted;
    }

    /// How many triangles have got past culling.
    pub fn accepted(&self) -> u32 {
        self.sent.wrapping_add(self.count as u32)
    }

    #[inline(never)]
    #[rcp::hot(voodoo, 9)]
    fn send(&mut self) {
        self.sent = self.accepted();
        let Self { chip, wanted, .. } = self;
        for triangle in &self.triangles[..core::mem::take(&mut self.count)] {
            let [[ax, ay], [bx, by], [cx, cy]] = triangle.vertices;
            chip.write(reg::VERTEX_AX, ax as u32);
            chip.write(reg::VERTEX_AY, ay as u32);
            chip.write(reg::VERTEX_BX, bx as u32);
            chip.write(reg::VERTEX_BY, by as u32);
            chip.write(reg::VERTEX_CX, cx as u32);
            chip.write(reg::VERTEX_CY, cy as u32);
            if wanted.color {
                write::<{ reg::START_R }>(chip, &triangle.color[0]);
                write::<{ reg::START_G }>(chip, &triangle.color[1]);
                write::<{ reg::START_B }>(chip, &triangle.color[2]);
            }
            if wanted.texture {
                write::<{ reg::FLOAT + reg::START_S }>(chip, &triangle.texture[0]);
                write::<{ reg::FLOAT + reg::START_T }>(chip, &triangle.texture[1]);
            }
            if wanted.w {
                write::<{ reg::FLOAT + reg::START_W }>(chip, &triangle.w);
            }
            if wanted.alpha {
                write::<{ reg::START_A }>(chip, &triangle.alpha);
            }
            if wanted.z {
                write::<{ reg::START_Z }>(chip, &triangle.z);
            }
            chip.write(reg::TRIANGLE_CMD, triangle.command);
        }
    }
}

/// With a constant address, each write becomes a plain store.
#[inline(always)]
fn write<const START: u32>(chip: &mut Sst1<impl Backend>, &[start, dx, dy]: &Gradient) {
    chip.write(START, start);
    chip.write(START + reg::D_DX, dx);
    chip.write(START + reg::D_DY, dy);
}
