//! Off the console there is no VR4300: everything here panics.

pub(crate) fn require_console() {
    panic!("this needs a Nintendo 64: make a ROM with `glow64 build`");
}

pub(crate) fn read<const REGISTER: u8>() -> u32 {
    require_console();
    0
}

pub(crate) fn write<const REGISTER: u8>(_: u32) {
    require_console();
}

pub(crate) fn install_vectors() {
    require_console();
}

pub(crate) fn program_end() -> usize {
    require_console();
    0
}

pub(crate) fn code_and_constants() -> &'static [u8] {
    require_console();
    &[]
}
