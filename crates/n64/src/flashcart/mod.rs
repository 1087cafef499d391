//! Text over a flashcart's USB port, as UNFLoader and sc64deployer read it.

mod everdrive;
mod sixty_four_drive;
mod summercart;

use rcp::Ticks;

/// The most text in one message: what the EverDrive's window holds besides the framing.
pub const MAX_TEXT: usize = 500;

const TIME_LIMIT: Ticks = Ticks::from_millis(100);
const TYPE_TEXT: u32 = 1 << 24;
/// Where in the cartridge's memory text waits to be sent: far above any ROM of ours.
const STAGING_OFFSET: u32 = 56 << 20;
const ROM_BASE: u32 = 0x1000_0000;

/// The cartridge bus, or a mock of it.
pub trait Bus {
    /// Reads the word at a physical address.
    fn read(&mut self, address: u32) -> u32;
    /// Writes the word at a physical address.
    fn write(&mut self, address: u32, value: u32);
    /// A wrapping count of [`Ticks`].
    fn counter(&mut self) -> u32;

    /// Writes `bytes` as whole words, padded with zeros.
    fn write_bytes(&mut self, address: u32, bytes: &[u8]) {
        for (offset, chunk) in (0..).step_by(4).zip(bytes.chunks(4)) {
            let mut word = [0; 4];
            word[..chunk.len()].copy_from_slice(chunk);
            self.write(address + offset, u32::from_be_bytes(word));
        }
    }
}

/// Why text was not sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UsbError {
    /// The cartridge stayed busy.
    #[error("the flashcart's USB port timed out: connect it and start the capture program")]
    TimedOut,
    /// The cartridge reported an error.
    #[error("the flashcart refused a command: update its firmware")]
    Refused,
}

/// A flashcart with a USB port.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flashcart {
    /// 64drive.
    SixtyFourDrive,
    /// EverDrive 64 X7 or 3.0.
    EverDrive,
    /// SummerCart64.
    SummerCart,
}

impl Flashcart {
    /// Each kind, in the order in which it is safe to probe for them.
    pub const ALL: [Self; 3] = [Self::SixtyFourDrive, Self::EverDrive, Self::SummerCart];

    /// The flashcart on `bus`, unlocked and ready.
    pub fn probe(bus: &mut impl Bus) -> Option<Self> {
        Self::ALL.into_iter().find(|cart| match cart {
            Self::SixtyFourDrive => sixty_four_drive::probe(bus),
            Self::EverDrive => everdrive::probe(bus),
            Self::SummerCart => summercart::probe(bus),
        })
    }

    /// The name that it is sold under.
    pub const fn name(self) -> &'static str {
        match self {
            Self::SixtyFourDrive => "64drive",
            Self::EverDrive => "EverDrive",
            Self::SummerCart => "SummerCart64",
        }
    }

    /// Sends `text`, in messages of at most [`MAX_TEXT`] bytes. No wait lasts over 100 ms.
    pub fn send_text(self, bus: &mut impl Bus, text: &[u8]) -> Result<(), UsbError> {
        text.chunks(MAX_TEXT).try_for_each(|message| match self {
            Self::SixtyFourDrive => sixty_four_drive::send(bus, message),
            Self::EverDrive => everdrive::send(bus, message),
            Self::SummerCart => summercart::send(bus, message),
        })
    }
}

fn poll<B: Bus>(
    bus: &mut B,
    mut ready: impl FnMut(&mut B) -> Result<bool, UsbError>,
) -> Result<(), UsbError> {
    let start = bus.counter();
    while !ready(bus)? {
        if bus.counter().wrapping_sub(start) > TIME_LIMIT.0 {
            return Err(UsbError::TimedOut);
        }
    }
    Ok(())
}

fn wait_clear(bus: &mut impl Bus, register: u32, bits: u32) -> Result<(), UsbError> {
    poll(bus, |bus| Ok(bus.read(register) & bits == 0))
}
