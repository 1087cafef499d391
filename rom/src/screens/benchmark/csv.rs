//! The results as text.

use alloc::format;
use alloc::string::String;

use n64::{Machine, cartridge};

use super::published::predicted;
use crate::shell::compact;
use crate::shell::report::{Platform, Row, Spread};

/// The build and the console that it runs on.
pub fn machine(platform: Platform) -> String {
    let Machine {
        tv, memory_bytes, ..
    } = Machine::get();
    let build = compact::crc32(cartridge::program());
    format!(
        "glow64 {} build {build:08x} {} {} MiB{}",
        env!("CARGO_PKG_VERSION"),
        tv.name(),
        memory_bytes >> 20,
        if platform == Platform::Console {
            ""
        } else {
            " emu"
        }
    )
}

pub fn table(machine: &str, rows: &[Row]) -> String {
    let mut text = format!("# {machine}\nname,min,median,max,unit,right,predicted\n");
    for row in rows {
        let figures = row
            .spread()
            .map_or(",,".into(), |Spread { min, median, max }| {
                [min, median, max].map(figure).join(",")
            });
        let right = row.right.map_or("", |right| if right { "1" } else { "0" });
        let expected = predicted(row).map_or(String::new(), |[_, expected, _]| figure(expected));
        text += &format!("{},{figures},{},{right},{expected}\n", row.name, row.unit);
    }
    text
}

/// What a console alone can tell, briefly enough to scan: the rows' medians in the table's order,
/// parted by spaces. Where a name begins with another word than the one before, that word leads.
pub fn medians(machine: &str, rows: &[Row]) -> String {
    let family = |row: &Row| row.name.split('_').next().unwrap_or(row.name);
    let mut text = String::from(machine);
    for rows in rows.chunk_by(|a, b| family(a) == family(b)) {
        text += &format!(" {}", family(&rows[0]));
        for row in rows {
            let median = row.spread().map(|spread| figure(spread.median));
            text += &format!(" {}", median.as_deref().unwrap_or("-"));
            if row.right == Some(false) {
                text += ":wrong";
            }
        }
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
