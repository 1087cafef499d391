//! The open screen, and the ways in which a call gets at it.

use alloc::boxed::Box;
use alloc::format;
use alloc::vec::Vec;

use glide::{
    Buffer, Combine, Detail, Function, Glide, Lock, Mipmap, Origin, State, TextureCombine, Wrap,
};
use sst1::ConfigError;

use crate::calls::MipMapInfo;
use crate::codes::ColorFormat;
use crate::error::{Error, Result, checked};
use crate::global::Global;
use crate::{platform, session};

/// `GR_NULL_MIPMAP_HANDLE`.
pub const NO_MIPMAP: u32 = u32::MAX;

pub static CARD: Global<Option<Box<Card>>> = Global::new(None);

pub struct Card {
    pub glide: Glide<platform::Backend>,
    /// The screen as the program sees it. The one that is drawn may be smaller.
    pub size: (u16, u16),
    /// Drawn pixels for each of the program's, across and down.
    pub scale: [f32; 2],
    pub settings: Settings,
    /// The lock for reading, and the one for writing.
    pub locks: [Option<Lock>; 2],
    /// Boxed, since the program keeps pointers to them.
    #[expect(clippy::vec_box)]
    pub mipmaps: Vec<Box<MipMapInfo>>,
    /// The triangles that the program gave, and those of them that were drawn.
    pub triangles: [u32; 2],
    pub has_gamma: bool,
    /// The front buffer has been drawn in since it was shown.
    pub front_is_new: bool,
}

/// The state that only the C API has.
#[derive(Clone, Copy)]
pub struct Settings {
    pub color_format: ColorFormat,
    /// Vertices have a 1/w of their own for the texture.
    pub split_w: bool,
    pub allow_mipmap_dither: bool,
    /// Whether `flat_color` stands in for the vertices' colour.
    pub is_flat: bool,
    pub flat_color: [f32; 3],
    pub mipmap: u32,
}

impl Card {
    /// A screen of `size` that is drawn at `drawn`, in the state in which Glide starts.
    pub fn open(
        size: (u16, u16),
        drawn: (u16, u16),
        color_format: ColorFormat,
        origin: Origin,
    ) -> Result<Box<Self>> {
        platform::open(drawn)?;
        let (width, height) = drawn;
        let opened = Glide::open(
            width,
            height,
            platform::texture_bytes(),
            platform::backend(),
        );
        let mut glide = opened.map_err(|error| {
            platform::give_up_opening();
            match error {
                // A program may go on to try a smaller screen.
                ConfigError::OutOfMemory(_) => {
                    Error::Unavailable(format!("{width}x{height}: {error}"))
                }
                error => error.into(),
            }
        })?;
        glide.change(|state| {
            state.modes.origin = origin;
            state.modes.alpha = Combine::CONSTANT;
            state.lfb.alpha = 255;
            let texture = &mut state.texture;
            (texture.sampler.wrap_s, texture.sampler.wrap_t) = (Wrap::Clamp, Wrap::Clamp);
            texture.sampler.mipmap = Mipmap::Off;
            texture.color = TextureCombine::new(Function::Zero);
            texture.alpha = texture.color;
            texture.detail = Detail {
                bias: 0,
                scale: 1,
                max: 255,
            };
        });
        let ratio = |drawn: u16, seen: u16| f32::from(drawn) / f32::from(seen);
        Ok(Box::new(Self {
            glide,
            size,
            scale: [ratio(drawn.0, size.0), ratio(drawn.1, size.1)],
            settings: Settings {
                color_format,
                split_w: false,
                allow_mipmap_dither: false,
                is_flat: false,
                flat_color: [0.0; 3],
                mipmap: NO_MIPMAP,
            },
            locks: [None, None],
            mipmaps: Vec::new(),
            triangles: [0; 2],
            has_gamma: false,
            front_is_new: false,
        }))
    }

    /// The card, for a call that changes the pixels of the render buffer.
    #[inline]
    pub fn drawing(&mut self) -> &mut Glide<platform::Backend> {
        self.front_is_new |= self.glide.state().modes.buffer == Buffer::Front;
        &mut self.glide
    }

    /// Shows the front buffer, at least `retraces` after the last.
    pub fn show(&mut self, retraces: u8) {
        self.front_is_new = false;
        let gamma = self.has_gamma.then(|| self.glide.chip().gamma());
        platform::show(self.glide.chip(), gamma, retraces, session::count_frame());
    }
}

/// Shows what has been drawn in the front buffer. A monitor would as it is drawn; we do when the
/// program waits.
pub fn refresh() {
    CARD.with(|card| {
        card.as_mut()
            .filter(|card| card.front_is_new)
            .map(|card| card.show(0))
    });
    session::stop_if_done();
}

/// Closes the screen, if it is open.
pub extern "C" fn close() {
    if let Some(mut card) = CARD.with(Option::take) {
        if card.front_is_new {
            card.show(0);
        }
        platform::close(card.glide.chip());
    }
}

/// Runs the body of the call `name`, which needs an open screen.
#[inline]
pub fn call<R: Default>(name: &str, body: impl FnOnce(&mut Card) -> Result<R>) -> R {
    checked(name, || {
        CARD.with(|card| match card {
            Some(card) => body(card),
            None => Err(Error::Closed),
        })
    })
}

/// Runs the body of a call that changes the state. If it fails, nothing has changed.
#[inline(never)]
pub fn change(name: &str, body: &dyn Fn(&mut State, &mut Settings) -> Result) {
    call(name, |card| {
        let (mut state, mut settings) = (*card.glide.state(), card.settings);
        body(&mut state, &mut settings)?;
        card.glide.set_state(&state);
        card.settings = settings;
        Ok(())
    });
}

/// [`change`], for a call that has no wrong arguments.
pub fn set(name: &str, body: impl Fn(&mut State, &mut Settings)) {
    change(name, &|state, settings| {
        body(state, settings);
        Ok(())
    });
}
