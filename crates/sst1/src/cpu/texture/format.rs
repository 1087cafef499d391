//! From stored texels to [`Texel`] lanes, filtered or not.

use crate::Memory;
use crate::cpu::batch::Texels;
use crate::cpu::lanes::{Layout, Texel, TexelLayout, move_bits};
use crate::pipeline::texel;
use crate::state::{Format, Tmu};

/// Decodes the first `count` texels of a batch.
pub type Kernel = fn(&Memory, &Tmu, &mut Texels, usize);

/// The kernels for point sampling and for filtering.
pub fn kernels(format: Format) -> [Kernel; 2] {
    match format {
        Format::Rgb565 => [point::<Rgb565>, bilinear::<Rgb565>],
        Format::Argb1555 => [point::<Argb1555>, bilinear::<Argb1555>],
        Format::Argb4444 => [point::<Argb4444>, bilinear::<Argb4444>],
        Format::Palette8 => [point_by_table::<true>, bilinear_by_table::<true>],
        _ => [point_by_table::<false>, bilinear_by_table::<false>],
    }
}

/// A 16-bit format whose channels are bit fields.
pub trait Fields {
    /// The lowest bit and the width of red, green, blue and alpha. A missing alpha has no width.
    const FIELDS: [(u32, u32); 4];

    /// Red, green and blue as [`Texel`] lanes.
    #[inline(always)]
    fn rgb(stored: u16) -> u64 {
        let [red, green, blue, _] = Self::FIELDS;
        let lanes = [
            (red, Texel::RED),
            (green, Texel::GREEN),
            (blue, Texel::BLUE),
        ];
        // The lanes are far enough apart that each copy of `stored` reaches the kept bits of only its own.
        let (mut copies, mut kept, mut repeated) = (0, 0, [0; 7]);
        for ((low, width), lane) in lanes {
            copies |= u64::from(stored) << (lane + 8 - width - low);
            kept |= (0xFF00 >> width & 0xFF) << lane;
            repeated[width as usize] |= (0xFF >> width) << lane;
        }
        let high = copies & kept;
        high | high >> 4 & repeated[4] | high >> 5 & repeated[5] | high >> 6 & repeated[6]
    }
}

pub struct Rgb565;
struct Argb1555;
struct Argb4444;

impl Fields for Rgb565 {
    const FIELDS: [(u32, u32); 4] = [(11, 5), (5, 6), (0, 5), (0, 0)];
}

impl Fields for Argb1555 {
    const FIELDS: [(u32, u32); 4] = [(10, 5), (5, 5), (0, 5), (15, 1)];
}

impl Fields for Argb4444 {
    const FIELDS: [(u32, u32); 4] = [(8, 4), (4, 4), (0, 4), (12, 4)];
}

/// One in each 16-bit lane.
const ONES: u64 = 0x0001_0001_0001_0001;

/// One channel of the texel in each 16-bit lane of `stored`, widened to eight bits.
#[inline(always)]
fn channel(stored: u64, (low, width): (u32, u32)) -> u64 {
    let field = stored & (ONES * ((1 << width) - 1)) << low;
    let move_to = |position: u32| {
        if low < position {
            field << (position - low)
        } else {
            field >> (low - position)
        }
    };
    match width {
        0 => 255 * ONES,
        1 => (move_to(0) << 8) - move_to(0),
        4 => move_to(4) | move_to(0),
        _ => (move_to(8 - width) | field >> (low + 2 * width - 8)) & (255 * ONES),
    }
}

fn point<F: Fields>(_: &Memory, _: &Tmu, texels: &mut Texels, count: usize) {
    for (decoded, &stored) in texels.decoded[..count].iter_mut().zip(&texels.stored) {
        *decoded = F::rgb(stored) | (channel(stored.into(), F::FIELDS[3]) & 255) << Texel::ALPHA;
    }
}

/// The four texels' weights in 16-bit lanes, in the opposite order to the texels'. The top lane of
/// a product with one channel of the texels is then their weighted sum, and no lane overflows.
#[inline(always)]
fn weights(fractions: u16) -> u64 {
    // Texel centres lie half a texel in.
    let [across, down] = (fractions & 0x0F0F ^ 0x0808).to_ne_bytes().map(i32::from);
    // The right column in the high half and the left in the low; the upper row goes below.
    let columns = (across << 16) + 16 - across;
    let lower = i64::from(columns * down);
    ((lower << 32) + (i64::from(columns << 4) - lower)) as u64
}

#[inline(always)]
fn weigh(channel: u64, weights: u64, lane: u32) -> u64 {
    move_bits(channel.wrapping_mul(weights), 56, lane, 8)
}

/// The four texels that the fetch stage left in a word, the first in the top lane.
#[inline(always)]
fn quad(word: u64) -> u64 {
    let texels: [u16; 4] = bytemuck::cast(word);
    if cfg!(target_endian = "big") {
        word
    } else {
        texels
            .iter()
            .fold(0, |quad, &texel| quad << 16 | u64::from(texel))
    }
}

fn bilinear<F: Fields>(_: &Memory, _: &Tmu, texels: &mut Texels, count: usize) {
    let [red, green, blue, alpha] = F::FIELDS;
    for (word, &fractions) in texels.decoded[..count].iter_mut().zip(&texels.stored) {
        let (quad, weights) = (quad(*word), weights(fractions));
        let filter = |field, lane| weigh(channel(quad, field), weights, lane);
        let alpha = if alpha.1 == 0 {
            255 << Texel::ALPHA
        } else {
            filter(alpha, Texel::ALPHA)
        };
        *word = filter(red, Texel::RED)
            | filter(green, Texel::GREEN)
            | filter(blue, Texel::BLUE)
            | alpha;
    }
}

/// Red, green, blue and alpha.
#[inline(always)]
fn look_up<const PALETTE: bool>(memory: &Memory, tmu: &Tmu, stored: u16) -> [u64; 4] {
    let ([red, green, blue], alpha) = if PALETTE {
        (memory.palette[usize::from(stored as u8)], 255)
    } else {
        let color = texel::decode(memory, tmu, stored);
        (color.rgb, color.alpha)
    };
    [red, green, blue, alpha].map(u64::from)
}

fn point_by_table<const PALETTE: bool>(
    memory: &Memory,
    tmu: &Tmu,
    texels: &mut Texels,
    count: usize,
) {
    for (decoded, &stored) in texels.decoded[..count].iter_mut().zip(&texels.stored) {
        let [red, green, blue, alpha] = look_up::<PALETTE>(memory, tmu, stored);
        *decoded = Texel::pack(red, green, blue) | alpha << Texel::ALPHA;
    }
}

fn bilinear_by_table<const PALETTE: bool>(
    memory: &Memory,
    tmu: &Tmu,
    texels: &mut Texels,
    count: usize,
) {
    for (word, &fractions) in texels.decoded[..count].iter_mut().zip(&texels.stored) {
        let mut channels = [0; 4];
        for stored in bytemuck::cast::<_, [u16; 4]>(*word) {
            let texel = look_up::<PALETTE>(memory, tmu, stored);
            channels = core::array::from_fn(|index| channels[index] << 16 | texel[index]);
        }
        let (weights, lanes) = (
            weights(fractions),
            [Texel::RED, Texel::GREEN, Texel::BLUE, Texel::ALPHA],
        );
        *word = channels
            .into_iter()
            .zip(lanes)
            .fold(0, |texel, (channel, lane)| {
                texel | weigh(channel, weights, lane)
            });
    }
}
