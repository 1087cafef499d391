//! A contact sheet or an animation of a ROM's frames.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use image::{Rgb, RgbImage, imageops};

const GAP: u32 = 2;
const BACKGROUND: Rgb<u8> = Rgb([32, 32, 32]);
/// How a frame's palette is chosen, from 1 (slowest and best) to 30 (fastest).
const QUANTIZER_SPEED: i32 = 5;
const MAX_PIXELS: u64 = 1 << 28;

/// One or more pictures of one size.
pub struct Reel {
    frames: Vec<RgbImage>,
}

impl Reel {
    /// Loads PNG files, and the PNG files in folders, where `shot9` comes before `shot10`.
    ///
    /// `count` keeps that many, evenly spaced, and `shrink` divides their sides.
    pub fn load(inputs: &[PathBuf], count: Option<usize>, shrink: u32) -> Result<Self> {
        let listed: Result<Vec<_>> = inputs.iter().map(|input| pictures_in(input)).collect();
        let paths = listed?.concat();
        ensure!(
            !paths.is_empty(),
            "there are no PNG files: save some with `glow64 run --frames`"
        );
        let count = count.unwrap_or(paths.len()).clamp(1, paths.len());
        let picked = (0..count).map(|index| &paths[(2 * index + 1) * paths.len() / (2 * count)]);

        let mut frames = Vec::new();
        let mut size = None;
        for path in picked {
            let image =
                image::open(path).with_context(|| format!("cannot read {}", path.display()))?;
            let (width, height) = *size.get_or_insert((image.width(), image.height()));
            ensure!(
                (image.width(), image.height()) == (width, height),
                "{} is not {width}x{height} like the frames before it",
                path.display()
            );
            let (width, height) = (width.div_ceil(shrink), height.div_ceil(shrink));
            ensure!(
                u64::from(width) * u64::from(height) * count as u64 <= MAX_PIXELS,
                "the frames are over the limit of {MAX_PIXELS} pixels: use --count or --shrink"
            );
            frames.push(imageops::thumbnail(&image.into_rgb8(), width, height));
        }
        Ok(Self { frames })
    }

    /// The frames in a grid, row by row.
    pub fn to_sheet(&self, columns: u32) -> RgbImage {
        let count = self.frames.len() as u32;
        let columns = columns.clamp(1, count);
        let (width, height) = self.frames[0].dimensions();
        let (step_x, step_y) = (width + GAP, height + GAP);
        let rows = count.div_ceil(columns);
        let mut sheet =
            RgbImage::from_pixel(columns * step_x - GAP, rows * step_y - GAP, BACKGROUND);
        for (index, frame) in (0..).zip(&self.frames) {
            let (x, y) = (index % columns * step_x, index / columns * step_y);
            imageops::replace(&mut sheet, frame, x.into(), y.into());
        }
        sheet
    }

    /// A looping GIF, with a palette for each frame.
    pub fn to_gif(&self, frames_per_second: u16) -> Result<Vec<u8>> {
        let side = |length| u16::try_from(length).context("a GIF's side is at most 65535 pixels");
        let (width, height) = (
            side(self.frames[0].width())?,
            side(self.frames[0].height())?,
        );
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        for image in &self.frames {
            let mut frame = gif::Frame::from_rgb_speed(width, height, image, QUANTIZER_SPEED);
            frame.delay = (100.0 / f32::from(frames_per_second)).round() as u16;
            encoder.write_frame(&frame)?;
        }
        Ok(encoder.into_inner()?)
    }
}

fn pictures_in(input: &Path) -> Result<Vec<PathBuf>> {
    if !input.is_dir() {
        return Ok(vec![input.into()]);
    }
    let entries =
        fs::read_dir(input).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> =
        entries.with_context(|| format!("cannot read {}", input.display()))?;
    paths.retain(|path| {
        path.extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case("png"))
    });
    paths.sort_by_cached_key(|path| {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
        (stem.to_owned(), name.len(), path.clone())
    });
    Ok(paths)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files;

    /// Twelve 4x2 frames, each as grey as its number.
    fn numbered_frames() -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        for number in 0..12 {
            let image = RgbImage::from_pixel(4, 2, Rgb([number; 3]));
            files::write_png(&folder.path().join(format!("shot{number}.png")), &image).unwrap();
        }
        folder
    }

    #[test]
    fn a_sheet_has_evenly_spaced_frames_in_the_order_of_their_numbers() {
        let folder = numbered_frames();
        let sheet = Reel::load(&[folder.path().into()], Some(4), 2)
            .unwrap()
            .to_sheet(2);
        assert_eq!(sheet.dimensions(), (6, 4));
        assert_eq!(
            [(0, 0), (4, 0), (0, 3), (4, 3)].map(|at| sheet[at][0]),
            [1, 4, 7, 10]
        );
    }

    #[test]
    fn a_gif_has_every_frame_at_the_chosen_rate() {
        let folder = numbered_frames();
        let gif = Reel::load(&[folder.path().into()], None, 1)
            .unwrap()
            .to_gif(20)
            .unwrap();
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let frames = options
            .read_info(&gif[..])
            .unwrap()
            .into_iter()
            .map(Result::unwrap);
        assert!(
            frames
                .map(|frame| (frame.buffer[0], frame.delay))
                .eq((0..12).map(|grey| (grey, 5)))
        );
    }

    #[test]
    fn a_frame_of_another_size_is_named() {
        let folder = numbered_frames();
        files::write_png(&folder.path().join("wide.png"), &RgbImage::new(8, 2)).unwrap();
        let error = Reel::load(&[folder.path().into()], None, 1).err().unwrap();
        assert!(error.to_string().contains("wide.png is not 4x2"), "{error}");
    }
}
