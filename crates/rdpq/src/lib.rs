//! Typed commands for the Nintendo 64's RDP, with the concepts and names of libdragon's rdpq.
//!
//! An [`Rdpq`] records into an [`rcp::Job`]. It inserts the syncs, picks the cycle type, splits
//! textures for TMEM, clips, and leaves out state that the RDP already has. No call draws outside
//! the target, hangs the RDP or traps the FPU.
//!
//! ```
//! use rcp::{Job, Rgba16, Rgba32, Surface};
//! use rdpq::{Blender, Blit, Rdpq, Texture};
//!
//! let screen = Surface::<Rgba32>::new(320, 240);
//! let flare = Surface::<Rgba16>::new(64, 64);
//!
//! let mut job = Job::new();
//! let mut rdpq = Rdpq::attach(&mut job, &screen);
//! rdpq.clear(Rgba32::BLACK);
//! rdpq.set_fog_color(Rgba32::new(0, 0, 0, 32));
//! rdpq.mode_blender(Some(Blender::ADD_FOG_ALPHA));
//! let turned = Blit { theta: 0.5, ..Blit::default() };
//! rdpq.tex_blit(&Texture::from(&flare), 100.5, 80.0, &turned);
//! ```
//!
//! Far edges are exclusive everywhere. A pixel is drawn when its centre is inside the shape, so
//! shapes that share an edge neither overlap nor leave a gap.

#![no_std]

extern crate alloc;

mod blender;
mod blit;
mod combiner;
mod command;
pub mod float;
mod format;
mod mode;
mod polygon;
mod quad;
mod recorder;
mod rectangle;
mod split;
mod stamp;
mod stream;
mod target;
mod texture;
mod texture_file;
mod tmem;
mod triangle;
pub mod validator;

pub use blender::{Blender, BlenderColor, FirstFactor, SecondFactor};
pub use combiner::{Combiner, Formula, Input, modulate};
pub use format::Format;
pub use mode::{Dither, Filter};
pub use quad::{Blit, Quad};

pub use recorder::Rdpq;
pub use target::{ColorPixel, MAX_TARGET_SIZE, TargetError, check_target};
pub use texture::{MAX_TEXTURE_SIZE, Storage, Texture, TextureError};
pub use texture_file::{NotATexture, TextureFile, TextureHeader};
pub use tmem::{TexParms, UploadError, Wrap};
pub use triangle::{Vertex, triangle_bounds};
pub use validator::estimate;

/// What the files behind [`include_texture!`] name.
#[doc(hidden)]
pub mod texture_parts {
    pub use rcp::{Aligned, Rgba32};

    pub use crate::{Format, Texture};
}
