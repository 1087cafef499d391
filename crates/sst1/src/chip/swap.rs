//! Which buffer has which role, and swaps that wait for retrace.
//!
//! A card stalls its command FIFO until a swap has happened. Here later commands run at once, with
//! the roles that they would have had then; only the shown buffer lags behind.

use alloc::collections::VecDeque;

use crate::SwapTiming;
use crate::reg::{Status, SwapbufferCmd, u2, u3, u6};

/// The most that the status register can count.
const MAX_PENDING: usize = 7;

pub struct Buffers {
    timing: SwapTiming,
    count: usize,
    /// The front buffer as commands see it.
    front: usize,
    /// For each swap not yet shown, the retraces that must separate it from the one before.
    pending: VecDeque<u8>,
    retraces_since_swap: u8,
    in_retrace: bool,
}

impl Buffers {
    pub fn new(timing: SwapTiming) -> Self {
        let pending = VecDeque::with_capacity(MAX_PENDING);
        Self {
            timing,
            count: 2,
            front: 0,
            pending,
            retraces_since_swap: 0,
            in_retrace: false,
        }
    }

    pub fn set_count(&mut self, count: usize) {
        self.count = count;
        self.front %= count;
    }

    #[inline]
    pub fn front(&self) -> u32 {
        self.front as u32
    }

    /// The buffer that is `steps` swaps from being the front.
    pub fn after_front(&self, steps: usize) -> usize {
        (self.front + steps) % self.count
    }

    pub fn shown(&self) -> usize {
        self.after_front(self.count - self.pending.len() % self.count)
    }

    pub fn swap(&mut self, command: SwapbufferCmd) {
        self.front = self.after_front(1);
        if self.pending.len() == MAX_PENDING {
            self.pending.pop_front();
        }
        let waits = self.timing == SwapTiming::OnRetrace && command.wait_for_retrace();
        self.pending
            .push_back(if waits { command.retraces().max(1) } else { 0 });
        self.show_while_due(0);
    }

    pub fn set_retrace(&mut self, in_retrace: bool) {
        if in_retrace && !self.in_retrace {
            self.retraces_since_swap = self.retraces_since_swap.saturating_add(1);
            self.show_while_due(self.retraces_since_swap);
        }
        self.in_retrace = in_retrace;
    }

    fn show_while_due(&mut self, mut retraces: u8) {
        while self.pending.front().is_some_and(|&wait| wait <= retraces) {
            self.pending.pop_front();
            (retraces, self.retraces_since_swap) = (0, 0);
        }
    }

    /// The status register. Both FIFOs are always empty.
    pub fn status(&self) -> Status {
        let busy = !self.pending.is_empty();
        Status::ZERO
            .with_fifo_free(u6::new(63))
            .with_memory_fifo_free(u16::MAX)
            .with_in_retrace(self.in_retrace)
            .with_fbi_busy(busy)
            .with_busy(busy)
            .with_shown_buffer(u2::new(self.shown() as u8))
            .with_swaps_pending(u3::new(self.pending.len() as u8))
    }
}
