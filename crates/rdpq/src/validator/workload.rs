//! What a stream has the RDP do, and how long a console might take. Emulators give it no time.

use core::fmt;
use core::ops::AddAssign;

/// The measurements are of one 320x240 rectangle.
const MEASURED_PIXELS: f32 = 320.0 * 240.0;
const CYCLES_A_MILLISECOND: f32 = 62_500.0;
/// The RDP moves at most this many bytes a cycle.
const BUS_BYTES: f32 = 8.0;
/// Allowed for each sync, and for each primitive's set-up.
const OVERHEAD_CYCLES: f32 = 50.0;

/// Pixels that cost the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PixelKind {
    /// Written in fill or copy mode.
    Fill,
    /// Only written, in one cycle.
    OneCycle,
    /// Only written, in two cycles.
    TwoCycle,
    /// Read and written.
    Blended,
    /// With a depth that is read, written or both.
    Depth,
}

impl PixelKind {
    /// Every kind.
    pub const ALL: [Self; 5] = [
        Self::Fill,
        Self::OneCycle,
        Self::TwoCycle,
        Self::Blended,
        Self::Depth,
    ];

    /// Milliseconds for 320x240 16-bit pixels on a console, with each buffer in a bank of its
    /// own, from Thar0's RDP-Timing-Tests. Fill mode was not measured.
    const fn measured(self) -> Option<f32> {
        match self {
            Self::Fill => None,
            Self::OneCycle => Some(1.30),
            Self::TwoCycle => Some(2.53),
            Self::Blended => Some(2.78),
            Self::Depth => Some(4.49),
        }
    }
}

/// Counts of the RDP's work. Add up a frame's jobs with `+=`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Workload {
    /// For each kind: in narrower targets, and in 32-bit ones.
    pixels: [[u64; 2]; PixelKind::ALL.len()],
    /// Rectangles and triangles.
    pub primitives: u64,
    /// Bytes loaded into TMEM.
    pub texel_bytes: u64,
    /// Syncs of all kinds.
    pub syncs: u64,
    /// Words of commands.
    pub command_words: u64,
}

impl Workload {
    pub(super) fn add_primitive(&mut self, kind: PixelKind, is_32_bit: bool, pixels: u32) {
        self.primitives += 1;
        self.pixels[kind as usize][usize::from(is_32_bit)] += u64::from(pixels);
    }

    /// All pixels inside the scissor, each as often as it is drawn.
    pub fn pixels(&self) -> u64 {
        self.pixels.as_flattened().iter().sum()
    }

    /// The pixels of one kind: in targets of up to 16 bits, and in 32-bit ones.
    pub fn pixels_of(&self, kind: PixelKind) -> [u64; 2] {
        self.pixels[kind as usize]
    }

    /// The RDP's time on a console. What nobody has measured (32-bit pixels, fills, loads and
    /// overheads) counts once towards the low figure and twice towards the high one.
    pub fn estimate(&self) -> Estimate {
        let count = |count: u64| count.min(i32::MAX as u64) as i32 as f32;
        let (mut measured, mut guessed) = (0.0, 0.0);
        let mut bytes = count(self.texel_bytes + 8 * self.command_words);
        for kind in PixelKind::ALL {
            let [narrow, wide] = self.pixels_of(kind).map(count);
            match kind.measured() {
                Some(millis) => {
                    measured += narrow * (millis / MEASURED_PIXELS);
                    guessed += wide * (millis / MEASURED_PIXELS);
                }
                None => bytes += 2.0 * narrow + 4.0 * wide,
            }
        }
        let cycles = bytes / BUS_BYTES + count(self.syncs + self.primitives) * OVERHEAD_CYCLES;
        guessed += cycles / CYCLES_A_MILLISECOND;
        Estimate {
            low_millis: measured + guessed,
            high_millis: measured + 2.0 * guessed,
        }
    }
}

impl AddAssign for Workload {
    fn add_assign(&mut self, other: Self) {
        for (sum, more) in
            (self.pixels.as_flattened_mut().iter_mut()).zip(other.pixels.as_flattened())
        {
            *sum += more;
        }
        self.primitives += other.primitives;
        self.texel_bytes += other.texel_bytes;
        self.syncs += other.syncs;
        self.command_words += other.command_words;
    }
}

/// A range for the RDP's time on a console. It displays as `9.5-18.9 ms (estimate)`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    /// If a 32-bit pixel costs no more than a 16-bit one.
    pub low_millis: f32,
    /// If it costs twice as much. Budget with this one.
    pub high_millis: f32,
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{:.1}-{:.1} ms (estimate)",
            self.low_millis, self.high_millis
        )
    }
}
