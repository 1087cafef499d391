//! The results as bars.

use rcp::Rgba32;

use super::csv::figure;
use crate::shell::Hud;
use crate::shell::hud::{self, Anchor, Font, LEFT, RIGHT};
use crate::shell::report::Row;

pub const ROWS_A_PAGE: usize = 7;

const CPU: &str = "convert_cpu";
const FLOOR: &str = "dma_floor";
const TRACK: Rgba32 = Rgba32::rgb(32, 40, 72);

fn median(rows: &[Row], name: &str) -> Option<f32> {
    Some(rows.iter().find(|row| row.name == name)?.spread?.median)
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

/// Each row with its spread; times also get a bar, marked at the DMA floor and at the CPU's time.
pub fn list(hud: &mut Hud<'_, '_>, page: &[Row], all: &[Row]) {
    const BAR_END: i32 = 140;
    // Logarithmic, from 0.1 ms to 1 s.
    let position = |ms: f32| {
        LEFT + ((libm::log10f(ms.clamp(0.1, 1000.0)) + 1.0) * (BAR_END - LEFT) as f32 / 4.0) as i32
    };
    hud.text(LEFT, 36, hud::GREEN, "|floor");
    hud.text(LEFT + 42, 36, hud::RED, "|CPU");
    hud.text(LEFT + 72, 36, hud::GREY, "log scale");
    hud.write(
        Font::Small,
        Anchor::Right(RIGHT),
        36,
        hud::GREY,
        "min, median, max",
    );
    for (row, y) in page.iter().zip((50..).step_by(22)) {
        hud.text(LEFT, y, hud::WHITE, format_args!("{:.26}", row.name));
        let (color, verdict) = if row.right {
            (hud::GREEN, "ok")
        } else {
            (hud::RED, "WRONG")
        };
        hud.write(Font::Small, Anchor::Right(RIGHT), y, color, verdict);
        let Some(spread) = row.spread else {
            let why = if row.right {
                "this emulator gives the RDP no time"
            } else {
                "it could not run"
            };
            hud.write(Font::Small, Anchor::Right(RIGHT), y + 10, hud::GREY, why);
            continue;
        };
        hud.write(
            Font::Small,
            Anchor::Right(RIGHT - 6 * (verdict.len() as i32 + 1)),
            y,
            hud::GREY,
            row.unit,
        );
        for (value, x, color) in [
            (spread.min, RIGHT - 100, hud::GREY),
            (spread.median, RIGHT - 50, hud::GOLD),
            (spread.max, RIGHT, hud::GREY),
        ] {
            hud.write(Font::Small, Anchor::Right(x), y + 10, color, figure(value));
        }
        if row.unit.starts_with("ms") {
            hud.panel([LEFT, y + 12, BAR_END, y + 17], TRACK);
            hud.panel([LEFT, y + 12, position(spread.median), y + 17], hud::BLUE);
            for (name, color) in [(FLOOR, hud::GREEN), (CPU, hud::RED)] {
                if let Some(x) = median(all, name).map(position) {
                    hud.panel([x, y + 11, x + 2, y + 18], color);
                }
            }
        }
    }
}
