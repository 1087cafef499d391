//! The list of screens.

use n64::{Buttons, println};
use rcp::{Backend, Job};

use super::showcase::MenuScene;
use crate::shell::hud::{self, Anchor, Font};
use crate::shell::{Arrows, Hud, Outcome, Shell};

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

/// Words are prefixes that narrow the benchmark and the self-test.
pub fn run(shell: &mut Shell, words: &[&str]) -> Outcome {
    let mut chosen = 0;
    shell.attended = true;
    loop {
        choose(shell, &mut chosen)?;
        let (name, ..) = ITEMS[chosen];
        shell.enter(
            name,
            if matches!(name, "bench" | "selftest") {
                words
            } else {
                &[]
            },
        )?;
        println!("screen menu");
    }
}

fn choose(shell: &mut Shell, chosen: &mut usize) -> Outcome {
    let mut arrows = Arrows::default();
    let mut scene = MenuScene::new(&mut shell.queue)?;
    loop {
        let input = shell.pads.read();
        if input.pressed.intersects(Buttons::A | Buttons::START) {
            return Ok(());
        }
        let [_, down] = arrows.steps(input);
        if down != 0 {
            *chosen = (*chosen + ITEMS.len()).wrapping_add_signed(down) % ITEMS.len();
            println!("chosen {}", ITEMS[*chosen].0);
        }
        let frame = shell.display.acquire();
        let mut job = Job::new();
        let row = |index: usize| 104 + 17 * index as i32;
        scene.draw(&mut job, &frame, row(*chosen) + 6);
        let mut hud = Hud::attach(&mut job, &*frame);
        for (index, (_, label, _)) in ITEMS.iter().enumerate() {
            let color = if index == *chosen {
                hud::WHITE
            } else {
                hud::GREY
            };
            hud.write(Font::Bold, Anchor::Centre(160), row(index), color, label);
        }
        hud.write(
            Font::Small,
            Anchor::Centre(160),
            194,
            hud::GOLD,
            ITEMS[*chosen].2,
        );
        match input.connected {
            true => hud.buttons(&[("Up/Down", "choose"), ("A", "open")]),
            false => hud.buttons(&[("No controller:", "plug one into any port")]),
        }
        shell.queue.submit(job);
        frame.show();
    }
}
