//! Moving through lists and pages.

use n64::{Buttons, Input};

/// Steps from the D-pad, or from flicks of the stick.
#[derive(Default)]
pub struct Arrows {
    leaning: [isize; 2],
}

impl Arrows {
    /// How far to move right, and down.
    pub fn steps(&mut self, input: Input) -> [isize; 2] {
        let pad = |back, forth| {
            isize::from(input.pressed.contains(forth)) - isize::from(input.pressed.contains(back))
        };
        let leaning =
            [input.stick.x / 48, -(input.stick.y / 48)].map(|lean| isize::from(lean.signum()));
        let before = core::mem::replace(&mut self.leaning, leaning);
        let flick = |axis: usize| {
            if leaning[axis] == before[axis] {
                0
            } else {
                leaning[axis]
            }
        };
        [
            pad(Buttons::LEFT, Buttons::RIGHT) + flick(0),
            pad(Buttons::UP, Buttons::DOWN) + flick(1),
        ]
    }
}
