//! Textures that are loaded while the program runs.

use rcp::{Buffer, Rgba32};

use crate::{Format, Texture};

const MAGIC: &[u8; 4] = b"TEX1";
const HEADER_BYTES: usize = 16;

/// The bytes are not what `assets::rom::texture` makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the file is not a texture: convert it in build.rs with assets::rom::texture")]
pub struct NotATexture;

/// A texture that owns its memory, and gives it back when it is dropped.
///
/// `let sky = TextureFile::new(n64::rom_file!("sky").load())?;`
pub struct TextureFile {
    header: TextureHeader,
    bytes: Buffer<u8>,
}

/// What a texture's file starts with. The palette follows, and then the texels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextureHeader {
    /// How the texels are stored.
    pub format: Format,
    /// Columns.
    pub width: u16,
    /// Rows.
    pub height: u16,
    /// See [`Texture::peak`].
    pub peak: Rgba32,
    /// See [`Texture::is_opaque`].
    pub opaque: bool,
}

impl TextureHeader {
    /// The file of a texture with this header.
    pub fn to_file(self, palette: &[u8], texels: &[u8]) -> alloc::vec::Vec<u8> {
        let mut file = MAGIC.to_vec();
        file.extend(
            [self.width, self.height]
                .map(u16::to_be_bytes)
                .as_flattened(),
        );
        file.extend(self.peak.bits().to_be_bytes());
        file.extend([self.format.code() as u8, self.opaque.into(), 0, 0]);
        file.extend(palette);
        file.resize(self.texels_offset(), 0);
        file.extend(texels);
        file
    }

    fn parse(file: &[u8]) -> Option<Self> {
        let &[w1, w0, h1, h0, r, g, b, a, code, opaque, ..] = file.strip_prefix(MAGIC)? else {
            return None;
        };
        Some(Self {
            format: (Format::ALL.into_iter()).find(|format| format.code() == u32::from(code))?,
            width: u16::from_be_bytes([w1, w0]),
            height: u16::from_be_bytes([h1, h0]),
            peak: Rgba32::new(r, g, b, a),
            opaque: opaque != 0,
        })
    }

    fn texels_offset(self) -> usize {
        HEADER_BYTES + 2 * self.format.palette_len()
    }
}

impl TextureFile {
    /// Takes the bytes of a file that `assets::rom::texture` made.
    pub fn new(mut bytes: Buffer<u8>) -> Result<Self, NotATexture> {
        let header = TextureHeader::parse(bytes.as_slice()).ok_or(NotATexture)?;
        let file = Self { header, bytes };
        file.checked().ok_or(NotATexture)?;
        Ok(file)
    }

    /// The texture, to draw with.
    pub fn texture(&self) -> Texture<'_> {
        self.checked().expect("`new` has checked it")
    }

    fn checked(&self) -> Option<Texture<'_>> {
        let Self { header, bytes } = self;
        let (format, start) = (header.format, header.texels_offset());
        let texels = bytes
            .region()
            .slice(start.min(bytes.len()), bytes.len().saturating_sub(start));
        let has_palette = format.palette_len() > 0 && start <= bytes.len();
        let palette = has_palette.then(|| bytes.region().slice(HEADER_BYTES, start - HEADER_BYTES));
        let (width, height, stride) = (header.width, header.height, format.row_bytes(header.width));
        let texture = Texture::new(format, width, height, stride, texels, palette).ok()?;
        Some(texture.with_peak(header.peak).with_opaque(header.opaque))
    }
}
