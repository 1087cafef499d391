//! Glide's `.3df` texture files.
//!
//! Four lines of text give the version, the format, the long sides of the smallest and the largest
//! level, and the proportions. Then come the table, if the format has one, and the levels from the
//! largest down. Numbers are big-endian.

use core::array;

use sst1::reg::Format;

use crate::{Layout, NccTable, TextureError};

const FORMATS: [(&str, Format); 13] = [
    ("rgb332", Format::Rgb332),
    ("yiq", Format::Yiq422),
    ("a8", Format::Alpha8),
    ("i8", Format::Intensity8),
    ("ai44", Format::AlphaIntensity44),
    ("p8", Format::Palette8),
    ("argb8332", Format::Argb8332),
    ("ayiq8422", Format::Ayiq8422),
    ("rgb565", Format::Rgb565),
    ("argb1555", Format::Argb1555),
    ("argb4444", Format::Argb4444),
    ("ai88", Format::AlphaIntensity88),
    ("ap88", Format::AlphaPalette88),
];

/// The [`TextureFile`] that a build script saved as `name` with `assets::glide_texture`, as a `Result`.
#[macro_export]
macro_rules! include_texture {
    ($name:literal) => {
        $crate::TextureFile::parse(include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".3df")))
    };
}

/// The colours that a texture's texels refer to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table<'a> {
    /// 256 entries of an unused byte, red, green and blue.
    Palette(&'a [[u8; 4]]),
    /// For the YIQ formats.
    Ncc(NccTable),
}

/// What the text at the start of a `.3df` file says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileHeader {
    /// The texture.
    pub layout: Layout,
    /// log2 of its width over its height. The layout loses this where a side would be under a texel.
    pub aspect_log2: i8,
    /// The length of the text.
    pub bytes: usize,
}

impl FileHeader {
    /// No header is longer.
    pub const MAX_BYTES: usize = 128;

    /// Reads the header at the start of `file`.
    pub fn parse(file: &[u8]) -> Result<Self, TextureError> {
        Self::read(&file[..file.len().min(Self::MAX_BYTES)]).ok_or(TextureError::File)
    }

    fn read(start: &[u8]) -> Option<Self> {
        let bytes = (0..start.len()).filter(|&at| start[at] == b'\n').nth(3)? + 1;
        let mut lines = str::from_utf8(&start[..bytes]).ok()?.lines();
        lines.next()?.strip_prefix("3df v")?;
        let name = lines.next()?.trim();
        let &(_, format) = FORMATS
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        let mut log2_pair = |label: &str| {
            let (first, second) = lines.next()?.strip_prefix(label)?.trim().split_once(' ')?;
            let log2 = |text: &str| {
                let number: u16 = text.trim().parse().ok()?;
                number.is_power_of_two().then(|| number.ilog2() as i8)
            };
            Some((log2(first)?, log2(second)?))
        };
        let (smallest, largest) = log2_pair("lod range:")?;
        let (across, down) = log2_pair("aspect ratio:")?;
        let aspect_log2 = Some(across - down).filter(|log2| log2.abs() <= 3)?;
        let side = |halvings: i8| 1 << (largest - halvings.max(0)).max(0);
        let levels = u8::try_from(largest - smallest + 1).ok()?;
        Some(Self {
            layout: Layout::new(format, side(-aspect_log2), side(aspect_log2), levels).ok()?,
            aspect_log2,
            bytes,
        })
    }
}

/// A whole `.3df` file, for [`Glide::download_file`](crate::Glide::download_file).
#[derive(Clone, Copy, Debug)]
pub struct TextureFile<'a> {
    layout: Layout,
    table: &'a [u8],
    texels: &'a [u8],
}

const NCC_BYTES: usize = 2 * (16 + 12 + 12);
const PALETTE_BYTES: usize = 4 * 256;

impl<'a> TextureFile<'a> {
    /// Checks `file`.
    pub fn parse(file: &'a [u8]) -> Result<Self, TextureError> {
        let FileHeader { layout, bytes, .. } = FileHeader::parse(file)?;
        let table_bytes = match layout.format() {
            Format::Yiq422 | Format::Ayiq8422 => NCC_BYTES,
            Format::Palette8 | Format::AlphaPalette88 => PALETTE_BYTES,
            _ => 0,
        };
        let body = file[bytes..].get(..table_bytes + layout.data_bytes(0..layout.levels()));
        let (table, texels) = body.ok_or(TextureError::File)?.split_at(table_bytes);
        Ok(Self {
            layout,
            table,
            texels,
        })
    }

    /// The texture's format, size and levels.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// All levels. Texels of two bytes are big-endian.
    pub fn texels(&self) -> &'a [u8] {
        self.texels
    }

    /// The table, if the format has one.
    pub fn table(&self) -> Option<Table<'a>> {
        let number = |index: usize| i16::from_be_bytes(self.table.as_chunks().0[index]);
        // Only nine bits count, the top one as the sign.
        let hues = |first: usize| {
            array::from_fn(|hue| {
                array::from_fn(|channel| number(first + 3 * hue + channel) << 7 >> 7)
            })
        };
        match self.table.len() {
            PALETTE_BYTES => Some(Table::Palette(self.table.as_chunks().0)),
            NCC_BYTES => Some(Table::Ncc(NccTable {
                y: array::from_fn(|index| number(index) as u8),
                i: hues(16),
                q: hues(28),
            })),
            _ => None,
        }
    }
}
