//! The results as QR codes, for a console with no way out but its picture.

use alloc::format;
use alloc::vec::Vec;

use qrcodegen_no_heap::{QrCode, QrCodeEcc, Version};
use rcp::Rgba32;

use crate::shell::Hud;
use crate::shell::hud::{self, Anchor, Font};

/// Three pixels a module is as fine as composite video carries, and version 10 then fills the screen.
const VERSION: Version = Version::new(10);
const MODULE: i32 = 3;
const QUIET_MODULES: i32 = 4;
/// At medium error correction version 10 holds 311 capitals, digits and signs, but only 213 bytes
/// of any other text. The page's number takes some.
const CHARACTERS: usize = 304;

/// A code's dark modules, as runs of a row: first column, end column, row.
pub struct Code(Vec<[u8; 3]>);

/// Splits `text` between words, and puts it in capitals. Each code starts with its number, such as
/// `2/4`. Besides letters, digits and spaces, the text may hold only `$%*+-./:`.
pub fn paged(text: &str) -> Vec<Code> {
    let text = text.to_ascii_uppercase();
    let pages: Vec<_> = hud::wrap(&text, CHARACTERS).collect();
    let numbered = pages.iter().zip(1..);
    numbered
        .map(|(page, number)| encode(&format!("{number}/{} {page}", pages.len())))
        .collect()
}

fn encode(text: &str) -> Code {
    let (mut scratch, mut modules) = ([0; VERSION.buffer_len()], [0; VERSION.buffer_len()]);
    let code = QrCode::encode_text(
        text,
        &mut scratch,
        &mut modules,
        QrCodeEcc::Medium,
        VERSION,
        VERSION,
        None,
        true,
    )
    .expect("the results hold only characters that a code packs");
    let mut runs = Vec::<[u8; 3]>::new();
    for y in 0..code.size() as u8 {
        for x in (0..code.size() as u8).filter(|&x| code.get_module(x.into(), y.into())) {
            match runs.last_mut() {
                Some([_, end, row]) if (*end, *row) == (x, y) => *end += 1,
                _ => runs.push([x, x + 1, y]),
            }
        }
    }
    Code(runs)
}

pub fn draw(hud: &mut Hud<'_, '_>, codes: &[Code], index: usize) {
    let side = (17 + 4 * i32::from(VERSION.value()) + 2 * QUIET_MODULES) * MODULE;
    let (left, top) = (hud::LEFT, 120 - side / 2);
    // Full white blooms on a CRT and eats the dark modules.
    hud.panel(
        [left, top, left + side, top + side],
        Rgba32::rgb(208, 208, 208),
    );
    for run in &codes[index].0 {
        let [first, end, row] = run.map(|module| (i32::from(module) + QUIET_MODULES) * MODULE);
        hud.panel(
            [left + first, top + row, left + end, top + row + MODULE],
            Rgba32::BLACK,
        );
    }
    let x = left + side + 8;
    hud.write(
        Font::Bold,
        Anchor::Left(x),
        top,
        hud::GOLD,
        format_args!("QR {}/{}", index + 1, codes.len()),
    );
    let note = hud::wrap("Scan each in turn: together they hold all medians.", 11)
        .map(|line| (hud::WHITE, line));
    let buttons = [
        (hud::GREY, ""),
        (hud::BLUE, "Left/Right"),
        (hud::GREY, "page"),
        (hud::BLUE, "Start"),
        (hud::GREY, "menu"),
    ];
    for ((color, line), y) in note.chain(buttons).zip((top + 24..).step_by(11)) {
        hud.text(x, y, color, line);
    }
}
