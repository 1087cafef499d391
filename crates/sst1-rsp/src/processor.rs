//! The RSP as the back end sees it.

use n64::rsp::Rsp;
use rcp::Program;

/// What decoded textures leave of the console's heap, for allocations that cannot do without.
const HEAP_RESERVE: usize = 96 << 10;

/// Runs microcode. [`Console`] is the real one; a model can stand in for it on a host.
pub trait Processor {
    /// The address at which microcode finds these bytes.
    fn address(&mut self, bytes: *const [u8]) -> u32;

    /// The same for 16-bit words, which are in the CPU's byte order.
    fn address_of_pixels(&mut self, pixels: *mut [u16]) -> u32;

    /// Whether decoded textures may take this much more of the heap.
    fn can_spare(&self, _bytes: usize) -> bool {
        true
    }

    /// Loads `program`, puts each word at its offset in DMEM, and starts at the first instruction.
    ///
    /// # Safety
    /// Until [`stop`](Self::stop) returns, the microcode must write only memory that the caller
    /// owns, has flushed from the data cache and leaves alone.
    unsafe fn start(&mut self, program: &'static Program, words: &[(u16, u32)]);

    /// Returns once the running microcode has made `ready` true.
    fn wait_until(&mut self, ready: impl FnMut() -> bool);

    /// Waits for the microcode's `break`, and frees the RSP.
    fn stop(&mut self);
}

/// The console's RSP, claimed from [`n64`] while there is work. A wait that times out ends in the
/// runtime's error screen.
#[derive(Default)]
pub struct Console(Option<Rsp>);

impl Processor for Console {
    #[inline]
    fn address(&mut self, bytes: *const [u8]) -> u32 {
        bytes.addr() as u32 & 0x00FF_FFFF
    }

    #[inline]
    fn address_of_pixels(&mut self, pixels: *mut [u16]) -> u32 {
        pixels.addr() as u32 & 0x00FF_FFFF
    }

    fn can_spare(&self, bytes: usize) -> bool {
        n64::heap::free() >= bytes + HEAP_RESERVE
    }

    unsafe fn start(&mut self, program: &'static Program, words: &[(u16, u32)]) {
        let rsp = self.0.insert(Rsp::claim(program));
        // SAFETY: the caller's promise is the one that these ask for.
        unsafe {
            for &(offset, word) in words {
                rsp.write_dmem(offset, word);
            }
            rsp.start(0);
        }
    }

    fn wait_until(&mut self, mut ready: impl FnMut() -> bool) {
        if let Some(rsp) = &self.0 {
            rsp.wait_until(|_| ready());
        }
    }

    fn stop(&mut self) {
        self.0 = None;
    }
}
