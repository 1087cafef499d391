//! Words over the pictures.

use rcp::Rgba32;

use super::motion::{ease, with_opacity};
use crate::shell::Hud;
use crate::shell::hud::{self, Anchor, Font};

/// Fades in from beat `from`, and is gone by beat `to`.
fn visibility(beats: f32, [from, to]: [f32; 2]) -> f32 {
    ease(beats, from, from + 0.75) * ease(beats, to, to - 0.75)
}

/// A centred line that shows during the beats of `span`.
pub fn line(
    hud: &mut Hud<'_, '_>,
    beats: f32,
    span: [f32; 2],
    font: Font,
    y: i32,
    color: Rgba32,
    text: &str,
) {
    let opacity = visibility(beats, span);
    if opacity > 0.0 {
        hud.write(
            font,
            Anchor::Centre(160),
            y,
            with_opacity(color, opacity),
            text,
        );
    }
}

/// A claim and its small print, at the foot of the screen.
pub fn footnote(hud: &mut Hud<'_, '_>, beats: f32, span: [f32; 2], claim: &str, detail: &str) {
    let shade = 0.6 * visibility(beats, span);
    if shade > 0.0 {
        hud.panel([0, 193, 320, 224], with_opacity(Rgba32::BLACK, shade));
    }
    line(hud, beats, span, Font::Bold, 196, hud::WHITE, claim);
    line(
        hud,
        beats,
        [span[0] + 0.5, span[1]],
        Font::Small,
        210,
        hud::BLUE,
        detail,
    );
}
