//! Cutting a texture into a grid of pieces that fit TMEM.

use core::ops::Range;

use crate::mode::Filter;
use crate::rectangle::TEXEL;
use crate::texture::Texture;

/// A piece is never cut lower than this, or overlaps would be most of what is loaded.
const LEAST_ROWS: u32 = 8;

/// A column or row of pieces.
#[derive(Clone, Copy)]
pub struct Band {
    /// The texels to load.
    pub first: u16,
    pub len: u16,
    /// The coordinates that it draws, in 1/1024 texel. The next band starts at `to`.
    pub from: i32,
    pub to: i32,
    /// Whether it is the margin of [`Texture::needs_margin`], all of which shows the first texel.
    pub is_margin: bool,
}

/// The bands across one direction of a texture.
#[derive(Clone)]
pub struct Bands {
    indices: Range<u16>,
    size: u16,
    /// Texels from one band's first to the next one's.
    pitch: u16,
    /// Filtered neighbours share a texel and meet at its centre, where it alone counts.
    overlap: u16,
    /// The width of the margin before the first band, in 1/1024 texel.
    margin: i32,
    margin_is_next: bool,
}

impl Bands {
    fn new(size: u16, most: u16, filter: Filter) -> Self {
        let (count, pitch, overlap) = if size <= most {
            (size.min(1), size, 0)
        } else {
            let overlap = u16::from(filter == Filter::Bilinear);
            (
                (size - overlap).div_ceil(most - overlap),
                most - overlap,
                overlap,
            )
        };
        Self {
            indices: 0..count,
            size,
            pitch,
            overlap,
            margin: 0,
            margin_is_next: false,
        }
    }
}

impl Iterator for Bands {
    type Item = Band;

    #[inline]
    fn next(&mut self) -> Option<Band> {
        if core::mem::take(&mut self.margin_is_next) {
            return Some(Band {
                first: 0,
                len: 1,
                from: 0,
                to: self.margin,
                is_margin: true,
            });
        }
        let first = self.indices.next()? * self.pitch;
        let len = (self.pitch + self.overlap).min(self.size - first);
        let seam = |texel: u16| i32::from(texel) * TEXEL + i32::from(self.overlap) * TEXEL / 2;
        Some(Band {
            first,
            len,
            from: if first == 0 { self.margin } else { seam(first) },
            to: match first + len == self.size {
                true => i32::from(self.size) * TEXEL,
                false => seam(first + self.pitch),
            },
            is_margin: false,
        })
    }
}

/// The columns and rows of all pieces, or of the one with this index.
pub fn split(texture: &Texture, filter: Filter, only: Option<u16>) -> [Bands; 2] {
    let (format, width, height) = (texture.format(), texture.width(), texture.height());
    let (most_columns, most_rows) = if texture.fits_tmem() || texture.area.is_empty() {
        (width, height)
    } else {
        let line = format.line_words(width + texture.skew());
        let longest = format.tmem_words() / LEAST_ROWS;
        match line <= longest {
            true => (width, (format.tmem_words() / line) as u16),
            // One texel is spare for a piece that starts in the middle of a byte.
            false => (
                (longest << format.word_shift()) as u16 - 1,
                LEAST_ROWS as u16,
            ),
        }
    };
    let mut columns = Bands::new(width, most_columns, filter);
    let mut rows = Bands::new(height, most_rows, filter);
    if let Some(index) = only {
        let across = columns.indices.end.max(1);
        for (bands, index) in [(&mut columns, index % across), (&mut rows, index / across)] {
            bands.indices = index..bands.indices.end.min(index.saturating_add(1));
        }
    }
    if texture.needs_margin(filter) && columns.indices.contains(&0) {
        (columns.margin, columns.margin_is_next) = (TEXEL / 2, true);
    }
    [columns, rows]
}

impl Texture<'_> {
    /// Whether the filter would blend the column to its left into its first half texel. That column
    /// comes with a 4-bit frame that starts inside a byte, and loading can replace it only where the
    /// CPU may read the texels. The half texel is then drawn by itself.
    #[inline(always)]
    pub(crate) fn needs_margin(&self, filter: Filter) -> bool {
        self.skew() != 0 && filter == Filter::Bilinear && self.constant_rows().is_none()
    }

    /// How many loads a blit of all of it takes.
    pub fn piece_count(&self, filter: Filter) -> u16 {
        let [columns, rows] = split(self, filter, None);
        columns.indices.end * rows.indices.end
    }
}
