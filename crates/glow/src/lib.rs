//! Additive effects for the Nintendo 64 that never wrap.
//!
//! The RDP adds without clamping, so bright sprites wrap to garbage. Here it sums them at an
//! eighth of their brightness in a 32-bit buffer, a [guard](rsp::sprites) keeps those sums from overflowing,
//! and the RSP saturates them into the 16-bit screen. Each channel ends as
//! `min(31, scene + sum of (sprite >> 3))`, however deep the sprites lie.
//!
//! ```
//! use glow::{Blend, Layer, Rgba32, Sprite, Texture};
//! use rcp::{Backend, Job, Rgba16, Surface};
//!
//! // Once: let layer = Layer::new(&mut queue, 320, 240);
//! fn frame(queue: &mut impl Backend, layer: &Layer, screen: &Surface<Rgba16>, flare: &Texture) {
//!     let mut job = Job::new();
//!     // Record the scene here.
//!     let mut lights = layer.begin(screen, Blend::Add);
//!     lights.draw(Sprite::new(flare, 150.0, 120.0).tint(Rgba32::rgb(255, 120, 30)));
//!     lights.draw(Sprite::new(flare, 170.0, 120.0).scale(2.0).opacity(0.5));
//!     lights.finish(&mut job);
//!     // Record the HUD here.
//!     queue.submit(job);
//! }
//! ```
//!
//! | To | use |
//! |---|---|
//! | add light to a 16-bit scene, or darken it | [`Layer::new`] and a [`Blend`] |
//! | do so with a quarter of the RDP's work | [`Layer::half`] |
//! | make the whole picture of light | [`Canvas`] |
//! | hide light behind walls | [`Batch::depth_test`] |
//! | brighten it, or spread a halo | [`Batch::exposure`], [`Batch::bloom`] |
//! | draw particles, animations, beams and trails | [`Sprite`], [`Sheet`], [`Strip`] |
//! | draw thousands of small lights, without the RDP | [`Sparks`] |
//! | draw ordinary sprites, and write text | [`Painter`], [`Text`] |
//! | see where a frame's time goes | [`Meter`] |
//!
//! The crate only records commands into an [`rcp::Job`], so it runs on any [`rcp::Backend`].

#![no_std]

extern crate alloc;
#[cfg(test)]
extern crate std;

mod accumulator;
mod batch;
mod blend;
mod bloom;
mod canvas;
mod depth;
mod font;
pub mod guard;
mod layer;
mod list;
mod math;
mod meter;
mod painter;
mod placement;
mod raster;
mod sheet;
mod sparks;
mod sprite;
mod strip;
mod text;
mod touched;
mod unfinished;

pub use accumulator::Error;
pub use batch::{Batch, Stats};
pub use blend::Blend;
pub use bloom::Bloom;
pub use canvas::Canvas;
pub use depth::voodoo_depth;
pub use font::Font;
pub use layer::{Layer, Resolution};
pub use meter::{Meter, Reading};
pub use painter::Painter;
pub use rcp::Rgba32;
pub use rdpq::{Filter, Texture};
pub use sheet::Sheet;
pub use sparks::{Camera, DepthFormat, Spark, SparkBatch, SparkSheet, Sparks};
pub use sprite::Sprite;
pub use strip::{Strip, Vertex};
pub use text::{Pen, Text};
