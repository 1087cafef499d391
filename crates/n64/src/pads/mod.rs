//! The controllers, polled in the background once a field.

mod input;
mod joybus;

use rcp::{Aligned, cache};

use crate::interrupt::Shared;
use crate::mmio::{Register, physical};
pub use input::{Buttons, Input, Stick};
use joybus::{Block, PORTS};

const SI_RDRAM_ADDRESS: Register = Register(0x0480_0000);
const SI_READ_PIF: Register = Register(0x0480_0004);
const SI_WRITE_PIF: Register = Register(0x0480_0010);
const SI_STATUS: Register = Register(0x0480_0018);
const PIF_RAM: u32 = 0x1FC0_07C0;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Idle,
    Asking,
    Reading,
}

struct Poller {
    block: Aligned<Block>,
    phase: Phase,
    ports: [Input; PORTS],
}

static POLLER: Shared<Poller> = Shared::new(Poller {
    block: Aligned([0; 64]),
    phase: Phase::Idle,
    ports: [Input::NONE; PORTS],
});

/// The four controller ports. Pads may come and go at any time.
pub struct Pads(());

impl Pads {
    pub(crate) fn new() -> Self {
        SI_STATUS.write(0);
        Self(())
    }

    /// All ports as one controller, so that any of them works.
    pub fn read(&mut self) -> Input {
        self.read_ports()
            .into_iter()
            .fold(Input::NONE, Input::merge)
    }

    /// Each port on its own.
    pub fn read_ports(&mut self) -> [Input; PORTS] {
        POLLER.with(|poller| {
            let ports = poller.ports;
            poller
                .ports
                .iter_mut()
                .for_each(|port| port.pressed = Buttons::empty());
            ports
        })
    }
}

impl Poller {
    fn transfer(&mut self, direction: Register, phase: Phase) {
        cache::flush(&self.block.0);
        SI_RDRAM_ADDRESS.write(physical(&raw const self.block));
        direction.write(PIF_RAM);
        self.phase = phase;
    }
}

#[inline(never)]
pub(crate) fn start_poll() {
    POLLER.with(|poller| {
        if poller.phase == Phase::Idle && is_idle() {
            poller.block.0 = joybus::request();
            poller.transfer(SI_WRITE_PIF, Phase::Asking);
        }
    });
}

#[inline(never)]
pub(crate) fn on_transfer_done() {
    SI_STATUS.write(0);
    POLLER.with(|poller| match poller.phase {
        Phase::Asking => poller.transfer(SI_READ_PIF, Phase::Reading),
        Phase::Reading => {
            for (port, input) in poller.ports.iter_mut().enumerate() {
                input.update(joybus::answer(&poller.block.0, port));
            }
            poller.phase = Phase::Idle;
        }
        Phase::Idle => {}
    });
}

pub(crate) fn is_idle() -> bool {
    SI_STATUS.read() & 3 == 0
}
