//! Loading texels and palettes into the RDP's 4 KiB of texture memory.

use alloc::vec::Vec;

use rcp::{Rect, Region};

use crate::command::{self, op, set_tile, tile_area};
use crate::format::Format;
use crate::recorder::Rdpq;
use crate::stream::{EVERYTHING, TILES};
use crate::texture::Texture;

const DRAW_TILE: u32 = 0;
const EDGE_TILE: u32 = 5;
const PALETTE_TILE: u32 = 6;
const LOAD_TILE: u32 = 7;
/// TMEM's size in 8-byte words.
const WORDS: u32 = 512;
const CLAMP: u32 = 1 << 9;
const MIRROR: u32 = 1 << 8;
/// SET_TILE's bits for clamping both ways.
pub(crate) const CLAMPED: u32 = CLAMP << 10 | CLAMP;

/// What lies beyond a texture's edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wrap {
    /// The edge texel.
    #[default]
    Clamp,
    /// The texture again. Its size that way must be a power of two.
    Repeat,
    /// Its mirror image. Its size that way must be a power of two.
    Mirror,
}

/// The options of [`Rdpq::tex_upload`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TexParms {
    /// Left and right.
    pub s: Wrap,
    /// Above and below.
    pub t: Wrap,
}

/// A texture that cannot be in TMEM as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UploadError {
    /// It is empty or too large.
    #[error(
        "a {width}x{height} {format:?} texture does not suit TMEM, which holds 1 to 4096 bytes \
         (2048 for CI4 and CI8): shrink it, use a smaller format, or draw it with tex_blit"
    )]
    Size {
        /// The texture's width.
        width: u16,
        /// The texture's height.
        height: u16,
        /// The texture's format.
        format: Format,
    },
    /// It cannot repeat.
    #[error(
        "a texture repeats only if its size is a power of two and, with 4 bits a texel, it \
         starts on an even column: resize it or clamp"
    )]
    Wrap,
}

impl Format {
    /// Words of TMEM for rows of texels. Palettes and the second half of each RGBA32 texel take
    /// its upper half.
    #[inline]
    pub(crate) const fn tmem_words(self) -> u32 {
        match self {
            Self::Rgba32 | Self::Ci4 | Self::Ci8 => WORDS / 2,
            _ => WORDS,
        }
    }

    /// The log2 of the texels in one of those words.
    #[inline]
    pub(crate) const fn word_shift(self) -> u32 {
        match self.bits() {
            4 => 4,
            8 => 3,
            _ => 2,
        }
    }

    /// Words in a row of `width` texels.
    #[inline]
    pub(crate) const fn line_words(self, width: u16) -> u32 {
        (width as u32 + (1 << self.word_shift()) - 1) >> self.word_shift()
    }
}

impl Texture<'_> {
    /// Whether one load brings all of it into TMEM, as triangles and
    /// [`Rdpq::texture_rectangle`] need.
    #[inline]
    pub const fn fits_tmem(&self) -> bool {
        let line = self.format().line_words(self.width() + self.skew());
        !self.area.is_empty() && line * self.height() as u32 <= self.format().tmem_words()
    }

    /// Texels that a load brings in before the first, since it moves whole bytes.
    #[inline]
    pub(crate) const fn skew(&self) -> u16 {
        if self.format().bits() == 4 {
            self.area.x & 1
        } else {
            0
        }
    }
}

/// Identifies what was loaded, so that it is not loaded twice. The default matches no texture.
#[derive(Clone, Copy, Default)]
struct Load {
    layout: u64,
    texels: usize,
    wrapping: u32,
    palette: (usize, usize),
}

impl Load {
    fn of(texture: &Texture, wrapping: u32) -> Self {
        Self {
            layout: texture.layout,
            texels: texture.texels.as_ptr().addr(),
            wrapping,
            palette: texture.palette.as_ref().map_or((0, 0), identity),
        }
    }

    #[inline(always)]
    fn is(&self, texture: &Texture, wrapping: u32) -> bool {
        self.layout == texture.layout
            && self.texels == texture.texels.as_ptr().addr()
            && self.wrapping == wrapping
            && (texture.palette.as_ref()).is_none_or(|colors| self.palette == identity(colors))
    }
}

#[inline]
fn identity(palette: &Region) -> (usize, usize) {
    (palette.as_ptr().addr(), palette.len())
}

/// What TMEM holds.
#[derive(Default)]
pub(crate) struct Tmem<'a> {
    resident: Load,
    upload: Option<(Texture<'a>, u32)>,
    /// The upload's format and origin, while no blit has displaced it.
    upload_in_place: Option<(Format, i32)>,
}

impl Tmem<'_> {
    pub fn forget(&mut self) {
        self.resident = Load::default();
        self.upload_in_place = None;
    }
}

impl<'a> Rdpq<'_, 'a> {
    /// Chooses the texture of [`Rdpq::texture_rectangle`] and [`Rdpq::triangle`]. It is loaded
    /// once, and again only after a blit of another texture.
    pub fn tex_upload(
        &mut self,
        texture: &Texture<'a>,
        parms: TexParms,
    ) -> Result<(), UploadError> {
        let (width, height) = (texture.width(), texture.height());
        if !texture.fits_tmem() {
            let format = texture.format();
            return Err(UploadError::Size {
                width,
                height,
                format,
            });
        }
        if parms.s != Wrap::Clamp && texture.skew() != 0 {
            return Err(UploadError::Wrap);
        }
        let wrapping = wrap_bits(parms.t, height)? << 10 | wrap_bits(parms.s, width)?;
        self.tmem.upload = Some((*texture, wrapping));
        self.displace_upload();
        Ok(())
    }

    #[inline]
    fn displace_upload(&mut self) {
        self.tmem.upload_in_place = None;
        self.prepared = self.prepared.stamping(false);
    }

    /// The uploaded texture and its wrapping.
    #[inline]
    #[track_caller]
    pub(crate) fn upload(&self) -> &(Texture<'a>, u32) {
        (self.tmem.upload.as_ref())
            .expect("there is no texture: call tex_upload, or use a combiner without Tex0")
    }

    /// Makes sure that the uploaded texture is in TMEM. Tells its format and the column at which TMEM starts.
    #[inline]
    #[track_caller]
    pub(crate) fn restore_upload(&mut self) -> (Format, i32) {
        match self.tmem.upload_in_place {
            Some(in_place) => in_place,
            None => self.load_upload(),
        }
    }

    #[inline(never)]
    #[track_caller]
    fn load_upload(&mut self) -> (Format, i32) {
        let (texture, wrapping) = *self.upload();
        self.load(&texture, wrapping);
        let in_place = (texture.format(), -i32::from(texture.skew()));
        *self.tmem.upload_in_place.insert(in_place)
    }

    /// Whether TMEM holds just what [`Rdpq::load`] would bring.
    #[inline(always)]
    pub(crate) fn is_resident(&self, texture: &Texture, wrapping: u32) -> bool {
        self.tmem.resident.is(texture, wrapping)
    }

    /// Loads `texture`, which must fit TMEM, unless it is there already.
    #[inline(never)]
    #[rcp::hot(sprite)]
    pub(crate) fn load(&mut self, texture: &Texture<'a>, wrapping: u32) {
        if self.is_resident(texture, wrapping) {
            return;
        }
        let before = core::mem::replace(&mut self.tmem.resident, Load::of(texture, wrapping));
        self.displace_upload();
        self.stream.sync(EVERYTHING);
        if let Some(palette) = &texture.palette
            && before.palette != identity(palette)
        {
            self.load_palette(palette);
        }

        let (format, area) = (texture.format(), texture.area);
        let width = area.width + texture.skew();
        let line = format.line_words(width);
        // Loading from a 4-bit image hangs the RDP, so pairs of those go as bytes.
        let (carrier, source) = match format.bits() {
            4 => (
                Format::I8,
                Rect::new(area.x / 2, area.y, width.div_ceil(2), area.height),
            ),
            8 => (Format::I8, area),
            _ => (format, area),
        };
        let stride = texture.stride_bytes >> (carrier.bits() / 16);
        let address = self.stream.lend(texture.texels);
        let image = command::image(op::SET_TEXTURE_IMAGE, carrier.code(), stride, address);
        let extent = Rect::new(0, 0, width, area.height);
        let commands = [
            // A long row from an address that is not 8-aligned can hang the RDP.
            image & !7,
            set_tile(LOAD_TILE, carrier.code(), line, 0, 0),
            tile_area(op::LOAD_TILE, LOAD_TILE, source),
            set_tile(DRAW_TILE, format.code(), line, 0, wrapping),
            tile_area(op::SET_TILE_SIZE, DRAW_TILE, extent),
        ];
        self.stream.push_using(TILES, &commands);
        if texture.skew() != 0 {
            self.repeat_left_edge(texture, line);
        }
    }

    /// A 4-bit frame on an odd column is loaded with the column to its left, which the filter would
    /// blend in. This loads the first word of each row again, with the frame's own edge there.
    #[cold]
    fn repeat_left_edge(&mut self, texture: &Texture<'a>, line: u32) {
        let Some(rows) = texture.constant_rows() else {
            return;
        };
        let first_word = |row: &[u8]| {
            let mut word = [0; 8];
            word.iter_mut().zip(row).for_each(|(to, from)| *to = *from);
            word[0] = (word[0] & 0xF) * 0x11;
            word
        };
        let words: Vec<_> = rows.map(first_word).collect();
        let address = self.stream.embed(words.as_flattened());
        let commands = [
            command::image(op::SET_TEXTURE_IMAGE, Format::I8.code(), 8, address),
            set_tile(EDGE_TILE, Format::I8.code(), line, 0, 0),
            tile_area(
                op::LOAD_TILE,
                EDGE_TILE,
                Rect::new(0, 0, 8, texture.height()),
            ),
        ];
        self.stream.push_using(TILES, &commands);
    }

    fn load_palette(&mut self, palette: &Region<'a>) {
        let colors = Rect::new(0, 0, palette.len() as u16 / 2, 1);
        let address = self.stream.lend(*palette);
        let commands = [
            command::image(
                op::SET_TEXTURE_IMAGE,
                Format::Rgba16.code(),
                colors.width,
                address,
            ),
            set_tile(PALETTE_TILE, Format::I4.code(), 0, WORDS / 2, 0),
            tile_area(op::LOAD_TLUT, PALETTE_TILE, colors),
        ];
        self.stream.push_using(TILES, &commands);
    }
}

/// SET_TILE's ten bits for one direction.
fn wrap_bits(wrap: Wrap, size: u16) -> Result<u32, UploadError> {
    match wrap {
        Wrap::Clamp => Ok(CLAMP),
        _ if !size.is_power_of_two() => Err(UploadError::Wrap),
        Wrap::Repeat => Ok(size.ilog2() << 4),
        Wrap::Mirror => Ok(MIRROR | size.ilog2() << 4),
    }
}
