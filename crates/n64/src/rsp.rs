//! The RSP, for microcode that needs all of it. Overlays go through a [`Queue`](crate::Queue).

use core::fmt;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rcp::{Fence, Program, Ticks, Timeline};

use crate::interrupt::Shared;
use crate::mmio::{Register, physical};
use crate::{cpu, queue, time};

const DMEM: Register = Register(0x0400_0000);
const SP_ADDRESS: Register = Register(0x0404_0000);
const RDRAM_ADDRESS: Register = SP_ADDRESS.word(1);
const READ_LENGTH: Register = SP_ADDRESS.word(2);
const STATUS: Register = SP_ADDRESS.word(4);
const PC: Register = Register(0x0408_0000);
const IMEM_OFFSET: u32 = 0x1000;
const MEMORY_BYTES: usize = 4096;

const HALTED: u32 = 1 << 0;
const DMA_BUSY_OR_FULL: u32 = 3 << 2;
const CLEAR_HALT: u32 = 1 << 0;
const SET_HALT: u32 = 1 << 1;
const CLEAR_BROKE: u32 = 1 << 2;
const CLEAR_INTERRUPT: u32 = 1 << 3;
const CLEAR_SINGLE_STEP: u32 = 1 << 5;
const CLEAR_INTERRUPT_ON_BREAK: u32 = 1 << 7;
const SET_INTERRUPT_ON_BREAK: u32 = 1 << 8;
const CLEAR_SIGNALS: u32 = 0x5555 << 9;

/// How long the RSP or RDP may go without progress before the error screen.
pub const TIMEOUT: Ticks = Ticks::from_millis(3000);

/// Sole use of the RSP, until it is dropped. Jobs submitted meanwhile stop at their first RSP step.
pub struct Rsp {
    program: &'static str,
}

impl Rsp {
    /// Waits for all submitted jobs, then loads `program`, halted and with the signals clear.
    ///
    /// # Panics
    /// If the RSP is claimed already, and not [detached](Rsp::detach).
    pub fn claim(program: &'static Program) -> Self {
        stop_detached();
        queue::lend_rsp();
        let mut rsp = Self {
            program: program.name,
        };
        rsp.load(program);
        rsp
    }

    /// Waits for the running program's `break`, and loads another.
    pub fn load(&mut self, program: &'static Program) {
        self.wait_halted();
        self.program = program.name;
        load(program);
    }

    /// Waits for the running program's `break`, and runs from `entry`, an offset in IMEM.
    ///
    /// # Safety
    /// Until it halts, the microcode must write only RDRAM that the caller owns, has flushed from
    /// the data cache and leaves alone.
    #[inline]
    pub unsafe fn start(&mut self, entry: u16) {
        self.wait_halted();
        start(entry, false);
    }

    /// Leaves the program running for as long as nothing else needs the RSP.
    ///
    /// Waiting for the fence, submitting a job with RSP commands and claiming the RSP each set
    /// signal 0, and wait for the program to finish its work and `break`. Then the fence has passed.
    pub fn detach(self) -> Fence {
        DETACHED.rsp.with(|rsp| *rsp = Some(self));
        Fence::new(&DETACHED, DETACHED.stops.load(Relaxed).wrapping_add(1))
    }

    /// Whether the program has reached a `break` and its DMA has finished.
    #[inline]
    pub fn is_halted(&self) -> bool {
        is_idle()
    }

    /// Returns once [`Rsp::is_halted`].
    #[inline]
    pub fn wait_halted(&self) {
        self.wait_until(Self::is_halted);
    }

    /// Polls `ready`. After [`TIMEOUT`] it panics with the RSP's state.
    #[inline]
    pub fn wait_until(&self, mut ready: impl FnMut(&Self) -> bool) {
        if !time::wait_until(TIMEOUT, || ready(self)) {
            stuck(self.program);
        }
    }

    /// The eight signal bits of the status register.
    #[inline]
    pub fn signals(&self) -> u8 {
        (STATUS.read() >> 7) as u8
    }

    /// Sets or clears signal `index`, 0 to 7.
    #[inline]
    pub fn set_signal(&mut self, index: u8, set: bool) {
        STATUS.write(1 << (9 + 2 * u32::from(index & 7) + u32::from(set)));
    }

    /// Waits for the running program's `break`, and gives the word of DMEM that holds byte `offset`.
    ///
    /// DMEM has one port, so a read by the CPU would corrupt what the RSP or its DMA moves at that
    /// moment. A running program reports through [`Rsp::signals`] or through RDRAM.
    #[inline]
    pub fn read_dmem(&self, offset: u16) -> u32 {
        self.wait_halted();
        dmem_word(offset).read()
    }

    /// Waits as [`Rsp::read_dmem`] does, and writes the word of DMEM that holds byte `offset`. The
    /// bus has no narrower store.
    ///
    /// # Safety
    /// The promise made to [`Rsp::start`] must still hold.
    #[inline]
    pub unsafe fn write_dmem(&mut self, offset: u16, value: u32) {
        self.wait_halted();
        dmem_word(offset).write(value);
    }
}

impl Drop for Rsp {
    fn drop(&mut self) {
        self.wait_halted();
        queue::return_rsp();
    }
}

/// The program that was [detached](Rsp::detach), and the count of those that have been stopped.
struct Detached {
    rsp: Shared<Option<Rsp>>,
    stops: AtomicU32,
}

static DETACHED: Detached = Detached {
    rsp: Shared::new(None),
    stops: AtomicU32::new(0),
};

impl Timeline for Detached {
    #[rcp::hot(voodoo, 5)]
    fn is_done(&self, id: u32) -> bool {
        self.stops.load(Relaxed).wrapping_sub(id) as i32 >= 0
    }

    fn wait(&self, id: u32) {
        if !self.is_done(id) {
            stop_detached();
        }
    }
}

/// Takes the RSP back from a detached program, if there is one.
pub(crate) fn stop_detached() {
    if let Some(mut rsp) = DETACHED.rsp.with(Option::take) {
        rsp.set_signal(0, true);
        drop(rsp);
        cpu::barrier();
        DETACHED
            .stops
            .store(DETACHED.stops.load(Relaxed).wrapping_add(1), Relaxed);
    }
}

/// [`Rsp::wait_until`] for a [detached](Rsp::detach) program, which goes on running.
#[inline]
pub fn wait_for_detached(ready: impl FnMut() -> bool) {
    if !time::wait_until(TIMEOUT, ready) {
        stuck(
            DETACHED
                .rsp
                .with(|rsp| rsp.as_ref().map_or("a stopped program", |rsp| rsp.program)),
        );
    }
}

#[inline]
pub(crate) fn dmem_word(offset: u16) -> Register {
    DMEM.word(usize::from(offset) % MEMORY_BYTES / 4)
}

/// The RSP must be idle: it shares the DMA registers with the CPU.
pub(crate) fn load(program: &Program) {
    STATUS.write(CLEAR_SIGNALS);
    for (offset, bytes) in [(0, &program.data.0), (IMEM_OFFSET, &program.text.0)] {
        assert!(
            bytes.len() <= MEMORY_BYTES,
            "{} does not fit the RSP's 4 KiB",
            program.name
        );
        if !bytes.is_empty() {
            SP_ADDRESS.write(offset);
            RDRAM_ADDRESS.write(physical(bytes));
            READ_LENGTH.write(bytes.len() as u32 - 1);
            if !time::wait_until(TIMEOUT, is_idle) {
                stuck(program.name);
            }
        }
    }
}

#[inline]
pub(crate) fn start(entry: u16, interrupt_on_break: bool) {
    let on_break = if interrupt_on_break {
        SET_INTERRUPT_ON_BREAK
    } else {
        CLEAR_INTERRUPT_ON_BREAK
    };
    PC.write(u32::from(entry) & 0xFFC);
    STATUS.write(CLEAR_HALT | CLEAR_BROKE | CLEAR_SINGLE_STEP | on_break);
}

#[inline]
pub(crate) fn acknowledge() {
    STATUS.write(CLEAR_INTERRUPT);
}

#[inline]
pub(crate) fn is_idle() -> bool {
    STATUS.read() & (HALTED | DMA_BUSY_OR_FULL) == HALTED
}

pub(crate) fn halt() {
    STATUS.write(SET_HALT);
}

#[cold]
pub(crate) fn stuck(program: &str) -> ! {
    panic!("the RSP makes no progress in {program}\n{State}")
}

/// Halts the RSP, as its PC cannot be read otherwise, and displays its registers.
struct State;

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let status = STATUS.read();
        halt();
        let [pc, rdram, sp] = [PC, RDRAM_ADDRESS, SP_ADDRESS].map(Register::read);
        write!(
            f,
            "RSP status {status:04x}, pc {:03x}\nlast DMA: RDRAM {rdram:06x}, RSP {sp:04x}",
            pc & 0xFFF
        )
    }
}
