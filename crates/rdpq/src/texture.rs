//! Images that the RDP can sample.

use rcp::{Aligned, Rect, Region, Rgba32, Source, Surface};

use crate::format::Format;
use crate::target::ColorPixel;

/// The most texels that a texture has each way.
pub const MAX_TEXTURE_SIZE: u16 = 1024;

/// Memory that the RDP cannot read as a texture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum TextureError {
    /// A size or the stride is past [`MAX_TEXTURE_SIZE`].
    TooLarge,
    /// Rows would overlap or start inside a texel.
    Stride,
    /// The memory ends before the last texel.
    TooShort,
    /// The first texel starts at an address that is no multiple of its size.
    Misaligned,
    /// The palette does not go with the format.
    Palette,
}

impl TextureError {
    const fn message(self) -> &'static str {
        match self {
            Self::TooLarge => "a texture is at most 1024x1024, row padding included: split it",
            Self::Stride => "a texture's stride must be whole texels and hold a row: correct it",
            Self::TooShort => "a texture's memory is too short: check its size and format",
            Self::Misaligned => "a texture starts inside a texel: align its memory to 8 bytes",
            Self::Palette => {
                "CI4 takes an 8-aligned palette of 1 to 16 colours, CI8 of 1 to 256, others none"
            }
        }
    }
}

/// An image of up to 1024x1024 texels, or a part of one. It borrows its memory and is cheap to
/// copy. Keep constant ones in a `const`.
#[derive(Clone, Copy)]
pub struct Texture<'a> {
    pub(crate) texels: Region<'a>,
    /// Area, stride and format in one word, since each blit compares them with TMEM's.
    pub(crate) layout: u64,
    /// Counted from the 8-byte boundary at or before the first texel.
    pub(crate) area: Rect,
    pub(crate) stride_bytes: u16,
    format: Format,
    opaque: bool,
    peak: Rgba32,
    pub(crate) palette: Option<Region<'a>>,
    /// The texels and the palette, if the CPU may read them at any time.
    constant: Option<[&'static [u8]; 2]>,
}

/// The memory behind a [`Texture`].
#[derive(Clone, Copy)]
pub struct Storage<'a> {
    /// The whole image that it is a part of.
    pub texels: Region<'a>,
    /// The RGBA16 colours of an indexed one.
    pub palette: Option<Region<'a>>,
    /// Its texels, counted from the 8-byte boundary at or before the start of `texels`.
    pub area: Rect,
    /// From one row to the next.
    pub stride_bytes: u16,
}

impl<'a> Texture<'a> {
    /// Constant texels, each row starting on the next byte.
    ///
    /// # Panics
    /// With a [`TextureError`]; in a `const`, at compile time.
    #[track_caller]
    pub const fn from_static(
        format: Format,
        width: u16,
        height: u16,
        texels: &'static Aligned<[u8]>,
    ) -> Self {
        Self::constant(format, width, height, texels, None)
    }

    /// Constant CI4 or CI8 texels and their palette of big-endian RGBA16 colours.
    ///
    /// # Panics
    /// With a [`TextureError`]; in a `const`, at compile time.
    #[track_caller]
    pub const fn from_static_indexed(
        format: Format,
        width: u16,
        height: u16,
        texels: &'static Aligned<[u8]>,
        palette: &'static Aligned<[u8]>,
    ) -> Self {
        Self::constant(format, width, height, texels, Some(palette))
    }

    /// Texels in any memory, such as a [`rcp::Buffer`]'s, with a palette for CI4 and CI8.
    pub fn new(
        format: Format,
        width: u16,
        height: u16,
        stride_bytes: usize,
        texels: Region<'a>,
        palette: Option<Region<'a>>,
    ) -> Result<Self, TextureError> {
        let skipped_bits = texels.as_ptr().addr() % 8 * 8;
        if !skipped_bits.is_multiple_of(format.bits()) {
            return Err(TextureError::Misaligned);
        }
        if palette.is_some_and(|colors| !colors.as_ptr().addr().is_multiple_of(8)) {
            return Err(TextureError::Palette);
        }
        let area = Rect::new((skipped_bits / format.bits()) as u16, 0, width, height);
        Self::checked(format, area, stride_bytes, texels, palette)
    }

    #[track_caller]
    const fn constant(
        format: Format,
        width: u16,
        height: u16,
        texels: &'static Aligned<[u8]>,
        palette: Option<&'static Aligned<[u8]>>,
    ) -> Self {
        let (area, stride) = (Rect::new(0, 0, width, height), format.row_bytes(width));
        let (palette, colors): (_, &[u8]) = match palette {
            Some(colors) => (Some(Region::from_static(colors)), &colors.0),
            None => (None, &[]),
        };
        match Self::checked(format, area, stride, Region::from_static(texels), palette) {
            Ok(texture) => Self {
                constant: Some([&texels.0, colors]),
                ..texture
            },
            Err(error) => panic!("{}", error.message()),
        }
    }

    const fn checked(
        format: Format,
        area: Rect,
        stride_bytes: usize,
        texels: Region<'a>,
        palette: Option<Region<'a>>,
    ) -> Result<Self, TextureError> {
        let row_bytes = format.row_bytes(area.width);
        if area.right() > MAX_TEXTURE_SIZE as u32
            || area.height > MAX_TEXTURE_SIZE
            || stride_bytes > format.row_bytes(MAX_TEXTURE_SIZE)
        {
            return Err(TextureError::TooLarge);
        }
        if stride_bytes < row_bytes || !stride_bytes.is_multiple_of(format.row_bytes(1)) {
            return Err(TextureError::Stride);
        }
        if !area.is_empty() && texels.len() < (area.height as usize - 1) * stride_bytes + row_bytes
        {
            return Err(TextureError::TooShort);
        }
        let palette_suits = match &palette {
            Some(colors) => {
                let len = colors.len() / 2;
                len >= 1 && len <= format.palette_len()
            }
            None => format.palette_len() == 0,
        };
        if !palette_suits {
            return Err(TextureError::Palette);
        }
        Ok(Self {
            texels,
            layout: 0,
            area,
            stride_bytes: stride_bytes as u16,
            format,
            peak: Rgba32::WHITE,
            opaque: false,
            palette,
            constant: None,
        }
        .with_area(area))
    }

    #[inline]
    const fn with_area(self, area: Rect) -> Self {
        let place = (area.x as u64) << 11 | area.y as u64;
        let size = (area.width as u64) << 11 | area.height as u64;
        let storage = (self.stride_bytes as u64) << 4 | self.format as u64;
        let layout = storage << 44 | place << 22 | size;
        Self {
            area,
            layout,
            ..self
        }
    }

    /// The part inside `rect`: a frame of a sheet. Filtering stops at its edges.
    ///
    /// # Panics
    /// If `rect` leaves the texture.
    #[inline]
    #[track_caller]
    pub const fn sub(&self, rect: Rect) -> Self {
        assert!(
            rect.right() <= self.width() as u32 && rect.bottom() <= self.height() as u32,
            "the rectangle leaves its texture: check the sheet's layout"
        );
        let (x, y) = (self.area.x + rect.x, self.area.y + rect.y);
        self.with_area(Rect::new(x, y, rect.width, rect.height))
    }

    /// Whether it is a 4-bit frame that starts on an odd column.
    #[inline]
    pub const fn starts_inside_byte(&self) -> bool {
        self.skew() != 0
    }

    /// Where the texels are, for code that writes its own load commands.
    #[inline]
    pub const fn storage(&self) -> Storage<'a> {
        Storage {
            texels: self.texels,
            palette: self.palette,
            area: self.area,
            stride_bytes: self.stride_bytes,
        }
    }

    /// Records that no texel's channel exceeds `peak`'s.
    pub const fn with_peak(self, peak: Rgba32) -> Self {
        Self { peak, ..self }
    }

    /// Records whether every texel's alpha is 255.
    pub const fn with_opaque(self, opaque: bool) -> Self {
        Self { opaque, ..self }
    }

    /// With the peak and opacity of just these texels, if it is constant: for a frame of a sheet.
    /// It reads them all, so do it once.
    pub fn measured(self) -> Self {
        if self.constant.is_none() {
            return self;
        }
        let (x, width) = (self.area.x - self.skew(), self.width() + self.skew());
        let sampled = self.with_area(Rect {
            x,
            width,
            ..self.area
        });
        let (mut peak, mut opaque) = (Rgba32::default(), true);
        for y in 0..sampled.height() {
            for Rgba32 { r, g, b, a } in (0..sampled.width()).filter_map(|x| sampled.texel(x, y)) {
                peak = Rgba32::new(peak.r.max(r), peak.g.max(g), peak.b.max(b), peak.a.max(a));
                opaque &= a == 255;
            }
        }
        Self {
            peak,
            opaque,
            ..self
        }
    }

    /// Whether every texel's alpha is known to be 255.
    #[inline]
    pub const fn is_opaque(&self) -> bool {
        self.opaque
    }

    /// An upper bound of each channel, also under filtering: white unless one was recorded.
    #[inline]
    pub const fn peak(&self) -> Rgba32 {
        self.peak
    }

    /// Columns.
    #[inline]
    pub const fn width(&self) -> u16 {
        self.area.width
    }

    /// Rows.
    #[inline]
    pub const fn height(&self) -> u16 {
        self.area.height
    }

    /// How texels are stored.
    #[inline]
    pub const fn format(&self) -> Format {
        self.format
    }

    /// For a constant texture: each row's bytes, from the one that holds its first texel.
    pub(crate) fn constant_rows(&self) -> Option<impl Iterator<Item = &'static [u8]>> {
        let [texels, _] = self.constant?;
        let left = usize::from(self.area.x) * self.format.bits() / 8;
        let rows = texels
            .chunks(self.stride_bytes.into())
            .skip(self.area.y.into());
        Some(rows.take(self.height().into()).map(move |row| &row[left..]))
    }

    /// A texel as the RDP widens it. `None` outside the texture, and for any but a constant
    /// one, whose memory the RCP may be writing.
    pub fn texel(&self, x: u16, y: u16) -> Option<Rgba32> {
        let [texels, palette] =
            (self.constant).filter(|_| x < self.width() && y < self.height())?;
        let row = &texels[usize::from(self.area.y + y) * usize::from(self.stride_bytes)..];
        Some(self.format.decode(row, (self.area.x + x).into(), palette))
    }
}

/// # Panics
/// If the image is larger than [`MAX_TEXTURE_SIZE`].
impl<'a, P: ColorPixel> From<Source<'a, P>> for Texture<'a> {
    #[track_caller]
    fn from(image: Source<'a, P>) -> Self {
        let (width, height, stride) = (image.width(), image.height(), image.stride_bytes());
        match Self::new(P::FORMAT, width, height, stride, image.region(), None) {
            Ok(texture) => texture,
            Err(error) => panic!("{error}"),
        }
    }
}

/// # Panics
/// If the surface is larger than [`MAX_TEXTURE_SIZE`].
impl<'a, P: ColorPixel> From<&'a Surface<P>> for Texture<'a> {
    #[track_caller]
    fn from(surface: &'a Surface<P>) -> Self {
        surface.source().into()
    }
}

/// The [`Texture`] that the build script saved under this name with `glow64-assets`.
///
/// `const FLARE: Texture = include_texture!("flare");`
#[macro_export]
macro_rules! include_texture {
    ($name:literal) => {{
        use $crate::texture_parts::*;
        include!(concat!(env!("OUT_DIR"), "/", $name, ".texture.rs"))
    }};
}
