//! The pad as a keyboard.

use alloc::collections::VecDeque;
use core::time::Duration;

use n64::time::Instant;
use n64::{Buttons, Pads};

use crate::Keys;

const FIRST_REPEAT: Duration = Duration::from_millis(500);
const LATER_REPEATS: Duration = Duration::from_millis(60);

pub struct Keyboard {
    pads: Pads,
    keys: [(Buttons, &'static [u8]); 14],
    /// The directions in which the stick was tilted when last read.
    tilted: Buttons,
    /// When a key was last typed, and how long it then has to be held to repeat.
    repeat: (Instant, Duration),
}

impl Keyboard {
    pub fn new(pads: Pads, keys: Keys) -> Self {
        Self {
            pads,
            keys: [
                (Buttons::A, keys.a),
                (Buttons::B, keys.b),
                (Buttons::Z, keys.z),
                (Buttons::START, keys.start),
                (Buttons::L, keys.l),
                (Buttons::R, keys.r),
                (Buttons::C_UP, keys.c[0]),
                (Buttons::C_DOWN, keys.c[1]),
                (Buttons::C_LEFT, keys.c[2]),
                (Buttons::C_RIGHT, keys.c[3]),
                (Buttons::UP, keys.directions[0]),
                (Buttons::DOWN, keys.directions[1]),
                (Buttons::LEFT, keys.directions[2]),
                (Buttons::RIGHT, keys.directions[3]),
            ],
            tilted: Buttons::empty(),
            repeat: (Instant::now(), FIRST_REPEAT),
        }
    }

    /// Adds what has been typed since the last call.
    pub fn read(&mut self, typed: &mut VecDeque<u8>) {
        let input = self.pads.read();
        let [x, y] = input.stick.axes();
        let tilts = [
            (Buttons::UP, y),
            (Buttons::DOWN, -y),
            (Buttons::LEFT, -x),
            (Buttons::RIGHT, x),
        ];
        let tilted: Buttons = tilts
            .into_iter()
            .filter(|&(_, tilt)| tilt > 0.5)
            .map(|(way, _)| way)
            .collect();
        let pressed = input.pressed | (tilted - core::mem::replace(&mut self.tilted, tilted));
        let (since, delay) = self.repeat;
        let (buttons, delay) = match pressed.is_empty() {
            false => (pressed, FIRST_REPEAT),
            true if since.elapsed() >= delay => (input.held | tilted, LATER_REPEATS),
            true => return,
        };
        self.repeat = (Instant::now(), delay);
        let keys = self
            .keys
            .iter()
            .filter(|&&(button, _)| buttons.contains(button));
        typed.extend(keys.flat_map(|&(_, key)| key));
    }
}
