//! The emptied lists of finished jobs, kept for the next ones.
//!
//! A game records about the same every frame. [`Job::new`](crate::Job::new) therefore starts with
//! lists that have grown already, and a steady frame neither allocates nor copies. A runtime whose
//! heap runs out calls [`release`] and tries again, so the spares cost a game no memory.

use alloc::vec::Vec;
use core::cell::UnsafeCell;
use core::sync::atomic::Ordering::{Relaxed, SeqCst};
use core::sync::atomic::{AtomicBool, compiler_fence};

use crate::cache::LINE_BYTES;
use crate::commands::Commands;
use crate::loans::Loans;

/// Triple buffering has at most this many frames' jobs finish before the next is begun.
const KEPT: usize = 4;

pub(crate) static COMMANDS: Pool<Commands> = Pool::new();
pub(crate) static LOANS: Pool<Loans<'static>> = Pool::new();

/// The heap memory that [`release`] would free.
pub fn bytes() -> usize {
    COMMANDS.sum(Commands::heap_bytes) + LOANS.sum(Loans::heap_bytes)
}

/// Frees the spare lists, and tells whether there were any.
pub fn release() -> bool {
    COMMANDS.clear() | LOANS.clear()
}

/// What `list` takes from a heap that gives out whole cache lines.
pub(crate) fn heap_bytes<T>(list: &Vec<T>) -> usize {
    (list.capacity() * size_of::<T>()).next_multiple_of(LINE_BYTES)
}

pub(crate) struct Pool<T> {
    in_use: AtomicBool,
    spares: UnsafeCell<heapless::Vec<T, KEPT>>,
}

// SAFETY: `with` gives one caller at a time the spares, and they are empty lists that point only
// at what they own.
unsafe impl<T> Sync for Pool<T> {}

impl<T: Default> Pool<T> {
    const fn new() -> Self {
        Self {
            in_use: AtomicBool::new(false),
            spares: UnsafeCell::new(heapless::Vec::new()),
        }
    }

    /// The latest spare, or an empty value.
    #[inline]
    pub fn take(&self) -> T {
        self.with(heapless::Vec::pop).flatten().unwrap_or_default()
    }

    /// Keeps `spare` if there is room.
    #[inline]
    pub fn give(&self, spare: T) {
        self.with(|spares| spares.push(spare));
    }

    fn sum(&self, bytes: fn(&T) -> usize) -> usize {
        let sum = self.with(|spares| spares.iter().map(bytes).sum());
        sum.unwrap_or(0)
    }

    fn clear(&self) -> bool {
        self.with(core::mem::take)
            .is_some_and(|all| !all.is_empty())
    }

    /// Runs `access`, unless this call has interrupted another. The host has threads and no need
    /// of spares, so there it never runs.
    #[inline]
    fn with<R>(&self, access: impl FnOnce(&mut heapless::Vec<T, KEPT>) -> R) -> Option<R> {
        let on_console = cfg!(any(target_arch = "mips64", target_arch = "mips"));
        if !on_console || self.in_use.load(Relaxed) {
            return None;
        }
        self.in_use.store(true, Relaxed);
        compiler_fence(SeqCst);
        // SAFETY: there is one core. An interrupt handler that came before the flag was set has
        // returned, and one that comes now finds it set.
        let result = access(unsafe { &mut *self.spares.get() });
        compiler_fence(SeqCst);
        self.in_use.store(false, Relaxed);
        Some(result)
    }
}
