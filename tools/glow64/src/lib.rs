//! Builds, packs and runs Nintendo 64 ROMs: the library behind the `glow64` command.

pub mod bench;
mod cargo;
mod cartridge;
pub mod cli;
pub mod emulator;
pub mod files;
pub mod log;
pub mod pack;
pub mod reel;
pub mod replay;
pub mod script;
