//! A batch's shapes, kept by texture until their round is recorded.

use alloc::vec::Vec;
use core::num::NonZeroI16;
use core::{mem, ptr};

use rcp::{Rect, Rgba32};
use rdpq::float::fixed;
use rdpq::{Filter, Quad, Rdpq, TexParms, Texture};

use crate::blend::Blend;
use crate::depth;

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

impl PartialEq for Material<'_> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        let address = |material: &Self| material.texture.map_or(ptr::null(), ptr::from_ref);
        address(self) == address(other)
            && self.filter == other.filter
            && self.shaded == other.shaded
    }
}

/// An unrotated sprite near the screen, in 1/16 pixel: the commonest shape, and the smallest.
#[derive(Clone, Copy)]
pub struct Upright {
    x: i16,
    y: i16,
    height: i16,
    width: NonZeroI16,
}

impl Upright {
    /// `None` if the numbers do not fit.
    #[inline]
    pub fn new([x, y]: [f32; 2], [width, height]: [f32; 2]) -> Option<Self> {
        let fits = |pixels: f32| pixels.to_bits() << 1 < 2047f32.to_bits() << 1;
        if !(fits(x) && fits(y) && fits(width) && fits(height)) {
            return None;
        }
        let sixteenths = |pixels: f32| ((fixed(pixels) + 0x800) >> 12) as i16;
        Some(Self {
            x: sixteenths(x),
            y: sixteenths(y),
            height: sixteenths(height),
            width: NonZeroI16::new(sixteenths(width))?,
        })
    }

    #[inline]
    pub fn quad(self) -> Quad {
        let (x, y) = (i32::from(self.x) << 4, i32::from(self.y) << 4);
        let (width, height) = (i32::from(self.width.get()), i32::from(self.height));
        Quad::upright(x, y, x + (width << 4), y + (height << 4))
    }
}

/// Any other sprite, or a part of one.
#[derive(Clone, Copy)]
pub struct Turned {
    pub quad: Quad,
    pub scissor: Option<Rect>,
    /// The only piece of its texture to draw.
    pub piece: Option<u16>,
}

/// A triangle, or a part of one.
#[derive(Clone, Copy)]
pub struct Triangle {
    pub vertices: [rdpq::Vertex; 3],
    pub scissor: Option<Rect>,
}

#[derive(Clone, Copy)]
pub enum Shape {
    Upright(Upright),
    /// An index into the list's triangles if its material is shaded, or else its turned sprites.
    Kept(u16),
}

/// One cache line: misses are most of what a sprite costs the CPU.
#[derive(Clone, Copy)]
struct Item {
    shape: Shape,
    color: Rgba32,
    depth: u16,
    /// Its group until it is queued, and then the next item in that group's chain.
    link: u16,
}

const _: () = assert!(size_of::<Item>() == 16);

struct Group<'a> {
    material: Material<'a>,
    /// The last item queued for this round.
    chain: u16,
}

pub struct List<'a> {
    groups: Vec<Group<'a>>,
    last_group: usize,
    items: Vec<Item>,
    turned: Vec<Turned>,
    triangles: Vec<Triangle>,
}

/// How long a list's arrays grew. The next starts with as much room, and so copies nothing.
#[derive(Clone, Copy, Default)]
pub struct Lengths([usize; 4]);

/// What a list is recorded with.
#[derive(Clone, Copy)]
pub struct Style {
    pub blend: Blend,
    pub tests_depth: bool,
}

impl<'a> List<'a> {
    pub fn new(Lengths(lengths): Lengths) -> Self {
        let [groups, items, turned, triangles] = lengths.map(|len| len + len / 4);
        Self {
            groups: Vec::with_capacity(groups),
            last_group: 0,
            items: Vec::with_capacity(items),
            turned: Vec::with_capacity(turned),
            triangles: Vec::with_capacity(triangles),
        }
    }

    pub fn lengths(&self) -> Lengths {
        let Self {
            groups,
            items,
            turned,
            triangles,
            ..
        } = self;
        Lengths([groups.len(), items.len(), turned.len(), triangles.len()])
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// About as many RDP words as recording takes.
    pub fn words(&self) -> usize {
        const STATE: usize = 256;
        STATE + 4 * self.items.len() + 24 * self.turned.len() + 20 * self.triangles.len()
    }

    #[inline]
    pub fn keep_turned(&mut self, turned: Turned) -> Shape {
        self.turned.push(turned);
        Shape::Kept(self.turned.len() as u16 - 1)
    }

    #[inline]
    pub fn keep_triangle(&mut self, triangle: Triangle) -> Shape {
        self.triangles.push(triangle);
        Shape::Kept(self.triangles.len() as u16 - 1)
    }

    /// Adds a shape that is in no round yet, and tells its number.
    #[inline]
    pub fn push(&mut self, material: Material<'a>, shape: Shape, color: Rgba32, depth: u16) -> u16 {
        let last = self.groups.get(self.last_group);
        if last.is_none_or(|group| group.material != material) {
            self.last_group = self.group_of(material);
        }
        let link = self.last_group as u16;
        self.items.push(Item {
            shape,
            color,
            depth,
            link,
        });
        self.items.len() as u16 - 1
    }

    #[inline(never)]
    fn group_of(&mut self, material: Material<'a>) -> usize {
        let known = self.groups.iter().position(|g| g.material == material);
        known.unwrap_or_else(|| {
            let chain = END;
            self.groups.push(Group { material, chain });
            self.groups.len() - 1
        })
    }

    /// Puts a shape into the next round.
    #[inline]
    pub fn queue(&mut self, id: u16) {
        let item = &mut self.items[usize::from(id)];
        item.link = mem::replace(&mut self.groups[usize::from(item.link)].chain, id);
    }

    /// Records the queued shapes, so that each piece of each texture is loaded once.
    pub fn record_round(&mut self, rdpq: &mut Rdpq<'_, 'a>, style: Style) {
        for index in 0..self.groups.len() {
            let group = &mut self.groups[index];
            let (material, chain) = (group.material, mem::replace(&mut group.chain, END));
            if chain == END {
                continue;
            }
            for piece in 0..select(rdpq, material, style.blend) {
                let mut id = chain;
                while let Some(item) = self.items.get(usize::from(id)) {
                    self.record(rdpq, item, material, piece, style);
                    id = item.link;
                }
            }
        }
    }

    /// Records all shapes in the order that they came. None has been queued.
    pub fn record_in_order(&self, rdpq: &mut Rdpq<'_, 'a>, style: Style) {
        for item in &self.items {
            let material = self.groups[usize::from(item.link)].material;
            for piece in 0..select(rdpq, material, style.blend) {
                self.record(rdpq, item, material, piece, style);
            }
        }
    }

    #[inline(always)]
    fn record(
        &self,
        rdpq: &mut Rdpq<'_, 'a>,
        item: &Item,
        material: Material<'a>,
        piece: u16,
        style: Style,
    ) {
        let Some(texture) = material.texture.filter(|_| !material.shaded) else {
            if let Shape::Kept(index) = item.shape {
                let Triangle { vertices, scissor } = &self.triangles[usize::from(index)];
                within(rdpq, *scissor, |rdpq| rdpq.triangle(vertices));
            }
            return;
        };
        rdpq.set_prim_color(item.color);
        if style.tests_depth {
            rdpq.set_prim_depth(depth::from_steps(item.depth));
        }
        match item.shape {
            Shape::Upright(upright) => rdpq.tex_blit_piece(texture, &upright.quad(), piece),
            Shape::Kept(index) => {
                let turned = &self.turned[usize::from(index)];
                if turned.piece.is_none_or(|only| only == piece) {
                    within(rdpq, turned.scissor, |rdpq| {
                        rdpq.tex_blit_piece(texture, &turned.quad, piece);
                    });
                }
            }
        }
    }
}

/// Sets the state for `material`, and tells how many pieces its texture is drawn in.
fn select<'a>(rdpq: &mut Rdpq<'_, 'a>, material: Material<'a>, blend: Blend) -> u16 {
    rdpq.mode_combiner(blend.combiner(material.texture, material.shaded));
    rdpq.mode_filter(material.filter);
    match material.texture {
        Some(texture) if material.shaded => {
            let uploaded = rdpq.tex_upload(texture, TexParms::default());
            uploaded.expect("a strip takes only a texture that fits");
            1
        }
        Some(texture) => texture.piece_count(material.filter),
        None => 1,
    }
}

#[inline]
fn within<'j, 'a>(
    rdpq: &mut Rdpq<'j, 'a>,
    scissor: Option<Rect>,
    draw: impl FnOnce(&mut Rdpq<'j, 'a>),
) {
    let whole = scissor.map(|scissor| {
        let whole = rdpq.scissor();
        rdpq.set_scissor(scissor);
        whole
    });
    draw(rdpq);
    if let Some(whole) = whole {
        rdpq.set_scissor(whole);
    }
}
