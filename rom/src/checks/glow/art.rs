//! Textures for the checks.

use alloc::vec::Vec;

use rcp::Aligned;
use rdpq::{Format, Texture};

type Bytes<const N: usize> = Aligned<[u8; N]>;

const fn noise<const N: usize>(mask: u8) -> Bytes<N> {
    let (mut bytes, mut state, mut index) = ([0; N], 1u32, 0);
    while index < N {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        bytes[index] = (state >> 24) as u8 & mask;
        index += 1;
    }
    Aligned(bytes)
}

/// I8 that fades from a white middle to a black rim.
const fn flare<const N: usize>() -> Bytes<N> {
    let (mut bytes, side, mut index) = ([0; N], N.isqrt(), 0);
    while index < N {
        let x = (2 * (index % side) + 1).abs_diff(side);
        let y = (2 * (index / side) + 1).abs_diff(side);
        let near = 255usize.saturating_sub(255 * (x * x + y * y) / N);
        bytes[index] = (near * near / 255) as u8;
        index += 1;
    }
    Aligned(bytes)
}

static NOISE: Bytes<5120> = noise(0xFF);
static DIM_NOISE: Bytes<1024> = noise(0x6B);
static PALETTE_16: Bytes<32> = noise(0xFF);
static PALETTE_256: Bytes<512> = noise(0xFF);
static ONES: Bytes<5120> = Aligned([0xFF; 5120]);
static FLARE_16: Bytes<256> = flare();
static FLARE_32: Bytes<1024> = flare();
static FLARE_64: Bytes<4096> = flare();

pub const WHITE: &Texture = &Texture::from_static(Format::I8, 16, 16, &ONES);
/// It takes several loads.
pub const LARGE_WHITE: &Texture = &Texture::from_static(Format::Rgba32, 64, 20, &ONES);
pub const SMALL_FLARE: &Texture = &Texture::from_static(Format::I8, 16, 16, &FLARE_16);
pub const FLARE: &Texture = &Texture::from_static(Format::I8, 32, 32, &FLARE_32);
pub const LARGE_FLARE: &Texture = &Texture::from_static(Format::I8, 64, 64, &FLARE_64);

/// Noise in every format, bright and dim, and two textures that take several loads.
pub fn assortment() -> Vec<Texture<'static>> {
    let texture = |format, width, height, texels| match format {
        Format::Ci4 => Texture::from_static_indexed(format, width, height, texels, &PALETTE_16),
        Format::Ci8 => Texture::from_static_indexed(format, width, height, texels, &PALETTE_256),
        _ => Texture::from_static(format, width, height, texels),
    };
    let small = Format::ALL.into_iter().flat_map(|format| {
        [
            texture(format, 24, 20, &NOISE),
            texture(format, 16, 12, &DIM_NOISE),
        ]
    });
    let large = [
        texture(Format::Rgba16, 48, 52, &NOISE),
        texture(Format::Ci8, 60, 40, &NOISE),
    ];
    small.chain(large).map(Texture::measured).collect()
}
