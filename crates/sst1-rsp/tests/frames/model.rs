//! The back end's [`Processor`], on the model of the RSP.
//!
//! The RSP runs only while the CPU waits for it, so a packet that the CPU reuses too early gives a
//! wrong frame.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use rcp::{Fence, Program, Timeline};
use rspasm::model::{Rdram, Rsp};
use rspasm::{Image, Kernels};
use sst1_rsp::Processor;

/// Gives faults their labels.
static MICROCODE: LazyLock<Image> = LazyLock::new(|| {
    Kernels::open("microcode/kernels.txt")
        .and_then(|all| all.link())
        .unwrap()
});

/// The offsets of the only loads that may meet a transfer. A lane outside its triangle has any index
/// into the tables of reciprocals and logarithms, so it may read any part of DMEM, and its pixel is never
/// written.
const LOOK_UPS: [&str; 2] = [", -52, ", ", -36, "];

/// A handle to one modelled RSP, which is never freed, as its fences may outlive the back end.
#[derive(Clone, Copy)]
pub struct Model(&'static Shared);

struct Shared(Mutex<Machine>);

struct Machine {
    rsp: Rsp,
    lent: Lent,
    /// How many programs have been started, and how many of them have been stopped.
    starts: u32,
    stops: u32,
    /// Kept for tests that catch panics.
    fault: Option<String>,
}

// SAFETY: a model is used only by the thread that owns the memory lent to it.
unsafe impl Send for Machine {}

impl Default for Model {
    fn default() -> Self {
        let mut rsp = Rsp::new();
        rsp.add_labels(&MICROCODE);
        rsp.poison_early_loads = true;
        let machine = Machine {
            rsp,
            lent: Lent::default(),
            starts: 0,
            stops: 0,
            fault: None,
        };
        Self(Box::leak(Box::new(Shared(Mutex::new(machine)))))
    }
}

impl Model {
    pub fn is_running(self) -> bool {
        !self.0.lock().rsp.is_halted()
    }

    /// How often the microcode has been started.
    pub fn starts(self) -> u32 {
        self.0.lock().starts
    }

    /// The first thing that the microcode did wrong, such as DMA outside lent memory.
    pub fn fault(self) -> Option<String> {
        self.0.lock().fault.clone()
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Machine> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Machine {
    fn run_until(&mut self, ready: impl FnMut() -> bool) {
        if let Err(fault) = self.rsp.run_until(&mut self.lent, ready) {
            panic!("{}", self.fault.get_or_insert(fault.to_string()));
        }
    }
}

impl Timeline for Shared {
    fn is_done(&self, id: u32) -> bool {
        self.lock().stops >= id
    }

    fn wait(&self, id: u32) {
        let mut machine = self.lock();
        if machine.stops >= id {
            return;
        }
        machine.stops = id;
        // What is dropped after a fault must not meet that fault again.
        if machine.fault.is_none() {
            machine.rsp.set_signal(0, true);
            machine.run_until(|| false);
            for load in machine.rsp.take_report().early_loads {
                let load = load.to_string();
                assert!(
                    LOOK_UPS.iter().any(|offset| load.contains(offset)),
                    "{load}"
                );
            }
        }
    }
}

// SAFETY: `Lent` maps each address back to its memory, and the model runs only until its fence.
unsafe impl Processor for Model {
    fn address(&mut self, bytes: *const [u8]) -> u32 {
        self.0
            .lock()
            .lent
            .add(bytes.cast_mut().cast(), bytes.len(), false)
    }

    fn address_of_pixels(&mut self, pixels: *const [u16]) -> u32 {
        let swapped = cfg!(target_endian = "little");
        self.0
            .lock()
            .lent
            .add(pixels.cast_mut().cast(), 2 * pixels.len(), swapped)
    }

    unsafe fn start(&mut self, program: &'static Program, words: &[(u16, u32)]) -> Fence {
        let mut machine = self.0.lock();
        assert_eq!(machine.starts, machine.stops, "the RSP was started twice");
        machine.rsp.load(&program.text.0, &program.data.0);
        for &(offset, word) in words {
            machine.rsp.dmem()[offset.into()..][..4].copy_from_slice(&word.to_be_bytes());
        }
        machine.rsp.set_signal(0, false);
        machine.rsp.start(0);
        machine.starts += 1;
        Fence::new(self.0, machine.starts)
    }

    fn wait_until(&mut self, ready: impl FnMut() -> bool) {
        self.0.lock().run_until(ready);
        assert!(self.is_running(), "the microcode stopped unasked");
    }
}

/// The host memory that stands in for RDRAM, by the addresses that were made up for it.
#[derive(Default)]
struct Lent(BTreeMap<usize, Block>);

struct Block {
    start: *mut u8,
    len: usize,
    /// It holds little-endian 16-bit words.
    swapped: bool,
}

impl Lent {
    /// Gives the memory an address, with a gap before it.
    fn add(&mut self, start: *mut u8, len: usize, swapped: bool) -> u32 {
        assert!(
            start.addr().is_multiple_of(16),
            "lent memory shares a cache line"
        );
        let known = self
            .0
            .iter()
            .find(|(_, block)| (block.start, block.len) == (start, len));
        let end = self
            .0
            .last_key_value()
            .map_or(0, |(at, last)| at + last.len);
        let address = known.map_or(end.next_multiple_of(16) + 4096, |(&at, _)| at);
        assert!(address + len < 1 << 24, "the model is out of addresses");
        self.0.insert(
            address,
            Block {
                start,
                len,
                swapped,
            },
        );
        address as u32
    }

    /// Where each of the `len` bytes from `address` on is, if all are lent.
    fn places(&self, address: u32, len: usize) -> Option<impl Iterator<Item = *mut u8>> {
        let (at, block) = self.0.range(..=address as usize).next_back()?;
        let offsets = address as usize - at..address as usize - at + len;
        let place = |offset: usize| {
            block
                .start
                .wrapping_add(offset ^ usize::from(block.swapped))
        };
        (offsets.end <= block.len).then(|| offsets.map(place))
    }
}

impl Rdram for Lent {
    fn read(&mut self, address: u32, bytes: &mut [u8]) -> bool {
        let Some(places) = self.places(address, bytes.len()) else {
            return false;
        };
        for (place, byte) in places.zip(bytes) {
            // SAFETY: the back end keeps what it lends alive while the microcode uses it.
            *byte = unsafe { place.read_volatile() };
        }
        true
    }

    fn write(&mut self, address: u32, bytes: &[u8]) -> bool {
        let Some(places) = self.places(address, bytes.len()) else {
            return false;
        };
        for (place, &byte) in places.zip(bytes) {
            // SAFETY: as above.
            unsafe { place.write_volatile(byte) };
        }
        true
    }
}
