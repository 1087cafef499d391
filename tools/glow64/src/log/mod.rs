//! What a ROM says over ISViewer, and what the emulator says about the ROM.

#[cfg(test)]
mod tests;

use anyhow::{Context, Result, bail, ensure};
use image::{Rgb, RgbImage};

use crate::files;

const MAX_FRAME_SIDE: u32 = 4096;
const ARES_NOTICES: [&str; 4] = [
    "[unusual]",
    "[unhandled]",
    "[unimplemented]",
    "[unverified]",
];
const CEN64_UNIMPLEMENTED: &str = "Unimplemented instruction";
/// ares's words for states that a console does not recover from, and for having no RDP.
const FATAL: [&str; 3] = ["RDP crashed", "CPU frozen", "No RDP rendering support"];
/// How libdragon begins its crash reports.
const LIBDRAGON_CRASHES: [&str; 3] = [
    "ASSERTION FAILED: ",
    "RSP CRASH | ",
    "******* CPU EXCEPTION",
];

/// A picture that the ROM dumped with `@frame`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// Letters, digits, `_`, `-` and `.`, so that it can name a file.
    pub name: String,
    /// Pixels in a row.
    pub width: u32,
    /// Rows.
    pub height: u32,
    /// RGBA5551, row by row.
    pub pixels: Vec<u16>,
}

impl Frame {
    /// The picture with each channel widened to 8 bits by repeating its top bits.
    pub fn to_image(&self) -> RgbImage {
        RgbImage::from_fn(self.width, self.height, |x, y| {
            let pixel = self.pixels[(y * self.width + x) as usize];
            let channels = [11, 6, 1].map(|shift| (pixel >> shift & 31) as u8);
            Rgb(channels.map(|channel| channel << 3 | channel >> 2))
        })
    }

    fn begin(header: &str) -> Result<Self> {
        let fields: Vec<&str> = header.split_whitespace().collect();
        let [name, width, height] = fields[..] else {
            bail!("want NAME WIDTH HEIGHT")
        };
        ensure!(
            files::is_plain_name(name),
            "a name is made of letters, digits, `_`, `-` and `.`"
        );
        let side = |text: &str| {
            let side = text.parse().ok();
            side.filter(|side| (1..=MAX_FRAME_SIDE).contains(side))
                .with_context(|| format!("a side is from 1 to {MAX_FRAME_SIDE} pixels"))
        };
        Ok(Self {
            name: name.into(),
            width: side(width)?,
            height: side(height)?,
            pixels: Vec::new(),
        })
    }

    fn add_row(&mut self, hex: &str) -> Result<()> {
        ensure!(
            hex.len() == 4 * self.width as usize && hex.bytes().all(|b| b.is_ascii_hexdigit()),
            "want four hex digits for each of {} pixels",
            self.width
        );
        for start in (0..hex.len()).step_by(4) {
            self.pixels
                .push(u16::from_str_radix(&hex[start..][..4], 16)?);
        }
        Ok(())
    }
}

/// A figure that the ROM reported with `@bench`.
#[derive(Clone, Debug, PartialEq)]
pub struct Measurement {
    /// What was measured.
    pub name: String,
    /// The figure.
    pub value: f64,
    /// Its unit.
    pub unit: String,
}

impl Measurement {
    fn parse(row: &str) -> Result<Self> {
        let fields: Vec<&str> = row.split(',').map(str::trim).collect();
        let [name, value, unit] = fields[..] else {
            bail!("want name,value,unit")
        };
        let value = value.parse().ok().filter(|value: &f64| value.is_finite());
        Ok(Self {
            name: name.into(),
            value: value.context("the value is not a number")?,
            unit: unit.into(),
        })
    }
}

/// Everything that was said during a run.
#[derive(Debug, Default)]
pub struct Log {
    /// Every line but the rows of frames, the blocks of saves, and cen64's repeats of an unimplemented instruction.
    pub lines: Vec<String>,
    /// The complete `@frame`s.
    pub frames: Vec<Frame>,
    /// The `@bench` rows.
    pub measurements: Vec<Measurement>,
    /// The status given by `@exit`.
    pub exit: Option<u8>,
    /// The text of the first `@panic`, libdragon's crash report, or ares's report that the console has hung.
    pub crash: Option<String>,
    /// ares's reports of a missing cache write-back or invalidation.
    pub cache_warnings: Vec<String>,
    /// How often cen64 met an instruction that it lacks, and skipped it.
    pub unimplemented_instructions: usize,
    /// Lines that start like the protocol's and break its rules.
    pub malformed: Vec<String>,
    /// The number and the bytes of the EEPROM's block that the last `@save` gave.
    pub saved: Option<(u8, [u8; 8])>,
    /// The frame whose rows are still arriving.
    unfinished: Option<Frame>,
}

impl Log {
    /// Takes in one line of the emulator's output.
    pub fn push(&mut self, line: &str) {
        let line = without_colours(line.trim_end());
        if line.contains(CEN64_UNIMPLEMENTED) {
            self.unimplemented_instructions += 1;
            if self.unimplemented_instructions > 1 && self.lines.contains(&line) {
                return;
            }
        }
        self.note_trouble(&line);
        let (keyword, rest) = line.split_once(' ').unwrap_or((&line, ""));
        if let Err(error) = self.interpret(keyword, rest) {
            self.malformed.push(format!("`{line:.60}`: {error}"));
        }
        if !matches!(keyword, "@row" | "@save") && !line.is_empty() {
            self.lines.push(line);
        }
    }

    /// Whether any line holds `text`.
    pub fn contains(&self, text: &str) -> bool {
        self.lines.iter().any(|line| line.contains(text))
    }

    /// What follows `prefix` in the last line that starts with it.
    pub fn value(&self, prefix: &str) -> Option<&str> {
        let mut lines = self.lines.iter().rev();
        lines.find_map(|line| line.strip_prefix(prefix))
    }

    /// The last frame of that name.
    pub fn frame(&self, name: &str) -> Option<&Frame> {
        self.frames.iter().rfind(|frame| frame.name == name)
    }

    fn note_trouble(&mut self, line: &str) {
        let is_notice = ARES_NOTICES.iter().any(|tag| line.contains(tag));
        let from_ares = is_notice || line.starts_with("Vulkan");
        let is_fatal = from_ares && FATAL.iter().any(|words| line.contains(words));
        if is_fatal
            || LIBDRAGON_CRASHES
                .iter()
                .any(|start| line.starts_with(start))
        {
            self.crash.get_or_insert_with(|| line.into());
        } else if is_notice && line.to_ascii_lowercase().contains("cache") {
            self.cache_warnings.push(line.into());
        }
    }

    fn interpret(&mut self, keyword: &str, rest: &str) -> Result<()> {
        match keyword {
            "@exit" => {
                self.exit = Some(rest.parse().unwrap_or(u8::MAX));
                self.expect_no_open_frame()?;
            }
            "@panic" => _ = self.crash.get_or_insert_with(|| rest.into()),
            "@bench" => self.measurements.push(Measurement::parse(rest)?),
            "@save" => {
                let block = rest.split_once(' ').filter(|(_, hex)| hex.len() == 16);
                let (index, hex) = block.context("want BLOCK and 16 hex digits")?;
                self.saved = Some((index.parse()?, u64::from_str_radix(hex, 16)?.to_be_bytes()));
            }
            "@frame" => {
                let previous = self.expect_no_open_frame();
                self.unfinished = Some(Frame::begin(rest)?);
                previous?;
            }
            "@row" => {
                let mut frame = self.unfinished.take().context("no frame is open")?;
                frame.add_row(rest)?;
                if frame.pixels.len() == (frame.width * frame.height) as usize {
                    self.frames.push(frame);
                } else {
                    self.unfinished = Some(frame);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn expect_no_open_frame(&mut self) -> Result<()> {
        match self.unfinished.take() {
            Some(frame) => bail!("the frame {} lacks rows", frame.name),
            None => Ok(()),
        }
    }
}

/// ares colours its notices even when it writes to a pipe.
fn without_colours(line: &str) -> String {
    let mut pieces = line.split("\x1b[");
    let first = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| piece.split_once('m').map_or(piece, |(_, text)| text));
    std::iter::once(first).chain(rest).collect()
}
