//! From iterators to pixel values. They wrap, but for a guard of one on either side.

/// A colour or alpha channel from its 12.12 iterator.
#[inline]
pub fn color(iterator: i32) -> u8 {
    match iterator >> 12 & 0xFFF {
        0xFFF => 0,
        0x100 => 0xFF,
        whole => whole as u8,
    }
}

/// The 16-bit Z from its 20.12 iterator.
#[inline]
pub fn z(iterator: i32) -> u16 {
    match iterator >> 12 {
        -1 => 0,
        0x1_0000 => 0xFFFF,
        whole => whole as u16,
    }
}
