//! The CPU's side of the resident microcode that loads and calls overlays.

use rcp::{Commands, Program, RspCommand, cache};

use crate::mmio::{Register, physical};
use crate::rsp;

static DISPATCHER: Program = include!(concat!(env!("OUT_DIR"), "/dispatcher.rs"));

/// One command, as the dispatcher reads it from RDRAM.
#[derive(Clone, Copy, bytemuck::NoUninit)]
#[repr(C, align(8))]
struct Entry {
    text: u32,
    text_bytes: u16,
    data_bytes: u16,
    data: u32,
    entry_point: u16,
    command_bytes: u16,
    words: [u32; RspCommand::MAX_WORDS],
}

impl Entry {
    #[inline]
    fn new(command: &RspCommand) -> Self {
        let (overlay, given) = (command.overlay, command.words());
        let mut words = command.padded_words;
        words[0] |= u32::from(command.index) << 24;
        Self {
            text: physical(overlay.text),
            text_bytes: overlay.text.0.len() as u16,
            data_bytes: overlay.data.0.len() as u16,
            data: physical(overlay.data),
            entry_point: overlay.commands[usize::from(command.index)].offset,
            command_bytes: size_of_val(given) as u16,
            words,
        }
    }
}

/// Writes the job's RSP calls out for the dispatcher.
#[inline]
pub(super) fn encode(commands: &mut Commands) {
    for command in &commands.rsp {
        let entry = bytemuck::cast(Entry::new(command));
        commands.encoded_rsp.push(entry);
    }
    cache::write_back(&commands.encoded_rsp);
}

pub(super) fn load() {
    rsp::load(&DISPATCHER);
}

/// Runs `entries`, which have been written back from the cache, and interrupts at their end.
#[inline]
pub(super) fn run(entries: &[[u64; 8]]) {
    rsp::dmem_word(0).write(physical(entries));
    rsp::dmem_word(4).write(entries.len() as u32);
    rsp::start(0, true);
}

/// Clears signal 1, as libdragon does at the RDP's interrupt, so that one overlay serves both.
#[inline]
pub(super) fn answer_rdp_sync() {
    const SP_STATUS: Register = Register(0x0404_0010);
    const CLEAR_SIGNAL_1: u32 = 1 << 11;
    SP_STATUS.write(CLEAR_SIGNAL_1);
}
