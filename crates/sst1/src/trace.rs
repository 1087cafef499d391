//! Register traces: recorded bus accesses, and how to play them.
//!
//! A trace is a [`Header`] and its [`Record`]s, little-endian. [`Trace`] checks one that is whole in
//! memory; a player that streams reads the header and then any number of records at a time.

use alloc::vec::Vec;

use crate::config::{MAX_BYTES, screen_is_possible};
use crate::memory::Layout;
use crate::reg::{FbiInit1, FbiInit2, Register};
use crate::{Backend, Changes, Config, Fill, Memory, Sst1, State, Triangle, reg};

const MAGIC: &[u8; 8] = b"SST1TRC1";
/// The bits of an address that tell which register it is, if any.
const REGISTER_BITS: u32 = 0xC0_03FC;

/// The most records that a trace may have: 32 MiB of them, which fit a cartridge.
pub const MAX_RECORDS: u32 = 4 << 20;

/// What is wrong with a trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// It is some other kind of file.
    #[error("not a Voodoo trace: it must start with SST1TRC1")]
    Foreign,
    /// It ends early.
    #[error("the trace is cut off after {found} of {expected} bytes: copy or record it again")]
    CutOff {
        /// The bytes that it has.
        found: usize,
        /// The bytes that it should have.
        expected: usize,
    },
    /// It goes on after its last record.
    #[error("the trace goes on after the {0} records that its header counts: correct the count")]
    Overlong(u32),
    /// It has more than [`MAX_RECORDS`].
    #[error("the trace is too large: {0} records, and the limit is {MAX_RECORDS}")]
    TooManyRecords(u32),
    /// The chip has no such screen.
    #[error(
        "the trace's {0}x{1} screen is empty or too large: the limits are 960x1023 and three buffers in 4 MiB"
    )]
    Screen(u16, u16),
    /// A record has an operation that the format lacks.
    #[error("the trace is damaged: a record has operation {0}, and only 0, 1 and 2 exist")]
    Operation(u8),
    /// A read gave another value than the one recorded.
    #[error(
        "the read of {address:#08x} gave {found:#010x}, but the trace expects {expected:#010x}"
    )]
    Read {
        /// What was read.
        address: u32,
        /// What the chip gave.
        found: u32,
        /// What the trace has.
        expected: u32,
    },
}

/// The start of a trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    /// The screen's width.
    pub width: u16,
    /// The screen's height.
    pub height: u16,
    /// How many records follow.
    pub records: u32,
}

impl Header {
    /// Its size in a file.
    pub const BYTES: usize = 16;

    /// Reads and checks the header at the start of `bytes`.
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        if !bytes
            .iter()
            .zip(MAGIC)
            .all(|(found, expected)| found == expected)
        {
            return Err(Error::Foreign);
        }
        let Some(&[.., w0, w1, h0, h1, n0, n1, n2, n3]) = bytes.first_chunk::<{ Self::BYTES }>()
        else {
            return Err(Error::CutOff {
                found: bytes.len(),
                expected: Self::BYTES,
            });
        };
        let (width, height) = (u16::from_le_bytes([w0, w1]), u16::from_le_bytes([h0, h1]));
        let records = u32::from_le_bytes([n0, n1, n2, n3]);
        if !screen_is_possible(width, height) {
            return Err(Error::Screen(width, height));
        }
        if records > MAX_RECORDS {
            return Err(Error::TooManyRecords(records));
        }
        Ok(Self {
            width,
            height,
            records,
        })
    }

    /// As a file holds it.
    pub fn to_bytes(&self) -> [u8; Self::BYTES] {
        let fields =
            u64::from(self.records) << 32 | u64::from(self.height) << 16 | u64::from(self.width);
        bytemuck::cast([*MAGIC, fields.to_le_bytes()])
    }

    /// The size of the whole trace.
    pub fn trace_bytes(&self) -> usize {
        Self::BYTES + self.records as usize * Record::BYTES
    }
}

/// One bus access: an address and its data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Record {
    /// A 32-bit write.
    Write(u32, u32),
    /// A 16-bit write.
    Write16(u32, u16),
    /// A 32-bit read, and what it must give.
    Read(u32, u32),
}

impl Record {
    /// Its size in a file.
    pub const BYTES: usize = 8;

    /// Reads a record as a file holds it.
    #[inline]
    pub fn parse(bytes: [u8; Self::BYTES]) -> Result<Self, Error> {
        Words::from_file(bytes).record()
    }

    /// As a file holds it.
    pub fn to_bytes(self) -> [u8; Self::BYTES] {
        let (operation, address, data) = match self {
            Self::Write(address, data) => (0, address, data),
            Self::Write16(address, data) => (1, address, data.into()),
            Self::Read(address, data) => (2, address, data),
        };
        bytemuck::cast([operation << 24 | address & 0xFF_FFFF, data].map(u32::to_le))
    }

    /// Whether this is a nopCMD with data 1. A trace's time runs from the last of these.
    #[inline]
    pub fn starts_timing(self) -> bool {
        matches!(self, Self::Write(address, 1) if address & REGISTER_BITS == reg::NOP_CMD)
    }

    /// Makes the access.
    #[inline]
    pub fn play<B: Backend>(self, chip: &mut Sst1<B>) -> Result<(), Error> {
        match self {
            Self::Write(address, data) => chip.write(address, data),
            Self::Write16(address, data) => chip.write16(address, data),
            Self::Read(address, expected) => {
                let found = chip.read(address);
                if found != expected {
                    return Err(Error::Read {
                        address,
                        found,
                        expected,
                    });
                }
            }
        }
        Ok(())
    }
}

/// A record's two words in the machine's byte order, which is the quickest form to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Words(pub [u32; 2]);

impl Words {
    /// From a record as a file holds it.
    #[inline]
    pub fn from_file(bytes: [u8; Record::BYTES]) -> Self {
        Self(bytemuck::cast::<_, [u32; 2]>(bytes).map(u32::from_le))
    }

    #[inline(never)]
    fn play<B: Backend>(self, chip: &mut Sst1<B>) -> Result<(), Error> {
        self.record()?.play(chip)
    }

    #[inline]
    fn record(self) -> Result<Record, Error> {
        let [head, data] = self.0;
        match head >> 24 {
            0 => Ok(Record::Write(head, data)),
            1 => Ok(Record::Write16(head & 0xFF_FFFF, data as u16)),
            2 => Ok(Record::Read(head & 0xFF_FFFF, data)),
            operation => Err(Error::Operation(operation as u8)),
        }
    }
}

/// Plays `records` as a file holds them.
pub fn play<B: Backend>(chip: &mut Sst1<B>, records: &[[u8; Record::BYTES]]) -> Result<(), Error> {
    records
        .iter()
        .try_for_each(|&record| play_words(chip, &[Words::from_file(record)]))
}

/// Plays `records` that are in the machine's byte order.
#[inline(never)]
pub fn play_words<B: Backend>(chip: &mut Sst1<B>, records: &[Words]) -> Result<(), Error> {
    for words in records {
        match words.0 {
            [address @ ..0x100_0000, data] => chip.write(address, data),
            _ => words.play(chip)?,
        }
    }
    Ok(())
}

/// A whole, well-formed trace.
#[derive(Clone, Copy, Debug)]
pub struct Trace<'a> {
    /// Its header.
    pub header: Header,
    /// Its records, for [`play`].
    pub records: &'a [[u8; Record::BYTES]],
    /// The index of the record that timing starts at; zero if none [`Record::starts_timing`].
    pub timed_from: usize,
    /// The card that it needs: the buffers that it sets up, and 2 MiB of texture memory.
    pub config: Config,
}

impl<'a> Trace<'a> {
    /// Checks all of `bytes`, which are not compressed.
    pub fn parse(bytes: &'a [u8]) -> Result<Self, Error> {
        let header = Header::parse(bytes)?;
        let (found, expected) = (bytes.len(), header.trace_bytes());
        if found != expected {
            return Err(if found < expected {
                Error::CutOff { found, expected }
            } else {
                Error::Overlong(header.records)
            });
        }
        let records = bytes[Header::BYTES..].as_chunks().0;
        let (mut timed_from, mut config) = (0, Config::for_screen(header.width, header.height));
        for (index, &record) in records.iter().enumerate() {
            match Record::parse(record)? {
                record if record.starts_timing() => timed_from = index,
                Record::Write(address, data) if address & REGISTER_BITS == reg::FBI_INIT2 => {
                    let bytes = Layout::decode(FbiInit1::ZERO, FbiInit2::from_word(data))
                        .bytes()
                        .min(MAX_BYTES);
                    config.frame_bytes = config.frame_bytes.max(bytes);
                }
                _ => {}
            }
        }
        Ok(Self {
            header,
            records,
            timed_from,
            config,
        })
    }

    /// Plays the trace on a new card.
    pub fn render<B: Backend>(&self, backend: B) -> Result<Sst1<B>, RenderError> {
        let mut chip = Sst1::new(self.config, backend)?;
        play(&mut chip, self.records)?;
        Ok(chip)
    }
}

/// Why [`Trace::render`] failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RenderError {
    /// The card could not be made.
    #[error(transparent)]
    Config(#[from] crate::ConfigError),
    /// A record could not be played.
    #[error(transparent)]
    Trace(#[from] Error),
}

/// A back end that keeps the card's writes for a trace, and has `B` draw.
pub struct Recorder<B> {
    backend: B,
    limit: usize,
    records: Vec<Record>,
}

impl<B> Recorder<B> {
    /// Keeps the first `limit` writes.
    pub fn new(backend: B, limit: usize) -> Self {
        Self {
            backend,
            limit,
            records: Vec::new(),
        }
    }

    /// The writes so far.
    pub fn records(&self) -> &[Record] {
        &self.records
    }
}

impl<B: Backend> Backend for Recorder<B> {
    fn changed(&mut self, memory: &mut Memory, state: &State, changes: &Changes) {
        self.backend.changed(memory, state, changes);
    }

    fn triangle(&mut self, memory: &mut Memory, state: &State, triangle: &Triangle) {
        self.backend.triangle(memory, state, triangle);
    }

    fn fill(&mut self, memory: &mut Memory, fill: &Fill) {
        self.backend.fill(memory, fill);
    }

    fn finish(&mut self, memory: &mut Memory) {
        self.backend.finish(memory);
    }

    fn rotates_stipple(&self) -> bool {
        self.backend.rotates_stipple()
    }

    fn is_concurrent(&self) -> bool {
        self.backend.is_concurrent()
    }

    fn write_pixel(&mut self, memory: &mut Memory, index: usize, value: u16) {
        self.backend.write_pixel(memory, index, value);
    }

    fn observe(&mut self, write: Record) {
        if self.records.len() < self.limit {
            self.records.push(write);
        }
    }
}
