//! A batch's shapes, written into the sprite engine's list.
//!
//! The engine takes 16-bit coordinates and textures that fit TMEM. Nearly every sprite is like
//! that. The code for it is inlined into the game's loop, and calls nothing.
//! [`pieces`] and [`triangles`] cut the others to fit. `libdragon/src/shapes.h` does the same for C, and a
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
use rsp::sprites::{Corner, Group, List, Room, Shape};

pub use material::{Style, clear};

use crate::math::round;
use crate::raster::{Bounds, Pair, Raster, parallelogram_bounds, rectangle_bounds};
use crate::touched::Touched;
use material::Material;
use pieces::Pieces;
use rim::Rims;

/// A sprite's tint, with its opacity worked in, and its depth.
pub type Paint = (Rgba32, u16);

/// A texture, and how it is sampled.
pub type Image<'a> = (&'a Texture<'a>, Filter);

/// A sprite's texture's top left corner, and its top and left edges from there, in the surface's
/// pixels.
pub type Frame = [Pair<f32>; 3];

const BUCKETS: usize = 32;
/// A texture that is not among this many of its bucket gets a new group, which costs one more load
/// of TMEM. That keeps thousands of textures from taking quadratic time.
const PROBES: usize = 4;
/// The longest side of an upright sprite that the engine draws as a rectangle, in sixteenths.
const LONGEST_UPRIGHT: u32 = 64 * 16;

/// A texture's address, with the filter and the kind of shape in its low bits.
#[derive(Clone, Copy, PartialEq)]
struct Key(usize);

impl Key {
    const NONE: Self = Self(usize::MAX);

    #[inline(always)]
    fn new(texture: Option<&Texture>, filter: Filter, is_shaded: bool) -> Self {
        const _: () = assert!(align_of::<Texture>() >= 4);
        let address = texture.map_or(ptr::null(), ptr::from_ref).addr();
        Self(address | usize::from(filter == Filter::Bilinear) << 1 | usize::from(is_shaded))
    }

    #[inline(always)]
    fn bucket(self) -> usize {
        ((self.0 as u32).wrapping_mul(0x9E37_79B1) >> (32 - BUCKETS.ilog2())) as usize
    }
}

/// The shapes of one material. The further pieces of a large texture have the next entries.
struct Entry<'a> {
    key: Key,
    /// The previous entry of the same bucket, plus one.
    older: u32,
    /// Whether the engine can draw all of the texture as one shape.
    is_whole: bool,
    /// It is out of date while a [`Lane`] has the entry.
    group: Group,
    material: Material<'a>,
}

/// A bucket's latest entry that takes whole sprites at full resolution in any order. The quick way
/// finds its group here without a search.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Lane {
    key: Key,
    entry: usize,
    group: Group,
}

impl Default for Lane {
    fn default() -> Self {
        Self {
            key: Key::NONE,
            entry: usize::MAX,
            group: Group::default(),
        }
    }
}

impl Entry<'_> {
    /// The group of this entry, whose number is `index`, wherever it is now.
    #[inline(always)]
    fn group_in<'g>(&'g mut self, lanes: &'g mut [Lane; BUCKETS], index: usize) -> &'g mut Group {
        match &mut lanes[self.key.bucket()] {
            lane if lane.entry == index => &mut lane.group,
            _ => &mut self.group,
        }
    }
}

/// What a batch leaves to the next one, so that a steady frame allocates nothing.
#[derive(Default)]
pub struct Workspace {
    pub list: List,
    pub touched: Touched,
    buckets: [u32; BUCKETS],
    lanes: [Lane; BUCKETS],
    entries: Vec<Entry<'static>>,
    rims: Rims,
}

pub struct Shapes<'a> {
    pub workspace: Box<Workspace>,
    entries: Vec<Entry<'a>>,
    pub raster: Raster,
    /// Whether shapes are drawn in the order that they came, rather than by material.
    is_ordered: bool,
}

/// Zero if `value` fits a signed number of `bits` bits.
#[inline(always)]
fn excess(value: i32, bits: u32) -> i32 {
    value.wrapping_add(1 << (bits - 1)) >> bits
}

#[inline(always)]
fn sixteenths((x, y): Pair<f32>) -> Pair<i32> {
    (round::<4>(x), round::<4>(y))
}

#[inline(always)]
fn narrow((x, y): Pair<i32>) -> [i16; 2] {
    [x as i16, y as i16]
}

#[inline(always)]
fn middle((x, y): Pair<i32>, (across, down): Pair<i32>) -> Pair<i32> {
    (x.wrapping_add(across >> 1), y.wrapping_add(down >> 1))
}

impl<'a> Shapes<'a> {
    #[inline]
    pub fn new(mut workspace: Box<Workspace>, raster: Raster, is_ordered: bool) -> Self {
        workspace.list.clear();
        Self {
            entries: core::mem::take(&mut workspace.entries),
            workspace,
            raster,
            is_ordered,
        }
    }

    #[inline]
    pub fn into_workspace(mut self) -> Box<Workspace> {
        for entry in &self.entries {
            self.workspace.buckets[entry.key.bucket()] = 0;
            self.workspace.lanes[entry.key.bucket()] = Lane::default();
        }
        self.entries.clear();
        // Collecting in place changes the lifetime and keeps the allocation.
        self.workspace.entries = self.entries.into_iter().map(|_| unreachable!()).collect();
        self.workspace
    }

    /// The lane for [`Shapes::sprite`] to take the quick way, if this image has one.
    #[inline(always)]
    pub fn lane(&self, (texture, filter): Image<'a>) -> Option<usize> {
        let key = Key::new(Some(texture), filter, false);
        (self.workspace.lanes[key.bucket()].key == key).then_some(key.bucket())
    }

    /// Adds a sprite, and tells whether it has. With a `quick` lane, this is small enough to
    /// inline, as it gives up on any that might need a cut. Without, it takes all.
    #[inline(always)]
    pub fn sprite(
        &mut self,
        quick: Option<usize>,
        image: Image<'a>,
        paint: Paint,
        frame: Frame,
        is_upright: bool,
    ) -> bool {
        let [corner, across, down] = frame;
        if is_upright {
            let is_done = self.upright(quick, image, paint, corner, (across.0, down.1));
            if is_done || quick.is_some() {
                return is_done;
            }
        }
        let is_done = self.turned(quick, image, paint, frame);
        if !is_done && quick.is_none() {
            self.cut(image.0, image.1, paint, &frame);
        }
        is_done || quick.is_none()
    }

    #[inline(always)]
    fn upright(
        &mut self,
        quick: Option<usize>,
        image: Image<'a>,
        paint: Paint,
        corner: Pair<f32>,
        size: Pair<f32>,
    ) -> bool {
        let (at, size) = (sixteenths(corner), sixteenths(size));
        // A rectangle's step overflows at 16 texels a pixel.
        let suits = |length: i32, texels: u16| {
            length.unsigned_abs() > texels.into() && length.unsigned_abs() <= LONGEST_UPRIGHT
        };
        let shape = Shape::upright(paint, narrow(at), narrow(size));
        suits(size.0, image.0.width())
            && suits(size.1, image.0.height())
            && self.add_whole(quick, image, shape, middle(at, size), || {
                rectangle_bounds(at, size)
            })
    }

    #[inline(always)]
    fn turned(
        &mut self,
        quick: Option<usize>,
        image: Image<'a>,
        paint: Paint,
        frame: Frame,
    ) -> bool {
        let ((texture, filter), (color, depth)) = (image, paint);
        let (at, a, b) = (
            sixteenths(frame[0]),
            sixteenths(frame[1]),
            sixteenths(frame[2]),
        );
        let corner = Corner {
            color,
            position: narrow(at),
            texel: [material::filter_offset(filter); 2],
            depth,
        };
        let texels = [32 * texture.width(), 32 * texture.height()];
        let texels = [texels[0] as i16, texels[1] as i16];
        let shape = Shape::parallelogram(corner, [narrow(a), narrow(b)], texels);
        let is_small = excess(a.0, 11) | excess(a.1, 11) | excess(b.0, 11) | excess(b.1, 11) == 0;
        let diagonal = (a.0.wrapping_add(b.0), a.1.wrapping_add(b.1));
        (is_small || quick.is_none() && pieces::needs_no_cut(a, b))
            && self.add_whole(quick, image, shape, middle(at, diagonal), || {
                parallelogram_bounds(at, a, b)
            })
    }

    /// Adds a sprite as one shape if it shows. Tells whether it is done with.
    ///
    /// The quick way calls nothing but now and then. A function could share lines of the
    /// instruction cache with the game's loop, which doubles a sprite's time.
    #[inline(always)]
    fn add_whole<const N: usize>(
        &mut self,
        quick: Option<usize>,
        (texture, filter): Image<'a>,
        shape: Shape<N>,
        middle: Pair<i32>,
        bounds: impl FnOnce() -> Bounds,
    ) -> bool {
        let room = if let Some(lane) = quick {
            let Workspace {
                list,
                touched,
                lanes,
                ..
            } = &mut *self.workspace;
            // Once all tiles count, the engine can be left to find the bounds of what shows.
            if !touched.is_settled_at(middle) {
                let mut bounds = bounds();
                if !self.raster.contains(bounds) {
                    if !self.raster.shows(bounds) {
                        return true;
                    }
                    bounds = self.raster.clip(bounds);
                }
                touched.insert_inside(bounds);
            }
            let Lane { entry, group, .. } = &mut lanes[lane];
            loop {
                if let Some(room) = group.take(N) {
                    break room;
                }
                core::hint::cold_path();
                if touched.is_review_due() || !list.try_add_chunk(group) {
                    let entry = *entry;
                    break self.room(entry, N);
                }
            }
        } else {
            let bounds = bounds();
            if !self.raster.shows(bounds) {
                return true;
            }
            let index = self.find(Some(texture), filter, false);
            if !self.entries[index].is_whole {
                return false;
            }
            if !self.is_ordered && !self.raster.is_half {
                self.give_lane(index);
            }
            self.touch(bounds.0, bounds.1);
            self.room(index, N)
        };
        self.workspace.list.write(room, shape);
        true
    }

    #[inline(always)]
    fn give_lane(&mut self, index: usize) {
        let key = self.entries[index].key;
        let lane = &mut self.workspace.lanes[key.bucket()];
        if lane.entry != index {
            if let Some(last) = self.entries.get_mut(lane.entry) {
                last.group = lane.group;
            }
            (lane.key, lane.entry, lane.group) = (key, index, self.entries[index].group);
        }
    }

    /// Adds a shape that shows to an entry.
    #[inline(always)]
    fn add<const N: usize>(&mut self, index: usize, bounds: Bounds, shape: Shape<N>) {
        self.touch(bounds.0, bounds.1);
        let room = self.room(index, N);
        self.workspace.list.write(room, shape);
    }

    #[inline(never)]
    #[rcp::hot(sprite, 3)]
    fn touch(&mut self, columns: (i32, i32), rows: (i32, i32)) {
        self.workspace.touched.insert(self.raster, (columns, rows));
    }

    /// Sets a shape's words aside in an entry.
    #[inline(never)]
    #[rcp::hot(sprite, 3)]
    fn room(&mut self, index: usize, words: usize) -> Room {
        let Workspace {
            list,
            touched,
            lanes,
            ..
        } = &mut *self.workspace;
        let group = self.entries[index].group_in(lanes, index);
        if self.is_ordered {
            list.move_to_end(group);
        }
        touched.review();
        list.make_room(group, words);
        group.take(words).expect("a chunk holds any shape")
    }

    /// The index of a material's entry, or of its first piece's.
    #[inline(never)]
    #[rcp::hot(sprite, 3)]
    fn find(&mut self, texture: Option<&'a Texture<'a>>, filter: Filter, is_shaded: bool) -> usize {
        let key = Key::new(texture, filter, is_shaded);
        let bucket = key.bucket();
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

        let first = self.entries.len();
        self.workspace.buckets[bucket] = first as u32 + 1;
        let pieces = texture
            .filter(|_| !is_shaded)
            .map(|texture| Pieces::new(texture, filter));
        let count = pieces.map_or(1, |pieces| pieces.count());
        let whole = texture.map_or(Rect::default(), |texture| {
            Rect::new(0, 0, texture.width(), texture.height())
        });
        let is_whole =
            count == 1 && !whole.is_empty() && !texture.is_some_and(Texture::starts_inside_byte);
        for piece in 0..count {
            self.entries.push(Entry {
                key,
                older: newest,
                is_whole,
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
    #[rcp::hot(sprite, 7)]
    pub fn close(&mut self, job: &mut Job<'a>, style: Style) {
        let Workspace {
            list, rims, lanes, ..
        } = &mut *self.workspace;
        for (index, entry) in self.entries.iter_mut().enumerate() {
            entry.group = *entry.group_in(lanes, index);
            if entry.group.is_empty() {
                continue;
            }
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
