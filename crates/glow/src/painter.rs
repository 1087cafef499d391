//! Ordinary drawing: what covers the scene rather than lights it.

use rcp::{Job, Rgba32, Target};
use rdpq::{Blender, Blit, ColorPixel, Combiner, Filter, Format, Quad, Rdpq, TexParms};

use crate::blend::fade;
use crate::{Font, Pen, Sprite, Text};

/// Draws sprites, panels and text straight onto a screen, each over what came before it.
///
/// It records into the job as it goes, so there is nothing to finish.
///
/// ```
/// # use glow::{Painter, Rgba32, Sprite, Text, Texture};
/// # use rcp::{Job, Rgba16, Surface};
/// # fn f<'a>(job: &mut Job<'a>, screen: &'a Surface<Rgba16>, ship: &'a Texture<'a>, lives: u32) {
/// let mut painter = Painter::new(job, screen);
/// painter.clear(Rgba32::rgb(8, 16, 48));
/// painter.draw(Sprite::new(ship, 160.0, 200.0).rotate(0.1));
/// write!(painter.text(Text::new(24, 20)), "{lives} lives");
/// # }
/// ```
pub struct Painter<'j, 'a> {
    rdpq: Rdpq<'j, 'a>,
    /// The font that was last uploaded.
    font: Option<Font>,
}

/// How a shape's alpha meets the screen.
#[derive(Clone, Copy, PartialEq)]
enum Cover {
    Solid,
    /// Each pixel is drawn as it is or not at all. The blender would let 1/32 of the screen through.
    Cutout,
    Translucent,
}

impl Cover {
    fn faded_by(self, color: Rgba32) -> Self {
        if color.a == u8::MAX {
            self
        } else {
            Self::Translucent
        }
    }
}

impl<'j, 'a> Painter<'j, 'a> {
    /// Starts drawing on `screen`, after what `job` holds so far.
    #[track_caller]
    pub fn new<P: ColorPixel>(job: &'j mut Job<'a>, screen: impl Into<Target<'a, P>>) -> Self {
        Self {
            rdpq: Rdpq::attach(job, screen),
            font: None,
        }
    }

    /// Fills the screen.
    pub fn clear(&mut self, color: Rgba32) {
        self.rdpq.clear(color);
    }

    /// A rectangle from its top left corner up to its bottom right one. The colour's alpha fades it.
    pub fn panel(&mut self, [x0, y0, x1, y1]: [i32; 4], color: Rgba32) {
        self.set(Combiner::FLAT, color, Cover::Solid);
        self.rdpq.fill_rectangle(x0, y0, x1, y1);
    }

    /// A sprite, with its texture's transparency. An I4 or I8 texture is a mask for the tint. The
    /// sprite's depth is not used.
    pub fn draw(&mut self, sprite: Sprite<'a>) {
        let sprite = sprite.placement();
        let [corner, across, down] = sprite.parallelogram((1.0, -0.0)).map(<[f32; 2]>::from);
        let subpixels = |at: f32| crate::math::round::<0>(at * 256.0);
        let is_near = |[x, y]: [f32; 2]| x.abs() < 4096.0 && y.abs() < 4096.0;
        let quad = if sprite.is_upright() && [corner, across, down].into_iter().all(is_near) {
            let [x, y] = corner.map(subpixels);
            Some(Quad::upright(
                x,
                y,
                x + subpixels(across[0]),
                y + subpixels(down[1]),
            ))
        } else {
            Quad::parallelogram(corner, across, down)
        };
        let Some(quad) = quad.filter(|_| sprite.is_finite) else {
            return;
        };
        let (combiner, cover) = match sprite.texture.format() {
            Format::I4 | Format::I8 => (Combiner::FLAT_MASKED, Cover::Translucent),
            _ if sprite.texture.is_opaque() => (Combiner::TEX_FLAT, Cover::Solid),
            Format::Rgba32 | Format::Ia8 | Format::Ia16 => (Combiner::TEX_FLAT, Cover::Translucent),
            Format::Rgba16 | Format::Ia4 | Format::Ci4 | Format::Ci8 => {
                (Combiner::TEX_FLAT, Cover::Cutout)
            }
        };
        let tint = Rgba32::from_bits(sprite.tint);
        let a = fade(tint.a, sprite.opacity);
        self.set(combiner, Rgba32 { a, ..tint }, cover);
        self.rdpq.mode_filter(sprite.filter);
        self.rdpq.tex_blit_quad(sprite.texture, &quad);
    }

    /// For `write!`: text that covers the screen.
    pub fn text(&mut self, text: Text) -> Pen<impl FnMut(&str)> {
        Pen(move |string: &str| self.write(text, string))
    }

    /// The same for a string that is ready.
    pub fn write(&mut self, text: Text, string: &str) {
        let (font, scale) = (text.font, i32::from(text.scale));
        self.rdpq.mode_filter(Filter::Point);
        if self.font.replace(font) != Some(font) {
            let uploaded = self.rdpq.tex_upload(font.sheet(), TexParms::default());
            uploaded.expect("a font fits TMEM");
        }
        let shadow = (text.has_shadow).then_some((scale, Rgba32::new(0, 0, 0, text.color.a)));
        for (offset, ink) in shadow.into_iter().chain([(0, text.color)]) {
            self.set(Combiner::FLAT_MASKED, ink, Cover::Cutout);
            text.lay_out(string, |glyph, x, y| {
                let (area, x, y) = (font.area(glyph), x + offset, y + offset);
                if scale == 1 {
                    let (right, bottom) = (x + i32::from(area.width), y + i32::from(area.height));
                    (self.rdpq).texture_rectangle(
                        x,
                        y,
                        right,
                        bottom,
                        area.x.into(),
                        area.y.into(),
                    );
                } else {
                    let (scale_x, scale_y) = (scale as f32, scale as f32);
                    let blit = Blit {
                        scale_x,
                        scale_y,
                        ..Blit::DEFAULT
                    };
                    (self.rdpq).tex_blit(&font.sheet().sub(area), x as f32, y as f32, &blit);
                }
            });
        }
    }

    fn set(&mut self, combiner: Combiner, color: Rgba32, cover: Cover) {
        let cover = cover.faded_by(color);
        self.rdpq.mode_combiner(combiner);
        self.rdpq.set_prim_color(color);
        (self.rdpq).mode_blender((cover == Cover::Translucent).then_some(Blender::MULTIPLY));
        (self.rdpq).mode_alphacompare(if cover == Cover::Cutout { 128 } else { 0 });
    }
}

impl<'s: 'a, 'a> Extend<Sprite<'s>> for Painter<'_, 'a> {
    fn extend<I: IntoIterator<Item = Sprite<'s>>>(&mut self, sprites: I) {
        sprites.into_iter().for_each(|sprite| self.draw(sprite));
    }
}
