//! ares's command line and settings.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use clap::ValueEnum;
use x11rb::protocol::xproto::Keysym;

use super::install::Program;
use super::save::Eeprom;
use super::session::{FULL_SIZE, SMALL_SIZE};
use super::{Memory, Run, Tv};
use crate::script::{Button, Input};

pub const CHATTER: [&str; 5] = [
    "OpenGL Version:",
    "OpenGL: Failed to load librashader",
    "Loaded cartridge",
    "Unloaded cartridge",
    "Vulkan Enabled",
];
const COUNTRY_OFFSET: usize = 0x3E;

/// The controls of ares's virtual pad, in the order of [`Button`], and the key that a player uses
/// for each: cen64's, numbered as ares does on X11.
const CONTROLS: [(&str, u32); 18] = [
    ("A..South", letter(b'X')),
    ("X..West", letter(b'C')),
    ("R-Trigger", letter(b'Z')),
    ("L-Bumper", letter(b'A')),
    ("R-Bumper", letter(b'S')),
    ("Start", 89),
    ("Pad.Up", letter(b'I')),
    ("Pad.Down", letter(b'K')),
    ("Pad.Left", letter(b'J')),
    ("Pad.Right", letter(b'L')),
    ("R-Up", letter(b'T')),
    ("R-Down", letter(b'G')),
    ("R-Left", letter(b'F')),
    ("R-Right", letter(b'H')),
    ("L-Up", 84),
    ("L-Down", 85),
    ("L-Left", 86),
    ("L-Right", 87),
];

const fn letter(letter: u8) -> u32 {
    35 + (letter - b'A') as u32
}

/// The key that a script presses for `input`, as ares's number and as X11's symbol.
pub fn script_key(input: Input) -> (u32, Keysym) {
    let function_keys = (1..).zip(0xFFBE..=0xFFC9);
    let editing_keys = (29..).zip([0xFF63, 0xFFFF, 0xFF50, 0xFF57, 0xFF55, 0xFF56]);
    let keypad = (69..).zip(0xFFB0..=0xFFB9);
    let digits = (16..).zip("0123456789".chars().map(Keysym::from));
    let text = "abcdefghijklmnopqrstuvwxyz[]\\;',./";
    let text_keys = (letter(b'A')..).zip(text.chars().map(Keysym::from));
    let mut keys = (text_keys.chain(digits).chain(keypad)).chain(editing_keys.chain(function_keys));
    let key = keys.nth(input.port * CONTROLS.len() + input.button as usize);
    key.expect("there is a key for each control of four pads")
}

pub fn command(
    program: &Program,
    run: &Run,
    rom: &[u8],
    eeprom: Option<&Eeprom>,
    folder: &Path,
) -> Result<Command> {
    let mut rom = rom.to_vec();
    // ares takes the console's region from the cartridge, or if that is free, from a preference.
    let mut region = "NTSC-U";
    if run.tv == Tv::Pal {
        (region, rom[COUNTRY_OFFSET]) = ("PAL", b'P');
    }
    let rom_path = folder.join("cartridge.z64");
    fs::write(&rom_path, rom)?;

    let mut command = program.command(run.window)?;
    command.args(["--system", "Nintendo 64", "--no-file-prompt"]);
    let expansion_pak = run.memory == Some(Memory::Expanded);
    command.args([
        "--setting",
        &format!("Nintendo64/ExpansionPak={expansion_pak}"),
    ]);
    command.args(["--setting", &format!("Boot/Prefer={region}")]);
    if eeprom.is_some() {
        command.args(["--setting", &format!("Paths/Saves={}/", folder.display())]);
    }
    // A player's own ares keeps their pads and preferences.
    if !run.window || matches!(program, Program::Unpacked { .. }) {
        let settings_path = folder.join("settings.bml");
        fs::write(&settings_path, settings(run).to_bml())?;
        command
            .arg("--kiosk")
            .arg("--settings-file")
            .arg(settings_path);
        command.env("XDG_DATA_HOME", folder);
    }
    command.arg(rom_path);
    Ok(command)
}

fn settings(run: &Run) -> Settings {
    let mut settings = Settings::default();
    // These moved after version 148; ares ignores the names that it does not know.
    for section in ["General", "Developer"] {
        settings.set(section, "HomebrewMode", true);
        settings.set(section, "ForceInterpreter", run.interpreter);
    }
    if run.window {
        for &button in Button::value_variants() {
            settings.bind(Input { port: 0, button }, CONTROLS[button as usize].1);
        }
        return settings;
    }

    let (width, height) = if run.needs_full_picture() {
        FULL_SIZE
    } else {
        SMALL_SIZE
    };
    settings.set("Video", "WindowWidth", width);
    settings.set("Video", "WindowHeight", height);
    settings.set("Video", "Output", "Stretch");
    settings.set("Video", "AdaptiveSizing", false);
    settings.set("Video", "Blocking", false);
    if !run.needs_picture() {
        settings.set("Video", "Driver", "None");
    }
    for section in ["Video", "Nintendo64"] {
        settings.set(
            section,
            "DisableVideoInterfaceProcessing",
            !run.needs_full_picture(),
        );
    }
    settings.set("Audio", "Driver", "None");
    settings.set("Audio", "Blocking", false);
    settings.set("Input", "Defocus", "Allow");
    for input in run.script.inputs() {
        settings.bind(input, script_key(input).0);
    }
    settings
}

#[derive(Default)]
struct Settings(BTreeMap<String, BTreeMap<&'static str, String>>);

impl Settings {
    fn set(&mut self, section: &str, name: &'static str, value: impl ToString) {
        let section = self.0.entry(section.into()).or_default();
        section.insert(name, value.to_string());
    }

    fn bind(&mut self, input: Input, key: u32) {
        let pad = format!("VirtualPad{}", input.port + 1);
        // Device 1 is the keyboard.
        self.set(
            &pad,
            CONTROLS[input.button as usize].0,
            format!("0x1/0/{key}"),
        );
    }

    fn to_bml(&self) -> String {
        let mut text = String::new();
        for (section, values) in &self.0 {
            _ = writeln!(text, "{section}");
            for (name, value) in values {
                _ = writeln!(text, "  {name}: {value}");
            }
        }
        text
    }
}
