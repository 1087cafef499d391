//! The results as text.

use alloc::format;
use alloc::string::String;

use n64::{Machine, cartridge};

use crate::shell::report::{Row, Spread};

/// The build and the console that it runs on.
pub fn machine() -> String {
    let Machine {
        tv, memory_bytes, ..
    } = Machine::get();
    let build = crc32fast::hash(cartridge::program());
    format!(
        "glow64 {} build {build:08x} {} {} MiB",
        env!("CARGO_PKG_VERSION"),
        tv.name(),
        memory_bytes >> 20
    )
}

pub fn table(machine: &str, rows: &[Row]) -> String {
    let mut text = format!("# {machine}\nname,min,median,max,unit,right\n");
    for row in rows {
        let figures = row
            .spread
            .map_or(",,".into(), |Spread { min, median, max }| {
                [min, median, max].map(figure).join(",")
            });
        text += &format!(
            "{},{figures},{},{}\n",
            row.name,
            row.unit,
            u8::from(row.right)
        );
    }
    text
}

/// About four significant digits.
pub fn figure(value: f32) -> String {
    let decimals = [10.0, 100.0, 1000.0]
        .iter()
        .filter(|&&limit| value.abs() < limit)
        .count();
    format!("{value:.decimals$}")
}
