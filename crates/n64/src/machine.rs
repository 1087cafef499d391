//! What kind of console this is.

use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::mmio::Register;

const BOOT_FLAGS: Register = Register(0x0400_0000);

static MEMORY_BYTES: AtomicU32 = AtomicU32::new(0);
static FLAGS: AtomicU32 = AtomicU32::new(0);

/// The video standard that the console was built for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tv {
    /// 60 Hz: Japan and North America.
    Ntsc,
    /// 50 Hz: Europe and Australia.
    Pal,
    /// 60 Hz: Brazil.
    Mpal,
}

impl Tv {
    /// `NTSC`, `PAL` or `MPAL`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Ntsc => "NTSC",
            Self::Pal => "PAL",
            Self::Mpal => "MPAL",
        }
    }

    /// The clock that video and audio are divided from.
    pub(crate) const fn clock_hz(self) -> u32 {
        match self {
            Self::Ntsc => 48_681_818,
            Self::Pal => 49_656_530,
            Self::Mpal => 48_628_322,
        }
    }
}

/// What the boot code found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Machine {
    /// The size of RDRAM: 4 MiB, or 8 with the Expansion Pak.
    pub memory_bytes: usize,
    /// The video standard.
    pub tv: Tv,
    /// Whether this is an iQue Player.
    pub is_ique: bool,
}

impl Machine {
    /// The console that the program is running on.
    #[inline]
    pub fn get() -> Self {
        Self::from_boot_flags(MEMORY_BYTES.load(Relaxed), FLAGS.load(Relaxed))
    }

    /// IPL3 leaves its findings in DMEM, so this must come before any use of the RSP.
    pub(crate) fn save_boot_flags() {
        MEMORY_BYTES.store(BOOT_FLAGS.read(), Relaxed);
        FLAGS.store(BOOT_FLAGS.word(2).read(), Relaxed);
    }

    #[inline]
    fn from_boot_flags(memory_bytes: u32, flags: u32) -> Self {
        let [_, tv, _, console] = flags.to_be_bytes();
        let is_ique = console == 1;
        let tv = match tv {
            // IPL3 r7 reports a wrong TV type on the iQue, which is always NTSC.
            _ if is_ique => Tv::Ntsc,
            0 => Tv::Pal,
            2 => Tv::Mpal,
            _ => Tv::Ntsc,
        };
        Self {
            memory_bytes: memory_bytes as usize,
            tv,
            is_ique,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boot_flags_tell_the_tv_type() {
        let tv = |flags| Machine::from_boot_flags(4 << 20, flags).tv;
        assert_eq!(
            [0, 0x1_0000, 0x2_0100].map(tv),
            [Tv::Pal, Tv::Ntsc, Tv::Mpal]
        );
        assert_eq!(tv(1), Tv::Ntsc);
    }
}
