//! Passing a list's shapes through the guard.

use core::mem;

use rcp::Rgba32;

use super::shape::Kept;
use super::{END, List, Shape, Shapes};
use crate::blend::{Blend, Brightness, complement};
use crate::guard::{Guard, Level};
use crate::raster::Raster;

impl List<'_> {
    /// Leaves in the chains only the shapes of the first round, and drops those that add nothing.
    pub fn admit(&mut self, guard: &mut Guard, raster: Raster, blend: Blend) {
        for (group, index) in self.groups.iter_mut().zip(0..) {
            let brightness = Brightness::new(group.material.texture, blend);
            group.chain = (self.shapes).admit(group.chain, index, brightness, guard, raster);
        }
    }
}

impl Shapes {
    /// Tells the chain of those that fit.
    #[inline(never)]
    #[cfg_attr(target_os = "none", unsafe(link_section = ".text.hot.sprite.glow"))]
    fn admit(
        &mut self,
        first: u16,
        group: u16,
        brightness: Brightness,
        guard: &mut Guard,
        raster: Raster,
    ) -> u16 {
        let (mut next, mut admitted) = (first, END);
        while let Some(item) = self.items.get(usize::from(next)) {
            let id = mem::replace(&mut next, item.link);
            let (across, down) = match item.shape {
                Shape::Upright(upright) => upright.spans(),
                Shape::Kept(Kept::Turned(index)) => self.turned[usize::from(index)].spans(),
                Shape::Kept(_) => {
                    let bounds = self.bounds(&item.shape, raster.bounds);
                    let span = |first: u16, len: u16| (i32::from(first) << 4, i32::from(len) << 4);
                    (span(bounds.x, bounds.width), span(bounds.y, bounds.height))
                }
            };
            let peak = brightness.under(complement(Rgba32::from_bits(item.color)));
            if let Some(tiles) = raster.tiles_under(across, down, guard.size())
                && peak != Level::BLACK
            {
                self.items[usize::from(id)].link = match guard.admit_extent(id, tiles, peak) {
                    true => mem::replace(&mut admitted, id),
                    false => group,
                };
            }
        }
        admitted
    }
}
