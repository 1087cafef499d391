//! Register values for a progressive 16-bit picture.

use crate::{Machine, Tv};

const SIXTEEN_BIT: u32 = 2;
/// AA mode 2 ignores coverage. Mode 3 would too, but garbles 320-wide NTSC (libdragon #66).
const RESAMPLE_ONLY: u32 = 2 << 8;

/// The most rows that a progressive picture has.
pub(super) const MAX_HEIGHT: u16 = 240;

/// The VI's registers, but for ORIGIN and the two line counters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Timing {
    pub control: u32,
    pub width: u32,
    pub burst: u32,
    pub v_sync: u32,
    pub h_sync: u32,
    pub leap: u32,
    pub h_video: u32,
    pub v_video: u32,
    pub v_burst: u32,
    pub x_scale: u32,
    pub y_scale: u32,
}

const fn pair(upper: u32, lower: u32) -> u32 {
    upper << 16 | lower
}

impl Timing {
    /// A picture of fewer than 240 rows is centred; any width fills the screen.
    pub fn new(machine: Machine, width: u16, height: u16) -> Self {
        let (burst, v_sync, h_sync, leap) = match machine.tv {
            Tv::Ntsc => (0x03E5_2239, 525, pair(0, 3093), pair(3093, 3093)),
            Tv::Pal => (0x0404_233A, 625, pair(21, 3177), pair(3183, 3182)),
            Tv::Mpal => (0x0465_1E39, 525, pair(4, 3089), pair(3097, 3098)),
        };
        let (h_video, top, lines, v_burst) = match machine.tv {
            Tv::Ntsc | Tv::Mpal => (pair(108, 748), 35, 240, pair(14, 516)),
            Tv::Pal => (pair(128, 768), 45, 288, pair(9, 619)),
        };
        let full_height = u32::from(MAX_HEIGHT);
        // Half-lines left blank above, and again below.
        let border = ((full_height - u32::from(height)) * lines)
            .div_ceil(full_height)
            .next_multiple_of(2);
        let pixel_advance = if machine.is_ique { 1 } else { 3 };
        Self {
            control: SIXTEEN_BIT | RESAMPLE_ONLY | pixel_advance << 12,
            width: width.into(),
            burst,
            v_sync,
            h_sync,
            leap,
            h_video,
            v_video: pair(top + border, top + 2 * lines - border),
            v_burst,
            x_scale: 1024 * u32::from(width) / 640,
            y_scale: 1024 * full_height / lines,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn timing(tv: Tv, width: u16, height: u16) -> Timing {
        Timing::new(
            Machine {
                memory_bytes: 4 << 20,
                tv,
                is_ique: false,
            },
            width,
            height,
        )
    }

    #[test]
    fn a_full_picture_fills_each_standard() {
        let (ntsc, pal) = (timing(Tv::Ntsc, 320, 240), timing(Tv::Pal, 320, 240));
        assert_eq!(
            (ntsc.v_video, ntsc.x_scale, ntsc.y_scale),
            (pair(35, 515), 0x200, 0x400)
        );
        assert_eq!((pal.v_video, pal.y_scale), (pair(45, 621), 0x355));
        assert_eq!(timing(Tv::Mpal, 320, 240).h_sync, pair(4, 3089));
    }

    #[test]
    fn no_picture_is_scanned_past_its_last_row() {
        for tv in [Tv::Ntsc, Tv::Pal, Tv::Mpal] {
            for height in 16..=MAX_HEIGHT {
                let timing = timing(tv, 320, height);
                let lines = ((timing.v_video & 0xFFFF) - (timing.v_video >> 16)) / 2;
                assert!(lines * timing.y_scale <= 1024 * u32::from(height));
                assert_ne!(timing.control >> 8 & 3, 3);
            }
        }
    }
}
