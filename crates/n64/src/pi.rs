//! The cartridge bus.

use rcp::Ticks;
use rcp::cache::{self, Line};

use crate::mmio::{Register, physical};
use crate::time;

const PI_RDRAM_ADDRESS: Register = Register(0x0460_0000);
const PI_CART_ADDRESS: Register = PI_RDRAM_ADDRESS.word(1);
const PI_TO_RDRAM_LENGTH: Register = PI_RDRAM_ADDRESS.word(3);
const PI_STATUS: Register = PI_RDRAM_ADDRESS.word(4);

pub(crate) fn is_idle() -> bool {
    PI_STATUS.read() & 3 == 0
}

/// Writes are posted: until the last has gone out, another is lost and a read echoes it.
fn wait_idle() {
    // The PI's own clock ends every transfer. Panicking here would only log through it again.
    let _ = time::wait_until(Ticks::from_millis(100), is_idle);
}

pub(crate) fn read(address: u32) -> u32 {
    critical_section::with(|_| {
        wait_idle();
        Register(address).read()
    })
}

pub(crate) fn write(address: u32, value: u32) {
    critical_section::with(|_| {
        wait_idle();
        Register(address).write(value);
    });
}

/// Fills `target`, which is not empty, from the even `address`.
pub(crate) fn dma_read(address: u32, target: &mut [Line]) {
    cache::flush(target);
    critical_section::with(|_| {
        wait_idle();
        PI_RDRAM_ADDRESS.write(physical(target));
        PI_CART_ADDRESS.write(address);
        PI_TO_RDRAM_LENGTH.write(size_of_val(target) as u32 - 1);
    });
    wait_idle();
    core::hint::black_box(target);
}
