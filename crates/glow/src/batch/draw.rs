//! From sprites to shapes with safe bounds: the code that runs hundreds of times a frame.

use core::mem;

use rcp::Rgba32;
use rdpq::{Filter, Texture};

use super::Batch;
use crate::blend::{Blend, complement, fade};
use crate::guard::{Extent, Level};
use crate::list::{List, Material, Shape, Slot, Turned, Upright};
use crate::math::round;
use crate::sprite::Sprite;

/// How many sprites are set aside and then placed in one go. The game's loop and ours may share
/// lines of the instruction cache, and taking turns for each sprite would triple the cost.
pub const BURST: usize = 32;

/// A turned sprite with edges of this many bits of sixteenths may be worth cutting into bands.
const SMALL_BITS: u32 = 11;

/// All about a sprite but its place.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub texture: &'a Texture<'a>,
    /// Its alpha includes the opacity.
    tint: u32,
    depth: u16,
    pub filter: Filter,
}

impl<'a> Look<'a> {
    #[inline(always)]
    pub fn material(&self) -> Material<'a> {
        Material {
            texture: Some(self.texture),
            filter: self.filter,
            shaded: false,
        }
    }
}

/// A sprite near the screen that is yet to be placed.
#[derive(Clone, Copy)]
pub struct Pending<'a> {
    look: Look<'a>,
    on_screen: Turned,
}

/// Zero if `value` fits a signed number of `bits` bits.
#[inline(always)]
fn excess(value: i32, bits: u32) -> i32 {
    value.wrapping_add(1 << (bits - 1)) >> bits
}

impl<'a> Batch<'a> {
    /// Adds a sprite.
    #[inline(always)]
    pub fn draw(&mut self, sprite: Sprite<'a>) {
        // This part is inlined so that options that the caller does not use cost nothing.
        if !sprite.is_finite {
            return;
        }
        let a = fade(sprite.tint.a, sprite.opacity);
        let look = Look {
            texture: sprite.texture,
            tint: Rgba32 { a, ..sprite.tint }.bits(),
            depth: sprite.depth,
            filter: sprite.filter,
        };
        let edges @ [corner, across, down] = sprite.parallelogram();
        let axis = |axis: usize| {
            [
                round::<4>(corner[axis]),
                round::<4>(across[axis]),
                round::<4>(down[axis]),
            ]
        };
        let excess = |[a, b, c]: [i32; 3]| excess(a, 16) | excess(b, 16) | excess(c, 16);
        let (x, y) = (axis(0), axis(1));
        if excess(x) | excess(y) != 0 {
            return self.draw_far(look, edges);
        }
        let on_screen = Turned::new(x, y);
        self.pending.push(Pending { look, on_screen });
        if self.pending.len() == BURST {
            self.place_pending();
        }
    }

    #[cold]
    fn draw_far(&mut self, look: Look<'a>, edges: [[f32; 2]; 3]) {
        self.place_pending();
        self.place_large(&look, &edges);
    }

    /// Whatever depends on the order of shapes calls this first.
    #[inline(never)]
    #[cfg_attr(target_os = "none", unsafe(link_section = ".text.hot.sprite.glow"))]
    pub(super) fn place_pending(&mut self) {
        let mut pending = mem::take(&mut self.pending);
        for sprite in &pending {
            self.place(sprite);
        }
        pending.clear();
        self.pending = pending;
    }

    #[inline(always)]
    fn place(&mut self, Pending { look, on_screen }: &Pending<'a>) {
        let raster = &self.raster;
        let [x, y] = on_screen.widened();
        let (left, width) = (raster.edge(x[0]), raster.length(x[1]));
        let (top, height) = (raster.edge(y[0]), raster.length(y[2]));
        let is_upright = x[2] | y[1] == 0;
        let excess = |[_, a, b]: [i32; 3]| excess(a, SMALL_BITS) | excess(b, SMALL_BITS);
        if !is_upright && (excess(x) | excess(y) != 0 || !look.texture.fits_tmem()) {
            return self.place_large(look, &on_screen.parallelogram());
        }
        let (x, y) = (
            [left, width, raster.length(x[2])],
            [top, raster.length(y[1]), height],
        );
        let (across, down) = match is_upright {
            true => ((left, width), (top, height)),
            false => (Turned::span(x), Turned::span(y)),
        };
        let Some(tiles) = raster.tiles_under(across, down, self.guard.size()) else {
            return;
        };
        self.add_sprite(look, tiles, |list| match Upright::new(across, down) {
            Some(upright) if is_upright => Shape::Upright(upright),
            _ => list.keep_turned(Turned::new(x, y)),
        });
    }

    #[inline(always)]
    pub(super) fn add_sprite(
        &mut self,
        look: &Look<'a>,
        tiles: Extent,
        shape: impl FnOnce(&mut List) -> Shape,
    ) {
        let Some(slot) = self.slot(look.material()) else {
            return;
        };
        let tint = self.blend.faded(Rgba32::from_bits(look.tint));
        let peak = self.list.peak(slot, tint);
        if self.shows(peak) {
            let shape = shape(&mut self.list);
            let id = self.list.push(slot, shape, complement(tint), look.depth);
            self.schedule(id, tiles, peak);
        }
    }

    #[inline(always)]
    pub(super) fn is_summed(&self) -> bool {
        self.blend != Blend::Average
    }

    #[inline(always)]
    pub(super) fn shows(&self, peak: Level) -> bool {
        peak != Level::BLACK || !self.is_summed()
    }

    #[inline(always)]
    pub(super) fn slot(&mut self, material: Material<'a>) -> Option<Slot> {
        self.list.slot(material).or_else(|| {
            let slot = self.list.make_slot(material, self.blend);
            self.left_out += u32::from(slot.is_none());
            slot
        })
    }

    /// Puts a new shape into the first round, unless it has to wait or is drawn in order.
    #[inline(always)]
    pub(super) fn schedule(&mut self, id: u16, tiles: Extent, peak: Level) {
        let is_first = match self.is_guarded {
            true => self.guard.admit_extent(id, tiles, peak),
            false => self.is_summed(),
        };
        if is_first {
            self.list.queue(id);
        }
    }
}

impl<'s: 'a, 'a> Extend<Sprite<'s>> for Batch<'a> {
    #[inline(always)]
    fn extend<I: IntoIterator<Item = Sprite<'s>>>(&mut self, sprites: I) {
        for sprite in sprites {
            self.draw(sprite);
        }
    }
}
