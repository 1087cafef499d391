//! The flare lab's modes against each other.

use crate::screens::lab::flares;
use crate::screens::lab::mode::Mode;
use crate::screens::lab::still::render;
use crate::shell::{Check, Outcome, Shell};

pub const CHECKS: &[Check] = &[Check {
    name: "lab/modes agree",
    run: modes_agree,
}];

/// So few that no sum can wrap, whatever the sprite.
const FEW: u16 = 8;

/// While nothing wraps, the guard and the choice of processor change no pixel.
pub fn modes_agree(shell: &mut Shell) -> Outcome {
    let flares = flares::at(4000, FEW);
    let mut by_cpu = render(shell, Mode::Cpu, &flares)?;
    for mode in [Mode::Unguarded, Mode::Guarded] {
        let mut other = render(shell, mode, &flares)?;
        ensure!(
            other.pixels() == by_cpu.pixels(),
            "{mode:?} differs from the CPU's conversion"
        );
    }
    Ok(())
}
