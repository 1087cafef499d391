//! Packing pixels into the RDP's texel formats.

use rcp::Rgba32;
use rdpq::{Format, MAX_TEXTURE_SIZE};

use crate::art::{Art, premultiply};
use crate::error::{Cause, Error};
use crate::palette::Palette;

/// A texture's bytes, as `rdpq::Texture::from_static` takes them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Encoded {
    /// How the texels are stored.
    pub format: Format,
    /// Columns.
    pub width: u16,
    /// Rows.
    pub height: u16,
    /// The rows, each starting on the next byte.
    pub texels: Vec<u8>,
    /// Big-endian RGBA16 colours; empty unless the format has a palette.
    pub palette: Vec<u8>,
}

impl Encoded {
    /// Every texel as the RDP widens it, row by row.
    pub fn decoded(&self) -> impl Iterator<Item = Rgba32> {
        let rows = self.texels.chunks(self.format.row_bytes(self.width));
        rows.flat_map(|row| {
            (0..self.width.into()).map(|x| self.format.decode(row, x, &self.palette))
        })
    }

    /// Whether every texel's alpha is 255.
    pub fn is_opaque(&self) -> bool {
        self.decoded().all(|texel| texel.a == 255)
    }

    /// The greatest value of each channel.
    pub fn peak(&self) -> Rgba32 {
        self.decoded()
            .fold(Rgba32::default(), |peak, Rgba32 { r, g, b, a }| {
                Rgba32::new(peak.r.max(r), peak.g.max(g), peak.b.max(b), peak.a.max(a))
            })
    }
}

impl Art {
    /// The bytes of this art in `format`, with a palette of its own for CI4 and CI8.
    pub fn encode(&self, format: Format) -> Result<Encoded, Error> {
        self.encode_as("generated art", format)
    }

    pub(crate) fn encode_as(&self, name: &str, format: Format) -> Result<Encoded, Error> {
        let (width, height, limit) = (self.width(), self.height(), MAX_TEXTURE_SIZE.into());
        if width.max(height) > limit || width.min(height) == 0 {
            return Err(self.error(
                name,
                Cause::Size {
                    width,
                    height,
                    limit,
                },
            ));
        }
        let palette = Palette::new(&self.image, format.palette_len());
        let mut texels = Vec::new();
        for row in self.image.rows() {
            let values: Vec<u32> = row.map(|pixel| texel(format, pixel.0, &palette)).collect();
            match format.bits() / 8 {
                0 => texels.extend(
                    (values.chunks(2)).map(|pair| (pair[0] << 4 | pair.get(1).unwrap_or(&0)) as u8),
                ),
                bytes => texels.extend(
                    (values.iter())
                        .flat_map(|value| value.to_be_bytes().into_iter().skip(4 - bytes)),
                ),
            }
        }
        Ok(Encoded {
            format,
            width: width as u16,
            height: height as u16,
            texels,
            palette: palette.bytes(),
        })
    }

    /// A warning, if something shows in this art and nothing in `encoded`.
    pub(crate) fn loss(&self, name: &str, encoded: &Encoded) -> Option<String> {
        let before = || self.image.pixels().map(|pixel| pixel.0);
        let after = || encoded.decoded().map(|texel| texel.bits().to_be_bytes());
        let is_lost = |shows: fn([u8; 4]) -> bool| before().any(shows) && !after().any(shows);
        let fate = if is_lost(|[.., alpha]| alpha > 0) {
            "invisible"
        } else if is_lost(|pixel| premultiply(pixel)[..3] != [0; 3]) {
            "black"
        } else {
            return None;
        };
        let (subject, format) = (self.source.as_deref().unwrap_or(name), encoded.format);
        Some(format!(
            "{subject}: it is too faint or dark for {format:?}, in which every pixel is {fate}: \
             use Rgba32, or Ia16 for grey"
        ))
    }

    pub(crate) fn error(&self, name: &str, cause: Cause) -> Error {
        cause.about(self.source.as_deref().unwrap_or(name))
    }
}

fn texel(format: Format, pixel @ [r, g, b, a]: [u8; 4], palette: &Palette) -> u32 {
    let narrow = |level: u8, bits: u32| (u32::from(level) * ((1 << bits) - 1) + 127) / 255;
    match format {
        // Cut, not rounded: the texel then adds just what the pixel would at 1/8.
        Format::Rgba16 => Rgba32::new(r, g, b, a).to_rgba16().bits().into(),
        Format::Rgba32 => u32::from_be_bytes(pixel),
        Format::I4 => narrow(luma(premultiply(pixel)), 4),
        Format::I8 => luma(premultiply(pixel)).into(),
        Format::Ia4 => narrow(luma(pixel), 3) << 1 | narrow(a, 1),
        Format::Ia8 => narrow(luma(pixel), 4) << 4 | narrow(a, 4),
        Format::Ia16 => u32::from(luma(pixel)) << 8 | u32::from(a),
        Format::Ci4 | Format::Ci8 => palette.index(pixel).into(),
    }
}

/// By the weights of BT.601, which sum to 256 here so that grey stays as it is.
pub(crate) fn luma(pixel: [u8; 4]) -> u8 {
    let [r, g, b, _] = pixel.map(u32::from);
    ((77 * r + 150 * g + 29 * b + 128) >> 8) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_format_that_leaves_nothing_to_see_gets_a_warning() {
        let (smoke, shadow, ember) = ([255, 255, 255, 100], [0, 0, 0, 255], [7, 3, 0, 255]);
        for (pixel, format, fate) in [
            (smoke, Format::Rgba16, Some("invisible")),
            (smoke, Format::Ci8, Some("invisible")),
            (smoke, Format::Ia4, Some("invisible")),
            (smoke, Format::Ia8, None),
            (shadow, Format::I8, Some("invisible")),
            (shadow, Format::Ci4, None),
            (ember, Format::Rgba16, Some("black")),
            (ember, Format::Rgba32, None),
            ([0; 4], Format::Ci4, None),
        ] {
            let art = Art::from_fn(2, 2, |_, _| pixel);
            let warning = art.loss("art", &art.encode(format).unwrap());
            let found = warning
                .as_ref()
                .and_then(|text| text.split("pixel is ").nth(1)?.split(':').next());
            assert_eq!(found, fate, "{pixel:?} in {format:?}");
        }
    }
}
