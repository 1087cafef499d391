//! The controllers, polled in the background once a field. The save chip shares their bus.

mod input;
mod joybus;

use rcp::{Aligned, Ticks, cache};

use crate::interrupt::Shared;
use crate::mmio::{Register, physical};
use crate::time;
pub use input::{Buttons, Input, Stick};
use joybus::PORTS;
pub(crate) use joybus::{Block, ERROR_BITS, message};

const SI_RDRAM_ADDRESS: Register = Register(0x0480_0000);
const SI_READ_PIF: Register = Register(0x0480_0004);
const SI_WRITE_PIF: Register = Register(0x0480_0010);
const SI_STATUS: Register = Register(0x0480_0018);
const PIF_RAM: u32 = 0x1FC0_07C0;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Idle,
    Asking(Asker),
    Reading(Asker),
}

/// Whose message is on the bus.
#[derive(Clone, Copy, PartialEq)]
enum Asker {
    Poll,
    Exchange,
}

struct Poller {
    block: Aligned<Block>,
    phase: Phase,
    ports: [Input; PORTS],
    /// The answer that [`exchange`] waits for.
    answer: Option<Block>,
}

static POLLER: Shared<Poller> = Shared::new(Poller {
    block: Aligned([0; 64]),
    phase: Phase::Idle,
    ports: [Input::NONE; PORTS],
    answer: None,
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

    /// Sends a message unless the bus is in use, and tells whether it did.
    fn ask(&mut self, message: Block, asker: Asker) -> bool {
        let is_free = self.phase == Phase::Idle && is_idle();
        if is_free {
            self.block.0 = message;
            self.transfer(SI_WRITE_PIF, Phase::Asking(asker));
        }
        is_free
    }
}

#[inline(never)]
pub(crate) fn start_poll() {
    POLLER.with(|poller| poller.ask(joybus::request(), Asker::Poll));
}

/// Sends a message between two polls and waits for the answer. Interrupts must be on.
pub(crate) fn exchange(message: Block) -> Option<Block> {
    const LIMIT: Ticks = Ticks::from_millis(100);
    let ask = |poller: &mut Poller| {
        poller.answer = None;
        poller.ask(message, Asker::Exchange)
    };
    let has_answer = || POLLER.with(|poller| poller.answer.is_some());
    let answered =
        time::wait_until(LIMIT, || POLLER.with(ask)) && time::wait_until(LIMIT, has_answer);
    POLLER.with(|poller| poller.answer).filter(|_| answered)
}

#[inline(never)]
pub(crate) fn on_transfer_done() {
    SI_STATUS.write(0);
    POLLER.with(
        |poller| match core::mem::replace(&mut poller.phase, Phase::Idle) {
            Phase::Asking(asker) => poller.transfer(SI_READ_PIF, Phase::Reading(asker)),
            Phase::Reading(Asker::Poll) => {
                for (port, input) in poller.ports.iter_mut().enumerate() {
                    input.update(joybus::answer(&poller.block.0, port));
                }
            }
            Phase::Reading(Asker::Exchange) => poller.answer = Some(poller.block.0),
            Phase::Idle => {}
        },
    );
}

pub(crate) fn is_idle() -> bool {
    SI_STATUS.read() & 3 == 0
}
