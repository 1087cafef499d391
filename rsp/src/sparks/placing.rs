//! All that decides where in a panel a spark lands: the arguments of the placing command.

use rcp::Rect;

use super::camera::{Projection, centre};
use super::sheet::Frames;
use super::{Levels, Run};
use crate::command::pair;

#[derive(Clone, Copy)]
pub(super) struct Placing {
    /// Taken from each position, in sixteenths of a pixel.
    pub origin: [i16; 2],
    /// The panel's.
    pub size: [u16; 2],
    pub gain: u16,
    pub tests_depth: bool,
    pub frames: Frames,
    pub projection: Option<Projection>,
}

impl Placing {
    pub fn new(run: &Run, screen: (u16, u16), panel: Rect, levels: Levels, depth: bool) -> Self {
        // A camera gives positions from the panel's centre.
        let (from_x, from_y) = run.camera.map_or((0, 0), |_| centre(panel));
        let sixteenths = |corner: u16, from: u16| 16 * (corner as i16 - from as i16);
        Self {
            origin: [sixteenths(panel.x, from_x), sixteenths(panel.y, from_y)],
            size: [panel.width, panel.height],
            gain: levels.gain,
            tests_depth: depth,
            frames: run.sheet.map(|sheet| sheet.frames).unwrap_or_default(),
            projection: run.camera.map(|camera| camera.projection(screen, panel)),
        }
    }

    /// `addresses` are those of the sparks, the records, the heads and the projection.
    pub fn words(&self, addresses: [u32; 4], count: u16, sheet: u32, band_rows: u16) -> [u32; 12] {
        let [sparks, records, heads, projection] = addresses;
        let frames = self.frames;
        [
            sparks,
            records,
            heads,
            projection,
            pair(count, frames.strip_bytes() as u16),
            sheet,
            pair(self.origin[0] as u16, self.origin[1] as u16),
            pair(self.size[0], self.size[1]),
            pair(band_rows, 0xFFFF / band_rows + 1),
            pair(self.gain, if self.tests_depth { 0xFFFF } else { 0 }),
            pair(8 * frames.width, 8 * frames.height),
            pair(frames.count, frames.frame_bytes() as u16),
        ]
    }

    /// The reverse of [`Placing::words`].
    pub fn from_words(words: &[u32; 12], projection: Option<Projection>) -> Self {
        let halves = |word: usize| [(words[word] >> 16) as u16, words[word] as u16];
        Self {
            origin: halves(6).map(|half| half as i16),
            size: halves(7),
            gain: halves(9)[0],
            tests_depth: halves(9)[1] != 0,
            frames: Frames {
                width: halves(10)[0] / 8,
                height: halves(10)[1] / 8,
                count: halves(11)[0],
            },
            projection,
        }
    }
}
