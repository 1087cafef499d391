//! The cost model: how long a console would take over work that was only counted, or timed in ares.
//!
//! Emulators give the RDP no time, and ares moves DMA faster than RDRAM can. This module prices
//! both from what others measured on consoles. Each constant has a low, an expected and a high
//! value, and says whether it is measured, reported, inferred or guessed. The three are judgements,
//! not limits. The cartridge's benchmark measures the guessed ones when it runs on a console.
//!
//! A cycle is the RCP's, unless it says otherwise.

use core::fmt;
use core::iter::Sum;
use core::ops::{Add, AddAssign, Mul};

/// The RCP runs at 62.5 MHz.
pub const CYCLES_PER_MILLISECOND: f32 = 62_500.0;

/// A constant's low, expected and high value.
pub type Range = [f32; 3];

// The RDP.

/// Setting up a primitive. Reported by jgemu's cen64.
pub const PRIMITIVE: Range = [14.0; 3];
/// The wait after an atomic primitive. From the N64 Programming Manual, 12.2.3.
pub const ATOMIC_PRIMITIVE: Range = [30.0, 35.0, 40.0];
/// Starting a span that is only written. Thar0 measured 4 with no memory access; jgemu reports 12.
pub const WRITTEN_SPAN: Range = [4.0, 12.0, 20.0];
/// Starting a span that reads memory. Inferred; the high value pays for each 64 bytes touched.
pub const READ_SPAN: Range = [4.0, 14.0, 60.0];
/// Fetching and decoding a command word. Reported by jgemu, who later doubted the method.
pub const COMMAND_WORD: Range = [1.0, 2.7, 2.7];
/// Starting a load into TMEM. Reported by jgemu, likewise.
pub const LOAD: Range = [15.0; 3];
/// A byte loaded into TMEM: the bus's limit, jgemu's report, and Thar0's rate for reading an image.
pub const TEXEL_BYTE: Range = [0.125, 0.42, 0.7];
/// A byte written in fill mode. HackerOoT's pull request 130 reports 0.4 ms for 150 KiB.
pub const FILL_BYTE: Range = [1.0 / 8.0, 1.0 / 6.0, 1.0 / 5.0];
/// SYNC_PIPE, from n64brew. SYNC_FULL is priced the same.
pub const SYNC_PIPE: u32 = 50;
/// SYNC_TILE, from n64brew.
pub const SYNC_TILE: u32 = 33;
/// SYNC_LOAD, from n64brew.
pub const SYNC_LOAD: u32 = 25;

/// What the RDP does for a pixel in 1-cycle or 2-cycle mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PixelMode {
    /// The target has 32 bits a pixel.
    pub is_32_bit: bool,
    /// 2-cycle mode.
    pub two_cycles: bool,
    /// It reads the target, to blend.
    pub reads_color: bool,
    /// It compares with the depth image.
    pub tests_depth: bool,
    /// It writes the depth image.
    pub writes_depth: bool,
}

impl PixelMode {
    /// Cycles a pixel.
    ///
    /// Those for 16 bits are measured, by Thar0's RDP-Timing-Tests. Low has the video off and fails
    /// each depth test; expected has each image in its own RDRAM bank; high has all in one. Where
    /// Thar0 measured only with the video off, 8% is added, as in the neighbouring cases.
    pub fn cycles(self) -> Range {
        let [one_cycle, two_cycles] = match (self.reads_color, self.tests_depth, self.writes_depth)
        {
            (false, false, false) => [[1.03, 1.05, 1.06], [2.03, 2.06, 2.07]],
            (true, false, false) => [[2.13, 2.27, 2.34], [2.11, 2.18, 2.30]],
            (false, true, false) => [[1.38, 2.46, 2.80], [2.30, 2.57, 2.65]],
            (true, true, false) => [[2.17, 3.27, 3.71], [2.39, 3.03, 3.45]],
            (false, false, true) => [[1.81, 1.96, 2.64], [2.11, 2.28, 2.70]],
            (true, false, true) => [[2.89, 3.12, 3.82], [2.79, 3.02, 3.90]],
            (false, true, true) => [[1.38, 3.20, 4.02], [2.30, 3.12, 4.08]],
            (true, true, true) => [[2.17, 4.03, 5.23], [2.39, 3.95, 5.30]],
        };
        if !self.is_32_bit {
            return if self.two_cycles {
                two_cycles
            } else {
                one_cycle
            };
        }
        // Inferred: the RDP pays for each 64 bytes that it moves, so colour costs twice as much.
        let color = match (self.reads_color, self.two_cycles) {
            (true, _) => [3.8, 4.5, 4.7],
            (false, true) => [2.03, 2.2, 2.4],
            (false, false) => [1.4, 2.2, 2.4],
        };
        let depth = f32::from(u8::from(self.tests_depth) + u8::from(self.writes_depth));
        color.map(|cycles| cycles + depth)
    }

    /// Cycles to start a span.
    pub fn span_cycles(self) -> Range {
        match self.reads_color || self.tests_depth {
            true => READ_SPAN,
            false => WRITTEN_SPAN,
        }
    }
}

// The RSP and its DMA.

/// Starting a transfer. A guess: hcs64's measurements allow up to 27.
pub const DMA_START: Range = [0.0, 4.0, 12.0];
/// Each further row of a transfer. A guess.
pub const DMA_ROW: Range = [0.0, 2.0, 6.0];
/// A burst read, which is 128 bytes at most. Fitted to hcs64's measured 5.55 bytes a cycle.
pub const READ_BURST: f32 = 5.0;
/// A burst written. Fitted to n64brew's reported 6.5 bytes a cycle.
pub const WRITE_BURST: f32 = 2.0;
/// Opening another 2 KiB page of RDRAM. From the datasheet of NEC's uPD488170L.
pub const PAGE_MISS: f32 = 6.5;
/// The cycles that the RSP loses for each 8 bytes of DMA, as DMEM has one port. A guess.
pub const DMEM_PORT: Range = [0.0, 0.5, 1.0];
/// From DMA_FULL clearing until the earlier transfer is all in DMEM. Reported by libdragon.
pub const DMA_LANDING: Range = [10.0; 3];
/// Starting the RSP on a step and taking its interrupt. Measured in ares.
pub const RSP_STEP: Range = [3000.0; 3];

/// Who else uses RDRAM during a transfer. The video and the refresh always do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BusLoad {
    /// The CPU only waits. The expected factor gives both of the measured DMA rates.
    Quiet,
    /// The CPU works. A guess.
    Cpu,
    /// The RDP draws. A guess, whose high value is the rate that F3DEX3 reports in a running game.
    Rdp,
}

impl BusLoad {
    /// How much longer DMA takes.
    pub const fn factor(self) -> Range {
        match self {
            Self::Quiet => [1.04, 1.09, 1.15],
            Self::Cpu => [1.05, 1.15, 1.3],
            Self::Rdp => [1.3, 1.6, 2.5],
        }
    }
}

/// Counts of the RSP's DMA. Add them up with `+`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dma {
    /// Writes of a length register.
    pub transfers: u32,
    /// The rows of all transfers.
    pub rows: u32,
    /// The bytes moved, both ways.
    pub bytes: u32,
    /// Pieces of up to 128 bytes of a row, towards the RSP.
    pub read_bursts: u32,
    /// The same, towards RDRAM.
    pub write_bursts: u32,
    /// 2 KiB pages of RDRAM entered.
    pub page_misses: u32,
}

impl Dma {
    /// Reading `rows` rows in all, of `row_bytes` each and `stride` bytes apart, in `transfers`
    /// transfers. Each transfer is taken to start in a page that is not open.
    pub const fn reads(transfers: u32, rows: u32, row_bytes: u32, stride: u32) -> Self {
        let further_rows = rows.saturating_sub(transfers);
        let step = if stride < 2048 { stride } else { 2048 };
        Self {
            transfers,
            rows,
            bytes: rows * row_bytes,
            read_bursts: rows * row_bytes.div_ceil(128),
            write_bursts: 0,
            page_misses: transfers + (further_rows * step + transfers * row_bytes) / 2048,
        }
    }

    /// As [`Dma::reads`], towards RDRAM.
    pub const fn writes(transfers: u32, rows: u32, row_bytes: u32, stride: u32) -> Self {
        let mut dma = Self::reads(transfers, rows, row_bytes, stride);
        (dma.read_bursts, dma.write_bursts) = (0, dma.read_bursts);
        dma
    }

    /// How long the transfers take, one after the other.
    pub fn estimate(self, load: BusLoad) -> Estimate {
        let fixed = self.bytes as f32 / 8.0
            + self.read_bursts as f32 * READ_BURST
            + self.write_bursts as f32 * WRITE_BURST
            + self.page_misses as f32 * PAGE_MISS;
        let further_rows = self.rows.saturating_sub(self.transfers);
        let alone = Estimate::of_cycles([fixed; 3])
            + Estimate::of_cycles(DMA_START) * self.transfers as f32
            + Estimate::of_cycles(DMA_ROW) * further_rows as f32;
        alone.scaled(load.factor())
    }
}

impl Add for Dma {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            transfers: self.transfers + other.transfers,
            rows: self.rows + other.rows,
            bytes: self.bytes + other.bytes,
            read_bursts: self.read_bursts + other.read_bursts,
            write_bursts: self.write_bursts + other.write_bursts,
            page_misses: self.page_misses + other.page_misses,
        }
    }
}

/// What an RSP command does, if it computes on one buffer while DMA fills and empties another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RspWork {
    /// The cycles of its instructions. ares counts these as a console does.
    pub cycles: u32,
    /// Its transfers.
    pub dma: Dma,
}

impl RspWork {
    /// The longer of its arithmetic and its transfers.
    pub fn estimate(self, load: BusLoad) -> Estimate {
        let words = self.dma.bytes as f32 / 8.0;
        let computing = DMEM_PORT.map(|lost| self.cycles as f32 + lost * words);
        Estimate::of_cycles(computing).max(self.dma.estimate(load))
    }

    /// The same in ares, whose DMA moves 8 bytes every cycle and never holds the RSP up.
    pub fn millis_in_ares(self) -> f32 {
        self.cycles.max(self.dma.bytes / 8) as f32 / CYCLES_PER_MILLISECOND
    }
}

// The CPU.

/// The CPU's time over ares's while the RCP is idle. ares overcharges hits and write-backs against
/// nemu64-test's measurements, and cen64 gives 0.86 to 0.91.
pub const CPU_ALONE: Range = [0.8, 0.88, 1.0];
/// The same while the RCP works. A guess: a cache miss waits behind a burst.
pub const CPU_BESIDE_RCP: Range = [0.9, 1.05, 1.3];
/// CPU cycles for a load or store that hits the cache. Reported by nemu64-test.
pub const CACHE_HIT: Range = [1.0; 3];
/// CPU cycles for a miss in the data cache. Measured by nemu64-test.
pub const CLEAN_MISS: Range = [41.0, 42.0, 46.0];
/// CPU cycles for a miss that first writes a line back. Reported by n64brew.
pub const DIRTY_MISS: Range = [60.0, 71.0, 82.0];
/// CPU cycles for a miss in the instruction cache. From nemu64-test and NEC's manual.
pub const INSTRUCTION_MISS: Range = [43.0, 45.0, 47.0];
/// CPU cycles for an uncached read. Measured by nemu64-test and n64-systembench.
pub const UNCACHED_READ: Range = [32.0, 32.0, 37.0];
/// CPU cycles for an uncached write once four are waiting. Reported by nemu64-test and n64brew.
pub const UNCACHED_WRITE: Range = [18.0; 3];

/// A time on a console. It displays as `20.6 ms (estimate; 17.0-25.1)`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    /// If every unknown turns out well.
    pub low_millis: f32,
    /// The likeliest time. Budget with this one.
    pub expected_millis: f32,
    /// If every unknown turns out badly.
    pub high_millis: f32,
}

impl Estimate {
    /// From the low, expected and high milliseconds.
    pub const fn new([low_millis, expected_millis, high_millis]: Range) -> Self {
        Self {
            low_millis,
            expected_millis,
            high_millis,
        }
    }

    /// From the low, expected and high cycles.
    pub fn of_cycles(cycles: Range) -> Self {
        Self::new(cycles) * (1.0 / CYCLES_PER_MILLISECOND)
    }

    /// From a time in ares and a factor such as [`CPU_ALONE`].
    pub fn of_ares(millis: f32, factor: Range) -> Self {
        Self::new(factor) * millis
    }

    /// The low, expected and high milliseconds.
    pub const fn millis(self) -> Range {
        [self.low_millis, self.expected_millis, self.high_millis]
    }

    /// The low, expected and high cycles.
    pub fn cycles(self) -> Range {
        (self * CYCLES_PER_MILLISECOND).millis()
    }

    /// The time of two things that run side by side, such as a frame's CPU work and its jobs.
    pub fn max(self, other: Self) -> Self {
        self.combine(other.millis(), |a, b| if a < b { b } else { a })
    }

    /// How much longer this takes than `other`, which runs beside it.
    pub fn beyond(self, other: Self) -> Self {
        self.combine(other.millis(), |a, b| if a < b { 0.0 } else { a - b })
    }

    fn scaled(self, factors: Range) -> Self {
        self.combine(factors, |millis, factor| millis * factor)
    }

    fn combine(self, other: Range, operation: impl Fn(f32, f32) -> f32) -> Self {
        Self::new([0, 1, 2].map(|case| operation(self.millis()[case], other[case])))
    }
}

impl Add for Estimate {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.combine(other.millis(), |a, b| a + b)
    }
}

impl AddAssign for Estimate {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Estimate {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), Add::add)
    }
}

impl Mul<f32> for Estimate {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        self.scaled([factor; 3])
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [low, expected, high] = self.millis();
        write!(f, "{expected:.1} ms (estimate; {low:.1}-{high:.1})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_transfers_run_at_the_measured_rates() {
        // hcs64 measured the first, and n64brew reports the second.
        for (dma, measured) in [
            (Dma::reads(256, 256, 4096, 4096), 5.55),
            (Dma::writes(256, 256, 4096, 4096), 6.5),
        ] {
            let cycles = dma.estimate(BusLoad::Quiet).expected_millis * CYCLES_PER_MILLISECOND;
            let rate = dma.bytes as f32 / cycles;
            assert!((rate / measured - 1.0).abs() < 0.05, "{rate}");
        }
    }
}
