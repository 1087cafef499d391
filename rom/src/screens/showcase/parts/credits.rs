//! Whose ideas these were.

use super::{GlowPart, galaxy};
use crate::screens::showcase::moment::Moment;
use crate::screens::showcase::motion::ease;
use crate::screens::showcase::{backdrop, caption};
use crate::shell::Hud;
use crate::shell::hud::{self, Font};

/// It runs on the title's clock, so that the loop closes on the galaxy that it opens with.
pub const PART: GlowPart = GlowPart {
    backdrop: |rdpq, now| backdrop::space(rdpq, -now.beats_left),
    lights: |batch, now| {
        galaxy::draw(
            batch,
            [160.0, 108.0],
            -now.beats_left,
            0.3 + 0.7 * ease(now.beats_left, 2.0, 0.0),
        )
    },
    captions,
};

const CREDITS: [(&str, &str); 4] = [
    (
        "The additive trick",
        "Dominic Szablewski, with HailToDodongo",
    ),
    ("The Voodoo", "3dfx; after Aaron Giles and nand2mario"),
    ("Thanks to", "libdragon, RSPL, ares, cen64, n64brew"),
    ("Code, art and music", "the glow64 contributors"),
];

fn captions(hud: &mut Hud<'_, '_>, now: Moment) {
    for (index, (role, names)) in (0..).zip(CREDITS) {
        let (span, y) = ([0.5 + 1.5 * index as f32, 15.0], 34 + 42 * index);
        caption::line(hud, now.beats, span, Font::Bold, y, hud::GOLD, role);
        caption::line(hud, now.beats, span, Font::Small, y + 15, hud::WHITE, names);
    }
    hud.buttons(&[("Start", "menu")]);
}
