//! cen64's command line, and what it needs to boot a homebrew cartridge.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use x11rb::protocol::xproto::Keysym;

use super::install::Program;
use super::rom_copy::BOOT_CODE_END;
use super::save::Eeprom;
use super::{Run, Tv};
use crate::script::Button;

pub const CHATTER: [&str; 7] = [
    "Warning: cen64 is not using",
    "cen64 will run",
    "cen64 compiled with",
    "Your CPU supports",
    "Unknown or corrupted PIFROM",
    "Detected cart:",
    // cen64 says this of the empty pipeline of an RSP that has just been started.
    "Unimplemented instruction: INVALID [0x00000000] @ 0x00000000",
];
const BOOT_CODE_START: usize = 0x40;
/// cen64 refuses boot code unless its CRC-32 is that of one of Nintendo's; this is CIC 6102's.
const KNOWN_BOOT_CODE_CRC: u32 = 0x90BB_6CB5;
const CRC_POLYNOMIAL: u32 = 0xEDB8_8320;
const PIF_ROM_SIZE: usize = 2048;

pub fn command(
    program: &Program,
    run: &Run,
    mut rom: Vec<u8>,
    eeprom: Option<&Eeprom>,
    folder: &Path,
) -> Result<Command> {
    // This changes four unused bytes. A console would refuse them, so only this copy has them.
    forge_crc(
        &mut rom[BOOT_CODE_START..BOOT_CODE_END],
        KNOWN_BOOT_CODE_CRC,
    );
    let (pif_path, rom_path) = (folder.join("pif.bin"), folder.join("cartridge.z64"));
    fs::write(&pif_path, pif_rom(run.tv))?;
    fs::write(&rom_path, rom)?;

    let mut command = line_buffered(program.command(run.window)?);
    if !run.window {
        command.arg("-noaudio");
    }
    if let Some(Eeprom { size, copy, .. }) = eeprom {
        command.arg(format!("-eep{}k", size * 8 / 1024)).arg(copy);
    }
    command.arg("-is-viewer").args([pif_path, rom_path]);
    Ok(command)
}

/// cen64's fixed keyboard layout.
pub fn key(button: Button) -> Keysym {
    let letter = match button {
        Button::A => 'x',
        Button::B => 'c',
        Button::Z => 'z',
        Button::L => 'a',
        Button::R => 's',
        Button::Up => 'i',
        Button::Down => 'k',
        Button::Left => 'j',
        Button::Right => 'l',
        Button::CUp => 't',
        Button::CDown => 'g',
        Button::CLeft => 'f',
        Button::CRight => 'h',
        // Return and the arrows
        Button::Start => return 0xFF0D,
        Button::StickLeft => return 0xFF51,
        Button::StickUp => return 0xFF52,
        Button::StickRight => return 0xFF53,
        Button::StickDown => return 0xFF54,
    };
    letter.into()
}

/// cen64 never flushes its output, which a pipe would hold back.
fn line_buffered(command: Command) -> Command {
    if cfg!(windows) {
        return command;
    }
    let mut stdbuf = Command::new("stdbuf");
    stdbuf
        .arg("-oL")
        .arg(command.get_program())
        .args(command.get_args());
    stdbuf.envs(
        command
            .get_envs()
            .filter_map(|(name, value)| Some((name, value?))),
    );
    stdbuf
}

/// Sets the last four bytes so that the CRC-32 of the whole is `wanted`.
fn forge_crc(bytes: &mut [u8], wanted: u32) {
    let (head, tail) = bytes.split_at_mut(bytes.len() - 4);
    let step_back = |state: u32, _| match state >> 31 {
        0 => state << 1,
        _ => (state ^ CRC_POLYNOMIAL) << 1 | 1,
    };
    let needed_state = (0..32).fold(!wanted, step_back);
    tail.copy_from_slice(&(needed_state ^ !crc32fast::hash(head)).to_le_bytes());
}

/// A stand-in for the console's boot ROM: it starts the cartridge's boot code as that expects.
fn pif_rom(tv: Tv) -> Vec<u8> {
    let program: [u32; 22] = [
        0x3C08_3400,             // lui   t0, 0x3400
        0x4088_6000,             // mtc0  t0, Status
        0x3C08_0006,             // lui   t0, 0x0006
        0x3508_E463,             // ori   t0, t0, 0xE463
        0x4088_8000,             // mtc0  t0, Config
        0x3C08_B000,             // lui   t0, 0xB000       the cartridge
        0x3C09_A400,             // lui   t1, 0xA400       DMEM
        0x352A_1000,             // ori   t2, t1, 0x1000   its end
        0x8D0B_0000,             // lw    t3, 0(t0)
        0x2508_0004,             // addiu t0, t0, 4
        0x2529_0004,             // addiu t1, t1, 4
        0x152A_FFFC,             // bne   t1, t2, the lw
        0xAD2B_FFFC,             // sw    t3, -4(t1)
        0x2413_0000,             // li    s3, 0            a cartridge, not a disk
        0x2414_0000 | tv as u32, // li    s4, TV type
        0x2415_0000,             // li    s5, 0            a cold start
        0x2416_003F,             // li    s6, 0x3F         the CIC's seed
        0x2417_0000,             // li    s7, 0
        0x255D_0FF0,             // addiu sp, t2, 0xFF0
        0x254B_F040,             // addiu t3, t2, -0xFC0   the boot code
        0x0160_0008,             // jr    t3
        0x0000_0000,             // nop
    ];
    let mut rom: Vec<u8> = program.into_iter().flat_map(u32::to_be_bytes).collect();
    rom.resize(PIF_ROM_SIZE, 0);
    rom
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forging_gives_the_crc_and_changes_only_the_last_four_bytes() {
        for (length, wanted) in [(4, 0), (5, !0), (4032, KNOWN_BOOT_CODE_CRC)] {
            let original: Vec<u8> = (0..length).map(|index| (index * 31) as u8).collect();
            let mut forged = original.clone();
            forge_crc(&mut forged, wanted);
            assert_eq!(crc32fast::hash(&forged), wanted);
            assert_eq!(forged[..length - 4], original[..length - 4]);
        }
    }
}
