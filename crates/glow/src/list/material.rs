//! What shapes share if the RDP can draw them without a change of state, as its commands.

use rcp::{Job, Rect, Rgba32, Surface};
use rdpq::{Filter, Format, Texture};
use rsp::sprites::{Look, MATERIAL_WORDS};

use crate::blend::{self, Blend};

const SYNC_LOAD: u64 = 0x26 << 56;
const SYNC_PIPE: u64 = 0x27 << 56;
const SYNC_TILE: u64 = 0x28 << 56;
const SET_SCISSOR: u64 = 0x2D << 56;
const SET_OTHER_MODES: u64 = 0x2F << 56;
const LOAD_TLUT: u64 = 0x30 << 56;
const SET_TILE_SIZE: u64 = 0x32 << 56;
const LOAD_TILE: u64 = 0x34 << 56;
const SET_TILE: u64 = 0x35 << 56;
const FILL_RECTANGLE: u64 = 0x36 << 56;
const SET_FILL_COLOR: u64 = 0x37 << 56;
const SET_FOG_COLOR: u64 = 0x38 << 56;
const SET_ENV_COLOR: u64 = 0x3B << 56;
const SET_TEXTURE_IMAGE: u64 = 0x3D << 56;
const SET_Z_IMAGE: u64 = 0x3E << 56;
const SET_COLOR_IMAGE: u64 = 0x3F << 56;

/// Atomic primitives, lest a shape read a pixel before the last has written it; RGB texels; no
/// dither; forced blending with memory; the depth test that ignores coverage; full coverage.
const MODES: u64 = 1 << 55 | 3 << 42 | 15 << 36 | 1 << 14 | 1 << 6 | 2 << 10 | 2 << 8;
const TWO_CYCLES: u64 = 1 << 52;
const FILLING: u64 = 3 << 52;
const PALETTE: u64 = 1 << 47;
const BILINEAR: u64 = 1 << 45;
const DEPTH_COMPARE: u64 = 1 << 4;
const PRIMITIVE_DEPTH: u64 = 1 << 2;
/// The blender's operands: `in * fog alpha + memory`, `in * alpha + memory * (1 - alpha)`, and `in`.
const ADDING: u64 = 0x0112;
const MIXING: u64 = 0x0010;
const PASSING: u64 = 0x0302;
const CLAMPED: u64 = 1 << 19 | 1 << 9;
const PALETTE_TILE: u64 = 6 << 24;
const LOADING_TILE: u64 = 7 << 24;

/// What all of a batch's materials have in common.
#[derive(Clone, Copy)]
pub struct Style {
    pub blend: Blend,
    /// The address of the Z buffer to test against.
    pub depth: Option<u32>,
}

#[derive(Clone, Copy)]
pub struct Material<'a> {
    pub texture: Option<&'a Texture<'a>>,
    /// The part of it to load.
    pub area: Rect,
    pub filter: Filter,
    /// Whether it is for triangles, which have a colour and a depth at each corner.
    pub is_shaded: bool,
}

/// The format, stride in pixels and address of an image, as the commands that set one take them.
fn image(format: Format, stride: u16, address: u32) -> u64 {
    u64::from(format.code() << 19 | u32::from(stride - 1)) << 32 | u64::from(address)
}

/// Two corners, in whole pixels or texels.
fn corners([left, top, right, bottom]: [u16; 4]) -> u64 {
    let corner = |x: u16, y: u16| u64::from(x) << 14 | u64::from(y) << 2;
    corner(left, top) << 32 | corner(right, bottom)
}

/// The 8-byte words of TMEM that a row takes, and how many there are for texels. A palette, or the
/// second half of each RGBA32 texel, takes the upper half.
pub fn tmem_words(format: Format, width: u16) -> (u16, u16) {
    let is_halved = format == Format::Rgba32 || format.palette_len() != 0;
    let bits = usize::from(width) * format.bits().min(16);
    (bits.div_ceil(64) as u16, if is_halved { 256 } else { 512 })
}

/// The filter has texel centres on whole coordinates, half a texel before ours. In 32nds.
#[inline(always)]
pub fn filter_offset(filter: Filter) -> i16 {
    if filter == Filter::Bilinear { -16 } else { 0 }
}

/// Appends the blackening of `rects`, which lie in `sums`. A recorder would do the same with
/// 3 KiB of code that is cold in every frame.
#[inline]
pub fn clear<'a>(job: &mut Job<'a>, sums: &'a Surface<Rgba32>, rects: impl Iterator<Item = Rect>) {
    let address = job.lend(sums.target().region()).bits();
    let setup = [
        SYNC_PIPE,
        SET_COLOR_IMAGE | image(Format::Rgba32, sums.stride(), address),
        SET_OTHER_MODES | FILLING,
        SET_FILL_COLOR,
        // Fill mode includes the far edges, of the scissor as of a rectangle.
        SET_SCISSOR | (corners([0, 0, sums.width(), sums.height()]) - (1 << 12)),
    ];
    // SAFETY: the surface is aligned and lent, and the scissor keeps the RDP inside it.
    unsafe { job.push_rdp(&setup) };
    for Rect {
        x,
        y,
        width,
        height,
    } in rects
    {
        let far_then_near = corners([x + width - 1, y + height - 1, x, y]);
        // SAFETY: as above.
        unsafe { job.push_rdp(&[FILL_RECTANGLE | far_then_near]) };
    }
}

impl Style {
    /// The commands that come before all shapes, for a target of this size.
    #[inline]
    pub fn setup(self, format: Format, stride: u16, address: u32, size: [u16; 2]) -> [u64; 6] {
        [
            SYNC_PIPE,
            SET_COLOR_IMAGE | image(format, stride, address),
            self.depth.map_or(0, |depth| SET_Z_IMAGE | u64::from(depth)),
            SET_SCISSOR | corners([0, 0, size[0], size[1]]),
            SET_ENV_COLOR | 0xFFFF_FFFF,
            SET_FOG_COLOR | 256 >> self.blend.shift(),
        ]
    }
}

impl<'a> Material<'a> {
    /// Loads move whole bytes, so TMEM may start a texel before the area.
    #[inline]
    pub fn skew(&self) -> u16 {
        let is_odd = |texture: &Texture| {
            texture.format().bits() == 4 && (texture.storage().area.x + self.area.x) % 2 == 1
        };
        self.texture.is_some_and(is_odd).into()
    }

    /// What to add to a coordinate of the texture, in 32nds of a texel, to get the RDP's.
    #[inline]
    pub fn offset(&self) -> [i32; 2] {
        let first = [
            i32::from(self.area.x) - i32::from(self.skew()),
            self.area.y.into(),
        ];
        first.map(|texel| i32::from(filter_offset(self.filter)) - 32 * texel)
    }

    #[inline]
    pub fn look(&self) -> Look {
        Look {
            size: [self.area.width, self.area.height],
            offset: [filter_offset(self.filter); 2],
            peak: self.texture.map_or(u8::MAX, blend::peak),
            rim: None,
            is_textured: self.texture.is_some(),
        }
    }

    #[inline]
    pub fn commands(&self, job: &mut Job<'a>, style: Style) -> [u64; MATERIAL_WORDS] {
        let (combiner, has_two_cycles) = style.blend.combiner(self.texture, self.is_shaded).raw();
        let blender = if style.blend == Blend::Average {
            MIXING
        } else {
            ADDING
        };
        let flag = |is_on: bool, bits: u64| if is_on { bits } else { 0 };
        let mut commands = [0; MATERIAL_WORDS];
        commands[0] = SYNC_PIPE;
        commands[1] = SET_OTHER_MODES
            | MODES
            | blender << 16
            // The first of two cycles always blends, and would read another pixel's memory.
            | if has_two_cycles { TWO_CYCLES | PASSING << 18 } else { blender << 18 }
            | flag(self.filter == Filter::Bilinear, BILINEAR)
            | flag(style.depth.is_some(), DEPTH_COMPARE | flag(!self.is_shaded, PRIMITIVE_DEPTH));
        commands[2] = combiner;
        let Some(texture) = self.texture else {
            return commands;
        };

        let (format, storage) = (texture.format(), texture.storage());
        commands[3..5].copy_from_slice(&[SYNC_TILE, SYNC_LOAD]);
        if let Some(palette) = storage.palette {
            let colors = palette.len() as u16 / 2;
            commands[1] |= PALETTE;
            commands[5] =
                SET_TEXTURE_IMAGE | image(Format::Rgba16, colors, job.lend(palette).bits());
            commands[6] = SET_TILE | u64::from(Format::I4.code() << 19 | 256) << 32 | PALETTE_TILE;
            commands[7] = LOAD_TLUT | corners([0, 0, colors - 1, 0]) | PALETTE_TILE;
        }
        let (left, top) = (storage.area.x + self.area.x, storage.area.y + self.area.y);
        let (right, bottom) = (left + self.area.width - 1, top + self.area.height - 1);
        let width = self.area.width + self.skew();
        // Loading from a 4-bit image hangs the RDP, so pairs of those texels go as bytes.
        let carrier = if format.bits() <= 8 {
            Format::I8
        } else {
            format
        };
        let halving = u8::from(format.bits() == 4);
        let stride = storage.stride_bytes >> (carrier.bits() / 16);
        let line = u32::from(tmem_words(format, width).0);
        let tile = |format: Format| SET_TILE | u64::from(format.code() << 19 | line << 9) << 32;
        commands[8] =
            SET_TEXTURE_IMAGE | image(carrier, stride, job.lend(storage.texels).bits() & !7);
        commands[9] = tile(carrier) | LOADING_TILE;
        commands[10] =
            LOAD_TILE | corners([left >> halving, top, right >> halving, bottom]) | LOADING_TILE;
        commands[11] = tile(format) | CLAMPED;
        commands[12] = SET_TILE_SIZE | corners([0, 0, width - 1, self.area.height - 1]);
        commands
    }
}
