//! The back end's [`Processor`], on the model of the RSP.
//!
//! The RSP runs only while the CPU waits for it, so a packet that the CPU reuses too early gives a
//! wrong frame.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use rcp::Program;
use rspasm::model::{Rdram, Rsp};
use rspasm::{Image, Kernels};
use sst1_rsp::Processor;

/// Gives faults their labels.
static MICROCODE: LazyLock<Image> = LazyLock::new(|| {
    Kernels::open("microcode/kernels.txt")
        .and_then(|all| all.link())
        .unwrap()
});

/// The offset of the only loads that may meet a transfer. A lane outside its triangle has any index
/// into the table of reciprocals, so it may read any part of DMEM, and its pixel is never written.
const RECIPROCAL_LOOK_UP: &str = ", -52, ";

pub struct Model {
    rsp: Rsp,
    lent: Lent,
}

impl Default for Model {
    fn default() -> Self {
        let mut rsp = Rsp::new();
        rsp.add_labels(&MICROCODE);
        rsp.poison_early_loads = true;
        Self {
            rsp,
            lent: Lent::default(),
        }
    }
}

impl Processor for Model {
    fn address(&mut self, bytes: *const [u8]) -> u32 {
        self.lent.add(bytes.cast_mut().cast(), bytes.len(), false)
    }

    fn address_of_pixels(&mut self, pixels: *mut [u16]) -> u32 {
        self.lent.add(
            pixels.cast(),
            2 * pixels.len(),
            cfg!(target_endian = "little"),
        )
    }

    unsafe fn start(&mut self, program: &'static Program, words: &[(u16, u32)]) {
        self.rsp.load(&program.text.0, &program.data.0);
        for &(offset, word) in words {
            self.rsp.dmem()[offset.into()..][..4].copy_from_slice(&word.to_be_bytes());
        }
        self.rsp.start(0);
    }

    fn wait_until(&mut self, ready: impl FnMut() -> bool) {
        self.rsp.run_until(&mut self.lent, ready).unwrap();
        assert!(!self.rsp.is_halted(), "the microcode stopped unasked");
    }

    fn stop(&mut self) {
        // A back end that is dropped after a fault must not meet that fault again.
        if std::thread::panicking() {
            return;
        }
        self.rsp.run(&mut self.lent).unwrap();
        for load in self.rsp.take_report().early_loads {
            assert!(load.to_string().contains(RECIPROCAL_LOOK_UP), "{load}");
        }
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
        // SAFETY: the back end keeps what it lends alive while the microcode uses it.
        places
            .zip(bytes)
            .for_each(|(place, byte)| *byte = unsafe { place.read_volatile() });
        true
    }

    fn write(&mut self, address: u32, bytes: &[u8]) -> bool {
        let Some(places) = self.places(address, bytes.len()) else {
            return false;
        };
        // SAFETY: as above.
        places
            .zip(bytes)
            .for_each(|(place, &byte)| unsafe { place.write_volatile(byte) });
        true
    }
}
