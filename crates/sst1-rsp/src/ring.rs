//! The queue of packets from the CPU to the RSP, and the RSP's answers.

use alloc::boxed::Box;
use core::cell::UnsafeCell;

use bytemuck::{Pod, Zeroable};
use rcp::cache::{self, Line, uncached};

use crate::microcode::{AT_FIRST_PACKET, AT_MAILBOX, DRIVER, KERNEL, NEXT_PACKET, STOP};
use crate::packet::{Header, MOST_BYTES, half, word};
use crate::{Processor, Statistics};

/// The ring is this many pages of the data cache's size. Packets go to each page in turn, at one
/// offset that moves on after the last. So they pass through the same few cache lines for a while,
/// and seldom evict anything.
const PAGES: usize = 12;
const PAGE_BYTES: usize = cache::SIZE_BYTES;

/// Words that both sides use while the RSP runs. The CPU never has them in its cache.
#[derive(Zeroable)]
#[repr(C, align(16))]
struct Mailbox {
    /// From the CPU: the address of the first packet that is not yet written.
    head: [u32; 4],
    /// From the RSP: the address of the packet that it has begun.
    progress: [u32; 4],
    /// From the RSP when it stops: pixels written and alpha failures, as a low and a high half for
    /// each lane.
    totals: [[[u32; 4]; 2]; 2],
    /// Likewise for outlines: their pixels in the even lanes, their DMA bytes in the odd ones.
    outline_totals: [[u32; 4]; 2],
}

/// What the kernels counted between a start and a stop.
pub struct Totals {
    pub written: u32,
    pub alpha_failures: u32,
    /// The pixels of the triangles that were sent as edges.
    pub outlined: u32,
}

/// What the RSP does once a packet's payload has arrived.
#[derive(Clone, Copy)]
pub struct Call {
    pub entry: u16,
    pub argument: u16,
}

impl Call {
    pub const NOTHING: Self = Self {
        entry: NEXT_PACKET,
        argument: 0,
    };
}

pub struct Ring<P> {
    pub processor: P,
    pub statistics: Statistics,
    lines: Box<[Line]>,
    mailbox: Box<UnsafeCell<Mailbox>>,
    address: u32,
    mailbox_address: u32,
    /// Where the next packet goes.
    head: usize,
    /// The furthest that a packet reaches into its page.
    reach: usize,
    /// Where the RSP was last seen.
    progress: usize,
    running: bool,
    /// The code that IMEM holds after the driver, once all packets are done.
    kernel: *const u8,
}

impl<P: Processor> Ring<P> {
    pub fn new(mut processor: P) -> Self {
        let lines = bytemuck::zeroed_slice_box::<Line>(PAGES * PAGE_BYTES / size_of::<Line>());
        let mailbox = Box::new(UnsafeCell::new(Mailbox::zeroed()));
        let mailbox_bytes =
            core::ptr::slice_from_raw_parts(mailbox.get().cast(), size_of::<Mailbox>());
        Self {
            address: processor.address(bytemuck::cast_slice(&lines)),
            mailbox_address: processor.address(mailbox_bytes),
            processor,
            statistics: Statistics::default(),
            lines,
            mailbox,
            head: 0,
            reach: 0,
            progress: 0,
            running: false,
            kernel: core::ptr::null(),
        }
    }

    #[inline(always)]
    pub fn is_running(&self) -> bool {
        self.running
    }

    /// Takes everything out of the data cache and starts the driver.
    ///
    /// # Safety
    /// Until [`stop`](Self::stop), the CPU must leave alone whatever packets have the RSP write,
    /// and it must stay allocated.
    pub unsafe fn start(&mut self) {
        cache::flush_all();
        (self.head, self.reach, self.progress, self.running) = (0, 0, 0, true);
        self.kernel = core::ptr::null();
        let mailbox = uncached(self.mailbox.get());
        let words = [
            (AT_FIRST_PACKET, self.address),
            (AT_MAILBOX, self.mailbox_address),
        ];
        // SAFETY: the mailbox is ours and out of the cache; the caller answers for the rest.
        unsafe {
            (&raw mut (*mailbox).head[0]).write_volatile(self.address.to_be());
            (&raw mut (*mailbox).progress[0]).write_volatile(self.address.to_be());
            self.processor.start(&DRIVER, &words);
        }
    }

    /// Waits for all packets, and frees the RSP.
    pub fn stop(&mut self) -> Totals {
        let call = Call {
            entry: STOP,
            argument: 0,
        };
        self.send(crate::microcode::AT_STRIPS, &Line::zeroed(), call);
        self.processor.stop();
        self.running = false;
        // SAFETY: the RSP has stopped, and the mailbox is ours.
        let mailbox = unsafe { uncached(self.mailbox.get()).read_volatile() };
        // The even lanes' sum, and the odd lanes'.
        let sums = |[low, high]: [[u32; 4]; 2]| {
            let words = low
                .into_iter()
                .zip(high)
                .map(|(low, high)| (u32::from_be(low), u32::from_be(high)));
            words.fold((0u32, 0u32), |(even, odd), (low, high)| {
                (
                    even.wrapping_add(high & !0xFFFF | low >> 16),
                    odd.wrapping_add(high << 16 | low & 0xFFFF),
                )
            })
        };
        let all = |total| {
            let (even, odd) = sums(total);
            even.wrapping_add(odd)
        };
        let (outlined, outline_bytes) = sums(mailbox.outline_totals);
        self.statistics.count_dma(0, outline_bytes);
        Totals {
            written: all(mailbox.totals[0]),
            alpha_failures: all(mailbox.totals[1]),
            outlined,
        }
    }

    /// Room for the next packet's payload, of which about `expected` bytes will be written.
    #[inline(always)]
    pub fn payload(&mut self, expected: usize) -> &mut [Line] {
        if !has_room(self.head, self.progress) {
            self.wait_for_room();
        }
        let packet =
            &mut self.lines[self.head / size_of::<Line>()..][..MOST_BYTES / size_of::<Line>()];
        let lines = packet.len().min(1 + expected.div_ceil(size_of::<Line>()));
        cache::claim(&mut packet[..lines]);
        &mut packet[1..]
    }

    #[inline(never)]
    fn wait_for_room(&mut self) {
        let mailbox = uncached(self.mailbox.get());
        self.processor.wait_until(|| {
            // SAFETY: the mailbox is ours, and the RSP writes this word whole.
            let begun = unsafe { (&raw const (*mailbox).progress[0]).read_volatile() };
            self.progress = (u32::from_be(begun) - self.address) as usize;
            has_room(self.head, self.progress)
        });
    }

    /// Sends the first `bytes` of [`payload`](Self::payload) to `place` in DMEM.
    #[inline(always)]
    pub fn commit(&mut self, place: u16, bytes: usize, call: Call) {
        let payload = self.address + (self.head + size_of::<Header>()) as u32;
        self.publish(payload, place, bytes, bytes, call);
    }

    /// Sends a copy of `data` to `place` in DMEM.
    #[inline(never)]
    pub fn send<T: Pod>(&mut self, place: u16, data: &T, call: Call) {
        let lines: &[Line] = bytemuck::cast_slice(core::slice::from_ref(data));
        self.payload(size_of::<T>())[..lines.len()].copy_from_slice(lines);
        self.commit(place, size_of::<T>(), call);
    }

    /// Has the RSP bring `code` into IMEM after the driver, unless it is there.
    #[inline(always)]
    pub fn load_kernel(&mut self, code: &'static [u8]) {
        const IMEM: u16 = 0x1000;
        if core::mem::replace(&mut self.kernel, code.as_ptr()) != code.as_ptr() {
            self.load(IMEM | KERNEL, code);
        }
    }

    /// Has the RSP bring constant `data` to `place`.
    #[inline(never)]
    pub fn load(&mut self, place: u16, data: &'static [u8]) {
        self.payload(0);
        let address = self.processor.address(data);
        self.publish(address, place, data.len(), 0, Call::NOTHING);
    }

    #[inline(always)]
    fn publish(&mut self, payload: u32, place: u16, bytes: usize, in_ring: usize, call: Call) {
        let end = self.head + size_of::<Header>() + in_ring.next_multiple_of(size_of::<Line>());
        self.reach = self.reach.max(end % PAGE_BYTES);
        let mut next = self.head + PAGE_BYTES;
        if next >= PAGES * PAGE_BYTES {
            next = core::mem::take(&mut self.reach);
            if next + MOST_BYTES >= PAGE_BYTES {
                next = 0;
            }
        }
        let packet = &mut self.lines[self.head / size_of::<Line>()..end / size_of::<Line>()];
        packet[0] = bytemuck::cast(Header {
            payload: word(payload),
            place: half(place.into()),
            length_less_one: half(bytes as i32 - 1),
            next: word(self.address + next as u32),
            entry: half(call.entry.into()),
            argument: half(call.argument.into()),
        });
        cache::flush_lines(packet);
        self.head = next;
        // SAFETY: the mailbox is ours, and the packet has reached memory.
        unsafe {
            let head = &raw mut (*uncached(self.mailbox.get())).head[0];
            head.write_volatile((self.address + next as u32).to_be());
        }
        // The header, the payload and the report of progress.
        self.statistics
            .count_dma(3, (size_of::<Header>() + bytes + 8) as u32);
    }
}

/// Whether this round of packets, and the gap that wrapping may leave after it, end short of the
/// RSP's round.
#[inline(always)]
fn has_room(head: usize, progress: usize) -> bool {
    head.wrapping_sub(progress) % PAGE_BYTES + 2 * MOST_BYTES < PAGE_BYTES
}
