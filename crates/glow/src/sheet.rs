//! Textures that hold the frames of an animation.

use alloc::vec::Vec;
use core::ops::Index;

use rcp::Rect;
use rdpq::Texture;

/// A texture cut into equal frames, counted along each row and then down.
///
/// Filtering stops at a frame's edges, and the guard knows how bright each frame is.
///
/// ```
/// # use glow::{Sheet, Sprite, Texture};
/// # let art = rcp::Surface::<rcp::Rgba16>::new(128, 64);
/// # let texture = Texture::from(&art);
/// let explosion = Sheet::new(&texture, 32, 32);
/// assert_eq!(explosion.frames().len(), 8);
/// let sprite = Sprite::new(&explosion[5], 160.0, 120.0);
/// ```
pub struct Sheet<'a>(Vec<Texture<'a>>);

impl<'a> Sheet<'a> {
    /// Cuts `texture` into frames of this size. It reads every texel, so do it once.
    ///
    /// # Panics
    /// If not one frame fits.
    #[track_caller]
    pub fn new(texture: &Texture<'a>, width: u16, height: u16) -> Self {
        assert!(
            (1..=texture.width()).contains(&width) && (1..=texture.height()).contains(&height),
            "a {}x{} sheet holds no {width}x{height} frame: check the frame size",
            texture.width(),
            texture.height(),
        );
        let (columns, rows) = (texture.width() / width, texture.height() / height);
        let frames = (0..rows)
            .flat_map(|row| (0..columns).map(move |column| (column * width, row * height)))
            .map(|(x, y)| texture.sub(Rect::new(x, y, width, height)).measured());
        Self(frames.collect())
    }

    /// All frames.
    pub fn frames(&self) -> &[Texture<'a>] {
        &self.0
    }
}

/// Counting goes round, so a growing index plays the animation in a loop.
impl<'a> Index<usize> for Sheet<'a> {
    type Output = Texture<'a>;

    #[inline]
    fn index(&self, index: usize) -> &Texture<'a> {
        &self.0[index % self.0.len()]
    }
}
