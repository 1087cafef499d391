//! A batch's shapes, kept by texture until their round is recorded.

mod admit;
mod record;
mod shape;

use alloc::vec::Vec;
use core::{mem, ptr};

use rcp::Rect;
use rdpq::{Filter, Rdpq, Texture};

pub use shape::{Large, Place, Shape, Shapes, Span, Triangle, Turned, Upright};

use crate::blend::Blend;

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
#[repr(C, align(16))]
struct Item {
    shape: Shape,
    /// The complement of a sprite's tint, or of the brightest on a triangle.
    color: u32,
    depth: u16,
    /// The next item in its group's chain, or its group while it is in none.
    link: u16,
}

const _: () = assert!(size_of::<Item>() == 16);

struct Group<'a> {
    key: usize,
    material: Material<'a>,
    /// The first of the items for the next round.
    chain: u16,
}

pub struct List<'a> {
    groups: Vec<Group<'a>>,
    shapes: Shapes,
    /// Whether shapes are drawn in the order that they came, and so join no chain.
    is_ordered: bool,
    /// Shapes that found the list full.
    pub left_out: u32,
}

/// What a list is recorded with.
#[derive(Clone, Copy)]
pub struct Style {
    pub blend: Blend,
    pub tests_depth: bool,
}

impl<'a> List<'a> {
    /// An empty list in the memory of `shapes`.
    pub fn new(shapes: Shapes, is_ordered: bool) -> Self {
        let shapes = shapes.emptied();
        let groups = Vec::with_capacity(16);
        Self {
            groups,
            shapes,
            is_ordered,
            left_out: 0,
        }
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

    /// Adds the shape that `keep` makes, if there is room.
    #[inline(always)]
    pub fn push(
        &mut self,
        material: Material<'a>,
        color: u32,
        depth: u16,
        keep: impl FnOnce(&mut Shapes) -> Shape,
    ) {
        let key = material.key();
        let group = match self.groups.iter().position(|group| group.key == key) {
            Some(group) if self.len() < self.shapes.items.capacity() => Some(group),
            _ => self.make_room(material.texture, material.filter, material.shaded),
        };
        if let Some(group) = group {
            let link = match self.is_ordered {
                true => group as u16,
                false => mem::replace(
                    &mut self.groups[group].chain,
                    self.shapes.items.len() as u16,
                ),
            };
            let shape = keep(&mut self.shapes);
            self.shapes.items.push(Item {
                shape,
                color,
                depth,
                link,
            });
        }
    }

    /// Tells the group of a material, which comes in parts so that it stays in registers.
    #[cold]
    fn make_room(
        &mut self,
        texture: Option<&'a Texture<'a>>,
        filter: Filter,
        shaded: bool,
    ) -> Option<usize> {
        let len = self.len();
        if len == MAX_SHAPES {
            self.left_out += 1;
            return None;
        }
        (self.shapes.items).reserve_exact((len + 1).next_power_of_two().max(64) - len);
        let material = Material {
            texture,
            filter,
            shaded,
        };
        let key = material.key();
        let known = self.groups.iter().position(|group| group.key == key);
        known.or_else(|| {
            let chain = END;
            self.groups.push(Group {
                key,
                material,
                chain,
            });
            Some(self.groups.len() - 1)
        })
    }

    /// The vertices of all triangles, which share them.
    pub fn vertices(&mut self) -> &mut Vec<rdpq::Vertex> {
        &mut self.shapes.vertices
    }

    /// The pixels inside `clip` that each shape may draw; some are empty.
    pub fn bounds(&self, clip: Rect) -> impl Iterator<Item = Rect> {
        let shapes = &self.shapes;
        (shapes.items.iter()).map(move |item| shapes.bounds(&item.shape, clip))
    }

    /// Puts a shape that had to wait into the next round.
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

    /// Records an ordered list.
    pub fn record_in_order(&mut self, rdpq: &mut Rdpq<'_, 'a>, style: Style) {
        for id in 0..self.len() {
            let group = mem::replace(&mut self.shapes.items[id].link, END);
            let material = self.groups[usize::from(group)].material;
            self.shapes.record(rdpq, id as u16, material, style);
        }
    }
}
