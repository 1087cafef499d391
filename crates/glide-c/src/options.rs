//! What a port chooses for the console.

/// How a program runs on the console.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// The most pixels that are drawn each way, up to 640x480. A larger screen is scaled down.
    pub size: (u16, u16),
    /// The size of texture memory, a power of two. `None` gives 1 MiB, or 2 MiB with the
    /// Expansion Pak.
    pub texture_bytes: Option<usize>,
    /// What the buttons type.
    pub keys: Keys,
}

impl Options {
    /// 320x240, and [`Keys::DEFAULT`].
    pub const DEFAULT: Self = Self {
        size: (320, 240),
        texture_bytes: None,
        keys: Keys::DEFAULT,
    };
}

/// What `getch` gives for each button. Held buttons repeat.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the fields are the buttons")]
pub struct Keys {
    pub a: &'static [u8],
    pub b: &'static [u8],
    pub z: &'static [u8],
    pub start: &'static [u8],
    pub l: &'static [u8],
    pub r: &'static [u8],
    /// The C buttons: up, down, left and right.
    pub c: [&'static [u8]; 4],
    /// The pad and the stick, in the same order.
    pub directions: [&'static [u8]; 4],
}

impl Keys {
    /// Space, Escape, Tab, Enter, minus, plus, the digits 1 to 4, and the arrows of DOS.
    pub const DEFAULT: Self = Self {
        a: b" ",
        b: b"\x1b",
        z: b"\t",
        start: b"\r",
        l: b"-",
        r: b"+",
        c: [b"1", b"2", b"3", b"4"],
        directions: [&[0, 72], &[0, 80], &[0, 75], &[0, 77]],
    };
}
