//! A batch's shapes, kept by texture until their round is recorded.

mod record;
mod shape;

use alloc::vec::Vec;
use core::{mem, ptr};

use rcp::{Rect, Rgba32};
use rdpq::{Filter, Rdpq, Texture};

pub use shape::{Large, Shape, Span, Triangle, Turned, Upright};

use self::shape::Kept;
use crate::blend::{Blend, Brightness};
use crate::guard::Level;

/// The most shapes in a list; a power of two.
pub const MAX_SHAPES: usize = 8192;

/// Ends a group's chain.
const END: u16 = u16::MAX;

/// What shapes share if the RDP can draw them without a change of state.
#[derive(Clone, Copy)]
pub struct Material<'a> {
    pub texture: Option<&'a Texture<'a>>,
    pub filter: Filter,
    /// Whether it is for triangles, which have a colour at each vertex.
    pub shaded: bool,
}

impl Material<'_> {
    /// Equal for equal materials. A texture's address leaves its low bits free.
    #[inline(always)]
    fn key(self) -> usize {
        const _: () = assert!(align_of::<Texture>() >= 4);
        let address = self.texture.map_or(ptr::null(), ptr::from_ref).addr();
        address | usize::from(self.filter == Filter::Bilinear) << 1 | usize::from(self.shaded)
    }
}

/// One cache line.
#[derive(Clone, Copy)]
struct Item {
    shape: Shape,
    color: Rgba32,
    depth: u16,
    /// Its group until it is queued, and then the next item in that group's chain.
    link: u16,
}

const _: () = assert!(size_of::<Item>() == 16);

/// It is sized and aligned so that a search and a hit each read one cache line.
#[repr(C, align(32))]
struct Group<'a> {
    key: usize,
    /// The last item queued for this round.
    chain: u16,
    brightness: Brightness,
    material: Material<'a>,
}

/// The part of a list that borrows nothing, and so can serve the next one.
#[derive(Default)]
pub struct Shapes {
    items: Vec<Item>,
    turned: Vec<Turned>,
    large: Vec<Large>,
    triangles: Vec<Triangle>,
}

/// Where in a list the next shape goes.
#[derive(Clone, Copy)]
pub struct Slot(usize);

pub struct List<'a> {
    groups: Vec<Group<'a>>,
    shapes: Shapes,
}

/// What a list is recorded with.
#[derive(Clone, Copy)]
pub struct Style {
    pub blend: Blend,
    pub tests_depth: bool,
}

#[inline(always)]
fn keep<T>(array: &mut Vec<T>, shape: T, kind: fn(u16) -> Kept) -> Shape {
    array.push(shape);
    Shape::Kept(kind(array.len() as u16 - 1))
}

impl<'a> List<'a> {
    /// An empty list in the memory of `shapes`.
    pub fn new(mut shapes: Shapes) -> Self {
        shapes.items.clear();
        shapes.turned.clear();
        shapes.large.clear();
        shapes.triangles.clear();
        let groups = Vec::with_capacity(16);
        Self { groups, shapes }
    }

    pub fn into_shapes(self) -> Shapes {
        self.shapes
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.shapes.items.len()
    }

    /// About as many RDP words as recording takes.
    pub fn words(&self) -> usize {
        const STATE: usize = 256;
        let shapes = &self.shapes;
        STATE
            + 4 * shapes.items.len()
            + 24 * (shapes.turned.len() + shapes.large.len() + shapes.triangles.len())
    }

    #[inline(always)]
    pub fn keep_turned(&mut self, turned: Turned) -> Shape {
        keep(&mut self.shapes.turned, turned, Kept::Turned)
    }

    pub fn keep_large(&mut self, large: Large) -> Shape {
        keep(&mut self.shapes.large, large, Kept::Large)
    }

    pub fn keep_triangle(&mut self, triangle: Triangle) -> Shape {
        keep(&mut self.shapes.triangles, triangle, Kept::Triangle)
    }

    /// The group of `material`, if it has one and there is room for another shape.
    #[inline(always)]
    pub fn slot(&self, material: Material) -> Option<Slot> {
        let (key, items) = (material.key(), &self.shapes.items);
        if items.len() == items.capacity() {
            return None;
        }
        self.groups
            .iter()
            .position(|group| group.key == key)
            .map(Slot)
    }

    /// Makes what [`List::slot`] misses. `None` if the list is full.
    #[cold]
    pub fn make_slot(&mut self, material: Material<'a>, blend: Blend) -> Option<Slot> {
        let items = &mut self.shapes.items;
        if items.len() == MAX_SHAPES {
            return None;
        }
        items.reserve_exact((items.len() + 1).next_power_of_two().max(64) - items.len());
        self.slot(material).or_else(|| {
            self.groups.push(Group {
                key: material.key(),
                chain: END,
                brightness: Brightness::new(material.texture, blend),
                material,
            });
            Some(Slot(self.groups.len() - 1))
        })
    }

    /// The most that a shape in `slot` adds if its tint is at most `tint`.
    #[inline(always)]
    pub fn peak(&self, slot: Slot, tint: Rgba32) -> Level {
        self.groups[slot.0].brightness.under(tint)
    }

    /// Adds a shape that is in no round yet, and tells its number.
    #[inline(always)]
    pub fn push(&mut self, slot: Slot, shape: Shape, color: Rgba32, depth: u16) -> u16 {
        let (id, link) = (self.len() as u16, slot.0 as u16);
        self.shapes.items.push(Item {
            shape,
            color,
            depth,
            link,
        });
        id
    }

    /// The pixels inside `clip` that each shape may draw; some are empty.
    pub fn bounds(&self, clip: Rect) -> impl Iterator<Item = Rect> {
        let shapes = &self.shapes;
        shapes.items.iter().map(move |item| match item.shape {
            Shape::Upright(upright) => upright.quad().bounds(clip),
            Shape::Kept(Kept::Turned(index)) => {
                shapes.turned[usize::from(index)].quad().bounds(clip)
            }
            Shape::Kept(Kept::Large(index)) => {
                let Large { quad, scissor, .. } = &shapes.large[usize::from(index)];
                quad.bounds(scissor.unwrap_or(clip))
            }
            Shape::Kept(Kept::Triangle(index)) => {
                let Triangle { vertices, scissor } = &shapes.triangles[usize::from(index)];
                rdpq::triangle_bounds(vertices, scissor.unwrap_or(clip))
            }
        })
    }

    /// Puts a shape into the next round.
    #[inline(always)]
    pub fn queue(&mut self, id: u16) {
        let item = &mut self.shapes.items[usize::from(id)];
        item.link = mem::replace(&mut self.groups[usize::from(item.link)].chain, id);
    }

    /// Records the queued shapes, so that each piece of each texture is loaded once.
    pub fn record_round(&mut self, rdpq: &mut Rdpq<'_, 'a>, style: Style) {
        for group in &mut self.groups {
            let chain = mem::replace(&mut group.chain, END);
            if chain != END {
                self.shapes.record(rdpq, chain, group.material, style);
            }
        }
    }

    /// Records all shapes in the order that they came. None has been queued.
    pub fn record_in_order(&mut self, rdpq: &mut Rdpq<'_, 'a>, style: Style) {
        for id in 0..self.len() {
            let group = mem::replace(&mut self.shapes.items[id].link, END);
            let material = self.groups[usize::from(group)].material;
            self.shapes.record(rdpq, id as u16, material, style);
        }
    }
}
