//! The inputs of the kernel checks. The C drop-in's test ROM is made from this file too, so it
//! uses nothing else of the cartridge.

use rcp::{Rgba16, Rgba32};
use rsp::{Base, Blend, Bloom, Gain, Halo};

pub const SEED: u64 = 64;
pub const BLENDS: [Blend; 3] = [Blend::Add, Blend::Subtract, Blend::AddQuarter];

/// An image's size, and the pixels that its surface has to the left and right of it.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub width: u16,
    pub height: u16,
    pub left: u16,
    pub right: u16,
}

impl Shape {
    /// With no gap between rows.
    pub const fn whole(width: u16, height: u16) -> Self {
        Self::part(width, height, 0, 0)
    }

    pub const fn part(width: u16, height: u16, left: u16, right: u16) -> Self {
        Self {
            width,
            height,
            left,
            right,
        }
    }
}

/// Around the edges of the microcode's loops, chunks and strips, and at the longest stride.
pub const SHAPES: [Shape; 15] = [
    Shape::whole(4, 1),
    Shape::part(4, 201, 4, 4),
    Shape::part(12, 7, 8, 0),
    Shape::whole(20, 41),
    Shape::whole(96, 12),
    Shape::whole(4, 191),
    Shape::part(36, 23, 0, 12),
    Shape::part(48, 48, 16, 4),
    Shape::part(132, 5, 4, 4),
    Shape::part(256, 2, 0, 4),
    Shape::whole(320, 9),
    Shape::part(388, 3, 4, 0),
    Shape::whole(424, 6),
    Shape::whole(1024, 3),
    Shape::part(8, 3, 1016, 0),
];

/// Each shape for a source, and for a target with another stride unless both are whole.
pub fn shapes() -> impl Iterator<Item = (Shape, Shape)> {
    SHAPES.into_iter().map(|shape| {
        let right = shape.left / 8 * 4;
        (
            shape,
            Shape {
                left: shape.right,
                right,
                ..shape
            },
        )
    })
}

/// Makes random bits mostly dark, so that few sums saturate, with some of every value.
pub fn dimmed(_: usize, _: usize, pixel: Rgba32) -> Rgba32 {
    let dim = [0, 2, 3, 3, 3, 4, 4, 5][usize::from(pixel.a & 7)];
    Rgba32::new(pixel.r >> dim, pixel.g >> dim, pixel.b >> dim, pixel.a)
}

pub const EVERY_VALUE: [Shape; 2] = [Shape::whole(256, 24), Shape::part(256, 24, 4, 4)];

/// All 256 values of each channel, in each of eight lanes, beside the other channels of `pixel`.
pub fn every_value(x: usize, y: usize, mut pixel: Rgba32) -> Rgba32 {
    *[&mut pixel.r, &mut pixel.g, &mut pixel.b][y / 8] = (x + y) as u8;
    pixel
}

/// Each of a layer's 256 values on each of a scene's 32, in every channel, with either coverage bit.
pub const EVERY_SUM: Shape = Shape::whole(256, 32);

pub fn every_sum_layer(x: usize, _: usize, pixel: Rgba32) -> Rgba32 {
    Rgba32::new(x as u8, (x + 11) as u8, (x + 23) as u8, pixel.a)
}

pub fn every_sum_scene(_: usize, y: usize, pixel: Rgba16) -> Rgba16 {
    let color = Rgba16::rgb(y as u8, (3 * y) as u8, (5 * y + 1) as u8);
    Rgba16::from_bits(color.bits() & (pixel.bits() | !1))
}

/// Widths and heights of scenes for half-resolution merges, each with a rectangle to merge.
pub const HALVES: [(u16, u16, rcp::Rect); 7] = [
    (8, 1, rcp::Rect::new(0, 0, 8, 1)),
    (40, 7, rcp::Rect::new(0, 0, 40, 7)),
    (64, 20, rcp::Rect::new(8, 4, 24, 10)),
    (64, 20, rcp::Rect::new(16, 6, 32, 5)),
    (64, 20, rcp::Rect::new(40, 14, 24, 6)),
    (424, 6, rcp::Rect::new(0, 0, 424, 6)),
    (656, 4, rcp::Rect::new(8, 0, 640, 2)),
];

pub fn blooms() -> [(Shape, Base, Bloom); 6] {
    [
        (Shape::whole(4, 1), Base::Black, 256, 0, 4096),
        (Shape::part(12, 270, 4, 4), Base::Target, 100, 2, 1000),
        (Shape::part(60, 47, 0, 8), Base::Black, 256, 12, 384),
        (Shape::whole(320, 10), Base::Black, 128, 0, 700),
        (Shape::part(424, 9, 4, 0), Base::Target, 200, 14, 256),
        (
            Shape::part(Halo::MAX_WIDTH, 6, 300, 4),
            Base::Black,
            20,
            1,
            4096,
        ),
    ]
    .map(|(shape, base, exposure, threshold, strength)| {
        let (exposure, strength) = (Gain::from_bits(exposure), Gain::from_bits(strength));
        (
            shape,
            base,
            Bloom {
                exposure,
                threshold,
                strength,
            },
        )
    })
}

/// Bright patches, so that a halo runs from nothing to its limit.
pub fn patches(x: usize, y: usize, pixel: Rgba32) -> Rgba32 {
    if (x / 28 + y / 28) % 3 == 1 {
        Rgba32::rgb(255, 63, pixel.b)
    } else {
        pixel
    }
}
