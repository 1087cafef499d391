//! The queue of packets from the CPU to the RSP, and the RSP's answers.
//!
//! The two processors run side by side, and talk only through RDRAM. The CPU writes a packet into
//! the ring, flushes it from its cache, and then moves the *head* in the [`Mailbox`] past it. The
//! driver on the RSP polls the head by DMA, follows the packets up to it, and reports each one that
//! it begins. The CPU reads that report only when the ring seems full.
//!
//! A plain ring would sweep the whole direct-mapped data cache, and evict what the set-up code
//! needs for the next triangle. So the ring is made of pages of the cache's size, and one *round* of
//! packets takes the same offset in every page. They then pass through the same few cache lines.
//! The next round starts after the longest packet of this one, and each packet names its successor.
//!
//! The driver runs until someone waits for the fence from [`Ring::start`]. That may be the back end,
//! the frame memory that was lent until then, or the job queue. The driver finishes the packets that
//! it has been sent and leaves its pixel counts in the mailbox, for [`Ring::stop`] to collect.

use alloc::boxed::Box;
use core::cell::UnsafeCell;

use bytemuck::{Pod, Zeroable};
use rcp::Fence;
use rcp::cache::{self, Line, uncached};

use crate::microcode::{AT_FIRST_PACKET, AT_MAILBOX, AT_STRIPS, DRIVER, KERNEL, NEXT_PACKET};
use crate::packet::{Header, MAX_BYTES, half, word};
use crate::{Processor, Statistics};

const IMEM: u16 = 0x1000;
const PAGES: usize = 12;
const PAGE_BYTES: usize = cache::SIZE_BYTES;

/// Words that both sides use while the RSP runs. The CPU never has them in its cache.
#[derive(Zeroable)]
#[repr(C, align(16))]
struct Mailbox {
    /// From the CPU: the address of the first packet that is not yet written.
    head: [u32; 4],
    /// From the RSP: the address of the packet that it has begun. When it stops, the last two words
    /// are the pixels that the chroma key and the stipple have rejected.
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
    pub chroma_failures: u32,
    pub stippled: u32,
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

/// A place between two packets. A later one is greater.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position(u64);

impl Position {
    /// That of the packet at `offset` in the ring.
    #[inline(always)]
    fn new(lap: u32, offset: usize) -> Self {
        let (round, page) = (offset % PAGE_BYTES, offset / PAGE_BYTES);
        Self(u64::from(lap) << 32 | (round << 8 | page) as u64)
    }
}

pub struct Ring<P> {
    pub processor: P,
    pub statistics: Statistics,
    lines: Box<[Line; PAGES * PAGE_BYTES / size_of::<Line>()]>,
    mailbox: Box<UnsafeCell<Mailbox>>,
    address: u32,
    mailbox_address: u32,
    /// Where the next packet goes.
    head: usize,
    /// How often the head has gone back to the ring's start.
    lap: u32,
    /// The furthest that a packet of this round reaches into its page.
    reach: usize,
    /// The packet that the RSP had begun when the CPU last looked.
    progress: usize,
    /// When the driver ends, if it was started and its totals are yet to be collected.
    fence: Option<Fence>,
    /// The code that IMEM holds after the driver, once all packets are done.
    kernel: *const u8,
}

impl<P: Processor> Ring<P> {
    pub fn new(mut processor: P) -> Self {
        let lines = bytemuck::zeroed_box::<[Line; _]>();
        let mailbox = Box::new(UnsafeCell::new(Mailbox::zeroed()));
        cache::flush_range(mailbox.get().cast(), size_of::<Mailbox>());
        let mailbox_bytes =
            core::ptr::slice_from_raw_parts(mailbox.get().cast(), size_of::<Mailbox>());
        Self {
            address: processor.address(bytemuck::cast_slice(&lines[..])),
            mailbox_address: processor.address(mailbox_bytes),
            processor,
            statistics: Statistics::default(),
            lines,
            mailbox,
            head: 0,
            lap: 0,
            reach: 0,
            progress: 0,
            fence: None,
            kernel: core::ptr::null(),
        }
    }

    /// Whether the driver will take more packets.
    #[inline(always)]
    pub fn is_running(&self) -> bool {
        self.fence.is_some_and(|fence| !fence.is_done())
    }

    /// The fence at which the running driver ends.
    pub fn fence(&self) -> Fence {
        self.fence.unwrap_or(Fence::DONE)
    }

    /// Starts the driver, which must have been [stopped](Self::stop).
    ///
    /// # Safety
    /// Until the [`fence`](Self::fence), whatever packets have the RSP write must stay allocated,
    /// out of the data cache and left alone by the CPU.
    pub unsafe fn start(&mut self) {
        (self.head, self.reach, self.progress) = (0, 0, 0);
        (self.lap, self.kernel) = (self.lap + 1, core::ptr::null());
        let mailbox = uncached(self.mailbox.get());
        let words = [
            (AT_FIRST_PACKET, self.address),
            (AT_MAILBOX, self.mailbox_address),
        ];
        // SAFETY: the mailbox is ours and out of the cache; the caller answers for the rest.
        unsafe {
            (&raw mut (*mailbox).head[0]).write_volatile(self.address.to_be());
            (&raw mut (*mailbox).progress[0]).write_volatile(self.address.to_be());
            self.fence = Some(self.processor.start(&DRIVER, &words));
        }
    }

    /// Waits for all packets, and frees the RSP. `None` if it was not started.
    pub fn stop(&mut self) -> Option<Totals> {
        self.fence.take()?.wait();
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
        Some(Totals {
            written: all(mailbox.totals[0]),
            alpha_failures: all(mailbox.totals[1]),
            chroma_failures: u32::from_be(mailbox.progress[2]),
            stippled: u32::from_be(mailbox.progress[3]),
            outlined,
        })
    }

    /// The place after the packets that have been sent.
    #[inline(always)]
    pub fn position(&self) -> Position {
        Position::new(self.lap, self.head)
    }

    /// Waits until the RSP is done with the packets before `position`. It goes on with the rest.
    #[inline(never)]
    pub fn wait_for(&mut self, position: Position) {
        if !self.is_running() {
            return;
        }
        // The RSP reports only the packets that it begins.
        if position == self.position() {
            self.send(AT_STRIPS, &Line::zeroed(), Call::NOTHING);
        }
        let (lap, head) = (self.lap, self.position());
        self.wait_for_progress(&|progress| {
            let is_lap_behind = Position::new(lap, progress) > head;
            Position::new(lap - u32::from(is_lap_behind), progress) >= position
        });
    }

    #[inline(never)]
    fn wait_for_room(&mut self) {
        let head = self.head;
        self.wait_for_progress(&|progress| has_room(head, progress));
    }

    fn wait_for_progress(&mut self, is_enough: &dyn Fn(usize) -> bool) {
        let mailbox = uncached(self.mailbox.get());
        self.processor.wait_until(|| {
            // SAFETY: the mailbox is ours, and the RSP writes this word whole.
            let begun = unsafe { (&raw const (*mailbox).progress[0]).read_volatile() };
            self.progress = (u32::from_be(begun) - self.address) as usize;
            is_enough(self.progress)
        });
    }

    /// Begins the next packet's payload with a copy of `start`. Gives the room after that, of which
    /// about `expected` bytes will be written.
    #[inline(never)]
    #[rcp::hot(voodoo, 5)]
    pub fn begin(&mut self, start: &[Line], expected: usize) -> &mut [Line] {
        if !has_room(self.head, self.progress) {
            self.wait_for_room();
        }
        let packet =
            &mut self.lines[self.head / size_of::<Line>()..][..MAX_BYTES / size_of::<Line>()];
        let lines = 1 + start.len() + expected.div_ceil(size_of::<Line>());
        cache::claim(&mut packet[..lines.min(MAX_BYTES / size_of::<Line>())]);
        let (copy, rest) = packet[1..].split_at_mut(start.len());
        for (line, source) in copy.iter_mut().zip(start) {
            line.copy_from(source);
        }
        rest
    }

    /// Sends the first `bytes` of the payload that was [begun](Self::begin) to `place` in DMEM.
    #[inline(always)]
    pub fn commit(&mut self, place: u16, bytes: usize, call: Call) {
        let payload = self.address + (self.head + size_of::<Header>()) as u32;
        self.publish(payload, place, bytes, bytes, call);
    }

    /// Sends a copy of `data` to `place` in DMEM.
    #[inline(always)]
    pub fn send<T: Pod>(&mut self, place: u16, data: &T, call: Call) {
        self.begin(bytemuck::must_cast_slice(core::slice::from_ref(data)), 0);
        self.commit(place, size_of::<T>(), call);
    }

    /// Has the RSP bring `code` into IMEM after the driver, unless it is there.
    #[inline(always)]
    pub fn load_kernel(&mut self, code: &'static [u8]) {
        if core::mem::replace(&mut self.kernel, code.as_ptr()) != code.as_ptr() {
            self.load(IMEM | KERNEL, code);
        }
    }

    /// The same, and has it run then, on what DMEM holds.
    #[inline(always)]
    pub fn run_kernel(&mut self, code: &'static [u8], call: Call) {
        // Every packet has a payload, so code that is there already gets its first words again.
        let is_there = core::mem::replace(&mut self.kernel, code.as_ptr()) == code.as_ptr();
        self.begin(&[], 0);
        let (address, bytes) = (
            self.processor.address(code),
            if is_there { 8 } else { code.len() },
        );
        self.publish(address, IMEM | KERNEL, bytes, 0, call);
    }

    /// Has the RSP bring `data` to `place`. It must be in memory, and stay as it is until then.
    #[rcp::hot(voodoo, 5, small)]
    pub fn load(&mut self, place: u16, data: &[u8]) {
        self.begin(&[], 0);
        let address = self.processor.address(data);
        self.publish(address, place, data.len(), 0, Call::NOTHING);
    }

    #[inline(never)]
    #[rcp::hot(voodoo, 5)]
    fn publish(&mut self, payload: u32, place: u16, bytes: usize, in_ring: usize, call: Call) {
        let end = self.head + size_of::<Header>() + in_ring.next_multiple_of(size_of::<Line>());
        self.reach = self.reach.max(end % PAGE_BYTES);
        let mut next = self.head + PAGE_BYTES;
        if next >= PAGES * PAGE_BYTES {
            next = core::mem::take(&mut self.reach);
            if next + MAX_BYTES >= PAGE_BYTES {
                (next, self.lap) = (0, self.lap + 1);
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

impl<P> Drop for Ring<P> {
    fn drop(&mut self) {
        self.fence.unwrap_or(Fence::DONE).wait();
    }
}

/// Whether this round of packets, and the gap that wrapping may leave after it, end short of the
/// RSP's round.
#[inline(always)]
fn has_room(head: usize, progress: usize) -> bool {
    head.wrapping_sub(progress) % PAGE_BYTES + 2 * MAX_BYTES < PAGE_BYTES
}
