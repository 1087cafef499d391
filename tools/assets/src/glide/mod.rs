//! Textures for the Voodoo: Glide's `.3df` files, with mipmaps.

mod ncc;

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use crate::art::Art;
use crate::encode::luma;
use crate::error::{Cause, Error};
use crate::palette::mean_colors;
use crate::save::check_name;
use ncc::Ncc;

/// The most texels each way in a texture for the Voodoo.
pub const MAX_GLIDE_SIZE: u32 = 256;

/// The Voodoo's texture formats. Those without alpha ignore the picture's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GlideFormat {
    /// Eight bits of colour.
    Rgb332,
    /// Eight bits, through a table of 16 greys and 16 hues that is fitted to the picture.
    Yiq422,
    /// The picture's alpha, or its grey if it is all opaque.
    Alpha8,
    /// Grey.
    Intensity8,
    /// Four bits each of alpha and grey.
    AlphaIntensity44,
    /// 256 colours that are chosen for the picture.
    Palette8,
    /// Alpha and `Rgb332`.
    Argb8332,
    /// Alpha and `Yiq422`.
    Ayiq8422,
    /// Opaque colour.
    Rgb565,
    /// Colour with holes where alpha is under 128.
    Argb1555,
    /// Translucent colour.
    Argb4444,
    /// Alpha and grey.
    AlphaIntensity88,
    /// Alpha and `Palette8`.
    AlphaPalette88,
}

impl GlideFormat {
    /// Its name in a file, and the bytes of a texel.
    fn name_and_bytes(self) -> (&'static str, usize) {
        match self {
            Self::Rgb332 => ("rgb332", 1),
            Self::Yiq422 => ("yiq", 1),
            Self::Alpha8 => ("a8", 1),
            Self::Intensity8 => ("i8", 1),
            Self::AlphaIntensity44 => ("ai44", 1),
            Self::Palette8 => ("p8", 1),
            Self::Argb8332 => ("argb8332", 2),
            Self::Ayiq8422 => ("ayiq8422", 2),
            Self::Rgb565 => ("rgb565", 2),
            Self::Argb1555 => ("argb1555", 2),
            Self::Argb4444 => ("argb4444", 2),
            Self::AlphaIntensity88 => ("ai88", 2),
            Self::AlphaPalette88 => ("ap88", 2),
        }
    }

    /// A format of one byte is the low byte of its sibling with alpha.
    fn texel(self, [r, g, b, a]: [u8; 4], table: &mut Table) -> u16 {
        let grey = luma([r, g, b, a]);
        let fields: &[(u8, u32)] = match self {
            Self::Rgb332 | Self::Argb8332 => &[(a, 8), (r, 3), (g, 3), (b, 2)],
            Self::Alpha8 => &[(a, 8)],
            Self::Intensity8 | Self::AlphaIntensity88 => &[(a, 8), (grey, 8)],
            Self::AlphaIntensity44 => &[(a, 4), (grey, 4)],
            Self::Rgb565 => &[(r, 5), (g, 6), (b, 5)],
            Self::Argb1555 => &[(a, 1), (r, 5), (g, 5), (b, 5)],
            Self::Argb4444 => &[(a, 4), (r, 4), (g, 4), (b, 4)],
            Self::Yiq422 | Self::Ayiq8422 | Self::Palette8 | Self::AlphaPalette88 => {
                &[(a, 8), (table.index([r, g, b]), 8)]
            }
        };
        fields.iter().fold(0, |texel, &(level, bits)| {
            (texel << bits) + (u16::from(level) * ((1 << bits) - 1) + 127) / 255
        })
    }
}

/// The place in `colors` of the one most like `color`.
fn nearest(colors: &[[u8; 3]], color: [u8; 3]) -> usize {
    let distance = |&index: &usize| -> u32 {
        let pairs = colors[index].into_iter().zip(color);
        pairs.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    (0..colors.len()).min_by_key(distance).unwrap_or(0)
}

/// The colours that a format's texels refer to, if they do.
#[derive(Default)]
struct Table {
    /// As the file holds it.
    bytes: Vec<u8>,
    colors: Vec<[u8; 3]>,
    found: BTreeMap<[u8; 3], u8>,
}

impl Table {
    fn new(format: GlideFormat, levels: &[Art]) -> Self {
        use GlideFormat::*;
        let colors_of = |levels: &[Art], most| {
            let mut counts = BTreeMap::new();
            for pixel in levels.iter().flat_map(|level| level.image.pixels()) {
                *counts.entry([pixel[0], pixel[1], pixel[2]]).or_default() += 1;
            }
            mean_colors(counts, most)
        };
        let (bytes, colors) = match format {
            Palette8 | AlphaPalette88 => {
                // The largest level chooses first, so that a picture of 256 colours stays exact.
                let mut colors = colors_of(&levels[..1], 256);
                if colors.len() < 256 {
                    colors.extend(colors_of(&levels[1..], 256 - colors.len()));
                }
                let mut colors: Vec<_> = colors.into_iter().map(|(color, _)| color).collect();
                colors.resize(256, [0; 3]);
                (
                    colors.iter().flat_map(|&[r, g, b]| [0, r, g, b]).collect(),
                    colors,
                )
            }
            Yiq422 | Ayiq8422 => {
                let table = Ncc::fit(&colors_of(levels, 256));
                (table.bytes(), table.colors())
            }
            _ => return Self::default(),
        };
        Self {
            bytes,
            colors,
            found: BTreeMap::new(),
        }
    }

    fn index(&mut self, color: [u8; 3]) -> u8 {
        *self
            .found
            .entry(color)
            .or_insert_with(|| nearest(&self.colors, color) as u8)
    }
}

impl Art {
    /// The bytes of a `.3df` file with every mipmap level, for `gu3dfLoad` or `glide::TextureFile`.
    /// Messages call it `name`.
    pub fn to_3df(&self, name: &str, format: GlideFormat) -> Result<Vec<u8>, Error> {
        let (width, height) = (self.width(), self.height());
        let (long, short) = (width.max(height), width.min(height));
        let are_powers = long.is_power_of_two() && short.is_power_of_two();
        if !are_powers || long > MAX_GLIDE_SIZE || long / short > 8 {
            return Err(self.error(name, Cause::GlideSize { width, height }));
        }
        let halved = |times: u32| {
            self.clone()
                .shrunk_to((width >> times).max(1), (height >> times).max(1))
        };
        let levels: Vec<Art> = (0..=long.ilog2()).map(halved).collect();
        let mut table = Table::new(format, &levels);

        let (format_name, bytes) = format.name_and_bytes();
        let (across, down) = (width / short, height / short);
        let header = format!(
            "3df v1.1\n{format_name}\nlod range: 1 {long}\naspect ratio: {across} {down}\n"
        );
        let mut file = [header.as_bytes(), &table.bytes].concat();
        let format = match format {
            GlideFormat::Alpha8 if self.image.pixels().all(|pixel| pixel[3] == 255) => {
                GlideFormat::Intensity8
            }
            format => format,
        };
        for pixel in levels.iter().flat_map(|level| level.image.pixels()) {
            file.extend(&format.texel(pixel.0, &mut table).to_be_bytes()[2 - bytes..]);
        }
        Ok(file)
    }

    /// From a build script: saves it for `glide::include_texture!(name)`.
    pub fn save_3df(&self, name: &str, format: GlideFormat) -> Result<(), Error> {
        let failed = |cause| self.error(name, cause);
        check_name(name).map_err(failed)?;
        let folder = env::var_os("OUT_DIR").ok_or_else(|| failed(Cause::NoOutDir))?;
        let path = Path::new(&folder).join(format!("{name}.3df"));
        fs::write(path, self.to_3df(name, format)?).map_err(|error| failed(Cause::Write(error)))
    }
}
