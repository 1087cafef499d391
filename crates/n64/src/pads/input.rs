//! What a controller says.

bitflags::bitflags! {
    /// A set of buttons.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Buttons: u16 {
        /// A.
        const A = 0x8000;
        /// B.
        const B = 0x4000;
        /// The trigger.
        const Z = 0x2000;
        /// Start.
        const START = 0x1000;
        /// D-pad up.
        const UP = 0x0800;
        /// D-pad down.
        const DOWN = 0x0400;
        /// D-pad left.
        const LEFT = 0x0200;
        /// D-pad right.
        const RIGHT = 0x0100;
        /// The left shoulder.
        const L = 0x0020;
        /// The right shoulder.
        const R = 0x0010;
        /// C up.
        const C_UP = 0x0008;
        /// C down.
        const C_DOWN = 0x0004;
        /// C left.
        const C_LEFT = 0x0002;
        /// C right.
        const C_RIGHT = 0x0001;
    }
}

/// The stick as the controller reports it: about -80 to 80, with right and up positive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stick {
    /// Left to right.
    pub x: i8,
    /// Down to up.
    pub y: i8,
}

impl Stick {
    /// Both axes from -1 to 1, and zero near the centre, where a worn stick wobbles.
    pub fn axes(self) -> [f32; 2] {
        const DEAD: i32 = 10;
        const FULL: i32 = 72;
        [self.x, self.y].map(|raw| {
            let raw = i32::from(raw).clamp(-FULL, FULL);
            (raw - raw.clamp(-DEAD, DEAD)) as f32 / (FULL - DEAD) as f32
        })
    }

    fn reach(self) -> u8 {
        self.x.unsigned_abs().max(self.y.unsigned_abs())
    }
}

/// A controller's state. An empty port has the default: nothing held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// Whether a controller answered.
    pub connected: bool,
    /// The buttons that are down.
    pub held: Buttons,
    /// The buttons that went down since the last read, however long ago that was.
    pub pressed: Buttons,
    /// The stick.
    pub stick: Stick,
}

impl Input {
    pub(super) const NONE: Self = Self {
        connected: false,
        held: Buttons::empty(),
        pressed: Buttons::empty(),
        stick: Stick { x: 0, y: 0 },
    };

    pub(super) fn update(&mut self, answer: Option<(Buttons, Stick)>) {
        let (held, stick) = answer.unwrap_or_default();
        let pressed = self.pressed | (held - self.held);
        *self = Self {
            connected: answer.is_some(),
            held,
            pressed,
            stick,
        };
    }

    pub(super) fn merge(self, other: Self) -> Self {
        Self {
            connected: self.connected || other.connected,
            held: self.held | other.held,
            pressed: self.pressed | other.pressed,
            stick: core::cmp::max_by_key(self.stick, other.stick, |stick| stick.reach()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_press_outlives_unplugging_and_nothing_stays_held() {
        let mut input = Input::NONE;
        input.update(Some((Buttons::A, Stick { x: 80, y: 0 })));
        input.update(None);
        assert_eq!(
            input,
            Input {
                pressed: Buttons::A,
                ..Input::NONE
            }
        );
    }

    #[test]
    fn merging_takes_the_stick_that_is_pushed_furthest() {
        let with_stick = |x| Input {
            stick: Stick { x, y: 3 },
            ..Input::NONE
        };
        assert_eq!(
            with_stick(-128).merge(with_stick(5)).stick.axes(),
            [-1.0, 0.0]
        );
    }
}
