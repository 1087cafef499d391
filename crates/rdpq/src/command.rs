//! The RDP's command words.

use rcp::{Address, Rect};

/// The low six bits of a command's first byte.
pub mod op {
    pub const NO_OP: u8 = 0x00;
    pub const TRIANGLE: u8 = 0x08;
    /// Flags that a triangle's opcode gains with each block of coefficients.
    pub const WITH_DEPTH: u8 = 1;
    pub const WITH_TEXTURE: u8 = 2;
    pub const WITH_SHADE: u8 = 4;
    pub const FULLEST_TRIANGLE: u8 = TRIANGLE | WITH_DEPTH | WITH_TEXTURE | WITH_SHADE;
    pub const TEXTURE_RECTANGLE: u8 = 0x24;
    pub const TEXTURE_RECTANGLE_FLIP: u8 = 0x25;
    pub const SYNC_LOAD: u8 = 0x26;
    pub const SYNC_PIPE: u8 = 0x27;
    pub const SYNC_TILE: u8 = 0x28;
    pub const SYNC_FULL: u8 = 0x29;
    pub const SET_KEY_GB: u8 = 0x2A;
    pub const SET_KEY_R: u8 = 0x2B;
    pub const SET_CONVERT: u8 = 0x2C;
    pub const SET_SCISSOR: u8 = 0x2D;
    pub const SET_PRIM_DEPTH: u8 = 0x2E;
    pub const SET_OTHER_MODES: u8 = 0x2F;
    pub const LOAD_TLUT: u8 = 0x30;
    pub const SET_TILE_SIZE: u8 = 0x32;
    pub const LOAD_BLOCK: u8 = 0x33;
    pub const LOAD_TILE: u8 = 0x34;
    pub const SET_TILE: u8 = 0x35;
    pub const FILL_RECTANGLE: u8 = 0x36;
    pub const SET_FILL_COLOR: u8 = 0x37;
    pub const SET_FOG_COLOR: u8 = 0x38;
    pub const SET_BLEND_COLOR: u8 = 0x39;
    pub const SET_PRIM_COLOR: u8 = 0x3A;
    pub const SET_ENV_COLOR: u8 = 0x3B;
    pub const SET_COMBINE: u8 = 0x3C;
    pub const SET_TEXTURE_IMAGE: u8 = 0x3D;
    pub const SET_Z_IMAGE: u8 = 0x3E;
    pub const SET_COLOR_IMAGE: u8 = 0x3F;
}

/// Bits of SET_OTHER_MODES.
pub mod modes {
    /// The RDP writes all of a primitive's pixels before it starts the next primitive.
    pub const ATOMIC_PRIMITIVE: u64 = 1 << 55;
    pub const CYCLE_TWO: u64 = 1 << 52;
    pub const CYCLE_COPY: u64 = 2 << 52;
    pub const CYCLE_FILL: u64 = 3 << 52;
    pub const PERSPECTIVE: u64 = 1 << 51;
    pub const PALETTE: u64 = 1 << 47;
    pub const BILINEAR: u64 = 1 << 45;
    /// Without these the texture unit converts each texel from YUV.
    pub const TEXELS_ARE_RGB: u64 = 3 << 42;
    pub const FIRST_TEXEL_IS_RGB: u64 = 1 << 43;
    pub const RGB_DITHER_SHIFT: u32 = 38;
    pub const NO_ALPHA_DITHER: u64 = 3 << 36;
    pub const FIRST_BLEND_SHIFT: u32 = 18;
    pub const SECOND_BLEND_SHIFT: u32 = 16;
    pub const FORCE_BLEND: u64 = 1 << 14;
    /// The one depth test that does not depend on coverage.
    pub const DEPTH_STRICTLY_NEARER: u64 = 2 << 10;
    pub const FULL_COVERAGE: u64 = 2 << 8;
    pub const IMAGE_READ: u64 = 1 << 6;
    pub const DEPTH_UPDATE: u64 = 1 << 5;
    pub const DEPTH_COMPARE: u64 = 1 << 4;
    /// The bits with which a pixel depends on what was drawn before.
    pub const READS_MEMORY: u64 = IMAGE_READ | DEPTH_COMPARE;
    pub const PRIMITIVE_DEPTH: u64 = 1 << 2;
    pub const ALPHA_COMPARE: u64 = 1;
}

/// A command from the 24 bits after its opcode and its low half.
#[inline]
pub const fn word(op: u8, high: u32, low: u32) -> u64 {
    (((op as u32) << 24 | high) as u64) << 32 | low as u64
}

/// The `len` bits of a command from bit `low` up.
#[inline]
pub const fn field(word: u64, low: u32, len: u32) -> u32 {
    (word >> low) as u32 & (u32::MAX >> (32 - len))
}

/// Two 12-bit fields, in quarters of a pixel or texel.
#[inline]
pub const fn corner(x: u32, y: u32) -> u32 {
    x << 14 | y << 2
}

/// Two 16-bit fields.
#[inline]
pub const fn pair(high: i32, low: i32) -> u32 {
    (high as u32) << 16 | low as u32 & 0xFFFF
}

/// SET_COLOR_IMAGE or SET_TEXTURE_IMAGE. `code` is the format and size.
pub const fn image(op: u8, code: u32, stride: u16, address: Address) -> u64 {
    word(op, code << 19 | (stride as u32 - 1), address.bits())
}

/// LOAD_TILE, LOAD_TLUT or SET_TILE_SIZE, whose far edges are inclusive.
pub const fn tile_area(op: u8, tile: u32, area: Rect) -> u64 {
    let near = corner(area.x as u32, area.y as u32);
    let far = corner(area.right() - 1, area.bottom() - 1);
    word(op, near, tile << 24 | far)
}

/// SET_TILE. `line` and `start` count 8-byte words of TMEM.
pub const fn set_tile(tile: u32, code: u32, line: u32, start: u32, wrapping: u32) -> u64 {
    let layout = code << 19 | line << 9 | start;
    word(op::SET_TILE, layout, tile << 24 | wrapping)
}

/// SET_SCISSOR.
pub const fn scissor(area: Rect) -> u64 {
    let near = corner(area.x as u32, area.y as u32);
    word(op::SET_SCISSOR, near, corner(area.right(), area.bottom()))
}
