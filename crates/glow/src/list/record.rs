//! A chain of shapes as RDP commands.

use rcp::{Rect, Rgba32};
use rdpq::{Rdpq, TexParms, Texture};

use super::shape::Kept;
use super::{Item, Material, Place, Shape, Shapes, Style, Triangle};
use crate::depth;

impl Shapes {
    pub(super) fn record<'a>(
        &self,
        rdpq: &mut Rdpq<'_, 'a>,
        first: u16,
        material: Material<'a>,
        style: Style,
    ) {
        rdpq.mode_combiner(style.blend.combiner(material.texture, material.shaded));
        rdpq.mode_filter(material.filter);
        let upload = |texture| rdpq.tex_upload(texture, TexParms::default()).is_ok();
        let is_uploaded = material.texture.is_some_and(upload);
        match material.texture {
            Some(texture) if !material.shaded => {
                let pieces = if is_uploaded {
                    1
                } else {
                    texture.piece_count(material.filter)
                };
                for piece in 0..pieces {
                    let piece = (!is_uploaded).then_some(piece);
                    self.record_sprites(rdpq, first, texture, piece, style.tests_depth);
                }
            }
            _ => self.record_triangles(rdpq, first),
        }
    }

    #[inline(always)]
    fn chain(&self, first: u16) -> impl Iterator<Item = &Item> {
        let item = |id: u16| self.items.get(usize::from(id));
        core::iter::successors(item(first), move |before| item(before.link))
    }

    /// Draws one piece of `texture`, or without `piece` all of it, which is uploaded.
    #[inline(never)]
    #[cfg_attr(target_os = "none", unsafe(link_section = ".text.hot.sprite.glow"))]
    fn record_sprites<'a>(
        &self,
        rdpq: &mut Rdpq<'_, 'a>,
        first: u16,
        texture: &Texture<'a>,
        piece: Option<u16>,
        tests_depth: bool,
    ) {
        for item in self.chain(first) {
            rdpq.set_prim_color(Rgba32::from_bits(item.color));
            if tests_depth {
                set_depth(rdpq, item.depth);
            }
            match (item.shape, piece) {
                (Shape::Upright(upright), None) => {
                    let [x, y, width, height] = upright.subpixels();
                    rdpq.tex_stamp(x, y, width, height);
                }
                _ => self.blit(rdpq, &item.shape, texture, piece.unwrap_or(0)),
            }
        }
    }

    #[inline(never)]
    #[cfg_attr(target_os = "none", unsafe(link_section = ".text.hot.sprite.glow"))]
    fn blit<'a>(&self, rdpq: &mut Rdpq<'_, 'a>, shape: &Shape, texture: &Texture<'a>, piece: u16) {
        match *shape {
            Shape::Upright(upright) => rdpq.tex_blit_piece(texture, &upright.quad(), piece),
            Shape::Kept(Kept::Turned(index)) => {
                rdpq.tex_blit_piece(texture, &self.turned[usize::from(index)].quad(), piece);
            }
            Shape::Kept(Kept::Large(index)) => {
                let large = &self.large[usize::from(index)];
                if large.piece.is_none_or(|only| only == piece) {
                    within(rdpq, large.place, |rdpq| {
                        rdpq.tex_blit_piece(texture, &large.quad, piece);
                    });
                }
            }
            Shape::Kept(Kept::Triangle(_)) => unreachable!("triangles have groups of their own"),
        }
    }

    #[inline(never)]
    fn record_triangles(&self, rdpq: &mut Rdpq, first: u16) {
        for item in self.chain(first) {
            if let Shape::Kept(Kept::Triangle(index)) = item.shape {
                let Triangle { first, place } = &self.triangles[usize::from(index)];
                let vertices = self.vertices[*first..].first_chunk().expect("it has three");
                within(rdpq, *place, |rdpq| rdpq.triangle(vertices));
            }
        }
    }
}

#[inline(never)]
#[cfg_attr(target_os = "none", unsafe(link_section = ".text.hot.sprite.glow"))]
fn set_depth(rdpq: &mut Rdpq, steps: u16) {
    rdpq.set_prim_depth(depth::from_steps(steps));
}

#[inline(always)]
fn within<'j, 'a>(rdpq: &mut Rdpq<'j, 'a>, place: Place, draw: impl FnOnce(&mut Rdpq<'j, 'a>)) {
    let whole = place.is_band.then(|| swap_scissor(rdpq, place.bounds));
    draw(rdpq);
    if let Some(whole) = whole {
        swap_scissor(rdpq, whole);
    }
}

#[cold]
fn swap_scissor(rdpq: &mut Rdpq, scissor: Rect) -> Rect {
    let before = rdpq.scissor();
    rdpq.set_scissor(scissor);
    before
}
