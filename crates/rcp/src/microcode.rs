//! Assembled RSP code, as build scripts produce it.

use crate::region::Aligned;

/// Where one command of an overlay starts.
#[derive(Clone, Copy, Debug)]
pub struct EntryPoint {
    /// Offset of the first instruction in IMEM.
    pub offset: u16,
    /// The command's length in 32-bit words.
    pub words: u8,
}

/// A libdragon-style overlay: commands that the dispatcher loads and calls.
#[derive(Debug)]
pub struct Overlay {
    /// Shown if the RSP hangs.
    pub name: &'static str,
    /// Instructions, for IMEM just after the dispatcher; a multiple of 8 bytes.
    pub text: &'static Aligned<[u8]>,
    /// Initialised data, for DMEM just after the dispatcher's; a multiple of 8 bytes.
    pub data: &'static Aligned<[u8]>,
    /// The commands, in the order of the overlay's header.
    pub commands: &'static [EntryPoint],
}

/// Microcode that has the whole RSP to itself.
#[derive(Debug)]
pub struct Program {
    /// Shown if the RSP hangs.
    pub name: &'static str,
    /// IMEM from offset 0; a multiple of 8 bytes.
    pub text: &'static Aligned<[u8]>,
    /// DMEM from offset 0; a multiple of 8 bytes.
    pub data: &'static Aligned<[u8]>,
}
