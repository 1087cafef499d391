//! The RSP as the back end sees it.

use n64::rsp::{self, Rsp};
use rcp::{Address, Fence, Program};

/// What decoded textures leave of the console's heap, for allocations that cannot do without.
const HEAP_RESERVE: usize = 96 << 10;

/// Runs microcode. [`Hardware`] is the console's RSP; a model can stand in for it on a host.
///
/// # Safety
/// The microcode's DMA must find each piece of memory at the address given for it, and none may
/// happen once the fence from [`start`](Self::start) has passed.
pub unsafe trait Processor {
    /// The address at which microcode finds these bytes.
    fn address(&mut self, bytes: *const [u8]) -> u32;

    /// The same for 16-bit words, which are in the CPU's byte order.
    fn address_of_pixels(&mut self, pixels: *const [u16]) -> u32;

    /// Whether decoded textures may take this much more of the heap.
    fn can_spare(&self, _bytes: usize) -> bool {
        true
    }

    /// Loads `program`, puts each word at its offset in DMEM, and starts at the first instruction.
    /// Waiting for the fence sets signal 0, and then waits for the microcode's `break`.
    ///
    /// # Safety
    /// Until the fence, the microcode must write only memory that is allocated, out of the data
    /// cache and left alone by the CPU.
    unsafe fn start(&mut self, program: &'static Program, words: &[(u16, u32)]) -> Fence;

    /// Returns once the running microcode has made `ready` true.
    fn wait_until(&mut self, ready: impl FnMut() -> bool);
}

/// The console's RSP, claimed from [`n64`] while there is work. A wait that times out ends in the
/// runtime's error screen.
#[derive(Default)]
pub struct Hardware;

// SAFETY: these are the physical addresses, and a detached program has halted at its fence.
unsafe impl Processor for Hardware {
    #[inline]
    fn address(&mut self, bytes: *const [u8]) -> u32 {
        Address::of(bytes).bits()
    }

    #[inline]
    fn address_of_pixels(&mut self, pixels: *const [u16]) -> u32 {
        Address::of(pixels).bits()
    }

    fn can_spare(&self, bytes: usize) -> bool {
        n64::heap::free() >= bytes + HEAP_RESERVE
    }

    unsafe fn start(&mut self, program: &'static Program, words: &[(u16, u32)]) -> Fence {
        let mut rsp = Rsp::claim(program);
        // SAFETY: the caller's promise is the one that these ask for.
        unsafe {
            for &(offset, word) in words {
                rsp.write_dmem(offset, word);
            }
            rsp.start(0);
        }
        rsp.detach()
    }

    fn wait_until(&mut self, ready: impl FnMut() -> bool) {
        rsp::wait_for_detached(ready);
    }
}
