//! The temple that the Voodoo scene and the showcase fly through, and the transform, lighting and
//! clipping that bring it to Glide.

mod art;
mod camera;
mod clip;
mod column;
mod corner;
mod court;
mod frame;
mod light;
mod magic;
mod mesh;
mod nave;
mod painter;
mod shapes;
mod sky;
mod temple;
mod view;

use alloc::boxed::Box;

use glam::{Vec3, vec3};
use glide::{Combine, Dither, Filter, FogTable, Glide, Mipmap, Rgb, Sampler};
use n64::Queue;
use rcp::{Rect, Rgba16, Source, Surface};
use sst1::{Backend, Counters, Image};

use crate::shell::Outcome;
use art::Textures;
pub use camera::{Camera, TOUR_SECONDS};
use clip::NEAR;
use frame::Frame;
use light::Light;
use painter::Painter;
use sky::Sky;
use temple::Temple;
use view::{FOCAL_LENGTH, View};

pub const WIDTH: u16 = 320;
pub const HEIGHT: u16 = 240;

const FOG_COLOR: Rgb = [50, 40, 88];
/// The part of a surface's light that fog takes in a metre.
const FOG_DENSITY: f32 = 0.024;

type Card = Glide<Box<dyn Backend>>;

/// How a frame is drawn.
#[derive(Clone, Copy)]
pub struct Look {
    pub bilinear: bool,
    pub mipmaps: bool,
    pub fog: bool,
    pub dither: bool,
    /// Mirrors the colonnade, the crystal and the flames in the pool.
    pub reflection: bool,
    /// Draws the flames and the wisps themselves; their light shows either way.
    pub sprites: bool,
}

impl Look {
    /// Every feature on.
    pub const FULL: Self = Self {
        bilinear: true,
        mipmaps: true,
        fog: true,
        dither: true,
        reflection: true,
        sprites: true,
    };
    /// Point-sampled, and with no reflection.
    pub const FAST: Self = Self {
        bilinear: false,
        reflection: false,
        ..Self::FULL
    };
}

/// A light as it lies in the picture, for a glow to be drawn over it.
#[derive(Clone, Copy)]
pub struct Flare {
    pub x: f32,
    pub y: f32,
    /// Pixels per metre at the light's distance.
    pub scale: f32,
    /// In the format of [`World::depth`]: the light is hidden where that is smaller.
    pub depth: u16,
    pub color: Rgb,
    pub kind: FlareKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum FlareKind {
    Torch,
    Wisp,
    Crystal,
}

/// A Voodoo card with the temple's textures on it. At full height it takes 640 KiB, besides its
/// back end.
pub struct World {
    card: Card,
    textures: Textures,
    temple: Temple,
    sky: Sky,
    rows: u16,
}

impl World {
    /// Its picture has an even number of `rows`. Fewer than [`HEIGHT`] show less, at the same scale.
    pub fn new(backend: Box<dyn Backend>, rows: u16) -> Outcome<Self> {
        let mut card = Glide::open(WIDTH, rows, art::TEXTURE_BYTES, backend)?;
        let textures = Textures::download(&mut card)?;
        card.set_combine(Combine::MODULATE, Combine::ITERATED);
        card.set_fog_color(FOG_COLOR);
        card.set_fog_table(&FogTable::from_fn(|w| match w * NEAR {
            metres @ ..sky::BEYOND_LAND => 1.0 - libm::expf(-FOG_DENSITY * metres),
            _ => 0.0,
        }));
        Ok(Self {
            card,
            textures,
            temple: Temple::new(),
            sky: Sky::new(&court::skyline()),
            rows,
        })
    }

    /// Hands the pixel work to another back end.
    pub fn set_backend(&mut self, backend: Box<dyn Backend>) {
        *self.card.chip().backend_mut() = backend;
    }

    /// Draws the world as it is `seconds` after it began. The frame depends on nothing else.
    pub fn draw(&mut self, camera: &Camera, seconds: f32, look: Look) {
        self.draw_while(camera, seconds, look, || {});
    }

    /// [`draw`](Self::draw), calling `meanwhile` as the back end draws its last pixels.
    pub fn draw_while(
        &mut self,
        camera: &Camera,
        seconds: f32,
        look: Look,
        meanwhile: impl FnOnce(),
    ) {
        self.send(camera, seconds, look);
        meanwhile();
        self.card.swap();
    }

    fn send(&mut self, camera: &Camera, seconds: f32, look: Look) {
        let card = &mut self.card;
        let filter = if look.bilinear {
            Filter::Bilinear
        } else {
            Filter::Point
        };
        let mipmap = if look.mipmaps {
            Mipmap::Nearest
        } else {
            Mipmap::Off
        };
        card.set_sampler(Sampler {
            minify: filter,
            magnify: filter,
            mipmap,
            ..Sampler::default()
        });
        card.set_dither(if look.dither {
            Dither::FourByFour
        } else {
            Dither::Off
        });
        card.reset_counters();
        card.clear(FOG_COLOR);

        let lights = &magic::wisps(seconds);
        let painter = Painter::new(card, &self.textures, lights);
        self.sky.face(camera.position);
        Frame {
            painter,
            temple: &self.temple,
            sky: &self.sky,
            look,
            seconds,
        }
        .draw(View::new(camera, self.rows));
        // Reaching for the chip sends the triangles that Glide still holds.
        self.card.chip();
    }

    /// The last frame, in RGB565.
    pub fn picture(&mut self) -> Image<'_> {
        self.card.chip().front()
    }

    /// Has the RSP put the last frame in the middle of `screen`, in the console's format.
    pub fn present(&mut self, queue: &mut Queue, screen: &Surface<Rgba16>) -> Outcome {
        let rows = Rect::new(0, (HEIGHT - self.rows) / 2, WIDTH, self.rows);
        let picture = Source::from(self.picture());
        sst1_rsp::present(queue, picture, screen.target().sub(rows)?)?;
        Ok(())
    }

    /// The last frame's W buffer: 16-bit floats that compare as integers, smaller for nearer.
    pub fn depth(&mut self) -> Image<'_> {
        self.card.chip().aux()
    }

    /// The chip's pixel counters for the last frame. `pixels_out` includes the clear.
    pub fn counters(&mut self) -> Counters {
        self.card.chip().counters()
    }

    /// Whether a camera can be here without seeing into a wall or column.
    pub fn has_room(&self, position: Vec3) -> bool {
        self.temple.has_room(position)
    }

    /// The lights whose centres are in front of the camera and on the screen, hidden or not.
    pub fn flares(&self, camera: &Camera, seconds: f32) -> impl Iterator<Item = Flare> {
        let view = View::new(camera, self.rows);
        let crystal = Light {
            position: court::CRYSTAL,
            color: vec3(110.0, 200.0, 255.0),
            reach: 0.0,
        };
        let torches = self
            .temple
            .court
            .torches
            .iter()
            .chain(&self.temple.nave.torches)
            .map(|&torch| (torch, FlareKind::Torch));
        let wisps = magic::wisps(seconds).map(|wisp| (wisp, FlareKind::Wisp));
        torches
            .chain(wisps)
            .chain([(crystal, FlareKind::Crystal)])
            .filter_map(move |(light, kind)| {
                let position = view.transform(light.position);
                (view.window.outcode(position) == 0).then(|| Flare {
                    x: position.x / position.z,
                    y: position.y / position.z,
                    scale: FOCAL_LENGTH / position.z,
                    depth: glide::w_depth(NEAR / position.z),
                    color: (light.color * (255.0 / light.color.max_element()))
                        .to_array()
                        .map(|channel| channel as u8),
                    kind,
                })
            })
    }
}
