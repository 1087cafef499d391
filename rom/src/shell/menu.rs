//! The list of screens.

use n64::{Buttons, Input, Machine, println};

use super::hud::{self, Anchor, Font};
use super::{Outcome, Shell};

/// Launch word, label and description.
const ITEMS: [(&str, &str, &str); 5] = [
    ("showcase", "Showcase", "The demo, with music"),
    ("lab", "Flare lab", "Wrapping and saturating blends, timed"),
    (
        "voodoo",
        "Voodoo scene",
        "Fly through a 3dfx Voodoo's world",
    ),
    (
        "bench",
        "Benchmark",
        "Time this machine and share the result",
    ),
    (
        "selftest",
        "Self-test",
        "Check every kernel, pixel for pixel",
    ),
];

pub fn run(shell: &mut Shell, _: &[&str]) -> Outcome {
    let mut chosen = 0;
    shell.attended = true;
    loop {
        choose(shell, &mut chosen);
        shell.enter(ITEMS[chosen].0, &[])?;
        println!("screen menu");
    }
}

fn choose(shell: &mut Shell, chosen: &mut usize) {
    let mut arrows = Arrows::default();
    let Machine {
        tv, memory_bytes, ..
    } = Machine::get();
    loop {
        let input = shell.pads.read();
        if input.pressed.intersects(Buttons::A | Buttons::START) {
            return;
        }
        let [_, down] = arrows.steps(input);
        if down != 0 {
            *chosen = (*chosen + ITEMS.len()).wrapping_add_signed(down) % ITEMS.len();
            println!("chosen {}", ITEMS[*chosen].0);
        }
        shell.show_page(|hud| {
            for (index, (_, label, _)) in ITEMS.iter().enumerate() {
                let color = if index == *chosen {
                    hud::WHITE
                } else {
                    hud::GREY
                };
                hud.write(
                    Font::Bold,
                    Anchor::Centre(160),
                    88 + 18 * index as i32,
                    color,
                    label,
                );
            }
            hud.write(
                Font::Small,
                Anchor::Centre(160),
                184,
                hud::GOLD,
                ITEMS[*chosen].2,
            );
            let machine = format_args!("{} {} MiB", tv.name(), memory_bytes >> 20);
            hud.write(
                Font::Small,
                Anchor::Right(hud::RIGHT),
                hud::TOP,
                hud::GREY,
                machine,
            );
            match input.connected {
                true => hud.buttons(&[("Up/Down", "choose"), ("A", "open")]),
                false => hud.buttons(&[("No controller:", "plug one into any port")]),
            }
        });
    }
}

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
