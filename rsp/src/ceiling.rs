//! How much of a layer's range a picture needs.
//!
//! The RDP's sums wrap at 256, so a guard lowers crowded pixels to a *ceiling* between rounds of
//! drawing. That must not show: the kernel that follows has to treat every sum from the ceiling up
//! alike. A low ceiling leaves more room for each round, but a low exposure needs large sums to
//! reach white, so the ceiling follows the exposure.

use crate::{Gain, WHITE};

/// The lowest ceiling, twice white. Converting and merging read no more than this of a channel.
pub const CEILING: u8 = 63;

/// The highest ceiling that still leaves room to add one white.
pub const MAX_CEILING: u8 = u8::MAX - WHITE;

/// The lowest ceiling that keeps what `exposure` can show, for
/// [`Kernels::with_ceiling`](crate::Kernels::with_ceiling).
///
/// After exposure it is white, or twice white if a halo is made, which is brighter round what is
/// brighter than white. [`MAX_CEILING`] limits it, so white is in reach from an exposure of 1/7 up.
pub fn ceiling(exposure: Gain, blooms: bool) -> u8 {
    let exposed = if blooms { CEILING } else { WHITE };
    before_exposure(exposed, exposure).min(MAX_CEILING)
}

/// The sum that `exposure` turns into `level`, kept between [`CEILING`] and 255.
pub(crate) fn before_exposure(level: u8, exposure: Gain) -> u8 {
    let sum = (u32::from(level) * 256).div_ceil(exposure.bits().max(1).into());
    sum.clamp(CEILING.into(), u8::MAX.into()) as u8
}

/// Where exposed light stops: at white, or at the exposed ceiling if that is darker. Stopping the
/// result there hides a clamp as well as limiting each sum would, and costs the microcode nothing.
pub(crate) fn brightest(ceiling: u8, exposure: Gain) -> u8 {
    (u32::from(ceiling) * u32::from(exposure.bits()) / 256).min(WHITE.into()) as u8
}
