//! A batch's shapes, written into the sprite engine's list.
//!
//! The engine takes 16-bit coordinates and textures that fit TMEM. Nearly every sprite is like
//! that, and costs the CPU a rounding, a look at its bounds and one or two cache lines. [`pieces`]
//! and [`triangles`] cut the others to fit. `libdragon/src/shapes.h` does the same for C, and a
//! test holds the two to the same bytes.

mod material;
mod pieces;
mod rim;
mod triangles;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ptr;

use rcp::{Job, Rect, Rgba32};
use rdpq::{Filter, Texture};
use rsp::sprites::{Corner, Group, List};

pub use material::Style;

use crate::math::round;
use crate::raster::Raster;
use crate::touched::Touched;
use material::Material;
use pieces::Pieces;
use rim::Rims;

/// A sprite's tint, with its opacity worked in, and its depth.
pub type Paint = (Rgba32, u16);

const BUCKETS: usize = 32;
/// A texture that is not among this many of its bucket gets a new group, which costs one more load
/// of TMEM. That keeps thousands of textures from taking quadratic time.
const PROBES: usize = 4;
/// The longest side of an upright sprite that the engine draws as a rectangle, in sixteenths.
const LONGEST_UPRIGHT: u32 = 64 * 16;

/// The shapes of one material. The further pieces of a large texture have the next entries.
struct Entry<'a> {
    /// The texture's address, with the filter and the kind of shape in its low bits.
    key: usize,
    /// The previous entry of the same bucket, plus one.
    older: u32,
    /// Whether the engine can draw all of the texture as one shape.
    is_whole: bool,
    group: Group,
    material: Material<'a>,
}

/// What a batch leaves to the next one, so that a steady frame allocates nothing.
#[derive(Default)]
pub struct Workspace {
    pub list: List,
    pub touched: Touched,
    buckets: [u32; BUCKETS],
    entries: Vec<Entry<'static>>,
    rims: Rims,
}

pub struct Shapes<'a> {
    pub workspace: Box<Workspace>,
    entries: Vec<Entry<'a>>,
    /// The key and the index of the entry that was last looked up.
    last: (usize, usize),
    pub raster: Raster,
    /// Whether shapes are drawn in the order that they came, rather than by material.
    is_ordered: bool,
}

/// Zero if `value` fits a signed number of `bits` bits.
#[inline(always)]
fn excess(value: i32, bits: u32) -> i32 {
    value.wrapping_add(1 << (bits - 1)) >> bits
}

impl<'a> Shapes<'a> {
    #[inline]
    pub fn new(mut workspace: Box<Workspace>, raster: Raster, is_ordered: bool) -> Self {
        workspace.list.clear();
        workspace.touched.clear();
        workspace.buckets.fill(0);
        Self {
            entries: core::mem::take(&mut workspace.entries),
            workspace,
            last: (usize::MAX, 0),
            raster,
            is_ordered,
        }
    }

    #[inline]
    pub fn into_workspace(mut self) -> Box<Workspace> {
        self.entries.clear();
        // Collecting in place changes the lifetime and keeps the allocation.
        self.workspace.entries = self.entries.into_iter().map(|_| unreachable!()).collect();
        self.workspace
    }

    /// Adds a sprite that is not turned, with its texture's top left corner at (`x`, `y`).
    #[inline(never)]
    #[rcp::hot(sprite, 1)]
    pub fn upright(
        &mut self,
        (texture, filter): (&'a Texture<'a>, Filter),
        paint: Paint,
        (x, y): (f32, f32),
        (width, height): (f32, f32),
    ) {
        let (scale, shift) = self.raster.sixteenths();
        let [left, top] = [x, y].map(|at| round::<0>(at * scale + shift));
        let [across, down] = [width, height].map(|length| round::<0>(length * scale));
        // A rectangle's step overflows at 16 texels a pixel.
        let suits = |length: i32, texels: u16| {
            (u32::from(texels) + 1..=LONGEST_UPRIGHT).contains(&length.unsigned_abs())
        };
        if excess(left, 16) | excess(top, 16) == 0
            && suits(across, texture.width())
            && suits(down, texture.height())
        {
            let span = |edge: i32, length: i32| {
                let backwards = length & length >> 31;
                [edge + backwards + 7, edge + length - backwards + 7]
            };
            let Some(pixels) = self.raster.clip(span(left, across), span(top, down)) else {
                return;
            };
            let index = self.find(Some(texture), filter, false);
            if self.entries[index].is_whole {
                let (list, group) = self.open(index, pixels);
                let narrow = |pair: [i32; 2]| pair.map(|value| value as i16);
                return list.upright(group, paint, narrow([left, top]), narrow([across, down]));
            }
        }
        self.turned(
            (texture, filter),
            paint,
            (x, y),
            (width, 0.0),
            (0.0, height),
        );
    }

    /// Adds any sprite, from its texture's top left corner and its top and left edges.
    #[inline(never)]
    #[rcp::hot(sprite, 1)]
    pub fn turned(
        &mut self,
        (texture, filter): (&'a Texture<'a>, Filter),
        (color, depth): Paint,
        corner: (f32, f32),
        across: (f32, f32),
        down: (f32, f32),
    ) {
        let (scale, shift) = self.raster.sixteenths();
        let corner = [corner.0 * scale + shift, corner.1 * scale + shift];
        let [across, down] = [across, down].map(|(x, y)| [x * scale, y * scale]);
        let whole = |[x, y]: [f32; 2]| [round::<0>(x), round::<0>(y)];
        let (at, a, b) = (whole(corner), whole(across), whole(down));
        let excess_of_sides = |bits| {
            excess(a[0], bits) | excess(a[1], bits) | excess(b[0], bits) | excess(b[1], bits)
        };
        if excess(at[0], 20) | excess(at[1], 20) == 0
            && (excess_of_sides(11) == 0 || excess_of_sides(14) == 0 && !pieces::is_slender(a, b))
        {
            let Some(pixels) = self.raster.clip_parallelogram(at, a, b) else {
                return;
            };
            let index = self.find(Some(texture), filter, false);
            let entry = &self.entries[index];
            if entry.is_whole {
                let corner = Corner {
                    color,
                    position: at.map(|at| at as i16),
                    texel: [entry.material.filter_offset(); 2],
                    depth,
                };
                let texels = [texture.width(), texture.height()].map(|side| 32 * side as i16);
                let (list, group) = self.open(index, pixels);
                let sides = [a, b].map(|side| side.map(|length| length as i16));
                return list.parallelogram(group, corner, sides, texels);
            }
        }
        self.cut(texture, filter, (color, depth), &[corner, across, down]);
    }

    /// Notes that a shape of this entry draws `pixels`, and tells where to write it.
    #[inline(always)]
    fn open(&mut self, index: usize, pixels: [i32; 4]) -> (&mut List, &mut Group) {
        let (workspace, group) = (&mut *self.workspace, &mut self.entries[index].group);
        if self.is_ordered {
            workspace.list.move_to_end(group);
        } else {
            workspace.touched.insert(pixels, self.raster.is_half);
        }
        (&mut workspace.list, group)
    }

    /// The index of a material's entry, or of its first piece's.
    #[inline(always)]
    fn find(&mut self, texture: Option<&'a Texture<'a>>, filter: Filter, is_shaded: bool) -> usize {
        const _: () = assert!(align_of::<Texture>() >= 4);
        let address = texture.map_or(ptr::null(), ptr::from_ref).addr();
        let key = address | usize::from(filter == Filter::Bilinear) << 1 | usize::from(is_shaded);
        if key != self.last.0 {
            self.last = (key, self.search(key, texture, filter));
        }
        self.last.1
    }

    #[inline(never)]
    #[rcp::hot(sprite, 2)]
    fn search(&mut self, key: usize, texture: Option<&'a Texture<'a>>, filter: Filter) -> usize {
        let bucket = ((key as u32).wrapping_mul(0x9E37_79B1) >> 27) as usize % BUCKETS;
        let newest = self.workspace.buckets[bucket];
        let mut link = newest;
        for _ in 0..PROBES {
            let Some(entry) = self.entries.get((link as usize).wrapping_sub(1)) else {
                break;
            };
            if entry.key == key {
                return link as usize - 1;
            }
            link = entry.older;
        }

        let (first, is_shaded) = (self.entries.len(), key & 1 != 0);
        self.workspace.buckets[bucket] = first as u32 + 1;
        let pieces = texture
            .filter(|_| !is_shaded)
            .map(|texture| Pieces::new(texture, filter));
        let count = pieces.map_or(1, |pieces| pieces.count());
        let whole = texture.map_or(Rect::default(), |texture| {
            Rect::new(0, 0, texture.width(), texture.height())
        });
        for piece in 0..count {
            self.entries.push(Entry {
                key,
                older: newest,
                is_whole: count == 1
                    && !whole.is_empty()
                    && !texture.is_some_and(Texture::starts_inside_byte),
                group: Group::default(),
                material: Material {
                    texture,
                    area: pieces.map_or(whole, |pieces| pieces.area(piece)),
                    filter,
                    is_shaded,
                },
            });
        }
        first
    }

    /// Gives each group its material, whose texture is lent to `job`.
    #[rcp::hot(sprite, 4)]
    pub fn close(&mut self, job: &mut Job<'a>, style: Style) {
        let Workspace { list, rims, .. } = &mut *self.workspace;
        for entry in self.entries.iter().filter(|entry| !entry.group.is_empty()) {
            let mut look = entry.material.look();
            if let Some(texture) = entry.material.texture
                && entry.is_whole
                && entry.group.is_large()
                && !entry.material.is_shaded
            {
                look.rim = rims
                    .of(texture, entry.material.filter)
                    .map(|rim| rim >> (style.blend.shift() - 3));
            }
            list.close(&entry.group, look, &entry.material.commands(job, style));
        }
    }
}
