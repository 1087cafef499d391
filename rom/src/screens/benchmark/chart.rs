//! The results as pages.

use alloc::format;
use alloc::string::String;

use rcp::Rgba32;

use super::csv::figure;
use super::published::predicted;
use crate::shell::Hud;
use crate::shell::hud::{self, Anchor, Font, LEFT, RIGHT};
use crate::shell::report::{Row, Spread};

pub const ROWS_A_PAGE: usize = 7;

const CPU: &str = "convert_cpu";
const FLOOR: &str = "dma_floor";
const TRACK: Rgba32 = Rgba32::rgb(32, 40, 72);

fn median(rows: &[Row], name: &str) -> Option<f32> {
    Some(rows.iter().find(|row| row.name == name)?.spread()?.median)
}

/// The conversion against the CPU and the DMA floor, to scale.
pub fn headline(hud: &mut Hud<'_, '_>, rows: &[Row]) {
    let bars = [
        (CPU, "CPU", hud::RED),
        ("convert_portable", "RSP, portable", hud::BLUE),
        ("convert_rsp", "RSP", hud::GOLD),
        (FLOOR, "DMA alone: the floor", hud::GREEN),
    ];
    let times = bars.map(|(name, ..)| median(rows, name));
    let [Some(cpu), Some(portable), Some(rsp), Some(floor)] = times else {
        return hud.text(LEFT, 40, hud::WHITE, "The conversion was not measured.");
    };
    let times = [cpu, portable, rsp, floor];
    let longest = times.into_iter().fold(0.0, f32::max);
    hud.text(
        LEFT,
        40,
        hud::WHITE,
        "320x240 from RGBA32 to RGBA5551, saturated",
    );
    for (((_, label, color), time), y) in bars.into_iter().zip(times).zip((57..).step_by(25)) {
        hud.text(LEFT, y, color, label);
        hud.write(
            Font::Small,
            Anchor::Right(RIGHT),
            y,
            hud::WHITE,
            format_args!("{} ms", figure(time)),
        );
        hud.panel([LEFT, y + 11, RIGHT, y + 19], TRACK);
        hud.panel(
            [
                LEFT,
                y + 11,
                LEFT + ((RIGHT - LEFT) as f32 * time / longest) as i32,
                y + 19,
            ],
            color,
        );
    }

    let summary = format_args!(
        "{:.1}x the CPU, {:.0}% of the floor's speed",
        cpu / rsp,
        100.0 * floor / rsp
    );
    hud.text(LEFT, 160, hud::GOLD, summary);
}

/// Each row on two lines: its median beside the prediction, and under each its range.
pub fn list(hud: &mut Hud<'_, '_>, page: &[Row]) {
    const MEASURED: Anchor = Anchor::Right(RIGHT - 72);
    const PREDICTED: Anchor = Anchor::Right(RIGHT);
    hud.write(Font::Small, MEASURED, 36, hud::GOLD, "measured");
    hud.write(Font::Small, PREDICTED, 36, hud::BLUE, "predicted");
    for (row, y) in page.iter().zip((50..).step_by(22)) {
        hud.panel([LEFT, y - 2, RIGHT, y - 1], TRACK);
        hud.text(LEFT, y, hud::WHITE, format_args!("{:.24}", row.name));
        let (color, verdict) = match row.right {
            Some(true) => (hud::GREEN, "ok"),
            Some(false) => (hud::RED, "WRONG"),
            None => (hud::GREY, "-"),
        };
        hud.text(LEFT, y + 10, color, verdict);
        let mut column = |anchor, color, [low, middle, high]: [f32; 3]| {
            hud.write(Font::Small, anchor, y, color, figure(middle));
            let [low, high] = [low, high].map(brief);
            if low != high {
                hud.write(
                    Font::Small,
                    anchor,
                    y + 10,
                    hud::GREY,
                    format_args!("{low}-{high}"),
                );
            }
        };
        if let Some(range) = predicted(row) {
            column(PREDICTED, hud::BLUE, range);
        }
        let note = match row.spread() {
            Some(_) if row.is_estimate() => "",
            Some(Spread { min, median, max }) => {
                column(MEASURED, hud::GOLD, [min, median, max]);
                ""
            }
            None if row.right == Some(false) => ": it could not run",
            None => ": meaningless here",
        };
        let x = LEFT + 6 * (verdict.len().max(2) as i32 + 1);
        hud.text(x, y + 10, hud::GREY, format_args!("{}{note}", row.unit));
    }
}

/// About three significant digits.
fn brief(value: f32) -> String {
    let decimals = usize::from(value < 10.0) + usize::from(value < 100.0);
    format!("{value:.decimals$}")
}
